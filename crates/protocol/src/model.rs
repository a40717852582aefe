//! The model that the person has set up.

use serde::{Deserialize, Serialize};

use crate::{command, message};

command! {
    /// Look for llama.cpp, Ollama and LM Studio on this machine
    ModelFind {} = "model find" -> Vec<ModelServer>
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ModelServer {
    pub kind: String,
    pub url: String,
    pub models: Vec<String>,
}

command! {
    /// Use the model at an OpenAI-compatible address
    #[derive(Default)]
    ModelSet {
        pub url: String,
        /// Which of the server's models; by default its first
        #[cfg_attr(feature = "cli", arg(long))]
        pub name: Option<String>,
        /// Say yes to your CV, texts and jobs going to another machine
        #[cfg_attr(feature = "cli", arg(long))]
        #[serde(default)]
        pub allow_remote: bool,
        /// Ask for its key, and keep that in the system's keyring
        #[cfg_attr(feature = "cli", arg(long = "key"))]
        #[serde(default)]
        pub asks_key: bool,
        #[cfg_attr(feature = "cli", arg(skip))]
        pub key: Option<String>,
    } = "model set" -> ModelSetting
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ModelSetting {
    pub url: String,
    pub name: Option<String>,
    pub is_local: bool,
    pub has_key: bool,
}

command! {
    /// Show which model is used
    ModelShow {} = "model show" -> Option<ModelSetting>
}

command! {
    /// Use no model, and forget its key
    ModelOff {} = "model off" -> Option<ModelSetting>
}

command! {
    /// Ask the model a question that says nothing about you
    ModelTest {} = "model test" -> ModelTrial
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ModelTrial {
    pub name: String,
    /// In tokens.
    pub context: u32,
    pub milliseconds: u32,
}

message! {
    /// Cancels what this page's host has asked of the model, apart from the chat.
    ModelStop {} = "model stop" -> ()
}
