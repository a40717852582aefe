use std::fs::{self, File};
use std::io::{BufReader, Cursor, ErrorKind, IsTerminal};
use std::path::PathBuf;

use protocol::native::{Code, Failure, MAX_REQUEST_BYTES};
use protocol::transfer::{Restore, RestoreFile, Restored};
use tracker::{Error, Tracker};
use words::counted;

use super::export::{dated, save};
use crate::host::Host;
use crate::store::archive::{self, Unpacked};
use crate::store::inventory::{self, TRACKER};
use crate::store::{Home, Staged, brought, cannot};
use crate::table::{Handle, Show};
use crate::{Result, bad_input, terminal};

fn describe(backup: &Unpacked) -> Result<Restored> {
    Ok(Restored {
        applied: false,
        made: format!("{:.0}", backup.made),
        jobs: backup.tracker.count()?,
        files: backup.files.iter().map(|(name, _)| name.clone()).collect(),
        previous: None,
    })
}

/// A damaged tracker is what a backup is for. It is moved to `backups/`, and an empty one takes its place.
fn open_or_set_aside(home: &Home) -> Result<Tracker> {
    let path = home.path(TRACKER);
    match Tracker::open(&path).and_then(|tracker| tracker.check().map(|_| tracker)) {
        Err(Error::Corrupt(_) | Error::Damaged) => {}
        opened => return Ok(opened?),
    }
    let aside = dated(home, "damaged", "db")?;
    let _ = fs::rename(home.path("tracker.db-wal"), aside.with_extension("db-wal"));
    fs::rename(&path, &aside).map_err(|error| cannot("move", &path, error))?;
    inventory::remove(home, "tracker.db-shm")?;
    Ok(Tracker::open(&path)?)
}

fn apply(host: &mut Host, backup: &Unpacked) -> Result<Restored> {
    let home = host.home()?;
    let _no_sweep = super::sweep::take_turn(&home)?;
    host.close_tracker();
    let lock = home.lock()?;
    let present = inventory::list(&home, inventory::is_data)?;
    let is_first = present.is_empty() && !home.path(TRACKER).exists();
    let mut tracker = open_or_set_aside(&home)?;
    let mut previous = None;
    if !is_first {
        let path = dated(&home, "jobwalk", "zip")?;
        save(&path, (false, super::export::DELETE), |out| archive::pack(&home, &tracker, out))?;
        previous = Some(path.display().to_string());
    }
    // All that takes room is written before anything is replaced.
    let stage = |(name, path): &(String, PathBuf)| {
        lock.stage(name, &fs::read(path).map_err(|error| cannot("read", path, error))?)
    };
    let unchanged = |failure: Failure| Failure::new(failure.code, format!("{failure}. Nothing was restored."));
    let staged = backup.files.iter().map(stage).collect::<Result<Vec<_>>>().map_err(unchanged)?;
    tracker.replace_with(&backup.tracker)?;
    let replace_files = || {
        // First, since a disk that ignores case would otherwise lose a file just written.
        let mut surplus = present.iter().filter(|name| backup.files.iter().all(|(kept, _)| kept != *name));
        surplus.try_for_each(|name| inventory::remove(&home, name))?;
        staged.into_iter().try_for_each(Staged::commit)
    };
    replace_files().map_err(|failure: Failure| {
        let saved = previous.as_ref().map(|path| format!(" Your earlier data is in {path}.")).unwrap_or_default();
        Failure::new(Code::Storage, format!("{failure}. The backup is restored only in part, so try again.{saved}"))
    })?;
    Ok(Restored { applied: true, previous, ..describe(backup)? })
}

fn contents(backup: &Restored) -> String {
    let (jobs, files) = (counted(backup.jobs, "job"), counted(backup.files.len(), "file"));
    format!("{jobs} and {files} from {}", backup.made)
}

impl Handle for Restore {
    fn handle(self, host: &mut Host) -> Result<Restored> {
        let name = self.file.display().to_string();
        let opened = File::open(&self.file).and_then(|file| Ok((file.metadata()?.len(), file)));
        let (size, file) = opened.map_err(|error| match error.kind() {
            ErrorKind::NotFound => Failure::new(Code::NotFound, format!("There is no file {name}.")),
            _ => bad_input(format!("Cannot read {name}: {error}")),
        })?;
        let backup = archive::unpack(&host.home()?, &name, BufReader::new(file), size)?;
        let preview = describe(&backup)?;
        if self.yes || terminal::confirm(&format!("Replace all your data with {}?", contents(&preview))) {
            return apply(host, &backup);
        }
        if std::io::stdin().is_terminal() {
            Err(Failure::new(Code::Refused, "Nothing was restored."))
        } else {
            Ok(preview)
        }
    }
}

impl Show for Restore {
    fn show(done: &Restored) -> String {
        match &done.previous {
            _ if !done.applied => {
                format!("The backup holds {}. Nothing was changed. Add --yes to restore it.", contents(done))
            }
            Some(path) => format!("Restored {}. Your earlier data is in {path}.", contents(done)),
            None => format!("Restored {}.", contents(done)),
        }
    }
}

impl Handle for RestoreFile {
    fn handle(self, host: &mut Host) -> Result<Restored> {
        let bytes = brought::uploaded(&self.file, MAX_REQUEST_BYTES as u64)?;
        let backup = archive::unpack(
            &host.home()?,
            &words::clip(&self.file.name, 100),
            Cursor::new(&bytes),
            bytes.len() as u64,
        )?;
        if self.apply { apply(host, &backup) } else { describe(&backup) }
    }
}
