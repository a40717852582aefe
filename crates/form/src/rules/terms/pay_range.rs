//! "Does this pay work for you?" It is judged by the pay that the person asks for, so that no answer gives the floor away.

use words::{Period, currency_at};

use super::check::{Check, Label};
use crate::rule::Context;
use crate::rules::pay::{self, PayAsk};
use crate::value::{Range, Value};
use crate::vocab::Term::*;
use crate::vocab::{currencies_in, periods_in};

/// With no period named, sums up to the first are by the hour and those from the second by the year.
const MOST_HOURLY: f64 = 300.0;
const LEAST_YEARLY: f64 = 15_000.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Band {
    low: f64,
    high: f64,
    currencies: Vec<&'static str>,
    per: Period,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PayOffer {
    Stated(Band),
    AsPosted,
    Unclear,
}

impl PayOffer {
    pub fn read(label: &mut Label) -> Option<PayOffer> {
        let whole = &label.whole;
        let Some(sentence) = words::sentences(whole.text).into_iter().find(|it| !currencies_in(it).is_empty()) else {
            let has_sums = whole.tokens.iter().any(|token| token.word.starts_with(|c: char| c.is_ascii_digit()));
            return whole.has(Pay).then_some(if has_sums { PayOffer::Unclear } else { PayOffer::AsPosted });
        };
        let said = whole.tag_alike(sentence);
        let band = Range::of(&said, None).and_then(|Range { low, high, .. }| {
            let by_size = if low <= MOST_HOURLY && high <= MOST_HOURLY {
                Some(Period::Hour)
            } else {
                (low.max(high) >= LEAST_YEARLY).then_some(Period::Year)
            };
            let per = periods_in(&said).first().or(said.units().first()).copied().or(by_size)?;
            Some(Band { low, high, currencies: currencies_in(sentence), per })
        });
        let is_of_a_sum = |token: &&words::Token| {
            token.word.starts_with(|c: char| c.is_ascii_digit()) || currency_at(token.raw).is_some()
        };
        label.take(said.tokens.iter().filter(is_of_a_sum));
        Some(band.map_or(PayOffer::Unclear, PayOffer::Stated))
    }

    pub fn check(&self, Context { facts, .. }: &Context) -> Check {
        let posted = facts.job.pay.as_ref().and_then(|pay| {
            let (low, high) = (pay.min.unwrap_or(0.0), pay.max.unwrap_or(f64::INFINITY));
            Some(Band { low, high, currencies: vec![currency_at(&pay.currency)?.0], per: pay.per })
        });
        let band = match self {
            PayOffer::Stated(band) => Some(band.clone()),
            PayOffer::AsPosted => posted,
            PayOffer::Unclear => None,
        };
        let wish = |band: &Band| {
            let ask =
                PayAsk { currencies: band.currencies.clone(), periods: vec![band.per], minimum: false, bare: false };
            pay::target(&ask, facts).ok()
        };
        let Some((band, wish)) = band.and_then(|band| Some((wish(&band)?, band))).map(|(wish, band)| (band, wish))
        else {
            return Check::open("whether that pay would do");
        };
        let Value::Pay { amount, currency, .. } = &wish.value else { return Check::open("what pay you ask for") };
        let ground = format!("You ask for {} {currency} per {}.", words::grouped(*amount, ","), band.per.name());
        let own = &facts.profile.jobwalk.pay;
        let least = own.floor.zip(own.target).map_or(*amount, |(floor, target)| amount * floor / target);
        match *amount <= band.high {
            true => Check::sure(true, ground).sure_if(wish.is_certain && band.high.is_finite() && *amount >= band.low),
            false => Check::likely(least <= band.high, ground),
        }
    }
}
