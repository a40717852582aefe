//! Being at the job's place: on how many days, and from how far.

use domain::terms::Mode;
use words::Period;

use super::check::{Check, Label, is_ruled_out, number_at};
use super::nearness::{Nearness, asks_where_one_lives};
use super::tags::*;
use crate::rule::{Context, Lesson};
use crate::vocab::Term::{self, *};

pub const WORDS: &[Term] = &[ON_SITE, OFFICE, COMMUTE, HYBRID];
const FULL_WEEK: u8 = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Attendance {
    /// At least and at most, in a week.
    Days(u8, u8),
    Hybrid,
    OnSite,
    /// "…come to our office", with no word on how often.
    Unsaid,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Presence {
    pub nearness: Nearness,
    /// `None` if it only asks where one lives, or whether one can get there.
    attendance: Option<Attendance>,
    /// Moving there will do.
    allows_moving: bool,
    asks_to_commute: bool,
}

/// The days of "Tuesday to Thursday" or "Mon, Wed and Fri".
fn named_weekdays(label: &Label) -> Option<u8> {
    let said = &label.whole;
    let days: Vec<(usize, usize)> = (said.hits.iter())
        .filter_map(|hit| Some((WEEKDAYS.iter().position(|day| *day == hit.tag)?, hit.start)))
        .collect();
    let count = match days[..] {
        [(first, from), (last, to)]
            if from == to || said.is_at(&[THROUGH], to - 1) || said.gap_before(to).contains(['-', '–']) =>
        {
            first.abs_diff(last) + 1
        }
        _ => days.len(),
    };
    u8::try_from(count).ok().filter(|count| *count > 0)
}

/// "2-3 days a week", "three (3) times per week", "4 days a month".
pub fn days_a_week(label: &mut Label) -> Option<(u8, u8)> {
    let said = &label.whole;
    let unit_at = |at: usize| said.tokens.get(at).and_then(|token| words::time_unit(&token.word));
    let counts_days = |at: &usize| {
        let is_times =
            said.is_at(&[TIMES], *at) || said.tokens[*at].word.ends_with('x') && number_at(said, *at).is_some();
        unit_at(*at) == Some(Period::Day) || is_times
    };
    let found = (0..said.tokens.len()).filter(counts_days).find_map(|unit| {
        let numbers: Vec<(usize, u16)> = (unit.saturating_sub(4)..=unit)
            .filter_map(|at| Some((at, number_at(said, at).filter(|it| *it <= 23)?)))
            .collect();
        let spelled = ["once", "twice"].iter().position(|word| *word == said.tokens[unit].word).map(|at| at as u16 + 1);
        let counts = || numbers.iter().map(|(_, number)| *number).chain(spelled);
        let weeks = match (unit + 1..unit + 5).find_map(unit_at) {
            Some(Period::Month) => 4,
            Some(Period::Year) => 52,
            _ => 1,
        };
        let per_week = |days: u16| u8::try_from(days.div_ceil(weeks)).ok().filter(|days| *days <= 7);
        Some(((per_week(counts().min()?)?, per_week(counts().max()?)?), numbers))
    });
    let Some((days, numbers)) = found else { return named_weekdays(label).map(|days| (days, days)) };
    numbers.into_iter().for_each(|(at, _)| label.take_at(at));
    Some(days)
}

fn attendance(label: &mut Label) -> Attendance {
    let percent = label.whole.tokens.iter().position(|token| token.word == "100");
    percent.into_iter().for_each(|at| label.take_at(at));
    match days_a_week(label) {
        Some((least, most)) => Attendance::Days(least, most),
        None if label.states(&[HYBRID]) => Attendance::Hybrid,
        None if percent.is_some() || label.states(&[FULLY, FullTime]) => Attendance::Days(FULL_WEEK, FULL_WEEK),
        None if label.states(&[ON_SITE]) => Attendance::OnSite,
        None => Attendance::Unsaid,
    }
}

impl Presence {
    /// `is_in_main`: only what the clause that asks speaks of counts.
    pub fn read(label: &mut Label, is_in_main: bool) -> Option<Presence> {
        let (main, whole) = (label.main, &label.whole);
        let said = if is_in_main { main } else { whole };
        let is_of_the_home = asks_where_one_lives(said);
        let is_move = |at: usize| !is_ruled_out(whole, at) && !whole.is_at(&[Assist], at + 1);
        let allows_moving = whole.starts(&[Relocate, Move]).into_iter().any(is_move);
        let names_a_place = said.any(&[Location, City, WorkFrom]) || !super::town::places_in(said).towns.is_empty();
        let attends = said.any(&[ON_SITE, HYBRID])
            || said.has(OFFICE) && (!is_of_the_home || said.any(&[Work, COMMUTE]))
            || names_a_place && said.any(&[Work, WorkFrom, Job]) && !is_of_the_home && !said.any(&[REMOTE, TRIP, ZONE]);
        let asks_to_commute = said.has(COMMUTE);
        let is_at_clients = said.has(TRIP_DETAIL) && !said.any(&[HYBRID, COMMUTE]);
        let is_a_trip = said.has(TRIP) && !is_of_the_home && (is_at_clients || !said.any(&[ON_SITE, HYBRID, COMMUTE]));
        if !is_of_the_home && !attends && !asks_to_commute || is_a_trip {
            return None;
        }
        let attendance = (attends || asks_to_commute).then(|| attendance(label));
        let attendance = attendance.filter(|it| *it != Attendance::Unsaid || !asks_to_commute);
        Some(Presence { nearness: Nearness::read(label, is_of_the_home), attendance, allows_moving, asks_to_commute })
    }

    /// For a question whose options say where one lives, whatever its own words are.
    pub fn of_any_place(label: &mut Label) -> Presence {
        let attendance = label.whole.any(WORDS).then(|| attendance(label));
        Presence { nearness: Nearness::read(label, false), attendance, allows_moving: true, asks_to_commute: false }
    }

    pub fn is_only_of_the_home(&self) -> bool {
        self.attendance.is_none() && !self.allows_moving && !self.asks_to_commute
    }

    pub fn has_days(&self) -> bool {
        matches!(self.attendance, Some(Attendance::Days(..)))
    }

    pub fn check_attendance(&self, Context { facts, profile, .. }: &Context) -> Option<Check> {
        let (modes, limit) = (&profile.jobwalk.modes, profile.jobwalk.max_office_days);
        let (on_site, hybrid) = (modes.contains(&Mode::Onsite), modes.contains(&Mode::Hybrid));
        let posted_days = facts.job.office_days.map(|days| days.ceil() as u8);
        let at_most =
            |limit| format!("You work in an office on at most {} a week.", words::counted(usize::from(limit), "day"));
        Some(match (self.attendance?, limit) {
            (Attendance::Days(least, most), Some(limit)) if most > limit => {
                Check::sure(false, at_most(limit)).sure_if(least > limit)
            }
            (Attendance::Hybrid, Some(limit)) if limit == 0 || posted_days.is_some_and(|days| days > limit) => {
                Check::sure(false, at_most(limit)).sure_if(limit == 0)
            }
            (Attendance::Days(..), Some(limit)) if modes.is_empty() => Check::sure(true, at_most(limit)),
            _ if modes.is_empty() => Check::open("which ways of working you accept"),
            _ if !on_site && !hybrid => Check::sure(false, "You want only remote work."),
            (Attendance::Days(_, most), Some(limit)) if most < FULL_WEEK => Check::sure(true, at_most(limit)),
            (Attendance::OnSite, Some(limit)) if limit < FULL_WEEK => Check::likely(false, at_most(limit)),
            (Attendance::Hybrid, _) if hybrid => Check::sure(true, "You accept hybrid work."),
            (attendance, _) if on_site => {
                Check::sure(true, "You accept work on site.").sure_if(attendance != Attendance::Hybrid)
            }
            (Attendance::Days(least, _), _) if least >= FULL_WEEK => {
                Check::sure(false, "You accept hybrid work, and not work on site.")
            }
            (Attendance::OnSite, _) => Check::likely(false, "You accept hybrid work, and not work on site."),
            (attendance, _) => {
                Check::sure(true, "You accept hybrid work.").sure_if(matches!(attendance, Attendance::Days(_, 0..=3)))
            }
        })
    }

    fn check_place(&self, context: &Context) -> Option<Check> {
        let moves = context.profile.jobwalk.willing_to_relocate;
        let Some(near) = self.nearness.check(context) else {
            return Some(match self.attendance {
                Some(_) => Check::likely(true, "The posting does not say where."),
                None if self.allows_moving && moves == Some(true) => Check::likely(true, "You would move for a job."),
                None => Check::open("whether the job is near you"),
            });
        };
        let may_move = self.allows_moving || !self.nearness.is_of_the_home && !self.asks_to_commute;
        let and = |more: &str| format!("{} {more}", near.ground);
        Some(match (near.holds, moves) {
            (Some(true), _) => near,
            (_, Some(true)) if may_move => Check::likely(true, "You would move for a job."),
            (Some(false), Some(false)) if may_move => Check { ground: and("You would not move."), ..near },
            (Some(false), None) if self.allows_moving => Check::open("whether you would move"),
            (Some(false), None) if may_move => near.sure_if(false),
            // Someone who would move could commute from there.
            (Some(false), Some(true) | None) if !self.nearness.is_of_the_home => near.sure_if(false),
            _ => near,
        })
    }

    pub fn check(&self, context: &Context) -> Check {
        Check::all([self.check_place(context), self.check_attendance(context)].into_iter().flatten().collect())
    }

    pub fn is_surely_met(&self, context: &Context) -> bool {
        let Check { holds, is_sure, .. } = self.check(context);
        is_sure && holds == Some(true)
    }

    /// A No may be to the place or to the days, so only a Yes says anything.
    pub fn learn(&self, yes: bool, Context { profile, .. }: &Context) -> Option<Lesson> {
        let own = &profile.jobwalk;
        let (mode, days) = match self.attendance.filter(|_| yes)? {
            Attendance::Days(_, FULL_WEEK..) | Attendance::OnSite => (Mode::Onsite, FULL_WEEK),
            Attendance::Days(_, most) => (Mode::Hybrid, most),
            Attendance::Hybrid => (Mode::Hybrid, 1),
            Attendance::Unsaid => return None,
        };
        let more_days = own.max_office_days.filter(|limit| *limit < days).map(|_| {
            Lesson::standing(&["max_office_days"], days, format!("You work in an office on up to {days} days a week."))
        });
        Lesson::joined(accepting(mode, &own.modes).into_iter().chain(more_days))
    }
}

/// Where no way of working is named, all are searched for. Naming one would rule the others out.
pub fn accepting(mode: Mode, modes: &[Mode]) -> Option<Lesson> {
    let wider: Vec<Mode> = match modes {
        [] if mode == Mode::Onsite => vec![Mode::Remote, Mode::Hybrid, Mode::Onsite],
        _ if modes.is_empty() || modes.contains(&mode) => return None,
        _ => [modes, &[mode]].concat(),
    };
    let names = wider.iter().map(|mode| mode.name().to_lowercase()).collect::<Vec<_>>().join(", ");
    Some(Lesson::standing(
        &["modes"],
        serde_json::to_value(wider).ok()?,
        format!("You accept these ways of working: {names}."),
    ))
}

pub fn check_remote(Context { profile, .. }: &Context) -> Check {
    match &profile.jobwalk.modes[..] {
        [] => Check::open("which ways of working you accept"),
        modes if modes.contains(&Mode::Remote) => Check::sure(true, "You accept remote work."),
        _ => Check::likely(false, "Remote work is not among your ways of working."),
    }
}
