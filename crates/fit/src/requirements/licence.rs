//! Licences, registrations and certificates: those of the table, and those that an advert names in its own words.

use std::ops::Range;

use domain::profile::Edit;
use domain::requirement::{ProposedFact, RequirementKind, RequirementStatus};
use posting::Certainty;
use words::Hit;

use super::Judged;
use super::demand::{Demand, Word};
use super::licence_table::{LicenceId, TABLE};
use crate::person::{Origin, Person};
use crate::requirement_cues::Cue;
use crate::terms::{weight, written};

const LONGEST_NAME: usize = 4;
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
        HeldLicences(held)
    }

    /// A registered nurse whose CV is about mental health may be a mental health nurse, and never spell that out.
    fn may_have(&self, id: LicenceId, person: &Person) -> bool {
        let has_a_lesser = TABLE.with_implied(id).into_iter().any(|other| self.0[other].is_some());
        has_a_lesser && person.has_phrase(&words::tokens(TABLE.licences[id].name)).0 >= 0.75
    }
}

fn claim(name: &str) -> ProposedFact {
    let certificate = serde_json::json!({ "name": name });
    ProposedFact::new(words::capital(name), Edit::add(&["certificates"], certificate))
}

fn lacking(mut judged: Judged, person: &Person, names: &[&str], certainty: Certainty) -> Judged {
    judged.requirement.claims = names.iter().map(|name| claim(name)).collect();
    if person.is_filled_in() {
        judged.requirement.status = RequirementStatus::Missing;
        judged.rules_out = Some(certainty);
    }
    judged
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
    // "An RMN with NMC registration" asks for one thing, and "RN or LPN" leaves a choice.
    let is_said_by_another = |hit: &Hit<LicenceId>| {
        let is_an_option = demand.offers_a_choice(hit.start.saturating_sub(1)..hit.range().end + 1);
        !is_an_option && ids.iter().any(|other| *other != hit.tag && TABLE.with_implied(*other).contains(&hit.tag))
    };
    named.retain(|hit| !is_said_by_another(hit));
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
        if let Some(line) = group.iter().find_map(|hit| held.0[hit.tag]) {
            return judged.met(person.quote(line));
        }
        let has_another_option = demand.offers_a_choice(span.end - 1..span.end + 3) && !is_a_choice;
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

fn unlisted(demand: &Demand, person: &Person, noun: &Hit<Word>) -> Option<Judged> {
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
        return Some(judged.met(person.quote(line)));
    }
    if let Some(line) = shown.or(line.filter(|_| share >= 0.5 && telling.clone().count() > 0 || share == 1.0)) {
        let mut judged = judged.partly(person.quote(line));
        judged.requirement.claims.push(claim(title));
        return Some(judged);
    }
    let is_a_licence = noun.tag == Word::Licence;
    let certainty = (demand.certainty(span.start, |_| false))
        .doubted_if(demand.offers_a_choice(span.start..sentence.tokens.len()), "something else may do")
        .doubted_if(telling.count() == 0, OTHER_NAME)
        .doubted_if(!is_a_licence && !demand.says_must(), "it may be one that is taken on the job")
        .doubted_if(demand.advert.says_anywhere(Word::Trains) && !demand.says_must(), "they may take you without it");
    Some(lacking(judged.weighing(if is_a_licence { 1.0 } else { 0.6 }), person, &[title], certainty))
}

pub fn in_demand(demand: &Demand, person: &Person, held: &HeldLicences, earlier: &[Judged]) -> Vec<Judged> {
    let mut found = listed(demand, person, held);
    let has_listed = !found.is_empty();
    for noun in demand.all(Word::Licence).chain(demand.all(Word::Certificate)).filter(|_| !has_listed) {
        let is_taken = |span: &Range<usize>| {
            earlier.iter().chain(&found).any(|other| other.span.start < span.end && span.start < other.span.end)
        };
        let judged = unlisted(demand, person, noun).filter(|judged| !is_taken(&judged.span));
        found.extend(judged);
    }
    found
}

/// The licence without which nobody may bear the job's title.
pub fn in_title(title: &Demand, person: &Person, held: &HeldLicences) -> Option<Judged> {
    let sentence = title.sentence;
    let mut named = TABLE.named_in(sentence);
    named.retain(|hit| !TABLE.licences[hit.tag].is_short);
    let ids: Vec<LicenceId> = named.iter().map(|hit| hit.tag).collect();
    named.retain(|hit| {
        !ids.iter().any(|other| *other != hit.tag && TABLE.with_implied(*other).contains(&hit.tag))
            || title.offers_a_choice(hit.start.saturating_sub(1)..hit.range().end + 1)
    });
    // A "physician recruiter" is no physician.
    named
        .retain(|hit| sentence.gap(hit.range().end) != " " || !crate::title::is_a_post(sentence.word(hit.range().end)));
    let first = named.first()?;
    let mut names: Vec<&str> = named.iter().map(|hit| TABLE.licences[hit.tag].name).collect();
    names.dedup();
    let judged =
        Judged::new(title.requirement(RequirementKind::Licence, names.join(" or "), first.start), first.range());
    if let Some(line) = named.iter().find_map(|hit| held.0[hit.tag]) {
        return Some(judged.met(person.quote(line)));
    }
    let is_named = |at: usize| named.iter().any(|hit| hit.range().contains(&at));
    let is_last =
        |hit: &Hit<LicenceId>| sentence.gap(hit.range().end) != " " || weight(sentence.word(hit.range().end)) == 0.0;
    let has_another_post = (0..sentence.tokens.len()).any(|at| {
        !is_named(at) && crate::title::is_a_post(sentence.word(at)) && held_post_differs(sentence.word(at), &names)
    });
    let doubts = [
        (named.iter().any(|hit| held.may_have(hit.tag, person)), OTHER_NAME),
        (!named.iter().any(is_last) || has_another_post, "the title may not need it"),
        (
            title.says(Word::Trains)
                || title.says(Word::Softens)
                || title.advert.posting.seniority == Some(domain::terms::Seniority::Intern),
            "they may take you without it",
        ),
    ];
    let claimed: Vec<&str> = named.iter().map(|hit| written(sentence, hit.range())).collect();
    Some(lacking(judged, person, &claimed, Certainty::unless((), doubts)))
}

/// Whether a post in the title is another than the licence's own: not "nurse" in "Staff Nurse (RMN)".
fn held_post_differs(post: &str, licences: &[&str]) -> bool {
    !licences.iter().any(|name| words::mentions(name, post))
}
