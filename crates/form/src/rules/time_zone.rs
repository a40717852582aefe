use super::terms::tags::*;
use super::terms::zone;
#[cfg(test)]
use crate::rule::Example;
use crate::rule::{Answer, Asked, Context, Given, Lesson, Reading, Rule, found};
use crate::value::Value;
use crate::vocab::TaggedText;
use crate::vocab::Term::*;

pub static RULE: Rule = Rule {
    name: "time-zone",
    about: "Your time zone",
    words: Some(&WORDS),
    read,
    answer,
    learn,
    #[cfg(test)]
    examples: &[
        Example::text("Time zone", "MST").given(r#"{"time_zone":"MST"}"#),
        Example::choice("Your time zone", "Eastern|Mountain", "Mountain").given(r#"{"time_zone":"MST"}"#),
        // Some states have two.
        Example::choice("Which time zone are you in?", "Eastern (ET)|Central (CT)", "Central (CT)?"),
        Example::text("Which time zones can you cover?", "none"),
    ],
    ..Rule::DEFAULT
};

fn read(asked: &Asked) -> Option<Reading> {
    let words = [ZONE, Reside, Current, Home, WorkFrom, Location];
    (asked.main.has(ZONE) && asked.takes_a_value() && asked.main.only(&words) && !asked.main.has(Can))
        .then(|| Reading::of_fact((), &words))
}

fn answer((): &(), Context { profile, question, .. }: &Context) -> Answer {
    let (named, own) = (&profile.jobwalk.time_zone, zone::own(profile));
    let is_own = |label: &&String| {
        let text = format!("{label} time");
        own.is_some_and(|(own, _)| zone::named_in(&TaggedText::with_rule_words(&text, "en", Some(&WORDS))) == [own])
    };
    let options: Vec<&String> = question.options().iter().map(|option| &option.label).filter(is_own).collect();
    let text = match options[..] {
        [only] => only,
        _ if named.is_empty() => own.map_or("", |(_, name)| name),
        _ => named,
    };
    let answer = found(Value::text(text), "time zone")?;
    Ok(if named.is_empty() { answer.because("It is the zone of your home.").certain_if(false) } else { answer })
}

fn learn((): &(), given: &Given, _: &Context) -> Option<Lesson> {
    given.text().map(|zone| Lesson::standing(&["time_zone"], zone, format!("Your time zone is {zone}.")))
}
