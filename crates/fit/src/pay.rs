//! The posting's pay against the person's floor, both by the year.

use std::sync::LazyLock;

use domain::fit::{Concern, PayFit, PayVerdict};
use domain::posting::{Contract, Pay, Posting};
use domain::profile::{PayWish, Profile};
use posting::Certainty;
use words::{Finding, Lexicon, Period, grouped};

use crate::advert::{Advert, Line};
use crate::context::Topic;
use crate::{Findings, PartScore};

const MOST_BANDS: usize = 60;
const WEEKS: f64 = 52.0;
const FULL_WEEK: f64 = 40.0;
/// The week that a salary "pro rata" is commonly for.
const SALARIED_WEEK: f64 = 37.5;
/// Where a month's pay is commonly paid 13 or 14 times a year.
const EXTRA_MONTHS: [&str; 7] = ["AT", "CH", "ES", "PT", "IT", "GR", "BE"];

words::tags! { enum Cue { ExtraMonth, ProRata, Share, Less } }

static CUES: LazyLock<Lexicon<Cue>> =
    LazyLock::new(|| Lexicon::from_table(include_str!("../words/extra-salaries.txt"), Cue::parse));

/// How many hours, days and months a year of this job pays for.
#[derive(Clone, Copy)]
struct WorkingYear {
    hours: f64,
    days: f64,
    months: f64,
}

impl WorkingYear {
    /// With time off unpaid, and with every week paid. Stated hours settle both.
    fn shortest_and_longest(posting: &Posting, periods: [Period; 2]) -> [WorkingYear; 2] {
        let hours = if periods.contains(&Period::Hour) { posting::weekly_hours(posting) } else { Finding::Unknown };
        let (least, most) = match hours {
            Finding::Certain(hours) => (hours * WEEKS, hours * WEEKS),
            Finding::Likely(hours, _) => (Period::Hour.per_year(), hours.max(FULL_WEEK) * WEEKS),
            Finding::Unknown => (Period::Hour.per_year(), FULL_WEEK * WEEKS),
        };
        let has_extra_months = periods[0] == Period::Month
            && (posting.country().is_some_and(|country| EXTRA_MONTHS.contains(&country.code))
                || CUES.tags(&posting.text).contains(&Cue::ExtraMonth));
        [
            WorkingYear { hours: least, days: Period::Day.per_year(), months: 12.0 },
            WorkingYear { hours: most, days: 5.0 * WEEKS, months: if has_extra_months { 14.0 } else { 12.0 } },
        ]
    }

    fn count(self, period: Period) -> f64 {
        match period {
            Period::Hour => self.hours,
            Period::Day => self.days,
            Period::Month => self.months,
            Period::Week | Period::Year => period.per_year(),
        }
    }
}

/// A band and the floor, by the year and in the person's currency.
struct Comparison {
    band: Pay,
    floor: f64,
    target: Option<f64>,
    /// Which rate of exchange was used, as the end of a sentence.
    rate: String,
    /// It would be under the floor in a shorter year.
    needs_a_long_year: bool,
}

impl Comparison {
    /// Of the lengths that the year may have, the shortest, unless the band falls short then and the longest helps.
    fn of(pay: &Pay, posting: &Posting, wish: &PayWish) -> Result<Comparison, String> {
        let floor = wish.floor.ok_or("You have set no pay floor")?;
        let currency = wish.currency().ok_or("Your pay floor has no currency")?;
        let (worth, rate) = if pay.currency == currency {
            (1.0, String::new())
        } else {
            let rates =
                wish.rates.iter().filter(|rate| rate.currency.eq_ignore_ascii_case(&pay.currency) && rate.worth > 0.0);
            let rate = rates.max_by_key(|rate| rate.date);
            let rate = rate.ok_or_else(|| format!("You have set no rate for {}", pay.currency))?;
            (rate.worth, format!(", at your rate of {}", rate.date))
        };
        let [shortest, longest] = WorkingYear::shortest_and_longest(posting, [pay.per, wish.per]).map(|year| {
            let yearly = |amount: f64| (amount * worth * year.count(pay.per)).round();
            let wished = |amount: f64| (amount * WorkingYear { months: 12.0, ..year }.count(wish.per)).round();
            let (min, max) = (pay.min.map(yearly), pay.max.map(yearly));
            let band = Pay { min, max, currency: currency.clone(), per: Period::Year, quote: String::new() };
            Comparison {
                band,
                floor: wished(floor),
                target: wish.target.map(wished),
                rate: rate.clone(),
                needs_a_long_year: false,
            }
        });
        let is_helped = shortest.is_under() && longest.share_of_floor() > shortest.share_of_floor();
        Ok(if is_helped { Comparison { needs_a_long_year: true, ..longest } } else { shortest })
    }

    fn share_of_floor(&self) -> f64 {
        self.band.max.unwrap_or_default() / self.floor
    }

    fn is_under(&self) -> bool {
        self.band.max.is_some_and(|max| max < self.floor)
    }

    fn note(&self, relation: &str) -> String {
        format!("{} {relation} your floor of {}{}", self.band, grouped(self.floor, ","), self.rate)
    }
}

/// Whether a floor by the hour is held against a salary that may be for a short week.
fn has_unknown_hours(posting: &Posting, pay: &Pay, wish: &PayWish) -> bool {
    if wish.per != Period::Hour || pay.per == Period::Hour {
        return false;
    }
    match posting::weekly_hours(posting) {
        Finding::Certain(_) => false,
        Finding::Likely(hours, _) => hours * WEEKS < Period::Hour.per_year(),
        Finding::Unknown => posting.contract.contains(&Contract::PartTime),
    }
}

/// Whether the job certainly pays no more than `pay`, and the words of a band that may reach the floor.
fn shortfall(advert: &Advert, pay: &Pay, wish: &PayWish) -> (Certainty, Option<String>) {
    let others = posting::other_bands(advert.posting, pay);
    if others.len() > MOST_BANDS {
        return (Certainty::Likely((), "it has too many sums to tell"), None);
    }
    let falls_short = |other: &&Pay| Comparison::of(other, advert.posting, wish).is_ok_and(|it| it.is_under());
    match others.iter().find(|other| !falls_short(other)) {
        Some(rival) => (Certainty::Likely((), "another of its sums may reach it"), Some(rival.quote.clone())),
        None => {
            let read = posting::pay_certainty(advert.posting, pay, !others.is_empty());
            let read = read.doubted_if(has_unknown_hours(advert.posting, pay, wish), "its hours are not known");
            let is_plain = |line: &Line| posting::is_a_plain_remark_on_pay(&line.sentence, advert.posting);
            (advert.in_context(&pay.quote, Topic::Pay, read, is_plain), None)
        }
    }
}

/// Whether a salary for a short week would reach the floor in a full one, for a person who takes part-time work.
fn is_pro_rata(posting: &Posting, compared: &Comparison, profile: &Profile) -> bool {
    let would_reach = |hours: &f64| compared.share_of_floor() * SALARIED_WEEK / hours >= 1.0;
    profile.wants(Contract::PartTime) == Some(true) && posting::weekly_hours(posting).value().is_some_and(would_reach)
}

/// The 0.6 of "0.6 WTE".
fn stated_share(text: &str) -> Option<f64> {
    let tokens = words::tokens(text);
    let before = |span: std::ops::Range<usize>| text[..tokens[span.start].start].split_whitespace().next_back();
    let numbers = CUES.spans(Cue::Share, &tokens).into_iter().filter_map(before);
    numbers.filter_map(|word| word.trim_start_matches('(').parse().ok()).find(|share| *share > 0.0 && *share < 1.0)
}

/// Whether the salary is for a full week, and this job's share of it may be under the floor.
fn may_shrink_under_the_floor(posting: &Posting, pay: &Pay, compared: &Comparison) -> bool {
    let says_so = |line: &&str| line.contains(&pay.quote) && CUES.tags(line).contains(&Cue::ProRata);
    let Some(line) = posting.text.lines().find(says_so).filter(|_| pay.per != Period::Hour) else { return false };
    let is_only_part_time =
        posting.contract.contains(&Contract::PartTime) && !posting.contract.contains(&Contract::FullTime);
    let by_hours = posting::weekly_hours(posting).value().map(|hours| hours / SALARIED_WEEK);
    let is_short = |share: f64| compared.band.min.unwrap_or_default() * share < compared.floor;
    CUES.tags(line).contains(&Cue::Less) || stated_share(&posting.text).or(by_hours).map_or(is_only_part_time, is_short)
}

pub fn assess(advert: &Advert, profile: &Profile, findings: &mut Findings) -> (PartScore, PayFit) {
    let wish = &profile.jobwalk.pay;
    let unknown = |note: String| (PartScore::unknown(&note), PayFit { verdict: PayVerdict::Unknown, note });
    let Some(pay) = &advert.posting.pay else { return unknown("The posting states no pay".into()) };
    let compared = match Comparison::of(pay, advert.posting, wish) {
        Ok(compared) => compared,
        Err(note) => return unknown(note),
    };
    let (verdict, share, note) = if compared.is_under() {
        let ((certainty, rival), note) = (shortfall(advert, pay, wish), compared.note("is under"));
        let certainty = certainty.doubted_if(
            pay.per != Period::Hour && is_pro_rata(advert.posting, &compared, profile),
            "it would reach it for a full week",
        );
        let (verdict, share) = match &rival {
            _ if certainty.is_certain() => (PayVerdict::Under, 0.0),
            Some(_) => (PayVerdict::Flagged, 0.6),
            None => (PayVerdict::Flagged, 0.3),
        };
        let doubted = crate::with_doubt(&note, &certainty);
        findings.weigh(certainty, Concern::Pay, &note, [pay.quote.clone()].into_iter().chain(rival));
        (verdict, share, doubted)
    } else if compared.needs_a_long_year {
        let note = format!("{}, if every week and any extra month is paid", compared.note("reaches"));
        findings.flag(Concern::Pay, &note, [&pay.quote]);
        (PayVerdict::Flagged, 0.6, note)
    } else if wish.per != Period::Hour && may_shrink_under_the_floor(advert.posting, pay, &compared) {
        let note = format!("{} for a full week only, and this job pays pro rata", compared.note("reaches"));
        findings.flag(Concern::Pay, &note, [&pay.quote]);
        (PayVerdict::Flagged, 0.6, note)
    } else if compared.band.min.is_some_and(|min| min >= compared.floor) {
        let is_short_of_target = compared.band.max.zip(compared.target).is_some_and(|(max, target)| max < target);
        (PayVerdict::Meets, if is_short_of_target { 0.8 } else { 1.0 }, compared.note("meets"))
    } else {
        let note = compared.note(if compared.band.min.is_some() { "starts under" } else { "may start under" });
        findings.flag(Concern::Pay, &note, [&pay.quote]);
        (PayVerdict::Flagged, 0.6, note)
    };
    (PartScore::known(share, &note), PayFit { verdict, note })
}
