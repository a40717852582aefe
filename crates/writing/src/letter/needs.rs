//! The lines of an advert, and how well an entry answers each.

use std::collections::{BTreeMap, BTreeSet};

use domain::fit::Fit;
use domain::posting::Posting;

use super::request::{Form, Request, is_general};
use crate::Entry;
use crate::terms::{Terms, are_alike};
use crate::topic::Topic;

/// A longer advert has said by then what it wants.
const MOST_LINES: usize = 80;
/// What a shared skill, topic or long word, a short word and a general word count.
const A_SUBJECT: usize = 4;
const A_WORD: usize = 3;
const A_GENERAL_WORD: usize = 1;
/// What the title and each kind of line weigh.
const TITLE: usize = 6;
const ESSENTIAL: usize = 4;
const DUTY: usize = 3;
const DESIRABLE: usize = 2;
const ON_THE_EMPLOYER: usize = 1;
/// A long line shares more words, and is no better answered for that.
const FULL_ANSWER: usize = 10;
const LINES_THAT_COUNT: usize = 4;

/// What a text is about.
pub struct Subject {
    pub terms: Terms,
    topics: BTreeSet<Topic>,
}

/// "titrate" and "titration", "Auftrag" and "Auftragsabwicklung"
fn are_related(one: &str, other: &str) -> bool {
    let common = one.bytes().zip(other.bytes()).take_while(|(a, b)| a == b).count();
    let is_a_compound = are_alike(one, other) && one.len().abs_diff(other.len()) > 3;
    one == other || is_a_compound || common >= 8 || (common >= 5 && common == one.len().min(other.len()))
}

/// A long word is seldom shared by chance.
fn worth(stem: &str) -> usize {
    match () {
        () if is_general(stem) => A_GENERAL_WORD,
        () if stem.len() > 5 => A_SUBJECT,
        () => A_WORD,
    }
}

impl Subject {
    pub fn of(entry: &Entry) -> Self {
        Subject { terms: entry.terms(), topics: entry.topics() }
    }

    fn asked(text: &str) -> Self {
        Subject { terms: Terms::of(text), topics: Topic::asked_in(text) }
    }

    /// The stems of `asked` that it has too, with what each counts.
    fn shared<'a>(&'a self, asked: &'a Subject) -> impl Iterator<Item = (&'a String, usize)> {
        asked.terms.stems.iter().filter_map(|stem| {
            let related = self.terms.stems.iter().filter(|own| are_related(own, stem));
            Some((stem, related.map(|own| worth(own).min(worth(stem))).max()?))
        })
    }

    /// From 0 to [`FULL_ANSWER`].
    pub fn answers(&self, asked: &Subject) -> usize {
        let words: usize = self.shared(asked).map(|(_, worth)| worth).sum();
        let has_a_subject =
            !self.terms.skills.is_disjoint(&asked.terms.skills) || !self.topics.is_disjoint(&asked.topics);
        FULL_ANSWER.min(words + A_SUBJECT * usize::from(has_a_subject))
    }
}

/// Something that a letter may say the advert asks for.
pub struct Asked {
    pub request: Request,
    pub subject: Subject,
    pub weight: usize,
    /// The topics that it has in so many words.
    named: BTreeSet<Topic>,
}

impl Asked {
    /// A letter that sets an entry after a request says that it answers it. So they must share a good part of the
    /// request, and more than one of the title's words, which all of that trade's lines have.
    pub fn is_answered_by(&self, entry: &Subject, title: &Subject) -> bool {
        let asked = self.subject.terms.stems.iter().filter(|stem| !is_general(stem)).count();
        let shared: Vec<&String> =
            entry.shared(&self.subject).filter(|(_, worth)| *worth > A_GENERAL_WORD).map(|(stem, _)| stem).collect();
        let has_its_subject = !entry.terms.skills.is_disjoint(&self.subject.terms.skills)
            || (!self.named.is_empty() && self.named.is_subset(&entry.topics));
        let is_only_the_trade =
            matches!(shared[..], [word] if title.terms.stems.iter().any(|it| are_related(it, word)));
        match has_its_subject {
            true => 3 * (shared.len() + 1) >= asked,
            false if shared.len() > 1 => 3 * shared.len() >= asked,
            false => {
                shared.len() == 1 && asked <= 1 + usize::from(self.request.words.contains(" or ")) && !is_only_the_trade
            }
        }
    }
}

pub struct Needs {
    /// Each with its weight.
    lines: Vec<(Subject, usize)>,
    pub title: Subject,
    pub asked: Vec<Asked>,
}

fn in_its_own_words((weight, line): &(usize, String), is_german: bool) -> Option<Asked> {
    let request = Request::in_line(line, is_german)?;
    Some(Asked {
        subject: Subject::asked(&request.words),
        named: Topic::named_in(&request.words),
        request,
        weight: *weight,
    })
}

/// In jobwalk's words, the topics that the advert names twice or as an essential. One of another trade is named in passing.
fn topics_asked(title: &str, work: &[(usize, String)], is_german: bool) -> Vec<Asked> {
    let mut weights = BTreeMap::<Topic, usize>::new();
    for (weight, line) in work.iter().map(|(weight, line)| (*weight, line.as_str())).chain([(ESSENTIAL, title)]) {
        Topic::named_in(line).into_iter().for_each(|topic| *weights.entry(topic).or_default() += weight);
    }
    let of_the_trade = Topic::of_the_trade(title);
    weights.retain(|topic, weight| *weight >= ESSENTIAL && (topic.is_of_any_trade() || of_the_trade.contains(topic)));
    let asked = |(topic, weight): (Topic, usize)| {
        let experience = if is_german { "Erfahrung" } else { "experience in" };
        let request = Request { form: Form::Topic, words: format!("{experience} {}", topic.phrase(is_german)) };
        Asked {
            request,
            subject: Subject { terms: Terms::default(), topics: [topic].into() },
            weight: weight.min(TITLE),
            named: [topic].into(),
        }
    };
    weights.into_iter().map(asked).collect()
}

impl Needs {
    pub fn of(job: &Posting, fit: &Fit, is_german: bool) -> Self {
        let (title, essentials) = (job.title.clone().unwrap_or_default(), fit::listed_as_essential(job));
        let weight = |line: &String| match fit.requirements.iter().find(|it| it.quote == *line) {
            Some(requirement) if !requirement.essential => DESIRABLE,
            None if !essentials.contains(line) => DUTY,
            _ => ESSENTIAL,
        };
        let work = fit::about_the_work(job).into_iter().filter(|line| *line != title).take(MOST_LINES);
        let work: Vec<(usize, String)> = work.map(|line| (weight(&line), line)).collect();
        let mut asked: Vec<Asked> = work.iter().filter_map(|line| in_its_own_words(line, is_german)).collect();
        asked.extend(topics_asked(&title, &work, is_german));
        let of_the_title = Subject::asked(&title);
        for asked in &mut asked {
            asked.weight += 2 * usize::from(of_the_title.answers(&asked.subject) >= A_SUBJECT);
        }
        let trade = Subject { terms: Terms::default(), topics: Topic::of_the_trade(&title) };
        let employer = fit::about_the_employer(job).into_iter().take(MOST_LINES).map(|line| (ON_THE_EMPLOYER, line));
        let lines = work.into_iter().chain(employer).map(|(weight, line)| (Subject::asked(&line), weight));
        Needs {
            lines: lines.chain([(Subject::asked(&title), TITLE), (trade, DUTY)]).collect(),
            title: of_the_title,
            asked,
        }
    }

    /// How well an entry answers each line, by the line's weight.
    pub fn answers(&self, entry: &Subject) -> Vec<usize> {
        let answers = self.lines.iter().map(|(line, weight)| (entry.answers(line), weight));
        answers.map(|(answer, weight)| if answer >= A_WORD { answer * weight } else { 0 }).collect()
    }

    /// What it counts that an entry was done under a title like the job's.
    pub fn likeness(&self, position: &str) -> usize {
        DESIRABLE * Subject::asked(position).answers(&self.title)
    }
}

/// Only the best count, since an advert that says a thing more often does not want it more.
pub fn total(answers: impl IntoIterator<Item = usize>) -> usize {
    let mut answers: Vec<usize> = answers.into_iter().collect();
    answers.sort_by_key(|answer| std::cmp::Reverse(*answer));
    answers.iter().take(LINES_THAT_COUNT).sum()
}
