//! Having worked or applied at the employer, knowing someone there, or being referred.

use domain::profile::{Edit, Employment};

use crate::question::{Field, Question};
#[cfg(test)]
use crate::rule::Example;
use crate::rule::{Answer, Asked, Context, Found, Given, Lesson, NoAnswer, Reading, Rule, certain, found, likely};
use crate::value::{Channel, Value};
use crate::vocab::Term::{self, *};
use crate::vocab::{RuleWords, TaggedText, rule_tags};

pub static RULE: Rule<TieAsk> = Rule {
    name: "ties",
    about: "Whether you have worked or applied there, know someone there, or were referred",
    words: Some(&WORDS),
    read,
    answer,
    learn,
    evidence: |_| 1,
    differs_by_company: true,
    #[cfg(test)]
    examples: &[
        Example::choice("Have you worked for us before?", "Yes|No", "No").given(NO_TIES).at_initech(),
        Example::choice("Are you a former employee?", "Yes, as staff|Yes, as a temp|N/A", "N/A?")
            .given(NO_TIES)
            .at_initech(),
        Example::text("If you were referred, by whom? Put N/A if not.", "N/A").given(NO_TIES).at_initech(),
        Example::text("Who referred you to this position?", "none").given(NO_TIES).at_initech(),
        Example::page("<label>Who referred you? <input required></label>", &["N/A?"]).given(NO_TIES).at_initech(),
    ],
    ..Rule::DEFAULT
};

#[cfg(test)]
const NO_TIES: &str = r#"{"ties":[]}"#;

rule_tags! {
    WORKED,
    /// "Worked with" may be as a customer or a supplier.
    WITH,
    APPLIED, FIRST_TIME, RELATIVE,
    /// Those words of `RELATIVE` that take in former colleagues.
    ACQUAINTED,
    REFERRED, WHO, GLUE, AFFILIATE,
    /// "Otherwise put N/A"
    SAYS_TO_PUT,
}

static WORDS: RuleWords = RuleWords::anchored(
    &[include_str!("../../words/rules/ties.txt")],
    &[WORKED, WITH, APPLIED, RELATIVE, REFERRED, Employed],
);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Tie {
    Worked {
        now: bool,
        before: bool,
    },
    Applied,
    Relative,
    /// A friend, or anyone that one knows.
    Acquaintance,
    Referrer,
}

#[derive(Debug, PartialEq)]
pub struct TieAsk {
    tie: Tie,
    /// A yes says that there is none: "Is this your first time applying?"
    is_reversed: bool,
    /// It asks for details from those who have the tie, and says whether the others are to put "N/A".
    details: Option<bool>,
    /// "…in the last 12 months"
    has_a_time_limit: bool,
    /// The words that can only be the employer's name.
    names: Vec<String>,
}

const EXPLAINED: &[Term] = &[
    WORKED, WITH, APPLIED, FIRST_TIME, RELATIVE, REFERRED, WHO, GLUE, AFFILIATE, Current, Previous, Recent, Past, We,
    Our, Company, Job, Hold, From, What, Narrowing, Applying, Count, Unit, Include, Within, Employed, Future,
];

fn tie_in(said: &TaggedText) -> Option<Tie> {
    let looks_back = said.tokens.iter().any(|token| words::is_among("worked interned before past", &token.word));
    let is_past = said.any(&[Previous, Past])
        || looks_back
        || said.lang == "en" && said.tokens.first().is_some_and(|it| it.word == "have");
    let is_about_an_application = said.has(APPLIED) && (is_past || said.has(FIRST_TIME));
    if said.has(ACQUAINTED) {
        Some(Tie::Acquaintance)
    } else if said.has(RELATIVE) {
        Some(Tie::Relative)
    } else if said.has(REFERRED) {
        Some(Tie::Referrer)
    } else if is_about_an_application {
        Some(Tie::Applied)
    } else {
        said.any(&[WORKED, WITH, Employed])
            .then_some(Tie::Worked { now: said.any(&[Current, Employed]) || !is_past, before: is_past })
    }
}

/// Whether it speaks of the employer that asks, and not of any: "Have you ever been employed?", "Do you have children?"
fn points_at_the_employer(said: &TaggedText, tie: Tie, has_a_name: bool) -> bool {
    let is_definite =
        |at: usize| at > 0 && matches!(said.tokens[at - 1].word.as_str(), "this" | "the" | "diesem" | "cette" | "esta");
    let is_named = has_a_name || said.any(&[We, Our]) || said.starts(&[Company]).into_iter().any(is_definite);
    let is_a_noun = |token: &words::Token| {
        ["employee", "staff", "rehire", "internal", "team", "mitarbeite"].iter().any(|it| token.word.starts_with(it))
    };
    let names_its_people = said.tokens.iter().any(is_a_noun);
    match tie {
        Tie::Referrer => true,
        Tie::Applied => {
            is_named || said.has(FIRST_TIME) || said.has(Job) || said.only(&[APPLIED, Previous, GLUE, Future])
        }
        Tie::Relative | Tie::Acquaintance => is_named || names_its_people,
        Tie::Worked { .. } => is_named || names_its_people && said.any(&[Current, Previous]) && !said.has(Company),
    }
}

fn is_for_those_with_the_tie(remark: &TaggedText, _: &TaggedText) -> bool {
    let says_what_to_put =
        remark.has(NotApplicable) && !remark.has(Named) || remark.has(SAYS_TO_PUT) && remark.at(If) == Some(0);
    let repeats_it = remark.at(If) == Some(0) && remark.any(&[REFERRED, RELATIVE, Yes]);
    says_what_to_put || repeats_it || remark.only(&[RELATIVE, AFFILIATE, WORKED, GLUE, Include, Example, WHO])
}

fn read(asked: &Asked) -> Option<Reading<TieAsk>> {
    let (main, condition) = (&asked.main, &asked.condition);
    let is_a_text = asked.question.is_text();
    let by_condition = tie_in(condition).filter(|_| is_a_text && !condition.has(Not));
    let asks_who = is_a_text
        && main.any(&[REFERRED, RELATIVE])
        && (!asked.wants_yes_or_no() || main.tokens.len() <= 3)
        && !main.any(&[How, Source]);
    let said = if by_condition.is_some() { condition } else { main };
    let (tie, wants_details) = (tie_in(said)?, by_condition.is_some() || asks_who);
    let names: Vec<String> = said.unknown().iter().filter(|it| it.is_capitalised()).map(|it| it.word.clone()).collect();
    let is_another_question = said.any(&[Authorized, Sponsor, Willing, Available, Can, Wish, Will, Named, Experience]);
    if !wants_details && !asked.wants_yes_or_no()
        || is_another_question
        || !points_at_the_employer(said, tie, !names.is_empty())
    {
        return None;
    }
    let says_to_put = asked.aside.has(NotApplicable) || main.has(NotApplicable);
    let ask = TieAsk {
        tie,
        is_reversed: said.has(FIRST_TIME),
        details: wants_details.then_some(says_to_put),
        has_a_time_limit: said.has(Unit),
        names,
    };
    // What is asked of those who have the tie does not matter to the others.
    let details = main.tokens.iter().filter(|_| by_condition.is_some()).map(|token| token.word.clone());
    let strange = said.besides(&[EXPLAINED, &[If]].concat()).into_iter().filter(|it| !it.is_capitalised()).count();
    let words = [EXPLAINED, if by_condition.is_some() { &[If] } else { &[] }].concat();
    let reading = if wants_details { Reading::of_fact(ask, &words) } else { Reading::of_claim(ask, &words) };
    Some(
        reading
            .taking(details)
            .passing(is_for_those_with_the_tie)
            .with_remarks_of(&[WORKED, GLUE, AFFILIATE, Current, Previous])
            .allowing_the_jobs_names()
            .joining_claims()
            .with_any_subject()
            .tolerating(if matches!(tie, Tie::Worked { .. }) { 0 } else { 3 })
            .unsure_if(
                tie == Tie::Referrer && words::mentions(said.text, "agency"),
                "an agency is no tie to the employer",
            )
            .unsure_if(strange > 0, crate::wording::UNKNOWN_WORDS),
    )
}

/// `Some(false)` for a name that only shares a word with the other, and so may be a part of it.
fn is_the_company(name: &str, company: &str) -> Option<bool> {
    let (name, company) = (words::company_key(name), words::company_key(company));
    let begins_with = |long: &str, short: &str| !short.is_empty() && long.split(' ').next() == short.split(' ').next();
    (begins_with(&name, &company) || words::mentions(&name, &company) || words::mentions(&company, &name))
        .then_some(name == company)
}

fn from_the_history(ask: &TieAsk, Context { facts, profile, .. }: &Context) -> Option<Answer> {
    let at_the_company = |job: &'_ Employment| is_the_company(&job.name, &facts.company);
    let (job, is_the_same) = profile.work.iter().find_map(|job| Some((job, at_the_company(job)?)))?;
    let ground = format!("You {} at {}.", if job.is_current() { "work" } else { "worked" }, job.name);
    let (now, before) = match ask.tie {
        Tie::Worked { .. } if ask.has_a_time_limit && !job.is_current() => return Some(Err(ground.into())),
        Tie::Worked { now, before } => (now, before),
        Tie::Applied => return Some(Ok(likely(Value::Yes(true), ground))),
        Tie::Acquaintance => return Some(Err(ground.into())),
        Tie::Relative | Tie::Referrer => return None,
    };
    let yes = now && job.is_current() || before;
    Some(Ok(certain(Value::Yes(yes), "work history")
        .because(ground)
        .certain_if(is_the_same && (now || !job.is_current()))))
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
        Some(ties) if ties.iter().any(|name| is_the_company(name, &facts.company).is_some()) => {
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

fn answer(ask: &TieAsk, context: &Context) -> Answer {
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

fn learn(ask: &TieAsk, given: &Given, Context { facts, profile, questions, lang, .. }: &Context) -> Option<Lesson> {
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

#[cfg(test)]
mod tests {
    use super::NO_TIES;
    use crate::Facts;
    use crate::testing::{at_initech, check, facts_given, select, yes_or_no};

    #[test]
    fn someone_without_ties_has_none_of_any_kind() {
        yes_or_no(
            NO_TIES,
            &[
                ("Has Initech or one of its subsidiaries ever employed you?", "No"),
                ("Do you have relatives or close friends who work here?", "No"),
                ("Did a current employee refer you? If so, who?", "No"),
                ("Have you applied to this company in the last 12 months?", "No"),
                ("Is this your first time applying to Initech?", "Yes"),
                ("Haben Sie schon einmal bei Initech gearbeitet?", "No"),
            ],
        );
    }

    #[test]
    fn a_tie_to_anyone_else_is_not_known() {
        let labels = [
            "Have you worked for Globex?",
            "Have you worked in Austin?",
            "Have you ever been employed?",
            "Do you have family members who work for a competitor?",
            "Have you worked with Initech products?",
            "Would you work for us again?",
            "Are you related to a government official?",
        ];
        yes_or_no(NO_TIES, &labels.map(|label| (label, "none")));
    }

    #[test]
    fn the_list_does_not_say_which_tie_it_is() {
        yes_or_no(r#"{"ties":["Initech"]}"#, &[("Were you referred?", "none"), ("Have you worked here?", "none")]);
        yes_or_no(r#"{"ties":["Globex"]}"#, &[("Were you referred?", "No")]);
        yes_or_no("{}", &[("Were you referred?", "none"), ("Have you worked here?", "No?")]);
        yes_or_no(r#"{"ties":[],"heard_through":"A friend"}"#, &[("Were you referred?", "none")]);
    }

    #[test]
    fn the_work_history_and_the_tracker_go_before_the_list() {
        let at = |company: &str| Facts { company: company.into(), ..at_initech(facts_given(NO_TIES)) };
        for (company, label, expected) in [
            ("Harbor Freightworks, Inc.", "Have you ever worked for us?", "Yes"),
            ("Harbor Freightworks", "Do you currently work for us?", "No"),
            ("Harbor Freightworks", "Worked here before?", "Yes"),
            ("Harbor Freightworks", "Have you worked for us in the past 12 months?", "none"),
            ("Harbor Group", "Have you ever worked for us?", "Yes?"),
            ("Northgate Payments", "Are you a current employee?", "Yes"),
            ("Harbor Freightworks", "Do you know anyone who works here?", "none"),
        ] {
            check(&at(company), &select(label, "Yes|No"), &[expected]);
        }
        let again = Facts { has_applied_before: true, ..at("Initech") };
        check(&again, &select("Have you applied here before?", "Yes|No"), &["Yes?"]);
    }
}
