//! A job's title as it stands in a letter or a mail.

use std::sync::LazyLock;

use places::{City, Place};
use words::Lexicon;

/// A title has its name, and perhaps a grade and a team or a speciality.
const MOST_PARTS: usize = 3;

static TERMS: LazyLock<Lexicon<()>> = LazyLock::new(|| words_for("Terms"));
static WHICH: LazyLock<Lexicon<()>> = LazyLock::new(|| words_for("Which"));

fn words_for(label: &str) -> Lexicon<()> {
    let mut lexicon = Lexicon::default();
    let lines = words::entries(include_str!("../words/job-titles.txt")).filter(|(name, _)| *name == label);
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
    let is_shouted = !name.split('(').next().unwrap_or(name).contains(char::is_lowercase)
        && name.split(' ').any(|word| word.len() > 3);
    let calm = |word: &str| {
        if is_shouted && word.len() > 3 && !word.starts_with('(') {
            words::capital(&word.to_lowercase())
        } else {
            word.to_owned()
        }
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

/// The code by which an advert asks to be named, as in "Ref: AC5582".
pub fn reference(job: &domain::posting::Posting) -> Option<String> {
    let text = format!("{}\n{}", job.title.as_deref().unwrap_or_default(), job.text);
    let all: Vec<&str> =
        text.split_whitespace().map(|word| word.trim_matches(|c: char| !c.is_alphanumeric())).collect();
    let is_a_label = |word: &str| {
        words::is_among("ref reference req requisition kennziffer referenz referenznummer", &words::fold(word))
    };
    let is_a_filler = |word: &&&str| words::is_among("no number id code nr", &words::fold(word));
    let is_a_code =
        |word: &&&str| word.len() <= 20 && word.matches(|c: char| c.is_ascii_digit()).count() >= 2 && word.len() >= 4;
    let mut labelled = all.iter().enumerate().filter(|(_, word)| is_a_label(word));
    labelled
        .find_map(|(at, _)| all[at + 1..].iter().take(2).find(|word| !is_a_filler(word)).filter(is_a_code))
        .map(|code| (*code).to_owned())
}

/// As the person would call themselves: a "Buchhalterin" applies as "Debitorenbuchhalterin".
pub fn own_form(title: &str, profile: &domain::profile::Profile) -> String {
    let title = advertised(title);
    let own = profile
        .work
        .iter()
        .map(|job| &job.position)
        .chain([&profile.basics.label])
        .flat_map(|own| own.split([' ', ',']));
    let is_feminine = |word: &str| {
        [
            "erin",
            "istin",
            "entin",
            "antin",
            "eurin",
            "eutin",
            "orin",
            "ogin",
            "atin",
            "ellin",
            "köchin",
            "ärztin",
            "frau",
            "angestellte",
        ]
        .iter()
        .any(|end| word.to_lowercase().ends_with(end))
    };
    let marks = ["/-in", "/in", "*in", ":in", "_in", "(in)"];
    let without_its_mark =
        |word: &str| marks.iter().find_map(|mark| word.strip_suffix(mark)).unwrap_or(word).to_owned();
    let own: Vec<&str> = own.collect();
    if profile.language() != "de" {
        return title;
    }
    if !own.iter().any(|word| is_feminine(word)) {
        let is_masculine = |word: &&str| ["er", "mann", "geselle"].iter().any(|end| word.ends_with(end));
        let bare = title.split(' ').map(without_its_mark).collect::<Vec<_>>().join(" ");
        return if own.iter().any(is_masculine) { bare } else { title };
    }
    let feminine = |word: &str| {
        let bare = &without_its_mark(word);
        match () {
            () if bare.to_lowercase().ends_with("angestellter") => bare.strip_suffix('r').map(String::from),
            () if bare.ends_with("geselle") => bare.strip_suffix('e').map(|start| format!("{start}in")),
            () if bare.ends_with("mann") => bare.strip_suffix("mann").map(|start| format!("{start}frau")),
            () => ["er", "ist", "ent", "ant", "eur", "eut", "ator"]
                .iter()
                .any(|end| bare.ends_with(end))
                .then(|| format!("{bare}in")),
        }
    };
    // Only the first noun is safe, with its adjective: the rest, or an English title, would need more.
    let named = |title: &str| {
        let (first, rest) = title.split_at(title.find([' ', ',']).unwrap_or(title.len()));
        let ends = |endings: &[&str]| endings.iter().any(|end| first.to_lowercase().ends_with(end));
        if ends(&["ischer", "licher", "iger", "ener", "erter", "ender", "iver", "aler", "eller"])
            && !ends(&["maler", "steller"])
        {
            let (noun, rest) =
                rest.trim_start().split_at(rest.trim_start().find([' ', ',']).unwrap_or(rest.trim_start().len()));
            return Some(format!("{} {}{rest}", first.strip_suffix('r')?, feminine(noun)?));
        }
        feminine(first).filter(|_| !ends(&["engineer", "developer", "accountant", "ment"])).map(|first| first + rest)
    };
    let each = title
        .split(" / ")
        .enumerate()
        .map(|(at, part)| named(part).filter(|_| at == 0 || !part.contains(' ')).unwrap_or_else(|| part.to_owned()));
    each.collect::<Vec<_>>().join(" / ")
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
        ("Head of Travel", "Head of Travel"),
        ("HEAD GARDENER 🌱 - 4 on 4 off", "Head Gardener"),
        ("Cook (School) Mon-Fri, Ref 77", "Cook (School)"),
        ("Koch für unsere Kantine gesucht", "Koch"),
    ] {
        assert_eq!(short_title(title), name);
    }
}

#[test]
fn a_woman_applies_in_the_feminine() {
    let json =
        r#"{"basics": {"name": "A B", "label": "Kauffrau", "summary": "Ich bin gern im Einkauf und in der Planung."}}"#;
    let (profile, _) = domain::profile::Profile::parse(json).expect("a sound profile");
    assert_eq!(own_form("Operativer Einkäufer / Disponent (m/w/d)", &profile), "Operative Einkäuferin / Disponentin");
    assert_eq!(
        own_form("Sachbearbeiter Export / Customer Service", &profile),
        "Sachbearbeiterin Export / Customer Service"
    );
}

#[test]
fn a_reference_is_a_labelled_code() {
    let found = |text| reference(&posting::from_text(text, ""));
    assert_eq!(found("Cook\nPlease quote reference no. AC-5582.").as_deref(), Some("AC-5582"));
    assert_eq!(found("Cook\nWe need a reference from 2024, and 2 others."), None);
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
