//! Reading a posting, and the match card.

use std::path::PathBuf;

use dom::{FileInfo, Snapshot};
use domain::fit::Fit;
use domain::job::Job;
use domain::posting::Posting;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::Command;
use crate::applicant::Document;
use crate::approval::{AttemptId, Draft, Refusal, StepOfForm};

/// Read a saved job page or a text file, and match it against your profile. Uses no network
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::Args))]
pub struct PostingRead {
    pub file: PathBuf,
    /// The address that the page came from
    #[cfg_attr(feature = "cli", arg(long))]
    pub url: Option<String>,
}

impl Command for PostingRead {
    const NAME: &str = "posting read";
    type Output = PostingReport;
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct PostingReport {
    pub vacancy: bool,
    pub cities: Vec<String>,
    /// True if fully remote work is offered, false for on-site or hybrid.
    pub remote: Option<bool>,
    #[serde(flatten)]
    pub posting: Posting,
    /// `None` without a profile.
    pub fit: Option<Fit>,
}

/// The match card for a page. `None` when the page shows no job.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct CardGet {
    pub subject: Subject,
    /// The address of the application form, if the page has one.
    pub form_url: Option<String>,
    /// The form's questions.
    pub screening: Vec<String>,
    /// This tab's own attempt, which is no reason to refuse.
    pub attempt: Option<AttemptId>,
    /// The form takes a single file.
    #[serde(default)]
    pub as_one: bool,
    /// During the review, the files in the form.
    #[serde(default)]
    pub attached: Option<Vec<FileInfo>>,
    /// The step in view.
    #[serde(default)]
    pub step: Option<StepOfForm>,
}

impl Command for CardGet {
    const NAME: &str = "card get";
    type Output = Option<Card>;
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Subject {
    Page {
        /// The top frame first.
        frames: Vec<Snapshot>,
        /// The job of the page that led here.
        came_from: Option<Box<Posting>>,
        /// The person says that it is a job, whatever it looks like.
        insist: bool,
    },
    Pasted {
        url: String,
        text: String,
    },
    /// A posting read before, perhaps with corrections.
    Known(Box<Posting>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Card {
    pub posting: Posting,
    pub fit: Option<Fit>,
    /// `None` while it is not tracked.
    #[serde(rename = "role")]
    pub job: Option<Job>,
    /// What the gate would say to an application now.
    pub refusals: Vec<Refusal>,
    /// Other jobs at the company.
    pub history: Vec<Job>,
    /// Earlier steps of an application that was left unfinished.
    pub draft: Option<Draft>,
    /// The captions of the step's buttons that proved not to be final.
    pub passing: Vec<String>,
    #[cfg_attr(feature = "schema", schemars(with = "String"))]
    pub today: Date,
    /// The address for `source watch`, if the job is on a board that is not watched yet.
    #[serde(default)]
    pub watchable: Option<String>,
    /// The job's own files, which go before the usual ones, and what to know about them.
    #[serde(default)]
    #[serde(rename = "papers")]
    pub documents: Vec<Document>,
    #[serde(default)]
    #[serde(rename = "paper_notes")]
    pub document_notes: Vec<String>,
    /// `cv.md`, for a form that takes no PDF.
    #[serde(default)]
    pub cv_as_word: Option<Document>,
    /// A model's review: its headline, then the details.
    #[serde(default)]
    pub opinion: Vec<String>,
    #[serde(default)]
    pub has_model: bool,
    /// The form or the posting asks for answers without AI.
    #[serde(default)]
    pub bans_ai: bool,
    /// During the review, what `job check` finds.
    #[serde(default)]
    pub faults: Option<Vec<String>>,
}
