//! From the person's click to the host's yes, the lift, and the outcome.

use std::rc::Rc;

use form::walk::View;
use leptos::prelude::*;
use protocol::approval::{
    ApprovalBegin, ApprovalGrant, AttemptEnd, AttemptId, AttemptList, FormStep, Outcome, RefusalCode,
};
use protocol::card::Card;
use protocol::page::{How, Order, Press};
use session::Approval;
use ui::browser::{invoke, sleep};

use super::frame::Frame;
use super::tab::Busy;
use super::{Tab, act, sentence, spawn};

/// How long a confirmation is waited for before the person is asked. One that comes later still counts.
const WAIT_MS: u32 = 6000;
const CHANGED: &str = "An answer changed just now, so nothing was sent. Please review again.";

impl Tab {
    /// Reads the form once more. In the same instant the page script notes the answers, to compare at the submit.
    async fn seal(&self) -> Result<(Rc<Frame>, Rc<View>), String> {
        let (frame, mut view) = self.chosen().ok_or("The form is gone.")?;
        let holders = |view: &View| -> Vec<_> {
            let answers = view
                .form
                .questions
                .iter()
                .filter(|question| question.meaning.guarded() != Some(form::Guarded::Challenge));
            answers.flat_map(|question| question.holders.clone()).collect()
        };
        for _ in 0..3 {
            let sealed = holders(&view);
            view = frame.read(Some(sealed.clone())).await.ok_or("The form is gone.")?;
            if holders(&view) == sealed {
                self.session.borrow_mut().observe(&view.form);
                return Ok((frame, view));
            }
        }
        Err(CHANGED.to_owned())
    }

    async fn grant(&self, shown: Vec<FormStep>, overrides: Vec<RefusalCode>) -> Result<(), String> {
        self.seal().await?;
        let salt = invoke("crypto.randomUUID", &[])?.as_string().unwrap_or_default();
        let request = {
            let session = self.session.borrow();
            if session.all_steps() != shown {
                return Err(CHANGED.to_owned());
            }
            ApprovalGrant {
                job: session.job.clone().ok_or(
                    "jobwalk could not tell which job this is. You can release the form and send it yourself.",
                )?,
                binding: session.binding(self.id, &salt),
                steps: shown.iter().map(FormStep::redacted).collect(),
                overrides,
                replaces: session.sent.as_ref().map(|sent| sent.attempt),
            }
        };
        let granted = self.app.host.call(&request).await.map_err(sentence)?;
        self.session.borrow_mut().approved = Some(Approval::new(&granted, shown, salt));
        Ok(())
    }

    /// The one place that lifts a hold, and only after the host has recorded the attempt.
    async fn begin(self: &Rc<Self>) -> Result<(), String> {
        let (frame, view) = self.seal().await?;
        let mut approval = self.session.borrow_mut().approved.take().ok_or("This form has not been approved.")?;
        let binding = self.session.borrow().binding(self.id, &approval.salt);
        self.app
            .host
            .call(&ApprovalBegin { attempt: approval.attempt, role: approval.role, binding })
            .await
            .map_err(sentence)?;
        approval.said_before = self.confirmations();
        let attempt = approval.attempt;
        self.session.borrow_mut().sent = Some(approval);
        self.session.borrow_mut().reviewing = false;
        self.save();
        let button = view.form.submit.map(|node| Press { node, how: How::Click });
        let held = frame.hold.borrow().held.clone();
        let press = held.clone().filter(|held| held.how != How::Enter).or(button).or(held);
        if frame.order(Order::Lift { press }).await.fault.is_some() {
            self.session.borrow_mut().sent = None;
            self.app.host.call(&AttemptEnd { attempt, outcome: Outcome::NotApplied }).await.ok();
            return Err(CHANGED.to_owned());
        }
        self.state.waiting.set(true);
        let tab = self.clone();
        spawn(async move {
            sleep(WAIT_MS).await;
            tab.state.waiting.set(false);
            tab.load_attempts();
        });
        Ok(())
    }

    async fn exclusively(self: &Rc<Self>, work: impl Future<Output = Result<(), String>>) -> Result<(), String> {
        if self.state.busy.get().is_some() {
            return Ok(());
        }
        self.state.busy.set(Some(Busy::Approving));
        self.publish();
        let result = work.await;
        self.state.busy.set(None);
        self.session.borrow_mut().reviewing = result.is_err();
        self.refresh_card();
        self.load_attempts();
        self.read_soon();
        result
    }

    /// Approves the answers in the review as it is shown, overriding the refusals that it shows.
    pub async fn approve(self: Rc<Self>, and_submit: bool) -> Result<(), String> {
        let screen = self.app.screen;
        let shown = screen.review.read_untracked().as_ref().ok_or("There is nothing to approve.")?.steps.clone();
        let codes = |card: &Card| card.refusals.iter().map(|refusal| refusal.code).collect();
        let overrides = screen.card.read_untracked().as_deref().map(codes).unwrap_or_default();
        self.exclusively(async {
            self.grant(shown, overrides).await?;
            if and_submit {
                return self.begin().await;
            }
            self.dismiss();
            Ok(())
        })
        .await
    }

    /// Spends an approval given before.
    pub async fn submit(self: Rc<Self>) -> Result<(), String> {
        self.exclusively(self.begin()).await
    }

    fn confirmations(&self) -> Vec<String> {
        self.views().iter().flat_map(|(_, view)| form::confirmations(&view.snapshot)).collect()
    }

    pub(super) fn look_for_confirmation(self: &Rc<Self>) {
        let found = self
            .session
            .borrow()
            .sent
            .as_ref()
            .and_then(|sent| Some((sent.attempt, sent.confirmation(self.confirmations())?)));
        if let Some((attempt, words)) = found.filter(|_| self.state.busy.get().is_none()) {
            self.finish(words.clone());
            act(|tab| tab.end_attempt(attempt, Outcome::Confirmed(words)));
        }
    }

    pub(super) fn finish(self: &Rc<Self>, confirmation: String) {
        self.session.borrow_mut().finish(confirmation);
        self.views().iter().for_each(|(frame, _)| Self::let_go(frame));
        self.load_attempts();
    }

    pub async fn end_attempt(self: Rc<Self>, attempt: AttemptId, outcome: Outcome) -> Result<(), String> {
        let ended = self.app.host.call(&AttemptEnd { attempt, outcome: outcome.clone() }).await;
        self.load_attempts();
        ended.map_err(|failure| format!("The outcome was not recorded, so jobwalk will ask again. {failure}"))?;
        let own = self.session.borrow_mut().sent.take_if(|sent| sent.attempt == attempt);
        match (own, outcome) {
            (Some(_), Outcome::Applied) => self.finish(String::new()),
            (Some(_), _) => self.views().iter().for_each(|(frame, _)| frame.send(Order::Lower)),
            _ => {}
        }
        self.reload_card().await
    }

    pub(super) fn load_attempts(self: &Rc<Self>) {
        let tab = self.clone();
        spawn(async move {
            tab.state.attempts.replace(tab.app.host.call(&AttemptList {}).await.unwrap_or_default());
            tab.publish();
        });
    }
}
