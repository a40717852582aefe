//! What the person's clicks in the panel do.

use domain::job_names::JobNames;
use domain::posting::{Posting, Source};
use protocol::approval::{AttemptEnd, AttemptId, Draft, DraftSave, Outcome};

use super::{Session, Stage, Undo};
use crate::application::{Application, Ending};
use crate::job::JobState;
use crate::{Action, HostCall, Tone};

impl Session {
    pub(crate) fn act(&mut self, action: Action) {
        if !matches!(action, Action::Type { .. }) {
            self.effects.notice = None;
        }
        match action {
            Action::OpenReview => self.open_review(),
            Action::CloseReview => drop(self.with_application(Application::close_review)),
            Action::Approve { and_submit } => drop(self.with_application(|it, cx| it.approve(and_submit, cx))),
            Action::GoOn => drop(self.with_application(Application::go_on)),
            Action::Release => drop(self.with_application(Application::release)),
            Action::HoldAgain => drop(self.with_application(|application, _| application.hold_again())),
            Action::Reply { attempt, did_apply } => self.reply(attempt, did_apply),
            Action::SayApplied => self.say_applied(),
            Action::UndoApplied => self.undo_applied(),
            Action::ChooseJob { is_the_forms } => self.choose_job(is_the_forms),
            Action::ForgetJob => self.replace_job(None, true),
            Action::RenameJob(names) => self.rename_job(names),
            Action::InsistOnJob(text) => self.insist_on_job(text),
            Action::StopWalk => self.walk.stop(),
            Action::AllowConsent => self.allow_consent(),
            Action::PickDocument(kind, hash) => {
                self.documents.retain(|(other, _)| *other != kind);
                self.documents.push((kind, hash));
            }
            Action::Type { question, typed } => drop(self.typed.insert(self.typed_key(&question), typed)),
            Action::Share(is_on) => self.share(is_on),
            Action::Settle(proposal) => self.agents.proposals.retain(|(_, open)| *open != proposal),
            Action::RefuseConsent => self.agents.asks_consent = false,
        }
    }

    pub(crate) fn open_review(&mut self) {
        if self.shows_application() {
            self.begin_application();
            self.follow_page();
        }
        self.with_application(|application, _| application.open_review());
        self.cards.outdate();
    }

    fn reply(&mut self, attempt: AttemptId, did_apply: bool) {
        let is_own = self.application().is_some_and(|application| application.own_attempt() == Some(attempt));
        if is_own && did_apply {
            return self.say_applied();
        }
        if is_own {
            self.with_application(|application, _| application.forget_passage());
        }
        self.undo = did_apply.then_some(Undo { job: None, stage: None });
        let outcome = if did_apply { Outcome::Applied } else { Outcome::NotApplied };
        self.outbox.push(HostCall::End(AttemptEnd { attempt, outcome }));
    }

    fn say_applied(&mut self) {
        let is_tracked = self.cards.card().is_some_and(|card| card.job.is_some());
        let job = match self.established_job() {
            Ok(job) => job.clone(),
            Err(why) => return self.effects.say(Tone::Bad, why),
        };
        let is_unnamed = job.posting.title.is_none() || job.posting.company.is_none();
        match self.stage {
            Stage::Applied { .. } => return,
            Stage::Browsing if is_unnamed && !is_tracked => {
                return self.effects.say(Tone::Bad, "Name the job and its company first.");
            }
            Stage::Browsing => self.outbox.push(HostCall::MarkApplied(job)),
            Stage::Applying(_) => drop(self.with_application(|it, cx| it.conclude(Outcome::Applied, cx))),
        }
        self.undo = Some(Undo { job: None, stage: Some(self.stage.clone()) });
        self.finish(Ending::Reported);
    }

    fn undo_applied(&mut self) {
        let Some(Undo { job: Some(job), stage }) = self.undo.take_if(|undo| undo.job.is_some()) else { return };
        self.outbox.push(HostCall::UndoMove(job));
        if let Some(stage) = stage {
            self.stage = stage;
            self.with_application(Application::take_back);
        }
    }

    fn choose_job(&mut self, is_the_forms: bool) {
        let (Some(rival), Some(job)) = (self.job.rival.clone(), self.job.sighting()) else { return };
        if is_the_forms {
            // A posting's own page begins an application, so the steps before it were the other job's.
            let is_first_step = self.reading.vacancy().is_some();
            self.replace_job(Some(JobState::named_by_form(&self.reading, rival)), is_first_step);
        } else {
            self.job.fix(job.posting.clone(), &self.reading);
        }
        self.with_application(Application::note_dispute_settled);
    }

    fn replace_job(&mut self, posting: Option<Posting>, forgets_steps: bool) {
        self.with_application(|application, cx| application.change_job(forgets_steps, cx));
        let old = std::mem::take(&mut self.job);
        if let Some(job) = old.established().cloned() {
            self.outbox.push(HostCall::SaveDraft(DraftSave { draft: Draft { job, steps: Vec::new() } }));
        }
        if let Some(posting) = posting {
            self.job.fix(posting, &self.reading);
        }
        self.documents.clear();
        self.offers.clear();
        self.cards.forget();
    }

    fn rename_job(&mut self, JobNames { title, company }: JobNames) {
        let Some(job) = self.job.sighting() else { return };
        // The names are no longer the page's, so the tracker must not tell jobs apart by them.
        let posting = Posting { title, company, source: Source::Manual, ..job.posting.clone() };
        self.with_application(Application::void_approval);
        self.job.fix(posting, &self.reading);
        self.cards.forget();
    }
}
