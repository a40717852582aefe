//! When the work is: shifts, weekdays and hours of the clock.

use domain::posting::Contract;
use domain::profile::Profile;

use super::check::{Check, Label, is_ruled_out, number_at};
use super::tags::*;
use crate::rule::{Context, Lesson};
use crate::vocab::TaggedText;
use crate::vocab::Term::{self, *};

/// The hours outside which a shift is an evening's or a night's.
const DAY: std::ops::RangeInclusive<u16> = 6..=18;
const LATEST_EVENING_HOUR: u16 = 23;

#[derive(Clone, Debug, PartialEq)]
pub struct Schedule {
    shifts: Vec<Term>,
    /// One of them will do.
    is_a_choice: bool,
    /// They are taken from hours of the clock, or from "shift work".
    is_inferred: bool,
}

/// The fact's key, and its words after "You work".
fn fact_of(shift: Term) -> (&'static str, &'static str) {
    match shift {
        EVENING => ("evenings", "evenings"),
        NIGHT => ("nights", "nights"),
        WEEKEND => ("weekends", "weekends"),
        ON_CALL => ("on_call", "on call"),
        HOLIDAY => ("holidays", "on public holidays"),
        _ => ("overtime", "overtime"),
    }
}

pub fn works(shift: Term, profile: &Profile) -> Option<bool> {
    let own = profile.jobwalk.shifts;
    match shift {
        EVENING => own.evenings,
        NIGHT => own.nights,
        WEEKEND => own.weekends,
        ON_CALL => own.on_call,
        HOLIDAY => own.holidays,
        OVERTIME => own.overtime,
        // Whoever wants a full-time job will work by day.
        _ => profile.wants(Contract::FullTime).filter(|wants| *wants),
    }
}

pub fn lesson(shift: Term, yes: bool) -> Lesson {
    let (key, words) = fact_of(shift);
    Lesson::flag(&["shifts", key], yes, [&format!("You work {words}."), &format!("You do not work {words}.")])
}

/// Each hour of the clock, from 0 to 24, with the tokens that spell it.
fn clock_times(said: &TaggedText) -> Vec<(u16, std::ops::Range<usize>)> {
    let time_at = |at: usize| {
        let hour = number_at(said, at).filter(|hour| *hour <= 24 && !said.gap_before(at).ends_with([':', '.']))?;
        let has_minutes = matches!(said.gap_before(at + 1), ":" | ".") && number_at(said, at + 1).is_some();
        let last = at + usize::from(has_minutes);
        let attached = said.tokens[last].word.trim_start_matches(|c: char| c.is_ascii_digit());
        let after = said.tokens.get(last + 1).map_or("", |token| token.word.as_str());
        match if attached.is_empty() { after } else { attached } {
            "pm" | "p" => Some((hour % 12 + 12, at..last + 1)),
            "am" | "a" if attached.len() + after.len() > 1 => Some((hour % 12, at..last + 1)),
            unit => (has_minutes || matches!(unit, "uhr" | "h")).then_some((hour, at..last + 1)),
        }
    };
    (0..said.tokens.len()).filter_map(time_at).collect()
}

impl Schedule {
    pub fn read(label: &mut Label, has_office_days: bool) -> Option<Schedule> {
        let said = &label.whole;
        let is_stated = |shift: &Term| said.starts(&[*shift]).into_iter().any(|at| !is_ruled_out(said, at));
        let mut shifts: Vec<Term> = SHIFTS.into_iter().filter(is_stated).collect();
        let (stated, times) = (shifts.len(), clock_times(said));
        // Hours in another time zone are not the person's own.
        let hours =
            times.iter().map(|(hour, _)| *hour).filter(|hour| !DAY.contains(hour) && !super::zone::is_named(said));
        let by_clock =
            hours.map(|hour| if (*DAY.end()..=LATEST_EVENING_HOUR).contains(&hour) { EVENING } else { NIGHT });
        let runs_overnight = matches!(&times[..], [(from, _), (to, _)] if from > to).then_some(NIGHT);
        let around_the_clock = [EVENING, NIGHT].into_iter().filter(|_| said.has(ANY_SHIFT) && stated == 0);
        for shift in by_clock.chain(runs_overnight).chain(around_the_clock).collect::<Vec<_>>() {
            if !shifts.contains(&shift) && !shifts.contains(&ON_CALL) {
                shifts.push(shift);
            }
        }
        let names_the_day = said.has(DAYTIME) || !times.is_empty() || said.any(&WEEKDAYS) && !has_office_days;
        if shifts.is_empty() && names_the_day && !super::zone::is_named(said) {
            shifts.push(DAYTIME);
        }
        let is_a_choice = said.has(Or) && !said.has(And) && !said.any(&[Include, ANY_SHIFT]);
        let is_inferred = shifts.len() > stated || said.has(ANY_SHIFT) && stated < 2;
        let is_a_round_the_clock_call = shifts == [ON_CALL] && said.has(ANY_SHIFT);
        times.into_iter().flat_map(|(_, tokens)| tokens).for_each(|at| label.take_at(at));
        (!shifts.is_empty()).then_some(Schedule {
            shifts,
            is_a_choice,
            is_inferred: is_inferred && !is_a_round_the_clock_call,
        })
    }

    pub fn check(&self, Context { profile, .. }: &Context) -> Check {
        let check = |shift: &Term| match (*shift, works(*shift, profile), fact_of(*shift).1) {
            (DAYTIME, Some(_), _) => Check::likely(true, "You want a full-time job."),
            (DAYTIME, None, _) => Check::open("which hours you work"),
            (_, Some(true), words) => Check::sure(true, format!("You work {words}.")),
            (_, Some(false), words) => Check::sure(false, format!("You do not work {words}.")),
            (_, None, words) => Check::open(&format!("whether you work {words}")),
        };
        let checks: Vec<Check> = self.shifts.iter().map(check).collect();
        // "Nights or weekends" may mean whichever the employer needs.
        let agree = checks.windows(2).all(|two| two[0].holds == two[1].holds);
        let check = if self.is_a_choice { Check::any(checks).sure_if(agree) } else { Check::all(checks) };
        // Holidays seldom come alone, and whoever works weekends mostly works those too.
        let is_only_holidays_open = check.holds.is_none()
            && self.shifts.contains(&WEEKEND)
            && self.shifts.iter().all(|shift| works(*shift, profile).unwrap_or(*shift == HOLIDAY));
        if is_only_holidays_open { Check::likely(true, "You work weekends.") } else { check.sure_if(!self.is_inferred) }
    }

    /// A No to several shifts at once does not say to which.
    pub fn learn(&self, yes: bool) -> Option<Lesson> {
        let is_of_each = self.shifts.len() == 1 || yes != self.is_a_choice;
        Lesson::joined(self.shifts.iter().filter(|_| is_of_each && !self.is_inferred).map(|shift| lesson(*shift, yes)))
    }
}
