//! Options that answer a work-rights question in a sentence.

use domain::profile::Rights;

use super::choose::{EXACT, Rating};
use crate::vocab::Term::{self, *};
use crate::vocab::{RIGHTS_WORDS, TaggedText, goes_beyond_sponsorship, names_the_own_employer};

/// The terms of a right to work, which someone who needs a sponsor does not have.
const FREE_TERMS: [Term; 3] = [AnyEmployer, Unrestricted, Permanent];

/// Whether the option says nothing but what the profile can bear out or deny.
pub fn is_understood(option: &TaggedText) -> bool {
    let words = [Yes, No, Not, But, Without, Restriction, Available, Obtain];
    // "Yes, now" and "Yes, I work in Peru" say something, and nothing that the profile's rights bear out.
    let is_beside_the_point = option.any(&[Work, Job, Company, Named, Country, Location, Current, Future, Obtain])
        && !option.any(&[Authorized, Sponsor, Visa, Restriction])
        && !option.any(&FREE_TERMS);
    let is_limited = option.at(Restriction).is_some_and(|at| !option.is_denied(at))
        || FREE_TERMS
            .iter()
            .filter_map(|term| option.at(*term))
            .any(|at| option.is_denied(at) && !option.any(&[Sponsor, Visa]));
    option.only(&[RIGHTS_WORDS, &words, &FREE_TERMS].concat())
        && !option.any(&[Past, Narrowing])
        && !is_beside_the_point
        && !is_limited
        && !names_the_own_employer(option)
}

/// Whether an option that gives the same yes or no may be truer: "Yes, on OPT" beside a bare "Yes".
pub fn may_be_truer(option: &TaggedText, rights: Rights) -> bool {
    let names_a_held_visa =
        option.at(Visa).is_some_and(|at| !option.is_denied(at)) && !option.any(&[Need, Required, Sponsor]);
    let needs_a_sponsor = option.at(Sponsor).is_some_and(|at| !option.is_denied(at));
    let is_ruled_out = rights.citizen == Some(true) || (needs_a_sponsor && rights.needs_sponsorship == Some(false));
    !is_ruled_out && (names_a_held_visa || !is_understood(option))
}

pub fn rate(option: &TaggedText, yes: Option<bool>, rights: Rights) -> Rating {
    let help = [Sponsor, Visa].iter().filter_map(|term| option.at(*term)).min();
    let needs_help = help.map(|at| {
        !option.is_denied(at) && !option.hits.iter().any(|hit| hit.tag == Not && hit.start > at && hit.start <= at + 3)
    });
    let authorized = option
        .at(Authorized)
        .filter(|at| option.at(Need).is_none_or(|need| need > *at) || needs_help == Some(false))
        .map(|at| !option.is_denied(at));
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
        (option.any(&FREE_TERMS) || option.has(Restriction)).then_some((false, rights.needs_sponsorship)),
        (goes_beyond_sponsorship(option) && needs_help != Some(true)).then_some((true, rights.citizen)),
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
