//! The search as a whole: what needs the person, and how it is going.

use std::path::PathBuf;

use fit::Rule;
use serde::{Deserialize, Serialize};

use crate::applicant::Remembered;
use crate::approval::OpenAttempt;
use crate::companies::Namesakes;
use crate::email::MailDraft;
use crate::inbox::InboxItem;
use crate::jobs::Role;
use crate::records::Interview;
use crate::{command, message};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Count {
    pub name: String,
    pub count: u32,
}

/// The first few jobs of a list, and its whole length.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Shortlist {
    pub count: u32,
    pub jobs: Vec<Role>,
}

/// A job that the person means to apply to, and its last day.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Closing {
    pub job: Role,
    #[cfg_attr(feature = "schema", schemars(with = "String"))]
    pub closes: jiff::civil::Date,
    pub days_left: u16,
}

impl Closing {
    pub fn when(&self) -> String {
        match self.days_left {
            0 => "closes today".into(),
            1 => "closes tomorrow".into(),
            days => format!("closes in {days} days"),
        }
    }
}

/// Two entries that may be one job.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Twins {
    pub newer: Role,
    pub older: Role,
}

command! {
    /// What needs you today
    BriefGet {} = "brief" -> Brief
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Brief {
    /// By status.
    pub counts: Vec<Count>,
    pub applied_in_7_days: u32,
    /// Submits with no known outcome.
    pub attempts: Vec<OpenAttempt>,
    pub offers: Shortlist,
    /// Planned ones, also those whose time has passed.
    pub interviews: Vec<Interview>,
    /// Within a week, the soonest first.
    pub closing: Vec<Closing>,
    pub follow_ups: Shortlist,
    pub stale: Shortlist,
    /// Queued and not stale, the best first.
    pub queue: Shortlist,
    pub twins: Vec<Twins>,
    pub namesakes: Vec<Namesakes>,
    pub proposals: Vec<Rule>,
    pub proposed_answers: Vec<Remembered>,
    /// Mail that needs an answer or a yes.
    pub mail: Vec<InboxItem>,
    pub drafts: Vec<MailDraft>,
}

command! {
    /// How many jobs stand where
    StatusGet {} = "status" -> Standing
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Standing {
    pub counts: Vec<Count>,
    pub sources: Vec<String>,
    pub has_profile: bool,
    pub folder: PathBuf,
}

command! {
    /// Applications per week, and what came of them by source, score and month
    StatsGet {} = "stats" -> Stats
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Stats {
    /// Applications in each of the last twelve weeks, named by its Monday.
    pub weeks: Vec<Count>,
    pub total: Yield,
    pub sources: Vec<Yield>,
    pub bands: Vec<Yield>,
    /// By the month of applying.
    pub months: Vec<Yield>,
    /// The rules that dropped the most jobs.
    pub cuts: Vec<Count>,
    pub follow_ups_due: u32,
    pub stale: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Yield {
    pub name: String,
    pub applied: u32,
    /// An interview, an offer or a rejection.
    pub replies: u32,
    pub interviews: u32,
    pub offers: u32,
}

command! {
    /// How many jobs got how far, and how the others ended
    FunnelGet {} = "funnel" -> Funnel
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Funnel {
    /// Jobs that reached each stage, or a later one.
    pub stages: Vec<Count>,
    pub dropped: u32,
    pub closures: Vec<Count>,
    pub cuts: Vec<Count>,
}

message! {
    /// A mark that differs once any process has changed the tracker or the data folder's files.
    ChangesGet {} = "changes get" -> String
}
