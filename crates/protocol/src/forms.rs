//! How a saved page's form is read, and what a model suggests for the questions that are left.

use std::path::PathBuf;

use domain::posting::Posting;
use serde::{Deserialize, Serialize};

use crate::Command;

/// List a saved page's questions, with what your profile would fill in. Uses no network
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::Args))]
pub struct FormRead {
    pub file: PathBuf,
    /// Say which rule took each question, and why the others were left
    #[cfg_attr(feature = "cli", arg(long))]
    #[serde(default)]
    pub explain: bool,
}

impl Command for FormRead {
    const NAME: &str = "form read";
    type Output = FormReport;
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct FormReport {
    /// The form shows itself to be a job application. No other is filled.
    pub application: bool,
    pub has_profile: bool,
    /// The text for people has the rules and reasons too. The questions here always have them.
    pub explained: bool,
    pub questions: Vec<QuestionReport>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct QuestionReport {
    pub label: String,
    pub required: bool,
    /// What would be written.
    pub value: Option<String>,
    /// Where in the profile the value comes from.
    pub fact: Option<String>,
    /// The name of the rule that took it. A rule may take a question and still leave it.
    pub rule: Option<String>,
    pub rule_purpose: Option<String>,
    /// What the panel would suggest.
    pub suggestion: Option<String>,
    pub left_because: Option<String>,
    pub unexplained_words: Vec<String>,
}

/// Asks the model about questions that the profile's rules have left. What it suggests is only ever shown.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct AnswerSuggest {
    pub posting: Posting,
    pub questions: Vec<OpenQuestion>,
}

impl Command for AnswerSuggest {
    const NAME: &str = "answer suggest";
    type Output = ModelSuggestions;
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ModelSuggestions {
    pub suggestions: Vec<ModelSuggestion>,
    /// The ids of the questions that had no room in this request. Another one can take them.
    pub postponed: Vec<String>,
    /// How many questions no request takes, for the length of their text or their list.
    pub too_long: usize,
    /// The context had no room for some facts that bear on the questions.
    pub lacked_facts: bool,
}

/// One that is answered by choosing one of its options.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct OpenQuestion {
    pub id: String,
    pub label: String,
    pub options: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ModelSuggestion {
    /// The question's.
    pub id: String,
    pub option: String,
    /// The fact of the profile that the model named, in jobwalk's own words.
    pub fact: String,
}
