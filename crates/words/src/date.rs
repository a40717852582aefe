//! Calendar dates without time zones. The host has a full date library; this much also fits in the panel.

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(try_from = "String", into = "String")]
pub struct Date {
    pub year: u16,
    pub month: u8,
    pub day: u8,
}

fn days_in(year: u16, month: u8) -> u8 {
    match month {
        2 if year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400)) => 29,
        2 => 28,
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

impl Date {
    pub fn new(year: u16, month: u8, day: u8) -> Option<Self> {
        let valid =
            (1900..=2200).contains(&year) && (1..=12).contains(&month) && (1..=days_in(year, month)).contains(&day);
        valid.then_some(Self { year, month, day })
    }

    /// `2026-03-01`, with anything after it ignored.
    pub fn parse(text: &str) -> Option<Self> {
        let mut parts = text.trim().split(|c: char| !c.is_ascii_digit());
        Self::new(parts.next()?.parse().ok()?, parts.next()?.parse().ok()?, parts.next()?.parse().ok()?)
    }

    pub fn month_end(self) -> Self {
        Self { day: days_in(self.year, self.month), ..self }
    }

    pub fn plus_months(self, months: u16) -> Self {
        let total = u16::from(self.month) - 1 + months;
        let (year, month) = (self.year + total / 12, (total % 12) as u8 + 1);
        Self { year, month, day: self.day.min(days_in(year, month)) }
    }

    pub fn plus_days(self, days: u16) -> Self {
        (0..days).fold(self, |date, _| match date == date.month_end() {
            true => Self { day: 1, ..date }.plus_months(1),
            false => Self { day: date.day + 1, ..date },
        })
    }

    /// Negative when `earlier` is in fact later.
    pub fn days_since(self, earlier: Self) -> i32 {
        self.ordinal() - earlier.ordinal()
    }

    fn ordinal(self) -> i32 {
        let years = i32::from(self.year) - 1;
        let months: i32 = (1..self.month).map(|month| i32::from(days_in(self.year, month))).sum();
        years * 365 + years / 4 - years / 100 + years / 400 + months + i32::from(self.day)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

impl TryFrom<String> for Date {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        Self::parse(&text).ok_or_else(|| format!("\"{text}\" is no date like 2026-03-01"))
    }
}

impl From<Date> for String {
    fn from(date: Date) -> Self {
        date.to_string()
    }
}

/// A date as a CV gives it: a year, perhaps a month, rarely a day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Month {
    pub year: u16,
    pub month: Option<u8>,
    pub day: Option<u8>,
}

impl Month {
    /// `2021`, `2021-03`, `2021-03-15`, `03/2021` or `March 2021`.
    pub fn parse(text: &str) -> Option<Self> {
        let tokens = crate::tokens(text);
        let at = tokens.iter().position(|token| token.is_number() && token.word.len() == 4)?;
        let year = tokens[at].word.parse().ok()?;
        let number = |index: usize| tokens.get(index).and_then(|token| token.word.parse().ok());
        let (month, day) = match at {
            0 => (number(1), number(2)),
            1 => (Some(number(0).or_else(|| month_number(&tokens[0].word))?), None),
            _ => return None,
        };
        Date::new(year, month.unwrap_or(1), day.unwrap_or(1)).map(|_| Self { year, month, day })
    }

    pub fn first_day(self) -> Date {
        Date { year: self.year, month: self.month.unwrap_or(1), day: self.day.unwrap_or(1) }
    }
}

impl From<Date> for Month {
    fn from(date: Date) -> Self {
        Self { year: date.year, month: Some(date.month), day: Some(date.day) }
    }
}

/// English first, then the other languages, folded.
const MONTHS: [&str; 12] = [
    "January januar janvier enero janeiro januari gennaio janner",
    "February februar fevrier febrero fevereiro februari febbraio",
    "March marz mars marzo marco maart marts",
    "April avril abril aprile",
    "May mai mayo maio mei maggio maj",
    "June juni juin junio junho giugno",
    "July juli juillet julio julho luglio",
    "August aout agosto augustus augusti",
    "September septembre septiembre setembro settembre",
    "October oktober octobre octubre outubro ottobre",
    "November novembre noviembre novembro",
    "December dezember decembre diciembre dezembro dicembre desember",
];

pub fn month_name(month: u8) -> &'static str {
    MONTHS.get(usize::from(month).wrapping_sub(1)).and_then(|names| names.split(' ').next()).unwrap_or_default()
}

/// The month that a folded word names, whole or cut to three or four letters.
pub fn month_number(word: &str) -> Option<u8> {
    let names = |name: &str| {
        name.eq_ignore_ascii_case(word)
            || ((3..=4).contains(&word.len())
                && name.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word)))
    };
    let mut found = (1..).zip(MONTHS).filter(|(_, all)| all.split(' ').any(names));
    let (month, _) = found.next()?;
    found.next().is_none().then_some(month)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arithmetic_knows_leap_years() {
        let date = Date::parse("2028-01-31").unwrap();
        assert_eq!(date.plus_months(1).to_string(), "2028-02-29");
        assert_eq!(date.plus_days(366).to_string(), "2029-01-31");
        assert_eq!(date.plus_days(366).days_since(date), 366);
        assert_eq!(Date::parse("2027-02-29"), None);
    }

    #[test]
    fn cv_dates_may_lack_parts() {
        for text in ["2021-03", "03/2021", "März 2021", "Mar 2021"] {
            assert_eq!(Month::parse(text), Some(Month { year: 2021, month: Some(3), day: None }), "{text}");
        }
        assert_eq!(Month::parse("2021").unwrap().month, None);
        assert_eq!(Month::parse("01/02/2021"), None);
        assert_eq!(month_number("jui"), None);
    }
}
