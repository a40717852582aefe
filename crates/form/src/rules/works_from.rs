use super::address::{self, Part};
#[cfg(test)]
use crate::rule::Example;
use crate::rule::{Answer, Asked, Context, Reading, Rule};
use crate::vocab::Term::{self, *};

pub static RULE: Rule<Part> = Rule {
    name: "works-from",
    about: "The state or country that you would work from",
    read,
    answer,
    #[cfg(test)]
    examples: &[
        Example::text("Which state will you be working from?", "Texas"),
        Example::text("Which state will you be working from?", "Texas?").given(r#"{"willing_to_relocate":true}"#),
    ],
    ..Rule::DEFAULT
};

const WORDS: &[Term] = &[City, Location, Where, Job, Region, Country, Named, WorkFrom, Wish, Hired, Work];

fn read(asked: &Asked) -> Option<Reading<Part>> {
    let asks = asked.main.has(WorkFrom) && asked.takes_a_value() && asked.plain(WORDS);
    if !asks || !address::may_be_of_the_home(asked) || address::asks_whether(asked) {
        return None;
    }
    match address::parts(&asked.main)[..] {
        [part @ (Part::City | Part::Region | Part::Country)] => Some(Reading::of_fact(part, WORDS)),
        [] if asked.question.options().len() > 1 => Some(Reading::of_fact(Part::Region, WORDS)),
        [] if asked.main.any(&[Location, Where]) => Some(Reading::of_fact(Part::City, WORDS)),
        _ => None,
    }
}

fn answer(part: &Part, context: &Context) -> Answer {
    let found = address::answer_parts(&[*part], context)?;
    let stays = context.profile.jobwalk.willing_to_relocate == Some(false);
    Ok(if stays { found } else { found.because("You live there now.").certain_if(false) })
}
