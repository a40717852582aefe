//! Experience with something: whether one has it, for how many years, and with which of several.

pub mod has_skill;
pub mod skills;
mod subject;
pub mod years;

use crate::vocab::{RuleWords, Term, rule_tags};

rule_tags! {
    /// What follows may be a company, whose product has the same name: "worked at Tableau".
    AT_AN_EMPLOYER,
    /// "experience", "worked with", "familiar"
    HAS_DONE,
    /// Stands in for the shared fillers, of which too many name a kind of work: "legal", "information".
    GLUE,
    AT_WORK,
    /// Asks for more than having done it.
    STRONG,
    /// Points at the job that one applies for.
    RELEVANT,
    AT_LEAST, FEWER,
    /// What a list of options is of: "tools", "systems".
    LISTS,
    /// "or a similar system" adds nothing to what is named.
    OR_THE_LIKE,
}

static WORDS: RuleWords = RuleWords::anchored(
    &[include_str!("../../../words/rules/experience.txt")],
    &[HAS_DONE, LISTS, Term::Skills, Term::Unit],
);
