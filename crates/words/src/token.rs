use crate::fold::{fold, is_accent};

/// A word, folded, with its place in the text.
#[derive(Clone, Debug, PartialEq)]
pub struct Token<'a> {
    pub word: String,
    pub raw: &'a str,
    pub start: usize,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.raw.len()
    }

    pub fn is_capitalised(&self) -> bool {
        self.raw.starts_with(char::is_uppercase)
    }

    pub fn is_all_caps(&self) -> bool {
        self.is_capitalised() && !self.raw.contains(char::is_lowercase)
    }

    pub fn is_number(&self) -> bool {
        self.word.bytes().all(|b| b.is_ascii_digit())
    }
}

/// Runs of letters and digits. "C++" and "C#" keep their signs.
pub fn tokens(text: &str) -> Vec<Token<'_>> {
    let mut found = Vec::with_capacity(text.len() / 6);
    let mut at = 0;
    while let Some(skip) = text[at..].find(char::is_alphanumeric) {
        let start = at + skip;
        let rest = &text[start..];
        let in_word = |c: char| c.is_alphanumeric() || is_accent(c) || c == '\u{ad}';
        let mut len = rest.find(|c| !in_word(c)).unwrap_or(rest.len());
        if len == 1 && rest.starts_with(['c', 'C', 'f', 'F']) {
            len += ["++", "#"].iter().find(|sign| rest[1..].starts_with(**sign)).map_or(0, |sign| sign.len());
        }
        found.push(Token { word: fold(&rest[..len]), raw: &rest[..len], start });
        at = start + len;
    }
    found
}

const ABBREVIATIONS: &[&str] = &[
    "etc", "bzw", "ca", "inkl", "incl", "approx", "vs", "nr", "no", "tel", "st", "sr", "jr", "dr", "max", "min",
    "mind", "ggf", "inc", "ex",
];

/// Splits at line ends and at sentence marks, but not after "U.S." or "e.g.". Each part is a slice of `text`.
pub fn sentences(text: &str) -> Vec<&str> {
    let mut parts = Vec::new();
    let mut start = 0;
    for (at, mark) in text.match_indices(['.', '?', '!', '\n']) {
        let end = at + 1;
        let ends = match mark {
            "\n" => true,
            _ if !text[end..].starts_with(char::is_whitespace) => false,
            "." => {
                let word = text[start..at].rsplit(|c: char| !c.is_alphanumeric()).next().unwrap_or_default();
                let initial = word.len() == 1;
                let goes_on = text[end..].trim_start_matches(' ').starts_with(char::is_lowercase);
                !initial && !goes_on && !ABBREVIATIONS.iter().any(|short| word.eq_ignore_ascii_case(short))
            }
            _ => true,
        };
        if ends {
            parts.push(text[start..end].trim());
            start = end;
        }
    }
    parts.push(text[start..].trim());
    parts.retain(|part| !part.is_empty());
    parts
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn language_names_keep_their_signs() {
        let words: Vec<_> = tokens("C++, C# and 5+ years").into_iter().map(|t| t.word).collect();
        assert_eq!(words, ["c++", "c#", "and", "5", "years"]);
    }

    #[test]
    fn abbreviations_do_not_end_a_sentence() {
        assert_eq!(
            sentences("Can you work in the U.S. Virgin Islands? Pay is 1.500 EUR. Apply\nnow"),
            ["Can you work in the U.S. Virgin Islands?", "Pay is 1.500 EUR.", "Apply", "now"]
        );
    }
}
