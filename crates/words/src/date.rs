//! Dates as people write them.

use std::sync::LazyLock;

use jiff::civil::Date;

/// `None` also for a year that no CV or advert means.
pub fn plausible_date(year: u16, month: u8, day: u8) -> Option<Date> {
    let date = Date::new(year.try_into().ok()?, month.try_into().ok()?, day.try_into().ok()?).ok();
    date.filter(|_| (1900..=2200).contains(&year))
}

/// `2026-03-01` or `2026/3/1`, with anything after it ignored.
pub fn parse_date(text: &str) -> Option<Date> {
    let mut parts = text.trim().split(|c: char| !c.is_ascii_digit());
    plausible_date(parts.next()?.parse().ok()?, parts.next()?.parse().ok()?, parts.next()?.parse().ok()?)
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
        plausible_date(year, month.unwrap_or(1), day.unwrap_or(1)).map(|_| Self { year, month, day })
    }

    /// Whether the day, or all of the month or year, lies before `today`.
    pub fn has_passed(self, today: Date) -> bool {
        let now = Self::from(today);
        (self.year, self.month.or(Some(12)), self.day.or(Some(31))) < (now.year, now.month, now.day)
    }

    pub fn first_day(self) -> Date {
        plausible_date(self.year, self.month.unwrap_or(1), self.day.unwrap_or(1)).unwrap_or(Date::MAX)
    }
}

impl From<Date> for Month {
    fn from(date: Date) -> Self {
        Self {
            year: date.year().unsigned_abs(),
            month: Some(date.month().unsigned_abs()),
            day: Some(date.day().unsigned_abs()),
        }
    }
}

static MONTHS: LazyLock<Vec<Vec<&str>>> =
    LazyLock::new(|| crate::entries(include_str!("../words/months.txt")).map(|(_, names)| names).collect());

pub fn month_name(month: u8) -> &'static str {
    MONTHS.get(usize::from(month).wrapping_sub(1)).and_then(|names| names.first().copied()).unwrap_or_default()
}

/// The month that a folded word names, whole or cut to three or four letters.
pub fn month_number(word: &str) -> Option<u8> {
    let names = |name: &str| {
        name.eq_ignore_ascii_case(word)
            || ((3..=4).contains(&word.len())
                && name.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word)))
    };
    let mut found = (1..).zip(MONTHS.iter()).filter(|(_, all)| all.iter().copied().any(names));
    let (month, _) = found.next()?;
    found.next().is_none().then_some(month)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_must_exist_and_be_plausible() {
        assert_eq!(parse_date("2028/2/29 10:00"), Some(Date::constant(2028, 2, 29)));
        assert_eq!([parse_date("2027-02-29"), parse_date("0027-02-01")], [None, None]);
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
