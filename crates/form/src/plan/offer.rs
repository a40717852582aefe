//! What could be kept of an answer that the person gave.

use domain::profile::{Recalled, SavedAnswer};
use serde::{Deserialize, Serialize};

use super::SAVED_ANSWER;
use crate::Form;
use crate::facts::Facts;
use crate::question::Question;
use crate::rule::Lesson;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Offer {
    /// `replaces`: the profile gives another answer now.
    Fact { lesson: Lesson, replaces: bool },
    /// `everywhere`: it could hold at another company.
    Remember { question: String, answer: Vec<String>, everywhere: bool },
    /// It differs from the saved answer to the same question.
    Update { question: String, answer: Vec<String>, company_only: bool },
}

impl Facts {
    /// A fact where the question is of a known kind, and else the answer as it stands.
    pub fn offer(&self, question: &Question, form: &Form) -> Option<Offer> {
        let known = self.certain_answer(question, form);
        let is_known = known.as_ref().is_some_and(|(value, _)| {
            value.is_shown_by(&question.values, form.lang)
                || super::shown(value, question, form.lang).is_some_and(|shown| shown == question.values)
        });
        if !question.is_answered() || is_known {
            return None;
        }
        if let Some(lesson) = self.lesson(question, form) {
            return Some(Offer::Fact { lesson, replaces: known.is_some() });
        }
        let answer = question.values.clone();
        match (known, self.recall(question)) {
            _ if !question.can_be_remembered() => None,
            // A rule goes before a saved answer, which would never be used.
            (Some((_, fact)), _) if fact != SAVED_ANSWER => None,
            (_, Some(Recalled::Same(saved))) => (saved.answer != answer).then(|| Offer::Update {
                question: saved.question.clone(),
                answer,
                company_only: saved.company_only,
            }),
            _ => {
                let (label, company) = (question.label.clone(), self.company.clone());
                let saved = SavedAnswer { question: label, answer, company, company_only: false };
                let may_travel = !saved.is_for_one_company() || saved.may_be_suggested_elsewhere();
                let everywhere = may_travel && !question.differs_by_job();
                Some(Offer::Remember { question: saved.question, answer: saved.answer, everywhere })
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{at_initech, check, facts_given, read, select};

    fn offer(facts: &Facts, html: &str, answer: &str) -> Option<Offer> {
        let mut form = read(html);
        form.questions[0].values = vec![answer.to_owned()];
        facts.offer(&form.questions[0], &form)
    }

    fn yes_no(label: &str) -> String {
        select(label, "Yes|No")
    }

    #[test]
    fn an_answer_of_a_known_kind_becomes_a_fact_that_serves_other_wordings() {
        for (asked, answer, again, expected) in [
            (yes_no("Can you work nights?"), "No", select("Sind Sie bereit, nachts zu arbeiten?", "Ja|Nein"), "Nein"),
            (yes_no("Have you used Angular?"), "Yes", yes_no("Are you familiar with Angular?"), "Yes"),
            (
                "[Years of experience with Kafka]".into(),
                "4",
                yes_no("Do you have 3+ years of Kafka experience?"),
                "Yes",
            ),
            ("[How did you hear about us?]".into(), "Indeed", select("Source", "Friend|Indeed.com"), "Indeed.com"),
            (
                yes_no("Do you have a driver's license?"),
                "Yes",
                select("Haben Sie einen Führerschein?", "Ja|Nein"),
                "Ja",
            ),
            (yes_no("Can you travel 30% of the time?"), "Yes", yes_no("Are you willing to travel up to 25%?"), "Yes"),
            (yes_no("Do you hold a valid CDL?"), "Yes", yes_no("Are you CDL certified?"), "Yes"),
            ("[Middle name]".into(), "Quinn", "[Middle initial]".into(), "Q"),
            ("[Notice period]".into(), "2 weeks", "[Kündigungsfrist]".into(), "2 Wochen"),
            (
                yes_no("May you lawfully work in Canada?"),
                "No",
                yes_no("Do you have the right to work in Canada?"),
                "No",
            ),
        ] {
            let facts = at_initech(facts_given("{}"));
            let Some(Offer::Fact { lesson, .. }) = offer(&facts, &asked, answer) else {
                panic!("no fact from {asked}")
            };
            let taught = Facts { profile: facts.profile.edited(&lesson.edits).unwrap().into(), ..facts };
            check(&taught, &again, &[expected]);
            assert_eq!(offer(&taught, &asked, answer), None, "{asked}");
        }
    }

    #[test]
    fn a_yes_to_one_thing_is_no_no_to_the_rest() {
        for (asked, other) in [
            ("Are you willing to travel up to 10% of the time?", "Are you willing to travel 25% of the time?"),
            ("Would you consider a part-time position?", "Would you consider a full-time position?"),
        ] {
            let facts = facts_given("{}");
            let Some(Offer::Fact { lesson, .. }) = offer(&facts, &yes_no(asked), "Yes") else {
                panic!("no fact from {asked}")
            };
            let taught = Facts { profile: facts.profile.edited(&lesson.edits).unwrap().into(), ..facts };
            check(&taught, &yes_no(asked), &["Yes"]);
            check(&taught, &yes_no(other), &["none"]);
        }
    }

    #[test]
    fn what_is_personal_or_says_too_little_is_no_fact() {
        let facts = at_initech(facts_given("{}"));
        assert_eq!(offer(&facts, &select("Gender", "Female|Male"), "Female"), None);
        assert_eq!(offer(&facts, "[Mother's maiden name]", "Quill"), None);
        for (asked, answer) in [
            (yes_no("Have you used Angular?"), "No"),
            (yes_no("Are you bound by any agreement that would prevent you from working for us?"), "No"),
            (yes_no("Can you work nights and weekends?"), "No"),
            ("[Can you work nights?]".into(), "Yes, but only in summer"),
        ] {
            assert!(matches!(offer(&facts, &asked, answer), Some(Offer::Remember { .. })), "{asked}");
        }
    }

    #[test]
    fn a_changed_answer_offers_to_replace_its_source() {
        let facts = at_initech(facts_given(r#"{"answers":[{"question":"Shoe size","answer":["42"]}]}"#));
        assert_eq!(offer(&facts, "[Your shoe size]", "42"), None);
        let update = Offer::Update { question: "Shoe size".into(), answer: vec!["43".into()], company_only: false };
        assert_eq!(offer(&facts, "[Your shoe size]", "43"), Some(update));
        assert!(matches!(offer(&facts, "[Notice period]", "1 week"), Some(Offer::Fact { replaces: true, .. })));
    }
}
