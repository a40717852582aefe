//! Travel for the job.

use super::check::{Check, Label, number_at};
use super::tags::*;
use crate::rule::{Context, Lesson};
use crate::vocab::TaggedText;

/// The shares of one's time that "occasional" and "frequent" travel take at most.
const OCCASIONAL_PERCENT: f64 = 10.0;
const FREQUENT_PERCENT: f64 = 50.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Trips {
    /// At least and at most.
    percent: Option<(u16, u16)>,
    is_frequent: bool,
    is_abroad: bool,
    places: Vec<places::Place>,
}

/// The tokens of "25%" and of "10-20 percent".
fn percentages(said: &TaggedText) -> Vec<usize> {
    let is_marked = |at: usize| {
        let next = said.tokens.get(at + 1).map_or("", |token| token.word.as_str());
        said.gap_before(at + 1).contains('%') || matches!(next, "percent" | "prozent")
    };
    let begins_a_range = |at: usize| (at + 1..=at + 2).any(|end| number_at(said, end).is_some() && is_marked(end));
    (0..said.tokens.len())
        .filter(|at| number_at(said, *at).is_some() && (is_marked(*at) || begins_a_range(*at)))
        .collect()
}

pub fn lesson(percent: f64) -> Lesson {
    let words = if percent == 0.0 {
        "You do not travel for work.".to_owned()
    } else {
        format!("You travel up to {percent}% of your time.")
    };
    Lesson::standing(&["travel_percent"], percent, words)
}

fn accepting(percent: f64) -> Lesson {
    Lesson::standing(&["accepted_travel_percent"], percent, format!("You accept travel of {percent}% of your time."))
}

impl Trips {
    pub fn read(label: &mut Label) -> Option<Trips> {
        if !label.states(&[TRIP]) {
            return None;
        }
        let said = &label.whole;
        // "100% remote, with 10% travel"
        let mut tokens = percentages(said);
        tokens.retain(|at| !said.is_at(&MODES, at + 1));
        let numbers = || tokens.iter().filter_map(|at| number_at(said, *at));
        let trips = Trips {
            percent: numbers().min().zip(numbers().max()),
            is_frequent: said.has(FREQUENT),
            is_abroad: said.has(ABROAD),
            places: said.places.clone(),
        };
        percentages(said).into_iter().for_each(|at| label.take_at(at));
        Some(trips)
    }

    pub fn check(&self, Context { profile, .. }: &Context) -> Check {
        let is_accepted = |accepted: &f64| self.percent.is_none_or(|(_, most)| f64::from(most) <= *accepted);
        let accepted =
            profile.jobwalk.accepted_travel_percent.0.filter(|it| *it > 0.0 && !self.is_frequent).filter(is_accepted);
        let (limit, ground) = match (profile.jobwalk.travel_percent.0, accepted) {
            (Some(limit), _) => (limit, lesson(limit).words),
            (None, Some(accepted)) => (accepted, accepting(accepted).words),
            (None, None) => return Check::open("how much you would travel"),
        };
        let is_at_home = !self.is_abroad && self.places.iter().all(|place| place.country() == profile.country());
        match self.percent.map(|(least, most)| (f64::from(least), f64::from(most))) {
            _ if limit == 0.0 => Check::sure(false, ground),
            Some((_, most)) if most <= limit => Check::sure(true, ground).sure_if(is_at_home),
            Some((least, _)) => Check::sure(false, ground).sure_if(least > limit),
            None if self.is_frequent && limit < FREQUENT_PERCENT => Check::likely(false, ground),
            None => {
                Check::sure(true, ground).sure_if(is_at_home && !self.is_frequent && limit >= 2.0 * OCCASIONAL_PERCENT)
            }
        }
    }

    /// A No to 50% does not say what would do, nor a Yes to 10% what would not.
    pub fn learn(&self, yes: bool, Context { profile, .. }: &Context) -> Option<Lesson> {
        match (yes, self.percent.map(|(_, most)| f64::from(most))) {
            (true, Some(most)) => match (profile.jobwalk.travel_percent.0, profile.jobwalk.accepted_travel_percent.0) {
                (Some(limit), _) => (limit < most).then(|| lesson(most)),
                (None, accepted) => accepted.is_none_or(|accepted| accepted < most).then(|| accepting(most)),
            },
            (false, None) if !self.is_frequent && !self.is_abroad => Some(lesson(0.0)),
            _ => None,
        }
    }
}
