//! The tab in view: its frames, and its application in progress.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use form::walk::View;
use protocol::approval::OpenAttempt;
use protocol::card::Card;
use session::{Arrival, Session};
use ui::browser::{self, call, number, object, text};
use wasm_bindgen::JsValue;

use super::frame::{self, Frame, Signal};
use super::{App, access, spawn};
use crate::screen::show;

/// Pages full of adverts have hundreds of frames; a form is among the first.
const MOST_FRAMES: usize = 40;

#[derive(Clone, Copy, PartialEq)]
pub enum Busy {
    Walking,
    Approving,
}

pub struct Tab {
    pub(super) app: Rc<App>,
    pub(super) id: i64,
    pub(super) session: RefCell<Session>,
    pub(super) state: State,
}

/// What is lost, without harm, when the panel leaves the tab.
#[derive(Default)]
pub(super) struct State {
    pub left: Cell<bool>,
    pub frames: RefCell<Vec<Rc<Frame>>>,
    /// The address of a page that could not be entered.
    pub unreadable: RefCell<Option<String>>,
    /// The page, or a frame in it, is on a site that the person has not let jobwalk read.
    pub withheld: Cell<bool>,
    /// The page has more frames than are read.
    pub crowded: Cell<bool>,
    /// Counts the pages that the tab has loaded.
    pages: Cell<u32>,
    pub arrival: Cell<Option<Arrival>>,
    pub reading: Cell<bool>,
    pub busy: Cell<Option<Busy>>,
    pub stopped: Cell<bool>,
    pub card: RefCell<Option<Arc<Card>>>,
    /// Captions that the person marked as not the final step, on the form's site.
    pub passing: RefCell<Vec<String>>,
    /// What the page looked like when the card was last asked for.
    pub card_for: RefCell<String>,
    pub card_loads: Cell<u32>,
    pub card_loading: Cell<bool>,
    pub attempts: RefCell<Vec<OpenAttempt>>,
    /// An attempt has just begun, and its confirmation may be on the way.
    pub waiting: Cell<bool>,
    /// The id of each question that could not be filled, and why.
    pub misses: RefCell<Vec<(String, String)>>,
    /// Those of the dropdown that was last listed.
    pub options: RefCell<Vec<String>>,
    /// A task keeps the relay's socket, and that socket is open.
    pub is_relaying: Cell<bool>,
    pub is_linked: Cell<bool>,
    /// A look at a board is under way, and another waits for it.
    pub is_triaging: Cell<bool>,
    pub is_look_due: Cell<bool>,
    saved: RefCell<Session>,
}

pub fn storage_key(tab: i64) -> String {
    format!("tab:{tab}")
}

async fn stored(tab: i64) -> Option<Session> {
    let all = call("chrome.storage.session.get", &[storage_key(tab).into()]).await.ok()?;
    serde_json::from_str(&text(&all, &storage_key(tab))).ok()
}

impl Tab {
    pub(super) async fn open(app: Rc<App>, id: i64) -> Rc<Tab> {
        let (mut session, state) = (stored(id).await, State::default());
        // An application that opens in a new tab is still the same application, though not the same approval.
        if session.is_none()
            && let Some(opener) =
                call("chrome.tabs.get", &[(id as f64).into()]).await.ok().and_then(|tab| number(&tab, "openerTabId"))
        {
            session = stored(opener).await.map(Session::for_new_tab);
            state.arrival.set(Some(Arrival::ByPage));
        }
        Rc::new(Tab { app, id, session: RefCell::new(session.unwrap_or_default()), state })
    }

    pub(super) async fn enter(self: &Rc<Self>) {
        self.clear_screen();
        self.publish();
        self.load_attempts();
        self.attach_all().await;
    }

    async fn attach_all(self: &Rc<Self>) {
        let frames = call("chrome.webNavigation.getAllFrames", &[object(&format!(r#"{{"tabId":{}}}"#, self.id))])
            .await
            .unwrap_or_default();
        let frames: Vec<JsValue> = if frames.is_array() { js_sys::Array::from(&frames).to_vec() } else { Vec::new() };
        let top = frames.iter().find(|frame| number(frame, "frameId") == Some(0));
        self.state.crowded.set(frames.len() > MOST_FRAMES + 1);
        self.attach(0, top.map(|top| text(top, "url")).unwrap_or_default());
        for frame in frames.iter().filter(|frame| Some(*frame) != top).take(MOST_FRAMES) {
            self.attach(number(frame, "frameId").unwrap_or(-1), text(frame, "url"));
        }
        if top.is_some_and(|top| text(top, "url").starts_with("http")) {
            spawn(self.clone().attach_unlisted(frames.iter().filter_map(|frame| number(frame, "frameId")).collect()));
        }
    }

    /// Chromium does not list the frames of a page that Back has restored, though scripts reach them.
    async fn attach_unlisted(self: Rc<Self>, listed: Vec<i64>) {
        let page = self.state.pages.get();
        let reached = frame::inject(self.id, r#""allFrames":true"#).await.unwrap_or_default();
        if !reached.is_array() || self.state.pages.get() != page {
            return;
        }
        let is_new = |id: &i64| !listed.contains(id) && self.state.frames.borrow().iter().all(|known| known.id != *id);
        for id in js_sys::Array::from(&reached)
            .iter()
            .filter_map(|it| number(&it, "frameId"))
            .filter(is_new)
            .take(MOST_FRAMES)
        {
            self.attach(id, "about:restored".into());
        }
    }

    pub(super) fn leave(&self) {
        self.state.left.set(true);
        self.state.stopped.set(true);
        self.state.frames.take().iter().for_each(|frame| frame.close());
    }

    fn attach(self: &Rc<Self>, id: i64, url: String) {
        let (tab, weak, page) = (self.clone(), Rc::downgrade(self), self.state.pages.get());
        let signal = move |signal| {
            let Some(tab) = weak.upgrade() else { return };
            if let Signal::Stepped(is_under_way) = signal {
                tab.session.borrow_mut().stepped(is_under_way);
                tab.save();
            }
            tab.read_soon();
        };
        spawn(async move {
            let withheld = access::is_withheld(&url).await;
            tab.state.withheld.set(withheld || (id != 0 && tab.state.withheld.get()));
            let may_enter = !withheld && (url.starts_with("http") || (id != 0 && url.starts_with("about:")));
            let frame = if may_enter { Frame::attach(tab.id, id, signal).await.ok() } else { None };
            if tab.state.pages.get() != page {
                return frame.iter().for_each(|frame| frame.close());
            }
            let mut frames = tab.state.frames.borrow_mut();
            frames.extract_if(.., |old| old.id == id || !old.is_open()).for_each(|old| old.close());
            if id == 0 {
                tab.state.unreadable.replace(frame.is_none().then_some(url));
            }
            let place = frames.iter().take_while(|other| other.id < id).count();
            match frame {
                Some(frame) if tab.state.left.get() => frame.close(),
                Some(frame) if id != 0 && frames.iter().filter(|other| other.id != 0).count() >= MOST_FRAMES => {
                    tab.state.crowded.set(true);
                    frame.close();
                }
                Some(frame) => frames.insert(place, frame),
                None => {}
            }
            drop(frames);
            tab.read_soon();
        });
    }

    pub(super) fn navigated(self: &Rc<Self>, details: &JsValue, committed: bool) {
        let Some(id) = number(details, "frameId").filter(|_| text(details, "documentLifecycle") != "prerender") else {
            return;
        };
        let failed = !text(details, "error").is_empty();
        if id == 0 && !failed {
            let qualifiers = browser::stringify(&browser::get(details, "transitionQualifiers"));
            self.state.arrival.set(Some(match text(details, "transitionType").as_str() {
                "link" if committed && qualifiers.contains("client_redirect") => Arrival::Redirected,
                "link" | "form_submit" | "reload" => Arrival::ByPage,
                _ if committed => Arrival::Typed,
                _ => Arrival::ByPage,
            }));
            if committed {
                // Firefox leaves the ports of a page open while it keeps that page for the Back button.
                self.state.pages.set(self.state.pages.get() + 1);
                self.state.crowded.set(false);
                self.state.frames.take().iter().for_each(|frame| frame.close());
            }
            // The frames of such a page come back without loading.
            if committed && qualifiers.contains("forward_back") {
                let tab = self.clone();
                return spawn(async move { tab.attach_all().await });
            }
        }
        let known = self.state.frames.borrow().iter().find(|frame| frame.id == id && frame.is_open()).cloned();
        match known.filter(|_| !committed) {
            Some(frame) => {
                frame.dirty.set(true);
                self.read_soon();
            }
            None => self.attach(id, text(details, "url")),
        }
    }

    /// The frames that have been read, the top one first.
    pub(super) fn views(&self) -> Vec<(Rc<Frame>, Rc<View>)> {
        self.state
            .frames
            .borrow()
            .iter()
            .filter(|frame| frame.is_open())
            .filter_map(|frame| Some((frame.clone(), frame.view()?)))
            .collect()
    }

    pub(super) fn top(&self) -> Option<Rc<View>> {
        self.views().into_iter().find(|(frame, _)| frame.id == 0).map(|(_, view)| view)
    }

    /// The one frame that values may go to.
    pub(super) fn chosen(&self) -> Option<(Rc<Frame>, Rc<View>)> {
        let rank = |(frame, view): &(Rc<Frame>, Rc<View>)| {
            let form = &view.form;
            (
                form.kind == form::Kind::Application,
                frame.hold.borrow().armed,
                form.kind == form::Kind::Other,
                form.questions.len().min(4),
                form.submit.is_some(),
                form.questions.len(),
            )
        };
        let views = self.views();
        let with_form = views.iter().rev().filter(|(frame, view)| {
            !view.form.questions.is_empty() || frame.hold.borrow().armed || view.form.submit.is_some()
        });
        with_form.max_by_key(|pair| rank(pair)).or(views.first()).cloned()
    }

    pub(super) fn save(&self) {
        let session = self.session.borrow();
        if *session != *self.state.saved.borrow() {
            let entry = js_sys::Object::new();
            js_sys::Reflect::set(&entry, &storage_key(self.id).into(), &browser::json(&*session).into()).ok();
            browser::invoke("chrome.storage.session.set", &[entry.into()]).ok();
            self.state.saved.replace(session.clone());
        }
    }

    /// Takes away what was said about the page before.
    pub(super) fn clear_screen(&self) {
        show(self.app.screen.message, None);
        show(self.app.screen.asks_consent, false);
        show(self.app.screen.board, None);
    }

    pub(super) fn say(&self, tone: &'static str, message: impl Into<String>) {
        if !self.state.left.get() {
            show(self.app.screen.message, Some((tone, message.into())));
        }
    }
}
