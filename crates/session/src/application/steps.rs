//! An application's steps with their answers, and which of them a form is.

use std::collections::{HashMap, HashSet};

use form::walk::Written;
use form::{Form, Guarded, Question};
use protocol::approval::{Answer, FormStep};
use serde::{Deserialize, Serialize};

/// An answer that the page changed after jobwalk wrote it, as a CV parser does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Overwritten {
    pub question: String,
    pub wrote: String,
    pub now: String,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Step {
    pub form: FormStep,
    /// As the page counts it.
    position: Option<usize>,
    /// The ids of the answers that someone gave, as against the page's defaults.
    given: Vec<String>,
    pub written: Vec<Written>,
    pub overwritten: Vec<Overwritten>,
    pub allows_consent: bool,
    /// Autofill has been through it.
    pub is_filled: bool,
    /// `None` if it asks for none.
    pub has_cv: Option<bool>,
    /// The labels of the page's other questions.
    pub bystanders: Vec<String>,
    pub is_under_posting: bool,
    /// It may have been sent before a form came that names another job, so it is no step of that job's.
    pub is_closed: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Steps {
    /// Never empty.
    all: Vec<Step>,
    at: usize,
}

impl Default for Steps {
    fn default() -> Self {
        Steps { all: vec![Step::default()], at: 0 }
    }
}

/// Where the last press was meant to lead.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Heading {
    Onward,
    Back,
    Nowhere,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Place {
    Same,
    Known(usize),
    New,
}

fn asked(form: &Form) -> impl Iterator<Item = &Question> {
    form.questions.iter().filter(|question| question.meaning.guarded() != Some(Guarded::Challenge))
}

fn labels_under_several_headings(form: &Form) -> HashSet<&str> {
    let mut first_headings = HashMap::new();
    let has_a_twin = |question: &&Question| {
        let heading = question.headings.first().cloned();
        *first_headings.entry(question.label.clone()).or_insert_with(|| heading.clone()) != heading
    };
    asked(form).filter(has_a_twin).map(|question| question.label.as_str()).collect()
}

/// Whether most of the questions are the same, allowing for some that came or went.
pub(super) fn share_questions<'a>(one: &FormStep, other: impl Iterator<Item = &'a String>) -> bool {
    let (own, other): (HashSet<_>, Vec<_>) = (one.answers.iter().map(|answer| &answer.id).collect(), other.collect());
    match own.len().min(other.len()) {
        0 => own.is_empty() && other.is_empty(),
        fewer => other.iter().filter(|id| own.contains(*id)).count() * 2 > fewer,
    }
}

/// Whether `form` is the step that was saved as `step`.
pub(crate) fn shows(form: &Form, step: &FormStep) -> bool {
    step.title == form.title && share_questions(step, asked(form).map(|question| &question.id))
}

/// A mask or a dropdown may redraw a value without changing it.
fn says_the_same(one: &[String], other: &[String]) -> bool {
    let plain = |values: &[String]| words::key(&values.join(" ")).replace(' ', "");
    plain(one) == plain(other)
}

impl Step {
    pub fn asks_the_same_as(&self, form: &Form) -> bool {
        share_questions(&self.form, asked(form).map(|question| &question.id))
    }

    fn may_be(&self, form: &Form) -> bool {
        let positions = self.position.zip(form.progress.as_ref().map(|progress| progress.position));
        positions.is_none_or(|(own, there)| own == there) && self.asks_the_same_as(form)
    }

    /// Whether `form` still holds the answers that were given, but for the person's own edits. `None` if none was given.
    pub fn is_kept_in(&self, form: &Form) -> Option<bool> {
        let given = self.form.answers.iter().filter(|answer| self.given.contains(&answer.id)).take(40);
        let now: Vec<_> = given.map(|answer| (answer, form.question(&answer.id))).collect();
        let lost: Vec<_> = now.iter().filter(|(was, now)| now.is_none_or(|now| now.values != was.values)).collect();
        let is_an_edit = matches!(lost[..], [(_, Some(question))] if question.touched);
        (!now.is_empty()).then_some(is_an_edit || lost.len() * 2 <= now.len())
    }

    fn answer_of(&self, question: &Question, under: Option<String>) -> Answer {
        let written = self.written.iter().find(|it| it.id == question.id && it.values == question.values);
        let answer = Answer {
            id: question.id.clone(),
            question: question.label.clone(),
            under,
            required: question.required,
            personal: question.meaning.guarded().is_some_and(|why| why != Guarded::Consent),
            ..Answer::default()
        };
        if question.awaits_upload {
            return Answer { not_uploaded: Some(question.values.join(", ")), ..answer };
        }
        let files = written.map(|written| &written.files).filter(|_| question.files.is_empty());
        Answer {
            answered: question.is_answered(),
            values: question.values.clone(),
            files: files.unwrap_or(&question.files).clone(),
            by_agent: written.is_some_and(|written| written.by_agent),
            ..answer
        }
    }

    /// Some uploaders replace the whole field with the file's name.
    fn replaced_uploads(&self, form: &Form) -> Vec<Answer> {
        let is_shown = |name: &String| form.shown_files.iter().any(|shown| shown.ends_with(name.as_str()));
        let uploaded = self.written.iter().filter(|written| {
            !written.files.is_empty() && form.question(&written.id).is_none() && written.values.iter().all(is_shown)
        });
        let answer = |written: &Written| Answer {
            id: written.id.clone(),
            question: written.label.clone(),
            answered: true,
            values: written.values.clone(),
            files: written.files.clone(),
            by_agent: written.by_agent,
            ..Answer::default()
        };
        uploaded.map(answer).collect()
    }

    fn update(&mut self, form: &Form) {
        let repeated = labels_under_several_headings(form);
        let heading = |question: &Question| {
            question
                .headings
                .first()
                .filter(|_| repeated.contains(question.label.as_str()))
                .map(|it| words::clip(it, 60))
        };
        let mut answers: Vec<Answer> =
            asked(form).map(|question| self.answer_of(question, heading(question))).collect();
        if !answers.is_empty() {
            answers.extend(self.replaced_uploads(form));
        }
        let overwritten = |written: &Written| {
            let now = form.question(&written.id)?;
            let (wrote, is_changed) = (written.values.join(", "), !says_the_same(&now.values, &written.values));
            (is_changed && !now.touched).then(|| Overwritten {
                question: now.label.clone(),
                wrote,
                now: now.values.join(", "),
            })
        };
        self.overwritten = self.written.iter().filter_map(overwritten).collect();
        self.form = FormStep { title: form.title.clone(), url: form.url.clone(), answers };
        self.position = form.progress.as_ref().map(|progress| progress.position);
        self.given = asked(form).filter(|it| it.is_answered() && !it.preset).map(|it| it.id.clone()).collect();
        let cvs = form.questions.iter().filter(|it| it.asks_for_cv());
        self.has_cv = cvs.map(|cv| cv.is_answered() && !cv.awaits_upload).max();
        (self.bystanders, self.is_closed) = (form.bystanders.clone(), false);
    }
}

impl Steps {
    pub fn beginning_with(form: &Form) -> Steps {
        let mut steps = Steps::default();
        steps.current_mut().update(form);
        steps
    }

    pub fn current(&self) -> &Step {
        &self.all[self.at]
    }

    pub fn current_mut(&mut self) -> &mut Step {
        &mut self.all[self.at]
    }

    pub fn iter(&self) -> impl Iterator<Item = &Step> + Clone {
        self.all.iter()
    }

    /// How many steps with questions stand before the current one.
    pub fn number(&self) -> usize {
        self.all[..self.at].iter().filter(|step| !step.form.answers.is_empty()).count()
    }

    /// Every step that has questions, in order.
    pub fn answers(&self) -> Vec<FormStep> {
        self.all.iter().map(|step| &step.form).filter(|form| !form.answers.is_empty()).cloned().collect()
    }

    /// Two steps may ask the very same, as a first and a second reference do. Then the heading, the count or the loss of
    /// the answers tells them apart.
    pub fn place_of(&self, form: &Form, heading: Heading) -> Place {
        let current = self.current();
        let (is_renamed, is_kept) = (current.form.title != form.title, current.is_kept_in(form));
        let has_moved = match heading {
            _ if form.questions.iter().any(|question| question.error.is_some()) => false,
            Heading::Nowhere => is_renamed && is_kept == Some(false),
            _ => is_kept == Some(false) || (is_renamed && is_kept.is_none()),
        };
        if current.may_be(form) && !has_moved {
            return Place::Same;
        }
        let (earlier, later) = ((0..self.at).rev(), self.at + 1..self.all.len());
        let is_it = |at: &usize| {
            let step = &self.all[*at];
            let is_behind = heading == Heading::Onward && *at < self.at;
            step.may_be(form) && step.form.title == form.title && (!is_behind || step.is_kept_in(form) == Some(true))
        };
        let found = match heading {
            Heading::Onward => later.chain(earlier).find(is_it),
            _ => earlier.chain(later).find(is_it),
        };
        found.map_or(Place::New, Place::Known)
    }

    pub fn observe(&mut self, form: &Form, place: Place) {
        match place {
            Place::Same => {}
            Place::Known(at) => self.at = at,
            Place::New => {
                self.at += 1;
                self.all.insert(self.at, Step::default());
            }
        }
        self.current_mut().update(form);
    }

    pub fn begins_again_with(&self, form: &Form) -> bool {
        self.all[0].may_be(form) && self.all[0].form.title == form.title
    }

    pub fn close_all(&mut self) {
        self.all.iter_mut().for_each(|step| step.is_closed = true);
    }

    pub fn forget_others(&mut self, is_forgotten: impl Fn(&Step) -> bool) {
        let later = self.all.split_off(self.at + 1);
        let current = self.all.split_off(self.at);
        self.all.retain(|step| !is_forgotten(step));
        self.at = self.all.len();
        self.all.extend(current.into_iter().chain(later.into_iter().filter(|step| !is_forgotten(step))));
    }

    pub fn resume(&mut self, saved: Vec<FormStep>, form: &Form) {
        if self.all.len() > 1 {
            return;
        }
        let mut all: Vec<Step> = saved.into_iter().map(|form| Step { form, ..Step::default() }).collect();
        let at = all.iter().position(|step| shows(form, &step.form)).unwrap_or(all.len());
        all.splice(at..all.len().min(at + 1), self.all.drain(..));
        *self = Steps { all, at };
    }
}
