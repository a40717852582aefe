//! The file that tells a browser where this program is, and which extension may start it.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use protocol::native::{Code, Failure, HOST_NAME};
use serde::{Deserialize, Serialize};

use super::program;
use crate::Result;
use crate::store::cannot;
use crate::table::pretty;

#[derive(Serialize, Deserialize)]
struct Manifest {
    name: String,
    description: String,
    path: PathBuf,
    #[serde(rename = "type")]
    transport: String,
    allowed_origins: Vec<String>,
}

pub fn origin() -> String {
    format!("chrome-extension://{}/", include_str!("../../../manifest/chrome-id.txt").trim())
}

pub fn write(path: &Path) -> Result<()> {
    let text = pretty(&Manifest {
        name: HOST_NAME.into(),
        description: env!("CARGO_PKG_DESCRIPTION").into(),
        path: program()?,
        transport: "stdio".into(),
        allowed_origins: vec![origin()],
    })?;
    let written = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(path, text + "\n"));
    written.map_err(|error| cannot("write", path, error))
}

/// Returns the program that the browser would start.
pub fn check(path: &Path) -> Result<PathBuf> {
    let wrong = |problem: String| Failure::new(Code::Storage, format!("{} {problem}.", path.display()));
    let bytes = fs::read(path).map_err(|error| match error.kind() {
        ErrorKind::NotFound => wrong("is missing".into()),
        _ => cannot("read", path, error),
    })?;
    let manifest: Manifest = serde_json::from_slice(&bytes).map_err(|error| wrong(format!("is broken: {error}")))?;
    if manifest.name != HOST_NAME || manifest.transport != "stdio" || !manifest.path.is_absolute() {
        return Err(wrong("is not as jobwalk wrote it".into()));
    }
    let this = program()?;
    if fs::canonicalize(&manifest.path).ok().as_ref() != Some(&this) {
        return Err(wrong(format!("names {}, but this program is {}", manifest.path.display(), this.display())));
    }
    if manifest.allowed_origins != [origin()] {
        return Err(wrong("must allow jobwalk's extension, and no other".into()));
    }
    Ok(manifest.path)
}
