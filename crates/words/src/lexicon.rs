//! Word tables. A line is `Tag: phrase, phrase`, and `#` starts a comment line.
//! A word may begin or end with `*` to match compounds and endings: `*gehalt`, `relocat*`.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::{Token, tokens};

enum Word {
    Whole(String),
    Prefix(String),
    Suffix(String),
    Within(String),
}

impl Word {
    fn matches(&self, word: &str) -> bool {
        match self {
            Word::Whole(whole) => word == whole,
            Word::Prefix(prefix) => word.starts_with(prefix.as_str()),
            Word::Suffix(suffix) => word.ends_with(suffix.as_str()),
            Word::Within(part) => word.len() >= part.len() && word.contains(part.as_str()),
        }
    }
}

fn pattern(phrase: &str) -> Vec<Word> {
    let word = |token: Token| match (phrase[..token.start].ends_with('*'), phrase[token.end()..].starts_with('*')) {
        (false, false) => Word::Whole(token.word),
        (false, true) => Word::Prefix(token.word),
        (true, false) => Word::Suffix(token.word),
        (true, true) => Word::Within(token.word),
    };
    tokens(phrase).into_iter().map(word).collect()
}

/// Prefix patterns are filed under this many leading bytes.
const STEM: usize = 3;

/// Which letters a word has, roughly.
fn letters(word: &str) -> u32 {
    word.bytes().fold(0, |all, byte| all | 1 << (byte % 32))
}

/// A word's place in [`Phrases::beginnings`], and its bit there.
fn beginning(word: &str) -> (usize, u32) {
    let byte = |at: usize| word.as_bytes().get(at).map_or(0, |byte| usize::from(byte % 32));
    (byte(0) * 32 + byte(1), 1 << byte(2))
}

/// A phrase found in a text: which tokens it covers, and its tag.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit<T> {
    pub tag: T,
    pub start: usize,
    pub len: usize,
    /// No wildcard was needed.
    pub exact: bool,
}

impl<T> Hit<T> {
    pub fn range(&self) -> Range<usize> {
        self.start..self.start + self.len
    }
}

/// The part of a lexicon that is the same for every type of tag. A hit's tag is its phrase's number.
#[derive(Default)]
struct Phrases {
    patterns: Vec<Vec<Word>>,
    by_word: FxHashMap<String, Vec<usize>>,
    by_stem: FxHashMap<String, Vec<usize>>,
    /// Each with the letters that its first word needs.
    unfiled: Vec<(usize, u32)>,
    /// Marks how the filed words begin. Most words of a text begin otherwise, and are not looked up.
    beginnings: Vec<u32>,
}

impl Phrases {
    fn add(&mut self, phrase: &str) {
        let (words, number) = (pattern(phrase), self.patterns.len());
        self.beginnings.resize(32 * 32, 0);
        if let Some(Word::Whole(word) | Word::Prefix(word)) = words.first() {
            let (place, bit) = beginning(word);
            self.beginnings[place] |= bit;
        }
        match words.first() {
            None => {}
            Some(Word::Whole(word)) => self.by_word.entry(word.clone()).or_default().push(number),
            Some(Word::Prefix(prefix)) if prefix.get(..STEM).is_some() => {
                self.by_stem.entry(prefix[..STEM].to_owned()).or_default().push(number)
            }
            Some(Word::Prefix(part) | Word::Suffix(part) | Word::Within(part)) => {
                self.unfiled.push((number, letters(part)))
            }
        }
        self.patterns.push(words);
    }

    fn all(&self, tokens: &[Token]) -> Vec<Hit<usize>> {
        let mut hits = Vec::new();
        for (start, token) in tokens.iter().enumerate() {
            let mut test = |number: usize| {
                let words = &self.patterns[number];
                let Some(text) = tokens.get(start..start + words.len()) else { return };
                if words.iter().zip(text).all(|(word, token)| word.matches(&token.word)) {
                    let exact = words.iter().all(|word| matches!(word, Word::Whole(_)));
                    hits.push(Hit { tag: number, start, len: words.len(), exact });
                }
            };
            let (place, bit) = beginning(&token.word);
            if self.beginnings.get(place).is_some_and(|marks| marks & bit != 0) {
                let by_stem = token.word.get(..STEM).and_then(|stem| self.by_stem.get(stem));
                self.by_word.get(&token.word).into_iter().chain(by_stem).flatten().for_each(|number| test(*number));
            }
            let own = if self.unfiled.is_empty() { 0 } else { letters(&token.word) };
            self.unfiled.iter().filter(|(_, needed)| needed & !own == 0).for_each(|(number, _)| test(*number));
        }
        hits
    }
}

/// Phrases with a tag each, searched for in one pass over a text's tokens.
pub struct Lexicon<T> {
    phrases: Phrases,
    tags: Vec<T>,
}

impl<T> Default for Lexicon<T> {
    fn default() -> Self {
        Self { phrases: Phrases::default(), tags: Vec::new() }
    }
}

impl<T: Copy> Lexicon<T> {
    pub fn from_table(table: &str, tag: impl Fn(&str) -> Option<T>) -> Self {
        let mut lexicon = Self::default();
        lexicon.add_table(table, tag);
        lexicon
    }

    /// Tables are compiled in, so a tag that `tag` does not know is a bug that any test will meet.
    pub fn add_table(&mut self, table: &str, tag: impl Fn(&str) -> Option<T>) {
        for line in crate::rows(table) {
            let parsed = line.split_once(':').and_then(|(name, phrases)| Some((tag(name)?, phrases)));
            debug_assert!(parsed.is_some(), "bad line in a word table: {line}");
            if let Some((tag, phrases)) = parsed {
                phrases.split(',').for_each(|phrase| self.add(phrase, tag));
            }
        }
    }

    pub fn add(&mut self, phrase: &str, tag: T) {
        self.phrases.add(phrase);
        self.tags.push(tag);
    }

    fn tagged(&self, hits: Vec<Hit<usize>>) -> Vec<Hit<T>> {
        hits.iter().map(|&Hit { tag, start, len, exact }| Hit { tag: self.tags[tag], start, len, exact }).collect()
    }

    /// Every phrase that occurs, overlapping ones too, in the order of the text.
    pub fn all(&self, tokens: &[Token]) -> Vec<Hit<T>> {
        self.tagged(self.phrases.all(tokens))
    }

    /// The phrases that occur, with those inside a longer one left out.
    pub fn find(&self, tokens: &[Token]) -> Vec<Hit<T>> {
        self.tagged(longest_first(self.phrases.all(tokens)))
    }

    pub fn tags(&self, text: &str) -> Vec<T> {
        self.find(&tokens(text)).into_iter().map(|hit| hit.tag).collect()
    }
}

/// Drops each hit that lies within a longer one. Hits on the very same words all stay.
pub fn longest_first<T: Copy>(mut hits: Vec<Hit<T>>) -> Vec<Hit<T>> {
    hits.sort_by_key(|hit| (hit.start, usize::MAX - hit.len));
    let mut widest = 0..0;
    hits.retain(|hit| {
        if hit.range().end > widest.end {
            widest = hit.range();
        }
        hit.range() == widest
    });
    hits
}

/// The lines of `table` under the heading `[name]`.
pub fn section<'a>(table: &'a str, name: &str) -> &'a str {
    let Some((_, rest)) = table.split_once(&format!("[{name}]\n")) else { return "" };
    rest.split("\n[").next().unwrap_or(rest)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(text: &str, expected: &str) {
        let table = "n: name\nf: first name\np: *gehalt*, salar*\ne: gehaltswunsch";
        let tags = Lexicon::from_table(table, |name| name.chars().next()).tags(text);
        assert_eq!(String::from_iter(tags), expected);
    }

    #[test]
    fn the_longest_phrase_wins() {
        check("First Name, then name", "fn");
    }

    #[test]
    fn wildcards_match_compounds_and_a_word_may_have_two_tags() {
        check("Bruttojahresgehalt / salaries", "pp");
        check("Gehaltswunsch", "ep");
        check("surname", "");
        check("Ärztegehälter salär", "pp");
    }

    #[test]
    fn sections_end_at_the_next_heading() {
        assert_eq!(section("[a]\nx: 1\n\n[b]\ny: 2\n", "a"), "x: 1\n");
        assert_eq!(section("[a]\nx: 1\n", "c"), "");
    }
}
