//! What the person has done and can do, where the profile says it outright.

use super::{Asked, Meaning, Topic};
use crate::vocab::Term::*;

pub fn rule(asked: &Asked) -> Option<Meaning> {
    let main = &asked.main;
    let unknown: Vec<String> = main.unknown().iter().map(|token| token.word.clone()).collect();
    let besides_unknown = |terms: &[_]| main.besides(terms).len() == unknown.len() && asked.aside.unknown().is_empty();
    let in_years = [main.units(), asked.aside.units()].concat() == [words::Period::Year];
    // "Legal" and "this field" are fillers elsewhere, and here name a kind of experience.
    let is_narrowed = [main, &asked.aside].iter().any(|said| {
        said.hits.iter().any(|hit| {
            hit.tag == Filler
                && hit.len == 1
                && said.lang == "en"
                && (said.tokens[hit.start].word.len() > 4 || said.tokens[hit.start].word == "this")
        })
    });
    if main.has(Experience)
        && in_years
        && asked.takes_a_value()
        && besides_unknown(&[Experience, Unit, Work, Number, How])
        && !is_narrowed
        && unknown.len() <= 2
    {
        Some(Meaning::YearsOfWork(unknown))
    } else if asked.is_yes_no() {
        let names_one =
            (1..=2).contains(&unknown.len()) && main.has(Used) && besides_unknown(&[Used, Experience, Previous]);
        names_one.then(|| Meaning::HasSkill(unknown.join(" ")))
    } else if asked.topic != Topic::Own || !asked.takes_a_value() {
        None
    } else if main.has(Skills)
        && asked.plain(&[Skills, Used, Language, Summary, Experience, Work])
        && (!asked.question.is_text() || main.tokens.len() <= 4)
    {
        Some(Meaning::Skills)
    } else if main.has(Headline) && asked.plain(&[Headline, Work, Link]) {
        Some(Meaning::Headline)
    } else {
        (main.has(Summary) && asked.plain(&[Summary, Work, Link, Experience]) && asked.question.is_text())
            .then_some(Meaning::Summary)
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{choose, text};

    #[test]
    fn years_are_known_only_in_total() {
        text("Years of work experience", "9");
        choose("Total years of experience", "0-2|3-5|6-10|More than 10", "6-10");
        text("Years of Angular experience", "-");
        text("Years of legal experience", "-");
        text("Years of experience in this field", "-");
        text("How many years of experience do you have with Rust?", "-");
    }

    #[test]
    fn a_missing_skill_is_never_a_no() {
        choose("Do you have experience with Terraform?", "Yes|No", "Yes");
        choose("Do you have experience with Angular?", "Yes|No", "-");
    }
}
