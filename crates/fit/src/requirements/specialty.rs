//! The branch of a trade that a job is in, which an advert seldom lists among its demands.

use std::sync::LazyLock;

use domain::profile::Edit;
use domain::requirement::{ProposedFact, RequirementKind, RequirementStatus};
use words::Lexicon;

use super::Judged;
use super::demand::Demand;
use crate::advert::{Advert, Line, Section};
use crate::person::Person;
use crate::title::is_of_the_trade;

/// Outside the title, a branch must be named this often.
const FEWEST_MENTIONS: usize = 3;

static TRADES: LazyLock<[(&str, Lexicon<&str>); 3]> = LazyLock::new(|| {
    let table = include_str!("../../words/specialties.txt");
    ["clinical", "teacher", "lawyer"].map(|trade| (trade, Lexicon::from_table(words::section(table, trade), Some)))
});

pub fn of_the_job<'a>(advert: &'a Advert<'a>, title: &'a Line<'a>, person: &Person) -> Option<Judged> {
    let (_, branches) = TRADES.iter().find(|(trade, _)| is_of_the_trade(title.sentence.text, trade))?;
    let named = |line: &'a Line<'a>| branches.find(&line.sentence.tokens).into_iter().map(move |hit| (hit.tag, line));
    let about_the_job = advert.lines.iter().filter(|line| matches!(line.section, Section::Other | Section::Needs));
    let mentions: Vec<(&str, &Line)> = about_the_job.flat_map(named).collect();
    let count = |branch: &str| mentions.iter().filter(|(other, _)| *other == branch).count();
    let most_named = mentions.iter().copied().rev().max_by_key(|(branch, _)| count(branch));
    let (branch, line) = named(title).next().or(most_named.filter(|(branch, _)| count(branch) >= FEWEST_MENTIONS))?;
    let mut judged = Judged::new(Demand::new(advert, line).requirement(RequirementKind::Specialty, branch, 0), 0..0);
    judged.requirement.essential = true;
    let shows =
        |line: &crate::person::CvLine| branches.has(branch, &line.sentence.tokens) || line.sentence.text == branch;
    if let Some(line) = person.lines.iter().position(shows) {
        return Some(judged.met(person.quote(line)));
    }
    judged.requirement.claims.push(ProposedFact::new(branch, Edit::AddSkill(branch.to_owned())));
    let is_wanted = person.profile.jobwalk.target_titles.iter().any(|title| branches.tags(title).contains(&branch));
    if !person.profile.work.is_empty() && !is_wanted {
        judged.requirement.status = RequirementStatus::Missing;
    }
    Some(judged)
}
