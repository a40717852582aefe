//! What the work history, the tracker and the list of ties say to a question on ties.

use domain::profile::{Edit, Employment};

use super::{RULE, Tie, TieAsk};
use crate::facts::initials;
use crate::question::{Field, Question};
use crate::rule::{Answer, Context, Found, Given, Lesson, NoAnswer, certain, found, likely};
use crate::value::{Channel, Value};
use crate::vocab::TaggedText;
use crate::vocab::Term::{self, *};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    /// "Deutsche Bahn" and "Deutsche Bank", but also two firms of one group.
    SameFirstWord,
    /// One name is within the other, or is its initials.
    Part,
    Same,
}

fn likeness(name: &str, company: &str) -> Option<Likeness> {
    let (name, company) = (words::company_key(name), words::company_key(company));
    let abbreviates = |short: &str, long: &str| short.len() > 1 && short == initials(long);
    let is_part = |short: &str, long: &str| {
        words::mentions(long, short.trim_end_matches(" group").trim_end_matches(" holdings"))
            || abbreviates(short, long)
    };
    match () {
        () if name.is_empty() || company.is_empty() => None,
        () if name == company => Some(Likeness::Same),
        () if is_part(&name, &company) || is_part(&company, &name) => Some(Likeness::Part),
        () => (name.split(' ').next() == company.split(' ').next()).then_some(Likeness::SameFirstWord),
    }
}

fn ground_in(job: &Employment) -> String {
    format!("You {} at {}.", if job.is_current() { "work" } else { "worked" }, job.name)
}

fn from_the_history(ask: &TieAsk, Context { facts, profile, .. }: &Context) -> Option<Answer> {
    let alike = profile.work.iter().filter_map(|job| Some((job, likeness(&job.name, &facts.company)?)));
    let (job, likeness) = alike.rev().max_by_key(|(_, likeness)| *likeness)?;
    let ground = ground_in(job);
    let (now, before) = match ask.tie {
        Tie::Worked { .. } | Tie::Applied if likeness == Likeness::SameFirstWord => return Some(Err(ground.into())),
        Tie::Worked { .. } if ask.has_a_time_limit && !job.is_current() => return Some(Err(ground.into())),
        Tie::Worked { now, before } => (now, before),
        Tie::Applied => return Some(Ok(likely(Value::Yes(true), ground))),
        Tie::Acquaintance => return Some(Err(ground.into())),
        Tie::Relative | Tie::Referrer => return None,
    };
    let yes = now && job.is_current() || before;
    Some(Ok(certain(Value::Yes(yes), "work history")
        .because(ground)
        .certain_if(likeness == Likeness::Same && (now || !job.is_current()))))
}

fn has_the_tie(ask: &TieAsk, context: &Context) -> Answer {
    let Context { facts, profile, .. } = context;
    let is_named_job =
        |job: &&Employment| !ask.names.is_empty() && ask.names.join(" ") == words::company_key(&job.name);
    if let Some(job) =
        profile.work.iter().find(is_named_job).filter(|_| matches!(ask.tie, Tie::Worked { before: true, .. }))
        && (job.is_current() || !ask.has_a_time_limit)
    {
        return Ok(certain(Value::Yes(true), "work history").because(format!("You worked at {}.", job.name)));
    }
    let says_us = TaggedText::new(&context.question.label, context.lang).has(We);
    if !says_us && !ask.names.is_empty() && !ask.names.iter().any(|word| facts.is_of_the_company(word)) {
        return Err(NoAnswer::Quiet("It names another company than the job's."));
    }
    if let Some(answer) = from_the_history(ask, context) {
        return answer;
    }
    // "The NHS" is more than the trust that asks.
    let has_the_name =
        |job: &&Employment| !ask.names.is_empty() && ask.names.iter().all(|word| words::mentions(&job.name, word));
    if let (Some(job), Tie::Worked { before, .. }) =
        (profile.work.iter().filter(has_the_name).max_by_key(|job| job.is_current()), ask.tie)
    {
        let ground = ground_in(job);
        return Ok(likely(Value::Yes(job.is_current() || before), ground));
    }
    if ask.tie == Tie::Applied && facts.has_applied_before {
        return Ok(likely(Value::Yes(true), format!("Your tracker has an earlier application to {}.", facts.company)));
    }
    let sources = [facts.source.as_deref().unwrap_or_default(), &profile.jobwalk.heard_through];
    if matches!(ask.tie, Tie::Referrer | Tie::Relative | Tie::Acquaintance)
        && sources.into_iter().any(Channel::is_a_person)
    {
        return Err("You heard of it from a person.".into());
    }
    match &profile.jobwalk.ties {
        Some(ties) if ties.iter().any(|name| likeness(name, &facts.company).is_some()) => {
            Err(format!("You have a tie to {}.", facts.company).into())
        }
        Some(ties) => {
            let is_any_company = ties.is_empty() && !matches!(ask.tie, Tie::Worked { .. });
            let is_named = ask.names.iter().all(|word| facts.is_of_the_company(word));
            Ok(certain(Value::Yes(false), "list of ties")
                .certain_if(is_named && (is_any_company || !facts.company.is_empty())))
        }
        None if matches!(ask.tie, Tie::Worked { .. }) && !profile.work.is_empty() => {
            let names: Vec<&str> = profile.work.iter().map(|job| job.name.as_str()).collect();
            Ok(likely(Value::Yes(false), format!("You have worked at {}.", names.join(", "))))
        }
        None => found(None, "list of employers that you have ties to"),
    }
}

/// Where no option says No: "Current employee", "Former employee", "N/A".
fn as_offered(found: Found, Context { question, lang, .. }: &Context) -> Found {
    let options: Vec<TaggedText> = question.options().iter().map(|it| TaggedText::new(&it.label, lang)).collect();
    let has = |option: &&TaggedText, terms: &[Term]| option.any(terms);
    let pick = match found.value.yes() {
        Some(false) if !options.iter().any(|it| has(&it, &[No, Not])) => {
            options.iter().find(|it| has(it, &[NotApplicable, Other]))
        }
        Some(true) if found.fact == "work history" => {
            let time =
                if found.ground.as_deref().is_some_and(|it| it.starts_with("You work ")) { Current } else { Previous };
            options.iter().find(|it| has(it, &[time]) && !has(it, &[No, Not]))
        }
        _ => None,
    };
    match pick {
        Some(option) => Found { value: Value::Text(vec![option.text.to_owned()]), ..found }.certain_if(false),
        None => found,
    }
}

pub fn answer(ask: &TieAsk, context: &Context) -> Answer {
    let found = has_the_tie(ask, context)?;
    let has_it = found.value.yes() == Some(true);
    match ask.details {
        None => Ok(as_offered(Found { value: Value::Yes(has_it != ask.is_reversed), ..found }, context)),
        Some(says_to_put) if !has_it && (says_to_put || context.question.required) => {
            let is_plain = matches!(&context.question.field, Field::Text(text) if text.kind != "email");
            Ok(Found { value: Value::Text(vec!["N/A".to_owned()]), ..found }.certain_if(says_to_put && is_plain))
        }
        Some(_) => Err(NoAnswer::Quiet("It asks for details that only you have.")),
    }
}

pub fn learn(ask: &TieAsk, given: &Given, Context { facts, profile, questions, lang, .. }: &Context) -> Option<Lesson> {
    let tells_of_a_tie = |other: &Question| {
        RULE.detail(other).is_some_and(|ask| Given::new(other, &other.values, lang).yes == Some(!ask.is_reversed))
    };
    let is_of_the_company = ask.details.is_none() && ask.names.iter().all(|word| facts.is_of_the_company(word));
    match (given.yes.filter(|_| is_of_the_company)? != ask.is_reversed, &profile.jobwalk.ties) {
        (false, None) if !questions.iter().any(tells_of_a_tie) => {
            let words =
                "Answer No on past jobs, relatives and referrals at every employer that you do not list as a tie.";
            Some(Lesson::standing(&["ties"], Vec::<String>::new(), words))
        }
        (true, Some(_)) if !facts.company.is_empty() => Some(Lesson::of(
            Edit::add(&["jobwalk", "ties"], facts.company.as_str()),
            format!("You have a tie to {}.", facts.company),
        )),
        _ => None,
    }
}
