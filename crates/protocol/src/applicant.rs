//! The person's profile, documents and saved answers.

use std::path::PathBuf;

use jiff::civil::Date;
use profile::{Profile, SavedAnswer};
use serde::{Deserialize, Serialize};

use crate::{command, message};

/// The largest document that jobwalk keeps.
pub const MAX_DOCUMENT_BYTES: u64 = 20 << 20;

message! {
    /// All that the panel needs to fill a form.
    ApplicantGet {} = "applicant get" -> Applicant
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Applicant {
    /// `None` until one is imported.
    pub profile: Option<Profile>,
    pub documents: Vec<Document>,
    pub pause_ms: u32,
    #[cfg_attr(feature = "schema", schemars(with = "String"))]
    pub today: Date,
}

command! {
    /// Make a JSON Resume file, or a CV as PDF, DOCX, Markdown or text, your profile
    ProfileImport {
        pub file: PathBuf,
    } = "profile import" -> ProfileShown
}

command! {
    /// Show your profile
    ProfileShow {} = "profile show" -> ProfileShown
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ProfileShown {
    pub path: PathBuf,
    pub profile: Profile,
    /// What in it was not understood.
    pub warnings: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "snake_case")]
pub enum DocumentKind {
    #[default]
    Cv,
    Letter,
    Certificate,
    Transcript,
    Reference,
    Portfolio,
}

impl DocumentKind {
    pub fn name(self) -> &'static str {
        match self {
            DocumentKind::Cv => "CV",
            DocumentKind::Letter => "cover letter",
            DocumentKind::Certificate => "certificate",
            DocumentKind::Transcript => "transcript",
            DocumentKind::Reference => "reference",
            DocumentKind::Portfolio => "portfolio",
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Document {
    pub name: String,
    pub kind: DocumentKind,
    /// A language code.
    pub language: Option<String>,
    /// The one of its kind to attach when the posting's language does not decide.
    pub default: bool,
    pub size: u32,
    pub sha256: String,
}

impl Document {
    /// Its file name's ending, in lower case.
    pub fn extension(&self) -> String {
        self.name.rsplit_once('.').map(|(_, ending)| ending.to_ascii_lowercase()).unwrap_or_default()
    }

    pub fn mime(&self) -> Option<&'static str> {
        Some(match self.extension().as_str() {
            "pdf" => "application/pdf",
            "docx" => "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
            "doc" => "application/msword",
            "odt" => "application/vnd.oasis.opendocument.text",
            "rtf" => "application/rtf",
            "txt" | "md" => "text/plain",
            "png" => "image/png",
            "jpg" | "jpeg" => "image/jpeg",
            _ => return None,
        })
    }
}

command! {
    /// Keep a CV, cover letter or other document to attach to applications
    CvAdd {
        pub file: PathBuf,
        #[cfg_attr(feature = "cli", arg(long, value_enum, default_value_t))]
        #[serde(default)]
        pub kind: DocumentKind,
        /// Its language, such as "de". Postings in that language get it
        #[cfg_attr(feature = "cli", arg(long))]
        pub language: Option<String>,
        /// Attach it when the language does not decide. The first of a kind is the default anyway
        #[cfg_attr(feature = "cli", arg(long))]
        #[serde(default)]
        pub default: bool,
    } = "cv add" -> Document
}

command! {
    /// List your documents
    CvFiles {} = "cv files" -> Vec<Document>
}

command! {
    /// Forget a document
    CvRemove {
        /// Its file name, or the start of its hash
        pub name: String,
    } = "cv rm" -> Document
}

message! {
    /// A document's bytes, in base64.
    CvRead { pub sha256: String } = "cv read" -> String
}

command! {
    /// List the answers that you asked jobwalk to remember
    AnswerList {} = "answer list" -> Vec<SavedAnswer>
}

command! {
    /// Remember an answer
    AnswerSet {
        pub question: String,
        /// Several for a question with several choices
        #[cfg_attr(feature = "cli", arg(required = true))]
        pub answer: Vec<String>,
        /// The company that asked
        #[cfg_attr(feature = "cli", arg(long))]
        pub company: Option<String>,
        /// Use it for that company alone
        #[cfg_attr(feature = "cli", arg(long, requires = "company"))]
        #[serde(default)]
        pub company_only: bool,
    } = "answer set" -> Remembered
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Remembered {
    #[serde(flatten)]
    pub saved: SavedAnswer,
    /// An agent's answer is not used until the person accepts it. This is its number until then.
    pub proposal: Option<i64>,
}

command! {
    /// List the answers that agents have proposed
    AnswerProposals {} = "answer proposals" -> Vec<Remembered>
}

command! {
    /// Accept a proposed answer, or turn it down
    AnswerAccept {
        /// Its number in `answer proposals`
        pub proposal: i64,
        /// Turn it down
        #[cfg_attr(feature = "cli", arg(long))]
        #[serde(default)]
        pub no: bool,
    } = "answer accept" -> Option<SavedAnswer>
}

command! {
    /// Forget an answer
    AnswerRemove {
        /// Its number in `answer list`
        pub number: usize,
    } = "answer rm" -> SavedAnswer
}
