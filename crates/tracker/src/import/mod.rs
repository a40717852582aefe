//! Taking in the person's earlier records.

use std::collections::HashSet;

use fit::{About, Effect, Rule};
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use posting::Posting;
use protocol::jobs::{Role, RoleId, Sighting, Status};
use protocol::transfer::{ImportReport, ImportedJob};
use rusqlite::config::DbConfig;
use rusqlite::{Connection, TransactionBehavior, params};
use sheets::{Contents, Job, Preference};

use crate::columns::{At, Word, first};
use crate::events::{Actor, Entry};
use crate::recognise::{Recogniser, own_address};
use crate::{Error, Result, Tracker, companies, prefs, records, roles, search, sightings, twins};

const MOST_LISTED: usize = 200;
/// Well within what one note may hold.
const NOTE_BYTES: usize = 45_000;

impl Tracker {
    /// Takes in the jobs and preferences, all or none. Without `apply` it does the same work and undoes it.
    pub fn import(
        &mut self,
        contents: &Contents,
        apply: bool,
        zone: &TimeZone,
        now: Timestamp,
    ) -> Result<ImportReport> {
        // In kibibytes. With the default, a large import writes the same index pages out again and again.
        self.db.pragma_update(None, "cache_size", -128_000)?;
        // Otherwise SQLite plans a query anew for each row's values.
        self.db.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
        let report = self.take_in(contents, apply, zone, now);
        self.db.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, false)?;
        report
    }

    fn take_in(&mut self, contents: &Contents, apply: bool, zone: &TimeZone, now: Timestamp) -> Result<ImportReport> {
        let db = self.db.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let report = ImportReport {
            applied: apply,
            unread: contents.unread.clone(),
            warnings: contents.warnings.clone(),
            ..ImportReport::default()
        };
        let mut run = Run { db: &db, zone, now, report, undated: 0, overruled: 0 };
        let mut recogniser = Recogniser::new(&db, zone);
        for job in &contents.jobs {
            let known = recogniser.find(job)?;
            recogniser.remember(job, run.job(job, known)?, known.is_none())?;
        }
        contents.preferences.iter().try_for_each(|preference| run.preference(preference))?;
        let report = run.finish();
        if apply {
            search::flush(&db)?;
            db.commit()?;
        }
        Ok(report)
    }
}

struct Run<'a> {
    db: &'a Connection,
    zone: &'a TimeZone,
    now: Timestamp,
    report: ImportReport,
    undated: u32,
    overruled: u32,
}

impl Run<'_> {
    /// Noon, so that the day stays the same in most other zones.
    fn time(&self, day: Option<Date>) -> Option<Timestamp> {
        let noon = self.zone.to_timestamp(day?.at(12, 0, 0, 0)).ok()?;
        Some(if day == Some(self.zone.to_datetime(self.now).date()) { noon.min(self.now) } else { noon })
    }

    fn job(&mut self, job: &Job, known: Option<RoleId>) -> Result<RoleId> {
        let (id, status, change) = match known {
            None => {
                self.report.added += 1;
                (self.add(job)?, job.status, "added")
            }
            Some(id) => {
                let role = roles::get(self.db, id)?;
                let moved = self.may_move(job, &role)?;
                if moved {
                    self.advance(
                        job,
                        role.id,
                        if role.status == Status::Dropped { Status::Found } else { role.status },
                    )?;
                }
                let changed = self.fill_in(job, &role)? || moved;
                *if changed { &mut self.report.updated } else { &mut self.report.unchanged } += 1;
                (id, if moved { job.status } else { role.status }, if changed { "updated" } else { "unchanged" })
            }
        };
        if self.report.jobs.len() < MOST_LISTED {
            let date = job.dates.applied.or(job.dates.first()).map(|date| date.to_string());
            let (company, title) = (job.company.clone(), job.title.clone());
            self.report.jobs.push(ImportedJob { company, title, status, date, change: change.into() });
        }
        Ok(id)
    }

    fn add(&mut self, job: &Job) -> Result<RoleId> {
        let at = self.time(job.dates.first()).unwrap_or(self.now);
        let source = job.source.clone().or_else(|| sightings::source_of(job.url.as_deref()?));
        self.db
            .prepare_cached(
                "INSERT INTO roles (company, title, status, url, location, source, score, added, updated, since)
                VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?8, ?8)",
            )?
            .execute(params![
                job.company,
                job.title,
                Word(Status::Found),
                job.url,
                job.location,
                source,
                job.score,
                At(at)
            ])?;
        let id = self.db.last_insert_rowid();
        self.add_notes(job, id, &[])?;
        let posting = Posting {
            url: own_address(job).unwrap_or_default().to_owned(),
            company: Some(job.company.clone()),
            title: Some(job.title.clone()),
            location: job.location.clone(),
            ..Posting::default()
        };
        sightings::store(self.db, Some(id), &Sighting { posting, form_url: None }, None, at)?;
        twins::propose(self.db, id)?;
        let words = job.words.as_deref().filter(|_| job.status == Status::Found);
        let origin = job.origin.to_string();
        Entry::by(Actor::Import, "added")
            .status(Status::Found)
            .reason(words)
            .evidence(origin.as_str())
            .record(self.db, id, at)?;
        self.advance(job, id, Status::Found)?;
        Ok(id)
    }

    /// Only forwards, and only if the row is later than the person's last word here.
    fn may_move(&mut self, job: &Job, role: &Role) -> Result<bool> {
        let is_ahead = match role.status {
            Status::Dropped => job.reached >= Status::Applied,
            status => job.status > status && (job.status != Status::Dropped || status < Status::Applied),
        };
        if !is_ahead {
            return Ok(false);
        }
        let sql =
            "SELECT max(at) FROM events WHERE role = ?1 AND actor = 'user' AND status IS NOT NULL AND kind <> 'added'";
        let said = first::<Option<At>>(self.db, sql, [role.id])?.flatten().map(|at| self.zone.to_datetime(at.0).date());
        let today = self.zone.to_datetime(self.now).date();
        let is_later = said.is_none() || job.dates.all().filter(|day| *day <= today).max() > said;
        self.overruled += u32::from(!is_later);
        Ok(is_later)
    }

    /// Records each step beyond `from`. One without a date takes that of the step before.
    fn advance(&mut self, job: &Job, id: RoleId, from: Status) -> Result<()> {
        let dates = &job.dates;
        let origin = job.origin.to_string();
        let entry = |kind| Entry::by(Actor::Import, kind).evidence(origin.as_str());
        let steps = [
            (job.reached.min(Status::Queued), None, job.reached < Status::Applied),
            (Status::Applied, dates.applied, job.reached >= Status::Applied),
            (
                Status::Interviewing,
                dates.interviewed,
                job.reached == Status::Interviewing || dates.interviewed.is_some(),
            ),
            (Status::Offer, dates.offered, job.reached == Status::Offer),
            (job.status, dates.ended, job.status > Status::Offer),
        ];
        let mut at = self.time(dates.first()).unwrap_or(self.now);
        let mut replied = self.time(dates.responded);
        for (status, day, _) in steps.into_iter().filter(|(status, _, was_taken)| *was_taken && *status > from) {
            let reply = replied.take_if(|_| status > Status::Applied);
            reply.map_or(Ok(()), |at| entry("replied").record(self.db, id, at))?;
            // An interview may be yet to come, but the invitation is not.
            let own = self.time(day).map(|own| if status == Status::Interviewing { own.min(self.now) } else { own });
            at = own.or(reply).unwrap_or(at).max(at);
            self.undated += u32::from(status == Status::Applied && dates.first().is_none());
            let words = job.words.as_deref().filter(|_| status == job.status);
            entry("status").status(status).closure(job.ending).reason(words).record(self.db, id, at)?;
        }
        replied.map_or(Ok(()), |at| entry("replied").record(self.db, id, at))
    }

    /// Adds what a tracked role lacks, unless the person has edited it. Returns whether there was anything.
    fn fill_in(&self, job: &Job, role: &Role) -> Result<bool> {
        let sql = "UPDATE roles SET url = coalesce(url, ?2), location = coalesce(location, ?3),
                source = coalesce(source, ?4), score = coalesce(score, ?5)
            WHERE id = ?1 AND (url, location, source, score) IS NOT
                    (coalesce(url, ?2), coalesce(location, ?3), coalesce(source, ?4), coalesce(score, ?5))
                AND NOT EXISTS (SELECT 1 FROM events WHERE role = ?1 AND kind = 'edited')";
        let filled =
            self.db.prepare_cached(sql)?.execute(params![role.id, job.url, job.location, job.source, job.score])? > 0;
        if let Some(url) = own_address(job).filter(|_| role.url.is_none()) {
            twins::claim_address(self.db, role.id, url)?;
        }
        let known: Vec<String> = records::notes(self.db, role.id)?.into_iter().map(|note| note.text).collect();
        let changed = self.add_notes(job, role.id, &known)? || filled;
        if changed {
            search::index(self.db, role.id)?;
        }
        Ok(changed)
    }

    fn add_notes(&self, job: &Job, id: RoleId, known: &[String]) -> Result<bool> {
        let mut seen: HashSet<&str> = known.iter().flat_map(|note| sheets::paragraphs(note)).collect();
        let mut notes: Vec<String> = Vec::new();
        for paragraph in job.notes.iter().filter(|paragraph| seen.insert(paragraph)) {
            match notes.last_mut() {
                Some(note) if note.len() < NOTE_BYTES => *note += &format!("\n\n{paragraph}"),
                _ => notes.push(paragraph.clone()),
            }
        }
        let at = self.time(job.dates.first()).filter(|_| known.is_empty()).unwrap_or(self.now);
        notes.iter().try_for_each(|note| records::add_note(self.db, id, note, at).map(drop))?;
        Ok(!notes.is_empty())
    }

    /// What the person has stated here about the same thing stays.
    fn preference(&mut self, Preference { text, rule, origin }: &Preference) -> Result<()> {
        let skip = |about, value| Rule { reason: Some(text.clone()), ..Rule::new(Effect::Skip, about, value) };
        let rule = match rule {
            Some(sheets::Rule::Company(name)) => skip(About::Company, name),
            Some(sheets::Rule::TitleWord(word)) => skip(About::Title, word),
            Some(sheets::Rule::NoColdApply(name)) => {
                let key = companies::register(self.db, name, &[])?;
                let sql = "UPDATE companies SET no_cold_apply = ?2 WHERE key = ?1 AND no_cold_apply IS NULL";
                self.report.rules += self.db.execute(sql, [&key, text])? as u32;
                return Ok(());
            }
            None => Rule::new(Effect::Note, About::Phrase, text),
        };
        if prefs::like(self.db, &rule)?.iter().all(|known| known.learned) {
            match prefs::state(self.db, rule) {
                Err(Error::BadInput(reason)) => self.report.unread.push(origin.unread(text, reason)),
                stated => self.report.rules += stated.map(|_| 1)?,
            }
        }
        Ok(())
    }

    fn finish(mut self) -> ImportReport {
        let counted = [
            (self.undated, "Applications without a date, which count as made today"),
            (self.overruled, "Jobs that keep the status which you gave them here, since the row is not later"),
        ];
        let warnings = counted.into_iter().filter(|(count, _)| *count > 0);
        self.report.warnings.extend(warnings.map(|(count, what)| format!("{what}: {count}.")));
        self.report
    }
}
