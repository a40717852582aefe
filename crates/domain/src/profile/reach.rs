//! Whether a job's place is one that the person can get to.

use places::{City, Country, Place, Region};

use crate::posting::Site;
use crate::profile::Profile;

/// As the crow flies, from the home town or from a city under `places`.
pub const COMMUTE_KM: f32 = 50.0;

pub struct AcceptedPlaces<'a> {
    names: Vec<&'a str>,
    cities: Vec<City>,
    /// Countries, states and groups of countries under `places`.
    wide: Vec<Place>,
    pub home: Option<&'static Country>,
    state: Option<&'static Region>,
    /// Every town that the home town's name may mean. Empty if the table lacks it.
    homes: Vec<City>,
}

/// The largest city of that name, in the country and the state where those are known.
fn city(name: &str, country: Option<&str>, region: Option<&Region>) -> Option<City> {
    namesakes(name, country, region).first().copied()
}

fn namesakes(name: &str, country: Option<&str>, region: Option<&Region>) -> Vec<City> {
    let in_state = |city: &City| city.state.is_empty() || region.is_none_or(|region| region.code == city.state);
    City::named(name)
        .into_iter()
        .filter(|city| country.is_none_or(|code| code == city.country) && in_state(city))
        .collect()
}

impl<'a> AcceptedPlaces<'a> {
    pub fn of(profile: &'a Profile) -> Self {
        let (home, location) = (profile.country(), &profile.basics.location);
        let state = Region::named(&location.region, home);
        let code = home.map(|home| home.code);
        let homes = namesakes(&location.city, code, state);
        let mut reach = AcceptedPlaces { names: Vec::new(), cities: Vec::new(), wide: Vec::new(), home, state, homes };
        reach.names.extend(Some(location.city.as_str()).filter(|name| !name.is_empty()));
        reach.cities.extend(city(&location.city, code, state));
        for entry in &profile.jobwalk.places {
            let (name, wider) = entry.split_once(',').unwrap_or((entry, ""));
            let region = Region::named(wider, home);
            let country = region.map(|region| region.country).or(Country::named(wider).map(|country| country.code));
            let wide = Place::named(name);
            let found = city(name, country.or(code), region).or_else(|| city(name, country, None));
            // "Texas" is the state, and "New York" the city.
            reach.cities.extend(found.filter(|city| wide.is_empty() || city.is_metropolis()));
            reach.wide.extend(wide.into_iter().filter(|_| !found.is_some_and(|city| city.is_metropolis())));
            reach.names.push(name.trim());
        }
        reach
    }

    /// As the crow flies. `None` if the table lacks the home town.
    pub fn km_from_home(&self, town: &City) -> Option<f32> {
        Some(self.homes.first()?.km_to(town))
    }

    pub fn covers_country(&self, place: Place) -> bool {
        let listed = self.wide.iter().filter_map(|wide| wide.country());
        let of_cities = self.cities.iter().filter_map(|city| Country::by_code(city.country));
        self.home.into_iter().chain(listed).chain(of_cities).any(|country| place.touches(country))
    }

    /// `None` for a person whose own state is not known.
    pub fn covers_state(&self, state: &Region) -> Option<bool> {
        let is_listed = |wide: &Place| match wide {
            Place::Region(own) => *own == state,
            _ => Country::by_code(state.country).is_some_and(|country| wide.touches(country)),
        };
        let has_town = self.cities.iter().any(|city| city.country == state.country && city.state == state.code);
        if has_town || self.wide.iter().any(is_listed) { Some(true) } else { self.state.map(|own| own == state) }
    }

    /// Whether a place that seems too far may be near: a name may mean a smaller town, and a home may be unknown.
    pub fn may_cover(&self, site: &Site) -> bool {
        let country = site.country.as_deref().and_then(Country::by_code);
        let region = site.region.as_deref().and_then(|name| Region::named(name, country));
        let towns =
            site.city.as_deref().map(|name| namesakes(name, site.country.as_deref(), region)).unwrap_or_default();
        let is_near = |town: &City| self.cities.iter().chain(&self.homes).any(|own| own.km_to(town) <= COMMUTE_KM);
        let in_other_state = region.zip(self.state).is_some_and(|(theirs, own)| theirs != own);
        let has_unknown_town =
            self.names.iter().any(|name| City::named(name).is_empty() && Place::named(name).is_empty());
        towns.iter().any(is_near) || (has_unknown_town && country == self.home && !in_other_state)
    }

    /// `None` where the tables cannot tell.
    pub fn covers(&self, site: &Site) -> Option<bool> {
        let country = site.country.as_deref().and_then(Country::by_code);
        let region = site.region.as_deref().and_then(|name| Region::named(name, country));
        let found = site.city.as_deref().and_then(|name| city(name, site.country.as_deref(), region));
        let holds = |wide: &Place| match wide {
            Place::Region(own) => {
                region == Some(own) || found.is_some_and(|city| city.country == own.country && city.state == own.code)
            }
            _ => country.is_some_and(|country| wide.touches(country)),
        };
        let is_near = |city: &City| self.cities.iter().any(|own| own.km_to(city) <= COMMUTE_KM);
        let namesakes = site.city.as_deref().filter(|_| country.is_none()).map(City::named).unwrap_or_default();
        if self.wide.iter().any(holds) || found.iter().chain(&namesakes).any(is_near) {
            return Some(true);
        }
        if self.home.is_some() && country.is_some_and(|country| !self.covers_country(Place::Country(country))) {
            return Some(false);
        }
        if found.is_some() && !self.cities.is_empty() {
            return Some(false);
        }
        let in_other_state = region.zip(self.state).is_some_and(|(theirs, own)| theirs != own);
        let is_named =
            site.city.as_deref().is_some_and(|city| self.names.iter().any(|name| words::key(name) == words::key(city)));
        (is_named && !in_other_state).then_some(true)
    }
}
