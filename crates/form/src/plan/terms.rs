//! The terms on which the person can work: start, pay, relocation and work rights.

use places::Place;
use profile::Rights;
use words::Period;

use super::{Facts, Found, found};
use crate::meaning::{PayAsk, RightsAsk, RightsKind, StartAsk};
use crate::question::Question;
use crate::value::Value;

fn answer(kind: RightsKind, Rights { authorized, needs_sponsorship, .. }: Rights) -> Option<bool> {
    match (kind, authorized, needs_sponsorship) {
        (RightsKind::Authorized, ..) => authorized,
        (RightsKind::Unrestricted, Some(false), _) | (RightsKind::Unrestricted, _, Some(true)) => Some(false),
        (RightsKind::Unrestricted, Some(true), Some(false)) => Some(true),
        (RightsKind::NeedsSponsorship, ..)
        | (RightsKind::NeedsSponsorshipNow, _, Some(false))
        | (RightsKind::NeedsSponsorshipNow, Some(false), _) => needs_sponsorship,
        _ => None,
    }
}

impl Facts {
    pub(super) fn start(&self, ask: &StartAsk) -> Found {
        let written = self.profile.jobwalk.notice_period.clone();
        let start = |notice| Value::Start {
            notice,
            written,
            today: self.today,
            asks_notice: ask.notice,
            unit: ask.unit,
            month_first: self.month_first(),
        };
        found(self.profile.notice().map(start), "notice period")
    }

    pub(super) fn pay(&self, ask: &PayAsk) -> Found {
        let wish = &self.profile.jobwalk.pay;
        let (amount, fact) = if ask.minimum { (wish.floor, "pay floor") } else { (wish.target, "pay target") };
        let Some((amount, currency)) = amount.zip(wish.currency()) else { return found(None, fact) };
        let local = self.job_country.map(|country| country.currency);
        let is_own = |code: &&str| match *code {
            "$" => {
                local.filter(|local| matches!(*local, "CAD" | "AUD" | "NZD" | "SGD" | "MXN")).unwrap_or("USD")
                    == currency
            }
            "kr" => local == Some(&currency) && currency.ends_with('K'),
            code => code == currency,
        };
        if !ask.currencies.is_empty() && !ask.currencies.iter().any(is_own) {
            return Err(format!("It asks for {}, and your {fact} is in {currency}.", ask.currencies[0]));
        }
        let salaried = |period: &Period| matches!(period, Period::Month | Period::Year);
        let per = match ask.periods.iter().find(|period| **period == wish.per).or(ask.periods.first()) {
            None => wish.per,
            Some(per) if *per == wish.per || salaried(per) && salaried(&wish.per) => *per,
            Some(other) => {
                return Err(format!(
                    "It asks for pay per {}, and your {fact} is per {}.",
                    other.name(),
                    wish.per.name()
                ));
            }
        };
        // Where salaries are not quoted by the year, a bare number could be read by the month.
        let by_the_year = self.job_country.is_none_or(|country| {
            matches!(country.code, "US" | "CA" | "GB" | "IE" | "AU" | "NZ" | "DE" | "CH" | "FR" | "ES" | "IT" | "IN")
        });
        let knows_period = ask.periods.iter().all(|period| *period == per)
            && (!ask.periods.is_empty() || per == Period::Year && by_the_year);
        let knows_currency =
            if ask.currencies.is_empty() { local == Some(&currency) } else { ask.currencies.iter().all(is_own) };
        let amount = if per == wish.per { amount } else { (amount * wish.per.per_year() / per.per_year()).round() };
        Ok((
            Value::Pay { amount, currency, per, implied: knows_currency && knows_period, bare: ask.bare },
            fact.to_owned(),
        ))
    }

    pub(super) fn relocation(&self, named: bool, question: &Question) -> Option<Found> {
        let willing = self.profile.jobwalk.willing_to_relocate;
        let home = &self.profile.basics.location;
        let is_home = [&home.city, &home.region].iter().any(|place| words::mentions(&question.label, place));
        // Being willing in general is no promise to move to one given place.
        (!is_home && (!named || willing != Some(true))).then(|| found(willing.map(Value::Yes), "word on relocating"))
    }

    pub(super) fn rights(&self, ask: &RightsAsk, question: &Question) -> Found {
        if ask.kind == RightsKind::Countries {
            let is_allowed = |label: &String| {
                Place::named(label).first().is_some_and(|place| self.profile.rights(*place).authorized == Some(true))
            };
            let names: Vec<String> = match question.options() {
                [] => self.profile.authorized_in().iter().map(|place| place.name().to_owned()).collect(),
                options => options.iter().map(|option| option.label.clone()).filter(is_allowed).collect(),
            };
            return found((!names.is_empty()).then_some(Value::Any(names)), "work rights");
        }
        let job = self.job_country.filter(|country| {
            // "Canadian" begins with all of "Canada" but its last letter.
            let mut stem = words::key(country.name());
            stem.pop();
            ask.stranger.as_ref().is_none_or(|word| {
                word.starts_with(&stem)
                    || self.job_cities.iter().chain([&self.company]).any(|name| words::mentions(name, word))
            })
        });
        let mut places: Vec<Place> =
            ask.places.iter().map(|place| place.country().map_or(*place, Place::Country)).collect();
        places.dedup();
        if let Some(job) = job.filter(|job| {
            !ask.all
                && (places.is_empty() && !ask.at_home
                    || places.len() > 1 && places.iter().any(|place| place.touches(job)))
        }) {
            places = vec![Place::Country(job)];
        }
        if ask.at_home {
            let is_meant = |home: &&places::Country| {
                places.iter().any(|place| place.touches(home))
                    || places.is_empty() && (!ask.lives_there || job == Some(home))
            };
            places = self.profile.country().filter(is_meant).map(Place::Country).into_iter().collect();
        }
        let first = *places.first().ok_or("The page does not say which country this is about.")?;
        let known = |place: &Place| self.profile.rights(*place);
        let is_free =
            |place: &&Place| known(place).authorized == Some(true) && known(place).needs_sponsorship == Some(false);
        let asks_for_any = !ask.all && matches!(ask.kind, RightsKind::Authorized | RightsKind::Unrestricted);
        let place = places
            .iter()
            .find(is_free)
            .filter(|_| asks_for_any)
            .or(places.iter().all(|place| known(place) == known(&first)).then_some(&first));
        let rights =
            place.map(known).filter(|rights| rights.authorized.is_some() || rights.needs_sponsorship.is_some());
        let value = rights.map(|rights| Value::Rights { yes: answer(ask.kind, rights), rights });
        let unknown = places.iter().find(|place| known(place) == Rights::default());
        found(value, &format!("work rights for {}", place.or(unknown).unwrap_or(&first).name()))
    }
}
