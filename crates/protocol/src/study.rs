//! Interview practice, and skills to study.

use serde::{Deserialize, Serialize};

use crate::command;
use crate::jobs::RoleId;
use crate::overview::Count;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Practice {
    pub id: i64,
    pub at: String,
    pub topic: String,
    pub job: Option<RoleId>,
    pub minutes: Option<u32>,
    pub rating: Option<u8>,
    pub notes: Option<String>,
}

command! {
    /// Record a round of interview practice
    SessionLog {
        pub topic: String,
        /// The job that it was for
        #[cfg_attr(feature = "cli", arg(long))]
        pub job: Option<RoleId>,
        #[cfg_attr(feature = "cli", arg(long))]
        pub minutes: Option<u32>,
        /// How it went, from 1 to 5
        #[cfg_attr(feature = "cli", arg(long))]
        pub rating: Option<u8>,
        #[cfg_attr(feature = "cli", arg(long))]
        pub notes: Option<String>,
    } = "session log" -> Practice
}

command! {
    /// List your practice, the latest first
    SessionList {} = "session list" -> Vec<Practice>
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "snake_case")]
pub enum Learning {
    Planned,
    Studying,
    Done,
    Dismissed,
}

impl Learning {
    pub const ALL: [Learning; 4] = [Learning::Planned, Learning::Studying, Learning::Done, Learning::Dismissed];

    pub fn name(self) -> &'static str {
        match self {
            Learning::Planned => "planned",
            Learning::Studying => "studying",
            Learning::Done => "done",
            Learning::Dismissed => "dismissed",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Topic {
    pub id: i64,
    pub skill: String,
    pub status: Learning,
    pub notes: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Studies {
    pub skills: Vec<Topic>,
    /// Skills that you lack, with the number of your jobs that ask for each.
    pub suggested: Vec<Count>,
}

command! {
    /// Add a skill to study
    LearnAdd {
        pub skill: String,
        #[cfg_attr(feature = "cli", arg(long, value_enum))]
        pub status: Option<Learning>,
        #[cfg_attr(feature = "cli", arg(long))]
        pub notes: Option<String>,
    } = "learn add" -> Topic
}

command! {
    /// List the skills to study, and those that your jobs keep asking for
    LearnList {} = "learn list" -> Studies
}

command! {
    /// Change a skill's status or notes
    LearnSet {
        pub id: i64,
        #[cfg_attr(feature = "cli", arg(long, value_enum))]
        pub status: Option<Learning>,
        #[cfg_attr(feature = "cli", arg(long))]
        pub notes: Option<String>,
    } = "learn set" -> Topic
}
