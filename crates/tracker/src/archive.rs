//! The tracker as a whole: listed for a sheet, copied, replaced and emptied.

use std::path::Path;

use domain::job::Status;
use domain::sheet::{Dates, SheetJob};
use domain::time::Time;
use jiff::tz::TimeZone;
use rusqlite::Connection;
use rusqlite::backup::{Backup, StepResult};

use crate::columns::{first, rows};
use crate::{Error, Result, Tracker, jobs, records};

/// In one step, which is one transaction on either side: other connections see all of it or none.
fn copy(from: &Connection, to: &mut Connection) -> Result<()> {
    match Backup::new(from, to)?.step(-1)? {
        StepResult::Done => Ok(()),
        _ => Err(Error::Busy),
    }
}

fn layout(db: &Connection) -> Result<Vec<(String, String)>> {
    let sql = "SELECT type, name FROM sqlite_schema WHERE name NOT LIKE 'sqlite_%' ORDER BY name";
    rows(db, sql, [], |row| row.try_into())
}

impl Tracker {
    pub fn export(&self, zone: &TimeZone) -> Result<Vec<SheetJob>> {
        let db = &*self.snapshot()?;
        // An imported step that had no date took that of the step before, which is no date of its own.
        let sql = "WITH dated AS (SELECT at, status FROM events own WHERE role = ?1 AND NOT (actor = 'import'
                AND EXISTS (SELECT 1 FROM events WHERE role = ?1 AND at = own.at AND id < own.id)))
            SELECT reached, (SELECT min(at) FROM events WHERE role = ?1 AND kind = 'replied'),
                coalesce((SELECT min(at) FROM interviews WHERE role = ?1 AND status <> 'cancelled'),
                    (SELECT min(at) FROM dated WHERE status = 'interviewing')),
                (SELECT min(at) FROM dated WHERE status = 'offer'),
                (SELECT max(at) FROM dated WHERE status IN ('dropped', 'closed')), added, applied
            FROM roles WHERE id = ?1";
        let mut query = db.prepare(sql)?;
        let mut jobs = Vec::new();
        for job in jobs::select(db, "WHERE merged_into IS NULL ORDER BY id", [])? {
            let (reached, dates) = query.query_row([job.id], |row| {
                let reached = Status::ALL.get(usize::from(row.get::<_, u8>(0)?)).copied().unwrap_or(Status::Found);
                let day = |column, holds: bool| {
                    let at = row.get::<_, Option<Time>>(column)?.filter(|_| holds);
                    Ok::<_, rusqlite::Error>(at.map(|at| zone.to_datetime(at.timestamp()).date()))
                };
                let dates = Dates {
                    responded: day(1, true)?,
                    interviewed: day(2, reached >= Status::Interviewing)?,
                    offered: day(3, reached >= Status::Offer)?,
                    ended: day(4, job.status > Status::Offer)?,
                    added: day(5, true)?,
                    applied: day(6, true)?,
                };
                Ok((reached, dates))
            })?;
            jobs.push(SheetJob {
                notes: records::notes(db, job.id)?.into_iter().map(|note| note.text).collect(),
                company: job.company,
                title: job.title,
                url: job.url,
                location: job.location,
                source: job.source,
                score: job.score,
                status: job.status,
                ending: job.closure,
                reached,
                dates,
                ..SheetJob::default()
            });
        }
        Ok(jobs)
    }

    /// Without those that were merged into others.
    pub fn count(&self) -> Result<u32> {
        Ok(first(&self.db, "SELECT count(*) FROM roles WHERE merged_into IS NULL", [])?.unwrap_or(0))
    }

    /// Copies it as it is at one moment, and returns how many jobs the copy holds.
    pub fn copy_to(&self, path: &Path) -> Result<u32> {
        let mut copied = Tracker { db: Connection::open(path)? };
        copy(&self.db, &mut copied.db)?;
        copied.count()
    }

    /// Opens a file from elsewhere, brings it up to date and reads all of it. `blank` shows what a tracker looks like.
    pub fn open_copy(path: &Path, blank: &Tracker) -> Result<Tracker> {
        let version: u32 = Connection::open(path)?.pragma_query_value(None, "user_version", |row| row.get(0))?;
        let copied = Tracker::open(path)?;
        let is_whole = version > 0
            && layout(&copied.db)? == layout(&blank.db)?
            && first::<String>(&copied.db, "PRAGMA integrity_check(1)", [])?.as_deref() == Some("ok");
        if is_whole { Ok(copied) } else { Err(Error::Corrupt(path.into())) }
    }

    /// Takes on all of `other`'s content. Other processes may keep the file open.
    pub fn replace_with(&mut self, other: &Tracker) -> Result<()> {
        copy(&other.db, &mut self.db)
    }

    /// Empties the write-ahead log, and with it every page that is no longer in use. False while someone reads it.
    pub fn flush(&self) -> Result<bool> {
        Ok(first(&self.db, "PRAGMA wal_checkpoint(TRUNCATE)", [])? == Some(0))
    }
}
