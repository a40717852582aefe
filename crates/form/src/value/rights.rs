//! Options that answer a work-rights question in a sentence.

use profile::Rights;

use super::choose::{EXACT, Rating};
use crate::vocab::Said;
use crate::vocab::Term::*;

/// Whether the clause around token `at` denies it. A leading "No" answers the question, and denies nothing.
fn is_denied(said: &Said, at: usize) -> bool {
    let starts_clause = |index: usize| {
        let gap = &said.text[said.tokens[index - 1].end()..said.tokens[index].start];
        gap.contains([',', ';', ':', '.', '–', '—'])
            || gap.contains(" - ")
            || said.hits.iter().any(|hit| matches!(hit.tag, And | But) && hit.start == index)
    };
    let start = (1..=at).rev().find(|index| starts_clause(*index)).unwrap_or(0);
    let is_lead = |index| index == 0 && said.tokens.len() > 1 && (starts_clause(1) || said.tokens[1].word == "i");
    said.hits.iter().any(|hit| {
        (start..at).contains(&hit.start) && (matches!(hit.tag, Not | Without) || hit.tag == No && !is_lead(hit.start))
    })
}

pub fn rate(option: &Said, yes: Option<bool>, rights: Rights) -> Rating {
    let help = [Sponsor, Visa].iter().filter_map(|term| option.at(*term)).min();
    let needs_help = help.map(|at| {
        !is_denied(option, at) && !option.hits.iter().any(|hit| hit.tag == Not && hit.start > at && hit.start <= at + 3)
    });
    let authorized = option
        .at(Authorized)
        .filter(|at| option.at(Need).is_none_or(|need| need > *at) || needs_help == Some(false))
        .map(|at| !is_denied(option, at));
    // The profile does not say on what grounds the person may work.
    let holds_a_visa = needs_help == Some(true) && !option.any(&[Need, Required]);
    if option.any(&[Standing, Unsure, Other]) || holds_a_visa || option.unknown().len() > 4 {
        return None;
    }
    let only_later = option.has(Future) && !option.has(Current);
    let only_now = option.has(Current) && !option.has(Future) && authorized.is_none();
    let timing = needs_help.filter(|needs| *needs && (only_later || only_now)).map(|_| (only_later, rights.authorized));
    let claims = [
        option.polarity().filter(|_| yes.is_some() || needs_help.is_none()).map(|says| (says, yes)),
        needs_help.map(|needs| (needs, rights.needs_sponsorship)),
        authorized.map(|may| (may, rights.authorized)),
        option.has(Unrestricted).then_some((false, rights.needs_sponsorship)),
        timing,
    ];
    let made: Vec<(bool, Option<bool>)> = claims.into_iter().flatten().collect();
    let holds = !made.is_empty() && made.iter().all(|(says, fact)| Some(*says) == *fact);
    // A bare "Yes" beside "Yes, but I will need sponsorship" is for those who will not.
    holds.then_some(if option.tokens.len() == 1 && rights.needs_sponsorship != Some(true) {
        EXACT
    } else {
        100 + made.len() as u8
    })
}
