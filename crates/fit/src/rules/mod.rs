//! The person's own rules and preferences, which have the last word on a match.

mod fitting;
mod reasons;

pub use fitting::fitting;
pub use reasons::facts_stated;

use domain::fit::{Concern, Finding, Fit, Nudge};
use domain::posting::Posting;
use domain::profile::Profile;
use domain::rule::{About, Effect, Rule, signed};
use posting::Certainty;
use words::{Sentence, company_key, mentions};

use crate::filters;
use crate::phrase::Phrase;

const NUDGE: i8 = 10;

/// The posting's words that make the rule apply.
pub fn quote(rule: &Rule, posting: &Posting) -> Option<String> {
    let wanted = rule.about.key(&rule.value);
    let has = |text: &str| !wanted.is_empty() && format!(" {} ", signed(text)).contains(&format!(" {wanted} "));
    match rule.about {
        _ if rule.effect == Effect::Note => None,
        About::Company => posting.company.clone().filter(|name| company_key(name) == wanted),
        About::Title => posting.title.clone().filter(|title| has(title)),
        // "C++" is not "C", so a phrase with signs is looked for as it is written.
        About::Phrase if wanted == words::key(&rule.value) => {
            let phrase = Phrase::new(&rule.value);
            let mut lines = posting.title.as_deref().into_iter().chain(posting.text.lines());
            lines.find_map(|line| phrase.affirmed_in(line)).map(str::to_owned)
        }
        About::Phrase => posting.title.clone().filter(|title| has(title)).or_else(|| {
            let (phrase, mut lines) = (Phrase::new(&rule.value), posting.text.lines().filter(|line| has(line)));
            lines.find_map(|line| phrase.affirmed_in(line)).map(str::to_owned)
        }),
        About::Place => place_quote(rule, posting, has),
        About::Mode => posting.mode.map(|mode| mode.name().to_owned()).filter(|mode| rule.about.key(mode) == wanted),
    }
}

/// How sure it is that a rule against a job means this one, whose words `quote` fit it.
fn certainty(rule: &Rule, quote: &str, posting: &Posting) -> Certainty {
    match rule.about {
        About::Company | About::Title => Certainty::Certain(()),
        About::Phrase => {
            // The rule's own words may be a denial: "no remote work".
            let (own, phrase) = (words::key(&rule.value), Phrase::new(&rule.value));
            let lines = posting.text.lines().flat_map(words::sentences);
            let mut quotes = lines.filter(|text| phrase.affirmed_in(text).is_some()).chain([quote]);
            let read = |text: &str| filters::is_unhedged(&Sentence::new(&words::key(text).replace(&own, " ")));
            read(quotes.find(|text| read(text).is_certain()).unwrap_or(quote))
        }
        About::Place => {
            let has_more = posting.location.as_deref().is_some_and(|line| !posting::lists_every_place(line));
            Certainty::unless((), [(has_more, "it has more places than it names")])
        }
        About::Mode => {
            crate::place::mode_certainty(&crate::advert::Advert::new(posting), |claim| Some(claim.mode) == posting.mode)
        }
    }
}

/// A job offered in several places is against the person only if each of them is.
fn place_quote(rule: &Rule, posting: &Posting, has: impl Fn(&str) -> bool) -> Option<String> {
    let country = places::Country::named(&rule.value).map(|country| country.code);
    let is_there = |site: &domain::posting::Site| {
        [&site.city, &site.region].into_iter().flatten().any(|name| has(name))
            || (country.is_some() && site.country.as_deref() == country)
    };
    let applies = match rule.effect.favours() {
        _ if posting.places.is_empty() => posting.location.as_deref().is_some_and(&has),
        Some(true) => posting.places.iter().any(is_there),
        _ => posting.places.iter().all(is_there),
    };
    posting.place_line().filter(|_| applies)
}

/// What the profile says to the contrary, if anything.
pub fn contrary_wish(rule: &Rule, profile: &Profile) -> Option<String> {
    let wishes = &profile.jobwalk;
    let find = |list: &[String]| list.iter().find(|wish| mentions(wish, &rule.value)).cloned();
    let modes: Vec<String> = wishes.modes.iter().map(|mode| mode.name().to_owned()).collect();
    let (wish, list) = match (rule.effect.favours()?, rule.about) {
        (false, About::Title | About::Phrase) => (find(&wishes.target_titles), "target titles"),
        (false, About::Place) => {
            (find(&wishes.places).or(find(std::slice::from_ref(&profile.basics.location.city))), "places")
        }
        (false, About::Mode) => {
            (modes.into_iter().find(|mode| rule.about.key(mode) == rule.about.key(&rule.value)), "ways of working")
        }
        (true, About::Title) => (find(&wishes.wrong_titles), "wrong titles"),
        (true, About::Company) => (find(&wishes.excluded_companies), "excluded companies"),
        (true, About::Phrase) => (find(&wishes.deal_breakers), "deal-breakers"),
        _ => return None,
    };
    wish.map(|wish| format!("Your profile has “{wish}” among its {list}"))
}

/// Of two stated rules that disagree, the later wins. A learned one yields to any that is stated.
pub fn follow(fit: &mut Fit, rules: &[Rule], posting: &Posting, profile: &Profile) {
    let mut fitting: Vec<(&Rule, String)> =
        rules.iter().filter(|rule| !rule.proposed).filter_map(|rule| Some((rule, quote(rule, posting)?))).collect();
    fitting.sort_by_key(|(rule, _)| rule.id);
    let is_overruled = |rule: &Rule| {
        let opposed = |(other, _): &(&Rule, String)| !other.learned && other.effect.opposes(rule.effect);
        rule.learned && (contrary_wish(rule, profile).is_some() || fitting.iter().any(opposed))
    };
    let counted = fit.nudges.len();
    for (rule, quote) in fitting.iter().filter(|(rule, _)| !is_overruled(rule)) {
        match rule.effect {
            Effect::Skip => {
                let certainty = certainty(rule, quote, posting);
                let summary = crate::with_doubt(&format!("Your rule: {}", rule.summary()), &certainty);
                let list = if certainty.is_certain() { &mut fit.blockers } else { &mut fit.flags };
                list.push(Finding {
                    kind: Concern::Rule,
                    summary,
                    quotes: vec![quote.clone()],
                    may_rule_out: !certainty.is_certain(),
                });
            }
            Effect::Keep => {
                let lifted = fit.blockers.extract_if(.., |blocker| rule.lifts.contains(&blocker.kind));
                let allowed = |blocker: Finding| Finding {
                    summary: format!("{} (your rule keeps it)", blocker.summary),
                    ..blocker
                };
                fit.flags.extend(lifted.map(allowed));
                let doubted = fit.flags.iter_mut().filter(|flag| rule.lifts.contains(&flag.kind));
                doubted.for_each(|flag| flag.may_rule_out = false);
            }
            Effect::Avoid => fit.nudges.push(Nudge { points: -NUDGE, summary: rule.summary() }),
            Effect::Prefer => fit.nudges.push(Nudge { points: NUDGE, summary: rule.summary() }),
            Effect::Note => {}
        }
    }
    let nudged: i32 = fit.nudges[counted..].iter().map(|nudge| i32::from(nudge.points)).sum();
    fit.score = (i32::from(fit.score) + nudged).clamp(0, 100) as u8;
}
