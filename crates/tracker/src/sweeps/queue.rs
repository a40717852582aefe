//! Moving the best of the sweep's finds into the queue, and out of it.

use domain::event::{Actor, EventKind};
use domain::job::{Job, JobId, Sighting, Status};
use domain::posting::Posting;
use domain::time::Time;
use jiff::Timestamp;
use protocol::sources::SourceId;
use rusqlite::{Connection, params};

use super::finds::{Ruling, rule, touch};
use crate::columns::{DAY, first, rows};
use crate::events::NewEvent;
use crate::gate::{self, Rules};
use crate::{Result, Tracker, duplicates, jobs};

/// How many candidates are looked at. The gate may hold many back, as when one employer lists hundreds.
const MOST_TRIED: u32 = 500;
/// Feeds and searches never tell that a posting is gone, so one that was read longer ago is not queued.
pub const FRESH_DAYS: i64 = 21;

fn is_queued_by_name(db: &Connection, job: &Job) -> Result<bool> {
    let sql = "SELECT 1 FROM roles own JOIN roles other USING (company_key, title_key)
        WHERE own.id = ?1 AND +other.status = 'queued' AND other.merged_into IS NULL";
    Ok(first::<u8>(db, sql, [job.id])?.is_some())
}

impl Tracker {
    /// Takes back what the sweep has queued and is ruled out by now, unless the person has done anything with it.
    pub fn unqueue_ruled_out(&mut self, ruled_out: &dyn Fn(&Posting) -> Option<Ruling>, now: Timestamp) -> Result<()> {
        self.write(|db| {
            let clauses = "WHERE status = 'queued' AND merged_into IS NULL
                AND NOT EXISTS (SELECT 1 FROM events WHERE role = roles.id AND actor <> 'sweep')
                AND id NOT IN (SELECT role FROM attempts UNION SELECT role FROM notes
                    UNION SELECT role FROM contacts UNION SELECT role FROM files)
                ORDER BY score DESC LIMIT ?1";
            for job in jobs::select(db, clauses, [MOST_TRIED])? {
                if let Some(ruling) = ruled_out(&jobs::as_posting(db, &job)?) {
                    touch(db, job.id, false)?;
                    rule(db, job.id, &ruling, true, now)?;
                }
            }
            Ok(())
        })
    }

    /// The keys and postings of a source's jobs that are queued, and then those that may yet be, the best first.
    pub fn in_the_running(
        &self,
        source: SourceId,
        only_queued: bool,
        now: Timestamp,
    ) -> Result<Vec<(String, Posting)>> {
        let db = &*self.snapshot()?;
        let sql = "SELECT key, role FROM listings CROSS JOIN roles ON id = role
            WHERE listings.source = ?1 AND NOT gone AND merged_into IS NULL
                AND (status = 'queued' OR NOT ?2 AND status = 'scored' AND since > ?3)
            ORDER BY status = 'queued' DESC, score DESC LIMIT ?4";
        let values = params![source, only_queued, now.as_second() - FRESH_DAYS * DAY, MOST_TRIED];
        let listed: Vec<(String, JobId)> = rows(db, sql, values, |row| row.try_into())?;
        listed.into_iter().map(|(key, job)| Ok((key, jobs::as_posting(db, &jobs::entry(db, job)?)?))).collect()
    }

    /// Fills the queue up to `per_day` since `dawn`. Each job is judged anew, as the rules may have changed. One that
    /// `judge` leaves open is passed over.
    pub fn queue_best(
        &mut self,
        (per_day, dawn): (u32, Timestamp),
        judge: &dyn Fn(&Posting) -> Option<Ruling>,
        rules: Rules,
    ) -> Result<()> {
        self.write(|db| {
            let sql =
                "SELECT count(*) FROM events WHERE role IN (SELECT id FROM roles WHERE updated >= ?1 AND reached > 2)
                AND actor = 'sweep' AND kind = 'queued' AND at BETWEEN ?1 AND ?2";
            let mut room =
                per_day.saturating_sub(first(db, sql, [Time::from(dawn), Time::from(rules.now)])?.unwrap_or(0));
            // A job that the person has moved, or said no to, is theirs.
            let clauses = "WHERE status = 'scored' AND merged_into IS NULL AND +since > ?2
                AND 'sweep' = (SELECT actor FROM events WHERE role = roles.id AND status IS NOT NULL ORDER BY id DESC)
                AND id NOT IN (SELECT role FROM decisions WHERE choice = 'skip')
                ORDER BY score DESC, id DESC LIMIT ?1";
            let oldest = rules.now.as_second() - FRESH_DAYS * DAY;
            for job in jobs::select(db, clauses, params![if room > 0 { MOST_TRIED } else { 0 }, oldest])? {
                let sighting = Sighting { posting: jobs::as_posting(db, &job)?, form_url: None };
                if !gate::refusals(db, Some(job.id), &sighting, None, rules)?.is_empty() || is_queued_by_name(db, &job)?
                {
                    continue;
                }
                let Some(ruling) = judge(&sighting.posting) else { continue };
                touch(db, job.id, false)?;
                match ruling {
                    Ruling::Fits => {
                        NewEvent::by(Actor::Sweep, EventKind::Queued)
                            .status(Status::Queued)
                            .record(db, job.id, rules.now)?;
                        duplicates::propose_own(db, job.id)?;
                        room -= 1;
                    }
                    ruling => rule(db, job.id, &ruling, true, rules.now)?,
                }
                if room == 0 {
                    break;
                }
            }
            Ok(())
        })
    }
}
