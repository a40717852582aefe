//! Turns an entry into first-person prose. It adds where it happened and a subject, and changes no claim.

mod english;
mod german;
mod narrator;

use std::sync::LazyLock;

pub use english::{is_a_verb, is_surely_a_verb, opens_with_a_verb};
pub use narrator::{Narrator, is_prose, paragraphs};
use words::{Lexicon, Token, tokens};

use crate::entry::closed;
use crate::terms::is_small;
use crate::{Entry, Person};

words::tags! { enum Word { English, Present, Either, Adjective, Other, Noun, Role, Result, Person, Passive, Honoured, Small, Gain, Project, First } }

/// In English and German.
const PRESENT_JOB: [&str; 2] = ["in my current role", "in meiner jetzigen Position"];

static VERBS: LazyLock<Lexicon<Word>> =
    LazyLock::new(|| Lexicon::from_table(include_str!("../../words/verbs.txt"), Word::parse));

fn is(token: &Token, word: Word) -> bool {
    VERBS.tags(token.raw).contains(&word)
}

pub fn recased(text: &str, upper: bool) -> String {
    let mut letters = text.chars();
    let first = letters.next().map(|c| if upper { c.to_uppercase().to_string() } else { c.to_lowercase().to_string() });
    first.unwrap_or_default() + letters.as_str()
}

/// "at Acme", "bei der Acme GmbH", "im Klinikum Nord"
pub fn at(employer: &str, is_german: bool) -> String {
    let key = words::key(employer);
    let first = key.split(' ').next().unwrap_or_default();
    let ends = |word: &str, endings: &[&str]| endings.iter().any(|ending| word.ends_with(ending));
    let has_of = ["university of", "department of", "city of"].iter().any(|start| key.starts_with(start));
    let word = match () {
        () if key.is_empty() || ["self", "freelanc", "selbst", "freiberuf"].iter().any(|own| key.starts_with(own)) => {
            return String::new();
        }
        () if !is_german && first != "the" && (ends(&key, &["army", "navy", "air force", "coast guard"]) || has_of) => {
            "at the"
        }
        () if !is_german => "at",
        () if ends(&key, &[" gmbh", " ag", " kg", " se", " eg"]) => "bei der",
        () if ends(first, &["klinikum", "haus", "zentrum", "heim", "hotel", "amt"]) => "im",
        () if ends(first, &["ische", "liche", "ive", "ale"]) => {
            return format!("bei der Einrichtung „{}“", words::squeeze(employer));
        }
        () if ends(
            first,
            &[
                "kita",
                "krippe",
                "apotheke",
                "spedition",
                "erei",
                "firma",
                "klinik",
                "praxis",
                "kanzlei",
                "stadt",
                "kasse",
                "universitat",
                "schule",
            ],
        ) =>
        {
            "bei der"
        }
        () => "bei",
    };
    format!("{word} {}", words::squeeze(employer))
}

/// Where an entry happened, as it stands in a sentence. Empty where that is not known.
pub fn setting(entry: &Entry, person: &Person, is_german: bool) -> String {
    let project =
        person.profile.projects.iter().find(|it| !it.name.is_empty() && words::squeeze(&it.name) == entry.setting);
    match (project, is_german) {
        (Some(_), true) => format!("im Projekt „{}“", entry.setting),
        (Some(_), false) => format!("in my project “{}”", entry.setting),
        (None, _) if person.is_of_the_present_job(entry) => PRESENT_JOB[usize::from(is_german)].into(),
        (None, _) => at(person.employer_of(entry), is_german),
    }
}

/// Whether it reads as a sentence, unlike "Migration of the ledger" and "Tests on my own jobs".
fn has_subject(text: &str) -> bool {
    let words = tokens(text);
    words.first().is_some_and(|first| words::is_among("my our", &first.word))
        || words.iter().any(|token| words::is_among("i we ich wir was were wurde wurden", &token.word))
}

fn scene(text: &str, place: &str, is_german: bool) -> String {
    let opens_small = tokens(text).first().is_some_and(|first| is_small(&first.word) && first.raw != "I");
    match () {
        () if place.is_empty() => text.to_owned(),
        () if place == PRESENT_JOB[1] => format!("Ein Beispiel aus meiner jetzigen Tätigkeit: {text}"),
        () if is_german => format!("Ein Beispiel aus meiner Arbeit {place}: {text}"),
        () if opens_small => format!("{}, {}", recased(place, true), recased(text, false)),
        () if place == PRESENT_JOB[0] => format!("An example from my current role: {text}"),
        () => format!("An example from my work {place}: {text}"),
    }
}

fn sentences(text: &str) -> Vec<String> {
    let text = text.replace(" — ", ", ").replace('—', ", ");
    let parts: Vec<&str> = text.split(" – ").collect();
    let mut joined = String::new();
    for (at, part) in parts.iter().enumerate() {
        let is_range = joined.ends_with(|c: char| c.is_ascii_digit());
        joined.extend([
            if at == 0 {
                ""
            } else if is_range {
                " – "
            } else {
                ", "
            },
            part,
        ]);
    }
    words::sentences(&joined).into_iter().map(closed).collect()
}

/// What a telling begins with.
#[derive(Clone, Copy)]
enum Opening<'a> {
    /// "at Acme", or nothing.
    Place(&'a str),
    /// It follows one that had "also".
    Next,
    /// With how often that has been said.
    Also(usize),
}

/// An English sentence that begins with "I" or "my", after what was told before it.
fn opened(own: &str, opening: Opening) -> String {
    let reworded = |now: &str, then: &str| {
        let rest = |start: &str, new: &str| own.strip_prefix(start).map(|rest| format!("{new} {rest}"));
        rest("my work includes ", now).or(rest("my work included ", then))
    };
    let with_also = || {
        let helper = ["I was ", "I am ", "I have acted "].into_iter().find(|start| own.starts_with(start));
        let start = helper.map_or("I ", |helper| helper.strip_suffix("acted ").unwrap_or(helper));
        own.strip_prefix(start).map(|rest| format!("{start}also {rest}"))
    };
    let made = match opening {
        Opening::Place("") => None,
        Opening::Place(place) if place == PRESENT_JOB[0] && own.starts_with("my work includes ") => {
            reworded("My current role includes", "")
        }
        Opening::Place(place) => Some(format!("{}, {own}", recased(place, true))),
        Opening::Next => reworded("The job involves", "The job involved"),
        Opening::Also(times) => reworded("My duties also include", "My duties also included")
            .or_else(|| own.strip_prefix("my results ").map(|rest| format!("My results also {rest}")))
            .or_else(|| with_also().filter(|_| times % 3 != 1))
            .or(Some(format!("In addition, {own}"))),
    };
    made.unwrap_or_else(|| recased(own, true))
}

/// `None` where no rule is sure to make a whole sentence of it.
fn deed(text: &str, opening: Opening, is_over: bool, is_german: bool) -> Option<String> {
    let made = match (opening, is_german) {
        (Opening::Place(place), true) => german::sentence(text, &recased(place, true), is_over),
        (Opening::Also(times), true) => german::sentence(text, ["Außerdem", "Zudem", "Daneben"][times % 3], is_over),
        (Opening::Next, true) => german::sentence(text, "", is_over).map(german::as_one_more_task),
        (_, false) => english::sentence(text, is_over).map(|own| opened(&own, opening)),
    };
    let place = if let Opening::Place(place) = opening { place } else { "" };
    made.or_else(|| (has_subject(text) || english::is_whole(text)).then(|| scene(text, place, is_german)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::terms::language_of;

    #[test]
    fn bullets_become_sentences() {
        for (bullet, expected) in [
            ("Cut costs.", "At Acme, I cut costs."),
            ("Co-wrote the guide.", "At Acme, I co-wrote the guide."),
            ("Responsible for the till.", "At Acme, I was responsible for the till."),
            ("Hire and coach the staff.", "At Acme, my job was to hire and coach the staff."),
            ("We moved the ward.", "At Acme, we moved the ward."),
            ("Migration of the ledger.", "At Acme, my work included the migration of the ledger."),
            ("Managing a team.", "At Acme, my work included managing a team."),
            ("Employee of the month.", ""),
            ("Trusted to lock up.", "At Acme, I was trusted to lock up."),
            ("Promoted to buyer.", "At Acme, I was promoted to buyer."),
            ("Promoted the shop.", "At Acme, I promoted the shop."),
            ("In charge of the bar.", "At Acme, I was in charge of the bar."),
            ("Mentor to two cooks.", "At Acme, I acted as mentor to two cooks."),
            ("Design and delivery of courses.", "At Acme, my work included the design and delivery of courses."),
            ("Rise in sales by 5%.", "At Acme, my results included a rise in sales by 5%."),
            ("Industrial boiler services.", "At Acme, my work included industrial boiler services."),
            ("Opened a shop; 90% full in May.", "At Acme, I opened a shop (90% full in May)."),
            ("Hired 5 cooks, promoted 2.", "At Acme, I hired 5 cooks, and promoted 2."),
            ("Built a shop, used by all.", "At Acme, I built a shop, used by all."),
            ("Plans and delivers lessons.", ""),
            (
                "Resolves tickets and maintains the wiki.",
                "At Acme, my job was to resolve tickets and maintain the wiki.",
            ),
            ("Kept the logs, no errors in a year.", "At Acme, I kept the logs (no errors in a year)."),
            ("Weekly stock report.", ""),
            ("Weed spraying and keeping records.", "At Acme, my work included weed spraying and keeping records."),
            (
                "Cleaned the rooms, promoted to inspector.",
                "At Acme, I cleaned the rooms, and was promoted to inspector.",
            ),
            ("Ran the bar; trained two and hired one.", "At Acme, I ran the bar; I trained two and hired one."),
            ("Kept the linen, loss is down.", "At Acme, I kept the linen; loss is down."),
            ("Dental radiographs; iTero scans.", ""),
            ("Rewrite of 30 guides.", ""),
            ("Quoting for repairs, sold £2,000 a month.", ""),
            ("Ausbildung zur Köchin.", ""),
            ("Fehlerquote von 7 auf 3 % gesenkt.", "Bei Acme habe ich die Fehlerquote von 7 auf 3 % gesenkt."),
            (
                "Alltagsintegrierte Sprachbildung und Musik.",
                "Bei Acme war ich zuständig für alltagsintegrierte Sprachbildung und Musik.",
            ),
            (
                "Fertigung von Achsen, Toleranzen bis 1 mm.",
                "Bei Acme war ich zuständig für die Fertigung von Achsen (Toleranzen bis 1 mm).",
            ),
            (
                "Wartung der Pressen, Prüfung der Öfen.",
                "Bei Acme war ich zuständig für die Wartung der Pressen sowie die Prüfung der Öfen.",
            ),
            ("Spay cats on my own.", ""),
            ("Fahre den Bus.", "Bei Acme fahre ich den Bus."),
            ("Prüfung der Kasse, dadurch weniger Fehler.", ""),
            ("Ich habe das Lager geführt.", "Bei Acme habe ich das Lager geführt."),
            ("Das Mahnwesen neu aufgebaut.", "Bei Acme habe ich das Mahnwesen neu aufgebaut."),
            ("Leitete ein Team.", "Bei Acme leitete ich ein Team."),
            ("Einführung von DATEV.", "Bei Acme zählt zu meinen Erfolgen die Einführung von DATEV."),
            ("Senkung der Kosten um 5 %.", "Bei Acme habe ich die Kosten um 5 % gesenkt."),
            (
                "Einführung der digitalen Freigabe für Ärzte.",
                "Bei Acme habe ich die digitale Freigabe für Ärzte eingeführt.",
            ),
            ("Verkürzung des Abschlusses um 2 Tage.", "Bei Acme habe ich den Abschluss um 2 Tage verkürzt."),
            ("Senkung der Fehler um 5 %.", "Bei Acme gelang mir die Senkung der Fehler um 5 %."),
            ("Laufende Buchhaltung für Ärzte.", "Bei Acme war ich zuständig für die laufende Buchhaltung für Ärzte."),
            ("Kontenklärung und Kasse.", "Bei Acme war ich zuständig für Kontenklärung und Kasse."),
            ("Mitarbeiter des Monats.", ""),
        ] {
            let is_german = language_of(bullet) == Some("de");
            let made = deed(bullet, Opening::Place(&at("Acme", is_german)), true, is_german);
            assert_eq!(made.unwrap_or_default(), expected);
        }
    }
}
