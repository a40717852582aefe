//! Reading every source, and storing what is new.

use std::collections::HashSet;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, PoisonError};

use domain::job::Sighting;
use jiff::{SignedDuration, Timestamp};
use net::RequestError;
use sources::{Lead, Spec, Verification};
use tracker::{Outcome, Result, Ruling, Run, Seen, Tracker, WatchedSource};

use crate::sweep::workers::{self, Give, guarded};
use crate::sweep::{Feed, Screener, Sweep, again};

const CHUNK: usize = 100;
/// Of one source's jobs that it no longer lists, how many are looked up in one sweep.
const MOST_LOOKED_UP: usize = 10;
/// A sweep that is taken up within this time does not ask again the sources that it has read.
const FRESH: SignedDuration = SignedDuration::from_hours(1);

enum Note {
    New(Vec<(String, Seen)>),
    /// It comes last, so that a list counts as read only once all of it is stored.
    Read(Reading),
}

struct Reading {
    outcome: Outcome,
    is_offline: bool,
    gone: Vec<String>,
    /// The source lists all its jobs, so those that have gone were not looked up.
    lists_all: bool,
    back: Vec<String>,
    /// The keys that are in the tracker by now, for a source that wants to be told.
    stored: Vec<String>,
}

impl Reading {
    fn of(outcome: Outcome) -> Self {
        Reading { outcome, is_offline: false, gone: Vec::new(), lists_all: false, back: Vec::new(), stored: Vec::new() }
    }
}

fn seen(screener: &Screener, lead: &Lead) -> Seen {
    let sighting = Sighting { posting: posting::from_listing(&lead.listing), form_url: None };
    if lead.is_final {
        return screener.read(sighting, true);
    }
    let to_fetch = || Ruling::ToFetch(serde_json::to_string(lead).unwrap_or_default());
    let ruling = screener.by_names(&sighting.posting).unwrap_or_else(to_fetch);
    Seen { fit: screener.fit(&sighting.posting), job: sighting, verified: false, ruling }
}

struct Collector<'a> {
    client: &'a net::Client,
    screener: &'a Screener<'a>,
    reader: &'a Mutex<Tracker>,
    /// How many more new postings may be taken.
    room: AtomicU32,
}

impl Collector<'_> {
    fn read(&self, feed: &Feed, give: impl Fn(Vec<(String, Seen)>) -> bool) -> net::Result<Reading> {
        let mark = feed.watched.mark.as_deref().and_then(|mark| serde_json::from_str(mark).ok());
        let web = feed.visit(self.client).since(mark);
        let (haul, ending) = feed.list(&web);
        if ending == Err(RequestError::Unchanged) {
            return Ok(Reading::of(Outcome::Unchanged));
        }
        let listed = self.reader.lock().unwrap_or_else(PoisonError::into_inner).listed(feed.watched.id);
        let listed = listed.map_err(|error| RequestError::Unusable(error.to_string()))?;
        let present: HashSet<String> = haul.leads.iter().map(|lead| lead.key.clone()).collect();
        let (old, new): (Vec<Lead>, Vec<Lead>) =
            haul.leads.into_iter().partition(|lead| listed.contains_key(&lead.key));
        let mut stored: Vec<String> = old.into_iter().map(|lead| lead.key).collect();
        let back = stored.iter().filter(|key| listed.get(*key) == Some(&true)).cloned().collect();

        let has_room = |_: &Lead| self.room.fetch_update(Relaxed, Relaxed, |room| room.checked_sub(1)).is_ok();
        let mut finds =
            new.into_iter().take_while(has_room).map(|lead| (seen(self.screener, &lead), lead.key)).peekable();
        while finds.peek().is_some() {
            let chunk: Vec<_> = finds.by_ref().take(CHUNK).map(|(seen, key)| (key, seen)).collect();
            stored.extend(chunk.iter().map(|(key, _)| key.clone()));
            if !give(chunk) {
                return Err(RequestError::Unusable("The sweep has stopped.".into()));
            }
        }

        let lists_all = ending?;
        let is_complete = haul.incomplete.is_none();
        let absent = listed.into_iter().filter(|(key, is_gone)| !is_gone && !present.contains(key));
        let gone = match (is_complete, lists_all) {
            (true, true) => absent.map(|(key, _)| key).collect(),
            (true, false) => self.closed_at_the_employers(feed, &present)?,
            (false, _) => Vec::new(),
        };
        let mark = web.mark().filter(|_| is_complete && stored.len() == present.len());
        let mark = mark.and_then(|mark| serde_json::to_string(&mark).ok());
        let outcome = Outcome::Read { postings: present.len() as u32, mark, incomplete: haul.incomplete };
        Ok(Reading {
            gone,
            lists_all,
            back,
            stored: if lists_all { Vec::new() } else { stored },
            ..Reading::of(outcome)
        })
    }

    /// That a page, a feed or a search no longer shows a job proves nothing, so its own posting is asked.
    fn closed_at_the_employers(&self, feed: &Feed, present: &HashSet<String>) -> net::Result<Vec<String>> {
        // A feed or a search loses old jobs every day, and an employer's own page only those that have gone.
        let only_queued = !feed.spec.as_ref().is_some_and(Spec::is_employer);
        let reader = self.reader.lock().unwrap_or_else(PoisonError::into_inner);
        let running = reader.in_the_running(feed.watched.id, only_queued, Timestamp::now());
        drop(reader);
        let running = running.map_err(|error| RequestError::Unusable(error.to_string()))?;
        let absent = running.into_iter().filter(|(key, _)| !present.contains(key)).take(MOST_LOOKED_UP);
        let has_closed = |(key, posting): &(String, _)| {
            let verdict = feed.verify(self.client, &Lead { is_withdrawn: true, ..again::lead(posting, key, feed) });
            matches!(verdict, Ok(Verification::Confirmed(posting)) if posting.closed.is_some())
        };
        Ok(absent.filter(has_closed).map(|(key, _)| key).collect())
    }

    fn work<'f>(&self, feed: &'f Feed, give: Give<(&'f Feed, Note)>) {
        let hand_over = |chunk: Vec<_>| {
            let weight = chunk.len();
            give((feed, Note::New(chunk)), weight)
        };
        let reading = guarded(|| self.read(feed, hand_over)).unwrap_or_else(|fault| Reading {
            is_offline: matches!(fault, RequestError::Unreachable { .. }),
            ..Reading::of(Outcome::Failed(fault.to_string()))
        });
        give((feed, Note::Read(reading)), 1);
    }
}

fn store(tracker: &mut Tracker, source: &WatchedSource, note: &Note, run: &Run) -> Result<()> {
    let now = Timestamp::now();
    match note {
        _ if !tracker.watches(source)? => Ok(()),
        Note::New(finds) => finds.iter().try_for_each(|(key, seen)| tracker.take(source, key, seen, now)),
        Note::Read(reading) => {
            tracker.note_back(source, &reading.back, now)?;
            let evidence = match reading.lists_all {
                true => format!("A complete reading of {} no longer lists it.", source.name),
                false => format!("{} no longer lists it, and its own page has gone or closed.", source.name),
            };
            tracker.note_gone(source, &reading.gone, &evidence, now)?;
            tracker.note_reading(source.id, run.id, &reading.outcome, now)
        }
    }
}

/// Returns whether no source could be reached at all.
pub fn all(sweep: &Sweep, tracker: &mut Tracker, reader: &Mutex<Tracker>, run: &Run) -> Result<bool> {
    let since = Timestamp::now() - FRESH;
    let is_read = |source: &WatchedSource| {
        source.sweep == Some(run.id) && source.failures == 0 && source.read > Some(since.into())
    };
    let due = tracker.watched()?.into_iter().filter(|source| !is_read(source));
    let feeds: Vec<Feed> = due.map(|source| Feed::new(source, sweep.secrets_of)).collect();
    for feed in feeds.iter().filter(|feed| !feed.secrets.is_empty()) {
        tracker.scrub(feed.watched.id, &|text| sources::without_secrets(text, &feed.secrets, feed.is_feed()))?;
    }
    let room = sweep.limit.unwrap_or(u32::MAX).into();
    let collector = Collector { client: sweep.client, screener: sweep.screener, reader, room };
    let (mut read, mut offline, mut to_tell) = (0, 0, Vec::new());
    sweep.tell(tracker, "Reading sources", 0, feeds.len())?;
    workers::work(
        &feeds.iter().collect::<Vec<_>>(),
        |feed, give| collector.work(feed, give),
        |batch| {
            tracker.together(|tracker| {
                for (feed, note) in batch {
                    store(tracker, &feed.watched, &note, run)?;
                    if let Note::Read(reading) = note {
                        (read, offline) = (read + 1, offline + usize::from(reading.is_offline));
                        to_tell.extend((!reading.stored.is_empty() && !sweep.is_dry_run).then_some((feed, reading)));
                    }
                }
                sweep.tell(tracker, "Reading sources", read, feeds.len())
            })
        },
    )?;
    for (feed, Reading { stored, outcome, .. }) in to_tell {
        if let (Err(fault), Outcome::Read { postings, .. }) = (feed.acknowledge(sweep.client, &stored), outcome) {
            let incomplete = Some(format!("Its items are stored, but could not be marked as read. {fault}"));
            let outcome = Outcome::Read { postings, mark: None, incomplete };
            tracker.note_reading(feed.watched.id, run.id, &outcome, Timestamp::now())?;
        }
    }
    Ok(offline > 0 && offline == feeds.iter().filter(|feed| feed.is_remote()).count())
}
