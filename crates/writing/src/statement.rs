//! A supporting statement: the advert's essential criteria in turn, each with the person's evidence.

use domain::fit::Fit;
use domain::posting::Posting;
use domain::requirement::RequirementKind::{Skill, Specialty, Years};
use domain::requirement::{Requirement, RequirementKind, RequirementStatus};
use jiff::civil::Date;
use protocol::writing::Statement;
use words::mentions;

use crate::bearing::Asked;
use crate::entry::closed;
use crate::ground::Facts;
use crate::letter::introduction::about_me;
use crate::letter::qualifications::{degree, has_passed, holding};
use crate::letter::values::{current_job, in_prose};
use crate::letter::{language, motive};
use crate::prose::listed;
use crate::terms::Terms;
use crate::topic::Topic;
use crate::voice::Narrator;
use crate::{Entry, Person};

const MOST_FOR_A_CRITERION: usize = 2;
/// As much as a shared topic and two words.
const ITS_EVIDENCE: usize = 6;
const LONGEST_HEADING: usize = 240;

struct Criterion<'a> {
    quote: &'a str,
    /// What the profile says to it, in whole sentences.
    facts: Vec<String>,
    /// An example of work can answer it, as it cannot a licence or a language.
    is_of_work: bool,
    /// The lines of the CV on which the match card found it met.
    shown_by: Vec<String>,
    entries: Vec<Entry>,
    /// The criterion under which its only evidence is told.
    told_under: Option<&'a str>,
    /// Something that it asks for is not in the profile.
    has_a_gap: bool,
}

fn fact(requirement: &Requirement, person: &Person, is_german: bool, today: Date) -> Option<String> {
    let profile = &person.profile;
    let rests_on =
        |name: &str| !name.is_empty() && requirement.evidence.as_deref().is_some_and(|it| mentions(it, name));
    let is_asked = |name: &str| rests_on(name) || (!name.is_empty() && mentions(&requirement.quote, name));
    let certificate = profile.certificates.iter().find(|it| is_asked(&it.name) && !it.has_expired(today));
    let sentence = match requirement.kind {
        _ if requirement.status != RequirementStatus::Met => return None,
        RequirementKind::Degree => {
            let mut finished = profile.education.iter().filter(|it| has_passed(&it.end_date, today));
            degree(finished.find(|it| rests_on(&it.study_type))?, is_german)
        }
        RequirementKind::Driving => {
            if is_german { "Ich habe einen Führerschein" } else { "I hold a driving licence" }.into()
        }
        RequirementKind::Language => {
            let spoken = profile.languages.iter().find(|it| rests_on(&it.language) && !it.fluency.is_empty())?;
            format!("{} {} ({})", if is_german { "Ich spreche" } else { "I speak" }, spoken.language, spoken.fluency)
        }
        RequirementKind::Licence | Skill => holding(certificate?, is_german),
        Years => current_job(profile, "", is_german)?,
        RequirementKind::Shifts | RequirementKind::Travel => {
            if is_german { "Dazu bin ich bereit" } else { "I am willing to do this" }.into()
        }
        _ => return None,
    };
    Some(closed(&sentence))
}

/// Without a person specification's "(A/I)", which says how it is assessed.
fn without_codes(line: &str) -> &str {
    let is_a_code = |inner: &str| inner.ends_with(')') && inner.split(['/', ',', ' ', ')']).all(|part| part.len() < 2);
    line.rsplit_once(" (").filter(|(_, inner)| is_a_code(inner)).map_or(line, |(criterion, _)| criterion)
}

/// In the advert's order. `work` is its lines on the work.
fn criteria<'a>(person: &Person, job: &Posting, fit: &Fit, work: &'a [String], today: Date) -> Vec<Criterion<'a>> {
    let (listed, is_german, held) = (fit::listed_as_essential(job), language(job) == "de", Facts::of(person).implied);
    let criterion = |line: &'a String| {
        let asked: Vec<&Requirement> = fit.requirements.iter().filter(|it| it.essential && it.quote == *line).collect();
        let asks_nothing = ["no", "kein", "keine"].contains(&words::key(line).split(' ').next().unwrap_or_default());
        let falls_short = |it: &&Requirement| match it.kind {
            RequirementKind::Skill => {
                let is_lacked = |skill: &&str| !held.contains(skill) && Topic::asked_in(skill).is_empty();
                it.status < RequirementStatus::Unknown && Terms::of(line).skills.iter().any(is_lacked)
            }
            _ => it.status < RequirementStatus::Unknown,
        };
        let mut facts: Vec<String> = asked.iter().filter_map(|it| fact(it, person, is_german, today)).collect();
        facts.dedup();
        // A car's licence is no answer to a lorry's.
        let lacks_a_licence =
            asked.iter().any(|it| it.kind == RequirementKind::Licence && it.status != RequirementStatus::Met);
        facts.retain(|_| !lacks_a_licence || !asked.iter().any(|it| it.kind == RequirementKind::Driving));
        let is_of_work = asked.iter().all(|it| matches!(it.kind, Skill | Years | Specialty));
        (!asks_nothing && (!asked.is_empty() || listed.contains(line))).then(|| Criterion {
            quote: without_codes(line),
            facts,
            is_of_work,
            shown_by: asked
                .iter()
                .filter(|it| it.status == RequirementStatus::Met)
                .filter_map(|it| it.evidence.clone())
                .collect(),
            entries: Vec::new(),
            told_under: None,
            has_a_gap: asked.iter().any(falls_short),
        })
    };
    work.iter().filter_map(criterion).collect()
}

/// Each entry goes to one criterion. Every criterion gets its first before any gets a second.
fn share_out(criteria: &mut [Criterion], entries: Vec<Entry>) {
    let held: Vec<Terms> = entries.iter().map(Entry::terms).collect();
    let mut pairs = Vec::new();
    for (at, criterion) in criteria.iter().enumerate() {
        let asked = Asked::new(criterion.quote, Terms::of(criterion.quote));
        let worth = |(which, entry): (usize, &Entry)| {
            let is_its_evidence = criterion.shown_by.iter().any(|line| words::key(line) == words::key(&entry.action));
            let bearing = asked.bearing(entry, &held[which]).filter(|_| criterion.is_of_work);
            Some((bearing.max(is_its_evidence.then_some(ITS_EVIDENCE))? + entry.strength(), at, which))
        };
        pairs.extend(entries.iter().enumerate().filter_map(worth));
    }
    pairs.sort_by_key(|(worth, ..)| std::cmp::Reverse(*worth));
    let mut open: Vec<Option<Entry>> = entries.into_iter().map(Some).collect();
    let mut told_under = vec![None; open.len()];
    for round in 0..MOST_FOR_A_CRITERION {
        for &(_, at, which) in &pairs {
            let criterion = &mut criteria[at];
            if criterion.entries.len() == round && open[which].is_some() {
                criterion.entries.extend(open[which].take());
                told_under[which] = Some(criterion.quote).filter(|_| round == 0);
            }
        }
    }
    for &(_, at, which) in &pairs {
        criteria[at].told_under =
            criteria[at].told_under.or(told_under[which]).filter(|_| criteria[at].entries.is_empty());
    }
}

fn own_skills(criterion: &Criterion, person: &Person, job: &Posting) -> Option<String> {
    let (asked, is_german) = (Terms::of(criterion.quote).skills, language(job) == "de");
    let is_asked =
        |name: &&str| mentions(criterion.quote, name) || fit::skills_listed(name).iter().any(|it| asked.contains(it));
    let names: Vec<String> =
        person.profile.skill_names().filter(is_asked).map(|name| in_prose(name, job, is_german)).collect();
    (!names.is_empty()).then(|| match is_german {
        true => format!("Ich habe Kenntnisse in {}.", listed(&names, "und")),
        false => format!("My skills include {}.", listed(&names, "and")),
    })
}

fn written(opening: &str, criteria: &[Criterion], person: &Person, job: &Posting) -> String {
    let mut narrator = Narrator::new(person, language(job));
    let answered = (1..).zip(criteria).map(|(number, criterion)| {
        let elsewhere =
            criteria.iter().position(|other| Some(other.quote) == criterion.told_under).map(|at| match language(job) {
                "de" => format!("Das zeigt auch mein Beispiel unter Punkt {}.", at + 1),
                _ => format!("My example under point {} shows this too.", at + 1),
            });
        let answer =
            [criterion.facts.join(" "), elsewhere.unwrap_or_else(|| narrator.tell(&criterion.entries))].join(" ");
        format!(
            "{number}. {}\n{}",
            words::clip(criterion.quote.trim_end_matches(['.', ';', ',']), LONGEST_HEADING),
            answer.trim()
        )
    });
    [opening.to_owned()].into_iter().chain(answered).collect::<Vec<_>>().join("\n\n").trim().to_owned()
}

/// `fits` says whether a text keeps to the limit. Second examples go first, then the opening, then the last criteria.
pub fn statement(person: &Person, job: &Posting, fit: &Fit, today: Date, fits: impl Fn(&str) -> bool) -> Statement {
    let work = fit::about_the_work(job);
    let mut criteria = criteria(person, job, fit, &work, today);
    share_out(&mut criteria, person.entries());
    for criterion in criteria.iter_mut().filter(|it| it.is_of_work && it.facts.is_empty() && it.entries.is_empty()) {
        criterion.facts.extend(own_skills(criterion, person, job));
    }
    let is_answered = |it: &Criterion| !it.facts.is_empty() || !it.entries.is_empty() || it.told_under.is_some();
    let gaps = criteria.iter().filter(|it| it.has_a_gap || !is_answered(it)).map(|it| it.quote.to_owned()).collect();
    criteria.retain(is_answered);
    let about_me = about_me(&person.profile, language(job) == "de").unwrap_or_default();
    let mut opening = [about_me, motive::paragraph(&person.profile, job)].join(" ").trim().to_owned();
    let mut left_out = Vec::new();
    while !criteria.is_empty() && !fits(&written(&opening, &criteria, person, job)) {
        match criteria.iter_mut().rfind(|it| it.entries.len() > 1) {
            Some(fuller) => drop(fuller.entries.pop()),
            None if !opening.is_empty() => opening.clear(),
            None => {
                let last = criteria.last().map(|it| it.quote);
                let gone = criteria.extract_if(.., |it| Some(it.quote) == last || it.told_under == last);
                left_out.splice(..0, gone.map(|it| it.quote.to_owned()));
            }
        }
    }
    let text = if criteria.is_empty() { String::new() } else { written(&opening, &criteria, person, job) };
    Statement { text, gaps, left_out }
}
