use std::sync::LazyLock;

use words::{Hit, Lexicon, Token};

use crate::rows;

#[derive(Debug, PartialEq)]
pub struct Language {
    pub code: &'static str,
    names: &'static str,
}

static LANGUAGES: LazyLock<Vec<Language>> = LazyLock::new(|| {
    let language = |row: Vec<&'static str>| Some(Language { code: row.first()?, names: row.get(1)? });
    rows(include_str!("../data/languages.tsv")).filter_map(language).collect()
});

static NAMES: LazyLock<Lexicon<&'static Language>> = LazyLock::new(|| {
    let mut lexicon = Lexicon::default();
    for language in LANGUAGES.iter() {
        language.names.split('|').for_each(|name| lexicon.add(name, language));
    }
    lexicon
});

impl Language {
    /// By a name in any of the tables' languages, or by code.
    pub fn named(text: &str) -> Option<&'static Language> {
        let by_code = || LANGUAGES.iter().find(|language| language.code.eq_ignore_ascii_case(text.trim()));
        NAMES.tags(text).first().copied().or_else(by_code)
    }

    pub fn find(tokens: &[Token]) -> Vec<Hit<&'static Language>> {
        let mut hits = NAMES.find(tokens);
        hits.dedup_by_key(|hit| hit.start);
        hits
    }

    pub fn name(&self) -> &'static str {
        self.names.split('|').next().unwrap_or_default()
    }
}
