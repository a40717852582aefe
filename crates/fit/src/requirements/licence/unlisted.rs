//! A licence or a certificate that no table lists, by the advert's own words for it.

use std::ops::Range;

use domain::requirement::RequirementKind;
use words::Hit;

use super::{OTHER_NAME, claim, is_an_unlisted_licence, is_the_matter, lacking, shown_by};
use crate::person::{Origin, Person};
use crate::requirements::Judged;
use crate::requirements::demand::{Demand, Word};
use crate::terms::{weight, written};

const LONGEST_NAME: usize = 4;

/// The words that name the licence at `noun`: "Texas plumbing licence", "certified in arc welding".
fn name_around(demand: &Demand, noun: usize) -> Option<Range<usize>> {
    let sentence = demand.sentence;
    let is_joined = |at: usize| matches!(sentence.gap(at).trim(), "" | "-" | ")");
    let is_of_the_name = |at: usize| {
        let is_word = at < sentence.tokens.len() && !demand.is_at(Word::Plain, at) && !demand.is_at(Word::Or, at);
        is_word && (weight(sentence.word(at)) > 0.0 || sentence.tokens[at].is_all_caps() && sentence.word(at).len() > 1)
    };
    let before = (0..noun).rev().take(LONGEST_NAME).take_while(|at| is_of_the_name(*at) && is_joined(at + 1)).last();
    let link = (noun + 1..noun + 4).find(|at| !demand.is_at(Word::As, *at) && !demand.is_at(Word::Plain, *at));
    let after = link
        .filter(|start| sentence.word(noun).ends_with("ed") || *start > noun + 1 && demand.is_at(Word::As, noun + 1));
    let end = after
        .and_then(|start| (start..start + LONGEST_NAME).take_while(|at| is_of_the_name(*at) && is_joined(*at)).last());
    let is_a_compound = sentence.word(noun).len() > 11
        && sentence.tokens[noun].is_capitalised()
        && demand.advert.posting.language.as_deref() == Some("de");
    (before.map(|start| start..noun + 1)).or(end.map(|end| noun..end + 1)).or(is_a_compound.then_some(noun..noun + 1))
}

pub fn at_noun(demand: &Demand, person: &Person, noun: &Hit<Word>) -> Option<Judged> {
    let span = name_around(demand, noun.start).filter(|span| !demand.is_about_another(span.start))?;
    let sentence = demand.sentence;
    let places = places::mentions(&sentence.tokens);
    let is_telling =
        |at: &usize| (*at != noun.start || span.len() == 1) && !places.iter().any(|place| place.range().contains(at));
    let name: Vec<_> = span.clone().filter(is_telling).map(|at| sentence.tokens[at].clone()).collect();
    // "Patient registration" is a task, and "credit card" no certificate.
    let is_held = (0..span.start).all(|at| demand.is_at(Word::Plain, at))
        && (span.start > 0 || demand.says_must() || sentence.tokens.len() <= span.end + 3);
    if name.iter().all(|token| weight(&token.word) == 0.0 && !token.is_all_caps())
        || !is_the_matter(demand, span.end)
        || !(is_held
            || sentence.word(noun.start).starts_with("certif")
            || sentence.word(noun.start).starts_with("licen"))
    {
        return None;
    }
    let title = written(sentence, span.clone());
    let judged =
        Judged::new(demand.requirement(RequirementKind::Licence, words::capital(title), span.start), span.clone());
    let (share, line) = person.has_phrase(&name);
    let is_a_credential = |line: &usize| !matches!(person.lines[*line].origin, Origin::Deed(_) | Origin::Other);
    let in_credentials = |token: &words::Token| person.has_word(&token.word).1.iter().copied().find(is_a_credential);
    let telling = name.iter().filter(|token| weight(&token.word) == 1.0);
    let shown =
        telling.clone().map(in_credentials).collect::<Option<Vec<_>>>().and_then(|lines| lines.first().copied());
    if let Some(line) = shown
        .filter(|line| person.lines[*line].origin == Origin::Certificate)
        .or(line.filter(|line| share == 1.0 && person.lines[*line].origin == Origin::Certificate))
    {
        return Some(shown_by(judged, person, line));
    }
    if let Some(line) = shown.or(line.filter(|_| share >= 0.5 && telling.clone().count() > 0 || share == 1.0)) {
        let mut judged = judged.partly(person.quote(line));
        judged.requirement.claims.push(claim(title));
        return Some(judged);
    }
    let is_a_licence = noun.tag == Word::Licence;
    let certainty = (demand.certainty(span.start, |_| false))
        .doubted_if(demand.offers_a_choice(span.start..sentence.tokens.len()), "something else may do")
        .doubted_if(telling.count() == 0 || person.lines.iter().any(is_an_unlisted_licence), OTHER_NAME)
        .doubted_if(!is_a_licence && !demand.says_must(), "it may be one that is taken on the job")
        .doubted_if(demand.advert.says_anywhere(Word::Trains) && !demand.says_must(), "they may take you without it");
    Some(lacking(judged.weighing(if is_a_licence { 1.0 } else { 0.6 }), person, &[title], certainty))
}
