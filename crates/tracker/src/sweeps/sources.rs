//! The sources that the person watches, and what each has listed.

use std::collections::HashMap;

use domain::event::{Actor, EventKind};
use domain::job::{Closure, JobId, Status};
use domain::time::Time;
use jiff::Timestamp;
use protocol::sources::{Health, SourceId};
use rusqlite::{Connection, Params, params};

use super::finds::touch;
use crate::columns::{first, given, rows};
use crate::events::NewEvent;
use crate::names::LONGEST_NAME;
use crate::{Error, Result, Tracker, jobs};

const MOST_SOURCES: u32 = 2000;

#[derive(Clone, Debug, Default)]
pub struct WatchedSource {
    pub id: SourceId,
    pub name: String,
    pub spec: String,
    pub mark: Option<String>,
    pub postings: u32,
    /// The last sweep that read it, and when.
    pub sweep: Option<i64>,
    pub read: Option<Time>,
    pub problem: Option<String>,
    /// In a row, up to that sweep and up to the one before.
    pub failures: u32,
    pub failures_before: u32,
}

impl WatchedSource {
    pub fn health(&self) -> Health {
        if self.read.is_some() { Health::after(self.failures) } else { Health::New }
    }
}

/// How one reading of a source went.
#[derive(Debug)]
pub enum Outcome {
    Unchanged,
    Read { postings: u32, mark: Option<String>, incomplete: Option<String> },
    Failed(String),
}

fn select(db: &Connection, clauses: &str, params: impl Params) -> Result<Vec<WatchedSource>> {
    let columns = "id, name, spec, mark, postings, sweep, read, problem, failures, failures_before";
    rows(db, &format!("SELECT {columns} FROM sources {clauses}"), params, |row| {
        let (id, name, spec, mark, postings, sweep, read, problem, failures, failures_before) = row.try_into()?;
        Ok(WatchedSource { id, name, spec, mark, postings, sweep, read, problem, failures, failures_before })
    })
}

fn flag(db: &Connection, source: SourceId, key: &str, gone: bool) -> Result<Option<JobId>> {
    let sql = "UPDATE listings SET gone = ?3 WHERE source = ?1 AND key = ?2 RETURNING role";
    Ok(rows(db, sql, params![source, key, gone], |row| row.get(0))?.pop().flatten())
}

impl Tracker {
    pub fn watched(&self) -> Result<Vec<WatchedSource>> {
        select(&self.db, "ORDER BY id", [])
    }

    /// A source that is watched already takes the new name.
    pub fn watch(&mut self, name: &str, spec: &str) -> Result<WatchedSource> {
        let name = given(Some(&words::clip(name, LONGEST_NAME))).ok_or(Error::BadInput("A source needs a name."))?;
        self.write(|db| {
            if first::<u32>(db, "SELECT count(*) FROM sources WHERE spec <> ?1", [spec])? >= Some(MOST_SOURCES) {
                return Err(Error::BadInput("You can watch 2,000 sources at most. Remove some first."));
            }
            let sql = "INSERT INTO sources (name, spec) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET name = ?1";
            db.execute(sql, [name.as_str(), spec])?;
            select(db, "WHERE spec = ?1", [spec])?.pop().ok_or(Error::Missing("source", 0))
        })
    }

    pub fn unwatch(&mut self, id: SourceId) -> Result<()> {
        self.write(|db| {
            let why = "Its source was removed before it could be checked.";
            db.execute("UPDATE checks SET lead = NULL, why = ?2 WHERE source = ?1 AND why IS NULL", params![id, why])?;
            Ok(db.execute("DELETE FROM sources WHERE id = ?1", [id]).map(drop)?)
        })
    }

    /// Whether it is still watched. The person may remove it while a sweep reads it.
    pub fn watches(&self, source: &WatchedSource) -> Result<bool> {
        Ok(first::<u8>(&self.db, "SELECT 1 FROM sources WHERE id = ?1", [source.id])?.is_some())
    }

    /// Every key that a source has listed, and whether it has gone since.
    pub fn listed(&self, source: SourceId) -> Result<HashMap<String, bool>> {
        let sql = "SELECT key, gone FROM listings WHERE source = ?1";
        Ok(rows(&self.db, sql, [source], |row| row.try_into())?.into_iter().collect())
    }

    /// A sweep that reads a source twice counts one failure at most.
    pub fn note_reading(&mut self, source: SourceId, sweep: i64, outcome: &Outcome, now: Timestamp) -> Result<()> {
        self.write(|db| {
            db.prepare_cached(
                "UPDATE sources SET failures_before = iif(sweep IS ?2, failures_before, failures), sweep = ?2,
                    read = ?3, failures = 0, problem = NULL
                WHERE id = ?1",
            )?
            .execute(params![source, sweep, Time::from(now)])?;
            match outcome {
                Outcome::Unchanged => 0,
                Outcome::Read { postings, mark, incomplete } => db
                    .prepare_cached("UPDATE sources SET postings = ?2, mark = ?3, problem = ?4 WHERE id = ?1")?
                    .execute(params![source, postings, mark, incomplete])?,
                Outcome::Failed(problem) => db
                    .prepare_cached("UPDATE sources SET failures = failures_before + 1, problem = ?2 WHERE id = ?1")?
                    .execute(params![source, problem])?,
            };
            Ok(())
        })
    }

    /// For keys whose jobs have gone. Only a job that was not applied to is closed.
    pub fn note_gone(&mut self, source: &WatchedSource, keys: &[String], evidence: &str, now: Timestamp) -> Result<()> {
        self.write(|db| {
            for key in keys {
                let Some(id) = flag(db, source.id, key, true)? else { continue };
                let job = jobs::get(db, id)?;
                // Of two entries that were merged, the other may be the job posted again.
                let sql = format!(
                    "SELECT 1 FROM listings WHERE role IN {} AND +source = ?2 AND NOT gone",
                    crate::family::FAMILY
                );
                if first::<u8>(db, &sql, params![job.id, source.id])?.is_some() {
                    continue;
                }
                let entry = NewEvent::by(Actor::Sweep, EventKind::Gone).evidence(evidence);
                let is_being_sent = !crate::attempts::open_on(db, job.id)?.is_empty();
                if job.status.is_open() && !is_being_sent {
                    entry.status(Status::Closed).closure(Some(Closure::RoleClosed)).record(db, job.id, now)?;
                } else if job.status < Status::Dropped {
                    entry.record(db, job.id, now)?;
                } else {
                    continue;
                }
                touch(db, job.id, false)?;
            }
            Ok(())
        })
    }

    /// For keys that had gone. A job goes back to where it stood, unless it has been moved since.
    pub fn note_back(&mut self, source: &WatchedSource, keys: &[String], now: Timestamp) -> Result<()> {
        let evidence = format!("{} lists it again.", source.name);
        self.write(|db| {
            for key in keys {
                let Some(id) = flag(db, source.id, key, false)? else { continue };
                let id = jobs::get(db, id)?.id;
                let sql = "SELECT reached FROM roles WHERE id = ?1 AND 'gone' =
                    (SELECT kind FROM events WHERE role = ?1 AND status IS NOT NULL ORDER BY id DESC LIMIT 1)";
                if let Some(reached) = first::<u8>(db, sql, [id])? {
                    let status = Status::ALL.get(usize::from(reached)).copied();
                    NewEvent::by(Actor::Sweep, EventKind::Relisted)
                        .status(status)
                        .evidence(evidence.as_str())
                        .record(db, id, now)?;
                    touch(db, id, false)?;
                }
            }
            Ok(())
        })
    }
}
