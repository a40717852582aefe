//! Whether a clause asserts something of the writer, as against denying it, hoping for it or saying it of others.

use std::ops::Range;
use std::sync::LazyLock;

use words::{Hit, Lexicon, Sentence};

use crate::ground::{CUES, Cue};

words::tags! {
    pub enum Tag {
        Joint, Denied, Hoped, Others, Citizen, Am, MayWork, NoSponsor, Permit, Clearance, ClearanceGrade, Moves, MovesTo,
        Starts, NoStart, AtOnce, NoNotice, Licence, Car, Holds, Lapsed, Credential, OfLanguage, Native, Fluent,
        WorkedAs, Is, As, Applying, Former, Filler
    }
}

pub static TAGS: LazyLock<Lexicon<Tag>> =
    LazyLock::new(|| Lexicon::from_table(include_str!("../../../words/standing.txt"), Tag::parse));

/// Up to this many words with no "I" are a note on oneself, such as "Available immediately".
const LONGEST_NOTE: usize = 10;

pub struct TaggedSentence<'a> {
    pub sentence: &'a Sentence<'a>,
    tags: Vec<Hit<Tag>>,
    cues: Vec<Hit<Cue>>,
}

impl<'a> TaggedSentence<'a> {
    pub fn new(sentence: &'a Sentence<'a>) -> Self {
        Self { sentence, tags: TAGS.all(&sentence.tokens), cues: CUES.all(&sentence.tokens) }
    }

    pub fn all(&self, tag: Tag) -> impl Iterator<Item = Range<usize>> {
        self.tags.iter().filter(move |hit| hit.tag == tag).map(Hit::range)
    }

    pub fn has(&self, tag: Tag, within: &Range<usize>) -> bool {
        self.all(tag).any(|found| within.contains(&found.start))
    }

    pub fn is(&self, tag: Tag, at: usize) -> bool {
        self.all(tag).any(|found| found.contains(&at))
    }

    pub fn has_cue(&self, cue: Cue, within: &Range<usize>) -> bool {
        self.cues.iter().any(|hit| hit.tag == cue && within.contains(&hit.start))
    }

    pub fn whole(&self) -> Range<usize> {
        0..self.sentence.tokens.len()
    }

    /// The clause, or the clauses, in which some tokens stand.
    pub fn clause(&self, tokens: &Range<usize>) -> Range<usize> {
        let opens_one = |at: &usize| self.sentence.gap(*at).contains([',', ';', '|', '·']) || self.is(Tag::Joint, *at);
        let end = self.whole().end;
        (0..=tokens.start).rev().find(opens_one).unwrap_or(0)..(tokens.end..end).find(opens_one).unwrap_or(end)
    }

    /// The end of "the role requires citizenship and a clearance".
    fn continues_a_demand(&self, clause: &Range<usize>) -> bool {
        let demand = self.all(Tag::Others).filter(|found| found.end <= clause.start).last();
        matches!(self.sentence.word(clause.start), "and" | "und" | "sowie")
            && demand.is_some_and(|demand| !self.has_cue(Cue::Me, &(demand.end..clause.end)))
    }

    /// A denial within `tokens` is a part of what they claim, as in "no notice period".
    pub fn asserts(&self, tokens: &Range<usize>) -> bool {
        let (clause, whole) = (self.clause(tokens), self.whole());
        let outside =
            |tag| self.all(tag).filter(|found| clause.contains(&found.start) && !tokens.contains(&found.start));
        // What follows limits the claim and leaves it standing: "without restriction", "if required".
        let limit = (tokens.end..clause.end)
            .find(|at| matches!(self.sentence.word(*at), "without" | "with" | "ohne" | "if" | "as" | "when" | "falls"))
            .unwrap_or(clause.end);
        let is_withheld =
            [Tag::Denied, Tag::Hoped, Tag::Others].into_iter().flat_map(outside).any(|found| found.start < limit);
        let is_of_the_reader =
            self.has_cue(Cue::You, &(clause.start..tokens.start + 1)) && !self.has_cue(Cue::Me, &clause);
        let is_a_note = whole.len() <= LONGEST_NOTE && !self.has_cue(Cue::You, &whole);
        (self.has_cue(Cue::Me, &whole) || is_a_note)
            && !is_withheld
            && !self.continues_a_demand(&clause)
            && !is_of_the_reader
            && !self.sentence.text.trim_end().ends_with('?')
    }

    pub fn asserted(&self, tag: Tag) -> impl Iterator<Item = Range<usize>> {
        // The gap of a pattern may hold a "not" or a "becoming".
        let may_deny = matches!(tag, Tag::NoSponsor | Tag::NoNotice | Tag::Moves);
        let is_whole =
            move |found: &Range<usize>| may_deny || !(self.has(Tag::Denied, found) || self.has(Tag::Hoped, found));
        self.all(tag).filter(move |found| is_whole(found) && self.asserts(found))
    }
}
