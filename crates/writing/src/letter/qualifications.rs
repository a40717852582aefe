//! What the person holds, in whole sentences.

use domain::posting::Posting;
use domain::profile::{Certificate, Education, Profile};
use domain::requirement::{Requirement, RequirementKind};
use jiff::civil::Date;
use places::Language;
use words::{Month, mentions, squeeze};

use super::introduction::with_article;
use crate::entry::closed;
use crate::prose::{listed, names_listed};

const MOST_CERTIFICATES: usize = 4;
const MOST_ASKED_CERTIFICATES: usize = 5;

fn is_to_practise(certificate: &Certificate) -> bool {
    matches!(certificate.kind.as_str(), "registration" | "licence") || names_its_kind(&certificate.name)
}

fn names_its_kind(name: &str) -> bool {
    ["registration", "licence", "license", "DBS"].iter().any(|word| mentions(name, word))
}

pub fn has_passed(date: &str, today: Date) -> bool {
    Month::parse(date).is_some_and(|end| end.has_passed(today))
}

fn registration(Certificate { name, kind, .. }: &Certificate) -> String {
    match name.split_once(", ") {
        Some((kind, role)) if mentions(kind, "registration") => format!("{kind} as {}", with_article(role)),
        _ if mentions(name, "registration") => name.to_owned(),
        _ if name.starts_with("Full ") => with_article(&crate::voice::recased(name, false)),
        _ if names_its_kind(name.split(['(', ',']).next().unwrap_or(name)) => with_article(name),
        _ if words::is_among("Registered Licensed", name.split(' ').next().unwrap_or_default()) => {
            format!("current credentials as {}", with_article(name))
        }
        _ if kind == "registration" => format!("{name} registration"),
        _ => format!("the {name} credential"),
    }
}

pub fn degree(Education { study_type, area, institution, .. }: &Education, is_german: bool) -> String {
    let subject = |word: &str| if area.is_empty() { String::new() } else { format!("{word} {area}") };
    let in_brackets = if area.is_empty() { String::new() } else { format!("({area})") };
    let school =
        if institution.starts_with("University of") { format!("the {institution}") } else { institution.clone() };
    let is_plural = study_type.ends_with('s') && !mentions(study_type, "of") && !study_type.ends_with("'s");
    squeeze(&match is_german {
        true if mentions(study_type, "Ausbildung") => {
            format!("Ich habe eine {study_type} {} abgeschlossen", subject("als"))
        }
        true if study_type.ends_with("prüfung") => format!("Ich habe die {study_type} {in_brackets} abgelegt"),
        true => format!("Ich habe den Abschluss {study_type} {in_brackets}"),
        false if mentions(study_type, "apprenticeship") => {
            format!("I have completed {} {in_brackets}", with_article(study_type))
        }
        false => {
            let held = match study_type.as_str() {
                "GCSE" | "A level" | "A-level" | "A Level" if area.contains(' ') => format!("{study_type}s"),
                _ if is_plural => study_type.clone(),
                _ => with_article(study_type),
            };
            format!(
                "I have {held} {} {}",
                subject("in"),
                if school.is_empty() { school } else { format!("from {school}") }
            )
        }
    })
}

fn studying(study: &Education, is_german: bool) -> String {
    let Education { study_type, area, .. } = study;
    match is_german {
        true if mentions(study_type, "Ausbildung") => {
            degree(study, true).replace("Ich habe", "Zurzeit mache ich").replace(" abgeschlossen", "")
        }
        true => squeeze(&format!("Zurzeit studiere ich {area} mit dem Ziel {study_type}")),
        false => {
            let course = degree(study, false).replacen("I have completed", "I am doing", 1);
            let course = course.replacen("I have", "I am studying for", 1).replacen(" from ", " at ", 1);
            let end = Month::parse(&study.end_date)
                .map(|end| format!(", and finish in {} {}", end.month.map_or("", words::month_name), end.year));
            let grade = if study.score.is_empty() { String::new() } else { format!("(grade: {})", study.score) };
            squeeze(&format!("{course}{} {grade}", end.unwrap_or_default()))
        }
    }
}

/// Without its full stop.
pub fn holding(certificate: &Certificate, is_german: bool) -> String {
    match is_german {
        true => format!("Ich habe die Qualifikation {}", certificate.name),
        false if is_to_practise(certificate) => format!("I hold {}", registration(certificate)),
        false => format!("I hold the {} qualification", certificate.name),
    }
}

/// Whether the advert has a word or number that is particular to its name.
fn is_named(certificate: &Certificate, advert: &[String]) -> bool {
    let is_particular = |token: &words::Token| {
        let is_a_code = token.is_all_caps() || token.word.len() > 2 && token.word.contains(char::is_numeric);
        let is_general = words::is_among(
            "certificate certified level uk us ihk training general safety health advanced course",
            &token.word,
        );
        !is_general && (is_a_code || token.word.len() > 5)
    };
    let own = words::tokens(&certificate.name);
    let has_a_pair = own.windows(2).any(|pair| {
        advert.windows(2).any(|there| there[0] == pair[0].word && there[1] == pair[1].word)
            && pair[0].word != "level"
            && pair.iter().all(|token| !crate::terms::is_small(&token.word))
    });
    has_a_pair || own.iter().any(|token| is_particular(token) && advert.contains(&token.word))
}

/// Those that the advert names, besides the letter's own.
fn languages(profile: &Profile, job: &Posting, is_german: bool) -> Option<String> {
    let (own, tokens) = (if is_german { "de" } else { "en" }, words::tokens(&job.text));
    let named: Vec<&str> = Language::find(&tokens).iter().map(|hit| hit.tag.code).collect();
    let is_asked = |name: &str| Language::named(name).is_some_and(|it| it.code != own && named.contains(&it.code));
    let spoken = profile.languages.iter().filter(|it| is_asked(&it.language) && !it.fluency.is_empty());
    let level = |level: &str| if is_german || level.len() < 3 { level.to_owned() } else { level.to_lowercase() };
    let spoken: Vec<String> = spoken.map(|it| format!("{} ({})", it.language, level(&it.fluency))).collect();
    let opening = if is_german { "Ich spreche" } else { "I speak" };
    (!spoken.is_empty()).then(|| format!("{opening} {}", names_listed(&spoken, is_german)))
}

/// Registrations that the letter has not `said`, the degree, and the certificates that the advert asks for or else the
/// first ones. None has lapsed.
pub fn qualifications(
    profile: &Profile,
    job: &Posting,
    matched: &[Requirement],
    said: &str,
    is_german: bool,
    today: Date,
) -> String {
    let advert: Vec<String> = words::tokens(&job.text).into_iter().map(|token| token.word).collect();
    let is_asked = |certificate: &Certificate| {
        let shows_it =
            |it: &Requirement| it.evidence.as_deref().is_some_and(|shown| mentions(shown, &certificate.name));
        is_named(certificate, &advert) || matched.iter().any(|it| it.kind == RequirementKind::Licence && shows_it(it))
    };
    let asks_to_drive = matched.iter().any(|it| it.kind == RequirementKind::Driving)
        || advert.iter().any(|word| words::is_among("driving drive driver travel fuhrerschein", word));
    let is_for_a_car = |name: &str| ["driving", "driver's", "Führerschein"].iter().any(|word| mentions(name, word));
    let is_said = |name: &str| {
        let body = words::tokens(name).into_iter().next().filter(words::Token::is_all_caps);
        body.is_some_and(|body| mentions(said, &format!("{} registered", body.raw)))
    };
    let valid = profile.certificates.iter().filter(|it| !it.name.is_empty() && !it.has_expired(today));
    let valid = valid.filter(|it| (asks_to_drive || !is_for_a_car(&it.name) || is_asked(it)) && !is_said(&it.name));
    // "DBS checked" is what the person is.
    let is_a_state = |it: &&Certificate| {
        mentions(&it.name, "member")
            || ["registered", "checked", "certified", "trained", "cleared"]
                .iter()
                .any(|end| it.name.ends_with(&format!(" {end}")))
    };
    let (states, valid): (Vec<_>, Vec<_>) = valid.partition(|it| is_a_state(it) && !is_german);
    let as_a_state = |name: &String| if mentions(name, "member") { with_article(name) } else { name.clone() };
    let states: Vec<String> = states.iter().take(MOST_CERTIFICATES).map(|it| as_a_state(&it.name)).collect();
    let (states, valid) = ((!states.is_empty()).then(|| format!("I am {}", listed(&states, "and"))), valid.into_iter());
    let (to_practise, mut others): (Vec<_>, Vec<_>) = valid.partition(|it| is_to_practise(it) && !is_german);
    let (to_drive, to_practise): (Vec<_>, Vec<_>) = to_practise.into_iter().partition(|it| is_for_a_car(&it.name));
    others.sort_by_key(|it| !(is_to_practise(it) || is_asked(it)));
    let most = others.iter().filter(|it| is_asked(it)).count().clamp(MOST_CERTIFICATES, MOST_ASKED_CERTIFICATES);
    let others: Vec<&str> = others.iter().take(most).map(|it| it.name.as_str()).collect();
    let holding = |all: &[&Certificate]| {
        let held: Vec<String> = all.iter().take(MOST_CERTIFICATES).map(|it| registration(it)).collect();
        (!held.is_empty()).then(|| format!("I hold {}", listed(&held, "and")))
    };
    let finished = profile.education.iter().filter(|it| !it.study_type.is_empty() && has_passed(&it.end_date, today));
    let study = finished.max_by_key(|it| Month::parse(&it.end_date));
    let certificates = match (&others[..], is_german) {
        ([], _) => None,
        ([one], true) if mentions(one, "IHK") || mentions(one, "HWK") => {
            Some(format!("Dazu kommt mein Abschluss als {one}"))
        }
        ([one], true) => Some(format!("Außerdem habe ich die Qualifikation {one}")),
        (_, true) => Some(format!("Zu meinen Qualifikationen gehören {}", names_listed(&others, true))),
        ([one], false) => Some(format!("I also hold the {one} qualification")),
        (_, false) => Some(format!("My other qualifications include {}", names_listed(&others, false))),
    };
    let ongoing = profile.education.iter().find(|it| {
        !it.study_type.is_empty() && Month::parse(&it.end_date).is_some() && !has_passed(&it.end_date, today)
    });
    let (ongoing, study) = (ongoing.map(|it| studying(it, is_german)), study.map(|it| degree(it, is_german)));
    let sentences = [
        holding(&to_practise),
        states,
        ongoing,
        study,
        certificates,
        holding(&to_drive),
        languages(profile, job, is_german),
    ];
    sentences.iter().flatten().map(|sentence| closed(sentence)).collect::<Vec<_>>().join(" ")
}
