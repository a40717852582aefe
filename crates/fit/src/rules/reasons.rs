//! The facts about a person that their reason for turning a job down states: "I can't do nights".

use std::sync::LazyLock;

use domain::posting::{Contract, Posting};
use domain::profile::{AcceptedPlaces, Edit, KM_IN_A_MILE, Profile};
use domain::requirement::ProposedFact;
use jiff::civil::Date;
use words::{Lexicon, Sentence};

use crate::requirements::shifts::{times, times_in};

words::tags! { enum Cue { Not, Wish, Drive, Car, Far, Move, Travel, Old, Permanent, Fine, Limit, OneDay } }

static CUES: LazyLock<Lexicon<Cue>> =
    LazyLock::new(|| Lexicon::from_table(include_str!("../../words/reasons.txt"), Cue::parse));

const CONTRACTS: [Contract; 5] =
    [Contract::FullTime, Contract::PartTime, Contract::Temporary, Contract::Freelance, Contract::Internship];

/// One clause of a reason, about one job.
struct Reason<'a> {
    sentence: Sentence<'a>,
    cues: Vec<Cue>,
    posting: &'a Posting,
    profile: &'a Profile,
}

fn fact(summary: impl Into<String>, path: &[&str], value: impl Into<serde_json::Value>) -> ProposedFact {
    ProposedFact::new(summary, Edit::set(&[&["jobwalk"], path].concat(), value))
}

impl Reason<'_> {
    fn says(&self, cue: Cue) -> bool {
        self.cues.contains(&cue)
    }

    /// "I only want nights", unlike "nights" and "no nights".
    fn is_a_wish(&self) -> bool {
        self.says(Cue::Wish) && !self.says(Cue::Not)
    }

    fn shifts(&self) -> Vec<ProposedFact> {
        let mut named = times_in(&self.sentence);
        // Whoever cannot work Sundays may work Saturdays.
        named.retain(|hit| !CUES.is_word(Cue::OneDay, &self.sentence.tokens[hit.start]));
        let all = times(&self.profile.jobwalk.shifts).into_iter();
        let refused = all.filter(|(key, ..)| !self.is_a_wish() && named.iter().any(|hit| hit.tag == *key));
        refused
            .map(|(key, name, _)| fact(format!("You will not work {}", name.to_lowercase()), &["shifts", key], false))
            .collect()
    }

    fn driving(&self) -> Option<ProposedFact> {
        match self.says(Cue::Not) && !self.says(Cue::Far) {
            true if self.says(Cue::Drive) => Some(fact("You have no driving licence", &["driving", "licence"], false)),
            true if self.says(Cue::Car) => Some(fact("You have no car", &["driving", "vehicle"], false)),
            _ => None,
        }
    }

    fn moving(&self) -> Option<ProposedFact> {
        let may_move = self.profile.jobwalk.willing_to_relocate != Some(false);
        let refuses = (self.says(Cue::Move) && !self.is_a_wish()) || self.says(Cue::Far);
        (may_move && refuses).then(|| fact("You will not move for a job", &["willing_to_relocate"], false))
    }

    /// "No more than 20 miles".
    fn radius_named(&self) -> Option<ProposedFact> {
        let is_a_length = |pair: &&[words::Token]| {
            pair[0].is_number() && words::is_among("miles km kilometres kilometers kilometer", &pair[1].word)
        };
        let pair = self.sentence.tokens.windows(2).find(is_a_length).filter(|_| self.says(Cue::Limit))?;
        let radius = format!("{} {}", pair[0].raw, pair[1].word);
        Some(fact(format!("You work within {radius}"), &["radius"], radius))
    }

    /// A round number that leaves this job well outside.
    fn radius(&self) -> Option<ProposedFact> {
        let reach = AcceptedPlaces::with_small_towns(self.profile);
        let km = self.posting.places.iter().filter_map(|site| reach.km_to(site)).min_by(f32::total_cmp)?;
        let (unit, length) = if self.profile.counts_in_miles() { ("miles", KM_IN_A_MILE) } else { ("km", 1.0) };
        let most = ((km - 5.0) / length / 5.0).floor() * 5.0;
        let is_narrower = most > 0.0 && most * length < reach.radius_km();
        (self.says(Cue::Far) && is_narrower)
            .then(|| fact(format!("You work within {most} {unit}"), &["radius"], format!("{most} {unit}")))
    }

    fn travel(&self) -> Option<ProposedFact> {
        let figure = self.sentence.tokens.iter().find_map(words::count).filter(|_| self.sentence.text.contains('%'));
        let is_on_it = self.says(Cue::Travel) && !self.is_a_wish() && !self.says(Cue::Far);
        is_on_it.then(|| {
            match figure.map(|percent| percent.min(100).saturating_sub(if self.says(Cue::Limit) { 0 } else { 5 })) {
                Some(most @ 1..) => fact(format!("You travel {most}% of the time at most"), &["travel_percent"], most),
                _ => fact("You do not travel for work", &["travel_percent"], 0),
            }
        })
    }

    fn contracts(&self) -> Option<ProposedFact> {
        let named = posting::contracts_in(self.sentence.text);
        let is_offered = |contract: &Contract| self.posting.contract.contains(contract);
        let is_hours = |contract: &Contract| matches!(contract, Contract::FullTime | Contract::PartTime);
        // "Not full time" of a part-time job names what it lacks.
        let names_what_it_lacks =
            named.iter().any(is_hours) && self.posting.contract.iter().any(is_hours) && !named.iter().any(is_offered);
        let is_refused = |contract: &Contract| match () {
            _ if self.says(Cue::Permanent) => !is_hours(contract),
            _ if self.is_a_wish() || names_what_it_lacks => {
                named.iter().any(is_hours) && is_hours(contract) && !named.contains(contract)
            }
            _ => named.contains(contract),
        };
        let open = CONTRACTS.into_iter().filter(|contract| self.profile.wants(*contract) != Some(false));
        let (refused, kept): (Vec<Contract>, Vec<Contract>) = open.partition(is_refused);
        let names: Vec<String> = refused.iter().map(|contract| contract.name().to_lowercase()).collect();
        let keys: Vec<&str> = kept.iter().map(|contract| contract.key()).collect();
        let kept_names: Vec<String> = kept.iter().map(|contract| contract.name().to_lowercase()).collect();
        let summary = format!("You take {} work, and no {}", kept_names.join(", "), names.join(", "));
        (!refused.is_empty() && !kept.is_empty()).then(|| fact(summary, &["contracts"], keys))
    }

    fn age(&self, today: Date) -> Option<ProposedFact> {
        let days = (today - self.posting.posted?).get_days();
        let most = [90, 60, 30, 14, 7].into_iter().find(|most| *most < days).filter(|_| self.says(Cue::Old))?;
        Some(fact(format!("You look at postings of the last {most} days"), &["max_posting_age_days"], most))
    }
}

/// Each is a guess, for the person to accept. None is something that the profile says already.
pub fn facts_stated(reason: &str, posting: &Posting, profile: &Profile, today: Date) -> Vec<ProposedFact> {
    let mut facts: Vec<ProposedFact> = Vec::new();
    for clause in
        reason.split([';', '.', ',']).flat_map(|part| part.split(" but ")).flat_map(|part| part.split(" aber "))
    {
        let reason = Reason { sentence: Sentence::new(clause), cues: CUES.tags(clause), posting, profile };
        if reason.says(Cue::Fine) {
            continue;
        }
        let single = [
            reason.driving(),
            reason.radius_named(),
            reason.radius(),
            reason.moving(),
            reason.travel(),
            reason.contracts(),
            reason.age(today),
        ];
        for fact in reason.shifts().into_iter().chain(single.into_iter().flatten()) {
            if !facts.contains(&fact) && profile.edited(&fact.edits).is_some_and(|edited| edited != *profile) {
                facts.push(fact);
            }
        }
    }
    facts
}
