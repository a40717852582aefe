//! Turns the person's answers into facts, which then serve every wording and language.

use std::rc::Rc;

use domain::profile::{Edit, SavedAnswer};

use crate::Form;
use crate::facts::Facts;
use crate::question::{Choice, Field, Question, Text};
use crate::rule::{Given, Lesson};
use crate::vocab::TaggedText;
use crate::{rules, understand};

/// A saved answer's question, with a field that could have taken the answer.
fn form_of(saved: &SavedAnswer) -> Form {
    let choice = Choice::labelled;
    let field = match &saved.answer[..] {
        [only] if TaggedText::new(only, "").polarity().is_some() => {
            Field::Choices { options: vec![choice("Yes"), choice("No")], multiple: false }
        }
        [_] => Field::Text(Text { kind: "text".into(), ..Text::default() }),
        several => Field::Choices { options: several.iter().map(|it| choice(it)).collect(), multiple: true },
    };
    let mut questions = vec![Question { values: saved.answer.clone(), ..Question::new(&saved.question, field) }];
    understand::assign(&mut questions, "", false);
    Form { questions, ..Form::default() }
}

impl Facts {
    fn lesson_by(&self, question: &Question, form: &Form, takes_likely: bool) -> Option<Lesson> {
        let given = Given::new(question, &question.values, form.lang);
        let mut readings = question.readings().filter(|(_, wording)| match self.doubt(wording) {
            Some(_) => takes_likely && !wording.may_ask_otherwise,
            None => true,
        });
        readings.find_map(|(meaning, wording)| {
            rules::rule_with(meaning)?.learn(
                meaning,
                &given,
                &self.context(question, form, &self.strange_words(wording)),
            )
        })
    }

    /// The fact that the answer in the page amounts to, if the profile lacks it or says otherwise.
    pub(super) fn lesson(&self, question: &Question, form: &Form) -> Option<Lesson> {
        let lesson = self.lesson_by(question, form, true)?;
        (self.profile.edited(&lesson.edits)? != *self.profile).then_some(lesson)
    }

    /// Fills the profile's gaps from those saved answers that are of a known kind and hold at every company.
    #[must_use]
    pub fn with_saved_answers_as_facts(self) -> Facts {
        let edits_of = |saved: &SavedAnswer| {
            let form = form_of(saved);
            let question = &form.questions[0];
            let is_a_gap = question.meaning.guarded().is_none()
                && !question.is_about_this_job()
                && !self.by_rules(question, &form)?.is_ok_and(|found| found.is_certain);
            Some(self.lesson_by(question, &form, false).filter(|_| is_a_gap)?.edits)
        };
        let general = self.profile.jobwalk.answers.iter().filter(|saved| !saved.is_for_one_company());
        let edits: Vec<Edit> = general.filter_map(edits_of).flatten().collect();
        match Some(edits).filter(|edits| !edits.is_empty()).and_then(|edits| self.profile.edited(&edits)) {
            Some(profile) => Facts { profile: Rc::new(profile), ..self },
            None => self,
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{at_initech, check, facts_given, select};

    #[test]
    fn a_saved_answer_of_a_known_kind_serves_its_rewordings() {
        let saved = r#"{"answers":[{"question":"How did you hear about this job?","answer":["LinkedIn"]},
            {"question":"Are you available to work weekends?","answer":["Yes"]},
            {"question":"Do you have a valid driver's license?","answer":["Yes"]},
            {"question":"Are you willing to relocate?","answer":["Yes"]}]}"#;
        let facts = at_initech(facts_given(saved)).with_saved_answers_as_facts();
        for label in [
            "How did you hear about us?",
            "Where did you find this opening?",
            "How did you first learn about Initech?",
            "Where did you see this position advertised?",
            "Application source",
            "Wie sind Sie auf uns aufmerksam geworden?",
        ] {
            check(&facts, &format!("[{label}]"), &["LinkedIn"]);
        }
        for label in [
            "Can you work weekends?",
            "Are you willing to work on Saturdays and Sundays?",
            "This job requires weekend work. Is that okay?",
            "Are you comfortable with weekend shifts?",
            "Would you be able to work some weekends?",
            "Weekend availability",
            "Do you hold a current driver's license?",
            "Do you possess a valid driving licence?",
            "Valid driver's license?",
            "Are you licensed to drive?",
            "Have you got a full driving licence?",
            "Haben Sie einen Führerschein?",
        ] {
            check(&facts, &select(label, "Yes|No"), &["Yes"]);
        }
        check(&facts, &select("Would you relocate?", "Yes|No"), &["No"]);
    }
}
