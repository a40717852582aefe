use domain::profile::Edit;

#[cfg(test)]
use crate::rule::Example;
use crate::rule::{Answer, Asked, Context, Given, Lesson, Reading, Rule, found};
use crate::value::Value;
use crate::vocab::Term::{self, *};
use crate::wording::SECOND_CLAUSE;

pub static RULE: Rule = Rule {
    name: "email",
    about: "Your e-mail address",
    read,
    by_autocomplete: |token| (token == "email").then_some(()),
    answer,
    learn,
    #[cfg(test)]
    examples: &[
        Example::text("E-Mail-Adresse", "alex.example@example.com"),
        Example::text("Manager's email", "-"),
        // What it is wanted for changes nothing unless it is another's.
        Example::text("Email address we should send the task to", "alex.example@example.com"),
        Example::text("Email we can write to at the company", "-"),
    ],
    ..Rule::DEFAULT
};

const WORDS: &[Term] = &[Email, Confirm, Preferred, Current, Address, Home, Contact, Wish];

fn read(asked: &Asked) -> Option<Reading> {
    let asks = asked.main.has(Email) && asked.plain(WORDS) && asked.question.is_text() && asked.takes_a_value();
    if !asks || asked.is_of_an_entry() {
        return None;
    }
    Some(Reading::of_fact((), WORDS).with_remarks_of(WORDS).doubted_if(asked.main.has(And), SECOND_CLAUSE))
}

fn answer((): &(), context: &Context) -> Answer {
    found(Value::text(&context.profile.basics.email), "e-mail address")
}

fn learn((): &(), given: &Given, _: &Context) -> Option<Lesson> {
    let text = given.text().filter(|text| text.contains('@'))?;
    Some(Lesson::of(Edit::set(&["basics", "email"], text), format!("Your e-mail address is {text}.")))
}
