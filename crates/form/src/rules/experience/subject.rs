//! What a question asks experience with, and where the profile shows it.

use domain::profile::{Employment, Profile};

use super::{AT_AN_EMPLOYER, AT_LEAST, AT_WORK, FEWER, GLUE, HAS_DONE, OR_THE_LIKE, RELEVANT, STRONG, WORDS};
use crate::vocab::TaggedText;
use crate::vocab::Term::{self, *};

pub const FRAME: &[Term] =
    &[HAS_DONE, GLUE, AT_WORK, STRONG, RELEVANT, AT_LEAST, FEWER, Count, Unit, Or, And, Total, Example, OR_THE_LIKE];

/// Other names of a thing. An empty one is a maker's name, which people put before its products or leave out.
const ALSO_CALLED: [(&str, &str); 10] = [
    ("golang", "go"),
    ("postgres", "postgresql"),
    ("k8s", "kubernetes"),
    ("js", "javascript"),
    ("reactjs", "react"),
    ("microsoft", ""),
    ("ms", ""),
    ("apache", ""),
    ("adobe", ""),
    ("intuit", ""),
];

/// One thing, such as a tool or a kind of work.
#[derive(Clone, Debug, PartialEq)]
pub struct Thing {
    /// As the label spells it.
    pub name: String,
    words: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Subject {
    /// Empty if it asks about work of any kind.
    pub things: Vec<Thing>,
    /// One of them will do.
    pub is_a_choice: bool,
    pub at_work: bool,
    pub is_an_employer: bool,
    pub asks_for_more: bool,
    pub is_of_this_job: bool,
}

fn usual_word(word: &str) -> Option<String> {
    let usual = ALSO_CALLED.iter().find(|(other, _)| *other == word).map_or(word, |(_, usual)| usual);
    (!usual.is_empty()).then(|| usual.to_owned())
}

fn words_of(name: &str) -> Vec<String> {
    let said = TaggedText::with_rule_words(name, "en", Some(&WORDS));
    said.outside(&[GLUE, HAS_DONE, And]).iter().filter_map(|token| usual_word(&token.word)).collect()
}

impl Subject {
    pub fn of(said: &TaggedText) -> Subject {
        // In "a BI tool such as Tableau or Looker", one of the examples will do.
        let examples = said.at(Example).map(|at| said.tokens[at].start);
        let mut telling = said.outside(FRAME);
        telling.retain(|token| examples.is_none_or(|start| token.start > start));
        let mut runs: Vec<Vec<&words::Token>> = Vec::new();
        let mut is_parted = true;
        for (at, token) in said.tokens.iter().enumerate() {
            let gap = said.gap_before(at);
            // "CI/CD" is one thing, and "Java/Kotlin" two.
            is_parted |=
                said.is_at(&[Or, And], at) || gap.contains([',', '&']) || gap.contains('/') && token.word.len() > 2;
            let is_in_a_name = token.is_number()
                && at > 0
                && telling.contains(&&said.tokens[at - 1])
                && !said.is_at(&[Unit, Or], at + 1);
            if !telling.contains(&token) && !is_in_a_name {
                continue;
            }
            if std::mem::take(&mut is_parted) {
                runs.push(Vec::new());
            }
            runs.last_mut().into_iter().for_each(|run| run.push(token));
        }
        let thing = |run: &Vec<&words::Token>| {
            let words: Vec<String> = run.iter().filter_map(|token| usual_word(&token.word)).collect();
            Some(Thing { name: said.text[run.first()?.start..run.last()?.end()].to_owned(), words })
                .filter(|it| !it.words.is_empty())
        };
        let is_and_or = words::mentions(said.text, "and or");
        Subject {
            things: runs.iter().filter_map(thing).collect(),
            is_a_choice: is_and_or
                || examples.is_some()
                || (said.any(&[Or, OR_THE_LIKE]) || said.text.contains('/')) && !said.has(And),
            at_work: said.has(AT_WORK),
            is_an_employer: said.has(AT_AN_EMPLOYER),
            asks_for_more: said.has(STRONG),
            is_of_this_job: said.has(RELEVANT),
        }
    }

    /// In "AWS or Azure security", the last word may belong to both.
    pub fn may_share_a_word(&self) -> bool {
        let has_a_small_tail =
            |thing: &Thing| thing.name.rsplit_once(' ').is_some_and(|(_, last)| last.starts_with(char::is_lowercase));
        self.things.len() > 1 && self.things.last().is_some_and(has_a_small_tail)
    }
}

impl Thing {
    pub fn is_called(&self, name: &str) -> bool {
        let may_be =
            self.words.first().is_some_and(|first| words::fold(name).contains(first.as_str()) || name.len() <= 8);
        may_be && words_of(name) == self.words
    }

    pub fn is_a_short_name(&self) -> bool {
        self.words.len() <= 3 && self.name.split(' ').count() <= 3
    }

    /// Whether a line has each of its words, in any form. A name counts only as it is spelled, since "go" and "excel"
    /// are verbs too.
    pub fn is_told_in(&self, line: &str) -> bool {
        let tokens = words::tokens(line);
        let is_a_lone_name =
            self.words.len() == 1 && self.name.starts_with(char::is_uppercase) && self.words[0].len() <= 5;
        let has = |word: &String| {
            tokens.iter().any(|token| {
                words::stem(&token.word) == words::stem(word) && (token.is_capitalised() || !is_a_lone_name)
            })
        };
        let is_spelled_out = |word: &String| {
            let begins_so = |run: &[words::Token]| {
                run.iter()
                    .zip(word.chars())
                    .all(|(token, letter)| token.is_capitalised() && token.word.starts_with(letter))
            };
            word.len() > 1
                && self.name == word.to_uppercase()
                && tokens.len() <= 8
                && tokens.windows(word.len()).any(begins_so)
        };
        self.words.iter().all(|word| has(word) || is_spelled_out(word))
    }

    pub fn is_the_title_of(&self, job: &Employment) -> bool {
        self.is_told_in(&job.position)
    }

    pub fn is_told_of(&self, job: &Employment) -> bool {
        job.highlights.iter().chain([&job.position, &job.summary, &job.name]).any(|line| self.is_told_in(line))
    }

    pub fn listed_skill<'a>(&self, profile: &'a Profile) -> Option<&'a str> {
        let counted =
            profile.jobwalk.skill_years.iter().filter(|(_, years)| **years > 0.0).map(|(name, _)| name.as_str());
        profile.skill_names().chain(counted).find(|name| self.is_called(name))
    }
}
