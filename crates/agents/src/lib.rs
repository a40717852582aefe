//! Connects agent clients to jobwalk, and judges their other tools' calls. It reads files and writes none.

mod client;
mod config;
pub mod hook;
mod launch;
mod machine;
mod plugin;

use std::path::PathBuf;

pub use client::{Client, Plan, Removal, connect, disconnect};
pub use machine::{Machine, System};
pub use plugin::TOOLS_NAMED;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{} cannot be read: {problem}", path.display())]
    Unreadable { path: PathBuf, problem: std::io::Error },
    #[error("{} is left as it is. Repair it and try again: {problem}", path.display())]
    Broken { path: PathBuf, problem: String },
    #[error("{} cannot be written into a configuration. Use a path of plain text, without `${{`", .0.display())]
    Path(PathBuf),
}
