//! The skills that a posting asks for, against those of the profile.

mod held;
mod table;

use domain::fit::{Skill, Standing};
use domain::requirement::{Requirement, RequirementKind, RequirementStatus};
pub use held::HeldSkills;
use table::{SkillId, TABLE};
use words::{Hit, Sentence, has};

use crate::advert::{Advert, Line, Section};
use crate::requirement_cues::{CUES, Cue};

/// The skills that a sentence names, each by its name in the table.
pub fn skills_in(sentence: &Sentence) -> Vec<Hit<&'static str>> {
    let named = |hit: Hit<SkillId>| hit.with_tag(TABLE.skills[hit.tag].name);
    TABLE.named_in(sentence, &CUES.all(&sentence.tokens)).into_iter().map(named).collect()
}

/// The skills in an entry of a list of skills, where even "go" is one.
pub fn skills_listed(entry: &str) -> Vec<&'static str> {
    TABLE.listed(entry).0.into_iter().map(|id| TABLE.skills[id].name).collect()
}

/// What whoever has the skill of this name also has, at any remove.
pub fn skills_implied(name: &str) -> Vec<&'static str> {
    let mut open: Vec<SkillId> = TABLE.skills.iter().position(|skill| skill.name == name).into_iter().collect();
    let mut implied = Vec::new();
    while let Some(id) = open.pop() {
        for other in &TABLE.skills[id].implies {
            if !implied.contains(&TABLE.skills[*other].name) {
                implied.push(TABLE.skills[*other].name);
                open.push(*other);
            }
        }
    }
    implied
}

fn asked(advert: &Advert, held: &HeldSkills) -> Vec<(SkillId, bool)> {
    let has_needs = advert.lines.iter().any(|line| line.section == Section::Needs);
    let company = advert.posting.company.as_deref().map(words::company_key);
    let title = Line::new(Sentence::new(advert.posting.title.as_deref().unwrap_or_default()), Section::Needs);
    let mut asked: Vec<(SkillId, bool)> = Vec::new();
    for line in [&title].into_iter().chain(&advert.lines).filter(|line| line.section != Section::Aside) {
        for hit in held.named_in(line).1 {
            let is_wanted = line.section == Section::Needs || !has_needs || has(&line.cues, Cue::Must);
            let must_have = is_wanted && !line.is_optional(hit.start);
            match asked.iter_mut().find(|(id, _)| *id == hit.tag) {
                Some((_, earlier)) => *earlier |= must_have,
                None => asked.push((hit.tag, must_have)),
            }
        }
    }
    // A company that is named like its product does not ask for it with every mention of itself.
    asked.retain(|(id, _)| !company.as_ref().is_some_and(|company| company.eq_ignore_ascii_case(held.name(*id))));
    asked
}

pub fn named(advert: &Advert, held: &HeldSkills, requirements: &[Requirement]) -> Vec<Skill> {
    let skill = |(id, must_have)| {
        let (standing, through) = held.standing(id);
        Skill {
            name: held.name(id).to_owned(),
            must_have,
            standing,
            through: through.map(|id| held.name(id).to_owned()),
        }
    };
    let mut skills: Vec<Skill> = asked(advert, held).into_iter().map(skill).collect();
    // A licence is a skill too, but is also shown by those that imply it.
    let licences =
        requirements.iter().filter(|it| it.kind == RequirementKind::Licence && it.status == RequirementStatus::Met);
    let is_settled = |name: &str| licences.clone().any(|it| words::mentions(&it.name, name));
    skills.retain(|skill| skill.standing == Standing::Held || !is_settled(&skill.name));
    skills.sort_by_key(|skill| (skill.standing, !skill.must_have));
    skills
}

/// Whether an advert demands several known skills, and the person has none that it names.
pub fn has_none_of(skills: &[Skill]) -> bool {
    const SEVERAL: usize = 3;
    skills.iter().filter(|skill| skill.must_have).count() >= SEVERAL
        && skills.iter().all(|skill| skill.standing != Standing::Held)
}
