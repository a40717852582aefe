//! One term of a job, held against the profile.

use words::Token;

use crate::vocab::TaggedText;
use crate::vocab::Term::{self, *};

pub struct Check {
    /// `None` where the profile does not say.
    pub holds: Option<bool>,
    pub is_sure: bool,
    /// A sentence: why it holds or fails, or what the profile lacks.
    pub ground: String,
}

impl Check {
    pub fn sure(holds: bool, ground: impl Into<String>) -> Check {
        Check { holds: Some(holds), is_sure: true, ground: ground.into() }
    }

    pub fn likely(holds: bool, ground: impl Into<String>) -> Check {
        Check::sure(holds, ground).sure_if(false)
    }

    /// `what` must read well after "Your profile does not say".
    pub fn open(what: &str) -> Check {
        Check { holds: None, is_sure: false, ground: format!("Your profile does not say {what}.") }
    }

    pub fn sure_if(self, holds: bool) -> Check {
        Check { is_sure: self.is_sure && holds, ..self }
    }

    /// One that fails settles it, and otherwise each must hold.
    pub fn all(checks: Vec<Check>) -> Check {
        Check::settled_by(false, checks)
    }

    pub fn any(checks: Vec<Check>) -> Check {
        Check::settled_by(true, checks)
    }

    fn settled_by(settling: bool, checks: Vec<Check>) -> Check {
        let (settle, rest): (Vec<Check>, Vec<Check>) = checks.into_iter().partition(|it| it.holds == Some(settling));
        let (open, others): (Vec<Check>, Vec<Check>) = rest.into_iter().partition(|it| it.holds.is_none());
        let mut grounds: Vec<&str> = others.iter().map(|it| it.ground.as_str()).collect();
        grounds.dedup();
        let together = Check::sure(!settling, grounds.join(" ")).sure_if(others.iter().all(|it| it.is_sure));
        settle.into_iter().min_by_key(|it| !it.is_sure).or(open.into_iter().next()).unwrap_or(together)
    }
}

/// A label while its terms are read.
pub struct Label<'a> {
    pub main: &'a TaggedText<'a>,
    /// With its remarks.
    pub whole: TaggedText<'a>,
    /// The numbers and names that a term has accounted for.
    pub taken: Vec<String>,
}

impl Label<'_> {
    pub fn take<'t>(&mut self, tokens: impl IntoIterator<Item = &'t Token<'t>>) {
        self.taken.extend(tokens.into_iter().map(|token| token.word.clone()));
    }

    pub fn take_at(&mut self, at: usize) {
        self.taken.extend(self.whole.tokens.get(at).map(|token| token.word.clone()));
    }

    /// Whether it names one of `terms` as a term of the job, and not in "no weekends" or "remote is not an option".
    pub fn states(&self, terms: &[Term]) -> bool {
        self.whole.starts(terms).into_iter().any(|at| !is_ruled_out(&self.whole, at))
    }
}

pub fn is_ruled_out(said: &TaggedText, at: usize) -> bool {
    let is_one_clause =
        |from: usize, to: usize| (from + 1..=to).all(|it| !said.gap_before(it).contains([',', '.', ';', '?', '(']));
    said.hits.iter().any(|hit| match hit.tag {
        No | Not | Without if hit.start < at => at - hit.start <= 4 && is_one_clause(hit.start, at),
        Not => hit.start - at <= 3 && is_one_clause(at, hit.start),
        _ => false,
    })
}

/// A number in digits or in words, or one with its unit in a word: "3x", "8am".
pub fn number_at(said: &TaggedText, at: usize) -> Option<u16> {
    let token = said.tokens.get(at)?;
    let digits = token.word.trim_end_matches(|c: char| c.is_ascii_alphabetic());
    digits.parse().ok().or_else(|| words::count(token).filter(|_| said.is_at(&[Count], at)))
}
