//! Options that answer a work-rights question in a sentence.

use profile::Rights;

use super::choose::{EXACT, Rating};
use crate::meaning::{RIGHTS_WORDS, names_the_own_employer};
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

/// Whether the option says nothing but what the profile can bear out or deny.
pub fn is_understood(option: &Said) -> bool {
    let words = [Yes, No, Not, But, Without, Unrestricted, Restriction, Available, Obtain];
    // "Yes, now" and "Yes, I work in Peru" say something, and nothing that the profile's rights bear out.
    let is_beside_the_point = option.any(&[Work, Job, Company, Named, Country, Location, Current, Future, Obtain])
        && !option.any(&[Authorized, Sponsor, Visa, Unrestricted, Restriction]);
    let is_limited = option.at(Restriction).is_some_and(|at| !is_denied(option, at))
        || option.at(Unrestricted).is_some_and(|at| is_denied(option, at) && !option.any(&[Sponsor, Visa]));
    option.only(&[RIGHTS_WORDS, &words].concat())
        && !option.any(&[Past, Narrowing])
        && !is_beside_the_point
        && !is_limited
        && !names_the_own_employer(option)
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
    if !is_understood(option) || holds_a_visa {
        return None;
    }
    let only_later = option.has(Future) && !option.has(Current);
    let only_now = option.has(Current) && !option.has(Future) && authorized.is_none();
    let timing = needs_help.filter(|needs| *needs && (only_later || only_now)).map(|_| (only_later, rights.authorized));
    let claims = [
        option.polarity().filter(|_| yes.is_some() || needs_help.is_none()).map(|says| (says, yes)),
        needs_help.map(|needs| (needs, rights.needs_sponsorship)),
        authorized.map(|may| (may, rights.authorized)),
        option.any(&[Unrestricted, Restriction]).then_some((false, rights.needs_sponsorship)),
        timing,
    ];
    let made: Vec<(bool, Option<bool>)> = claims.into_iter().flatten().collect();
    // "I will be authorized" is no word on today.
    let is_promise = authorized.is_some() && needs_help.is_none() && option.any(&[Will, Future, Obtain]);
    let holds = !is_promise && !made.is_empty() && made.iter().all(|(says, fact)| Some(*says) == *fact);
    // A bare "Yes" beside "Yes, but I will need sponsorship" is for those who will not.
    holds.then_some(if option.tokens.len() == 1 && rights.needs_sponsorship != Some(true) {
        EXACT
    } else {
        100 + made.len() as u8
    })
}
