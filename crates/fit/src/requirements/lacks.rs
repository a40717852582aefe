//! The essential requirements that a person lacks, as blockers and flags.

use domain::fit::Concern;
use domain::requirement::{Requirement, RequirementKind, RequirementStatus};
use posting::Certainty;

use super::Judged;
use crate::Findings;

/// Whether the sentence also asks for years, as each of "a degree and two years, or school and six" does.
fn is_beside_years(all: &[Judged], quote: &str) -> bool {
    all.iter().any(|judged| judged.requirement.kind == RequirementKind::Years && judged.requirement.quote == quote)
}

fn concern(kind: RequirementKind) -> Concern {
    match kind {
        RequirementKind::Licence => Concern::Licence,
        RequirementKind::Degree => Concern::Degree,
        RequirementKind::Years => Concern::Years,
        RequirementKind::Specialty | RequirementKind::Skill => Concern::Specialty,
        RequirementKind::Language => Concern::Language,
        RequirementKind::Driving => Concern::Driving,
        RequirementKind::Shifts => Concern::Shifts,
        RequirementKind::Travel => Concern::Travel,
        RequirementKind::Residence => Concern::Place,
    }
}

/// The surest lack of each kind becomes a blocker or a flag.
pub fn report(all: &[Judged], findings: &mut Findings) {
    let mut lacks: Vec<(&Requirement, Certainty)> = Vec::new();
    for judged in all.iter().filter(|judged| judged.requirement.essential) {
        let Some(certainty) = judged.rules_out.clone() else { continue };
        let own = &judged.requirement;
        let is_a_rival = |other: &&Judged| {
            let other = &other.requirement;
            let is_another_way = own.kind == RequirementKind::Degree
                && other.essential
                && other.status == RequirementStatus::Met
                && other.quote != own.quote
                && is_beside_years(all, &other.quote);
            other.kind == own.kind && (is_another_way || other.name == own.name && !other.essential)
        };
        lacks.push((own, certainty.doubted_if(all.iter().any(|other| is_a_rival(&other)), "it also says otherwise")));
    }
    let is_open = |it: &&Requirement| {
        it.kind == RequirementKind::Driving && it.essential && it.status == RequirementStatus::Unknown
    };
    if let Some(open) = all.iter().map(|judged| &judged.requirement).find(is_open) {
        findings.flag(
            Concern::Driving,
            "It needs you to drive, and your profile does not say if you do",
            [&open.quote],
        );
    }
    if let Some(Judged { requirement, .. }) = all.iter().find(|it| it.has_expired && it.requirement.essential) {
        let summary = format!("It asks for what has expired by your profile: {}", requirement.name);
        findings.flag(Concern::Licence, summary, [&requirement.quote]);
    }
    lacks.sort_by_key(|(requirement, certainty)| (requirement.kind, !certainty.is_certain()));
    lacks.dedup_by_key(|(requirement, _)| requirement.kind);
    for (requirement, certainty) in lacks {
        let summary = match requirement.kind {
            RequirementKind::Shifts => {
                format!("It involves work that you will not do: {}", requirement.name.to_lowercase())
            }
            RequirementKind::Residence => "You must live near it, and do not".to_owned(),
            RequirementKind::Travel => "It involves more travel than you will do".to_owned(),
            _ => format!("It asks for what your profile lacks: {}", requirement.name),
        };
        findings.weigh(certainty, concern(requirement.kind), &summary, [&requirement.quote]);
    }
}
