#[cfg(test)]
use crate::rule::Example;
use crate::rule::{Answer, Asked, Context, Reading, Rule, likely};
use crate::section::Topic;
use crate::value::Value;
use crate::vocab::Term::*;

pub static RULE: Rule = Rule {
    name: "today",
    about: "Today's date, which mostly stands beside a signature and so is only suggested",
    read,
    answer,
    #[cfg(test)]
    examples: &[Example::text("Today's date", "25 December 2026?"), Example::text("Date of expiry", "none")],
    ..Rule::DEFAULT
};

fn read(asked: &Asked) -> Option<Reading> {
    let (main, words) = (&asked.main, [Date, Current, Applying]);
    let asks = main.has(Date) && asked.plain(&words) && !main.any(&[From, To]) && asked.question.options().is_empty();
    (asks && asked.topic == Topic::Own).then(|| Reading::of_fact((), &words))
}

fn answer((): &(), Context { facts, .. }: &Context) -> Answer {
    Ok(likely(
        Value::Date { date: facts.today.into(), part: None, month_first: facts.month_first() },
        "It is today's date.",
    ))
}
