//! Interviews as an .ics file.

use std::path::PathBuf;

use base64::Engine;
use jiff::Timestamp;
use mail::calendar;
use protocol::calendar::{CalendarDownload, CalendarExport};
use protocol::file::Download;
use protocol::records::{Interview, Progress};

use super::period;
use crate::commands::export::{FORCE, save_bytes};
use crate::host::Host;
use crate::table::{Handle, Show};
use crate::{Result, bad_input};

const EXPORT: &str = "interviews.ics";

fn ics(host: &mut Host) -> Result<String> {
    let now = Timestamp::now();
    let event = |it: Interview| {
        let link = it.place.clone().filter(|place| place.starts_with("http"));
        let about: Vec<&str> = [&it.kind, &it.with, &it.notes].into_iter().flatten().map(String::as_str).collect();
        Some(calendar::Interview {
            id: format!("{} {}", it.job, it.id),
            // A calendar takes the version with the higher number, and a later export is the truer one.
            sequence: (now.as_second() / 60).try_into().unwrap_or(0),
            period: period(&it)?,
            summary: format!("Interview: {} at {}", it.title, it.company),
            description: about.join("\n"),
            location: it.place.unwrap_or_default(),
            link,
            is_cancelled: it.status == Progress::Cancelled,
        })
    };
    let all: Vec<_> = host.tracker()?.interviews(true)?.into_iter().filter_map(event).collect();
    if all.is_empty() { Err(bad_input("You have no interviews to export.")) } else { Ok(calendar::export(&all, now)) }
}

impl Handle for CalendarExport {
    fn handle(self, host: &mut Host) -> Result<PathBuf> {
        let (text, to) = (ics(host)?, self.to.map_or_else(|| host.place(".".as_ref()), Ok)?);
        let path = if to.is_dir() { to.join(EXPORT) } else { to };
        save_bytes(&path, (self.force, FORCE), text.as_bytes())
    }
}

impl Show for CalendarExport {
    fn show(path: &PathBuf) -> String {
        format!("Saved as {}. Open it with your calendar to add them.", path.display())
    }
}

impl Handle for CalendarDownload {
    fn handle(self, host: &mut Host) -> Result<Download> {
        Ok(Download { name: EXPORT.into(), base64: base64::engine::general_purpose::STANDARD.encode(ics(host)?) })
    }
}
