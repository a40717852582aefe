use domain::profile::{Edit, Profile};

use super::subject::{FRAME, Subject, Thing};
use super::{HAS_DONE, WORDS};
#[cfg(test)]
use crate::rule::Example;
use crate::rule::{Answer, Asked, Context, Found, Given, Lesson, NoAnswer, Reading, Rule, certain, likely};
use crate::value::Value;
use crate::vocab::Term::*;

pub static RULE: Rule<Subject> = Rule {
    name: "has-skill",
    about: "Whether you have experience with something that the question names",
    words: Some(&WORDS),
    read,
    answer,
    learn,
    #[cfg(test)]
    examples: &[
        // A missing skill is never a no.
        Example::choice("Do you have experience with Terraform?", "Yes|No", "Yes"),
        Example::choice("Do you have any hands-on Postgres experience?", "Yes|No", "Yes"),
        Example::choice("Hast du Erfahrung mit Kafka?", "Ja|Nein", "Ja"),
        Example::text("Are you familiar with Apache Kafka?", "Yes"),
        Example::choice("Do you have experience with Angular?", "Yes|No", "none"),
        Example::choice("Have you ever worked at AWS?", "Yes|No", "none"),
        Example::choice("Have you worked for Harbor Freightworks?", "Yes|No", "Yes"),
        // One of several skills answers only an or.
        Example::choice("Have you used Java, Kotlin or Go?", "Yes|No", "Yes"),
        Example::choice("Have you used Rust and Go?", "Yes|No", "Yes"),
        Example::choice("Have you used Java and Go?", "Yes|No", "none"),
        Example::choice("Have you used Java, Go?", "Yes|No", "none"),
        Example::choice("Have you used SQL Server or Oracle?", "Yes|No", "none"),
        Example::choice("Have you used Python for trading or pricing?", "Yes|No", "none"),
        // Use at work must show in a job.
        Example::choice("Have you used Kafka in production?", "Yes|No", "Yes"),
        Example::choice("Have you used Terraform professionally?", "Yes|No", "Yes?"),
        // What a job only tells of is likely.
        Example::choice("Do you have experience with migrations?", "Yes|No", "Yes?"),
        Example::choice("Do you have advanced knowledge of Rust?", "Yes|No", "Yes?"),
        Example::choice("Would you like to use Rust?", "Yes|No", "none"),
    ],
    ..Rule::DEFAULT
};

/// More words than this are a description of the job, which no profile matches word by word.
const MOST_WORDS: usize = 14;

fn read(asked: &Asked) -> Option<Reading<Subject>> {
    let main = &asked.main;
    let is_another_question =
        main.any(&[Willing, Wish, Not, Available, Tongue, Explain, We, Our]) || main.has(Unit) && main.has(Count);
    if !main.has(HAS_DONE) || !asked.wants_yes_or_no() || is_another_question {
        return None;
    }
    let (subject, telling) = (Subject::of(main), main.outside(FRAME));
    if subject.things.is_empty() || telling.len() > MOST_WORDS {
        return None;
    }
    let may_be_narrowed = subject.may_share_a_word();
    Some(
        Reading::of_claim(subject, &[FRAME, &[Past, Hold, Can, What]].concat())
            .taking(telling.iter().map(|token| token.word.clone()))
            .joining_claims()
            .unsure_if(may_be_narrowed, "it may narrow the skill")
            .doubted_if(main.has(Narrowing), "it may ask what you do most"),
    )
}

fn shown(thing: &Thing, subject: &Subject, profile: &Profile) -> Option<Found> {
    if subject.is_an_employer {
        let job = profile.work.iter().find(|job| thing.is_told_in(&job.name))?;
        let is_its_name = words::company_key(&thing.name) == words::company_key(&job.name);
        return Some(certain(Value::Yes(true), format!("job at {}", job.name)).certain_if(is_its_name));
    }
    let job = profile.work.iter().find(|job| thing.is_told_of(job));
    if let Some(skill) = thing.listed_skill(profile) {
        let is_counted = profile.jobwalk.skill_years.contains_key(skill) && profile.work.len() > 1;
        let is_enough = !subject.asks_for_more && (!subject.at_work || job.is_some() || is_counted);
        return Some(
            certain(Value::Yes(true), format!("skill {skill}"))
                .because(format!("{skill} is among your skills."))
                .certain_if(is_enough),
        );
    }
    if let Some(job) = profile.work.iter().find(|job| thing.is_called(&job.position)) {
        return Some(certain(Value::Yes(true), format!("job at {}", job.name)).certain_if(!subject.asks_for_more));
    }
    if let Some(job) = profile.work.iter().find(|job| thing.is_the_title_of(job)) {
        return Some(likely(Value::Yes(true), format!("You worked as {} at {}.", job.position, job.name)));
    }
    let by_job = job.map(|job| format!("Your job at {} tells of it.", job.name));
    let others = profile.skill_names().chain(profile.certificates.iter().map(|it| it.name.as_str()));
    let line = others.chain([profile.basics.summary.as_str()]).find(|line| thing.is_told_in(line));
    by_job
        .or(line.map(|line| format!("Your profile says “{}”", words::clip(line, 120))))
        .map(|ground| likely(Value::Yes(true), ground))
}

fn answer(subject: &Subject, Context { profile, .. }: &Context) -> Answer {
    let all = subject.things.iter().map(|thing| shown(thing, subject, profile));
    let found = match subject.is_a_choice {
        true => all.flatten().min_by_key(|found| !found.is_certain),
        false => {
            all.collect::<Option<Vec<Found>>>().and_then(|all| all.into_iter().min_by_key(|found| found.is_certain))
        }
    };
    found.ok_or(NoAnswer::Quiet("Your profile does not show that skill, which is no reason to say No."))
}

/// A No is not kept, since a profile only lists what one has.
fn learn(subject: &Subject, given: &Given, Context { facts, .. }: &Context) -> Option<Lesson> {
    let [thing] = &subject.things[..] else { return None };
    let is_a_skill = thing.is_a_short_name()
        && !words::mentions(&thing.name, &facts.company)
        && !subject.is_of_this_job
        && !subject.is_an_employer;
    (given.yes? && is_a_skill)
        .then(|| Lesson::of(Edit::AddSkill(thing.name.clone()), format!("You have the skill “{}”.", thing.name)))
}
