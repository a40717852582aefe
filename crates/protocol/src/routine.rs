//! When the sweep runs by itself, and where its report goes.

use serde::{Deserialize, Serialize};

use crate::command;

command! {
    /// Run `jobwalk daily` by itself
    ScheduleSet {
        /// Such as "weekdays at 07:30", "daily 8am" or "mon,thu 18:00"
        #[cfg_attr(feature = "cli", arg(required = true))]
        pub when: Vec<String>,
    } = "schedule set" -> Schedule
}

command! {
    /// Show the schedule, as the system has it
    ScheduleShow {} = "schedule show" -> Option<Schedule>
}

command! {
    /// Stop running by itself
    ScheduleRemove {} = "schedule remove" -> Option<Schedule>
}

command! {
    /// Check that the system has the entry, and that the program in it starts
    ScheduleTest {} = "schedule test" -> Schedule
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Schedule {
    pub when: String,
    /// Such as "systemd".
    pub scheduler: String,
    /// In RFC 3339.
    pub next: String,
    /// Why it will not run as it should.
    pub problem: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "snake_case")]
pub enum Channel {
    /// Your own chat with a bot of your own
    Telegram,
    Desktop,
}

command! {
    /// Have reports sent to you. For Telegram, your bot's token is asked for
    NotifyOn {
        #[cfg_attr(feature = "cli", arg(value_enum))]
        pub channel: Channel,
        #[cfg_attr(feature = "cli", arg(skip))]
        pub token: Option<String>,
    } = "notify on" -> Channels
}

command! {
    /// Stop sending reports there
    NotifyOff {
        #[cfg_attr(feature = "cli", arg(value_enum))]
        pub channel: Channel,
    } = "notify off" -> Channels
}

command! {
    /// Show where reports are sent
    NotifyShow {} = "notify show" -> Channels
}

command! {
    /// Send yourself a test message
    NotifyTest {
        #[cfg_attr(feature = "cli", arg(value_enum))]
        pub channel: Channel,
    } = "notify test" -> Channel
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Channels {
    /// Whose chat it is.
    pub telegram: Option<String>,
    pub desktop: bool,
}
