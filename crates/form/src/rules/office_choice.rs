//! A choice among the employer's places. Where to apply is the person's decision, so it is only suggested.

use domain::profile::COMMUTE_KM;
use domain::terms::Mode;

use super::terms::tags::*;
use super::terms::town::{Town, places_in};
#[cfg(test)]
use crate::rule::Example;
use crate::rule::{Answer, Asked, Context, NoAnswer, Reading, Rule, likely};
use crate::value::Value;
use crate::vocab::TaggedText;
use crate::vocab::Term::*;

pub static RULE: Rule = Rule {
    name: "office-choice",
    about: "Which of the employer's places you apply for",
    words: Some(&WORDS),
    read,
    answer,
    differs_by_company: true,
    #[cfg(test)]
    examples: &[
        Example::choice("Which office are you applying for?", "Denver, CO|Round Rock, TX|Paris", "Round Rock, TX?"),
        Example::choice("Which location are you applying for?", "Austin|Texas", "Austin?").at_initech(),
        Example::choice("Preferred location", "Austin, MN|Denver", "none"),
    ],
    ..Rule::DEFAULT
};

const MOST_OPTIONS: usize = 60;

fn read(asked: &Asked) -> Option<Reading> {
    let main = &asked.main;
    let words = [
        OFFICE, Location, City, Where, AGREES, NEUTRAL, KIND, Preferred, Expect, Wish, Willing, Applying, Work,
        WorkFrom, Job, Our, Reside, NEAR, Region, Current, Home, Major, Within,
    ];
    let is_a_list = (2..=MOST_OPTIONS).contains(&asked.question.options().len()) && !asked.is_yes_no();
    let is_a_wish = main.has(NEAR)
        || words::tokens(main.text).iter().any(|it| words::is_among("closest nearest", &it.word))
        || main.any(&[Preferred, Expect, Applying, KIND, AGREES, Willing, OFFICE]);
    let asks = main.any(&[OFFICE, Location, City, Where, NEAR]) && is_a_wish && is_a_list && main.only(&words);
    asks.then(|| Reading::of_fact((), &words))
}

/// The option for someone near none of the places: to work remotely, or else "None of these".
fn elsewhere<'a>(Context { profile, question, lang, .. }: &Context<'a>) -> Option<&'a String> {
    let with = |test: &dyn Fn(&TaggedText) -> bool| {
        let mut labels = question.options().iter().map(|option| &option.label);
        labels.find(|label| test(&TaggedText::with_rule_words(label, lang, Some(&WORDS))))
    };
    let remote = with(&|it| it.has(REMOTE) && it.only(&[REMOTE, FULLY, Work]))
        .filter(|_| profile.jobwalk.modes.contains(&Mode::Remote));
    let stays = profile.jobwalk.willing_to_relocate != Some(true);
    remote.or_else(|| {
        with(&|it| stays && (it.any(&[NotApplicable, Other]) && it.tokens.len() <= 4 || words::key(it.text) == "none"))
    })
}

fn answer((): &(), context: &Context) -> Answer {
    let Context { facts, profile, question, lang, .. } = context;
    let towns = question.options().iter().filter_map(|option| {
        let town =
            places_in(&TaggedText::with_rule_words(&option.label, lang, Some(&WORDS))).towns.into_iter().next()?;
        Some((&option.label, town.distance(profile), town))
    });
    let (mut nearest, mut posted): (Option<(f32, String, &String)>, _) = (None, None);
    let mut town_count = 0;
    for (label, distance, town) in towns {
        town_count += usize::from(distance.is_some());
        let km = distance.filter(|it| it.is_plain).map_or(f32::MAX, |it| it.km);
        if km <= COMMUTE_KM && nearest.as_ref().is_none_or(|(best, ..)| km < *best) {
            nearest = Some((km, town.how_far(km, profile), label));
        }
        if let [only] = &facts.job.places[..]
            && Town::of_site(only).is_some_and(|own| own.may_be(&town))
        {
            posted = Some((format!("The job is in {}.", town.name), label));
        }
    }
    let elsewhere = || {
        elsewhere(context).filter(|_| town_count > 1).map(|label| ("None of its places is near you.".to_owned(), label))
    };
    let (ground, label) = posted
        .or(nearest.map(|(_, ground, label)| (ground, label)))
        .or_else(elsewhere)
        .ok_or(NoAnswer::Quiet("None of its places is the job's, or near you."))?;
    Ok(likely(Value::Text(vec![label.clone()]), ground))
}
