//! The `mcpServers` form of Claude Desktop, Cursor and Claude Code.

use serde_json::{Map, Value, json};

use super::with_line_ends_of;
use crate::launch::{HOME, Launch, SERVER};

type Object = Map<String, Value>;

pub fn snippet(launch: &Launch) -> String {
    add_server("", launch).unwrap_or_default()
}

pub fn add_server(text: &str, launch: &Launch) -> Result<String, String> {
    let old = parse(text)?;
    let mut new = old.clone();
    let server = child(child(&mut new, "mcpServers")?, SERVER)?;
    // An entry with both a command and an address is refused.
    if server.shift_remove("url").is_some() {
        server.retain(|key, _| key != "type" && key != "headers");
    }
    server.insert("command".into(), json!(launch.program));
    server.insert("args".into(), json!(["mcp"]));
    if let Some(data) = launch.data {
        child(server, "env")?.insert(HOME.into(), json!(data));
    } else if let Some(Value::Object(env)) = server.get_mut("env") {
        env.shift_remove(HOME);
    }
    Ok(if new == old { text.to_owned() } else { print(text, new) })
}

/// Each entry is a top-level key and a key within it. `None` if the text has none of them.
pub fn remove(text: &str, entries: &[(&str, &str)]) -> Result<Option<String>, String> {
    let mut root = parse(text)?;
    let removed = entries.iter().filter_map(|(outer, key)| root.get_mut(*outer)?.as_object_mut()?.shift_remove(*key));
    Ok((removed.count() > 0).then(|| print(text, root)))
}

fn parse(text: &str) -> Result<Object, String> {
    if text.trim().is_empty() { Ok(Object::new()) } else { serde_json::from_str(text).map_err(|e| e.to_string()) }
}

fn print(old: &str, root: Object) -> String {
    with_line_ends_of(old, format!("{:#}\n", Value::Object(root)))
}

fn child<'a>(parent: &'a mut Object, key: &str) -> Result<&'a mut Object, String> {
    let value = parent.entry(key).or_insert(Value::Null);
    if value.is_null() {
        *value = json!({});
    }
    value.as_object_mut().ok_or_else(|| format!("\"{key}\" is not an object"))
}
