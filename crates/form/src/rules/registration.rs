//! The number of a professional registration or licence, the body that keeps it, and when it runs out.

use domain::profile::Certificate;
use words::Month;

use super::certificate::spare_words;
use super::entry::date_value;
use crate::question::Question;
#[cfg(test)]
use crate::rule::Example;
use crate::rule::{Answer, Context, NoAnswer, Rule, found, split_brackets};
use crate::value::Value;

pub static RULE: Rule<RegistrationAsk> = Rule {
    name: "registration",
    about: "The number, the body and the end of a professional registration or licence",
    by_control,
    answer,
    #[cfg(test)]
    examples: &[Example::text("Registration number", "none")],
    ..Rule::DEFAULT
};

const PAPER: &str = "registration licence license membership";
const NUMBER: &str = "number no pin";
const END: &str = "expiry expiration renewal revalidation";
const BODY: &str = "body regulator board";
/// Before a body, these say that it keeps a register.
const REGULATING: &str = "professional regulatory regulating registering registration licensing";
const GLUE: &str = "your professional date of";
const IN_ANY_HEADING: &str =
    "about you personal additional detail information question section and qualification body bodies";
const MOST_WORDS: usize = 6;
/// So far after its number, a bare "Expiry date" is still the registration's.
const NEAR: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
enum RegistrationFact {
    Number,
    Body,
    End,
}

#[derive(Debug, PartialEq)]
pub struct RegistrationAsk {
    fact: RegistrationFact,
    /// The words that say which.
    name: Vec<String>,
    says_what_it_is: bool,
}

/// It has its own few words, since most of its label is a name that no table knows.
fn by_control(question: &Question, _: &str) -> Option<RegistrationAsk> {
    if question.label.len() > 80 || !question.is_text() && question.options().is_empty() {
        return None;
    }
    let (label, _) = split_brackets(&question.label);
    let tokens = words::tokens(&label);
    let has = |list| tokens.iter().any(|token| words::is_among(list, &token.word));
    let is_all_of = |lists: &[&str]| tokens.iter().all(|it| lists.iter().any(|list| words::is_among(list, &it.word)));
    if has(BODY) && has(REGULATING) && is_all_of(&[BODY, REGULATING, "your name of or"]) {
        return Some(RegistrationAsk { fact: RegistrationFact::Body, name: Vec::new(), says_what_it_is: true });
    }
    let is_known =
        |token: &&words::Token| [PAPER, NUMBER, END, GLUE].iter().any(|list| words::is_among(list, &token.word));
    let name: Vec<&words::Token> = tokens.iter().filter(|token| !is_known(token)).collect();
    let is_of_a_body =
        matches!(&name[..], [body] if body.is_all_caps() && body.raw.len() > 2) && (has("pin") || has(END));
    let is_one = has(PAPER) || is_of_a_body || (has(END) && name.is_empty());
    (is_one && question.is_text() && has(NUMBER) != has(END) && tokens.len() <= MOST_WORDS).then(|| RegistrationAsk {
        fact: if has(END) { RegistrationFact::End } else { RegistrationFact::Number },
        name: name.iter().map(|token| token.word.clone()).collect(),
        says_what_it_is: has(PAPER) || is_of_a_body,
    })
}

/// "Vehicle details", "NMC registration". The heading of a whole form names nothing.
fn name_in_the_heading(Context { question, questions, .. }: &Context) -> Vec<String> {
    let heads_all = |heading: &&String| questions.len() > 6 && questions.iter().all(|it| it.headings.contains(heading));
    let heading = question.headings.first().filter(|heading| !heads_all(heading));
    let words = heading.into_iter().flat_map(|heading| words::tokens(heading)).filter(|token| !token.is_number());
    let is_general = |word: &String| {
        let forms = [word.as_str(), word.trim_end_matches('s')];
        forms.iter().any(|word| [PAPER, GLUE, IN_ANY_HEADING].iter().any(|list| words::is_among(list, word)))
    };
    words.map(|token| token.word).filter(|word| !is_general(word)).collect()
}

/// Its issuer, or else the abbreviation in its name. An option may spell that out, or shorten it.
fn body_of(own: &Certificate, question: &Question) -> Option<Value> {
    let abbreviations = |text: &str| {
        let capitals: String = words::tokens(text)
            .iter()
            .filter(|it| it.is_capitalised())
            .filter_map(|it| it.word.chars().next())
            .collect();
        let written = words::tokens(text).into_iter().filter(|it| it.is_all_caps()).map(|it| it.word);
        Vec::from_iter(written.chain([capitals]).filter(|it| it.len() > 2))
    };
    let in_the_name = words::tokens(&own.name).into_iter().find(|it| it.is_all_caps() && it.raw.len() > 2);
    let body = if own.issuer.is_empty() { in_the_name?.raw } else { &own.issuer };
    let own_forms = abbreviations(body);
    let labels = question.options().iter().map(|option| option.label.clone());
    let alike: Vec<String> =
        labels.filter(|label| abbreviations(label).iter().any(|it| own_forms.contains(it))).collect();
    let only_alike = alike.first().filter(|_| alike.len() == 1).cloned();
    Some(Value::Text([body.to_owned()].into_iter().chain(only_alike).collect()))
}

fn answer(ask: &RegistrationAsk, context: &Context) -> Answer {
    let before = context.questions[..context.position()].iter().rev().take(NEAR);
    let beside = before.filter(|other| other.headings == context.question.headings);
    let mut earlier = beside.filter_map(|question| RULE.detail(question));
    let naming = if ask.says_what_it_is { Some(ask) } else { earlier.find(|other| other.says_what_it_is) };
    let name = &naming.ok_or(NoAnswer::Quiet("It does not say of what."))?.name;
    let heading = context.question.headings.first().map(|heading| words::tokens(heading)).unwrap_or_default();
    let is_a_further_one = heading
        .windows(2)
        .any(|pair| words::is_among(PAPER, &pair[0].word) && pair[1].is_number() && pair[1].word != "1");
    if name.is_empty() && is_a_further_one {
        return Err(NoAnswer::Quiet("It asks for a further one."));
    }
    let name = if name.is_empty() { &name_in_the_heading(context) } else { name };
    let is_meant = |it: &&Certificate| match name.is_empty() {
        true => !it.number.is_empty() && matches!(it.kind.as_str(), "registration" | "licence"),
        false => spare_words(&format!("{} {}", it.name, it.issuer), name).is_some(),
    };
    let [own] = context.profile.certificates.iter().filter(is_meant).collect::<Vec<_>>()[..] else {
        return Err(NoAnswer::Quiet("Your profile does not have just one of that name."));
    };
    let fact = match ask.fact {
        RegistrationFact::Number => found(Value::text(&own.number), "registration's number"),
        RegistrationFact::Body => found(body_of(own, context.question), "registration's body"),
        RegistrationFact::End => {
            found(date_value(Month::parse(&own.expires), None, context.facts), "registration's end")
        }
    };
    match own.has_expired(context.facts.today) {
        true => Ok(fact?.because(format!("By your profile, “{}” has expired.", own.name)).certain_if(false)),
        false => Ok(fact?.because(format!("You hold “{}”.", own.name)).certain_if(!ask.name.is_empty())),
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{check, facts_with, select};

    #[test]
    fn only_the_registration_that_is_named_gives_its_number() {
        let nurse = facts_with(
            r#"{"certificates":[{"name":"NMC","kind":"registration","number":"16I0421E","expires":"2028-09"}]}"#,
        );
        for (html, expected) in [
            ("[NMC PIN][Expiry/renewal date]", &["16I0421E", "09/2028?"][..]),
            ("[Your NMC registration number]", &["16I0421E"]),
            ("[NMC expiry date]", &["09/2028"]),
            ("[Registration number]", &["16I0421E?"]),
            ("[HCPC registration number]", &["none"]),
            ("[Vehicle registration number]", &["none"]),
            ("[Expiry date]", &["none"]),
            ("[Professional body]", &["NMC?"]),
            (&select("Regulatory body", "GMC|HCPC|Nursing and Midwifery Council"), &["Nursing and Midwifery Council?"]),
            (&select("Professional body", "GMC|HCPC"), &["none"]),
            ("<h2>Professional registration 2</h2>[Registration number]", &["none"]),
            ("[Awarding body]", &["-"]),
            ("<h2>Professional registrations</h2>[Registration number]", &["16I0421E?"]),
            ("<h2>Vehicle details</h2>[Registration number][Expiry date]", &["none", "none"]),
            (
                "<div><h2>NMC</h2>[Registration number]</div><div><h2>Passport</h2>[Expiry date]</div>",
                &["16I0421E?", "none"],
            ),
        ] {
            check(&nurse, html, expected);
        }
    }
}
