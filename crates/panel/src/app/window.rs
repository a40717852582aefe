//! The window's tabs as they come to the front, navigate, open others and close.

use std::rc::Rc;

use futures::future::join;
use session::{Arrival, Event};
use ui::chrome::web_navigation::{self, Navigation, NavigationTarget};
use ui::chrome::{permissions, tabs};
use ui::timer::sleep;
use wasm_bindgen_futures::spawn_local;

use super::{App, Tab, access, storage};

/// The tab in view has the panel to itself for this long, before closed tabs are looked after.
const OPENING_MS: u32 = 300;

fn arrival(navigation: &Navigation, is_load: bool) -> Arrival {
    match navigation.transition_type.as_deref() {
        _ if navigation.has_qualifier("forward_back") => Arrival::History,
        _ if !is_load => Arrival::InPage,
        Some("link") if navigation.has_qualifier("client_redirect") => Arrival::Redirected,
        Some("link" | "form_submit" | "reload") => Arrival::ByPage,
        _ => Arrival::Typed,
    }
}

impl App {
    pub(super) async fn follow_window(self: Rc<Self>) {
        let (Ok(in_front), ()) = join(tabs::active(), async { form::warm_up() }).await else { return };
        self.listen(in_front.map(|tab| tab.window_id));
        self.clone().activate(in_front.map_or(-1, |tab| tab.id)).await;
        sleep(OPENING_MS).await;
        for id in storage::closed_tabs().await {
            self.open(id).await;
            self.note_closed(id);
        }
    }

    fn listen(self: &Rc<Self>, window: Option<i64>) {
        tabs::on_activated(self.listener(move |app, tab: tabs::Tab| {
            if Some(tab.window_id) == window {
                spawn_local(app.clone().activate(tab.id));
            }
        }));
        tabs::on_removed(self.listener(App::note_closed));
        tabs::on_detached(self.listener(|app, id| app.hand_over(id)));
        web_navigation::on_created_navigation_target(self.listener(App::note_opened));
        web_navigation::on_committed(self.listener(|app, navigation| app.note_navigated(navigation, true)));
        let without_load = |app: &Rc<App>, navigation| app.note_navigated(navigation, false);
        web_navigation::on_history_state_updated(self.listener(without_load));
        web_navigation::on_reference_fragment_updated(self.listener(without_load));
        web_navigation::on_error_occurred(self.listener(without_load));
        let app = self.clone();
        access::look_anew();
        permissions::on_changed(move || {
            access::look_anew();
            app.tab_in_view().iter().for_each(Tab::attach_anew);
        });
    }

    fn listener<T, F: Fn(&Rc<App>, T)>(self: &Rc<Self>, handle: F) -> impl Fn(T) + use<T, F> {
        let app = self.clone();
        move |details| handle(&app, details)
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
    fn note_opened(self: &Rc<Self>, target: NavigationTarget) {
        let Some(opener) = self.tab(target.source_tab_id) else { return };
        let inheritance = Box::new(opener.session.borrow().inheritance());
        let tab = self.tab(target.tab_id).unwrap_or_else(|| self.add(target.tab_id, None));
        tab.send(Event::OpenedFrom { url: target.url, inheritance });
    }

    fn note_navigated(&self, navigation: Navigation, is_load: bool) {
        let Some(tab) = self.tab(navigation.tab_id) else { return };
        if navigation.document_lifecycle.as_deref() == Some("prerender") {
            return;
        }
        let has_failed = navigation.error.as_ref().is_some_and(|error| !error.is_empty());
        let how = (navigation.frame_id == 0 && !has_failed).then(|| arrival(&navigation, is_load));
        tab.follow_frame(navigation.frame_id, navigation.url, is_load, how);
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
