//! The person's CV as lines that can be searched, and quoted as evidence.

use std::collections::HashMap;

use domain::profile::{Employment, Profile, years_in};
use jiff::civil::Date;
use words::{Sentence, Token};

use crate::skills::HeldSkills;
use crate::terms::{root, splits, weight};

/// The shortest word that is looked for inside the CV's compounds.
const SHORTEST_INSIDE: usize = 6;

#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    /// With the index of the job.
    Position(usize),
    Deed(usize),
    Certificate,
    Study,
    /// The headline, or the summary.
    Headline,
    Other,
}

pub struct CvLine<'a> {
    pub sentence: Sentence<'a>,
    pub origin: Origin,
    /// When it ran out, for a certificate that has.
    pub expired: Option<&'a str>,
}

pub struct Person<'a> {
    pub profile: &'a Profile,
    pub today: Date,
    /// What makes the best evidence comes first.
    pub lines: Vec<CvLine<'a>>,
    pub skills: HeldSkills<'a>,
    lines_by_root: HashMap<String, Vec<usize>>,
    /// Whether the advert's language joins words, as German does.
    has_compounds: bool,
    /// Whether the advert is German, in which only nouns name a skill, and begin with a capital.
    pub reads_german: bool,
}

fn lines_of(profile: &Profile, today: Date) -> Vec<CvLine<'_>> {
    let mut texts: Vec<(&str, Origin)> = Vec::new();
    for (index, job) in profile.work.iter().enumerate() {
        texts.extend(job.highlights.iter().chain([&job.summary]).map(|text| (text.as_str(), Origin::Deed(index))));
        texts.push((&job.position, Origin::Position(index)));
    }
    for project in &profile.projects {
        let all = project.highlights.iter().chain([&project.description]).chain(&project.keywords);
        texts.extend(all.map(|text| (text.as_str(), Origin::Other)));
    }
    texts.extend([&profile.basics.label, &profile.basics.summary].map(|text| (text.as_str(), Origin::Headline)));
    let groups = profile.skills.iter().flat_map(|group| group.keywords.iter().chain([&group.name]));
    texts.extend(groups.chain(profile.jobwalk.skill_years.keys()).map(|text| (text.as_str(), Origin::Other)));
    let studies = profile.education.iter().flat_map(|study| [&study.area, &study.study_type]);
    texts.extend(studies.map(|text| (text.as_str(), Origin::Study)));
    let mut certificates: Vec<_> = (profile.certificates.iter())
        .map(|it| (it.name.as_str(), Origin::Certificate, it.has_expired(today).then_some(it.expires.as_str())))
        .collect();
    certificates.sort_by_key(|(_, _, expired)| expired.is_some());
    let lines = |(text, origin, expired)| {
        Sentence::split(text).into_iter().map(move |sentence| CvLine { sentence, origin, expired })
    };
    let others = texts.into_iter().map(|(text, origin)| (text, origin, None));
    certificates.into_iter().chain(others).flat_map(lines).collect()
}

impl<'a> Person<'a> {
    pub fn new(profile: &'a Profile, advert_language: Option<&str>, today: Date) -> Self {
        let lines = lines_of(profile, today);
        let has_compounds = advert_language.is_some_and(|code| ["de", "nl", "sv", "da", "no"].contains(&code));
        let mut lines_by_root: HashMap<String, Vec<usize>> = HashMap::new();
        for (index, line) in lines.iter().enumerate() {
            for word in line.sentence.tokens.iter().map(|token| token.word.as_str()) {
                let parts = splits(word).filter(|_| has_compounds).flat_map(|(head, tail)| [head, tail]);
                for part in parts.filter(|part| part.len() >= SHORTEST_INSIDE).chain([word]) {
                    lines_by_root.entry(root(part).to_owned()).or_default().push(index);
                }
            }
        }
        Person {
            profile,
            today,
            skills: HeldSkills::of(profile, &lines),
            lines,
            lines_by_root,
            has_compounds,
            reads_german: advert_language == Some("de"),
        }
    }

    fn lines_with(&self, word: &str) -> &[usize] {
        self.lines_by_root.get(root(word)).map_or(&[], Vec::as_slice)
    }

    /// How much of a word the CV has, and where. Of "Lohnbuchhaltung", a bookkeeper has half.
    pub fn has_word(&self, word: &str) -> (f64, &[usize]) {
        let whole = self.lines_with(word);
        if !whole.is_empty() || !self.has_compounds {
            return (if whole.is_empty() { 0.0 } else { 1.0 }, whole);
        }
        let by_part = |(part, rest): (&str, &str)| {
            let lines = self.lines_with(part);
            let has_the_rest = weight(rest) == 0.0 || !self.lines_with(rest).is_empty();
            let counts = !lines.is_empty() && weight(part) > 0.0 && (has_the_rest || part.len() > SHORTEST_INSIDE);
            counts.then_some((if has_the_rest { 1.0 } else { 0.5 }, lines))
        };
        let parts = splits(word).flat_map(|(head, tail)| [(head, tail), (tail, head)]);
        parts.filter_map(by_part).max_by(|a, b| f64::total_cmp(&a.0, &b.0)).unwrap_or((0.0, &[]))
    }

    /// The share of a phrase that the CV has, by its words' weights, and the line that has most of it.
    pub fn has_phrase(&self, phrase: &[Token]) -> (f64, Option<usize>) {
        let found: Vec<_> = phrase.iter().map(|token| (weight(&token.word), self.has_word(&token.word))).collect();
        let total: f64 = found.iter().map(|(weight, _)| weight).sum();
        let in_line = |line: usize| -> f64 {
            found
                .iter()
                .filter(|(_, (_, lines))| lines.contains(&line))
                .map(|(weight, (share, _))| weight * share)
                .sum()
        };
        let lines = found.iter().filter(|(weight, _)| *weight > 0.0).flat_map(|(_, (_, lines))| lines.iter().copied());
        let best = lines.max_by(|a, b| in_line(*a).total_cmp(&in_line(*b)).then(b.cmp(a)));
        (best.map_or(0.0, |line| in_line(line) / total), best)
    }

    pub fn quote(&self, line: usize) -> String {
        self.lines[line].sentence.text.to_owned()
    }

    /// The job that a line of the CV belongs to.
    pub fn job_of(&self, line: usize) -> Option<&'a Employment> {
        match self.lines[line].origin {
            Origin::Position(index) | Origin::Deed(index) => self.profile.work.get(index),
            _ => None,
        }
    }

    /// By the dates of the jobs, or by the summary where that says more: a CV may leave early jobs out.
    pub fn years_of_work(&self) -> Option<f64> {
        let in_line = |line: &CvLine| {
            let pairs = line.sentence.tokens.windows(2);
            let counted = pairs.filter(|pair| words::time_unit(&pair[1].word) == Some(words::Period::Year));
            counted.filter_map(|pair| words::count(&pair[0])).max()
        };
        let said = self.lines.iter().filter(|line| line.origin == Origin::Headline).filter_map(in_line).max();
        Some(years_in(&self.profile.work, self.today)?.max(said.map_or(0.0, f64::from)))
    }

    /// Whether the profile says enough for what it leaves out to mean anything.
    pub fn is_filled_in(&self) -> bool {
        let Profile { work, education, certificates, .. } = self.profile;
        !work.is_empty() && (!education.is_empty() || !certificates.is_empty())
    }
}
