//! The name and contact details at the head of a text. One is stale only if the text has the present one nowhere.

use domain::letter::Letter;
use domain::profile::{Phone, Profile};
use places::City;
use protocol::job_documents::JobDocumentKind;
use protocol::writing::Disagreement;
use words::markdown::{heading, plain, without_comments};
use words::mentions;

use crate::letter::values::address;

/// Name, e-mail, phone and address.
pub const KINDS: usize = 4;
const HEAD_LINES: usize = 12;
const PHONE_DIGITS: std::ops::RangeInclusive<usize> = 7..=15;

fn emails(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|c: char| !c.is_alphanumeric() && !"@._+-'".contains(c));
    let is_address = |word: &&str| words::is_mail_address(word);
    words.map(|word| word.trim_matches(['.', '_', '\''])).filter(is_address)
}

/// Not a date, a span of years, a postcode or a number within a word or a link.
fn phones(text: &str) -> impl Iterator<Item = &str> {
    let runs = text.split(|c: char| !c.is_ascii_digit() && !"+()-./ \u{a0}".contains(c));
    let runs = runs.map(|run| run.trim_start_matches(|c: char| !c.is_ascii_digit() && !"+(".contains(c)));
    runs.map(|run| run.trim_end_matches(|c: char| !c.is_ascii_digit())).filter(move |run| {
        let groups: Vec<usize> =
            run.split(|c: char| !c.is_ascii_digit()).map(str::len).filter(|len| *len > 0).collect();
        let before = text.split(run).next().unwrap_or_default();
        let label = words::key(before.rsplit(['·', '|', '\n', ',']).next().unwrap_or_default());
        let is_named = ["tel", "phone", "mob", "cell", "handy"].iter().any(|word| label.contains(word));
        let is_other = matches!(groups[..], [1 | 2, 1 | 2, 4] | [4, 2, 2] | [5, 4]) || (groups == [4, 4] && !is_named);
        PHONE_DIGITS.contains(&groups.iter().sum())
            && !is_other
            && (is_named || label.len() <= 1 || run.starts_with('+'))
    })
}

fn is_contact_detail(part: &str) -> bool {
    emails(part).chain(phones(part)).next().is_some() || part.contains("://") || part.contains("www.")
}

struct Head {
    name: Option<String>,
    /// As they stand in the text.
    parts: Vec<String>,
}

impl Head {
    fn of_letter(text: &str) -> Head {
        let mut parts = Letter::parse(text).sender;
        let has_name = parts.first().is_some_and(|first| !is_contact_detail(first));
        Head { name: has_name.then(|| parts.remove(0)), parts }
    }

    fn of_cv(text: &str) -> Head {
        let text = without_comments(text);
        let mut lines = text.lines().filter(|line| !line.trim().is_empty()).peekable();
        let name = lines.next_if(|line| matches!(heading(line), Some((1, _)))).and_then(heading);
        let name = name.map(|(_, name)| plain(name));
        let lines = lines.take(HEAD_LINES).take_while(|line| heading(line).is_none());
        let lines = lines.filter(|line| is_contact_detail(line));
        Head { name, parts: lines.flat_map(|line| line.split(['·', '|', '•'])).map(|it| it.trim().into()).collect() }
    }
}

fn has_phone(text: &str, present: &Phone) -> bool {
    text.lines()
        .any(|line| line.replace("(0)", "").replace(|c: char| !c.is_ascii_digit(), "").contains(&present.national))
}

/// The old address and the present one.
fn moved(kind: JobDocumentKind, head: &Head, profile: &Profile) -> Option<(String, String)> {
    let place = &profile.basics.location;
    let mut postal = head.parts.iter().filter(|part| !is_contact_detail(part)).map(String::as_str);
    if place.city.is_empty() {
        return None;
    }
    if kind == JobDocumentKind::Letter {
        let lines: Vec<&str> = postal.collect();
        let written = lines.join(" | ");
        let has_street = lines.len() < 2 || place.address.is_empty() || mentions(&written, &place.address);
        let is_stale = written.contains(|c: char| c.is_ascii_digit()) || lines.iter().any(|line| is_a_town(line));
        let is_stale = is_stale && !(mentions(&written, &place.city) && has_street);
        return is_stale.then(|| (written, address(profile).replace('\n', " | ")));
    }
    let written = postal.find(|part| is_a_town(part)).filter(|_| !mentions(&head.parts.join(" "), &place.city))?;
    let present = [
        place.city.as_str(),
        &place.region,
        profile.country().map_or("", |country| country.name_in(profile.language())),
    ];
    Some((written.to_owned(), present.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(", ")))
}

fn is_a_town(part: &str) -> bool {
    part.split(',').next().is_some_and(|town| !City::or_small_town_named(town.trim()).is_empty())
}

/// It may have titles, more given names, initials, a short form or letters after it. "O'Neill-Okafor" is not "Okafor".
fn is_own_name(written: &str, profile: &Profile) -> bool {
    let keys = |name: &str| name.split_whitespace().map(words::key).collect::<Vec<_>>();
    let (first, last) =
        profile.name().map_or((String::new(), profile.basics.name.clone()), |name| (name.first, name.last));
    let (all, last, whole) = (keys(written), keys(&last), keys(&profile.basics.name));
    let given = [keys(&first), keys(&profile.jobwalk.preferred_name)].concat();
    let is_given = |word: &String| {
        !word.is_empty() && given.iter().chain(&whole).any(|own| own.starts_with(word) || word.starts_with(own))
    };
    let has_given_name = given.is_empty() || all.iter().filter(|word| !last.contains(word)).any(is_given);
    let before_any_mark = written.split([',', '(', '|', '·', '–', '—']).next().unwrap_or_default().split(" - ").next();
    let after_last_name = before_any_mark
        .unwrap_or_default()
        .split_whitespace()
        .rev()
        .take_while(|word| !whole.contains(&words::key(word)));
    let is_a_surname = |word: &&str| word.len() > 3 && word.chars().skip(1).all(char::is_lowercase);
    last.iter().all(|word| all.contains(word))
        && has_given_name
        && !matches!(after_last_name.collect::<Vec<_>>()[..], [one] if is_a_surname(&one))
}

pub fn stale(kind: JobDocumentKind, text: &str, profile: &Profile) -> Vec<Disagreement> {
    let (basics, lowered) = (&profile.basics, text.to_lowercase());
    let head = if kind == JobDocumentKind::Cv { Head::of_cv(text) } else { Head::of_letter(text) };
    let is_a_title = |name: &String| {
        words::is_among("cv curriculum resume lebenslauf", words::key(name).split(' ').next().unwrap_or_default())
    };
    let name = head.name.clone().filter(|name| !is_own_name(name, profile) && !is_a_title(name));
    let lacks_email = !basics.email.is_empty() && !emails(&lowered).any(|email| email == basics.email.to_lowercase());
    let email = head.parts.iter().find_map(|part| emails(part).next()).filter(|_| lacks_email);
    let lacks_phone = profile.phone().is_some_and(|present| !has_phone(text, &present));
    let phone = head.parts.iter().find_map(|part| phones(part).next()).filter(|_| lacks_phone);
    let found: [(&str, Option<(String, String)>); KINDS] = [
        ("Name", name.map(|name| (name, basics.name.clone()))),
        ("E-mail", email.map(|email| (email.into(), basics.email.clone()))),
        ("Phone", phone.map(|phone| (phone.into(), basics.phone.clone()))),
        ("Address", moved(kind, &head, profile)),
    ];
    let disagreement = |(about, pair): (&str, Option<(String, String)>)| {
        let (written, present) = pair.filter(|(written, _)| !written.is_empty() && text.contains(written))?;
        // The old town may also be where they worked.
        let mended = text.replacen(&written, &present, if about == "Address" { 1 } else { usize::MAX });
        let [written, present] = [written, present].map(|words| words.replace(" | ", ", "));
        Some(Disagreement { about: about.into(), written: Some(written), present, is_contact: true, mended })
    };
    found.into_iter().filter_map(disagreement).collect()
}
