//! What the chat and agents may have the tab do. The host's checks are made again here, where the page is at hand.

use form::{Facts, Field, Kind, Plan, Question};
use protocol::native::{Code, Failure};
use protocol::tab::{Asked, PageSeen, TabAction, TabRequest};
use protocol::triage::Step;
use serde::{Deserialize, Serialize};

use super::Session;
use crate::address::origin;
use crate::{Course, Frame};

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Agents {
    /// The origin on which agents may use this tab. It outlasts an application.
    shared: Option<String>,
    /// Answers that wait for the person's yes, each with the number of its step.
    pub proposals: Vec<(usize, TabRequest)>,
    pub asks_consent: bool,
    /// The host's plan for the clean-up of a board, while one is under way.
    pub cleanup: String,
}

impl Agents {
    pub fn forget_requests(&mut self) {
        self.proposals.clear();
        self.asks_consent = false;
    }

    pub fn stop_sharing(&mut self) {
        if self.shared.take().is_some() {
            self.forget_requests();
        }
    }
}

/// What is left for the panel to do about a request.
#[derive(Debug, PartialEq)]
pub enum Task {
    Nothing,
    /// It waits for the person.
    Proposed,
    Walk(Course),
    /// Open the review, and report what the gate and the checks say.
    Review,
    Board(Step),
}

fn kind(question: &Question) -> &'static str {
    match &question.field {
        _ if question.meaning.guarded().is_some() => "guarded",
        _ if question.asks_for_cv() => "cv",
        _ if question.is_upload() => "file",
        _ if question.is_dropdown() => "dropdown",
        Field::Choices { .. } | Field::Checkbox(_) => "choice",
        _ => "text",
    }
}

impl Session {
    pub(crate) fn share(&mut self, is_on: bool) {
        self.agents.stop_sharing();
        self.agents.shared = origin(&self.address.url).filter(|_| is_on);
    }

    pub(crate) fn is_shared_at(&self, url: &str) -> bool {
        self.agents.shared.is_some() && self.agents.shared == origin(url)
    }

    pub fn is_shared(&self) -> bool {
        self.is_shared_at(self.reading.url().unwrap_or(&self.address.url))
    }

    pub fn proposals(&self) -> impl Iterator<Item = &TabRequest> {
        self.agents.proposals.iter().filter(|(step, _)| *step == self.step_number()).map(|(_, request)| request)
    }

    pub fn asks_consent(&self) -> bool {
        self.agents.asks_consent
    }

    pub fn cleanup(&self) -> &str {
        &self.agents.cleanup
    }

    pub fn set_cleanup(&mut self, plan: String) {
        self.agents.cleanup = plan;
    }

    /// A board's orders let a held press through, so they never go to an application.
    pub fn may_be_a_board(&self) -> bool {
        self.application().is_none() && !self.shows_application()
    }

    fn asked(&self, question: &Question) -> Asked {
        let is_open = question.meaning.guarded().is_none();
        Asked {
            id: question.id.clone(),
            label: question.label.clone(),
            headings: question.headings.clone(),
            kind: kind(question).into(),
            required: question.required,
            answered: question.is_answered(),
            values: if is_open { question.values.clone() } else { Vec::new() },
            options: if is_open { question.answers() } else { Vec::new() },
            waits: self.proposals().any(|proposal| proposal.question == question.id),
            trouble: self.miss(&question.id).cloned().or(question.error.clone()).filter(|_| is_open),
        }
    }

    /// Only a tab that the panel could enter has a reading, and its address decided that.
    pub fn seen(&self) -> Option<PageSeen> {
        self.reading.url()?;
        let form = Some(self.reading.form()).filter(|form| form.kind != Kind::SignIn && self.shows_application());
        Some(PageSeen {
            frames: self.reading.frames_about_the_job().map(Frame::without_answers).collect(),
            frame: self.reading.chosen().id,
            form_url: form.map(|form| form.url.clone()).unwrap_or_default(),
            questions: form.iter().flat_map(|form| &form.questions).map(|question| self.asked(question)).collect(),
        })
    }

    /// `is_accepted`: the person has said yes to this very request.
    pub fn take_request(
        &mut self,
        request: &TabRequest,
        is_accepted: bool,
        facts: Option<&Facts>,
    ) -> Result<Task, Failure> {
        let refuse = |code, message: &str| Err(Failure::new(code, message));
        let reading = self.reading.clone();
        let (form, id) = (reading.form(), request.question.clone());
        let is_form = reading.chosen().id == request.frame && form.url == request.url && self.shows_application();
        match (request.action, form.question(&id)) {
            _ if reading.url().is_none() => refuse(Code::Forbidden, "This tab is no web page that jobwalk may read."),
            (TabAction::Read | TabAction::Leave, _) => Ok(Task::Nothing),
            _ if self.is_busy() => refuse(Code::Conflict, "The form is being filled already."),
            (TabAction::ReadBoard, _) => Ok(Task::Board(Step::Look)),
            (TabAction::ImportBoard, _) => Ok(Task::Board(Step::ImportForAgent)),
            (TabAction::CleanBoard, _) => Ok(Task::Board(Step::Propose)),
            _ if !is_form => refuse(Code::WrongForm, "That was meant for another form."),
            (TabAction::Review, _) => Ok(Task::Review),
            (TabAction::Consent, _) if form.questions.iter().any(|it| it.is_consent_box() && !it.is_answered()) => {
                self.agents.asks_consent = true;
                Ok(Task::Nothing)
            }
            (TabAction::Consent, _) => refuse(Code::NotFound, "No consent box is open."),
            (TabAction::Autofill, None) if id.is_empty() => Ok(Task::Walk(Course::Fill)),
            (_, None) => refuse(Code::NotFound, "That question is gone."),
            (_, Some(question)) if question.meaning.guarded().is_some() => {
                refuse(Code::NotFillable, "Only the user may answer that.")
            }
            (TabAction::Autofill, _) => Ok(Task::Walk(Course::FillOne(id))),
            (TabAction::Open | TabAction::Options, _) => {
                Ok(Task::Walk(Course::ListOptions { question: id, scrolls: request.action == TabAction::Options }))
            }
            (TabAction::Write, Some(question)) if question.touched && question.is_answered() => {
                refuse(Code::NotFillable, "The user has answered that, and their answer stays.")
            }
            (TabAction::Write, _) if is_accepted => Ok(Task::Walk(Course::Give(vec![(id, request.values.clone())]))),
            (TabAction::Write, Some(question)) => match facts.map(|facts| facts.plan(question, form)) {
                Some(Plan::Fill { value, .. })
                    if !question.is_answered() && value.is_shown_by(&request.values, form.lang) =>
                {
                    Ok(Task::Walk(Course::FillOne(id)))
                }
                _ => {
                    self.agents.proposals.retain(|(_, earlier)| earlier.question != id);
                    self.agents.proposals.push((self.step_number(), request.clone()));
                    Ok(Task::Proposed)
                }
            },
        }
    }
}
