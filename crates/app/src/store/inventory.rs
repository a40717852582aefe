//! Which files of the data folder are jobwalk's. Whatever is not named here is neither backed up nor erased.

use std::fs;
use std::io::ErrorKind;

use system::failure::cannot;

use super::Home;
use super::scratch::PREFIX as SCRATCH;
use crate::Result;

pub const TRACKER: &str = "tracker.db";
pub const CHAT: &str = "chat.json";
/// The copy of a calendar that was chosen in the dashboard.
pub const CALENDAR_COPY: &str = "calendar.ics";
/// The directory of employers, and what has been asked of boards that have a quota.
pub const CACHE: &str = "cache";
/// What the agents' hook knows of the latest conversations.
pub const HOOK_MEMORY: &str = ".hook.json";
/// Why the mailbox could not be read, until it can again.
pub const MAIL_PROBLEM: &str = ".mail-problem.txt";
pub const DRAFTS: &str = "drafts";
/// The folder of job alerts, which is a source of the sweep.
pub const ALERTS: &str = "alerts";

const LOCAL_FOLDERS: [&str; 4] = [super::exports::FOLDER, DRAFTS, ALERTS, CACHE];

const DATA: [&str; 10] = [
    "profile.json",
    "config.toml",
    "documents.json",
    "setup.json",
    "cv.md",
    "profile.md",
    "achievements.md",
    "stories.md",
    super::journeys::FILE,
    CHAT,
];

/// Whether a backup holds the file, besides the tracker. No such name leads out of the folder.
pub fn is_data(name: &str) -> bool {
    match name.split('/').collect::<Vec<_>>()[..] {
        [file] => DATA.contains(&file),
        ["templates", "letter-en.txt" | "letter-de.txt"] => true,
        ["documents", hash, file] => {
            let is_plain = std::path::Path::new(file).file_name().is_some_and(|own| own == file)
                && !file.contains('\0')
                && !is_unfinished(file);
            hash.len() == 12 && hash.bytes().all(|b| b.is_ascii_hexdigit()) && is_plain
        }
        _ => false,
    }
}

/// Whether it is a file's new content, which was never put in its place.
pub fn is_unfinished(name: &str) -> bool {
    name.rsplit('/').next().is_some_and(|file| file.len() == 10 && file.starts_with(".tmp"))
}

/// Whether it is a copy of data that jobwalk made, or left behind when it was killed.
pub fn is_copy(name: &str) -> bool {
    let is_dated = |file: &str, start: &str, end: &str| {
        file.strip_prefix(start)
            .is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()) && rest.ends_with(end))
    };
    if is_unfinished(name) {
        return true;
    }
    match name.split('/').collect::<Vec<_>>()[..] {
        [file] => is_dated(file, "tracker.db.v", ".bak") || file == super::restoration::PLAN,
        ["backups", file] => {
            let kinds = [("jobwalk-", ".zip"), ("profile-", ".json"), ("damaged-", ".db"), ("damaged-", ".db-wal")];
            kinds.iter().any(|(start, end)| is_dated(file, start, end))
        }
        [folder, ..] => folder.starts_with(SCRATCH),
        [] => false,
    }
}

/// Whether it is jobwalk's, and stays out of backups: secrets, running state, and what can be made or fetched again.
pub fn is_local(name: &str) -> bool {
    [super::secrets::FILE, super::server_record::FILE, HOOK_MEMORY, MAIL_PROBLEM, CALENDAR_COPY].contains(&name)
        || name.split_once('/').is_some_and(|(folder, _)| LOCAL_FOLDERS.contains(&folder))
}

/// The files that pass `test`, by their names within the folder, in order.
pub fn list(home: &Home, test: impl Fn(&str) -> bool) -> Result<Vec<String>> {
    let mut names = Vec::new();
    let mut folders = vec![String::new()];
    while let Some(folder) = folders.pop() {
        let path = home.path(&folder);
        let entries = match fs::read_dir(&path).and_then(Iterator::collect::<std::io::Result<Vec<_>>>) {
            Err(error) if error.kind() == ErrorKind::NotFound => continue,
            entries => entries.map_err(|error| cannot("read", &path, error))?,
        };
        for entry in entries {
            let name = format!("{folder}{}", system::files::portable_name(entry.file_name().as_ref()));
            if !entry.path().is_dir() {
                names.extend(test(&name).then_some(name));
            } else if ["documents/", "cache/"].contains(&folder.as_str()) || (folder.is_empty() && is_own_folder(&name))
            {
                folders.push(name + "/");
            }
        }
    }
    names.sort();
    Ok(names)
}

fn is_own_folder(name: &str) -> bool {
    ["documents", "backups", "templates"].contains(&name) || LOCAL_FOLDERS.contains(&name) || name.starts_with(SCRATCH)
}

/// With the folders that this leaves empty. Of a link, only the link goes.
pub fn remove(home: &Home, name: &str) -> Result<()> {
    let path = home.path(name);
    match fs::remove_file(&path) {
        Err(error) if error.kind() != ErrorKind::NotFound => return Err(cannot("delete", &path, error)),
        _ => {}
    }
    for folder in path.ancestors().skip(1).take(name.matches('/').count()) {
        let _ = fs::remove_dir(folder);
    }
    Ok(())
}
