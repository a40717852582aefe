//! Shortens the names under which a module imports its loader's functions.
//!
//! wasm-bindgen ends each in a hash, which is in both files and does not compress.

use std::convert::Infallible;

use anyhow::{Result, ensure};
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{ImportSection, Module};
use wasmparser::{ImportSectionReader, Parser};

/// Each old name with its new one.
struct Renamed(Vec<(String, String)>);

impl Reencode for Renamed {
    type Error = Infallible;

    fn parse_import_section(&mut self, new: &mut ImportSection, old: ImportSectionReader) -> Result<(), Error> {
        for import in old.into_imports() {
            let import = import?;
            let is_hash = |end: &str| end.len() == 16 && end.bytes().all(|byte| byte.is_ascii_hexdigit());
            let name = match import.name.rsplit_once('_') {
                Some((_, end)) if is_hash(end) => format!("import{}", self.0.len()),
                _ => import.name.to_owned(),
            };
            new.import(import.module, &name, self.entity_type(import.ty)?);
            self.0.push((import.name.to_owned(), name));
        }
        Ok(())
    }
}

pub fn shorten(wasm: &[u8], mut loader: String) -> Result<(Vec<u8>, String)> {
    let (mut module, mut renamed) = (Module::new(), Renamed(Vec::new()));
    renamed.parse_core_module(&mut module, Parser::new(0), wasm)?;
    for (old, new) in renamed.0.into_iter().filter(|(old, new)| old != new) {
        ensure!(loader.contains(&old), "the loader does not define {old}");
        loader = loader.replace(&old, &new);
    }
    Ok((module.finish(), loader))
}
