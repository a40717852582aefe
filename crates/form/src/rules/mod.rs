//! The kinds of question that jobwalk answers, a file for each.

pub mod address;
pub mod certificate;
pub mod cv_parser;
pub mod degree_held;
pub mod dial_code;
pub mod document;
pub mod driving;
pub mod email;
pub mod entry;
pub mod experience;
pub mod headline;
pub mod heard;
pub mod job;
pub mod language;
pub mod link;
pub mod lives_in;
pub mod name;
pub mod non_compete;
pub mod office_choice;
pub mod over_18;
pub mod pay;
pub mod pay_unit;
pub mod phone;
pub mod position;
pub mod preference;
pub mod reference;
pub mod registration;
pub mod relocation;
pub mod self_identification;
pub mod start;
pub mod student;
pub mod study;
pub mod summary;
pub mod terms;
pub mod ties;
pub mod time_zone;
pub mod today;
pub mod travel_share;
pub mod visa;
pub mod weekly_hours;
pub mod work_rights;
pub mod works_from;

use crate::meaning::Meaning;
use crate::question::Question;
use crate::rule::AnyRule;

/// The first rule that is certain of a question takes it, or else the first that reads it.
pub static RULES: &[&dyn AnyRule] = &[
    &cv_parser::RULE,
    &document::RULE,
    &reference::RULE,
    &non_compete::RULE,
    &heard::RULE,
    &visa::RULE,
    &work_rights::RULE,
    &driving::RULE,
    &preference::RULE,
    &terms::RULE,
    &travel_share::RULE,
    &weekly_hours::RULE,
    &time_zone::RULE,
    &pay::RULE,
    &pay_unit::RULE,
    &position::RULE,
    &job::RULE,
    &ties::RULE,
    &student::RULE,
    &study::RULE,
    &degree_held::RULE,
    &start::RULE,
    &relocation::RULE,
    &email::RULE,
    &dial_code::RULE,
    &phone::RULE,
    &name::RULE,
    &lives_in::RULE,
    &works_from::RULE,
    &office_choice::RULE,
    &address::RULE,
    &link::RULE,
    &language::RULE,
    &registration::RULE,
    &certificate::RULE,
    &experience::years::RULE,
    &experience::has_skill::RULE,
    &experience::skills::RULE,
    &today::RULE,
    &headline::RULE,
    &summary::RULE,
];

/// The only rules that may answer a question on personal data, and only once the person has opted in.
pub static OPT_INS: &[&dyn AnyRule] = &[&over_18::RULE, &self_identification::RULE];

pub fn all() -> impl Iterator<Item = &'static dyn AnyRule> {
    RULES.iter().chain(OPT_INS).copied()
}

pub fn rule_with(meaning: &Meaning) -> Option<&'static dyn AnyRule> {
    let name = meaning.rule_name()?;
    all().find(|rule| rule.name() == name)
}

pub fn rule_of(question: &Question) -> Option<&'static dyn AnyRule> {
    rule_with(&question.meaning)
}

/// A phone number is spelled by what its dial code shows, and pay by its period and currency.
pub fn sets_a_neighbours_spelling(question: &Question) -> bool {
    dial_code::RULE.took(question) || pay_unit::RULE.took(question)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rule::Shape;
    use crate::testing::{at_initech, boxes, check, facts_given, read, select};

    #[test]
    fn every_rule_answers_its_examples() {
        for rule in all() {
            let mut takes_one = false;
            for example in rule.examples() {
                let (html, answers) = match example.shape {
                    Shape::Text { label, answer } => (format!("[{label}]"), vec![answer]),
                    Shape::Choice { label, options, answer } => (select(label, options), vec![answer]),
                    Shape::Boxes { label, options, answer } => (boxes(label, options), vec![answer]),
                    Shape::Page { html, answers } => (html.to_owned(), answers.to_vec()),
                };
                let facts = facts_given(example.facts);
                check(&if example.has_job { at_initech(facts) } else { facts }, &html, &answers);
                let takes = |it: &Question| it.readings().any(|(meaning, _)| meaning.rule_name() == Some(rule.name()));
                takes_one |= read(&html).questions.iter().any(takes);
            }
            assert!(takes_one, "the rule {} takes none of its examples", rule.name());
        }
    }

    #[test]
    fn every_rule_has_a_name_of_its_own_a_purpose_and_a_table_that_reads() {
        for rule in all() {
            let name = rule.name();
            assert_eq!(all().filter(|other| other.name() == name).count(), 1, "{name}");
            assert!(!name.is_empty() && !rule.about().is_empty(), "{name}");
            assert!(rule.words().is_none_or(|words| words.is_well_formed()), "{name}");
        }
    }
}
