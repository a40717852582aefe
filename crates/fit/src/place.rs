//! Place and work mode: their part of the score, and what they rule out.

use places::Place;
use posting::{ModeClaim, Posting, Voice};
use profile::Profile;
use words::Mode;

use crate::reach::Reach;
use crate::{Commute, Concern, Findings, Share, Travel};

/// A claim that cannot hold together with the most trusted one.
fn dissent(claims: &[ModeClaim]) -> Option<&ModeClaim> {
    let first = claims.first()?;
    let clashes = |other: &&ModeClaim| match first.office_days.zip(other.office_days) {
        Some((days, others)) => first.voice != other.voice && (days - others).abs() >= 1.0,
        None => (first.mode == Mode::Remote) != (other.mode == Mode::Remote),
    };
    claims.iter().find(clashes)
}

/// The sentence that says how the job is worked, and the employer's own to the contrary.
fn mode_quotes(posting: &Posting) -> Vec<&String> {
    let gives_days = |claim: &&ModeClaim| Some(claim.mode) == posting.mode && claim.office_days == posting.office_days;
    let contrary = dissent(&posting.mode_claims).filter(|claim| claim.voice != Voice::Aggregator);
    posting.mode_claims.iter().find(gives_days).into_iter().chain(contrary).map(|claim| &claim.quote).collect()
}

fn remote(posting: &Posting, profile: &Profile, reach: &Reach, findings: &mut Findings) -> Share {
    let (Some(limit), Some(_)) = (&posting.remote_in, reach.home) else {
        let countries = posting.places.iter().map(|site| site.country.as_deref().and_then(places::Country::by_code));
        let abroad = |country: Option<_>| country.is_some_and(|country| !reach.covers_country(Place::Country(country)));
        if reach.home.is_some() && !posting.places.is_empty() && countries.into_iter().all(abroad) {
            let note = "Remote, but listed abroad: it may not be open where you live";
            findings.flag(Concern::RemoteElsewhere, note, &posting.location);
            return Share::known(0.6, note);
        }
        return Share::known(1.0, "Remote");
    };
    let allowed: Vec<Place> = limit.value.iter().flat_map(|name| Place::named(name)).collect();
    let names = words::clip(&limit.value.join(", "), 80);
    if allowed.is_empty() || allowed.iter().any(|place| reach.covers_country(*place)) {
        return Share::known(1.0, format!("Remote within {names}"));
    }
    let note = format!("Remote only within {names}");
    let would_move = profile.jobwalk.willing_to_relocate == Some(true);
    findings.add(!would_move, Concern::RemoteElsewhere, &note, [&limit.quote]);
    Share::known(if would_move { 0.4 } else { 0.0 }, note)
}

pub fn commute(posting: &Posting, travel: Travel) -> Option<Commute> {
    let towns = posting.places.iter().filter(|site| site.city.is_some() && posting.mode != Some(Mode::Remote));
    let (site, minutes) =
        towns.map(|site| (site, (travel.minutes)(site))).min_by_key(|(_, minutes)| minutes.unwrap_or(u32::MAX))?;
    let place = site.city.iter().chain(&site.country).map(String::as_str).collect::<Vec<_>>().join(", ");
    Some(Commute { place, minutes })
}

fn in_person(posting: &Posting, profile: &Profile, reach: &Reach, travel: Travel, findings: &mut Findings) -> Share {
    // A real journey time outranks the distance as the crow flies.
    let in_time = |site| Some((travel.minutes)(site)? <= travel.most?);
    let covered: Vec<Option<bool>> = posting.places.iter().map(|site| in_time(site).or(reach.covers(site))).collect();
    let place = posting.place_line().unwrap_or_default();
    let how = posting.mode.map_or("Based", Mode::name);
    if covered.contains(&Some(true)) {
        return Share::known(1.0, format!("{how} in {place}, within your reach"));
    }
    if covered.is_empty() || covered.contains(&None) {
        return Share::unknown(if place.is_empty() {
            "The posting names no place"
        } else {
            "It is unclear how far away it is"
        });
    }
    let wishes = &profile.jobwalk;
    let would_move = wishes.willing_to_relocate == Some(true);
    let is_a_move = would_move && posting.places.iter().any(|site| reach.covers(site) == Some(false));
    let journey =
        commute(posting, travel).filter(|_| !is_a_move).and_then(|it| Some((it.place, it.minutes?, travel.most?)));
    if let Some((town, minutes, most)) = journey {
        let note = format!("{minutes} minutes to {town}, and you travel {most} at most");
        findings.block(Concern::Place, &note, posting.location.iter().chain(mode_quotes(posting)));
        return Share::known(0.0, note);
    }
    if would_move {
        let note = format!("{how} in {place}: you would have to move");
        findings.flag(Concern::Place, &note, &posting.location);
        return Share::known(0.6, note);
    }
    let note = format!("{how} in {place}, beyond your reach");
    let stays = wishes.willing_to_relocate == Some(false) || !wishes.places.is_empty();
    findings.add(
        stays && posting.mode.is_some(),
        Concern::Place,
        &note,
        posting.location.iter().chain(mode_quotes(posting)),
    );
    Share::known(if posting.mode.is_some() { 0.0 } else { 0.2 }, note)
}

/// Why the way the job is worked rules it out, if it does.
fn unwanted(posting: &Posting, profile: &Profile) -> Option<(Concern, String)> {
    let (mode, wishes) = (posting.mode?, &profile.jobwalk);
    if !wishes.modes.is_empty() && !wishes.modes.contains(&mode) {
        return Some((Concern::Place, format!("{}, which is not among your work modes", mode.name())));
    }
    let most = f32::from(wishes.max_office_days?);
    let note = match posting.office_days {
        Some(days) if days > most => format!("{days} office days a week, and you take at most {most}"),
        None if (mode == Mode::Onsite && most < 5.0) || (mode == Mode::Hybrid && most == 0.0) => {
            format!("{}, and you take at most {most} office days a week", mode.name())
        }
        _ => return None,
    };
    Some((Concern::OfficeDays, note))
}

pub fn assess(posting: &Posting, profile: &Profile, travel: Travel, findings: &mut Findings) -> Share {
    if let Some((first, other)) = posting.mode_claims.first().zip(dissent(&posting.mode_claims)) {
        let summary = match other.voice {
            Voice::Aggregator if first.voice != Voice::Aggregator => {
                "The job board's tag differs from the employer's words, which count"
            }
            _ => "The posting contradicts itself on where you would work",
        };
        findings.flag(Concern::Contradiction, summary, [&first.quote, &other.quote]);
    }
    let reach = Reach::of(profile);
    let share = match posting.mode {
        Some(Mode::Remote) => remote(posting, profile, &reach, findings),
        _ => in_person(posting, profile, &reach, travel, findings),
    };
    let Some((concern, note)) = unwanted(posting, profile) else { return share };
    findings.block(concern, &note, mode_quotes(posting));
    Share::known(0.0, note)
}
