//! The dates of a job or study.

use std::ops::Range;

use words::{Token, month_number, tokens};

use crate::cv::vocab::{WORDS, Word};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Period {
    /// `2021-03` or `2021`. Empty where only one date is given, which is then the end.
    pub start: String,
    /// Empty for what has not ended.
    pub end: String,
    /// Where it stands in the text.
    pub at: Range<usize>,
}

#[derive(Clone, Copy)]
struct Point {
    year: u16,
    month: Option<u8>,
    /// The token after it.
    next: usize,
}

impl Point {
    fn iso(self) -> String {
        self.month.map_or(self.year.to_string(), |month| format!("{}-{month:02}", self.year))
    }
}

struct Text<'a> {
    text: &'a str,
    tokens: Vec<Token<'a>>,
}

/// The first range in `text`, or else its last single date.
pub fn find(text: &str) -> Option<Period> {
    let text = Text { text: text.get(..text.floor_char_boundary(400))?, tokens: Vec::new() };
    let text = Text { tokens: tokens(text.text), ..text };
    let (mut at, mut single) = (0, None);
    while at < text.tokens.len() {
        match text.period(at) {
            Some((period, _)) if !period.start.is_empty() => return Some(period),
            Some((period, next)) => (single, at) = (Some(period), next),
            None => at += 1,
        }
    }
    single
}

/// Whether `text` is a range of dates and little else.
pub fn is_range(text: &str) -> bool {
    find(text).is_some_and(|period| !period.start.is_empty() && period.at.len() + 4 >= text.len())
}

/// Whether `text` is no more than "7 years 10 months".
pub fn is_duration(text: &str) -> bool {
    let tokens = tokens(&text[..text.floor_char_boundary(80)]);
    let hits = WORDS.all(&tokens);
    let is_unit = |at: usize| hits.iter().any(|hit| hit.tag == Word::Duration && hit.range().contains(&at));
    let is_count = |at: usize| tokens[at].is_number() && tokens[at].word.len() <= 2 && is_unit(at + 1);
    tokens.len() > 1 && (0..tokens.len()).all(|at| is_unit(at) || is_count(at))
}

impl Period {
    /// The only date, or the end of a range, or the start of an open one.
    pub fn latest(&self) -> String {
        if self.end.is_empty() { self.start.clone() } else { self.end.clone() }
    }
}

impl Text<'_> {
    fn number(&self, at: usize, digits: Range<usize>) -> Option<u16> {
        self.tokens.get(at).filter(|token| digits.contains(&token.word.len()))?.word.parse().ok()
    }

    fn year(&self, at: usize) -> Option<u16> {
        self.number(at, 4..5).filter(|year| (1950..=2050).contains(year))
    }

    fn short_year(&self, at: usize) -> Option<u16> {
        self.number(at, 2..3).map(|year| year + if year < 50 { 2000 } else { 1900 })
    }

    fn month(&self, at: usize) -> Option<u8> {
        self.number(at, 1..3).filter(|month| (1..=12).contains(month)).map(|month| month as u8)
    }

    fn named_month(&self, at: usize) -> Option<u8> {
        month_number(&self.tokens.get(at)?.word)
    }

    /// What stands between a token and the one before.
    fn before(&self, at: usize) -> &str {
        let (Some(token), Some(last)) = (self.tokens.get(at), at.checked_sub(1)) else { return "" };
        &self.text[self.tokens[last].end()..token.start]
    }

    /// The token after a phrase of this kind at `at`.
    fn after(&self, word: Word, at: usize) -> Option<usize> {
        let (first, last) = (self.tokens.get(at)?, self.tokens.get(at + 1).or(self.tokens.last())?);
        let length = word.opens(&self.text[first.start..last.end()])?;
        Some(at + if length > first.raw.len() { 2 } else { 1 })
    }

    fn point(&self, at: usize) -> Option<Point> {
        let point = |year: Option<u16>, month, length| Some(Point { year: year?, month, next: at + length });
        let is_glued = |at| matches!(self.before(at).trim(), "." | "/") || self.before(at) == "-";
        if let Some(month) = self.named_month(at) {
            let short = self.short_year(at + 1).filter(|_| self.before(at + 1).contains(['\'', '’', '‘', '-']));
            let has_of = self.tokens.get(at + 1).is_some_and(|token| matches!(token.word.as_str(), "de" | "of"));
            return point(self.year(at + 1).or(short), Some(month), 2)
                .or_else(|| point(self.year(at + 2).filter(|_| has_of), Some(month), 3))
                .or_else(|| point(self.number(at + 1, 1..3).and(self.year(at + 2)), Some(month), 3));
        }
        if let Some(year) = self.year(at) {
            let is_range = self.before(at + 2) == "/" || self.before(at + 2) == ".";
            let month = self.month(at + 1).filter(|_| is_glued(at + 1) && !(self.before(at + 1) == "-" && is_range));
            // "2008-12" could be a range of years, but not beside another date.
            let is_years = self.short_year(at + 1).is_some_and(|end| (year + 1..year + 7).contains(&end))
                && self.before(at + 1) == "-"
                && self.tokens.iter().filter(|token| token.is_number()).count() == 2;
            let month = month.filter(|_| !is_years);
            let has_day = month.is_some() && self.before(at + 2) == "-" && self.number(at + 2, 2..3).is_some();
            return point(Some(year), month, 1 + usize::from(month.is_some()) + usize::from(has_day));
        }
        let first = self.number(at, 1..3)?;
        if self.named_month(at + 1).is_some()
            && first > 0
            && !self.before(at).ends_with(['.', ',', '/'])
            && !self.before(at + 1).contains('\t')
        {
            return self.point(at + 1);
        }
        is_glued(at + 1).then_some(())?;
        if let Some(second) = self.number(at + 1, 1..3).filter(|_| is_glued(at + 2) && self.year(at + 2).is_some()) {
            // With slashes, 01/02/2020 is January to some and February to others.
            let is_day_first = self.before(at + 1) == "." || first > 12 || first == second;
            let month = if is_day_first { self.month(at + 1) } else { self.month(at).filter(|_| second > 12) };
            return point(self.year(at + 2), month, 3);
        }
        let short = self.short_year(at + 1).filter(|_| self.before(at + 1) == "/");
        point(self.year(at + 1).or(short), Some(self.month(at)?), 2)
    }

    /// The token after the dash or "to" that follows the token before `at`.
    fn after_dash(&self, at: usize) -> Option<usize> {
        let has_dash = self.before(at).contains(['-', '–', '—', '−', '‒', '→', '~']);
        self.after(Word::Until, at).or(has_dash.then_some(at))
    }

    fn period(&self, at: usize) -> Option<(Period, usize)> {
        let made = |start: Option<Point>, end: Option<Point>, next: usize| {
            let [start, end] = [start, end].map(|point| point.map(Point::iso).unwrap_or_default());
            Some((Period { start, end, at: self.tokens[at].start..self.tokens[next - 1].end() }, next))
        };
        if !self.tokens[at..].iter().take(4).any(Token::is_number) {
            return None;
        }
        let dated = |at| self.point(self.after(Word::Season, at).unwrap_or(at));
        let since = self.after(Word::Since, at).filter(|_| !matches!(self.tokens[at].raw, "AB"));
        let Some(start) = dated(since.unwrap_or(at)) else {
            // "June – August 2019"
            let month = self.named_month(at).or(self.month(at))?;
            let end = self.point(self.after_dash(at + 1)?).filter(|end| end.month > Some(month))?;
            return made(Some(Point { month: Some(month), ..end }), Some(end), end.next);
        };
        if let Some(next) = self.after_dash(start.next) {
            let short = || Some(Point { year: self.short_year(next)?, month: None, next: next + 1 });
            if let Some(end) = dated(next).or_else(short).filter(|end| end.year >= start.year) {
                return made(Some(start), Some(end), end.next);
            }
            if let Some(next) = self.after(Word::Present, next) {
                return made(Some(start), None, next);
            }
        }
        // A table has the start and the end in cells of their own.
        let ends_cell = |next: usize| next >= self.tokens.len() || self.before(next).contains('\t');
        if self.before(start.next) == "\t" && (at == 0 || self.before(at).contains('\t')) {
            if let Some(end) = dated(start.next).filter(|end| end.year >= start.year && ends_cell(end.next)) {
                return made(Some(start), Some(end), end.next);
            }
            if let Some(next) = self.after(Word::Present, start.next).filter(|next| ends_cell(*next)) {
                return made(Some(start), None, next);
            }
        }
        let rest = &self.text[self.tokens[start.next - 1].end()..];
        let is_open = matches!(rest.split('\t').next().unwrap_or_default().trim_matches([' ', ')']), "-" | "–" | "—");
        let has_year = self.tokens[at..start.next].iter().any(|token| token.word.len() > 2);
        match is_open || since.is_some_and(|_| self.tokens[at].word != "from") {
            true => made(Some(start), None, start.next),
            false => made(None, Some(start), start.next).filter(|_| has_year),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranges_as_cvs_write_them() {
        for (text, expected) in [
            ("Acme\tMar. 2021 – Present", "2021-03.."),
            ("seit 04/2019\tPflegerin", "2019-04.."),
            ("01.09.2015 bis 31.08.2018", "2015-09..2018-08"),
            ("2015-2019", "2015..2019"),
            ("2015–19", "2015..2019"),
            ("2008-12", "2008..2012"),
            ("2008-09 - 2012-06", "2008-09..2012-06"),
            ("06/19-08/21", "2019-06..2021-08"),
            ("10/2015-03/2019", "2015-10..2019-03"),
            ("June - August 2019", "2019-06..2019-08"),
            ("Jan '19 to date", "2019-01.."),
            ("Tester\tJuly 2017\tMay 2021", "2017-07..2021-05"),
            ("2019\tCurrent Affairs Editor", "..2019"),
            ("enero de 2020 - marzo de 2021 (1 año 3 meses)", "2020-01..2021-03"),
            ("Summer 2018", "..2018"),
            ("Studio 2000 Ltd, 2011 to 2014", "2011..2014"),
            ("01/02/2020 - 03/15/2021", "2020..2021-03"),
            ("Open 24/7, grade 10/10, 3.8/4.0", ""),
        ] {
            let found = find(text).map(|period| format!("{}..{}", period.start, period.end));
            assert_eq!(found.unwrap_or_default(), expected, "{text}");
        }
    }
}
