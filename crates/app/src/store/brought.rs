//! Files that a person names on the command line.

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::Path;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use protocol::file::Upload;
use protocol::native::{Code, Failure};

use crate::{Result, bad_input};

pub fn bytes(path: &Path, most: u64) -> Result<Vec<u8>> {
    let name = path.display();
    if path.is_dir() {
        return Err(bad_input(format!("{name} is a folder. Name a file in it.")));
    }
    // Windows' terminals expand no *, and take the \ before a closing quotation mark for an escape.
    if let Some(letter) = system::files::forbidden_in_name(path) {
        return Err(bad_input(format!("Windows allows no {letter} in a file's name. Name one file in full.")));
    }
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(most + 1).read_to_end(&mut bytes)) {
        Ok(0) => Err(bad_input(format!("{name} is empty."))),
        Ok(size) if size as u64 > most => Err(too_large(name, most)),
        Ok(_) => Ok(bytes),
        Err(error) if error.kind() == ErrorKind::NotFound => {
            Err(Failure::new(Code::NotFound, format!("There is no file {name}.")))
        }
        Err(error) => Err(bad_input(format!("Cannot read {name}: {error}"))),
    }
}

/// The bytes of a file that was chosen in the browser.
pub fn uploaded(file: &Upload, most: u64) -> Result<Vec<u8>> {
    let name = words::clip(&file.name, 100);
    match STANDARD.decode(&file.base64) {
        Ok(bytes) if bytes.is_empty() => Err(bad_input(format!("{name} is empty."))),
        Ok(bytes) if bytes.len() as u64 > most => Err(too_large(name, most)),
        Ok(bytes) => Ok(bytes),
        Err(_) => Err(Failure::new(Code::Malformed, format!("{name} did not arrive whole. Choose it again."))),
    }
}

pub fn too_large(name: impl std::fmt::Display, most: u64) -> Failure {
    Failure::new(Code::TooLarge, format!("{name} is larger than the limit of {} MB.", most >> 20))
}

pub fn text(path: &Path, most: u64) -> Result<String> {
    let text = words::decode(&bytes(path, most)?);
    if text.starts_with("%PDF-") || text.chars().take(1024).any(|c| c == '\0') {
        return Err(bad_input(format!("{} is not a text file. Save it as UTF-8 text.", path.display())));
    }
    Ok(text)
}
