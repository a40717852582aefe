//! Catches a text that was written for another company.

use places::{City, Place};
use protocol::writing::{Remark, Severity};
use words::{Lexicon, company_key, tokens};

use super::Facts;
use crate::Person;
use crate::prose::{Prose, span};
use crate::terms::{is_small, is_telling};

const RULE: &str = "company";

/// As written, and without its legal form.
fn spellings(name: &str) -> [String; 2] {
    [name.replace('*', " "), company_key(name)]
}

/// What people call a company for short: the start of its name, or its initials. A town alone is not the company.
fn short_names(company: &str) -> Vec<String> {
    let key = company_key(company);
    let words: Vec<&str> = key.split(' ').skip_while(|word| is_small(word)).collect();
    let starts = (1..words.len()).filter(|len| !is_small(words[len - 1])).map(|len| words[..len].join(" "));
    let is_a_name = |start: &String| start.len() > 2 && City::named(start).is_empty() && Place::named(start).is_empty();
    let initials: String = words.iter().filter(|word| !is_small(word)).filter_map(|word| word.chars().next()).collect();
    starts.chain([initials]).filter(is_a_name).collect()
}

/// Errors if `company` is not named, and for each of the `others` that is. The person's own employers may be.
pub fn wrong_company(text: &str, company: &str, others: &[String], person: &Person) -> Vec<Remark> {
    let (facts, key) = (Facts::of(person), company_key(company));
    let mut names = Lexicon::default();
    spellings(company).iter().for_each(|name| names.add(name, true));
    for other in others.iter().filter(|other| company_key(other) != key && !facts.places.has(&company_key(other))) {
        spellings(other).iter().for_each(|name| names.add(name, false));
    }
    let mut short = Lexicon::default();
    let of_others: Vec<String> =
        others.iter().filter(|other| company_key(other) != key).flat_map(|other| short_names(other)).collect();
    let is_its_own = |name: &String| !facts.words.has(name) && !of_others.contains(name);
    short_names(company).into_iter().filter(is_its_own).for_each(|name| short.add(&name, ()));
    let prose = Prose::new(text, false);
    let mut remarks = Vec::new();
    let mut is_named = tokens(company).is_empty()
        || words::is_anonymous(company)
        || (!key.is_ascii() && text.contains(company.trim()));
    for sentence in prose.sentences() {
        is_named |= short.all(&sentence.tokens).iter().any(|hit| sentence.tokens[hit.start].is_capitalised());
        let mut hits = names.find(&sentence.tokens);
        hits.dedup_by_key(|hit| hit.start);
        for hit in hits {
            let (first, words) = (&sentence.tokens[hit.start], span(&sentence, hit.range()));
            is_named |= hit.tag;
            // Companies have names such as "Next" and "Remote", and some are also skills.
            let is_plain_word = first.raw.chars().all(char::is_lowercase) && !others.iter().any(|other| other == words);
            let is_opening =
                hit.len == 1 && hit.start == 0 && (!is_telling(&first.word) || sentence.gap(1).starts_with(','));
            if !hit.tag && !is_plain_word && !is_opening && !facts.words.has(words) {
                let hint = format!("This is another company of yours. The text is for {company}.");
                remarks.push(prose.remark(RULE, Severity::Error, words, hint));
            }
        }
    }
    if !is_named {
        remarks.insert(0, prose.remark(RULE, Severity::Error, &prose.flat[..0], format!("It never names {company}.")));
    }
    remarks
}
