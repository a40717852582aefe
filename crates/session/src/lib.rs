//! One tab's application in progress: its job, its steps, and its approval. The panel keeps it in session storage.

mod approval;
mod journey;
mod review;
#[cfg(test)]
mod tests;

pub use approval::Approval;
use form::walk::Written;
use form::{Form, Kind};
pub use journey::Arrival;
use posting::Posting;
use protocol::applicant::DocumentKind;
use protocol::approval::FormStep;
use protocol::jobs::Sighting;
use protocol::page::Passage;
use protocol::tab::Errand;
pub use review::{Change, Overwritten};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Session {
    /// The tab's address when it was last seen.
    pub page: String,
    pub job: Option<Sighting>,
    /// The job of the page that led here.
    pub came_from: Option<Posting>,
    /// The person set or corrected the job, so the page does not replace it.
    pub job_is_fixed: bool,
    /// How the JobPosting markup that was last seen names its job.
    marked_job: Option<String>,
    /// jobwalk wrote into this application, so its submit is held.
    pub begun: bool,
    pub released: bool,
    /// The page shown is a step of the application, whatever it looks like on its own.
    in_flow: bool,
    /// Next or Back was pressed, or a sign-in stands in the way.
    expects_step: bool,
    /// The steps before this one.
    pub steps: Vec<FormStep>,
    pub current: Option<FormStep>,
    /// What jobwalk wrote into this step.
    pub written: Vec<Written>,
    /// Answers that the page changed after jobwalk wrote them, in the steps before this one.
    overwritten: Vec<Overwritten>,
    overwritten_here: Vec<Overwritten>,
    pub reviewing: bool,
    /// Granted, and not yet begun.
    pub approved: Option<Approval>,
    /// Begun, with no outcome yet.
    pub sent: Option<Approval>,
    /// The confirmation's words; empty when the person said so.
    pub applied: Option<String>,
    /// The step on which the person allowed consent boxes.
    consent_on: Option<String>,
    pub documents: Vec<(DocumentKind, Option<String>)>,
    /// The origin on which agents may use this tab. It outlasts an application.
    shared: Option<String>,
    /// Agents' answers for this step, which wait for the person's yes.
    pub proposals: Vec<Errand>,
    /// The host's plan for the clean-up of a board, while one is under way.
    pub cleanup: String,
}

fn origin(url: &str) -> &str {
    let host = url.find("//").map_or(0, |at| at + 2);
    url[host..].find(['/', '?', '#']).map_or(url, |length| &url[..host + length])
}

impl Session {
    /// Whether values may be written into this form, and its submit is to be held once they are.
    pub fn is_application(&self, form: &Form) -> bool {
        let can_send =
            !form.questions.is_empty() || form.guard.buttons.iter().any(|button| button.passage == Passage::Hold);
        !form.is_only_a_code()
            && (form.kind == Kind::Application || form.kind == Kind::Other && self.in_flow && can_send)
    }

    pub fn holds(&self, form: &Form) -> bool {
        self.begun && !self.released && self.applied.is_none() && self.is_application(form)
    }

    /// jobwalk is about to write.
    pub fn begin(&mut self, form: &Form) {
        (self.begun, self.in_flow, self.released, self.applied) = (true, true, false, None);
        self.observe(form);
    }

    pub fn share(&mut self, is_on: bool) {
        self.shared = is_on.then(|| origin(&self.page).to_owned());
        self.proposals.clear();
    }

    pub fn is_shared_at(&self, url: &str) -> bool {
        self.shared.as_deref() == Some(origin(url))
    }

    pub fn is_shared(&self) -> bool {
        self.is_shared_at(&self.page)
    }

    /// In a shared tab another tool may press Submit, so an application is held before anything is written.
    pub fn hold_if_shared(&mut self, form: &Form) {
        if self.is_shared() && !self.begun && self.applied.is_none() && self.is_application(form) {
            self.begin(form);
        }
    }

    /// What is left of this one when the application is over.
    fn remains(&mut self) -> Session {
        Session { page: std::mem::take(&mut self.page), shared: self.shared.take(), ..Session::default() }
    }

    pub fn wrote(&mut self, written: Written) {
        self.written.retain(|earlier| earlier.id != written.id);
        self.written.push(written);
    }

    pub fn release(&mut self) {
        (self.released, self.reviewing, self.approved) = (true, false, None);
    }

    pub fn allow_consent(&mut self, form: &Form) {
        self.consent_on = Some(form.url.clone());
    }

    pub fn allows_consent(&self, form: &Form) -> bool {
        self.consent_on.as_ref() == Some(&form.url)
    }

    /// The job and its earlier steps belong to another application.
    pub fn forget_job(&mut self) -> Option<Sighting> {
        (self.came_from, self.job_is_fixed, self.approved, self.consent_on) = (None, false, None, None);
        self.steps.clear();
        self.job.take()
    }

    /// The application is done. Only its job stays.
    pub fn finish(&mut self, confirmation: String) {
        *self = Session {
            job: self.job.take(),
            job_is_fixed: true,
            applied: Some(confirmation),
            marked_job: self.marked_job.take(),
            ..self.remains()
        };
    }
}
