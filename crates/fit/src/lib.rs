//! Scores a posting against a profile, and finds what rules it out.

mod advert;
mod asked;
mod context;
mod filters;
mod language;
mod level;
mod other_places;
mod pay;
mod person;
mod phrase;
mod place;
mod remote;
mod requirement_cues;
mod requirements;
mod rights;
pub mod rules;
mod skills;
mod state_limits;
mod terms;
mod terms_of_work;
mod title;

use advert::Advert;
pub use asked::{about_the_employer, about_the_work, listed_as_essential, requirements};
use domain::fit::{Concern, Finding, Fit, Nudge, Part};
use domain::posting::{Posting, Site};
use domain::profile::Profile;
use jiff::civil::Date;
use person::Person;
use posting::Certainty;
pub use skills::{skills_implied, skills_in, skills_listed};

const TITLE: &str = "Title";
const MIDDLING: u8 = 50;

/// Why the title earns no points, if it earns none.
pub fn unlike_title(fit: &Fit) -> Option<&str> {
    let part = fit.parts.iter().find(|part| part.name == TITLE && part.known && part.points == 0);
    part.map(|part| part.note.as_str())
}

/// How much of a part's points a posting earns, from 0 to 1.
struct PartScore {
    earned: Option<f64>,
    note: String,
}

impl PartScore {
    const NEUTRAL: f64 = 0.5;
    /// For what would rule the job out, if it were certain.
    const DOUBTED: f64 = 0.3;

    fn known(earned: f64, note: impl Into<String>) -> Self {
        PartScore { earned: Some(earned), note: note.into() }
    }

    fn unknown(note: impl Into<String>) -> Self {
        PartScore { earned: None, note: note.into() }
    }

    fn is_poor(&self) -> bool {
        self.earned.is_some_and(|earned| earned <= Self::DOUBTED)
    }

    fn is_good(&self) -> bool {
        self.earned.is_some_and(|earned| earned > Self::NEUTRAL)
    }

    fn of(self, name: &str, out_of: u8) -> Part {
        let points = (self.earned.unwrap_or(Self::NEUTRAL) * f64::from(out_of)).round() as u8;
        Part { name: name.to_owned(), points, out_of, known: self.earned.is_some(), note: self.note }
    }
}

#[derive(Default)]
struct Findings {
    blockers: Vec<Finding>,
    flags: Vec<Finding>,
    merits: Vec<Finding>,
}

fn with_doubt(summary: &str, certainty: &Certainty) -> String {
    certainty.doubt().map_or(summary.to_owned(), |doubt| format!("{summary}, it seems, but {doubt}"))
}

fn quoting(kind: Concern, summary: String, quotes: impl IntoIterator<Item: AsRef<str>>) -> Finding {
    let all: Vec<String> = quotes.into_iter().map(|quote| quote.as_ref().to_owned()).collect();
    let is_repeat = |at: usize| {
        kind != Concern::Contradiction
            && all
                .iter()
                .enumerate()
                .any(|(index, other)| other.contains(&all[at]) && (other.len() > all[at].len() || index < at))
    };
    let quotes = (0..all.len()).filter(|at| !is_repeat(*at)).map(|at| all[at].clone()).collect();
    Finding { kind, summary, quotes, may_rule_out: false }
}

impl Findings {
    /// What is certain is a blocker. The rest is a flag, which says why.
    fn weigh(
        &mut self,
        certainty: Certainty,
        kind: Concern,
        summary: &str,
        quotes: impl IntoIterator<Item: AsRef<str>>,
    ) {
        let finding =
            Finding { may_rule_out: !certainty.is_certain(), ..quoting(kind, with_doubt(summary, &certainty), quotes) };
        if certainty.is_certain() { &mut self.blockers } else { &mut self.flags }.push(finding);
    }

    /// The same, with what it leaves of a part's points.
    fn weigh_part(
        &mut self,
        certainty: Certainty,
        kind: Concern,
        summary: &str,
        quotes: impl IntoIterator<Item: AsRef<str>>,
    ) -> PartScore {
        let share = PartScore::known(
            if certainty.is_certain() { 0.0 } else { PartScore::DOUBTED },
            with_doubt(summary, &certainty),
        );
        self.weigh(certainty, kind, summary, quotes);
        share
    }

    fn flag(&mut self, kind: Concern, summary: impl Into<String>, quotes: impl IntoIterator<Item: AsRef<str>>) {
        self.flags.push(quoting(kind, summary.into(), quotes));
    }
}

/// The person's real journey times.
#[derive(Clone, Copy)]
pub struct Travel<'a> {
    pub minutes: &'a dyn Fn(&Site) -> Option<u32>,
    pub most: Option<u32>,
}

/// For a person with no journey times.
pub fn assess(posting: &Posting, profile: &Profile, today: Date) -> Fit {
    assess_with(posting, profile, Travel { minutes: &|_| None, most: None }, today)
}

pub fn assess_with(posting: &Posting, profile: &Profile, travel: Travel, today: Date) -> Fit {
    let advert = Advert::new(posting);
    let mut findings = Findings::default();
    if let Some(notice) = &posting.closed {
        findings.weigh(Certainty::Certain(()), Concern::Closed, "The posting has closed", [notice]);
    } else if let Some(notice) = &posting.maybe_closed {
        findings.flag(Concern::Closed, "It may have closed, or be closed to some", [notice]);
    } else if let Some(date) = posting.closes.filter(|date| *date < today) {
        // Many systems write a default date into their markup and keep the job open past it.
        findings.flag(Concern::Closed, format!("Its closing date, {date}, has passed"), None::<&str>);
    }
    let place = place::assess(&advert, profile, travel, &mut findings);
    rights::check(&advert, profile, &mut findings);
    let (pay_share, pay) = pay::assess(&advert, profile, &mut findings);
    let language = language::assess(&advert, profile, &mut findings);
    filters::check(&advert, &profile.jobwalk, &mut findings);
    terms_of_work::check(posting, profile, today, &mut findings);
    let person = Person::new(profile, posting.language.as_deref(), today);
    let (title, level) = (title::assess(posting, &person), level::assess(posting, &person));
    let asked = requirements::assess(&advert, &person, !title.is_good(), &mut findings);
    let skills = skills::named(&advert, &person.skills, &asked.requirements);
    let says_more_against = asked.skills.earned.is_some_and(|earned| earned < requirements::SHARE_OF_UNSAID);
    let Findings { blockers, flags, merits } = findings;
    let has_likely_blocker = flags.iter().any(|flag| flag.may_rule_out);
    let drawbacks = [
        (has_likely_blocker && blockers.is_empty()).then(|| "A flag may rule it out".to_owned()),
        (place.is_poor() && !has_likely_blocker && blockers.is_empty()).then(|| "It is far away".to_owned()),
        asked.other_specialty.map(|name| format!("It is in another specialty: {name}")),
        (title.is_poor() && !asked.skills.is_good()).then(|| "It is another kind of job".to_owned()),
        (asked.skills.is_poor() || (says_more_against && skills::has_none_of(&skills)))
            .then(|| "Little of what it asks is in your CV".to_owned()),
        level.is_poor().then(|| "It is at another level".to_owned()),
    ];
    let parts = vec![
        asked.skills.of("Skills", 30),
        title.of(TITLE, 30),
        asked.qualifications.of("Qualifications", 8),
        level.of("Seniority", 10),
        place.of("Place and mode", 10),
        pay_share.of("Pay", 8),
        language.of("Language", 4),
    ];
    let mut score: u8 = parts.iter().map(|part| part.points).sum();
    let mut nudges = Vec::new();
    // Other merits do not make up for these. It ranks lower, but stays above the score under which the sweep drops a job.
    for summary in drawbacks.into_iter().flatten() {
        let loss = score.saturating_sub(MIDDLING) / 2;
        score -= loss;
        nudges.extend((loss > 0).then(|| Nudge { points: -(loss as i8), summary }));
    }
    let commute = place::commute(posting, travel);
    Fit {
        score,
        parts,
        nudges,
        blockers,
        flags,
        merits,
        requirements: asked.requirements,
        skills,
        pay,
        commute,
        provisional: posting.is_excerpt,
    }
}
