//! What a job asks of a person's life: driving, travel, and where they live.

use domain::posting::Site;
use domain::profile::{AcceptedPlaces, Edit};
use domain::requirement::{ProposedFact, RequirementKind, RequirementStatus};
use places::Place;

use super::Judged;
use super::demand::{Demand, WORDS, Word};
use crate::person::Person;

pub fn driving(demand: &Demand, person: &Person) -> Vec<Judged> {
    let facts = &person.profile.jobwalk.driving;
    let both = [
        (Word::Driving, "Driving licence", "licence", facts.licence),
        (Word::Vehicle, "A car", "vehicle", facts.vehicle),
    ];
    let judge = |(word, name, key, fact): (Word, &str, &str, Option<bool>)| {
        let hit = demand.all(word).next()?;
        let mut judged = Judged::new(demand.requirement(RequirementKind::Driving, name, hit.start), hit.range());
        let in_cv = person.lines.iter().position(|line| WORDS.has(word, &line.sentence.tokens));
        judged.requirement.claims.push(ProposedFact::new(name, Edit::set(&["jobwalk", "driving", key], true)));
        Some(match (fact, in_cv) {
            (Some(true), _) => judged.met("You have one".to_owned()),
            (None, Some(line)) => judged.met(person.quote(line)),
            (None, None) => judged,
            (Some(false), _) => {
                judged.requirement.status = RequirementStatus::Missing;
                judged.requirement.evidence = Some("You have none".to_owned());
                let is_named = |at| demand.is_at(Word::Driving, at) || demand.is_at(Word::Vehicle, at);
                let has_a_choice = demand.says(Word::Or);
                judged.rules_out =
                    Some(demand.certainty(hit.start, is_named).doubted_if(has_a_choice, "something else may do"));
                judged
            }
        })
    };
    both.into_iter().filter_map(judge).collect()
}

pub fn travel(demand: &Demand, person: &Person) -> Option<Judged> {
    let hit = demand.all(Word::Travel).next()?;
    let sentence = demand.sentence;
    let is_a_share = |at: &usize| sentence.text[sentence.tokens[*at].end()..].trim_start().starts_with('%');
    let percent =
        (0..sentence.tokens.len()).filter(is_a_share).filter_map(|at| words::count(&sentence.tokens[at])).max();
    if percent.is_none() && (demand.says(Word::Experience) || words::mentions(sentence.text, "no travel")) {
        return None;
    }
    let name = percent.map_or("Travel".to_owned(), |percent| format!("Travel, {percent}% of the time"));
    let mut judged =
        Judged::new(demand.requirement(RequirementKind::Travel, &name, hit.start), 0..sentence.tokens.len());
    judged.weight = 0.5;
    let claim = |percent| ProposedFact::new(name, Edit::set(&["jobwalk", "travel_percent"], percent));
    judged.requirement.claims.extend(percent.map(claim));
    let Some(most) = person.profile.jobwalk.travel_percent.0 else { return Some(judged) };
    let evidence = format!("You travel {most}% of the time at most");
    if percent.map_or(most > 0.0, |percent| f64::from(percent) <= most) {
        return Some(judged.met(evidence));
    }
    judged.requirement.status = RequirementStatus::Missing;
    judged.requirement.evidence = Some(evidence);
    // "Up to 50%" may mean much less, so it rules the job out only without such words.
    let is_named = |at| demand.is_at(Word::Travel, at);
    judged.rules_out =
        Some(demand.certainty(hit.start, is_named).doubted_if(percent.is_none(), "it does not say how much"));
    Some(judged)
}

/// Whether the sentence names towns, and all are further from the person than anyone calls near.
fn names_only_far_towns(demand: &Demand, reach: &AcceptedPlaces) -> bool {
    const FAR_KM: f32 = 250.0;
    let is_far = |town: &words::Hit<&str>| {
        let site = Site { city: Some(town.tag.to_owned()), ..Site::default() };
        reach.covers(&site) == Some(false) && reach.km_to(&site).is_some_and(|km| km > FAR_KM)
    };
    let towns = posting::towns_in(demand.sentence);
    !towns.is_empty() && towns.iter().all(is_far)
}

/// Limits by country and by state rule a job out under the rules on place. A limit by town does so here.
pub fn residence(demand: &Demand, person: &Person) -> Option<Judged> {
    let hit = demand.all(Word::Lives).next()?;
    let sentence = demand.sentence;
    let mut judged = Judged::new(
        demand.requirement(RequirementKind::Residence, "Where you live", hit.start),
        0..sentence.tokens.len(),
    );
    judged.weight = 0.0;
    let reach = AcceptedPlaces::with_small_towns(person.profile);
    let states = crate::state_limits::states_in(sentence, &reach);
    let of_country = |hit: words::Hit<Place>| reach.home.map(|home| hit.tag.touches(home));
    let answers: Vec<Option<bool>> = match states.is_empty() {
        true => places::mentions(&sentence.tokens).into_iter().map(of_country).collect(),
        false => states.iter().map(|(_, state)| reach.covers_state(state)).collect(),
    };
    let home = &person.profile.basics.location;
    let evidence = format!(
        "You live in {}",
        [home.city.as_str(), &home.region, &home.country_code]
            .iter()
            .filter(|part| !part.is_empty())
            .copied()
            .collect::<Vec<_>>()
            .join(", ")
    );
    if states.len() < 2 && !answers.contains(&Some(true)) && names_only_far_towns(demand, &reach) {
        let would_move = person.profile.jobwalk.willing_to_relocate != Some(false);
        let read = demand.certainty(hit.start, |_| false).doubted_if(demand.says(Word::Or), "another place may do");
        judged.requirement.name = "Living near it".to_owned();
        judged.requirement.status = RequirementStatus::Missing;
        judged.requirement.evidence = Some(evidence);
        judged.rules_out = (!would_move).then_some(read);
        return Some(judged);
    }
    if (states.len() < 2 && !posting::towns_in(sentence).is_empty()) || answers.is_empty() || demand.says(Word::Softens)
    {
        return Some(judged);
    }
    if answers.contains(&Some(true)) {
        return Some(judged.met(evidence));
    }
    if !answers.contains(&None) {
        judged.requirement.status = RequirementStatus::Missing;
        judged.requirement.evidence = Some(evidence);
    }
    Some(judged)
}
