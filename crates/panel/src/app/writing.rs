//! Waiting for the model, and drafts of answers.

use std::rc::Rc;

use leptos::prelude::*;
use protocol::model::ModelStop;
use protocol::native::Failure;
use protocol::papers::AnswerDraft;

use super::card::without_answers;
use super::{Tab, sentence};

impl Tab {
    pub(super) async fn ask_model<T>(&self, call: impl Future<Output = Result<T, Failure>>) -> Result<T, String> {
        self.app.screen.asking.update(|calls| *calls += 1);
        let answer = call.await;
        self.app.screen.asking.update(|calls| *calls -= 1);
        answer.map_err(sentence)
    }

    pub async fn stop_model(self: Rc<Self>) -> Result<(), String> {
        self.app.host.call(&ModelStop {}).await.map(drop).map_err(sentence)
    }

    /// The draft goes into the panel's own box. Only the person's next click puts it into the page.
    pub async fn draft(
        self: Rc<Self>,
        id: String,
        typed: RwSignal<String>,
        warning: RwSignal<String>,
    ) -> Result<(), String> {
        let (_, view) = self.chosen().ok_or("The form is gone.")?;
        let question = view.form.question(&id).ok_or("That question is gone.")?;
        let asked = AnswerDraft {
            job: self.session.borrow().job.clone(),
            question: question.label.clone(),
            hints: format!("{} {}", question.hints.placeholder, question.hints.nearby),
            max_length: if let form::Field::Text(text) = &question.field { text.max_length } else { None },
            page: without_answers(&view),
        };
        let essay = self.ask_model(self.app.host.call(&asked)).await?;
        typed.try_set(essay.text);
        warning.try_set(essay.warnings.join("\n"));
        Ok(())
    }
}
