use base64::Engine;
use protocol::applicant::{CvAdd, CvFiles, CvRead, CvRemove, Document, MAX_DOCUMENT_BYTES};
use protocol::onboarding::CvUpload;

use crate::host::Host;
use crate::store::{brought, documents};
use crate::table::{Handle, Show};
use crate::{Result, bad_input, terminal};

impl Handle for CvAdd {
    fn handle(self, host: &mut Host) -> Result<Document> {
        let bytes = brought::bytes(&self.file, MAX_DOCUMENT_BYTES)?;
        let name = self.file.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let CvAdd { kind, language, default, .. } = self;
        keep(host, Document { name, kind, language, default, ..Document::default() }, &bytes)
    }
}

impl Handle for CvUpload {
    fn handle(self, host: &mut Host) -> Result<Document> {
        let CvUpload { file, kind, language, default } = self;
        if file.name.contains(|c: char| matches!(c, '/' | '\\') || c.is_control()) || file.name.len() > 255 {
            return Err(bad_input(format!("\"{}\" is no plain file name.", words::clip(&file.name, 60))));
        }
        let bytes = brought::uploaded(&file, MAX_DOCUMENT_BYTES)?;
        keep(host, Document { name: file.name, kind, language, default, ..Document::default() }, &bytes)
    }
}

fn keep(host: &Host, mut document: Document, bytes: &[u8]) -> Result<Document> {
    document.language = document.language.as_deref().map(language_code).transpose()?;
    if document.mime().is_none() {
        let types = "pdf, docx, doc, odt, rtf, txt, md, png or jpg";
        return Err(bad_input(format!("{} is of a type that jobwalk does not attach. Use {types}.", document.name)));
    }
    documents::add(&host.home()?, document, bytes)
}

/// Postings carry two-letter codes, so `de-CH` is kept as `de`.
fn language_code(given: &str) -> Result<String> {
    let code = given.trim().split(['-', '_']).next().unwrap_or_default().to_lowercase();
    if code.len() != 2 || !code.chars().all(|c| c.is_ascii_lowercase()) {
        return Err(bad_input(format!("\"{given}\" is no language code. Use two letters, such as de.")));
    }
    Ok(code)
}

impl Show for CvAdd {
    fn show(document: &Document) -> String {
        format!(
            "Added {} as {} {}.",
            document.name,
            if document.default { "your default" } else { "another" },
            document.kind.name()
        )
    }
}

impl Handle for CvFiles {
    fn handle(self, host: &mut Host) -> Result<Vec<Document>> {
        documents::list(&host.home()?)
    }
}

impl Show for CvFiles {
    fn show(documents: &Vec<Document>) -> String {
        if documents.is_empty() {
            return "No documents yet. Add your CV with `jobwalk cv add FILE`.".into();
        }
        terminal::columns(documents.iter().map(|document| {
            [
                document.sha256.chars().take(8).collect(),
                document.name.clone(),
                format!("{}{}", if document.default { "default " } else { "" }, document.kind.name()),
                format!("{} kB", document.size.div_ceil(1000)),
                document.language.clone().unwrap_or_default(),
            ]
        }))
    }
}

impl Handle for CvRemove {
    fn handle(self, host: &mut Host) -> Result<Document> {
        documents::remove(&host.home()?, &self.name)
    }
}

impl Show for CvRemove {
    fn show(document: &Document) -> String {
        format!("Removed jobwalk's copy of {}.", document.name)
    }
}

impl Handle for CvRead {
    fn handle(self, host: &mut Host) -> Result<String> {
        let made = super::papers::rendered(&self.sha256).map(|file| Ok(file.bytes.clone()));
        let bytes = made.unwrap_or_else(|| documents::read(&host.home()?, &self.sha256))?;
        Ok(base64::engine::general_purpose::STANDARD.encode(bytes))
    }
}
