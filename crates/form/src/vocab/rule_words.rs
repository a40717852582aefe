//! Words that one rule brings along. No other rule sees them, so they cannot change how another question is read.

use std::sync::OnceLock;

use words::{Lexicon, Token, section};

use super::{TABLES, Term};

/// Declares the tags that a rule's table has beside the shared ones. The table spells each as its constant is spelled.
macro_rules! rule_tags {
    ($($(#[$doc:meta])* $tag:ident),* $(,)?) => {
        $($(#[$doc])* pub(crate) const $tag: $crate::vocab::Term = $crate::vocab::Term::OfRule(stringify!($tag));)*
    };
}

pub(crate) use rule_tags;

type Tagger = OnceLock<Lexicon<(Term, usize)>>;

/// Tables with a section for each language that they cover, such as `[en]`.
///
/// A line with a shared tag adds words to that tag. Any other tag is the rule's own, and is a [`Term::OfRule`].
pub struct RuleWords {
    tables: &'static [&'static str],
    anchors: &'static [Term],
    lexicon: Tagger,
    anchor_lexicon: Tagger,
}

impl RuleWords {
    pub const fn new(tables: &'static [&'static str]) -> Self {
        Self { tables, anchors: &[], lexicon: OnceLock::new(), anchor_lexicon: OnceLock::new() }
    }

    /// The rule reads only a label that has one of these. That spares all other labels a second tagging.
    pub const fn anchored(tables: &'static [&'static str], anchors: &'static [Term]) -> Self {
        Self { tables, anchors, lexicon: OnceLock::new(), anchor_lexicon: OnceLock::new() }
    }

    pub fn anchors(&self) -> &'static [Term] {
        self.anchors
    }

    pub fn tables(&self) -> &'static [&'static str] {
        self.tables
    }

    /// Each line for a language, as its tag and its phrases.
    pub(super) fn lines(&self, lang: &str) -> impl Iterator<Item = (Term, &'static str)> {
        let lines = self.tables.iter().flat_map(move |table| words::rows(section(table, lang)));
        let lines = lines.filter_map(|line| line.split_once(':'));
        lines.map(|(tag, phrases)| (Term::parse(tag).unwrap_or(Term::OfRule(tag)), phrases))
    }

    fn load(&self, is_wanted: impl Fn(Term) -> bool) -> Lexicon<(Term, usize)> {
        let mut lexicon = Lexicon::default();
        for (index, (lang, _)) in TABLES.iter().enumerate() {
            for (tag, phrases) in self.lines(lang).filter(|(tag, _)| is_wanted(*tag)) {
                phrases.split(',').for_each(|phrase| lexicon.add_pattern(phrase, (tag, index)));
            }
        }
        lexicon
    }

    pub(super) fn lexicon(&self) -> &Lexicon<(Term, usize)> {
        self.lexicon.get_or_init(|| self.load(|_| true))
    }

    /// Whether one of its anchors occurs or, if it has none, any of its words.
    pub fn occur_in(&self, tokens: &[Token]) -> bool {
        let is_anchor = |tag| self.anchors.is_empty() || self.anchors.contains(&tag);
        !self.anchor_lexicon.get_or_init(|| self.load(is_anchor)).all(tokens).is_empty()
    }

    /// Whether every line is `Tag: phrases`, under the heading of a language that has a table.
    #[cfg(test)]
    pub fn is_well_formed(&self) -> bool {
        let written = self.tables.iter().flat_map(|table| words::rows(table)).filter(|line| !line.starts_with('['));
        let lines: Vec<_> = TABLES.iter().flat_map(|(lang, _)| self.lines(lang)).collect();
        let is_spelled_rightly = |tag: &Term| !matches!(tag, Term::OfRule(name) if name.contains(char::is_lowercase));
        written.count() == lines.len() && lines.iter().all(|(tag, _)| is_spelled_rightly(tag))
    }
}
