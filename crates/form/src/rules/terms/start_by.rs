//! "Can you start by March 1?"

use jiff::civil::Date;

use super::check::{Check, Label};
use crate::rule::Context;
use crate::rules::start;
use crate::value::{Range, day_in};
use crate::vocab::TaggedText;
use crate::vocab::Term::*;

#[derive(Clone, Debug, PartialEq)]
pub enum StartBy {
    WithinDays(f64),
    /// The words of a date, whose year may depend on today.
    Day(String),
}

impl StartBy {
    pub fn read(label: &mut Label) -> Option<StartBy> {
        let said: &TaggedText = &label.whole;
        if !(said.has(Start) || said.has(Available) && said.has(Immediate)) {
            return None;
        }
        let is_of_a_date = |token: &&words::Token| {
            token.word.starts_with(|c: char| c.is_ascii_digit())
                || words::month_number(&token.word).is_some()
                || words::count(token).is_some()
        };
        let start_by = if said.has(Immediate) {
            StartBy::WithinDays(0.0)
        } else if day_in(said.text, Date::constant(2000, 1, 1)).is_some() {
            StartBy::Day(said.text.to_owned())
        } else if !said.has(Count) && said.has(Within) && said.units() == [words::Period::Month] {
            StartBy::WithinDays(28.0)
        } else {
            StartBy::WithinDays(Range::of(said, Some(None))?.high)
        };
        let words: Vec<String> = said.tokens.iter().filter(is_of_a_date).map(|token| token.word.clone()).collect();
        label.taken.extend(words);
        Some(start_by)
    }

    pub fn check(&self, Context { facts, .. }: &Context) -> Check {
        let Some(own) = start::first_day(facts) else { return Check::open("when you can start") };
        let days_until = |day: Date| f64::from((day - facts.today).get_days());
        let ground = format!("You can start on {}.", own.day.strftime("%-d %B %Y"));
        // The notice begins with an offer, which takes some weeks more.
        let (allowed, is_a_day) = match self {
            StartBy::WithinDays(days) => (Some(*days * 31.0 / 28.0), false),
            StartBy::Day(text) => (day_in(text, facts.today).map(days_until).filter(|days| *days >= 0.0), true),
        };
        match allowed {
            Some(allowed) if days_until(own.day) <= allowed => Check::sure(true, ground)
                .sure_if(own.is_certain && (!is_a_day || own.day == facts.today || own.is_fixed)),
            Some(allowed) => Check::sure(false, ground).sure_if(own.is_certain && days_until(own.day) > allowed + 7.0),
            None => Check::open("when you can start"),
        }
    }
}
