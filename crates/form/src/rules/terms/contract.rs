//! Full time, part time, and the other kinds of contract.

use domain::posting::Contract;
use domain::profile::{Edit, Profile};

use super::check::{Check, Label};
use super::tags::*;
use crate::rule::{Context, Lesson};
use crate::vocab::TaggedText;
use crate::vocab::Term::{self, *};

#[derive(Clone, Debug, PartialEq)]
pub struct Contracts {
    kinds: Vec<Term>,
    is_a_choice: bool,
}

/// The contracts of which the person must want one.
pub fn meant_by(kind: Term) -> &'static [Contract] {
    match kind {
        FullTime => &[Contract::FullTime],
        PART_TIME => &[Contract::PartTime],
        TEMPORARY => &[Contract::Temporary],
        FREELANCE => &[Contract::Freelance],
        INTERNSHIP => &[Contract::Internship],
        CONTRACT => &[Contract::Temporary, Contract::Freelance],
        _ => &[Contract::FullTime, Contract::PartTime],
    }
}

pub fn wants(kind: Term, profile: &Profile) -> Option<bool> {
    meant_by(kind).iter().map(|contract| profile.wants(*contract)).max().flatten()
}

/// In "a full-time contract" the word only means the job's contract, as it does in any other language.
pub fn kinds_in(said: &TaggedText) -> Vec<Term> {
    let is_a_kind = said.lang == "en" && (said.at(CONTRACT) == Some(0) || !said.any(&CONTRACTS[..CONTRACTS.len() - 1]));
    CONTRACTS.into_iter().filter(|kind| said.has(*kind) && (*kind != CONTRACT || is_a_kind)).collect()
}

pub fn lesson(wanted: &[Contract]) -> Option<Lesson> {
    let names = wanted.iter().map(|it| it.key().replace('_', " ")).collect::<Vec<_>>().join(", ");
    let keys: Vec<&str> = wanted.iter().map(|it| it.key()).collect();
    (!keys.is_empty())
        .then(|| Lesson::standing(&["contracts"], keys, format!("You want these contracts, and no others: {names}.")))
}

pub fn accepting(contract: Contract) -> Option<Lesson> {
    let words = format!("You accept {} work.", contract.key().replace('_', " "));
    Some(Lesson::of(Edit::add(&["jobwalk", "accepted_contracts"], contract.key()), words))
}

impl Contracts {
    /// With `has_office`, "full time" says how often one is there.
    pub fn read(label: &mut Label, has_office: bool) -> Option<Contracts> {
        let is_a_full_week = |token: &&words::Token| {
            label.whole.has(FullTime) && token.word.parse().is_ok_and(|hours: u8| (35..=40).contains(&hours))
        };
        let hours: Vec<String> =
            label.whole.tokens.iter().filter(is_a_full_week).map(|token| token.word.clone()).collect();
        label.taken.extend(hours);
        let mut kinds = kinds_in(&label.whole);
        kinds.retain(|kind| label.states(&[*kind]) && !(has_office && *kind == FullTime));
        (!kinds.is_empty())
            .then(|| Contracts { kinds, is_a_choice: label.whole.has(Or) || label.whole.text.contains('/') })
    }

    pub fn check(&self, Context { profile, .. }: &Context) -> Check {
        let own = [&profile.jobwalk.contracts[..], &profile.jobwalk.accepted_contracts]
            .concat()
            .join(" or ")
            .replace('_', " ");
        let check = |kind: &Term| match wants(*kind, profile) {
            Some(wanted) => Check::sure(wanted, format!("You want {own} work.")).sure_if(*kind != CONTRACT || !wanted),
            None => Check::open("which contracts you want"),
        };
        let checks = self.kinds.iter().map(check).collect();
        if self.is_a_choice { Check::any(checks) } else { Check::all(checks) }
    }

    pub fn learn(&self, yes: bool, Context { profile, .. }: &Context) -> Option<Lesson> {
        use Contract::*;
        let [kind] = self.kinds[..] else { return None };
        let &[named] = meant_by(kind) else { return None };
        if profile.jobwalk.contracts.is_empty() {
            return accepting(named).filter(|_| yes);
        }
        let is_wanted = |it: &Contract| if *it == named { yes } else { profile.wants(*it) == Some(true) };
        lesson(
            &[FullTime, PartTime, Temporary, Freelance, Internship].into_iter().filter(is_wanted).collect::<Vec<_>>(),
        )
    }
}
