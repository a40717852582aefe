//! Patterns of words with choices and gaps, which `words::Lexicon` has not. A German verdict can span a whole clause.
//!
//! A table's line is `Tag: pattern, pattern`. In a pattern, `a|b` is either word, `word*` and `*word` match endings and
//! compounds, `~3` skips up to three words, and `^` and `$` are the text's start and end.

use std::ops::Range;

use words::Token;

/// A text's words, spelt so that "won't" is "will not" and "für" is "fuer".
pub struct Words<'a>(pub Vec<Token<'a>>);

fn respell(word: &str) -> String {
    word.replace("ae", "a").replace("oe", "o").replace("ue", "u")
}

impl<'a> Words<'a> {
    pub fn of(text: &'a str) -> Self {
        let mut all: Vec<Token> = Vec::new();
        for mut token in words::tokens(text) {
            let is_contracted = text[..token.start].ends_with(['\'', '’']);
            match (token.word.as_str(), all.last_mut().filter(|_| is_contracted)) {
                ("t", Some(verb)) => {
                    verb.word = match verb.word.as_str() {
                        "won" => "will",
                        "can" => "can",
                        other => other.strip_suffix('n').unwrap_or(other),
                    }
                    .into();
                    token.word = "not".into();
                }
                ("ve", Some(_)) => token.word = "have".into(),
                ("m", Some(_)) => token.word = "am".into(),
                ("ll", Some(_)) => token.word = "will".into(),
                ("re", Some(_)) => token.word = "are".into(),
                ("d", Some(_)) => token.word = "would".into(),
                ("cannot", _) => {
                    all.push(Token { word: "can".into(), ..token.clone() });
                    token.word = "not".into();
                }
                (word, _) => token.word = respell(word),
            }
            all.push(token);
        }
        Self(all)
    }

    /// Where the words of `other` occur.
    pub fn places(&self, other: &Words) -> Vec<Range<usize>> {
        let length = other.0.len().max(1);
        let is_same = |run: &[Token]| run.iter().map(|it| &it.word).eq(other.0.iter().map(|it| &it.word));
        self.0.windows(length).enumerate().filter(|(_, run)| is_same(run)).map(|(at, _)| at..at + length).collect()
    }
}

enum Step {
    OneOf(Vec<String>),
    Gap(usize),
    Start,
    End,
}

fn fits(choice: &str, word: &str) -> bool {
    match choice.as_bytes() {
        [b'*', .., b'*'] => word.contains(&choice[1..choice.len() - 1]),
        [b'*', ..] => word.ends_with(&choice[1..]),
        [.., b'*'] => word.starts_with(&choice[..choice.len() - 1]),
        _ => choice == word,
    }
}

fn end_of(steps: &[Step], words: &[Token], at: usize) -> Option<usize> {
    let Some((step, rest)) = steps.split_first() else { return Some(at) };
    match step {
        Step::OneOf(choices) => {
            let word = &words.get(at)?.word;
            choices.iter().any(|choice| fits(choice, word)).then(|| end_of(rest, words, at + 1))?
        }
        Step::Gap(most) => (at..=words.len().min(at + most)).find_map(|next| end_of(rest, words, next)),
        Step::Start => (at == 0).then(|| end_of(rest, words, at))?,
        Step::End => (at == words.len()).then_some(at),
    }
}

pub struct Phrases<T>(Vec<(T, Vec<Step>)>);

impl<T: Copy + PartialEq> Phrases<T> {
    /// Tables are compiled in, so a tag that `tag` does not know is a bug that any test will meet.
    pub fn new(tables: &[&str], tag: impl Fn(&str) -> Option<T>) -> Self {
        let step = |text: &str| match (text, text.strip_prefix('~').and_then(|most| most.parse().ok())) {
            (_, Some(most)) => Step::Gap(most),
            ("^", _) => Step::Start,
            ("$", _) => Step::End,
            _ => Step::OneOf(text.split('|').map(|word| respell(&words::fold(word))).collect()),
        };
        let mut all = Vec::new();
        for row in tables.iter().flat_map(|table| words::rows(table)) {
            let parsed = row.split_once(':').and_then(|(name, patterns)| Some((tag(name)?, patterns)));
            debug_assert!(parsed.is_some(), "bad line in a word table: {row}");
            if let Some((tag, patterns)) = parsed {
                all.extend(patterns.split(',').map(|pattern| (tag, pattern.split_whitespace().map(step).collect())));
            }
        }
        Self(all)
    }

    pub fn find(&self, tag: T, words: &Words) -> impl Iterator<Item = Range<usize>> {
        let patterns = self.0.iter().filter(move |(own, _)| *own == tag);
        patterns.flat_map(|(_, steps)| (0..words.0.len()).filter_map(|at| Some(at..end_of(steps, &words.0, at)?)))
    }

    pub fn has(&self, tag: T, words: &Words) -> bool {
        self.find(tag, words).next().is_some()
    }

    /// Whether any pattern with that tag has the word.
    pub fn uses(&self, tag: T, word: &Token) -> bool {
        let mut steps = self.0.iter().filter(|(own, _)| *own == tag).flat_map(|(_, steps)| steps);
        steps.any(|step| matches!(step, Step::OneOf(choices) if choices.iter().any(|choice| fits(choice, &word.word))))
    }

    pub fn is_word(&self, tag: T, word: &Token) -> bool {
        self.has(tag, &Words(vec![word.clone()]))
    }
}
