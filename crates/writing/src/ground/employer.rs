use std::ops::Range;

use words::{company_key, month_number};

use super::{CheckedSentence, Claim, Cue, GroundingContext, NameKind, degree};
use crate::prose::{before, is_joined, span};
use crate::terms::is_small;

const HINT: &str = "Your profile, CV and achievements do not say that you were there. Correct it, or add it there.";

/// The capitalised words from token `start` on.
pub(super) fn name_at(checked: &CheckedSentence, start: usize) -> Range<usize> {
    let sentence = &checked.sentence;
    let is_name = |at: usize| {
        sentence
            .tokens
            .get(at)
            .is_some_and(|token| token.is_capitalised() && !is_small(&token.word) && token.word != "ich")
    };
    let mut end = start;
    while end < start + 6 && (end == start || is_joined(sentence, end) || sentence.gap(end).trim() == "&") {
        match () {
            () if is_name(end) => end += 1,
            () if end > start && sentence.word(end) == "of" && checked.is(Cue::School, end - 1) && is_name(end + 1) => {
                end += 2
            }
            () => break,
        }
    }
    start..end
}

/// Whether the sentence puts the person's past or present at the name, and not their hopes.
fn has_been_there(checked: &CheckedSentence, name: &Range<usize>) -> bool {
    let sentence = &checked.sentence;
    let is_near = |end: usize| {
        end <= name.start
            && name.start - end < 7
            && !(end..name.start).any(|at| {
                checked.is(Cue::Wish, at)
                    || sentence.gap(at).contains(',')
                    || matches!(
                        sentence.word(at),
                        "to" | "and" | "und" | "role" | "position" | "stelle" | "opening" | "that"
                    )
            })
    };
    let verb = sentence.word(name.end + 1);
    let is_deed = sentence.word(name.end) == "i"
        && (verb.ends_with("ed") && verb != "need"
            || matches!(verb, "led" | "built" | "was" | "cut" | "ran" | "wrote" | "grew" | "made"));
    is_deed
        || checked.all(Cue::Worked).any(|cue| {
            is_near(cue.range().end)
                && !(sentence.word(cue.start + 1) == "was" && sentence.word(cue.start + 2).ends_with("ed"))
        })
        || (checked.ends_at(Cue::Joins, name.start) && matches!(before(sentence, name.start, 1), "joined" | "left"))
        || (!checked.has(Cue::Wish)
            && checked.all(Cue::WorkedLast).any(|cue| (name.end..name.end + 2).contains(&cue.start)))
}

fn claim<'a>(start: usize, checked: &CheckedSentence<'a>, context: &GroundingContext) -> Option<Claim<'a>> {
    let sentence = &checked.sentence;
    let has_article = matches!(before(sentence, start, 1), "the" | "der" | "dem");
    let link = before(sentence, start, 1 + usize::from(has_article));
    let is_joining = checked.ends_at(Cue::Joins, start - usize::from(has_article));
    if !is_joining && !matches!(link, "at" | "bei" | "beim" | "im" | "am" | "an" | "from" | "fur" | "in")
        || !is_joined(sentence, start)
    {
        return None;
    }
    let name = name_at(checked, start);
    if name.is_empty() || checked.is(Cue::NoName, start) || month_number(sentence.word(start)).is_some() {
        return None;
    }
    let has = |cue| name.clone().any(|at| checked.is(cue, at));
    let is_school = has(Cue::School) || (link == "from" && !degree::levels(sentence).is_empty());
    let was_there = has_been_there(checked, &name);
    // Every German noun has a capital, so only its company makes a name of one.
    let is_name = match link {
        _ if is_joining || is_school => true,
        "at" => true,
        "bei" if !has_article => {
            has(Cue::Body)
                || was_there
                || (start == 1 && sentence.word(name.end + 1) == "ich" && !sentence.word(start).ends_with("en"))
        }
        "from" | "in" if !checked.is_german => false,
        _ => checked.is_german && has(Cue::Body) && name.len() > 1,
    };
    let is_the_jobs =
        checked.named.iter().any(|hit| hit.tag == NameKind::Company && (hit.start..hit.start + 2).contains(&start));
    let text = span(sentence, name.clone());
    // In "bei Siemens Rechnungen geprüft", the name ends before the capitals do.
    let body = name.clone().find(|at| checked.is(Cue::Body, *at)).unwrap_or(start);
    let shortest = if checked.is_german && !is_school { name.end.min((start + 2).max(body + 1)) } else { name.end };
    let is_known = (shortest..=name.end).any(|end| context.facts.places.has(&company_key(span(sentence, start..end))))
        || context.facts.places.has(text)
        || (checked.is_german && context.profile.work.iter().any(|job| company_key(&job.name) == sentence.word(start)));
    let is_claimed = if is_the_jobs {
        was_there
    } else {
        !checked.only_names(start)
            && !checked.is_unclaimed(start)
            && (was_there || !checked.only_wants(name.clone(), context))
            && (was_there || !checked.has(Cue::You) && !is_short_for_the_job(checked, context, start))
    };
    let (rule, hint) = if is_school && !was_there { ("degree", degree::HINT) } else { ("employer", HINT) };
    (is_name && is_claimed && !is_known).then_some(Claim { rule, at: start, words: text, hint })
}

/// "At Brightwell" for Brightwell Health, or a site that the advert names.
fn is_short_for_the_job(checked: &CheckedSentence, context: &GroundingContext, start: usize) -> bool {
    checked.sentence.word(start) == context.company.split(' ').next().unwrap_or_default()
        || (checked.has(Cue::Wish) && context.advert.contains(&crate::terms::stem(checked.sentence.word(start))))
}

pub(super) fn check<'a>(checked: &CheckedSentence<'a>, context: &GroundingContext) -> Vec<Claim<'a>> {
    (1..checked.sentence.tokens.len())
        .filter(|at| checked.sentence.tokens[*at].is_capitalised())
        .filter_map(|at| claim(at, checked, context))
        .collect()
}
