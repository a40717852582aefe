//! Set-up: from a CV to a profile, and the texts that are drafted from it.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::applicant::{Document, DocumentKind};
use crate::file::Upload;
use crate::{command, message};

message! {
    /// Reads a CV, and stores nothing.
    #[derive(PartialEq)]
    CvParse { pub file: Upload } = "cv parse" -> CvReading
}

command! {
    /// Show what jobwalk reads from a CV, and store nothing
    #[derive(PartialEq)]
    CvScan {
        /// A PDF, DOCX, Markdown, text or JSON Resume file
        pub file: PathBuf,
    } = "cv scan" -> CvReading
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct CvReading {
    /// A JSON Resume. What was not found is left out, even the name.
    pub resume: Value,
    /// What the person should check.
    pub notes: Vec<String>,
}

message! {
    /// `cv add`, for a file that was chosen in the browser.
    #[derive(PartialEq)]
    CvUpload {
        pub file: Upload,
        #[serde(default)]
        pub kind: DocumentKind,
        pub language: Option<String>,
        #[serde(default)]
        pub default: bool,
    } = "cv upload" -> Document
}

message! {
    #[derive(PartialEq)]
    ProfileOpen {} = "profile open" -> ProfileFile
}

message! {
    /// Saved answers stay as they are on disk, whatever `tree` holds.
    #[derive(PartialEq)]
    ProfileSave { pub tree: Value, pub version: String } = "profile save" -> ProfileFile
}

message! {
    SkillAdd { pub skill: String } = "skill add" -> ProfileFile
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ProfileFile {
    /// Null without a file.
    pub tree: Value,
    /// A hash of all but the saved answers. Empty without a file.
    pub version: String,
    pub warnings: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Text {
    Cv,
    Profile,
    Achievements,
    Stories,
    /// The templates of letters.
    LetterEn,
    LetterDe,
}

impl Text {
    /// Those that set-up drafts.
    pub const ALL: [Text; 4] = [Text::Cv, Text::Profile, Text::Achievements, Text::Stories];

    pub fn file(self) -> &'static str {
        match self {
            Text::Cv => "cv.md",
            Text::Profile => "profile.md",
            Text::Achievements => "achievements.md",
            Text::Stories => "stories.md",
            Text::LetterEn => "templates/letter-en.txt",
            Text::LetterDe => "templates/letter-de.txt",
        }
    }
}

message! {
    #[derive(PartialEq)]
    TextOpen { pub name: Text } = "text open" -> TextFile
}

message! {
    #[derive(PartialEq)]
    TextSave { pub name: Text, pub text: String, pub version: String } = "text save" -> TextFile
}

/// Both are empty without a file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct TextFile {
    pub text: String,
    pub version: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Step {
    Cv,
    Facts,
    /// Target titles, wrong look-alikes and seniority.
    Titles,
    /// Places, modes, office days and relocation.
    Places,
    /// Pay and notice.
    Pay,
    Rights,
    /// Deal-breakers and exclusions.
    Limits,
    Writing,
    Sources,
    Schedule,
    /// Telegram and the desktop.
    Reports,
    /// Ten real postings to judge.
    Trial,
    Model,
}

impl Step {
    pub const ALL: [Step; 13] = {
        use Step::*;
        [Cv, Facts, Titles, Places, Pay, Rights, Limits, Writing, Sources, Schedule, Reports, Trial, Model]
    };
}

message! {
    #[derive(PartialEq)]
    SetupGet {} = "setup get" -> SetupState
}

message! {
    /// Records a step, and redrafts the texts that are missing or still as they were drafted.
    #[derive(PartialEq)]
    SetupDone { pub step: Step } = "setup done" -> SetupState
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct SetupState {
    pub has_profile: bool,
    /// In the order of `Step::ALL`.
    pub done: Vec<Step>,
}

command! {
    /// Make your profile from a CV and a few questions. Run it again to go on
    #[derive(PartialEq)]
    Setup {
        /// A PDF, DOCX, Markdown, text or JSON Resume file
        pub cv_file: Option<PathBuf>,
    } = "setup" -> SetupState
}
