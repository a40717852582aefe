//! A job's title as it stands in a letter or a mail.

use std::sync::LazyLock;

use places::{City, Place};
use words::Lexicon;

/// A title has its name, and perhaps a grade and a team or a speciality.
const MOST_PARTS: usize = 3;

static TERMS: LazyLock<Lexicon<&str>> =
    LazyLock::new(|| Lexicon::from_table(include_str!("../words/job-titles.txt"), Some));

fn is_genders(text: &str) -> bool {
    let key = words::key(text);
    matches!(key.as_str(), "all genders" | "gn")
        || (key.len() >= 3 && key.split(' ').all(|word| word.len() == 1 && "mwfdxh".contains(word)))
}

/// Pay, hours, a perk, a place or a reference's code.
fn is_aside(part: &str) -> bool {
    let is_a_code = !part.trim().contains(' ') && part.contains(char::is_numeric);
    let is_a_place = !(City::named(part.trim()).is_empty() && Place::named(part.trim()).is_empty());
    is_a_code || is_a_place || part.contains(['£', '$', '€', '%', '!']) || !TERMS.tags(part).is_empty()
}

/// The "x3" of three posts.
fn is_a_count(word: &str) -> bool {
    word.strip_prefix('x').is_some_and(|count| count.parse::<u8>().is_ok())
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
    let words = bare
        .split_whitespace()
        .filter(|word| !(word.contains('/') && is_genders(word) || word.starts_with('#') || is_a_count(word)));
    let bare = words
        .collect::<Vec<_>>()
        .join(" ")
        .replace(" – ", " - ")
        .replace(" — ", " - ")
        .replace(" | ", " - ")
        .replace(", ", " - ");
    let mut parts = bare.split(" - ").skip_while(|part| says_only_terms(part));
    let name = parts.next().unwrap_or(&bare);
    let name = name.rsplit_once(" in ").filter(|(_, rest)| says_only_terms(rest)).map_or(name, |(name, _)| name);
    let kept: Vec<&str> = [name].into_iter().chain(parts.filter(|part| !is_aside(part))).take(MOST_PARTS).collect();
    kept.join(", ").trim_matches([',', '-', ' ', '!']).to_owned()
}

/// As the person would call themselves: a "Buchhalterin" applies as "Debitorenbuchhalterin".
pub fn own_form(title: &str, profile: &domain::profile::Profile) -> String {
    let title = short_title(title);
    let own = profile
        .work
        .iter()
        .map(|job| &job.position)
        .chain([&profile.basics.label])
        .flat_map(|own| own.split([' ', ',']));
    let is_feminine = |word: &str| {
        ["erin", "istin", "entin", "antin", "eurin", "frau", "angestellte"]
            .iter()
            .any(|end| word.to_lowercase().ends_with(end))
    };
    if profile.language() != "de" || !own.into_iter().any(is_feminine) {
        return title;
    }
    let feminine = |word: &str| {
        let bare = ["/-in", "/in", "*in", ":in", "_in", "(in)"]
            .iter()
            .find_map(|mark| word.strip_suffix(mark))
            .unwrap_or(word);
        match () {
            () if bare.to_lowercase().ends_with("angestellter") => bare.strip_suffix('r').map(String::from),
            () if bare.ends_with("mann") => bare.strip_suffix("mann").map(|start| format!("{start}frau")),
            () => ["er", "ist", "ent", "ant", "eur"].iter().any(|end| bare.ends_with(end)).then(|| format!("{bare}in")),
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
