//! How a session begins a walk, and takes in what it has written.

use std::collections::HashMap;

use form::walk::{News, Written};
use form::{Facts, Kind};
use protocol::applicant::Document;
use protocol::forms::ModelSuggestions;
use words::counted;

use super::Session;
use crate::application::Application;
use crate::walk::{Notes, State, Typed};
use crate::{Effect, Tone};

/// What the person must know, or they would take the model's silence for "nothing follows".
fn what_was_left_out(suggested: &ModelSuggestions) -> Option<String> {
    let mut sentences = Vec::new();
    if !suggested.postponed.is_empty() {
        let questions = counted(suggested.postponed.len(), "question");
        sentences.push(format!("The model had no room for {questions}. Press “Autofill again” for the rest."));
    }
    if suggested.too_long > 0 {
        sentences.push(format!("Too long to ask the model: {}.", counted(suggested.too_long, "question")));
    }
    if suggested.lacked_facts {
        sentences.push("The model saw only a part of your facts, since its context is small.".to_owned());
    }
    (!sentences.is_empty()).then(|| sentences.join(" "))
}

impl Session {
    /// Why no walk can begin now.
    pub fn walk_refusal(&self) -> Option<&'static str> {
        let form = self.reading.form();
        if self.is_walking() || self.application().is_some_and(Application::is_busy) {
            Some("The form is being filled already.")
        } else if self.reading.is_loading() || (form.kind == Kind::SignIn && !self.shows_application()) {
            Some("This page has no form to fill.")
        } else {
            None
        }
    }

    pub(crate) fn begin_walk(&mut self, by_agent: bool) {
        self.effects.notice = None;
        (self.walk.state, self.walk.by_agent) = (State::Preparing, by_agent);
        // The hold is in place before the first value is.
        self.begin_application();
        self.with_application(Application::note_filling);
        // A tracked job's letter may have been written or edited in another window.
        self.cards.outdate();
    }

    pub(crate) fn start_walk(&mut self) {
        let is_ready = !self.cards.is_loading() && !self.outbox.is_busy();
        self.walk.state = match self.walk.state {
            State::Preparing if is_ready => State::Writing,
            State::Cancelled => State::Stopping,
            _ => return,
        };
        self.effects.push(Effect::Walk);
    }

    pub(crate) fn interrupt_walk(&mut self, why: &str) {
        if matches!(self.walk.state, State::Preparing | State::Writing) {
            self.walk.stop();
            self.effects.say(Tone::Info, format!("{why} Press Autofill to go on."));
        }
    }

    pub(crate) fn notes_on(&mut self, question: String) -> &mut Notes {
        let step = self.step_number();
        if self.walk.notes.0 != step {
            self.walk.notes = (step, HashMap::new());
        }
        self.walk.notes.1.entry(question).or_default()
    }

    /// The tab may show another step or job by now, and the model was not asked about that one.
    pub(crate) fn note_suggested(&mut self, suggested: ModelSuggestions) {
        let is_the_same_step = self.walk.notes.0 == self.step_number();
        if !is_the_same_step || !self.walk.notes.1.values().any(|notes| notes.was_put_to_the_model) {
            return;
        }
        if let Some(notice) = what_was_left_out(&suggested) {
            self.effects.say(Tone::Info, notice);
        }
        for suggestion in suggested.suggestions {
            let notes = self.notes_on(suggestion.id.clone());
            notes.by_model = Some(suggestion).filter(|_| notes.was_put_to_the_model);
        }
        for id in suggested.postponed {
            self.notes_on(id).was_put_to_the_model = false;
        }
    }

    pub(crate) fn note_walked(&mut self, news: News) {
        match news {
            News::At(id) => self.notes_on(id).miss = None,
            News::Missed { id, why } => self.notes_on(id).miss = Some(why.to_string()),
            News::Wrote(written) => {
                let (key, by_agent) = (self.typed_key(&written.id), self.walk.by_agent);
                if self.typed.get(&key).is_some_and(|typed| written.values == [typed.text.trim()]) {
                    self.typed.remove(&key);
                }
                self.with_application(|application, _| application.note_written(Written { by_agent, ..written }));
            }
        }
    }

    pub(crate) fn keep_written(&mut self, kept: &[String]) {
        self.with_application(|application, _| application.keep_written(kept));
    }

    pub(crate) fn allow_consent(&mut self) {
        self.agents.asks_consent = false;
        if self.shows_application() {
            self.begin_application();
            self.follow_page();
            self.with_application(|application, _| application.allow_consent());
        }
    }

    pub(crate) fn typed_key(&self, question: &str) -> String {
        format!("{} {question}", self.step_number())
    }

    pub fn typed(&self, question: &str) -> Option<&Typed> {
        self.typed.get(&self.typed_key(question))
    }

    pub fn is_walking(&self) -> bool {
        self.walk.state != State::Idle
    }

    pub fn is_walk_stopped(&self) -> bool {
        self.walk.state != State::Writing
    }

    pub fn notes(&self, question: &str) -> Option<&Notes> {
        self.walk.notes.1.get(question).filter(|_| self.walk.notes.0 == self.step_number())
    }

    pub fn miss(&self, question: &str) -> Option<&String> {
        self.notes(question)?.miss.as_ref()
    }

    /// Whether Autofill has been through this step, so that the rest is the person's.
    pub fn is_filled(&self) -> bool {
        self.application().is_some_and(Application::is_filled)
    }

    /// What jobwalk wrote into this step.
    pub fn written(&self) -> &[Written] {
        self.application().map_or(&[], Application::written)
    }

    pub fn allows_consent(&self) -> bool {
        self.application().is_some_and(Application::allows_consent)
    }

    /// The person's facts, with those of the job if it is established.
    pub fn facts(&self, mut facts: Facts) -> Facts {
        let form = self.reading.form();
        (facts.chosen, facts.consent_allowed) = (self.documents.clone(), self.allows_consent());
        let posting = self.job.established().map(|job| &job.posting);
        if let Some(posting) = posting {
            facts.set_job(posting);
        }
        facts.job_language = facts.job_language.or((!form.lang.is_empty()).then(|| form.lang.to_owned()));
        let card = self.cards.card().filter(|_| posting.is_some());
        facts.source = card.and_then(|card| card.job.as_ref()?.source.clone());
        facts.has_applied_before = card.is_some_and(|card| card.history.iter().any(|job| job.applied.is_some()));
        let of_the_job = card.into_iter().flat_map(|card| &card.documents);
        let own = of_the_job.map(|document| Document { language: facts.job_language.clone(), ..document.clone() });
        facts.documents = own.chain(facts.documents).collect();
        facts.cv_as_word = self.cards.card().and_then(|card| card.cv_as_word.clone());
        facts
    }
}
