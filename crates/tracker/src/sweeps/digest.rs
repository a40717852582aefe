//! What a sweep did and what happened since the one before, read back from the jobs and their events.

use domain::job::{Job, JobId};
use protocol::sweep::{Cut, ReportedEvent};
use rusqlite::{Connection, params};

use super::Run;
use crate::columns::{first, rows};
use crate::gate::{LOW_SCORE, UNLIKE_TITLE};
use crate::{Result, Tracker, jobs};

const MOST_STRONG: u32 = 15;
const MOST_FAIR: u32 = 30;
const MOST_LISTED: u32 = 30;

const SWEPT: &str = "swept CROSS JOIN roles ON roles.id = swept.role";
/// Those that were checked, and are still in the running. `?1` and `?2` bound the score.
const RATED: &str = "merged_into IS NULL AND status IN ('found', 'verified', 'scored', 'queued')
    AND score BETWEEN ?1 AND ?2 AND roles.id NOT IN (SELECT role FROM checks WHERE why IS NULL)";

pub struct Digest {
    pub new: u32,
    pub gone: u32,
    pub gone_from_the_queue: Vec<ReportedEvent>,
    pub queued: Vec<Job>,
    /// The best few, and how many there are.
    pub strong: (Vec<Job>, u32),
    pub fair: (Vec<Job>, u32),
    pub weak: u32,
    pub drops: Vec<Cut>,
    /// Some of the earlier drops that are in the running again, and how many there are.
    pub returned: (Vec<ReportedEvent>, u32),
    pub applied: Vec<ReportedEvent>,
    pub replies: Vec<ReportedEvent>,
}

fn count(db: &Connection, from: &str, values: impl rusqlite::Params) -> Result<u32> {
    Ok(first(db, &format!("SELECT count(*) FROM {from}"), values)?.unwrap_or(0))
}

fn rated(db: &Connection, scores: [u8; 2], most: u32) -> Result<(Vec<Job>, u32)> {
    let order = "ORDER BY status = 'queued' DESC, score DESC, id DESC";
    let clauses =
        format!("WHERE id IN (SELECT id FROM {SWEPT} WHERE {RATED} {order} LIMIT {most}) ORDER BY score DESC");
    Ok((jobs::select(db, &clauses, scores)?, count(db, &format!("{SWEPT} WHERE {RATED}"), scores)?))
}

/// `sql` gives a job and some words about it.
fn happenings(db: &Connection, sql: &str, run: &Run) -> Result<Vec<ReportedEvent>> {
    let sql = format!("{sql} GROUP BY role ORDER BY max(events.id) LIMIT {MOST_LISTED}");
    let all = rows(db, &sql, [run.after_event], |row| Ok((row.get(0)?, row.get::<_, String>(1)?)))?;
    all.into_iter().map(|(job, words)| happening(db, job, &words)).collect()
}

fn happening(db: &Connection, job: JobId, words: &str) -> Result<ReportedEvent> {
    Ok(ReportedEvent { job, name: jobs::entry(db, job)?.name(), words: words::clip(&words::squeeze(words), 200) })
}

fn drops(db: &Connection) -> Result<Vec<Cut>> {
    // The example is the best-scoring job, whose loss is the likeliest to be a mistake.
    let sql = format!(
        "SELECT coalesce(cut_by, 'The posting had closed') AS cut, count(*), id, max(coalesce(score, 0)) FROM {SWEPT}
        WHERE cut_by IS NOT NULL OR (status = 'closed' AND 'status' =
            (SELECT kind FROM events WHERE role = roles.id AND actor = 'sweep' ORDER BY id DESC) AND applied IS NULL)
        GROUP BY cut ORDER BY count(*) DESC, cut"
    );
    let evidence = "SELECT evidence FROM events WHERE role = ?1 AND status IN ('dropped', 'closed') ORDER BY id DESC";
    let cut = |(reason, count, job, _): (String, u32, JobId, u8)| {
        let words: String = first(db, evidence, [job])?.flatten().unwrap_or_default();
        Ok(Cut { reason, count, example: happening(db, job, &words)? })
    };
    rows(db, &sql, [], |row| row.try_into())?.into_iter().map(cut).collect()
}

impl Tracker {
    pub fn digest(&self, run: &Run) -> Result<Digest> {
        let db = &self.db;
        let since = "FROM events CROSS JOIN roles ON roles.id = role WHERE events.id > ?1 AND actor <> 'import'";
        let applied = format!(
            "SELECT role, coalesce('“' || evidence || '”', 'On your word') {since}
                AND events.status = 'applied' AND applied IS NOT NULL AND kind NOT LIKE '%merged' AND kind <> 'undone'"
        );
        let replies = format!(
            "SELECT role, CASE WHEN events.closure = 'rejected' THEN 'Rejected' WHEN events.status = 'offer' THEN 'An offer'
                    WHEN events.status = 'interviewing' THEN 'An interview' ELSE 'A reply' END
                || coalesce(': “' || evidence || '”', '') {since}
                AND (kind = 'replied' OR (events.status = roles.status AND kind NOT LIKE '%merged' AND kind <> 'undone'
                    AND (events.status IN ('interviewing', 'offer') OR events.closure = 'rejected')))"
        );
        let returned = format!("{since} AND kind = 'returned' AND roles.status NOT IN ('dropped', 'closed')");
        let queued = "WHERE +status = 'queued' AND id IN (SELECT role FROM events WHERE id > ?1 AND kind = 'queued')
            ORDER BY score DESC";
        let unqueued = format!(
            "SELECT role, coalesce(reason, evidence) {since} AND actor = 'sweep' AND events.status IN ('dropped', 'closed')
                AND 'queued' = (SELECT status FROM events earlier
                    WHERE earlier.role = events.role AND earlier.id < events.id AND status IS NOT NULL ORDER BY id DESC)"
        );
        let low = format!("{SWEPT} WHERE (cut_by = ?3 OR cut_by = ?4) AND score BETWEEN ?1 AND ?2 OR {RATED}");
        Ok(Digest {
            new: count(db, "swept WHERE is_new", [])?,
            gone: count(db, "events WHERE id > ?1 AND kind = 'gone' AND status IS NOT NULL", [run.after_event])?,
            gone_from_the_queue: happenings(db, &unqueued, run)?,
            queued: jobs::select(db, queued, [run.after_event])?,
            strong: rated(db, [71, 100], MOST_STRONG)?,
            fair: rated(db, [50, 70], MOST_FAIR)?,
            weak: count(db, &low, params![0, 49, LOW_SCORE, UNLIKE_TITLE])?,
            drops: drops(db)?,
            returned: (
                happenings(db, &format!("SELECT role, coalesce(reason, '') {returned}"), run)?,
                first(db, &format!("SELECT count(DISTINCT role) {returned}"), [run.after_event])?.unwrap_or(0),
            ),
            applied: happenings(db, &applied, run)?,
            replies: happenings(db, &replies, run)?,
        })
    }

    /// The jobs whose records lack what they must have, each with what it lacks.
    pub fn audit(&self, run: &Run) -> Result<Vec<(Job, &'static str)>> {
        let untold =
            "SELECT role FROM swept WHERE NOT EXISTS (SELECT 1 FROM events WHERE role = swept.role AND id > ?1)";
        let unproven = format!(
            "SELECT roles.id FROM {SWEPT} WHERE status = 'dropped' AND NOT EXISTS (
                SELECT 1 FROM events WHERE role = roles.id AND id > ?1 AND status = 'dropped'
                    AND (actor = 'user' OR trim(evidence) <> ''))"
        );
        // The person's own word confirms an application; a program's does not.
        let unconfirmed = "SELECT id FROM roles
            WHERE id IN (SELECT role FROM swept UNION SELECT role FROM events WHERE id > ?1 AND status = 'applied')
                AND +status = 'applied' AND NOT EXISTS (SELECT 1 FROM events
                    WHERE role = roles.id AND status = 'applied' AND (actor IN ('user', 'import') OR trim(evidence) <> ''))";
        let mut faults = Vec::new();
        for (sql, lack) in [
            (untold, "was touched, and has no event"),
            (&unproven, "was dropped without evidence"),
            (unconfirmed, "is marked applied, and has no confirmation"),
        ] {
            let clauses = format!("WHERE id IN ({sql}) LIMIT {MOST_LISTED}");
            faults.extend(jobs::select(&self.db, &clauses, [run.after_event])?.into_iter().map(|job| (job, lack)));
        }
        Ok(faults)
    }
}
