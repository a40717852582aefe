//! "Let agents use this tab": the socket to `serve`, and the person's answers to what agents propose.

use std::rc::Rc;

use futures::future::{Either, select};
use futures::{SinkExt, StreamExt};
use gloo_net::websocket::Message;
use gloo_net::websocket::futures::WebSocket;
use protocol::tab::{Deed, Errand, RelayOpen, SUBPROTOCOL};
use ui::browser::{json, sleep};

use super::{RETRY_MS, Tab, sentence, spawn};

/// How soon the socket closes once the tab is no longer shared. No errand runs meanwhile.
const LOOK_MS: u32 = 200;

impl Tab {
    fn is_shared(&self) -> bool {
        let session = self.session.borrow();
        let is_there = self.top().is_none_or(|top| session.is_shared_at(&top.snapshot.url));
        session.is_shared() && is_there && !self.state.left.get() && self.state.unreadable.borrow().is_none()
    }

    async fn serve_agents(self: &Rc<Self>) -> Result<(), String> {
        let relay = self.app.host.call(&RelayOpen {}).await.map_err(sentence)?;
        let socket = WebSocket::open_with_protocols(&relay.url, &[SUBPROTOCOL, &relay.token]);
        let mut socket = socket.map_err(|_| "The browser refuses the connection for agents.")?;
        // It is ready once it has opened.
        std::future::poll_fn(|context| socket.poll_ready_unpin(context)).await.ok();
        self.state.is_linked.set(true);
        self.publish();
        while self.is_shared() {
            let text = match select(socket.next(), Box::pin(sleep(LOOK_MS))).await {
                Either::Left((Some(Ok(Message::Text(text))), _)) => text,
                Either::Left(_) => break,
                Either::Right(_) => continue,
            };
            match serde_json::from_str::<Errand>(&text).ok().filter(|_| self.is_shared()) {
                Some(Errand { deed: Deed::Leave, .. }) => self.session.borrow_mut().share(false),
                Some(errand) => {
                    let report = self.report(errand).await;
                    if self.is_shared() {
                        socket.send(Message::Text(json(&report))).await.ok();
                    }
                }
                None => break,
            }
        }
        Ok(())
    }

    /// Keeps a socket for as long as the tab is shared and in view.
    pub fn keep_relay(self: &Rc<Self>) {
        if !self.is_shared() || self.state.is_relaying.replace(true) {
            return;
        }
        let tab = self.clone();
        spawn(async move {
            let served = tab.serve_agents().await;
            tab.state.is_linked.set(false);
            if let Err(why) = served {
                tab.session.borrow_mut().share(false);
                tab.say("bad", why);
            }
            tab.publish();
            if tab.is_shared() {
                sleep(RETRY_MS).await;
            }
            tab.state.is_relaying.set(false);
            tab.keep_relay();
        });
    }

    pub async fn share(self: Rc<Self>, is_on: bool) -> Result<(), String> {
        self.session.borrow_mut().share(is_on);
        self.take_in();
        Ok(())
    }

    /// `shown` are proposals as the person saw them. One that an agent has changed since is not among them.
    pub async fn answer_proposals(self: Rc<Self>, shown: Vec<Errand>, accepts: bool) -> Result<(), String> {
        let mut outcome = Ok(());
        self.state.stopped.set(false);
        for proposal in shown {
            if self.state.stopped.get() || self.state.busy.get().is_some() {
                break;
            }
            self.session.borrow_mut().proposals.retain(|open| *open != proposal);
            if accepts {
                outcome = outcome.and(self.run_errand(proposal, true).await.map(drop).map_err(sentence));
            }
        }
        outcome
    }
}
