//! To whom an advert wants the letter written.

use domain::posting::Posting;
use words::{Sentence, is_among};

const TITLES: &str = "mr mrs ms miss dr frau herr herrn";
/// With these, a sentence says where the application goes, and not whom to ask.
const SENDING: &str = "send write address addressed apply senden richten schicken";

/// A title and the last of the names after it, as in "Mrs Quaye" and "Frau Dr. Rösler".
fn named_at(sentence: &Sentence, start: usize) -> Option<String> {
    let is_a_title = |at: &usize| {
        is_among(TITLES, sentence.word(*at))
            && sentence.tokens[*at].is_capitalised()
            && !sentence.tokens[*at].is_all_caps()
    };
    let first = (start..sentence.tokens.len()).find(|at| !is_a_title(at)).filter(|first| *first > start)?;
    let is_a_name = |at: &usize| {
        sentence.tokens[*at].is_capitalised()
            && !crate::terms::is_small(sentence.word(*at))
            && (*at == first || matches!(sentence.gap(*at), " " | "-" | "'" | "’"))
    };
    let end = first + (first..sentence.tokens.len()).take_while(is_a_name).count();
    let names =
        &sentence.text[sentence.tokens[first].start..sentence.tokens[end - 1].end().max(sentence.tokens[first].start)];
    // "Anna van Dijk" and "Anna Lee Head Teacher" leave the last name in doubt.
    let is_plain =
        (1..=2).contains(&names.split_whitespace().count()) && !is_among("van von de da", sentence.word(end));
    let titles = sentence.text[sentence.tokens[start].start..sentence.tokens[first].start].replace("Herrn", "Herr");
    names.rsplit(' ').next().filter(|_| is_plain).map(|last| format!("{titles}{last}"))
}

/// What follows "Dear" or "Sehr". `None` unless one person is named with a title, and no other.
pub fn addressee(job: &Posting, is_german: bool) -> Option<String> {
    let text = job.text.replace("Dr. ", "Dr ").replace("Mr. ", "Mr ").replace("Ms. ", "Ms ").replace("Mrs. ", "Mrs ");
    let mut named: Vec<String> = Vec::new();
    for sentence in Sentence::split(&text) {
        if sentence.tokens.iter().any(|token| is_among(SENDING, &token.word)) {
            let follows_to = |at: &usize| is_among("to an", sentence.word(at - 1)) || sentence.gap(*at) == ", ";
            named.extend((1..sentence.tokens.len()).filter(follows_to).filter_map(|at| named_at(&sentence, at)));
        }
    }
    named.dedup();
    let [name] = &named[..] else { return None };
    match (is_german, name.split(' ').next()?) {
        (true, "Frau") => Some(format!("geehrte {}", name.replace("Dr ", "Dr. "))),
        (true, "Herr") => Some(format!("geehrter {}", name.replace("Dr ", "Dr. "))),
        (true, _) | (false, "Frau" | "Herr") => None,
        (false, _) => Some(name.clone()),
    }
}

#[test]
fn only_the_one_to_whom_it_is_sent_is_greeted() {
    for (text, is_german, expected) in [
        ("Please write to Mrs Abena Quaye by 12 May.", false, "Mrs Quaye"),
        ("Send your CV to the Headteacher, Dr. O'Neil.", false, "Dr O'Neil"),
        ("Bitte senden Sie alles an Herrn Dr. Jan Meyer-Roth.", true, "geehrter Herr Dr. Meyer-Roth"),
        ("Mr Linden retires at Easter. Questions go to Ms Lee.", false, ""),
        ("Senden Sie an Frau Weber Ihre vollständigen Unterlagen.", true, "geehrte Frau Weber"),
        ("Send files to MS Teams.", false, ""),
        ("Write to Mr Lee or to Ms Park.", false, ""),
        ("Write to Ms Anna van Dijk.", false, ""),
    ] {
        let job = Posting { text: text.into(), ..Posting::default() };
        assert_eq!(addressee(&job, is_german).unwrap_or_default(), expected, "{text}");
    }
}
