//! A model's or an outside agent's opinion of how a job fits.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Review {
    /// Out of 100.
    pub score: u8,
    #[serde(default)]
    pub requirements: Vec<Requirement>,
    /// The posting's words.
    #[serde(default)]
    pub deal_breakers: Vec<String>,
    /// The language that the job is done in.
    pub language: Option<String>,
    /// One line.
    pub summary: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Requirement {
    /// The posting's words.
    pub quote: String,
    pub met: Met,
    /// The person's own words.
    pub evidence: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Met {
    Yes,
    Partly,
    No,
}
