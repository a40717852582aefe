//! Texts as numbered lines. A model that can only answer with those numbers cannot misquote.

use std::collections::HashSet;

use words::one_line;

use super::{topics, without_comments};

/// In characters.
const LONGEST: usize = 300;
/// More would be slow to read, and make a large grammar.
const MOST: usize = 150;
/// What a line's number takes, in bytes of room. A digit is a whole token.
const NUMBER: usize = 12;

#[derive(Clone)]
pub struct Line {
    pub text: String,
    /// Lines of more worth are the last to be left out.
    worth: usize,
}

/// Sentences without their bullets, in parts where they are long.
fn parts(line: &str) -> Vec<String> {
    let mut parts: Vec<String> = Vec::new();
    let line = one_line(line);
    for sentence in words::sentences(&line).into_iter().flat_map(|sentence| sentence.split_inclusive('。')) {
        let mut part = String::new();
        for word in sentence.split(' ').skip_while(|word| !word.contains(char::is_alphanumeric)) {
            if part.chars().count() + word.chars().count() > LONGEST {
                parts.push(std::mem::take(&mut part));
            }
            part.extend([word, " "]);
        }
        parts.push(part);
    }
    let is_usable = |part: &&str| part.contains(char::is_alphabetic) && part.chars().count() <= LONGEST;
    parts.iter().map(|part| part.trim()).filter(is_usable).map(String::from).collect()
}

fn distinct(mut lines: Vec<Line>) -> Vec<Line> {
    let mut seen = HashSet::new();
    lines.retain(|line| seen.insert(line.text.clone()));
    lines
}

pub fn of_posting(text: &str) -> Vec<Line> {
    let (mut lines, mut lists_needs) = (Vec::new(), false);
    for line in text.lines() {
        let heading = posting::heads_requirements(line.trim());
        // "Strong SQL skills" reads like a heading too.
        let is_item = line.trim_start().starts_with(['-', '•', '*']) || lists_needs && heading == Some(true);
        match heading {
            Some(is_needs) if !is_item => lists_needs = is_needs,
            _ => {
                let parts = parts(line).into_iter().filter(|part| !part.ends_with(':') && !topics::is_computed(part));
                lines.extend(parts.map(|text| Line { text, worth: usize::from(lists_needs) }));
            }
        }
    }
    distinct(lines)
}

/// Each is worth the words that it shares with the posting.
pub fn of_facts(text: &str, posting: &[Line]) -> Vec<Line> {
    let terms = |text: &str| -> HashSet<String> {
        let telling = words::tokens(text).into_iter().filter(|token| token.word.len() > 4 || token.is_capitalised());
        telling.map(|token| token.word).collect()
    };
    let of_worth =
        |least| posting.iter().filter(|line| line.worth >= least).flat_map(|line| terms(&line.text)).collect();
    let (named, needed): (HashSet<String>, HashSet<String>) = (of_worth(0), of_worth(1));
    let line = |text: String| {
        let own = terms(&text);
        Line { worth: own.intersection(&named).count() + 3 * own.intersection(&needed).count(), text }
    };
    // The name, the contact line and the sections' titles prove nothing.
    let is_fact = |line: &&str| {
        let has_address = line.split(' ').any(words::is_mail_address);
        let is_title = line.starts_with("# ") || line.starts_with("## ") && line.split_whitespace().count() <= 2;
        !is_title && !has_address
    };
    distinct(without_comments(text).lines().filter(is_fact).flat_map(parts).map(line).collect())
}

pub fn of_wishes(text: &str) -> Vec<Line> {
    let (mut lines, mut heading) = (Vec::new(), String::new());
    for line in without_comments(text).lines() {
        if line.starts_with('#') {
            heading = words::key(line);
        } else if heading != "writing rules" {
            let parts = parts(line).into_iter().filter(|part| !topics::is_computed(part));
            lines.extend(parts.map(|text| Line { text, worth: usize::from(heading == "deal breakers") }));
        }
    }
    distinct(lines)
}

pub fn size(lines: &[Line]) -> usize {
    lines.iter().map(|line| line.text.len() + NUMBER).sum()
}

/// Those of most worth that fit into `room` bytes, in their order.
pub fn best(lines: &[Line], mut room: usize) -> Vec<Line> {
    let mut ranked: Vec<(usize, &Line)> = lines.iter().enumerate().collect();
    ranked.sort_by_key(|(_, line)| std::cmp::Reverse(line.worth));
    ranked.retain(|(_, line)| room.checked_sub(line.text.len() + NUMBER).inspect(|left| room = *left).is_some());
    ranked.truncate(MOST);
    ranked.sort_by_key(|(at, _)| *at);
    ranked.into_iter().map(|(_, line)| line.clone()).collect()
}

pub fn joined(lines: &[Line]) -> String {
    lines.iter().flat_map(|line| [line.text.as_str(), "\n"]).collect()
}

/// From 1. No line can close the tag that it stands in.
pub fn numbered(lines: &[Line]) -> String {
    lines.iter().zip(1..).map(|(line, number)| format!("{number}. {}\n", line.text.replace('<', "‹"))).collect()
}
