//! What is written for one job: its letter and its CV.

mod check;
mod cv;
mod essay;
mod opinion;
mod prep;

use std::path::PathBuf;

pub use check::*;
pub use cv::*;
use domain::job::{Job, JobId};
use domain::time::Time;
pub use essay::*;
pub use opinion::*;
pub use prep::*;
use serde::{Deserialize, Serialize};

use crate::Command;
use crate::file::Download;
use crate::writing::{Citation, DiffLine, KeyTerm, MotiveQuestion, Remark, WordOffer};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "snake_case")]
pub enum JobDocumentKind {
    Letter,
    Cv,
}

/// A job's own letter or CV.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct JobDocument {
    pub kind: JobDocumentKind,
    pub text: String,
    /// "jobwalk" for a filled template or a tailored CV, "you", or the model's name.
    pub author: String,
    /// What a model, an agent or the sweep wrote is attached only once the person has said so.
    pub accepted: bool,
    pub at: Time,
}

/// Draft a job's cover letter from your achievements, or show the one that it has
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::Args))]
pub struct CoverLetter {
    /// Its number, or words of its title or company
    pub role: String,
    /// Also save it as a PDF in this folder, or as the .pdf or .docx file that you name
    #[cfg_attr(feature = "cli", arg(long, visible_alias = "to", value_name = "FILE", num_args = 0..=1, default_missing_value = "."))]
    pub pdf: Option<PathBuf>,
    /// Draft it anew. The present letter is lost
    #[cfg_attr(feature = "cli", arg(long))]
    #[serde(default)]
    pub again: bool,
    /// Fill the template, even though a model is set up
    #[cfg_attr(feature = "cli", arg(long))]
    #[serde(default)]
    pub no_model: bool,
    /// Take your own text from a file
    #[cfg_attr(feature = "cli", arg(long, value_name = "FILE", conflicts_with = "again"))]
    pub from: Option<PathBuf>,
    /// The letter itself. An agent's waits until you accept it
    #[cfg_attr(feature = "cli", arg(long, conflicts_with_all = ["again", "from"]))]
    pub text: Option<String>,
    /// You have read the letter, and it may be attached
    #[cfg_attr(feature = "cli", arg(long, conflicts_with = "again"))]
    #[serde(default)]
    pub accept: bool,
    /// Why you want to work for this employer, in a sentence for the letter. An empty one takes it out
    #[cfg_attr(feature = "cli", arg(long, value_name = "TEXT"))]
    pub why_employer: Option<String>,
    /// Why you want this job, likewise
    #[cfg_attr(feature = "cli", arg(long, value_name = "TEXT"))]
    pub why_job: Option<String>,
}

impl Command for CoverLetter {
    const NAME: &str = "cover-letter";
    type Output = OpenDocument;
}

/// A paper, and what the person should know about it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct OpenDocument {
    pub job: Job,
    #[serde(flatten)]
    #[serde(rename = "paper")]
    pub document: JobDocument,
    /// A hash of the text.
    pub version: String,
    pub remarks: Vec<Remark>,
    /// What the job needs and the person lacks. It is never in the letter.
    pub gaps: Vec<String>,
    pub notes: Vec<String>,
    /// A CV's difference from `cv.md`.
    pub difference: Vec<DiffLine>,
    pub file: Option<PathBuf>,
    /// For a letter, what only the person can say.
    #[serde(default)]
    pub motives: Vec<MotiveQuestion>,
    /// For a letter that a model or an agent wrote, until it is accepted.
    #[serde(default)]
    pub citations: Vec<Citation>,
    /// For a CV.
    #[serde(default)]
    pub key_terms: Vec<KeyTerm>,
    #[serde(default)]
    pub word_offers: Vec<WordOffer>,
}

/// Show your CV, achievements, stories and wishes: all that may be said about you
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::Args))]
pub struct FactsGet {}

impl Command for FactsGet {
    const NAME: &str = "read-cv";
    type Output = OwnWords;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct OwnWords {
    pub cv: String,
    pub achievements: String,
    pub stories: String,
    pub wishes: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct JobDocumentOpen {
    pub job: JobId,
    pub kind: JobDocumentKind,
}

impl Command for JobDocumentOpen {
    const NAME: &str = "paper open";
    type Output = Option<OpenDocument>;
}

/// Saving is accepting.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct JobDocumentSave {
    pub job: JobId,
    pub kind: JobDocumentKind,
    pub text: String,
    pub version: String,
}

impl Command for JobDocumentSave {
    const NAME: &str = "paper save";
    type Output = OpenDocument;
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct JobDocumentRemove {
    pub job: JobId,
    pub kind: JobDocumentKind,
}

impl Command for JobDocumentRemove {
    const NAME: &str = "paper rm";
    type Output = ();
}

/// Without a job, `cv.md`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct JobDocumentDownload {
    pub job: Option<JobId>,
    pub kind: JobDocumentKind,
    /// What is on the screen, in place of the stored text.
    #[serde(default)]
    pub text: Option<String>,
    #[serde(default)]
    pub format: FileFormat,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum FileFormat {
    #[default]
    Pdf,
    Word,
}

impl Command for JobDocumentDownload {
    const NAME: &str = "paper download";
    type Output = Download;
}

/// Check a text for clichés and other faults. An error gives exit code 1
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::Args))]
pub struct Lint {
    pub file: PathBuf,
}

impl Command for Lint {
    const NAME: &str = "lint";
    type Output = Vec<Remark>;
}
