use domain::profile::Employment;
use words::Period;

use super::subject::{FRAME, Subject, Thing};
use super::{HAS_DONE, WORDS};
#[cfg(test)]
use crate::rule::Example;
use crate::rule::{Answer, Asked, Context, Found, Given, Lesson, NoAnswer, Reading, Rule, certain, likely};
use crate::value::Value;
use crate::vocab::TaggedText;
use crate::vocab::Term::*;

pub static RULE: Rule<YearsAsk> = Rule {
    name: "years",
    about: "How many years you have worked, in all or with a skill",
    words: Some(&WORDS),
    read,
    answer,
    learn,
    evidence: |_| 1,
    #[cfg(test)]
    examples: &[
        Example::text("Years of work experience", "9"),
        Example::choice("Total years of experience", "0-2|3-5|6-10|More than 10", "6-10"),
        Example::choice("Years of experience", "0-6 months|6-12 months|1-3 years|3+ years", "3+ years"),
        Example::choice("Overall work experience", "Under 3 years|More than 3 years", "More than 3 years"),
        Example::choice("Years of experience", "0-4|5+, mostly spent at large agencies", "-"),
        // Years of engineering are known, since every job was an engineer's.
        Example::text("Years of engineering experience", "9"),
        Example::text("Years of experience in this field", "9?"),
        Example::text("Years of Angular experience", "none"),
        Example::text("Years of legal experience", "none"),
        // Those with a skill are the person's word, or else a guess from the jobs that name it.
        Example::text("How many years of experience do you have with Rust?", "3").given(RUST),
        Example::text("How many years of experience do you have with Rust?", "5?"),
        Example::text("How long have you worked with Terraform, in years?", "none"),
        Example::choice("Do you have 2+ years of Rust experience?", "Yes|No", "Yes").given(RUST),
        Example::choice("Do you have at least five years of experience with Rust?", "Yes|No", "No").given(RUST),
        Example::choice("Do you have 3 years of experience with Kafka?", "Yes|No", "Yes?"),
        Example::choice("Do you have 8 years of experience with Kafka?", "Yes|No", "none"),
        Example::choice("Have you used Rust in the last 2 years?", "Yes|No", "-").given(RUST),
    ],
    ..Rule::DEFAULT
};

#[cfg(test)]
const RUST: &str = r#"{"skill_years":{"Rust":3}}"#;

#[derive(Debug, PartialEq)]
pub struct YearsAsk {
    subject: Subject,
    /// It asks whether one has so many.
    least: Option<f64>,
    /// …or fewer.
    is_reversed: bool,
}

fn is_counted_in_years(asked: &Asked) -> bool {
    let mut options = asked.question.options().iter().take(12);
    match [asked.main.units(), asked.aside.units()].concat()[..] {
        [] => options.any(|it| TaggedText::new(&it.label, asked.main.lang).units().contains(&Period::Year)),
        [unit] => unit == Period::Year,
        [Period::Year, Period::Year | Period::Month] => true,
        _ => false,
    }
}

/// The years of "3+ years", "2-5 years" and "six months".
fn least_years(said: &TaggedText) -> Option<f64> {
    let unit_at = said.at(Unit)?;
    let count = said.tokens[unit_at.saturating_sub(4)..unit_at].iter().filter_map(words::count).min()?;
    match said.units()[..] {
        [Period::Year] => Some(f64::from(count)),
        [Period::Month] => Some(f64::from(count) / 12.0),
        _ => None,
    }
}

fn read(asked: &Asked) -> Option<Reading<YearsAsk>> {
    let main = &asked.main;
    let is_another_question = main.any(&[Willing, Not, Tongue, Explain, Recent, Last, Reside, Current]);
    let has_years = main.has(Hold) && main.units() == [Period::Year] && main.has(Count);
    if !main.has(HAS_DONE) && !has_years || is_another_question {
        return None;
    }
    let least = if asked.wants_yes_or_no() { Some(least_years(main)?) } else { None };
    if least.is_none()
        && (!is_counted_in_years(asked) || asked.question.takes_several() && asked.question.options().len() > 12)
    {
        return None;
    }
    let is_reversed = main.has(super::FEWER);
    let (ask, words) = (
        YearsAsk { subject: Subject::of(main), least, is_reversed },
        [FRAME, &[Past, Hold, Can, How, Wish, Narrowing, What]].concat(),
    );
    let may_be_narrowed = ask.subject.may_share_a_word();
    let reading =
        if least.is_some() { Reading::of_claim(ask, &words).joining_claims() } else { Reading::of_fact(ask, &words) };
    Some(
        reading
            .with_remarks_of(&[Unit, Number, Plain, HAS_DONE, super::GLUE, super::RELEVANT, super::OR_THE_LIKE])
            .taking(main.outside(FRAME).iter().map(|token| token.word.clone()))
            .unsure_if(may_be_narrowed, "it may narrow the skill")
            .doubted_if(main.any(&[We, Our]), "it may mean years with this employer"),
    )
}

/// Years, and whether they are the person's own word. Otherwise they are counted from dates.
struct Years(f64, bool, Found);

fn from_jobs(jobs: &[&Employment], is_certain: bool, what: &str, Context { facts, .. }: &Context) -> Option<Years> {
    let years = domain::profile::years_in(jobs.iter().copied(), facts.today)?;
    let names = jobs.iter().map(|job| job.name.as_str()).collect::<Vec<_>>().join(" and ");
    let ground = format!("From the dates of your {what}: {names}.");
    Some(Years(years, false, certain(Value::Yes(true), "dated work history").because(ground).certain_if(is_certain)))
}

fn with(thing: &Thing, context: &Context) -> Option<Years> {
    let profile = context.profile;
    if let Some((skill, years)) = profile.jobwalk.skill_years.iter().find(|(skill, _)| thing.is_called(skill)) {
        return Some(Years(*years, true, certain(Value::Yes(true), format!("years with {skill}"))));
    }
    if let Some((skill, years)) = profile.jobwalk.skill_years.iter().find(|(skill, _)| thing.is_told_in(skill)) {
        return Some(Years(*years, true, likely(Value::Yes(true), format!("Your years with {skill}: {years}."))));
    }
    let jobs: Vec<&Employment> = profile.work.iter().filter(|job| thing.is_told_of(job)).collect();
    let is_every_title = profile.work.iter().all(|job| thing.is_the_title_of(job));
    from_jobs(&jobs, is_every_title, "jobs that name it", context)
}

/// "Relevant" years are those of the jobs whose titles are like the posting's.
fn in_all(subject: &Subject, context: &Context) -> Option<Years> {
    let (all, title) = (&context.profile.work, context.facts.job.title.as_deref().filter(|_| subject.is_of_this_job));
    let shares_a_word = |a: &str, b: &str| {
        words::tokens(a).iter().any(|one| {
            one.word.len() > 3
                && words::tokens(b).iter().any(|other| words::stem(&one.word) == words::stem(&other.word))
        })
    };
    let jobs: Vec<&Employment> =
        all.iter().filter(|job| title.is_none_or(|title| shares_a_word(title, &job.position))).collect();
    from_jobs(&jobs, !subject.is_of_this_job, "jobs", context)
}

fn answer(YearsAsk { subject, least, is_reversed }: &YearsAsk, context: &Context) -> Answer {
    let each = subject.things.iter().map(|thing| with(thing, context));
    let years = match &subject.things[..] {
        [] => Some(in_all(subject, context).ok_or("Your profile has no dated work history of that kind.")?),
        _ if subject.is_a_choice => each.flatten().max_by(|a, b| a.0.total_cmp(&b.0)),
        _ => each.collect::<Option<Vec<Years>>>().and_then(|all| all.into_iter().min_by(|a, b| a.0.total_cmp(&b.0))),
    };
    let Years(years, is_stated, found) = years.ok_or("Your profile does not say for how many years.")?;
    let at_work = domain::profile::years_in(context.profile.work.iter(), context.facts.today).unwrap_or_default();
    // Years with a skill may include those of study.
    let claimed = least.map_or(years, |least| if least <= years { least } else { 0.0 });
    if subject.is_an_employer || subject.at_work && is_stated && claimed > at_work + 0.5 {
        return Err("Your profile does not say how many of those years were in a job.".into());
    }
    let is_of_one_thing = subject.things.len() <= 1;
    let found = found.certain_if(!subject.asks_for_more);
    match *least {
        Some(least) if years >= least => Ok(Found { value: Value::Yes(!is_reversed), ..found }),
        // Dates show the least that one has, and the rest may be missing from the profile.
        Some(_) if is_stated && (is_of_one_thing || !subject.is_a_choice) || subject.things.is_empty() => {
            Ok(Found { value: Value::Yes(*is_reversed), ..found }.certain_if(is_stated))
        }
        Some(_) => Err(NoAnswer::Quiet("Your jobs do not show so many years, which is no reason to say No.")),
        None => {
            let whole = if is_stated { years } else { years.floor() };
            let value = Value::Number { number: if whole == 0.0 { years } else { whole }, text: whole.to_string() };
            Ok(Found { value, ..found }.certain_if(is_of_one_thing))
        }
    }
}

fn learn(
    YearsAsk { subject, least, .. }: &YearsAsk,
    given: &Given,
    Context { profile, .. }: &Context,
) -> Option<Lesson> {
    let ([thing], None, Some(years)) = (&subject.things[..], least, given.number()) else { return None };
    let known = profile.jobwalk.skill_years.keys().find(|skill| thing.is_called(skill)).map(String::as_str);
    let name = known.or(thing.listed_skill(profile)).unwrap_or(&thing.name);
    let is_in_years = TaggedText::new(given.text()?, "").units().iter().all(|unit| *unit == Period::Year);
    (thing.is_a_short_name() && is_in_years)
        .then(|| Lesson::standing(&["skill_years", name], years, format!("Your years with {name}: {years}.")))
}

#[cfg(test)]
mod tests {
    use crate::testing::{check, facts_with, select};

    #[test]
    fn years_of_study_are_not_claimed_as_professional_ones() {
        let student = facts_with(
            r#"{"jobwalk":{"skill_years":{"Python":2}},
            "work":[{"name":"Globex","position":"Registered Nurse","startDate":"2026-06","endDate":"2026-08"}]}"#,
        );
        check(&student, "[Years of Python experience][Years of professional Python experience]", &["2", "none"]);
        check(&student, &select("Do you have 2+ years of professional experience with Python?", "Yes|No"), &["none"]);
        check(&student, &select("Do you have 5+ years of professional experience with Python?", "Yes|No"), &["No"]);
        check(&student, &select("Do you have RN experience?", "Yes|No"), &["Yes?"]);
    }
}
