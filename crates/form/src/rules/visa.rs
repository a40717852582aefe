use places::Country;

#[cfg(test)]
use crate::rule::Example;
use crate::rule::{Answer, Asked, Context, Given, Lesson, Reading, Rule, certain, found};
use crate::value::Value;
use crate::vocab::Term::*;

pub static RULE: Rule<Option<&'static Country>> = Rule {
    name: "visa",
    about: "The visa that you hold",
    read,
    answer,
    learn,
    evidence: |_| 1,
    #[cfg(test)]
    examples: &[
        Example::text("What type of visa do you hold?", "F-1").given(A_STUDENT).at_initech(),
        Example::choice("Current US visa status", "H-1B|F1|Other", "F1").given(A_STUDENT),
        Example::choice("Current US visa status", "H-1B|F-1 (OPT)|Other", "F-1 (OPT)?").given(A_STUDENT),
        Example::choice("Are you on an F-1 visa?", "Yes|No", "Yes").given(A_STUDENT).at_initech(),
        Example::choice("Do you hold an H-1B visa?", "Yes|No", "No?").given(A_STUDENT).at_initech(),
        Example::choice("Are you on an F-1 visa?", "Yes|No", "none").at_initech(),
        Example::text("Which visa do you hold for Peru?", "none").given(A_STUDENT),
        Example::text("When does your visa expire?", "none").given(A_STUDENT).at_initech(),
    ],
    ..Rule::DEFAULT
};

#[cfg(test)]
const A_STUDENT: &str = r#"{"visas":{"US":"F-1"}}"#;

fn read(asked: &Asked) -> Option<Reading<Option<&'static Country>>> {
    let (main, words) = (&asked.main, [Visa, Status, Current, Named, Work, Explain, Attended, Note]);
    let asks_which = main.any(&[What, Explain, Status, Request]) || words::mentions(main.text, "status");
    let names_an_end = main.tokens.iter().any(|token| token.word.starts_with("expir"));
    let asks = main.has(Visa)
        && asks_which
        && !names_an_end
        && asked.takes_a_value()
        && main.only(&words)
        && main.places.len() <= 1;
    if asked.wants_yes_or_no() && named_in(main.text).is_some() {
        return Some(Reading::of_claim(None, &words).taking(main.tokens.iter().map(|token| token.word.clone())));
    }
    asks.then(|| Reading::of_fact(main.places.first().and_then(|place| place.country()), &words))
}

/// The "f1" of "Are you on an F-1 visa?", which says nothing else.
fn named_in(label: &str) -> Option<String> {
    let key = words::key(label);
    let is_opening = |word: &&str| words::is_among("are do you currently on hold have a an valid", word);
    let name: Vec<&str> = key.strip_suffix(" visa")?.split(' ').skip_while(is_opening).collect();
    let is_a_code = name.len() <= 2 && name.concat().len() <= 3 && name.concat().contains(char::is_numeric);
    is_a_code.then(|| name.concat())
}

fn answer(country: &Option<&'static Country>, Context { facts, profile, question, .. }: &Context) -> Answer {
    let visa = country.or(facts.job_country).and_then(|country| profile.visa_for(country)).unwrap_or_default();
    let bare = |text: &str| words::key(text).replace(" visa", "").replace(' ', "");
    if let Some(named) = named_in(&question.label).filter(|_| !visa.is_empty()) {
        let is_it = bare(visa) == named;
        return Ok(certain(Value::Yes(is_it), "visa").because(format!("Your visa is {visa}.")).certain_if(is_it));
    }
    let mut naming = question
        .options()
        .iter()
        .map(|option| &option.label)
        .filter(|it| !visa.is_empty() && bare(it).starts_with(&bare(visa)));
    match (naming.next(), naming.next()) {
        (Some(only), None) => Ok(found(Value::text(only), "visa")?.certain_if(bare(only) == bare(visa))),
        _ => found(Value::text(visa), "visa for that country"),
    }
}

fn learn(
    country: &Option<&'static Country>,
    given: &Given,
    Context { facts, question, .. }: &Context,
) -> Option<Lesson> {
    if named_in(&question.label).is_some() {
        return None;
    }
    let (country, visa) = (country.or(facts.job_country)?, given.text()?);
    let said = crate::vocab::TaggedText::new(visa, "");
    // Citizenship is personal data.
    let is_a_visa =
        !said.any(&[Personal, No, Not, NotApplicable, Other]) && words::key(visa) != "none" && said.tokens.len() <= 5;
    is_a_visa.then(|| {
        Lesson::standing(&["visas", country.code], visa, format!("Your visa for {} is {visa}.", country.name()))
    })
}
