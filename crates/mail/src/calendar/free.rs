use jiff::Timestamp;
use jiff::civil::Time;
use jiff::tz::TimeZone;

use super::{Busy, Period};

const MOST_DAYS: usize = 366;
const QUARTER_HOUR: i64 = 900;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WorkingHours {
    pub from: Time,
    pub until: Time,
    /// From Monday.
    pub days: [bool; 7],
    pub shortest_minutes: u16,
    /// Kept free before and after each event.
    pub gap_minutes: u16,
}

impl Default for WorkingHours {
    fn default() -> Self {
        let (from, until) = (Time::constant(9, 0, 0, 0), Time::constant(17, 0, 0, 0));
        Self { from, until, days: [true, true, true, true, true, false, false], shortest_minutes: 60, gap_minutes: 15 }
    }
}

/// The interview may be in the calendar itself, and then has `own_uid`.
pub fn clashes<'a>(busy: &'a [Busy], period: Period, own_uid: Option<&str>) -> Vec<&'a Busy> {
    busy.iter().filter(|busy| busy.period.overlaps(&period) && Some(busy.uid.as_str()) != own_uid).collect()
}

/// The free stretches from `from` on, on that day and the next, `days` in all. Each starts on a quarter of an hour.
pub fn free_slots(busy: &[Busy], from: Timestamp, days: usize, hours: &WorkingHours, local: &TimeZone) -> Vec<Period> {
    let (gap, shortest) = (i64::from(hours.gap_minutes) * 60, i64::from(hours.shortest_minutes.max(1)) * 60);
    let padded = |busy: &Busy| (busy.period.start.as_second() - gap, busy.period.end.as_second() + gap);
    let mut taken: Vec<_> = busy.iter().map(padded).collect();
    taken.sort_unstable();
    let mut slots = Vec::new();
    let mut offer = |start: i64, end: i64| {
        let start = start + (-start).rem_euclid(QUARTER_HOUR);
        if let (true, Ok(start), Ok(end)) =
            (end - start >= shortest, Timestamp::from_second(start), Timestamp::from_second(end))
        {
            slots.push(Period { start, end });
        }
    };
    let dates = std::iter::successors(Some(local.to_datetime(from).date()), |day| day.tomorrow().ok());
    for day in dates.take(days.min(MOST_DAYS)).filter(|&day| hours.days[super::rule::weekday(day) as usize]) {
        let at = |time| local.to_timestamp(day.to_datetime(time)).map(Timestamp::as_second);
        let (Ok(opens), Ok(closes)) = (at(hours.from), at(hours.until)) else { continue };
        let mut free_from = opens.max(from.as_second());
        for &(start, end) in taken.iter().take_while(|(start, _)| *start < closes) {
            offer(free_from, start);
            free_from = free_from.max(end);
        }
        offer(free_from, closes);
    }
    slots
}
