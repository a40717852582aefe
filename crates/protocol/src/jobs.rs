//! Tracked roles and their histories.

use fit::Fit;
use posting::Posting;
use serde::{Deserialize, Serialize};

use crate::approval::Receipt;
use crate::companies::Company;
use crate::papers::Opinion;
use crate::records::{Contact, Interview, JobFile, Note};
use crate::{command, message};

pub type RoleId = i64;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "snake_case")]
pub enum Status {
    #[default]
    Found,
    Verified,
    Scored,
    Queued,
    Applied,
    Interviewing,
    Offer,
    Dropped,
    Closed,
}

impl Status {
    pub const ALL: [Status; 9] = {
        use Status::*;
        [Found, Verified, Scored, Queued, Applied, Interviewing, Offer, Dropped, Closed]
    };

    pub fn name(self) -> &'static str {
        match self {
            Status::Found => "found",
            Status::Verified => "verified",
            Status::Scored => "scored",
            Status::Queued => "queued",
            Status::Applied => "applied",
            Status::Interviewing => "interviewing",
            Status::Offer => "offer",
            Status::Dropped => "dropped",
            Status::Closed => "closed",
        }
    }

    /// Nothing has been sent, and it has not been ruled out.
    pub fn is_open(self) -> bool {
        self < Status::Applied
    }

    /// An application is out and has not ended.
    pub fn is_live(self) -> bool {
        matches!(self, Status::Applied | Status::Interviewing | Status::Offer)
    }
}

/// How a closed job ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "snake_case")]
pub enum Closure {
    Rejected,
    Withdrawn,
    RoleClosed,
    NoResponse,
    Declined,
    Hired,
}

impl Closure {
    pub const ALL: [Closure; 6] = {
        use Closure::*;
        [Rejected, Withdrawn, RoleClosed, NoResponse, Declined, Hired]
    };

    pub fn name(self) -> &'static str {
        match self {
            Closure::Rejected => "rejected",
            Closure::Withdrawn => "withdrawn",
            Closure::RoleClosed => "role closed",
            Closure::NoResponse => "no response",
            Closure::Declined => "declined",
            Closure::Hired => "hired",
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Role {
    pub id: RoleId,
    pub company: String,
    pub title: String,
    pub status: Status,
    pub closure: Option<Closure>,
    pub url: Option<String>,
    pub location: Option<String>,
    /// Where it was found.
    pub source: Option<String>,
    pub score: Option<u8>,
    /// When it was added, when something last happened, and when it was applied to, in RFC 3339.
    pub added: String,
    pub updated: String,
    pub applied: Option<String>,
}

impl Role {
    pub fn name(&self) -> String {
        format!("{} at {}", self.title, self.company)
    }

    /// Its status, or how it closed.
    pub fn standing(&self) -> &'static str {
        self.closure.map_or(self.status.name(), Closure::name)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Event {
    /// After a merge, a history has events of several jobs.
    pub job: RoleId,
    pub at: String,
    /// `user`, `import`, `sweep`, `agent`, `mail`, or `jobwalk` for what it saw itself.
    pub actor: String,
    pub kind: String,
    /// The status that the role took.
    pub status: Option<Status>,
    pub closure: Option<Closure>,
    pub reason: Option<String>,
    pub evidence: Option<String>,
}

command! {
    /// Track a job
    #[derive(Default)]
    JobAdd {
        #[cfg_attr(feature = "cli", arg(long))]
        pub company: String,
        #[cfg_attr(feature = "cli", arg(long))]
        pub title: String,
        #[cfg_attr(feature = "cli", arg(long))]
        pub url: Option<String>,
        #[cfg_attr(feature = "cli", arg(long))]
        pub location: Option<String>,
        /// Where you found it
        #[cfg_attr(feature = "cli", arg(long))]
        pub source: Option<String>,
    } = "job add" -> Added
}

message! {
    /// Tracks the job on a card.
    JobSave { pub job: Sighting } = "job save" -> Added
}

/// A job as the panel saw it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Sighting {
    pub posting: Posting,
    /// The address of its application form, once that was seen.
    pub form_url: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Added {
    #[serde(flatten)]
    pub role: Role,
    /// False when it was tracked already.
    pub new: bool,
}

command! {
    /// List tracked jobs, the latest first
    #[derive(Default)]
    JobList {
        /// Dropped and closed ones too
        #[cfg_attr(feature = "cli", arg(long))]
        #[serde(default)]
        pub all: bool,
        /// One status, or several with commas
        #[cfg_attr(feature = "cli", arg(long, value_enum, value_delimiter = ','))]
        #[serde(default, deserialize_with = "one_or_many")]
        pub status: Vec<Status>,
        /// Words in the names, posting, notes or contacts. The newest jobs come first
        #[cfg_attr(feature = "cli", arg(long, value_name = "WORDS"))]
        pub search: Option<String>,
        /// At this company, by any of its names
        #[cfg_attr(feature = "cli", arg(long))]
        pub company: Option<String>,
        #[cfg_attr(feature = "cli", arg(long))]
        pub source: Option<String>,
        #[cfg_attr(feature = "cli", arg(long, value_name = "SCORE"))]
        pub min_score: Option<u8>,
        #[cfg_attr(feature = "cli", arg(long, value_enum))]
        pub sort: Option<Sort>,
        #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
        pub limit: Option<u32>,
        /// Leave out the first N
        #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
        pub offset: Option<u32>,
    } = "job list" -> Vec<Role>
}

fn one_or_many<'de, D: serde::Deserializer<'de>>(reader: D) -> Result<Vec<Status>, D::Error> {
    #[derive(Deserialize)]
    #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
    #[serde(untagged)]
    enum Given {
        One(Option<Status>),
        Many(Vec<Status>),
    }
    Given::deserialize(reader).map(|given| match given {
        Given::One(status) => status.into_iter().collect(),
        Given::Many(all) => all,
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "snake_case")]
pub enum Sort {
    Updated,
    Added,
    Applied,
    Score,
    Company,
    Title,
}

command! {
    /// Show a job with its history, receipts, notes and contacts
    JobShow { pub id: RoleId } = "job show" -> RoleDetail
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct RoleDetail {
    #[serde(flatten)]
    pub role: Role,
    pub posting: Option<Posting>,
    /// By today's profile and rules.
    pub fit: Option<Fit>,
    pub opinion: Option<Opinion>,
    pub events: Vec<Event>,
    pub receipts: Vec<Receipt>,
    pub notes: Vec<Note>,
    pub contacts: Vec<Contact>,
    pub files: Vec<JobFile>,
    pub interviews: Vec<Interview>,
    pub employer: Company,
    /// The jobs that were merged into it.
    pub merged: Vec<Role>,
    /// Jobs that may be the same one.
    pub twins: Vec<Role>,
}

command! {
    /// Change a job's status or details. Your word is enough; an agent gives evidence
    #[derive(Default)]
    JobSet {
        pub id: RoleId,
        #[cfg_attr(feature = "cli", arg(long, value_enum))]
        pub status: Option<Status>,
        /// Close it, and say how it ended
        #[cfg_attr(feature = "cli", arg(long = "closed", value_enum, value_name = "HOW"))]
        pub closure: Option<Closure>,
        #[cfg_attr(feature = "cli", arg(long))]
        pub reason: Option<String>,
        /// The confirmation's text, or a quote from the posting
        #[cfg_attr(feature = "cli", arg(long, value_name = "TEXT"))]
        pub evidence: Option<String>,
        /// The day on which it happened, such as 2026-06-13. Alone, it corrects the day of applying
        #[cfg_attr(feature = "cli", arg(long, value_name = "DATE"))]
        pub on: Option<String>,
        /// You have asked about the application, so the wait starts again
        #[cfg_attr(feature = "cli", arg(long))]
        #[serde(default)]
        pub followed_up: bool,
        /// Take back your last move
        #[cfg_attr(feature = "cli", arg(long, conflicts_with_all = ["status", "closure", "followed_up"]))]
        #[serde(default)]
        pub undo: bool,
        #[cfg_attr(feature = "cli", arg(long))]
        pub company: Option<String>,
        #[cfg_attr(feature = "cli", arg(long))]
        pub title: Option<String>,
        #[cfg_attr(feature = "cli", arg(long))]
        pub url: Option<String>,
        #[cfg_attr(feature = "cli", arg(long))]
        pub location: Option<String>,
        #[cfg_attr(feature = "cli", arg(long))]
        pub source: Option<String>,
    } = "job set" -> Role
}

command! {
    /// Drop a job that is not for you
    JobSkip {
        pub id: RoleId,
        #[cfg_attr(feature = "cli", arg(long))]
        pub reason: Option<String>,
        /// A quote from the posting. An agent must give one
        #[cfg_attr(feature = "cli", arg(long, value_name = "TEXT"))]
        pub evidence: Option<String>,
    } = "job skip" -> Role
}

command! {
    /// Make two entries one job, with both histories
    #[derive(Default)]
    JobMerge {
        /// The entry that goes into the other
        pub id: RoleId,
        /// The entry that stays
        #[cfg_attr(feature = "cli", arg(required_unless_present = "undo"))]
        pub into: Option<RoleId>,
        /// They are different jobs: stop proposing it
        #[cfg_attr(feature = "cli", arg(long))]
        #[serde(default)]
        pub apart: bool,
        /// Take the first entry out again
        #[cfg_attr(feature = "cli", arg(long, conflicts_with = "apart"))]
        #[serde(default)]
        pub undo: bool,
    } = "job merge" -> Vec<Role>
}

command! {
    /// Delete a job for good, with its history and receipts
    JobRemove {
        pub id: RoleId,
        /// Do not ask first
        #[cfg_attr(feature = "cli", arg(long))]
        #[serde(default)]
        pub yes: bool,
    } = "job rm" -> Role
}
