//! The answers as the person reviews them.

use form::{Form, Guarded, Question};
use protocol::approval::{Answer, FormStep};
use serde::{Deserialize, Serialize};

use crate::Session;

/// An answer that the page changed after jobwalk wrote it, as a CV parser does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Overwritten {
    pub question: String,
    pub wrote: String,
    pub now: String,
}

/// An answer that differs from the one that was approved.
#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    pub answer: Answer,
    pub was: Vec<String>,
}

/// A mask or a dropdown may redraw a value without changing it.
fn says_the_same(a: &[String], b: &[String]) -> bool {
    let plain = |values: &[String]| words::key(&values.join(" ")).replace(' ', "");
    plain(a) == plain(b)
}

impl Session {
    fn answer_of(&self, question: &Question) -> Answer {
        let written =
            self.written.iter().find(|written| written.id == question.id && written.values == question.values);
        Answer {
            id: question.id.clone(),
            question: question.label.clone(),
            required: question.required,
            answered: question.is_answered(),
            personal: question.meaning.guarded().is_some_and(|why| why != Guarded::Consent),
            values: question.values.clone(),
            files: written
                .map(|written| &written.files)
                .filter(|_| question.files.is_empty())
                .unwrap_or(&question.files)
                .clone(),
            by_agent: written.is_some_and(|written| written.by_agent),
            not_uploaded: None,
        }
    }

    pub(crate) fn step_of(&self, form: &Form) -> FormStep {
        let asked = form.questions.iter().filter(|question| question.meaning.guarded() != Some(Guarded::Challenge));
        let mut answers: Vec<Answer> = asked.map(|question| self.answer_of(question)).collect();
        // Some uploaders replace the whole field with the file's name.
        let is_shown = |name: &String| form.shown_files.iter().any(|shown| shown.ends_with(name.as_str()));
        let uploaded = self.written.iter().filter(|written| {
            !written.files.is_empty() && form.question(&written.id).is_none() && written.values.iter().all(is_shown)
        });
        if !answers.is_empty() {
            answers.extend(uploaded.map(|written| Answer {
                id: written.id.clone(),
                question: written.label.clone(),
                answered: true,
                values: written.values.clone(),
                files: written.files.clone(),
                by_agent: written.by_agent,
                ..Answer::default()
            }));
        }
        FormStep { title: form.title.clone(), url: form.url.clone(), answers }
    }

    pub(crate) fn overwritten_in(&self, form: &Form) -> Vec<Overwritten> {
        let changed = self.written.iter().filter_map(|written| {
            let now = form
                .question(&written.id)
                .filter(|now| !now.touched && !says_the_same(&now.values, &written.values))?;
            Some(Overwritten {
                question: now.label.clone(),
                wrote: written.values.join(", "),
                now: now.values.join(", "),
            })
        });
        changed.collect()
    }

    pub fn overwritten(&self) -> Vec<Overwritten> {
        [self.overwritten.as_slice(), &self.overwritten_here].concat()
    }

    /// Every step that has questions, the one in view last.
    pub fn all_steps(&self) -> Vec<FormStep> {
        self.steps.iter().chain(&self.current).filter(|step| !step.answers.is_empty()).cloned().collect()
    }

    /// What differs from `approved`. A question that has left the page is no change: forms give way to a code box.
    pub fn changes_since(&self, approved: &[FormStep]) -> Vec<Change> {
        let mut changes = Vec::new();
        for step in self.steps.iter().chain(&self.current) {
            let then = approved.iter().find(|then| crate::journey::is_same_step(then, step));
            for answer in &step.answers {
                let was = then.and_then(|then| then.answers.iter().find(|was| was.id == answer.id));
                let same_files = |was: &Answer| answer.files.is_empty() || was.files == answer.files;
                if was.map_or(answer.answered, |was| was.values != answer.values || !same_files(was)) {
                    changes.push(Change {
                        answer: answer.clone(),
                        was: was.map(|was| was.values.clone()).unwrap_or_default(),
                    });
                }
            }
        }
        changes
    }
}
