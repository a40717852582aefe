//! Makes the report of a sweep from what the tracker now holds, and audits it.

use std::collections::BTreeSet;

use domain::fit::{Fit, Standing};
use domain::job::{Job, Status};
use domain::posting::Posting;
use jiff::{SignedDuration, Timestamp};
use protocol::sources::{Health, Trouble};
use protocol::sweep::{Find, HealthChange, Need, Report};
use tracker::{Digest, Result, Rules, Run, Tracker, WatchedSource};
use words::counted;

use crate::sweep::Sweep;
use crate::tracking::caution::caution;

const MOST_TO_OPEN: u32 = 5;
const MOST_SKILLS: usize = 8;
/// How far ahead an interview is mentioned.
const AHEAD: SignedDuration = SignedDuration::from_hours(7 * 24);

/// Place, mode, commute and pay, as far as they are known.
pub fn facts(posting: &Posting, fit: &Fit) -> Vec<String> {
    let (mode, pay) = (posting.mode.map(|mode| mode.name().into()), posting.pay.as_ref().map(ToString::to_string));
    let place = posting.place_with_state().filter(|place| Some(place) != mode.as_ref());
    let commute = fit.commute.as_ref().map(|commute| format!("commute {}", commute.words()));
    [place, mode, commute, pay].into_iter().flatten().collect()
}

fn find(job: &Job, posting: &Posting, fit: &Fit) -> Find {
    let skills = |wanted: fn(&domain::fit::Skill) -> bool| {
        fit.skills.iter().filter(|skill| wanted(skill)).map(|skill| skill.name.clone()).take(MOST_SKILLS).collect()
    };
    Find {
        job: job.id,
        name: job.name(),
        url: job.url.clone(),
        score: job.score.unwrap_or(fit.score),
        queued: job.status == Status::Queued,
        verified: job.status != Status::Found,
        facts: facts(posting, fit),
        held: skills(|skill| skill.standing == Standing::Held),
        missing: skills(|skill| skill.must_have && skill.standing == Standing::Missing),
        caution: None,
        written: Vec::new(),
        provisional: fit.provisional,
        credit: posting.credit.clone(),
        flags: fit.blockers.iter().chain(&fit.flags).chain(&fit.merits).map(|flag| flag.summary.clone()).collect(),
    }
}

fn need(job: &Job, text: String) -> Need {
    Need { text, job: Some(job.id), url: job.url.clone() }
}

fn needs(tracker: &Tracker, digest: &Digest, sources: &[WatchedSource]) -> Result<Vec<Need>> {
    let plain = |text| Need { text, job: None, url: None };
    let degraded = sources.iter().filter(|source| source.health() == Health::Degraded);
    let mut needs: Vec<Need> =
        degraded.map(|source| plain(format!("Mend or remove the source {}.", source.name))).collect();
    needs.extend(digest.queued.iter().map(|job| need(job, format!("Apply to {}, or drop it.", job.name()))));
    let unchecked = tracker.unchecked(true, MOST_TO_OPEN)?;
    needs
        .extend(unchecked.iter().map(|it| need(&it.job, format!("Open {} with the panel. {}", it.job.name(), it.why))));
    let others = tracker.checks_left()?.1 - unchecked.len() as u32;
    if others > 0 && !unchecked.is_empty() {
        needs
            .push(plain(format!("The dashboard lists {} that only a browser can check.", counted(others, "more job"))));
    }
    Ok(needs)
}

fn headline(report: &Report) -> String {
    let read = report.sources - report.failures.len() as u32;
    let sources = match counted(report.sources, "source") {
        all if read == report.sources => all,
        all => format!("{read} of {all}"),
    };
    let new = match report.new {
        0 => format!("Nothing new from {sources}"),
        new => format!("{} from {sources}", counted(new, "new posting")),
    };
    let counts = [
        (report.strong_count + report.fair_count, "worth a look"),
        (report.queued, "queued"),
        (report.returned_count, "back after an earlier drop"),
        (report.dropped, "dropped"),
        (report.later, "still to be checked"),
        (report.gone, "taken down"),
    ];
    let counts: Vec<_> = counts.iter().filter(|(count, _)| *count > 0).map(|(n, what)| format!("{n} {what}")).collect();
    let has_earlier_finds = report.strong_count + report.fair_count + report.dropped > report.new;
    match counts.join(", ") {
        counts if counts.is_empty() => format!("{new}."),
        counts if has_earlier_finds => format!("{new}. With earlier finds: {counts}."),
        counts => format!("{new}: {counts}."),
    }
}

pub fn audit(screener: &crate::sweep::Screener, tracker: &Tracker, run: &Run, queued: &[Job]) -> Result<Vec<String>> {
    let mut faults: Vec<_> = tracker.audit(run)?.into_iter().map(|(job, lack)| (job, lack.to_owned())).collect();
    for job in queued {
        let blockers = screener.fit(&tracker.as_posting(job)?).blockers;
        faults
            .extend(blockers.first().map(|it| (job.clone(), format!("was queued, yet is ruled out: {}", it.summary))));
    }
    Ok(faults.iter().map(|(job, fault)| format!("Job {}, {}, {fault}.", job.id, job.name())).collect())
}

pub fn of(sweep: &Sweep, tracker: &Tracker, run: &Run, now: Timestamp) -> Result<Report> {
    let (digest, mut sources) = (tracker.digest(run)?, tracker.watched()?);
    sources.retain(|source| source.sweep == Some(run.id));
    let troubles = |has_failed: bool| {
        let troubled = sources.iter().filter(|source| (source.failures > 0) == has_failed);
        troubled.filter_map(|it| Some(Trouble { source: it.name.clone(), problem: it.problem.clone()? })).collect()
    };
    let also_seen_on = tracker.also_seen_on()?;
    let one = |job: &Job| {
        let posting = tracker.as_posting(job)?;
        let fit = sweep.screener.fit(&posting);
        let mut find = find(job, &posting, &fit);
        find.caution = caution(tracker, job.id, Some(&fit), Rules { now, ..sweep.rules })?;
        // "Adzuna: Staff Nurse" is one of the person's searches there.
        let board = |source: &String| source.split(':').next().unwrap_or_default().to_owned();
        let others = also_seen_on.get(&job.id).into_iter().flatten().map(board);
        let others: BTreeSet<String> =
            others.filter(|other| Some(other) != job.source.as_ref().map(board).as_ref()).collect();
        find.facts.extend((!others.is_empty()).then(|| format!("also on {}", Vec::from_iter(others).join(" and "))));
        find.facts.extend(tracker.reposts(job, now)?);
        Ok(find)
    };
    let finds = |jobs: &[Job]| jobs.iter().map(one).collect::<Result<Vec<Find>>>();
    // A first failure leads the report already.
    let changed =
        sources.iter().filter(|it| ![Health::after(it.failures_before), Health::Failing].contains(&it.health()));
    let mut interviews = tracker.interviews(false)?;
    interviews.retain(|it| it.at.timestamp() > now && it.at.timestamp() < now + AHEAD);
    let mut report = Report {
        id: run.id,
        at: now.into(),
        failures: troubles(true),
        incomplete: troubles(false),
        sources: sources.len() as u32,
        new: digest.new,
        queued: digest.queued.len() as u32,
        dropped: digest.drops.iter().map(|cut| cut.count).sum(),
        gone: digest.gone,
        gone_from_the_queue: digest.gone_from_the_queue.clone(),
        later: tracker.checks_left()?.0,
        needs: [needs(tracker, &digest, &sources)?, (sweep.other_needs)(tracker)?].concat(),
        interviews,
        strong: finds(&digest.strong.0)?,
        strong_count: digest.strong.1,
        fair: finds(&digest.fair.0)?,
        fair_count: digest.fair.1,
        weak_count: digest.weak,
        health: changed.map(|it| HealthChange { source: it.name.clone(), health: it.health() }).collect(),
        audit: audit(sweep.screener, tracker, run, &digest.queued)?,
        applied: digest.applied,
        replies: digest.replies,
        drops: digest.drops,
        returned: digest.returned.0,
        returned_count: digest.returned.1,
        ..Report::default()
    };
    report.headline = headline(&report);
    report.is_news = is_news(&report, &tracker.report(None)?.unwrap_or_default());
    Ok(report)
}

fn is_news(report: &Report, last: &Report) -> bool {
    fn has_new<T: PartialEq>(now: &[T], before: &[T]) -> bool {
        now.iter().any(|item| !before.contains(item))
    }
    let is_broken = !report.failures.is_empty() || !report.audit.is_empty();
    is_broken
        || report.strong_count + report.fair_count > 0
        || report.returned_count > 0
        || !report.gone_from_the_queue.is_empty()
        || !report.health.is_empty()
        || !report.replies.is_empty()
        || has_new(&report.incomplete, &last.incomplete)
        || has_new(&report.needs, &last.needs)
        || has_new(&report.interviews, &last.interviews)
        // What did not arrive is said again.
        || (!last.undelivered.is_empty() && !report.needs.is_empty())
}
