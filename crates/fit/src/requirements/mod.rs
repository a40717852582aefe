//! An advert as a list of requirements, each held against the person.

mod conditions;
mod degree;
mod demand;
mod lacks;
mod licence;
mod score;
pub mod shifts;
mod skill;
mod specialty;
mod years;

use std::ops::Range;

use demand::Demand;
pub use demand::opens_plainly;
use domain::requirement::{Requirement, RequirementStatus};
use licence::HeldLicences;
use posting::Certainty;
pub use score::SHARE_OF_UNSAID;
use score::SkillTally;
use words::Sentence;

use crate::advert::{Advert, Line, Section};
use crate::person::Person;
use crate::{Findings, PartScore};

/// A requirement, with what the score and the blockers need to know of it.
pub struct Judged {
    requirement: Requirement,
    /// Its tokens in the sentence.
    span: Range<usize>,
    /// Among the qualifications, from 0 to 1.
    weight: f64,
    /// How sure it is that its lack rules the job out, if it is of a kind that does.
    rules_out: Option<Certainty>,
    /// It is a licence that the person has let run out.
    has_expired: bool,
}

impl Judged {
    fn new(requirement: Requirement, span: Range<usize>) -> Self {
        Judged { requirement, span, weight: 1.0, rules_out: None, has_expired: false }
    }

    fn weighing(self, weight: f64) -> Self {
        Judged { weight, ..self }
    }

    fn met(mut self, evidence: String) -> Self {
        self.requirement.claims.clear();
        (self.requirement.status, self.requirement.evidence) = (RequirementStatus::Met, Some(evidence));
        self
    }

    fn partly(mut self, evidence: String) -> Self {
        (self.requirement.status, self.requirement.evidence) = (RequirementStatus::Partly, Some(evidence));
        self
    }
}

pub struct Assessment {
    pub requirements: Vec<Requirement>,
    pub skills: PartScore,
    pub qualifications: PartScore,
    /// The branch of the trade that the job is in, if the person's CV has none of it.
    pub other_specialty: Option<String>,
}

/// Of "a degree or a paralegal certificate", whoever has one lacks neither.
fn keep_the_better_way(demand: &Demand, found: &mut Vec<Judged>) {
    let [one, other] = &found[..] else { return };
    let between = one.span.end.min(other.span.end)..one.span.start.max(other.span.start) + 1;
    let best = one.requirement.status.max(other.requirement.status);
    if between.len() <= 4 && demand.offers_a_choice(between) && best != RequirementStatus::Unknown {
        found.retain(|judged| judged.requirement.status == best);
    }
}

fn in_demand(
    demand: &Demand,
    person: &Person,
    licences: &HeldLicences,
    is_another_trade: bool,
    tally: &mut SkillTally,
) -> Vec<Judged> {
    let mut found = conditions::driving(demand, person);
    found.extend(conditions::residence(demand, person));
    found.extend(degree::in_demand(demand, person));
    found.extend(licence::in_demand(demand, person, licences, &found));
    keep_the_better_way(demand, &mut found);
    if found.is_empty() {
        found.extend(conditions::travel(demand, person));
    }
    let is_on_shifts = !shifts::times_in(demand.sentence).is_empty();
    let is_on_language = !places::Language::find(&demand.sentence.tokens).is_empty();
    let of_licences = licence::spans_beside(demand, &found);
    let taken = || found.iter().map(|judged| &judged.span).chain(&of_licences);
    let mut items = skill::items(demand.line, person, |at| taken().any(|span| span.contains(&at)));
    let is_plain = found.is_empty() && !is_on_shifts && !is_on_language && !demand.is_boilerplate();
    let years = years::in_demand(demand, person, &items, &found, is_another_trade);
    if demand.is_an_introduction() && years.is_none() {
        tally.add_duty(&items);
        return found;
    }
    let label_end =
        (1..demand.sentence.tokens.len().min(4)).find(|at| demand.sentence.gap(*at).contains(':')).unwrap_or(0);
    items.retain(|item| item.is_listed || years.is_some() || (is_plain && item.span.start >= label_end));
    tally.add_demand(demand.line, &items);
    let has_more =
        years.is_none() && (is_plain || !items.is_empty()) || items.iter().filter(|item| item.is_listed).count() > 1;
    found.extend(years);
    found.extend(has_more.then(|| skill::in_demand(demand, person, &items)).flatten());
    found
}

/// `is_another_trade`: the job's title is unlike the person's.
pub fn assess(advert: &Advert, person: &Person, is_another_trade: bool, findings: &mut Findings) -> Assessment {
    let title = Line::new(Sentence::new(advert.posting.title.as_deref().unwrap_or_default()), Section::Needs);
    let licences = HeldLicences::of(person);
    let mut tally = SkillTally::default();
    let mut all = Vec::from_iter(licence::in_title(&Demand::new(advert, &title), person, &licences));
    let demands = demand::demands(advert);
    for demand in &demands {
        all.extend(in_demand(demand, person, &licences, is_another_trade, &mut tally));
    }
    licence::yield_the_title_to_a_choice(&mut all, title.quote());
    let is_a_duty =
        |line: &&Line| line.section == Section::Other && !demands.iter().any(|demand| std::ptr::eq(demand.line, *line));
    for line in advert.lines.iter().filter(is_a_duty) {
        tally.add_duty(&skill::items(line, person, |_| false));
        if line.sentence.text.contains('%') {
            all.extend(conditions::travel(&Demand::new(advert, line), person).filter(|_| line.opens().is_none()));
        }
    }
    tally.add_demand(
        &title,
        &skill::items(&title, person, |_| false).into_iter().filter(|item| item.is_listed).collect::<Vec<_>>(),
    );
    let specialty = specialty::of_the_job(advert, &title, person);
    let other_specialty = specialty
        .iter()
        .map(|judged| &judged.requirement)
        .find(|it| it.status == RequirementStatus::Missing)
        .map(|it| it.name.clone());
    all.extend(specialty);
    all.extend(shifts::of_the_job(advert, &title, person));
    lacks::report(&all, findings);
    let qualifications = score::qualifications(&all, advert.lines.len() > 1);
    let mut requirements: Vec<Requirement> = Vec::new();
    for requirement in
        all.into_iter().map(|judged| judged.requirement).chain(crate::language::requirements(advert, person.profile))
    {
        match requirements.iter_mut().find(|earlier| {
            earlier.name == requirement.name && (earlier.kind == requirement.kind || earlier.quote == requirement.quote)
        }) {
            Some(earlier) if requirement.essential && !earlier.essential => *earlier = requirement,
            Some(_) => {}
            None => requirements.push(requirement),
        }
    }
    requirements.sort_by_key(|it| (it.status, !it.essential, it.kind));
    Assessment { requirements, skills: tally.score(person), qualifications, other_specialty }
}
