use words::{Hit, Token};

/// A sentence with its words. A text is split once, and every reader works on the result.
pub struct Sentence<'a> {
    pub text: &'a str,
    pub tokens: Vec<Token<'a>>,
}

/// Past this many bytes it is no sentence but a text without punctuation, and is read in pieces.
const LONGEST: usize = 1200;

/// [`words::sentences`], but not cut within a sum such as "45 tis. Kč" or "Rs. 25,000".
fn whole_sentences(text: &str) -> Vec<&str> {
    let start = |part: &str| part.as_ptr().addr() - text.as_ptr().addr();
    let mut whole: Vec<&str> = Vec::new();
    for part in words::sentences(text) {
        let is_cut = |last: &mut &str| {
            let word = last.trim_end_matches('.').rsplit(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
            let mut shorts =
                include_str!("../words/abbreviations.txt").lines().skip(1).flat_map(|line| line.split(' '));
            &text[start(last) + last.len()..start(part)] == " " && shorts.any(|short| short.eq_ignore_ascii_case(word))
        };
        let from = whole.pop_if(is_cut).map_or(start(part), start);
        whole.push(&text[from..start(part) + part.len()]);
    }
    whole
}

impl<'a> Sentence<'a> {
    pub fn new(text: &'a str) -> Self {
        let text = &text[..text.floor_char_boundary(LONGEST)];
        Self { text, tokens: words::tokens(text) }
    }

    pub fn split(text: &'a str) -> Vec<Self> {
        let mut all = Vec::new();
        for mut rest in whole_sentences(text) {
            while rest.len() > LONGEST {
                let most = rest.floor_char_boundary(LONGEST);
                let (piece, after) = rest.split_at(rest[..most].rfind(' ').map_or(most, |at| at + 1));
                all.push(Self::new(piece.trim()));
                rest = after;
            }
            all.push(Self::new(rest));
        }
        all
    }

    /// What stands between token `index` and the one before it.
    pub fn gap(&self, index: usize) -> &'a str {
        let start = index.checked_sub(1).and_then(|before| self.tokens.get(before)).map_or(0, Token::end);
        &self.text[start..self.tokens.get(index).map_or(self.text.len(), |token| token.start)]
    }

    /// Empty past the end.
    pub fn word(&self, index: usize) -> &str {
        self.tokens.get(index).map_or("", |token| &token.word)
    }
}

pub fn has<T: PartialEq>(hits: &[Hit<T>], tag: T) -> bool {
    hits.iter().any(|hit| hit.tag == tag)
}

/// Declares the tags of a word table, and the table, which is built on first use.
#[macro_export]
macro_rules! table {
    ($vis:vis $table:ident: $name:ident = $file:literal { $($tags:tt)* }) => {
        words::tags! { $vis enum $name { $($tags)* } }
        $vis static $table: std::sync::LazyLock<words::Lexicon<$name>> = std::sync::LazyLock::new(|| {
            let table = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/words/", $file));
            words::Lexicon::from_table(table, $name::parse)
        });
    };
}
