//! Place and work mode: their part of the score, and what they rule out.

use domain::fit::{Commute, Concern};
use domain::posting::{ModeClaim, Posting, Site, Speaker};
use domain::profile::AcceptedPlaces;
use domain::profile::{Extras, Profile, Rights};
use domain::terms::Mode;
use places::{Country, Place};
use posting::Certainty;
use words::{Sentence, has};

use crate::advert::{Advert, Line};
use crate::context::{Topic, all_sentences};
use crate::filters::is_unhedged;
use crate::other_places::{CUES, Cue, is_only_there};
use crate::{Findings, PartScore, Travel, remote, state_limits};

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
    let contrary = dissent(&posting.mode_claims).filter(|claim| claim.voice != Speaker::Aggregator);
    posting.mode_claims.iter().find(gives_days).into_iter().chain(contrary).map(|claim| &claim.quote).collect()
}

pub fn commute(posting: &Posting, travel: Travel) -> Option<Commute> {
    let towns = posting.places.iter().filter(|site| site.city.is_some() && posting.mode != Some(Mode::Remote));
    let (site, minutes) =
        towns.map(|site| (site, (travel.minutes)(site))).min_by_key(|(_, minutes)| minutes.unwrap_or(u32::MAX))?;
    let place = site.city.iter().chain(&site.country).map(String::as_str).collect::<Vec<_>>().join(", ");
    Some(Commute { place, minutes })
}

/// Whether the job is certainly worked in a way that `rules_out` holds for.
pub fn mode_certainty(advert: &Advert, rules_out: impl Fn(&ModeClaim) -> bool) -> Certainty {
    let claims = advert.posting.mode_claims.iter().filter(|claim| rules_out(claim));
    // The claims are weighed against each other, so one does not count as unexplained beside another.
    let is_a_claim = |line: &Line| advert.posting.mode_claims.iter().any(|claim| claim.quote == line.sentence.text);
    let in_context = |claim: &ModeClaim, read| advert.in_context(&claim.quote, Topic::Presence, read, is_a_claim);
    let read = posting::mode_certainty(advert.posting, &rules_out, in_context);
    claims.fold(read, |read, claim| advert.unless_taken_back(&claim.quote, read))
}

/// A posting that names a town is worked there, at least in part, unless anything in it hints otherwise.
fn presence(advert: &Advert) -> Certainty {
    let posting = advert.posting;
    let is_in_part = |sentence: &Sentence| {
        let cues = CUES.all(&sentence.tokens);
        has(&cues, Cue::Partly) && !has(&cues, Cue::Wholly) && is_unhedged(sentence).is_certain()
    };
    let hints = |sentence: &Sentence| CUES.has(Cue::Afar, &sentence.tokens) && !is_in_part(sentence);
    let may_be_remote =
        all_sentences(posting).iter().chain(advert.screening.iter().map(|line| &line.sentence)).any(hints);
    let has_no_town = posting.places.iter().any(|site| site.city.is_none());
    let by_default = Certainty::unless(
        (),
        [(may_be_remote, "it may be remote"), (has_no_town, "it names no town, and may be remote")],
    );
    if posting.mode.is_none() {
        return by_default;
    }
    let says_so = |claim: &ModeClaim| {
        let sentence = Sentence::new(&claim.quote);
        is_in_part(&sentence) || posting::is_plainly_on_site(claim, posting)
    };
    let agrees = |claim: &ModeClaim| {
        claim.mode != Mode::Remote
            && says_so(claim)
            && advert.unless_taken_back(&claim.quote, Certainty::Certain(())).is_certain()
    };
    if by_default.is_certain() && posting.mode_claims.iter().all(agrees) {
        by_default
    } else {
        mode_certainty(advert, |claim| claim.mode != Mode::Remote)
    }
}

fn country_of(site: &Site) -> Option<Place> {
    site.country.as_deref().and_then(Country::by_code).map(Place::Country)
}

/// Whoever would move, and names whole countries as their places, has said how far: to those, and to wherever else
/// they have entered their work rights.
pub fn would_move_to(
    profile: &Profile,
    reach: &AcceptedPlaces,
    mut countries: impl Iterator<Item = Option<Place>>,
) -> bool {
    let is_a_country = |name: &String| Place::named(name).iter().any(|place| !matches!(place, Place::Region(_)));
    let is_bounded = profile.jobwalk.places.iter().any(is_a_country);
    let is_open = |place: Place| reach.covers_country(place) || profile.rights(place) != Rights::default();
    profile.jobwalk.willing_to_relocate == Some(true)
        && (!is_bounded || countries.any(|country| country.is_none_or(is_open)))
}

fn in_person(
    advert: &Advert,
    profile: &Profile,
    reach: &AcceptedPlaces,
    travel: Travel,
    findings: &mut Findings,
) -> PartScore {
    let posting = advert.posting;
    // A real journey time outranks the distance as the crow flies.
    let in_time = |site: &Site| Some((travel.minutes)(site)? <= travel.most?);
    let covered: Vec<Option<bool>> = posting.places.iter().map(|site| in_time(site).or(reach.covers(site))).collect();
    let place = posting.place_line().unwrap_or_default();
    let how = posting.mode.map_or("Based", Mode::name);
    if covered.contains(&Some(true)) {
        return PartScore::known(1.0, format!("{how} in {place}, within your reach"));
    }
    if covered.is_empty() || covered.contains(&None) {
        return PartScore::unknown(if place.is_empty() {
            "The posting names no place"
        } else {
            "It is unclear how far away it is"
        });
    }
    let wishes = &profile.jobwalk;
    let would_move = would_move_to(profile, reach, posting.places.iter().map(country_of));
    let is_a_move = would_move && posting.places.iter().any(|site| reach.covers(site) == Some(false));
    let journey =
        commute(posting, travel).filter(|_| !is_a_move).and_then(|it| Some((it.place, it.minutes?, travel.most?)));
    let mut too_far = |note: &str| {
        let (only_there, rival) =
            is_only_there(posting, reach, |site| in_time(site).or(reach.covers(site)) == Some(true));
        let certainty = if only_there.is_certain() { presence(advert) } else { only_there };
        let quotes = posting.location.iter().chain(mode_quotes(posting)).chain(&rival);
        findings.weigh_part(certainty, Concern::Place, note, quotes)
    };
    if let Some((town, minutes, most)) = journey {
        return too_far(&format!("{minutes} minutes to {town}, and you travel {most} at most"));
    }
    let note = format!("{how} in {place}, beyond your reach");
    let stays = wishes.willing_to_relocate == Some(false) || !wishes.places.is_empty();
    if !would_move && stays {
        return too_far(&note);
    }
    if would_move {
        let note = format!("{how} in {place}: you would have to move");
        findings.flag(Concern::Place, &note, &posting.location);
        let is_abroad = |site: &Site| country_of(site).is_some_and(|country| !reach.covers_country(country));
        return PartScore::known(if posting.places.iter().all(is_abroad) { PartScore::DOUBTED } else { 0.6 }, note);
    }
    findings.flag(Concern::Place, &note, posting.location.iter().chain(mode_quotes(posting)));
    PartScore::known(if posting.mode.is_some() { 0.0 } else { 0.2 }, note)
}

/// Why a job that is worked like this is not for the person, if it is not.
fn unwanted(mode: Mode, office_days: Option<f32>, wishes: &Extras) -> Option<(Concern, String)> {
    if !wishes.modes.is_empty() && !wishes.modes.contains(&mode) {
        return Some((Concern::Place, format!("{}, which is not among your work modes", mode.name())));
    }
    let most = f32::from(wishes.max_office_days?);
    let note = match office_days {
        Some(days) if days > most => format!("{days} office days a week, and you take at most {most}"),
        None if (mode == Mode::Onsite && most < 5.0) || (mode == Mode::Hybrid && most == 0.0) => {
            format!("{}, and you take at most {most} office days a week", mode.name())
        }
        _ => return None,
    };
    Some((Concern::OfficeDays, note))
}

pub fn assess(advert: &Advert, profile: &Profile, travel: Travel, findings: &mut Findings) -> PartScore {
    let (posting, wishes) = (advert.posting, &profile.jobwalk);
    if let Some((first, other)) = posting.mode_claims.first().zip(dissent(&posting.mode_claims)) {
        let summary = match other.voice {
            Speaker::Aggregator if first.voice != Speaker::Aggregator => {
                "The job board's tag differs from the employer's words, which count"
            }
            _ => "The posting contradicts itself on where you would work",
        };
        findings.flag(Concern::Contradiction, summary, [&first.quote, &other.quote]);
    }
    let reach = AcceptedPlaces::with_small_towns(profile);
    let share = match posting.mode {
        Some(Mode::Remote) => remote::assess(advert, profile, &reach, findings),
        _ => in_person(advert, profile, &reach, travel, findings),
    };
    let is_told =
        findings.blockers.iter().any(|blocker| matches!(blocker.kind, Concern::Place | Concern::RemoteElsewhere));
    let share = (!is_told).then(|| state_limits::assess(advert, profile, &reach, findings)).flatten().unwrap_or(share);
    let Some((concern, note)) = posting.mode.and_then(|mode| unwanted(mode, posting.office_days, wishes)) else {
        return share;
    };
    let has_a_near_town = || posting.places.iter().any(|site| site.city.is_some() && reach.covers(site) == Some(true));
    let may_be_hybrid = posting.mode == Some(Mode::Onsite)
        && unwanted(Mode::Hybrid, None, wishes).is_none()
        && posting::mentions_home_days(posting);
    let certainty = mode_certainty(advert, |claim| unwanted(claim.mode, claim.office_days, wishes).is_some())
        .doubted_if(posting.mode == Some(Mode::Remote) && has_a_near_town(), "it also names a place within your reach")
        .doubted_if(may_be_hybrid, "it also speaks of days at home");
    findings.weigh_part(certainty, concern, &note, mode_quotes(posting))
}
