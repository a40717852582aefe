//! What to do with a question: write a certain answer, suggest a likely one, or leave it.

mod fit;
mod follow_up;
mod learn;
mod offer;
mod saved;

use domain::profile::Recalled;
pub use fit::shown;
use follow_up::Need;
pub use offer::Offer;

use crate::Form;
use crate::facts::Facts;
use crate::meaning::{Guarded, Meaning};
use crate::question::{Choice, Field, Question};
use crate::rule::{Answer, Context, Found, NoAnswer, certain};
use crate::value::Value;
use crate::vocab::{TaggedText, Term};
use crate::wording::Wording;
use crate::{rules, understand};

const SAVED_ANSWER: &str = "saved answer";

#[derive(Clone, Debug, PartialEq)]
pub enum Plan {
    /// `fact` names where the value comes from.
    Fill {
        value: Value,
        fact: String,
    },
    Guarded(Guarded),
    Suggest(Suggestion),
    /// It follows up on an answer that was not given.
    Unneeded,
    /// Nothing answers it. The text says why, where there is more to say.
    Open(Option<String>),
}

/// A likely answer, which only the person may put in.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Suggestion {
    /// As the page would show it.
    pub answer: Vec<String>,
    /// A sentence.
    pub ground: String,
    pub is_saved_answer: bool,
}

impl Suggestion {
    fn of(found: Found, question: &Question, lang: &str) -> Option<Suggestion> {
        let ground = found.ground.unwrap_or_else(|| format!("From your {}.", found.fact));
        Some(Suggestion { answer: shown(&found.value, question, lang)?, ground, is_saved_answer: false })
    }
}

impl Facts {
    fn context<'a>(&'a self, question: &'a Question, form: &'a Form, strange_words: &'a [String]) -> Context<'a> {
        Context {
            facts: self,
            profile: &self.profile,
            question,
            questions: &form.questions,
            lang: form.lang,
            strange_words,
        }
    }

    /// `None` if the reading is no rule's.
    fn by_reading(&self, (meaning, wording): (&Meaning, &Wording), question: &Question, form: &Form) -> Option<Answer> {
        let (rule, doubt) = (rules::rule_with(meaning)?, self.doubt(wording));
        if let Some(doubt) = doubt.filter(|_| wording.may_ask_otherwise) {
            return Some(Err(format!("Left to you, since {doubt}.").into()));
        }
        let answer = rule.answer(meaning, &self.context(question, form, &self.strange_words(wording)))?;
        Some(answer.and_then(|found| {
            let wants_details = found.value.yes().is_some() && found.value.yes() == wording.wants_details_after;
            let found = match doubt.or(wants_details.then_some("it asks for details too")) {
                Some(doubt) if found.ground.is_none() => {
                    let ground = format!("From your {}, but {doubt}.", found.fact);
                    found.because(ground).certain_if(false)
                }
                doubt => found.certain_if(doubt.is_none()),
            };
            fit::into_field(found, question, form.lang)
        }))
    }

    /// The first answer that a reading gives, or else why the first reading gives none. `None` if no rule read it.
    pub(crate) fn by_rules(&self, question: &Question, form: &Form) -> Option<Answer> {
        let mut answers = question.readings().filter_map(|reading| self.by_reading(reading, question, form));
        let first = answers.next()?;
        Some(first.or_else(|why| answers.find(Result::is_ok).unwrap_or(Err(why))))
    }

    fn saved_answer(&self, question: &Question, lang: &str) -> Option<Answer> {
        let Recalled::Same(saved) = self.recall(question)? else { return None };
        let unfit =
            |_| format!("Your saved answer, “{}”, does not fit this field.", words::clip(&saved.answer.join(", "), 60));
        let found = fit::into_field(certain(Value::Given(saved.answer.clone()), SAVED_ANSWER), question, lang);
        Some(found.map_err(|why| unfit(why).into()))
    }

    /// What Autofill writes, with the name of its fact. No time goes into what could only be suggested.
    pub(crate) fn certain_answer(&self, question: &Question, form: &Form) -> Option<(Value, String)> {
        if self.may_consent(question, form.lang) {
            return Some((Value::Yes(true), "permission to tick consent boxes here".to_owned()));
        }
        let readings = question.readings().filter(|(_, wording)| self.doubt(wording).is_none());
        let by_rules = readings.filter_map(|reading| self.by_reading(reading, question, form));
        let mut answers = by_rules.chain(std::iter::once_with(|| self.saved_answer(question, form.lang)).flatten());
        let found = answers.find_map(|answer| answer.ok().filter(|found| found.is_certain))?;
        (self.need_of(question, form) == Need::Asked).then_some((found.value, found.fact))
    }

    fn by_rewording(&self, question: &Question, form: &Form) -> Option<Found> {
        let found = understand::reworded(question, form.lang).into_iter().find_map(|again| {
            let found = self.by_rules(&again, form)?.ok()?;
            let ground = format!("From your {}, if it asks “{}”", found.fact, words::clip(&again.label, 90));
            Some(if found.ground.is_some() { found } else { found.because(ground) })
        });
        found.map(|found| found.certain_if(false))
    }

    pub fn plan(&self, question: &Question, form: &Form) -> Plan {
        if let Some((value, fact)) = self.certain_answer(question, form) {
            return Plan::Fill { value, fact };
        }
        let suggested = |found| Suggestion::of(found, question, form.lang);
        let by_rules = self.by_rules(question, form);
        if let Some(why) = question.meaning.guarded() {
            return by_rules.and_then(Result::ok).and_then(suggested).map_or(Plan::Guarded(why), Plan::Suggest);
        }
        if self.need_of(question, form) == Need::Waived {
            return follow_up::waived(question, form.lang);
        }
        let (likely, mut why_not) = by_rules.map_or((None, None), |answer| match answer {
            Ok(found) => (Some(found), None),
            Err(why) => (None, Some(why)),
        });
        if let Some(Err(why)) = self.saved_answer(question, form.lang) {
            why_not = Some(why);
        }
        let suggestion = (likely.and_then(suggested))
            .or_else(|| self.similar_answer(question, form.lang))
            .or_else(|| self.by_rewording(question, form).and_then(suggested));
        match (suggestion, why_not) {
            (Some(suggestion), _) => Plan::Suggest(suggestion),
            (None, Some(NoAnswer::Shown(reason))) => Plan::Open(Some(reason)),
            (None, _) => Plan::Open(None),
        }
    }

    /// What to suggest for a dropdown that the page draws itself, now that its options have been seen.
    pub fn suggestion_among(&self, options: &[String], question: &Question, form: &Form) -> Option<Suggestion> {
        let options = options.iter().map(|label| Choice::labelled(label)).collect();
        let listed = Question { field: Field::Select { options, multiple: false }, ..question.clone() };
        match self.plan(&listed, form) {
            Plan::Fill { value, fact } => Suggestion::of(certain(value, &fact), &listed, form.lang),
            Plan::Suggest(suggestion) => Some(suggestion),
            _ => None,
        }
    }

    /// Allowed consent covers a lone box that the application needs, and never one that signs up for more.
    fn may_consent(&self, question: &Question, lang: &str) -> bool {
        let is_needed = || question.required || !TaggedText::new(&question.label, lang).has(Term::Marketing);
        self.consent_allowed && question.is_consent_box() && is_needed()
    }
}

impl Question {
    pub fn is_consent_box(&self) -> bool {
        let Field::Checkbox(choice) = &self.field else { return false };
        // A required box with no word of consent may claim anything, such as a licence.
        let mut texts = [&self.label, &choice.label].into_iter().chain(self.headings.first());
        self.meaning == Meaning::Guarded(Guarded::Consent)
            && texts.any(|text| TaggedText::new(text, "").has(Term::Consent))
    }
}
