//! Which of the person's entries answer what an advert asks.

use std::collections::HashSet;

use domain::fit::Fit;
use domain::posting::Posting;

use super::needs::{Asked, Needs, Subject, total};
use super::request::Request;
use crate::ground::{Facts, ground};
use crate::lint::{Kind, LintRules, lint};
use crate::topic::Topic;
use crate::voice::{is_prose, setting};
use crate::{Entry, Person};

const MOST_REQUESTS: usize = 3;
const MOST_TRIES: usize = 10;
/// So many of the best results are told whatever the advert asks.
const RESULTS: usize = 2;
const MOST_IN_A_LIST: usize = 4;
/// Two requests that share so much are on one matter.
const ONE_MATTER: usize = 4;
/// As much as a plain answer to two duties.
const RELEVANT: usize = 24;
/// As much as one word of a duty.
const MAY_BEAR: usize = 9;
/// The less an entry bears on the job, the shorter the letter must be for it to be added.
const FEWEST_WORDS: usize = 205;
const WORDS_WITH_WHAT_MAY_BEAR: usize = 270;
const WORDS_WITH_ALL_THAT_BEARS: usize = 290;
const MOST_WORDS: usize = 325;

#[derive(Clone, Debug, PartialEq)]
pub enum Telling {
    /// In answer to this.
    Answer(Request),
    /// As worth telling all the same.
    Besides,
    /// As written, for what cannot be made a sentence. A letter has one such list.
    List,
}

/// Things that the person has done: in one job or project, unless they are a list.
#[derive(Clone, Debug, PartialEq)]
pub struct Evidence {
    pub telling: Telling,
    pub entries: Vec<Entry>,
    /// One of them bears on what the advert asks.
    pub is_relevant: bool,
}

struct Candidate {
    entry: Entry,
    subject: Subject,
    /// To each line of the advert.
    answers: Vec<usize>,
    relevance: usize,
    /// For its figures, and for being of the present job.
    merit: usize,
    is_prose: bool,
    setting: String,
}

struct Selection<'a> {
    open: Vec<Candidate>,
    /// The best answer that each line of the advert has got.
    answered: Vec<usize>,
    picked: Vec<(String, Evidence)>,
    words_of_the_letter: &'a dyn Fn(&[Evidence]) -> usize,
}

impl Selection<'_> {
    fn evidence(&self) -> Vec<Evidence> {
        self.picked.iter().map(|(_, evidence)| evidence.clone()).collect()
    }

    fn words(&self) -> usize {
        (self.words_of_the_letter)(&self.evidence())
    }

    /// The best that may serve and has room. What answers a line that is still open goes before more of the same.
    fn take(&mut self, may_serve: impl Fn(&Candidate) -> bool) -> Option<Candidate> {
        let room = if self.picked.is_empty() { usize::MAX } else { MOST_WORDS.saturating_sub(self.words()) };
        let answered = |line: usize| self.answered.get(line).copied().unwrap_or(0);
        let gain =
            |it: &Candidate| total(it.answers.iter().enumerate().map(|(line, own)| own.saturating_sub(answered(line))));
        let serving = self.open.iter().enumerate().rev().filter(|(_, it)| may_serve(it));
        let fitting = serving.filter(|(_, it)| it.entry.text().split(' ').count() <= room);
        let (at, _) = fitting.max_by_key(|(_, it)| gain(it) + it.relevance / 2 + it.merit)?;
        let taken = self.open.remove(at);
        self.answered = taken.answers.iter().enumerate().map(|(line, own)| answered(line).max(*own)).collect();
        Some(taken)
    }

    /// Takes up or drops the request that has the best answer. Returns whether there was one.
    fn answer_one_of(
        &mut self,
        asked: &mut Vec<Asked>,
        title: &Subject,
        may_be_repeated: impl Fn(&Asked) -> bool,
    ) -> bool {
        let candidates = self.open.iter().filter(|it| it.is_prose).rev();
        let pairs = candidates.flat_map(|candidate| asked.iter().enumerate().rev().map(move |it| (candidate, it)));
        let rated = pairs.filter_map(|(candidate, (at, asked))| {
            let answer =
                asked.is_answered_by(&candidate.subject, title).then(|| candidate.subject.answers(&asked.subject))?;
            Some((answer * asked.weight + candidate.merit + candidate.relevance / 6, at, candidate.entry.clone()))
        });
        let Some((_, at, entry)) = rated.max_by_key(|(rating, ..)| *rating) else { return false };
        let best = asked.remove(at);
        if !may_be_repeated(&best) {
            return true;
        }
        let Some(first) = self.take(|it| it.entry == entry) else { return false };
        let second =
            self.take(|it| it.is_prose && it.setting == first.setting && best.is_answered_by(&it.subject, title));
        // Another line on the same matter would say one thing twice.
        asked.retain(|other| best.subject.answers(&other.subject) < ONE_MATTER);
        let entries = [first.entry].into_iter().chain(second.map(|it| it.entry)).collect();
        self.picked
            .push((first.setting, Evidence { telling: Telling::Answer(best.request), entries, is_relevant: true }));
        true
    }

    /// Adds the best that may serve. Returns whether there was one.
    fn add(&mut self, may_serve: impl Fn(&Candidate) -> bool) -> bool {
        let is_full =
            self.picked.iter().any(|(_, it)| it.telling == Telling::List && it.entries.len() == MOST_IN_A_LIST);
        let Some(Candidate { entry, is_prose, setting, relevance, .. }) =
            self.take(|it| may_serve(it) && (it.is_prose || !is_full))
        else {
            return false;
        };
        let is_relevant = relevance >= RELEVANT;
        let (setting, telling) = if is_prose { (setting, Telling::Besides) } else { (String::new(), Telling::List) };
        match self.picked.iter_mut().find(|(there, evidence)| *there == setting && evidence.telling == telling) {
            Some((_, evidence)) => {
                evidence.entries.push(entry);
                evidence.is_relevant |= is_relevant;
            }
            None => self.picked.push((setting, Evidence { telling, entries: vec![entry], is_relevant })),
        }
        true
    }

    /// A list of one line gets what was last added to the prose.
    fn complete_the_list(&mut self) {
        let is_short = |(_, it): &(String, Evidence)| it.telling == Telling::List && it.entries.len() == 1;
        let Some(at) = self.picked.iter().position(is_short) else { return };
        let told = self.picked.iter_mut().rfind(|(_, it)| it.telling == Telling::Besides);
        let is_one_line = |entry: &mut Entry| words::sentences(&entry.text()).len() == 1;
        let second = told.and_then(|(_, evidence)| evidence.entries.pop_if(is_one_line));
        self.picked[at].1.entries.extend(second);
        self.picked.retain(|(_, evidence)| !evidence.entries.is_empty());
    }
}

/// It names no tool that the person lacks, and has no word that they should not send or that reads as their claim.
fn may_be_repeated(asked: &Asked, held: &HashSet<&str>, person: &Person, job: &Posting, is_german: bool) -> bool {
    let sentence = asked.request.sentence(0, is_german);
    let is_lacking = |skill: &&str| !held.contains(skill) && Topic::asked_in(skill).is_empty();
    !asked.subject.terms.skills.iter().any(is_lacking)
        && lint(&sentence, Kind::Answer, &LintRules::default()).is_empty()
        && ground(&sentence, person, job).is_empty()
}

pub fn evidence(
    person: &Person,
    job: &Posting,
    fit: &Fit,
    is_german: bool,
    words_of_the_letter: &dyn Fn(&[Evidence]) -> usize,
) -> Vec<Evidence> {
    let needs = Needs::of(job, fit, is_german);
    let candidate = |entry: Entry| {
        let (subject, is_present) = (Subject::of(&entry), person.job_of(&entry).is_some_and(|job| job.is_current()));
        let (answers, position) = (needs.answers(&subject), person.job_of(&entry).map_or("", |job| &job.position));
        Candidate {
            relevance: total(answers.iter().copied()) + needs.likeness(position),
            answers,
            merit: 4 * entry.strength() + 4 * usize::from(is_present),
            is_prose: is_prose(&entry, person),
            setting: setting(&entry, person, is_german),
            subject,
            entry,
        }
    };
    let open = Entry::all_in(&person.achievements).into_iter().map(candidate).collect();
    let mut selection = Selection { open, answered: Vec::new(), picked: Vec::new(), words_of_the_letter };
    let held = Facts::of(person).implied;
    let (mut asked, may_be_repeated) = (needs.asked, |it: &Asked| may_be_repeated(it, &held, person, job, is_german));
    for _ in 0..MOST_TRIES {
        if selection.picked.len() == MOST_REQUESTS
            || !selection.answer_one_of(&mut asked, &needs.title, may_be_repeated)
        {
            break;
        }
    }
    // What bears most on the job is told, even where no line could be repeated for it.
    selection.add(|it| it.relevance >= RELEVANT);
    let results = selection.evidence().iter().flat_map(|it| &it.entries).filter(|it| it.strength() == 2).count();
    for _ in results..RESULTS {
        selection.add(|it| it.entry.strength() == 2);
    }
    while selection.words() < WORDS_WITH_ALL_THAT_BEARS && selection.add(|it| it.relevance >= RELEVANT) {}
    while selection.words() < WORDS_WITH_WHAT_MAY_BEAR
        && selection.add(|it| it.relevance >= MAY_BEAR || it.entry.strength() == 2)
    {}
    while (selection.picked.is_empty() || selection.words() < FEWEST_WORDS) && selection.add(|_| true) {}
    selection.complete_the_list();
    selection.evidence()
}
