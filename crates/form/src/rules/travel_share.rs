use super::terms::tags::*;
use super::terms::travel;
#[cfg(test)]
use crate::rule::Example;
use crate::rule::{Answer, Asked, Context, Given, Lesson, Reading, Rule, certain, found};
use crate::value::{Range, Value};
use crate::vocab::TaggedText;
use crate::vocab::Term::*;

pub static RULE: Rule = Rule {
    name: "travel-share",
    about: "How much of your time you would travel",
    words: Some(&WORDS),
    read,
    answer,
    learn,
    evidence: |()| 1,
    #[cfg(test)]
    examples: &[
        Example::text("What percentage of the time are you willing to travel?", "25%").given(A_QUARTER),
        Example::choice("How much travel is acceptable?", "None|Up to 25%|Up to 50%", "Up to 25%").given(A_QUARTER),
        // No option may promise more.
        Example::choice("How much can you travel?", "0%|Up to 10%|Up to 50%", "Up to 10%?").given(A_QUARTER),
        Example::text("How far are you willing to travel?", "none").given(A_QUARTER),
        Example::text("How much did you travel in your last job?", "none").given(A_QUARTER),
    ],
    ..Rule::DEFAULT
};

#[cfg(test)]
const A_QUARTER: &str = r#"{"travel_percent":25}"#;

fn read(asked: &Asked) -> Option<Reading> {
    let main = &asked.main;
    let words = [
        TRIP,
        TRIP_DETAIL,
        AGREES,
        NEUTRAL,
        KIND,
        How,
        Willing,
        Available,
        Wish,
        Work,
        Job,
        Less,
        Amount,
        Preferred,
        Level,
    ];
    let has_percentages = asked.question.options().iter().any(|option| option.label.contains('%'));
    let asks_for_a_share = has_percentages
        || asked.question.options().is_empty()
            && (main.any(&[TRIP_DETAIL, Amount]) || asked.question.label.contains('%'));
    (main.has(TRIP) && asks_for_a_share && !asked.wants_yes_or_no() && main.only(&words))
        .then(|| Reading::of_fact((), &words).with_remarks_of(&words))
}

/// The most that an option would have one travel.
fn most_in(option: &str, lang: &str) -> Option<f64> {
    let said = TaggedText::new(option, lang);
    Range::of(&said, None)
        .map(|range| range.high.min(100.0))
        .or((said.any(&[No, Not]) || words::key(option) == "none").then_some(0.0))
}

fn answer((): &(), Context { profile, question, lang, .. }: &Context) -> Answer {
    const FACT: &str = "limit on travel";
    let Some(limit) = profile.jobwalk.travel_percent.0 else { return found(None, FACT) };
    if question.options().is_empty() {
        return Ok(certain(Value::Text(vec![format!("{limit}%"), limit.to_string()]), FACT));
    }
    let offered = question.options().iter().filter_map(|option| Some((most_in(&option.label, lang)?, &option.label)));
    let best = offered.filter(|(most, _)| *most <= limit).max_by(|a, b| a.0.total_cmp(&b.0));
    let (most, label) = best.ok_or("Each of its options is more travel than you accept.")?;
    Ok(certain(Value::Text(vec![label.clone()]), FACT).because(travel::lesson(limit).words).certain_if(most == limit))
}

fn learn((): &(), given: &Given, context: &Context) -> Option<Lesson> {
    Some(travel::lesson(most_in(given.text()?, context.lang)?))
}
