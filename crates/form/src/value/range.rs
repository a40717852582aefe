//! Options that are ranges: "3-5", "10+", "less than 2 weeks", "$150k - $200k".

use domain::profile::{Notice, NoticeEnd};
use jiff::civil::Date;
use words::{Period, count, parse_number, time_unit};

use super::choose::{EXACT, Rating};
use crate::vocab::{TaggedText, Term};

#[derive(Debug, PartialEq)]
pub struct Range {
    pub low: f64,
    pub high: f64,
    /// "More than 5" and "under 5" leave 5 out.
    open: bool,
}

/// Forms treat four weeks, thirty days and a month as the same, so lengths are compared in months of 28 days.
fn in_days(count: f64, unit: Period) -> f64 {
    match unit {
        Period::Day if count >= 30.0 && (count / 15.0).fract() == 0.0 => count / 30.0 * 28.0,
        Period::Week => count * 7.0,
        Period::Month => count * 28.0,
        Period::Year => count * 12.0 * 28.0,
        _ => count,
    }
}

pub fn days_until(day: Date, today: Date) -> f64 {
    f64::from((day - today).get_days()) * 28.0 / 30.4
}

pub fn days_of(notice: Notice, today: Date, asks_notice: bool) -> f64 {
    match notice.end {
        NoticeEnd::Month | NoticeEnd::Quarter if !asks_notice => days_until(notice.earliest_start(today), today),
        _ => in_days(f64::from(notice.count), notice.unit),
    }
}

impl Range {
    /// With `time`, the numbers are lengths of time, in the unit after them or else the one given.
    pub fn of(said: &TaggedText, time: Option<Option<Period>>) -> Option<Range> {
        let text = said.text;
        let mut numbers: Vec<(f64, usize)> = Vec::new();
        let mut read_to = 0;
        for (at, token) in said.tokens.iter().enumerate() {
            if token.start < read_to {
                continue;
            }
            if let Some((number, len)) = parse_number(&text[token.start..]) {
                read_to = token.start + len;
                let thousands = text[read_to..]
                    .trim_start()
                    .to_ascii_lowercase()
                    .strip_prefix('k')
                    .is_some_and(|rest| !rest.starts_with(char::is_alphabetic));
                numbers.push((if thousands { number * 1000.0 } else { number }, at));
            } else if let Some(number) = count(token).filter(|_| time.is_some()) {
                numbers.push((f64::from(number), at));
            }
        }
        if let Some(fallback) = time {
            for (number, at) in &mut numbers {
                *number =
                    in_days(*number, said.tokens[*at..].iter().find_map(|token| time_unit(&token.word)).or(fallback)?);
            }
        }
        let is_strict = said.tokens.iter().any(|token| {
            matches!(
                token.word.as_str(),
                "than" | "under" | "over" | "below" | "above" | "als" | "dan" | "unter" | "uber" | "moins"
            )
        });
        let open = is_strict && !said.has(Term::Or) || text.contains(['<', '>']) && !text.contains('=');
        let is_score = text.contains(" out of ") || text.contains('/') && time.is_none();
        Some(match numbers[..] {
            [(only, _), _] if is_score => Range { low: only, high: only, open: false },
            [(low, _), (high, _)] if high >= 1000.0 && low * 1000.0 <= high => {
                Range { low: low * 1000.0, high, open: false }
            }
            [(a, _), (b, _)] => Range { low: a.min(b), high: a.max(b), open: false },
            [(low, _)]
                if said.has(Term::More) || said.before(Term::Or, Term::Future) || text.contains(['+', '>', '≥']) =>
            {
                Range { low, high: f64::INFINITY, open }
            }
            [(high, _)] if said.has(Term::Less) || text.contains(['<', '≤']) => Range { low: 0.0, high, open },
            [(only, _)] => Range { low: only, high: only, open: false },
            _ => return None,
        })
    }

    /// A length of time, counted in years.
    pub fn in_years(self) -> Range {
        let year = in_days(1.0, Period::Year);
        Range { low: self.low / year, high: self.high / year, ..self }
    }

    /// Of "2-4 weeks" and "4-8 weeks", four weeks are within the first. Of "5+" and "8+", nine is nearer the second.
    pub fn rate(&self, number: f64) -> Rating {
        let on_edge = number == self.low && self.low > 0.0 || number == self.high;
        match (self.low..=self.high).contains(&number) && !(self.open && on_edge) {
            false => None,
            true if self.low == self.high => Some(EXACT),
            true if self.high.is_infinite() => Some(60 + (30.0 * self.low / number.max(1.0)) as u8),
            true if self.low == 0.0 => Some(60 + (30.0 * number / self.high) as u8),
            true => Some(if number == self.low { 100 } else { 110 }),
        }
    }
}
