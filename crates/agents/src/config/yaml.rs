//! Hermes's `config.yaml`, edited by its indentation. Anything but plain block style is left to the person.
//! Hermes rewrites the file without its comments, so our entries are known by their content and not by a marker.

use std::ops::Range;

use serde_json::json;

use super::with_line_ends_of;
use crate::launch::{HOME, Launch, SERVER};

const SERVERS: &str = "mcp_servers";
const HOOKS: [(&str, bool); 2] = [("pre_tool_call", true), ("pre_verify", false)];

pub fn add(text: &str, launch: &Launch) -> Option<String> {
    let mut file = File::parse(text)?;
    // A JSON string is a YAML string too.
    file.put(&[SERVERS, SERVER], "command", &json!(launch.program).to_string())?;
    file.put(&[SERVERS, SERVER], "args", "[\"mcp\"]")?;
    file.delete(&[SERVERS, SERVER, "url"]);
    match launch.data {
        Some(data) => file.put(&[SERVERS, SERVER, "env"], HOME, &json!(data).to_string())?,
        None => file.delete(&[SERVERS, SERVER, "env", HOME]),
    }
    for (event, denies) in HOOKS {
        let command = format!("- command: {}", json!(launch.hermes_hook()));
        let (list, indent) = file.open(&["hooks", event])?;
        let items = file.items(list.clone());
        if items.is_empty() && !list.is_empty() {
            return None;
        }
        let is_ours = |item: &Range<usize>| file.0[item.start].trim() == command || file.runs_hook(item);
        let place = items.into_iter().find(is_ours).unwrap_or(list.end..list.end);
        let lines = [Some(command.as_str()), denies.then_some("  fail_closed: true")];
        file.0.splice(place, lines.into_iter().flatten().map(|line| format!("{:indent$}{line}", "")));
    }
    Some(file.print(text))
}

pub fn remove(text: &str) -> Result<Option<String>, String> {
    let by_hand = || format!("take `{SERVER}` out of `{SERVERS}`, and `jobwalk hook` out of `hooks`, by hand");
    let mut file = File::parse(text).ok_or_else(by_hand)?;
    let length = file.0.len();
    file.delete(&[SERVERS, SERVER]);
    for (event, _) in HOOKS {
        let Some(entry) = file.find(&["hooks", event]) else { continue };
        let mut ours = file.items(entry.start + 1..entry.end);
        ours.retain(|item| file.runs_hook(item));
        for item in ours.iter().rev() {
            file.0.drain(item.clone());
        }
        if !ours.is_empty() {
            file.prune(&["hooks", event]);
        }
    }
    if file.runs_hook(&(0..file.0.len())) {
        return Err(by_hand());
    }
    Ok((file.0.len() != length).then(|| file.print(text)))
}

struct File(Vec<String>);

fn indent(line: &str) -> usize {
    line.len() - line.trim_start_matches(' ').len()
}

fn is_content(line: &str) -> bool {
    !line.trim().is_empty() && !line.trim_start().starts_with('#')
}

fn is_item(line: &str) -> bool {
    line.trim() == "-" || line.trim_start().starts_with("- ")
}

/// A line's key, and its value without a comment.
fn pair(line: &str) -> Option<(&str, &str)> {
    let line = line.split(" #").next()?.trim();
    let (key, value) = line.split_once(": ").or_else(|| Some((line.strip_suffix(':')?, "")))?;
    Some((key.trim().trim_matches(['"', '\'']), value.trim()))
}

impl File {
    fn parse(text: &str) -> Option<Self> {
        let mut keys = Vec::new();
        for (number, line) in text.lines().filter(|line| is_content(line)).enumerate() {
            if number == 0 && line.trim_end() == "---" {
                continue;
            }
            let value = pair(line).map_or("", |(_, value)| value);
            let is_unclosed = value.starts_with(['[', '{']) && !value.ends_with([']', '}']);
            if is_unclosed || line.trim_start_matches(' ').starts_with('\t') {
                return None;
            }
            if keys.is_empty() || indent(line) == 0 && !is_item(line) {
                let (key, _) = pair(line).filter(|_| !line.starts_with([' ', '{', '[', '-', '<', '?']))?;
                if keys.contains(&key) {
                    return None;
                }
                keys.push(key);
            }
        }
        Some(Self(text.lines().map(str::to_owned).collect()))
    }

    fn print(&self, old: &str) -> String {
        with_line_ends_of(old, self.0.iter().flat_map(|line| [line, "\n"]).collect())
    }

    fn content(&self, within: Range<usize>) -> impl Iterator<Item = (usize, &str)> {
        within.map(|at| (at, self.0[at].as_str())).filter(|(_, line)| is_content(line) && line.trim_end() != "---")
    }

    fn depth(&self, within: Range<usize>) -> Option<usize> {
        self.content(within).next().map(|(_, line)| indent(line))
    }

    /// The line at `start` with all that belongs to it. A key's list may stand at the key's own depth.
    fn block(&self, start: usize, limit: usize) -> Range<usize> {
        let (depth, is_key) = (indent(&self.0[start]), !is_item(&self.0[start]));
        let belongs = |line: &str| indent(line) > depth || is_key && indent(line) == depth && is_item(line);
        let last = self.content(start + 1..limit).take_while(|(_, line)| belongs(line)).last();
        start..last.map_or(start, |(at, _)| at) + 1
    }

    fn entry(&self, within: Range<usize>, key: &str) -> Option<Range<usize>> {
        let depth = self.depth(within.clone())?;
        let is_it = |line: &str| indent(line) == depth && pair(line).is_some_and(|(name, _)| name == key);
        self.content(within.clone()).find(|(_, line)| is_it(line)).map(|(at, _)| self.block(at, within.end))
    }

    fn items(&self, within: Range<usize>) -> Vec<Range<usize>> {
        let depth = self.depth(within.clone());
        let starts = self.content(within.clone()).filter(|(_, line)| Some(indent(line)) == depth && is_item(line));
        starts.map(|(at, _)| self.block(at, within.end)).collect()
    }

    fn find(&self, path: &[&str]) -> Option<Range<usize>> {
        let (first, rest) = path.split_first()?;
        let top = self.entry(0..self.0.len(), first)?;
        rest.iter().try_fold(top, |outer, key| self.entry(outer.start + 1..outer.end, key))
    }

    /// The lines under a key and their depth. The key is made if it is missing.
    fn open(&mut self, path: &[&str]) -> Option<(Range<usize>, usize)> {
        let Some((key, outer)) = path.split_last() else { return Some((0..self.0.len(), 0)) };
        let (within, depth) = self.open_map(outer)?;
        let heading = format!("{:depth$}{key}:", "");
        let Some(entry) = self.entry(within.clone(), key) else {
            self.0.insert(within.end, heading);
            return Some((within.end + 1..within.end + 1, depth + 2));
        };
        match pair(&self.0[entry.start])?.1 {
            "" => {}
            "{}" | "[]" | "null" | "~" => self.0[entry.start] = heading,
            _ => return None,
        }
        let inner = entry.start + 1..entry.end;
        Some((inner.clone(), self.depth(inner).unwrap_or(depth + 2)))
    }

    fn open_map(&mut self, path: &[&str]) -> Option<(Range<usize>, usize)> {
        let (within, depth) = self.open(path)?;
        let is_key = |line: &str| !is_item(line) && !line.trim_start().starts_with(['{', '[']) && pair(line).is_some();
        let is_map = self.content(within.clone()).next().is_none_or(|(_, line)| is_key(line));
        is_map.then_some((within, depth))
    }

    fn put(&mut self, path: &[&str], key: &str, value: &str) -> Option<()> {
        let (within, depth) = self.open_map(path)?;
        let place = self.entry(within.clone(), key).unwrap_or(within.end..within.end);
        self.0.splice(place, [format!("{:depth$}{key}: {value}", "")]);
        Some(())
    }

    fn delete(&mut self, path: &[&str]) {
        if let (Some(entry), Some((_, outer))) = (self.find(path), path.split_last()) {
            self.0.drain(entry);
            self.prune(outer);
        }
    }

    /// A key with nothing under it would be null, and no longer a map.
    fn prune(&mut self, path: &[&str]) {
        if self.find(path).is_some_and(|entry| entry.len() == 1) {
            self.delete(path);
        }
    }

    /// A long command may have been folded over several lines.
    fn runs_hook(&self, lines: &Range<usize>) -> bool {
        let words = self.content(lines.clone()).flat_map(|(_, line)| line.split_whitespace());
        let words: Vec<_> = words.map(|word| word.trim_matches(['"', '\'', '\\', ',', '}', ']'])).collect();
        let is_program = |word: &str| word.trim_end_matches(".exe").rsplit(['/', '\\']).next() == Some(SERVER);
        words.windows(2).any(|two| is_program(two[0]) && two[1] == "hook")
    }
}
