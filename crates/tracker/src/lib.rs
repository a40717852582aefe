//! The record of a search: jobs, events, companies, rules, approvals and the gate.
//! The only writer of jobwalk's SQLite file.
//!
//! Nothing here reads a clock: callers pass the time.

mod approvals;
mod archive;
mod attempts;
mod buttons;
mod columns;
mod companies;
mod correct;
mod decisions;
mod drafts;
mod duplicates;
mod error;
mod events;
mod family;
mod gate;
mod identity;
mod import;
mod interviews;
mod job_documents;
mod jobs;
mod lookup;
mod mail;
mod merge;
mod moves;
mod names;
mod naming;
mod open;
mod overview;
mod prefs;
mod proposals;
mod recognise;
mod records;
mod removal;
mod search;
mod search_queue;
mod sightings;
mod state;
mod stats;
mod study;
mod sweeps;
mod unapproved;
mod undo;
mod upgrade;
mod waiting;

pub use correct::Assess;
pub use correct::MOST_CHANGES_SHOWN;
pub use error::{Error, Result};
pub use gate::{LOW_SCORE, Rules, UNLIKE_TITLE};
pub use jobs::is_poorer;
pub use mail::{AllowedAction, Arrival, Expecting};
pub use moves::ChangeOrigin;
use rusqlite::{Connection, Transaction};
pub use sightings::verifies;
pub use sweeps::{Check, Digest, Outcome, Ruling, Run, Seen, SweptDrop, WatchedSource};
pub use waiting::WaitingTimes;

pub struct Tracker {
    db: Connection,
}

/// Within a transaction it is that one.
struct Snapshot<'a> {
    db: &'a Connection,
    _own: Option<Transaction<'a>>,
}

impl std::ops::Deref for Snapshot<'_> {
    type Target = Connection;

    fn deref(&self) -> &Connection {
        self.db
    }
}

impl Tracker {
    /// For several reads that must agree, while other processes write.
    fn snapshot(&self) -> Result<Snapshot<'_>> {
        let own = self.db.is_autocommit().then(|| self.db.unchecked_transaction()).transpose()?;
        Ok(Snapshot { db: &self.db, _own: own })
    }

    /// Takes the write lock before reading, so that what `work` checks still holds when it writes.
    fn write<T>(&mut self, work: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        self.together(|tracker| work(&tracker.db))
    }

    /// Makes many writes one transaction, which is much faster. A failure that `work` returns undoes them all.
    pub fn together<T>(&mut self, work: impl FnOnce(&mut Tracker) -> Result<T>) -> Result<T> {
        if !self.db.is_autocommit() {
            return work(self);
        }
        self.db.execute_batch("BEGIN IMMEDIATE")?;
        let done = work(self).and_then(|done| {
            search::flush(&self.db)?;
            Ok(self.db.execute_batch("COMMIT").map(|()| done)?)
        });
        if !self.db.is_autocommit() {
            self.db.execute_batch("ROLLBACK")?;
        }
        done
    }
}
