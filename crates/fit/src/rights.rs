//! Sponsorship, citizenship and security clearance.

use places::{Country, Place};
use posting::{Posting, has};
use profile::{Profile, Rights};
use words::Hit;

use crate::advert::{Advert, Line, Section};
use crate::{Concern, Findings};

posting::table!(CUES: Cue = "rights.txt" {
    Sponsor, Visa, Patron, Right, Not, But, We, Is, Hedge, Must, Citizen, Resident, Fair,
    Clearance, Secret, TopSecret, Sci, Sc, Dv, Obtain,
});

/// Each country's clearances, from the lowest up.
const LADDERS: &[&[Cue]] = &[&[Cue::Secret, Cue::TopSecret, Cue::Sci], &[Cue::Sc, Cue::Dv]];

struct Said<'a> {
    line: &'a Line<'a>,
    hits: Vec<Hit<Cue>>,
}

impl Said<'_> {
    fn has(&self, cue: Cue) -> bool {
        has(&self.hits, cue)
    }

    fn text(&self) -> &str {
        self.line.sentence.text
    }

    fn is_question(&self) -> bool {
        self.text().contains('?')
    }

    fn denies(&self, cue: Cue) -> bool {
        let sentence = &self.line.sentence;
        let reaches = |not: &Hit<Cue>, hit: &Hit<Cue>| {
            let between = not.start.min(hit.start) + 1..=not.start.max(hit.start);
            let is_at = |at: usize, cue| self.hits.iter().any(|hit| hit.tag == cue && hit.start == at);
            // "…, and sponsorship is available" is a clause of its own.
            let has_own_verb = hit.start > not.start && is_at(hit.range().end, Cue::Is);
            let is_apart = between.into_iter().any(|at| {
                let gap = sentence.gap(at);
                gap.contains([';', '!'])
                    || is_at(at, Cue::But)
                    || (gap.contains(',') && (has_own_verb || is_at(at, Cue::We)))
            });
            !is_apart && not.start + 16 >= hit.start && not.start <= hit.range().end + 5
        };
        let mut nots = self.hits.iter().filter(|hit| hit.tag == Cue::Not);
        nots.any(|not| self.hits.iter().any(|hit| hit.tag == cue && reaches(not, hit)))
    }

    fn is_demand(&self) -> bool {
        (self.has(Cue::Must) || self.line.section == Section::Needs) && !self.line.is_optional(0) && !self.is_question()
    }

    /// The places that it speaks of, or else the job's.
    fn places(&self, posting: &Posting) -> Vec<Place> {
        let named: Vec<Place> = places::mentions(&self.line.sentence.tokens).iter().map(|hit| hit.tag).collect();
        let sites =
            posting.places.iter().filter_map(|site| Country::by_code(site.country.as_deref()?)).map(Place::Country);
        let limits = posting.remote_in.iter().flat_map(|limit| &limit.value).flat_map(|name| Place::named(name));
        if named.is_empty() { sites.chain(limits).collect() } else { named }
    }
}

/// The rights in `place`; for a group of countries, also those in each member that the profile names.
fn rights_in(profile: &Profile, place: Place) -> Vec<Rights> {
    let members = profile.jobwalk.work_rights.keys().filter_map(|name| Country::named(name));
    let members =
        members.filter(|country| matches!(place, Place::Area(_)) && place.touches(country)).map(Place::Country);
    members.chain([place]).map(|place| profile.rights(place)).collect()
}

/// `Some(true)` if one of `answers` is, and `Some(false)` only if all are.
fn any_of(answers: impl Iterator<Item = Option<bool>>) -> Option<bool> {
    let answers: Vec<_> = answers.collect();
    if answers.contains(&Some(true)) {
        Some(true)
    } else {
        answers.iter().all(Option::is_some).then_some(false).filter(|_| !answers.is_empty())
    }
}

fn needs_no_sponsor(rights: Rights) -> Option<bool> {
    rights.needs_sponsorship.map(|needs| !needs).or(rights.authorized).or(rights.citizen.filter(|is| *is))
}

/// Whether the person passes `test` in one of the places that `said` is about.
fn passes(said: &Said, advert: &Advert, profile: &Profile, test: impl Fn(Rights) -> Option<bool>) -> Option<bool> {
    let mut places = said.places(advert.posting);
    let is_unplaced = places.is_empty();
    places.extend(profile.country().filter(|_| is_unplaced).map(Place::Country));
    any_of(places.into_iter().flat_map(|place| rights_in(profile, place)).map(test))
        .filter(|passes| *passes || !is_unplaced)
}

fn sponsorship(all: &[Said], advert: &Advert, profile: &Profile, findings: &mut Findings) {
    let is_on_visas = |said: &&Said| {
        let is_short = said.line.sentence.tokens.len() <= 6;
        said.has(Cue::Sponsor) && (said.has(Cue::Visa) || is_short) && !said.has(Cue::Patron) && !said.is_question()
    };
    let statements: Vec<&Said> = all.iter().filter(is_on_visas).filter(|said| !said.has(Cue::Hedge)).collect();
    let refusal = statements.iter().find(|said| said.denies(Cue::Sponsor));
    let offer = statements
        .iter()
        .find(|said| !said.denies(Cue::Sponsor) && !said.has(Cue::Must) && said.line.sentence.tokens.len() > 2);
    let demand = all
        .iter()
        .find(|said| said.has(Cue::Right) && said.is_demand() && !said.has(Cue::Fair) && !said.denies(Cue::Right));
    let (said, summary, passed) = match (refusal, demand) {
        (Some(said), _) => (*said, "No visa sponsorship", passes(said, advert, profile, needs_no_sponsor)),
        (None, Some(said)) if offer.is_none() => {
            let may_work = |rights: Rights| rights.authorized.or(needs_no_sponsor(rights));
            (said, "You must already have the right to work there", passes(said, advert, profile, may_work))
        }
        _ => return,
    };
    // An offer in the form outranks a refusal in the advert.
    let is_overruled = offer.is_some_and(|offer| {
        advert.screening.iter().any(|line| std::ptr::eq(line, offer.line))
            && advert.lines.iter().any(|line| std::ptr::eq(line, said.line))
    });
    let quotes = [said].into_iter().chain(offer.copied()).map(Said::text);
    match passed {
        Some(true) => {}
        Some(false) => findings.add(!is_overruled, Concern::Sponsorship, summary, quotes),
        None => findings.flag(
            Concern::Sponsorship,
            format!("{summary}; your profile does not say if that affects you"),
            quotes,
        ),
    }
}

fn citizenship(all: &[Said], advert: &Advert, profile: &Profile, findings: &mut Findings) {
    let is_waived = |said: &Said| said.denies(Cue::Must);
    let Some(said) =
        all.iter().find(|said| said.has(Cue::Citizen) && said.is_demand() && !said.has(Cue::Fair) && !is_waived(said))
    else {
        return;
    };
    let qualifies = |rights: Rights| match needs_no_sponsor(rights) {
        Some(true) if said.has(Cue::Resident) => Some(true),
        settled => rights.citizen.or(settled.filter(|settled| !settled)),
    };
    match passes(said, advert, profile, qualifies) {
        Some(true) => {}
        Some(false) => {
            findings.block(Concern::Citizenship, "It needs a citizenship that you do not have", [said.text()])
        }
        None => findings.flag(
            Concern::Citizenship,
            "It needs a citizenship; your profile does not say if you have it",
            [said.text()],
        ),
    }
}

fn clearance(all: &[Said], profile: &Profile, findings: &mut Findings) {
    let names_one = |said: &&Said| {
        said.hits.iter().any(|hit| (Cue::Clearance..=Cue::Dv).contains(&hit.tag) && !said.denies(hit.tag))
    };
    let asked: Vec<&Said> = all.iter().filter(names_one).collect();
    let is_firm = |said: &Said| !said.has(Cue::Obtain) && !said.line.is_optional(0) && !said.is_question();
    let Some(said) = asked.iter().find(|said| is_firm(said) && said.is_demand()).or(asked.first()) else { return };
    let held = &profile.jobwalk.clearances;
    let own: Vec<Cue> = held.iter().flat_map(|name| CUES.tags(&format!("{name} clearance"))).collect();
    let suffices = |ladder: &&[Cue]| {
        // "TS/SCI" also holds the words of the rung below it.
        let named = words::longest_first(said.hits.clone());
        let lowest = ladder.iter().position(|level| has(&named, *level));
        lowest.is_some_and(|lowest| ladder[lowest..].iter().any(|level| own.contains(level)))
    };
    let names_a_level = LADDERS.concat().into_iter().any(|level| said.has(level));
    if !(LADDERS.iter().any(suffices) || (!names_a_level && !held.is_empty())) {
        let blocks = is_firm(said) && (said.is_demand() || names_a_level);
        let summary = if blocks {
            "It needs a security clearance that you do not hold"
        } else {
            "It may need a security clearance"
        };
        findings.add(blocks, Concern::Clearance, summary, [said.text()]);
    }
}

pub fn check(advert: &Advert, profile: &Profile, findings: &mut Findings) {
    let all: Vec<Said> = advert.statements().map(|line| Said { line, hits: CUES.all(&line.sentence.tokens) }).collect();
    sponsorship(&all, advert, profile, findings);
    citizenship(&all, advert, profile, findings);
    clearance(&all, profile, findings);
}
