//! Keeps the readings current: one read at a time, and whatever changes meanwhile is read once after it.

use std::rc::Rc;

use futures::future::{Either, LocalBoxFuture, join_all};
use protocol::approval::DraftSave;
use session::Arrival;
use ui::browser::{now_ms, sleep};

use super::frame::Frame;
use super::{Tab, spawn};
use crate::screen::show;

/// Between reads the page gets at least this long to itself, and twice as long as the last read took.
const REST_MS: f64 = 40.0;

/// The title and company in a page's JobPosting markup, as written: enough to tell one job from the next without
/// asking the host. Firefox calls most arrivals a link, so how the tab got here does not tell.
fn marked_job(snapshot: &dom::Snapshot) -> Option<String> {
    let script = snapshot.nodes.iter().find(|node| node.tag == "script" && node.text.contains("JobPosting"))?;
    let value = |text: &str, key: &str| Some(text.split_once(key)?.1.split('"').nth(1)?.to_owned());
    let company = script.text.split_once("\"hiringOrganization\"").and_then(|(_, rest)| value(rest, "\"name\""));
    Some(value(&script.text, "\"title\"")? + "\n" + &company.unwrap_or_default())
}

impl Tab {
    pub(super) fn read_soon(self: &Rc<Self>) {
        // A walk does its own reading: a snapshot behind its back would hide what the person has just typed.
        if self.state.busy.get().is_some() || self.state.left.get() || self.state.reading.replace(true) {
            return;
        }
        let tab = self.clone();
        spawn(async move {
            let is_dirty = |frame: &&Rc<Frame>| frame.dirty.get() && frame.is_open();
            while tab.state.busy.get().is_none() && !tab.state.left.get() {
                let started = now_ms();
                let dirty: Vec<_> = tab.state.frames.borrow().iter().filter(is_dirty).cloned().collect();
                // A frame that is stuck must not keep the others from being shown.
                let read = |frame: &Rc<Frame>| -> LocalBoxFuture<'static, ()> {
                    let frame = frame.clone();
                    Box::pin(async move { drop(frame.read(None).await) })
                };
                let reads = Box::pin(join_all(dirty.iter().map(read)));
                if let Either::Right((_, late)) = futures::future::select(reads, Box::pin(sleep(2000))).await {
                    let tab = tab.clone();
                    spawn(async move {
                        late.await;
                        tab.take_in();
                        tab.read_soon();
                    });
                }
                tab.take_in();
                if !tab.state.frames.borrow().iter().any(|frame| is_dirty(&frame))
                    && (dirty.is_empty() || tab.is_loading())
                {
                    break;
                }
                if !tab.is_loading() {
                    sleep(((now_ms() - started) * 2.0).clamp(REST_MS, 3000.0) as u32).await;
                }
            }
            tab.state.reading.set(false);
        });
    }

    pub(super) fn is_loading(&self) -> bool {
        self.state.unreadable.borrow().is_none() && self.top().is_none_or(|top| top.snapshot.loading)
    }

    /// Brings the session, the hold, the card and the screen in line with the frames' latest readings.
    pub(super) fn take_in(self: &Rc<Self>) {
        if self.state.left.get() {
            return;
        }
        if let Some(top) = self.top() {
            self.arrive(&top.snapshot.url);
        }
        if let Some((frame, view)) = self.chosen().filter(|(_, view)| !view.snapshot.loading) {
            let views = self.views();
            let mark = [Some(&view), views.first().map(|(_, top)| top)]
                .into_iter()
                .flatten()
                .find_map(|view| marked_job(&view.snapshot));
            if self.session.borrow_mut().check_job(&view.form, mark.as_deref()) {
                self.state.card.take();
                self.state.card_for.take();
            }
            if self.session.borrow_mut().observe(&view.form) {
                self.step_finished();
            }
            self.session.borrow_mut().hold_if_shared(&view.form);
            self.keep_hold(&frame, &view);
        }
        self.keep_cleaning();
        self.keep_relay();
        self.look_for_confirmation();
        self.update_card();
        self.publish();
    }

    fn arrive(self: &Rc<Self>, url: &str) {
        let before = self.session.borrow().page.clone();
        if before == url {
            return;
        }
        self.session.borrow_mut().arrive(url, self.state.arrival.take().unwrap_or(Arrival::Unseen));
        if self.session.borrow().job.is_none() {
            self.state.card.take();
        }
        self.state.misses.take();
        self.clear_screen();
        show(self.app.screen.at, None);
        let tab = self.clone();
        spawn(async move {
            tab.app.load_applicant().await;
            tab.publish();
        });
    }

    fn step_finished(self: &Rc<Self>) {
        self.state.misses.take();
        self.clear_screen();
        let (tab, Some(draft)) = (self.clone(), self.session.borrow().draft()) else { return };
        spawn(async move {
            if let Err(failure) = tab.app.host.call(&DraftSave { draft }).await {
                tab.say("warn", format!("The earlier steps will be forgotten when the browser closes. {failure}"));
            }
        });
    }
}
