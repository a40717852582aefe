//! The plain files of the data folder, and the files that people bring.

pub mod archive;
pub mod brought;
pub mod config;
pub mod documents;
pub mod editor;
pub mod exports;
mod home;
pub mod inventory;
pub mod journeys;
pub mod mailbox;
pub mod model;
pub mod profile;
pub mod restoration;
pub mod scratch;
pub mod secrets;
pub mod setup;
pub mod snapshot;
pub mod texts;

use std::fmt::Display;
use std::path::Path;

use home::Staged;
pub use home::{Home, replace};
use protocol::native::{Code, Failure};
use sha2::{Digest, Sha256};

pub fn cannot(verb: &str, path: &Path, problem: impl Display) -> Failure {
    Failure::new(Code::Storage, format!("Cannot {verb} {}: {problem}", path.display()))
}

pub fn changed(what: &str) -> Failure {
    Failure::new(Code::Conflict, format!("{what} was changed elsewhere since you opened it. Open it again."))
}

pub fn broken(path: &Path, problem: impl Display) -> Failure {
    Failure::new(Code::Storage, format!("{} needs mending: {problem}", path.display()))
}

pub fn sha256(bytes: &[u8]) -> String {
    words::hex(&Sha256::digest(bytes))
}
