//! Degrees and other education, by level and by field.

use std::sync::LazyLock;

use domain::profile::{Edit, Education};
use domain::requirement::{ProposedFact, RequirementKind, RequirementStatus};
use words::{Hit, Lexicon, Month, Sentence};

use super::Judged;
use super::demand::{Demand, Word};
use crate::person::{Origin, Person};
use crate::terms::{phrases, written};

const SCHOOL: u8 = 1;
const BACHELOR: u8 = 3;
const NAMES: [&str; 5] =
    ["School-leaving certificate", "Vocational qualification", "Bachelor's degree", "Master's degree", "Doctorate"];

/// With whether the name counts only in capitals.
static LEVELS: LazyLock<Lexicon<(u8, bool)>> = LazyLock::new(|| {
    let mut levels = Lexicon::default();
    for (level, names) in (1..=5).chain([0]).zip(words::entries(include_str!("../../words/degrees.txt"))) {
        names
            .1
            .iter()
            .for_each(|name| levels.add_pattern(name.trim_start_matches('!'), (level, name.starts_with('!'))));
    }
    levels
});

fn levels_in(sentence: &Sentence) -> Vec<Hit<u8>> {
    let mut hits: Vec<Hit<u8>> = Vec::new();
    for hit in LEVELS.find(&sentence.tokens) {
        // In "master's degree" and "high school diploma", the last word adds nothing.
        let is_a_tail = ["degree", "degrees", "diploma"].contains(&sentence.word(hit.start));
        match hits.last_mut().filter(|last| hit.start < last.range().end + usize::from(is_a_tail)) {
            Some(last) => last.len = hit.range().end.max(last.range().end) - last.start,
            None if hit.tag.1 && !sentence.tokens[hit.start].is_all_caps() => {}
            None => hits.push(hit.with_tag(hit.tag.0)),
        }
    }
    hits.retain(|hit| hit.tag > 0);
    hits
}

fn level_of(study: &Education) -> Option<u8> {
    let highest = |text: &str| levels_in(&Sentence::new(&text.to_uppercase())).iter().map(|hit| hit.tag).max();
    highest(&study.study_type).or_else(|| highest(&study.area))
}

/// The 2 of "NVQ Level 2", or the lowest of several.
fn numbered_level(text: &str) -> Option<u8> {
    let tokens = words::tokens(text);
    tokens.windows(2).filter(|pair| pair[0].word == "level").filter_map(|pair| pair[1].word.parse().ok()).min()
}

fn described(study: &Education) -> String {
    let parts = [&study.study_type, &study.area, &study.institution];
    parts.into_iter().filter(|part| !part.is_empty()).map(String::as_str).collect::<Vec<_>>().join(", ")
}

fn is_under_way(study: &Education, person: &Person) -> bool {
    let ends = Month::parse(&study.end_date);
    ends.map_or(!study.start_date.is_empty(), |end| end.first_day() > person.today)
}

fn enrolment(demand: &Demand, person: &Person) -> Option<Judged> {
    let hit = demand.all(Word::Enrolled).next()?;
    let mut judged = Judged::new(
        demand.requirement(RequirementKind::Degree, "Being a student", hit.start),
        0..demand.sentence.tokens.len(),
    );
    let studies = &person.profile.education;
    if let Some(study) = studies.iter().find(|study| is_under_way(study, person)) {
        return Some(judged.met(described(study)));
    }
    if !studies.is_empty() && studies.iter().all(|study| !study.end_date.is_empty()) {
        judged.requirement.status = RequirementStatus::Missing;
        let has_a_choice =
            words::mentions(demand.sentence.text, "graduate") || demand.offers_a_choice(0..hit.range().end + 1);
        judged.rules_out = Some(
            demand
                .certainty(hit.start, |_| false)
                .doubted_if(has_a_choice || words::mentions(demand.sentence.text, "graduated"), "a graduate may do"),
        );
    }
    Some(judged)
}

/// "Must have graduated by December 2026"
fn graduation(demand: &Demand, person: &Person) -> Option<Judged> {
    let sentence = demand.sentence;
    let is_it = |at: &usize| sentence.word(*at).starts_with("graduat") && sentence.word(at + 1) == "by";
    let at = (0..sentence.tokens.len()).find(is_it)?;
    let month = words::month_number(sentence.word(at + 2));
    let year = sentence.word(at + 2 + usize::from(month.is_some())).parse().ok().filter(|year| *year > 2000)?;
    let mut judged = Judged::new(
        demand.requirement(RequirementKind::Degree, "The end of your studies", at),
        0..sentence.tokens.len(),
    );
    let ends = person.profile.education.iter().filter_map(|study| Some((Month::parse(&study.end_date)?, study)));
    let Some((end, study)) = ends.max_by_key(|(end, _)| *end) else { return Some(judged) };
    if (end.year, end.month.unwrap_or(1)) <= (year, month.unwrap_or(12)) {
        return Some(judged.met(described(study)));
    }
    (judged.requirement.status, judged.requirement.evidence) = (RequirementStatus::Missing, Some(described(study)));
    judged.rules_out = Some(demand.certainty(at, |_| false).doubted_if(true, "something else may do"));
    Some(judged)
}

pub fn in_demand(demand: &Demand, person: &Person) -> Option<Judged> {
    if let Some(judged) = enrolment(demand, person).or_else(|| graduation(demand, person)) {
        return Some(judged);
    }
    let sentence = demand.sentence;
    let named = levels_in(sentence);
    // "MS" and "BA" are degrees beside another, or before their field.
    let is_clear = |hit: &Hit<u8>| {
        hit.len > 1
            || sentence.word(hit.start).len() > 2
            || named.len() > 1
            || demand.is_at(Word::Field, hit.range().end)
    };
    let named: Vec<&Hit<u8>> = named.iter().filter(|hit| is_clear(hit)).collect();
    let asked = named.iter().min_by_key(|hit| (demand.line.is_optional(hit.start), hit.tag))?;
    let clause = demand.clause_from(asked.start);
    let stop = demand
        .words
        .iter()
        .filter(|hit| matches!(hit.tag, Word::Instead | Word::Experience | Word::Years) && hit.start > asked.start);
    let end = stop.map(|hit| hit.start).chain([clause.end]).min().unwrap_or(clause.end);
    let is_a_level = |at: usize| named.iter().any(|hit| hit.range().contains(&at));
    let has_a_field = (asked.range().end..end).any(|at| demand.is_at(Word::Field, at));
    let fields = phrases(sentence, |at| !has_a_field || at < asked.range().end || at >= end || is_a_level(at));
    let after_fields = fields.last().map_or(named[named.len() - 1].range().end, |field| field.end);
    let level = NAMES[usize::from(asked.tag) - 1];
    let field = fields.first().map(|field| written(sentence, field.clone()));
    let name = field.map_or(level.to_owned(), |field| format!("{level}: {field}"));
    let mut judged =
        Judged::new(demand.requirement(RequirementKind::Degree, name, asked.start), named[0].start..after_fields);
    judged.weight = if asked.tag == SCHOOL { 0.1 } else { 0.7 };
    let studies = &person.profile.education;
    let own = serde_json::json!({ "studyType": level, "area": field.unwrap_or_default() });
    let claim = ProposedFact::new(judged.requirement.name.clone(), Edit::add(&["education"], own));
    let enough = || studies.iter().filter(|study| level_of(study).unwrap_or(SCHOOL) >= asked.tag);
    let is_the_named =
        |study: &&Education| words::mentions(sentence.text, study.study_type.split(' ').next().unwrap_or_default());
    let finished = || enough().filter(|study| !is_under_way(study, person));
    if let Some(study) = finished().find(is_the_named).or_else(|| finished().next()) {
        if numbered_level(&study.study_type).is_some_and(|own| Some(own) < numbered_level(sentence.text)) {
            judged.requirement.claims.push(claim);
            return Some(judged.partly(described(study)));
        }
        let is_studied = |token: &words::Token| {
            let (share, lines) = person.has_word(&token.word);
            share == 1.0 && lines.iter().any(|line| person.lines[*line].origin == Origin::Study)
        };
        let in_field = fields.iter().any(|field| sentence.tokens[field.clone()].iter().any(is_studied));
        if fields.is_empty() || in_field || asked.tag == SCHOOL {
            return Some(judged.met(described(study)));
        }
        judged.requirement.claims.push(claim);
        return Some(judged.partly(described(study)));
    }
    if let Some(study) = enough().next() {
        return Some(judged.partly(format!("{}, not yet finished", described(study))));
    }
    judged.requirement.claims.push(claim);
    if studies.is_empty() || studies.iter().any(|study| level_of(study).is_none()) {
        return Some(judged);
    }
    let best = studies.iter().max_by_key(|study| level_of(study)).map(described);
    judged.requirement.evidence = best;
    let names_a_qualification = demand.all(Word::Instead).any(|hit| {
        demand.is_at(Word::Schooling, hit.range().end) || demand.is_at(Word::Schooling, hit.range().end - 1)
    });
    // An equivalent qualification is one of the same level, but experience is something that the person may have.
    if demand.says(Word::Instead) && (demand.says(Word::Experience) || asked.tag < BACHELOR || !names_a_qualification) {
        judged.requirement.status = RequirementStatus::Partly;
        return Some(judged);
    }
    judged.requirement.status = RequirementStatus::Missing;
    let has_another_way = (after_fields..sentence.tokens.len())
        .any(|at| demand.is_at(Word::Or, at) && !demand.is_at(Word::RelatedField, at))
        || fields.is_empty() && named.len() == 1 && demand.offers_a_choice(asked.start..end);
    let certainty = (demand.certainty(named[0].start, |_| false))
        .doubted_if(has_another_way, "something else may do")
        .doubted_if(asked.tag < BACHELOR && !demand.says_must(), "training on the job may do")
        .doubted_if(demand.advert.says_anywhere(Word::Waives), "it also says that something else may do");
    judged.rules_out = Some(certainty);
    Some(judged)
}
