use super::document::{first_sentence, heading, says_only_upload};
use crate::question::Question;
#[cfg(test)]
use crate::rule::Example;
use crate::rule::Rule;
use crate::vocab::TaggedText;
use crate::vocab::Term::*;

pub static RULE: Rule = Rule {
    name: "cv-parser",
    about: "An uploader that would fill the form from a CV, and gets none if another upload takes it",
    by_control,
    answer: |(), _| Err("This uploader would overwrite the form with its own reading of your CV.".into()),
    evidence: |()| 1,
    #[cfg(test)]
    examples: &[Example::page(
        "<label>Autofill from your resume <input type=file></label><label>Resume <input type=file></label>",
        &["-", "cv.pdf"],
    )],
    ..Rule::DEFAULT
};

fn by_control(question: &Question, lang: &str) -> Option<()> {
    if !question.is_upload() {
        return None;
    }
    let sentence = first_sentence(question);
    let (main, heading) = (TaggedText::new(&sentence, lang), heading(question, lang));
    let parses = main.has(Parse)
        || heading.has(Parse) && heading.tokens.len() <= 6
        || says_only_upload(&main) && TaggedText::new(&question.hints.nearby, lang).has(Parse);
    parses.then_some(())
}
