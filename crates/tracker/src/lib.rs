//! Roles, events, approvals and the gate. The only writer of jobwalk's SQLite file.
//!
//! Nothing here reads a clock: callers pass the time.

mod approvals;
mod attempts;
mod buttons;
mod columns;
mod companies;
mod drafts;
mod error;
mod events;
mod gate;
mod identity;
mod open;
mod roles;
mod sightings;

pub use error::{Error, Result};
pub use gate::Rules;
use rusqlite::{Connection, TransactionBehavior};
pub use sightings::is_poorer;

pub struct Tracker {
    db: Connection,
}

impl Tracker {
    /// Takes the write lock before reading, so that what `work` checks still holds when it writes.
    fn write<T>(&mut self, work: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        let transaction = self.db.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let done = work(&transaction)?;
        transaction.commit()?;
        Ok(done)
    }
}
