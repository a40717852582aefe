//! A text under review: its sentences, and where in it any part of them stands.

use std::ops::Range;

use protocol::writing::{Remark, Severity};
use words::Sentence;

use words::markdown::without_comments;

pub struct Prose<'a> {
    original: &'a str,
    /// As long as the original, with the breaks inside a wrapped sentence turned into spaces.
    pub flat: String,
    breaks: Vec<usize>,
}

impl<'a> Prose<'a> {
    pub fn new(original: &'a str, skips_comments: bool) -> Self {
        let text = if skips_comments { without_comments(original) } else { original.to_owned() };
        let mut flat = String::with_capacity(text.len());
        let mut lines = text.split_inclusive('\n').peekable();
        while let Some(line) = lines.next() {
            let goes_on = lines.peek().is_some_and(|next| next.trim_start_matches(' ').starts_with(char::is_lowercase));
            match goes_on && !line.trim().is_empty() && !line.starts_with('#') {
                true => flat.push_str(&line.replace(['\r', '\n'], " ")),
                false => flat.push_str(line),
            }
        }
        Prose { original, flat, breaks: original.match_indices('\n').map(|(at, _)| at).collect() }
    }

    pub fn blank(&mut self, range: Range<usize>) {
        self.flat.replace_range(range.clone(), &"\n".repeat(range.len()));
    }

    pub fn sentences(&self) -> Vec<Sentence<'_>> {
        Sentence::split(&self.flat)
    }

    /// `part` is a slice of [`Prose::flat`].
    pub fn remark(&self, rule: &str, severity: Severity, part: &str, hint: impl Into<String>) -> Remark {
        let start = part.as_ptr().addr().saturating_sub(self.flat.as_ptr().addr());
        let excerpt = self.original.get(start..start + part.len()).unwrap_or(part).to_owned();
        let line = u32::try_from(self.breaks.partition_point(|at| *at < start) + 1).unwrap_or(u32::MAX);
        Remark { rule: rule.into(), severity, line, excerpt, hint: hint.into() }
    }
}

/// The text of some of a sentence's tokens.
pub fn span<'a>(sentence: &Sentence<'a>, tokens: Range<usize>) -> &'a str {
    let tokens = &sentence.tokens[tokens.start.min(sentence.tokens.len())..tokens.end.min(sentence.tokens.len())];
    tokens
        .first()
        .zip(tokens.last())
        .map_or(&sentence.text[..0], |(first, last)| &sentence.text[first.start..last.end()])
}

/// The word `back` places before token `at`, or nothing.
pub fn before<'a>(sentence: &'a Sentence, at: usize, back: usize) -> &'a str {
    at.checked_sub(back).map_or("", |at| sentence.word(at))
}

/// Whether only a space or a hyphen stands before token `at`.
pub fn is_joined(sentence: &Sentence, at: usize) -> bool {
    at < sentence.tokens.len()
        && matches!(sentence.gap(at).trim_matches(['*', '_']).trim(), "" | "-" | "‑")
        && sentence.gap(at) != " - "
}

/// "a, b and c"
pub fn listed(items: &[impl AsRef<str>], and: &str) -> String {
    let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    match items.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} {and} {last}", others.join(", ")),
        _ => items.concat(),
    }
}

/// As [`listed`], for names that may have an "and" of their own.
pub fn names_listed(names: &[impl AsRef<str>], is_german: bool) -> String {
    let (and, also) = if is_german { ("und", "sowie") } else { ("and", "as well as") };
    listed(names, if names.iter().any(|name| words::mentions(name.as_ref(), and)) { also } else { and })
}
