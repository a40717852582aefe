//! What a student is asked to meet: a grade, and a time of graduating.

use domain::profile::{Education, Profile};
use jiff::civil::Date as Day;
use words::Month;

use super::degree_held::{is_under_way, level_of};
#[cfg(test)]
use crate::rule::Example;
use crate::rule::{Answer, Asked, Context, NoAnswer, Reading, Rule, certain};
use crate::value::Value;
use crate::vocab::Term::{self, *};
use crate::vocab::{RuleWords, TaggedText, degree_level, rule_tags};

pub static RULE: Rule<Limit> = Rule {
    name: "student",
    about: "Whether your grade, or the end of your studies, is within a limit",
    words: Some(&WORDS),
    read,
    answer,
    #[cfg(test)]
    examples: &[
        Example::choice("Is your GPA 3.5 or higher?", "Yes|No", "Yes"),
        Example::choice("Do you have a minimum cumulative GPA of 3.8?", "Yes|No", "No"),
        // Another scale, or another grade.
        Example::choice("Is your GPA at least 7.5?", "Yes|No", "none"),
        Example::choice("Is your GPA in maths 3.5 or higher?", "Yes|No", "-"),
        Example::choice("Did you graduate before 2020?", "Yes|No", "Yes"),
    ],
    ..Rule::DEFAULT
};

rule_tags!(GPA, BY, BEFORE, AFTER, GLUE);

static WORDS: RuleWords = RuleWords::anchored(
    &["[en]
GPA: gpa, grade point average, cumulative gpa
Graduation: graduating
BY: by, no later than, on or before
BEFORE: before, prior to
AFTER: after, later than
GLUE: between, maintain, overall, on a 4 0 scale, out of 4 0, on track, plan, planning, degree
"],
    &[GPA, Graduation],
);

/// Only on this scale is a higher number the better grade, whatever the country.
pub const BEST_GPA: f64 = 4.0;

/// A grade as a number, if it is on that scale: by its own word, or as the scale of the person's country.
pub fn gpa(score: &str, profile: &Profile) -> Option<f64> {
    let (own, _) = words::parse_number(score).filter(|(own, _)| *own <= BEST_GPA && !score.contains(':'))?;
    let is_on_that_scale = match score.split_once('/') {
        Some((_, scale)) => words::parse_number(scale.trim()).is_some_and(|(best, _)| best == BEST_GPA),
        None => profile.country().is_some_and(|home| matches!(home.code, "US" | "CA")),
    };
    is_on_that_scale.then_some(own)
}

#[derive(Debug, PartialEq)]
pub enum Limit {
    LeastGpa(f64),
    /// The first and the last day that count.
    Graduation(Day, Day),
}

/// The first and last day of each "June 2027" or "2027".
fn periods_in(said: &TaggedText) -> Vec<(Day, Day)> {
    let period = |at: usize| {
        let year = said.tokens[at].word.parse().ok().filter(|year| (1950..2100).contains(year))?;
        let month = at.checked_sub(1).and_then(|before| words::month_number(&said.tokens[before].word));
        let first = Month { year, month, day: None }.first_day();
        Some((first, if month.is_some() { first.last_of_month() } else { first.last_of_year() }))
    };
    (0..said.tokens.len()).filter_map(period).collect()
}

fn limit_in(said: &TaggedText) -> Option<Limit> {
    if said.has(GPA) {
        let (least, _) = words::parse_number(&said.text[said.text.find(|c: char| c.is_ascii_digit())?..])?;
        let is_a_minimum = said.any(&[More, Minimum]) || said.text.contains('+');
        return (is_a_minimum && least <= BEST_GPA).then_some(Limit::LeastGpa(least));
    }
    Some(match periods_in(said)[..] {
        [(_, last)] if said.has(BY) => Limit::Graduation(Day::MIN, last),
        [(first, _)] if said.has(BEFORE) => Limit::Graduation(Day::MIN, first.yesterday().ok()?),
        [(_, last)] if said.has(AFTER) => Limit::Graduation(last.tomorrow().ok()?, Day::MAX),
        [(first, last)] if !said.has(Or) => Limit::Graduation(first, last),
        [(first, _), (_, last)] if !said.has(Or) => Limit::Graduation(first, last),
        _ => return None,
    })
}

fn read(asked: &Asked) -> Option<Reading<Limit>> {
    const FRAME: &[Term] =
        &[GPA, BY, BEFORE, AFTER, GLUE, Graduation, Date, Expect, Will, Past, Hold, From, More, Minimum, Current];
    let main = &asked.main;
    let limit = limit_in(main).filter(|_| main.any(&[GPA, Graduation]) && asked.wants_yes_or_no())?;
    let is_a_figure = |token: &&words::Token| token.is_number() || words::month_number(&token.word).is_some();
    let figures = main.tokens.iter().filter(is_a_figure).map(|token| token.word.clone());
    Some(Reading::of_claim(limit, FRAME).taking(figures).joining_claims().with_any_subject())
}

fn answer(limit: &Limit, Context { facts, profile, question, lang, .. }: &Context) -> Answer {
    let end = |study: &Education| Month::parse(&study.end_date);
    let under_way = profile.education.iter().find(|study| is_under_way(study, facts.today));
    let level = degree_level(&TaggedText::new(&question.label, lang));
    let study = match level {
        Some(_) => profile.education.iter().find(|study| level_of(study) == level),
        None => under_way.or(profile.education.iter().max_by_key(|study| end(study))),
    };
    let holds = study.and_then(|study| match *limit {
        Limit::LeastGpa(least) => {
            gpa(&study.score, profile).map(|own| (own >= least, format!("Your grade is {own}."), true))
        }
        Limit::Graduation(first, last) => {
            let end = end(study)?;
            let ground = format!("Your studies at {} end in {}.", study.institution, study.end_date);
            Some(((first..=last).contains(&end.first_day()), ground, end.month.is_some()))
        }
    });
    let (yes, ground, is_exact) = holds.ok_or(NoAnswer::Quiet("Your profile does not say that of your studies."))?;
    let is_plain = under_way.is_some() || profile.education.len() == 1;
    Ok(certain(Value::Yes(yes), "education").because(ground).certain_if(is_exact && is_plain))
}

#[cfg(test)]
mod tests {
    use crate::testing::{check, facts_with, select};

    #[test]
    fn the_end_of_studies_is_held_against_the_time_that_is_named() {
        let student = facts_with(r#"{"education":[{"startDate":"2024-09","endDate":"2028-05"}]}"#);
        for (label, expected) in [
            ("Will you graduate between December 2027 and June 2028?", "Yes"),
            ("Will you graduate by June 2027?", "No"),
            ("Are you graduating in 2028?", "Yes"),
            ("Is your expected graduation date after May 2028?", "No"),
            ("Will you graduate in 2027 or 2029?", "none"),
            ("Will you graduate with honours in 2028?", "-"),
        ] {
            check(&student, &select(label, "Yes|No"), &[expected]);
        }
    }
}
