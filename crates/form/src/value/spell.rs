//! Spells a value for a text field.

use domain::profile::{Notice, NoticeEnd, Spoken};
use places::Language;
use words::{Month, Period, grouped};

use super::{DateFormat, Value, dates_in};
use crate::question::{DatePart, Question, Text};

struct Phrases([&'static str; 15]);

impl Phrases {
    fn of(lang: &str) -> Self {
        let mut rows = words::rows(include_str!("../../words/phrases.tsv")).filter_map(|row| row.split_once('\t'));
        let row = rows.clone().find(|(known, _)| *known == lang).or(rows.next());
        let mut phrases = row.unwrap_or_default().1.split('\t');
        Self(std::array::from_fn(|_| phrases.next().unwrap_or_default()))
    }

    fn yes(&self, yes: bool) -> String {
        self.0[usize::from(!yes)].to_owned()
    }

    fn length(&self, notice: Notice, as_start: bool) -> String {
        let unit = match notice.unit {
            Period::Month => 6,
            Period::Week => 4,
            _ => 2,
        };
        let length = format!("{} {}", notice.count, self.0[unit + usize::from(notice.count != 1)]);
        match notice.count {
            0 => self.0[8].to_owned(),
            _ if as_start => format!("{length} {}", self.0[9]),
            _ => length,
        }
    }

    fn notice(&self, notice: Notice) -> String {
        let length = self.length(notice, false);
        match notice.end {
            NoticeEnd::AnyDay => length,
            NoticeEnd::Month => format!("{length} {}", self.0[12]),
            NoticeEnd::Quarter => format!("{length} {}", self.0[13]),
        }
    }

    fn level<'a>(&'a self, level: Option<u8>, own_word: &'a str) -> &'a str {
        if level == Some(7) { self.0[14] } else { own_word }
    }

    fn spoken(&self, spoken: &Spoken, lang: &str) -> String {
        let in_english = Language::named(&spoken.language).filter(|_| lang == "en").map(Language::name);
        let name = in_english.unwrap_or(&spoken.language);
        match self.level(spoken.level(), &spoken.fluency) {
            "" => name.to_owned(),
            level => format!("{name} ({level})"),
        }
    }

    fn per(&self, period: Period) -> String {
        match period {
            Period::Month => self.0[10].to_owned(),
            Period::Year => self.0[11].to_owned(),
            other => format!("per {}", other.name()),
        }
    }
}

/// The format that the page asks for.
pub fn hinted_format(question: &Question) -> Option<DateFormat> {
    let hints = [&question.hints.placeholder, &question.label, &question.hints.nearby];
    hints.iter().find_map(|hint| DateFormat::of_pattern(hint)).or_else(|| DateFormat::of_example(hints[0]))
}

/// For a page that asks for none.
pub fn usual_format(lang: &str, month_first: bool) -> Option<DateFormat> {
    DateFormat::of_pattern(match lang {
        "de" | "no" | "da" => "dd.mm.yyyy",
        "sv" => "yyyy-mm-dd",
        "en" if month_first => "mm/dd/yyyy",
        // Whether an English page puts the day first cannot be known, and a month's name cannot be misread.
        "en" => "d mmmm yyyy",
        _ => "dd/mm/yyyy",
    })
}

fn date(when: Month, month_first: bool, question: &Question, field: &Text, lang: &str) -> Option<String> {
    let format = match (field.kind.as_str(), hinted_format(question)) {
        ("date", _) => DateFormat::of_pattern("yyyy-mm-dd"),
        ("month", _) => DateFormat::of_pattern("yyyy-mm"),
        (_, Some(format)) => Some(format),
        _ if when.month.is_none() => return Some(when.year.to_string()),
        _ if when.day.is_none() && !field.date => DateFormat::of_pattern("mm/yyyy"),
        _ => usual_format(lang, month_first),
    };
    format?.write(when)
}

/// A notice period counted in another unit, where that comes out whole or half.
fn counted_in(notice: Notice, unit: Period) -> Option<String> {
    let count = f64::from(notice.count);
    let counted = match (notice.unit, unit) {
        (Period::Week, Period::Day) => count * 7.0,
        (Period::Month, Period::Day) => count * 30.0,
        (Period::Day, Period::Week) => (count / 7.0).round(),
        (Period::Month, Period::Week) => (count * 52.0 / 12.0).round(),
        (Period::Day, Period::Month) => count / 30.0,
        (Period::Week, Period::Month) => count / 4.0,
        _ => count,
    };
    ((counted * 2.0).fract() == 0.0)
        .then(|| grouped(counted, "").trim_end_matches(if counted.fract() == 0.0 { ' ' } else { '0' }).to_owned())
}

impl Value {
    /// The date that it comes to. `format` says how to read one that the person gave in numbers alone.
    pub(crate) fn date(&self, format: Option<&DateFormat>) -> Option<Month> {
        match self {
            Value::Date { date, .. } => Some(*date),
            Value::StartOn { day, .. } => Some((*day).into()),
            Value::Start { notice, today, .. } => Some(notice.earliest_start(*today).into()),
            // A sentence that holds a date says more than the date.
            Value::Given(all) | Value::Text(all) if words::tokens(all.first()?).len() <= 4 => {
                let dates = dates_in(&all[0], format);
                dates.first().copied().filter(|_| dates.len() == 1)
            }
            _ => None,
        }
    }

    /// One part of a date, for a box of its own.
    pub(crate) fn date_part(&self, part: DatePart) -> Option<String> {
        let when = self.date(None)?;
        match part {
            DatePart::Day => Some(format!("{:02}", when.day.unwrap_or(1))),
            DatePart::Month => when.month.map(|month| format!("{month:02}")),
            DatePart::Year => Some(when.year.to_string()),
        }
    }

    /// The spellings that fit the field, the best first. `lang` is the language of the question.
    pub fn spell(&self, question: &Question, field: &Text, lang: &str) -> Vec<String> {
        let phrases = Phrases::of(lang);
        let takes_a_date = field.date || hinted_format(question).is_some();
        let mut spellings: Vec<String> = match self {
            // A picker would make some date of any words.
            Value::Text(_) | Value::Given(_) if field.date => {
                let when = self.date(hinted_format(question).as_ref());
                match (when, self) {
                    (Some(when), _) => date(when, false, question, field, lang).into_iter().collect(),
                    (None, Value::Given(all)) => {
                        all.iter().filter(|it| !dates_in(it, None).is_empty() && !it.contains(' ')).cloned().collect()
                    }
                    _ => Vec::new(),
                }
            }
            Value::Text(all) => all.clone(),
            Value::Given(all) | Value::Any(all) => vec![all.join(", ")],
            Value::Languages(all) => vec![all.iter().map(|language| language.name()).collect::<Vec<_>>().join(", ")],
            Value::Yes(yes) | Value::LivesThere(yes) => vec![phrases.yes(*yes)],
            Value::Rights { yes, .. } => yes.iter().map(|yes| phrases.yes(*yes)).collect(),
            Value::Place { home, exact: true } => vec![home.city.clone()],
            Value::Place { home, .. } => {
                let parts =
                    [home.city.as_str(), home.region_name(), home.country.map_or("", |country| country.name_in(lang))];
                let joined = |count: usize| {
                    parts[..count].iter().filter(|part| !part.is_empty()).copied().collect::<Vec<_>>().join(", ")
                };
                vec![joined(3), joined(2), joined(1)]
            }
            Value::Region(home) => std::iter::once(home.region_name())
                .chain(home.known_region().map(|region| region.code))
                .map(str::to_owned)
                .collect(),
            Value::Country(country) => vec![country.name_in(lang).to_owned(), country.code.to_owned()],
            Value::DialCode(country) => vec![format!("+{}", country.dial), country.dial.to_owned()],
            Value::School(text) | Value::Degree(text) | Value::Number { text, .. } => vec![text.clone()],
            Value::Level(level, own_word) => vec![phrases.level(Some(*level), own_word).to_owned()],
            Value::LanguageLevels(all) => {
                vec![all.iter().map(|spoken| phrases.spoken(spoken, lang)).collect::<Vec<_>>().join(", ")]
            }
            Value::Date { part: Some(part), .. } if !takes_a_date => self.date_part(*part).into_iter().collect(),
            Value::Date { date: when, month_first, .. } => {
                date(*when, *month_first, question, field, lang).into_iter().collect()
            }
            Value::Start { notice, today, asks_notice, unit, month_first } => {
                let first_day = notice.earliest_start(*today).into();
                match (unit, notice.end) {
                    _ if takes_a_date => date(first_day, *month_first, question, field, lang),
                    (Some(unit), end) if *asks_notice || end == NoticeEnd::AnyDay => counted_in(*notice, *unit),
                    (Some(_), _) => None,
                    (None, NoticeEnd::AnyDay) => Some(phrases.length(*notice, !asks_notice)),
                    (None, _) if *asks_notice => Some(phrases.notice(*notice)),
                    // With no pattern asked for, this order is read alike in every country.
                    (None, _) if lang == "en" => Some(notice.earliest_start(*today).to_string()),
                    (None, _) => date(first_day, false, question, field, lang),
                }
                .into_iter()
                .collect()
            }
            Value::Pay { amount, currency, per, implied, bare } => {
                let mark = match lang {
                    "en" => ",",
                    "fr" | "sv" | "no" => " ",
                    _ => ".",
                };
                let in_full = (!bare).then(|| format!("{} {currency} {}", grouped(*amount, mark), phrases.per(*per)));
                in_full.into_iter().chain(implied.then(|| grouped(*amount, ""))).collect()
            }
            Value::StartOn { day, month_first: false, .. } if lang == "en" && !takes_a_date => vec![day.to_string()],
            Value::StartOn { day, month_first, .. } => {
                date((*day).into(), *month_first, question, field, lang).into_iter().collect()
            }
            Value::Channel(channel) => vec![channel.name.clone()],
            Value::Declined | Value::Documents(_) | Value::Period(_) | Value::Currency(_) => Vec::new(),
        };
        let fits_kind = |text: &String| match field.kind.as_str() {
            "number" => text.bytes().all(|b| b.is_ascii_digit() || b == b'.'),
            "email" => text.contains('@'),
            "url" => text.contains("://"),
            "date" | "month" => text.starts_with(|c: char| c.is_ascii_digit()) && text.get(4..5) == Some("-"),
            "text" | "tel" | "search" => {
                !field.numeric
                    || !text.contains(char::is_alphabetic)
                    || !matches!(self, Value::Pay { .. } | Value::Start { .. })
            }
            kind => matches!(kind, "textarea" | "editor"),
        };
        spellings.retain(|text| {
            !text.is_empty()
                && fits_kind(text)
                && field.max_length.is_none_or(|most| text.encode_utf16().count() <= most)
        });
        if !matches!(field.kind.as_str(), "textarea" | "editor") {
            spellings.iter_mut().for_each(|text| *text = words::squeeze(text));
        }
        spellings.dedup();
        spellings
    }
}
