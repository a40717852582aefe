//! Picks options by what they mean. Similar spelling counts for nothing, and with no match nothing is picked.

use domain::profile::Spoken;
use words::{Period, key};

use super::range::{self, Range};
use super::{Value, day, decline, place, rights};
use crate::question::{Choice, DatePart};
use crate::vocab::{TaggedText, Term, currencies_in, degree_level, period_named, periods_in};

#[derive(Debug, PartialEq)]
pub struct Pick {
    pub options: Vec<usize>,
    /// No option further down the list could be better.
    pub sure: bool,
}

/// How well an option fits. Of several that fit, the best wins, and a tie is no answer.
pub(super) type Rating = Option<u8>;
/// The option says just what the value says.
pub(super) const EXACT: u8 = 200;
/// True, but only as long as the whole list has nothing closer.
pub(super) const BROAD: u8 = 50;

fn without_brackets(text: &str) -> &str {
    text.split(['(', '[']).next().unwrap_or(text)
}

fn same(option: &str, text: &str) -> Rating {
    let is_symbol = key(text).is_empty();
    // "5" and "5+" have the same words.
    let signs = |text: &str| text.matches(['+', '<', '>']).count();
    (if is_symbol { option.trim() == text.trim() } else { key(option) == key(text) && signs(option) == signs(text) })
        .then_some(EXACT)
}

fn school(option: &str, name: &str) -> Rating {
    let gist = |text: &str| {
        key(text).split(' ').filter(|word| !matches!(*word, "the" | "of" | "at" | "in")).collect::<Vec<_>>().join(" ")
    };
    (gist(without_brackets(option)) == gist(name)).then_some(EXACT)
}

fn degree(option: &TaggedText, name: &str, lang: &str) -> Rating {
    let level = degree_level(&TaggedText::new(name, lang));
    let head = TaggedText::new(without_brackets(option.text), lang);
    let is_general =
        head.besides(&[Term::Degree, Term::School, Term::Unit, Term::Count, Term::Level, Term::Attended]).len()
            <= head.hits.iter().filter(|hit| Some(hit.tag) == level).map(|hit| hit.len).sum::<usize>()
                + usize::from(key(head.text).contains("equivalent"));
    let names_level = level.is_some()
        && degree_level(&head) == level
        && !option.any(&[Term::Unfinished, Term::Not, Term::Unsure, Term::Less]);
    // "BA" alone is one kind of bachelor's degree, and not the level.
    let initials = |text: &str| match key(text).replace(" of ", " ").split_once(' ') {
        Some((first, second)) => first.chars().take(1).chain(second.chars().take(1)).collect::<String>(),
        None => key(text).chars().take(if text.len() > 5 { 0 } else { 2 }).collect(),
    };
    let is_a_kind = head.text.trim().len() <= 5 && !head.text.contains('/') && level != Some(Term::Doctor);
    let fits = !is_a_kind || initials(head.text) == initials(name);
    same(head.text, name).or((names_level && is_general && fits).then_some(100))
}

fn level(option: &str, own: u8) -> Rating {
    let head = option.split([':', '(']).next().unwrap_or(option);
    let levels = Some(Spoken::levels_in(option))
        .filter(|_| option.contains(|c: char| c.is_ascii_digit()))
        .filter(|all| !all.is_empty())
        .unwrap_or_else(|| Spoken::levels_in(head));
    let (low, high) = (*levels.iter().min()?, *levels.iter().max()?);
    match own {
        _ if (low..=high).contains(&own) => Some(150 - (high - low)),
        // A native speaker takes the top of a scale that stops short.
        7 if high >= 5 => Some(BROAD - 7 + high),
        _ => None,
    }
}

fn yes_no(option: &TaggedText, yes: bool) -> Rating {
    use Term::*;
    let says = option.polarity().or_else(|| option.has(Not).then_some(false));
    let restating = [Willing, Relocate, Move, Available, Wish, Used, Experience, Speak, Attended, Degree];
    let answering: &[Term] = if yes { &[Yes] } else { &[No, Not, Current] };
    let adds_a_claim = !option.only(&[&restating, answering].concat()) || option.any(&[Narrowing, Past]);
    (says == Some(yes) && !adds_a_claim).then_some(if option.tokens.len() == 1 { EXACT } else { 100 })
}

fn date(option: &str, number: u16, part: DatePart) -> Rating {
    let named = |word: &str| {
        word.parse().ok().or_else(|| words::month_number(word).filter(|_| part == DatePart::Month).map(u16::from))
    };
    key(option).split(' ').all(|word| named(word) == Some(number)).then_some(EXACT)
}

impl Value {
    pub(super) fn rate(&self, text: &str, lang: &str) -> Rating {
        let said = || TaggedText::new(text, lang);
        match self {
            Value::Text(all) => all.iter().find_map(|one| same(text, one)),
            Value::Given(all) => all.iter().find_map(|one| {
                same(text, one).or_else(|| place::rate_like(text, one)).or_else(|| {
                    said()
                        .polarity()
                        .filter(|yes| {
                            TaggedText::new(one, lang).polarity() == Some(*yes)
                                && said().tokens.len() == 1
                                && words::tokens(one).len() == 1
                        })
                        .map(|_| 100)
                })
            }),
            Value::Any(all) => all.iter().find_map(|one| same(text, one)),
            Value::Languages(all) => {
                matches!(said().languages[..], [one] if all.contains(&one) && said().only(&[Term::Tongue]))
                    .then_some(EXACT)
            }
            Value::Yes(yes) => yes_no(&said(), *yes),
            Value::LivesThere(yes) => {
                let is_plain = said().only(&[Term::Yes, Term::No, Term::Not, Term::Reside, Term::Current, Term::Named]);
                (is_plain && said().polarity() == Some(*yes)).then_some(EXACT)
            }
            Value::Rights { yes, rights } => rights::rate(&said(), *yes, *rights),
            Value::Place { home, exact } => {
                place::rate_city(text, home).or_else(|| place::rate_wider(text, home, lang).filter(|_| !exact))
            }
            Value::Region(home) => place::rate_wider(text, home, lang)
                .filter(|rating| *rating != place::COUNTRY)
                .map(|rating| if rating == place::REGION { EXACT } else { rating }),
            Value::Country(country) => place::rate_country(text, country, lang),
            Value::DialCode(country) => place::rate_dial(text, country),
            Value::School(name) => school(text, name),
            Value::Degree(name) => degree(&said(), name, lang),
            Value::Number { number, text: own } => same(text, own).or_else(|| {
                let said = said();
                // Nine years are not among "6-12 months", and a sentence claims more than a number.
                let is_bare = said.units().iter().all(|unit| *unit == Period::Year)
                    && said.unknown().len() <= 2
                    && !text.contains(", ");
                Range::of(&said, None).filter(|_| is_bare)?.rate(*number)
            }),
            Value::Level(own, _) => level(text, *own),
            Value::Date { date: when, part, .. } => {
                let number = match part {
                    Some(DatePart::Month) => when.month.map(u16::from),
                    Some(DatePart::Day) => when.day.map(u16::from),
                    _ => Some(when.year),
                };
                date(text, number?, part.unwrap_or(DatePart::Year))
            }
            Value::Start { notice, today, asks_notice, unit, .. } => {
                let days = range::days_of(*notice, *today, *asks_notice);
                match said() {
                    said if said.has(Term::Immediate) && !said.has(Term::Count) => (days == 0.0).then_some(EXACT),
                    said => Range::of(&said, Some(*unit))?.rate(days),
                }
            }
            Value::Pay { amount, currency, per, implied, .. } => {
                let (named, periods) = (currencies_in(text), periods_in(&said()));
                let is_own = |code: &&str| *code == currency || *code == "$" && currency == "USD";
                let comparable = (if named.is_empty() { *implied } else { named.iter().all(is_own) })
                    && periods.iter().all(|period| period == per);
                // Bands of monthly pay end in "more than 8,000", which a yearly figure would also fit.
                let range = Range::of(&said(), None).filter(|range| {
                    comparable && (*per != Period::Year || range.high.is_finite() || range.low * 5.0 > *amount)
                })?;
                range.rate(*amount)
            }
            Value::StartOn { day: first_day, today, .. } => match day::day_in(text, *today) {
                Some(offered) => (offered == *first_day).then_some(EXACT),
                None => Range::of(&said(), Some(None))?.rate(range::days_until(*first_day, *today)),
            },
            Value::Channel(channel) => channel.rate(text),
            Value::Declined => decline::rate(text, lang),
            Value::Period(per) => (period_named(&said()) == Some(*per)).then_some(EXACT),
            Value::Currency(code) => currencies_in(text).contains(&code.as_str()).then_some(EXACT),
            Value::Documents(_) | Value::LanguageLevels(_) => None,
        }
    }

    /// The choices to make among all that a field offers.
    pub(crate) fn choose_among(&self, choices: &[Choice], several: bool, lang: &str) -> Option<Vec<Choice>> {
        let labels: Vec<&str> = choices.iter().map(|choice| choice.label.as_str()).collect();
        Some(self.choose(&labels, several, true, lang)?.options.iter().map(|at| choices[*at].clone()).collect())
    }

    /// Whether what a field shows says this value.
    pub fn is_shown_by(&self, shown: &[String], lang: &str) -> bool {
        self.choose(&shown.iter().map(String::as_str).collect::<Vec<_>>(), false, true, lang).is_some()
    }

    /// The options to pick. `complete`: these are all that the field offers, not a search's results or a part.
    pub fn choose(&self, options: &[&str], several: bool, complete: bool, lang: &str) -> Option<Pick> {
        let rated: Vec<(usize, u8)> =
            options.iter().enumerate().filter_map(|(at, option)| Some((at, self.rate(option, lang)?))).collect();
        let rated: Vec<_> = rated.into_iter().filter(|(_, rating)| complete || *rating > BROAD).collect();
        match self {
            Value::Given(all) if several => {
                return (rated.len() == all.len())
                    .then(|| Pick { options: rated.iter().map(|(at, _)| *at).collect(), sure: true });
            }
            Value::Any(_) | Value::Languages(_) if several => {
                return (!rated.is_empty())
                    .then(|| Pick { options: rated.iter().map(|(at, _)| *at).collect(), sure: false });
            }
            _ => {}
        }
        let Some(best) = rated.iter().map(|(_, rating)| *rating).max() else {
            return place::other(self, options, lang)
                .filter(|_| complete)
                .map(|at| Pick { options: vec![at], sure: false });
        };
        let mut tied = rated.iter().filter(|(_, rating)| *rating == best).map(|(at, _)| *at);
        let first = tied.next()?;
        // "Yes, daily" and "Yes, rarely" each say more than a yes.
        let says =
            |option: &&&str| matches!(self, Value::Yes(yes) if TaggedText::new(option, lang).polarity() == Some(*yes));
        if best < EXACT && options.iter().filter(says).count() > 1 {
            return None;
        }
        if let Value::Rights { yes: Some(yes), rights: own } = self {
            let is_rival = |option: &&str| {
                let said = TaggedText::new(option, lang);
                said.polarity() == Some(*yes) && rights::may_be_truer(&said, *own)
            };
            if options.iter().any(is_rival) {
                return None;
            }
        }
        // Long lists repeat their most used entries at the top.
        tied.all(|other| key(options[other]) == key(options[first]))
            .then(|| Pick { options: vec![first], sure: best >= EXACT })
    }
}
