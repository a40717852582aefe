//! A refusal or an offer to sponsor a visa, and a demand for the right to work.

use std::sync::LazyLock;

use domain::fit::Concern;
use domain::profile::{Profile, Rights};
use posting::{Certainty, advert_grammar};
use words::Grammar;

use super::{Cue, RightsSentence, is_about_every_place, needs_no_sponsor, only_restricts, passes};
use crate::advert::{Advert, Line, Section};
use crate::context::Topic;
use crate::{Findings, quoting};

pub static GRAMMAR: LazyLock<Grammar> =
    LazyLock::new(|| advert_grammar(include_str!("../../words/certain/sponsorship.txt")));

static OFFERS: LazyLock<Grammar> =
    LazyLock::new(|| advert_grammar(include_str!("../../words/certain/sponsorship-offer.txt")));

fn is_on_visas(statement: &RightsSentence) -> bool {
    let is_short = statement.line.sentence.tokens.len() <= 6;
    let is_on_sponsors =
        statement.has(Cue::Sponsor) && (statement.has(Cue::Visa) || statement.has(Cue::Status) || is_short);
    let is_on_status = statement.has(Cue::Status)
        && !statement.has(Cue::Fair)
        && !statement.has(Cue::Right)
        && !statement.has(Cue::Citizen);
    (is_on_sponsors || is_on_status) && !statement.has(Cue::Patron) && !statement.is_question()
}

/// Whether it may hold out a visa to someone, unlike a heading or a refusal in other words.
fn may_offer(statement: &RightsSentence) -> bool {
    let is_all_against =
        (statement.has(Cue::Not) || statement.has(Cue::Must)) && !statement.has(Cue::But) && !statement.has(Cue::Hedge);
    let has_second_clause = statement.text().contains([';', ':']) && statement.has(Cue::We);
    statement.line.sentence.tokens.len() > 2 && (!is_all_against || has_second_clause || statement.has(Cue::Welcome))
}

/// Whether what it denies is the sponsoring. "Sponsorship is no obstacle" denies a word that could mean anything.
fn leans_to_a_refusal(statement: &RightsSentence, advert: &Advert) -> bool {
    (statement.denies(Cue::Sponsor) || statement.denies(Cue::Status))
        && GRAMMAR.denies_a_known_word(&statement.line.sentence, &statement.names(advert.posting))
}

/// For an advert that does not refuse, and demands no right or offers a visa beside that. To whoever needs a visa, silence would read as no word on it.
fn note_what_is_held_out(
    offer: Option<&RightsSentence>,
    unclear: &[&RightsSentence],
    advert: &Advert,
    profile: &Profile,
    findings: &mut Findings,
) {
    let needs_none = |statement: &RightsSentence| passes(statement, advert, profile, needs_no_sponsor);
    let needed = offer.filter(|offer| needs_none(offer) == Some(false));
    let is_plain = |offer: &&RightsSentence| {
        let read = OFFERS.confirms("offer", &offer.line.sentence, &offer.names(advert.posting));
        // Alone on its line it may be a label or a menu's entry, unless it is among the benefits.
        let is_a_benefit = offer.line.section == Section::Aside && offer.text().ends_with(char::is_alphanumeric);
        let read = advert.in_context(offer.text(), Topic::Rights, read, |_| false);
        (offer.line.is_a_full_sentence() || is_a_benefit)
            && unclear.is_empty()
            && read.is_certain()
            && is_about_every_place(offer, advert.posting)
    };
    let doubtful = unclear.iter().copied().find(|statement| needs_none(statement) != Some(true));
    if let Some(offer) = needed.filter(is_plain) {
        findings.merits.push(quoting(Concern::Sponsorship, "It offers visa sponsorship".into(), [offer.text()]));
    } else if let Some(statement) = doubtful.or(needed) {
        findings.flag(Concern::Sponsorship, "It speaks of visas, and may or may not sponsor one", [statement.text()]);
    }
}

pub fn check(all: &[RightsSentence], advert: &Advert, profile: &Profile, findings: &mut Findings) {
    let read = |statement: &RightsSentence, meaning| {
        GRAMMAR.confirms(meaning, &statement.line.sentence, &statement.names(advert.posting))
    };
    let is_refusal = |statement: &RightsSentence| read(statement, "refusal").is_certain();
    let statements: Vec<&RightsSentence> = all.iter().filter(|statement| is_on_visas(statement)).collect();
    let certain_refusal = all.iter().find(|statement| {
        [Cue::Sponsor, Cue::Status, Cue::Right].iter().any(|cue| statement.has(*cue)) && is_refusal(statement)
    });
    let with_a_denial =
        statements.iter().copied().filter(|statement| statement.has(Cue::Not) && !statement.has(Cue::Hedge));
    let (likely_refusals, unclear): (Vec<&RightsSentence>, Vec<&RightsSentence>) =
        with_a_denial.partition(|statement| leans_to_a_refusal(statement, advert));
    let likely_refusal = likely_refusals.first().copied();
    let offer = statements.iter().copied().find(|statement| may_offer(statement) && !is_refusal(statement));
    let demands = all.iter().filter(|statement| statement.has(Cue::Right) && statement.is_demand());
    let mut demands = demands.filter(|statement| !statement.has(Cue::Fair) && !statement.denies(Cue::Right));
    let demand = demands.clone().find(|statement| read(statement, "demand").is_certain()).or(demands.next());
    let (statement, certainty, summary, passed) = match (certain_refusal.or(likely_refusal), demand) {
        (Some(statement), _) => (
            statement,
            read(statement, "refusal"),
            "No visa sponsorship",
            passes(statement, advert, profile, needs_no_sponsor),
        ),
        (None, Some(statement)) if offer.is_none() => {
            let may_work = |rights: Rights| rights.authorized.or(needs_no_sponsor(rights));
            let certainty: Certainty =
                read(statement, "demand").doubted_if(!statements.is_empty(), "it also speaks of visas");
            (
                statement,
                certainty,
                "You must already have the right to work there",
                passes(statement, advert, profile, may_work),
            )
        }
        _ => {
            let unclear = Vec::from_iter(unclear.into_iter().chain(demand));
            return note_what_is_held_out(offer, &unclear, advert, profile, findings);
        }
    };
    let is_explained = |line: &Line| {
        let other = RightsSentence::of(line);
        only_restricts(line, advert.posting) || (leans_to_a_refusal(&other, advert) && !may_offer(&other))
    };
    let certainty = advert
        .in_context(statement.text(), Topic::Rights, certainty, is_explained)
        .doubted_if(offer.is_some(), "it also seems to offer visas")
        .doubted_if(!is_about_every_place(statement, advert.posting), "that may be about another country");
    let quotes = [statement].into_iter().chain(offer).map(RightsSentence::text);
    match passed {
        Some(true) => {}
        Some(false) => findings.weigh(certainty, Concern::Sponsorship, summary, quotes),
        None => {
            let doubted = certainty.doubted_if(true, "your profile does not say if that affects you");
            findings.weigh(doubted, Concern::Sponsorship, summary, quotes);
        }
    }
}

#[test]
fn every_shape_fits_its_example() {
    for grammar in [&GRAMMAR, &OFFERS] {
        assert_eq!(grammar.unfitting_examples(|sentence| posting::names_in(sentence, &Default::default())), [""; 0]);
    }
}
