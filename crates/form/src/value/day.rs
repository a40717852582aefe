//! Days and months as options and labels name them.

use jiff::ToSpan;
use jiff::civil::Date;
use words::Month;

use crate::vocab::{RuleWords, TaggedText, rule_tags};

rule_tags!(SPRING, SUMMER, AUTUMN, WINTER);

static SEASONS: RuleWords =
    RuleWords::new(&["[en]\nSPRING: spring\nSUMMER: summer\nAUTUMN: fall, autumn\nWINTER: winter\n"]);

/// The first day that a text names, as "March 1", "1 March 2027" or "June 2027". Without a year it is the next such day.
pub fn day_in(text: &str, today: Date) -> Option<Date> {
    let tokens = words::tokens(text);
    let is_a_month = |token: &words::Token| token.is_capitalised() || token.word.len() > 4;
    let (at, month) = tokens
        .iter()
        .enumerate()
        .find_map(|(at, it)| Some((at, words::month_number(&it.word).filter(|_| is_a_month(it))?)))?;
    let beside = tokens.iter().skip(at.saturating_sub(2)).take(5);
    let numbers: Vec<u16> =
        beside.filter_map(|it| it.word.trim_end_matches(char::is_alphabetic).parse().ok()).collect();
    let day = numbers.iter().find_map(|number| u8::try_from(*number).ok().filter(|day| *day <= 31)).unwrap_or(1);
    let in_year = |year: i16| Date::new(year, i8::try_from(month).ok()?, i8::try_from(day).ok()?).ok();
    match numbers.iter().find(|number| **number > 1900) {
        Some(year) => in_year(i16::try_from(*year).ok()?),
        None => in_year(today.year()).map(|day| if day < today { day.saturating_add(1.year()) } else { day }),
    }
}

/// Whether an option names this month, its season or just its year: "May 2027", "Spring 2027", "2027".
pub fn names_the_month(option: &str, when: Month) -> bool {
    let said = TaggedText::with_rule_words(option, "en", Some(&SEASONS));
    let years: Vec<u16> =
        said.tokens.iter().filter_map(|token| token.word.parse().ok()).filter(|it| *it > 1900).collect();
    let months: Vec<u8> = said.tokens.iter().filter_map(|token| words::month_number(&token.word)).collect();
    let season = match when.month {
        Some(3..=5) => SPRING,
        Some(6..=8) => SUMMER,
        Some(9..=11) => AUTUMN,
        _ => WINTER,
    };
    let is_the_month = match (&months[..], when.month) {
        ([], _) => said.has(season) || said.tokens.len() == 1,
        ([only], own) => Some(*only) == own,
        ([first, .., last], own) => own.is_some_and(|own| (*first..=*last).contains(&own)),
    };
    !years.is_empty() && years.iter().all(|year| *year == when.year) && is_the_month
}
