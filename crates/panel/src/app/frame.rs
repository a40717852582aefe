//! The port to one frame's page script.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use dom::NodeId;
use form::walk::View;
use futures::channel::oneshot;
use protocol::page::{
    Acted, ActionFailure, Envelope, FromPage, Guard, Hold, Order, PORT, PartialReading, Press, Reading,
};
use ui::chrome::runtime::Port;
use ui::chrome::{scripting, tabs};
use ui::json;

pub enum Signal {
    /// It has changed or closed.
    Changed,
    Passed(Press),
    Touched(NodeId),
    Departs,
}

#[derive(Default)]
pub struct Frame {
    pub id: i64,
    port: RefCell<Option<Port>>,
    last_id: Cell<u32>,
    waiting: RefCell<Vec<(u32, oneshot::Sender<FromPage>)>>,
    /// It has changed since `view` was read.
    pub dirty: Cell<bool>,
    pub view: RefCell<Option<Rc<View>>>,
    pub hold: RefCell<Hold>,
    /// What the page script was last told to hold.
    pub guard: RefCell<Option<Guard>>,
}

/// Puts the page script into some frames of a tab, where it does nothing until a port connects.
pub async fn inject(tab: i64, frames: scripting::Frames) -> Result<Vec<i64>, String> {
    scripting::execute_script(tab, frames, scripting::World::Isolated, "/page.js").await
}

impl Frame {
    /// Injects the page script, and connects to it. Fails on a frame that extensions may not enter.
    pub async fn attach(tab: i64, id: i64, signal: impl Fn(Signal) + Clone + 'static) -> Result<Rc<Frame>, String> {
        inject(tab, scripting::Frames::One(id)).await?;
        let frame = Rc::new(Frame { id, dirty: Cell::new(true), ..Frame::default() });
        let (own, closing, on_close) = (Rc::downgrade(&frame), Rc::downgrade(&frame), signal.clone());
        let receive = move |message: wasm_bindgen::JsValue| {
            let Some(frame) = own.upgrade() else { return };
            match serde_json::from_str(&message.as_string().unwrap_or_default()).ok() {
                Some(FromPage::Changed) => {
                    frame.dirty.set(true);
                    signal(Signal::Changed);
                }
                Some(FromPage::Passed { press, reading }) => {
                    frame.keep(reading);
                    signal(Signal::Passed(press));
                }
                Some(FromPage::Touched { node }) => signal(Signal::Touched(node)),
                Some(FromPage::Departs) => signal(Signal::Departs),
                Some(
                    reply @ (FromPage::Read { id, .. } | FromPage::Acted { id, .. } | FromPage::Looked { id, .. }),
                ) => {
                    let waiter = frame.waiting.borrow_mut().extract_if(.., |(waits_for, _)| *waits_for == id).next();
                    waiter.map(|(_, sender)| sender.send(reply));
                }
                None => frame.waiting.borrow_mut().clear(),
            }
        };
        let closed = move |_| {
            closing.upgrade().inspect(|frame| frame.close());
            on_close(Signal::Changed);
        };
        let port = tabs::connect(tab, id, PORT)?;
        port.on_message(receive);
        port.on_disconnect(closed);
        frame.port.replace(Some(port));
        Ok(frame)
    }

    pub fn is_open(&self) -> bool {
        self.port.borrow().is_some()
    }

    /// An order is under way, and `view` may be about to change.
    pub fn is_awaited(&self) -> bool {
        !self.waiting.borrow().is_empty()
    }

    pub fn close(&self) {
        self.port.take().inspect(Port::close);
        self.waiting.borrow_mut().clear();
    }

    pub fn view(&self) -> Option<Rc<View>> {
        self.view.borrow().clone()
    }

    /// Sends at once; orders are carried out in the order sent, whether or not anyone waits for the reply.
    pub fn send(&self, order: Order) {
        drop(self.ask(order));
    }

    /// Sends an order that the host wrote.
    pub fn relay(&self, order: &str) {
        self.port.borrow().as_ref().map(|port| port.send(format!(r#"{{"id":0,"order":{order}}}"#).into()));
    }

    fn ask(&self, order: Order) -> oneshot::Receiver<FromPage> {
        let (sender, reply) = oneshot::channel();
        let id = self.last_id.get() + 1;
        self.last_id.set(id);
        if self
            .port
            .borrow()
            .as_ref()
            .is_some_and(|port| port.send(json::to_string(&Envelope { id, order }).into()).is_ok())
        {
            self.waiting.borrow_mut().push((id, sender));
        }
        reply
    }

    pub fn order(&self, order: Order) -> impl Future<Output = Acted> + use<> {
        let reply = self.ask(order);
        async {
            match reply.await {
                Ok(FromPage::Acted { acted, .. }) => acted,
                _ => Acted { fault: Some(ActionFailure::Navigated), ..Acted::default() },
            }
        }
    }

    pub async fn look(&self, wait_ms: u32) -> Option<PartialReading> {
        let Ok(FromPage::Looked { reading, .. }) = self.ask(Order::Look { wait_ms }).await else { return None };
        Some(reading)
    }

    pub async fn read(&self, seal: Option<Vec<NodeId>>) -> Option<Rc<View>> {
        self.dirty.set(false);
        let Ok(FromPage::Read { reading, .. }) = self.ask(Order::Read { seal }).await else { return None };
        Some(self.keep(reading))
    }

    fn keep(&self, Reading { snapshot, hold }: Reading) -> Rc<View> {
        let view = self.view().filter(|view| view.snapshot == snapshot).unwrap_or_else(|| Rc::new(View::new(snapshot)));
        self.view.replace(Some(view.clone()));
        self.hold.replace(hold);
        view
    }

    /// Sends it only if it is new. `None` lets the frame go.
    pub fn set_guard(&self, guard: Option<&Guard>) {
        let is_armed = self.guard.borrow().is_some() || self.hold.borrow().armed;
        match guard {
            Some(guard) if self.guard.borrow().as_ref() == Some(guard) => return,
            Some(guard) => self.send(Order::Guard { guard: guard.clone() }),
            None if is_armed => {
                self.send(Order::Release);
                self.hold.take();
            }
            None => {}
        }
        self.guard.replace(guard.cloned());
    }
}
