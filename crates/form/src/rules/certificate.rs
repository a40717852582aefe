//! Licences, registrations, certificates and clearances.

use domain::profile::Edit;

use super::degree_held::is_finished;
use crate::question::Question;
#[cfg(test)]
use crate::rule::Example;
use crate::rule::{Answer, Asked, Context, Found, Given, Lesson, NoAnswer, Reading, Rule, certain, likely};
use crate::value::Value;
use crate::vocab::Term::{self, *};
use crate::vocab::{RuleWords, TaggedText, rule_tags};

pub static RULE: Rule<CertificateAsk> = Rule {
    name: "certificate",
    about: "The licences, certificates and clearances that you hold",
    words: Some(&WORDS),
    read,
    by_control,
    answer,
    learn,
    #[cfg(test)]
    examples: &[
        Example::choice("Do you hold an active Secret clearance?", "Yes|No", "Yes")
            .given(r#"{"clearances":["Secret"]}"#),
        Example::choice("Do you hold a Top Secret clearance?", "Yes|No", "none").given(r#"{"clearances":["Secret"]}"#),
    ],
    ..Rule::DEFAULT
};

rule_tags! {
    PAPER, CLEARANCE,
    /// More than one.
    SEVERAL,
    GLUE,
    /// A state of a licence that the profile does not record: "unrestricted".
    STANDING,
}

static WORDS: RuleWords = RuleWords::anchored(
    &["[en]
PAPER: memberships, courses, certif*, licen*, registration*, registered, credential*, accreditation*, qualified, card, ticket, tickets, training, course
SEVERAL: memberships, courses, tickets, certificates, certifications, licences, licenses, registrations, credentials
CLEARANCE: clearance, clearances, security clearance, cleared
GLUE: a, an, the, of, in, on, with, as, for, to, do, are, is, have, has, hold, possess, got, you, your, i, am, any, valid, active, current, currently
GLUE: held, check, attended, completing, up to date, in date, fully, full, which, what, following, these, list, select, all, that, apply, please, relevant, professional, additional, earned, designation, applicable, as applicable, completed, specialty, s, state, practice, practise, confirm
STANDING: unrestricted, unencumbered, good standing
[de]
PAPER: zertifi*, lizenz, zulassung, approbation
SEVERAL: zertifikate, zertifizierungen
GLUE: hast, haben, besitzt, besitzen, verfügst, verfügen, über, bist, sind, du, sie, ein, eine, einen, als, gültige*, welche
[fr]
PAPER: certifi*, habilitation
SEVERAL: certifications
GLUE: avez, êtes, vous, possédez, titulaire, un, une, de, d, du, la, le, quelles
[es]
PAPER: certifica*
SEVERAL: certificaciones, certificados
GLUE: tienes, tiene, cuentas, cuenta, con, un, una, de, el, la, qué
"],
    &[PAPER, CLEARANCE],
);

const FRAME: &[Term] = &[PAPER, CLEARANCE, GLUE, STANDING, Or, And, Example];

#[derive(Debug, PartialEq)]
pub enum CertificateAsk {
    Holds {
        /// The words of each that it names. With none, any will do.
        names: Vec<Vec<String>>,
        is_a_choice: bool,
        is_a_clearance: bool,
        asks_for_standing: bool,
    },
    Which,
}

fn names_in(said: &TaggedText) -> Vec<Vec<String>> {
    let (mut telling, mut names) = (said.outside(FRAME), vec![Vec::new()]);
    let examples = said.at(Example).map(|at| said.tokens[at].start);
    telling.retain(|token| examples.is_none_or(|start| token.start > start));
    for (at, token) in said.tokens.iter().enumerate() {
        if said.is_at(&[Or, And], at) || said.gap_before(at).contains([',', '/']) {
            names.push(Vec::new());
        }
        // The A of "Class A" is no article.
        let is_a_letter = at > 0 && token.raw == "A";
        names
            .last_mut()
            .filter(|_| telling.contains(&token) || is_a_letter)
            .into_iter()
            .for_each(|name| name.push(token.word.clone()));
    }
    names.retain(|name| !name.is_empty());
    names
}

/// Whether `own` has each of the words, or a run of words that one of them abbreviates, and how many of its own are left.
pub fn spare_words(own: &str, asked: &[String]) -> Option<usize> {
    let tokens = words::tokens(own);
    let said = TaggedText::with_rule_words(own, "en", Some(&WORDS));
    let in_brackets = own.find('(').unwrap_or(own.len());
    let mut is_used = vec![false; tokens.len()];
    let initials =
        |words: &mut dyn Iterator<Item = &str>| words.filter_map(|word| word.chars().next()).collect::<String>();
    let spelled_out = (asked.len() > 1).then(|| initials(&mut asked.iter().map(String::as_str)));
    if tokens
        .iter()
        .any(|token| Some(&token.word) == spelled_out.as_ref() && token.is_all_caps() && token.word.len() > 2)
    {
        return Some(0);
    }
    for word in asked {
        let by_stem =
            tokens.iter().position(|token| words::stem(&token.word) == words::stem(word)).map(|at| at..at + 1);
        let abbreviates = |run: &[words::Token]| initials(&mut run.iter().map(|it| it.word.as_str())) == *word;
        let by_initials = || tokens.windows(word.len().max(2)).position(abbreviates).map(|at| at..at + word.len());
        is_used[by_stem.or_else(by_initials)?].fill(true);
    }
    let telling = said.outside(FRAME);
    Some(
        tokens
            .iter()
            .zip(is_used)
            .filter(|(token, is_used)| !is_used && telling.contains(token) && token.start < in_brackets)
            .count(),
    )
}

fn held<'a>(Context { profile, facts, .. }: &Context<'a>, is_a_clearance: bool) -> Vec<&'a str> {
    let valid = profile.certificates.iter().filter(|it| !it.name.is_empty() && !it.has_expired(facts.today));
    match is_a_clearance {
        true => profile.jobwalk.clearances.iter().map(String::as_str).collect(),
        false => valid.map(|it| it.name.as_str()).collect(),
    }
}

/// The person's certificate of that name, and whether it surely is the one: a name or an abbreviation leaves no doubt.
fn find<'a>(asked: &[String], label: &str, all: &[&'a str]) -> Option<(&'a str, bool)> {
    let (own, spare) =
        all.iter().filter_map(|own| Some((*own, spare_words(own, asked)?))).min_by_key(|(_, spare)| *spare)?;
    let is_an_abbreviation =
        words::tokens(label).iter().any(|it| it.is_all_caps() && it.word.len() > 1 && asked.contains(&it.word));
    let is_unfinished = TaggedText::new(own, "en").any(&[Unsure, Unfinished, Explain, Previous, Expect]);
    (!is_unfinished).then_some((own, spare == 0 || is_an_abbreviation))
}

fn read(asked: &Asked) -> Option<Reading<CertificateAsk>> {
    let main = &asked.main;
    if !main.any(&[PAPER, CLEARANCE])
        || main.any(&[Willing, Available, Obtain, Not, Previous, Wish, Experience, Number, When, Date])
        || main.has(Past) && !main.has(SEVERAL)
    {
        return None;
    }
    let (names, telling) = (names_in(main), main.outside(FRAME));
    let taken = telling.iter().map(|token| token.word.clone());
    if !asked.wants_yes_or_no() {
        let lists_them = main.has(SEVERAL) && (names.is_empty() || !asked.question.options().is_empty());
        return lists_them.then(|| {
            Reading::of_fact(CertificateAsk::Which, &[FRAME, &[Past]].concat()).with_remarks_of(FRAME).taking(taken)
        });
    }
    let ask = CertificateAsk::Holds {
        names,
        is_a_choice: main.has(Or) && !main.has(And),
        is_a_clearance: main.has(CLEARANCE),
        asks_for_standing: main.has(STANDING),
    };
    let is_its_abbreviation =
        |remark: &TaggedText, _: &TaggedText| matches!(&remark.tokens[..], [only] if only.is_all_caps());
    Some(
        Reading::of_claim(ask, &[FRAME, &[Hold, Narrowing]].concat())
            .taking(taken)
            .passing(is_its_abbreviation)
            .joining_claims(),
    )
}

/// A bare abbreviation has no word that says what it is: "Are you a CPA?"
fn by_control(question: &Question, _: &str) -> Option<CertificateAsk> {
    const OPENING: &str = "are do you have hold possess a an valid current active";
    let tokens = words::tokens(question.label.get(..question.label.len().min(60))?);
    let (name, opening) =
        tokens.split_last().filter(|(_, opening)| opening.len() >= 3 && question.label.ends_with('?'))?;
    let is_unknown = || TaggedText::new(name.raw, "en").unknown().len() == 1;
    let is_an_abbreviation = name.is_all_caps() && (2..=5).contains(&name.raw.len());
    (is_an_abbreviation && opening.iter().all(|token| words::is_among(OPENING, &token.word)) && is_unknown()).then(
        || {
            let names = vec![vec![name.word.clone()]];
            CertificateAsk::Holds { names, is_a_choice: false, is_a_clearance: false, asks_for_standing: false }
        },
    )
}

/// A finished degree whose initials, with its subject's, are the name: "BSN".
fn degree_called(name: &[String], Context { facts, profile, .. }: &Context) -> Option<Found> {
    let study = profile.education.iter().filter(|study| is_finished(study, facts.today)).find(|study| {
        let whole = format!("{} {}", study.study_type, study.area);
        let tokens = words::tokens(&whole).into_iter().filter(|token| token.is_capitalised());
        name == [tokens.filter_map(|token| token.word.chars().next()).collect::<String>()]
    })?;
    Some(likely(Value::Yes(true), format!("{} in {}.", study.study_type, study.area)))
}

fn which(context @ Context { question, .. }: &Context) -> Answer {
    let all = held(context, false);
    let is_held = |label: &&String| {
        let (head, brackets) = crate::rule::split_brackets(label);
        let names = [head, brackets]
            .into_iter()
            .flat_map(|part| names_in(&TaggedText::with_rule_words(&part, "en", Some(&WORDS))));
        names.into_iter().any(|name| {
            find(&name, label, &all)
                .is_some_and(|(own, is_sure)| is_sure || words::key(own).starts_with(&words::key(label)))
        })
    };
    let listed: Vec<String> = match question.options() {
        [] => all.iter().map(|name| (*name).to_owned()).collect(),
        options => options.iter().map(|option| &option.label).filter(is_held).cloned().collect(),
    };
    let listed = (!listed.is_empty()).then(|| certain(Value::Any(listed), "certificates"));
    listed.ok_or(NoAnswer::Quiet("Your profile shows none of them."))
}

fn answer(ask: &CertificateAsk, context: &Context) -> Answer {
    let CertificateAsk::Holds { names, is_a_choice, is_a_clearance, asks_for_standing } = ask else {
        return which(context);
    };
    let all = held(context, *is_a_clearance);
    let each = names.iter().map(|name| find(name, &context.question.label, &all));
    let best = match () {
        () if names.is_empty() => all.first().filter(|_| *is_a_clearance).map(|own| (*own, true)),
        () if *is_a_choice => each.flatten().max_by_key(|(_, is_sure)| *is_sure),
        () => each.collect::<Option<Vec<_>>>().and_then(|all| all.into_iter().min_by_key(|(_, is_sure)| *is_sure)),
    };
    if let (None, [name]) = (best, &names[..])
        && let Some(degree) = degree_called(name, context)
    {
        return Ok(degree);
    }
    let (own, is_sure) = best.ok_or(NoAnswer::Quiet("Your profile does not show it, which is no reason to say No."))?;
    Ok(certain(Value::Yes(true), own).because(format!("You hold “{own}”.")).certain_if(is_sure && !asks_for_standing))
}

fn learn(ask: &CertificateAsk, given: &Given, Context { question, lang, .. }: &Context) -> Option<Lesson> {
    let CertificateAsk::Holds { names, is_a_clearance, .. } = ask else { return None };
    let ([words], true) = (&names[..], given.yes?) else { return None };
    let said = TaggedText::with_rule_words(&question.label, lang, Some(&WORDS));
    let is_of_the_name = |(at, token): &(usize, &words::Token)| {
        words.contains(&token.word) || !is_a_clearance && said.is_at(&[PAPER], *at)
    };
    let name =
        said.tokens.iter().enumerate().filter(is_of_the_name).map(|(_, token)| token.raw).collect::<Vec<_>>().join(" ");
    let edit = match is_a_clearance {
        true => Edit::add(&["jobwalk", "clearances"], name.as_str()),
        false => Edit::add(&["certificates"], serde_json::json!({ "name": name })),
    };
    (words.len() <= 5).then(|| Lesson::of(edit, format!("You hold “{name}”.")))
}

#[cfg(test)]
mod tests {
    use crate::testing::{boxes, check, facts_with, select};

    #[test]
    fn one_that_has_expired_is_not_held() {
        let nurse = facts_with(
            r#"{"certificates":[{"name":"RN license, Ohio","expires":"2021-06"},{"name":"BLS","expires":"2099"}]}"#,
        );
        check(&nurse, &select("Do you have an active RN license in Ohio?", "Yes|No"), &["none"]);
        check(&nurse, "[Licenses and certifications]", &["BLS"]);
    }

    #[test]
    fn a_certificate_is_known_by_its_name_or_its_initials_and_a_missing_one_is_no_no() {
        let nurse = facts_with(
            r#"{"certificates":[{"name":"Basic Life Support"},{"name":"RN license, Ohio"},{"name":"CCRN (in progress)"}]}"#,
        );
        for (label, expected) in [
            ("Are you BLS certified?", "Yes"),
            ("Do you hold a current Basic Life Support (BLS) certificate?", "Yes"),
            ("Do you have an active RN license in Ohio?", "Yes"),
            ("Do you have an unencumbered RN license?", "Yes?"),
            ("Do you have BLS or ACLS certification?", "Yes"),
            ("Do you have BLS and ACLS certification?", "none"),
            ("Do you hold an Advanced Life Support certificate?", "none"),
            ("Do you have an RN license in Texas?", "none"),
            ("Are you CCRN certified?", "none"),
            ("Has your RN license ever been revoked?", "none"),
        ] {
            check(&nurse, &select(label, "Yes|No"), &[expected]);
        }
        check(&nurse, &boxes("Certifications held (check all that apply)", "ACLS|BLS"), &["BLS"]);
        check(&nurse, &select("Are you an RN?", "Yes|No"), &["Yes"]);
        check(&nurse, &boxes("Which certifications do you hold?", "ACLS|BLS|None"), &["BLS"]);
    }
}
