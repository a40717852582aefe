use domain::posting::Contract;
use words::Period;

use super::terms::tags::*;
#[cfg(test)]
use crate::rule::Example;
use crate::rule::{Answer, Asked, Context, NoAnswer, Reading, Rule, likely};
use crate::value::Value;
use crate::vocab::Term::*;

pub static RULE: Rule = Rule {
    name: "weekly-hours",
    about: "How many hours a week you want to work",
    words: Some(&WORDS),
    read,
    answer,
    #[cfg(test)]
    examples: &[
        Example::text("How many hours a week can you work?", "40?").given(r#"{"contracts":["full_time"]}"#),
        Example::text("How many hours a week can you work?", "none").given(r#"{"contracts":["part_time"]}"#),
        Example::text("Hours per week in your last job", "none").given(r#"{"contracts":["full_time"]}"#),
    ],
    ..Rule::DEFAULT
};

const FULL_WEEK: f64 = 40.0;

fn read(asked: &Asked) -> Option<Reading> {
    let main = &asked.main;
    let words = [
        AGREES, NEUTRAL, KIND, DAYTIME, SHIFT, How, Number, Unit, Weekly, Willing, Available, Wish, Work, Expect,
        Preferred,
    ];
    let counts_hours =
        main.units().contains(&Period::Hour) && (main.units().contains(&Period::Week) || main.has(Weekly));
    let is_a_wish = main.any(&[AGREES, Willing, Available, Wish, Expect, Preferred, Can]);
    (counts_hours && is_a_wish && !asked.wants_yes_or_no() && main.only(&words)).then(|| Reading::of_fact((), &words))
}

fn answer((): &(), Context { profile, question, .. }: &Context) -> Answer {
    let hours = match question
        .options()
        .iter()
        .find(|option| words::mentions(&option.label, "40") && !option.label.contains('+'))
    {
        Some(option) => Value::Text(vec![option.label.clone()]),
        None => Value::Number { number: FULL_WEEK, text: FULL_WEEK.to_string() },
    };
    match profile.wants(Contract::FullTime) {
        Some(true) => Ok(likely(hours, "You want a full-time job.")),
        _ => Err(NoAnswer::Quiet("Your profile does not say how many hours you want.")),
    }
}
