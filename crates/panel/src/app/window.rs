//! The window's tabs as they come to the front, navigate, open others and close.

use std::rc::Rc;

use futures::future::join;
use serde_json::json;
use session::{Arrival, Event};
use ui::browser::{self, call, listen, number, text, value};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;

use super::{App, Tab, storage};

/// The tab in view has the panel to itself for this long, before closed tabs are looked after.
const OPENING_MS: u32 = 300;

fn arrival(details: &JsValue, is_load: bool) -> Arrival {
    let qualifiers = browser::stringify(&browser::get(details, "transitionQualifiers"));
    match text(details, "transitionType").as_str() {
        _ if qualifiers.contains("forward_back") => Arrival::History,
        _ if !is_load => Arrival::InPage,
        "link" if qualifiers.contains("client_redirect") => Arrival::Redirected,
        "link" | "form_submit" | "reload" => Arrival::ByPage,
        _ => Arrival::Typed,
    }
}

impl App {
    pub(super) async fn follow_window(self: Rc<Self>) {
        let in_front = [value(&json!({ "active": true, "currentWindow": true }))];
        let (Ok(found), ()) = join(call("chrome.tabs.query", &in_front), async { form::warm_up() }).await else {
            return;
        };
        let window = number(&found, "0.windowId");
        self.on("tabs.onActivated", move |app, info| {
            if let Some(id) = number(&info, "tabId").filter(|_| number(&info, "windowId") == window) {
                spawn_local(app.activate(id));
            }
        });
        self.on("tabs.onRemoved", |app, id| app.note_closed(id.as_f64().unwrap_or(-1.0) as i64));
        self.on("tabs.onDetached", |app, id| app.hand_over(id.as_f64().unwrap_or(-1.0) as i64));
        self.on("webNavigation.onCreatedNavigationTarget", |app, details| app.note_opened(&details));
        self.on("webNavigation.onCommitted", |app, details| app.note_navigated(&details, true));
        for event in ["onHistoryStateUpdated", "onReferenceFragmentUpdated", "onErrorOccurred"] {
            self.on(&format!("webNavigation.{event}"), |app, details| app.note_navigated(&details, false));
        }
        for event in ["permissions.onAdded", "permissions.onRemoved"] {
            self.on(event, |app, _| app.tab_in_view().iter().for_each(Tab::attach_anew));
        }
        self.clone().activate(number(&found, "0.id").unwrap_or(-1)).await;
        browser::sleep(OPENING_MS).await;
        for id in storage::closed_tabs().await {
            self.open(id).await;
            self.note_closed(id);
        }
    }

    fn on(self: &Rc<Self>, event: &str, handle: impl Fn(Rc<App>, JsValue) + 'static) {
        let app = self.clone();
        listen(&format!("chrome.{event}"), move |details| handle(app.clone(), details));
    }

    /// The tab with its session, as an earlier panel left it.
    async fn open(self: &Rc<Self>, id: i64) -> Rc<Tab> {
        if let Some(tab) = self.tab(id) {
            return tab;
        }
        let stored = storage::load(id).await;
        self.tab(id).unwrap_or_else(|| {
            let tab = self.add(id, stored.session);
            stored.passed.into_iter().for_each(|event| tab.send(event));
            tab
        })
    }

    fn add(self: &Rc<Self>, id: i64, session: Option<session::Session>) -> Rc<Tab> {
        let tab = Tab::new(self.clone(), id, session);
        self.tabs.borrow_mut().insert(id, tab.clone());
        tab
    }

    async fn activate(self: Rc<Self>, id: i64) {
        self.tab_in_view().inspect(|tab| tab.send(Event::Hidden));
        self.active.set(Some(id));
        let tab = self.open(id).await;
        if self.active.get() == Some(id) {
            self.clear_screen();
            tab.send(Event::Shown);
        }
    }

    /// A new tab is bound to its opener's job now, since the opener may show another by the time it comes to the front.
    fn note_opened(self: &Rc<Self>, details: &JsValue) {
        let opener = number(details, "sourceTabId").and_then(|id| self.tab(id));
        let Some((opener, id)) = opener.zip(number(details, "tabId")) else { return };
        let inheritance = Box::new(opener.session.borrow().inheritance());
        let tab = self.tab(id).unwrap_or_else(|| self.add(id, None));
        tab.send(Event::OpenedFrom { url: text(details, "url"), inheritance });
    }

    fn note_navigated(&self, details: &JsValue, is_load: bool) {
        let tab = number(details, "tabId").and_then(|id| self.tab(id));
        let frame = number(details, "frameId").filter(|_| text(details, "documentLifecycle") != "prerender");
        let Some((tab, frame)) = tab.zip(frame) else { return };
        let how = (frame == 0 && text(details, "error").is_empty()).then(|| arrival(details, is_load));
        tab.follow_frame(frame, text(details, "url"), is_load, how);
    }

    fn note_closed(self: &Rc<Self>, id: i64) {
        if let Some(tab) = self.tab(id) {
            tab.is_closed.set(true);
            tab.send(Event::Closed);
        }
    }

    /// The tab has moved to another window, whose panel takes up its stored session.
    fn hand_over(&self, id: i64) {
        let Some(tab) = self.tab(id) else { return };
        tab.send(Event::Hidden);
        self.tabs.borrow_mut().remove(&id);
        tab.detach();
    }
}
