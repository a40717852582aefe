//! When a job is worked, against the times that the person will work.

use std::sync::LazyLock;

use domain::profile::{Edit, Shifts};
use domain::requirement::{ProposedFact, RequirementKind, RequirementStatus};
use posting::Certainty;
use words::{Hit, Lexicon, Sentence, has};

use super::Judged;
use super::demand::Demand;
use crate::advert::{Advert, Line};
use crate::filters::{is_denied, is_unhedged};
use crate::person::Person;

words::tags! { enum Cue { Works, Part, Aside } }

const TABLE: &str = include_str!("../../words/shifts.txt");
static TIMES: LazyLock<Lexicon<&str>> = LazyLock::new(|| Lexicon::from_table(words::section(TABLE, "times"), Some));
static CUES: LazyLock<Lexicon<Cue>> = LazyLock::new(|| Lexicon::from_table(words::section(TABLE, "cues"), Cue::parse));

/// Each time's key in the profile, its name, and the person's answer.
pub fn times(shifts: &Shifts) -> [(&'static str, &'static str, Option<bool>); 6] {
    [
        ("nights", "Nights", shifts.nights),
        ("evenings", "Evenings", shifts.evenings),
        ("weekends", "Weekends", shifts.weekends),
        ("on_call", "On call", shifts.on_call),
        ("holidays", "Public holidays", shifts.holidays),
        ("overtime", "Overtime", shifts.overtime),
    ]
}

/// By their keys.
pub fn times_in(sentence: &Sentence) -> Vec<Hit<&'static str>> {
    TIMES.all(&sentence.tokens)
}

fn certainty(demand: &Demand, hit: &Hit<&str>, is_title: bool) -> Certainty {
    let (sentence, cues) = (demand.sentence, CUES.all(&demand.sentence.tokens));
    let names_days = ["day", "days"].iter().any(|day| words::mentions(sentence.text, day));
    let is_a_choice = demand.says(super::demand::Word::Or)
        || is_title && (names_days || demand.offers_a_choice(hit.start.saturating_sub(1)..hit.range().end + 1));
    let read = is_unhedged(sentence)
        .doubted_if(is_a_choice, "there may be a choice")
        .doubted_if(has(&cues, Cue::Aside) || demand.line.is_optional(hit.start), "it may be optional")
        .doubted_if(!is_title && !has(&cues, Cue::Part), "it may only mention it");
    demand.advert.unless_taken_back(sentence.text, read)
}

pub fn of_the_job<'a>(advert: &'a Advert<'a>, title: &'a Line<'a>, person: &Person) -> Vec<Judged> {
    let named = |line: &'a Line<'a>| times_in(&line.sentence).into_iter().map(move |hit| (line, hit));
    let mentions: Vec<(&Line, Hit<&str>)> = [title].into_iter().chain(&advert.lines).flat_map(named).collect();
    let judge = |(key, name, will): (&str, &str, Option<bool>)| {
        let own = mentions.iter().filter(|(_, hit)| hit.tag == key);
        let is_worked = |(line, hit): &&(&Line, Hit<&str>)| {
            let cues = CUES.all(&line.sentence.tokens);
            let is_on_work =
                has(&cues, Cue::Works) || has(&cues, Cue::Part) || line.sentence.tokens.len() <= hit.len + 2;
            !is_denied(&line.sentence, hit.range())
                && (std::ptr::eq(*line, title) || is_on_work && (!has(&cues, Cue::Aside) || has(&cues, Cue::Part)))
        };
        let read = own.clone().filter(is_worked).take(10).map(|(line, hit)| {
            let demand = Demand::new(advert, line);
            (
                certainty(&demand, hit, std::ptr::eq(*line, title)),
                demand.requirement(RequirementKind::Shifts, name, hit.start),
            )
        });
        let (certainty, requirement) = read.min_by_key(|(certainty, _)| !certainty.is_certain())?;
        let mut judged = Judged::new(requirement, 0..0).weighing(0.0);
        let lower = name.to_lowercase();
        if will == Some(true) {
            return Some(judged.met(format!("You will work {lower}")));
        }
        judged
            .requirement
            .claims
            .push(ProposedFact::new(format!("You will work {lower}"), Edit::set(&["jobwalk", "shifts", key], true)));
        if will == Some(false) {
            let is_hedged = own.clone().any(|(line, _)| !is_unhedged(&line.sentence).is_certain());
            judged.requirement.status = RequirementStatus::Missing;
            judged.requirement.evidence = Some(format!("You will not work {lower}"));
            judged.rules_out = Some(certainty.doubted_if(is_hedged, "it also says otherwise"));
        }
        Some(judged)
    };
    times(&person.profile.jobwalk.shifts).into_iter().filter_map(judge).collect()
}
