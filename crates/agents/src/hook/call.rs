//! A tool call: its name in words, and its input.

use serde_json::Value;

use super::{Use, shell};
use crate::plugin::TOOL_PREFIX;

const OWN_PREFIXES: [&str; 3] = [TOOL_PREFIX, "mcp__jobwalk__", "mcp_jobwalk_"];

pub struct Call<'a> {
    pub name: String,
    /// Both as lower-case words. The server is empty where the name does not set it apart.
    pub server: String,
    pub tool: String,
    pub input: &'a Value,
}

impl<'a> Call<'a> {
    pub fn new(name: &str, input: &'a Value) -> Self {
        let (server, tool) = name.rsplit_once("__").unwrap_or(("", name));
        Self { name: name.to_owned(), server: spaced(server), tool: spaced(tool), input }
    }

    /// Batches and gateways carry other tools' calls in their input. The JSON parser bounds the depth.
    pub fn with_inner_calls(self) -> Vec<Self> {
        let mut calls = Vec::new();
        if self.own_use().is_none() {
            let listed = self.values(&["actions", "tools", "calls", "steps"]).filter_map(Value::as_array).flatten();
            for inner in listed.chain([self.input]).filter_map(|entry| self.inner(entry)) {
                calls.extend(inner.with_inner_calls());
            }
        }
        calls.push(self);
        calls
    }

    fn inner(&self, entry: &'a Value) -> Option<Self> {
        let name = values(entry, &["name", "tool", "toolname", "toolslug"]).find_map(Value::as_str)?;
        let input = values(entry, &["input", "arguments", "args", "params"]).find(|input| input.is_object())?;
        let mut inner = Self::new(name, input);
        if inner.server.is_empty() {
            inner.server = words::clip(&self.full_name(), 200);
        }
        Some(inner)
    }

    /// Whether all that it does is to make the calls that `with_inner_calls` finds.
    pub fn is_batch(&self) -> bool {
        let mut listed = self.values(&["actions"]).filter_map(Value::as_array).flatten().peekable();
        self.tool.ends_with("batch") && listed.peek().is_some() && listed.all(|entry| self.inner(entry).is_some())
    }

    pub fn full_name(&self) -> String {
        format!("{} {}", self.server, self.tool)
    }

    /// `Some` for jobwalk's own tools, which have their own gates, and for loading its skills.
    pub fn own_use(&self) -> Option<Use> {
        if matches!(self.name.as_str(), "Skill" | "skill_view") {
            return self.texts(&["skill", "name"]).any(|skill| skill.starts_with("jobwalk")).then_some(Use::Some);
        }
        let tool = OWN_PREFIXES.iter().find_map(|prefix| self.name.strip_prefix(prefix))?;
        Some(match tool {
            "run" => shell::use_of(&self.texts(&["args"]).collect::<Vec<_>>()),
            "sweep" | "daily" if !self.is_set(&["dryrun"]) => Use::Sweep,
            _ => Use::Some,
        })
    }

    pub fn values(&self, keys: &'static [&'static str]) -> impl Iterator<Item = &'a Value> + use<'a> {
        values(self.input, keys)
    }

    pub fn texts(&self, keys: &'static [&'static str]) -> impl Iterator<Item = &'a str> + use<'a> {
        self.values(keys).flat_map(strings)
    }

    pub fn is_set(&self, keys: &'static [&'static str]) -> bool {
        self.values(keys).any(|value| *value == true || *value == "true")
    }
}

/// Keys are compared by their letters alone, so `dry_run` and `dryRun` are both `dryrun`.
pub fn values<'a>(object: &'a Value, keys: &'static [&'static str]) -> impl Iterator<Item = &'a Value> + use<'a> {
    let letters = |key: &str| key.replace(['_', '-'], "").to_ascii_lowercase();
    let entries = object.as_object().into_iter().flatten();
    entries.filter(move |(key, _)| keys.contains(&letters(key).as_str())).map(|(_, value)| value)
}

/// Every string in a value, however deep.
pub fn strings(value: &Value) -> Vec<&str> {
    match value {
        Value::String(text) => vec![text],
        Value::Array(items) => items.iter().flat_map(strings).collect(),
        Value::Object(entries) => entries.values().flat_map(strings).collect(),
        _ => Vec::new(),
    }
}

/// `sendEmail`, `send-email` and `SEND_EMAIL` all become `send email`.
pub fn spaced(name: &str) -> String {
    let mut text = String::with_capacity(name.len());
    let mut was_lower = false;
    for c in name.chars() {
        if was_lower && c.is_uppercase() {
            text.push(' ');
        }
        was_lower = c.is_lowercase();
        text.push(c);
    }
    words::key(&text)
}
