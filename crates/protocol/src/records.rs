//! What the person keeps about a job: notes, contacts, files and interviews.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::file::{Download, Upload};
use crate::jobs::{Role, RoleId};
use crate::{command, message};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Note {
    pub id: i64,
    pub at: String,
    pub text: String,
}

command! {
    /// Add a note to a job
    JobNote { pub id: RoleId, pub text: String } = "job note" -> Note
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Contact {
    pub id: i64,
    pub name: String,
    pub position: Option<String>,
    pub email: Option<String>,
    pub phone: Option<String>,
}

command! {
    /// Add a person to a job
    #[derive(Default)]
    JobContact {
        pub id: RoleId,
        pub name: String,
        /// Such as "recruiter"
        #[cfg_attr(feature = "cli", arg(long))]
        pub position: Option<String>,
        #[cfg_attr(feature = "cli", arg(long))]
        pub email: Option<String>,
        #[cfg_attr(feature = "cli", arg(long))]
        pub phone: Option<String>,
    } = "job contact" -> Contact
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct JobFile {
    pub id: i64,
    pub name: String,
    pub size: u32,
}

command! {
    /// Keep a file with a job
    JobAttach { pub id: RoleId, pub file: PathBuf } = "job attach" -> JobFile
}

message! {
    JobUpload { pub id: RoleId, pub file: Upload } = "job upload" -> JobFile
}

command! {
    /// Copy out a file that is kept with a job
    JobFileSave {
        /// Its number in `job show`
        pub number: i64,
        /// By default its own name, in this folder
        pub to: Option<PathBuf>,
    } = "job file" -> PathBuf
}

message! {
    JobDownload { pub number: i64 } = "job download" -> Download
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "snake_case")]
pub enum Record {
    Note,
    Contact,
    File,
}

command! {
    /// Remove a note, contact or file from a job
    JobDetach {
        #[cfg_attr(feature = "cli", arg(value_enum))]
        pub record: Record,
        /// Its number in `job show`
        pub number: i64,
    } = "job detach" -> Role
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "snake_case")]
pub enum Progress {
    Planned,
    Done,
    Cancelled,
}

impl Progress {
    pub const ALL: [Progress; 3] = [Progress::Planned, Progress::Done, Progress::Cancelled];

    pub fn name(self) -> &'static str {
        match self {
            Progress::Planned => "planned",
            Progress::Done => "done",
            Progress::Cancelled => "cancelled",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Interview {
    pub id: i64,
    pub job: RoleId,
    pub company: String,
    pub title: String,
    /// In RFC 3339.
    pub at: String,
    pub minutes: u32,
    pub status: Progress,
    pub kind: Option<String>,
    pub with: Option<String>,
    pub place: Option<String>,
    pub notes: Option<String>,
}

/// An empty text clears its field.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::Args), command(about = None, long_about = None))]
pub struct InterviewDetails {
    #[cfg_attr(feature = "cli", arg(long))]
    pub minutes: Option<u32>,
    /// Such as "phone screen"
    #[cfg_attr(feature = "cli", arg(long))]
    pub kind: Option<String>,
    /// Whom you will meet
    #[cfg_attr(feature = "cli", arg(long))]
    pub with: Option<String>,
    /// An address or a link
    #[cfg_attr(feature = "cli", arg(long))]
    pub place: Option<String>,
    #[cfg_attr(feature = "cli", arg(long))]
    pub notes: Option<String>,
}

command! {
    /// Record an interview. The job becomes "interviewing"
    InterviewAdd {
        pub job: RoleId,
        /// Such as "2026-07-01 14:00", in your time zone unless it has an offset
        #[cfg_attr(feature = "cli", arg(long, value_name = "TIME"))]
        pub at: String,
        #[cfg_attr(feature = "cli", command(flatten))]
        #[serde(flatten)]
        pub details: InterviewDetails,
    } = "interview add" -> Interview
}

command! {
    /// List the interviews that are planned
    InterviewList {
        /// Done and cancelled ones too
        #[cfg_attr(feature = "cli", arg(long))]
        #[serde(default)]
        pub all: bool,
    } = "interview list" -> Vec<Interview>
}

command! {
    /// Change an interview, or say how it went
    InterviewSet {
        pub id: i64,
        #[cfg_attr(feature = "cli", arg(long, value_name = "TIME"))]
        pub at: Option<String>,
        #[cfg_attr(feature = "cli", arg(long, value_enum))]
        pub status: Option<Progress>,
        #[cfg_attr(feature = "cli", command(flatten))]
        #[serde(flatten)]
        pub details: InterviewDetails,
    } = "interview set" -> Interview
}
