//! The person's word that a button is not the last. It holds for one step of one employer's form, once that has proved it.

use form::Button;
use protocol::approval::{ButtonPass, StepOfForm};
use serde::{Deserialize, Serialize};

use super::approval::digest;
use super::passage::Ground;
use super::{Application, Context};
use crate::HostCall;
use crate::card::Cards;
use crate::job::JobState;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Mark {
    pub url: String,
    pub step: String,
    pub caption: String,
    /// Another step followed it.
    pub has_led_on: bool,
}

fn company(job: &JobState) -> Option<String> {
    job.established()?.posting.company.clone()
}

impl Mark {
    fn tell_host(&self, forget: bool, cx: &mut Context) {
        if let Some(company) = company(cx.job) {
            let step = Some(StepOfForm { company, key: self.step.clone() });
            let (url, caption) = (self.url.clone(), self.caption.clone());
            cx.outbox.push(HostCall::MarkButton(ButtonPass { url, caption, step, forget }));
        }
    }
}

impl Application {
    fn step_key(&self) -> String {
        let (form, number) = (&self.steps.current().form, self.steps.number().to_string());
        digest([&number, &form.title].into_iter().chain(form.answers.iter().map(|it| &it.id)).map(String::as_str))
    }

    pub fn step_of_form(&self, job: &JobState) -> Option<StepOfForm> {
        Some(StepOfForm { company: company(job)?, key: self.step_key() })
    }

    pub(super) fn mark_for(&self, button: &Button) -> Mark {
        let url = self.steps.current().form.url.clone();
        Mark { url, step: self.step_key(), caption: button.caption.clone(), has_led_on: false }
    }

    pub(super) fn is_marked(&self, button: &Button, job: &JobState, cards: &Cards) -> bool {
        let step = self.step_key();
        self.marks.iter().any(|mark| mark.step == step && mark.caption == button.caption)
            || self.step_of_form(job).is_some_and(|step| cards.lets_pass(&step, &button.caption))
    }

    /// Only the approval of a later step shows for certain that what followed those presses was no survey.
    pub(super) fn save_marks(&self, cx: &mut Context) {
        let step = self.step_key();
        self.marks
            .iter()
            .filter(|mark| mark.has_led_on && mark.step != step)
            .for_each(|mark| mark.tell_host(false, cx));
    }

    /// The form has changed since it was marked, and the button may be its last now.
    pub(super) fn forget_mark(&mut self, cx: &mut Context) {
        let passage = self.passage.as_ref().filter(|passage| passage.ground == Ground::Remembered);
        if let Some(wrong) = passage.and_then(|passage| passage.mark.as_ref()) {
            self.marks.retain(|mark| mark.step != wrong.step);
            wrong.tell_host(true, cx);
        }
    }
}
