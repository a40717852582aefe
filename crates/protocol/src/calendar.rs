//! Interviews as a calendar file, and what the person's own calendar says. No event is ever made or accepted.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::file::{Download, Upload};
use crate::jobs::Role;
use crate::records::Interview;
use crate::{command, message};

command! {
    /// Read your calendar from an .ics file, or from its private address
    CalendarSet {
        /// A dash asks for it, which keeps a private address out of your shell's history
        pub source: String,
    } = "calendar set" -> Outlook
}

message! {
    /// Keeps a copy of a file as the calendar.
    CalendarUpload { pub file: Upload } = "calendar upload" -> Outlook
}

command! {
    /// Forget your calendar
    CalendarOff {} = "calendar off" -> ()
}

command! {
    /// Show invitations that match a job, clashes with interviews, and free times
    CalendarShow {} = "calendar show" -> Outlook
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Outlook {
    pub is_set: bool,
    /// Why the calendar is not visible. Then no list says anything, though it is empty.
    pub not_visible: Option<String>,
    pub invitations: Vec<Invitation>,
    pub clashes: Vec<Clash>,
    /// Working hours of the next ten days: each stretch's start and end.
    pub free: Vec<(String, String)>,
    /// Events that could not be read, so that free times are not sure.
    pub unread: Vec<String>,
}

/// An event that names a company, and is no interview of the tracker.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Invitation {
    pub job: Role,
    pub at: String,
    pub minutes: u32,
    pub summary: String,
    pub place: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Clash {
    pub interview: Interview,
    pub with: String,
}

command! {
    /// Save your interviews as an .ics file
    CalendarExport {
        /// By default interviews.ics in this folder
        #[cfg_attr(feature = "cli", arg(long, value_name = "FILE"))]
        pub to: Option<PathBuf>,
        /// Replace a file of that name
        #[cfg_attr(feature = "cli", arg(long))]
        #[serde(default)]
        pub force: bool,
    } = "calendar export" -> PathBuf
}

message! {
    CalendarDownload {} = "calendar download" -> Download
}
