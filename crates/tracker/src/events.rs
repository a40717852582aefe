//! The append-only history of each role. A status changes only through an event.

use jiff::Timestamp;
use protocol::jobs::{Event, RoleId, Status};
use rusqlite::{Connection, params};

use crate::Result;
use crate::columns::{At, Word};

#[derive(Default)]
pub struct Entry<'a> {
    actor: &'a str,
    kind: &'a str,
    pub status: Option<Status>,
    pub reason: Option<&'a str>,
    pub evidence: Option<&'a str>,
}

impl<'a> Entry<'a> {
    pub fn by_user(kind: &'a str) -> Self {
        Entry { actor: "user", kind, ..Entry::default() }
    }

    pub fn by_jobwalk(kind: &'a str) -> Self {
        Entry { actor: "jobwalk", kind, ..Entry::default() }
    }

    pub fn status(self, status: impl Into<Option<Status>>) -> Self {
        Entry { status: status.into(), ..self }
    }

    pub fn reason(self, reason: impl Into<Option<&'a str>>) -> Self {
        Entry { reason: reason.into(), ..self }
    }

    pub fn evidence(self, evidence: impl Into<Option<&'a str>>) -> Self {
        Entry { evidence: evidence.into(), ..self }
    }

    pub fn record(self, db: &Connection, role: RoleId, now: Timestamp) -> Result<()> {
        let (at, status) = (At(now), self.status.map(Word));
        db.prepare_cached(
            "INSERT INTO events (role, at, actor, kind, status, reason, evidence) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)",
        )?
        .execute(params![role, at, self.actor, self.kind, status, self.reason, self.evidence])?;
        let applied = match self.status {
            Some(Status::Applied | Status::Interviewing | Status::Offer) => "coalesce(applied, ?2)",
            Some(Status::Dropped | Status::Closed) | None => "applied",
            // Moving a role back is how a mistaken "I applied" is undone.
            Some(Status::Found | Status::Verified | Status::Scored | Status::Queued) => "NULL",
        };
        let update =
            format!("UPDATE roles SET updated = ?2, status = coalesce(?3, status), applied = {applied} WHERE id = ?1");
        db.prepare_cached(&update)?.execute(params![role, at, status])?;
        Ok(())
    }
}

pub fn of_role(db: &Connection, role: RoleId) -> Result<Vec<Event>> {
    let mut query =
        db.prepare_cached("SELECT at, actor, kind, status, reason, evidence FROM events WHERE role = ?1 ORDER BY id")?;
    let events = query.query_map([role], |row| {
        Ok(Event {
            at: row.get::<_, At>(0)?.rfc3339(),
            actor: row.get(1)?,
            kind: row.get(2)?,
            status: row.get::<_, Option<Word<Status>>>(3)?.map(|word| word.0),
            reason: row.get(4)?,
            evidence: row.get(5)?,
        })
    })?;
    Ok(events.collect::<rusqlite::Result<_>>()?)
}
