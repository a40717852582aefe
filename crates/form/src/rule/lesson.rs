//! What an answer of the person's says about them, as a fact for the profile.

use domain::profile::Edit;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::question::{Field, Question};
use crate::vocab::{TaggedText, Term};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Lesson {
    /// The fact as a sentence, for the person to agree to.
    pub words: String,
    pub edits: Vec<Edit>,
}

impl Lesson {
    /// Sets one standing fact, by its keys under `jobwalk`.
    pub fn standing(keys: &[&str], value: impl Into<Value>, words: impl Into<String>) -> Lesson {
        Lesson::of(Edit::set(&[&["jobwalk"], keys].concat(), value), words)
    }

    pub fn of(edit: Edit, words: impl Into<String>) -> Lesson {
        Lesson { words: words.into(), edits: vec![edit] }
    }

    /// A yes or no under `jobwalk`, with its sentence for each.
    pub fn flag(keys: &[&str], yes: bool, [if_yes, if_no]: [&str; 2]) -> Lesson {
        Lesson::standing(keys, yes, if yes { if_yes } else { if_no })
    }

    /// Several as one.
    pub fn joined(all: impl IntoIterator<Item = Lesson>) -> Option<Lesson> {
        all.into_iter().reduce(|mut first, next| {
            first.words = format!("{} {}", first.words, next.words);
            first.edits.extend(next.edits);
            first
        })
    }
}

/// What the person answered.
pub struct Given<'a> {
    pub values: &'a [String],
    /// If it is a plain yes or no. "Yes, but only in summer" is none.
    pub yes: Option<bool>,
}

impl<'a> Given<'a> {
    pub fn new(question: &Question, values: &'a [String], lang: &str) -> Self {
        let yes = match values {
            [_] if matches!(question.field, Field::Checkbox(_)) => Some(true),
            [only] => {
                let said = TaggedText::new(only, lang);
                said.polarity().filter(|_| !said.any(&[Term::But, Term::If, Term::Narrowing, Term::Unsure]))
            }
            _ => None,
        };
        Given { values, yes }
    }

    /// The one short text that was given.
    pub fn text(&self) -> Option<&'a str> {
        const LONGEST: usize = 200;
        match self.values {
            [only] if only.len() <= LONGEST && !only.contains('\n') => Some(only.trim()),
            _ => None,
        }
    }

    /// The one number that was given, perhaps with its unit. A range or "5+" is none.
    pub fn number(&self) -> Option<f64> {
        let text = self.text().filter(|text| !text.contains(['+', '<', '>']))?;
        let start = text.find(|c: char| c.is_ascii_digit())?;
        let (number, len) = words::parse_number(&text[start..])?;
        let (rest, said) = (&text[start + len..], TaggedText::new(text, ""));
        let is_in_thousands = words::key(rest).split(' ').next() == Some("k");
        let is_one = !rest.contains(|c: char| c.is_ascii_digit()) && !said.any(&[Term::More, Term::Less]);
        is_one.then_some(if is_in_thousands { number * 1000.0 } else { number })
    }
}
