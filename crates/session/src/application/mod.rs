//! An application under way: its steps, its gate, and the last press that was let through.

mod approval;
mod gate;
mod marks;
mod passage;
mod record;
mod review;
mod sight;
mod steps;

use std::rc::Rc;

use approval::Sent;
use form::walk::Written;
use gate::Gate;
use marks::Mark;
use passage::PassedPress;
use protocol::approval::{Draft, DraftSave, FormStep};
use record::Record;
pub use review::{Change, Doubt, Review};
use serde::{Deserialize, Serialize};
use sight::{Exit, Sight};
pub use steps::Overwritten;
use steps::Steps;
pub(crate) use steps::shows;

use crate::card::Cards;
use crate::effect::Effects;
use crate::job::JobState;
use crate::outbox::Outbox;
use crate::{Effect, FrameId, HostCall, Reading};

/// The rest of the session.
pub(crate) struct Context<'a> {
    pub tab: i64,
    pub reading: &'a Rc<Reading>,
    pub job: &'a JobState,
    pub cards: &'a Cards,
    pub outbox: &'a mut Outbox,
    pub effects: &'a mut Effects,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Ending {
    Confirmed { words: String, was_approved: bool },
    Reported,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Application {
    /// Names its record in the tracker.
    id: String,
    /// Random, and never leaves the browser.
    salt: String,
    steps: Steps,
    gate: Gate,
    passage: Option<PassedPress>,
    /// The last approved attempt that began.
    sent: Option<Sent>,
    record: Record,
    /// Buttons that proved not to be the last.
    marks: Vec<Mark>,
    sight: Sight,
    exit: Exit,
    frame: FrameId,
    /// It began in a dialog, so the page behind is never one of its steps.
    is_in_dialog: bool,
    /// The serial of the last held press that was dealt with, in each frame.
    handled: Vec<(FrameId, u32)>,
    /// The page when a step was last in view.
    #[serde(skip)]
    last_seen: Option<Rc<Reading>>,
    /// This panel has dealt with a reading, so a press that it finds held is new.
    #[serde(skip)]
    is_attended: bool,
}

impl Application {
    pub fn new(salt: String, reading: &Reading) -> Application {
        let form = reading.form();
        Application {
            id: approval::digest([salt.as_str()]),
            salt,
            steps: Steps::beginning_with(form),
            sight: Sight::Step,
            frame: reading.chosen().id,
            is_in_dialog: form.dialog.is_some(),
            ..Application::default()
        }
    }

    pub fn frame(&self) -> FrameId {
        self.frame
    }

    pub fn step_number(&self) -> usize {
        self.steps.number()
    }

    pub fn answer_count(&self) -> usize {
        self.steps.iter().map(|step| step.form.answers.len()).sum()
    }

    pub fn written(&self) -> &[Written] {
        &self.steps.current().written
    }

    pub fn note_written(&mut self, written: Written) {
        let all = &mut self.steps.current_mut().written;
        all.retain(|earlier| earlier.id != written.id);
        all.push(written);
    }

    pub fn keep_written(&mut self, kept: &[String]) {
        self.steps.current_mut().written.retain(|written| kept.contains(&written.id));
        self.steps.current_mut().is_filled = false;
    }

    pub fn note_filled(&mut self) {
        self.steps.current_mut().is_filled = true;
    }

    pub fn is_filled(&self) -> bool {
        self.steps.current().is_filled
    }

    pub fn allow_consent(&mut self) {
        self.steps.current_mut().allows_consent = true;
    }

    pub fn allows_consent(&self) -> bool {
        self.steps.current().allows_consent
    }

    /// Takes up the steps of another day.
    pub fn resume(&mut self, saved: Vec<FormStep>, cx: &mut Context) {
        self.steps.resume(saved, cx.reading.form());
    }

    fn save_draft(&self, cx: &mut Context) {
        let steps: Vec<FormStep> = self.steps.answers().iter().map(FormStep::redacted).collect();
        if let Some(job) = cx.job.established().filter(|_| !steps.is_empty()) {
            cx.outbox.push(HostCall::SaveDraft(DraftSave { draft: Draft { job: job.clone(), steps } }));
        }
    }

    /// The form is for another job than was thought.
    pub fn change_job(&mut self, forgets_steps: bool, cx: &mut Context) {
        self.void_approval(cx);
        if self.passage.as_ref().is_none_or(|passage| passage.disputed.is_none()) {
            self.leave_record(cx);
        }
        self.steps.forget_others(|step| forgets_steps || step.is_closed);
        self.steps.current_mut().allows_consent = false;
        self.marks.clear();
    }

    /// Its steps, with nothing under way. What it has sent is another application's, as far as the gate is concerned.
    pub fn at_rest(&self) -> Application {
        Application {
            id: approval::digest([self.id.as_str()]),
            salt: self.salt.clone(),
            steps: self.steps.clone(),
            marks: self.marks.clone(),
            frame: self.frame,
            is_in_dialog: self.is_in_dialog,
            ..Application::default()
        }
    }

    /// The person has gone elsewhere. What may have been sent stays open in the tracker, to be asked about.
    pub fn abandon(&mut self, cx: &mut Context) {
        self.cancel_work(cx);
        self.void_approval(cx);
        self.record_what_may_be_sent(cx);
        if self.steps.answers().len() > 1 {
            self.save_draft(cx);
        }
        cx.effects.push(Effect::AttemptsChanged);
    }
}
