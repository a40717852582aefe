//! Sponsorship, citizenship and security clearance.

mod citizenship;
mod clearance;
mod sponsorship;

use std::sync::LazyLock;

use domain::posting::Posting;
use domain::profile::{Profile, Rights};
use places::{Country, Place};
use words::{Hit, Lexicon, TaggedSpan, has};

use crate::Findings;
use crate::advert::{Advert, Line, Section};

words::tags! {
    enum Cue {
        Sponsor, Visa, Status, Welcome, Patron, Right, Not, But, We, Is, Hedge, Must, Citizen, Resident, Permit, Fair,
        Clearance, Secret, TopSecret, Sci, Sc, Dv, Obtain,
    }
}

static CUES: LazyLock<Lexicon<Cue>> =
    LazyLock::new(|| Lexicon::from_table(include_str!("../../words/rights.txt"), Cue::parse));

static NATIONALITIES: LazyLock<Lexicon<&'static Country>> =
    LazyLock::new(|| Lexicon::from_table(include_str!("../../words/nationalities.txt"), Country::by_code));

struct RightsSentence<'a> {
    line: &'a Line<'a>,
    hits: Vec<Hit<Cue>>,
}

impl<'a> RightsSentence<'a> {
    fn of(line: &'a Line<'a>) -> Self {
        RightsSentence { line, hits: CUES.all(&line.sentence.tokens) }
    }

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
            // "Those who need sponsorship now or in the future are not eligible" has a long subject.
            let reach_back = if not.start > 0 && is_at(not.start - 1, Cue::Is) { 12 } else { 5 };
            !is_apart && not.start + 16 >= hit.start && not.start <= hit.range().end + reach_back
        };
        let mut nots = self.hits.iter().filter(|hit| hit.tag == Cue::Not);
        nots.any(|not| self.hits.iter().any(|hit| hit.tag == cue && reaches(not, hit)))
    }

    fn is_demand(&self) -> bool {
        (self.has(Cue::Must) || self.line.section == Section::Needs) && !self.line.is_optional(0) && !self.is_question()
    }

    fn nationalities(&self) -> Vec<Hit<&'static Country>> {
        if self.has(Cue::Citizen) { NATIONALITIES.find(&self.line.sentence.tokens) } else { Vec::new() }
    }

    fn names(&self, posting: &Posting) -> Vec<TaggedSpan> {
        let place = |hit: Hit<_>| hit.with_tag("Place");
        let named = self.nationalities().into_iter().map(place).chain(posting::names_in(&self.line.sentence, posting));
        named.chain(self.brand(posting)).collect()
    }

    /// The first word of "Zeta will not sponsor", where the advert calls the employer so and never by its legal name.
    fn brand(&self, posting: &Posting) -> Option<TaggedSpan> {
        let sentence = &self.line.sentence;
        let first = sentence.tokens.first().filter(|token| token.is_capitalised())?;
        let is_the_subject = words::is_among("will does is cannot", sentence.word(1));
        let is_named_so = ["at", "At", "About", "Join", "join"]
            .iter()
            .any(|word| posting.text.contains(&format!("{word} {}", first.raw)));
        let is_an_acronym =
            first.is_all_caps() && first.raw.len() > 1 && places::mentions(&sentence.tokens[..1]).is_empty();
        let speaks_as_it = is_named_so || is_an_acronym;
        (is_the_subject && speaks_as_it).then_some(TaggedSpan { tag: "Plain", start: 0, len: 1, exact: true })
    }

    fn named_places(&self) -> Vec<Place> {
        let named = places::mentions(&self.line.sentence.tokens).into_iter().map(|hit| hit.tag);
        named.chain(self.nationalities().into_iter().map(|hit| Place::Country(hit.tag))).collect()
    }

    /// The places that it speaks of, or else the job's.
    fn places(&self, posting: &Posting) -> Vec<Place> {
        let named = self.named_places();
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

/// Whether the person passes `test` in one of the places that `statement` is about.
fn passes(
    statement: &RightsSentence,
    advert: &Advert,
    profile: &Profile,
    test: impl Fn(Rights) -> Option<bool>,
) -> Option<bool> {
    let mut places = statement.places(advert.posting);
    let is_unplaced = places.is_empty();
    places.extend(profile.country().filter(|_| is_unplaced).map(Place::Country));
    any_of(places.into_iter().flat_map(|place| rights_in(profile, place)).map(test))
        .filter(|passes| *passes || !is_unplaced)
}

/// Whether the sentence names no country, or all of the job's.
fn is_about_every_place(statement: &RightsSentence, posting: &Posting) -> bool {
    let named = statement.named_places();
    let mut countries = posting.places.iter().filter_map(|site| Country::by_code(site.country.as_deref()?));
    named.is_empty() || countries.all(|country| named.iter().any(|place| place.touches(country)))
}

/// Whether a sentence on visas, citizenship or clearance is a plain refusal or demand, and so softens no other.
fn only_restricts(line: &Line, posting: &Posting) -> bool {
    let names = RightsSentence::of(line).names(posting);
    let meanings = [
        (&sponsorship::GRAMMAR, "refusal"),
        (&sponsorship::GRAMMAR, "demand"),
        (&citizenship::GRAMMAR, "demand"),
        (&clearance::GRAMMAR, "demand"),
    ];
    meanings.iter().any(|(grammar, meaning)| grammar.confirms(meaning, &line.sentence, &names).is_certain())
}

pub fn check(advert: &Advert, profile: &Profile, findings: &mut Findings) {
    let all: Vec<RightsSentence> = advert.statements().map(RightsSentence::of).collect();
    sponsorship::check(&all, advert, profile, findings);
    citizenship::check(&all, advert, profile, findings);
    clearance::check(&all, advert, profile, findings);
}
