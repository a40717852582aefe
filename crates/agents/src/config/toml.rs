//! Codex's `config.toml`.

use toml_edit::{Array, DocumentMut, Item, Table, TableLike, value};

use super::with_line_ends_of;
use crate::launch::{HOME, Launch, SERVER};

const SERVERS: &str = "mcp_servers";
/// A sweep outlasts the default.
const TIMEOUT_SECONDS: i64 = 600;

pub fn add_server(text: &str, launch: &Launch) -> Result<String, String> {
    let mut document = parse(text)?;
    let server = child(child(document.as_table_mut(), SERVERS)?, SERVER)?;
    // An entry with both a command and an address is refused.
    for key in ["url", "bearer_token_env_var", "http_headers", "env_http_headers"] {
        server.remove(key);
    }
    set(server, "command", value(launch.program));
    set(server, "args", value(Array::from_iter(["mcp"])));
    server.entry("tool_timeout_sec").or_insert(value(TIMEOUT_SECONDS));
    if let Some(data) = launch.data {
        set(child(server, "env")?, HOME, value(data));
    } else if let Some(env) = server.get_mut("env").and_then(Item::as_table_like_mut) {
        env.remove(HOME);
    }
    Ok(with_line_ends_of(text, document.to_string()))
}

pub fn remove_server(text: &str) -> Result<Option<String>, String> {
    let mut document = parse(text)?;
    let servers = document.as_table_mut().get_mut(SERVERS).and_then(Item::as_table_like_mut);
    let removed = servers.and_then(|servers| servers.remove(SERVER));
    Ok(removed.map(|_| with_line_ends_of(text, document.to_string())))
}

/// The parser's own message quotes the line, which may hold a key.
fn parse(text: &str) -> Result<DocumentMut, String> {
    text.parse().map_err(|error: toml_edit::TomlError| {
        let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
        format!("{} at line {}", error.message().trim(), before.matches('\n').count() + 1)
    })
}

/// `insert` would drop the comments around the key.
fn set(table: &mut dyn TableLike, key: &str, mut new: Item) {
    let old = table.entry(key).or_insert(new.clone());
    if let (Some(old), Some(new)) = (old.as_value(), new.as_value_mut()) {
        *new.decor_mut() = old.decor().clone();
    }
    *old = new;
}

fn child<'a>(parent: &'a mut dyn TableLike, key: &str) -> Result<&'a mut dyn TableLike, String> {
    if !parent.contains_key(key) {
        let mut table = Table::new();
        table.set_implicit(true);
        parent.insert(key, Item::Table(table));
    }
    parent.get_mut(key).and_then(Item::as_table_like_mut).ok_or_else(|| format!("`{key}` is not a table"))
}
