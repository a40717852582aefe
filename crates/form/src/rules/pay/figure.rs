//! The pay that the person aims for, in the period and currency that the form asks. The floor is never read here.

use words::Period;

use super::PayAsk;
use crate::facts::Facts;
use crate::rule::{Answer, certain, found};
use crate::value::Value;

const HOURS_A_YEAR: f64 = 2080.0;

pub fn target(ask: &PayAsk, facts: &Facts) -> Answer {
    let wish = &facts.profile.jobwalk.pay;
    if ask.minimum {
        return Err("The least that you would take is never written into a form.".into());
    }
    let hourly_rate =
        facts.profile.jobwalk.hourly_rate.0.filter(|_| ask.periods == [Period::Hour] || wish.target.is_none());
    let (amount, own_period, fact) = match hourly_rate {
        Some(rate) => (Some(rate), Period::Hour, "hourly rate"),
        None => (wish.target, wish.per, "pay target"),
    };
    let Some((amount, currency)) = amount.zip(wish.currency()) else { return found(None, fact) };
    let local = facts.job_country.map(|country| country.currency);
    let is_own = |code: &&str| match *code {
        "$" => {
            local.filter(|local| matches!(*local, "CAD" | "AUD" | "NZD" | "SGD" | "MXN")).unwrap_or("USD") == currency
        }
        "kr" => local == Some(&currency) && currency.ends_with('K'),
        code => code == currency,
    };
    if !ask.currencies.is_empty() && !ask.currencies.iter().any(is_own) {
        return Err(format!("It asks for {}, and your {fact} is in {currency}.", ask.currencies[0]).into());
    }
    let salaried = |period: &Period| matches!(period, Period::Month | Period::Year);
    let per = match ask.periods.iter().find(|period| **period == own_period).or(ask.periods.first()) {
        None => own_period,
        Some(per) if *per == own_period || [*per, own_period].iter().all(|it| salaried(it) || *it == Period::Hour) => {
            *per
        }
        Some(other) => {
            return Err(
                format!("It asks for pay per {}, and your {fact} is per {}.", other.name(), own_period.name()).into()
            );
        }
    };
    // Where salaries are not quoted by the year, a bare number could be read by the month.
    let by_the_year = facts.job_country.is_none_or(|country| {
        matches!(country.code, "US" | "CA" | "GB" | "IE" | "AU" | "NZ" | "DE" | "CH" | "FR" | "ES" | "IT" | "IN")
    });
    let knows_period = ask.periods.iter().all(|period| *period == per)
        && (!ask.periods.is_empty() || per == Period::Year && by_the_year);
    let knows_currency =
        if ask.currencies.is_empty() { local == Some(&currency) } else { ask.currencies.iter().all(is_own) };
    let in_a_year = |period: Period| if period == Period::Hour { HOURS_A_YEAR } else { period.per_year() };
    let amount = if per == own_period { amount } else { (amount * in_a_year(own_period) / in_a_year(per)).round() };
    let pay =
        certain(Value::Pay { amount, currency, per, implied: knows_currency && knows_period, bare: ask.bare }, fact);
    let depends_on_the_hours = per != own_period && [per, own_period].contains(&Period::Hour);
    Ok(if depends_on_the_hours {
        pay.because(format!("It is your {fact}, at 40 hours a week.")).certain_if(false)
    } else {
        pay
    })
}
