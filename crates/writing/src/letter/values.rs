//! What a template's placeholders stand for.

use std::sync::LazyLock;

use domain::posting::Posting;
use domain::profile::Profile;
use jiff::civil::Date;
use words::{Lexicon, mentions, month_name, squeeze};

use super::introduction::{about_me, with_article};
use super::qualifications::qualifications;
use crate::entry::closed;
use crate::job_title::{own_form, reference, short_title};
use crate::prose::names_listed;
use crate::terms::Terms;
use crate::topic::Topic;
use crate::{Person, Plan, voice};

const GERMAN_MONTHS: &[&str] = &[
    "Januar",
    "Februar",
    "März",
    "April",
    "Mai",
    "Juni",
    "Juli",
    "August",
    "September",
    "Oktober",
    "November",
    "Dezember",
];
/// Where the postcode follows the town.
const TOWN_FIRST: &[&str] = &["US", "CA", "AU", "GB", "IE", "NZ", "IN", "ZA"];
const MOST_SKILLS: usize = 4;

fn date(today: Date, profile: &Profile, is_german: bool) -> String {
    let (year, month, day) = (today.year(), today.month().unsigned_abs(), today.day());
    let german = GERMAN_MONTHS.get(usize::from(month).wrapping_sub(1)).copied().unwrap_or_default();
    match profile.country().map(|country| country.code) {
        _ if is_german => format!("{day}. {german} {year}"),
        Some("US") => format!("{} {day}, {year}", month_name(month)),
        _ => format!("{day} {} {year}", month_name(month)),
    }
}

pub fn address(profile: &Profile) -> String {
    let place = &profile.basics.location;
    let town = match profile.country().map_or("", |country| country.code) {
        "US" | "CA" | "AU" if !place.region.is_empty() => {
            format!("{}, {} {}", place.city, place.region, place.postal_code)
        }
        code if TOWN_FIRST.contains(&code) => format!("{} {}", place.city, place.postal_code),
        _ => format!("{} {}", place.postal_code, place.city),
    };
    let lines = place.address.lines().chain([town.trim_start_matches(',')]).map(squeeze);
    lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}

/// "3 months" is "3 Monate" in a German letter. Other words stay out of a letter in another language.
fn notice(profile: &Profile, is_german: bool) -> Option<String> {
    const UNITS: [[&str; 2]; 6] = [
        ["day", "Tag"],
        ["days", "Tage"],
        ["week", "Woche"],
        ["weeks", "Wochen"],
        ["month", "Monat"],
        ["months", "Monate"],
    ];
    let written = squeeze(&profile.jobwalk.notice_period);
    let ([count, unit], rest) =
        written.split(' ').collect::<Vec<_>>().split_first_chunk().map(|(start, rest)| (*start, rest.len()))?;
    let names = UNITS.iter().find(|names| names.iter().any(|name| name.eq_ignore_ascii_case(unit)))?;
    let own = names[usize::from(is_german)];
    if own.eq_ignore_ascii_case(unit) {
        Some(written.clone())
    } else {
        (rest == 0 && count.parse::<u8>().is_ok()).then(|| format!("{count} {own}"))
    }
}

/// `said` is what the letter has said of the person already.
pub fn current_job(profile: &Profile, said: &str, is_german: bool) -> Option<String> {
    let job = profile.latest_job().filter(|job| !job.position.is_empty() && job.start().is_some())?;
    let (position, at) = (short_title(&job.position), voice::at(&job.name, is_german));
    if job.is_current() && !at.is_empty() && mentions(said, &position) {
        return Some(closed(&if is_german {
            format!("Zurzeit arbeite ich {at}")
        } else {
            format!("I currently work {at}")
        }));
    }
    // "Nurse, Day Surgery" would run into the employer's name.
    let position = position.split_once(", ").map_or(position.clone(), |(role, area)| {
        if role.ends_with(')') { role.to_owned() } else { format!("{role} ({area})") }
    });
    let titled = if position.contains(" to ") { position.clone() } else { with_article(&position) };
    Some(closed(&squeeze(&match (is_german, job.is_current()) {
        (true, true) => format!("Zurzeit arbeite ich als {position} {at}"),
        (true, false) => format!("Zuletzt arbeitete ich als {position} {at}"),
        (false, true) => format!("I currently work as {titled} {at}"),
        (false, false) => format!("Most recently I worked as {titled} {at}"),
    })))
}

/// The person's own names for the skills that the job asks for and the letter has not `told` of, the must-haves first.
fn skills(profile: &Profile, job: &Posting, told: &str, is_german: bool) -> String {
    let asked: Vec<_> = fit::requirements(job).into_iter().take(30).map(|text| (text, Terms::of(text))).collect();
    let rank = |name: &str| {
        let known = fit::skills_listed(name);
        asked.iter().position(|(text, terms)| match known.is_empty() {
            true => mentions(text, name),
            false => known.iter().any(|skill| terms.skills.contains(skill)),
        })
    };
    let (folded, told_skills) = (words::fold(told), Terms::of(told).skills);
    let is_told = |name: &str| {
        let is_inflected = name.len() > 8 && folded.contains(&words::fold(name));
        let is_its_topic = !Topic::asked_in(name).is_disjoint(&Topic::asked_in(told));
        mentions(told, name)
            || is_its_topic
            || is_inflected
            || fit::skills_listed(name).iter().any(|skill| told_skills.contains(skill))
    };
    let names = profile.skill_names().filter(|name| places::Language::named(name).is_none() && !is_told(name));
    let mut found: Vec<_> = names.filter_map(|name| Some((rank(name)?, name))).collect();
    found.sort_by_key(|(rank, _)| *rank);
    found.dedup();
    let names: Vec<String> = found.iter().take(MOST_SKILLS).map(|(_, name)| in_prose(name, job, is_german)).collect();
    // One alone reads as an afterthought.
    if names.len() > 1 { names_listed(&names, is_german) } else { String::new() }
}

/// "Wound care" is capitalised only because it stood in a list.
pub fn in_prose(name: &str, job: &Posting, is_german: bool) -> String {
    let lower = name.to_lowercase();
    let is_plain = name.chars().skip(1).all(|c| !c.is_uppercase()) && name.len() > 5;
    let is_no_name = name.contains(' ')
        || ["ing", "tion", "ment", "ship", "ure"].iter().any(|end| lower.ends_with(end) && lower.len() > 7);
    let is_an_ordinary_word = job.text.contains(&lower) && !job.text.contains(name);
    if !is_german && is_plain && (is_no_name || is_an_ordinary_word) { lower } else { name.to_owned() }
}

/// A nursing post's speciality, if the title leaves it out: the only one that the advert names, or the one named most.
pub fn field(job: &Posting) -> Option<&'static str> {
    static FIELDS: LazyLock<Lexicon<&str>> =
        LazyLock::new(|| Lexicon::from_table(include_str!("../../words/fields.txt"), Some));
    let title = job.title.as_deref().unwrap_or_default();
    let is_plain = !short_title(title).contains([',', '(']) && FIELDS.tags(title).is_empty();
    if !is_plain || !mentions(title, "nurse") {
        return None;
    }
    let named: Vec<&str> = FIELDS.tags(&job.text);
    let count = |field: &str| named.iter().filter(|other| **other == field).count();
    named.iter().copied().find(|field| named.iter().all(|other| other == field || count(other) < count(field)))
}

/// Empty for one that is only called "Confidential" or the like.
fn company(job: &Posting) -> String {
    job.company.as_deref().filter(|name| !words::is_anonymous(name)).map(squeeze).unwrap_or_default()
}

/// The company with its article, where the advert gives it one.
fn employer(job: &Posting, is_german: bool) -> String {
    let company = company(job);
    let start = company.split(' ').take(3).collect::<Vec<_>>().join(" ");
    // "The Acme team" says nothing of "Acme".
    let has_article = company.starts_with("University of")
        || (start.matches(' ').count() == 2 && mentions(&job.text, &format!("the {start}")));
    if has_article && !is_german && !company.starts_with("The ") { format!("the {company}") } else { company }
}

pub fn values(
    person: &Person,
    job: &Posting,
    plan: &Plan,
    middle: Option<&str>,
    today: Date,
) -> Vec<(&'static str, String)> {
    let (profile, is_german) = (&person.profile, plan.language == "de");
    let basics = &profile.basics;
    let middle = match middle.map(str::trim).filter(|middle| !middle.is_empty()) {
        Some(middle) => middle.to_owned(),
        None => super::middle::middle(&plan.evidence, person, &plan.language),
    };
    let is_fit_to_send = |sentence: &String| crate::lint(sentence, crate::Kind::Answer, &Default::default()).is_empty();
    let about_me = about_me(profile, is_german).filter(is_fit_to_send).unwrap_or_default();
    let qualifications = qualifications(profile, job, &plan.matched, &about_me, is_german, today);
    vec![
        ("name", squeeze(&basics.name)),
        ("address", address(profile)),
        ("city", squeeze(&basics.location.city)),
        ("email", squeeze(&basics.email)),
        ("phone", squeeze(&basics.phone)),
        ("website", squeeze(&basics.url)),
        ("company", company(job)),
        ("field", field(job).filter(|_| !is_german).unwrap_or_default().to_owned()),
        ("employer", employer(job, is_german)),
        ("title", own_form(job.title.as_deref().unwrap_or_default(), profile)),
        ("addressee", super::addressee::addressee(job, is_german).unwrap_or_default()),
        ("reference", reference(job).unwrap_or_default()),
        ("date", date(today, profile, is_german)),
        ("current_job", current_job(profile, &about_me, is_german).unwrap_or_default()),
        ("skills", skills(profile, job, &format!("{about_me} {middle}"), is_german)),
        ("summary", closed(&squeeze(&basics.summary))),
        ("notice", notice(profile, is_german).unwrap_or_default()),
        ("about_me", about_me),
        ("qualifications", qualifications),
        ("middle", middle),
    ]
}
