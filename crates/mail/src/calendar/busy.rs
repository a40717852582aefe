//! A whole calendar as the times that are taken.

use std::cell::Cell;
use std::collections::{HashMap, HashSet};

use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

use super::rule::Rule;
use super::syntax::{self, Component};
use super::zone::{Time, Zone, Zones};
use super::{CalendarError, Period};

/// Days looked at: for one series, and for all of them.
const MOST_SERIES_STEPS: usize = 100_000;
const MOST_STEPS: usize = 5_000_000;
const MOST_BUSY: usize = 20_000;
const MOST_UNREAD: usize = 50;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Busy {
    pub period: Period,
    pub uid: String,
    pub summary: String,
    pub location: String,
    /// The organiser's address.
    pub organiser: Option<String>,
    pub is_all_day: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Agenda {
    /// In order of their starts.
    pub busy: Vec<Busy>,
    /// A sentence for each event that may fall into the window and could not be read. With any, free time is not sure.
    pub unread: Vec<String>,
}

struct Reader<'a> {
    zones: Zones<'a>,
    window: Period,
    local: &'a TimeZone,
    steps: Cell<usize>,
    /// By UID, the occurrences that an event of their own replaces.
    replaced: HashMap<String, HashSet<Timestamp>>,
}

/// Floating and all-day events are read in `local`.
pub fn agenda(ics: impl AsRef<[u8]>, window: Period, local: &TimeZone) -> Result<Agenda, CalendarError> {
    let text = syntax::unfold_bounded(ics.as_ref())?;
    let calendar = syntax::parse(&text)?;
    let zones = Zones::of(&calendar);
    let mut replaced: HashMap<_, HashSet<_>> = HashMap::new();
    for event in calendar.parts("VEVENT") {
        if let Some(start) = event.get("RECURRENCE-ID").and_then(|id| zones.time(id)?.instant(local)) {
            replaced.entry(event.text("UID")).or_default().insert(start);
        }
    }
    let reader = Reader { zones, window, local, steps: Cell::new(MOST_STEPS), replaced };
    let mut agenda = Agenda::default();
    for event in calendar.parts("VEVENT").filter(|event| takes_time(event)) {
        match reader.occurrences(event) {
            Ok(found) if agenda.busy.len() + found.len() > MOST_BUSY => {
                agenda.unread.push("The calendar has too many events in this period, and some were left out.".into());
                break;
            }
            Ok(found) => agenda.busy.extend(found),
            Err(why) if agenda.unread.len() < MOST_UNREAD => {
                agenda.unread.push(format!("\"{}\" could not be read: {why}.", words::clip(&event.line("SUMMARY"), 60)))
            }
            Err(_) => {}
        }
    }
    agenda.busy.sort_by_key(|busy| busy.period);
    Ok(agenda)
}

fn takes_time(event: &Component) -> bool {
    let free = [("STATUS", "CANCELLED"), ("TRANSP", "TRANSPARENT"), ("X-MICROSOFT-CDO-BUSYSTATUS", "FREE")];
    !free.iter().any(|(name, value)| event.says(name, value))
}

impl Reader<'_> {
    fn occurrences(&self, event: &Component) -> Result<Vec<Busy>, String> {
        const BAD_TIME: &str = "its time is not valid";
        let (start, end) = super::event::times(event, &self.zones).ok_or(BAD_TIME)?;
        let on_clock = start.clock.duration_until(end.clock).max(SignedDuration::ZERO);
        // Wide enough for any zone, and for an occurrence that began earlier.
        let margin = SignedDuration::from_hours(48);
        let first = TimeZone::UTC.to_datetime(self.window.start).saturating_sub(on_clock + margin);
        let days = first.date()..=TimeZone::UTC.to_datetime(self.window.end).saturating_add(margin).date();

        let replaces = event.get("RECURRENCE-ID");
        if replaces.is_some_and(|id| id.parameter("RANGE").is_some()) && start.clock.date() <= *days.end() {
            return Err("it moves the rest of a series".into());
        }
        let mut starts = vec![start.clone()];
        for rule in event.all("RRULE").filter(|_| replaces.is_none() && start.clock.date() <= *days.end()) {
            let rule = Rule::parse(rule.value).ok_or("it repeats in a way that is not supported")?;
            let allowed = self.steps.get().min(MOST_SERIES_STEPS);
            let steps = Cell::new(allowed);
            let clocks = rule.starts(start.clock, days.clone(), &start.zone, self.local, &steps);
            self.steps.set(self.steps.get() - (allowed - steps.get()));
            starts
                .extend(clocks.ok_or("it repeats too often")?.into_iter().map(|clock| Time { clock, ..start.clone() }));
        }
        for dates in event.all("RDATE") {
            starts.extend(self.zones.times(dates).collect::<Option<Vec<_>>>().ok_or(BAD_TIME)?);
        }
        starts.retain(|time| days.contains(&time.clock.date()));
        if starts.is_empty() {
            return Ok(Vec::new());
        }

        let instant = |time: &Time| match &time.zone {
            Zone::Unknown(zone) => Err(format!("its time zone \"{zone}\" is not known")),
            _ => time.instant(self.local).ok_or_else(|| BAD_TIME.to_owned()),
        };
        let length = instant(&start)?.duration_until(instant(&end)?).max(SignedDuration::ZERO);
        let (mut left_out, mut days_left_out) = (HashSet::new(), HashSet::new());
        for time in event.all("EXDATE").flat_map(|dates| self.zones.times(dates)).flatten() {
            match time.zone {
                _ if time.is_date => days_left_out.extend([time.clock.date()]),
                Zone::Floating => left_out.extend(start.zone.instant(time.clock, self.local)),
                _ => left_out.extend(time.instant(self.local)),
            }
        }
        let replaced = self.replaced.get(&event.text("UID")).filter(|_| replaces.is_none());
        let organiser = event.get("ORGANIZER").map(|_| event.line("ORGANIZER").to_lowercase().replace("mailto:", ""));
        let (uid, summary, location) = (event.line("UID"), event.line("SUMMARY"), event.line("LOCATION"));
        let template = Busy { period: self.window, uid, summary, location, organiser, is_all_day: start.is_date };
        let mut found = Vec::new();
        for time in starts.iter().filter(|time| !days_left_out.contains(&time.clock.date())) {
            let from = instant(time)?;
            // A day is not always 24 hours long.
            let to = match start.is_date {
                true => instant(&Time { clock: time.clock.saturating_add(on_clock), ..time.clone() })?,
                false => from.checked_add(length).map_err(|_| BAD_TIME)?,
            };
            let period = Period { start: from, end: to };
            let is_replaced = replaced.is_some_and(|starts| starts.contains(&from));
            if period.overlaps(&self.window) && !is_replaced && left_out.insert(from) && found.len() <= MOST_BUSY {
                found.push(Busy { period, ..template.clone() });
            }
        }
        Ok(found)
    }
}
