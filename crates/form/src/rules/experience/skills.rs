use super::subject::{FRAME, Subject};
use super::{HAS_DONE, LISTS, WORDS};
#[cfg(test)]
use crate::rule::Example;
use crate::rule::{Answer, Asked, Context, NoAnswer, Reading, Rule, found, likely, split_brackets};
use crate::section::Topic;
use crate::value::Value;
use crate::vocab::TaggedText;
use crate::vocab::Term::*;

pub static RULE: Rule<SkillsAsk> = Rule {
    name: "skills",
    about: "A list of your skills",
    words: Some(&WORDS),
    read,
    answer,
    #[cfg(test)]
    examples: &[
        Example::boxes("Which of these have you worked with?", "Kafka|Ansible|Terraform", "Kafka|Terraform"),
        Example::boxes("Databases and tools", "Postgres|Oracle", "Postgres"),
        Example::boxes("Which of these have you not used?", "Kafka|Ansible", "none"),
        Example::boxes("Which tools would you like to learn?", "Kafka|Ansible", "none"),
        // Use at work must show in a job.
        Example::boxes("Which of these have you used professionally?", "Kafka|Ansible|Terraform", "Kafka"),
        // An option that only mentions a skill is likely.
        Example::boxes("Which do you know?", "Cloud (AWS, Azure)|Mobile", "Cloud (AWS, Azure)?"),
        Example::boxes("Which of these have you used as a teacher?", "Kafka|Ansible", "Kafka?"),
    ],
    ..Rule::DEFAULT
};

#[derive(Debug, PartialEq)]
pub struct SkillsAsk {
    at_work: bool,
}

fn read(asked: &Asked) -> Option<Reading<SkillsAsk>> {
    let main = &asked.main;
    let words = [FRAME, &[LISTS, Skills, Language, Summary, Past, Narrowing]].concat();
    let is_a_list = asked.question.options().len() > 1;
    let asks = match is_a_list {
        true => {
            main.any(&[HAS_DONE, Skills, LISTS])
                && (asked.question.takes_several() || main.has(What) && main.has(HAS_DONE))
        }
        false => {
            main.has(Skills) && main.only(&words) && !main.has(Tongue) && (main.tokens.len() <= 4 || main.has(What))
        }
    };
    let is_another_question = main.any(&[Not, Willing, Wish, Expect, Preferred, Unit, Level, Explain, Speak])
        || main.at(How).is_some_and(|at| !main.is_at(&[HAS_DONE], at));
    if !asks || is_another_question || asked.topic != Topic::Own || !asked.takes_a_value() {
        return None;
    }
    // "Which databases have you used" names a kind. A word after the verb says how they were used.
    let verb = main.at(HAS_DONE).map_or(usize::MAX, |at| main.tokens[at].start);
    let kind = main.besides(&words).into_iter().filter(|token| token.start < verb).map(|token| token.word.clone());
    let is_a_selection = match is_a_list {
        true => !asked.question.takes_several(),
        false => main.tokens.len() > 4 || words::is_among("skill tools", &words::key(main.text)),
    };
    Some(
        Reading::of_fact(SkillsAsk { at_work: main.has(super::AT_WORK) }, &words)
            .taking(kind)
            .tolerating(5)
            .unsure_if(is_a_selection || main.has(super::STRONG), "it may ask for only some of them"),
    )
}

fn answer(ask: &SkillsAsk, Context { profile, question, lang, .. }: &Context) -> Answer {
    let things = |text: &str| Subject::of(&TaggedText::with_rule_words(text, lang, Some(&WORDS))).things;
    let is_held = |thing: &super::subject::Thing| {
        thing.listed_skill(profile).is_some() && (!ask.at_work || profile.work.iter().any(|job| thing.is_told_of(job)))
    };
    let is_a_skill = |label: &&str| matches!(&things(&split_brackets(label).0)[..], [only] if is_held(only));
    let names_a_skill = |label: &&str| {
        !TaggedText::new(label, lang).has(Not)
            && things(&label.replace('(', ",")).iter().any(is_held)
            && label.len() < 120
    };
    let labels: Vec<&str> = match question.options() {
        [] => profile.skill_names().collect(),
        options => options.iter().map(|option| option.label.as_str()).collect(),
    };
    let plain: Vec<String> = labels
        .iter()
        .copied()
        .filter(|it| question.options().is_empty() && !ask.at_work || is_a_skill(it))
        .map(str::to_owned)
        .collect();
    if !plain.is_empty() {
        return found(Some(Value::Any(plain)), "skills");
    }
    let wider: Vec<String> = labels.into_iter().filter(names_a_skill).map(str::to_owned).collect();
    let wider = (!wider.is_empty()).then(|| likely(Value::Any(wider), "They name skills of yours."));
    wider.ok_or(NoAnswer::Quiet("None of its options is among your skills."))
}
