//! Working by another time zone's clock.

use domain::profile::Profile;

use super::check::Check;
use super::tags::*;
use crate::rule::Context;
use crate::value::Home;
use crate::vocab::TaggedText;
use crate::vocab::Term;

/// Each zone with its name and the countries, or the states of the US and Canada, that lie mostly in it.
const ZONES: [(Term, &str, &str); 9] = [
    (
        EASTERN,
        "Eastern Time",
        "US-CT US-DC US-DE US-FL US-GA US-IN US-KY US-MA US-MD US-ME US-MI US-NC US-NH US-NJ US-NY US-OH US-PA US-RI US-SC US-VA US-VT US-WV CA-ON CA-QC",
    ),
    (
        CENTRAL,
        "Central Time",
        "US-AL US-AR US-IA US-IL US-KS US-LA US-MN US-MO US-MS US-ND US-NE US-OK US-SD US-TN US-TX US-WI CA-MB CA-SK",
    ),
    (MOUNTAIN, "Mountain Time", "US-AZ US-CO US-ID US-MT US-NM US-UT US-WY CA-AB"),
    (PACIFIC, "Pacific Time", "US-CA US-NV US-OR US-WA CA-BC"),
    (GREENWICH, "GMT", "GB IE PT"),
    (MID_EUROPE, "CET", "AL AT BA BE CH CZ DE DK ES FR HR HU IT LU ME MK MT NL NO PL RS SE SI SK"),
    (EAST_EUROPE, "EET", "BG CY EE FI GR LT LV RO UA"),
    (INDIA, "IST", "IN"),
    (EAST_AUSTRALIA, "AEST", "AU-ACT AU-NSW AU-QLD AU-TAS AU-VIC"),
];

pub fn tags() -> [Term; 9] {
    ZONES.map(|(zone, ..)| zone)
}

pub fn named_in(said: &TaggedText) -> Vec<Term> {
    tags().into_iter().filter(|zone| said.has(*zone)).collect()
}

pub fn is_named(said: &TaggedText) -> bool {
    said.any(&tags())
}

/// A zone's tag and name.
pub fn of_home(profile: &Profile) -> Option<(Term, &'static str)> {
    let home = Home::of(profile);
    let (country, region) = (home.country?.code, home.known_region().map_or("", |region| region.code));
    let has_it =
        |places: &str| words::is_among(places, country) || words::is_among(places, &format!("{country}-{region}"));
    ZONES.iter().find(|(.., places)| has_it(places)).map(|(zone, name, _)| (*zone, *name))
}

/// The zone that the person has named, or else that of their home.
pub fn own(profile: &Profile) -> Option<(Term, &'static str)> {
    if profile.jobwalk.time_zone.is_empty() {
        return of_home(profile);
    }
    let text = format!("{} time", profile.jobwalk.time_zone);
    let said = TaggedText::with_rule_words(&text, "en", Some(&WORDS));
    ZONES.iter().find(|(zone, ..)| said.has(*zone)).map(|(zone, name, _)| (*zone, *name))
}

/// Another zone is no reason for a No, since many people work by one.
pub fn check(zones: &[Term], Context { profile, .. }: &Context) -> Check {
    match own(profile).filter(|(own, _)| zones.contains(own)) {
        Some((_, name)) => Check::likely(true, format!("You live by {name}.")),
        None => Check::open("whether you would work by that time zone"),
    }
}
