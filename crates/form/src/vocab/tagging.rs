//! Finding the terms in a text. Dozens of rules ask this of the same label, and every question of "Yes" and "No", so
//! what was found is kept until the next form is read.

use std::cell::RefCell;
use std::collections::HashMap;

use places::{Language, Place};
use words::{Hit, Token, longest_first};

use super::{RuleWords, TERMS, Term, tag, unit};

const MOST_TEXTS: usize = 20_000;
/// In bytes.
const LONGEST_KEPT: usize = 1000;

#[derive(Clone)]
pub(super) struct Tagging {
    pub hits: Vec<Hit<Term>>,
    pub places: Vec<Place>,
    pub languages: Vec<&'static Language>,
    pub lang: &'static str,
}

/// One way in which a text was tagged.
struct Kept {
    page_lang: Box<str>,
    rule_words: Option<*const RuleWords>,
    tagging: Tagging,
}

thread_local! {
    static KEPT: RefCell<HashMap<Box<str>, Vec<Kept>>> = RefCell::default();
}

pub(crate) fn forget_taggings() {
    KEPT.with_borrow_mut(HashMap::clear);
}

impl Tagging {
    pub fn of(text: &str, tokens: &[Token], page_lang: &str, own: Option<&'static RuleWords>) -> Self {
        let rule_words = own.map(std::ptr::from_ref);
        let is_alike = |kept: &&Kept| *kept.page_lang == *page_lang && kept.rule_words == rule_words;
        if let Some(known) = KEPT.with_borrow(|all| Some(all.get(text)?.iter().find(is_alike)?.tagging.clone())) {
            return known;
        }
        let tagging = Tagging::anew(tokens, page_lang, own);
        KEPT.with_borrow_mut(|all| {
            if all.len() < MOST_TEXTS && text.len() <= LONGEST_KEPT {
                let kept = Kept { page_lang: page_lang.into(), rule_words, tagging: tagging.clone() };
                all.entry(text.into()).or_default().push(kept);
            }
        });
        tagging
    }

    fn anew(tokens: &[Token], page_lang: &str, rule_words: Option<&'static RuleWords>) -> Self {
        let mut found = TERMS.all(tokens);
        if let Some(own) = rule_words {
            found.extend(own.lexicon().all(tokens));
        }
        let (mut hits, lang) = tag(found, tokens, page_lang, Term::is_filler);
        let (places, languages) = (places::mentions(tokens), Language::find(tokens));
        let mut add = |tag, start, len| hits.push(Hit { tag, start, len, exact: true });
        places.iter().for_each(|hit| add(Term::Named, hit.start, hit.len));
        languages.iter().for_each(|hit| add(Term::Tongue, hit.start, hit.len));
        for (at, token) in tokens.iter().enumerate() {
            if token.is_number() {
                add(Term::Count, at, 1);
            } else if unit(token, lang).is_some() {
                add(Term::Unit, at, 1);
            }
        }
        // "US" is the country, and not the employer.
        hits.retain(|hit| hit.tag != Term::We || !places.iter().any(|place| place.range().contains(&hit.start)));
        let (places, languages) =
            (places.iter().map(|hit| hit.tag).collect(), languages.iter().map(|hit| hit.tag).collect());
        Tagging { hits: longest_first(hits), places, languages, lang }
    }
}
