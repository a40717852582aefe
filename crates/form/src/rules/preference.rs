//! A choice among contracts, ways of working or shifts.

use domain::posting::Contract;
use domain::profile::Profile;
use domain::terms::Mode;

use super::terms::tags::*;
use super::terms::{contract, schedule};
#[cfg(test)]
use crate::rule::Example;
use crate::rule::{Answer, Asked, Context, Given, Lesson, Reading, Rule, certain, found};
use crate::value::Value;
use crate::vocab::TaggedText;
use crate::vocab::Term::{self, *};

pub static RULE: Rule<Subject> = Rule {
    name: "preference",
    about: "Which contracts, ways of working or shifts you want",
    words: Some(&WORDS),
    read,
    answer,
    learn,
    evidence: |_| 1,
    #[cfg(test)]
    examples: &[
        Example::choice("Employment type desired", "Part-time|Full-time|Either", "Full-time").given(WISHES),
        Example::boxes("What are you looking for?", "Permanent|Freelance|Remote|On-site", "Permanent|Remote")
            .given(WISHES),
        Example::boxes("Which shifts can you work?", "Days|Evenings|Nights", "Days|Evenings").given(WISHES),
        Example::choice("Quel type de contrat recherchez-vous ?", "CDD|CDI|Stage", "CDI").given(WISHES),
        Example::text("Are you looking for full-time or part-time work?", "Full-time").given(WISHES),
        // Of two that would do, one is only suggested.
        Example::choice("Preferred work arrangement", "On-site|Hybrid|Remote", "Remote?").given(WISHES),
        Example::choice("Your current employment status", "Full-time|Part-time", "none").given(WISHES),
        Example::choice("Employment type desired", "Part-time|Full-time", "none"),
    ],
    ..Rule::DEFAULT
};

#[cfg(test)]
const WISHES: &str =
    r#"{"contracts":["full_time"],"modes":["remote","hybrid"],"shifts":{"evenings":true,"nights":false}}"#;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subject {
    Contracts,
    Modes,
    Shifts,
}

const WHEN: [Term; 8] = [DAYTIME, MONDAY, EVENING, NIGHT, WEEKEND, ON_CALL, HOLIDAY, OVERTIME];

fn tagged<'a>(text: &'a str, lang: &str) -> TaggedText<'a> {
    TaggedText::with_rule_words(text, lang, Some(&WORDS))
}

fn kinds_in(said: &TaggedText) -> Vec<Term> {
    let others = MODES.into_iter().chain(WHEN).filter(|kind| said.has(*kind));
    contract::kinds_in(said).into_iter().chain(others).collect()
}

fn subject_of(kind: Term) -> Subject {
    match kind {
        _ if MODES.contains(&kind) => Subject::Modes,
        _ if WHEN.contains(&kind) => Subject::Shifts,
        _ => Subject::Contracts,
    }
}

fn mode_of(kind: Term) -> Mode {
    match kind {
        REMOTE => Mode::Remote,
        HYBRID => Mode::Hybrid,
        _ => Mode::Onsite,
    }
}

fn wants(kind: Term, profile: &Profile) -> Option<bool> {
    let modes = &profile.jobwalk.modes;
    match subject_of(kind) {
        Subject::Contracts => contract::wants(kind, profile),
        Subject::Modes => (!modes.is_empty()).then(|| modes.contains(&mode_of(kind))),
        Subject::Shifts => schedule::works(kind, profile),
    }
}

fn read(asked: &Asked) -> Option<Reading<Subject>> {
    let (main, options) = (&asked.main, asked.question.options());
    let in_options: Vec<Term> =
        options.iter().take(12).filter_map(|it| kinds_in(&main.tag_alike(&it.label)).first().copied()).collect();
    let listing = if main.has(KIND) && kinds_in(main).is_empty() { &asked.aside } else { main };
    let in_label = kinds_in(listing);
    let offers_a_choice = in_label.len() > 1
        && (listing.has(Or) || listing.text.contains(['/', ',']))
        && !main.any(&[Available, Can, Willing]);
    let names_the_subject = main.has(KIND)
        && main.any(&[CONTRACT, Work])
        && main.only(&[KIND, CONTRACT, Work, Preferred, Expect, Wish, Explain]);
    let subject = match in_options.first() {
        Some(kind) if in_options.len() * 2 >= options.len() && in_options.len() > 1 && !asked.is_yes_no() => {
            subject_of(*kind)
        }
        _ if !options.is_empty() => return None,
        _ if offers_a_choice => subject_of(in_label[0]),
        _ if names_the_subject && (main.has(CONTRACT) || words::mentions(main.text, "employment")) => {
            Subject::Contracts
        }
        _ => return None,
    };
    let is_a_wish = main.any(&[Expect, Preferred, Willing, Available, Wish, Applying, Can]);
    if main.any(&[Previous, Past, Experience, Used, Recent, Not])
        || main.has(Current) && !is_a_wish
        || asked.topic != crate::section::Topic::Own
    {
        return None;
    }
    let words = [
        KIND, AGREES, NEUTRAL, SHIFT, OFFICE, Location, Preferred, Expect, Wish, Willing, Available, Job, Work,
        Applying, Current, Full, Explain, EITHER,
    ];
    let words = [&words[..], &CONTRACTS, &MODES, &WHEN].concat();
    Some(Reading::of_fact(subject, &words).with_remarks_of(&words).tolerating(1))
}

/// Whether the person wants what an option offers, and whether it says nothing else.
fn judge(option: &str, Context { profile, lang, .. }: &Context) -> (Option<bool>, bool) {
    let (head, _) = crate::rule::split_brackets(option);
    let said = tagged(&head, lang);
    let verdicts: Vec<Option<bool>> = kinds_in(&said).into_iter().map(|kind| wants(kind, profile)).collect();
    let is_a_choice = said.has(Or) || head.contains('/');
    let strange = said.besides(
        &[
            &CONTRACTS[..],
            &MODES,
            &WHEN,
            &WEEKDAYS,
            &[SHIFT, NEUTRAL, FULLY, Job, Work, Count, Unit, THROUGH, Narrowing],
        ]
        .concat(),
    );
    let strange = strange.iter().filter(|token| !token.word.starts_with(|c: char| c.is_ascii_digit())).count();
    let is_wanted = match () {
        () if verdicts.is_empty() || said.has(Not) => None,
        () if is_a_choice && verdicts.contains(&Some(true)) => Some(true),
        () if verdicts.contains(&Some(false)) => Some(false),
        () if verdicts.contains(&None) || strange > usize::from(said.any(&[FullTime, PART_TIME, INTERNSHIP])) => None,
        () => Some(true),
    };
    (is_wanted, strange == 0 || is_a_choice)
}

/// For a field that shows no options.
fn in_words(subject: Subject, Context { profile, question, lang, .. }: &Context) -> Answer {
    let offered = kinds_in(&tagged(&question.label, lang));
    let names = [
        (FullTime, "Full-time"),
        (PART_TIME, "Part-time"),
        (TEMPORARY, "Temporary"),
        (FREELANCE, "Freelance"),
        (INTERNSHIP, "Internship"),
        (REMOTE, "Remote"),
        (HYBRID, "Hybrid"),
        (ON_SITE, "On-site"),
    ];
    let is_asked = |kind: Term| if offered.len() > 1 { offered.contains(&kind) } else { subject_of(kind) == subject };
    let wanted: Vec<&str> = names
        .iter()
        .filter(|(kind, _)| is_asked(*kind) && wants(*kind, profile) == Some(true))
        .map(|(_, name)| *name)
        .collect();
    let answer = found(Value::text(&wanted.join(" or ")), "wishes for a job")?;
    Ok(answer.certain_if(wanted.len() == 1 && question.language(lang) == "en"))
}

fn answer(subject: &Subject, context: &Context) -> Answer {
    let Context { facts, profile, question, lang, .. } = context;
    let labels: Vec<&String> = question.options().iter().map(|option| &option.label).collect();
    if labels.is_empty() {
        return in_words(*subject, context);
    }
    let is_either = |label: &str| tagged(label, lang).has(EITHER);
    let judged: Vec<(&String, Option<bool>, bool)> = (labels.iter().filter(|label| !is_either(label)))
        .map(|label| (*label, judge(label, context)))
        .map(|(label, (is_wanted, is_plain))| (label, is_wanted, is_plain))
        .collect();
    let wanted: Vec<&String> =
        judged.iter().filter(|(_, is_wanted, _)| *is_wanted == Some(true)).map(|(label, ..)| *label).collect();
    // That someone works by day is only inferred, and some who work nights work nothing else.
    let is_by_day = |label: &&String| kinds_in(&tagged(label, lang)).contains(&DAYTIME);
    let may_shun_days = profile.jobwalk.shifts.nights == Some(true);
    let is_plain = judged.iter().all(|(_, is_wanted, is_plain)| *is_plain || *is_wanted != Some(true))
        && !(may_shun_days && wanted.iter().any(is_by_day));
    let knows_shifts = *subject != Subject::Shifts || profile.jobwalk.shifts != Default::default();
    if wanted.is_empty() || !knows_shifts {
        return Err("Your profile does not say which of these you want.".into());
    }
    let chosen =
        |labels: &[&String]| certain(Value::Any(labels.iter().map(|it| (*it).clone()).collect()), "wishes for a job");
    if question.takes_several() {
        return Ok(chosen(&wanted).certain_if(is_plain));
    }
    let is_as_posted = |label: &&&String| {
        let is_posted = |kind: &Term| match subject_of(*kind) {
            Subject::Contracts => contract::meant_by(*kind).iter().any(|it| facts.job.contract.contains(it)),
            Subject::Modes => facts.job.mode == Some(mode_of(*kind)),
            Subject::Shifts => facts.job.title.as_ref().is_some_and(|title| tagged(title, lang).has(*kind)),
        };
        kinds_in(&tagged(label, lang)).iter().any(is_posted)
    };
    let is_first_wish = |label: &&&String| {
        let first = |kind: &Term| {
            MODES.contains(kind) && profile.jobwalk.modes.first() == Some(&mode_of(*kind)) || *kind == FullTime
        };
        kinds_in(&tagged(label, lang)).iter().any(first)
    };
    let either = labels.iter().find(|label| is_either(label)).filter(|_| wanted.len() == judged.len());
    let best = either
        .or_else(|| wanted.iter().find(is_as_posted))
        .or_else(|| wanted.iter().find(is_first_wish))
        .unwrap_or(&wanted[0]);
    let has_no_rival = wanted.len() == 1
        && judged.iter().all(|(label, is_wanted, _)| {
            is_wanted.is_some() || kinds_in(&tagged(label, lang)).iter().all(|kind| subject_of(*kind) != *subject)
        });
    Ok(chosen(&[best]).certain_if(has_no_rival && is_plain))
}

/// One choice says nothing against the others.
fn learn(subject: &Subject, given: &Given, Context { profile, question, lang, .. }: &Context) -> Option<Lesson> {
    let chosen: Vec<Term> = given.values.iter().flat_map(|value| kinds_in(&tagged(value, lang))).collect();
    let is_whole = question.takes_several();
    match subject {
        Subject::Contracts if is_whole || profile.jobwalk.contracts.is_empty() => {
            let named = chosen
                .iter()
                .filter(|kind| subject_of(**kind) == Subject::Contracts)
                .map(|kind| contract::meant_by(*kind)[0]);
            let mut wanted: Vec<Contract> = named.collect();
            wanted.sort_by_key(|it| it.key());
            wanted.dedup();
            if is_whole { contract::lesson(&wanted) } else { contract::accepting(*wanted.first()?) }
        }
        Subject::Modes => super::terms::office::accepting(
            mode_of(*chosen.iter().find(|it| MODES.contains(it))?),
            &profile.jobwalk.modes,
        ),
        Subject::Shifts => {
            let offered: Vec<Term> =
                question.options().iter().flat_map(|it| kinds_in(&tagged(&it.label, lang))).collect();
            let told = SHIFTS.into_iter().filter(|shift| chosen.contains(shift) || is_whole && offered.contains(shift));
            Lesson::joined(told.map(|shift| schedule::lesson(shift, chosen.contains(&shift))))
        }
        Subject::Contracts => None,
    }
}
