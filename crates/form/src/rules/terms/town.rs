//! The towns that a label names, and how far they are.

use domain::posting::Site;
use domain::profile::{AcceptedPlaces, Profile};
use places::{City, Country, Place, Region};

use super::tags::*;
use crate::vocab::TaggedText;
use crate::vocab::Term::{self, *};

/// Short names that the table of cities lacks, or gives to a smaller town.
const NICKNAMES: [(&str, &str); 9] = [
    ("la", "Los Angeles"),
    ("ny", "New York"),
    ("manhattan", "New York"),
    ("new york city", "New York"),
    ("dc", "Washington"),
    ("slc", "Salt Lake City"),
    ("dfw", "Dallas"),
    ("gta", "Toronto"),
    ("silicon valley", "San Jose"),
];
const LONGEST_NAME: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct Town {
    pub name: String,
    /// All that the name may mean, the largest first.
    namesakes: Vec<City>,
}

/// How far a town is from the person's home.
pub struct Distance {
    pub km: f32,
    /// No larger town of that name is far away.
    pub is_plain: bool,
    /// It is near the home, or among the places that the person has listed.
    pub is_accepted: bool,
}

impl Town {
    fn named(name: &str, within: Option<Place>) -> Option<Town> {
        let full = NICKNAMES.iter().find(|(short, _)| *short == words::key(name)).map_or(name, |(_, full)| full);
        let lies_within = |city: &City| match within {
            Some(Place::Region(region)) => city.lies_in(region),
            Some(place) => Country::by_code(city.country).is_some_and(|country| place.touches(country)),
            None => true,
        };
        let namesakes: Vec<City> = City::named(full).into_iter().filter(lies_within).collect();
        (!namesakes.is_empty()).then(|| Town { name: full.to_owned(), namesakes })
    }

    pub fn of_site(site: &Site) -> Option<Town> {
        let country = site.country.as_deref().and_then(Country::by_code);
        let region = site.region.as_deref().and_then(|name| Region::named(name, country));
        Town::named(site.city.as_deref()?, region.map(Place::Region).or(country.map(Place::Country)))
    }

    pub fn distance(&self, profile: &Profile) -> Option<Distance> {
        let reach = AcceptedPlaces::of(profile);
        let all: Vec<f32> = self.namesakes.iter().map(|city| reach.km_from_home(city)).collect::<Option<_>>()?;
        let (nearest, km) = all.iter().copied().enumerate().min_by(|a, b| a.1.total_cmp(&b.1))?;
        // Of far towns, the largest is the one that is meant.
        let (meant, km) = if km < 150.0 { (nearest, km) } else { (0, all[0]) };
        let city = self.namesakes[meant];
        let region = Some(city.state.to_owned()).filter(|state| !state.is_empty());
        let site = Site { city: Some(self.name.clone()), region, country: Some(city.country.to_owned()) };
        Some(Distance { km, is_plain: meant == 0, is_accepted: reach.covers(&site) == Some(true) })
    }

    pub fn may_be(&self, other: &Town) -> bool {
        self.namesakes.iter().any(|city| other.namesakes.contains(city))
    }

    pub fn is_the_home(&self, profile: &Profile) -> bool {
        let main_name = |name: &str| words::key(City::main_name(name).map_or(name, |(_, main)| main));
        main_name(&self.name) == main_name(&profile.basics.location.city)
    }

    /// "Austin is 30 km from you."
    pub fn how_far(&self, km: f32, profile: &Profile) -> String {
        let step = if km < 100.0 { 5.0 } else { 50.0 };
        match self.is_the_home(profile) && km < 5.0 {
            true => format!("You live in {}.", self.name),
            false => format!(
                "{} is {} km from you.",
                self.name,
                words::grouped(f64::from((km / step).round().max(1.0) * step), ",")
            ),
        }
    }
}

/// The state or country right after a town's name, and how many tokens it has.
fn wider_place_at(said: &TaggedText, at: usize) -> Option<(Place, usize)> {
    let token = said.tokens.get(at).filter(|_| matches!(said.gap_before(at).trim(), "," | "" | "("))?;
    let by_name = places::mentions(&said.tokens).into_iter().find(|hit| hit.start == at).map(|hit| (hit.tag, hit.len));
    let is_a_code = token.is_all_caps() && token.raw.len() <= 3;
    by_name.or_else(|| Some((Place::Region(Region::named(token.raw, None).filter(|_| is_a_code)?), 1)))
}

/// Where a text says something of places.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Places {
    pub towns: Vec<Town>,
    /// States, countries and groups of them, apart from those that only say which town.
    pub wide: Vec<Place>,
    /// A name that may be a place, and that no table knows.
    pub strange: Vec<String>,
    /// The words of the towns' names.
    pub words: Vec<String>,
}

const BEFORE_A_PLACE: &[Term] = &[Towards, Our, NEAR, From, Move, Within];

pub fn places_in(said: &TaggedText) -> Places {
    let (mut found, unknown, mentions) = (Places::default(), said.unknown(), places::mentions(&said.tokens));
    let mut at = 0;
    while let Some(first) = said.tokens.get(at) {
        let town_of = |len: usize| {
            let name = said.tokens.get(at..at + len)?;
            let is_a_name = name.iter().any(|token| unknown.contains(&token)) || said.is_at(&[Named], at);
            let text = &said.text[first.start..name.last()?.end()];
            if !first.is_capitalised() || !is_a_name || text.contains([',', '/', '?']) {
                return None;
            }
            let within =
                wider_place_at(said, at + len).and_then(|(place, more)| Some((Town::named(text, Some(place))?, more)));
            // "Texas" is the state, and "New York" the city.
            let is_the_town = |town: &Town| {
                Place::named(text).is_empty() || town.namesakes[0].is_metropolis() && text != "Washington"
            };
            let (town, more) = within.or_else(|| Some((Town::named(text, None).filter(is_the_town)?, 0)))?;
            let is_a_postcode = |token: &&words::Token| {
                let has_digits = token.raw.contains(|c: char| c.is_ascii_digit());
                token.is_number() && token.raw.len() == 5 || has_digits && token.is_all_caps() && token.raw.len() <= 4
            };
            Some((town, len + more + said.tokens[at + len + more..].iter().take(2).take_while(is_a_postcode).count()))
        };
        let mention = mentions.iter().find(|hit| hit.start == at);
        let shortest = mention.map_or(1, |hit| hit.len);
        if let Some((town, len)) = (shortest..=LONGEST_NAME).rev().find_map(town_of) {
            found.words.extend(said.tokens[at..at + len].iter().map(|token| token.word.clone()));
            found.towns.push(town);
            at += len;
            continue;
        }
        found.wide.extend(mentions.iter().filter(|hit| hit.start == at).map(|hit| hit.tag));
        let follows_a_preposition = at > 0
            && (said.is_at(BEFORE_A_PLACE, at - 1) || matches!(said.tokens[at - 1].word.as_str(), "at" | "the" | "of"));
        let may_be_a_postcode = first.is_all_caps() && first.raw.contains(|c: char| c.is_ascii_digit());
        if first.is_capitalised() && unknown.contains(&first) && (follows_a_preposition || may_be_a_postcode) {
            found.strange.push(first.word.clone());
        }
        at += shortest;
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(text: &str, towns: &[&str], wide: &[&str]) {
        let found = places_in(&TaggedText::with_rule_words(text, "en", Some(&WORDS)));
        let countries = |town: &Town| format!("{} {}", town.name, town.namesakes[0].country);
        assert_eq!(found.towns.iter().map(countries).collect::<Vec<_>>(), towns);
        assert_eq!(found.wide.iter().map(|place| place.name()).collect::<Vec<_>>(), wide);
    }

    #[test]
    fn a_state_after_a_town_says_which_one() {
        check("our Paris, TX or Paris office", &["Paris US", "Paris FR"], &[]);
        check("in New York, in LA or in Ohio", &["New York US", "Los Angeles US"], &["Ohio"]);
        check("a mobile team in Peru", &[], &["Peru"]);
    }
}
