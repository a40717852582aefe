//! The folder that `install` fills: the extension, the illustrated steps and, if need be, a copy of this program.

pub mod extension;
pub mod guide;

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use protocol::native::{Code, Failure};

use crate::Result;
use crate::browser::Family;
use crate::browser::system::System;
use crate::store::cannot;

/// What an install leaves while it works, or when it is killed.
const LEFTOVER: &str = ".leftover-";

/// This program's own file, with links resolved. On Windows in the plain form, as browsers cannot start `\\?\C:\…`.
pub fn running() -> Result<PathBuf> {
    std::env::current_exe()
        .and_then(dunce::canonicalize)
        .map_err(|error| Failure::new(Code::Other, format!("Cannot tell where the jobwalk program is: {error}")))
}

/// This program again, in a process that outlives this one. The browser ends its host's whole group or job.
pub fn detached() -> Result<Command> {
    let mut command = Command::new(running()?);
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    #[cfg(windows)]
    {
        const BREAKAWAY_FROM_JOB: u32 = 0x0100_0000;
        const NO_WINDOW: u32 = 0x0800_0000;
        std::os::windows::process::CommandExt::creation_flags(&mut command, BREAKAWAY_FROM_JOB | NO_WINDOW);
    }
    Ok(command)
}

/// Waits until it is up, has ended, or has taken too long.
pub fn start(command: &mut Command, is_up: impl Fn() -> bool) -> io::Result<Child> {
    let (mut child, begun) = (command.spawn()?, Instant::now());
    while !is_up() && matches!(child.try_wait(), Ok(None)) && begun.elapsed() < Duration::from_secs(10) {
        std::thread::sleep(Duration::from_millis(10));
    }
    Ok(child)
}

/// The program for an entry that must work next month too: this one, or the copy that browsers start.
pub fn lasting() -> Result<PathBuf> {
    let system = System::here()?;
    let app = App::of(&system);
    let _lock = app.lock()?;
    app.keep_program(&system)
}

fn is_same_file(one: &Path, other: &Path) -> bool {
    dunce::canonicalize(one).is_ok_and(|one| dunce::canonicalize(other).is_ok_and(|other| one == other))
}

fn has_same_bytes(one: &Path, other: &Path) -> bool {
    let compare = || -> io::Result<bool> {
        let mut files = [File::open(one)?, File::open(other)?];
        loop {
            let mut pieces = [Vec::new(), Vec::new()];
            for (file, piece) in files.iter_mut().zip(&mut pieces) {
                file.take(1 << 20).read_to_end(piece)?;
            }
            if pieces[0] != pieces[1] || pieces[0].is_empty() {
                return Ok(pieces[0] == pieces[1]);
            }
        }
    };
    compare().unwrap_or(false)
}

/// Whether `program` is this one, or the copy of it that `app` keeps.
pub fn is_this_program(program: &Path, app: Option<&App>) -> Result<bool> {
    let this = running()?;
    Ok(is_same_file(program, &this) || (app.is_some_and(|app| app.copy() == program) && has_same_bytes(program, &this)))
}

/// Unlike a download or a clone, these are not tidied away, and an upgrade keeps the path.
fn is_lasting(folder: &Path, system: &System) -> bool {
    let own = [".local/bin", ".cargo/bin", "bin"].map(|name| system.home.join(name));
    own.into_iter().chain(["/usr/local/bin", "/usr/bin"].map(PathBuf::from)).any(|it| is_same_file(&it, folder))
}

pub struct App(PathBuf);

impl App {
    pub fn of(system: &System) -> Self {
        App(system.app_folder())
    }

    pub fn extension(&self, family: Family) -> PathBuf {
        self.0.join(family.folder())
    }

    pub fn guide(&self) -> PathBuf {
        self.0.join("steps.html")
    }

    pub fn plugins(&self) -> PathBuf {
        self.0.join("plugins")
    }

    fn copy(&self) -> PathBuf {
        self.0.join(format!("jobwalk{}", std::env::consts::EXE_SUFFIX))
    }

    /// Creates the folder, and keeps other installs waiting while the result lives.
    pub fn lock(&self) -> Result<File> {
        let file = fs::create_dir_all(&self.0).and_then(|()| File::create(self.0.join(".lock")));
        file.and_then(|file| file.lock().map(|()| file)).map_err(|error| cannot("write to", &self.0, error))
    }

    /// Returns the program for browsers to start: this one if it will stay where it is, or else a copy.
    pub fn keep_program(&self, system: &System) -> Result<PathBuf> {
        let (this, copy) = (running()?, self.copy());
        if is_same_file(&this, &copy) {
            return Ok(copy);
        }
        if this.parent().is_some_and(|folder| is_lasting(folder, system)) {
            return Ok(this);
        }
        let kept = self.replace(&copy, |new| {
            let mut options = File::options();
            #[cfg(unix)]
            std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o755);
            let mut file = options.write(true).create_new(true).open(new)?;
            io::copy(&mut File::open(&this)?, &mut file)?;
            file.sync_all()
        });
        kept.map(|()| copy)
    }

    /// Makes the new file or folder aside, so that a failure leaves the old one whole. The old one is moved away and
    /// not overwritten, which is all that Windows allows for a running program.
    pub fn replace(&self, path: &Path, make: impl FnOnce(&Path) -> io::Result<()>) -> Result<()> {
        let swap = || {
            let aside = tempfile::Builder::new().prefix(LEFTOVER).tempdir_in(&self.0)?;
            let (new, old) = (aside.path().join("new"), aside.path().join("old"));
            make(&new)?;
            if path.symlink_metadata().is_ok() {
                fs::rename(path, &old)?;
            }
            fs::rename(&new, path).inspect_err(|_| drop(fs::rename(&old, path)))
        };
        swap().map_err(|error| cannot("write", path, error))
    }

    /// Deletes what earlier installs left, now that browsers start `program`. What is in use goes the next time.
    pub fn tidy(&self, program: &Path) {
        if program != self.copy() {
            let _ = fs::remove_file(self.copy());
        }
        for entry in fs::read_dir(&self.0).into_iter().flatten().flatten() {
            if entry.file_name().to_string_lossy().starts_with(LEFTOVER) {
                let _ = fs::remove_dir_all(entry.path());
            }
        }
    }

    /// Deletes only what an install writes, in case the person keeps something else here.
    pub fn remove(&self, removed: &mut Vec<String>) -> Result<()> {
        let folders = Family::ALL.map(|family| self.extension(family));
        for path in folders.into_iter().chain([self.plugins(), self.guide(), self.copy()]) {
            match if path.is_dir() { fs::remove_dir_all(&path) } else { fs::remove_file(&path) } {
                Ok(()) => removed.push(path.display().to_string()),
                Err(error) if error.kind() == ErrorKind::NotFound => {}
                Err(_) if cfg!(windows) && path == self.copy() => {
                    let advice = "it is running. Close your browser, then delete that folder yourself.";
                    return Err(cannot("delete the program in", &self.0, advice));
                }
                Err(error) => return Err(cannot("delete", &path, error)),
            }
        }
        self.tidy(&self.copy());
        let _ = fs::remove_file(self.0.join(".lock"));
        let _ = fs::remove_dir(&self.0);
        Ok(())
    }
}
