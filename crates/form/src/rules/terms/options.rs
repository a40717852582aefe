//! Options that say where one lives and whether one would move: "No, but I am willing to relocate".

use domain::terms::Mode;

use super::check::is_ruled_out;
use super::nearness::asks_where_one_lives;
use super::office::Presence;
use super::tags::*;
use crate::question::Question;
use crate::rule::{Context, Found, certain};
use crate::value::Value;
use crate::vocab::TaggedText;
use crate::vocab::Term::*;

/// What an option says of the person.
#[derive(Default)]
struct Claims {
    lives_near: Option<bool>,
    would_move: Option<bool>,
    only_remote: bool,
    polarity: Option<bool>,
}

fn claims_of(option: &TaggedText) -> Claims {
    let stated = |at: usize| !option.is_denied(at);
    let lives = option
        .starts(&[Reside, NEAR, COMMUTE])
        .into_iter()
        .next()
        .filter(|_| asks_where_one_lives(option) || !option.has(Reside));
    let moves = option.starts(&[Relocate, Move]).into_iter().next();
    Claims {
        // "…relocate to a commutable distance"
        lives_near: lives.filter(|lives| moves.is_none_or(|moves| *lives < moves)).map(stated),
        would_move: moves.map(stated),
        only_remote: option.starts(&[REMOTE]).into_iter().any(|at| !is_ruled_out(option, at)),
        polarity: option.polarity(),
    }
}

fn all_claims(question: &Question, lang: &str) -> Vec<Claims> {
    let tagged = |label| TaggedText::with_rule_words(label, lang, Some(&WORDS));
    question.options().iter().take(8).map(|option| claims_of(&tagged(&option.label))).collect()
}

pub fn speak_of_moving(question: &Question, lang: &str) -> bool {
    question.options().len() <= 8 && all_claims(question, lang).iter().any(|claims| claims.would_move.is_some())
}

/// The one option all of whose claims are true.
pub fn truest(presence: &Presence, context: &Context) -> Option<Found> {
    let near = presence.nearness.check(context)?;
    let (is_near, own) = (near.holds?, &context.profile.jobwalk);
    let attends = presence.check_attendance(context).and_then(|check| check.holds) != Some(false);
    let would_come = attends && (is_near || own.willing_to_relocate == Some(true));
    let says_enough = is_near || own.willing_to_relocate.is_some();
    let rate = |claims: &Claims| {
        let is_true = claims.lives_near.is_none_or(|says| says == is_near && (attends || !says))
            && claims
                .would_move
                .is_none_or(|says| !is_near && Some(says) == own.willing_to_relocate && (attends || !says))
            && (!claims.only_remote || !would_come && own.modes.contains(&Mode::Remote));
        let count = usize::from(claims.lives_near.is_some())
            + usize::from(claims.would_move.is_some())
            + usize::from(claims.only_remote);
        match count {
            0 => (claims.polarity == Some(would_come) && (is_near || !would_come)).then_some(0),
            _ => is_true.then_some(count),
        }
    };
    let rated: Vec<Option<usize>> = all_claims(context.question, context.lang).iter().map(rate).collect();
    let best = rated.iter().max().filter(|best| best.is_some() && says_enough)?;
    let option = &context.question.options()[rated.iter().position(|rating| rating == best)?];
    let moving = match own.willing_to_relocate.filter(|_| !is_near) {
        Some(true) => " You would move for a job.",
        Some(false) => " You would not move.",
        None => "",
    };
    let is_alone = rated.iter().filter(|rating| *rating == best).count() == 1;
    let known = [super::EXPLAINED, super::office::WORDS, &[Yes, Reside, NEAR]].concat();
    let says_no_more = TaggedText::with_rule_words(&option.label, context.lang, Some(&WORDS)).only(&known);
    let is_certain = is_near && says_no_more && presence.is_surely_met(context);
    let found =
        certain(Value::Text(vec![option.label.clone()]), "terms of work").because(format!("{}{moving}", near.ground));
    is_alone.then(|| found.certain_if(is_certain))
}
