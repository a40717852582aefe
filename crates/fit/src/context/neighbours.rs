//! The sentences that may qualify one: those that hang on it, and those on the same topic.

use std::sync::LazyLock;

use words::{Hit, Lexicon, Sentence, has};

use super::topic::{Topic, names_another_subject};
use crate::advert::{Advert, Line, Section};

words::tags! { enum Cue { Turn, Though, Pointer, Job, Empty, Preposition, Verb, Rule, Firm } }

static CUES: LazyLock<Lexicon<Cue>> =
    LazyLock::new(|| Lexicon::from_table(include_str!("../../words/context.txt"), Cue::parse));

/// How many sentences after one are its neighbours. Before it, only one is.
const NEIGHBOURS_AFTER: usize = 2;

/// The pronouns that stand for something in an earlier sentence, unlike the "this" of "this role".
fn pointers(sentence: &Sentence) -> Vec<Hit<Cue>> {
    let cues = CUES.all(&sentence.tokens);
    let points_back = |pointer: &&Hit<Cue>| {
        let is_at = |tag, at: usize| cues.iter().any(|cue| cue.tag == tag && cue.range().contains(&at));
        let is_the_job = (1..=3).any(|ahead| is_at(Cue::Job, pointer.start + ahead));
        let may_join_clauses = ["that", "das"].contains(&sentence.word(pointer.start));
        let joins_clauses = may_join_clauses && pointer.start > 0 && !is_at(Cue::Preposition, pointer.start - 1);
        let is_an_acronym = sentence.tokens[pointer.start].is_all_caps();
        !is_the_job && !joins_clauses && !is_an_acronym && !is_at(Cue::Empty, pointer.start)
    };
    cues.iter().filter(|cue| cue.tag == Cue::Pointer).filter(points_back).copied().collect()
}

/// Whether its subject or its object is in the sentence before: "The interview has two parts. It will be in person."
pub fn refers_back(sentence: &Sentence) -> bool {
    let cues = CUES.all(&sentence.tokens);
    let is_the_subject =
        |pointer: &Hit<Cue>| pointer.start == 0 && cues.iter().any(|cue| cue.tag == Cue::Verb && cue.start == 1);
    let is_the_object = |pointer: &Hit<Cue>| {
        let follows_a_preposition =
            cues.iter().any(|cue| cue.tag == Cue::Preposition && cue.range().end == pointer.start);
        follows_a_preposition && pointer.range().end == sentence.tokens.len()
    };
    pointers(sentence).iter().any(|pointer| is_the_subject(pointer) || is_the_object(pointer))
}

/// Whether it cannot be read without the sentence before it.
fn hangs_on_the_last(line: &Line) -> bool {
    let sentence = &line.sentence;
    let cues = CUES.find(&sentence.tokens);
    let turns = cues.iter().any(|cue| (cue.tag == Cue::Turn && cue.start == 0) || cue.tag == Cue::Though);
    let borrows_its_verb = sentence.text.ends_with('.') && words::ends_in_an_echo(sentence);
    let is_a_footnote = sentence.text.starts_with('(');
    let points_back = line.opens().is_none() && !pointers(sentence).is_empty();
    turns || borrows_its_verb || is_a_footnote || points_back
}

/// Whether the advert says more about the sentence at `at`, in words that no grammar reads.
pub fn is_continued(advert: &Advert, at: usize) -> bool {
    let speaks_of_a_rule = |line: &Line| has(&CUES.find(&line.sentence.tokens), Cue::Rule);
    let following = &advert.lines[at + 1..];
    let mut near = advert.lines[..at].last().into_iter().chain(following.iter().take(NEIGHBOURS_AFTER));
    following.first().is_some_and(hangs_on_the_last) || near.any(speaks_of_a_rule)
}

/// Any other sum may be a threshold, as in "Above £41,700 it is another matter".
fn only_states_the_pay(advert: &Advert, line: &Line) -> bool {
    let stated = advert.posting.pay.as_ref().filter(|pay| line.sentence.text.contains(&pay.quote));
    stated.is_some_and(|pay| posting::pay_certainty(advert.posting, pay, false).is_certain())
}

/// What comes next is taken to be on the same topic, unless its form or its words show otherwise.
fn changes_the_subject(advert: &Advert, line: &Line, next: &Line, topic: Topic) -> bool {
    // A tag or an item has no sequel, though a sum often has its terms below it.
    let stands_alone = !line.is_a_full_sentence() && topic != Topic::Pay;
    let is_the_next_demand = line.section == Section::Needs && !next.is_a_full_sentence();
    let is_a_heading_or_a_field =
        next.opens().is_some() || (next.sentence.text.contains(':') && !next.is_a_full_sentence());
    let is_a_hashtag = next.sentence.text.split_whitespace().all(|word| word.starts_with('#'));
    let only_states_the_pay = topic != Topic::Pay && only_states_the_pay(advert, next);
    stands_alone
        || is_a_hashtag
        || only_states_the_pay
        || is_the_next_demand
        || is_a_heading_or_a_field
        || names_another_subject(&next.sentence)
}

pub fn on_topic<'a>(advert: &'a Advert<'a>, at: usize, topic: Topic) -> impl Iterator<Item = &'a Line<'a>> {
    let near = at.saturating_sub(1)..=at + NEIGHBOURS_AFTER;
    let is_on_topic = move |(index, line): &(usize, &Line)| {
        let is_touched = near.contains(index) && topic.is_touched_by(&line.sentence);
        let goes_on = *index == at + 1 && !changes_the_subject(advert, &advert.lines[at], line, topic);
        (goes_on || is_touched || topic.is_named_in(&line.sentence)) && !line.sentence.text.ends_with('?')
    };
    advert.lines.iter().enumerate().filter(is_on_topic).map(|(_, line)| line)
}
