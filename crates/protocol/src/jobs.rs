//! Postings, tracked roles and companies.

use std::path::PathBuf;

use dom::Snapshot;
use fit::Fit;
use posting::Posting;
use serde::{Deserialize, Serialize};
use words::Date;

use crate::approval::{Draft, Receipt, Refusal};
use crate::{command, message};

pub type RoleId = i64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "snake_case")]
pub enum Status {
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

    /// An application is out and has not ended.
    pub fn is_live(self) -> bool {
        matches!(self, Status::Applied | Status::Interviewing | Status::Offer)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Role {
    pub id: RoleId,
    pub company: String,
    pub title: String,
    pub status: Status,
    pub url: Option<String>,
    pub location: Option<String>,
    pub score: Option<u8>,
    /// When it was added, and when something last happened, in RFC 3339.
    pub added: String,
    pub updated: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Event {
    pub at: String,
    /// `user`, or `jobwalk` for what it saw itself.
    pub actor: String,
    pub kind: String,
    /// The status that the role took.
    pub status: Option<Status>,
    pub reason: Option<String>,
    pub evidence: Option<String>,
}

command! {
    /// Track a job
    JobAdd {
        #[cfg_attr(feature = "cli", arg(long))]
        pub company: String,
        #[cfg_attr(feature = "cli", arg(long))]
        pub title: String,
        #[cfg_attr(feature = "cli", arg(long))]
        pub url: Option<String>,
        #[cfg_attr(feature = "cli", arg(long))]
        pub location: Option<String>,
    } = "job add" -> Added
}

message! {
    /// Tracks the job on a card.
    JobSave { pub job: Sighting } = "job save" -> Added
}

/// A job as the panel saw it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sighting {
    pub posting: Posting,
    /// The address of its application form, once that was seen.
    pub form_url: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Added {
    #[serde(flatten)]
    pub role: Role,
    /// False when it was tracked already.
    pub new: bool,
}

command! {
    /// List tracked jobs, the latest first
    JobList {
        /// Dropped and closed ones too
        #[cfg_attr(feature = "cli", arg(long))]
        #[serde(default)]
        pub all: bool,
        #[cfg_attr(feature = "cli", arg(long, value_enum))]
        pub status: Option<Status>,
    } = "job list" -> Vec<Role>
}

command! {
    /// Show a job with its history and receipts
    JobShow { pub id: RoleId } = "job show" -> RoleDetail
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RoleDetail {
    #[serde(flatten)]
    pub role: Role,
    pub posting: Option<Posting>,
    pub events: Vec<Event>,
    pub receipts: Vec<Receipt>,
}

command! {
    /// Change a job's status. It is recorded as your word
    JobSet {
        pub id: RoleId,
        #[cfg_attr(feature = "cli", arg(long, value_enum))]
        pub status: Status,
        #[cfg_attr(feature = "cli", arg(long))]
        pub reason: Option<String>,
    } = "job set" -> Role
}

command! {
    /// Mark a company as one not to apply to without a contact, or lift the mark
    CompanySet {
        pub name: String,
        #[cfg_attr(feature = "cli", arg(long, value_name = "REASON", required_unless_present = "allow"))]
        pub no_cold_apply: Option<String>,
        /// Lift the mark
        #[cfg_attr(feature = "cli", arg(long, conflicts_with = "no_cold_apply"))]
        #[serde(default)]
        pub allow: bool,
    } = "company set" -> Company
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Company {
    pub name: String,
    /// The reason, if it is so marked.
    pub no_cold_apply: Option<String>,
}

command! {
    /// Read a saved job page or a text file, and match it against your profile. Uses no network
    PostingRead {
        pub file: PathBuf,
        /// The address that the page came from
        #[cfg_attr(feature = "cli", arg(long))]
        pub url: Option<String>,
    } = "posting read" -> PostingReport
}

#[derive(Clone, Debug, Serialize, Deserialize)]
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

message! {
    /// The match card for a page. `None` when the page shows no job.
    CardGet {
        pub subject: Subject,
        /// The address of the application form, if the page has one.
        pub form_url: Option<String>,
        /// The form's questions.
        pub screening: Vec<String>,
        /// This tab's own attempt, which is no reason to refuse.
        pub attempt: Option<i64>,
    } = "card get" -> Option<Card>
}

#[derive(Clone, Debug, Serialize, Deserialize)]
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
pub struct Card {
    pub posting: Posting,
    pub fit: Option<Fit>,
    /// `None` while it is not tracked.
    pub role: Option<Role>,
    /// What the gate would say to an application now.
    pub refusals: Vec<Refusal>,
    /// Other roles at the company.
    pub history: Vec<Role>,
    /// Earlier steps of an application that was left unfinished.
    pub draft: Option<Draft>,
    /// Captions that the person marked as not the final step, on the form's site.
    pub passing: Vec<String>,
    pub today: Date,
}
