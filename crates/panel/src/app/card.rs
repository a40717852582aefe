//! The match card, and what the person does with the job on it.

use std::rc::Rc;
use std::sync::Arc;

use form::Kind;
use protocol::approval::{Draft, DraftSave};
use protocol::card::{CardGet, Subject};
use protocol::commute::CommuteSet;
use protocol::jobs::{JobSave, JobSet, RoleId, Sighting, Status};
use protocol::onboarding::SkillAdd;
use protocol::page::Order;
use protocol::papers::JobFit;
use protocol::sources::SourceWatch;

use super::{Tab, open_dashboard, sentence, spawn};

pub enum JobAction {
    Add,
    Applied,
    Drop {
        reason: String,
        with_rule: bool,
    },
    /// It was ruled out wrongly.
    Appeal,
    /// "Add anyway", with the posting's text if the person pasted it.
    Insist(String),
    Rename {
        title: String,
        company: String,
    },
    /// The job was carried over from another page or day, and is not this form's.
    Forget,
    Watch(String),
    Commute {
        place: String,
        minutes: String,
    },
    /// One that the person has, and their profile lacks.
    Skill(String),
    Letter,
    Opinion,
}

pub(super) fn without_answers(view: &form::walk::View) -> dom::Snapshot {
    let answered = view.form.questions.iter().filter(|question| question.is_answered());
    view.snapshot.without_values(&answered.map(|question| question.block).collect::<Vec<_>>())
}

impl Tab {
    fn takes_one_file(&self) -> bool {
        self.chosen().is_some_and(|(_, view)| view.form.takes_one_file())
    }

    /// `None` outside the review.
    fn attached(&self) -> Option<Vec<dom::FileInfo>> {
        let session = self.session.borrow();
        session.reviewing.then(|| {
            session.all_steps().into_iter().flat_map(|step| step.answers).flat_map(|answer| answer.files).collect()
        })
    }

    /// The form's address, if the page has an application, and its questions.
    fn form_facts(&self) -> (Option<String>, Vec<String>) {
        match self.chosen().filter(|(_, view)| self.session.borrow().is_application(&view.form)) {
            Some((_, view)) => (
                Some(view.form.url.clone()),
                view.form
                    .questions
                    .iter()
                    .filter(|question| question.label.len() > 30)
                    .take(60)
                    .map(|question| question.label.clone())
                    .collect(),
            ),
            None => (None, Vec::new()),
        }
    }

    /// What to ask the host about. A page that is neither a vacancy nor an application never reaches it.
    fn subject(&self, insist: bool) -> Option<Subject> {
        let is_form = self.form_facts().0.is_some();
        let session = self.session.borrow();
        let at_sign_in = self.chosen().is_some_and(|(_, view)| view.form.kind == Kind::SignIn);
        let own = session.job.as_ref().map(|job| Box::new(job.posting.clone()));
        if let Some(posting) = own.clone().filter(|_| session.job_is_fixed || session.begun) {
            return Some(Subject::Known(posting));
        }
        let came_from = own.filter(|posting| !posting.text.is_empty()).or(session.came_from.clone().map(Box::new));
        let chosen = self.chosen().map(|(frame, _)| frame.id);
        let views = self.views();
        let is_vacancy = |view: &form::walk::View| posting::looks_like_vacancy(&view.snapshot);
        if !insist && !is_form && !views.iter().any(|(_, view)| is_vacancy(view)) {
            return came_from.filter(|_| at_sign_in).map(Subject::Known);
        }
        let wanted = views
            .iter()
            .filter(|(frame, view)| frame.id == 0 || is_form && Some(frame.id) == chosen || is_vacancy(view));
        Some(Subject::Page {
            frames: wanted.map(|(_, view)| without_answers(view)).collect(),
            came_from: came_from.filter(|_| is_form || at_sign_in),
            insist,
        })
    }

    async fn load_card(&self, subject: Option<Subject>) -> Result<(), String> {
        let turn = self.state.card_loads.get() + 1;
        self.state.card_loads.set(turn);
        let (page, attempt) =
            (self.session.borrow().page.clone(), self.session.borrow().sent.as_ref().map(|sent| sent.attempt));
        let (form_url, screening) = self.form_facts();
        self.state.card_loading.set(true);
        let card = match subject {
            Some(subject) => {
                let (as_one, attached) = (self.takes_one_file(), self.attached());
                self.app
                    .host
                    .call(&CardGet {
                        subject,
                        form_url: form_url.clone(),
                        screening,
                        attempt,
                        as_one,
                        attached,
                        step: None,
                    })
                    .await
            }
            None => Ok(None),
        };
        if self.state.card_loads.get() != turn {
            return Ok(());
        }
        self.state.card_loading.set(false);
        let mut session = self.session.borrow_mut();
        if session.page == page {
            let mut card = card.map_err(sentence)?;
            let form_url = session.job.take().and_then(|job| job.form_url).or(form_url.clone());
            let draft = card.as_mut().and_then(|card| card.draft.take()).filter(|_| form_url.is_some());
            session.job = card.as_ref().map(|card| Sighting { posting: card.posting.clone(), form_url });
            if let Some(draft) = draft {
                session.resume(draft);
            }
            self.state.passing.replace(card.as_ref().map(|card| card.passing.clone()).unwrap_or_default());
            self.state.card.replace(card.map(Arc::new));
        }
        Ok(())
    }

    /// Asks again whenever the page has changed enough to be telling another story.
    pub(super) fn update_card(self: &Rc<Self>) {
        if self.is_loading() || self.top().is_none() || self.state.busy.get().is_some() {
            return;
        }
        let text: usize =
            self.views().iter().flat_map(|(_, view)| &view.snapshot.nodes).map(|node| node.text.len()).sum();
        let (form_url, screening) = self.form_facts();
        let kind = self.chosen().map(|(_, view)| view.form.kind as u8);
        let looks = format!(
            "{} {} {} {} {}",
            self.session.borrow().page,
            text / 400,
            form_url.unwrap_or_default(),
            screening.len(),
            kind.unwrap_or(9)
        );
        if self.state.card_for.replace(looks.clone()) != looks {
            self.refresh_card();
        }
    }

    pub(super) fn refresh_card(self: &Rc<Self>) {
        // A new tab is blank for a moment, and must not lose the job that it was opened for.
        if self.top().is_none() {
            return;
        }
        let (tab, subject) = (self.clone(), self.subject(false));
        self.state.card_loading.set(true);
        spawn(async move {
            match tab.load_card(subject).await {
                Err(_) => tab.app.load_applicant().await,
                Ok(()) => tab.prefetch_documents().await,
            }
            if let Some((frame, view)) = tab.chosen() {
                tab.keep_hold(&frame, &view);
            }
            tab.publish();
        });
    }

    /// For when what follows depends on the card as it is now.
    pub(super) async fn reload_card(&self) -> Result<(), String> {
        self.load_card(self.subject(false)).await
    }

    async fn track(&self, status: Option<(Status, &str)>) -> Result<RoleId, String> {
        let job = self.session.borrow().job.clone().ok_or("This page shows no job.")?;
        let id = self.app.host.call(&JobSave { job }).await.map_err(sentence)?.role.id;
        if let Some((status, reason)) = status {
            let reason = Some(reason.trim().to_owned()).filter(|reason| !reason.is_empty());
            self.app
                .host
                .call(&JobSet { id, status: Some(status), reason, ..JobSet::default() })
                .await
                .map_err(sentence)?;
        }
        Ok(id)
    }

    pub async fn job_action(self: Rc<Self>, action: JobAction) -> Result<(), String> {
        match action {
            JobAction::Watch(url) => {
                let name = self.session.borrow().job.as_ref().and_then(|job| job.posting.company.clone());
                self.app.host.call(&SourceWatch { url, name }).await.map_err(sentence)?;
                self.say("good", "The sweep now watches this company's jobs.");
            }
            JobAction::Commute { place, minutes } => {
                drop(self.app.host.call(&CommuteSet { place, minutes }).await.map_err(sentence)?)
            }
            JobAction::Skill(skill) => {
                let words = format!("{skill} is in your profile now. You can take it out in the dashboard.");
                self.app.host.call(&SkillAdd { skill }).await.map_err(sentence)?;
                self.app.load_applicant().await;
                self.say("good", words);
            }
            JobAction::Letter => open_dashboard(&format!("#/job/{}/letter", self.track(None).await?)),
            JobAction::Opinion => {
                let id = self.track(None).await?;
                self.ask_model(self.app.host.call(&JobFit { id, review: None })).await?;
            }
            JobAction::Add => drop(self.track(None).await?),
            JobAction::Appeal => open_dashboard(&format!("#/job/{}/keep", self.track(None).await?)),
            JobAction::Drop { reason, with_rule } => {
                let id = self.track(Some((Status::Dropped, &reason))).await?;
                if with_rule {
                    open_dashboard(&format!("#/job/{id}/skip"));
                }
            }
            JobAction::Applied => {
                self.track(Some((Status::Applied, "Said so in the panel"))).await?;
                self.finish(String::new());
            }
            JobAction::Insist(text) => {
                let url = self.session.borrow().page.clone();
                self.load_card(if text.trim().is_empty() {
                    self.subject(true)
                } else {
                    Some(Subject::Pasted { url, text })
                })
                .await?;
                self.session.borrow_mut().job_is_fixed = true;
            }
            JobAction::Rename { title, company } => {
                let mut session = self.session.borrow_mut();
                let posting = &mut session.job.as_mut().ok_or("This page shows no job.")?.posting;
                let given = |text: String| Some(words::squeeze(&text)).filter(|text| !text.is_empty());
                (posting.title, posting.company) = (given(title), given(company));
                session.job_is_fixed = true;
            }
            JobAction::Forget => {
                let job = self.session.borrow_mut().forget_job();
                if let Some(job) = job {
                    self.app
                        .host
                        .call(&DraftSave { draft: Draft { job, steps: Vec::new() } })
                        .await
                        .map_err(sentence)?;
                }
            }
        }
        self.reload_card().await
    }

    pub async fn find_quote(self: Rc<Self>, text: String) -> Result<(), String> {
        for (frame, _) in self.views() {
            if frame.order(Order::Find { text: text.clone() }).await.moved {
                return Ok(());
            }
        }
        self.say(
            "info",
            "That sentence is not shown on this page. It comes from the posting's data, or from the page before.",
        );
        Ok(())
    }
}
