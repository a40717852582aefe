//! Builds the host. The shipped one carries both extensions, so it is built after them.

use std::path::Path;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use crate::{archive, cargo};

pub fn file_name() -> String {
    format!("jobwalk{}", env::consts::EXE_SUFFIX)
}

pub fn build(out: &Path, target: &Path, shipped: bool) -> Result<()> {
    let mut cargo = cargo::build();
    if shipped {
        let mut files = archive::gather(&out.join("chrome"), "chrome/")?;
        files.extend(archive::gather(&out.join("firefox"), "firefox/")?);
        let (zip, path) = (archive::zip(&files)?, std::path::absolute(target.join("extension.zip"))?);
        // A newer file would have the host compiled again.
        if !fs::read(&path).is_ok_and(|old| old == zip) {
            fs::write(&path, zip)?;
        }
        cargo
            .args(["--package", "jobwalk", "--release", "--features", "embed-extension"])
            .env("JOBWALK_EXTENSION_ZIP", path);
    } else {
        // Chosen as `make unit` chooses, so that each crate has the same features there and is compiled once.
        cargo.args(["--workspace", "--test", "host"]);
        cargo.args(["panel", "dashboard", "ui"].map(|wasm| format!("--exclude=jobwalk-{wasm}")));
    }
    ensure!(cargo.status()?.success(), "building the host failed");
    let built = target.join(if shipped { "release" } else { "debug" }).join(file_name());
    fs::copy(built, out.join(file_name())).context("copying the host")?;
    Ok(())
}
