//! What checking a text, tailoring a CV and preparing an interview yield.

use serde::{Deserialize, Serialize};

/// One thing that is wrong with a text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Remark {
    pub rule: String,
    pub severity: Severity,
    /// From 1.
    pub line: u32,
    /// Exactly as it stands in the text. Empty where the remark is about something that is missing.
    pub excerpt: String,
    pub hint: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Severity {
    Error,
    Warning,
}

/// A CV for one job.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Tailored {
    pub text: String,
    /// What moved or was left out, and why.
    pub changes: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct DiffLine {
    pub mark: Mark,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    Same,
    Added,
    Removed,
}

/// A difference as a person would tell it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineChange {
    /// It only says where the next changes are.
    Heading,
    MovedUp,
    MovedDown,
    /// The same words in another order.
    Reordered,
    Added,
    Cut,
}

impl LineChange {
    /// Each changed line once, under its heading.
    pub fn all_in(lines: &[DiffLine]) -> Vec<(LineChange, String)> {
        let words_of = |line: &DiffLine| {
            let mut words: Vec<String> = words::tokens(&line.text).into_iter().map(|token| token.word).collect();
            words.sort();
            words
        };
        let marked = |mark| -> std::collections::HashMap<Vec<String>, usize> {
            lines
                .iter()
                .enumerate()
                .filter(|(_, line)| line.mark == mark)
                .map(|(at, line)| (words_of(line), at))
                .collect()
        };
        let (removed, added) = (marked(Mark::Removed), marked(Mark::Added));
        let (mut changes, mut heading) = (Vec::new(), None);
        for (at, line) in lines.iter().enumerate().filter(|(_, line)| !line.text.trim().is_empty()) {
            let change = match (line.mark, removed.get(&words_of(line))) {
                (Mark::Same, _) => {
                    heading = line.text.starts_with('#').then_some(line).or(heading);
                    continue;
                }
                (Mark::Removed, _) if added.contains_key(&words_of(line)) => continue,
                (Mark::Removed, _) => LineChange::Cut,
                (Mark::Added, None) => LineChange::Added,
                (Mark::Added, Some(old)) if lines[*old].text != line.text => LineChange::Reordered,
                (Mark::Added, Some(old)) if *old > at => LineChange::MovedUp,
                (Mark::Added, Some(_)) => LineChange::MovedDown,
            };
            changes.extend(heading.take().map(|heading| (LineChange::Heading, heading.text.clone())));
            changes.push((change, line.text.clone()));
        }
        changes
    }

    pub fn name(self) -> &'static str {
        match self {
            LineChange::Heading => "",
            LineChange::MovedUp => "Moved up",
            LineChange::MovedDown => "Moved down",
            LineChange::Reordered => "Reordered",
            LineChange::Added => "Added",
            LineChange::Cut => "Left out",
        }
    }
}

/// A skill that the advert names, and whether the CV has it in the advert's word.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct KeyTerm {
    pub term: String,
    /// In the usual CV.
    pub before: bool,
    pub after: bool,
}

/// The advert's word for something that the CV has under another name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct WordOffer {
    pub theirs: String,
    pub yours: String,
    /// The CV with both.
    pub mended: String,
}

/// A sentence of a draft about the person, and the words of theirs that it rests on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Citation {
    pub sentence: String,
    pub entry: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Motive {
    Employer,
    Job,
}

/// What only the person can say in a letter.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct MotiveQuestion {
    pub motive: Motive,
    pub question: String,
    /// Empty until they have given one.
    pub answer: String,
    pub advert_says: Vec<String>,
}

/// A supporting statement.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Statement {
    pub text: String,
    /// The essential criteria that the person's facts do not show, or show in part.
    pub gaps: Vec<String>,
    /// Those that have an answer, for which the limit left no room.
    pub left_out: Vec<String>,
}

/// A sheet for an interview.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Prep {
    /// That of the questions, such as "en".
    #[serde(default)]
    pub language: String,
    pub questions: Vec<Likely>,
    pub weak_spots: Vec<String>,
    pub to_ask: Vec<String>,
    /// The advert's pay beside what the person asks for.
    #[serde(default)]
    pub pay: Vec<String>,
    /// The questions on pay and notice, and the essays, each with the answer that this employer got.
    pub sent: Vec<(String, String)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Likely {
    pub question: String,
    pub why: String,
    pub story: Option<Story>,
    /// It has none, and one would answer it.
    #[serde(default)]
    pub wants_a_story: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Story {
    pub title: String,
    pub text: String,
}

impl Likely {
    /// Which story answers it.
    pub fn advice(&self) -> String {
        match &self.story {
            None if !self.wants_a_story => String::new(),
            None => "You have no story for this yet.".into(),
            Some(Story { title, text }) if text.starts_with(title.trim_end_matches('…')) || title.ends_with('?') => {
                format!("Tell “{text}”")
            }
            Some(Story { title, text }) => format!("Tell “{title}”: {text}"),
        }
    }
}

impl Remark {
    pub fn in_words(&self) -> String {
        if self.excerpt.is_empty() { self.hint.clone() } else { format!("“{}”: {}", self.excerpt, self.hint) }
    }
}

/// Where a CV or a letter does not say what the profile says.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Disagreement {
    /// Such as "Phone".
    pub about: String,
    /// `None` if the text lacks it.
    pub written: Option<String>,
    pub present: String,
    /// It is a name or a contact detail, with which the text must not go out.
    pub is_contact: bool,
    /// The whole text, with this put right.
    pub mended: String,
}
