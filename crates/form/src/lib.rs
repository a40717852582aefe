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
