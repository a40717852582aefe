//! Claims that the profile's facts decide. Its words cannot: "German" in a CV does not make it a native language.

mod clause;
mod clearance;
mod expiry;
mod language;
mod mobility;
mod rights;
mod start;
mod title;

use std::ops::Range;

use words::Sentence;
use words::markdown::without_comments;

use super::{CheckedSentence, Claim, GroundingContext};
use crate::Person;
use crate::prose::span;
use clause::TaggedSentence;
pub(super) use rights::is_about_rights;

#[derive(PartialEq)]
pub(super) enum Standing {
    Right(rights::Right),
    Clearance(clearance::Grades),
    Language(language::Fluency),
    Mobility(mobility::Mobility),
    Start(start::Start),
    Title(title::Title),
}

/// What some of a sentence's tokens say.
type Statement = (Range<usize>, Standing);

impl Standing {
    /// `None` where the profile does not say.
    fn is_true(&self, context: &GroundingContext) -> Option<bool> {
        match self {
            Standing::Right(right) => right.is_true(context),
            Standing::Clearance(grades) => grades.is_true(context.profile),
            Standing::Language(fluency) => fluency.is_true(context.profile),
            Standing::Mobility(mobility) => mobility.is_true(context.profile),
            Standing::Start(start) => start.is_true(context),
            Standing::Title(title) => title.is_true(context),
        }
    }

    fn rule_and_hint(&self) -> (&'static str, &'static str) {
        match self {
            Standing::Right(_) => ("rights", rights::HINT),
            Standing::Clearance(_) => ("clearance", clearance::HINT),
            Standing::Language(_) => ("language", language::HINT),
            Standing::Mobility(mobility::Mobility::Moves) => ("moving", mobility::MOVING_HINT),
            Standing::Mobility(_) => ("driving", mobility::DRIVING_HINT),
            Standing::Start(_) => ("start", start::HINT),
            Standing::Title(_) => ("title", title::HINT),
        }
    }
}

fn statements(tagged: &TaggedSentence) -> Vec<Statement> {
    let readers = [rights::read, clearance::read, language::read, mobility::read, start::read, title::read];
    readers.iter().flat_map(|read| read(tagged)).collect()
}

/// What the person's own documents say. It counts where the profile's facts are silent.
pub(super) fn stated_by(person: &Person) -> Vec<Standing> {
    let mut texts = vec![without_comments(&person.cv), without_comments(&person.achievements)];
    texts.push(person.profile.basics.summary.clone());
    texts.extend(person.profile.certificates.iter().map(|certificate| certificate.name.clone()));
    let sentences = texts.iter().flat_map(|text| Sentence::split(text));
    let stated =
        sentences.flat_map(|sentence| statements(&TaggedSentence::new(&sentence))).map(|(_, standing)| standing);
    title::held_by(person).into_iter().map(Standing::Title).chain(stated).take(500).collect()
}

/// From token `own_from` on, the sentence is the person's own, and only a contradiction counts.
pub(super) fn check<'a>(checked: &CheckedSentence<'a>, context: &GroundingContext, own_from: usize) -> Vec<Claim<'a>> {
    let tagged = TaggedSentence::new(&checked.sentence);
    let of_an_expired = |tokens: Range<usize>| Claim {
        rule: "expired",
        at: tokens.start,
        words: span(&checked.sentence, tokens),
        hint: expiry::HINT,
    };
    let mut claims: Vec<Claim> = expiry::claimed(&tagged, context).into_iter().map(of_an_expired).collect();
    let mut marked: Vec<(Range<usize>, &str)> = Vec::new();
    for (tokens, standing) in statements(&tagged) {
        let is_stated = tokens.start >= own_from || context.stated.contains(&standing);
        let (rule, hint) = standing.rule_and_hint();
        let is_marked =
            marked.iter().any(|(other, its)| *its == rule && other.start < tokens.end && tokens.start < other.end);
        if !standing.is_true(context).unwrap_or(is_stated) && !is_marked {
            claims.push(Claim { rule, at: tokens.start, words: span(&checked.sentence, tokens.clone()), hint });
            marked.push((tokens, rule));
        }
    }
    claims
}
