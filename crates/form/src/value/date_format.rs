//! How a field writes a date: learnt from a pattern or an example on the page, and used to write one and to read it back.

use words::{Month, Period};

use crate::question::DatePart;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Piece {
    Day { is_padded: bool },
    Month { is_padded: bool },
    MonthName { is_short: bool },
    Year { is_short: bool },
}

impl Piece {
    fn part(self) -> DatePart {
        match self {
            Piece::Day { .. } => DatePart::Day,
            Piece::Month { .. } | Piece::MonthName { .. } => DatePart::Month,
            Piece::Year { .. } => DatePart::Year,
        }
    }
}

/// Each piece with what stands before it.
#[derive(Clone, Debug, PartialEq)]
pub struct DateFormat(Vec<(String, Piece)>);

/// A run of letters or of digits in lower case, and what stands between it and the run before.
struct Run {
    gap: String,
    word: String,
}

fn runs(text: &str) -> Vec<Run> {
    let (mut all, mut gap): (Vec<Run>, String) = (Vec::new(), String::new());
    for c in text.to_lowercase().chars() {
        match all.last_mut() {
            _ if !c.is_alphanumeric() => gap.push(c),
            Some(last) if gap.is_empty() && last.word.ends_with(char::is_numeric) == c.is_numeric() => {
                last.word.push(c)
            }
            _ => all.push(Run { gap: std::mem::take(&mut gap), word: c.into() }),
        }
    }
    all
}

fn month_named(word: &str) -> Option<u8> {
    words::month_number(&words::fold(word))
}

/// "jj" is the day in French, and in German the year, which comes last.
fn piece_of_pattern(word: &str, is_last: bool, has_day: bool) -> Option<Piece> {
    Some(match (word, words::time_unit(word)) {
        ("jj", _) if is_last && has_day => Piece::Year { is_short: true },
        ("d" | "dd" | "tt" | "jj" | "gg", _) | (_, Some(Period::Day)) => Piece::Day { is_padded: word.len() > 1 },
        ("mmm" | "mon" | "mmmm", _) => Piece::MonthName { is_short: word.len() == 3 },
        ("m" | "mm", _) | (_, Some(Period::Month)) => Piece::Month { is_padded: word.len() > 1 },
        ("yy" | "aa", _) => Piece::Year { is_short: true },
        ("y" | "yyyy" | "jjjj" | "aaaa" | "åååå", _) | (_, Some(Period::Year)) => Piece::Year { is_short: false },
        _ => return None,
    })
}

fn pieces_of_pattern(runs: &[Run]) -> Option<Vec<Piece>> {
    let has_day = runs.iter().any(|run| run.word == "tt");
    let pieces = runs.iter().enumerate().map(|(at, run)| piece_of_pattern(&run.word, at + 1 == runs.len(), has_day));
    // "months, years" is no pattern, though "month/year" and "MMM D, YYYY" are.
    let is_letter = |run: &Run| run.word.chars().all(|c| run.word.starts_with(c));
    let is_joined = |run: &Run| !run.gap.contains(' ');
    let is_plural = |run: &Run| run.word.ends_with('s');
    let is_pattern = runs.iter().all(is_letter) || runs[1..].iter().all(is_joined) && !runs.iter().any(is_plural);
    if is_pattern { pieces.collect() } else { None }
}

/// `None` if the example leaves open which number is the day.
fn pieces_of_example(runs: &[Run]) -> Option<Vec<Piece>> {
    let number = |run: &Run| run.word.parse::<u16>().ok();
    let has_name = runs.iter().any(|run| month_named(&run.word).is_some());
    let has_clear_day = runs.iter().filter_map(number).any(|number| (13..=31).contains(&number));
    let piece = |(at, run): (usize, &Run)| {
        let is_padded = run.word.len() == 2 && !has_name;
        match number(run) {
            None => month_named(&run.word).map(|_| Piece::MonthName { is_short: run.word.chars().count() == 3 }),
            Some(1900..=2200) => Some(Piece::Year { is_short: false }),
            Some(13..=31) => Some(Piece::Day { is_padded }),
            Some(1..=12) if has_name => Some(Piece::Day { is_padded }),
            Some(1..=12) if has_clear_day => Some(Piece::Month { is_padded }),
            Some(1..=12) if runs[0].word.len() == 4 && at == 1 => Some(Piece::Month { is_padded }),
            Some(1..=12) if runs[0].word.len() == 4 => Some(Piece::Day { is_padded }),
            _ => None,
        }
    };
    runs.iter().enumerate().map(piece).collect()
}

impl DateFormat {
    fn find(text: &str, lengths: &[usize], pieces_of: fn(&[Run]) -> Option<Vec<Piece>>) -> Option<Self> {
        let all = runs(text);
        let is_separator = |run: &Run| matches!(run.gap.trim(), "/" | "." | "-" | "," | "") && !run.gap.is_empty();
        let format = |runs: &[Run]| {
            let pieces = pieces_of(runs).filter(|_| runs[1..].iter().all(is_separator))?;
            let count = |part| pieces.iter().filter(|piece| piece.part() == part).count();
            let gaps = std::iter::once(String::new()).chain(runs[1..].iter().map(|run| run.gap.clone()));
            let is_whole = count(DatePart::Month) == 1 && count(DatePart::Year) == 1;
            is_whole.then(|| DateFormat(gaps.zip(pieces).collect()))
        };
        lengths.iter().find_map(|length| all.windows(*length).find_map(format))
    }

    /// A pattern such as `DD.MM.YYYY`, `tt.mm.jjjj` or `MMM D, YYYY`, anywhere in `hint`.
    pub fn of_pattern(hint: &str) -> Option<Self> {
        Self::find(hint, &[3, 2], pieces_of_pattern)
    }

    /// An example such as "e.g. Dec 31, 2027".
    pub fn of_example(hint: &str) -> Option<Self> {
        Self::find(hint, &[3], pieces_of_example)
    }

    /// A date without a day is written as the first of its month.
    pub fn write(&self, when: Month) -> Option<String> {
        let digits = |number: u8, is_padded| format!("{number:0width$}", width = if is_padded { 2 } else { 1 });
        let written = |(gap, piece): &(String, Piece)| {
            let text = match *piece {
                Piece::Day { is_padded } => digits(when.day.unwrap_or(1), is_padded),
                Piece::Month { is_padded } => digits(when.month?, is_padded),
                Piece::MonthName { is_short: true } => words::month_name(when.month?).chars().take(3).collect(),
                Piece::MonthName { is_short: false } => words::month_name(when.month?).to_owned(),
                Piece::Year { is_short: true } => format!("{:02}", when.year % 100),
                Piece::Year { is_short: false } => when.year.to_string(),
            };
            Some(format!("{gap}{text}"))
        };
        self.0.iter().map(written).collect()
    }
}

/// The dates that a text may stand for. Only numbers alone can stand for two, and `format` settles that.
pub fn dates_in(text: &str, format: Option<&DateFormat>) -> Vec<Month> {
    use DatePart::{Day, Month as M, Year};
    let all = runs(text);
    // The last, since a weekday comes first, and "mar" is one in Spanish.
    let named = all.iter().rev().find_map(|run| month_named(&run.word));
    let numbers: Vec<(u16, usize)> =
        all.iter().filter_map(|run| Some((run.word.parse().ok()?, run.word.len()))).take(3).collect();
    let year_leads = numbers.first().is_some_and(|(_, digits)| *digits == 4);
    let own_order: Option<Vec<DatePart>> = format.map(|format| format.0.iter().map(|(_, it)| it.part()).collect());
    let orders: Vec<Vec<DatePart>> = match (named, numbers.len(), own_order) {
        (Some(_), 1, _) => vec![vec![Year]],
        (Some(_), ..) if year_leads => vec![vec![Year, Day]],
        (Some(_), ..) => vec![vec![Day, Year]],
        (None, ..) if year_leads => vec![vec![Year, M, Day]],
        (None, 2, _) => vec![vec![M, Year]],
        (None, _, Some(order)) if order.len() == 3 => vec![order],
        (None, ..) => vec![vec![M, Day, Year], vec![Day, M, Year]],
    };
    let date = |order: &Vec<DatePart>| {
        let of = |part| numbers.get(order.iter().position(|other| *other == part)?).copied();
        let small = |part| of(part).map(|(number, _)| u8::try_from(number).unwrap_or(0));
        let year = match of(Year)? {
            (year @ ..70, 2) => 2000 + year,
            (year, 2) => 1900 + year,
            (year, _) => year,
        };
        let (month, day) = (named.or(small(M))?, small(Day));
        words::plausible_date(year, month, day.unwrap_or(1)).map(|_| Month { year, month: Some(month), day })
    };
    let mut dates: Vec<Month> = orders.iter().filter_map(date).collect();
    dates.dedup();
    dates
}

/// Whether a field's text says this date, as exactly as the field and the date both go.
pub fn shows_date(text: &str, when: Month, format: Option<&DateFormat>) -> bool {
    let is_same = |shown: &Month| {
        (shown.year, shown.month) == (when.year, when.month) && shown.day.is_none_or(|day| day == when.day.unwrap_or(1))
    };
    dates_in(text, format).iter().any(is_same)
}

#[cfg(test)]
mod tests {
    use super::*;

    const WHEN: Month = Month { year: 2027, month: Some(2), day: Some(3) };

    #[test]
    fn a_pattern_is_found_in_a_hint() {
        for (hint, expected) in [
            ("Start date (MM/DD/YYYY)", Some("02/03/2027")),
            ("TT.MM.JJ", Some("03.02.27")),
            ("jj/mm/aaaa", Some("03/02/2027")),
            ("MMM D, YYYY", Some("Feb 3, 2027")),
            ("DD-Mon-YYYY", Some("03-Feb-2027")),
            ("From (month/year)", Some("02/2027")),
            ("How many months, years", None),
            ("Experience (years/months)", None),
            ("Pay per day/month", None),
        ] {
            assert_eq!(DateFormat::of_pattern(hint).and_then(|it| it.write(WHEN)).as_deref(), expected, "{hint}");
        }
    }

    #[test]
    fn an_example_tells_the_format_unless_its_day_could_be_a_month() {
        for (hint, expected) in [
            ("e.g. Dec 31, 2027", Some("Feb 3, 2027")),
            ("z. B. 31.12.2027", Some("03.02.2027")),
            ("2020-01-01", Some("2027-02-03")),
            ("01/02/2020", None),
            ("555-123-2020", None),
        ] {
            assert_eq!(DateFormat::of_example(hint).and_then(|it| it.write(WHEN)).as_deref(), expected, "{hint}");
        }
    }

    #[test]
    fn a_date_is_read_back_in_any_spelling() {
        for text in ["2027-02-03", "2/3/27", "Wednesday, February 3rd, 2027", "mié, 3 feb 2027 12:00", "02/2027"] {
            assert!(shows_date(text, WHEN, None), "{text}");
        }
        for text in ["April 1, 2001", "4 weeks after an offer", "2027-03-02", "March 2, 2027", "02/03/YYYY", ""] {
            assert!(!shows_date(text, WHEN, None), "{text}");
        }
        assert!(!shows_date("02/03/2027", WHEN, DateFormat::of_pattern("dd/mm/yyyy").as_ref()));
    }
}
