//! The facts that a model is shown. Only what is named here reaches it, so pay, saved answers, references, contact
//! details, work rights and personal data do not.

use domain::profile::{Education, Employment, Profile};
use domain::terms::Mode;

use super::terms::{Terms, Word};

/// In characters.
const LONGEST_SENTENCE: usize = 300;

/// Which answers a fact can bear out.
#[derive(Clone, Copy, PartialEq)]
pub enum Stance {
    /// The person has or accepts this, which says nothing of what they lack.
    Affirms,
    Denies,
    /// The person accepts this, and nothing else.
    Limits,
    /// In the unit that a question on the topic would use.
    AtMost(f64),
}

pub struct ProfileFact {
    pub sentence: String,
    pub stance: Stance,
    pub topic: Option<Word>,
    /// Of the person's own words in the sentence.
    pub terms: Terms,
}

impl ProfileFact {
    fn new(sentence: String, stance: Stance, topic: Option<Word>, own_words: &str) -> ProfileFact {
        let sentence = words::clip(&words::one_line(&sentence), LONGEST_SENTENCE);
        ProfileFact { sentence, stance, topic, terms: Terms::of(own_words) }
    }

    fn naming(own_words: &str, sentence: String) -> ProfileFact {
        ProfileFact::new(sentence, Stance::Affirms, None, own_words)
    }

    fn on(topic: Word, stance: Stance, sentence: String) -> ProfileFact {
        ProfileFact::new(sentence, stance, Some(topic), "")
    }
}

pub fn of(profile: &Profile) -> Vec<ProfileFact> {
    let history = profile.work.iter().flat_map(of_job).chain(profile.education.iter().filter_map(of_study));
    history.chain(abilities(profile)).chain(terms_of_work(profile)).chain(yes_or_no(profile)).collect()
}

fn joined<'a>(parts: impl IntoIterator<Item = &'a String>, mark: &str) -> String {
    parts.into_iter().map(String::as_str).filter(|part| !part.is_empty()).collect::<Vec<_>>().join(mark)
}

fn after(preposition: &str, text: &str) -> String {
    if text.is_empty() { String::new() } else { format!(" {preposition} {text}") }
}

fn of_job(job: &Employment) -> Vec<ProfileFact> {
    let (names, employer) = (joined([&job.position, &job.name], " "), after("at", &job.name));
    let title = after("as", &job.position);
    let sentence = match job.is_current() {
        true => format!("You have worked{title}{employer} since {}.", job.start_date),
        false => {
            format!("You worked{title}{employer}{}{}.", after("from", &job.start_date), after("to", &job.end_date))
        }
    };
    let highlight = |text: &String| ProfileFact::naming(text, format!("In your job{employer}: {text}"));
    let itself = (!names.is_empty()).then(|| ProfileFact::naming(&names, sentence));
    itself.into_iter().chain(job.highlights.iter().map(highlight)).collect()
}

fn of_study(study: &Education) -> Option<ProfileFact> {
    let names = joined([&study.study_type, &study.area, &study.institution], ", ");
    let sentence = format!("Your education: {names}{}.", after("until", &study.end_date));
    (!names.is_empty()).then(|| ProfileFact::new(sentence, Stance::Affirms, Some(Word::Degree), &names))
}

fn abilities(profile: &Profile) -> Vec<ProfileFact> {
    let mut facts = Vec::new();
    for skill in profile.skill_names() {
        facts.push(ProfileFact::naming(skill, format!("{skill} is one of your skills.")));
    }
    for (skill, years) in &profile.jobwalk.skill_years {
        let sentence = format!("You have {} with {skill}.", words::counted(*years, "year"));
        facts.push(ProfileFact::new(sentence, at_most(*years), None, skill));
    }
    for held in profile.certificates.iter().filter(|held| !held.name.is_empty()) {
        let sentence = format!("You hold this certificate: {}{}.", held.name, after("until", &held.expires));
        facts.push(ProfileFact::naming(&held.name, sentence));
    }
    for spoken in profile.languages.iter().filter(|spoken| !spoken.language.is_empty()) {
        let sentence = format!("You speak {}{}.", spoken.language, after("at this level:", &spoken.fluency));
        facts.push(ProfileFact::naming(&spoken.language, sentence));
    }
    facts
}

fn at_most(limit: f64) -> Stance {
    if limit == 0.0 { Stance::Denies } else { Stance::AtMost(limit) }
}

fn terms_of_work(profile: &Profile) -> Vec<ProfileFact> {
    let (own, home) = (&profile.jobwalk, &profile.basics.location);
    let mut facts = Vec::new();
    if !home.city.is_empty() {
        let town = joined([&home.city, &home.region], ", ");
        facts.push(ProfileFact::new(format!("You live in {town}."), Stance::Affirms, Some(Word::Home), &town));
    }
    if !own.modes.is_empty() {
        let is_any = [Mode::Remote, Mode::Hybrid, Mode::Onsite].iter().all(|mode| own.modes.contains(mode));
        let (stance, only) = if is_any { (Stance::Affirms, "") } else { (Stance::Limits, " only") };
        let modes = own.modes.iter().map(|mode| mode.name().to_lowercase()).collect::<Vec<_>>().join(" or ");
        facts.push(ProfileFact::on(Word::Mode, stance, format!("You want{only} work that is {modes}.")));
    }
    if let Some(days) = own.max_office_days {
        let sentence = format!("You will be in an office {} a week at most.", words::counted(days, "day"));
        facts.push(ProfileFact::on(Word::Mode, at_most(days.into()), sentence));
    }
    if !own.contracts.is_empty() {
        let contracts = own.contracts.join(" or ").replace('_', "-");
        facts.push(ProfileFact::on(Word::Contract, Stance::Limits, format!("You want only {contracts} work.")));
    }
    if let Some(share) = own.travel_percent.0 {
        let sentence = format!("You will travel {share}% of the time at most.");
        facts.push(ProfileFact::on(Word::Travel, at_most(share), sentence));
    }
    if !own.notice_period.is_empty() {
        let sentence = format!("Your notice period is {}.", own.notice_period);
        facts.push(ProfileFact::on(Word::Notice, Stance::Limits, sentence));
    }
    facts
}

fn yes_or_no(profile: &Profile) -> impl Iterator<Item = ProfileFact> {
    const WILL: [&str; 2] = ["will", "will not"];
    const HAVE: [&str; 2] = ["have a", "have no"];
    let own = &profile.jobwalk;
    let answers = [
        (Word::Relocation, own.willing_to_relocate, WILL, "move for a job"),
        (Word::Evenings, own.shifts.evenings, WILL, "work evenings"),
        (Word::Nights, own.shifts.nights, WILL, "work nights"),
        (Word::Weekends, own.shifts.weekends, WILL, "work weekends"),
        (Word::OnCall, own.shifts.on_call, WILL, "be on call"),
        (Word::Holidays, own.shifts.holidays, WILL, "work on public holidays"),
        (Word::Overtime, own.shifts.overtime, WILL, "work overtime"),
        (Word::Licence, own.driving.licence, HAVE, "driving licence"),
        (Word::Car, own.driving.vehicle, HAVE, "car"),
    ];
    answers.into_iter().filter_map(|(topic, answer, [yes, no], what)| {
        let (stance, verb) = if answer? { (Stance::Affirms, yes) } else { (Stance::Denies, no) };
        Some(ProfileFact::on(topic, stance, format!("You {verb} {what}.")))
    })
}
