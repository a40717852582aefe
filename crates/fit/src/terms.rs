//! An advert's or a CV's words as terms: without their endings, and each with how much it tells.

use std::collections::HashMap;
use std::sync::LazyLock;

use words::Token;

/// The weight of office software, and of what every advert in a trade asks for.
pub const LITTLE: f64 = 0.3;
/// A shorter part of a compound is in too many words by chance.
const SHORTEST_PART: usize = 4;
const SHORTEST_COMPOUND: usize = 9;

static WEIGHTS: LazyLock<HashMap<&str, f64>> = LazyLock::new(|| {
    let rows = words::entries(include_str!("../words/general.txt"));
    let weighed = |(tag, row): (&str, Vec<&'static str>)| {
        let weight = if tag == "Little" { LITTLE } else { 0.0 };
        row.into_iter().flat_map(str::split_whitespace).map(move |word| (root(word), weight))
    };
    rows.flat_map(weighed).collect()
});

/// A folded word without its English or German ending: "Buchhalterin" and "Buchhaltung" are equal.
pub fn root(word: &str) -> &str {
    let female = ["innen", "in"].iter().find_map(|ending| word.strip_suffix(ending).filter(|it| it.ends_with("er")));
    let word = female.unwrap_or(word);
    let german = ["ungen", "ung", "en", "em"].iter().find_map(|ending| word.strip_suffix(ending));
    let stem = words::stem(german.filter(|stem| stem.len() > SHORTEST_PART).unwrap_or(word));
    Some(stem.trim_end_matches('s')).filter(|stem| stem.len() >= SHORTEST_PART).unwrap_or(stem)
}

/// From 0 to 1.
pub fn weight(word: &str) -> f64 {
    let listed = |word| WEIGHTS.get(root(word)).copied();
    let of_compound = || {
        let both = splits(word).filter_map(|(head, tail)| Some(listed(head)?.max(listed(tail)?)));
        both.min_by(f64::total_cmp)
    };
    match word.starts_with(|c: char| c.is_ascii_digit()) || word.len() < 2 {
        true => 0.0,
        false => listed(word).or_else(|| listed(word.strip_suffix("ly")?)).or_else(of_compound).unwrap_or(1.0),
    }
}

/// Each way to cut a word that is long enough to be a compound.
pub fn splits(word: &str) -> impl Iterator<Item = (&str, &str)> {
    let last = if word.len() < SHORTEST_COMPOUND { 0 } else { word.len() - SHORTEST_PART };
    (SHORTEST_PART..=last).filter_map(|at| word.split_at_checked(at))
}

/// The runs of words that tell something, as in "[wound care] and [IV therapy]". `is_taken` words end a run.
pub fn phrases(sentence: &words::Sentence, is_taken: impl Fn(usize) -> bool) -> Vec<std::ops::Range<usize>> {
    let mut phrases: Vec<std::ops::Range<usize>> = Vec::new();
    for at in (0..sentence.tokens.len()).filter(|at| !is_taken(*at) && weight(sentence.word(*at)) > 0.0) {
        match phrases.last_mut().filter(|last| last.end == at && matches!(sentence.gap(at), " " | "-")) {
            Some(last) => last.end += 1,
            None => phrases.push(at..at + 1),
        }
    }
    phrases
}

/// As the sentence writes these tokens.
pub fn written<'a>(sentence: &words::Sentence<'a>, span: std::ops::Range<usize>) -> &'a str {
    let tokens: &[Token] = &sentence.tokens[span];
    tokens.first().zip(tokens.last()).map_or("", |(first, last)| &sentence.text[first.start..last.end()])
}

#[test]
fn endings_do_not_count_and_general_words_tell_nothing() {
    for [one, other] in [["buchhalterin", "buchhaltung"], ["abschlussen", "abschluss"], ["welders", "welding"]] {
        assert_eq!(root(one), root(other));
    }
    let weights = ["experienced", "fachkenntnisse", "powerpoint", "tracheostomy"].map(weight);
    assert_eq!(weights, [0.0, 0.0, LITTLE, 1.0]);
}
