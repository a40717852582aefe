//! "Are you able to…?" A question may set several terms at once, in its own words or in the sentences before it. Each
//! is held against the profile: one that fails makes a No, and a Yes needs them all.

mod check;
pub mod contract;
mod nearness;
pub mod office;
mod options;
mod pay_range;
pub mod schedule;
mod start_by;
pub mod tags;
#[cfg(test)]
mod tests;
pub mod town;
pub mod travel;
pub mod zone;

use check::{Check, Label};
use contract::Contracts;
use domain::terms::Mode;
use office::Presence;
use pay_range::PayOffer;
use places::Place;
use schedule::Schedule;
use start_by::StartBy;
use tags::*;
use travel::Trips;

#[cfg(test)]
use crate::rule::Example;
use crate::rule::{Answer, Asked, Context, Given, Lesson, NoAnswer, Reading, Rule, certain};
use crate::value::Value;
use crate::vocab::Term::{self, *};
use crate::vocab::{TaggedText, currencies_in};
use crate::wording::SECOND_CLAUSE;

pub static RULE: Rule<Demands> = Rule {
    name: "terms",
    about: "Whether you accept a job's place, office days, hours, contract, travel, pay or start",
    words: Some(&WORDS),
    read,
    answer,
    learn,
    evidence: |_| 1,
    #[cfg(test)]
    examples: &[
        Example::choice("Can you work nights?", "Yes|No", "No").given(r#"{"shifts":{"nights":false}}"#),
        Example::choice("Do you live within commuting distance?", "Yes|No", "Yes").at_initech(),
    ],
    ..Rule::DEFAULT
};

#[derive(Debug, PartialEq)]
pub struct Demands {
    all: Vec<Demand>,
    /// The clause that asks has other terms as well, which jobwalk does not know.
    asks_for_more: bool,
    /// A yes says that one cannot: "Is there anything that would keep you from…?"
    is_reversed: bool,
}

#[derive(Clone, Debug, PartialEq)]
enum Demand {
    Presence(Presence),
    Remote,
    Schedule(Schedule),
    Zone(Vec<Term>),
    Contracts(Contracts),
    Travel(Trips),
    Pay(PayOffer),
    Start(StartBy),
    /// Beside where one lives: "…and able to work there".
    MayWork(Vec<Place>),
}

/// A Yes is still suggested with so many words unexplained. A No stands whatever else is asked.
const MOST_STRANGE_WORDS: usize = 5;

const FRAME: &[Term] = &[AGREES, Willing, Available, Can];
const EXPLAINED: &[Term] = &[
    NEUTRAL, AGREES, Willing, Available, Can, Will, Wish, We, Our, Hold, Required, From, What, Narrowing, Hired, Job,
    Work, Company, Current, Need, Within, Applying, Offer, Note, Unit, Weekly, Location, City, WorkFrom, Named, Expect,
    Include, Confirm, Reason, If, Purpose, Less, More, HINDRANCE, After,
];

impl Demand {
    /// The words that it accounts for.
    fn words(&self) -> Vec<Term> {
        match self {
            Demand::Presence(_) => {
                let of_place = [Reside, Residence, NEAR, MILES, KM, MINUTES, Relocate, Move, Country, Where];
                [office::WORDS, &of_place, &WEEKDAYS, &[FULLY, FullTime, TIMES, THROUGH, Monthly]].concat()
            }
            Demand::Remote => vec![REMOTE, FULLY],
            Demand::Schedule(_) => [&SHIFTS[..], &WEEKDAYS, &[DAYTIME, SHIFT, ANY_SHIFT, THROUGH, OCCASIONAL]].concat(),
            Demand::Zone(_) => [&zone::tags()[..], &WEEKDAYS, &[ZONE, DAYTIME, SHIFT, THROUGH]].concat(),
            Demand::Contracts(_) => CONTRACTS.to_vec(),
            Demand::Travel(_) => vec![TRIP, OCCASIONAL, FREQUENT, TRIP_DETAIL, ABROAD, OFFICE],
            Demand::Pay(_) => vec![Pay, PAY_DETAIL, Amount, Yearly, Monthly, Hourly, Daily, Currency],
            Demand::Start(_) => vec![Start, Immediate, Date],
            Demand::MayWork(_) => vec![Authorized],
        }
    }

    fn check(&self, context: &Context) -> Check {
        match self {
            Demand::Presence(presence) => presence.check(context),
            Demand::Remote => office::check_remote(context),
            Demand::Schedule(schedule) => schedule.check(context),
            Demand::Zone(zones) => zone::check(zones, context),
            Demand::Contracts(contracts) => contracts.check(context),
            Demand::Travel(trips) => trips.check(context),
            Demand::Pay(offer) => offer.check(context),
            Demand::Start(start) => start.check(context),
            Demand::MayWork(places) => {
                let place = places.first().copied().or(context.facts.job_country.map(Place::Country));
                match place.and_then(|place| Some((place.name(), context.profile.rights(place).authorized?))) {
                    Some((name, true)) => {
                        Check::sure(true, format!("You may work in {name}.")).sure_if(places.len() == 1)
                    }
                    Some((name, false)) => {
                        Check::sure(false, format!("You may not work in {name}.")).sure_if(places.len() == 1)
                    }
                    None => Check::open("whether you may work there"),
                }
            }
        }
    }
}

/// The terms that `said` speaks of, with their details from the whole label.
fn demands_in(label: &mut Label, is_in_main: bool) -> Vec<Demand> {
    let said = label.main.tag_alike(if is_in_main { label.main.text } else { label.whole.text });
    let presence = Presence::read(label, is_in_main);
    let (has_office, has_days) = (
        presence.as_ref().is_some_and(|it| !it.is_only_of_the_home()),
        presence.as_ref().is_some_and(Presence::has_days),
    );
    let mut demands = Vec::new();
    if let Some(presence) = presence {
        let may_work = said.has(Authorized) || said.has(Available) && said.has(Work) && presence.is_only_of_the_home();
        demands.extend(may_work.then(|| Demand::MayWork(presence.nearness.wide_places().to_vec())));
        demands.push(Demand::Presence(presence));
    }
    if said.has(REMOTE) && label.states(&[REMOTE]) && (!has_office || said.has(Or) && !has_days) {
        demands.push(Demand::Remote);
    }
    let speaks_of_hours = said.any(&SHIFTS) || said.any(&WEEKDAYS) || said.any(&[DAYTIME, SHIFT, ANY_SHIFT, ZONE]);
    if speaks_of_hours || zone::is_named(&said) {
        demands.extend(Schedule::read(label, has_days).map(Demand::Schedule));
        demands.extend(zone::is_named(&label.whole).then(|| Demand::Zone(zone::named_in(&label.whole))));
    }
    if said.any(&CONTRACTS) {
        demands.extend(Contracts::read(label, has_office).map(Demand::Contracts));
    }
    if said.has(TRIP) {
        demands.extend(Trips::read(label).map(Demand::Travel));
    }
    if said.has(Pay) || !currencies_in(said.text).is_empty() {
        demands.extend(PayOffer::read(label).map(Demand::Pay));
    }
    if said.any(&[Start, Immediate]) && (demands.is_empty() || said.has(Immediate)) {
        demands.extend(StartBy::read(label).map(Demand::Start));
    }
    demands
}

/// "Are you comfortable with this?" and "…with that schedule?" point back at the other sentences.
fn points_back(main: &TaggedText) -> bool {
    main.besides(&[EXPLAINED, &[SHIFT, DAYTIME]].concat()).len() <= 1 && !main.any(&[Relocate, Move])
}

fn read(asked: &Asked) -> Option<Reading<Demands>> {
    let main = &asked.main;
    let has_telling_options =
        options::speak_of_moving(asked.question, main.lang) && !main.only(&[Relocate, Willing, Available, Wish, Move]);
    let is_about_the_past =
        main.any(&[Experience, Used, Past, Previous, Explain]) && !main.has(Pay) && !main.has(HINDRANCE);
    if !has_telling_options && (!asked.wants_yes_or_no() || is_about_the_past) || main.any(&[Sponsor, Visa, Assist]) {
        return None;
    }
    let mut label = Label { main, whole: main.tag_alike(&asked.question.label), taken: Vec::new() };
    let mut demands = demands_in(&mut label, true);
    if has_telling_options && !demands.iter().any(|it| matches!(it, Demand::Presence(_))) {
        demands = vec![Demand::Presence(Presence::of_any_place(&mut label))];
    } else if demands.is_empty() && points_back(main) {
        demands = demands_in(&mut label, false);
    }
    let lives = demands.iter().any(|it| matches!(it, Demand::Presence(it) if it.nearness.is_of_the_home));
    let is_left_to_its_own_rule = match &demands[..] {
        [Demand::Presence(only)] => {
            only.is_only_of_the_home()
                && only.nearness.names_only_wide_places()
                && !has_telling_options
                && main.has(Reside)
        }
        all => all.is_empty() || main.has(Authorized) && !lives,
    };
    let is_reversed = main.has(HINDRANCE);
    let asks_what_one_has = main.at(Hold).is_some_and(|at| {
        at <= 2 && !(at..at + 4).any(|next| main.is_at(&[AGREES, Available, Willing, HINDRANCE], next))
    });
    let is_within_a_range = main.any(&[Within, Less]) && main.has(Pay);
    if is_left_to_its_own_rule
        || !main.any(FRAME) && !is_reversed && !lives && !has_telling_options && !is_within_a_range
        || asks_what_one_has
    {
        return None;
    }
    let words: Vec<Term> = demands.iter().flat_map(Demand::words).chain(EXPLAINED.iter().copied()).collect();
    // What the other sentences set beyond the question is not what it asks.
    let in_remarks = [&words, office::WORDS, &MODES, &[FullTime, Reside]].concat();
    let has_a_choice_of_terms = demands.len() > 1 && main.has(Or) && demands.contains(&Demand::Remote);
    let is_turned = (main.any(&[OBSTACLE, Not, Without]) || words::mentions(main.text, "only")) && !has_telling_options;
    let has_an_exception =
        asked.aside.any(&[But, Alternate]) && asked.aside.has(REMOTE) && !demands.contains(&Demand::Remote);
    let is_a_mixed_choice = demands.len() > 1 && main.has(Or);
    let mut more = main.besides(&words);
    more.retain(|token| !label.taken.contains(&token.word) && !token.is_capitalised());
    let has_a_number = main.starts(&[Count]).into_iter().any(|at| more.contains(&&main.tokens[at]));
    // "An unpaid internship" is no internship as the person means it.
    let is_another_contract = main
        .starts(&CONTRACTS)
        .into_iter()
        .any(|at| main.tokens[at.saturating_sub(2)..at].iter().any(|it| more.contains(&it)));
    let ask =
        Demands { all: demands, asks_for_more: more.len() > 1 || has_a_number || is_another_contract, is_reversed };
    let reading = Reading::of_claim(ask, &words)
        .with_remarks_of(&in_remarks)
        .taking(label.taken)
        .allowing_the_jobs_names()
        .joining_claims()
        .tolerating(MOST_STRANGE_WORDS)
        .doubted_if(is_turned, "it may ask the opposite")
        .doubted_if(main.has(Graduation), "it asks about a later time")
        .doubted_if(has_a_choice_of_terms, SECOND_CLAUSE)
        .unsure_if(is_a_mixed_choice || has_an_exception, SECOND_CLAUSE);
    // "Does that meet your expectations?"
    Some(if main.has(AGREES) && main.has(Own) { reading.with_any_subject() } else { reading })
}

fn answer(Demands { all: demands, asks_for_more, is_reversed }: &Demands, context: &Context) -> Answer {
    let presence =
        demands.iter().find_map(|it| if let Demand::Presence(presence) = it { Some(presence) } else { None });
    if let Some(presence) = presence.filter(|_| options::speak_of_moving(context.question, context.lang)) {
        let truest = options::truest(presence, context).map(|found| found.certain_if(demands.len() == 1));
        return truest.ok_or(NoAnswer::Quiet("No option says only what is true of you."));
    }
    let Check { holds, is_sure, ground } = Check::all(demands.iter().map(|demand| demand.check(context)).collect());
    match holds {
        Some(true) if *asks_for_more || context.strange_words.len() > MOST_STRANGE_WORDS => {
            Err(NoAnswer::Quiet("It sets more terms than jobwalk knows."))
        }
        Some(yes) => Ok(certain(Value::Yes(yes != *is_reversed), "terms of work")
            .because(ground)
            .certain_if(is_sure && !is_reversed)),
        None => Err(ground.into()),
    }
}

/// A Yes is to each term. A No says something only if there is just one.
fn learn(Demands { all: demands, is_reversed, .. }: &Demands, given: &Given, context: &Context) -> Option<Lesson> {
    let yes = given
        .yes
        .filter(|_| !is_reversed)
        .filter(|yes| *yes || demands.len() == 1 && context.strange_words.is_empty())?;
    Lesson::joined(demands.iter().filter_map(|demand| match demand {
        Demand::Presence(presence) => presence.learn(yes, context),
        Demand::Remote if yes => office::accepting(Mode::Remote, &context.profile.jobwalk.modes),
        Demand::Schedule(schedule) => schedule.learn(yes),
        Demand::Contracts(contracts) => contracts.learn(yes, context),
        Demand::Travel(trips) => trips.learn(yes, context),
        _ => None,
    }))
}
