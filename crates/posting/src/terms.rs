//! The kind of contract, the level, and the language that an advert is written in.

use std::sync::LazyLock;

use domain::posting::Contract;
use domain::terms::Seniority;
use words::{Lexicon, Sentence, has};

words::tags! { enum Term { FullTime, PartTime, Temporary, Freelance, Internship, Permanent } }

static TERMS: LazyLock<Lexicon<Term>> =
    LazyLock::new(|| Lexicon::from_table(include_str!("../words/terms.txt"), Term::parse));

words::tags! { enum Level { Intern, Junior, Mid, Senior, Lead, Executive, None, Years, Experience } }

static LEVELS: LazyLock<Lexicon<Level>> =
    LazyLock::new(|| Lexicon::from_table(include_str!("../words/seniority.txt"), Level::parse));

static LANGUAGES: LazyLock<Lexicon<&'static str>> = LazyLock::new(|| {
    let code = |code: &str| places::Language::named(code).map(|language| language.code);
    Lexicon::from_table(include_str!("../words/languages.txt"), code)
});

pub fn names_a_contract(text: &str) -> bool {
    !TERMS.tags(text).is_empty()
}

pub fn is_permanent(text: &str) -> bool {
    let hits = TERMS.find(&words::tokens(text));
    let is_alone = |start| hits.iter().filter(|hit| hit.start == start).count() == 1;
    hits.iter().any(|hit| hit.tag == Term::Permanent && is_alone(hit.start))
}

pub fn contracts_in(text: &str) -> Vec<Contract> {
    contracts([text.to_owned()].iter())
}

pub fn contracts<'a>(texts: impl Iterator<Item = &'a String>) -> Vec<Contract> {
    let mut terms: Vec<Term> = texts.flat_map(|text| TERMS.tags(text)).collect();
    terms.sort();
    terms.dedup();
    let contract = |term| match term {
        Term::FullTime => Some(Contract::FullTime),
        Term::PartTime => Some(Contract::PartTime),
        Term::Temporary => Some(Contract::Temporary),
        Term::Freelance => Some(Contract::Freelance),
        Term::Internship => Some(Contract::Internship),
        Term::Permanent => None,
    };
    terms.into_iter().filter_map(contract).collect()
}

/// The level that a job title names.
pub fn seniority_of(title: &str) -> Option<Seniority> {
    let level = |level| match level {
        Level::Intern => Some(Seniority::Intern),
        Level::Junior => Some(Seniority::Junior),
        Level::Mid => Some(Seniority::Mid),
        Level::Senior => Some(Seniority::Senior),
        Level::Lead => Some(Seniority::Lead),
        Level::Executive => Some(Seniority::Executive),
        _ => None,
    };
    let hits = LEVELS.find(&words::tokens(title));
    let is_a_level = |hit: &&words::Hit<Level>| !hits.iter().any(|it| it.tag == Level::None && it.start == hit.start);
    let named: Vec<Seniority> = hits.iter().filter(is_a_level).filter_map(|hit| level(hit.tag)).collect();
    if named.contains(&Seniority::Intern) { Some(Seniority::Intern) } else { named.into_iter().max() }
}

/// The level that so many years of work usually mean.
pub fn seniority_after(years: u16) -> Seniority {
    match years {
        0..=1 => Seniority::Junior,
        2..=4 => Seniority::Mid,
        _ => Seniority::Senior,
    }
}

/// From the first demand such as "3-5 years of experience". More than 15 years are the company's own.
pub fn seniority_asked(sentences: &[Sentence]) -> Option<Seniority> {
    let years = |sentence: &Sentence| {
        let first = sentence.tokens.iter().position(|token| token.is_number())?;
        let hits = LEVELS.find(&sentence.tokens);
        let counts_years =
            hits.iter().any(|hit| hit.tag == Level::Years && (first + 1..=first + 3).contains(&hit.start));
        sentence.word(first).parse().ok().filter(|years| *years <= 15 && counts_years && has(&hits, Level::Experience))
    };
    sentences.iter().find_map(years).map(seniority_after)
}

pub fn language(sentences: &[Sentence]) -> Option<&'static str> {
    let mut counts: Vec<(&'static str, usize)> = Vec::new();
    // A sample from all over, since an advert may open with a blurb in English.
    let sample = sentences.iter().step_by(sentences.len() / 16 + 1);
    for hit in sample.flat_map(|sentence| LANGUAGES.all(&sentence.tokens)) {
        match counts.iter_mut().find(|(code, _)| *code == hit.tag) {
            Some((_, count)) => *count += 1,
            None => counts.push((hit.tag, 1)),
        }
    }
    counts.into_iter().max_by_key(|(_, count)| *count).filter(|(_, count)| *count >= 3).map(|(code, _)| code)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn levels_in_titles() {
        assert_eq!(seniority_of("Senior Director, Finance"), Some(Seniority::Executive));
        assert_eq!(seniority_of("Staff Software Engineer"), Some(Seniority::Lead));
        assert_eq!(seniority_of("Staff Mechanical Engineer"), Some(Seniority::Lead));
        assert_eq!(seniority_of("Staff Geotechnical Engineer"), None);
        assert_eq!(["Staff Nurse", "Lead Generation Specialist"].map(seniority_of), [None, None]);
    }

    #[test]
    fn a_permanent_contract_is_no_freelance_work() {
        assert_eq!(contracts(["Permanent contract, FULL_TIME".to_owned()].iter()), [Contract::FullTime]);
    }

    #[test]
    fn the_language_of_a_text() {
        assert_eq!(language(&Sentence::split("Wir suchen dich für die Werkstatt und das Lager.")), Some("de"));
        assert_eq!(language(&Sentence::split("Welder")), None);
    }
}
