//! What needs the person today.

use domain::job::Status;
use jiff::ToSpan;
use jiff::civil::Date;
use protocol::overview::{Brief, Closing, Count};
use rusqlite::Connection;

use crate::columns::{Word, first, rows};
use crate::jobs::{self, PICKED};
use crate::waiting::{SHOWN, Waiting, WaitingTimes};
use crate::{Result, Tracker, attempts, companies, decisions, duplicates, interviews};

const CLOSING_DAYS: i32 = 7;

fn by_status(db: &Connection) -> Result<Vec<Count>> {
    let count = |status: Status| Ok(Count { name: status.name().to_owned(), count: Waiting::ever(status).count(db)? });
    Status::ALL.into_iter().map(count).collect()
}

fn closing(db: &Connection, today: Date) -> Result<Vec<Closing>> {
    let sql = format!(
        "SELECT id, posting ->> 'closes' FROM postings INDEXED BY postings_by_closing JOIN roles ON id = role
        WHERE posting ->> 'closes' BETWEEN ?1 AND ?2 AND merged_into IS NULL AND ({PICKED}) ORDER BY 2 LIMIT {SHOWN}"
    );
    let week = [today, today.saturating_add(CLOSING_DAYS.days())].map(|day| day.to_string());
    let closing = |(id, Word(closes)): (_, Word<Date>)| {
        let days_left = u16::try_from((closes - today).get_days()).unwrap_or(0);
        Ok(Closing { job: jobs::get(db, id)?, closes, days_left })
    };
    rows(db, &sql, week, |row| row.try_into())?.into_iter().map(closing).collect()
}

impl Tracker {
    pub fn counts(&self) -> Result<Vec<Count>> {
        by_status(&*self.snapshot()?)
    }

    pub fn brief(&self, times: WaitingTimes) -> Result<Brief> {
        let db = &*self.snapshot()?;
        let recent = "SELECT count(*) FROM roles WHERE applied > ?1 AND merged_into IS NULL";
        let fresh = Waiting(Status::Queued, times.days_ago(times.stale_days), i64::MAX);
        Ok(Brief {
            counts: by_status(db)?,
            applied_in_7_days: first(db, recent, [times.days_ago(7)])?.unwrap_or(0),
            attempts: attempts::open(db)?,
            offers: Waiting::ever(Status::Offer).shortlist(db, "since DESC")?,
            interviews: interviews::planned(db)?,
            closing: closing(db, times.today)?,
            // The shortest waits first: those are the ones that a question can still help.
            follow_ups: times.follow_ups().shortlist(db, "since DESC")?,
            stale: times.stale().shortlist(db, "since DESC")?,
            queue: fresh.shortlist(db, "score DESC, since")?,
            cautions: Vec::new(),
            mail_problem: None,
            twins: duplicates::open(db, SHOWN)?,
            namesakes: companies::namesakes(db, SHOWN)?,
            proposals: decisions::proposals(db)?,
            proposed_answers: crate::proposals::answers(db)?,
            mail: crate::mail::waiting(db)?.into_iter().take(SHOWN as usize).collect(),
            drafts: self.mail_drafts()?.into_iter().take(SHOWN as usize).collect(),
        })
    }

    /// Differs after any write, by this connection or another.
    pub fn edition(&self) -> Result<String> {
        let others: i64 = self.db.pragma_query_value(None, "data_version", |row| row.get(0))?;
        Ok(format!("{others}.{}", self.db.total_changes()))
    }
}
