//! The job's title against those that the person wants: its kind of post, its field and its specialty.

use std::sync::LazyLock;

use domain::posting::Posting;
use words::{Lexicon, Sentence, mentions};

use crate::PartScore;
use crate::person::Person;
use crate::terms::{root, weight};

static MEANINGS: LazyLock<Lexicon<&'static str>> =
    LazyLock::new(|| Lexicon::from_table(include_str!("../words/titles.txt"), Some));

static RELATED: LazyLock<Vec<(&str, Vec<&str>)>> =
    LazyLock::new(|| words::entries(include_str!("../words/related-titles.txt")).collect());

/// Two compounds with an end this long in common are kinds of one thing.
const SHORTEST_SHARED: usize = 7;
/// In a title, a longer word tells something even if any advert has it: "Quality", "Materials".
const LONGEST_SMALL_WORD: usize = 6;
/// For a post in charge of others, in another field.
const SAME_LEAD: f64 = 0.3;
/// What is left of the points for a post that the person has held, and does not ask for.
const HELD_BEFORE: f64 = 0.75;
/// The most that a title earns only for having words of the CV.
const BY_THE_CV: f64 = 0.45;
/// The most that a title loses for a specialty which the CV lacks.
const OTHER_SPECIALTY: f64 = 0.25;

fn share_a_row(kind: &str, a: &str, b: &str) -> bool {
    RELATED.iter().any(|(tag, row)| *tag == kind && row.contains(&a) && row.contains(&b))
}

/// Whether a folded word names a kind of post.
pub fn is_a_post(word: &str) -> bool {
    MEANINGS.tag_of(word).is_some_and(|meaning| share_a_row("Post", meaning, meaning))
}

pub fn is_a_lead(title: &str) -> bool {
    is_of_the_trade(title, "Lead")
}

pub fn is_of_the_trade(title: &str, trade: &str) -> bool {
    MEANINGS.tags(title).iter().any(|meaning| share_a_row(trade, meaning, meaning))
}

/// A title's words, each in its one spelling.
fn meanings(title: &str) -> Vec<String> {
    let tokens = words::tokens(title);
    let hits = MEANINGS.find(&tokens);
    let unlisted = tokens
        .iter()
        .enumerate()
        .filter(|(at, token)| !token.is_number() && !hits.iter().any(|hit| hit.range().contains(at)));
    let listed = hits.iter().map(|hit| hit.tag).filter(|meaning| *meaning != "-");
    listed.chain(unlisted.map(|(_, token)| root(&token.word))).map(str::to_owned).collect()
}

/// From 0 to 1: "Industriemechaniker" is a "Mechaniker", and near an "Anlagenmechaniker".
fn word_likeness(word: &str, wanted: &str) -> f64 {
    let shared =
        |a: &mut dyn Iterator<Item = u8>, b: &mut dyn Iterator<Item = u8>| a.zip(b).take_while(|(a, b)| a == b).count();
    let start = shared(&mut word.bytes(), &mut wanted.bytes());
    let end = shared(&mut word.bytes().rev(), &mut wanted.bytes().rev());
    match () {
        _ if word == wanted || (end == wanted.len() && end >= SHORTEST_SHARED - 1) => 1.0,
        _ if start.max(end) >= SHORTEST_SHARED => 0.7,
        _ if share_a_row("Related", word, wanted) || (start == word.len().min(wanted.len()) && start >= 5) => 0.5,
        _ => 0.0,
    }
}

/// How much of `target` is in `title`, from 0 to 1.
fn likeness(title: &[String], target: &[String]) -> f64 {
    let is_post = |word: &&String| share_a_row("Post", word, word);
    let weight = |word: &String| if is_post(&word) { 1.0 } else { 2.0 };
    let found = |wanted: &String| title.iter().map(|word| word_likeness(word, wanted)).fold(0.0, f64::max);
    let share = target.iter().map(|word| weight(word) * found(word)).sum::<f64>()
        / target.iter().map(weight).sum::<f64>().max(1.0);
    // A platform manager is no platform engineer, and a nursing assistant no nurse.
    let others: Vec<&String> = title.iter().filter(|word| is_post(word) && !target.contains(word)).collect();
    let lacks_the_post = target.iter().filter(is_post).any(|word| found(word) == 0.0);
    let has_another_rank = others
        .iter()
        .any(|word| share_a_row("Rank", word, word) && !target.iter().any(|own| share_a_row("Related", own, word)));
    let is_a_deputy = !lacks_the_post && target.iter().any(|word| share_a_row("Lead", word, word));
    match () {
        _ if has_another_rank && is_a_deputy => share * 0.85,
        _ if has_another_rank || (lacks_the_post && !others.is_empty()) => share * 0.6,
        _ if !others.is_empty() && !target.iter().any(|word| is_post(&word)) => share * 0.85,
        _ => share,
    }
}

/// The title's telling words beyond `target`, each with how much of it the CV has. A place or a code is no specialty.
fn further_words<'a>(title: &Sentence<'a>, target: &str, posting: &Posting, person: &Person) -> Vec<(&'a str, f64)> {
    let mut taken: Vec<_> = posting::names_in(title, posting).iter().map(words::Hit::range).collect();
    let wanted = meanings(target);
    let is_understood = |hit: &words::Hit<&str>| {
        hit.tag == "-"
            || (hit.exact && (wanted.iter().any(|own| own == hit.tag) || share_a_row("Post", hit.tag, hit.tag)))
    };
    taken.extend(MEANINGS.find(&title.tokens).iter().filter(|hit| is_understood(hit)).map(words::Hit::range));
    let is_further = |(at, token): &(usize, &words::Token)| {
        let is_wanted = wanted.iter().any(|own| own == root(&token.word));
        let is_a_code = token.word.contains(|c: char| c.is_ascii_digit());
        (weight(&token.word) > 0.0 || token.word.len() > LONGEST_SMALL_WORD)
            && !is_wanted
            && !is_a_code
            && !taken.iter().any(|span| span.contains(at))
    };
    let further = title.tokens.iter().enumerate().filter(is_further);
    further.map(|(_, token)| (token.raw, person.has_word(&token.word).0)).collect()
}

pub fn assess(posting: &Posting, person: &Person) -> PartScore {
    let Some(title) = posting.title.as_deref() else { return PartScore::unknown("The posting has no title") };
    let (profile, wishes) = (person.profile, &person.profile.jobwalk);
    let is_overruled =
        |wrong: &str| wishes.target_titles.iter().any(|target| mentions(target, wrong) && mentions(title, target));
    if let Some(wrong) = wishes.wrong_titles.iter().find(|wrong| mentions(title, wrong) && !is_overruled(wrong)) {
        return PartScore::known(0.0, format!("\"{wrong}\" is one of your wrong titles"));
    }
    let held = [&profile.basics.label].into_iter().chain(profile.work.iter().take(3).map(|job| &job.position));
    let held = held.map(|own| (own, if wishes.target_titles.is_empty() { 1.0 } else { HELD_BEFORE }));
    let targets = wishes.target_titles.iter().map(|target| (target, 1.0)).chain(held);
    // What follows a comma in one's own title is its specialty or its department.
    let targets = targets.filter_map(|(target, worth)| {
        Some((target.split([',', '(']).next().filter(|it| !it.is_empty())?.trim(), worth))
    });
    let words = meanings(title);
    let rated: Vec<_> = targets.map(|(target, worth)| (likeness(&words, &meanings(target)) * worth, target)).collect();
    let Some((share, target)) = rated.into_iter().rev().max_by(|a, b| a.0.total_cmp(&b.0)) else {
        return PartScore::unknown("Your profile has no target titles");
    };
    let further = further_words(&Sentence::new(title), target, posting, person);
    let known = further.iter().map(|(_, share)| *share).fold(0.0, f64::max);
    if share < 0.5 {
        let in_cv = further.iter().map(|(_, share)| share).sum::<f64>() / further.len().max(1) as f64;
        // Two titles that only share "Manager" have little in common.
        let own_post = meanings(target).into_iter().find(|own| share_a_row("Post", own, own) && words.contains(own));
        let for_the_post =
            own_post.map_or(0.0, |post| if share_a_row("Lead", &post, &post) { SAME_LEAD } else { share / 2.0 });
        let by_the_cv = in_cv * BY_THE_CV + for_the_post;
        return PartScore::known((share / 2.0).max(by_the_cv), "Unlike your titles");
    }
    let note = if share >= 1.0 { format!("Matches \"{target}\"") } else { format!("Close to \"{target}\"") };
    match further.first().filter(|_| known < 1.0) {
        Some((word, _)) => PartScore::known(
            share * (1.0 - OTHER_SPECIALTY * (1.0 - known)),
            format!("{note}, but your CV lacks \"{word}\""),
        ),
        None => PartScore::known(share, note),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_and_languages_do_not_count_but_the_field_does() {
        let rate = |title, target| likeness(&meanings(title), &meanings(target));
        assert_eq!(rate("Sr. Back-End Developer (Payments)", "Backend Engineer"), 1.0);
        assert_eq!(rate("Softwareentwickler (m/w/d)", "Software Engineer"), 1.0);
        assert!(rate("Software Engineer", "Backend Engineer") > 0.6);
        assert!(rate("Sales Engineer", "Backend Engineer") < 0.4);
        assert_eq!([rate("Intensive Care Nurse", "ICU nurse"), rate("Veterinary Nurse", "Staff Nurse")], [1.0, 0.0]);
    }
}
