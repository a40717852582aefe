//! Whether a posting's pay is all that it pays: how well its sentence is understood, its other bands, and its hours.

use std::sync::LazyLock;

use domain::posting::{Pay, Posting};
use words::{Grammar, Lexicon, Period, Sentence, TaggedSpan, has};

use super::context::{CUES, Context, Cue, Kind};
use super::{PayLocale, Scale, figure};
use crate::certain::advert_grammar;
use crate::{Certainty, names_in};

words::tags! { enum Word { Pay, More } }

static MORE: LazyLock<Lexicon<Word>> =
    LazyLock::new(|| Lexicon::from_table(include_str!("../../words/more-pay.txt"), Word::parse));
static PAY: LazyLock<Grammar> = LazyLock::new(|| advert_grammar(include_str!("../../words/certain/pay.txt")));
static HOURS: LazyLock<Grammar> = LazyLock::new(|| advert_grammar(include_str!("../../words/certain/hours.txt")));

/// Within this many sentences of the pay, a sum may be another band whatever stands beside it.
const NEAR: usize = 2;
/// A sum of more than this many times the pay is no band of the same job.
const WIDEST_SPREAD: f64 = 6.0;
/// Where adverts also give pay by the week.
const PAID_BY_THE_WEEK: [&str; 5] = ["USD", "GBP", "CAD", "AUD", "NZD"];
const MOST_HOURS: f64 = 80.0;

fn names(sentence: &Sentence, posting: &Posting) -> Vec<TaggedSpan> {
    let sums = figure::bands(sentence.text).into_iter().filter(|band| band.currency.is_some() || band.low >= 1000.0);
    let sums = sums.map(|band| {
        let start = sentence.tokens.partition_point(|token| token.end() <= band.start);
        let end = sentence.tokens.partition_point(|token| token.start < band.end);
        TaggedSpan { tag: "Sum", start, len: end.saturating_sub(start), exact: true }
    });
    // The sum for "a 6-month role" is not a year's.
    let is_a_term = |name: &TaggedSpan| {
        name.tag == "Figure" && words::time_unit(sentence.word(name.start + 1)).is_some_and(|unit| unit != Period::Hour)
    };
    let others = names_in(sentence, posting).into_iter().filter(|name| !is_a_term(name));
    sums.filter(|sum| sum.len > 0).chain(others).collect()
}

/// Whether every place that the sentence names takes in the job's.
fn is_for_the_jobs_place(sentence: &Sentence, posting: &Posting) -> bool {
    let (wide, towns) = (places::mentions(&sentence.tokens), crate::towns_in(sentence));
    let is_named = |site: &domain::posting::Site| {
        let holds = |place: places::Place| match (place, site.country.as_deref().and_then(places::Country::by_code)) {
            (places::Place::Region(region), _) => site.region.as_deref() == Some(region.name()),
            (_, country) => country.is_some_and(|country| place.touches(country)),
        };
        wide.iter().any(|hit| holds(hit.tag)) || towns.iter().any(|town| site.city.as_deref() == Some(town.tag))
    };
    (wide.is_empty() && towns.is_empty()) || (!posting.places.is_empty() && posting.places.iter().all(is_named))
}

/// Whether the period was told from the sum's size, and a shorter one is thinkable too.
fn has_guessed_period(sentence: &Sentence, pay: &Pay) -> bool {
    let is_small = |scale: Scale| scale.ease(pay.max.unwrap_or_default(), pay.per).is_none_or(|ease| ease < 4.0);
    let is_open = match pay.per {
        Period::Year => Scale::of(&pay.currency).is_none_or(is_small),
        Period::Month => PAID_BY_THE_WEEK.contains(&pay.currency.as_str()),
        _ => false,
    };
    is_open && !CUES.all(&sentence.tokens).iter().any(|hit| hit.tag.period() == Some(pay.per))
}

fn speaks_of_more(sentence: &Sentence) -> bool {
    let hits = MORE.all(&sentence.tokens);
    has(&hits, Word::Pay) && has(&hits, Word::More)
}

/// Whether the pay's own sentence is understood. With `has_others`, it may be for one place or level among them.
pub fn pay_certainty(posting: &Posting, pay: &Pay, has_others: bool) -> Certainty {
    let sentence = Sentence::new(&pay.quote);
    let read = PAY.confirms(if has_others { "band" } else { "pay" }, &sentence, &names(&sentence, posting));
    read.doubted_if(!has_others && !is_for_the_jobs_place(&sentence, posting), "that is the pay in one place")
        .doubted_if(has_guessed_period(&sentence, pay), "it does not say for how long that is")
        .doubted_if(Sentence::split(&posting.text).iter().any(speaks_of_more), "it also speaks of higher pay")
}

/// Whether a sentence beside the pay says nothing that could raise it: "Salary depends on experience."
pub fn is_a_plain_remark_on_pay(sentence: &Sentence, posting: &Posting) -> bool {
    let names = names(sentence, posting);
    PAY.confirms("remark", sentence, &names).is_certain() || HOURS.confirms("hours", sentence, &names).is_certain()
}

/// Every other sum in the advert that may be pay for this job. The reader of pay is strict, and this is not.
pub fn other_bands(posting: &Posting, pay: &Pay) -> Vec<Pay> {
    let locale = PayLocale { country: posting.country(), language: posting.language.as_deref() };
    let mut sentences = Sentence::split(&posting.text);
    let own =
        sentences.iter().position(|sentence| pay.quote.contains(sentence.text) && super::shows(sentence.text, pay));
    sentences.extend(own.is_none().then(|| Sentence::new(&pay.quote)));
    let top = pay.max.or(pay.min).unwrap_or_default() * pay.per.per_year();
    let mut others = Vec::new();
    for (index, sentence) in sentences.iter().enumerate() {
        let is_near = own.is_some_and(|own| own.abs_diff(index) <= NEAR);
        let bands = figure::bands(sentence.text);
        let hits = if bands.is_empty() { Vec::new() } else { CUES.find(&sentence.tokens) };
        for (at, band) in bands.iter().enumerate() {
            let start = at.checked_sub(1).map_or(0, |before| bands[before].end);
            let end = bands.get(at + 1).map_or(sentence.text.len(), |next| next.start);
            let context = Context::new(sentence, &hits, *band, start..end);
            let high = band.high.unwrap_or(band.low);
            let is_money = band.currency.is_some() || (band.low >= 10_000.0 && (is_near || context.is_beside_pay()));
            let is_a_weight = band.currency == Some("GBP")
                && !sentence.text.contains('£')
                && locale.country.is_some_and(|country| country.code == "US");
            let is_money = is_money && !is_a_weight;
            let is_own =
                Some(high) == pay.max && (pay.min.is_none() || Some(band.low) == pay.min || band.high.is_none());
            let is_own_bottom = band.high.is_none() && Some(band.low) == pay.min;
            if !is_money
                || is_own
                || is_own_bottom
                || (context.kind() == Kind::Other && !is_near && band.high.is_none())
            {
                continue;
            }
            let currencies = locale.currencies(band.currency);
            let is_alike = band.currency.is_none_or(|sign| sign == "$" && pay.currency.ends_with('D'));
            let currency = if is_alike { &pay.currency } else { *currencies.first().unwrap_or(&pay.currency.as_str()) };
            let Some(scale) = Scale::of(currency) else { continue };
            let periods = context.periods().into_iter().chain([pay.per]).chain(scale.period(band.low, high));
            let is_in_scale = |per: &Period| {
                let is_in_spread = (top / WIDEST_SPREAD..=top * WIDEST_SPREAD).contains(&(high * per.per_year()));
                scale.ease(high, *per).is_some() && (currency != pay.currency || is_in_spread)
            };
            let Some(per) = periods.into_iter().find(is_in_scale) else { continue };
            let max = Some(high).filter(|_| band.high.is_some() || context.bound() != Some(Cue::From));
            others.push(Pay { min: Some(band.low), max, currency: currency.into(), per, quote: sentence.text.into() });
        }
    }
    others
}

/// The hours of a week that a sentence gives: "37.5 hours a week", "40h/Woche", "38 Wochenstunden".
fn hours_in(sentence: &Sentence) -> Option<f64> {
    let is_week = |word: &str| word.contains("woche") || word.starts_with("week") || ["wk", "pw"].contains(&word);
    let hours = figure::bands(sentence.text).into_iter().filter(|band| band.currency.is_none()).filter(|band| {
        let after = words::tokens(&sentence.text[band.digits_end..]);
        let unit = after.first().map_or("", |token| &token.word);
        let before = words::tokens(&sentence.text[..band.start]);
        let names_hours = |word: &str| words::time_unit(word) == Some(Period::Hour) || word == "wochenstunden";
        let is_labelled = sentence.text[..band.start].trim_end().ends_with(':');
        let is_hours =
            names_hours(unit) || (is_labelled && before.last().is_some_and(|label| names_hours(&label.word)));
        is_hours && after.iter().take(4).chain(before.iter().rev().take(3)).any(|token| is_week(&token.word))
    });
    hours.map(|band| band.high.unwrap_or(band.low)).filter(|hours| (1.0..=MOST_HOURS).contains(hours)).reduce(f64::max)
}

/// The most hours a week that the advert names. They are likely where they may be those of something else.
pub fn weekly_hours(posting: &Posting) -> words::Finding<f64> {
    let mut sentences = Sentence::split(&posting.text);
    sentences.extend(posting.pay.iter().map(|pay| Sentence::new(&pay.quote)));
    let stated = sentences.iter().filter_map(|sentence| Some((hours_in(sentence)?, sentence)));
    let Some((hours, sentence)) = stated.max_by(|one, other| one.0.total_cmp(&other.0)) else {
        return words::Finding::Unknown;
    };
    HOURS.confirms("hours", sentence, &names(sentence, posting)).map(|()| hours)
}

#[test]
fn every_shape_fits_its_example() {
    for grammar in [&PAY, &HOURS] {
        assert_eq!(grammar.unfitting_examples(|sentence| names(sentence, &Posting::default())), [""; 0]);
    }
}
