//! The search as a whole: what needs the person, and how it is going.

use std::path::PathBuf;

use domain::job::{Job, JobId};
use domain::rule::Rule;
use serde::{Deserialize, Serialize};

use crate::Command;
use crate::applicant::Remembered;
use crate::approval::OpenAttempt;
use crate::companies::Namesakes;
use crate::email::MailDraft;
use crate::inbox::InboxItem;
use crate::records::Interview;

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
    pub jobs: Vec<Job>,
}

/// A job that the person means to apply to, and its last day.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Closing {
    pub job: Job,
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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Caution {
    pub job: JobId,
    pub words: String,
}

/// Two entries that may be one job.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct PossibleDuplicate {
    pub newer: Job,
    pub older: Job,
}

/// What needs you today
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::Args))]
pub struct BriefGet {}

impl Command for BriefGet {
    const NAME: &str = "brief";
    type Output = Brief;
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
    /// What speaks against a job of `queue` or `closing`.
    #[serde(default)]
    pub cautions: Vec<Caution>,
    pub twins: Vec<PossibleDuplicate>,
    pub namesakes: Vec<Namesakes>,
    pub proposals: Vec<Rule>,
    pub proposed_answers: Vec<Remembered>,
    /// Mail that needs an answer or a yes.
    pub mail: Vec<InboxItem>,
    pub drafts: Vec<MailDraft>,
    /// Why the mailbox could not be read at the last try.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mail_problem: Option<String>,
}

/// How many jobs stand where
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::Args))]
pub struct StatusGet {}

impl Command for StatusGet {
    const NAME: &str = "status";
    type Output = Standing;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Standing {
    pub counts: Vec<Count>,
    pub sources: Vec<String>,
    pub has_profile: bool,
    pub folder: PathBuf,
}

/// Applications per week, and what came of them by source, score and month
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::Args))]
pub struct StatsGet {}

impl Command for StatsGet {
    const NAME: &str = "stats";
    type Output = Stats;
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

/// How many jobs got how far, and how the others ended
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::Args))]
pub struct FunnelGet {}

impl Command for FunnelGet {
    const NAME: &str = "funnel";
    type Output = Funnel;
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

/// A mark that differs once any process has changed the tracker or the data folder's files.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ChangesGet {}

impl Command for ChangesGet {
    const NAME: &str = "changes get";
    type Output = String;
}
