//! The sweep and its report.

use std::path::PathBuf;

use domain::job::{Job, JobId};
use domain::time::Time;
use serde::{Deserialize, Serialize};

use crate::Command;
use crate::records::Interview;
use crate::sources::{Health, Trouble};

/// Collect new postings from your sources, check and score them, and report
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::Args))]
pub struct Sweep {
    /// Take at most N new postings. The others wait for the next sweep
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    pub limit: Option<u32>,
    /// Show the report, and store and send nothing
    #[cfg_attr(feature = "cli", arg(long))]
    #[serde(default)]
    pub dry_run: bool,
}

impl Command for Sweep {
    const NAME: &str = "sweep";
    type Output = Report;
}

/// The sweep, and the chores that are due
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::Args))]
pub struct Daily {
    /// The data folder, for a scheduler that sets no JOBWALK_HOME
    #[cfg_attr(feature = "cli", arg(long, value_name = "FOLDER"))]
    pub data: Option<PathBuf>,
    /// Do nothing if there has been a sweep since this time last came, such as "weekdays 07:30"
    #[cfg_attr(feature = "cli", arg(long, value_name = "WHEN"))]
    pub if_due: Option<String>,
}

impl Command for Daily {
    const NAME: &str = "daily";
    type Output = Option<Report>;
}

/// Show the last sweep's report
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::Args))]
pub struct ReportGet {
    /// An earlier report's number
    pub number: Option<i64>,
    /// As Markdown
    #[cfg_attr(feature = "cli", arg(long))]
    #[serde(default)]
    pub markdown: bool,
}

impl Command for ReportGet {
    const NAME: &str = "report";
    type Output = Written;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Written {
    #[serde(flatten)]
    pub report: Report,
    pub text: String,
}

/// Starts a sweep in a process of its own, which outlives the page.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct SweepStart {}

impl Command for SweepStart {
    const NAME: &str = "sweep start";
    type Output = ();
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct SweepGet {}

impl Command for SweepGet {
    const NAME: &str = "sweep get";
    type Output = SweepState;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct SweepState {
    pub sources: u32,
    /// What the running sweep is doing.
    pub progress: Option<String>,
    /// Why the last sweep did not end, if it did not.
    pub stopped: Option<String>,
    /// The number and time of each report that is kept, the latest first.
    pub reports: Vec<(i64, Time)>,
    /// The most promising of the jobs that need a browser, and how many there are.
    pub unchecked: Vec<Unchecked>,
    pub unchecked_count: u32,
}

/// A job that only a browser can check.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Unchecked {
    #[serde(rename = "role")]
    pub job: Job,
    pub why: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Report {
    /// 0 for a dry run, whose jobs have no numbers either.
    pub id: i64,
    pub at: Time,
    pub failures: Vec<Trouble>,
    /// Sources that were read only in part.
    pub incomplete: Vec<Trouble>,
    pub headline: String,
    pub sources: u32,
    pub new: u32,
    pub queued: u32,
    pub dropped: u32,
    /// Open jobs that the employer has taken down.
    pub gone: u32,
    /// Queued jobs that were taken down, or are ruled out by now.
    pub gone_from_the_queue: Vec<ReportedEvent>,
    /// New postings that the next sweep will check.
    pub later: u32,
    pub needs: Vec<Need>,
    pub interviews: Vec<Interview>,
    /// Scores above 70, and from 50 to 70: the best few of each, and how many there are.
    pub strong: Vec<Find>,
    pub strong_count: u32,
    pub fair: Vec<Find>,
    pub fair_count: u32,
    pub weak_count: u32,
    pub applied: Vec<ReportedEvent>,
    pub replies: Vec<ReportedEvent>,
    pub drops: Vec<Cut>,
    /// Jobs that an earlier sweep dropped, and that were judged again and fit: some of them, and how many there are.
    pub returned: Vec<ReportedEvent>,
    pub returned_count: u32,
    pub health: Vec<HealthChange>,
    /// What the audit found. It has passed if this is empty.
    pub audit: Vec<String>,
    /// It holds something new or broken, and so is worth a message.
    pub is_news: bool,
    /// Why it did not reach Telegram or the desktop.
    pub undelivered: Vec<String>,
    /// The jobs that it names which, as it is read, have been neither dropped nor applied for.
    pub still_open: Vec<JobId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Need {
    pub text: String,
    pub job: Option<JobId>,
    pub url: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Find {
    pub job: JobId,
    pub name: String,
    pub url: Option<String>,
    pub score: u8,
    pub queued: bool,
    pub verified: bool,
    /// Place, mode, commute and pay, as far as they are known.
    pub facts: Vec<String>,
    pub held: Vec<String>,
    pub missing: Vec<String>,
    pub flags: Vec<String>,
    /// Why the sweep would not queue it, or the person should think twice.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub caution: Option<String>,
    /// The model's review and the letter, in a line each.
    #[serde(default)]
    pub written: Vec<String>,
    /// Only the start of the advert was read.
    #[serde(default)]
    pub provisional: bool,
    /// The words that its board wants beside it, as a link to its site.
    #[serde(default)]
    pub credit: Option<String>,
}

impl Find {
    /// The caution, and `in_full` the other flags too.
    pub fn notes(&self, in_full: bool) -> Vec<String> {
        let is_told = |flag: &&String| self.caution.as_ref().is_some_and(|caution| caution.ends_with(flag.as_str()));
        let others = self.flags.iter().filter(|flag| in_full && !is_told(flag));
        self.caution.iter().chain(others).cloned().collect()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ReportedEvent {
    pub job: JobId,
    pub name: String,
    /// The confirmation, or what the reply was.
    pub words: String,
}

/// The jobs that were dropped for one reason, and one of them with its evidence.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Cut {
    pub reason: String,
    pub count: u32,
    pub example: ReportedEvent,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct HealthChange {
    pub source: String,
    pub health: Health,
}

impl Report {
    pub fn is_dry_run(&self) -> bool {
        self.id == 0
    }
}

impl HealthChange {
    pub fn words(&self) -> String {
        match self.health {
            Health::Degraded => format!("{} is degraded: three sweeps in a row could not read it.", self.source),
            Health::Failing => format!("{} has begun to fail.", self.source),
            Health::New | Health::Working => format!("{} works again.", self.source),
        }
    }
}
