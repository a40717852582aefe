//! The option that comes closest to a value, where none says just what it says. It is only ever suggested.

use domain::profile::Spoken;

use super::choose::Rating;
use super::range::{self, Range};
use super::{Value, day, decline};
use crate::vocab::{TaggedText, Term, degree_level};

/// Of lengths of time that are too long, the shortest. One can always start later.
fn covering(said: &TaggedText, days: f64) -> Rating {
    let range = Range::of(said, Some(None))?;
    let over = (range.low - days).max(0.0).max(if range.low == 0.0 { range.high - days } else { 0.0 });
    (range.high >= days).then_some(200 - over.min(190.0) as u8)
}

impl Value {
    fn rate_loosely(&self, text: &str, lang: &str) -> Rating {
        let said = || TaggedText::new(text, lang);
        let is_elsewhere = || {
            said().has(Term::Other)
                && said().only(&[Term::Other, Term::Not, Term::Country, Term::Location, Term::Applying])
        };
        match self {
            Value::Channel(channel) => channel.rate_loosely(text),
            Value::Declined => decline::rate_loosely(text, lang),
            Value::Degree(name) => {
                let (own, said) = (degree_level(&TaggedText::new(name, lang)), said());
                let is_the_level = own.is_some_and(|own| said.has(own))
                    && !said.any(&[Term::Unfinished, Term::Not, Term::Less, Term::Other]);
                if own == Some(Term::Bachelor) && words::key(text) == "degree" {
                    return Some(1);
                }
                (is_the_level && !words::key(text).contains(" of ")).then_some(100 - said.unknown().len().min(50) as u8)
            }
            Value::Level(own, _) => Spoken::levels_in(text).into_iter().max().filter(|level| level <= own),
            Value::Number { number, .. } => {
                let said = said();
                let is_spelled = !text.contains(|c: char| c.is_ascii_digit());
                let in_years = said.units().iter().all(|unit| *unit == words::Period::Year);
                let years = if said.units().is_empty() {
                    Range::of(&said, None)
                } else {
                    Range::of(&said, Some(None)).map(Range::in_years)
                };
                years
                    .filter(|_| said.unknown().len() <= 3 + usize::from(is_spelled) && (in_years || *number < 1.0))?
                    .rate(*number)
            }
            Value::Start { notice, today, asks_notice, .. } => {
                covering(&said(), range::days_of(*notice, *today, *asks_notice))
            }
            Value::StartOn { day, today, .. } => match day::day_in(text, *today) {
                Some(offered) => u8::try_from((offered - *day).get_days()).ok().map(|later| u8::MAX - later),
                None => covering(&said(), range::days_until(*day, *today)),
            },
            Value::Date { date, .. } => day::names_the_month(text, *date).then_some(100),
            Value::Country(_) | Value::Region(_) | Value::Place { exact: false, .. } => is_elsewhere().then_some(1),
            _ => None,
        }
    }

    pub(crate) fn choose_loosely(&self, options: &[&str], lang: &str) -> Option<usize> {
        // "Other" is no answer if the list has the place twice.
        let is_a_place = matches!(self, Value::Country(_) | Value::Region(_) | Value::Place { .. });
        let rate =
            |option: &str| self.rate(option, lang).filter(|_| is_a_place).or_else(|| self.rate_loosely(option, lang));
        let rated = options.iter().enumerate().filter_map(|(at, option)| Some((at, rate(option)?)));
        rated.rev().max_by_key(|(_, rating)| *rating).map(|(at, _)| at)
    }
}
