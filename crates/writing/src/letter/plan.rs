//! What a letter is to say.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use domain::fit::{Fit, Standing};
use domain::posting::Posting;
use domain::requirement::{Requirement, RequirementStatus};
use jiff::civil::Date;
use words::Lexicon;

use super::evidence::{Evidence, evidence};
use crate::terms::language_of;
use crate::topic::Topic;
use crate::{Entry, Person};

words::tags! { enum Instruction { Addressee, Particulars } }

static INSTRUCTIONS: LazyLock<Lexicon<Instruction>> =
    LazyLock::new(|| Lexicon::from_table(include_str!("../../words/instructions.txt"), Instruction::parse));

const MOST_REQUIREMENTS: usize = 5;
const MOST_FOR_A_MODEL: usize = 4;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plan {
    pub language: String,
    pub requirements: Vec<String>,
    pub evidence: Vec<Evidence>,
    /// The advert's requirements, held against the person.
    pub matched: Vec<Requirement>,
    /// Why the person wants the job, in their words.
    pub motive: String,
    /// For the person, never for the letter.
    pub gaps: Vec<String>,
    pub notes: Vec<String>,
}

impl Plan {
    /// For a model to write from.
    pub fn entries(&self) -> Vec<Entry> {
        let firsts = self.evidence.iter().flat_map(|evidence| evidence.entries.first());
        let others = self.evidence.iter().flat_map(|evidence| evidence.entries.iter().skip(1));
        firsts.chain(others).take(MOST_FOR_A_MODEL).cloned().collect()
    }
}

pub fn language(job: &Posting) -> &'static str {
    let code = job.language.as_deref().or_else(|| language_of(&job.text));
    if code.is_some_and(|code| code.starts_with("de")) { "de" } else { "en" }
}

fn top_requirements(job: &Posting) -> Vec<String> {
    let mut seen = std::collections::HashSet::new();
    let all = fit::requirements(job).into_iter().filter(|text| seen.insert(*text));
    all.take(MOST_REQUIREMENTS).map(|text| words::clip(text, 240)).collect()
}

/// The must-haves that none of the person's texts shows. The fit has read only the profile.
pub fn gaps<'a>(person: &Person, fit: &'a Fit) -> Vec<&'a domain::fit::Skill> {
    let facts = crate::ground::Facts::of(person);
    let lacking = fit.skills.iter().filter(|skill| skill.must_have && skill.standing != Standing::Held);
    let shown: BTreeSet<Topic> = person.entries().iter().flat_map(Entry::topics).collect();
    let is_shown_in_other_words = |name: &str| !Topic::asked_in(name).is_disjoint(&shown);
    // Of "Oracle or SAP", one is enough.
    let is_one_of_a_choice = |name: &str| {
        let names_it = |it: &&Requirement| crate::terms::Terms::of(&it.quote).skills.contains(name);
        let mut asking = fit.requirements.iter().filter(names_it).peekable();
        asking.peek().is_some() && asking.all(|it| it.status == RequirementStatus::Met)
    };
    lacking
        .filter(|skill| {
            !facts.implied.contains(skill.name.as_str())
                && !is_one_of_a_choice(&skill.name)
                && !is_shown_in_other_words(&skill.name)
        })
        .collect()
}

pub fn plan(person: &Person, job: &Posting, fit: &Fit, today: Date) -> Plan {
    let language = language(job);
    let motive = super::motive::paragraph(&person.profile, job);
    let plan = Plan { language: language.into(), matched: fit.requirements.clone(), ..Plan::default() };
    let words_of_the_letter = |evidence: &[Evidence]| {
        let plan = Plan { evidence: evidence.to_vec(), ..plan.clone() };
        let text = super::letter(super::template(language), person, job, &plan, None, today).unwrap_or_default();
        domain::letter::Letter::parse(&text).body.split_whitespace().count()
    };
    let picked = evidence(person, job, fit, language == "de", &words_of_the_letter);
    let name = |code| places::Language::named(code).map_or("another language", places::Language::name);
    let mut notes = Vec::new();
    if let Some(code) = job.language.as_deref().filter(|code| !code.starts_with(language)) {
        notes.push(format!(
            "The posting is in {}, for which there is no template. The letter is in English.",
            name(code)
        ));
    }
    if let Some(other) =
        picked.iter().flat_map(|it| &it.entries).filter_map(|it| language_of(&it.text())).find(|code| *code != language)
    {
        let (theirs, letters) = (name(other), name(language));
        notes.push(format!(
            "Your achievements are in {theirs}, and the letter is in {letters}. Translate them before you send it."
        ));
    }
    if picked.is_empty() {
        notes.push("Your achievements have no entry yet, so the letter gives no example of your work.".into());
    } else if !picked.iter().any(|it| it.is_relevant) {
        notes.push("jobwalk found no achievement for what the posting asks. Add one that answers it.".into());
    }
    if job.company.is_none() {
        notes.push("The posting names no company, so the letter names none.".into());
    }
    let instructions = words::sentences(&job.text).into_iter().filter(|line| !INSTRUCTIONS.tags(line).is_empty());
    notes.extend(
        instructions
            .take(2)
            .map(|line| format!("The advert asks this of your application: “{}”", words::clip(line, 300))),
    );
    let gaps = gaps(person, fit).into_iter().map(|skill| skill.name.clone()).collect();
    Plan { requirements: top_requirements(job), evidence: picked, motive, gaps, notes, ..plan }
}
