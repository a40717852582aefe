#[cfg(test)]
use crate::rule::Example;
use crate::rule::{Answer, Asked, Context, Reading, Rule, found};
use crate::section::Topic;
use crate::value::Value;
use crate::vocab::Term::*;
use crate::vocab::{RuleWords, rule_tags};

pub static RULE: Rule = Rule {
    name: "headline",
    about: "The one line that says what you do",
    words: Some(&WORDS),
    read,
    answer,
    #[cfg(test)]
    examples: &[
        Example::text("Headline", "Senior Backend Engineer"),
        Example::text("What is your profession?", "Senior Backend Engineer?"),
        Example::text("Headline of your best article", "-"),
    ],
    ..Rule::DEFAULT
};

rule_tags!(CALLING);

static WORDS: RuleWords = RuleWords::anchored(
    &["[en]
CALLING: profession, professional discipline, trade, line of work
[de]
CALLING: beruf
[fr]
CALLING: profession, métier
"],
    &[CALLING, Headline],
);

fn read(asked: &Asked) -> Option<Reading> {
    let main = &asked.main;
    let asks = main.has(Headline) && asked.plain(&[Headline, Work, Link]);
    let is_a_calling = main.has(CALLING) && main.only(&[CALLING, Work, Current]) && asked.question.is_text();
    if !asks && !is_a_calling || asked.topic != Topic::Own || !asked.takes_a_value() {
        return None;
    }
    Some(
        Reading::of_fact((), &[Headline, Summary, Work, Link, Experience, CALLING, Current])
            .unsure_if(is_a_calling, "it may want a field and not a title"),
    )
}

fn answer((): &(), context: &Context) -> Answer {
    found(Value::text(&context.profile.basics.label), "headline")
}
