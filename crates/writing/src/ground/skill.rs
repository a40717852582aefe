use places::Language;
use words::Hit;

use super::{CheckedSentence, Claim, Cue, GroundingContext};
use crate::prose::{is_joined, span};
use crate::terms::{is_small, is_telling, stem};

const HINT: &str =
    "Your profile, CV and achievements do not name this skill. Take it out, or add it there if you have it.";

/// The table takes OpenShift for Kubernetes, and Kubernetes for Docker. A product must be named itself.
fn is_held(hit: &Hit<&str>, checked: &CheckedSentence, context: &GroundingContext) -> bool {
    let (token, facts) = (&checked.sentence.tokens[hit.start], &context.facts);
    let is_name = if checked.is_german {
        token.raw.chars().skip(1).any(char::is_uppercase) || (token.raw == hit.tag && hit.len == 1)
    } else {
        hit.start > 0 && token.is_capitalised()
    };
    let is_product = hit.len == 1 && is_name && !checked.is(Cue::Spelling, hit.start);
    let is_named =
        facts.words.has(token.raw) || (facts.skills.contains(hit.tag) && words::mentions(hit.tag, token.raw));
    facts.implied.contains(hit.tag) && (!is_product || is_named)
}

/// Skills that the table lacks: a name, or a word of the advert, after "experience with" and the like.
fn unlisted(cue: &Hit<Cue>, checked: &CheckedSentence, context: &GroundingContext) -> Vec<std::ops::Range<usize>> {
    let sentence = &checked.sentence;
    let mut found = Vec::new();
    let mut at = cue.range().end;
    for _ in 0..6 {
        at += usize::from(matches!(sentence.word(at), "the" | "der" | "dem" | "den" | "both"));
        let is_part = |index: &usize| {
            *index < sentence.tokens.len()
                && (*index == at || is_joined(sentence, *index))
                && !is_small(sentence.word(*index))
        };
        let end = at + (at..at + 3).take_while(is_part).count();
        let is_unknown = |index: usize| {
            let (token, stem) = (&sentence.tokens[index], stem(sentence.word(index)));
            let is_name = if checked.is_german {
                token.raw.chars().skip(1).any(char::is_uppercase)
                    || cue.tag == Cue::Uses && context.advert.contains(&stem) && token.is_capitalised()
            } else {
                token.is_capitalised()
            };
            let is_asked =
                cue.tag == Cue::Knows && context.advert.contains(&stem) && index == at && !token.word.ends_with("ing");
            // "Kenntnisse in" takes a tool's name bare, and an ordinary noun with an article.
            let is_tool = sentence.word(cue.start).ends_with("kenntnisse")
                && sentence.word(cue.start + 1) == "in"
                && index == at
                && !matches!(sentence.word(at - 1), "der" | "den" | "dem")
                && token.is_capitalised();
            (is_name || is_asked || is_tool)
                && is_telling(&token.word)
                && !context.facts.stems.contains(&stem)
                && !checked.only_names(index)
        };
        let is_listed = checked.skills.iter().any(|hit| hit.start < end && at < hit.range().end);
        if !is_listed && (at..end).any(is_unknown) {
            found.push(at..if checked.is_german { at + 1 } else { end });
        }
        let has_and = matches!(sentence.word(end), "and" | "und" | "sowie");
        if end == at || !(has_and || sentence.gap(end).trim() == ",") {
            break;
        }
        at = end + usize::from(has_and);
    }
    found
}

/// The "Addison" of "mit der Software Addison". A plural or an abstract noun is the sentence going on.
fn is_unknown_tool(at: usize, checked: &CheckedSentence, context: &GroundingContext) -> bool {
    checked.sentence.tokens.get(at).is_some_and(|token| {
        checked.is_german
            && token.is_capitalised()
            && checked.sentence.gap(at) == " "
            && is_telling(&token.word)
            && !["en", "ung", "eit", "sse"].iter().any(|ending| token.word.ends_with(ending))
            && Language::named(token.raw).is_none()
            && !context.facts.stems.contains(&stem(&token.word))
    })
}

pub(super) fn check<'a>(checked: &CheckedSentence<'a>, context: &GroundingContext) -> Vec<Claim<'a>> {
    let mut found: Vec<_> =
        checked.skills.iter().filter(|hit| !is_held(hit, checked, context)).map(Hit::range).collect();
    let languages = Language::find(&checked.sentence.tokens);
    let cues = checked.all(Cue::Knows).chain(checked.all(Cue::Uses));
    found.extend(
        cues.flat_map(|cue| unlisted(cue, checked, context))
            .filter(|range| languages.iter().all(|hit| hit.start != range.start)),
    );
    found.extend(
        checked
            .all(Cue::Tool)
            .map(|cue| cue.range().end)
            .filter(|at| is_unknown_tool(*at, checked, context))
            .map(|at| at..at + 1),
    );
    found.extend(
        languages
            .iter()
            .filter(|hit| checked.has(Cue::Speaks) && !context.facts.languages.contains(hit.tag.code))
            .map(Hit::range),
    );
    found.retain(|range| !checked.only_names(range.start) && !checked.is_unclaimed(range.start));
    found.retain(|range| !checked.only_wants(range.clone(), context));
    found
        .into_iter()
        .map(|range| Claim { rule: "skill", at: range.start, words: span(&checked.sentence, range), hint: HINT })
        .collect()
}
