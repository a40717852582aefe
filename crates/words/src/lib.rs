//! The text basics that every reader shares: folding, sentences, word tables, dates and amounts.

mod amount;
mod company;
mod date;
#[cfg(not(target_family = "wasm"))]
mod decode;
mod duration;
mod entities;
mod finding;
mod fold;
mod grammar;
mod index;
mod lexicon;
mod likeness;
pub mod markdown;
mod pattern;
mod sentence;
mod shape;
pub mod spreadsheet;
mod table;
mod text;
mod token;

pub use amount::{Period, currency_at, grouped, parse_number};
pub use company::{company_as_spelt_in, company_key, is_anonymous, is_legal_form};
pub use date::{Month, month_name, month_number, parse_date, plausible_date};
#[cfg(not(target_family = "wasm"))]
pub use decode::{decode, decode_as};
pub use duration::{count, time_unit};
pub use entities::unescape;
pub use finding::Finding;
pub use fold::{clip, fold, squeeze};
pub use grammar::{Grammar, TaggedSpan, ends_in_an_echo};
pub use lexicon::{Hit, Lexicon, has, longest_first};
pub use likeness::{differ_by_a_typo, stem};
pub use sentence::{Sentence, sentences};
pub use table::{entries, rows, section};
pub use text::{capital, counted, hex, is_mail_address, one_line, with_unix_lines};
pub use token::{Token, key, tokens};

/// Whether `phrase` occurs in `text` as whole words, ignoring case, accents and punctuation.
pub fn mentions(text: &str, phrase: &str) -> bool {
    let phrase = key(phrase);
    !phrase.is_empty() && format!(" {} ", key(text)).contains(&format!(" {phrase} "))
}

/// Whether `word` is in a list that spaces separate, whatever its case.
pub fn is_among(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|known| known.eq_ignore_ascii_case(word))
}
