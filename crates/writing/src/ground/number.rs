use std::collections::BTreeSet;

use jiff::civil::Date;
use words::{Period, company_key, mentions};

use super::facts::rank;
use super::quantity::{Quantity, quantities};
use super::{CheckedSentence, Claim, Cue, GroundingContext};
use crate::terms::Terms;
use crate::{Entry, Person};

const HINT: &str =
    "Your profile, CV and achievements do not have this number. Correct it, or add it there if it is true.";
/// A skill this many words after "N years" is what the years were spent on.
const NEAR: usize = 6;

/// A job's dates, and the skills that are told of it.
pub struct Employment {
    employer: String,
    start: Date,
    end: Option<Date>,
    skills: BTreeSet<&'static str>,
}

impl Employment {
    pub fn all(person: &Person) -> Vec<Employment> {
        let entries = Entry::all_in(&person.achievements);
        let tenure = |job: &domain::profile::Employment| {
            let (start, employer) = (job.start()?.first_day(), company_key(&job.name));
            let end = if job.is_current() { None } else { Some(job.end()?.first_day().last_of_month()) };
            let mut skills =
                Terms::held(&[job.position.as_str(), &job.summary, &job.highlights.join("\n")].join("\n"), []).skills;
            skills.extend(
                entries
                    .iter()
                    .filter(|entry| mentions(&entry.setting, &employer))
                    .flat_map(|entry| entry.terms().skills),
            );
            Some(Employment { employer, start, end, skills })
        };
        let mut all: Vec<Employment> = person.profile.work.iter().take(50).filter_map(tenure).collect();
        all.sort_by_key(|tenure| tenure.start);
        all
    }
}

/// With overlaps counted once.
fn years(jobs: &[&Employment], today: Option<Date>) -> f64 {
    let (mut days, mut counted_to) = (0, None);
    for job in jobs {
        let (start, end) = (counted_to.unwrap_or(job.start).max(job.start), job.end.or(today).unwrap_or(job.start));
        days += (end - start).get_days().max(0);
        counted_to = Some(end.max(start));
    }
    f64::from(days + 2) / 365.25
}

fn follows_from_dates(
    claim: &Quantity,
    skills: &[&str],
    checked: &CheckedSentence,
    context: &GroundingContext,
) -> bool {
    let is_named = |job: &&Employment| {
        let first = job.employer.split(' ').next().unwrap_or_default();
        checked
            .sentence
            .tokens
            .iter()
            .skip(claim.tokens.end)
            .take(NEAR)
            .any(|token| token.word == first && token.is_capitalised())
    };
    let mut jobs: Vec<&Employment> =
        context.tenure.iter().filter(|job| skills.iter().all(|skill| job.skills.contains(skill))).collect();
    if context.tenure.iter().any(|job| is_named(&job)) {
        jobs.retain(is_named);
    }
    let is_at_least =
        checked.ends_at(Cue::AtLeast, claim.tokens.start) || checked.sentence.text[claim.bytes.clone()].contains('+');
    let slack = if checked.ends_at(Cue::Nearly, claim.tokens.start) { 0.75 } else { 0.0 };
    let fits = |years: f64| claim.value <= years + slack && (is_at_least || years - claim.value < 1.0);
    fits(years(&jobs, context.today)) || jobs.iter().any(|job| fits(years(&[job], context.today)))
}

/// The pay wish and the notice period bear out only a sentence that is about them. The floor is private, and bears out none.
fn is_a_term(claim: &Quantity, checked: &CheckedSentence, context: &GroundingContext) -> bool {
    let pay = &context.profile.jobwalk.pay;
    let is_money = matches!(claim.unit, "" | "$" | "€" | "£" | "chf");
    let is_notice = |notice: domain::profile::Notice| {
        notice.unit != Period::Year && notice.unit.name() == claim.unit && f64::from(notice.count) == claim.value
    };
    // An answer such as "Four weeks." leaves it to the question to say what it is.
    let is_bare = checked.sentence.tokens.len() <= claim.tokens.len() + 1;
    (checked.has(Cue::Pay) && is_money && pay.target == Some(claim.value))
        || ((checked.has(Cue::Notice) || is_bare) && context.profile.notice().is_some_and(is_notice))
        || (checked.has(Cue::Meeting) && checked.has(Cue::Wish) && claim.unit == "minute")
}

fn is_grounded(claim: &Quantity, checked: &CheckedSentence, context: &GroundingContext) -> bool {
    let is_near = |at: usize| claim.unit == "year" && (claim.tokens.end..claim.tokens.end + NEAR).contains(&at);
    let skills: Vec<&str> = checked.skills.iter().filter(|hit| is_near(hit.start)).map(|hit| hit.tag).collect();
    let stated = |claim: &Quantity, most: f64| {
        let mut facts = context
            .facts
            .numbers
            .range(rank(claim.value)..=rank(most.max(claim.value)))
            .take(200)
            .flat_map(|(_, facts)| facts);
        facts.any(|(fact, its)| {
            claim.is_like(fact) && (claim.is_vague || !fact.is_vague) && skills.iter().all(|skill| its.contains(skill))
        })
    };
    let other = |value, unit| stated(&Quantity { value, unit, ..claim.clone() }, value);
    let is_inside_a_skill = checked.skills.iter().any(|hit| hit.range().contains(&claim.tokens.start));
    is_inside_a_skill
        || stated(claim, if claim.is_vague { claim.value * 500.0 } else { claim.value })
        || (claim.unit == "x" && claim.value == 0.5 && other(50.0, "%"))
        || (claim.unit == "%" && claim.value == 50.0 && other(0.5, "x"))
        || (claim.unit == "year" && follows_from_dates(claim, &skills, checked, context))
        || is_a_term(claim, checked, context)
}

/// "24/7", "1:1", a list's "2." and "these two examples" measure nothing.
fn is_idiom(claim: &Quantity, checked: &CheckedSentence) -> bool {
    let (sentence, at) = (&checked.sentence, claim.tokens.start);
    let is_pair = |at: usize| {
        matches!((sentence.word(at), sentence.gap(at + 1), sentence.word(at + 1)), ("24", "/", "7") | ("1", ":", "1"))
    };
    let of_the_text = ["example", "examples", "reasons", "things", "beispiele", "grunde", "grunden", "dinge", "way"];
    is_pair(at)
        || (at > 0 && is_pair(at - 1))
        || (at == 0 && sentence.word(0).len() == 1 && matches!(sentence.gap(1), ". " | ") "))
        || of_the_text.contains(&sentence.word(claim.tokens.end))
}

pub(super) fn check<'a>(checked: &CheckedSentence<'a>, context: &GroundingContext) -> Vec<Claim<'a>> {
    let claims = quantities(&checked.sentence).into_iter();
    let claims = claims.filter(|claim| {
        !checked.only_names(claim.tokens.start) && !is_idiom(claim, checked) && !is_grounded(claim, checked, context)
    });
    claims
        .map(|claim| Claim {
            rule: "number",
            at: claim.tokens.start,
            words: &checked.sentence.text[claim.bytes],
            hint: HINT,
        })
        .collect()
}
