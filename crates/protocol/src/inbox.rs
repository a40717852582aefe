//! Mail that came in about a job, and what became of it.

use domain::id::Id;
use domain::job::{Job, JobId};
use domain::time::Time;
use serde::{Deserialize, Serialize};

use crate::Command;

pub type MailId = Id<InboxItem>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "snake_case")]
pub enum MailMeaning {
    Acknowledgement,
    Rejection,
    Invitation,
    BookingLink,
    Question,
    Offer,
    #[default]
    Other,
}

impl MailMeaning {
    pub const ALL: [MailMeaning; 7] = {
        use MailMeaning::*;
        [Acknowledgement, Rejection, Invitation, BookingLink, Question, Offer, Other]
    };

    pub fn name(self) -> &'static str {
        match self {
            MailMeaning::Acknowledgement => "an acknowledgement",
            MailMeaning::Rejection => "a rejection",
            MailMeaning::Invitation => "an invitation",
            MailMeaning::BookingLink => "a link to book a time",
            MailMeaning::Question => "a question",
            MailMeaning::Offer => "an offer",
            MailMeaning::Other => "a reply",
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Incoming {
    pub message_id: Option<String>,
    pub references: Vec<String>,
    pub at: Time,
    pub from_name: String,
    /// Where an answer goes.
    pub from: String,
    /// A program sent it.
    pub is_automatic: bool,
    pub subject: String,
    /// Without quoted mail and footers.
    pub text: String,
    pub sense: MailMeaning,
    /// The sentence that says so.
    pub quote: String,
    /// Why it is taken to be about its job.
    pub why: String,
    /// Where to book.
    pub link: Option<String>,
    pub meeting: Option<Meeting>,
}

/// What a mail's .ics says.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Meeting {
    pub uid: String,
    /// Its sequence and its stamp in seconds. A greater one replaces a lesser.
    pub version: (u32, i64),
    pub is_cancelled: bool,
    /// `None` unless it names one exact time, in a zone that is known.
    pub at: Option<Time>,
    pub minutes: u32,
    pub summary: String,
    pub place: String,
    pub organiser: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Handling {
    /// Its job or its meaning is not sure, and nothing has changed.
    Proposed,
    NeedsYou,
    /// It changed its job, which can be undone.
    Acted,
    Filed,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct InboxItem {
    pub id: MailId,
    pub job: Job,
    /// Other jobs that it may be about.
    pub others: Vec<Job>,
    pub handling: Handling,
    /// What it changed, in words.
    pub change: Option<String>,
    #[serde(flatten)]
    pub mail: Incoming,
}

/// Read new mail, without changing a flag, and track the replies to your applications
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::Args))]
pub struct EmailSync {
    /// Read again from this day on, such as 2026-06-13. At first it reads the last 30 days
    #[cfg_attr(feature = "cli", arg(long, value_name = "DATE"))]
    pub since: Option<String>,
    /// Show what would change, and store nothing
    #[cfg_attr(feature = "cli", arg(long))]
    #[serde(default)]
    pub dry_run: bool,
}

impl Command for EmailSync {
    const NAME: &str = "email sync";
    type Output = Synced;
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Synced {
    pub read: u32,
    /// Job alerts, which the next sweep takes.
    pub alerts: u32,
    pub items: Vec<InboxItem>,
    pub dry_run: bool,
}

/// List the mail that needs you, and what mail has changed lately
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::Args))]
pub struct EmailInbox {
    /// All mail about this job instead
    #[cfg_attr(feature = "cli", arg(long))]
    pub job: Option<JobId>,
}

impl Command for EmailInbox {
    const NAME: &str = "email inbox";
    type Output = Vec<InboxItem>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "snake_case")]
pub enum Settlement {
    /// Make the change that it proposes
    Accept,
    /// File it, and change nothing
    Done,
    /// Take back what it changed
    Undo,
    /// It is about no job: forget its words
    Unrelated,
}

/// Say what becomes of a mail in the inbox
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::Args))]
pub struct EmailSettle {
    pub id: MailId,
    #[cfg_attr(feature = "cli", arg(value_enum))]
    pub how: Settlement,
    /// With accept: the job that it is about
    #[cfg_attr(feature = "cli", arg(long))]
    pub job: Option<JobId>,
    /// With accept: what it is
    #[cfg_attr(feature = "cli", arg(long = "as", value_enum))]
    pub sense: Option<MailMeaning>,
    /// More mails to settle in the same way, such as 4,7
    #[cfg_attr(feature = "cli", arg(long, value_delimiter = ',', value_name = "IDS"))]
    #[serde(default)]
    pub and: Vec<MailId>,
}

impl Command for EmailSettle {
    const NAME: &str = "email settle";
    type Output = Option<InboxItem>;
}
