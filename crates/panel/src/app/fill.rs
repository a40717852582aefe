//! Runs walks on the chosen frame.

use std::rc::Rc;

use dom::NodeId;
use form::walk::{Miss, News, Page, View, Walk, Written};
use form::{Facts, Form, Kind, Meaning};
use futures::future::LocalBoxFuture;
use leptos::prelude::*;
use protocol::applicant::{AnswerSet, CvRead, Document, DocumentKind};
use protocol::page::{Acted, Order, Step, Upload};
use ui::browser::sleep;

use super::frame::Frame;
use super::tab::Busy;
use super::{Tab, sentence, spawn};
use crate::screen::{Row, Status, show};

/// How long a question stays outlined after its row was clicked.
const SHOWN_MS: u32 = 1800;
const BLINK_MS: u32 = 120;

struct Walked {
    tab: Rc<Tab>,
    frame: Rc<Frame>,
    url: String,
    /// It pauses, so there is time to show where it is.
    is_watched: bool,
    by_agent: bool,
}

impl Page for Walked {
    fn read(&self) -> LocalBoxFuture<'_, Option<Rc<View>>> {
        Box::pin(async {
            let before = self.frame.view();
            let view = self.frame.read(None).await?;
            if before.is_none_or(|before| !Rc::ptr_eq(&before, &view)) {
                self.tab.publish();
            }
            Some(view)
        })
    }

    fn act(&self, steps: Vec<Step>, report: Vec<NodeId>) -> LocalBoxFuture<'_, Acted> {
        Box::pin(self.frame.order(Order::Act { url: self.url.clone(), steps, report }))
    }

    fn sleep(&self, ms: u32) -> LocalBoxFuture<'_, ()> {
        Box::pin(async move {
            for slice in (0..ms).step_by(50).take_while(|_| !self.is_stopped()) {
                sleep((ms - slice).min(50)).await;
            }
        })
    }

    fn upload<'a>(&'a self, document: &'a Document) -> LocalBoxFuture<'a, Result<Upload, String>> {
        Box::pin(self.tab.upload(document))
    }

    fn is_stopped(&self) -> bool {
        self.tab.state.stopped.get()
    }

    fn tell(&self, news: News) {
        match news {
            News::At(id) => {
                self.tab.forget_miss(&id);
                show(self.tab.app.screen.at, Some(id).filter(|_| self.is_watched));
            }
            News::Wrote(written) => self.tab.session.borrow_mut().wrote(Written { by_agent: self.by_agent, ..written }),
            News::Missed { id, why } => {
                self.tab.forget_miss(&id);
                self.tab.state.misses.borrow_mut().push((id, why.to_string()));
            }
        }
    }
}

/// The id of the first open row after `at`, with the optional ones last, and starting over at the end.
fn row_after(rows: &[Row], at: Option<String>) -> Option<String> {
    let place = |index: usize| index + if rows[index].required { 0 } else { rows.len() };
    let from = rows.iter().position(|row| Some(&row.id) == at.as_ref()).map_or(0, |at| place(at) + 1);
    let open = (0..rows.len()).filter(|&index| rows[index].status != Status::Answered || rows[index].error.is_some());
    open.min_by_key(|&index| (place(index) < from, place(index))).map(|index| rows[index].id.clone())
}

type Going<'a> = LocalBoxFuture<'a, Result<(), Miss>>;

/// What a walk does. Were it an enum, the code of every kind would have to load with the panel.
pub(super) struct Course(Box<Go>);
type Go = dyn for<'a> FnOnce(Walk<'a>, &'a Tab) -> Going<'a>;

impl Course {
    fn new(go: impl for<'a> FnOnce(Walk<'a>, &'a Tab) -> Going<'a> + 'static) -> Self {
        Course(Box::new(go))
    }

    pub fn fill() -> Self {
        Course::new(|walk, _| Box::pin(walk.run()))
    }

    pub fn one(id: String) -> Self {
        Course::new(|walk, _| Box::pin(async move { walk.run_one(&id).await }))
    }

    pub fn give(id: String, answer: Vec<String>) -> Self {
        Course::new(|walk, _| Box::pin(async move { walk.give(&id, answer).await }))
    }

    pub fn list(id: String, scrolls: bool) -> Self {
        Course::new(move |walk, tab| {
            Box::pin(async move { walk.options(&id, scrolls).await.map(|all| drop(tab.state.options.replace(all))) })
        })
    }

    fn undo() -> Self {
        Course::new(|walk, tab| {
            Box::pin(async {
                let written = tab.session.borrow().written.clone();
                let kept = walk.undo(&written).await?;
                tab.session.borrow_mut().written.retain(|written| kept.contains(&written.id));
                Ok(())
            })
        })
    }
}

impl Tab {
    fn forget_miss(&self, id: &str) {
        self.state.misses.borrow_mut().retain(|(missed, _)| missed != id);
    }

    pub(super) fn facts(&self, form: &Form) -> Option<Facts> {
        let mut facts = self.app.facts.borrow().clone()?;
        let session = self.session.borrow();
        (facts.chosen, facts.consent_allowed) = (session.documents.clone(), session.allows_consent(form));
        if let Some(posting) = session.job.as_ref().map(|job| &job.posting) {
            facts.company = posting.company.clone().unwrap_or_default();
            facts.job_cities = posting.cities().into_iter().map(str::to_owned).collect();
            (facts.job_country, facts.job_language) = (posting.country(), posting.language.clone());
        }
        facts.job_language = facts.job_language.or((!form.lang.is_empty()).then(|| form.lang.to_owned()));
        let own = self.state.card.borrow().as_ref().map(|card| card.papers.clone()).unwrap_or_default();
        for (at, paper) in own.into_iter().enumerate() {
            facts.documents.insert(at, Document { language: facts.job_language.clone(), ..paper });
        }
        Some(facts)
    }

    async fn upload(&self, document: &Document) -> Result<Upload, String> {
        let cached = self
            .app
            .uploads
            .borrow()
            .iter()
            .find(|upload| upload.sha256 == document.sha256 && upload.name == document.name)
            .cloned();
        if let Some(upload) = cached {
            return Ok(upload);
        }
        let base64 = self.app.host.call(&CvRead { sha256: document.sha256.clone() }).await.map_err(sentence)?;
        let upload = Upload {
            name: document.name.clone(),
            mime: document.mime().unwrap_or_default().to_owned(),
            sha256: document.sha256.clone(),
            base64,
        };
        self.app.uploads.borrow_mut().push(upload.clone());
        Ok(upload)
    }

    pub(super) async fn prefetch_documents(&self) {
        let asks_for_cv = |view: &Rc<View>| {
            view.form.questions.iter().any(|question| question.meaning == Meaning::Document(DocumentKind::Cv))
        };
        let facts = self.chosen().map(|(_, view)| view).filter(asks_for_cv).and_then(|view| self.facts(&view.form));
        if let Some(cv) = facts.as_ref().and_then(|facts| facts.ranked(DocumentKind::Cv).first().copied()) {
            self.upload(cv).await.ok();
        }
    }

    async fn walk(self: &Rc<Self>, course: Course, by_agent: bool) -> Result<(), String> {
        let (frame, _) =
            self.chosen().filter(|(_, view)| view.form.kind != Kind::SignIn).ok_or("This page has no form to fill.")?;
        self.app.load_applicant().await;
        // A tracked job's letter may have been written or edited in another window.
        let is_tracked = self.state.card.borrow().as_ref().is_some_and(|card| card.role.is_some());
        if self.state.card_loading.get() || is_tracked {
            self.reload_card().await.ok();
        }
        let meant = frame.view().map(|view| view.form.url.clone());
        let view = if frame.dirty.get() || frame.is_awaited() { frame.read(None).await } else { frame.view() }
            .filter(|view| !by_agent || Some(&view.form.url) == meant.as_ref())
            .ok_or(Miss::Gone.to_string())?;
        let facts = self.facts(&view.form).ok_or("Nothing can be filled without your profile.")?;
        let pause_ms = self.app.pause_ms.get();
        // The hold is in place before the first value is.
        self.session.borrow_mut().begin(&view.form);
        self.keep_hold(&frame, &view);
        self.save();
        let page = Walked {
            tab: self.clone(),
            frame: frame.clone(),
            url: view.form.url.clone(),
            is_watched: pause_ms > 0,
            by_agent,
        };
        let walk = Walk::new(&page, &facts, view, pause_ms);
        course.0(walk, self).await.map_err(|miss| miss.to_string())
    }

    pub(super) async fn run_for_agent(self: &Rc<Self>, course: Course) -> Result<(), String> {
        self.clone().run(course, true).await
    }

    async fn run(self: Rc<Self>, course: Course, by_agent: bool) -> Result<(), String> {
        if self.state.busy.get().is_some() {
            return Ok(());
        }
        self.state.busy.set(Some(Busy::Walking));
        self.state.stopped.set(false);
        // With no pause most walks are over in a blink, and Stop would only flash.
        let (tab, is_watched) = (self.clone(), self.app.pause_ms.get() > 0);
        spawn(async move {
            if !is_watched {
                sleep(BLINK_MS).await;
            }
            tab.publish();
        });
        let walked = self.walk(course, by_agent).await;
        self.app.screen.page.update(|page| page.state = crate::screen::State::Walking);
        self.app.screen.walks.update(|walks| *walks += 1);
        if let Some((frame, _)) = self.chosen() {
            frame.read(None).await;
        }
        self.state.busy.set(None);
        show(self.app.screen.at, None);
        self.take_in();
        self.read_soon();
        walked
    }

    pub async fn autofill(self: Rc<Self>) -> Result<(), String> {
        self.run(Course::fill(), false).await
    }

    pub async fn give(self: Rc<Self>, id: String, answer: Vec<String>) -> Result<(), String> {
        self.run(Course::give(id, answer), false).await
    }

    pub async fn undo(self: Rc<Self>) -> Result<(), String> {
        self.run(Course::undo(), false).await
    }

    pub async fn stop(self: Rc<Self>) -> Result<(), String> {
        self.state.stopped.set(true);
        Ok(())
    }

    pub async fn allow_consent(self: Rc<Self>) -> Result<(), String> {
        show(self.app.screen.asks_consent, false);
        self.chosen().inspect(|(_, view)| self.session.borrow_mut().allow_consent(&view.form));
        self.autofill().await
    }

    pub async fn pick_document(self: Rc<Self>, kind: DocumentKind, hash: Option<String>) -> Result<(), String> {
        let documents = &mut self.session.borrow_mut().documents;
        documents.retain(|(other, _)| *other != kind);
        documents.push((kind, hash));
        Ok(())
    }

    pub async fn remember(self: Rc<Self>, id: String, company_only: bool) -> Result<(), String> {
        let (_, view) = self.chosen().ok_or("The form is gone.")?;
        let question = view
            .form
            .question(&id)
            .filter(|question| question.can_be_remembered() && question.is_answered())
            .ok_or("That answer cannot be remembered.")?;
        let company = self.session.borrow().job.as_ref().and_then(|job| job.posting.company.clone());
        if company.is_none() {
            return Err(
                "Name the company on the card first, so that an answer about it never reaches another.".to_owned()
            );
        }
        let saved = self
            .app
            .host
            .call(&AnswerSet {
                question: question.label.clone(),
                answer: question.values.clone(),
                company,
                company_only,
            })
            .await
            .map_err(sentence)?
            .saved;
        self.app.load_applicant().await;
        self.say(
            "good",
            if saved.is_for_one_company() {
                format!("Remembered for {} only.", saved.company)
            } else {
                "Remembered for every application.".to_owned()
            },
        );
        Ok(())
    }

    /// Scrolls to a question and outlines it for a moment.
    pub async fn reveal(self: Rc<Self>, id: String) -> Result<(), String> {
        let Some((frame, view)) = self.chosen().filter(|_| self.state.busy.get().is_none()) else { return Ok(()) };
        let Some(question) = view.form.question(&id) else { return Ok(()) };
        let url = view.form.url.clone();
        frame.send(Order::Act {
            url: url.clone(),
            steps: vec![Step::Mark { node: question.block, smooth: true }],
            report: Vec::new(),
        });
        show(self.app.screen.at, Some(id.clone()));
        spawn(async move {
            sleep(SHOWN_MS).await;
            if self.app.screen.at.get_untracked().is_none_or(|at| at == id) && self.state.busy.get().is_none() {
                frame.send(Order::Act { url, steps: vec![Step::Unmark], report: Vec::new() });
            }
        });
        Ok(())
    }

    /// The open question after the one shown, required ones before optional ones.
    pub async fn next_open(self: Rc<Self>) -> Result<(), String> {
        let next = row_after(&self.app.screen.rows.read_untracked(), self.app.screen.at.get_untracked());
        match next {
            Some(id) => self.reveal(id).await,
            None => Ok(()),
        }
    }
}
