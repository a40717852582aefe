//! A German title in the form that the person's own titles have.

use super::advertised;

const FEMININE: &str = "erin istin entin antin eurin eutin orin ogin atin ellin köchin ärztin frau angestellte";

/// As the person would call themselves: a "Buchhalterin" applies as "Debitorenbuchhalterin".
pub fn own_form(title: &str, profile: &domain::profile::Profile) -> String {
    let title = advertised(title);
    if profile.language() != "de" {
        return title;
    }
    let own = profile
        .work
        .iter()
        .map(|job| &job.position)
        .chain([&profile.basics.label])
        .flat_map(|own| own.split([' ', ',']));
    let is_feminine = |word: &str| FEMININE.split(' ').any(|end| word.to_lowercase().ends_with(end));
    let marks = ["/-in", "/in", "*in", ":in", "_in", "(in)"];
    let without_its_mark =
        |word: &str| marks.iter().find_map(|mark| word.strip_suffix(mark)).unwrap_or(word).to_owned();
    let own: Vec<&str> = own.collect();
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
