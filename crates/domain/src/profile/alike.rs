//! How alike two questions are, by what they are about.

use std::sync::LazyLock;

use words::{Lexicon, company_key, tokens};

words::tags! {
    enum Word {
        /// It is in all manner of questions: "are you able to", "experience with".
        Light,
        /// It asks for something other than a yes or no; for a number; for a reason.
        Open, Amount, Why,
    }
}

static WORDS: LazyLock<Lexicon<Word>> =
    LazyLock::new(|| Lexicon::from_table(include_str!("../../words/questions.txt"), Word::parse));

/// In percent: how much of the shorter question's subject the other must have, and how much of the longer's.
const LEAST_OF_SHORTER: usize = 60;
const LEAST_OF_LONGER: usize = 30;

/// A question without its turns of speech and its employer's name.
pub struct Subject {
    stems: Vec<String>,
    /// `None` for a yes or no, and for a bare label.
    wants: Option<Word>,
}

impl Subject {
    pub fn of(question: &str, company: &str) -> Subject {
        let (tokens, name) = (tokens(question), company_key(company));
        let hits = WORDS.all(&tokens);
        let telling = tokens.iter().enumerate().filter(|(at, token)| {
            !hits.iter().any(|hit| hit.range().contains(at)) && !words::is_among(&name, &token.word)
        });
        let mut stems: Vec<String> = telling.map(|(_, token)| words::stem(&token.word).to_owned()).collect();
        stems.sort();
        stems.dedup();
        let wants = [Word::Amount, Word::Why, Word::Open].into_iter().find(|tag| words::has(&hits, *tag));
        Subject { stems, wants }
    }

    pub fn wants_more_than_a_yes(&self) -> bool {
        self.wants.is_some()
    }

    pub fn wants_a_reason(&self) -> bool {
        self.wants == Some(Word::Why)
    }

    /// In percent. `None` if they are about different things.
    pub fn likeness(&self, other: &Subject) -> Option<usize> {
        let is_either = |wants| self.wants == Some(wants) || other.wants == Some(wants);
        if self.wants != other.wants && (is_either(Word::Amount) || is_either(Word::Why)) {
            return None;
        }
        // "Why us?" has no other subject.
        if self.stems.is_empty() && other.stems.is_empty() {
            return is_either(Word::Why).then_some(100);
        }
        // Two limits of one thing are alike, and a number alone makes nothing alike.
        let is_word = |stem: &&String| !stem.starts_with(|c: char| c.is_ascii_digit());
        let [own, others] = [self, other].map(|it| it.stems.iter().filter(is_word).collect::<Vec<_>>());
        let shared = 100 * own.iter().filter(|stem| others.contains(stem)).count();
        let (shorter, longer) = (own.len().min(others.len()), own.len().max(others.len()));
        let has_equal_numbers = self.stems.iter().all(|stem| is_word(&stem) || other.stems.contains(stem));
        let is_alike = shorter > 0 && shared >= LEAST_OF_SHORTER * shorter && shared >= LEAST_OF_LONGER * longer;
        is_alike.then(|| shared / longer - usize::from(!has_equal_numbers))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn are_alike(saved: &str, asked: &str) -> bool {
        Subject::of(saved, "Initech").likeness(&Subject::of(asked, "Globex")).is_some()
    }

    #[test]
    fn a_rewording_keeps_its_subject() {
        for (saved, asked) in [
            ("Are you able to lift 50 pounds?", "This job involves lifting up to 40 pounds. Is that okay?"),
            ("Do you have a home office?", "Have you got a quiet home office to work from?"),
            ("Why do you want to work at Initech?", "What interests you about Globex?"),
            ("What is your typing speed?", "Typing speed (words per minute)"),
            ("Can you wear Initech's uniform?", "Are you comfortable wearing a Globex uniform?"),
            ("Haben Sie einen Staplerschein?", "Staplerschein vorhanden?"),
        ] {
            assert!(are_alike(saved, asked), "{asked}");
        }
    }

    #[test]
    fn the_same_turn_of_speech_about_another_thing_is_not_alike() {
        for (saved, asked) in [
            ("Do you have any experience working with horses?", "Do you have any experience working with boats?"),
            ("What is your favourite editor?", "What is your favourite colour?"),
            ("Describe your experience with horses", "How many horses have you had?"),
            ("Why do you want this job?", "Why are you leaving your job?"),
            ("Are you able to work?", "Do you have experience?"),
        ] {
            assert!(!are_alike(saved, asked), "{asked}");
        }
    }
}
