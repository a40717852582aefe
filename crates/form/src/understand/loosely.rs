//! A second try at a question that no rule could answer: with its typos mended, or without its chatty words.
//! Whatever comes of it is only suggested, unless the field's markup says the same.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use words::Token;

use crate::question::Question;
use crate::rule::{asking, split_brackets};
use crate::rules::{self, address, email, job, language, link, name, phone, start, study};
use crate::section::{self, Topic};
use crate::vocab::{TaggedText, Term, question_tables};

/// A shorter word is too often one letter away from another.
const SHORTEST: usize = 6;
/// A longer label is an essay's, or a notice.
const LONGEST_LABEL: usize = 400;

/// Every word of the tables. One that stands for all that begin so ends in `*`.
static KNOWN: LazyLock<BTreeSet<String>> = LazyLock::new(|| {
    let of_rules = rules::all().filter_map(|rule| rule.words()).flat_map(|words| words.tables().iter().copied());
    let lines = question_tables().chain(of_rules).flat_map(words::rows).filter_map(|line| line.split_once(':'));
    let marked = |phrases: &str, token: Token| {
        if phrases[token.end()..].starts_with('*') { token.word + "*" } else { token.word }
    };
    lines.flat_map(|(_, phrases)| words::tokens(phrases).into_iter().map(move |token| marked(phrases, token))).collect()
});

/// "expierence"
fn is_jumbled(word: &str, known: &str) -> bool {
    let sorted = |word: &str| {
        let mut letters = word.as_bytes().to_vec();
        letters.sort_unstable();
        letters
    };
    word.len() > SHORTEST + 2
        && word.len() == known.len()
        && word.get(..3) == known.get(..3)
        && sorted(word) == sorted(known)
}

/// The table's word that `word` is a slip for. The first letter is seldom the wrong one.
fn meant(word: &str) -> Option<String> {
    let first = word.get(..1).filter(|_| word.len() >= SHORTEST - 1 && word.is_ascii() && !KNOWN.contains(word))?;
    let candidates = KNOWN.range(first.to_owned()..).take_while(|known| known.starts_with(first));
    candidates.filter(|known| known.len() >= SHORTEST).find_map(|known| match known.strip_suffix('*') {
        Some(stem) => {
            let ends = [stem.len() - 1, stem.len() + 1, stem.len()].into_iter().filter(|end| *end <= word.len());
            let mut slips = ends.filter(|end| stem.len() > SHORTEST && words::differ_by_a_typo(&word[..*end], stem));
            slips.next().map(|end| format!("{stem}{}", &word[end..]))
        }
        None => (words::differ_by_a_typo(word, known) || is_jumbled(word, known)).then(|| known.clone()),
    })
}

fn with_replaced(text: &str, replacements: &[(&Token, String)]) -> String {
    let mut text = text.to_owned();
    for (token, word) in replacements.iter().rev() {
        text.replace_range(token.start..token.end(), word);
    }
    text
}

pub fn without_typos(label: &str, lang: &str) -> Option<String> {
    let said = TaggedText::new(label, lang);
    let mended: Vec<_> = said.unknown().into_iter().filter_map(|token| Some((token, meant(&token.word)?))).collect();
    (!mended.is_empty()).then(|| with_replaced(label, &mended))
}

/// What a label may have been meant to say, if one of its words is a slip.
pub fn respellings<'a>(label: &'a TaggedText) -> impl Iterator<Item = String> + 'a {
    let unknown = label.unknown();
    let slip = unknown.first().copied().filter(|word| unknown.len() == 1 && word.word.len() > 3);
    slip.into_iter().flat_map(move |slip| {
        let words = KNOWN.iter().map(|known| known.trim_end_matches('*'));
        let meant = words.filter(|known| words::differ_by_a_typo(&slip.word, known));
        meant.map(move |word| with_replaced(label.text, &[(slip, word.to_owned())]))
    })
}

/// The sentence that asks, without its few unknown words. `None` if one of them stands beside a word that tells, as in
/// "your favourite city", or is a name.
fn without_chat(sentence: &str, lang: &str) -> Option<String> {
    let said = TaggedText::new(sentence, lang);
    let unknown = said.unknown();
    let tells = |at: usize| {
        let mut tags = said.hits.iter().filter(|hit| hit.range().contains(&at)).map(|hit| hit.tag).peekable();
        tags.peek().is_some()
            && !tags.any(|tag| tag.is_filler() || matches!(tag, Term::Wish | Term::How | Term::Where | Term::When))
    };
    let last_telling = (0..said.tokens.len()).rfind(|at| tells(*at))?;
    let is_chat = |(at, token): (usize, &Token)| {
        let is_apart = |next: usize| said.gap_before(next).contains([',', '!', '-', '–', ':']);
        let follows_a_pause = (last_telling + 1..=at).any(is_apart);
        let narrows = tells(at + 1) && !is_apart(at + 1) || at > last_telling && !follows_a_pause;
        !unknown.contains(&token) || !narrows && (at == 0 || !token.is_capitalised())
    };
    let is_mostly_known = unknown.len() * 2 <= said.tokens.len() && said.has(Term::Own);
    let dropped: Vec<_> = unknown.iter().map(|token| (*token, String::new())).collect();
    (is_mostly_known && said.tokens.iter().enumerate().all(is_chat)).then(|| with_replaced(sentence, &dropped))
}

/// The question under plainer labels, each as the rules then understand it.
pub fn reworded(question: &Question, lang: &str) -> Vec<Question> {
    let topic = section::topics(std::slice::from_ref(question), lang).pop().unwrap_or(Topic::Own);
    if question.label.len() > LONGEST_LABEL || question.is_upload() || topic == Topic::Others {
        return Vec::new();
    }
    let understood = |label: &str| {
        let mut again = Question { label: words::squeeze(label), ..question.clone() };
        again.understand(super::of(&again, topic, lang, false));
        again
    };
    let mended = without_typos(&question.label, lang);
    let (outside, _) = split_brackets(mended.as_ref().unwrap_or(&question.label));
    let sentences = words::sentences(&outside);
    let asks_for_more = sentences.iter().filter(|sentence| sentence.ends_with('?')).count() > 1;
    let plain = without_chat(asking(&sentences), lang).filter(|plain| *plain != question.label && !asks_for_more);
    // These rules read no label that has an unknown word. The others weigh such words themselves.
    let are_strict = [
        address::RULE.name,
        email::RULE.name,
        job::RULE.name,
        language::RULE.name,
        link::RULE.name,
        name::RULE.name,
        phone::RULE.name,
        start::RULE.name,
        study::RULE.name,
    ];
    let is_plain_fact = |it: &Question| {
        it.meaning.rule_name().is_some_and(|rule| are_strict.contains(&rule)) && it.wording.doubt.is_none()
    };
    let plain = plain.as_deref().map(understood).filter(is_plain_fact);
    mended.as_deref().map(understood).into_iter().chain(plain).filter(|it| it.meaning.guarded().is_none()).collect()
}

#[cfg(test)]
mod tests {
    use crate::testing::{choose, text};

    #[test]
    fn a_typo_leads_to_a_suggestion() {
        text("Salery expectations", "175,000 USD per year?");
        text("Telephnoe", "+1 512 555 0142?");
        text("Do you have a disibility?", "(personal)");
        choose("Are you wiling to relocte?", "Yes|No", "No?");
        text("County", "none");
    }

    #[test]
    fn chatty_words_do_too_unless_they_narrow_what_is_asked() {
        text("Nearly done, so what is your phone number?", "+1 512 555 0142?");
        text("Just out of curiosity, where do you live?", "Austin, Texas, United States?");
        for label in ["What is your favourite city?", "What is the name of your pet?", "Company size"] {
            text(label, "none");
        }
    }
}
