//! What the profile says to a question on rights.

use domain::profile::{Rights, rights_place};
use places::Place;

use super::{RightsAsk, RightsKind, Whereabouts};
use crate::facts::Facts;
use crate::rule::{Answer, Context, Given, Lesson, found, likely};
use crate::value::Value;
use crate::vocab::TaggedText;
use crate::vocab::Term::{Authorized, Visa, Work};

fn yes_or_no(kind: RightsKind, Rights { authorized, needs_sponsorship, .. }: Rights) -> Option<bool> {
    match (kind, authorized, needs_sponsorship) {
        (RightsKind::Authorized, ..) => authorized,
        (RightsKind::NeverSponsored, Some(false), _) | (RightsKind::NeverSponsored, _, Some(true)) => Some(false),
        (RightsKind::NeverSponsored, Some(true), Some(false)) => Some(true),
        (RightsKind::IfFree(yes), Some(true), Some(false)) => Some(yes),
        (RightsKind::NeedsSponsorship, ..)
        | (RightsKind::NeedsSponsorshipNow, _, Some(false))
        | (RightsKind::NeedsSponsorshipNow, Some(false), _) => needs_sponsorship,
        _ => None,
    }
}

fn countries_meant(about: &Whereabouts, facts: &Facts) -> Vec<Place> {
    let (job, home) = (facts.job_country, facts.profile.country());
    let country = match about {
        Whereabouts::Job => job,
        Whereabouts::Home => home,
        Whereabouts::JobOrHome => job.filter(|_| job == home),
        // Of "the US or Canada", the job's own is the one that matters.
        Whereabouts::AnyOf(places) | Whereabouts::AllOf(places) if matches!(places[..], [area @ Place::Area(_)] if facts.profile.rights(area) == Rights::default() && job.is_some_and(|job| area.touches(job))) => {
            job
        }
        Whereabouts::AnyOf(places)
            if places.len() > 1 && job.is_some_and(|job| places.iter().any(|it| it.touches(job))) =>
        {
            job
        }
        Whereabouts::AnyOf(places) | Whereabouts::AllOf(places) => {
            return places.iter().map(|place| place.country().map_or(*place, Place::Country)).collect();
        }
    };
    country.map(Place::Country).into_iter().collect()
}

/// An unknown name before the permit: "a Swiss work permit".
fn may_name_a_nation(Context { question, lang, strange_words, .. }: &Context) -> bool {
    let said = TaggedText::new(&question.label, lang);
    let mut tokens = said.tokens.iter().enumerate().skip(1);
    said.places.is_empty()
        && tokens.any(|(at, token)| {
            token.is_capitalised()
                && strange_words.contains(&token.word)
                && said.is_at(&[Visa, Work, Authorized], at + 1)
        })
}

pub fn answer(ask: &RightsAsk, context: &Context) -> Answer {
    let Context { facts, profile, question, .. } = context;
    if ask.kind == RightsKind::Countries {
        let is_allowed = |label: &String| {
            Place::named(label).first().is_some_and(|place| profile.rights(*place).authorized == Some(true))
        };
        let names: Vec<String> = match question.options() {
            [] => profile.authorized_in().iter().map(|place| place.name().to_owned()).collect(),
            options => options.iter().map(|option| option.label.clone()).filter(is_allowed).collect(),
        };
        return found((!names.is_empty()).then_some(Value::Any(names)), "work rights");
    }
    if may_name_a_nation(context) {
        return Err("Left to you, since it may be about another country.".into());
    }
    let places = countries_meant(&ask.about, facts);
    let Some(&first) = places.first() else {
        let home = profile.country().filter(|_| facts.job_country.is_none() && ask.about != Whereabouts::Home);
        let home = home.ok_or("The page does not say which country this is about.")?;
        let at_home = answer(&RightsAsk { about: Whereabouts::Home, ..*ask }, context)?;
        return Ok(at_home
            .because(format!("If the job is in {}. The page does not say.", home.name()))
            .certain_if(false));
    };
    let known = |place: &Place| profile.rights(*place);
    let is_free =
        |place: &&Place| known(place).authorized == Some(true) && known(place).needs_sponsorship == Some(false);
    let asks_for_any = matches!(ask.about, Whereabouts::AnyOf(_))
        && matches!(ask.kind, RightsKind::Authorized | RightsKind::NeverSponsored | RightsKind::IfFree(true));
    let place = places
        .iter()
        .find(is_free)
        .filter(|_| asks_for_any)
        .or(places.iter().all(|place| known(place) == known(&first)).then_some(&first));
    let rights = place.map(known).filter(|rights| rights.authorized.is_some() || rights.needs_sponsorship.is_some());
    let may_hold_a_permit = |rights: Rights| {
        rights.needs_sponsorship == Some(false) && rights.authorized != Some(false) && rights.citizen != Some(true)
    };
    if ask.goes_beyond_sponsorship && rights.is_some_and(may_hold_a_permit) {
        let yes = rights.and_then(|rights| yes_or_no(ask.kind, rights));
        let ground = "You need no sponsor, but your profile does not say on what terms you may work there.";
        return yes
            .zip(rights)
            .map(|(yes, rights)| likely(Value::Rights { yes: Some(yes), rights }, ground))
            .ok_or(ground.into());
    }
    if let (RightsKind::IfFree(yes), Some(rights)) = (ask.kind, rights.filter(|it| it.needs_sponsorship == Some(true)))
    {
        return Ok(likely(Value::Rights { yes: Some(!yes), rights }, "You need sponsorship there."));
    }
    let value = rights.map(|rights| Value::Rights { yes: yes_or_no(ask.kind, rights), rights });
    let unknown = places.iter().find(|place| known(place) == Rights::default());
    found(value, &format!("work rights for {}", place.or(unknown).unwrap_or(&first).name()))
}

pub fn learn(ask: &RightsAsk, given: &Given, context: &Context) -> Option<Lesson> {
    let facts = Some(context.facts).filter(|_| !may_name_a_nation(context))?;
    let [Place::Country(country)] = countries_meant(&ask.about, facts)[..] else { return None };
    let name = country.name();
    // The person's own spelling of the country stays its one entry.
    let known = facts.profile.jobwalk.work_rights.keys().find(|key| rights_place(key) == Some(Place::Country(country)));
    let flag = |fact, yes, words: [String; 2]| {
        Lesson::flag(&["work_rights", known.map_or(country.code, String::as_str), fact], yes, [&words[0], &words[1]])
    };
    let may_work =
        |yes| flag("authorized", yes, [format!("You may work in {name}."), format!("You may not work in {name} now.")]);
    let needs = |yes| {
        flag(
            "needs_sponsorship",
            yes,
            [format!("You need sponsorship in {name}."), format!("You will need no sponsorship in {name}.")],
        )
    };
    match (ask.kind, given.yes?) {
        (RightsKind::Authorized, yes) => Some(may_work(yes)),
        (RightsKind::NeedsSponsorship, yes) | (RightsKind::NeedsSponsorshipNow, yes @ true) => Some(needs(yes)),
        (RightsKind::NeverSponsored, true) => Lesson::joined([may_work(true), needs(false)]),
        _ => None,
    }
}
