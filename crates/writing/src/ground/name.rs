//! Any other name in a sentence about the person: an employer, a tool or a title that no cue announces.

use std::ops::Range;

use places::{City, Language, Place};
use words::month_number;

use super::employer::name_at;
use super::{CheckedSentence, Claim, Cue, GroundingContext, NameKind, degree, standing};
use crate::prose::{before, span};
use crate::terms::{is_telling, stem};

const HINT: &str = "Your profile, CV and achievements do not have this name. Correct it, or add it there.";

/// Every German noun has a capital, and so has a sentence's first word.
fn is_name(name: &Range<usize>, checked: &CheckedSentence) -> bool {
    let has = |cue| name.clone().any(|at| checked.is(cue, at));
    let is_initials =
        |at: usize| checked.sentence.tokens[at].raw.chars().take(3).filter(|c| c.is_uppercase()).count() > 2;
    let has_inner_capital =
        |word: &str| word.chars().zip(word.chars().skip(1)).any(|(a, b)| a.is_lowercase() && b.is_uppercase());
    match () {
        () if name.len() > 1 && has(Cue::Body) => true,
        () if has_inner_capital(checked.sentence.tokens[name.start].raw) => true,
        () if checked.is_german && checked.is(Cue::Hires, name.end) => true,
        () if checked.is_german => is_initials(name.start) && name.start > 0,
        () => name.start > 0 && !checked.sentence.gap(name.start).contains(':') || checked.is(Cue::Hires, name.end),
    }
}

/// A place, a date, a language or somebody else. Skills, degrees and rights have checks of their own.
fn is_other(name: &Range<usize>, checked: &CheckedSentence) -> bool {
    let (sentence, text) = (&checked.sentence, span(&checked.sentence, name.clone()));
    let touches = |other: Range<usize>| other.start < name.end && name.start < other.end;
    name.clone()
        .any(|at| checked.is(Cue::NoName, at) || checked.only_names(at) || month_number(sentence.word(at)).is_some())
        || matches!(before(sentence, name.start, 1), "by" | "dear" | "mr" | "mrs" | "ms" | "dr")
        || checked.skills.iter().any(|hit| touches(hit.range()))
        || degree::levels(sentence).iter().any(|hit| touches(hit.range()))
        || Language::named(text).is_some()
        || standing::is_about_rights(&sentence.tokens[name.clone()])
        || !(Place::named(text).is_empty() && City::named(text).is_empty())
}

fn is_known(name: &Range<usize>, checked: &CheckedSentence, context: &GroundingContext) -> bool {
    let word = |at: usize| checked.sentence.word(at);
    let is_of_the_job = checked.named.iter().any(|hit| hit.tag == NameKind::Company);
    let is_found = |at: usize| {
        let stem = stem(word(at));
        !is_telling(word(at)) || context.facts.stems.contains(&stem) || is_of_the_job && context.advert.contains(&stem)
    };
    // In "im Autohaus Brandt Rechnungen geprüft", the name ends before the capitals do.
    let body = name.clone().find(|at| checked.is(Cue::Body, *at)).map_or(name.start, |at| at.max(name.start + 1));
    let end = if checked.is_german { name.end.min(body + 1) } else { name.end };
    // An employer's words must stand together.
    let is_whole = !checked.is(Cue::Hires, name.end) || context.facts.words.has(span(&checked.sentence, name.clone()));
    context.company.split(' ').next() == Some(word(name.start)) || is_whole && (name.start..end).all(is_found)
}

pub(super) fn check<'a>(checked: &CheckedSentence<'a>, context: &GroundingContext) -> Vec<Claim<'a>> {
    if !checked.has(Cue::Me) || checked.has(Cue::Wish) {
        return Vec::new();
    }
    let may_be_anothers = [Cue::You, Cue::Meeting, Cue::Told].into_iter().any(|cue| checked.has(cue));
    let (mut claims, mut at) = (Vec::new(), 0);
    while at < checked.sentence.tokens.len() {
        let name = name_at(checked, at);
        at = name.end.max(at + 1);
        if may_be_anothers && !checked.is(Cue::Hires, name.end) {
            continue;
        }
        if name.is_empty() || !is_name(&name, checked) || is_known(&name, checked, context) {
            continue;
        }
        if !is_other(&name, checked) && !checked.is_unclaimed(name.start) && !checked.only_wants(name.clone(), context)
        {
            claims.push(Claim { rule: "name", at: name.start, words: span(&checked.sentence, name), hint: HINT });
        }
    }
    claims
}
