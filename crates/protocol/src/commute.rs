//! The table of real journey times.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::file::Upload;
use crate::{command, message};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Journey {
    pub place: String,
    pub country: Option<String>,
    pub minutes: u32,
    /// Where the time came from.
    pub source: String,
}

impl Journey {
    /// As the commands take it.
    pub fn name(&self) -> String {
        self.country.as_ref().map_or_else(|| self.place.clone(), |country| format!("{}, {country}", self.place))
    }
}

command! {
    /// List your journey times
    CommuteList {} = "commute list" -> Vec<Journey>
}

command! {
    /// Say how long your journey to a town takes
    CommuteSet {
        /// Such as "Leeds" or "Leeds, UK"
        pub place: String,
        /// One way, door to door, such as 45 or 1:15
        pub minutes: String,
    } = "commute set" -> Journey
}

command! {
    /// Forget the time to a town
    CommuteRemove { pub place: String } = "commute rm" -> Journey
}

command! {
    /// Add journey times from a CSV file with a place and minutes on each line
    CommuteImport { pub file: PathBuf } = "commute import" -> Journeys
}

message! {
    CommuteUpload { pub file: Upload } = "commute upload" -> Journeys
}

command! {
    /// Ask a MOTIS journey planner for times by public transport
    #[derive(Default)]
    CommuteBuild {
        /// By default, the towns of your open jobs and of your profile that have no time yet
        #[serde(default)]
        pub places: Vec<String>,
        /// The planner's address. It is told where you start
        #[cfg_attr(feature = "cli", arg(long, value_name = "URL"))]
        pub server: String,
        /// An address, or "latitude,longitude". By default, your profile's
        #[cfg_attr(feature = "cli", arg(long, value_name = "ADDRESS"))]
        pub from: Option<String>,
        /// When you must be there on a weekday; 09:00 unless you say
        #[cfg_attr(feature = "cli", arg(long, value_name = "TIME"))]
        pub arrive: Option<String>,
    } = "commute build" -> Journeys
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Journeys {
    pub added: Vec<Journey>,
    /// Places that the planner knows no way to, or that the file gives no time for.
    pub unknown: Vec<String>,
    /// Where the planner took the start to be.
    pub start: Option<String>,
    /// Why it stopped early.
    pub problem: Option<String>,
}
