//! Follows the window's active tab.

mod access;
mod approve;
mod card;
mod chat;
mod errands;
mod fill;
mod frame;
mod hold;
mod reading;
mod relay;
mod rows;
mod tab;
mod triage;
mod writing;

use std::cell::{Cell, OnceCell, RefCell};
use std::future::Future;
use std::pin::Pin;
use std::rc::Rc;

pub use access::ask_for_sites;
pub use card::JobAction;
pub use chat::tell;
use form::Facts;
use leptos::prelude::*;
use protocol::applicant::{Applicant, ApplicantGet};
use protocol::native::Failure;
use protocol::page::Upload;
pub use tab::Tab;
use ui::Host;
use ui::browser::{self, call, listen, number, object};
use wasm_bindgen_futures::spawn_local;

use crate::screen::{Lack, Screen, show};

/// How often a host that is not there is tried again.
const RETRY_MS: u32 = 3000;

pub struct App {
    screen: Screen,
    host: Host,
    tab: RefCell<Option<Rc<Tab>>>,
    /// Counts switches of tab, so that a slow one does not overtake a later one.
    switches: Cell<u32>,
    /// `None` without a host or a profile.
    facts: RefCell<Option<Facts>>,
    pause_ms: Cell<u32>,
    /// The host has answered once, or failed to.
    asked: Cell<bool>,
    uploads: RefCell<Vec<Upload>>,
    follows_chat: Cell<bool>,
    /// The last of the assistant's errands that was taken on.
    errand: Cell<i64>,
}

thread_local!(static APP: OnceCell<Rc<App>> = const { OnceCell::new() });

/// Runs one of the person's actions on the tab in view, and shows why if it fails.
pub fn act<F: Future<Output = Result<(), String>> + 'static>(action: impl FnOnce(Rc<Tab>) -> F) {
    if let Some(tab) = APP.with(|app| app.get()?.tab.borrow().clone()) {
        show(tab.app.screen.message, None);
        report(tab.clone(), Box::pin(action(tab)));
    }
}

fn report(tab: Rc<Tab>, done: Pin<Box<dyn Future<Output = Result<(), String>>>>) {
    spawn(async move {
        if let Err(why) = done.await {
            tab.say("bad", why);
        }
        tab.publish();
    });
}

/// `route` is the address's fragment.
pub fn open_dashboard(route: &str) {
    browser::invoke("chrome.tabs.create", &[object(&format!(r#"{{"url":"dashboard.html{route}"}}"#))]).ok();
}

pub fn spawn(future: impl Future<Output = ()> + 'static) {
    spawn_local(Box::pin(future) as Pin<Box<dyn Future<Output = ()>>>);
}

fn sentence(failure: Failure) -> String {
    failure.message
}

impl App {
    pub fn start(screen: Screen) {
        let (tab, switches, facts, pause_ms, asked, uploads, follows_chat, errand) = Default::default();
        let app = Rc::new(App {
            screen,
            host: Host::default(),
            tab,
            switches,
            facts,
            pause_ms,
            asked,
            uploads,
            follows_chat,
            errand,
        });
        APP.with(|cell| drop(cell.set(app.clone())));
        for (event, committed) in [
            ("onCommitted", true),
            ("onHistoryStateUpdated", false),
            ("onReferenceFragmentUpdated", false),
            ("onErrorOccurred", false),
        ] {
            let app = app.clone();
            listen(&format!("chrome.webNavigation.{event}"), move |details| {
                let tab = app.tab.borrow().clone().filter(|tab| Some(tab.id) == number(&details, "tabId"));
                tab.inspect(|tab| tab.navigated(&details, committed));
            });
        }
        for event in ["chrome.permissions.onAdded", "chrome.permissions.onRemoved"] {
            let app = app.clone();
            listen(event, move |_| {
                let id = app.tab.borrow().as_ref().map(|tab| tab.id);
                id.inspect(|id| spawn(app.clone().follow(*id)));
            });
        }
        spawn(app.clone().follow_window());
        spawn(async move {
            loop {
                if app.screen.setup.with_untracked(Option::is_some) || !app.asked.get() {
                    app.load_applicant().await;
                    let tab = app.tab.borrow().clone();
                    tab.inspect(|tab| tab.refresh_card());
                }
                browser::sleep(RETRY_MS).await;
            }
        });
    }

    async fn follow_window(self: Rc<Self>) {
        let Some(active) = call("chrome.tabs.query", &[object(r#"{"active":true,"currentWindow":true}"#)])
            .await
            .ok()
            .map(|tabs| browser::get(&tabs, "0"))
        else {
            return;
        };
        let (app, window) = (self.clone(), number(&active, "windowId"));
        listen("chrome.tabs.onActivated", move |info| {
            if let Some(id) = number(&info, "tabId").filter(|_| number(&info, "windowId") == window) {
                spawn(app.clone().follow(id));
            }
        });
        listen("chrome.tabs.onRemoved", |id| {
            drop(browser::invoke(
                "chrome.storage.session.remove",
                &[tab::storage_key(id.as_f64().unwrap_or(-1.0) as i64).into()],
            ))
        });
        self.follow(number(&active, "id").unwrap_or(-1)).await;
        form::warm_up();
    }

    async fn follow(self: Rc<Self>, id: i64) {
        let turn = self.switches.get() + 1;
        self.switches.set(turn);
        self.tab.take().inspect(|tab| tab.leave());
        let tab = Tab::open(self.clone(), id).await;
        if self.switches.get() == turn {
            self.tab.replace(Some(tab.clone()));
            tab.enter().await;
        }
    }

    /// The person may edit their files at any time, so this is asked anew for each page and each walk.
    async fn load_applicant(&self) {
        let (facts, lack) = match self.host.call(&ApplicantGet {}).await {
            Ok(Applicant { profile: Some(profile), documents, pause_ms, today }) => {
                self.pause_ms.set(pause_ms);
                (Some(Facts::new(Rc::new(profile), documents, today)), None)
            }
            Ok(_) => (None, Some(Lack::Profile)),
            Err(failure) => (None, Some(Lack::Host(failure))),
        };
        show(self.screen.setup, lack);
        *self.facts.borrow_mut() = facts;
        self.asked.set(true);
    }
}
