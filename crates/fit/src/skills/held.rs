//! The person's skills, from all of the profile.

use domain::fit::Standing;
use domain::profile::Profile;
use words::{Hit, Lexicon};

use super::table::{SkillId, TABLE};
use crate::advert::Line;
use crate::person::CvLine;
use crate::requirement_cues::{CUES, Cue};

pub struct HeldSkills<'a> {
    /// For each skill of the table that is held, the one that the profile names for it.
    through: Vec<Option<SkillId>>,
    /// Listed skills that the table lacks. Their ids follow the table's.
    own: Vec<&'a str>,
    own_names: Lexicon<SkillId>,
    /// Each skill that a line of the CV names, with that line's index.
    shown: Vec<(SkillId, usize)>,
}

impl<'a> HeldSkills<'a> {
    pub fn of(profile: &'a Profile, lines: &[CvLine]) -> Self {
        let through = vec![None; TABLE.skills.len()];
        let mut held = HeldSkills { through, own: Vec::new(), own_names: Lexicon::default(), shown: Vec::new() };
        let mut named = Vec::new();
        let keywords = profile.projects.iter().flat_map(|project| &project.keywords).map(String::as_str);
        for entry in profile.skill_names().chain(keywords) {
            let (ids, is_known) = TABLE.listed(entry);
            named.extend(ids);
            if !is_known && entry.len() > 1 && !held.own.iter().any(|own| own.eq_ignore_ascii_case(entry)) {
                held.own_names.add(&entry.replace('*', ""), TABLE.skills.len() + held.own.len());
                held.own.push(entry);
            }
        }
        for (index, CvLine { sentence, .. }) in lines.iter().enumerate() {
            let mut ids: Vec<SkillId> =
                TABLE.named_in(sentence, &CUES.all(&sentence.tokens)).iter().map(|hit| hit.tag).collect();
            named.extend(&ids);
            ids.extend(held.own_names.find(&sentence.tokens).iter().map(|hit| hit.tag));
            if sentence.tokens.len() <= 2 {
                ids.extend(TABLE.listed(sentence.text).0);
            }
            held.shown.extend(ids.into_iter().map(|id| (id, index)));
        }
        named.iter().for_each(|id| held.through[*id] = Some(*id));
        while let Some(id) = named.pop() {
            for implied in &TABLE.skills[id].implies {
                if held.through[*implied].is_none() {
                    held.through[*implied] = held.through[id];
                    named.push(*implied);
                }
            }
        }
        held
    }

    /// All skills that a line names, and those of them that it asks of this person: in "Python, Go or Java", whoever
    /// has one lacks none.
    pub fn named_in(&self, line: &Line) -> (Vec<Hit<SkillId>>, Vec<Hit<SkillId>>) {
        let mut hits = TABLE.named_in(&line.sentence, &line.cues);
        hits.extend(self.own_names.find(&line.sentence.tokens));
        hits.sort_by_key(|hit| hit.start);
        let lists = hits.chunk_by(|a, b| b.start <= a.range().end + 1);
        let asked = lists.flat_map(|list| {
            let around = list[0].start.saturating_sub(2)..=list[list.len() - 1].range().end;
            let best = list.iter().map(|hit| self.standing(hit.tag).0).min();
            let is_choice = line.cues.iter().any(|cue| cue.tag == Cue::Or && around.contains(&cue.start));
            list.iter().filter(move |hit| !is_choice || Some(self.standing(hit.tag).0) == best)
        });
        let asked = asked.copied().collect();
        (hits, asked)
    }

    /// The lines of the CV that name a skill.
    pub fn lines(&self, id: SkillId) -> Vec<usize> {
        self.shown.iter().filter(|(shown, _)| *shown == id).map(|(_, line)| *line).collect()
    }

    pub fn name(&self, id: SkillId) -> &'a str {
        TABLE.skills.get(id).map_or_else(|| self.own[id - TABLE.skills.len()], |skill| skill.name)
    }

    /// How the person stands with a skill, and through which other one.
    pub fn standing(&self, id: SkillId) -> (Standing, Option<SkillId>) {
        match self.through.get(id) {
            None => (Standing::Held, None),
            Some(Some(through)) => (Standing::Held, Some(*through).filter(|through| *through != id)),
            Some(None) => match TABLE.skills[id].adjacent.iter().find_map(|other| self.through[*other]) {
                Some(through) => (Standing::Adjacent, Some(through)),
                None => (Standing::Missing, None),
            },
        }
    }
}
