//! Keeps what the person has agreed to keep of their answers.

use std::rc::Rc;

use form::Offer;
use protocol::applicant::AnswerSet;
use protocol::onboarding::FactSet;
use session::Tone;

use super::{Tab, message_of};

impl Tab {
    async fn save_answer(&self, question: String, answer: Vec<String>, company_only: bool) -> Result<String, String> {
        let company = self.session.borrow().established_job()?.posting.company.clone();
        if company.is_none() {
            return Err("Name the company on the card first, so that an answer about it never reaches another.".into());
        }
        let asked = AnswerSet { question, answer, company, company_only };
        let saved = self.app.host.call(&asked).await.map_err(message_of)?.saved;
        Ok(match (saved.is_for_one_company(), saved.may_be_suggested_elsewhere()) {
            (false, _) => "Remembered for every application.".to_owned(),
            (true, false) => format!("Remembered for {} only.", saved.company),
            (true, true) => format!("Remembered for {}, and as a suggestion elsewhere.", saved.company),
        })
    }

    /// `company_only` counts for an answer that is not saved yet.
    pub async fn take_offer(self: Rc<Self>, offer: Offer, company_only: bool) -> Result<(), String> {
        let done = match offer.clone() {
            Offer::Fact { lesson, .. } => {
                self.app.host.call(&FactSet { edits: lesson.edits }).await.map_err(message_of)?;
                format!("Saved in your profile: {}", lesson.words)
            }
            Offer::Remember { question, answer, .. } => self.save_answer(question, answer, company_only).await?,
            Offer::Update { question, answer, company_only } => {
                self.save_answer(question, answer, company_only).await?
            }
        };
        self.app.load_applicant().await;
        self.session.borrow_mut().withdraw_offer(&offer);
        self.say(Tone::Good, done);
        Ok(())
    }
}
