//! A posting's short facts: "Location: Leeds", a label above its value, or the unlabelled tags under the title.

use std::sync::LazyLock;

use domain::posting::Speaker;
use words::{Lexicon, Sentence};

use crate::{mode, site, terms};

words::tags! {
    pub enum Field {
        Place, Mode, Remote, Pay, Company, Title, Contract, Industry, Level, Posted, Closes,
        /// A tag that may hold pay, with nothing to say that it does.
        Sum,
    }
}

pub static LABELS: LazyLock<Lexicon<Field>> =
    LazyLock::new(|| Lexicon::from_table(include_str!("../words/labels.txt"), Field::parse));

pub struct Fact {
    pub field: Field,
    pub value: String,
    /// As it stands on the page.
    pub quote: String,
    /// It stands in the advert's text, which is the employer's even on a job board.
    pub in_advert: bool,
}

impl Fact {
    pub fn new(field: Field, value: &str) -> Fact {
        Fact { field, value: value.to_owned(), quote: value.to_owned(), in_advert: false }
    }
}

/// A line of text, and the runs of text in it that markup sets apart.
#[derive(Clone, Default)]
pub struct Line {
    pub text: String,
    /// Empty unless the line is short and has several.
    pub pieces: Vec<String>,
    /// The index of its first text node.
    pub node: usize,
}

impl Line {
    pub fn all_of(text: &str) -> Vec<Line> {
        text.lines().map(|text| Line { text: text.to_owned(), ..Line::default() }).collect()
    }
}

pub fn label(text: &str) -> Option<Field> {
    let tokens = if text.len() <= 40 { words::tokens(text) } else { Vec::new() };
    LABELS.all(&tokens).iter().find(|hit| hit.len == tokens.len()).map(|hit| hit.tag)
}

fn inline(line: &Line) -> Option<(Field, &str)> {
    let at_colon = || line.text.split_once(':').and_then(|(name, value)| Some((label(name)?, value)));
    let at_piece = || {
        let first = line.pieces.first()?;
        Some((label(first).filter(|field| *field != Field::Remote)?, line.text.strip_prefix(first.as_str())?))
    };
    // "Posted on 3 May 2026"
    let at_date = || {
        let tokens = words::tokens(Some(&line.text).filter(|text| text.len() <= 60)?);
        let hit = *LABELS
            .find(&tokens)
            .first()
            .filter(|hit| hit.start == 0 && matches!(hit.tag, Field::Posted | Field::Closes))?;
        Some((hit.tag, &line.text[tokens[hit.len - 1].end()..]))
    };
    let (field, value) = at_colon().or_else(at_piece).or_else(at_date)?;
    Some((field, value.trim_start_matches([':', ' ']))).filter(|(_, value)| !value.is_empty())
}

pub fn labelled(lines: &[Line]) -> Vec<Fact> {
    let mut facts = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let is_value = |next: &&Line| next.text.len() <= 160 && !next.text.ends_with(':');
        let alone = label(&line.text);
        if let Some(field) = alone.filter(|field| *field != Field::Remote) {
            let mut values = lines[index + 1..].iter().take(12).take_while(is_value);
            let is_label =
                |next: &Line| label(&next.text).is_some_and(|field| !matches!(field, Field::Remote | Field::Contract));
            let Some(first) = values.next().filter(|next| !is_label(next) && inline(next).is_none()) else { continue };
            let more = values.take_while(|next| field == Field::Place && site::locate(&next.text).certain);
            facts.extend([first].into_iter().chain(more).map(|value| Fact::new(field, &value.text)));
        } else if let Some((field, value)) = inline(line).filter(|_| alone.is_none()) {
            let first = |text| words::sentences(text).first().copied().filter(|_| value.len() > 100).unwrap_or(text);
            facts.push(Fact { quote: first(&line.text).to_owned(), ..Fact::new(field, first(value)) });
        }
    }
    facts
}

/// Whether it is a place even without a label. A town that no table knows must be written as in "Wemby, Ohio".
pub fn is_place(text: &str) -> bool {
    let found = site::locate(text);
    found.certain
        && text.contains(char::is_uppercase)
        && found.unknown_towns().all(|town| text.contains(&format!("{town},")))
}

/// What an unlabelled line near the title turns out to be.
pub fn tags(line: &Line) -> Vec<Fact> {
    if line.text.len() > 140 || inline(line).is_some() {
        return Vec::new();
    }
    let mut facts = Vec::new();
    let whole = std::slice::from_ref(&line.text);
    let is_one_place = |found: site::LocationLine| found.certain && found.unknown_towns().next().is_none();
    let pieces = if line.pieces.is_empty() || is_one_place(site::locate(&line.text)) { whole } else { &line.pieces };
    for tag in pieces.iter().flat_map(|piece| piece.split(['·', '•', '|'])).map(str::trim) {
        let is_short = Sentence::new(tag).tokens.len() <= 5 || tag.contains('(');
        // What follows a colon is the value of some other label, such as a time zone.
        // The LI of "#LI-Hybrid" is LinkedIn, and not Liechtenstein.
        if !tag.contains(':') && !tag.starts_with('#') && is_place(tag) {
            facts.push(Fact::new(Field::Place, tag));
        } else if is_short && mode::of_tag(tag, Speaker::Advert).is_some() {
            facts.push(Fact::new(Field::Mode, tag));
        }
        if terms::names_a_contract(tag) {
            facts.push(Fact::new(Field::Contract, tag));
        }
    }
    if line.text.contains(|c: char| c.is_ascii_digit()) {
        facts.push(Fact::new(Field::Sum, &line.text));
    }
    facts
}

/// The lines under the title, up to the first paragraph or section.
pub fn head(lines: &[Line]) -> &[Line] {
    let is_tag = |line: &&Line| line.text.len() <= 140 && crate::vacancy::section(&line.text).is_none();
    &lines[..lines.iter().take(16).take_while(is_tag).count()]
}
