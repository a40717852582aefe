//! The session itself. The files beside this one hold its methods, by what they are about.

mod actions;
mod agents;
mod card;
mod job;
mod navigation;
mod offers;
mod outbox;
mod set_aside;
mod status;
mod walk;

use std::collections::BTreeMap;
use std::rc::Rc;

pub use agents::Task;
use domain::job::JobId;
use protocol::applicant::DocumentKind;
use protocol::native::Failure;
use serde::{Deserialize, Serialize};
pub use status::Escape;

use crate::address::Address;
use crate::application::{Application, Context, Ending};
use crate::card::Cards;
use crate::effect::{Effect, Effects, HostReply, Ticket};
use crate::event::Event;
use crate::job::JobState;
use crate::outbox::Outbox;
use crate::reading::{Frame, Reading};
use crate::walk::{Typed, Walk};

/// What is serialized outlives the panel, in the browser's session storage.
#[derive(Default, Serialize, Deserialize)]
pub struct Session {
    tab: i64,
    /// Random, and so the start of every id and salt that must be unique.
    seed: String,
    address: Address,
    job: JobState,
    stage: Stage,
    set_aside: Vec<set_aside::SetAside>,
    undo: Option<Undo>,
    outbox: Outbox,
    effects: Effects,
    walk: Walk,
    /// The person's choice of documents for this application.
    documents: Vec<(DocumentKind, Option<String>)>,
    /// What the person has typed into the panel's own boxes, by step and question.
    typed: BTreeMap<String, Typed>,
    /// What could be kept of the person's own answers, by step.
    offers: BTreeMap<usize, Vec<form::Offer>>,
    agents: agents::Agents,
    #[serde(skip)]
    reading: Rc<Reading>,
    #[serde(skip)]
    cards: Cards,
    #[serde(skip)]
    is_in_view: bool,
}

#[derive(Clone, Default, Serialize, Deserialize)]
enum Stage {
    /// jobwalk has written nothing, and holds nothing.
    #[default]
    Browsing,
    Applying(Box<Application>),
    Applied {
        ending: Ending,
        /// Once it has, a form that appears is another application.
        has_form_gone: bool,
    },
}

/// The way back from the person's own word that they applied.
#[derive(Clone, Serialize, Deserialize)]
struct Undo {
    /// `None` until the host has recorded it.
    job: Option<JobId>,
    /// `None` if it was another tab's application.
    stage: Option<Stage>,
}

impl Session {
    pub fn new(tab: i64, seed: String) -> Session {
        Session { tab, seed, ..Session::default() }
    }

    /// Takes up a stored session. Whatever its panel was waiting for will never come.
    pub fn restore(json: &str) -> Option<Session> {
        let mut session: Session = serde_json::from_str(json).ok()?;
        session.interrupt_walk("Autofill stopped when the panel closed.");
        session.walk = Walk::default();
        session.with_application(Application::cancel_work);
        Some(session)
    }

    pub fn handle(&mut self, event: Event) -> Vec<Effect> {
        match event {
            Event::Shown => self.show(),
            Event::Hidden => self.hide(),
            Event::Closed => self.close(),
            Event::OpenedFrom { url, inheritance } => self.inherit(url, *inheritance),
            Event::Navigated(how) => self.address.note(how),
            Event::Unreadable(url) => self.lose_sight(&url),
            Event::Read(frames) => self.read(frames),
            Event::Passed { frames, frame, press } => {
                self.read(frames);
                self.follow_page();
                self.with_application(|application, cx| application.note_passed(frame, &press, cx));
            }
            Event::Touched { frame, node } => {
                self.with_application(|application, cx| application.note_touched(frame, node, cx));
            }
            Event::Departs => drop(self.with_application(|application, _| application.note_departure())),
            Event::Sealed { ticket, frames } => {
                self.read(frames);
                self.with_application(|application, _| application.note_sealed(ticket));
            }
            Event::Pressed { ticket, is_done } => {
                self.with_application(|application, cx| application.note_pressed(ticket, is_done, cx));
            }
            Event::TimeUp(ticket) => {
                self.outbox.note_time(ticket);
                self.job.note_time(ticket);
                self.with_application(|application, _| application.note_time(ticket));
            }
            Event::Replied { ticket, reply } => self.take_reply(ticket, reply),
            Event::HostChanged => self.cards.outdate(),
            Event::Said(notice) => self.effects.notice = notice,
            Event::Action(action) => self.act(action),
            Event::WalkBegins { by_agent } => self.begin_walk(by_agent),
            Event::Walked(news) => self.note_walked(news),
            Event::Filled => drop(self.with_application(|application, _| application.note_filled())),
            Event::Listed { question, options } => self.notes_on(question).options = Some(options),
            Event::ModelAsked(ids) => ids.into_iter().for_each(|id| self.notes_on(id).was_put_to_the_model = true),
            Event::ModelSuggested(suggestions) => self.note_suggested(suggestions),
            Event::Undone { kept } => self.keep_written(&kept),
            Event::WalkEnded => self.walk.end(),
        }
        self.settle();
        self.effects.take()
    }

    fn read(&mut self, frames: Vec<Frame>) {
        let preferred = self.application().map(Application::frame);
        self.reading = Rc::new(Reading::new(frames, preferred, &self.reading));
    }

    fn take_reply(&mut self, ticket: Ticket, reply: Result<HostReply, Failure>) {
        if self.cards.awaits(ticket) {
            self.take_card(reply);
        } else if self.outbox.awaits(ticket) {
            self.take_receipt(reply);
        } else {
            self.with_application(|application, cx| application.note_reply(ticket, reply, cx));
            self.cards.outdate();
        }
    }

    fn settle(&mut self) {
        // A walk changes the page with every answer, and is done before anything is judged.
        if !self.walk.is_writing() {
            self.follow_page();
            self.request_card();
            self.keep_guards();
            if !self.reading.is_loading() {
                self.with_application(Application::work_the_gate);
            }
            self.outbox.send_next(&mut self.effects);
            self.request_card();
            self.start_walk();
        }
    }

    fn follow_page(&mut self) {
        self.follow_address();
        if self.reading.is_loading() || self.application().is_some_and(Application::is_committed) {
            return;
        }
        self.follow_job();
        self.take_up_again();
        // In a shared tab another tool may press Submit, so an application is held before anything is written.
        if self.is_shared() && matches!(self.stage, Stage::Browsing) && self.shows_application() {
            self.begin_application();
        }
        if let Some(ending) = self.with_application(Application::follow).flatten() {
            self.finish(ending);
        }
    }

    fn keep_guards(&mut self) {
        // A board's hold is its clean-up's.
        if self.application().is_some() || self.agents.cleanup.is_empty() {
            let guards = self.application().map(|application| application.guards(&self.reading));
            self.effects.push(Effect::Guard(guards.unwrap_or_default()));
        }
    }

    fn application(&self) -> Option<&Application> {
        match &self.stage {
            Stage::Applying(application) => Some(application),
            _ => None,
        }
    }

    fn with_application<T>(&mut self, work: impl FnOnce(&mut Application, &mut Context) -> T) -> Option<T> {
        let Stage::Applying(application) = &mut self.stage else { return None };
        let Session { tab, reading, job, cards, outbox, effects, .. } = self;
        Some(work(application, &mut Context { tab: *tab, reading, job, cards, outbox, effects }))
    }

    fn begin_application(&mut self) {
        if self.application().is_none() {
            let salt = format!("{}-{}", self.seed, self.effects.ticket().0);
            self.stage = Stage::Applying(Box::new(Application::new(salt, &self.reading)));
            self.undo = None;
        }
    }

    fn finish(&mut self, ending: Ending) {
        self.put_aside();
        self.stage = Stage::Applied { ending, has_form_gone: false };
        self.agents.forget_requests();
        self.typed.clear();
        self.offers.clear();
        self.effects.notice = None;
        self.cards.outdate();
    }

    /// Ends what was under way, and forgets all that belonged to its job.
    fn start_afresh(&mut self) {
        self.with_application(Application::abandon);
        self.put_aside();
        self.interrupt_walk("Autofill stopped, since the page has changed.");
        (self.stage, self.undo) = (Stage::Browsing, None);
        self.documents.clear();
        self.typed.clear();
        self.offers.clear();
        self.agents.forget_requests();
        self.cards.forget();
        self.walk.forget_notes();
    }
}
