//! Runs walks on the chosen frame.

use std::rc::Rc;

use dom::NodeId;
use form::Facts;
use form::walk::{Miss, News, Page, View, Walk};
use futures::channel::oneshot;
use futures::future::{LocalBoxFuture, join};
use leptos::prelude::*;
use protocol::applicant::{CvRead, Document, DocumentKind};
use protocol::page::{Acted, Order, PartialReading, Step, Upload};
use session::{Action, Course, Event};
use ui::chrome::scripting::{self, Frames, World};
use ui::timer::sleep;
use wasm_bindgen_futures::spawn_local;

use super::frame::Frame;
use super::{Tab, message_of};
use crate::screen::{State, show};

const HIDDEN_WALK_MS: u32 = 120;

struct WalkedPage {
    tab: Rc<Tab>,
    frame: Rc<Frame>,
    url: String,
    /// It pauses, so there is time to show where it is.
    is_watched: bool,
}

impl Page for WalkedPage {
    fn read(&self) -> LocalBoxFuture<'_, Option<Rc<View>>> {
        Box::pin(async {
            let before = self.frame.view();
            let view = self.frame.read(None).await?;
            if before.is_none_or(|before| !Rc::ptr_eq(&before, &view)) {
                self.tab.send(Event::Read(self.tab.frames.readings()));
            }
            Some(view)
        })
    }

    fn act(&self, steps: Vec<Step>, report: Vec<NodeId>) -> LocalBoxFuture<'_, Acted> {
        Box::pin(self.frame.order(Order::Act { url: self.url.clone(), steps, report }))
    }

    fn look(&self, wait_ms: u32) -> LocalBoxFuture<'_, Option<PartialReading>> {
        Box::pin(self.frame.look(wait_ms))
    }

    fn expose_choosers(&self) -> LocalBoxFuture<'_, ()> {
        Box::pin(async {
            scripting::execute_script(self.tab.id, Frames::One(self.frame.id), World::Main, "/chooser.js").await.ok();
        })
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
        self.tab.session.borrow().is_walk_stopped()
    }

    fn tell(&self, news: News) {
        if let (News::At(id), true) = (&news, self.is_watched && self.tab.is_in_view()) {
            show(self.tab.app.screen.at, Some(id.clone()));
        }
        self.tab.send(Event::Walked(news));
    }
}

impl Tab {
    pub(super) fn facts(&self) -> Option<Facts> {
        Some(self.session.borrow().facts(self.app.facts.borrow().clone()?))
    }

    pub(super) fn chosen(&self) -> Option<Rc<Frame>> {
        self.frames.get(self.session.borrow().reading().chosen().id)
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
        let base64 = self.app.host.call(&CvRead { sha256: document.sha256.clone() }).await.map_err(message_of)?;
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
        let reading = self.session.borrow().reading().clone();
        let asks_for_cv = reading.form().questions.iter().any(|it| it.asks_for_cv());
        let facts = if asks_for_cv { self.facts() } else { None };
        if let Some(cv) = facts.as_ref().and_then(|facts| facts.ranked(DocumentKind::Cv).first().copied()) {
            self.upload(cv).await.ok();
        }
    }

    /// The person who answers in the panel has no need to watch.
    fn pause_ms(&self, course: &Course, by_agent: bool) -> u32 {
        if by_agent || matches!(course, Course::Fill | Course::Undo) { self.app.pause_ms.get() } else { 0 }
    }

    async fn take(self: &Rc<Self>, course: Course, frame: Rc<Frame>, by_agent: bool) -> Result<Vec<String>, String> {
        let facts = self.facts().ok_or("Nothing can be filled without your profile.")?;
        let (view, pause_ms) =
            (self.session.borrow().reading().chosen().view.clone(), self.pause_ms(&course, by_agent));
        let page = WalkedPage { tab: self.clone(), frame, url: view.form.url.clone(), is_watched: pause_ms > 0 };
        let is_chosen = matches!(course, Course::Give(_) | Course::ListOptions { .. });
        let walk = Walk::new(&page, &facts, view, pause_ms).by_hand(is_chosen && !by_agent);
        let done = match course {
            _ if page.is_stopped() => Ok(()),
            Course::Fill => walk.run().await.map(|()| {
                if !page.is_stopped() {
                    self.send(Event::Filled);
                }
            }),
            Course::FillOne(question) => walk.run_one(&question).await,
            Course::Give(answers) => walk.give(answers).await,
            Course::ListOptions { question, scrolls } => {
                return walk.options(&question, scrolls).await.map_err(|miss| miss.to_string());
            }
            Course::Undo => {
                let written = self.session.borrow().written().to_vec();
                walk.undo(&written).await.map(|kept| self.send(Event::Undone { kept }))
            }
        };
        done.map(|()| Vec::new()).map_err(|miss| miss.to_string())
    }

    /// Returns a dropdown's options, if that is the course.
    pub(super) async fn walk(self: &Rc<Self>, course: Course, by_agent: bool) -> Result<Vec<String>, String> {
        let meant = self.session.borrow().reading().form().url.clone();
        let frame = self.chosen().ok_or("This page has no form to fill.")?;
        if frame.dirty.get() || frame.is_awaited() {
            frame.read(None).await;
            self.take_in();
        }
        let reading = self.session.borrow().reading().clone();
        if reading.chosen().id != frame.id || (by_agent && reading.form().url != meant) {
            return Err(Miss::Gone.to_string());
        }
        self.session.borrow().walk_refusal().map_or(Ok(()), Err)?;
        let (start, started) = oneshot::channel();
        self.walk_start.set(Some(start));
        let is_watched = self.pause_ms(&course, by_agent) > 0;
        let leaves_the_row = is_watched || course == Course::Fill;
        self.hide_walk_briefly(is_watched);
        self.send(Event::WalkBegins { by_agent });
        join(self.app.load_applicant(), started).await.1.ok();
        let walked = self.take(course, frame.clone(), by_agent).await;
        self.app.screen.page.update(|page| page.state = State::Walking);
        self.app.screen.walks.update(|walks| *walks += 1);
        frame.read(None).await;
        self.is_walk_hidden.set(false);
        self.send(Event::Read(self.frames.readings()));
        self.send(Event::WalkEnded);
        if leaves_the_row {
            show(self.app.screen.at, None);
        }
        self.read_soon();
        walked
    }

    fn hide_walk_briefly(self: &Rc<Self>, is_watched: bool) {
        let tab = self.clone();
        tab.is_walk_hidden.set(!is_watched);
        spawn_local(async move {
            sleep(HIDDEN_WALK_MS).await;
            tab.is_walk_hidden.set(false);
            tab.app.publish_soon();
        });
    }

    /// For the person's own click. A second one while the first is at work does nothing.
    pub async fn run(self: Rc<Self>, course: Course) -> Result<(), String> {
        if self.session.borrow().is_busy() { Ok(()) } else { self.walk(course, false).await.map(drop) }
    }

    pub async fn allow_consent(self: Rc<Self>) -> Result<(), String> {
        self.send(Event::Action(Action::AllowConsent));
        self.run(Course::Fill).await
    }
}
