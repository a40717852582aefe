use domain::profile::Edit;

use super::dial_code;
#[cfg(test)]
use crate::rule::Example;
use crate::rule::{Answer, Asked, Context, Given, Lesson, Reading, Rule, found};
use crate::value::Value;
use crate::vocab::Term::{self, *};
use crate::wording::SECOND_CLAUSE;

pub static RULE: Rule = Rule {
    name: "phone",
    about: "Your phone number",
    read,
    by_autocomplete: |token| matches!(token, "tel" | "tel-national").then_some(()),
    answer,
    learn,
    #[cfg(test)]
    examples: &[
        Example::text("Mobile number", "+1 512 555 0142"),
        // Other people's and other kinds stay empty.
        Example::text("Work phone", "-"),
        Example::text("Phone type", "-"),
        Example::text("Phone (alternate)", "-"),
        Example::text("Phone number we can reach your landlord on", "-"),
        Example::text("Phone number we can call in an emergency", "-"),
    ],
    ..Rule::DEFAULT
};

const WORDS: &[Term] = &[Phone, Number, Preferred, Current, Confirm, Home, Include, DialCode, Full, Contact, Wish];

fn read(asked: &Asked) -> Option<Reading> {
    let main = &asked.main;
    let asks = main.has(Phone) && asked.plain(WORDS) && asked.question.is_text() && asked.takes_a_value();
    if !asks || asked.is_of_an_entry() {
        return None;
    }
    Some(
        Reading::of_fact((), WORDS)
            .with_remarks_of(&[Phone, Number, Preferred, Home, DialCode, Country, Contact, Count])
            .doubted_if(main.has(And) && !main.has(DialCode), SECOND_CLAUSE),
    )
}

/// Without its dial code only where the form's own box for the code already shows the right one.
fn answer((): &(), context: &Context) -> Answer {
    let Some(phone) = context.profile.phone() else { return found(None, "phone number") };
    let mut nearby = context.questions.iter().skip(context.position().saturating_sub(2)).take(4);
    let code = nearby.find(|other| dial_code::RULE.took(other));
    let has_own_box = code
        .zip(phone.country)
        .is_some_and(|(code, country)| Value::DialCode(country).is_shown_by(&code.values, context.lang));
    let is_local = phone.country.is_some() && context.facts.job_country.is_none_or(|job| Some(job) == phone.country);
    let international = phone.compact().map(|compact| {
        if phone.written.starts_with('+') { vec![phone.written.clone(), compact] } else { vec![compact] }
    });
    let spellings = match international {
        _ if has_own_box => vec![phone.national.clone()],
        Some(mut all) => {
            all.extend(phone.domestic().filter(|_| is_local));
            all
        }
        None => vec![phone.written.clone()],
    };
    found(Some(Value::Text(spellings)), "phone number")
}

fn learn((): &(), given: &Given, context: &Context) -> Option<Lesson> {
    let text = given.text().filter(|text| text.matches(|c: char| c.is_ascii_digit()).count() >= 7)?;
    let digits = |text: &str| text.replace(|c: char| !c.is_ascii_digit(), "");
    // A mask, or a box of its own for the dial code, shows the same number otherwise.
    if context.profile.phone().is_some_and(|own| digits(text).ends_with(&digits(&own.national))) {
        return None;
    }
    Some(Lesson::of(Edit::set(&["basics", "phone"], text), format!("Your phone number is {text}.")))
}
