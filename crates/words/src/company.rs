use std::sync::LazyLock;

use crate::Lexicon;

crate::tags! { enum Word { LegalForm, Anonymous, AnyEmployer } }

static WORDS: LazyLock<Lexicon<Word>> =
    LazyLock::new(|| Lexicon::from_table(include_str!("../words/company.txt"), Word::parse));

/// A company's name without case, accents, punctuation or legal form: equal keys are the same company.
pub fn company_key(name: &str) -> String {
    let name = name.replace(['.', '\'', '’'], "").replace("A/S", "AS").replace('&', " and ");
    let tokens = crate::tokens(&name);
    let mut words: Vec<&str> = tokens.iter().map(|token| token.word.as_str()).collect();
    while words.len() > 1 && words.pop_if(|last| WORDS.tag_of(last) == Some(Word::LegalForm)).is_some() {}
    if words.is_empty() { crate::squeeze(&name) } else { words.join(" ") }
}

/// A name that comes from an address, such as "Halyardaero", as `text` spells it: "Halyard Aero".
pub fn company_as_spelt_in<'a>(text: &'a str, name: &'a str) -> &'a str {
    const MOST_WORDS: usize = 4;
    let (tokens, joined) = (crate::tokens(text), crate::key(name));
    let runs = (2..=MOST_WORDS).flat_map(|length| tokens.windows(length));
    let mut spellings = runs.filter(|run| run[0].is_capitalised() && run[run.len() - 1].is_capitalised());
    let is_it = |run: &&[crate::Token]| run.iter().flat_map(|token| token.word.chars()).eq(joined.chars());
    let spelt = spellings.find(is_it).map(|run| &text[run[0].start..run[run.len() - 1].end()]);
    spelt.filter(|it| it.chars().all(|c| c.is_alphanumeric() || c == ' ')).unwrap_or(name)
}

/// "Ltd", "S.A." and the like.
pub fn is_legal_form(word: &str) -> bool {
    company_key(&format!("x {word}")) == "x"
}

/// Whether it only stands in for a name, as "Confidential" does, so that two jobs under it have nothing in common.
pub fn is_anonymous(company: &str) -> bool {
    let name = company.split('(').next().unwrap_or_default().replace('/', "");
    let tokens = crate::tokens(&name);
    let mut telling = tokens.iter().filter(|word| !WORDS.is_word(Word::AnyEmployer, word)).peekable();
    telling.peek().is_some() && telling.all(|word| WORDS.is_word(Word::Anonymous, word))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_from_an_address_takes_the_adverts_spaces() {
        for (text, name, spelt) in [
            ("Halyard Aero is hiring.", "Halyardaero", "Halyard Aero"),
            ("We face book fairs.", "Facebook", "Facebook"),
            ("<b>Pay</b><i>Pal</i>", "Paypal", "Paypal"),
            ("Halyard Aero is hiring.", "Halyard Aero Inc", "Halyard Aero Inc"),
        ] {
            assert_eq!(company_as_spelt_in(text, name), spelt);
        }
    }

    #[test]
    fn legal_forms_and_accents_do_not_count() {
        assert_eq!(company_key("Müller GmbH & Co. KG"), company_key("MULLER"));
        assert_eq!(company_key("Acme, Inc."), company_key("Acme S.A."));
        assert_ne!(company_key("The Flex"), company_key("Flex Living"));
    }

    #[test]
    fn stand_ins_for_a_name() {
        assert!(["Confidential", "Stealth Startup", "Not disclosed (via Hays)", "N/A"].into_iter().all(is_anonymous));
        assert!(!["Confidential Waste Ltd", "The Company", "Mode", "楽天", "★"].into_iter().any(is_anonymous));
    }

    #[test]
    fn no_name_folds_to_nothing() {
        assert_eq!(company_key("SE"), "se");
        assert_ne!(company_key("楽天"), company_key("Яндекс"));
        assert_ne!(company_key("🚀"), company_key("★"));
    }
}
