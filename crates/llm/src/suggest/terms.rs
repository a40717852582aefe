//! What a text is about, as far as its words show.

use std::collections::HashSet;
use std::sync::LazyLock;

use places::Language;
use words::{Lexicon, Token};

words::tags! {
    pub enum Word {
        Degree, Home, Mode, Relocation, Contract, Evenings, Nights, Weekends, OnCall, Holidays, Overtime, Licence, Car,
        Travel, Notice, History, Yes, Denial, Common,
    }
}

static WORDS: LazyLock<Lexicon<Word>> =
    LazyLock::new(|| Lexicon::from_table(include_str!("../../words/suggest.txt"), Word::parse));

pub struct Terms {
    stems: HashSet<String>,
    tags: Vec<Word>,
}

impl Terms {
    pub fn of(text: &str) -> Terms {
        let tokens = words::tokens(text);
        let mut stems: HashSet<String> =
            tokens.iter().filter(|token| is_telling(token)).map(|token| words::stem(&token.word).to_owned()).collect();
        // "Deutsch" in a question meets "German" in a fact.
        stems.extend(Language::find(&tokens).into_iter().map(|hit| words::key(hit.tag.name())));
        Terms { stems, tags: WORDS.all(&tokens).into_iter().map(|hit| hit.tag).collect() }
    }

    pub fn has(&self, tag: Word) -> bool {
        self.tags.contains(&tag)
    }

    pub fn shares_a_word_with(&self, other: &Terms) -> bool {
        !self.stems.is_disjoint(&other.stems)
    }

    /// "Yes, with no restrictions" does not.
    pub fn denies(&self) -> bool {
        self.has(Word::Denial) && !self.has(Word::Yes)
    }
}

/// A short word tells only as a name: "Go" and "R", but not "go".
fn is_telling(token: &Token) -> bool {
    let is_short = token.word.chars().count() <= 2;
    let has_letters = token.word.contains(char::is_alphabetic);
    has_letters && !WORDS.is_word(Word::Common, token) && (!is_short || token.raw.starts_with(char::is_uppercase))
}

#[test]
fn forms_of_a_word_are_shared_and_common_words_are_not() {
    for (one, other, is_shared) in [
        ("Managed a warehouse", "Any management experience?", true),
        ("Migration of services", "Have you migrated a system?", true),
        ("German", "Sprechen Sie Deutsch?", true),
        ("Go", "Have you shipped Go?", true),
        ("Go", "Can you go to fairs?", false),
        ("Java", "Do you know JavaScript?", false),
        ("C#", "Do you know C++?", false),
        ("5 years of work with the company", "Do you have 5 years of work with SAP?", false),
    ] {
        assert_eq!(Terms::of(one).shares_a_word_with(&Terms::of(other)), is_shared, "{one} / {other}");
    }
}

#[test]
fn an_option_denies_in_any_wording() {
    for option in ["No", "None of these", "I haven't used it", "I have not", "0-1 years", "N/A", "Keine", "Não"] {
        assert!(Terms::of(option).denies(), "{option}");
    }
    for option in ["Yes", "Yes, with no restrictions", "3-5 years", "10+", "Notary", "Advanced"] {
        assert!(!Terms::of(option).denies(), "{option}");
    }
}
