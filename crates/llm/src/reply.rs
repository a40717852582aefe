//! A completion, from server-sent events or in one piece.

use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use serde_json::Value;

use crate::complaint::unlisted;
use crate::thoughts::ThinkTagFilter;
use crate::transport::{Lines, Transport, json};
use crate::{Call, Cancel, Error, Turn};

/// Of the text and the calls together.
const MOST_BYTES: usize = 128 << 10;
const MOST_CALLS: usize = 16;

struct Reply<'a> {
    on_text: &'a mut dyn FnMut(&str),
    think_tags: ThinkTagFilter,
    thoughts: String,
    text: String,
    /// Each with its index in the stream.
    calls: Vec<(Option<u64>, Call)>,
    bytes: usize,
    ending: Option<String>,
}

/// Reads a server's answer that is at hand already.
pub fn from_text(text: &str) -> Result<Turn, Error> {
    let transport = Transport::new("localhost", None, Duration::ZERO, Cancel::default())?;
    read(&transport, 200, text.lines().map(|line| Ok(line.into())), &mut |_| {})
}

pub fn read(
    transport: &Transport,
    status: u16,
    mut lines: impl Lines,
    on_text: &mut dyn FnMut(&str),
) -> Result<Turn, Error> {
    let (think_tags, thoughts, text) = Default::default();
    let mut reply = Reply { on_text, think_tags, thoughts, text, calls: Vec::new(), bytes: 0, ending: None };
    let mut is_stream = false;
    while reply.ending.is_none() {
        let line = lines.next().ok_or(Error::Dropped)??;
        let event = match line.split_once(':').map(|(field, data)| (field, data.trim_start())) {
            Some(("data", "[DONE]")) => break,
            Some(("data", "") | ("event" | "id" | "retry", _)) => continue,
            Some(("data", data)) => unlisted(serde_json::from_str(data).map_err(|_| Error::Dropped)?),
            // Older versions of llama.cpp.
            Some(("error", data)) => {
                serde_json::json!({"error": serde_json::from_str::<Value>(data).unwrap_or(data.into())})
            }
            _ if is_stream => continue,
            _ => {
                let is_json = line.starts_with('{');
                let whole = unlisted(json(line, &mut lines)?);
                if whole["choices"][0]["message"].is_null() && whole["error"].is_null() {
                    return Err(if is_json && whole.is_null() {
                        Error::Dropped
                    } else {
                        Error::NoModelServer(transport.server())
                    });
                }
                reply.ending = Some("stop".into());
                whole
            }
        };
        is_stream = true;
        if !event["error"].is_null() {
            return match transport.error_from(status, None, &event) {
                error if reply.text.is_empty() => Err(error),
                Error::ContextTooSmall => Ok(reply.into_turn(true)),
                Error::Server(said) => Err(Error::BrokenOff(said)),
                _ => Err(Error::Dropped),
            };
        }
        reply.take(&event["choices"][0])?;
    }
    match reply.ending.as_deref() {
        Some("content_filter") => Err(Error::Refused),
        Some("error") => Err(Error::Dropped),
        Some("length") => Ok(reply.into_turn(true)),
        _ => Ok(reply.into_turn(false)),
    }
}

fn said(value: &Value) -> Option<&str> {
    value.as_str().filter(|text| !text.is_empty())
}

impl Reply<'_> {
    fn take(&mut self, choice: &Value) -> Result<(), Error> {
        let part = if choice["delta"].is_object() { &choice["delta"] } else { &choice["message"] };
        if said(&part["refusal"]).is_some() {
            return Err(Error::Refused);
        }
        // Some servers send the same words under both names.
        let thought = said(&part["reasoning_content"]).or(said(&part["reasoning"]));
        self.thoughts.extend(thought.filter(|_| self.thoughts.len() < MOST_BYTES));
        let pieces = part["content"].as_array().into_iter().flatten().map(|piece| &piece["text"]);
        for piece in pieces.chain([&part["content"]]).filter_map(said) {
            let shown = self.think_tags.feed(piece);
            self.count(&shown)?;
            self.show(&shown);
        }
        for call in part["tool_calls"].as_array().into_iter().flatten() {
            self.add_to_call(call)?;
        }
        if let Some(reason) = said(&choice["finish_reason"]) {
            self.ending = Some(reason.into());
        }
        Ok(())
    }

    fn count(&mut self, text: &str) -> Result<(), Error> {
        self.bytes += text.len();
        if self.bytes > MOST_BYTES || self.calls.len() > MOST_CALLS { Err(Error::TooLong) } else { Ok(()) }
    }

    fn show(&mut self, text: &str) {
        let text = if self.text.is_empty() { text.trim_start() } else { text };
        if !text.is_empty() {
            self.text.push_str(text);
            (self.on_text)(text);
        }
    }

    fn add_to_call(&mut self, delta: &Value) -> Result<(), Error> {
        let (index, id, name) = (delta["index"].as_u64(), said(&delta["id"]), said(&delta["function"]["name"]));
        let arguments = match &delta["function"]["arguments"] {
            Value::Null => String::new(),
            Value::String(text) => text.clone(),
            parsed => parsed.to_string(),
        };
        // Some servers give every call the index 0, or none, so a name with another id also begins a call.
        let begins_another = |call: &Call| name.is_some() && id.map_or(call.is_whole(), |id| id != call.id);
        let extra_content = delta.get("extra_content").filter(|extra| extra.is_object()).cloned();
        let open = self.calls.iter_mut().rfind(|(at, _)| index.is_none() || *at == index);
        match open.filter(|(_, call)| call.name.is_empty() || !begins_another(call)) {
            Some((_, call)) => {
                call.arguments.push_str(&arguments);
                call.extra_content = extra_content.or(call.extra_content.take());
                if let Some(name) = name.filter(|name| *name != call.name) {
                    call.name.push_str(name);
                }
            }
            None => {
                let (id, name) = (id.unwrap_or_default().into(), name.unwrap_or_default().into());
                self.calls.push((index, Call { id, name, arguments: arguments.clone(), extra_content }));
            }
        }
        [id, name, Some(&arguments)].into_iter().flatten().try_for_each(|text| self.count(text))
    }

    fn into_turn(mut self, is_cut: bool) -> Turn {
        let rest = self.think_tags.finish();
        self.show(&rest);
        let mut calls: Vec<Call> = Vec::new();
        for (_, mut call) in self.calls {
            if call.id.is_empty() || calls.iter().any(|earlier| earlier.id == call.id) {
                // Mistral's template takes only ids of nine letters or digits.
                call.id = format!("c{:08x}", RandomState::new().hash_one(calls.len()) as u32);
            }
            if !call.name.is_empty() && (!is_cut || call.is_whole()) {
                calls.push(call);
            }
        }
        Turn { text: self.text, calls, is_cut, thoughts: self.thoughts, omissions: Vec::new() }
    }
}
