//! A frame's pruned tree as plain data. The page script makes a [`Snapshot`] from a live page, the host from HTML.

#[cfg(feature = "html")]
mod html;
mod text;
mod tree;

use serde::{Deserialize, Serialize};
pub use text::Flow;
pub use tree::{El, Tree};

/// A page with more nodes than this is not read.
pub const MAX_NODES: usize = 100_000;
/// Nor is one nested more deeply than this.
pub const MAX_DEPTH: usize = 500;

/// Names one element for as long as it lives in its document.
pub type NodeId = u32;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Snapshot {
    pub url: String,
    pub title: String,
    pub lang: String,
    /// The document is still being parsed.
    pub loading: bool,
    /// The page is past [`MAX_NODES`] or [`MAX_DEPTH`], and `nodes` is empty.
    pub too_large: bool,
    /// No script runs in it, so nothing that it draws can react later.
    #[serde(default)]
    pub scriptless: bool,
    /// In document order, with shadow trees flattened in.
    pub nodes: Vec<Node>,
}

/// An element, or with an empty `tag` a run of text.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(default)]
pub struct Node {
    pub depth: u16,
    #[cfg_attr(feature = "ts", ts(as = "Option<NodeId>", optional))]
    pub id: NodeId,
    #[serde(skip_serializing_if = "String::is_empty")]
    #[cfg_attr(feature = "ts", ts(as = "Option<String>", optional))]
    pub tag: String,
    /// A text node's text, or a JSON-LD script's.
    #[serde(skip_serializing_if = "String::is_empty")]
    #[cfg_attr(feature = "ts", ts(as = "Option<String>", optional))]
    pub text: String,
    /// Names and values, in turn.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "ts", ts(as = "Option<Vec<String>>", optional))]
    pub attrs: Vec<String>,
    /// Bits of [`flag`].
    #[cfg_attr(feature = "ts", ts(as = "Option<u16>", optional))]
    pub flags: u16,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub control: Option<Box<Control>>,
}

pub mod flag {
    /// Not rendered: `display: none` or `visibility: hidden`, here or above.
    pub const HIDDEN: u16 = 1;
    /// Rendered, but not for the eye: transparent, tiny, clipped away or off the page.
    pub const UNSEEN: u16 = 2;
    /// CSS draws an asterisk before or after it.
    pub const STARRED: u16 = 4;
    /// Its children come from a shadow root, in which ids have a scope of their own.
    pub const HOST: u16 = 8;
    /// The person typed or clicked in it since the page script arrived.
    pub const TOUCHED: u16 = 16;
    /// It came up beside a field when the person used that: a list of options, a calendar.
    pub const POPUP: u16 = 32;
    /// It has a hand for a cursor, takes the focus or has a handler, though it is no button or link.
    pub const PRESSABLE: u16 = 64;
    /// It is positioned out of the flow, as lists and calendars are.
    pub const FLOATS: u16 = 128;
    /// A text that says just what an option said that was pressed: a dropdown's value, wherever it draws it.
    pub const PICKED: u16 = 256;
}

/// What a field holds now.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(default)]
pub struct Control {
    /// For a password or card number, one bullet if it is filled. For a button, its caption.
    pub value: String,
    pub checked: bool,
    /// The browser's own complaint about a value that is there.
    pub invalid: String,
    pub options: Vec<SelectOption>,
    pub files: Vec<FileInfo>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(default)]
pub struct SelectOption {
    pub text: String,
    pub selected: bool,
    /// The markup chose it, not the person.
    pub preset: bool,
    /// Disabled, or without a value: a prompt rather than an answer.
    pub blank: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct FileInfo {
    pub name: String,
    pub size: u32,
    /// In hexadecimal. Empty until the page script has read the file.
    pub sha256: String,
}

impl Snapshot {
    /// The page as its author wrote it, without anything that the person entered: no field's value, and nothing within `answers`.
    pub fn without_values(&self, answers: &[NodeId]) -> Snapshot {
        let mut editor = None;
        let authored = |node: &Node| {
            if editor.is_some_and(|depth| node.depth > depth) {
                return None;
            }
            let holds_answer = answers.contains(&node.id) || node.attrs.iter().any(|name| name == "contenteditable");
            editor = holds_answer.then_some(node.depth);
            Some(Node { control: None, ..node.clone() })
        };
        let nodes = self.nodes.iter().filter_map(authored).collect();
        Snapshot { url: self.url.clone(), title: self.title.clone(), lang: self.lang.clone(), nodes, ..*self }
    }
}
