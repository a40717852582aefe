//! The posting's pay against the person's floor, both by the year.

use posting::Pay;
use profile::PayWish;
use words::grouped;

use crate::{Concern, Findings, PayFit, PayVerdict, Share};

fn compare(pay: Option<&Pay>, wish: &PayWish) -> Result<(PayVerdict, f64, String), String> {
    let pay = pay.ok_or("The posting states no pay")?;
    let floor = wish.floor.ok_or("You have set no pay floor")? * wish.per.per_year();
    let currency = wish.currency().ok_or("Your pay floor has no currency")?;
    let (worth, dated) = if pay.currency == currency {
        (1.0, String::new())
    } else {
        let rates =
            wish.rates.iter().filter(|rate| rate.currency.eq_ignore_ascii_case(&pay.currency) && rate.worth > 0.0);
        let rate =
            rates.max_by_key(|rate| rate.date).ok_or_else(|| format!("You have set no rate for {}", pay.currency))?;
        (rate.worth, format!(", at your rate of {}", rate.date))
    };
    let yearly = |amount: f64| (amount * worth * pay.per.per_year()).round();
    let (min, max) = (pay.min.map(yearly), pay.max.map(yearly));
    let band = Pay { min, max, currency, per: words::Period::Year, quote: String::new() };
    let short_of_target = wish.target.is_some_and(|target| max.is_some_and(|max| max < target * wish.per.per_year()));
    let (verdict, share, relation) = match (min, max) {
        (_, Some(max)) if max < floor => (PayVerdict::Under, 0.0, "is under"),
        (Some(min), _) if min >= floor => (PayVerdict::Meets, if short_of_target { 0.8 } else { 1.0 }, "meets"),
        (Some(_), _) => (PayVerdict::Flagged, 0.6, "starts under"),
        (None, _) => (PayVerdict::Flagged, 0.6, "may start under"),
    };
    Ok((verdict, share, format!("{band} {relation} your floor of {}{dated}", grouped(floor, ","))))
}

pub fn assess(pay: Option<&Pay>, wish: &PayWish, findings: &mut Findings) -> (Share, PayFit) {
    match compare(pay, wish) {
        Err(note) => (Share::unknown(&note), PayFit { verdict: PayVerdict::Unknown, note }),
        Ok((verdict, share, note)) => {
            if verdict != PayVerdict::Meets {
                findings.add(verdict == PayVerdict::Under, Concern::Pay, &note, pay.map(|pay| &pay.quote));
            }
            (Share::known(share, &note), PayFit { verdict, note })
        }
    }
}
