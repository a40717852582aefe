//! A job's title as it stands in a letter or a mail.

mod gender;
mod reference;

use std::sync::LazyLock;

pub use gender::own_form;
use places::{City, Place};
pub use reference::reference;
use words::Lexicon;

/// A title has its name, and perhaps a grade and a team or a speciality.
const MOST_PARTS: usize = 3;

static TERMS: LazyLock<Lexicon<()>> = LazyLock::new(|| words_for("Terms"));
static WHICH: LazyLock<Lexicon<()>> = LazyLock::new(|| words_for("Which"));

fn words_for(label: &str) -> Lexicon<()> {
    let mut lexicon = Lexicon::default();
    let lines = words::entries(include_str!("../../words/job-titles.txt")).filter(|(name, _)| *name == label);
    lines.flat_map(|(_, patterns)| patterns).for_each(|pattern| lexicon.add_pattern(pattern, ()));
    lexicon
}

fn is_genders(text: &str) -> bool {
    let key = words::key(text);
    matches!(key.as_str(), "all genders" | "gn")
        || (key.len() >= 3 && key.split(' ').all(|word| word.len() == 1 && "mwfdxh".contains(word)))
}

/// Pay, hours, a perk, a place or a reference's code.
fn is_aside(part: &str) -> bool {
    let is_a_code = !part.trim().contains(' ') && part.contains(char::is_numeric);
    let is_a_place = !(City::named(part.trim()).is_empty() && Place::named(part.trim()).is_empty());
    is_a_code
        || is_a_place
        || part.starts_with(char::is_numeric)
            && part.split(' ').next().is_some_and(|first| !first.contains(char::is_alphabetic))
        || part.contains(['£', '$', '€', '%', '!'])
        || !TERMS.tags(part).is_empty()
}

/// The "x3" of three posts.
fn is_a_count(word: &str) -> bool {
    word.strip_prefix('x').is_some_and(|count| count.parse::<u8>().is_ok())
}

fn is_a_picture(word: &str) -> bool {
    word.chars().all(|c| c >= '\u{2190}' && !c.is_alphanumeric())
}

/// Without the terms that end it, and not in capitals. A short word in capitals may be an abbreviation.
fn as_a_name(part: &str) -> String {
    let part = [" für unser", " mit ", " als ", " *"]
        .iter()
        .fold(part, |part, start| part.split(start).next().unwrap_or(part));
    let starts = part.match_indices(' ').map(|(at, _)| at);
    let end = starts.into_iter().find(|at| {
        let rest = part[*at..].trim_start().trim_start_matches("in ");
        rest.starts_with(char::is_alphanumeric) && !part[..*at].ends_with(" of") && says_only_terms(rest)
    });
    let name = &part[..end.unwrap_or(part.len())];
    let is_shouted =
        !name.split('(').next().unwrap_or(name).contains(char::is_lowercase) && (name.contains(' ') || name.len() > 5);
    // "CHEF" and "LEAD", but not "HVAC" or "CRNA".
    let has_a_vowel_early = |word: &str| {
        word.chars().take(2).any(|c| "AEIOU".contains(c)) || word.starts_with("CH") || word.starts_with("SH")
    };
    let calm = |word: &str| {
        let is_an_abbreviation =
            word.len() <= 3 || word.starts_with('(') || (word.len() == 4 && !has_a_vowel_early(word));
        if is_shouted && !is_an_abbreviation { words::capital(&word.to_lowercase()) } else { word.to_owned() }
    };
    name.split(' ').map(calm).collect::<Vec<_>>().join(" ")
}

fn says_only_terms(part: &str) -> bool {
    let tokens = words::tokens(part);
    TERMS.find(&tokens).iter().map(|hit| hit.len).sum::<usize>() == tokens.len()
}

/// The job's name alone, without "(m/w/d)", pay, hours and the like.
pub fn short_title(title: &str) -> String {
    let parts = title.split_inclusive(')').map(|part| match part.rsplit_once('(') {
        Some((before, inner)) if is_genders(inner) || is_aside(inner.trim_end_matches(')')) => before.trim_end(),
        _ => part,
    });
    let bare: String = parts.collect();
    let words = bare.split_whitespace().filter(|word| {
        !(word.contains('/') && is_genders(word)
            || word.starts_with('#')
            || is_a_count(word)
            || word.matches(char::is_numeric).count() > 4
            || is_a_picture(word))
    });
    let bare = words
        .collect::<Vec<_>>()
        .join(" ")
        .replace(" – ", " - ")
        .replace(" — ", " - ")
        .replace(" | ", " - ")
        .replace(", ", " - ");
    let mut parts = bare.split(" - ").skip_while(|part| says_only_terms(part));
    let name = as_a_name(parts.next().unwrap_or(&bare));
    let others = parts.filter(|part| !is_aside(part) && part.contains(char::is_lowercase)).map(String::from);
    let kept: Vec<String> = [name].into_iter().chain(others).take(MOST_PARTS).collect();
    kept.join(", ").trim_matches([',', '-', ' ', '!']).to_owned()
}

/// An advert's title as a letter has it. What follows the name stays only if it is sure to say which post is meant.
fn advertised(title: &str) -> String {
    let tells_which = |part: &str| {
        let is_an_abbreviation = !part.contains(char::is_lowercase) && !part.contains(' ');
        is_an_abbreviation || !WHICH.tags(part).is_empty() || !crate::topic::Topic::named_in(part).is_empty()
    };
    let title = short_title(title);
    let pieces = title.split_inclusive(')').map(|piece| match piece.rsplit_once('(') {
        Some((before, inner)) if !tells_which(inner.trim_end_matches(')')) => before.trim_end(),
        _ => piece,
    });
    let bare: String = pieces.collect();
    let parts = bare.split(", ").enumerate().filter(|(at, part)| *at == 0 || tells_which(part));
    parts.map(|(_, part)| part).collect::<Vec<_>>().join(", ")
}

#[test]
fn a_title_loses_what_is_not_the_jobs_name() {
    for (title, name) in [
        ("Cook - NIGHTS - £13.10ph + Paid Breaks", "Cook"),
        ("Urgent - Dental Nurse (Part Time) #88", "Dental Nurse"),
        ("Nurse - Renal Unit (HDU) - FT | Hybrid", "Nurse, Renal Unit (HDU)"),
        ("Night Porter – Leeds (XR06)", "Night Porter"),
        ("Lagerist (m/w/d) in Teilzeit", "Lagerist"),
        ("Lecturer in Law", "Lecturer in Law"),
        ("Remote", "Remote"),
        ("HVAC TECH", "HVAC Tech"),
        ("CRNA", "CRNA"),
        ("Head of Travel", "Head of Travel"),
        ("HEAD GARDENER 🌱 - 4 on 4 off", "Head Gardener"),
        ("Cook (School) Mon-Fri, Ref 77", "Cook (School)"),
        ("Koch für unsere Kantine gesucht", "Koch"),
    ] {
        assert_eq!(short_title(title), name);
    }
}

#[test]
fn what_follows_an_advertised_name_must_say_which_post_it_is() {
    for (title, name) in [
        ("Adjuster III - Field (Central OH) - Company Car", "Adjuster III"),
        ("Team Leader **IMMEDIATE START** Van", "Team Leader"),
        ("Staff Nurse (RGN) - Band 5 - Renal Ward", "Staff Nurse (RGN), Band 5, Renal Ward"),
        ("Optiker mit Lust auf Beratung | Mannheim Quadrate", "Optiker"),
    ] {
        assert_eq!(advertised(title), name);
    }
}
