#[cfg(test)]
use crate::rule::Example;
use crate::rule::{Answer, Asked, Context, Given, Lesson, NoAnswer, Reading, Rule, certain};
use crate::value::Value;
use crate::vocab::Term::*;
use crate::vocab::{RuleWords, TaggedText, rule_tags};

pub static RULE: Rule<AgeAsk> = Rule {
    name: "over-18",
    about: "Whether you are 18 or over, if you have opted in",
    words: Some(&WORDS),
    read,
    answer,
    learn,
    #[cfg(test)]
    examples: &[
        Example::choice("Are you at least 18 years old?", "Yes|No", "Yes").given(OPTED_IN),
        Example::choice("Are you 18+?", "Yes|No", "Yes").given(OPTED_IN),
        Example::choice("Are you 16 or older?", "Yes|No", "Yes").given(OPTED_IN),
        Example::choice("Are you under the age of 18?", "Yes|No", "No").given(OPTED_IN),
        Example::choice("Sind Sie volljährig?", "Ja|Nein", "Ja").given(OPTED_IN),
        Example::choice("Are you at least 18 years old?", "Yes|No", "(personal)"),
        // Anything more about one's age is not given.
        Example::choice("Are you at least 21 years old?", "Yes|No", "(personal)").given(OPTED_IN),
        Example::choice("Are you aged 18 to 25?", "Yes|No", "(personal)").given(OPTED_IN),
        Example::choice("Are you 18 years old?", "Yes|No", "(personal)").given(OPTED_IN),
        Example::choice("Are you over 18 and a US citizen?", "Yes|No", "(personal)").given(OPTED_IN),
        Example::choice("Do you have children under 18?", "Yes|No", "(personal)").given(OPTED_IN),
        Example::choice("Your age", "Under 18|18 or older", "(personal)").given(OPTED_IN),
    ],
    ..Rule::DEFAULT
};

#[cfg(test)]
const OPTED_IN: &str = r#"{"over_18":true}"#;

rule_tags! {
    /// An age that everyone of 18 has reached.
    AGE,
    /// "of legal working age"
    OF_AGE,
    AT_LEAST, UNDER, GLUE,
}

static WORDS: RuleWords = RuleWords::anchored(
    &["[en]
AGE: 18 or over, older than 18, 14, 15, 16, 17, 18, sixteen, eighteen, over|under 16|18, at least 16|18
OF_AGE: legal working age, legal age, legal minimum age, minimum legal age, minimum working age, an adult, age of majority
AT_LEAST: 18 or over, older than 18, at least, minimum, or older|over|above|more, and older|over|above, over, above, older than, over|least 16|18, at least 16|18, plus, reached
UNDER: under the age, under, below, younger than, under 16|18, a minor
GLUE: country, state, where, located, based, age, aged, years, year, old, years old, yrs, confirm, currently, will, by, before, start, date, time, hire, first day, employment, work, role, position, job, verify, proof, provide, hired, if hired
[de]
AGE: 16, 18
OF_AGE: volljährig
AT_LEAST: mindestens, oder älter, über, älter als, vollendet
UNDER: unter, minderjährig
GLUE: jahre, alt, lebensjahr, bereits, schon
[fr]
AGE: 16, 18
OF_AGE: majeur, majeure
AT_LEAST: au moins, ou plus, plus de
GLUE: ans, âgé, âgée
[es]
AGE: 16, 18
OF_AGE: mayor de edad
AT_LEAST: al menos, o más, mayor de, más de
GLUE: años, edad
[pt]
AGE: 16, 18
OF_AGE: maior de idade
AT_LEAST: pelo menos, ou mais, maior de
GLUE: anos, idade
[nl]
AGE: 16, 18
OF_AGE: meerderjarig
AT_LEAST: minimaal, of ouder, ouder dan
GLUE: jaar, oud
[it]
OF_AGE: maggiorenne
"],
    &[AGE, OF_AGE, UNDER],
);

#[derive(Debug, PartialEq)]
pub struct AgeAsk {
    /// A yes says that one is younger.
    is_reversed: bool,
    names_18: bool,
}

fn is_about_minors(remark: &TaggedText, _: &TaggedText) -> bool {
    let has_another_number =
        (0..remark.tokens.len()).any(|at| remark.tokens[at].is_number() && !remark.is_at(&[AGE], at));
    !has_another_number && (remark.at(If) == Some(0) || remark.any(&[We, Our, Need, Required, Proof, AGE]))
}

fn read(asked: &Asked) -> Option<Reading<AgeAsk>> {
    let main = &asked.main;
    let is_a_limit = main.any(&[AT_LEAST, UNDER]) || main.text.contains('+');
    let words = [AGE, OF_AGE, AT_LEAST, UNDER, GLUE, Can, Hold];
    let names_an_age = main.has(OF_AGE) || main.has(AGE) && is_a_limit || main.only(&[UNDER]);
    if !names_an_age || !asked.wants_yes_or_no() || !main.only(&words) || main.has(UNDER) && main.has(AT_LEAST) {
        return None;
    }
    let names_18 = main.tokens.iter().any(|token| matches!(token.word.as_str(), "18" | "eighteen"));
    let ask = AgeAsk { is_reversed: main.has(UNDER), names_18 };
    Some(Reading::of_claim(ask, &words).with_remarks_of(&[AGE]).passing(is_about_minors).joining_claims())
}

fn answer(ask: &AgeAsk, Context { profile, .. }: &Context) -> Answer {
    match profile.jobwalk.over_18 {
        Some(true) => Ok(certain(Value::Yes(!ask.is_reversed), "word that you are 18 or over")),
        _ => Err(NoAnswer::Quiet("You have not opted in.")),
    }
}

/// That someone is a minor is never kept.
fn learn(ask: &AgeAsk, given: &Given, _: &Context) -> Option<Lesson> {
    (ask.names_18 && given.yes? != ask.is_reversed)
        .then(|| Lesson::standing(&["over_18"], true, "You are 18 or over, and forms may be told so."))
}
