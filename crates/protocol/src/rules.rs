//! The person's decisions, and the rules and preferences that come of them.

use fit::{About, Effect, Rule};
use serde::{Deserialize, Serialize};

use crate::command;
use crate::jobs::{Role, RoleId};
use crate::overview::Count;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "snake_case")]
pub enum Choice {
    Want,
    Skip,
}

command! {
    /// Record what you think of a job, without moving it. Queuing, applying and dropping count by themselves
    DecisionLog {
        pub job: RoleId,
        #[cfg_attr(feature = "cli", arg(value_enum))]
        pub choice: Choice,
        #[cfg_attr(feature = "cli", arg(long))]
        pub reason: Option<String>,
    } = "decision log" -> Decisions
}

command! {
    /// Sum up your decisions, with the preferences that they suggest
    DecisionSummary {} = "decision summary" -> Decisions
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

command! {
    /// List your rules and preferences, and those that are proposed
    PrefList {} = "pref list" -> Vec<Rule>
}

command! {
    /// State a rule or preference, such as `pref set avoid title sales`
    PrefSet {
        #[cfg_attr(feature = "cli", arg(value_enum))]
        pub effect: Effect,
        #[cfg_attr(feature = "cli", arg(value_enum))]
        pub about: About,
        pub value: String,
        #[cfg_attr(feature = "cli", arg(long))]
        pub reason: Option<String>,
    } = "pref set" -> Rule
}

command! {
    /// Keep a preference in your own words. It changes no score
    PrefNote { pub text: String } = "pref note" -> Rule
}

command! {
    /// Accept a proposed preference
    PrefAccept { pub id: i64 } = "pref accept" -> Rule
}

command! {
    /// Remove a rule or preference, or turn a proposal down
    PrefRemove { pub id: i64 } = "pref rm" -> Rule
}

command! {
    /// Turn one wrong match into a rule, and repair the job
    #[derive(Default)]
    Correct {
        pub job: RoleId,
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
        /// Also move the other jobs that the rule changes
        #[cfg_attr(feature = "cli", arg(long))]
        #[serde(default)]
        pub all: bool,
        /// Save it without asking
        #[cfg_attr(feature = "cli", arg(long))]
        #[serde(default)]
        pub yes: bool,
    } = "correct" -> Correction
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Correction {
    pub job: Role,
    /// `None` until it is said what the rule is about.
    pub rule: Option<Rule>,
    /// Rules that would fit this job.
    pub suggestions: Vec<Rule>,
    /// Rules and wishes that say the opposite, in words.
    pub conflicts: Vec<String>,
    /// Other tracked jobs that it would drop or bring back: the first hundred, and how many there are.
    pub changes: Vec<Role>,
    pub changed: u32,
    pub saved: bool,
}
