#[cfg(test)]
use crate::rule::Example;
use crate::rule::{Answer, Asked, Context, NoAnswer, Reading, Rule, certain, found};
use crate::section::Topic;
use crate::value::Value;
use crate::vocab::Term::*;
use crate::vocab::{RuleWords, rule_tags};

pub static RULE: Rule<Wanted> = Rule {
    name: "position",
    about: "The job that you are applying for",
    words: Some(&WORDS),
    read,
    answer,
    differs_by_company: true,
    #[cfg(test)]
    examples: &[
        Example::text("Position applied for", "Staff Backend Engineer").at_initech(),
        Example::choice("Which role are you applying to?", "Designer|Staff Backend Engineer", "Staff Backend Engineer")
            .at_initech(),
        Example::text("What kind of role are you looking for?", "Senior Backend Engineer?"),
        Example::text("Position applied for", "none"),
        Example::text("Why are you applying for this role?", "none").at_initech(),
        Example::text("Other positions that you have applied for", "none").at_initech(),
    ],
    ..Rule::DEFAULT
};

rule_tags!(APPLIES_FOR, WISHED_FOR);

#[derive(Debug, PartialEq)]
pub enum Wanted {
    ThisJob,
    /// In an open application.
    AnyJob,
}

static WORDS: RuleWords = RuleWords::anchored(
    &["[en]
APPLIES_FOR: applying, applied, apply, desired, sought
WISHED_FOR: interested in, looking for, seeking, interest|interests you
Job: roles, positions, jobs, vacancy, opening
[de]
APPLIES_FOR: bewirbst, bewerben, bewerbung als, gewünschte
Filler: sich
[fr]
APPLIES_FOR: postulez, postules, souhaité, visé
[es]
APPLIES_FOR: postulas, aplicas, solicitado, solicita
[nl]
APPLIES_FOR: solliciteer, solliciteert
"],
    &[APPLIES_FOR, WISHED_FOR],
);

fn read(asked: &Asked) -> Option<Reading<Wanted>> {
    let (main, words) = (&asked.main, [APPLIES_FOR, Job, Title, Name, Current]);
    let of_a_wish = [WISHED_FOR, Job, Explain, Wish];
    let asks_which = main.has(What) && main.before(Job, WISHED_FOR) && asked.question.is_text();
    if asks_which && main.only(&of_a_wish) {
        return Some(Reading::of_fact(Wanted::AnyJob, &of_a_wish));
    }
    let asks = main.has(APPLIES_FOR)
        && main.has(Job)
        && asked.plain(&words)
        && !main.any(&[Hold, Past])
        && asked.takes_a_value();
    (asks && asked.topic == Topic::Own && !asked.question.is_essay()).then(|| Reading::of_fact(Wanted::ThisJob, &words))
}

fn answer(wanted: &Wanted, Context { facts, profile, .. }: &Context) -> Answer {
    if *wanted == Wanted::AnyJob {
        let titles = Value::text(&profile.jobwalk.target_titles.join(", "));
        return Ok(found(titles.or(Value::text(&profile.basics.label)), "target titles or headline")?.certain_if(false));
    }
    let title =
        facts.job.title.as_deref().and_then(Value::text).ok_or(NoAnswer::Quiet("The page does not name the job."))?;
    // Without a posting's own data, the title may be any heading of the page.
    let is_read_well = !matches!(facts.job.source, domain::posting::Source::Page);
    Ok(certain(title, "job's posting").because("It is the title of the posting.").certain_if(is_read_well))
}
