//! Keeps the page script's hold in line with the session, and deals with what it has held.

use std::rc::Rc;

use form::walk::View;
use protocol::approval::{AttemptEnd, ButtonPass, Outcome};
use protocol::page::{Guard, How, Order, Passage, Ruling};

use super::frame::Frame;
use super::{Tab, act, sentence, spawn};

impl Tab {
    /// The form's rulings, with the person's own word on which buttons are not the final step.
    fn guard_for(&self, view: &View) -> Guard {
        let mut guard = view.form.guard.clone();
        let passes = |button: &Ruling| {
            self.state.card.borrow().is_some()
                && self.state.passing.borrow().contains(&button.caption)
                && !view.form.surely_sends(&button.caption)
        };
        guard.buttons.iter_mut().filter(|button| passes(button)).for_each(|button| button.passage = Passage::Step);
        guard
    }

    pub(super) fn keep_hold(self: &Rc<Self>, frame: &Rc<Frame>, view: &View) {
        // A board's hold is the clean-up's.
        if !self.session.borrow().cleanup.is_empty() && !self.session.borrow().begun {
            return;
        }
        let hold = frame.hold.borrow().clone();
        if hold.released && frame.guard.borrow().is_none() && self.state.busy.get().is_none() {
            self.session.borrow_mut().release();
        }
        if !self.session.borrow().holds(&view.form) {
            let session = self.session.borrow();
            let is_detour = matches!(view.form.kind, form::Kind::SignIn | form::Kind::Signup)
                || view.form.is_only_a_code() && !hold.lifted;
            let is_over = !session.begun || session.released || is_detour;
            if hold.armed && is_over {
                Self::let_go(frame);
            }
            // A form that gave way to a code box keeps its lift, and one that is being redrawn keeps its hold.
            if is_over || !hold.armed || hold.held.is_none() {
                return;
            }
        }
        let is_first_look = frame.guard.borrow().is_none();
        let guard = self.guard_for(view);
        if frame.guard.borrow().as_ref() != Some(&guard) {
            frame.send(Order::Guard { guard: guard.clone() });
            frame.guard.replace(Some(guard.clone()));
            frame.hold.borrow_mut().armed = true;
        }
        if self.state.busy.get().is_some() {
            return;
        }
        self.void_if_changed(frame, hold.lifted);
        let Some(press) = hold.held.filter(|_| frame.handled.replace(hold.holds) != hold.holds) else { return };
        // It was pressed before the panel had ruled on it.
        if press.how == How::Click
            && guard.buttons.iter().any(|button| button.node == press.node && button.passage != Passage::Hold)
        {
            frame.send(Order::Pass);
        } else if self.session.borrow().approved.is_some() {
            // A press from before the panel came back is no order to send now.
            if is_first_look { frame.send(Order::Dismiss) } else { act(Tab::submit) }
        } else {
            self.session.borrow_mut().reviewing = true;
            self.refresh_card();
        }
    }

    fn void_if_changed(self: &Rc<Self>, frame: &Frame, lifted: bool) {
        let mut session = self.session.borrow_mut();
        if lifted && session.sent.as_ref().is_none_or(|sent| !session.changes_since(&sent.steps).is_empty()) {
            frame.send(Order::Lower);
        }
        let is_void =
            session.approved.as_ref().is_some_and(|approved| !session.changes_since(&approved.steps).is_empty());
        if let Some(void) = session.approved.take_if(|_| is_void) {
            self.say("warn", "An answer changed, so your approval no longer holds. Please review again.");
            self.withdraw(void.attempt);
        }
    }

    fn withdraw(self: &Rc<Self>, attempt: i64) {
        let host = self.app.host.clone();
        // If the host is down, the approval still lapses by itself, and its digest no longer fits.
        spawn(async move { drop(host.call(&AttemptEnd { attempt, outcome: Outcome::Withdrawn }).await) });
    }

    pub(super) fn dismiss(&self) {
        self.chosen().inspect(|(frame, _)| frame.send(Order::Dismiss));
    }

    pub(super) fn let_go(frame: &Frame) {
        frame.send(Order::Release);
        frame.guard.take();
        frame.hold.take();
    }

    /// Needs no host.
    pub async fn release(self: Rc<Self>) -> Result<(), String> {
        self.session.borrow().approved.as_ref().inspect(|approved| self.withdraw(approved.attempt));
        self.session.borrow_mut().release();
        self.views().iter().for_each(|(frame, _)| Self::let_go(frame));
        Ok(())
    }

    pub async fn set_reviewing(self: Rc<Self>, reviewing: bool) -> Result<(), String> {
        self.session.borrow_mut().reviewing = reviewing;
        if !reviewing {
            self.dismiss();
        }
        self.refresh_card();
        Ok(())
    }

    /// The held button is not the final step. That is remembered for its site, and the press goes through.
    pub async fn pass_button(self: Rc<Self>, caption: String) -> Result<(), String> {
        let (frame, view) = self.chosen().ok_or("The form is gone.")?;
        let passing = self
            .app
            .host
            .call(&ButtonPass { url: view.form.url.clone(), caption, step: None, forget: false })
            .await
            .map_err(sentence)?;
        self.state.passing.replace(passing);
        self.session.borrow_mut().reviewing = false;
        self.keep_hold(&frame, &view);
        frame.send(Order::Pass);
        Ok(())
    }
}
