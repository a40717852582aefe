use domain::profile::Edit;

use crate::question::Question;
#[cfg(test)]
use crate::rule::Example;
use crate::rule::{Answer, Asked, Context, Given, Lesson, Reading, Rule, found, remark};
use crate::section::Topic;
use crate::value::{Home, Value};
use crate::vocab::TaggedText;
use crate::vocab::Term::{self, *};

pub static RULE: Rule<AddressAsk> = Rule {
    name: "address",
    about: "Your home address, or parts of it",
    read,
    by_autocomplete,
    answer,
    learn,
    #[cfg(test)]
    examples: &[
        // Parts come in the order asked.
        Example::text("PLZ und Ort", "78701 Austin"),
        Example::text("City, State", "Austin, Texas"),
        Example::text("Postcode of your address", "78701"),
        Example::text("Where do you live?", "Austin, Texas, United States"),
        Example::text("Please state your city", "Austin"),
        // A bare address depends on the other fields.
        Example::page("[Address]", &["1200 Sample Street, Austin, Texas 78701, United States"]),
        Example::page("[Address][Address line 2][Town]", &["1200 Sample Street", "-", "Austin"]),
        Example::page("[Mailing address][City]", &["1200 Sample Street", "Austin"]),
        Example::page("[Straße][Hausnummer]", &["Sample Street", "1200"]),
        // Options are chosen by meaning.
        Example::choice("State", "TN|TX|UT", "TX"),
        Example::choice("Please select your country of residence", "Peru|USA", "USA"),
        Example::choice("Land", "Vereinigte Arabische Emirate|Vereinigte Staaten", "Vereinigte Staaten"),
        Example::choice(
            "Country",
            "United States Minor Outlying Islands|United States of America (the)",
            "United States of America (the)",
        ),
        Example::choice("Country", "Outside the US|Mexico", "-"),
        Example::choice("Country of residence", "France|Spain|Other", "Other"),
        Example::choice("Your city", "Austin, MN|Austintown, OH|Austin, TX, USA", "Austin, TX, USA"),
        Example::choice("Your city", "Austin, Minnesota, United States|Dallas, Texas", "-"),
        // Wishes and offices are not the home.
        Example::text("Preferred location", "-"),
        Example::text("Which location would be best for you?", "-"),
        Example::text("County", "-"),
        Example::text("ZIP+4 (last four digits)", "-"),
        Example::choice("Location", "Austin|Berlin", "-"),
    ],
    ..Rule::DEFAULT
};

#[derive(Debug, PartialEq)]
pub enum AddressAsk {
    /// These parts, in this order.
    Parts(Vec<Part>),
    /// In Britain and Ireland it is the region, and elsewhere a part of one.
    County,
    /// Where the person lives, as exactly as the field allows.
    Location,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    /// Street and number.
    Street,
    StreetName,
    HouseNumber,
    City,
    Region,
    Postcode,
    Country,
    /// Just "Address": the street if the form asks for the city apart, and all of it otherwise.
    Bare,
}

pub const WHOLE: [Part; 5] = [Part::Street, Part::City, Part::Region, Part::Postcode, Part::Country];
pub const PLACE_WORDS: &[Term] =
    &[Address, Street, HouseNumber, Number, City, Region, Postcode, Country, Location, Name];
const HOME_WORDS: &[Term] = &[Reside, Residence, Current, Home, Full, Where, Include, Contact, Permanent];

/// Empty for a question that asks for no given part of the home address.
pub fn parts_asked_by(question: &Question) -> &[Part] {
    match RULE.detail(question) {
        Some(AddressAsk::Parts(parts)) => parts,
        _ => &[],
    }
}

pub fn parts(said: &TaggedText) -> Vec<Part> {
    let mut parts = Vec::new();
    for hit in &said.hits {
        let part = match hit.tag {
            Address | Street => Part::Street,
            HouseNumber if !said.has(Street) => Part::HouseNumber,
            City => Part::City,
            Region => Part::Region,
            Postcode => Part::Postcode,
            Country => Part::Country,
            _ => continue,
        };
        if !parts.contains(&part) {
            parts.push(part);
        }
    }
    parts
}

fn says_it_is_the_home(said: &TaggedText) -> bool {
    said.any(&[Reside, Current, Home, Own])
}

/// In the section of a job or a degree, a bare "City" is that of the employer or the school.
pub fn may_be_of_the_home(asked: &Asked) -> bool {
    asked.topic == Topic::Own || says_it_is_the_home(&asked.main)
}

/// It asks whether the person lives somewhere, and not where.
pub fn asks_whether(asked: &Asked) -> bool {
    let main = &asked.main;
    asked.is_yes_no()
        || main.has(Reside) && !main.any(PLACE_WORDS) && !main.any(&[Where, Residence]) && main.tokens.len() > 1
}

fn read(asked: &Asked) -> Option<Reading<AddressAsk>> {
    let (main, ask) = (&asked.main, what_is_asked(asked)?);
    let is_left_out = |part: &Part| match &ask {
        AddressAsk::Parts(given) if *given == [Part::Bare] || *given == WHOLE => false,
        // In "Address: City" the first word only heads the second.
        AddressAsk::Parts(given) => !given.contains(part) && (*part != Part::Street || asked.aside.has(Street)),
        AddressAsk::County => true,
        AddressAsk::Location => !matches!(part, Part::City | Part::Region | Part::Country),
    };
    let has_stray_number = main.has(Number) && !main.any(&[Street, Address, HouseNumber, Postcode]);
    let asks_more = parts(&asked.aside).iter().any(is_left_out) || has_stray_number;
    Some(
        Reading::of_fact(ask, &[PLACE_WORDS, HOME_WORDS, &[Named, Work, Unrelated]].concat())
            .with_remarks_of(&[PLACE_WORDS, HOME_WORDS].concat())
            .passing(|remark, main| {
                remark::is_small_print(remark, main) || remark::is_commentary(remark, main) && remark.has(We)
            })
            .doubted_if(main.has(From), "it may ask where you come from")
            .doubted_if(main.has(Reside) && main.has(We) && !main.has(Own), "it may not be about you")
            .unsure_if(main.has(Work) && asked.question.options().len() > 1, "it may mean one of their offices")
            .doubted_if(asks_more, "it asks for more of the address"),
    )
}

/// "Your current work location"
fn works_there_now(said: &TaggedText) -> bool {
    said.has(Own) && said.any(&[Current, Permanent]) && said.has(Location)
}

/// Whether only a space or a colon parts the word for the whole address from the rest, as in "Address City".
fn is_under_address(said: &TaggedText) -> bool {
    let Some(whole) = said.hits.iter().find(|hit| hit.tag == Address) else { return false };
    let Some(next) = said.tokens.get(whole.range().end) else { return false };
    let gap = &said.text[said.tokens[whole.range().end - 1].end()..next.start];
    matches!(gap.trim(), "" | ":" | "-" | "–") && said.is_at(PLACE_WORDS, whole.range().end)
}

fn what_is_asked(asked: &Asked) -> Option<AddressAsk> {
    let main = &asked.main;
    if !may_be_of_the_home(asked) || asks_whether(asked) || main.has(WorkFrom) {
        return None;
    }
    if words::key(main.text) == "county" {
        return Some(AddressAsk::County);
    }
    let words = [PLACE_WORDS, HOME_WORDS].concat();
    // "Which US state" names the country only to say what kind of state.
    let named: &[Term] =
        if main.has(Region) && main.places.iter().all(|place| place.as_country().is_some()) { &[Named] } else { &[] };
    let of_work: &[Term] = if works_there_now(main) { &[Work] } else { &[] };
    if !asked.takes_a_value() || !asked.plain(&[&words, named, of_work].concat()) {
        return None;
    }
    let mut parts = parts(main);
    if parts.is_empty() && asked.aside.only(&words) && main.any(&[Location, Where]) {
        parts = self::parts(&asked.aside);
    }
    let is_whole =
        main.has(Address) && !main.has(Street) && (main.any(&[Full, Include]) || asked.aside.any(&[City, Postcode]));
    match parts[..] {
        _ if is_whole => Some(AddressAsk::Parts(WHOLE.to_vec())),
        [] if main.has(Residence) && !main.text.to_ascii_lowercase().contains("location") => {
            Some(AddressAsk::Parts(vec![Part::Country]))
        }
        // A bare "Location" over a list is a choice of offices.
        [] if main.any(&[Location, Residence])
            && (asked.question.options().is_empty() || says_it_is_the_home(main)) =>
        {
            Some(AddressAsk::Location)
        }
        [] => (main.has(Reside) && (main.has(Where) || main.tokens.len() == 1)).then_some(AddressAsk::Location),
        [Part::Street] if !main.has(Street) => Some(AddressAsk::Parts(vec![Part::Bare])),
        [Part::Street] if !main.any(&[HouseNumber, Number]) => Some(AddressAsk::Parts(vec![Part::StreetName])),
        [Part::Street, only] if !main.has(Street) && is_under_address(main) => Some(AddressAsk::Parts(vec![only])),
        // "Postcode of your address"
        [only, Part::Street] if !main.any(&[Street, And]) && !main.text.contains([',', '/', '&', '+']) => {
            Some(AddressAsk::Parts(vec![only]))
        }
        // "City or region"
        [first, _] if main.has(Or) => Some(AddressAsk::Parts(vec![first])),
        _ if !asked.question.is_text() && parts.len() > 1 => Some(AddressAsk::Location),
        _ => Some(AddressAsk::Parts(parts)),
    }
}

fn by_autocomplete(token: &str) -> Option<AddressAsk> {
    let part = match token {
        "street-address" | "address-line1" => Part::Street,
        "address-level2" => Part::City,
        "postal-code" => Part::Postcode,
        "country" | "country-name" => Part::Country,
        _ => return None,
    };
    Some(AddressAsk::Parts(vec![part]))
}

fn answer(ask: &AddressAsk, context: &Context) -> Answer {
    match ask {
        AddressAsk::Parts(parts) => answer_parts(parts, context),
        AddressAsk::County if context.profile.country().is_some_and(|home| matches!(home.code, "GB" | "IE")) => {
            let county = &context.profile.basics.location.region;
            let is_a_nation =
                ["england", "scotland", "wales", "northern ireland"].contains(&words::key(county).as_str());
            found(Value::text(county).filter(|_| !is_a_nation), "county")
        }
        AddressAsk::County => found(None, "county"),
        AddressAsk::Location => found(Home::of(context.profile).town(false), "home town"),
    }
}

fn learn(ask: &AddressAsk, given: &Given, Context { question, .. }: &Context) -> Option<Lesson> {
    let AddressAsk::Parts(parts) = ask else { return None };
    let (key, name) = match parts[..] {
        [Part::Street] => ("address", "street address"),
        [Part::Postcode] => ("postalCode", "postcode"),
        // A typeahead adds the state and the country.
        [Part::City] if question.is_text() && !given.text()?.contains(',') => ("city", "city"),
        _ => return None,
    };
    given
        .text()
        .map(|text| Lesson::of(Edit::set(&["basics", "location", key], text), format!("Your {name} is {text}.")))
}

/// The street's name and the house number, whichever comes first.
fn split_street(address: &str) -> Option<(&str, &str)> {
    let is_number = |word: &str| word.starts_with(|c: char| c.is_ascii_digit());
    let leading = address.split_once(' ').filter(|(number, _)| is_number(number)).map(|(number, name)| (name, number));
    let (name, number) = leading.or_else(|| address.rsplit_once(' ').filter(|(_, number)| is_number(number)))?;
    (!name.contains(|c: char| c.is_ascii_digit())).then(|| (name.trim_end_matches(','), number.trim_end_matches(',')))
}

pub fn answer_parts(parts: &[Part], Context { profile, question, lang, .. }: &Context) -> Answer {
    let (location, home) = (&profile.basics.location, Home::of(profile));
    let street = words::squeeze(&location.address);
    let text = |part: &Part| match part {
        Part::Street | Part::Bare => street.as_str(),
        Part::StreetName => split_street(&street).map_or("", |(name, _)| name),
        Part::HouseNumber => split_street(&street).map_or("", |(_, number)| number),
        Part::City => &location.city,
        Part::Region => home.region_name(),
        Part::Postcode => &location.postal_code,
        Part::Country => home.country.map_or("", |country| country.name_in(question.language(lang))),
    };
    match parts {
        [Part::City] => found(home.town(true), "city"),
        [Part::Region] => found((!home.region.is_empty()).then(|| Value::Region(home.clone())), "state or region"),
        [Part::Country] => found(home.country.map(Value::Country), "country"),
        [Part::Postcode] => found(Value::text(&location.postal_code), "postcode"),
        _ if parts.iter().any(|part| *part != Part::Region && text(part).is_empty()) => found(None, "full address"),
        _ => {
            let mut line = String::new();
            let mut before = None;
            for part in parts.iter().filter(|part| !text(part).is_empty()) {
                let runs_on =
                    matches!((before, part), (Some(Part::Postcode), Part::City) | (Some(Part::Region), Part::Postcode));
                if before.is_some() {
                    line.push_str(if runs_on { " " } else { ", " });
                }
                line.push_str(text(part));
                before = Some(*part);
            }
            found(Value::text(&line), "address")
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_county_is_the_region_only_in_britain_and_ireland() {
        for (region, country, expected) in [("Kent", "GB", "Kent"), ("England", "GB", "none"), ("Ohio", "US", "none")] {
            let basics = serde_json::json!({ "basics": { "name": "A B", "location": { "region": region, "countryCode": country } } });
            crate::testing::check(&crate::testing::facts_with(&basics.to_string()), "[County]", &[expected]);
        }
    }
}
