//! Where Windows' files differ: in the names that they may have, and in being stuck while a program has them open.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fs, io};

use tempfile::TempPath;

const PATIENCE: Duration = Duration::from_secs(3);
const ACCESS_DENIED: i32 = 5;
const SHARING_VIOLATION: i32 = 32;
/// Cygwin and WSL keep a forbidden character at this offset too, in Unicode's private area.
const STAND_INS: u32 = 0xf000;

/// Tries a rename again while Windows refuses it: a virus scanner or another jobwalk reads a file only for a moment.
pub fn once_free<T>(mut rename: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    let begun = Instant::now();
    loop {
        let outcome = rename();
        let code = outcome.as_ref().err().and_then(io::Error::raw_os_error);
        let is_in_use = cfg!(windows) && matches!(code, Some(ACCESS_DENIED | SHARING_VIOLATION));
        if !is_in_use || begun.elapsed() > PATIENCE {
            return outcome;
        }
        std::thread::sleep(Duration::from_millis(20));
    }
}

/// Puts a finished file in the place of `path`, or else deletes it.
pub fn persist(written: TempPath, path: &Path) -> io::Result<()> {
    // Keeping it also ends Windows' treating it as a file that need not reach the disk.
    let written = written.keep()?;
    once_free(|| fs::rename(&written, path)).inspect_err(|_| drop(fs::remove_file(&written)))
}

/// With links resolved, and on Windows without the `\\?\` that nobody wants to read in a message.
pub fn real_path(path: &Path) -> io::Result<PathBuf> {
    dunce::canonicalize(path)
}

fn is_forbidden(letter: char) -> bool {
    matches!(letter, '\u{1}'..='\u{1f}' | '<' | '>' | ':' | '"' | '|' | '?' | '*')
}

/// A character of the file's name that this system does not allow. After a colon, NTFS would write a hidden stream.
pub fn forbidden_in_name(path: &Path) -> Option<char> {
    path.file_name()?.to_string_lossy().chars().find(|letter| cfg!(windows) && is_forbidden(*letter))
}

/// The path for a name within a folder, which may come from another system's backup.
pub fn name_on_disk(name: &Path) -> PathBuf {
    let on_disk = |letter| match letter {
        '/' => MAIN_SEPARATOR,
        _ if is_forbidden(letter) => char::from_u32(STAND_INS + u32::from(letter)).unwrap_or(letter),
        _ => letter,
    };
    match name.to_str() {
        Some(text) if cfg!(windows) && name.is_relative() => text.chars().map(on_disk).collect::<String>().into(),
        _ => name.to_owned(),
    }
}

/// The reverse of [`name_on_disk`]: a name that is the same on every system, with `/` between its parts.
pub fn portable_name(on_disk: &Path) -> String {
    let portable = |letter| match u32::from(letter).checked_sub(STAND_INS).and_then(char::from_u32) {
        Some(original) if cfg!(windows) && is_forbidden(original) => original,
        _ if letter == MAIN_SEPARATOR => '/',
        _ => letter,
    };
    on_disk.to_string_lossy().chars().map(portable).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_name_can_be_stored_and_comes_back_the_same() {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("documents")).unwrap();
        for name in ["documents/CV: \"Zoë\" <final?>|*.pdf", "documents/李\t.pdf", "profile.json"] {
            let on_disk = name_on_disk(name.as_ref());
            fs::write(folder.path().join(&on_disk), name).unwrap();
            assert_eq!(portable_name(&on_disk), name);
            assert_eq!(forbidden_in_name(&on_disk), None);
            assert_eq!(forbidden_in_name(name.as_ref()).is_some(), on_disk.file_name() != Path::new(name).file_name());
            assert!(cfg!(windows) || on_disk == Path::new(name));
        }
        assert_eq!(fs::read_dir(folder.path().join("documents")).unwrap().count(), 2);
    }
}
