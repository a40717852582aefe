//! A line of an English CV as a sentence.

use words::{Token, tokens};

use super::{Word, is, recased};
use crate::terms::is_small;

const PREPOSITIONS: &str = "to for on at in as by with from";

/// In its plain form.
pub fn is_a_verb(word: &str) -> bool {
    tokens(word).first().is_some_and(|token| is(token, Word::Present) || is(token, Word::Either))
}

pub fn is_surely_a_verb(word: &str) -> bool {
    tokens(word).first().is_some_and(|token| is(token, Word::Present))
}

fn is_past(token: &Token) -> bool {
    (token.word.ends_with("ed") && !token.word.ends_with("eed") && !is(token, Word::Other)) || is(token, Word::English)
}

/// In its plain form. "Design reviews", "Design and delivery of" and "Support for carers" open with a noun.
pub fn opens_with_a_verb(words: &[Token]) -> bool {
    let [first, second, rest @ ..] = words else { return false };
    let is_a_noun = is(second, Word::Noun)
        || second.word.ends_with("ing")
        || (second.word == "and" && rest.first().is_none_or(|third| !is_a_verb(&third.word)))
        || (words::is_among("for to", &second.word) && (is(first, Word::Role) || first.word == "support"));
    is(first, Word::Present) || (is(first, Word::Either) && !is_a_noun)
}

fn has_a_verb_of_its_own(words: &[Token]) -> bool {
    words
        .iter()
        .any(|token| words::is_among("fell rose were was dropped went is are has have grew became", &token.word))
}

/// A name keeps its capital.
fn lowered(text: &str, words: &[Token]) -> String {
    let is_a_name = words[0].raw.chars().skip(1).any(char::is_uppercase)
        || (words.get(1).is_some_and(|second| second.is_capitalised() && !second.is_all_caps())
            && text[words[0].end()..].starts_with(' ')
            && !["ing", "ly"].iter().any(|ending| words[0].word.ends_with(ending)));
    if is_a_name { text.to_owned() } else { recased(text, false) }
}

/// "Managing a team", "Migration of the ledger" and "Commercial fit outs", as what a job includes.
fn activity(text: &str, words: &[Token]) -> Option<String> {
    let [first, second, rest @ ..] = words else { return None };
    let ends = |token: &Token, endings: &str| endings.split(' ').any(|ending| token.word.ends_with(ending));
    let word = |at: usize| words.get(at).map_or("", |token| token.word.as_str());
    if words::is_among("approx approximately about around roughly over", &first.word) && second.is_number() {
        return Some(recased(text, false));
    }
    if is(first, Word::Person) || is_small(&first.word) && !ends(first, "ly") || first.is_number() {
        return None;
    }
    let names_work = is(first, Word::Either) || ends(first, "tion sion ment ance ence ship ing al y is");
    if second.word == "of" && !names_work {
        return None;
    }
    if names_work && (second.word == "of" || (second.word == "and" && word(3) == "of")) {
        return Some(format!("the {}", lowered(text, words)));
    }
    let is_a_gerund = ends(first, "ing") || (ends(second, "ing") && second.word.len() > 6 && !second.is_capitalised());
    // "Plans and delivers lessons" has verbs, and "Repairs and rewires in flats" has none.
    let is_a_plural = ends(first, "s")
        && second.word == "and"
        && rest.first().is_some_and(|third| ends(third, "s"))
        && words::is_among("in on for at", word(3));
    let is_hyphenated = text[first.end()..].starts_with('-') && !words::is_among("co re cross", &first.word);
    let is_a_noun = ends(first, "tion sion ment ance ence ship ity ency al ive ic ous ary ly")
        || is(first, Word::Either)
        || is(second, Word::Noun);
    // "Weekly stock report" would need an article.
    let ends_the_phrase =
        |at: &usize| is_small(word(*at)) && word(*at) != "and" || text[..words[*at].start].contains([',', '(']);
    let last = &words[(2..words.len()).find(ends_the_phrase).unwrap_or(words.len()) - 1];
    let needs_no_article = ends(last, "s ing tion sion ment nce ship work support care review");
    (is_a_gerund || is_a_plural || ((is_hyphenated || is_a_noun) && needs_no_article)).then(|| lowered(text, words))
}

/// Joins what follows a last semicolon or comma to the sentence. `None` if that is not understood.
fn with_its_end_joined(text: &str) -> Option<String> {
    let body = text.trim_end_matches('.');
    let Some((head, tail)) = body.rsplit_once("; ").or(body.rsplit_once(", ")) else { return Some(text.to_owned()) };
    let (words, after_a_semicolon) = (tokens(tail), body[head.len()..].starts_with(';'));
    let (first, second) = (words.first()?, words.get(1).map_or("", |second| second.word.as_str()));
    let has = |list: &str| words.iter().any(|token| words::is_among(list, &token.word));
    let is_in_brackets = tail.matches(')').count() > tail.matches('(').count();
    let is_a_clause = has_a_verb_of_its_own(&words) || super::has_subject(tail);
    let has_a_preposition = words::is_among(PREPOSITIONS, second) || second == "through";
    let is_a_figure = (first.is_number() || first.word == "no" || tail.starts_with("up to ")) && !has("whom which");
    let is_an_open_list = head.contains(", ") && !has("and or") && !is_small(&first.word) && words.len() <= 4;
    Some(match () {
        () if is_in_brackets || (is_a_clause && (after_a_semicolon || is_small(&first.word) || has("whom which"))) => {
            text.to_owned()
        }
        () if is_a_clause => format!("{head}; {tail}."),
        () if after_a_semicolon && (is_past(first) || opens_with_a_verb(&words)) => {
            format!("{head}; {}.", with_subject(tail)?)
        }
        () if is(first, Word::Passive) && has_a_preposition => format!("{head}, and was {tail}."),
        () if is_past(first) && !has_a_preposition && !has("and") => {
            with_subject(head).map(|_| format!("{head}, and {tail}."))?
        }
        () if is_a_figure && !tail.contains('(') && (after_a_semicolon || !has("and")) => format!("{head} ({tail})."),
        () if after_a_semicolon || (is_a_figure && !has("and")) => return None,
        () if is_an_open_list && !is_past(first) && !first.word.ends_with("ing") => format!("{head} and {tail}."),
        () => text.to_owned(),
    })
}

/// Whether its first word may be a noun, as in "Care home visits", and none of the job's `other` lines opens with a verb.
pub fn may_lack_a_verb(text: &str, others: &[String], is_over: bool) -> bool {
    let words = tokens(text);
    let has_an_object = words.get(1).is_some_and(|second| is_small(&second.word) || second.is_number());
    let is_in_doubt = opens_with_a_verb(&words) && is(&words[0], Word::Either) && !has_an_object;
    let has_a_verb = |line: &String| {
        tokens(line).first().is_some_and(|first| is(first, Word::Present) || !is_over && is_past(first))
    };
    is_in_doubt && others.len() > 2 && !others.iter().any(has_a_verb)
}

/// "Resolves tickets and maintains the wiki", as some write of themselves.
fn in_the_plain_form(text: &str) -> String {
    let plain = |word: &str| {
        let stems = [
            word.strip_suffix("ies").map(|stem| format!("{stem}y")),
            word.strip_suffix("es").map(String::from),
            word.strip_suffix('s').map(String::from),
        ];
        stems.into_iter().flatten().find(|stem| is_a_verb(stem))
    };
    let all: Vec<&str> = text.split(' ').collect();
    if !all.first().and_then(|first| plain(first)).is_some_and(|verb| is_surely_a_verb(&verb)) {
        return text.to_owned();
    }
    let each = all.iter().enumerate().map(|(at, word)| {
        let follows_a_joint = at == 0 || all[at - 1] == "and" || all[at - 1].ends_with(';');
        let has_an_object = all.get(at + 1).is_some_and(|next| is_small(next) && !words::is_among(PREPOSITIONS, next));
        let verb = plain(word).filter(|verb| follows_a_joint && (is_surely_a_verb(verb) || has_an_object));
        verb.unwrap_or_else(|| (*word).to_owned())
    });
    each.collect::<Vec<_>>().join(" ")
}

/// It begins with "I" or "my". `is_over`: the job has ended.
pub fn sentence(text: &str, is_over: bool) -> Option<String> {
    let text = &with_its_end_joined(&in_the_plain_form(text))?;
    let words = tokens(text);
    let first = words.first().filter(|first| first.start == 0 && !first.is_all_caps() || first.raw == "I")?;
    let (tense, lower) = (|now, then| if is_over { then } else { now }, recased(text, false));
    let is_a_role = |pair: &[Token]| is(&pair[0], Word::Role) && words::is_among("to for on at in", &pair[1].word);
    if is(first, Word::Adjective) || lower.starts_with("in charge of ") {
        return Some(format!("I {} {lower}", tense("am", "was")));
    }
    match with_subject(text) {
        Some(_) if is_over && opens_with_a_verb(&words) && !is_past(first) => Some(format!("my job was to {lower}")),
        Some(own) => Some(own),
        None if super::has_subject(text) || has_a_verb_of_its_own(&words) => None,
        None if words.windows(2).take(4).any(is_a_role) && !first.word.ends_with("ing") => {
            Some(format!("I {} as {}", tense("have acted", "acted"), lowered(text, &words)))
        }
        None if is(first, Word::Result) && words.get(1).is_some_and(|it| words::is_among("in of", &it.word)) => {
            Some(format!(
                "my results {} {}",
                tense("include", "included"),
                crate::letter::introduction::with_article(&lower)
            ))
        }
        None if !is_over && words.iter().any(|token| token.word.len() == 4 && token.word.starts_with("20")) => {
            Some(format!("my work has included {}", activity(text, &words)?))
        }
        None => Some(format!("my work {} {}", tense("includes", "included"), activity(text, &words)?)),
    }
}

/// "The kitchen won a prize."
pub fn is_whole(text: &str) -> bool {
    let words = tokens(text);
    text.ends_with('.')
        && words.first().is_some_and(|first| first.word == "the")
        && words.iter().skip(2).take(3).any(is_past)
}

/// "Kim cut costs with her new rota", of Kim.
pub fn in_the_first_person(text: &str, own_name: &str) -> Option<String> {
    let rest = text.strip_prefix(own_name)?.strip_prefix(' ').filter(|_| !own_name.is_empty())?;
    let is_past = tokens(rest).first().is_some_and(is_past);
    let has_another = rest.split(' ').any(|word| ["he", "she", "him", "they"].contains(&word));
    (is_past && !has_another).then(|| format!("I {}", rest.replace(" his ", " my ").replace(" her ", " my ")))
}

/// Within prose, only a verb in the past lacks its subject: "Review meetings became shorter" has one.
pub fn within_prose(text: &str) -> Option<String> {
    let words = tokens(text);
    with_subject(text).filter(|_| !opens_with_a_verb(&words) || words.first().is_some_and(is_past))
}

/// The sentence with "I" for its subject, if it has that or none.
fn with_subject(text: &str) -> Option<String> {
    let words = tokens(text);
    let first = words.first().filter(|first| first.start == 0)?;
    let opens_a_deed = |at: usize| words.get(at).is_some_and(is_past) || opens_with_a_verb(&words[at..]);
    let second = words.get(1).map_or("", |second| second.word.as_str());
    let is_prefixed = (first.word.ends_with("ly") && (!is_small(&first.word) || words.get(1).is_some_and(is_past)))
        || words::is_among("co re cross never always", &first.word);
    // "Delayed discharges fell" has a subject of its own.
    let has_subject = has_a_verb_of_its_own(words.get(2..words.len().min(4)).unwrap_or_default()) && !is_small(second);
    let is_passive = is(first, Word::Honoured) || (is(first, Word::Passive) && words::is_among(PREPOSITIONS, second));
    match () {
        () if first.raw == "I" => Some(text.to_owned()),
        () if has_subject || first.is_all_caps() => None,
        () if is_passive || is(first, Word::Adjective) => Some(format!("I was {}", recased(text, false))),
        () if opens_a_deed(0) || (is_prefixed && opens_a_deed(1) && !words[1].is_capitalised()) => {
            Some(format!("I {}", recased(text, false)))
        }
        () => None,
    }
}
