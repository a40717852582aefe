//! Answers that the person gave once and chose to keep.

use serde::{Deserialize, Serialize};
use words::{company_key, tokens};

use crate::profile::Profile;
use crate::profile::alike::Subject;
use crate::profile::employer::{Author, addresses_the_employer, asks_for_a_tie, names_company, points_at_the_employer};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct SavedAnswer {
    pub question: String,
    /// Several for a question with several choices.
    pub answer: Vec<String>,
    /// The company on whose form it was given.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub company: String,
    /// It holds for that company alone.
    pub company_only: bool,
}

pub enum Recalled<'a> {
    /// The same question: fill it.
    Same(&'a SavedAnswer),
    /// A similar one: show it, and let the person decide.
    Similar(&'a SavedAnswer),
}

/// Words whose presence cannot change what is asked. Negations, tenses, numbers and pronouns other than "your" can.
const COURTESY: &str = "please kindly the a an your select choose enter provide specify indicate optional required briefly \
    bitte dein deine ihr ihre der die das veuillez votre le la les por favor su tu el uw je de het il tuo";

const YES: &str = "yes ja oui si sim";
const NO: &str = "no nein non nee nao";

/// Wordings that ask the same, the usual one first.
const SYNONYMS: &[&[&str]] = &[
    &["job", "role", "position", "opening", "vacancy", "opportunity"],
    &["hear", "learn"],
    &["willing", "prepared"],
    &["license", "licence"],
    &["authorized", "authorised"],
];

fn gist(question: &str) -> Vec<String> {
    let usual =
        |word: String| SYNONYMS.iter().find(|set| set.contains(&word.as_str())).map_or(word, |set| set[0].to_owned());
    // A capital A within the sentence is a name: "class A licence".
    let is_courtesy = |token: &words::Token| {
        COURTESY.split_whitespace().any(|word| word == token.word) && (token.raw != "A" || token.start == 0)
    };
    tokens(question).into_iter().filter(|token| !is_courtesy(token)).map(|token| usual(token.word)).collect()
}

impl SavedAnswer {
    /// An answer that names its company or points at it stays with that company, whatever was chosen when it was saved.
    pub fn is_for_one_company(&self) -> bool {
        let is_named = names_company(&self.question, &self.company, Author::Employer)
            || self.answer.iter().any(|text| names_company(text, &self.company, Author::Applicant));
        self.company_only || is_named || !self.company.is_empty() && self.is_about_an_employer()
    }

    /// Only its question ties it to its company. A motive or a Yes about one employer says nothing of the next, while
    /// a No to "Have you worked here?" mostly holds.
    pub fn may_be_suggested_elsewhere(&self) -> bool {
        let is_tied =
            |text: &String| addresses_the_employer(text) || names_company(text, &self.company, Author::Applicant);
        let is_a_no = self.answer.iter().all(|text| words::is_among(NO, &words::key(text)));
        let is_of_it_alone = asks_for_a_tie(&self.question) || Subject::of(&self.question, "").wants_a_reason();
        !self.company_only && !self.answer.iter().any(is_tied) && (is_a_no || !is_of_it_alone)
    }

    fn is_yes_or_no(&self) -> bool {
        matches!(&self.answer[..], [only] if [YES, NO].iter().any(|list| words::is_among(list, &words::key(only))))
    }

    fn is_about_an_employer(&self) -> bool {
        points_at_the_employer(&self.question) || self.answer.iter().any(|text| addresses_the_employer(text))
    }

    fn applies_to(&self, company: &str) -> bool {
        !self.is_for_one_company() || (!company.is_empty() && company_key(company) == company_key(&self.company))
    }

    /// Whether saving `other` replaces this one.
    pub fn is_replaced_by(&self, other: &SavedAnswer) -> bool {
        gist(&self.question) == gist(&other.question)
            && self.is_for_one_company() == other.is_for_one_company()
            && self.applies_to(&other.company)
    }
}

impl Profile {
    pub fn recall(&self, question: &str, company: &str) -> Option<Recalled<'_>> {
        if self.jobwalk.answers.is_empty() {
            return None;
        }
        let (asked, subject) = (gist(question), Subject::of(question, company));
        let rate = |saved: &SavedAnswer| {
            let applies = saved.applies_to(company);
            if applies && !asked.is_empty() && gist(&saved.question) == asked {
                return Some((true, 100));
            }
            let known = Subject::of(&saved.question, &saved.company);
            let is_misplaced =
                saved.is_yes_or_no() && subject.wants_more_than_a_yes() && !known.wants_more_than_a_yes();
            let may_serve = (applies || saved.may_be_suggested_elsewhere()) && !is_misplaced;
            Some((false, known.likeness(&subject).filter(|_| may_serve)?))
        };
        let rated = self.jobwalk.answers.iter().filter_map(|saved| Some((rate(saved)?, saved)));
        let is_from_here = |saved: &SavedAnswer| saved.is_for_one_company() && saved.applies_to(company);
        match rated.max_by_key(|(rating, saved)| (*rating, is_from_here(saved)))? {
            // It is about some employer, and nothing says which.
            ((true, ..), saved) if saved.company.is_empty() && saved.is_about_an_employer() => {
                Some(Recalled::Similar(saved))
            }
            ((true, ..), saved) => Some(Recalled::Same(saved)),
            (_, saved) => Some(Recalled::Similar(saved)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(saved: (&str, &str, bool), question: &str, company: &str) -> &'static str {
        let mut profile = Profile::default();
        let (asked, answer, company_only) = saved;
        profile.jobwalk.answers.push(SavedAnswer {
            question: asked.into(),
            answer: vec![answer.into()],
            company: "Initech Systems GmbH".into(),
            company_only,
        });
        match profile.recall(question, company) {
            Some(Recalled::Same(_)) => "same",
            Some(Recalled::Similar(_)) => "similar",
            None => "none",
        }
    }

    #[test]
    fn only_harmless_rewording_is_the_same_question() {
        let saved = ("How did you hear about this job?", "A friend", false);
        assert_eq!(check(saved, "Please select: how did you learn about this role", "Globex"), "same");
        let saved = ("Are you willing to travel 25% of the time?", "Yes", false);
        assert_eq!(check(saved, "Are you willing to travel 75% of the time?", "Globex"), "similar");
        assert_eq!(check(saved, "Are you not willing to travel 25% of the time?", "Globex"), "similar");
        assert_eq!(check(saved, "What is your shoe size?", "Globex"), "none");
        assert_eq!(check(("Do you hold a licence?", "Yes", false), "Do you hold A licence?", "Globex"), "similar");
    }

    #[test]
    fn an_answer_that_names_a_company_never_reaches_another() {
        let saved = ("Why this job?", "I admire Initech's printers.", false);
        assert_eq!(check(saved, "Why this job?", "Globex"), "none");
        assert_eq!(check(saved, "Why this job?", ""), "none");
        assert_eq!(check(saved, "Why this job?", "Initech Systems"), "same");
        assert_eq!(check(("Worked here before?", "Yes", true), "Worked here before?", "Globex"), "none");
    }

    #[test]
    fn with_the_employers_name_set_aside_an_answer_is_suggested_elsewhere() {
        let (asked, again) = ("Can you wear Initech's uniform?", "Can you wear Globex's uniform?");
        assert_eq!(check((asked, "Yes", false), again, "Globex"), "similar");
        assert_eq!(check((asked, "Yes", true), again, "Globex"), "none");
        assert_eq!(check((asked, "Initech's, yes", false), again, "Globex"), "none");
        assert_eq!(check((asked, "Yes", false), "Which uniform do you wear?", "Globex"), "none");
        let (asked, again) = ("Have you ever sued Initech?", "Have you ever sued Globex?");
        assert_eq!(check((asked, "No", false), again, "Globex"), "similar");
        assert_eq!(check((asked, "Yes", false), again, "Globex"), "none");
    }

    #[test]
    fn an_answer_that_points_at_its_company_stays_there() {
        for (question, answer) in
            [("Has the company ever employed you?", "Yes"), ("Motivation", "I use your printers.")]
        {
            assert_eq!(check((question, answer, false), question, "Globex"), "none");
            assert_eq!(check((question, answer, false), question, "Initech Systems"), "same");
        }
        assert_eq!(check(("Strengths", "I design systems.", false), "Strengths", "Globex"), "same");
    }

    #[test]
    fn an_answer_about_an_employer_that_nobody_named_is_only_suggested() {
        let mut profile = Profile::default();
        let question = "Have you worked for us?";
        profile.jobwalk.answers.push(SavedAnswer {
            question: question.into(),
            answer: vec!["Yes".into()],
            ..SavedAnswer::default()
        });
        assert!(matches!(profile.recall(question, "Globex"), Some(Recalled::Similar(_))));
    }
}
