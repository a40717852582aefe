//! Between the text of a control and the JSON of the draft.

use serde_json::Value;

pub fn shown(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}

pub fn texts(value: &Value) -> Vec<String> {
    value.as_array().into_iter().flatten().map(shown).collect()
}

pub fn split(text: &str, mark: char) -> Value {
    text.split(mark).map(str::trim).filter(|part| !part.is_empty()).collect()
}

pub fn as_text(text: &str) -> Value {
    if text.trim().is_empty() { Value::Null } else { text.trim().into() }
}

pub fn as_json(text: &str) -> Value {
    serde_json::from_str(text).unwrap_or_default()
}
