//! The gate, approvals, attempts and receipts. Only the panel may send these.

use dom::FileInfo;
use domain::id::Id;
use domain::job::{Job, JobId, Sighting};
use domain::time::Time;
use serde::{Deserialize, Serialize};

use crate::Command;

pub type AttemptId = Id<OpenAttempt>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Refusal {
    pub code: RefusalCode,
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum RefusalCode {
    UnknownRole,
    Unverified,
    Dropped,
    Closed,
    AlreadyApplied,
    NoColdApply,
    LiveApplication,
    UnresolvedAttempt,
}

/// One question and what the page held for it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Answer {
    pub id: String,
    pub question: String,
    /// The heading that tells it from a question of the same words, such as "Referee 2".
    #[serde(skip_serializing_if = "Option::is_none")]
    pub under: Option<String>,
    pub required: bool,
    pub answered: bool,
    /// Personal data. Outside the live review its `values` are empty.
    pub personal: bool,
    pub values: Vec<String>,
    pub files: Vec<FileInfo>,
    /// An agent or the assistant had it filled.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub by_agent: bool,
    /// The name of a file that was chosen, while the page's own Upload button was never pressed. It is no answer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub not_uploaded: Option<String>,
}

impl Answer {
    #[must_use]
    pub fn redacted(&self) -> Answer {
        if self.personal {
            Answer { values: Vec::new(), files: Vec::new(), not_uploaded: None, ..self.clone() }
        } else {
            self.clone()
        }
    }
}

/// One page of an application.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct FormStep {
    pub title: String,
    pub url: String,
    pub answers: Vec<Answer>,
}

impl Answer {
    pub fn label(&self) -> String {
        self.under.as_ref().map_or_else(|| self.question.clone(), |heading| format!("{heading} · {}", self.question))
    }

    /// As a receipt shows it.
    pub fn in_words(&self) -> String {
        let files = self.files.iter().map(|file| format!("{} ({:.8})", file.name, file.sha256));
        match self {
            Answer { not_uploaded: Some(name), .. } => format!("(not answered: {name} was chosen, but not uploaded)"),
            Answer { answered: false, .. } => "(not answered)".into(),
            Answer { personal: true, .. } => "(answered)".into(),
            _ if self.files.is_empty() => self.values.join(", "),
            _ => files.collect::<Vec<_>>().join(", "),
        }
    }
}

impl FormStep {
    #[must_use]
    pub fn redacted(&self) -> FormStep {
        FormStep { answers: self.answers.iter().map(Answer::redacted).collect(), ..self.clone() }
    }
}

/// What an approval is good for, besides its job.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Binding {
    pub tab: i64,
    pub page: String,
    /// Of the answers and files.
    pub digest: String,
}

/// Asks the gate for one attempt. An untracked job is added.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ApprovalGrant {
    pub job: Sighting,
    pub binding: Binding,
    pub steps: Vec<FormStep>,
    /// The refusals that the person saw and overrides. Any other still refuses.
    pub overrides: Vec<RefusalCode>,
    /// This tab's earlier attempt, which the page sent back.
    pub replaces: Option<AttemptId>,
}

impl Command for ApprovalGrant {
    const NAME: &str = "approval grant";
    type Output = Granted;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Granted {
    pub attempt: AttemptId,
    #[serde(rename = "role")]
    pub job: JobId,
}

/// Spends an approval. The hold lifts only after this has succeeded.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ApprovalBegin {
    pub attempt: AttemptId,
    #[serde(rename = "role")]
    pub job: JobId,
    pub binding: Binding,
}

impl Command for ApprovalBegin {
    const NAME: &str = "approval begin";
    type Output = Granted;
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct AttemptEnd {
    pub attempt: AttemptId,
    pub outcome: Outcome,
}

impl Command for AttemptEnd {
    const NAME: &str = "attempt end";
    type Output = Job;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// The page said so, in these words.
    Confirmed(String),
    /// The person said so.
    Applied,
    NotApplied,
    /// An approval that was never begun is taken back.
    Withdrawn,
    /// jobwalk saw that nothing was sent: the browser refused the form, or another step followed.
    NotSent,
}

/// Keeps the answers of a form that is let through without an approval, as an attempt. `None` if it was not sent.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct AttemptRecord {
    /// Unique to the application. A later record with the same replaces this one.
    pub application: String,
    pub job: Sighting,
    pub tab: i64,
    pub page: String,
    pub steps: Vec<FormStep>,
    pub how: Unapproved,
    /// The application's approved attempt, after which the form went on.
    pub replaces: Option<AttemptId>,
    /// `None` while it is not known.
    pub outcome: Option<Outcome>,
}

impl Command for AttemptRecord {
    const NAME: &str = "attempt record";
    type Output = Option<Granted>;
}

/// How a form got past the hold without an approval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Unapproved {
    Released,
    /// The person, or the page's own signs, said that the step was not the last.
    AsStep,
    /// No press that jobwalk could hold sent it.
    Unheld,
}

/// Attempts that began and have no outcome.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct AttemptList {}

impl Command for AttemptList {
    const NAME: &str = "attempt list";
    type Output = Vec<OpenAttempt>;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct OpenAttempt {
    pub attempt: AttemptId,
    #[serde(rename = "role")]
    pub job: Job,
    pub begun: Time,
    /// `None` if it was approved.
    #[serde(default)]
    pub unapproved: Option<Unapproved>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Receipt {
    pub at: Time,
    pub page: String,
    pub steps: Vec<FormStep>,
    pub posting_text: String,
    /// The page's words. `None` when the application is self-reported.
    pub confirmation: Option<String>,
}

/// Marks a button as not the final one. Returns the captions that are marked for that step.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ButtonPass {
    pub url: String,
    pub caption: String,
    #[serde(default)]
    pub step: Option<StepOfForm>,
    /// Takes the mark away.
    #[serde(default)]
    pub forget: bool,
}

impl Command for ButtonPass {
    const NAME: &str = "button pass";
    type Output = Vec<String>;
}

/// One step of one employer's form.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct StepOfForm {
    pub company: String,
    /// A digest of its number, heading and questions.
    pub key: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Draft {
    pub job: Sighting,
    pub steps: Vec<FormStep>,
}

/// Keeps the finished steps of an application for another day. No steps forget it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct DraftSave {
    pub draft: Draft,
}

impl Command for DraftSave {
    const NAME: &str = "draft save";
    type Output = usize;
}
