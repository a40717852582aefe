use domain::profile::Profile;
use places::Place;

use super::address;
#[cfg(test)]
use crate::rule::Example;
use crate::rule::{Answer, Asked, Context, Reading, Rule, found, remark};
use crate::value::{Home, Value};
use crate::vocab::Term::{self, *};

pub static RULE: Rule<Places> = Rule {
    name: "lives-in",
    about: "Whether you live in a place that the question names",
    read,
    answer,
    #[cfg(test)]
    examples: &[
        Example::choice("Do you live in Canada?", "Yes|No", "No"),
        Example::choice("Do you live in the State of Washington (WA)?", "Yes|No", "No"),
        Example::choice("Do you live outside the US?", "Yes|No", "No"),
        Example::choice("Do you live in Ohio or Utah, USA?", "Yes|No", "-"),
        Example::choice("Do you live in Austin or nearby?", "Yes|No", "Yes"),
    ],
    ..Rule::DEFAULT
};

#[derive(Debug, PartialEq)]
pub struct Places {
    all: Vec<Place>,
    is_a_choice: bool,
    /// "Do you live outside…?"
    is_reversed: bool,
}

const WORDS: &[Term] = &[Reside, Current, Named, Confirm, Within, Region, Country, Location, Home];

fn read(asked: &Asked) -> Option<Reading<Places>> {
    let main = &asked.main;
    let is_reversed = words::mentions(main.text, "outside") && main.starts(&[Not]).len() == 1;
    let words = [WORDS, if is_reversed { &[Not] } else { &[] }].concat();
    if !main.has(Reside)
        || main.places.is_empty()
        || !asked.plain(&words)
        || !address::asks_whether(asked) && !asked.wants_yes_or_no()
    {
        return None;
    }
    Some(
        Reading::of_claim(
            Places { all: main.places.clone(), is_a_choice: main.has(Or), is_reversed },
            &[&words[..], &[Narrowing]].concat(),
        )
        .passing(remark::is_a_reason)
        .doubted_if(main.has(And), "it asks about several places at once"),
    )
}

fn answer(
    Places { all, is_a_choice, is_reversed }: &Places,
    Context { profile, question, lang, .. }: &Context,
) -> Answer {
    let names_a_state_of = |place: &Place| all.iter().any(|it| it != place && it.country() == place.country());
    let is_a_choice_itself = |place: &&Place| !matches!(place, Place::Country(_)) || !names_a_state_of(place);
    let mut choices = all.iter().filter(is_a_choice_itself);
    let lives_in_one = *is_a_choice && choices.any(|place| lives_in_any(profile, &[*place]) == Some(true));
    let yes = if lives_in_one { Some(true) } else { lives_in_any(profile, all) };
    if *is_reversed {
        return found(yes.map(|lives_there| Value::Yes(!lives_there)), "home address");
    }
    // The options may be the places themselves.
    let own = profile
        .country()
        .map(Value::Country)
        .filter(|own| yes == Some(true) && own.choose_among(question.options(), false, lang).is_some());
    found(own.or(yes.map(Value::LivesThere)), "home address")
}

/// `None` where the profile leaves it open.
pub fn lives_in_any(profile: &Profile, places: &[Place]) -> Option<bool> {
    let home = Home::of(profile);
    let country = home.country?;
    let lives_in = |place: &Place| match place {
        Place::Region(region) if place.touches(country) => home.known_region().map(|own| own == *region),
        _ => Some(place.touches(country)),
    };
    // In "Ohio, USA" the country only says which Ohio.
    let holds_another = |place: &&Place| {
        let is_inside = |other: &Place| other != *place && other.country().is_some_and(|own| place.touches(own));
        !matches!(place, Place::Region(_)) && places.iter().any(is_inside)
    };
    let (wider, asked): (Vec<&Place>, Vec<&Place>) = places.iter().partition(holds_another);
    let answers: Vec<Option<bool>> = asked.into_iter().map(lives_in).collect();
    if !answers.contains(&Some(true)) && wider.into_iter().any(|place| lives_in(place) == Some(true)) {
        return None;
    }
    if answers.contains(&Some(true)) { Some(true) } else { (!answers.contains(&None)).then_some(false) }
}
