//! What a sentence is about.

use std::sync::LazyLock;

use places::Language;
use words::{Lexicon, Sentence, has};

use crate::skills_in;

words::tags! {
    enum Word {
        Rights, Clearance, Language, Learning, Pay, Presence, Residence, Applicants, Fairness, Other, Patron,
    }
}

static WORDS: LazyLock<Lexicon<Word>> =
    LazyLock::new(|| Lexicon::from_table(include_str!("../../words/topics.txt"), Word::parse));

#[derive(Clone, Copy, PartialEq)]
pub enum Topic {
    /// Visas, sponsorship and citizenship.
    Rights,
    Clearance,
    Language,
    Pay,
    /// Where and how often one comes to work.
    Presence,
    /// Where a remote worker must live.
    Residence,
    /// Its words are the person's own, so no table has them.
    DealBreaker,
}

impl Topic {
    /// Whether the sentence has a word that means this topic wherever in an advert it stands.
    pub(super) fn is_named_in(self, sentence: &Sentence) -> bool {
        let word = match self {
            Topic::Rights => Word::Rights,
            Topic::Clearance => Word::Clearance,
            _ => return false,
        };
        let words = WORDS.find(&sentence.tokens);
        has(&words, word) && !has(&words, Word::Fairness)
    }

    /// Whether the sentence has a word that means this topic next to a sentence on it.
    pub(super) fn is_touched_by(self, sentence: &Sentence) -> bool {
        let words = WORDS.all(&sentence.tokens);
        let is_on_who_may_apply = has(&words, Word::Applicants);
        let is_touched = match self {
            Topic::Rights | Topic::Clearance | Topic::DealBreaker => is_on_who_may_apply,
            Topic::Language => {
                let names_one = !Language::find(&sentence.tokens).is_empty();
                is_on_who_may_apply || names_one || has(&words, Word::Language) || has(&words, Word::Learning)
            }
            Topic::Pay => has(&words, Word::Pay) || (has_a_sum_of_money(sentence) && !names_another_subject(sentence)),
            Topic::Presence => has(&words, Word::Presence),
            Topic::Residence => is_on_who_may_apply || has(&words, Word::Residence),
        };
        is_touched && !has(&words, Word::Fairness)
    }
}

fn has_a_sum_of_money(sentence: &Sentence) -> bool {
    let text = sentence.text;
    text.contains(|c: char| c.is_ascii_digit())
        && text.char_indices().any(|(at, _)| words::currency_at(&text[at..]).is_some())
}

/// Whether it speaks of something on which no job is ruled out, such as the company, the duties or the benefits.
pub(super) fn names_another_subject(sentence: &Sentence) -> bool {
    let words = WORDS.all(&sentence.tokens);
    has(&words, Word::Other) || has(&words, Word::Fairness) || !skills_in(sentence).is_empty()
}
