//! Files on their way between an extension page and the host.

use serde::{Deserialize, Serialize};

/// A file that the person chose in the browser.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Upload {
    pub name: String,
    pub base64: String,
}

/// A file for the browser to save.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Download {
    pub name: String,
    pub base64: String,
}
