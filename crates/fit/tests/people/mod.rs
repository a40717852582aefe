//! Four made-up people: an engineer and a planner in the US, a product owner in Germany and a nurse in the UK.

use domain::fit::Fit;
use domain::posting::Posting;
use domain::profile::Profile;
use jiff::civil::Date;
use jobwalk_fit::assess;

pub const ENGINEER: &str = include_str!("engineer.json");
pub const OWNER: &str = include_str!("owner.json");
pub const PLANNER: &str = include_str!("planner.json");
pub const NURSE: &str = include_str!("nurse.json");

pub fn fit_of(person: &str, posting: &Posting) -> Fit {
    let (profile, _) = Profile::parse(person).expect("a sound profile");
    assess(posting, &profile, Date::constant(2026, 6, 1))
}

pub fn fit(person: &str, advert: &str) -> Fit {
    let fit = fit_of(person, &posting::from_text(advert, ""));
    for quote in fit.blockers.iter().chain(&fit.flags).flat_map(|finding| &finding.quotes) {
        assert!(advert.contains(quote), "{quote:?} is not in {advert:?}");
    }
    fit
}
