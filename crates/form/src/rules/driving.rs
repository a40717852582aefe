use places::Place;

#[cfg(test)]
use crate::rule::Example;
use crate::rule::{Answer, Asked, Context, Given, Lesson, NoAnswer, Reading, Rule, found};
use crate::value::Value;
use crate::vocab::Term::*;
use crate::vocab::{RuleWords, TaggedText, rule_tags};

pub static RULE: Rule<DrivingAsk> = Rule {
    name: "driving",
    about: "Whether you have a driving licence or a car",
    words: Some(&WORDS),
    read,
    answer,
    learn,
    evidence: |_| 1,
    #[cfg(test)]
    examples: &[
        Example::choice("Do you hold a valid US driver's license?", "Yes|No", "Yes").given(NO_CAR),
        Example::choice("Besitzen Sie einen Führerschein der Klasse B?", "Ja|Nein", "Ja").given(NO_CAR),
        Example::choice("Do you have a driving licence and your own car?", "Yes|No", "No").given(NO_CAR),
        Example::choice("Do you have a driving licence?", "Yes|No", "none"),
        // A bus is reliable transport too.
        Example::choice("Do you have reliable transportation?", "Yes|No", "none").given(NO_CAR),
        // The fact is of an ordinary licence of the home country.
        Example::choice("Do you hold a clean driving licence?", "Yes|No", "none").given(NO_CAR),
        Example::choice("Do you hold a commercial driver's license?", "Yes|No", "none").given(NO_CAR),
        Example::choice("Do you hold a UK driving licence?", "Yes|No", "none").given(NO_CAR),
        Example::choice("Has your driver's license ever been suspended?", "Yes|No", "none").given(NO_CAR),
        Example::choice("Do you hold a Class A driver's license?", "Yes|No", "No?")
            .given(r#"{"driving":{"licence":false}}"#),
    ],
    ..Rule::DEFAULT
};

#[cfg(test)]
const NO_CAR: &str = r#"{"driving":{"licence":true,"vehicle":false}}"#;

rule_tags! {
    LICENCE, CAR,
    /// Any way of getting to work.
    TRANSPORT,
    GLUE,
    /// What the profile does not say of a licence or car: "clean", "insured".
    RECORD,
}

static WORDS: RuleWords =
    RuleWords::anchored(&[include_str!("../../words/rules/driving.txt")], &[LICENCE, CAR, TRANSPORT]);

#[derive(Debug, PartialEq)]
pub struct DrivingAsk {
    licence: bool,
    car: bool,
    transport: bool,
    asks_for_a_record: bool,
    /// Its clause has words that may name another licence or vehicle.
    is_special: bool,
    issued_in: Vec<Place>,
}

/// "A motor vehicle report may be required."
fn is_about_checks(remark: &TaggedText, _: &TaggedText) -> bool {
    let is_of_a_check =
        remark.has(Proof) || ["report", "check", "mvr"].iter().any(|word| words::mentions(remark.text, word));
    is_of_a_check && remark.any(&[Can, Will]) && !remark.any(&[Count, Instructs, Not])
}

fn read(asked: &Asked) -> Option<Reading<DrivingAsk>> {
    let main = &asked.main;
    let words =
        [LICENCE, CAR, TRANSPORT, GLUE, RECORD, Hold, Named, Current, Hired, Can, From, Our, Available, Narrowing];
    let is_bare = main.only(&[LICENCE, CAR, GLUE]) && asked.question.options().is_empty() && main.tokens.len() <= 3;
    let asks_what_one_has = main.any(&[Hold, LICENCE]) || main.only(&words);
    let is_another_question =
        main.any(&[Previous, Past, Experience, Willing, Used, Obtain, How, Need, Or]) && !main.has(TRANSPORT);
    if !main.any(&[LICENCE, CAR, TRANSPORT])
        || !asked.wants_yes_or_no()
        || is_bare
        || !asks_what_one_has
        || is_another_question
    {
        return None;
    }
    let ask = DrivingAsk {
        licence: main.has(LICENCE),
        car: main.has(CAR) || main.has(TRANSPORT) && asked.aside.has(CAR),
        transport: main.has(TRANSPORT),
        asks_for_a_record: main.has(RECORD),
        is_special: !main.only(&words) || asked.aside.tokens.len() <= 4 && !asked.aside.only(&words),
        issued_in: main.places.clone(),
    };
    Some(
        Reading::of_claim(ask, &words)
            .with_remarks_of(&[LICENCE, CAR, GLUE, Need])
            .passing(is_about_checks)
            .joining_claims()
            .tolerating(4),
    )
}

fn answer(ask: &DrivingAsk, Context { profile, .. }: &Context) -> Answer {
    let own = profile.jobwalk.driving;
    let asked = [(ask.licence, own.licence, "driving licence"), (ask.car || ask.transport, own.vehicle, "car")];
    let lacks = |(is_asked, has, thing): &&(bool, Option<bool>, &str)| {
        *is_asked && *has == Some(false) && (*thing != "car" || ask.car)
    };
    if let Some((.., thing)) = asked.iter().find(lacks) {
        let no = found(Some(Value::Yes(false)), "word on driving")?.because(format!("You have no {thing}."));
        return Ok(no.certain_if(!ask.transport || *thing != "car"));
    }
    if let Some((.., thing)) = asked.iter().find(|(is_asked, has, _)| *is_asked && *has != Some(true)) {
        return Err(format!("Your profile does not say that you have a {thing}.").into());
    }
    let is_of_home = |place: &Place| profile.country().is_some_and(|home| place.touches(home));
    let is_of_a_state = |place: &Place| matches!(place, Place::Region(_));
    let is_from_elsewhere =
        ask.issued_in.iter().any(is_of_a_state) && super::lives_in::lives_in_any(profile, &ask.issued_in) != Some(true);
    if ask.is_special || is_from_elsewhere || !ask.issued_in.is_empty() && !ask.issued_in.iter().any(is_of_home) {
        return Err(NoAnswer::Quiet("It may ask for another licence or vehicle than an ordinary one of your country."));
    }
    match ask.asks_for_a_record {
        true => Err("You drive, but your profile says nothing of your record or insurance.".into()),
        false => found(Some(Value::Yes(true)), "word on driving"),
    }
}

fn learn(ask: &DrivingAsk, given: &Given, _: &Context) -> Option<Lesson> {
    let is_plain = !ask.is_special
        && !ask.asks_for_a_record
        && ask.issued_in.is_empty()
        && ask.licence != ask.car
        && !ask.transport;
    let yes = given.yes.filter(|yes| *yes && !ask.is_special || is_plain)?;
    let licence =
        Lesson::flag(&["driving", "licence"], yes, ["You have a driving licence.", "You have no driving licence."]);
    let car = Lesson::flag(&["driving", "vehicle"], yes, ["You have a car.", "You have no car."]);
    Lesson::joined(
        [(ask.licence, licence), (ask.car, car)].into_iter().filter_map(|(is_asked, it)| is_asked.then_some(it)),
    )
}
