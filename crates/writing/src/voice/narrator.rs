//! Entries told one after the other.

use super::{Opening, at, deed, english, german, has_subject, scene, sentences, setting};
use crate::terms::language_of;
use crate::{Entry, Person};

/// Tells entries one after the other, and names an employer only where it changes.
pub struct Narrator<'a> {
    person: &'a Person,
    language: &'a str,
    /// Of what was told last.
    place: String,
    /// The reader has been told where the person works.
    knows_the_present_job: bool,
    times_added: usize,
    has_just_added: bool,
}

impl<'a> Narrator<'a> {
    pub fn new(person: &'a Person, language: &'a str) -> Self {
        Narrator {
            person,
            language,
            place: String::new(),
            knows_the_present_job: false,
            times_added: 0,
            has_just_added: false,
        }
    }

    pub fn of_a_letter(person: &'a Person, language: &'a str) -> Self {
        Narrator { knows_the_present_job: true, ..Narrator::new(person, language) }
    }

    /// Its [`setting`], or the employer's name where the reader needs it or a story sets its own scene.
    fn named(&self, entry: &Entry) -> String {
        let needs_the_name = !self.knows_the_present_job || !entry.situation.is_empty();
        match needs_the_name && self.person.is_of_the_present_job(entry) {
            true => at(self.person.employer_of(entry), self.is_german(entry)),
            false => setting(entry, self.person, self.is_german(entry)),
        }
    }

    fn is_german(&self, entry: &Entry) -> bool {
        language_of(&entry.text()).unwrap_or(self.language) == "de"
    }

    /// `None` for a lone line that stays a fragment.
    fn told(&self, entry: &Entry, opening: Opening) -> Option<String> {
        let is_german = self.is_german(entry);
        let is_over = self.person.job_of(entry).is_some_and(|job| !job.is_current() && job.end().is_some());
        let place = if let Opening::Place(place) = opening { place } else { "" };
        let others = self.person.job_of(entry).map_or(&[][..], |job| &job.highlights);
        let own_name = self.person.profile.basics.name.split(' ').next().unwrap_or_default();
        let own = |text: String| english::in_the_first_person(&text, own_name).unwrap_or(text);
        let parts = [&entry.situation, &entry.action, &entry.result]
            .map(|part| Vec::from_iter(sentences(part).into_iter().map(own)));
        let all = parts.iter().enumerate().flat_map(|(index, texts)| texts.iter().map(move |text| (index, text)));
        let (mut told, is_one_line) =
            (Vec::new(), entry.situation.is_empty() && entry.result.is_empty() && all.clone().count() <= 2);
        for (index, text) in all {
            let is_bare = text.starts_with(|c: char| c.is_ascii_digit() || c.is_lowercase()) && !has_subject(text);
            let is_in_doubt = !is_german && english::may_lack_a_verb(text, others, is_over);
            let as_a_deed = |opening| deed(text, opening, is_over, is_german).filter(|_| !is_in_doubt);
            told.push(match index {
                0 if told.is_empty() => scene(text, place, is_german),
                _ if told.is_empty() && is_one_line => as_a_deed(opening)?,
                _ if told.is_empty() => as_a_deed(opening).unwrap_or_else(|| scene(text, place, is_german)),
                2 if is_bare => format!("{}: {text}", if is_german { "Das Ergebnis" } else { "The result" }),
                0 => text.clone(),
                2 if is_german => text.clone(),
                _ if is_german => german::within_prose(text).unwrap_or_else(|| text.clone()),
                _ => english::within_prose(text).unwrap_or_else(|| text.clone()),
            });
        }
        Some(told.join(" "))
    }

    fn list(&self, lines: &[&Entry], first: &Entry) -> String {
        let opening = match (self.is_german(first), lines.len() > 1) {
            (true, true) => "Dies sind Beispiele aus meiner Arbeit",
            (true, false) => "Dies ist ein Beispiel aus meiner Arbeit",
            (false, true) => "These are examples of my work",
            (false, false) => "This is an example of my work",
        };
        let is_one_place = lines.iter().all(|line| self.named(line) == self.named(first));
        let place = if is_one_place { self.named(first) } else { String::new() };
        let points: String = lines.iter().map(|it| format!("\n- {}", it.text().trim_end_matches('.'))).collect();
        format!("{}:{points}", words::squeeze(&format!("{opening} {place}")))
    }

    /// Fragments end it, in a list.
    fn paragraph(&mut self, entries: &[Entry], is_added: bool) -> String {
        let (mut told, mut lines) = (Vec::new(), Vec::new());
        for entry in entries {
            let place = setting(entry, self.person, self.is_german(entry));
            let named = self.named(entry);
            let may_add = place == self.place && (is_added || !told.is_empty());
            let adds = may_add && !self.has_just_added;
            let opening = match () {
                () if adds => Opening::Also(self.times_added),
                () if may_add => Opening::Next,
                () => Opening::Place(if place == self.place { "" } else { &named }),
            };
            match self.told(entry, opening) {
                Some(text) => {
                    (self.place, self.has_just_added) = (place, adds);
                    self.times_added += usize::from(adds);
                    told.push(text);
                }
                None => lines.push(entry),
            }
        }
        told.extend(lines.first().map(|first| self.list(&lines, first)));
        told.join(" ")
    }

    /// Whether what was told last happened where this did.
    pub fn is_at(&self, entry: &Entry) -> bool {
        setting(entry, self.person, self.is_german(entry)) == self.place
    }

    /// In answer to something.
    pub fn tell(&mut self, entries: &[Entry]) -> String {
        self.paragraph(entries, false)
    }

    /// Besides what has been told.
    pub fn add(&mut self, entries: &[Entry]) -> String {
        self.paragraph(entries, !self.place.is_empty())
    }
}

/// Whether it can be told in whole sentences.
pub fn is_prose(entry: &Entry, person: &Person) -> bool {
    Narrator::new(person, person.profile.language()).told(entry, Opening::Place("")).is_some()
}

/// A paragraph for each entry.
pub fn paragraphs(entries: &[Entry], person: &Person, language: &str) -> Vec<String> {
    let mut narrator = Narrator::new(person, language);
    entries.chunks(1).map(|entry| narrator.add(entry)).collect()
}
