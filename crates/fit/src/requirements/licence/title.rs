//! The licence that a job's title asks for by itself.

use domain::requirement::{Requirement, RequirementKind, RequirementStatus};
use domain::terms::Seniority;
use posting::Certainty;
use words::Hit;

use super::table::{LicenceId, TABLE};
use super::{HeldLicences, OTHER_NAME, lacking, shown_by, without_implied};
use crate::person::Person;
use crate::requirements::Judged;
use crate::requirements::demand::{Demand, Word};
use crate::terms::{weight, written};
use crate::title::is_a_post;

/// The licence without which nobody may bear the job's title.
pub fn in_title(title: &Demand, person: &Person, held: &HeldLicences) -> Option<Judged> {
    let sentence = title.sentence;
    let mut named = TABLE.named_in(sentence);
    named.retain(|hit| !TABLE.licences[hit.tag].is_short);
    let mut named = without_implied(named, title);
    // A "physician recruiter" is no physician.
    named.retain(|hit| sentence.gap(hit.range().end) != " " || !is_a_post(sentence.word(hit.range().end)));
    let first = named.first()?;
    let mut names: Vec<&str> = named.iter().map(|hit| TABLE.licences[hit.tag].name).collect();
    names.dedup();
    let judged =
        Judged::new(title.requirement(RequirementKind::Licence, names.join(" or "), first.start), first.range());
    if let Some(line) = held.line_for(&named, &[], person) {
        return Some(shown_by(judged, person, line));
    }
    let is_named = |at: usize| named.iter().any(|hit| hit.range().contains(&at));
    let is_last =
        |hit: &Hit<LicenceId>| sentence.gap(hit.range().end) != " " || weight(sentence.word(hit.range().end)) == 0.0;
    let has_another_post = (0..sentence.tokens.len())
        .any(|at| !is_named(at) && is_a_post(sentence.word(at)) && held_post_differs(sentence.word(at), &names));
    let doubts = [
        (named.iter().any(|hit| held.may_have(hit.tag, person)), OTHER_NAME),
        (!named.iter().any(is_last) || has_another_post, "the title may not need it"),
        (
            title.says(Word::Trains)
                || title.says(Word::Softens)
                || title.advert.posting.seniority == Some(Seniority::Intern),
            "they may take you without it",
        ),
    ];
    let claimed: Vec<&str> = named.iter().map(|hit| written(sentence, hit.range())).collect();
    Some(lacking(judged, person, &claimed, Certainty::unless((), doubts)))
}

/// A "Paediatric Nurse" post that takes a "Registered Nurse (Adult or Child)" does not need what its title suggests.
pub fn yield_the_title_to_a_choice(all: &mut Vec<Judged>, title: &str) {
    let Some(of_title) = all.first().map(|judged| &judged.requirement).filter(|it| it.quote == title) else { return };
    let offers_it = |other: &Requirement| other.name.split(" or ").any(|name| name == of_title.name);
    let mut others = all[1..].iter().map(|judged| &judged.requirement);
    if others.any(|it| it.status == RequirementStatus::Met && it.name != of_title.name && offers_it(it)) {
        all.remove(0);
    }
}

/// Whether a post in the title is another than the licence's own: not "nurse" in "Staff Nurse (RMN)".
fn held_post_differs(post: &str, licences: &[&str]) -> bool {
    !licences.iter().any(|name| words::mentions(name, post))
}
