//! Having worked or applied at the employer, knowing someone there, or being referred.

mod answer;
#[cfg(test)]
mod tests;

use answer::{answer, learn};

#[cfg(test)]
use crate::rule::Example;
use crate::rule::{Asked, Reading, Rule};
use crate::vocab::Term::{self, *};
use crate::vocab::{RuleWords, TaggedText, rule_tags};

pub static RULE: Rule<TieAsk> = Rule {
    name: "ties",
    about: "Whether you have worked or applied there, know someone there, or were referred",
    words: Some(&WORDS),
    read,
    answer,
    learn,
    evidence: |_| 1,
    differs_by_company: true,
    #[cfg(test)]
    examples: &[
        Example::choice("Have you worked for us before?", "Yes|No", "No").given(NO_TIES).at_initech(),
        Example::choice("Are you a former employee?", "Yes, as staff|Yes, as a temp|N/A", "N/A?")
            .given(NO_TIES)
            .at_initech(),
        Example::text("If you were referred, by whom? Put N/A if not.", "N/A").given(NO_TIES).at_initech(),
        Example::text("Who referred you to this position?", "none").given(NO_TIES).at_initech(),
        Example::page("<label>Who referred you? <input required></label>", &["N/A?"]).given(NO_TIES).at_initech(),
    ],
    ..Rule::DEFAULT
};

#[cfg(test)]
const NO_TIES: &str = r#"{"ties":[]}"#;

rule_tags! {
    WORKED,
    /// "Worked with" may be as a customer or a supplier.
    WITH,
    APPLIED, FIRST_TIME, RELATIVE,
    /// Those words of `RELATIVE` that take in former colleagues.
    ACQUAINTED,
    REFERRED, WHO, GLUE, AFFILIATE,
    /// "Otherwise put N/A"
    SAYS_TO_PUT,
}

static WORDS: RuleWords = RuleWords::anchored(
    &[include_str!("../../../words/rules/ties.txt")],
    &[WORKED, WITH, APPLIED, RELATIVE, REFERRED, Employed],
);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Tie {
    Worked {
        now: bool,
        before: bool,
    },
    Applied,
    Relative,
    /// A friend, or anyone that one knows.
    Acquaintance,
    Referrer,
}

#[derive(Debug, PartialEq)]
pub struct TieAsk {
    tie: Tie,
    /// A yes says that there is none: "Is this your first time applying?"
    is_reversed: bool,
    /// It asks for details from those who have the tie, and says whether the others are to put "N/A".
    details: Option<bool>,
    /// "…in the last 12 months"
    has_a_time_limit: bool,
    /// The words that can only be the employer's name.
    names: Vec<String>,
}

const EXPLAINED: &[Term] = &[
    WORKED, WITH, APPLIED, FIRST_TIME, RELATIVE, REFERRED, WHO, GLUE, AFFILIATE, Current, Previous, Recent, Past, We,
    Our, Company, Job, Hold, From, What, Narrowing, Applying, Count, Unit, Include, Within, Employed, Future,
];

fn tie_in(said: &TaggedText) -> Option<Tie> {
    let looks_back = said.tokens.iter().any(|token| words::is_among("worked interned before past", &token.word));
    let is_past = said.any(&[Previous, Past])
        || looks_back
        || said.lang == "en" && said.tokens.first().is_some_and(|it| it.word == "have");
    let is_about_an_application = said.has(APPLIED) && (is_past || said.has(FIRST_TIME));
    if said.has(ACQUAINTED) {
        Some(Tie::Acquaintance)
    } else if said.has(RELATIVE) {
        Some(Tie::Relative)
    } else if said.has(REFERRED) {
        Some(Tie::Referrer)
    } else if is_about_an_application {
        Some(Tie::Applied)
    } else {
        said.any(&[WORKED, WITH, Employed])
            .then_some(Tie::Worked { now: said.any(&[Current, Employed]) || !is_past, before: is_past })
    }
}

/// Whether it speaks of the employer that asks, and not of any: "Have you ever been employed?", "Do you have children?"
fn points_at_the_employer(said: &TaggedText, tie: Tie, has_a_name: bool) -> bool {
    let is_definite =
        |at: usize| at > 0 && matches!(said.tokens[at - 1].word.as_str(), "this" | "the" | "diesem" | "cette" | "esta");
    let is_named = has_a_name || said.any(&[We, Our]) || said.starts(&[Company]).into_iter().any(is_definite);
    let is_a_noun = |token: &words::Token| {
        ["employee", "staff", "rehire", "internal", "team", "mitarbeite"].iter().any(|it| token.word.starts_with(it))
    };
    let names_its_people = said.tokens.iter().any(is_a_noun);
    match tie {
        Tie::Referrer => true,
        Tie::Applied => {
            is_named || said.has(FIRST_TIME) || said.has(Job) || said.only(&[APPLIED, Previous, GLUE, Future])
        }
        Tie::Relative | Tie::Acquaintance => is_named || names_its_people,
        Tie::Worked { .. } => is_named || names_its_people && said.any(&[Current, Previous]) && !said.has(Company),
    }
}

fn is_for_those_with_the_tie(remark: &TaggedText, _: &TaggedText) -> bool {
    let says_what_to_put =
        remark.has(NotApplicable) && !remark.has(Named) || remark.has(SAYS_TO_PUT) && remark.at(If) == Some(0);
    let repeats_it = remark.at(If) == Some(0) && remark.any(&[REFERRED, RELATIVE, Yes]);
    says_what_to_put || repeats_it || remark.only(&[RELATIVE, AFFILIATE, WORKED, GLUE, Include, Example, WHO])
}

fn read(asked: &Asked) -> Option<Reading<TieAsk>> {
    let (main, condition) = (&asked.main, &asked.condition);
    let is_a_text = asked.question.is_text();
    let by_condition = tie_in(condition).filter(|_| is_a_text && !condition.has(Not));
    let asks_who = is_a_text
        && main.any(&[REFERRED, RELATIVE])
        && (!asked.wants_yes_or_no() || main.tokens.len() <= 3)
        && !main.any(&[How, Source]);
    let said = if by_condition.is_some() { condition } else { main };
    let (tie, wants_details) = (tie_in(said)?, by_condition.is_some() || asks_who);
    let names: Vec<String> = said.unknown().iter().filter(|it| it.is_capitalised()).map(|it| it.word.clone()).collect();
    let is_another_question = said.any(&[Authorized, Sponsor, Willing, Available, Can, Wish, Will, Named, Experience]);
    if !wants_details && !asked.wants_yes_or_no()
        || is_another_question
        || !points_at_the_employer(said, tie, !names.is_empty())
    {
        return None;
    }
    let says_to_put = asked.aside.has(NotApplicable) || main.has(NotApplicable);
    let ask = TieAsk {
        tie,
        is_reversed: said.has(FIRST_TIME),
        details: wants_details.then_some(says_to_put),
        has_a_time_limit: said.has(Unit),
        names,
    };
    // What is asked of those who have the tie does not matter to the others.
    let details = main.tokens.iter().filter(|_| by_condition.is_some()).map(|token| token.word.clone());
    let strange = said.besides(&[EXPLAINED, &[If]].concat()).into_iter().filter(|it| !it.is_capitalised()).count();
    let words = [EXPLAINED, if by_condition.is_some() { &[If] } else { &[] }].concat();
    let reading = if wants_details { Reading::of_fact(ask, &words) } else { Reading::of_claim(ask, &words) };
    Some(
        reading
            .taking(details)
            .passing(is_for_those_with_the_tie)
            .with_remarks_of(&[WORKED, GLUE, AFFILIATE, Current, Previous])
            .allowing_the_jobs_names()
            .joining_claims()
            .with_any_subject()
            .tolerating(if matches!(tie, Tie::Worked { .. }) { 0 } else { 3 })
            .unsure_if(
                tie == Tie::Referrer && words::mentions(said.text, "agency"),
                "an agency is no tie to the employer",
            )
            .unsure_if(strange > 0, crate::wording::UNKNOWN_WORDS),
    )
}
