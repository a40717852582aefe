//! Whether the person lives at, or can get to, a job's place.

use domain::profile::{AcceptedPlaces, COMMUTE_KM};
use places::Place;

use super::check::{Check, Label, number_at};
use super::tags::*;
use super::town::{Places, Town, places_in};
use crate::rule::Context;
use crate::rules::lives_in::lives_in_any;
use crate::vocab::TaggedText;
use crate::vocab::Term::*;

/// As the crow flies. Between the two, only the person knows whether it is a commute.
const SURELY_NEAR_KM: f32 = 30.0;
const SURELY_FAR_KM: f32 = 100.0;
/// A road is longer than a straight line, and a town is no point.
const DETOUR: f32 = 1.4;
const TOWN_KM: f32 = 10.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Nearness {
    /// If it names none, the job's own place is meant.
    places: Places,
    /// It asks where the person lives. Otherwise any place that they have listed will do.
    pub is_of_the_home: bool,
    /// A town nearby will do.
    allows_the_area: bool,
    is_of_the_country: bool,
    radius_km: Option<f32>,
    has_a_time_limit: bool,
}

/// Whether "based" or "located" is said of the person, and not of the job.
pub fn asks_where_one_lives(said: &TaggedText) -> bool {
    said.starts(&[Reside]).into_iter().any(|at| {
        let mut before = said.hits.iter().filter(|hit| hit.start < at);
        let subject = before.rfind(|hit| matches!(hit.tag, Own | Applicant | Job | Company | We | Our | OFFICE));
        let is_of_the_person = subject.is_none_or(|hit| matches!(hit.tag, Own | Applicant));
        let is_at_an_office = (at..at + 4).any(|next| said.is_at(&[OFFICE, ON_SITE], next)) && !said.has(NEAR);
        is_of_the_person && !is_at_an_office
    })
}

impl Nearness {
    pub fn read(label: &mut Label, is_of_the_home: bool) -> Nearness {
        let (in_main, in_whole) = (places_in(label.main), places_in(&label.whole));
        label.taken.extend(in_whole.words.iter().cloned());
        let names_one =
            !in_main.towns.is_empty() || !in_main.wide.is_empty() && (is_of_the_home || in_whole.towns.is_empty());
        let mut nearness = Nearness {
            places: if names_one { in_main } else { in_whole },
            is_of_the_home,
            allows_the_area: !is_of_the_home || label.main.any(&[NEAR, COMMUTE, Within, OFFICE, ON_SITE]),
            is_of_the_country: label.main.has(Country),
            radius_km: None,
            has_a_time_limit: false,
        };
        for unit in label.whole.starts(&[MILES, KM, MINUTES]).into_iter().filter(|at| *at > 0) {
            let Some(number) = number_at(&label.whole, unit - 1).map(f32::from) else { continue };
            match label.whole.is_at(&[MINUTES], unit) {
                true => nearness.has_a_time_limit = true,
                false => {
                    nearness.radius_km = Some(if label.whole.is_at(&[MILES], unit) { number * 1.61 } else { number })
                }
            }
            label.take_at(unit - 1);
        }
        nearness
    }

    pub fn names_only_wide_places(&self) -> bool {
        self.places.towns.is_empty() && !self.places.wide.is_empty()
    }

    pub fn wide_places(&self) -> &[Place] {
        &self.places.wide
    }

    fn of_town(&self, town: &Town, Context { profile, .. }: &Context) -> Check {
        let Some(distance) = town.distance(profile) else { return Check::open("which town is near you") };
        let (km, ground) = (distance.km, town.how_far(distance.km, profile));
        let check = match self.radius_km {
            Some(radius) => {
                Check::sure(km <= radius, ground).sure_if(km * DETOUR + TOWN_KM <= radius || km > radius + TOWN_KM)
            }
            None if km <= TOWN_KM && town.is_the_home(profile) => Check::sure(true, ground),
            None if km > COMMUTE_KM && distance.is_accepted && !self.is_of_the_home => {
                Check::sure(true, format!("{} is among your places.", town.name))
            }
            None if km > COMMUTE_KM => Check::sure(false, ground).sure_if(km > SURELY_FAR_KM),
            None if self.allows_the_area => Check::sure(true, ground).sure_if(km <= SURELY_NEAR_KM),
            None => Check { holds: None, is_sure: false, ground },
        };
        let is_in_time = check.holds == Some(false) && km > 2.0 * SURELY_FAR_KM || !self.has_a_time_limit;
        check.sure_if(distance.is_plain && is_in_time)
    }

    fn of_wide(&self, places: &[Place], context: &Context) -> Check {
        let names = places.iter().map(|place| place.name()).collect::<Vec<_>>().join(" or ");
        match lives_in_any(context.profile, places) {
            // A state may be too large to commute in, and the next one may be across the river.
            Some(true) => Check::sure(true, format!("You live in {names}.")).sure_if(!self.allows_the_area),
            Some(false) => {
                let is_abroad = context.profile.country().is_some_and(|home| !places.iter().any(|it| it.touches(home)));
                Check::sure(false, format!("You do not live in {names}.")).sure_if(is_abroad || !self.allows_the_area)
            }
            None => Check::open("where you live"),
        }
    }

    /// `None` if neither the question nor the posting names a place.
    pub fn check(&self, context: &Context) -> Option<Check> {
        let Context { facts, profile, .. } = context;
        let is_the_company = |town: &&Town| words::company_key(&town.name) == words::company_key(&facts.company);
        let as_posted = |town: &Town| {
            let mut sites = facts.job.places.iter().filter_map(Town::of_site);
            sites.find(|own| words::key(&own.name) == words::key(&town.name)).unwrap_or_else(|| town.clone())
        };
        let towns = self.places.towns.iter().filter(|town| !is_the_company(town));
        let mut checks: Vec<Check> = towns.map(|town| self.of_town(&as_posted(town), context)).collect();
        let is_the_jobs_own = facts.job_country.is_some_and(|own| self.places.wide.iter().any(|it| it.touches(own)));
        if !self.places.wide.is_empty() && checks.is_empty() && (self.is_of_the_home || !is_the_jobs_own) {
            checks.push(self.of_wide(&self.places.wide, context));
        }
        let is_the_home_region = |word: &String| words::mentions(&profile.basics.location.region, word);
        if checks.is_empty()
            && self.is_of_the_home
            && !context.strange_words.is_empty()
            && context.strange_words.iter().all(is_the_home_region)
        {
            return Some(Check::likely(true, format!("You live in {}.", profile.basics.location.region)));
        }
        if checks.is_empty() && self.places.strange.iter().any(|word| context.strange_words.contains(word)) {
            return Some(Check::open("whether that place is near you"));
        }
        if checks.is_empty() && self.is_of_the_country {
            checks.extend(facts.job_country.map(|country| self.of_wide(&[Place::Country(country)], context)));
        } else if checks.is_empty() {
            let of_site = |site| match Town::of_site(site) {
                Some(town) => Some(self.of_town(&town, context)),
                None => Some(Check::likely(AcceptedPlaces::of(profile).covers(site)?, "From the job's place.")),
            };
            checks.extend(facts.job.places.iter().filter(|site| site.city.is_some()).filter_map(of_site));
        }
        (!checks.is_empty()).then(|| Check::any(checks))
    }
}
