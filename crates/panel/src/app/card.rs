//! What the person does with the job on the card, besides applying.

use std::rc::Rc;

use domain::job::{JobId, Status};
use domain::requirement::ProposedFact;
use protocol::commute::CommuteSet;
use protocol::job_documents::{JobDocumentKind, JobFit};
use protocol::jobs::{JobSave, JobSet};
use protocol::onboarding::ClaimAdd;
use protocol::page::Order;
use protocol::sources::SourceWatch;
use session::{Event, Tone};
use ui::route::{JobPage, Route};

use super::{Tab, message_of, open_dashboard};

#[derive(Clone)]
pub enum JobAction {
    Add,
    Drop {
        reason: String,
        with_rule: bool,
    },
    /// It was ruled out wrongly.
    Appeal,
    Watch(String),
    Commute {
        place: String,
        minutes: String,
    },
    /// Something that the person has, and their profile lacks.
    Claim(ProposedFact),
    Letter,
    Opinion,
}

impl Tab {
    async fn track(&self) -> Result<JobId, String> {
        let job = self.session.borrow().established_job()?.clone();
        Ok(self.app.host.call(&JobSave { job }).await.map_err(message_of)?.job.id)
    }

    pub async fn job_action(self: Rc<Self>, action: JobAction) -> Result<(), String> {
        match action {
            JobAction::Watch(url) => {
                let name = self.session.borrow().established_job()?.posting.company.clone();
                self.app.host.call(&SourceWatch { url, name }).await.map_err(message_of)?;
                self.say(Tone::Good, "The sweep now watches this company's jobs.");
            }
            JobAction::Commute { place, minutes } => {
                drop(self.app.host.call(&CommuteSet { place, minutes }).await.map_err(message_of)?)
            }
            JobAction::Claim(ProposedFact { summary, edits }) => {
                let claimed = self.app.host.call(&ClaimAdd { edits }).await.map_err(message_of)?;
                self.app.load_applicant().await;
                self.say(Tone::Good, claimed.words(&summary));
            }
            JobAction::Letter => {
                open_dashboard(Route::Job(self.track().await?, JobPage::Document(JobDocumentKind::Letter)))
            }
            JobAction::Opinion => {
                let id = self.track().await?;
                self.ask_model(self.app.host.call(&JobFit { id, review: None })).await?;
            }
            JobAction::Add => drop(self.track().await?),
            JobAction::Appeal => open_dashboard(Route::Job(self.track().await?, JobPage::KeepRule)),
            JobAction::Drop { reason, with_rule } => {
                let (id, reason) = (self.track().await?, Some(reason.trim().to_owned()).filter(|it| !it.is_empty()));
                let dropped = JobSet { id, status: Some(Status::Dropped), reason, ..JobSet::default() };
                self.app.host.call(&dropped).await.map_err(message_of)?;
                if with_rule {
                    open_dashboard(Route::Job(id, JobPage::SkipRule));
                }
            }
        }
        self.send(Event::HostChanged);
        Ok(())
    }

    pub async fn find_quote(self: Rc<Self>, text: String) -> Result<(), String> {
        for frame in self.frames.open() {
            if frame.order(Order::Find { text: text.clone() }).await.moved {
                return Ok(());
            }
        }
        self.say(
            Tone::Info,
            "That sentence is not shown on this page. It comes from the posting's data, or from the page before.",
        );
        Ok(())
    }
}
