//! Snapshot → questions → meanings → plan → walk. Nothing here knows the browser: the walk drives a [`walk::Page`].

mod confirmation;
mod evidence;
mod meaning;
mod plan;
mod question;
mod read;
#[cfg(test)]
mod testing;
mod value;
mod vocab;
pub mod walk;

pub use confirmation::confirmations;
use dom::NodeId;
pub use meaning::{Guarded, Meaning, Topic};
pub use plan::{Facts, Plan};
use protocol::page::Guard;
pub use question::{Choice, Field, Question, TICKED};
pub use value::Value;

/// The one form of a frame that most looks like a job application.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Form {
    pub url: String,
    /// The word table for the page's language; empty if it has none.
    pub lang: &'static str,
    pub title: String,
    pub kind: Kind,
    pub questions: Vec<Question>,
    pub guard: Guard,
    /// The button that sends it, if this is the last step.
    pub submit: Option<NodeId>,
    /// Buttons that add a job or a degree.
    pub adders: Vec<(Topic, NodeId)>,
    /// Names of uploaded files that the form shows.
    pub shown_files: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    Application,
    /// A job alert, newsletter or talent community.
    Signup,
    SignIn,
    TooLarge,
    #[default]
    Other,
}

impl Form {
    pub fn question(&self, id: &str) -> Option<&Question> {
        self.questions.iter().find(|question| question.id == id)
    }

    /// A question's wording, short enough for a list: of a long one, the sentence that asks, or its own heading.
    pub fn title_of(&self, at: usize) -> String {
        let Some(question) = self.questions.get(at) else { return String::new() };
        if question.label.len() <= 100 {
            return question.label.clone();
        }
        let asks = words::sentences(&question.label).into_iter().find(|sentence| sentence.ends_with('?'));
        // Brackets right after the question say what it covers.
        let asks = asks
            .filter(|asks| !question.label.strip_prefix(asks).is_some_and(|rest| rest.trim_start().starts_with('(')))
            .map(str::to_owned);
        let is_own = |heading: &&String| {
            question.meaning.guarded().is_some()
                && self.questions[..at].last().is_none_or(|before| !before.headings.contains(heading))
        };
        let heading = question.headings.first().filter(is_own).cloned();
        let lead = question
            .label
            .split_once('(')
            .map(|(lead, _)| lead)
            .filter(|lead| (10..50).contains(&lead.len()) && question.meaning.guarded().is_some())
            .map(str::to_owned);
        words::squeeze(&asks.or(heading).or(lead).unwrap_or_else(|| question.label.clone()))
    }

    /// The weaker test, which is enough to show a checklist.
    pub fn is_worth_listing(&self) -> bool {
        self.kind == Kind::Application || self.questions.len() >= 4 || self.questions.iter().any(Question::is_upload)
    }
}

/// Builds the word tables, so that the first page need not wait for them.
pub fn warm_up() {
    vocab::Said::new("Texas", "");
    vocab::cues("", "");
}
