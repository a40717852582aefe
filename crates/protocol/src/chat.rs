//! The panel's chat. The host runs the conversation, and the panel does what needs the page.

use serde::{Deserialize, Serialize};

use crate::message;
use crate::tab::{Errand, Report};

message! {
    /// `None` while the chat is as it was at that edition.
    ChatGet { pub edition: String } = "chat get" -> Option<Chat>
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Chat {
    pub edition: String,
    pub has_model: bool,
    pub is_busy: bool,
    pub entries: Vec<Entry>,
    /// What the assistant waits for the panel to do.
    pub errand: Option<Errand>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Entry {
    pub kind: Kind,
    /// A job's name, a tool's deed, or what a proposal would do. A reply has `parts` instead.
    pub text: String,
    /// A line about a job, or a proposal's own words.
    pub detail: String,
    pub parts: Vec<Part>,
    /// A job's number, or a proposal's.
    pub id: i64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    #[default]
    You,
    Reply,
    Deed,
    Job,
    /// It waits for the person's yes.
    Proposal,
    Problem,
}

/// Markdown as a tree, which has no room for an address or an attribute.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Part {
    /// One of [`TAGS`], or empty for text.
    pub tag: String,
    pub text: String,
    pub parts: Vec<Part>,
}

pub const TAGS: [&str; 10] = ["p", "ul", "ol", "li", "strong", "em", "code", "pre", "blockquote", "br"];

message! {
    ChatSay { pub text: String } = "chat say" -> ()
}

message! {
    ChatStop {} = "chat stop" -> ()
}

message! {
    ChatDelete {} = "chat rm" -> ()
}

message! {
    /// The person's answer to a proposal. What is left to do in the tab comes back.
    ChatSettle { pub id: i64, pub accepts: bool, pub form_url: String } = "chat settle" -> Option<Errand>
}

message! {
    ChatReport { pub report: Report } = "chat report" -> ()
}
