//! One tab's state machine: which job its page is about, and the application that is under way there.
//!
//! [`Session::handle`] takes an [`Event`] and returns [`Effect`]s. It knows no browser, clock or host. After each event it
//! holds its state against the latest [`Reading`] of the page, so a reading that comes twice or late does no harm.

mod address;
mod application;
mod card;
mod effect;
mod event;
mod job;
mod outbox;
mod reading;
mod session;
mod standing;
mod walk;

pub use address::Arrival;
pub use application::{Change, Doubt, Overwritten, Review};
pub use effect::{Effect, HostCall, HostReply, Notice, Ticket, Tone};
pub use event::{Action, Event, Inheritance};
pub use reading::{Frame, FrameId, Reading};
pub use session::{Escape, Session, Task};
pub use standing::Standing;
pub use walk::{Course, Notes, Typed};
