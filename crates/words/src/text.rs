//! Small changes to a text, for showing or storing it.

use std::fmt::Display;

use crate::squeeze;

/// "1 job", "2 jobs". A noun whose plural is not just an s comes as "reply|replies".
pub fn counted<N: Display + PartialEq + From<u8>>(count: N, noun: &str) -> String {
    match (noun.split_once('|'), count == N::from(1)) {
        (Some((one, _)), true) | (Some((_, one)), false) => format!("{count} {one}"),
        (None, is_one) => format!("{count} {noun}{}", if is_one { "" } else { "s" }),
    }
}

/// Without line breaks or any other control character.
pub fn one_line(text: &str) -> String {
    squeeze(&text.replace(char::is_control, " "))
}

pub fn with_unix_lines(text: &str) -> String {
    text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
}

/// With its first letter in upper case.
pub fn capital(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

#[test]
fn a_noun_agrees_with_its_count() {
    let all = [counted(1, "job"), counted(0, "job"), counted(1, "reply|replies"), counted(2, "reply|replies")];
    assert_eq!(all, ["1 job", "0 jobs", "1 reply", "2 replies"]);
}

/// Whether a word has the shape of an e-mail address.
pub fn is_mail_address(word: &str) -> bool {
    word.split_once('@').is_some_and(|(name, host)| !name.is_empty() && host.contains('.'))
}
