//! What a rule is, and what it reads and answers with. The rules themselves are in `rules/`.
//!
//! A rule only proposes a [`Reading`]. That is certain once it accounts for every word and clause of the label, and only
//! a certain one is written. A likely one is suggested. "Company size" is not the company, since no question for the company has the word "size".

mod answer;
mod asked;
pub mod condition;
#[cfg(test)]
mod example;
mod lesson;
mod reading;
pub mod remark;

use std::any::Any;
use std::sync::Arc;

pub use answer::{Answer, Context, Found, NoAnswer, certain, found, likely};
pub use asked::{Asked, asking, split_brackets};
#[cfg(test)]
pub use example::{Example, Shape};
pub use lesson::{Given, Lesson};
pub use reading::{Reading, Understood};

use crate::meaning::{Detail, Meaning};
use crate::question::Question;
use crate::vocab::RuleWords;

/// One kind of question. `D` is the detail that reading hands to answering, such as which part of the name is wanted.
pub struct Rule<D = ()> {
    pub name: &'static str,
    pub about: &'static str,
    /// Words that the shared tables lack.
    pub words: Option<&'static RuleWords>,
    /// Reads one clause of a label.
    pub read: fn(&Asked) -> Option<Reading<D>>,
    /// Knows a question for certain by its control, before any rule reads the label. It gets the page's language.
    pub by_control: fn(&Question, &str) -> Option<D>,
    /// Knows a field whose label says nothing, by the last word of its `autocomplete` attribute.
    pub by_autocomplete: fn(&str) -> Option<D>,
    pub answer: fn(&D, &Context) -> Answer,
    /// The fact that the person's own answer amounts to.
    pub learn: fn(&D, &Given, &Context) -> Option<Lesson>,
    /// How strongly such a question shows that its form is a job application. Two points in a form are enough.
    pub evidence: fn(&D) -> usize,
    /// An answer that the person gives by hand may not hold at the next company.
    pub differs_by_company: bool,
    #[cfg(test)]
    pub examples: &'static [Example],
}

impl<D: Detail> Rule<D> {
    /// What a rule has where it says nothing else.
    pub const DEFAULT: Self = Rule {
        name: "",
        about: "",
        words: None,
        read: |_| None,
        by_control: |_, _| None,
        by_autocomplete: |_| None,
        answer: |_, _| Err(NoAnswer::Quiet("Nothing answers it.")),
        learn: |_, _, _| None,
        evidence: |_| 0,
        differs_by_company: false,
        #[cfg(test)]
        examples: &[],
    };

    pub fn meaning(&self, detail: D) -> Meaning {
        Meaning::Taken { rule: self.name, detail: Arc::new(detail) }
    }

    /// What this rule noted of a question, if it took it.
    pub fn detail<'a>(&self, question: &'a Question) -> Option<&'a D> {
        self.detail_of(&question.meaning)
    }

    fn detail_of<'a>(&self, meaning: &'a Meaning) -> Option<&'a D> {
        match meaning {
            Meaning::Taken { rule, detail } if *rule == self.name => (detail.as_ref() as &dyn Any).downcast_ref(),
            _ => None,
        }
    }

    pub fn took(&self, question: &Question) -> bool {
        self.took_as(&question.meaning)
    }

    pub fn took_as(&self, meaning: &Meaning) -> bool {
        meaning.rule_name() == Some(self.name)
    }
}

/// A [`Rule`] with the type of its detail hidden, so that all rules fit into one list.
pub trait AnyRule: Sync {
    fn name(&self) -> &'static str;
    fn about(&self) -> &'static str;
    fn read(&self, asked: &Asked) -> Option<Understood>;
    fn by_control(&self, question: &Question, lang: &str) -> Option<Meaning>;
    fn by_autocomplete(&self, token: &str) -> Option<Meaning>;
    /// `None` for a meaning that is not this rule's.
    fn answer(&self, meaning: &Meaning, context: &Context) -> Option<Answer>;
    fn learn(&self, meaning: &Meaning, given: &Given, context: &Context) -> Option<Lesson>;
    fn evidence(&self, question: &Question) -> usize;
    fn differs_by_company(&self) -> bool;
    fn words(&self) -> Option<&'static RuleWords>;
    #[cfg(test)]
    fn examples(&self) -> &'static [Example];
}

impl<D: Detail> AnyRule for Rule<D> {
    fn name(&self) -> &'static str {
        self.name
    }

    fn about(&self) -> &'static str {
        self.about
    }

    fn read(&self, asked: &Asked) -> Option<Understood> {
        let retagged = self.words.and_then(|words| asked.with_rule_words(words));
        if retagged.is_none() && self.words.is_some_and(|words| !words.anchors().is_empty()) {
            return None;
        }
        let asked = retagged.as_ref().unwrap_or(asked);
        Some((self.read)(asked)?.map(|detail| self.meaning(detail)).account_for(asked))
    }

    fn by_control(&self, question: &Question, lang: &str) -> Option<Meaning> {
        (self.by_control)(question, lang).map(|detail| self.meaning(detail))
    }

    fn by_autocomplete(&self, token: &str) -> Option<Meaning> {
        (self.by_autocomplete)(token).map(|detail| self.meaning(detail))
    }

    fn answer(&self, meaning: &Meaning, context: &Context) -> Option<Answer> {
        self.detail_of(meaning).map(|detail| (self.answer)(detail, context))
    }

    fn learn(&self, meaning: &Meaning, given: &Given, context: &Context) -> Option<Lesson> {
        (self.learn)(self.detail_of(meaning)?, given, context)
    }

    fn evidence(&self, question: &Question) -> usize {
        self.detail(question).map_or(0, self.evidence)
    }

    fn differs_by_company(&self) -> bool {
        self.differs_by_company
    }

    fn words(&self) -> Option<&'static RuleWords> {
        self.words
    }

    #[cfg(test)]
    fn examples(&self) -> &'static [Example] {
        self.examples
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::section::Topic;
    use crate::testing::{read, select};
    use crate::vocab::Term::Hold;
    use crate::vocab::rule_tags;

    rule_tags!(BOAT);
    static WORDS: RuleWords = RuleWords::new(&["[en]\nBOAT: boat\nFiller: seaworthy\n[de]\nBOAT: *boot, segel\n"]);
    static OWNS_A_BOAT: Rule = Rule {
        words: Some(&WORDS),
        read: |asked| asked.main.has(BOAT).then(|| Reading::of_claim((), &[BOAT, Hold])),
        ..Rule::DEFAULT
    };

    fn is_certain(label: &str) -> bool {
        let form = read(&select(label, "Yes|No"));
        Asked::readings(&form.questions[0], label, Topic::Own, "", &[&OWNS_A_BOAT]).iter().any(Understood::is_certain)
    }

    #[test]
    fn a_rules_own_words_count_in_clauses_remarks_and_compounds() {
        for label in ["Do you have a seaworthy boat?", "Do you have a boat (any boat)?", "Haben Sie ein Segelboot?"] {
            assert!(is_certain(label), "{label}");
        }
        for label in ["Do you have a red boat?", "Do you have a boat (red)?", "Haben Sie ein Gummiboot?"] {
            assert!(!is_certain(label), "{label}");
        }
    }
}
