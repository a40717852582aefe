//! Serving outside agents, and the questions that they ask most.

use std::path::PathBuf;

use fit::PayFit;
use posting::Pay;
use serde::{Deserialize, Serialize};

use crate::approval::Refusal;
use crate::jobs::{Role, RoleId};
use crate::{command, message};

command! {
    /// Serve MCP over HTTP, and the relay to the panel, on 127.0.0.1
    #[derive(Default)]
    Serve {
        /// By default the setting serve.port; 0 for any free one
        #[cfg_attr(feature = "cli", arg(long))]
        pub port: Option<u16>,
        /// End once no panel has been connected for a minute
        #[cfg_attr(feature = "cli", arg(long))]
        #[serde(default)]
        pub while_used: bool,
    } = "serve" -> Serving
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Serving {
    pub url: String,
    pub has_token: bool,
}

command! {
    /// Make the token that MCP over HTTP needs. It is shown once, and an earlier one stops working
    TokenNew {} = "token new" -> String
}

command! {
    /// Remove the token, so that MCP over HTTP refuses everyone
    TokenRemove {} = "token rm" -> ()
}

message! {
    /// The name and title of each client that can be connected.
    AgentList {} = "agent list" -> Vec<(String, String)>
}

message! {
    AgentConnect { pub name: String } = "agent connect" -> Connected
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Connected {
    pub client: String,
    pub written: Vec<PathBuf>,
    pub configuration: String,
    /// What remains for the person.
    pub steps: Vec<String>,
}

command! {
    /// Ask what the gate would say to applying for a job now. A refusal gives exit code 1
    GateCheck { pub id: RoleId } = "gate check" -> Gated
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Gated {
    pub job: Role,
    pub allowed: bool,
    pub refusals: Vec<Refusal>,
}

command! {
    /// Read a line about pay, such as "€60–70k", and hold it against your floor
    CheckPay { pub text: String } = "check-pay" -> PayChecked
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct PayChecked {
    pub pay: Option<Pay>,
    #[serde(flatten)]
    pub fit: PayFit,
}

command! {
    /// Audit the last sweep against the tracker as it is now. A fault gives exit code 1
    Audit {} = "audit" -> Vec<String>
}
