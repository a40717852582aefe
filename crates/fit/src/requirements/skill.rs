//! Skills: those of the table, the person's own, and any other words that tell something.

use std::ops::Range;

use domain::fit::Standing;
use domain::profile::Edit;
use domain::requirement::{ProposedFact, RequirementKind, RequirementStatus};
use words::has;

use super::Judged;
use super::demand::{Demand, Word};
use crate::advert::Line;
use crate::person::Person;
use crate::requirement_cues::Cue;
use crate::terms::{LITTLE, phrases, weight, written};

/// An unlisted phrase may be any turn of speech, so lacking it says less than lacking a known skill.
const UNLISTED: f64 = 0.5;
const MOST_NAMED: usize = 4;

/// One thing that a sentence names.
pub struct Item {
    pub name: String,
    pub span: Range<usize>,
    /// How much it tells, from 0 to 1.
    pub weight: f64,
    /// Whether the table or the profile lists it as a skill.
    pub is_listed: bool,
    /// How much of it the person has, from 0 to 1.
    pub share: f64,
    /// The lines of the CV that show it.
    pub lines: Vec<usize>,
}

impl Item {
    /// How much its lack counts.
    pub fn gap(&self) -> f64 {
        (1.0 - self.share) * self.weight * if self.is_listed { 1.0 } else { UNLISTED }
    }
}

/// In the order of the sentence, without the `taken` tokens.
pub fn items(line: &Line, person: &Person, is_taken: impl Fn(usize) -> bool) -> Vec<Item> {
    let sentence = &line.sentence;
    let most =
        |span: &Range<usize>| sentence.tokens[span.clone()].iter().map(|token| weight(&token.word)).fold(0.0, f64::max);
    let (named, asked) = person.skills.named_in(line);
    let listed = asked.iter().filter(|hit| !is_taken(hit.start)).map(|hit| {
        let (standing, through) = person.skills.standing(hit.tag);
        let share = match standing {
            Standing::Held => 1.0,
            Standing::Adjacent => 0.5,
            Standing::Missing => 0.0,
        };
        let own_words = &sentence.tokens[hit.range()];
        let has_each_word = hit.len > 1 && own_words.iter().all(|token| person.has_word(&token.word).0 == 1.0);
        let in_other_forms =
            Some(person.has_phrase(own_words)).filter(|(whole, _)| share < 1.0 && has_each_word && *whole == 1.0);
        let is_a_name = hit.len == 1 && sentence.word(hit.start).len() <= 2;
        Item {
            name: person.skills.name(hit.tag).to_owned(),
            span: hit.range(),
            weight: if is_a_name { 1.0 } else { most(&hit.range()).max(LITTLE * hit.len.min(2) as f64) },
            is_listed: true,
            share: in_other_forms.map_or(share, |_| 1.0),
            lines: in_other_forms
                .map_or_else(|| person.skills.lines(through.unwrap_or(hit.tag)), |(_, line)| Vec::from_iter(line)),
        }
    });
    let places = places::mentions(&sentence.tokens);
    let is_taken = |at: usize| is_taken(at) || places.iter().any(|place| place.range().contains(&at));
    let is_no_noun = |at: usize| person.reads_german && !sentence.tokens[at].is_capitalised();
    let unlisted =
        phrases(sentence, |at| is_taken(at) || is_no_noun(at) || named.iter().any(|hit| hit.range().contains(&at)))
            .into_iter()
            .map(|span| {
                let tokens = &sentence.tokens[span.clone()];
                let (share, best) = person.has_phrase(tokens);
                let strongest = tokens.iter().rev().max_by(|a, b| weight(&a.word).total_cmp(&weight(&b.word)));
                let others = strongest.map(|token| person.has_word(&token.word).1).unwrap_or_default();
                let lines = best.into_iter().chain(others.iter().copied()).collect();
                Item {
                    name: written(sentence, span.clone()).to_owned(),
                    weight: most(&span),
                    span,
                    is_listed: false,
                    share,
                    lines,
                }
            });
    let mut items: Vec<Item> = listed.chain(unlisted).collect();
    items.sort_by_key(|item| item.span.start);
    items.dedup_by(|a, b| a.name == b.name);
    items
}

pub fn in_demand(demand: &Demand, person: &Person, items: &[Item]) -> Option<Judged> {
    let mut telling: Vec<&Item> =
        items.iter().filter(|item| item.weight > LITTLE || item.is_listed || item.span.len() > 1).collect();
    if telling.is_empty() {
        telling = items.iter().filter(|item| item.share == 1.0).collect();
    }
    let first = telling.first().map_or(0, |item| item.span.start);
    let names: Vec<&str> = telling.iter().take(MOST_NAMED).map(|item| item.name.as_str()).collect();
    let name = if names.is_empty() { words::clip(demand.line.quote(), 60) } else { words::capital(&names.join(", ")) };
    let is_a_setting = demand.says(Word::Setting) && demand.says(Word::Experience) && !telling.is_empty();
    let kind = if is_a_setting { RequirementKind::Specialty } else { RequirementKind::Skill };
    let mut judged =
        Judged::new(demand.requirement(kind, name, first), 0..0).weighing(if is_a_setting { 0.5 } else { 0.0 });
    let best = telling.iter().rev().max_by(|a, b| (a.share * a.weight).total_cmp(&(b.share * b.weight)));
    let held: f64 = telling.iter().map(|item| item.share * item.weight).sum();
    let gap: f64 = telling.iter().map(|item| item.gap()).sum();
    let lacks_a_known_skill = telling.iter().any(|item| item.is_listed && item.share < 1.0);
    let is_a_choice = has(&demand.line.cues, Cue::Or) && telling.iter().all(|item| !item.is_listed);
    let evidence =
        best.filter(|item| item.share >= 0.5).and_then(|item| item.lines.first()).map(|line| person.quote(*line));
    // A CV says little of character and stamina, so only what is learnt can be missing from it.
    let is_learnt = |item: &Item| {
        item.is_listed
            || demand.says(Word::Experience)
            || has(&demand.line.cues, Cue::After)
            || item.name.split(' ').any(|word| word.chars().skip(1).any(char::is_uppercase))
    };
    let lacking = telling.iter().filter(|item| (item.is_listed || item.weight > LITTLE) && item.share < 1.0);
    judged.requirement.claims = lacking
        .filter(|item| is_learnt(item))
        .take(MOST_NAMED)
        .map(|item| ProposedFact::new(words::capital(&item.name), Edit::AddSkill(words::capital(&item.name))))
        .collect();
    Some(match evidence {
        Some(evidence)
            if (held >= 2.0 * gap && !lacks_a_known_skill && best.is_some_and(|item| item.share > 0.75))
                || is_a_choice && best.is_some_and(|item| item.share == 1.0) =>
        {
            judged.met(evidence)
        }
        Some(evidence) => judged.partly(evidence),
        None => {
            if !judged.requirement.claims.is_empty() && !person.lines.is_empty() {
                judged.requirement.status = RequirementStatus::Missing;
            }
            judged
        }
    })
}
