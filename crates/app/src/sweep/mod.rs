//! The sweep: judge its drops again, collect, drop what was seen, verify, judge, queue, report and audit. It never submits.
//!
//! Workers fetch and judge; one thread writes. Each write leaves the tracker such that another run can go on from it.

mod again;
mod collect;
mod feed;
mod report;
mod screener;
mod search;
mod verify;
mod workers;
pub mod write;

use std::collections::HashMap;

pub use again::judge_drops;
use domain::job::Job;
pub use feed::{Feed, SecretsLookup};
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};
use net::Client;
use protocol::sweep::{Need, Report};
pub use report::audit;
pub use screener::{LEAST_ADVERT, Screener};
pub use search::{Query, search};
use tracker::{Result, Rules, Tracker};

/// Told what is being done, how much of it is done, and how much there is.
pub type Progress<'a> = &'a dyn Fn(&str, usize, usize);

pub struct Sweep<'a> {
    pub client: &'a Client,
    pub secrets_of: SecretsLookup<'a>,
    pub screener: &'a Screener<'a>,
    /// A digest of all that the screener goes by. What was dropped on another is judged again.
    pub basis: &'a str,
    pub rules: Rules,
    pub per_day: u32,
    /// How many postings are fetched one by one.
    pub most_checks: u32,
    /// How many new postings are taken.
    pub limit: Option<u32>,
    /// The tracker is a copy, so no source is told that anything was stored.
    pub is_dry_run: bool,
    /// How long to wait for a network, if no source can be reached. A machine that has just woken has none yet.
    pub patience: Option<SignedDuration>,
    pub progress: Progress<'a>,
    /// Writes for a strong find, and returns lines about that for the report. It may be asked twice.
    pub finish: &'a dyn Fn(&Job) -> Vec<String>,
    /// More for the report's "Needs you".
    pub other_needs: &'a dyn Fn(&Tracker) -> Result<Vec<Need>>,
}

impl Sweep<'_> {
    /// `reader` is a second connection to the tracker, for the workers. The caller sees to it that one runs at a time.
    pub fn run(&self, tracker: &mut Tracker, reader: Tracker) -> Result<Report> {
        let run = &tracker.begin_sweep()?;
        let reader = reader.into();
        again::all(self, tracker)?;
        // A sweep that is taken up may have dropped jobs on another basis.
        let judged_after = tracker.latest_event()?;
        let is_offline = collect::all(self, tracker, &reader, run)?;
        if let Some(time) = self.patience.filter(|_| is_offline) {
            tracker.note_progress("Waiting for the network")?;
            std::thread::sleep(time.unsigned_abs());
            collect::all(self, tracker, &reader, run)?;
        }
        verify::all(self, tracker)?;
        let now = Timestamp::now();
        let feeds = tracker.watched()?.into_iter().map(|source| Feed::new(source, &|_| Default::default()));
        let boards: Vec<_> = feeds
            .filter(|feed| feed.spec.as_ref().is_some_and(|spec| spec.board().is_some()))
            .map(|feed| feed.watched.id)
            .collect();
        tracker.fold_into_the_employers(&boards, now)?;
        let dawn = now.to_zoned_datetime(TimeZone::system()).start_of_day().map_or(now, |dawn| dawn.timestamp());
        tracker.unqueue_ruled_out(&|posting| self.screener.ruled_out(posting), now)?;
        let ruling = |posting: &_| self.screener.for_the_queue(posting);
        tracker.queue_best((self.per_day, dawn), &ruling, Rules { now, ..self.rules })?;
        tracker.mark_drops(self.basis, judged_after)?;
        let (strong, mut written) = (tracker.digest(run)?.strong.0, HashMap::new());
        for (done, job) in strong.iter().enumerate() {
            self.tell(tracker, "Writing for the best", done, strong.len())?;
            written.insert(job.id, (self.finish)(job));
        }
        let now = Timestamp::now();
        tracker.together(|tracker| {
            let mut report = report::of(self, tracker, run, now)?;
            report.strong.iter_mut().for_each(|find| find.written = written.remove(&find.job).unwrap_or_default());
            tracker.keep_report(&report, now)?;
            Ok(report)
        })
    }

    fn tell(&self, tracker: &mut Tracker, doing: &str, done: usize, all: usize) -> Result<()> {
        (self.progress)(doing, done, all);
        tracker.note_progress(&format!("{doing}: {done} of {all}"))
    }
}
