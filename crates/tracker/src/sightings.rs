//! Adding roles, and bringing a tracked one up to date when it is seen again.

use ats::Address;
use jiff::Timestamp;
use posting::Posting;
use protocol::jobs::{Added, JobAdd, RoleId, Sighting, Status};
use rusqlite::{Connection, params};

use crate::columns::{At, Json, Word};
use crate::events::Entry;
use crate::identity::{Identity, title_key};
use crate::{Error, Result, Tracker, roles};

const LONGEST_NAME: usize = 300;

/// What a posting calls its company and itself.
pub struct Names {
    pub company: Option<String>,
    pub title: Option<String>,
}

impl Names {
    pub fn of(posting: &Posting) -> Self {
        let tidy = |name: &Option<String>| {
            Some(words::clip(&words::squeeze(name.as_deref()?), LONGEST_NAME)).filter(|name| !name.is_empty())
        };
        Names { company: tidy(&posting.company), title: tidy(&posting.title) }
    }

    pub fn are_complete(&self) -> bool {
        self.company.is_some() && self.title.is_some()
    }

    pub fn company_key(&self) -> Option<String> {
        self.company.as_deref().map(words::company_key)
    }

    pub fn title_key(&self) -> Option<String> {
        self.title.as_deref().map(title_key)
    }
}

/// The employer's own posting, or an application form, shows that the job is real.
pub fn verifies(job: &Sighting) -> bool {
    job.form_url.is_some() || (Address::parse(&job.posting.url).is_some() && !ats::is_aggregator(&job.posting.url))
}

/// Whether `seen` is only a remnant of `known`, as on a form page or a notice of closure, rather than a new edition.
pub fn is_poorer(seen: &Posting, known: &Posting) -> bool {
    seen.text.len() * 2 < known.text.len()
}

impl Tracker {
    /// Tracks a job on the person's word, which does not verify it.
    pub fn add(&mut self, job: &JobAdd, now: Timestamp) -> Result<Added> {
        let url = job.url.as_deref().unwrap_or_default().trim();
        if !url.is_empty() && Address::parse(url).is_none() {
            return Err(Error::BadInput("A job's address must begin with https:// or http://."));
        }
        let posting = Posting {
            url: url.to_owned(),
            company: Some(job.company.clone()),
            title: Some(job.title.clone()),
            location: job.location.clone(),
            ..Posting::default()
        };
        self.track_named(&Sighting { posting, form_url: None }, false, None, now)
    }

    /// Tracks a job that the panel saw.
    pub fn save(&mut self, job: &Sighting, score: Option<u8>, now: Timestamp) -> Result<Added> {
        self.track_named(job, verifies(job), score, now)
    }

    fn track_named(&mut self, job: &Sighting, verified: bool, score: Option<u8>, now: Timestamp) -> Result<Added> {
        self.write(|db| {
            let known = Identity::of(job).role(db)?;
            if known.is_none() && !Names::of(&job.posting).are_complete() {
                return Err(Error::BadInput("A job needs a company and a title to be tracked."));
            }
            let id = track(db, known, job, verified, score, now)?;
            Ok(Added { role: roles::get(db, id)?, new: known.is_none() })
        })
    }
}

pub fn track(
    db: &Connection,
    known: Option<RoleId>,
    job: &Sighting,
    verified: bool,
    score: Option<u8>,
    now: Timestamp,
) -> Result<RoleId> {
    let id = known.map_or_else(|| insert(db, job, now), Ok)?;
    let url = address(job);
    fill_in(db, id, job)?;
    Identity::of(job).attach(db, id)?;
    if roles::posting(db, id)?.is_none_or(|stored| !job.posting.text.is_empty() && !is_poorer(&job.posting, &stored)) {
        db.execute("INSERT OR REPLACE INTO postings (role, posting) VALUES (?1, ?2)", params![id, Json(&job.posting)])?;
        db.execute("UPDATE roles SET score = coalesce(?2, score) WHERE id = ?1", params![id, score])?;
    }
    if known.is_none() {
        let status = if verified { Status::Verified } else { Status::Found };
        Entry::by_user("added").status(status).evidence(url).record(db, id, now)?;
    } else if verified && roles::get(db, id)?.status == Status::Found {
        let seen_at = job.form_url.as_deref().or(url);
        Entry::by_jobwalk("verified").status(Status::Verified).evidence(seen_at).record(db, id, now)?;
    }
    Ok(id)
}

fn address(job: &Sighting) -> Option<&str> {
    [job.posting.url.as_str()].into_iter().chain(job.form_url.as_deref()).find(|url| Address::parse(url).is_some())
}

/// A role with stand-ins for its names.
fn insert(db: &Connection, job: &Sighting, now: Timestamp) -> Result<RoleId> {
    let site = address(job).and_then(Address::parse).map_or_else(|| "Unknown company".into(), |address| address.host);
    db.execute(
        "INSERT INTO roles (company, title, status, added, updated) VALUES (?1, 'Unknown role', ?2, ?3, ?3)",
        params![site, Word(Status::Found), At(now)],
    )?;
    Ok(db.last_insert_rowid())
}

/// Adds what the role lacks. What it has may be the person's own wording, and stays.
fn fill_in(db: &Connection, id: RoleId, job: &Sighting) -> Result<()> {
    let names = Names::of(&job.posting);
    db.execute(
        "UPDATE roles SET
            company = iif(company_key IS NULL, coalesce(?2, company), company), company_key = coalesce(company_key, ?3),
            title = iif(title_key IS NULL, coalesce(?4, title), title), title_key = coalesce(title_key, ?5),
            url = coalesce(url, ?6), location = coalesce(location, ?7)
        WHERE id = ?1",
        params![
            id,
            names.company,
            names.company_key(),
            names.title,
            names.title_key(),
            address(job),
            job.posting.place_line()
        ],
    )?;
    Ok(())
}
