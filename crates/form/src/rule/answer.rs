//! What a rule answers from, and with.

use domain::profile::Profile;

use crate::facts::Facts;
use crate::question::Question;
use crate::value::Value;

#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub facts: &'a Facts,
    /// The profile among the facts, which nearly every rule needs.
    pub profile: &'a Profile,
    pub question: &'a Question,
    /// All of the form's questions, this one too.
    pub questions: &'a [Question],
    /// The page's language.
    pub lang: &'static str,
    /// The words of the label that neither the rule nor the job explains.
    pub strange_words: &'a [String],
}

impl Context<'_> {
    /// The question's place in the form.
    pub fn position(&self) -> usize {
        self.questions.iter().position(|other| other.id == self.question.id).unwrap_or(0)
    }
}

pub type Answer = Result<Found, NoAnswer>;

pub struct Found {
    pub value: Value,
    /// The name of the fact, which reads well after "From your".
    pub fact: String,
    /// A sentence for the row of a suggestion, where the fact's name does not say enough.
    pub ground: Option<String>,
    /// The profile says so. Otherwise it only points that way, and the value is never written.
    pub is_certain: bool,
}

impl Found {
    pub fn because(self, ground: impl Into<String>) -> Self {
        Self { ground: Some(ground.into()), ..self }
    }

    pub fn certain_if(self, holds: bool) -> Self {
        Self { is_certain: self.is_certain && holds, ..self }
    }
}

pub fn certain(value: Value, fact: impl Into<String>) -> Found {
    Found { value, fact: fact.into(), ground: None, is_certain: true }
}

/// `ground` is a sentence.
pub fn likely(value: Value, ground: impl Into<String>) -> Found {
    certain(value, "profile").because(ground).certain_if(false)
}

pub enum NoAnswer {
    /// The question's row in the panel says this.
    Shown(String),
    /// Only `jobwalk form read --explain` says this, since the person could do nothing about it.
    Quiet(&'static str),
}

impl From<&str> for NoAnswer {
    fn from(reason: &str) -> Self {
        NoAnswer::Shown(reason.to_owned())
    }
}

impl From<String> for NoAnswer {
    fn from(reason: String) -> Self {
        NoAnswer::Shown(reason)
    }
}

/// `fact` must read well after "Your profile has no".
pub fn found(value: Option<Value>, fact: &str) -> Answer {
    match value {
        Some(value) => Ok(certain(value, fact)),
        None => Err(format!("Your profile has no {fact}.").into()),
    }
}
