#[cfg(test)]
use crate::rule::Example;
use crate::rule::{Answer, Asked, Context, Given, Lesson, Reading, Rule, certain, found};
use crate::value::{Channel, Value};
use crate::vocab::Term::*;
use crate::vocab::{RuleWords, TaggedText, rule_tags};

pub static RULE: Rule = Rule {
    name: "heard",
    about: "How you heard of the job",
    words: Some(&WORDS),
    read,
    answer,
    learn,
    evidence: |()| 1,
    #[cfg(test)]
    examples: &[
        Example::text("How did you hear about us?", "Indeed").given(ON_INDEED),
        Example::text("Where did you first come across Initech?", "Indeed").given(ON_INDEED).at_initech(),
        Example::text("Wie bist du auf uns aufmerksam geworden?", "Indeed").given(ON_INDEED),
        Example::text("How did you hear about us?", "none"),
        // The site, or else its kind.
        Example::choice("Source", "Job board|Indeed.com|Other", "Indeed.com").given(ON_INDEED),
        Example::choice("Source", "Friend|Job board (Monster, Dice)|Other", "Job board (Monster, Dice)")
            .given(ON_INDEED),
        Example::choice("Source", "Friend|Glassdoor|Other", "Other?").given(ON_INDEED),
        Example::choice("Source", "Message on Indeed|Indeed job ad", "Indeed job ad").given(ON_INDEED),
        Example::choice("Source", "University website|Initech careers page", "Initech careers page")
            .given(r#"{"heard_through":"Company website"}"#)
            .at_initech(),
        // Other things that one hears of, or learns.
        Example::text("What did you hear about us?", "none").given(ON_INDEED),
        Example::text("How did you learn to code?", "none").given(ON_INDEED),
        Example::choice("Did you hear about us from a friend?", "Yes|No", "none").given(ON_INDEED),
    ],
    ..Rule::DEFAULT
};

#[cfg(test)]
const ON_INDEED: &str = r#"{"heard_through":"Indeed"}"#;

rule_tags! {
    HEARD,
    /// Asks for the channel, where no "how" or "where" does.
    CHANNEL,
    /// What one has heard of.
    OPENING,
    GLUE,
}

static WORDS: RuleWords = RuleWords::anchored(&[include_str!("../../words/rules/heard.txt")], &[HEARD, CHANNEL]);

/// "If you were referred, name the person" is for others than the usual answer is.
fn is_for_some(remark: &TaggedText, _: &TaggedText) -> bool {
    remark.at(If) == Some(0)
}

fn read(asked: &Asked) -> Option<Reading> {
    let main = &asked.main;
    let is_to_the_person = main.lang != "en" || main.tokens.len() < 5 || main.has(Own);
    let asks_how = main.has(HEARD)
        && is_to_the_person
        && match main.at(What).is_some_and(|at| at < 2) {
            true => main.has(CHANNEL) || asked.question.options().len() > 2,
            false => main.any(&[How, Where, CHANNEL]),
        };
    let is_bare = main.has(CHANNEL) && main.only(&[CHANNEL, OPENING, Job, Applying]);
    if !asks_how && !is_bare || asked.is_yes_no() || main.any(&[Explain, Contact]) {
        return None;
    }
    let words =
        [HEARD, CHANNEL, OPENING, GLUE, How, Where, Job, Company, Applying, Past, Our, Work, Current, Offer, Wish];
    let is_of_the_job =
        main.any(&[OPENING, Job, Company, We, Our]) || main.unknown().iter().all(|it| it.is_capitalised());
    let names = main.unknown().into_iter().filter(|token| token.is_capitalised()).map(|token| token.word.clone());
    Some(
        Reading::of_fact((), &words)
            .passing(is_for_some)
            .with_remarks_of(&[GLUE, Explain])
            .taking(names)
            .tolerating(4)
            .doubted_if(!is_of_the_job, "it may ask how you learned something else"),
    )
}

fn answer((): &(), Context { facts, profile, .. }: &Context) -> Answer {
    let channel = |name: String| Value::Channel(Channel { name, company: facts.company.clone() });
    match facts.source.as_deref().and_then(Channel::of_source) {
        Some(source) => Ok(certain(channel(source), "tracker")),
        None => found(
            Some(profile.jobwalk.heard_through.clone()).filter(|it| !it.is_empty()).map(channel),
            "usual way of hearing of jobs",
        ),
    }
}

fn learn((): &(), given: &Given, Context { facts, .. }: &Context) -> Option<Lesson> {
    let text = given.text()?.split(" (").next()?;
    let is_their_site = Channel { name: "Company website".into(), company: facts.company.clone() };
    let usual = if Value::Channel(is_their_site).is_shown_by(given.values, "") { "Company website" } else { text };
    let holds_elsewhere =
        Channel::is_known(usual) && !Channel::is_a_person(usual) && !words::mentions(usual, &facts.company);
    holds_elsewhere
        .then(|| Lesson::standing(&["heard_through"], usual, format!("You usually hear of jobs through: {usual}.")))
}

#[cfg(test)]
mod tests {
    use super::ON_INDEED;
    use crate::Facts;
    use crate::testing::{check, facts_given};

    #[test]
    fn the_trackers_source_goes_before_the_usual_answer_if_it_names_a_channel() {
        for (source, expected) in [
            ("www.linkedin.com", "LinkedIn"),
            ("NHS Jobs", "NHS Jobs"),
            ("Career fair", "Career fair"),
            ("greenhouse", "Indeed"),
            ("careers.initech.example", "Indeed"),
        ] {
            check(
                &Facts { source: Some(source.into()), ..facts_given(ON_INDEED) },
                "[How did you find us?]",
                &[expected],
            );
        }
    }
}
