//! The word tables in `words/`, and text tagged with them. A new language is a new table and a line in `TABLES`.

mod compound;
mod degrees;
mod money;
mod rights;
mod rule_words;
mod tagging;
mod tags;
pub mod widgets;

use std::sync::LazyLock;

pub use degrees::{DEGREE_LEVELS, degree_level};
pub use money::{currencies_in, period_named, periods_in};
use places::{Language, Place};
pub use rights::{RIGHTS_WORDS, goes_beyond_sponsorship, names_the_own_employer};
pub use rule_words::RuleWords;
pub(crate) use rule_words::rule_tags;
use tagging::Tagging;
pub(crate) use tagging::forget_taggings;
pub use tags::{Cue, Outcome, Term};
use words::{Hit, Lexicon, Period, Token, longest_first, section, tokens};

const TABLES: [(&str, &str); 11] = [
    ("en", include_str!("../../words/en.txt")),
    ("de", include_str!("../../words/de.txt")),
    ("fr", include_str!("../../words/fr.txt")),
    ("es", include_str!("../../words/es.txt")),
    ("pt", include_str!("../../words/pt.txt")),
    ("nl", include_str!("../../words/nl.txt")),
    ("it", include_str!("../../words/it.txt")),
    ("sv", include_str!("../../words/sv.txt")),
    ("da", include_str!("../../words/da.txt")),
    ("no", include_str!("../../words/no.txt")),
    ("", include_str!("../../words/more.txt")),
];

type Tables<T> = LazyLock<Lexicon<(T, usize)>>;

fn load<T: Copy>(name: &str, parse: fn(&str) -> Option<T>) -> Lexicon<(T, usize)> {
    let mut lexicon = Lexicon::default();
    for (index, (_, table)) in TABLES.iter().enumerate() {
        lexicon.add_table(section(table, name), |tag| Some((parse(tag)?, index)));
    }
    lexicon
}

static TERMS: Tables<Term> = LazyLock::new(|| load("question", Term::parse));
static OUTCOMES: Tables<Outcome> = LazyLock::new(|| load("outcome", Outcome::parse));
static CUES: Tables<Cue> = LazyLock::new(|| load("page", Cue::parse));

/// Each language's whole table.
pub fn word_tables() -> impl Iterator<Item = &'static str> {
    TABLES.iter().map(|(_, table)| *table)
}

/// The words of questions in each language, as the tables write them.
pub fn question_tables() -> impl Iterator<Item = &'static str> {
    TABLES.iter().map(|(_, table)| section(table, "question"))
}

/// The code of the table for an HTML `lang`, if there is one.
pub fn table_for(lang: &str) -> Option<&'static str> {
    let code = lang.get(..2)?.to_ascii_lowercase().replace("nb", "no").replace("nn", "no");
    TABLES.iter().map(|(known, _)| *known).find(|known| *known == code)
}

/// Tags by the table that covers most of the text, and by the others only where that one has nothing.
/// "By" is a Danish city and an English filler.
fn tag<T: Copy>(
    all: Vec<Hit<(T, usize)>>,
    tokens: &[Token],
    lang: &str,
    is_filler: fn(T) -> bool,
) -> (Vec<Hit<T>>, &'static str) {
    let mut tables_at = vec![0u16; tokens.len()];
    for hit in &all {
        tables_at[hit.range()].iter_mut().for_each(|tables| *tables |= 1 << hit.tag.1);
    }
    let coverage = |table: usize| tables_at.iter().filter(|tables| *tables & (1 << table) != 0).count();
    let best = (0..TABLES.len()).rev().max_by_key(|&table| (coverage(table), TABLES[table].0 == lang)).unwrap_or(0);
    let is_free = |hit: &Hit<(T, usize)>, of: u16| tables_at[hit.range()].iter().any(|tables| tables & of == 0);
    // A stem is a guess, and gives way where the same table knows the very word.
    let is_outranked = |hit: &Hit<(T, usize)>| {
        !hit.exact && all.iter().any(|other| other.exact && other.range() == hit.range() && other.tag.1 == hit.tag.1)
    };
    let kept = all.iter().filter(|hit| match hit.tag.1 {
        _ if is_filler(hit.tag.0) && is_outranked(hit) => false,
        table if table == best => true,
        0 => is_free(hit, 1 << best),
        _ => hit.exact && is_free(hit, 1 << best | 1) && tokens[hit.start].word.len() > 3,
    });
    let plain = |hit: &Hit<(T, usize)>| Hit { tag: hit.tag.0, start: hit.start, len: hit.len, exact: hit.exact };
    (longest_first(kept.map(plain).collect()), TABLES[best].0)
}

pub fn outcome_words(tokens: &[Token], lang: &str) -> Vec<Hit<Outcome>> {
    tag(OUTCOMES.all(tokens), tokens, lang, |_| false).0
}

/// A caption or a heading, and the cues in it.
pub struct Cued<'a> {
    pub tokens: Vec<Token<'a>>,
    hits: Vec<Hit<Cue>>,
}

impl<'a> Cued<'a> {
    pub fn new(text: &'a str, lang: &str) -> Self {
        let tokens = tokens(text);
        Cued { hits: tag(CUES.all(&tokens), &tokens, lang, |_| false).0, tokens }
    }

    pub fn all(&self) -> impl Iterator<Item = Cue> {
        self.hits.iter().map(|hit| hit.tag)
    }

    pub fn has(&self, cue: Cue) -> bool {
        self.any(&[cue])
    }

    pub fn any(&self, cues: &[Cue]) -> bool {
        self.all().any(|cue| cues.contains(&cue))
    }

    /// In more than one word.
    pub fn has_phrase(&self, cue: Cue) -> bool {
        self.hits.iter().any(|hit| hit.tag == cue && hit.len > 1)
    }

    pub fn says_send(&self) -> bool {
        self.any(&[Cue::Submit, Cue::Apply])
    }

    pub fn is_unknown(&self) -> bool {
        self.all().all(|cue| matches!(cue, Cue::Particle | Cue::OutOf))
    }

    pub fn is_at(&self, cue: Cue, token: usize) -> bool {
        self.hits.iter().any(|hit| hit.tag == cue && hit.range().contains(&token))
    }

    fn is_one_of(&self, cues: &[Cue], token: usize) -> bool {
        cues.iter().chain([&Cue::Particle]).any(|cue| self.is_at(*cue, token))
    }

    /// Whether it has one of `cues`, and besides those only particles.
    pub fn only(&self, cues: &[Cue]) -> bool {
        self.any(cues) && (0..self.tokens.len()).all(|token| self.is_one_of(cues, token))
    }

    /// Whether nothing but particles and `after` stand before `cue`.
    pub fn leads_with(&self, cue: Cue, after: &[Cue]) -> bool {
        let first = self.hits.iter().find(|hit| hit.tag == cue);
        first.is_some_and(|hit| (0..hit.start).all(|token| self.is_one_of(after, token)))
    }
}

/// A text and the terms in it.
pub struct TaggedText<'a> {
    pub text: &'a str,
    pub tokens: Vec<Token<'a>>,
    pub hits: Vec<Hit<Term>>,
    pub places: Vec<Place>,
    pub languages: Vec<&'static Language>,
    /// The table that fits it best.
    pub lang: &'static str,
    rule_words: Option<&'static RuleWords>,
}

impl<'a> TaggedText<'a> {
    pub fn new(text: &'a str, lang: &str) -> Self {
        Self::with_rule_words(text, lang, None)
    }

    /// Another text, tagged by the same tables as this one.
    pub fn tag_alike<'b>(&self, text: &'b str) -> TaggedText<'b> {
        TaggedText::with_rule_words(text, self.lang, self.rule_words)
    }

    pub fn with_rule_words(text: &'a str, lang: &str, rule_words: Option<&'static RuleWords>) -> Self {
        let tokens = tokens(text);
        let Tagging { hits, places, languages, lang } = Tagging::of(text, &tokens, lang, rule_words);
        Self { text, hits, tokens, places, languages, lang, rule_words }
    }

    pub fn has(&self, term: Term) -> bool {
        self.at(term).is_some()
    }

    pub fn any(&self, terms: &[Term]) -> bool {
        self.hits.iter().any(|hit| terms.contains(&hit.tag))
    }

    /// The token at which `term` first occurs.
    pub fn at(&self, term: Term) -> Option<usize> {
        self.hits.iter().find(|hit| hit.tag == term).map(|hit| hit.start)
    }

    /// Whether the word at `token` stands for one of `terms`.
    pub fn is_at(&self, terms: &[Term], token: usize) -> bool {
        self.hits.iter().any(|hit| terms.contains(&hit.tag) && hit.range().contains(&token))
    }

    /// Whether it has both, and `first` comes first.
    pub fn before(&self, first: Term, second: Term) -> bool {
        self.at(first).zip(self.at(second)).is_some_and(|(first, second)| first < second)
    }

    pub fn is_question(&self) -> bool {
        self.text.trim_end().ends_with('?')
    }

    /// Whether every word is a filler or one of `terms`.
    pub fn only(&self, terms: &[Term]) -> bool {
        self.besides(terms).is_empty()
    }

    /// The words that are neither fillers nor one of `terms`.
    pub fn besides(&self, terms: &[Term]) -> Vec<&Token<'a>> {
        self.uncovered(&|tag| tag.is_filler() || terms.contains(&tag))
    }

    /// The words that are none of `terms`. Fillers count too, since in "legal experience" one names a kind.
    pub fn outside(&self, terms: &[Term]) -> Vec<&Token<'a>> {
        self.uncovered(&|tag| terms.contains(&tag))
    }

    /// The first token of each place where one of `terms` occurs.
    pub fn starts(&self, terms: &[Term]) -> Vec<usize> {
        self.hits.iter().filter(|hit| terms.contains(&hit.tag)).map(|hit| hit.start).collect()
    }

    /// What stands between a token and the one before it.
    pub fn gap_before(&self, token: usize) -> &'a str {
        let start = token.checked_sub(1).and_then(|before| self.tokens.get(before)).map_or(0, Token::end);
        &self.text[start..self.tokens.get(token).map_or(self.text.len(), |token| token.start)]
    }

    /// Whether the clause around token `at` denies it. A leading "No" answers the question, and denies nothing.
    pub fn is_denied(&self, at: usize) -> bool {
        use Term::{And, But, No, Not, Without};
        let starts_clause = |index: usize| {
            let gap = self.gap_before(index);
            gap.contains([',', ';', ':', '.', '–', '—'])
                || gap.contains("- ")
                || self.hits.iter().any(|hit| matches!(hit.tag, And | But) && hit.start == index)
        };
        let start = (1..=at).rev().find(|index| starts_clause(*index)).unwrap_or(0);
        let is_lead = |index| index == 0 && self.tokens.len() > 1 && (starts_clause(1) || self.tokens[1].word == "i");
        self.hits.iter().any(|hit| {
            (start..at).contains(&hit.start)
                && (matches!(hit.tag, Not | Without) || hit.tag == No && !is_lead(hit.start))
        })
    }

    /// The words that no table knows.
    pub fn unknown(&self) -> Vec<&Token<'a>> {
        self.uncovered(&|_| true)
    }

    fn uncovered(&self, counts: &dyn Fn(Term) -> bool) -> Vec<&Token<'a>> {
        let mut covered = vec![false; self.tokens.len()];
        self.hits.iter().filter(|hit| counts(hit.tag)).for_each(|hit| covered[hit.range()].fill(true));
        self.tokens.iter().zip(covered).filter(|(_, covered)| !covered).map(|(token, _)| token).collect()
    }

    pub fn units(&self) -> Vec<Period> {
        self.tokens.iter().filter_map(|token| unit(token, self.lang)).collect()
    }

    /// Whether it starts with a yes or a no.
    pub fn polarity(&self) -> Option<bool> {
        [(Term::Yes, true), (Term::No, false)]
            .into_iter()
            .find(|(term, _)| self.at(*term) == Some(0))
            .map(|(_, yes)| yes)
    }
}

fn unit(token: &Token, lang: &str) -> Option<Period> {
    // Swedish "är" folds to "år", and Italian "ora" is also "now".
    let is_other_word =
        token.raw.eq_ignore_ascii_case("är") || token.word == "h" || (token.word == "ora" && lang == "it");
    words::time_unit(&token.word).filter(|_| !is_other_word)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_is_read_in_the_language_around_it() {
        assert!(TaggedText::new("Postnummer og by", "").has(Term::City));
        assert!(!TaggedText::new("Referred by", "").has(Term::City));
        assert!(TaggedText::new("By", "da").has(Term::City));
    }

    #[test]
    fn two_languages_may_share_a_label() {
        assert!(TaggedText::new("Vorname / First name", "de").only(&[Term::FirstName]));
    }
}
