//! Licences and certificates that have run out. Their names are the person's own words, which would bear out any claim.

use std::ops::Range;

use domain::profile::Certificate;
use words::{Token, tokens};

use super::clause::{TAGS, Tag, TaggedSentence};
use crate::ground::GroundingContext;

pub const HINT: &str = "By your profile, this has expired. Say so, or correct its date there.";

/// The ways to name it: "Advanced Life Support (ALS)" has two, and "NMC registration" is named by "NMC".
fn names(certificate: &Certificate) -> Vec<Vec<String>> {
    let is_telling = |token: &&Token| !TAGS.is_word(Tag::Credential, token);
    let telling = |name: &str| Vec::from_iter(tokens(name).iter().filter(is_telling).map(|token| token.word.clone()));
    certificate.name.split(['(', ')']).map(telling).filter(|words| !words.is_empty()).collect()
}

/// The places where the sentence says that the person holds one of them now.
pub(super) fn claimed(tagged: &TaggedSentence, context: &GroundingContext) -> Vec<Range<usize>> {
    let Some(today) = context.today.filter(|_| !tagged.has(Tag::Lapsed, &tagged.whole())) else { return Vec::new() };
    let (expired, valid): (Vec<_>, Vec<_>) = context.profile.certificates.iter().partition(|it| it.has_expired(today));
    if expired.is_empty() {
        return Vec::new();
    }
    let renewed: Vec<_> = valid.into_iter().flat_map(names).collect();
    let lapsed = expired.into_iter().map(names).filter(|names| !names.iter().any(|name| renewed.contains(name)));
    let place_of = |name: Vec<String>| {
        let is_it = |run: &[Token]| run.iter().map(|token| &token.word).eq(&name);
        tagged.sentence.tokens.windows(name.len()).position(is_it).map(|start| start..start + name.len())
    };
    let is_held = |place: &Range<usize>| {
        let clause = tagged.clause(place);
        tagged.has(Tag::Holds, &(0..place.start)) || tagged.has(Tag::Holds, &(place.end..clause.end))
    };
    let places = lapsed.filter_map(|names| names.into_iter().find_map(place_of));
    places.filter(|place| is_held(place) && tagged.asserts(place)).collect()
}
