//! A phrase of the person's own, in an advert's wording: "night shifts" is also "a night shift post".

use words::{Lexicon, Sentence};

use crate::filters::is_denied;

/// Shorter words change their meaning with an ending: "sale" and "sales", "it" and "its".
const SHORTEST_COUNTED: usize = 5;

/// Adds the phrase with its last word in the singular and the plural, and with its words joined as German does.
pub fn add_in_any_number(names: &mut Lexicon<usize>, phrase: &str, tag: usize) {
    names.add(phrase, tag);
    let key = words::key(phrase);
    let singulars = ["s", "es", "en", "e", "n"].iter().filter_map(|ending| key.strip_suffix(ending));
    let is_long = |form: &&str| form.rsplit(' ').next().is_some_and(|last| last.len() >= SHORTEST_COUNTED);
    let plurals = ["s", "es", "en", "e"].map(|ending| format!("{key}{ending}"));
    let mut forms: Vec<String> = singulars.filter(is_long).map(str::to_owned).collect();
    forms.extend(plurals.into_iter().filter(|_| is_long(&key.as_str())));
    let joined: Vec<String> =
        forms.iter().chain([&key]).filter(|form| form.contains(' ')).map(|form| form.replace(' ', "")).collect();
    forms.iter().chain(&joined).filter(|_| !phrase.contains('*')).for_each(|form| names.add(form, tag));
}

pub struct Phrase {
    forms: Lexicon<usize>,
    /// Every form begins so. A text without it need not be split into words.
    start: String,
}

impl Phrase {
    pub fn new(phrase: &str) -> Self {
        let mut forms = Lexicon::default();
        add_in_any_number(&mut forms, phrase, 0);
        let key = words::key(phrase);
        Phrase { forms, start: key.split(' ').next().unwrap_or_default().chars().take(SHORTEST_COUNTED).collect() }
    }

    /// The first sentence that has it and does not deny it.
    pub fn affirmed_in<'a>(&self, text: &'a str) -> Option<&'a str> {
        if self.start.is_empty() || !words::fold(text).contains(&self.start) {
            return None;
        }
        let affirms =
            |sentence: &Sentence| self.forms.all(&sentence.tokens).iter().any(|hit| !is_denied(sentence, hit.range()));
        Sentence::split(text).into_iter().find(affirms).map(|sentence| sentence.text)
    }
}
