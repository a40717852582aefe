//! The points for skills and for qualifications.

use std::collections::BTreeMap;

use domain::requirement::RequirementStatus;

use super::Judged;
use super::skill::Item;
use crate::PartScore;
use crate::advert::Line;
use crate::person::Person;
use crate::terms::root;

/// Beside an essential one.
const DESIRABLE: f64 = 0.4;
/// Beside a skill that is listed as one, for words that are merely in both texts.
const UNLISTED: f64 = 0.7;
/// Beside a demand, for a duty that the person has done, and for one of unlisted words that they have not.
const DUTY_DONE: f64 = 0.5;
const DUTY_NOT_DONE: f64 = 0.12;
/// Nobody has all that an advert lists, so a lack counts less than a match.
const LACK: f64 = 0.4;
/// Every advert is taken to leave this weight of terms unsaid, of which the person has this share. That keeps a thin
/// advert from winning by saying less.
const UNSAID: f64 = 5.0;
pub const SHARE_OF_UNSAID: f64 = 0.4;
/// The share for qualifications where none is asked. One that is met raises it only so far.
const USUAL: f64 = 0.75;

#[derive(Default)]
struct Weights {
    held: f64,
    lacking: f64,
}

/// Each term counts once, where it weighs most.
#[derive(Default)]
pub struct SkillTally(BTreeMap<String, Weights>);

impl SkillTally {
    fn add(&mut self, item: &Item, held: f64, lacking: f64) {
        let key: Vec<String> = words::tokens(&item.name).iter().map(|token| root(&token.word).to_owned()).collect();
        let weights = self.0.entry(key.join(" ")).or_default();
        let share = if item.share >= 0.5 { item.share } else { 0.0 };
        weights.held = weights.held.max(held * share * item.weight * if item.is_listed { 1.0 } else { UNLISTED });
        weights.lacking = weights.lacking.max(lacking * item.gap());
    }

    pub fn add_demand(&mut self, line: &Line, items: &[Item]) {
        for item in items {
            let is_optional = line.is_optional(item.span.start);
            self.add(item, if is_optional { 0.7 } else { 1.0 }, if is_optional { DESIRABLE } else { 1.0 });
        }
    }

    /// What the person has done of the duties counts for them. The rest counts little, but for a known skill.
    pub fn add_duty(&mut self, items: &[Item]) {
        items.iter().for_each(|item| self.add(item, DUTY_DONE, if item.is_listed { DESIRABLE } else { DUTY_NOT_DONE }));
    }

    pub fn score(&self, person: &Person) -> PartScore {
        let held: f64 = self.0.values().map(|weights| weights.held).sum();
        let lacking: f64 = self.0.values().map(|weights| weights.lacking).sum();
        if person.lines.is_empty() {
            return PartScore::unknown("Your profile names no skills");
        }
        if held + lacking == 0.0 {
            return PartScore::unknown("The posting names no skills");
        }
        let share = (held + UNSAID * SHARE_OF_UNSAID) / (held + LACK * lacking + UNSAID);
        let count = |has: fn(&Weights) -> bool| self.0.values().filter(|weights| has(weights)).count();
        let note = format!(
            "Your CV has {} of its terms, and lacks {} that it asks for",
            count(|it| it.held > 0.0),
            count(|it| it.held == 0.0 && it.lacking >= 0.5)
        );
        PartScore::known(share, note)
    }
}

pub fn qualifications(all: &[Judged], has_text: bool) -> PartScore {
    let counted: Vec<&Judged> = all.iter().filter(|judged| judged.weight > 0.0).collect();
    if counted.is_empty() {
        let note = "It asks for no licence, degree or years";
        return if has_text { PartScore::known(USUAL, note) } else { PartScore::unknown(note) };
    }
    if counted.iter().all(|judged| judged.requirement.status == RequirementStatus::Unknown) {
        return PartScore::unknown("Your profile does not say");
    }
    let weight = |judged: &&Judged| judged.weight * if judged.requirement.essential { 1.0 } else { DESIRABLE };
    let credit = |judged: &&Judged| match judged.requirement.status {
        RequirementStatus::Met => weight(judged),
        RequirementStatus::Partly | RequirementStatus::Unknown => weight(judged) / 2.0,
        RequirementStatus::Missing => 0.0,
    };
    let share = (counted.iter().map(credit).sum::<f64>() + USUAL) / (counted.iter().map(weight).sum::<f64>() + 1.0);
    let is_met = |judged: &&&Judged| judged.requirement.status == RequirementStatus::Met;
    PartScore::known(share, format!("{} of {} met", counted.iter().filter(is_met).count(), counted.len()))
}
