//! The kind of contract and the posting's age, against the person's standing facts.

use domain::fit::Concern;
use domain::posting::{Contract, Posting};
use domain::profile::Profile;
use jiff::civil::Date;
use posting::Certainty;
use words::Sentence;

use crate::Findings;
use crate::terms::weight;

const HOURS: [Contract; 2] = [Contract::FullTime, Contract::PartTime];

/// Why none of the posting's contracts will do, if none will.
fn unwanted(posting: &Posting, profile: &Profile) -> Option<Vec<Contract>> {
    let is_wanted = |contract: &Contract| profile.wants(*contract) != Some(false);
    let (hours, kinds): (Vec<_>, Vec<_>) = posting.contract.iter().partition(|contract| HOURS.contains(contract));
    // Whoever asks only for freelance work has said nothing of its hours.
    let cares_for_hours = HOURS.iter().any(is_wanted) || kinds.is_empty();
    let is_refused = |offered: &Vec<Contract>| !offered.is_empty() && !offered.iter().any(is_wanted);
    Some(kinds).filter(is_refused).or(Some(hours).filter(|hours| cares_for_hours && is_refused(hours)))
}

/// Whether a part of a line has a contract's name, and no other word that tells anything.
fn is_bare(part: &str) -> bool {
    let tokens = words::tokens(part);
    let is_other = |token: &words::Token| {
        weight(&token.word) > 0.0
            && !words::is_among("fixed term maternity cover", &token.word)
            && posting::contracts_in(token.raw).is_empty()
    };
    tokens.len() <= 5 && !posting::names_a_job(part) && !tokens.iter().any(is_other)
}

fn contract(posting: &Posting, profile: &Profile, findings: &mut Findings) {
    let Some(offered) = unwanted(posting, profile) else { return };
    let names: Vec<String> = offered.iter().map(|contract| contract.name().to_lowercase()).collect();
    let is_on_hours = HOURS.contains(&offered[0]);
    let sentences = crate::context::all_sentences(posting);
    let named = |sentence: &Sentence| posting::contracts_in(sentence.text);
    let offers_another = |sentence: &&Sentence| match is_on_hours {
        true => named(sentence).iter().any(|other| HOURS.contains(other) && !offered.contains(other)),
        false => {
            posting::is_permanent(sentence.text)
                || ["to hire", "to perm"].iter().any(|it| words::mentions(sentence.text, it))
        }
    };
    let rival = sentences.iter().find(offers_another);
    // In "Temporary Works Engineer" and "B2B Account Executive", the word is of the trade.
    let says_it = |sentence: &&Sentence| {
        let is_a_term = |part: &str| is_on_hours || offered[0] == Contract::Internship || is_bare(part);
        let mut parts = sentence.text.split([',', '(', ')', ':', '|', '–', '/']).flat_map(|part| part.split(" - "));
        parts.any(|part| posting::contracts_in(part).contains(&offered[0]) && is_a_term(part))
    };
    let quote = sentences.iter().find(says_it);
    let is_in_the_title =
        posting.title.as_deref().is_some_and(|title| posting::contracts_in(title).contains(&offered[0]));
    let doubts = [
        (rival.is_some(), "it also names another"),
        (quote.is_none() && is_in_the_title, "the word may mean something else"),
    ];
    let summary = format!("It is {} work, which is not among your contracts", names.join(" or "));
    let quotes = quote.into_iter().chain(rival).map(|sentence| sentence.text);
    findings.weigh(Certainty::unless((), doubts), Concern::Contract, &summary, quotes);
}

pub fn check(posting: &Posting, profile: &Profile, today: Date, findings: &mut Findings) {
    contract(posting, profile, findings);
    let Some((posted, most)) = posting.posted.zip(profile.jobwalk.max_posting_age_days.0) else { return };
    let days = (today - posted).get_days();
    if f64::from(days) > most {
        let summary = format!("It was posted {days} days ago, on {posted}, and you look at {most} days at most");
        findings.weigh(Certainty::Certain(()), Concern::Age, &summary, None::<&str>);
    }
}
