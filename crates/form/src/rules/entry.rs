//! What the rules for jobs and for degrees share.

use words::Month;

use crate::facts::Facts;
use crate::question::DatePart;
use crate::rule::Asked;
use crate::value::Value;
use crate::vocab::TaggedText;
use crate::vocab::Term::{self, *};

/// Which job or degree.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Entry {
    /// Only one that has not ended.
    Current,
    /// The latest job, or the highest degree.
    Latest,
    /// In the profile's order. The count comes from the neighbours.
    Nth(usize),
    /// In the profile's order too, by a number in the label. The first is 0.
    Numbered(usize),
    /// The degree of this level.
    Level(Term),
    /// The highest degree that is completed, or that of this level if it is.
    Finished(Option<Term>),
}

pub const DATE_WORDS: &[Term] = &[Start, End, From, To, Date, Unit, When, Graduation, Attended, Expect];

pub const TWO_FACTS: &str = "it asks for two things at once";

/// The place in the profile of "Employer #2" or "School 1 name".
pub fn number_of(said: &TaggedText) -> Option<usize> {
    let at = said.at(Count).filter(|at| *at > 0 && said.starts(&[Count]).len() == 1)?;
    let follows_its_noun =
        (at.saturating_sub(2)..at).any(|before| said.is_at(&[Company, Job, Title, School, Degree, Education], before));
    let number: usize = said.tokens[at].word.parse().ok()?;
    (follows_its_noun && (1..=9).contains(&number) && !said.has(Unit)).then(|| number - 1)
}

/// Whether a date question asks for the end, and for which part of it.
pub fn date_asked(asked: &Asked) -> Option<(bool, Option<DatePart>)> {
    let heading = asked.question.headings.first().map(|heading| TaggedText::new(heading, asked.main.lang));
    let said = [Some(&asked.main), heading.as_ref()]
        .into_iter()
        .flatten()
        .find(|said| said.any(&[Start, End, From, To, Graduation]))?;
    let is_end = match (said.any(&[End, Graduation]), said.has(Start), said.has(From), said.has(To)) {
        (true, true, ..) | (false, false, true, true) => return None,
        (true, ..) | (false, false, false, true) => true,
        _ => false,
    };
    let units = [asked.main.units(), asked.aside.units()].concat();
    let part = match units[..] {
        [words::Period::Year] => Some(DatePart::Year),
        [words::Period::Month] => Some(DatePart::Month),
        [words::Period::Day] => Some(DatePart::Day),
        _ => None,
    };
    Some((is_end, part))
}

pub fn date_value(date: Option<Month>, part: Option<DatePart>, facts: &Facts) -> Option<Value> {
    date.map(|date| Value::Date { date, part, month_first: facts.month_first() })
}

/// "Degree and major"
pub fn asks_for_two_facts(said: &TaggedText) -> bool {
    let facts = [&[School][..], &[Degree], &[Major], &[Grade], &[Company], &[Title], &[Date, When]];
    said.has(And) && facts.iter().filter(|terms| said.any(terms)).count() > 1
}
