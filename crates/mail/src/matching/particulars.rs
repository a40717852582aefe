//! What a mail says of an application besides its title: whose it is, where the job is, and when it was sent.

use std::ops::Range;

use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};
use words::Token;

use super::Candidate;
use super::names::{Page, Text};
use crate::vocabulary::{Tag, VOCABULARY};

/// An application may be recorded a little later or earlier than the employer has it.
const LEEWAY_DAYS: i64 = 3;
const MOST_LOOKED_AT: usize = 50;

/// The words that follow `lead`, up to the end of their line or sentence. A table's cell may be on the next line.
fn after<'a>(text: &'a Text, lead: Range<usize>) -> impl Iterator<Item = &'a Token<'a>> {
    let all = &text.words.0;
    let goes_on = move |at: &usize| {
        let gap = text.raw.get(all[at - 1].end()..all[*at].start).unwrap_or_default();
        let ends_it = gap.contains(['\n', '!', '?']) || (gap.contains(". ") && all[at - 1].raw.len() > 4);
        !ends_it || (*at == lead.end && gap.contains(':'))
    };
    (lead.end..all.len()).take(6).take_while(goes_on).map(|at| &all[at])
}

/// `name` is the person's own, if it is known.
pub fn greets_another(page: &Page, name: &str) -> bool {
    let opening =
        Text::of(page.letter.raw.lines().next().and_then(|line| line.split([',', '!']).next()).unwrap_or_default());
    let Some(greeting) = VOCABULARY.find(Tag::Greeting, &opening.words).next() else { return false };
    let is_name = |word: &&Token| word.is_capitalised() && !VOCABULARY.is_word(Tag::Anyone, word);
    let (named, own): (Vec<_>, _) = (after(&opening, greeting).filter(is_name).collect(), words::tokens(name));
    let is_own =
        |word: &&Token| own.iter().any(|own| own.word.starts_with(&word.word) || word.word.starts_with(&own.word));
    !own.is_empty() && !named.is_empty() && !named.iter().any(is_own)
}

pub fn names_another_place(page: &Page, role: &Candidate) -> bool {
    let town = role.place.split([',', '(', ';', '·']).next().unwrap_or_default().trim();
    let is_elsewhere = |text: &Text| {
        let is_strange = |lead| {
            let named: Vec<_> = after(text, lead).take_while(|word| word.is_capitalised()).collect();
            let is_in = |known: &str, word: &Token| words::mentions(known, word.raw);
            let is_explained = |word: &&Token| {
                is_in(&role.company, word)
                    || is_in(&role.title, word)
                    || [Tag::AfterCompany, Tag::Filler, Tag::Label].iter().any(|tag| VOCABULARY.is_word(*tag, word))
                    || words::is_legal_form(word.raw)
            };
            !named.iter().all(is_explained) && !named.iter().any(|word| is_in(&role.place, word))
        };
        let is_namesake = |at: Range<usize>| {
            let (last, next) = (&text.words.0[at.end - 1], text.words.0.get(at.end));
            let area = next.filter(|next| next.is_capitalised() && text.raw.get(last.end()..next.start) == Some(", "));
            area.is_some_and(|area| !places::may_be_one_place(&format!("{town}, {}", area.raw), &role.place))
        };
        // "Acme Bristol"
        let branches = text.words.places(&Text::of(&words::company_key(&role.company)).words).into_iter();
        let is_joined = |at: &Range<usize>| {
            let pair = text.words.0.get(at.end - 1).zip(text.words.0.get(at.end));
            pair.is_some_and(|(name, next)| text.raw.get(name.end()..next.start) == Some(" "))
        };
        let leads = VOCABULARY.find(Tag::BeforePlace, &text.words).chain(branches.filter(is_joined));
        leads.take(MOST_LOOKED_AT).any(is_strange)
            || text.words.places(&Text::of(town).words).into_iter().take(MOST_LOOKED_AT).any(is_namesake)
    };
    !town.is_empty() && [&page.subject, &page.letter].into_iter().any(is_elsewhere)
}

/// Whether the words can be that day, in any order of day and month. `None` if they are no date.
fn may_be_day(words: &[&Token], day: jiff::civil::Date) -> Option<bool> {
    let digits = words.iter().flat_map(|word| word.raw.split(|c: char| !c.is_ascii_digit()));
    let (years, small): (Vec<i16>, Vec<i16>) =
        digits.filter_map(|it| it.parse::<i16>().ok()).partition(|number| *number > 31);
    let (own_day, own_month) = (i16::from(day.day()), i16::from(day.month()));
    let fits = match (words.iter().find_map(|word| words::month_number(&word.word)), &small[..]) {
        (Some(month), [given, ..]) => (*given, i16::from(month)) == (own_day, own_month),
        (None, [one, other, ..]) => [(*one, *other), (*other, *one)].contains(&(own_day, own_month)),
        _ => return None,
    };
    Some(fits && years.iter().all(|year| *year == day.year() || *year < 1900))
}

/// Whether it dates the application before the one on record. The record's day may be a guess, so a later one passes.
pub fn dates_it_earlier(page: &Page, applied: Timestamp, sent: Timestamp) -> bool {
    let day = |offset: i64| applied.checked_add(SignedDuration::from_hours(24 * offset)).ok();
    let is_past = |at: &Timestamp| at.as_second() <= sent.as_second() + LEEWAY_DAYS * 24 * 3600;
    let days = (-LEEWAY_DAYS..366).filter_map(day).take_while(is_past);
    let days: Vec<_> = days.map(|at| TimeZone::UTC.to_datetime(at).date()).collect();
    [&page.subject, &page.letter].into_iter().any(|text| {
        VOCABULARY.find(Tag::BeforeDate, &text.words).take(MOST_LOOKED_AT).any(|lead| {
            let words: Vec<_> = after(text, lead).take(4).collect();
            days.iter().all(|day| may_be_day(&words, *day) == Some(false))
        })
    })
}
