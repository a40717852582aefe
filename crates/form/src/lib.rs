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
    /// Its only upload takes one file, and asks for the CV.
    pub fn takes_one_file(&self) -> bool {
        let mut uploads = self.questions.iter().filter(|it| it.is_upload() && it.meaning != Meaning::CvParser);
        let is_lone_cv = |it: &Question| {
            matches!(
                (&it.field, &it.meaning),
                (Field::File { multiple: false, .. }, Meaning::Document(protocol::applicant::DocumentKind::Cv))
            )
        };
        uploads.next().is_some_and(is_lone_cv) && uploads.next().is_none()
    }

    pub fn question(&self, id: &str) -> Option<&Question> {
        self.questions.iter().find(|question| question.id == id)
    }

    /// A question's wording, short enough for a list: of a long one, the sentence that asks, or its own heading.
    pub fn title_of(&self, at: usize) -> String {
        let Some(question) = self.questions.get(at) else { return String::new() };
        if question.label.len() <= 90 {
            return question.label.clone();
        }
        let (asks, rest) = question.label.split_once('?').unwrap_or_default();
        // Brackets right after the question say what it covers.
        let asks =
            (words::sentences(asks).len() == 1 && !rest.trim_start().starts_with('(')).then(|| format!("{asks}?"));
        let is_own = |heading: &&String| {
            vocab::Said::new(heading, self.lang).any(&[vocab::Term::Personal, vocab::Term::Consent])
                && self.questions[..at].last().is_none_or(|before| !before.headings.contains(heading))
        };
        let heading = question.headings.first().filter(is_own).cloned();
        let lead = question
            .label
            .split_once('(')
            .map(|(lead, _)| lead.to_owned())
            .filter(|lead| (10..40).contains(&lead.len()));
        words::squeeze(&asks.or(heading).or(lead).unwrap_or_else(|| question.label.clone()))
    }

    /// A step that asks for a mailed code or a CAPTCHA, and for nothing else.
    pub fn is_only_a_code(&self) -> bool {
        !self.questions.is_empty()
            && self.questions.iter().all(|question| question.meaning.guarded() == Some(Guarded::Challenge))
    }

    /// Whether a button's caption leaves no doubt that it sends the form.
    pub fn surely_sends(&self, caption: &str) -> bool {
        use vocab::Cue::{Apply, Step, Submit, Vague};
        let cues = vocab::cues(caption, self.lang);
        cues.contains(&Apply) || cues.contains(&Submit) && !cues.contains(&Step) && !cues.contains(&Vague)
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
