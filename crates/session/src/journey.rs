//! Follows an application from page to page and from step to step.

use ats::{Address, Job};
use form::{Form, Kind};
use protocol::approval::{Draft, FormStep};
use protocol::jobs::Sighting;

use crate::Session;

/// How the tab came to its page.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Arrival {
    /// By a link, a form or a script of the page before.
    ByPage,
    /// The page before was shown only to pass the browser on.
    Redirected,
    /// By the address bar or a bookmark.
    Typed,
    /// While the panel was closed, or on another tab.
    Unseen,
}

fn page_key(url: &str) -> Option<String> {
    Address::parse(url).map(|address| address.key())
}

/// Whether two readings are of the same step, allowing for questions that came or went.
pub(crate) fn is_same_step(a: &FormStep, b: &FormStep) -> bool {
    let ids: std::collections::HashSet<_> = a.answers.iter().map(|answer| &answer.id).collect();
    let shared = b.answers.iter().filter(|answer| ids.contains(&answer.id)).count();
    match a.answers.len().min(b.answers.len()) {
        0 => a.answers.is_empty() && b.answers.is_empty(),
        fewer => shared * 2 > fewer,
    }
}

impl Session {
    /// Next, Back or the like went through; or the person then clicked something else.
    pub fn stepped(&mut self, is_under_way: bool) {
        self.expects_step = self.begun && is_under_way;
    }

    /// Starts afresh if the page shows another job though the tab's address has not said so: in an embedded board, or
    /// on a site with no ids in its addresses. `mark` is how the page's JobPosting markup names the job.
    pub fn check_job(&mut self, form: &Form, mark: Option<&str>) -> bool {
        let own = self.job.as_ref().and_then(|job| job.posting.ats.as_ref());
        let by_id = own.zip(Job::from_url(&form.url)).is_some_and(|(own, there)| own.key() != there.key());
        let by_mark = self.marked_job.as_deref().zip(mark).is_some_and(|(own, there)| own != there);
        let is_new_form =
            |job: &Sighting| job.form_url.as_deref().is_some_and(|url| page_key(url) != page_key(&form.url));
        let is_next =
            self.applied.is_some() && form.kind == Kind::Application && self.job.as_ref().is_some_and(is_new_form);
        let is_another = by_id || by_mark || is_next;
        if is_another {
            *self = self.remains();
        }
        self.marked_job = mark.map(str::to_owned).or(self.marked_job.take());
        is_another
    }

    /// Decides whether the application goes on at `url`, and otherwise starts afresh.
    pub fn arrive(&mut self, url: &str, how: Arrival) {
        if !self.is_shared_at(url) {
            self.share(false);
        }
        if page_key(url) == page_key(&self.page) {
            self.page = url.to_owned();
            return;
        }
        let own_key = self.job.as_ref().and_then(|job| job.posting.ats.as_ref()).map(Job::key);
        let same_job = own_key.zip(Job::from_url(url)).map(|(own, there)| own == there.key());
        let site = |url| Address::parse(url).map(|address| address.site);
        let led_here = match how {
            Arrival::ByPage | Arrival::Redirected => true,
            Arrival::Unseen => site(url) == site(&self.page),
            Arrival::Typed => false,
        };
        let is_earlier_step = self.steps.iter().any(|step| page_key(&step.url) == page_key(url));
        let goes_on = same_job.unwrap_or(
            is_earlier_step || led_here && (self.expects_step || how == Arrival::Redirected && self.in_flow),
        );
        // The page after a submit is its confirmation, a code to enter, or the form sent back.
        let awaits_outcome = led_here && same_job != Some(false) && self.sent.as_mut().is_some_and(|sent| sent.hop());
        if !goes_on && !awaits_outcome {
            let job = self.job.take().filter(|_| !self.begun && self.applied.is_none()).map(|job| job.posting);
            let came_from = job.or(self.came_from.take().filter(|_| how == Arrival::Redirected));
            *self = Session { came_from: came_from.filter(|_| led_here && same_job.is_none()), ..self.remains() };
        }
        self.in_flow &= goes_on && self.sent.is_none();
        (self.reviewing, self.expects_step) = (false, false);
        self.page = url.to_owned();
    }

    /// Takes in a reading of the form. Returns whether a step was finished.
    pub fn observe(&mut self, form: &Form) -> bool {
        if form.kind == Kind::SignIn {
            self.expects_step = true;
        }
        if !self.is_application(form) {
            return false;
        }
        let now = self.step_of(form);
        let before = self.current.replace(now.clone());
        let Some(before) = before.filter(|before| !is_same_step(before, &now)) else {
            self.overwritten_here = self.overwritten_in(form);
            return false;
        };
        (self.expects_step, self.reviewing, self.consent_on) = (false, false, None);
        self.written.clear();
        self.proposals.clear();
        self.overwritten.append(&mut self.overwritten_here);
        // After Back, this step's answers are live again, and the later ones are kept for when the person returns.
        self.steps.retain(|step| !is_same_step(step, &now) && !is_same_step(step, &before));
        let is_finished = self.begun && !before.answers.is_empty();
        self.steps.extend(is_finished.then_some(before));
        is_finished
    }

    /// Takes up an application that was left on another day.
    pub fn resume(&mut self, draft: Draft) {
        if !self.begun && self.applied.is_none() {
            let is_current = |step: &FormStep| {
                step.answers.is_empty() || self.current.as_ref().is_some_and(|current| is_same_step(step, current))
            };
            self.steps = draft.steps.into_iter().filter(|step| !is_current(step)).collect();
            (self.begun, self.in_flow) = (true, true);
        }
    }

    pub fn draft(&self) -> Option<Draft> {
        Some(Draft {
            job: self.job.clone()?,
            steps: self.steps.iter().chain(&self.current).map(FormStep::redacted).collect(),
        })
    }

    /// For a tab that this one opened. An approval, like the leave for agents, is for one tab alone.
    #[must_use]
    pub fn for_new_tab(mut self) -> Session {
        self.share(false);
        self.cleanup.clear();
        Session { approved: None, sent: None, applied: None, reviewing: false, ..self }
    }
}
