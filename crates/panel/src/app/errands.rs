//! What the chat and agents have the tab do. The host's checks are made again here, where the page is at hand.

use std::rc::Rc;

use form::{Field, Kind, Meaning, Plan, Question};
use protocol::applicant::DocumentKind;
use protocol::native::{Code, Failure};
use protocol::tab::{Asked, Deed, Errand, PageSeen, Report};
use protocol::triage::Step;

use super::Tab;
use super::fill::Course;
use crate::screen::show;

fn kind(question: &Question) -> &'static str {
    match &question.field {
        _ if question.meaning.guarded().is_some() => "guarded",
        _ if question.meaning == Meaning::Document(DocumentKind::Cv) && question.is_upload() => "cv",
        _ if question.is_upload() => "file",
        _ if question.is_dropdown() => "dropdown",
        Field::Choices { .. } | Field::Checkbox(_) => "choice",
        _ => "text",
    }
}

fn refused(code: Code, message: &str) -> Result<Vec<String>, Failure> {
    Err(Failure::new(code, message))
}

impl Tab {
    fn asked(&self, question: &Question) -> Asked {
        let is_open = question.meaning.guarded().is_none();
        let miss = self.state.misses.borrow().iter().find(|(id, _)| *id == question.id).map(|(_, why)| why.clone());
        Asked {
            id: question.id.clone(),
            label: question.label.clone(),
            headings: question.headings.clone(),
            kind: kind(question).into(),
            required: question.required,
            answered: question.is_answered(),
            values: if is_open { question.values.clone() } else { Vec::new() },
            options: if is_open { question.answers() } else { Vec::new() },
            waits: self.session.borrow().proposals.iter().any(|proposal| proposal.question == question.id),
            trouble: miss.or(question.error.clone()).filter(|_| is_open),
        }
    }

    /// Only a tab that the panel could enter has views, and its address decided that.
    pub(super) fn seen(&self) -> Option<PageSeen> {
        let is_web = self.state.unreadable.borrow().is_none() && self.top().is_some();
        let (chosen, _) = self.chosen().filter(|_| is_web)?;
        let mut seen = PageSeen { frame: chosen.id, ..PageSeen::default() };
        for (frame, view) in self.views() {
            let is_chosen = frame.id == chosen.id;
            if frame.id == 0 || is_chosen || posting::looks_like_vacancy(&view.snapshot) {
                seen.frames.push(super::card::without_answers(&view));
            }
            if is_chosen && view.form.kind != Kind::SignIn && self.session.borrow().is_application(&view.form) {
                seen.form_url = view.form.url.clone();
                seen.questions = view.form.questions.iter().map(|question| self.asked(question)).collect();
            }
        }
        Some(seen)
    }

    /// `is_accepted`: the person has said yes to this very errand.
    pub(super) async fn run_errand(self: &Rc<Self>, errand: Errand, is_accepted: bool) -> Result<Vec<String>, Failure> {
        let chosen = self.chosen().filter(|_| self.state.unreadable.borrow().is_none() && self.top().is_some());
        let Some((frame, view)) = chosen else {
            return refused(Code::Forbidden, "This tab is no web page that jobwalk may read.");
        };
        let (form, screen) = (&view.form, self.app.screen);
        let question = form.question(&errand.question);
        let is_form = frame.id == errand.frame && form.url == errand.url && self.session.borrow().is_application(form);
        let mut lines = Vec::new();
        let done = match (errand.deed, question) {
            (Deed::Read | Deed::Leave, _) => Ok(()),
            _ if self.state.busy.get().is_some() => {
                return refused(Code::Conflict, "The form is being filled already.");
            }
            (Deed::ReadBoard | Deed::ImportBoard | Deed::CleanBoard, _) => {
                let step = match errand.deed {
                    Deed::ImportBoard => Step::ImportForAgent,
                    Deed::CleanBoard => Step::Propose,
                    _ => Step::Look,
                };
                return self.triage(step, errand.values).await.map(|board| vec![board]);
            }
            _ if !is_form => return refused(Code::WrongForm, "That was meant for another form."),
            (Deed::Review, _) => {
                self.session.borrow_mut().begin(form);
                self.session.borrow_mut().reviewing = true;
                self.keep_hold(&frame, &view);
                let loaded = self.reload_card().await;
                if let Some(card) = self.state.card.borrow().as_ref() {
                    lines = card.faults.clone().unwrap_or_default();
                    lines.extend(card.refusals.iter().map(|refusal| refusal.message.clone()));
                }
                loaded
            }
            (Deed::Consent, _) if form.questions.iter().any(|it| it.is_consent_box() && !it.is_answered()) => {
                show(screen.asks_consent, true);
                Ok(())
            }
            (Deed::Consent, _) => return refused(Code::NotFound, "No consent box is open."),
            (Deed::Autofill, None) if errand.question.is_empty() => self.run_for_agent(Course::fill()).await,
            (_, None) => return refused(Code::NotFound, "That question is gone."),
            (_, Some(question)) if question.meaning.guarded().is_some() => {
                return refused(Code::NotFillable, "Only the user may answer that.");
            }
            (Deed::Autofill, _) => self.run_for_agent(Course::one(errand.question)).await,
            (Deed::Open | Deed::Options, _) => {
                let listed = self.run_for_agent(Course::list(errand.question, errand.deed == Deed::Options)).await;
                lines = self.state.options.take();
                listed
            }
            (Deed::Write, Some(question)) if question.touched && question.is_answered() => {
                return refused(Code::NotFillable, "The user has answered that, and their answer stays.");
            }
            (Deed::Write, _) if is_accepted => self.run_for_agent(Course::give(errand.question, errand.values)).await,
            (Deed::Write, Some(question)) => match self.facts(form).map(|facts| facts.plan(question, form)) {
                Some(Plan::Fill { value, .. })
                    if !question.is_answered() && value.is_shown_by(&errand.values, form.lang) =>
                {
                    self.run_for_agent(Course::one(errand.question)).await
                }
                _ => {
                    let proposals = &mut self.session.borrow_mut().proposals;
                    proposals.retain(|earlier| earlier.question != errand.question);
                    lines.push(errand.question.clone());
                    proposals.push(errand);
                    Ok(())
                }
            },
        };
        done.map(|()| lines).map_err(|why| Failure::new(Code::Other, why))
    }

    pub(super) async fn report(self: &Rc<Self>, errand: Errand) -> Report {
        let mut report = Report { id: errand.id, ..Report::default() };
        match self.run_errand(errand, false).await {
            Ok(lines) => (report.lines, report.page) = (lines, self.seen()),
            Err(problem) => report.problem = Some(problem),
        }
        self.publish();
        report
    }
}
