use super::lives_in::lives_in_any;
#[cfg(test)]
use crate::rule::Example;
use crate::rule::{Answer, Asked, Context, Given, Lesson, NoAnswer, Reading, Rule, found, likely};
use crate::value::Value;
use crate::vocab::TaggedText;
use crate::vocab::Term::{self, *};
use crate::wording::SECOND_CLAUSE;

pub static RULE: Rule<Destination> = Rule {
    name: "relocation",
    about: "Whether you would move for the job",
    read,
    answer,
    learn,
    evidence: |_| 1,
    #[cfg(test)]
    examples: &[
        Example::choice("Would you be willing to relocate to Denver?", "Yes|No", "No"),
        Example::choice("Would you be willing to move to another city?", "Yes|No", "No"),
        Example::choice("Umzugsbereitschaft", "Ja|Nein", "Nein"),
        Example::choice("Open to relocation?", "Gladly|I can't move at present", "I can't move at present"),
        // Questions that ask more stay open.
        Example::choice("Are you willing to relocate to Austin?", "Yes|No", "-"),
        Example::choice("Would you be willing to move to night shifts?", "Yes|No", "-"),
        Example::choice("Open to relocation?", "Yes|No, and I dislike trains|No, but I would fly in", "-"),
        Example::choice("Sind Sie bereit, statt eines Umzugs zu pendeln?", "Ja|Nein", "-"),
        Example::choice("Will you need relocation assistance?", "Yes|No", "No?"),
    ],
    ..Rule::DEFAULT
};

#[derive(Debug, PartialEq)]
pub enum Destination {
    Given,
    Anywhere,
    /// It asks whether one needs help with a move.
    NeedsHelp,
}

const WORDS: &[Term] = &[
    Relocate, Move, Willing, Available, Wish, Current, Hired, Job, Work, Named, Location, City, Country, Region, Can,
    Our, Company, Future,
];

/// The capitalised words that follow "to" or "in", as in "to Round Rock".
fn town_to_move_to(said: &TaggedText) -> Vec<String> {
    let unknown = said.unknown();
    let is_name = |token: &&words::Token| token.is_capitalised() && unknown.contains(token);
    let after_verb = said.hits.iter().find(|hit| matches!(hit.tag, Relocate | Move)).map_or(0, |hit| hit.range().end);
    // German and Dutch put the verb last.
    let from = if matches!(said.lang, "de" | "nl") { 1 } else { after_verb };
    let first =
        (from.max(1)..said.tokens.len()).find(|at| is_name(&&said.tokens[*at]) && said.is_at(&[Towards, Move], at - 1));
    let names = said.tokens[first.unwrap_or(said.tokens.len())..].iter().take_while(is_name);
    names.map(|token| token.word.clone()).collect()
}

fn read(asked: &Asked) -> Option<Reading<Destination>> {
    let main = &asked.main;
    if main.has(Relocate)
        && main.has(Assist)
        && main.has(Need)
        && asked.wants_yes_or_no()
        && !main.any(&[Sponsor, Visa, Not])
    {
        return Some(Reading::of_claim(Destination::NeedsHelp, &[WORDS, &[Assist, Need]].concat()));
    }
    let town = town_to_move_to(main);
    let names_a_place = !main.places.is_empty() || !town.is_empty() || main.any(&[Country, Region, Location, Our]);
    let destination = if names_a_place { Destination::Given } else { Destination::Anywhere };
    let moves = main.has(Move) && (!main.places.is_empty() || main.any(&[Location, City, Country, Region]));
    let asks = (main.has(Relocate) || moves) && (main.any(&[Willing, Available, Will, Can]) || main.only(&[Relocate]));
    let is_list =
        !asked.question.options().is_empty() && main.any(&[Location, City, Country, Region]) && !asked.is_yes_no();
    if !asks || is_list || main.any(&[What, Where, When]) {
        return None;
    }
    // "Would you move, or work from here?"
    let has_second_verb = main.hits.iter().any(|joint| {
        let mut after = main.hits.iter().filter(|hit| hit.start > joint.start);
        matches!(joint.tag, And | Or) && after.any(|hit| matches!(hit.tag, Work | Own | Hold))
            || joint.tag == Work && main.any(&[And, Or])
    });
    let is_job_first =
        main.hits.iter().take_while(|hit| !matches!(hit.tag, Relocate | Move)).any(|hit| matches!(hit.tag, Job | Work));
    let elsewhere: &[Term] = if main.any(&[Location, City, Country, Region]) { &[Other] } else { &[] };
    Some(
        Reading::of_claim(destination, &[WORDS, elsewhere].concat())
            .taking(town)
            .allowing_the_jobs_names()
            .tolerating(4)
            .doubted_if(main.any(&[Assist, Travel]), SECOND_CLAUSE)
            .doubted_if(has_second_verb, SECOND_CLAUSE)
            .doubted_if(main.lang == "en" && is_job_first, "it may be about the job and not about moving"),
    )
}

fn answer(destination: &Destination, Context { profile, question, .. }: &Context) -> Answer {
    let (willing, home) = (profile.jobwalk.willing_to_relocate, &profile.basics.location);
    if *destination == Destination::NeedsHelp {
        let stays = (willing == Some(false)).then(|| likely(Value::Yes(false), "You would not move."));
        return stays.ok_or(NoAnswer::Quiet("Only you know what a move would need."));
    }
    let names_the_home = [&home.city, &home.region].iter().any(|place| words::mentions(&question.label, place))
        || lives_in_any(profile, &TaggedText::new(&question.label, "").places) == Some(true);
    if names_the_home {
        return Err(NoAnswer::Quiet("It names the place where you live already."));
    }
    let found = found(willing.map(Value::Yes), "word on relocating")?;
    let is_a_promise = *destination == Destination::Given && willing == Some(true);
    Ok(if is_a_promise {
        found.because("You would move for a job, though perhaps not there.").certain_if(false)
    } else {
        found
    })
}

/// A No to one place is no No to all.
fn learn(destination: &Destination, given: &Given, _: &Context) -> Option<Lesson> {
    let yes = given
        .yes
        .filter(|_| *destination != Destination::NeedsHelp)
        .filter(|yes| *yes || *destination == Destination::Anywhere)?;
    Some(Lesson::flag(&["willing_to_relocate"], yes, ["You would move for a job.", "You would not move for a job."]))
}
