//! The words on a widget's own parts.

use std::ops::Range;

use dom::El;

use super::{RuleWords, Term, rule_tags};

rule_tags!(CALENDAR, REMOVE, FORWARD, BACKWARD, CONFIRM, WAITING, NOTHING, FAILED);

static WORDS: RuleWords = RuleWords::new(&[include_str!("../../words/widgets.txt")]);

/// Where a text has one of these words, in any language.
fn places_of(text: &str, term: Term) -> Vec<Range<usize>> {
    let hits = WORDS.lexicon().all(&words::tokens(text));
    hits.iter().filter(|hit| hit.tag.0 == term).map(|hit| hit.range()).collect()
}

pub fn says(text: &str, term: Term) -> bool {
    !text.is_empty() && !places_of(text, term).is_empty()
}

pub fn begins_with(text: &str, term: Term) -> bool {
    places_of(text, term).iter().any(|place| place.start == 0)
}

/// Whether an element calls itself so to a screen reader, or in its tooltip.
pub fn is_called(el: El, term: Term) -> bool {
    ["aria-label", "title"].iter().any(|name| says(el.attr(name), term))
}

#[test]
fn the_table_is_well_formed() {
    assert!(WORDS.is_well_formed());
}
