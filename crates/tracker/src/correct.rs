//! Turning one wrong match into a rule.

use domain::event::EventKind;
use domain::fit::{Concern, Finding, Fit};
use domain::job::{Job, JobId, Status};
use domain::posting::Posting;
use domain::rule::{About, Effect, Rule, RuleId};
use jiff::Timestamp;
use protocol::jobs::JobList;
use protocol::rules::{Correct, Correction};
use rusqlite::Connection;

use crate::columns::{first, given};
use crate::events::NewEvent;
use crate::{Error, Result, Tracker, decisions, jobs, prefs, search, study};

pub const MOST_CHANGES_SHOWN: usize = 100;

/// Matches a posting against the profile and these rules.
pub type Assess<'a> = &'a dyn Fn(&Posting, &[Rule]) -> Fit;

fn draft(asked: &Correct, about: About, job: &Job, posting: &Posting, model: &Rule) -> Result<Rule> {
    let own = || fit::rules::fitting(model.effect, posting, "").into_iter().find(|rule| rule.about == about);
    let value = match about {
        About::Title | About::Phrase => given(asked.value.as_deref()),
        _ => given(asked.value.as_deref()).or(own().map(|rule| rule.value)),
    };
    let value = value.ok_or(Error::BadInput("Say which words the rule should look for."))?;
    let rule = Rule { about, value, ..model.clone() };
    let quote = fit::rules::quote(&rule, posting).ok_or_else(|| Error::Unfitting(rule.summary(), job.name()))?;
    let quote = if about == About::Phrase { format!(": “{}”", words::clip(&quote, 200)) } else { String::new() };
    Ok(Rule { example: Some(job.name() + &quote), ..rule })
}

/// The other jobs that `rule` would drop, or that rules dropped and it would bring back.
fn changes(db: &Connection, job: &Job, rule: &Rule, old: &[Rule], assess: Assess) -> Result<Vec<(Job, String)>> {
    let new = prefs::spelt_out(db, vec![rule.clone()])?;
    let all = [old, &new].concat();
    let keeps = rule.effect == Effect::Keep;
    let candidates = JobList {
        status: Status::ALL
            .into_iter()
            .filter(|it| if keeps { *it == Status::Dropped } else { it.is_open() })
            .collect(),
        search: Some(rule.value.clone()).filter(|_| rule.about == About::Title),
        company: Some(rule.value.clone()).filter(|_| rule.about == About::Company),
        ..JobList::default()
    };
    let mut changed = Vec::new();
    for other in search::list(db, &candidates)?.into_iter().filter(|other| other.id != job.id) {
        let posting = jobs::as_posting(db, &other)?;
        let Some(quote) = new.iter().find_map(|rule| fit::rules::quote(rule, &posting)) else { continue };
        let was_cut = || first::<bool>(db, "SELECT cut_by IS NOT NULL FROM roles WHERE id = ?1", [other.id]);
        let is_freed = || !assess(&posting, old).blockers.is_empty() && assess(&posting, &all).blockers.is_empty();
        if !keeps || (was_cut()? == Some(true) && is_freed()) {
            changed.push((other, quote));
        }
    }
    Ok(changed)
}

fn repair(db: &Connection, job: &Job, rule: &Rule, quote: Option<&str>, now: Timestamp) -> Result<()> {
    let summary = rule.summary();
    let status = match rule.effect {
        Effect::Keep if job.status == Status::Dropped => {
            let reached: usize =
                first::<u8>(db, "SELECT reached FROM roles WHERE id = ?1", [job.id])?.unwrap_or(0).into();
            decisions::forget(db, job.id)?;
            Status::ALL.get(reached).copied()
        }
        Effect::Skip if job.status.is_open() || job.status == Status::Dropped => Some(Status::Dropped),
        _ => None,
    };
    let entry = NewEvent::by_user(EventKind::Corrected).status(status).cut_by(summary.as_str());
    entry.reason(summary.as_str()).evidence(quote).record(db, job.id, now)
}

fn open_jobs(limit: Option<u32>) -> JobList {
    JobList { status: Status::ALL.into_iter().filter(|status| status.is_open()).collect(), limit, ..JobList::default() }
}

impl Tracker {
    /// Only shows what would happen, unless `asked.yes`.
    pub fn correct(&mut self, asked: &Correct, assess: Assess, now: Timestamp) -> Result<Correction> {
        let work = |db: &Connection| {
            let job = jobs::get(db, asked.job)?;
            let (posting, old) = (jobs::as_posting(db, &job)?, prefs::spelt_out(db, prefs::all(db)?)?);
            let effect = if asked.keep { Effect::Keep } else { Effect::Skip };
            let mut model = Rule {
                id: RuleId::new(i64::MAX),
                reason: given(asked.reason.as_deref()),
                ..Rule::new(effect, About::Title, "")
            };
            if asked.keep {
                model.lifts = assess(&posting, &old).blockers.iter().map(|blocker| blocker.kind).collect();
                model.lifts.retain(|kind| *kind != Concern::Closed);
                model.lifts.dedup();
                if model.lifts.is_empty() {
                    return Err(Error::BadInput(
                        "No rule or blocker is against that job. To reopen it, set its status.",
                    ));
                }
            }
            let suggestions = fit::rules::fitting(effect, &posting, model.reason.as_deref().unwrap_or_default());
            let suggestions = suggestions.into_iter().map(|rule| Rule { lifts: model.lifts.clone(), ..rule }).collect();
            let mut outcome = Correction {
                job: job.clone(),
                rule: None,
                suggestions,
                facts: Vec::new(),
                fact: None,
                conflicts: Vec::new(),
                changes: Vec::new(),
                changed: 0,
                saved: false,
            };
            let Some(about) = asked.about else { return Ok(outcome) };
            let mut rule = draft(asked, about, &job, &posting, &model)?;
            let overlaps = |other: &Rule| {
                let contains = |a: &Rule, b: &Rule| a.about == b.about && words::mentions(&a.value, &b.value);
                fit::rules::quote(other, &posting).is_some() || contains(other, &rule) || contains(&rule, other)
            };
            let opposed = old.iter().filter(|other| !other.proposed && other.effect.opposes(effect) && overlaps(other));
            outcome.conflicts = opposed.map(|other| format!("Rule {}: {}", other.id, other.summary())).collect();
            let changes = changes(db, &job, &rule, &old, assess)?;
            rule.id = RuleId::default();
            if asked.yes {
                if rule.reason.is_none() {
                    return Err(Error::BadInput("A rule needs a reason, so that you know later why it is there."));
                }
                rule = prefs::state(db, rule)?;
                repair(db, &job, &rule, fit::rules::quote(&rule, &posting).as_deref(), now)?;
                for (other, quote) in changes.iter().filter(|_| asked.all) {
                    repair(db, other, &rule, Some(quote), now)?;
                }
            }
            Ok(Correction {
                job: jobs::get(db, job.id)?,
                rule: Some(rule),
                changed: changes.len() as u32,
                changes: changes.into_iter().take(MOST_CHANGES_SHOWN).map(|(job, _)| job).collect(),
                saved: asked.yes,
                ..outcome
            })
        };
        if asked.yes { self.write(work) } else { work(&*self.snapshot()?) }
    }

    /// The open jobs that `after` rules out and `before` does not, each with that blocker.
    pub fn newly_ruled_out(&mut self, before: Assess, after: Assess) -> Result<Vec<(Job, Finding)>> {
        let rules = self.match_rules()?;
        let mut ruled_out = Vec::new();
        for job in self.list(&open_jobs(None))? {
            let posting = self.as_posting(&job)?;
            let blocker = after(&posting, &rules).blockers.into_iter().next();
            ruled_out
                .extend(blocker.filter(|_| before(&posting, &rules).blockers.is_empty()).map(|blocker| (job, blocker)));
        }
        Ok(ruled_out)
    }

    /// Drops those of the jobs that are still open, for a new fact about the person. Each has the advert's words.
    pub fn drop_for_a_fact(&mut self, summary: &str, jobs: &[(JobId, Option<&str>)], now: Timestamp) -> Result<()> {
        self.write(|db| {
            for (job, quote) in jobs {
                if jobs::get(db, *job)?.status.is_open() {
                    let entry = NewEvent::by_user(EventKind::Corrected).status(Some(Status::Dropped)).cut_by(summary);
                    entry.reason(summary).evidence(*quote).record(db, *job, now)?;
                }
            }
            Ok(())
        })
    }

    /// Brings the scores of the latest open jobs up to date. One without a posting's text keeps the score that it has.
    pub fn rescore(&mut self, assess: Assess, most: Option<u32>) -> Result<()> {
        let rules = self.match_rules()?;
        let mut fits = Vec::new();
        for job in self.list(&open_jobs(most))? {
            let posting = self.as_posting(&job)?;
            fits.extend((!posting.text.is_empty()).then(|| (job.id, assess(&posting, &rules))));
        }
        self.write(|db| {
            let mut kept = fits.iter().filter(|(job, _)| jobs::entry(db, *job).is_ok());
            kept.try_for_each(|(job, fit)| study::keep_fit(db, *job, fit))
        })
    }
}
