//! Judging the sweep's earlier drops again, after a change to the profile, the rules or jobwalk itself.

use domain::fit::Fit;
use domain::job::JobId;
use domain::posting::Posting;
use jiff::Timestamp;
use posting::Listing;
use sources::{Lead, Verification};
use tracker::{Result, Ruling, SweptDrop, Tracker};

use crate::sweep::{Feed, Screener, Sweep};

/// How many are written at once. They are judged before that, so other writers hardly wait.
const CHUNK: usize = 200;
const UNLISTED: &str = "It was dropped earlier, and the source that listed it is no longer watched.";

/// An earlier release may have closed it on a sentence of its advert that is not certain.
fn read_notice_again(job: &mut SweptDrop) {
    let Some(notice) = job.closed_by.clone() else { return };
    let is_doubted =
        job.posting.text.contains(&notice) && posting::closing_notice(&notice, &job.posting).doubt().is_some();
    (job.posting.closed, job.posting.maybe_closed) =
        if is_doubted { (None, Some(notice)) } else { (Some(notice), None) };
}

/// The lead is not kept once a job is dropped, so it is made anew from what was stored.
pub(super) fn lead(posting: &Posting, key: &str, feed: &Feed) -> Lead {
    let listing = Listing {
        url: posting.url.clone(),
        title: posting.title.clone().unwrap_or_default(),
        company: posting.company.clone(),
        ats: posting.ats.clone(),
        places: posting.location.iter().cloned().collect(),
        html: posting.text.replace('&', "&amp;").replace('<', "&lt;").replace('\n', "<br>"),
        pay_text: posting.pay.as_ref().map(|pay| pay.quote.clone()),
        is_second_hand: !feed.spec.as_ref().is_some_and(sources::Spec::is_employer),
        ..Listing::default()
    };
    Lead { key: key.to_owned(), listing, ..Lead::default() }
}

/// One that was never read at the employer, or long ago, is checked there before it can be queued.
fn ruling(screener: &Screener, dropped: &SweptDrop, feeds: &[Feed]) -> (Fit, Ruling) {
    let posting = dropped.posting.clone();
    let seen = screener.checked(match dropped.is_verified {
        true => Verification::Confirmed(posting),
        false => Verification::Unconfirmed { posting, why: String::new(), needs_login: false },
    });
    let by_names = if dropped.is_verified { None } else { screener.by_names(&dropped.posting) };
    let ruling = match by_names.unwrap_or(seen.ruling) {
        ruling @ (Ruling::Dropped { .. } | Ruling::Closed(_)) => ruling,
        Ruling::Fits if !dropped.is_stale => Ruling::Fits,
        _ => {
            let listed = dropped.listing.as_ref().and_then(|(source, key)| {
                let feed = feeds.iter().find(|feed| feed.watched.id == *source)?;
                serde_json::to_string(&lead(&dropped.posting, key, feed)).ok()
            });
            listed.map_or(Ruling::ToOpen(UNLISTED.into()), Ruling::ToFetch)
        }
    };
    (seen.fit, ruling)
}

/// Returns how many came back. `tell` hears how many are done.
fn judge(
    screener: &Screener,
    basis: &str,
    tracker: &mut Tracker,
    due: &[JobId],
    tell: &dyn Fn(&mut Tracker, usize) -> Result<()>,
) -> Result<u32> {
    if due.is_empty() {
        return Ok(0);
    }
    // Nothing is fetched here, so no secrets are read.
    let feeds: Vec<Feed> =
        tracker.watched()?.into_iter().map(|source| Feed::new(source, &|_| Default::default())).collect();
    let mut returned = 0;
    for (done, jobs) in (0..).step_by(CHUNK).zip(due.chunks(CHUNK)) {
        let (now, mut judged) = (Timestamp::now(), Vec::new());
        for job in jobs {
            let Some(mut job) = tracker.drop_to_judge(*job, basis, now)? else { continue };
            read_notice_again(&mut job);
            judged.push((ruling(screener, &job, &feeds), job));
        }
        tracker.together(|tracker| {
            for ((fit, ruling), job) in &judged {
                tracker.judge_again(job, fit, ruling, basis, now)?;
                returned += u32::from(!matches!(ruling, Ruling::Dropped { .. } | Ruling::Closed(_)));
            }
            tell(tracker, done + jobs.len())
        })?;
    }
    Ok(returned)
}

pub fn all(sweep: &Sweep, tracker: &mut Tracker) -> Result<()> {
    let due = tracker.drops_to_judge(sweep.basis)?;
    let tell = |tracker: &mut Tracker, done| sweep.tell(tracker, "Judging dropped jobs again", done, due.len());
    judge(sweep.screener, sweep.basis, tracker, &due, &tell).map(drop)
}

/// Between two sweeps. Returns how many came back.
pub fn judge_drops(screener: &Screener, basis: &str, tracker: &mut Tracker) -> Result<u32> {
    let due = tracker.drops_to_judge(basis)?;
    judge(screener, basis, tracker, &due, &|_, _| Ok(()))
}
