//! Licences, registrations and certificates: those of the table, and those that an advert names in its own words.

mod table;
mod title;
mod unlisted;

use std::ops::Range;

use domain::profile::Edit;
use domain::requirement::{ProposedFact, RequirementKind, RequirementStatus};
use posting::Certainty;
use table::{LicenceId, TABLE};
pub use title::{in_title, yield_the_title_to_a_choice};
use words::Hit;

use super::Judged;
use super::demand::{Demand, WORDS, Word};
use crate::person::{CvLine, Origin, Person};
use crate::requirement_cues::Cue;
use crate::terms::written;

const OTHER_NAME: &str = "yours may go by another name";

/// For each licence of the table, the line of the CV that shows it.
pub struct HeldLicences(Vec<Option<usize>>);

impl HeldLicences {
    pub fn of(person: &Person) -> Self {
        let mut held = vec![None; TABLE.licences.len()];
        for (index, line) in person.lines.iter().enumerate() {
            let mut named = TABLE.named_in(&line.sentence);
            match line.origin {
                // "Worked with the pharmacist" makes nobody one.
                Origin::Deed(_) => named.retain(|hit| TABLE.licences[hit.tag].is_short),
                Origin::Position(_) | Origin::Headline | Origin::Study => {
                    named.extend(TABLE.posts.find(&line.sentence.tokens))
                }
                _ => {}
            }
            for id in named.iter().flat_map(|hit| TABLE.with_implied(hit.tag)) {
                held[id].get_or_insert(index);
            }
        }
        for (usual, others) in &TABLE.usual_branches {
            let is_certified =
                |id: &LicenceId| held[*id].is_some_and(|line| person.lines[line].origin == Origin::Certificate);
            if held[*usual].is_none() && !others.iter().any(is_certified) {
                held[*usual] = TABLE.licences[*usual].implies.first().and_then(|general| held[*general]);
            }
        }
        HeldLicences(held)
    }

    /// The line that decides whether one of the `choices` is held. `named` is all that the sentence names: a post as a
    /// nurse does not make up for a registration that has run out.
    fn line_for(&self, choices: &[Hit<LicenceId>], named: &[LicenceId], person: &Person) -> Option<usize> {
        let has_expired = |line: &usize| person.lines[*line].expired.is_some();
        let deciding = |choice: &Hit<LicenceId>| {
            let own = self.0[choice.tag]?;
            let parts = TABLE.with_implied(choice.tag).into_iter().filter(|id| named.contains(id));
            Some(parts.filter_map(|id| self.0[id]).find(has_expired).unwrap_or(own))
        };
        choices.iter().filter_map(deciding).min_by_key(has_expired)
    }

    /// A registered nurse whose CV is about mental health may be a mental health nurse, and never spell that out.
    fn may_have(&self, id: LicenceId, person: &Person) -> bool {
        let has_a_lesser = TABLE.with_implied(id).into_iter().any(|other| self.0[other].is_some());
        person.lines.iter().any(is_an_unlisted_licence)
            || has_a_lesser && person.has_phrase(&words::tokens(TABLE.licences[id].name)).0 >= 0.75
    }
}

/// Whether it is a licence of the person's that the table does not know, by its words or by its number.
fn is_an_unlisted_licence(line: &CvLine) -> bool {
    let says = |word| WORDS.has(word, &line.sentence.tokens);
    let has_a_number =
        line.sentence.tokens.iter().any(|token| token.word.matches(|c: char| c.is_ascii_digit()).count() > 4);
    line.origin == Origin::Certificate
        && (says(Word::Licence) || has_a_number)
        && !says(Word::Driving)
        && TABLE.named_in(&line.sentence).is_empty()
}

fn claim(name: &str) -> ProposedFact {
    let certificate = serde_json::json!({ "name": name });
    ProposedFact::new(words::capital(name), Edit::add(&["certificates"], certificate))
}

/// One that has run out rules nothing out: it can be renewed, and may have been since the profile was written.
fn shown_by(judged: Judged, person: &Person, line: usize) -> Judged {
    match person.lines[line].expired {
        Some(date) => Judged { has_expired: true, ..judged.partly(format!("{}, expired {date}", person.quote(line))) },
        None => judged.met(person.quote(line)),
    }
}

fn lacking(mut judged: Judged, person: &Person, names: &[&str], certainty: Certainty) -> Judged {
    judged.requirement.claims = names.iter().map(|name| claim(name)).collect();
    if person.is_filled_in() {
        judged.requirement.status = RequirementStatus::Missing;
        judged.rules_out = Some(certainty);
    }
    judged
}

/// "An RMN with NMC registration" asks for one thing, and "RN or LPN" leaves a choice.
fn without_implied(named: Vec<Hit<LicenceId>>, demand: &Demand) -> Vec<Hit<LicenceId>> {
    let stands_alone = |hit: &&Hit<LicenceId>| {
        let implies_it =
            |other: &Hit<LicenceId>| other.tag != hit.tag && TABLE.with_implied(other.tag).contains(&hit.tag);
        demand.offers_a_choice(hit.start.saturating_sub(1)..hit.range().end + 1) || !named.iter().any(implies_it)
    };
    named.iter().filter(stands_alone).copied().collect()
}

/// The licences of the table in a sentence. Those with "or" between them are one requirement.
fn listed(demand: &Demand, person: &Person, held: &HeldLicences) -> Vec<Judged> {
    let mut named = TABLE.named_in(demand.sentence);
    let follows_experience = |at: usize| {
        at >= 2 && demand.is_at(Word::Experience, at - 2) && words::is_among("with in of", demand.sentence.word(at - 1))
    };
    let is_a_setting = |hit: &Hit<LicenceId>| {
        follows_experience(hit.start) || (demand.says(Word::Experience) && !is_the_matter(demand, hit.range().end))
    };
    named.retain(|hit| !demand.is_about_another(hit.start) && !is_a_setting(hit));
    let spans: Vec<Range<usize>> = named.iter().map(Hit::range).collect();
    let ids: Vec<LicenceId> = named.iter().map(|hit| hit.tag).collect();
    let named = without_implied(named, demand);
    let whole = named.first().zip(named.last()).map(|(first, last)| first.start..last.range().end);
    let is_a_choice =
        whole.is_some_and(|whole| demand.offers_a_choice(whole.start..whole.end + usize::from(named.len() > 1)));
    let is_named = |at: usize| spans.iter().any(|span| span.contains(&at));
    let judge = |group: &[Hit<LicenceId>]| {
        let mut names: Vec<&str> = group.iter().map(|hit| TABLE.licences[hit.tag].name).collect();
        names.dedup();
        let span = group[0].start..group[group.len() - 1].range().end;
        let requirement = demand.requirement(RequirementKind::Licence, names.join(" or "), span.start);
        let is_short = group.iter().any(|hit| TABLE.licences[hit.tag].is_short);
        let judged = Judged::new(requirement, span.clone()).weighing(if is_short { 0.3 } else { 1.0 });
        if let Some(line) = held.line_for(group, &ids, person) {
            return shown_by(judged, person, line);
        }
        if group.iter().all(|hit| TABLE.licences[hit.tag].is_a_check) {
            return judged.weighing(0.0);
        }
        let has_another_option = demand.offers_a_choice(span.end - 1..span.end + 3);
        let certainty = (demand.certainty(span.start, is_named))
            .doubted_if(has_another_option, "something else may do")
            .doubted_if(group.iter().any(|hit| held.may_have(hit.tag, person)), OTHER_NAME)
            .doubted_if(!is_the_matter(demand, span.end), "it may only mention it")
            .doubted_if(
                demand.advert.says_anywhere(Word::Trains) && !demand.says_must(),
                "they may take you without it",
            );
        let claimed: Vec<&str> = group.iter().map(|hit| written(demand.sentence, hit.range())).collect();
        let mut judged = lacking(judged, person, &claimed, certainty);
        judged.rules_out.take_if(|_| is_short);
        judged
    };
    named.chunk_by(|a, b| is_a_choice || a.tag == b.tag).map(judge).collect()
}

/// Whether the name that ends at `end` is no mere attribute, as in "physician office" or "CPA firm".
fn is_the_matter(demand: &Demand, end: usize) -> bool {
    let goes_on =
        [Word::Licence, Word::Certificate, Word::Plain, Word::Or, Word::As].iter().any(|word| demand.is_at(*word, end));
    let is_a_wish = demand.line.cues.iter().any(|cue| cue.tag == Cue::Nice && cue.start == end);
    demand.sentence.gap(end) != " " || is_a_wish || (goes_on && !demand.is_at(Word::Experience, end))
}

/// The names of what a licence among `found` implies, as "NMC" beside "registered nurse". They are no skills.
pub fn spans_beside(demand: &Demand, found: &[Judged]) -> Vec<Range<usize>> {
    let named = TABLE.named_in(demand.sentence);
    let judged = named.iter().filter(|hit| found.iter().any(|judged| judged.span.contains(&hit.start)));
    let implied: Vec<LicenceId> = judged.flat_map(|hit| TABLE.with_implied(hit.tag)).collect();
    named.iter().filter(|hit| implied.contains(&hit.tag)).map(Hit::range).collect()
}

pub fn in_demand(demand: &Demand, person: &Person, held: &HeldLicences, earlier: &[Judged]) -> Vec<Judged> {
    let mut found = listed(demand, person, held);
    let has_listed = !found.is_empty();
    for noun in demand.all(Word::Licence).chain(demand.all(Word::Certificate)).filter(|_| !has_listed) {
        let is_taken = |span: &Range<usize>| {
            earlier.iter().chain(&found).any(|other| other.span.start < span.end && span.start < other.span.end)
        };
        let judged = unlisted::at_noun(demand, person, noun).filter(|judged| !is_taken(&judged.span));
        found.extend(judged);
    }
    found
}
