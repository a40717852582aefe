//! The person's decisions, and the rules and preferences that come of them.

use domain::job::{Job, JobId};
use domain::requirement::ProposedFact;
use domain::rule::{About, Effect, Rule, RuleId};
use serde::{Deserialize, Serialize};

use crate::Command;
use crate::overview::Count;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "snake_case")]
pub enum Choice {
    Want,
    Skip,
}

/// Record what you think of a job, without moving it. Queuing, applying and dropping count by themselves
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::Args))]
pub struct DecisionLog {
    pub job: JobId,
    #[cfg_attr(feature = "cli", arg(value_enum))]
    pub choice: Choice,
    #[cfg_attr(feature = "cli", arg(long))]
    pub reason: Option<String>,
}

impl Command for DecisionLog {
    const NAME: &str = "decision log";
    type Output = Decisions;
}

/// Sum up your decisions, with the preferences that they suggest
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::Args))]
pub struct DecisionSummary {}

impl Command for DecisionSummary {
    const NAME: &str = "decision summary";
    type Output = Decisions;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Decisions {
    pub wanted: u32,
    pub skipped: u32,
    /// Why jobs were skipped, the commonest first.
    pub reasons: Vec<Count>,
    pub proposals: Vec<Rule>,
}

/// List your rules and preferences, and those that are proposed
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::Args))]
pub struct PrefList {}

impl Command for PrefList {
    const NAME: &str = "pref list";
    type Output = Vec<Rule>;
}

/// State a rule or preference, such as `pref set avoid title sales`
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::Args))]
pub struct PrefSet {
    #[cfg_attr(feature = "cli", arg(value_enum))]
    pub effect: Effect,
    #[cfg_attr(feature = "cli", arg(value_enum))]
    pub about: About,
    pub value: String,
    #[cfg_attr(feature = "cli", arg(long))]
    pub reason: Option<String>,
}

impl Command for PrefSet {
    const NAME: &str = "pref set";
    type Output = Rule;
}

/// Keep a preference in your own words. It changes no score
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::Args))]
pub struct PrefNote {
    pub text: String,
}

impl Command for PrefNote {
    const NAME: &str = "pref note";
    type Output = Rule;
}

/// Accept a proposed preference
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::Args))]
pub struct PrefAccept {
    pub id: RuleId,
}

impl Command for PrefAccept {
    const NAME: &str = "pref accept";
    type Output = Rule;
}

/// Remove a rule or preference, or turn a proposal down
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::Args))]
pub struct PrefRemove {
    pub id: RuleId,
}

impl Command for PrefRemove {
    const NAME: &str = "pref rm";
    type Output = Rule;
}

/// Turn one wrong match into a rule, and repair the job
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::Args))]
pub struct Correct {
    pub job: JobId,
    /// It was ruled out wrongly. Without this, it should have been ruled out
    #[cfg_attr(feature = "cli", arg(long))]
    #[serde(default)]
    pub keep: bool,
    /// What the rule looks at. Leave it out to see suggestions
    #[cfg_attr(feature = "cli", arg(long, value_enum))]
    pub about: Option<About>,
    /// The words to look for. For a company, place or mode, the job's own by default
    #[cfg_attr(feature = "cli", arg(long, requires = "about"))]
    pub value: Option<String>,
    #[cfg_attr(feature = "cli", arg(long))]
    pub reason: Option<String>,
    /// Keep a fact that the reason states in your profile, by its number among the suggestions, and make no rule
    #[cfg_attr(feature = "cli", arg(long, requires = "reason", conflicts_with_all = ["about", "keep"]))]
    pub fact: Option<u32>,
    /// Also move the other jobs that the rule changes
    #[cfg_attr(feature = "cli", arg(long))]
    #[serde(default)]
    pub all: bool,
    /// Save it without asking
    #[cfg_attr(feature = "cli", arg(long))]
    #[serde(default)]
    pub yes: bool,
}

impl Command for Correct {
    const NAME: &str = "correct";
    type Output = Correction;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Correction {
    pub job: Job,
    /// `None` until it is said what the rule is about.
    pub rule: Option<Rule>,
    /// Rules that would fit this job.
    pub suggestions: Vec<Rule>,
    /// Facts about the person that the reason states, numbered from 1.
    #[serde(default)]
    pub facts: Vec<ProposedFact>,
    /// The one of them that was chosen in place of a rule.
    #[serde(default)]
    pub fact: Option<ProposedFact>,
    /// Rules and wishes that say the opposite, in words.
    pub conflicts: Vec<String>,
    /// Other tracked jobs that it would drop or bring back: the first hundred, and how many there are.
    pub changes: Vec<Job>,
    pub changed: u32,
    pub saved: bool,
}
