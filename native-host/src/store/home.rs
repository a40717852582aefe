//! The data folder. Several processes use it at once.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use protocol::native::{Code, Failure};

use super::{brought, cannot};
use crate::Result;

#[derive(Clone)]
pub struct Home(PathBuf);

/// The sole right to change the folder's files. Take it before reading what is to be changed.
pub struct Lock<'a> {
    home: &'a Home,
    _held: File,
}

impl Home {
    pub fn at(folder: PathBuf) -> Self {
        Home(folder)
    }

    /// Creates nothing.
    pub fn locate() -> Result<Self> {
        if let Some(folder) = std::env::var_os("JOBWALK_HOME").filter(|folder| !folder.is_empty()) {
            return std::path::absolute(&folder).map(Home).map_err(|error| cannot("find", folder.as_ref(), error));
        }
        let platform = etcetera::base_strategy::choose_native_strategy()
            .map_err(|_| Failure::new(Code::Storage, "Cannot find your home folder. Set JOBWALK_HOME."))?;
        Ok(Home(platform.data_dir().join("jobwalk")))
    }

    pub fn folder(&self) -> &Path {
        &self.0
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.join(name)
    }

    pub fn create(&self) -> Result<&Self> {
        private_folder(&self.0).map_err(|error| cannot("create", &self.0, error))?;
        Ok(self)
    }

    pub fn bytes(&self, name: impl AsRef<Path>) -> Result<Option<Vec<u8>>> {
        let path = self.path(name);
        match fs::read(&path) {
            Ok(bytes) => Ok(Some(bytes)),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(cannot("read", &path, error)),
        }
    }

    /// Decoded as a brought file is, since any editor may have saved it.
    pub fn text(&self, name: &str) -> Result<Option<String>> {
        Ok(self.bytes(name)?.map(|bytes| brought::decode(&bytes)))
    }

    pub fn lock(&self) -> Result<Lock<'_>> {
        let path = self.create()?.path(".lock");
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let file = options.write(true).create(true).truncate(false).open(&path);
        let held = file.and_then(|file| file.lock().map(|()| file)).map_err(|error| cannot("lock", &path, error))?;
        Ok(Lock { home: self, _held: held })
    }
}

impl Lock<'_> {
    /// A reader sees the old file or the new one, never a part.
    pub fn write(&self, name: impl AsRef<Path>, bytes: &[u8]) -> Result<()> {
        let path = self.home.path(name);
        // A file that is a link into a dotfiles folder stays a link.
        let path = fs::canonicalize(&path).unwrap_or(path);
        let folder = path.parent().unwrap_or(self.home.folder());
        let replace = || -> io::Result<()> {
            private_folder(folder)?;
            let mut file = tempfile::NamedTempFile::new_in(folder)?;
            file.write_all(bytes)?;
            file.as_file().sync_all()?;
            file.persist(&path)?;
            Ok(())
        };
        replace().map_err(|error| cannot("write", &path, error))
    }
}

fn private_folder(path: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}
