//! Zips and tarballs that are the same, byte for byte, whenever their files are.

use std::collections::BTreeMap;
use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;

use anyhow::{Context, Result};
use flate2::Compression;
use flate2::write::GzEncoder;
use zip::write::SimpleFileOptions;

/// Contents by name, with `/` between folders.
pub type Files = BTreeMap<String, Vec<u8>>;

pub fn read(path: impl AsRef<Path>) -> Result<Vec<u8>> {
    fs::read(&path).with_context(|| format!("reading {}", path.as_ref().display()))
}

/// Everything in `folder`, with `prefix` before each name.
pub fn gather(folder: &Path, prefix: &str) -> Result<Files> {
    let mut files = Files::new();
    for entry in fs::read_dir(folder).with_context(|| format!("reading {}", folder.display()))? {
        let entry = entry?;
        let name = format!("{prefix}{}", entry.file_name().to_string_lossy());
        if entry.path().is_dir() {
            files.extend(gather(&entry.path(), &format!("{name}/"))?);
        } else {
            files.insert(name, read(entry.path())?);
        }
    }
    Ok(files)
}

fn mode(name: &str) -> u32 {
    if name.ends_with("/jobwalk") || name.ends_with(".sh") { 0o755 } else { 0o644 }
}

pub fn zip(files: &Files) -> Result<Vec<u8>> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::DEFAULT.compression_level(Some(9)).unix_permissions(mode(name)))?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

pub fn tar_gz(files: &Files) -> Result<Vec<u8>> {
    let mut tar = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::default()));
    for (name, bytes) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        header.set_mode(mode(name));
        header.set_uid(0);
        header.set_gid(0);
        // GNU tar warns of a time of zero.
        header.set_mtime(1_000_000_000);
        tar.append_data(&mut header, name, &bytes[..])?;
    }
    Ok(tar.into_inner()?.finish()?)
}
