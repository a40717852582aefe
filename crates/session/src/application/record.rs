//! What the tracker is told of presses that may have sent the application.

use protocol::approval::{AttemptEnd, AttemptId, AttemptRecord, Outcome};
use protocol::jobs::Sighting;
use serde::{Deserialize, Serialize};

use super::passage::{Ground, State};
use super::{Application, Context};
use crate::HostCall;
use crate::job::JobState;

/// The application's one attempt that had no approval.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) enum Record {
    #[default]
    None,
    /// With its id, once the host has answered.
    Open(Option<AttemptId>),
}

impl Record {
    pub fn is_open(&self) -> bool {
        matches!(self, Record::Open(_))
    }
}

impl Application {
    /// The application's latest attempt, which is no reason to refuse the next.
    pub fn own_attempt(&self) -> Option<AttemptId> {
        match self.record {
            Record::Open(Some(attempt)) => Some(attempt),
            _ => self.sent.as_ref().map(|sent| sent.attempt),
        }
    }

    pub fn attempt_in_hand(&self) -> Option<AttemptId> {
        let is_asked = self.passage.as_ref().is_some_and(|passage| matches!(passage.state, State::Unconfirmed(_)));
        self.own_attempt().filter(|_| !is_asked)
    }

    fn report(&self, job: Sighting, outcome: Option<Outcome>, cx: &mut Context) {
        let passage = self.passage.as_ref().filter(|passage| passage.state != State::Stayed || outcome.is_none());
        let (steps, page) = match passage {
            Some(passage) => (passage.steps.clone(), passage.page.clone()),
            None => (self.steps.answers(), self.steps.current().form.url.clone()),
        };
        let is_released = matches!(self.gate, super::Gate::Released);
        let ground = self.passage_ground().unwrap_or(if is_released { Ground::Released } else { Ground::Unheld });
        cx.outbox.push(HostCall::Record(AttemptRecord {
            application: self.id.clone(),
            job,
            tab: cx.tab,
            page,
            steps: steps.iter().map(|step| step.redacted()).collect(),
            how: ground.as_unapproved(),
            replaces: self.sent.as_ref().map(|sent| sent.attempt),
            outcome,
        }));
    }

    /// While the form disputes the job, this waits: the answers are in the session, and the person is asked which it is.
    pub(super) fn record(&mut self, outcome: Option<Outcome>, cx: &mut Context) {
        if let Some(job) = cx.job.established() {
            self.record = if outcome.is_none() { Record::Open(None) } else { self.record.clone() };
            self.report(job.clone(), outcome, cx);
        }
    }

    pub(super) fn discard_record(&mut self, cx: &mut Context) {
        if let (Record::Open(_), Some(job)) = (std::mem::take(&mut self.record), cx.job.sighting()) {
            self.report(job.clone(), Some(Outcome::NotSent), cx);
        }
    }

    pub fn note_recorded(&mut self, application: &str, attempt: Option<AttemptId>) {
        if application == self.id && self.record.is_open() && attempt.is_some() {
            self.record = Record::Open(attempt);
        }
    }

    /// The host has ended the record, for an approved attempt or on the person's word.
    pub(super) fn note_superseded(&mut self) {
        self.record = Record::None;
    }

    pub(super) fn note_not_sent(&mut self, cx: &mut Context) {
        match self.sent.as_ref().filter(|_| self.passage_ground() == Some(Ground::Approved)) {
            Some(sent) => {
                cx.outbox.push(HostCall::End(AttemptEnd { attempt: sent.attempt, outcome: Outcome::NotSent }))
            }
            None => self.discard_record(cx),
        }
    }

    /// It was sent, by the page's word or the person's.
    pub fn conclude(&mut self, outcome: Outcome, cx: &mut Context) {
        self.void_approval(cx);
        self.forget_mark(cx);
        match self.sent.as_ref().filter(|_| self.passage_ground() == Some(Ground::Approved)) {
            Some(sent) => cx.outbox.push(HostCall::End(AttemptEnd { attempt: sent.attempt, outcome })),
            None => self.record(Some(outcome), cx),
        }
    }

    /// The person's word was a slip, and the host has opened its attempt again.
    pub fn take_back(&mut self, cx: &mut Context) {
        if !self.record.is_open() && self.passage_ground() != Some(Ground::Approved) {
            self.record = Record::Open(None);
            self.discard_record(cx);
        }
    }

    pub(super) fn record_what_may_be_sent(&mut self, cx: &mut Context) {
        let Some(passage) = self.passage.as_ref().filter(|_| !self.record.is_open()) else { return };
        let may_be_sent = match passage.ground {
            Ground::Approved | Ground::Back => false,
            Ground::Evidence | Ground::Unheld => {
                matches!(passage.state, State::Gone | State::Unconfirmed(_)) && !self.is_in_dialog
            }
            _ => passage.state != State::Stayed,
        };
        // Nobody said which job it was, and the form's own word is the better ground for the question.
        let by_form = cx.job.rival.clone().map(|names| Sighting {
            posting: JobState::only_named(names, &passage.page),
            form_url: Some(passage.page.clone()),
        });
        if let Some(job) = by_form.or(cx.job.sighting().cloned()).filter(|_| may_be_sent) {
            self.report(job, None, cx);
        }
    }
}
