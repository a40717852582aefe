//! The parts of JSON Resume that jobwalk reads. Other keys stay in the file, untouched.

use serde::{Deserialize, Serialize};
use words::Month;

use crate::profile::Extras;
use crate::profile::lenient::{or_empty, text, those_that_fit};

/// A record whose text fields, then other fields, may all be missing or `null`. Its last lists take only what fits them.
macro_rules! record {
    ($name:ident { $($text:ident),* ; $($field:ident: $type:ty),* $(; $($list:ident: $item:ty),*)? }) => {
        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[serde(rename_all = "camelCase")]
        pub struct $name {
            $(#[serde(default, deserialize_with = "text")] pub $text: String,)*
            $(#[serde(default, deserialize_with = "or_empty")] pub $field: $type,)*
            $($(#[serde(default, deserialize_with = "those_that_fit")] pub $list: Vec<$item>,)*)?
        }
    };
}

record!(Profile { ; basics: Basics, work: Vec<Employment>, education: Vec<Education>, skills: Vec<SkillGroup>,
    languages: Vec<Spoken>, projects: Vec<Project>, certificates: Vec<Certificate>, jobwalk: Extras;
    volunteer: Volunteering, awards: Award, interests: Interest });
record!(Basics { name, label, email, phone, url, summary; location: Location, profiles: Vec<Link> });
record!(Location { address, postal_code, city, region, country_code; });
record!(Link { network, username, url; });
record!(Employment { name, position, location, start_date, end_date, summary; highlights: Vec<String> });
record!(Education { institution, study_type, area, start_date, end_date, score; ; courses: String });
record!(SkillGroup { name; keywords: Vec<String> });
record!(Spoken { language, fluency; });
record!(Project { name, description; highlights: Vec<String>, keywords: Vec<String> });
record!(Certificate { name, kind, issuer, number, date, expires; });
record!(Volunteering { organization, position, start_date, end_date, summary; highlights: Vec<String> });
record!(Award { title, date; });
record!(Interest { name; });

pub(crate) fn is_ongoing(end_date: &str) -> bool {
    matches!(
        words::key(end_date).as_str(),
        "" | "present" | "current" | "now" | "today" | "ongoing" | "heute" | "aktuell"
    )
}

impl Employment {
    pub fn start(&self) -> Option<Month> {
        Month::parse(&self.start_date)
    }

    pub fn end(&self) -> Option<Month> {
        Month::parse(&self.end_date)
    }

    /// A job with no dates at all is not known to be current.
    pub fn is_current(&self) -> bool {
        self.start().is_some() && is_ongoing(&self.end_date)
    }
}

impl Certificate {
    pub fn has_expired(&self, today: jiff::civil::Date) -> bool {
        Month::parse(&self.expires).is_some_and(|end| end.has_passed(today))
    }
}

impl Spoken {
    /// The level on the European scale, from 1 (A1) to 6 (C2), and 7 for a native speaker.
    pub fn level(&self) -> Option<u8> {
        Self::levels_in(&self.fluency).into_iter().min()
    }

    /// The levels that `text` names. Codes such as B2 outrank words.
    pub fn levels_in(text: &str) -> Vec<u8> {
        static WORDS: std::sync::LazyLock<words::Lexicon<u8>> = std::sync::LazyLock::new(|| {
            words::Lexicon::from_table(include_str!("../../words/levels.txt"), |level| level.parse().ok())
        });
        let tokens = words::tokens(text);
        let code = |token: &words::Token| {
            (1..).zip(["a1", "a2", "b1", "b2", "c1", "c2"]).find(|(_, code)| *code == token.word)
        };
        let codes: Vec<u8> = tokens.iter().filter_map(code).map(|(level, _)| level).collect();
        let named = WORDS.find(&tokens).into_iter().map(|hit| hit.tag);
        if codes.is_empty() {
            named.collect()
        } else {
            codes.into_iter().chain(named.filter(|&level| level == 7)).collect()
        }
    }
}
