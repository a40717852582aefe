//! Files that are written for the person to keep.

use std::fs::File;
use std::io::{BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use jiff::tz::TimeZone;
use system::failure::cannot;

use super::Home;
use crate::{Result, bad_input};

/// What to do about a file that exists, in a command that has `--force` and in one that has not.
pub const FORCE: &str = "add --force";
pub const DELETE: &str = "delete that one";

/// Returns the full path.
pub fn save_bytes(path: &Path, existing: (bool, &str), bytes: &[u8]) -> Result<PathBuf> {
    let path = std::path::absolute(path).map_err(|error| cannot("write", path, error))?;
    let fill = |out: &mut BufWriter<&File>| out.write_all(bytes).map_err(|error| cannot("write", &path, error));
    save(&path, existing, fill)?;
    Ok(path)
}

/// The file appears whole or not at all, and only its owner can read it. `remedy` is for one that exists.
pub fn save<T>(
    path: &Path,
    (force, remedy): (bool, &str),
    fill: impl FnOnce(&mut BufWriter<&File>) -> Result<T>,
) -> Result<T> {
    let exists = || bad_input(format!("{} exists. Name another file, or {remedy}.", path.display()));
    let folder = path.parent().unwrap_or(path);
    if let Some(letter) = system::files::forbidden_in_name(path) {
        return Err(bad_input(format!("Windows allows no {letter} in a file's name. Name another file.")));
    }
    if !folder.is_dir() {
        return Err(bad_input(format!("There is no folder {}.", folder.display())));
    }
    if path.exists() && !path.is_file() {
        return Err(bad_input(format!("{} is not a plain file. Name one.", path.display())));
    }
    if !force && path.exists() {
        return Err(exists());
    }
    let unwritten = |error: std::io::Error| cannot("write", path, error.kind());
    let file = tempfile::NamedTempFile::new_in(folder).map_err(unwritten)?;
    let mut out = BufWriter::new(file.as_file());
    let done = fill(&mut out)?;
    out.flush().and_then(|()| file.as_file().sync_all()).map_err(unwritten)?;
    drop(out);
    let file = file.into_temp_path();
    match if force { system::files::persist(file, path) } else { file.persist_noclobber(path).map_err(Into::into) } {
        Ok(()) => Ok(done),
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Err(exists()),
        Err(error) if cfg!(windows) && error.kind() == ErrorKind::PermissionDenied && path.exists() => {
            Err(cannot("write", path, "it is read-only, or another program has it open. Close it there."))
        }
        Err(error) => Err(unwritten(error)),
    }
}

/// A name in `backups/` that is not taken.
pub fn dated(home: &Home, kind: &str, ending: &str) -> Result<PathBuf> {
    let folder = Home::at(home.path("backups"));
    folder.create()?;
    let now = TimeZone::system().to_datetime(jiff::Timestamp::now()).strftime("%Y-%m-%d-%H%M%S").to_string();
    let mut path = folder.path(format!("{kind}-{now}.{ending}"));
    for number in 2.. {
        if !path.exists() {
            break;
        }
        path = folder.path(format!("{kind}-{now}-{number}.{ending}"));
    }
    Ok(path)
}
