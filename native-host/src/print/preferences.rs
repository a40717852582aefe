//! Decisions, rules and corrections.

use app::plain_text::or_else;
use clap::ValueEnum;
use domain::rule::Rule;
use protocol::rules::*;
use protocol::rules::{Correct, Correction};
use words::counted;

use super::Show;
use super::jobs::job_rows;
use super::layout::{columns, sections, tally};

pub const PROPOSED: &str = "Proposed (`jobwalk pref accept N`, or `pref rm N`)";

pub fn rule_rows(rules: &[Rule]) -> String {
    columns(rules.iter().map(|rule| {
        let origin = if rule.proposed {
            "proposed"
        } else if rule.learned {
            "learned"
        } else {
            "stated"
        };
        let why: Vec<&str> = [&rule.reason, &rule.example].into_iter().flatten().map(String::as_str).collect();
        [rule.id.to_string(), origin.into(), rule.summary(), words::clip(&why.join(" · "), 100)]
    }))
}

impl Show for DecisionLog {
    fn show(decisions: &Decisions) -> String {
        format!("Recorded.\n{}", sections([(PROPOSED, rule_rows(&decisions.proposals))]))
    }
}

impl Show for DecisionSummary {
    fn show(Decisions { wanted, skipped, reasons, proposals }: &Decisions) -> String {
        let more = sections([("Why you skipped", tally(reasons)), (PROPOSED, rule_rows(proposals))]);
        format!("You wanted {wanted} and skipped {skipped}.\n\n{more}")
    }
}

impl Show for PrefList {
    fn show(rules: &Vec<Rule>) -> String {
        or_else(
            rule_rows(rules),
            "No rules yet. State one with `jobwalk pref set`, or correct a match with `jobwalk correct`.",
        )
    }
}

impl Show for PrefSet {
    fn show(rule: &Rule) -> String {
        format!("Rule {}: {}", rule.id, rule.summary())
    }
}

impl Show for PrefNote {
    fn show(rule: &Rule) -> String {
        PrefSet::show(rule)
    }
}

impl Show for PrefAccept {
    fn show(rule: &Rule) -> String {
        PrefSet::show(rule)
    }
}

impl Show for PrefRemove {
    fn show(rule: &Rule) -> String {
        format!("Removed: {}", rule.summary())
    }
}

pub fn correction_effects(outcome: &Correction) -> String {
    let of_rule = |rule: &Rule| (rule.summary(), format!("Example: {}", rule.example.as_deref().unwrap_or_default()));
    let of_fact = || outcome.fact.as_ref().map(|fact| ("Your profile would say".to_owned(), fact.summary.clone()));
    let Some(lead) = outcome.rule.as_ref().map(of_rule).or_else(of_fact) else { return String::new() };
    let others = format!("It also fits {} (--all moves them too)", counted(outcome.changed, "other job"));
    sections([lead, ("It conflicts with".into(), outcome.conflicts.join("\n")), (others, job_rows(&outcome.changes))])
}

impl Show for Correct {
    fn show(outcome: &Correction) -> String {
        let job = &outcome.job;
        let flags = |rule: &Rule| {
            let about = rule.about.to_possible_value().map(|it| it.get_name().to_owned()).unwrap_or_default();
            [rule.summary(), format!("--about {about} --value \"{}\"", rule.value)]
        };
        let facts = (1..).zip(&outcome.facts).map(|(number, fact)| [fact.summary.clone(), format!("--fact {number}")]);
        match outcome.rule.as_ref().map(drop).or(outcome.fact.as_ref().map(drop)) {
            None => format!(
                "Rules that would fit {}:\n{}",
                job.name(),
                columns(facts.chain(outcome.suggestions.iter().map(flags)))
            ),
            Some(_) if outcome.saved => {
                format!("{}\n\nSaved. Job {} is {}.", correction_effects(outcome), job.id, job.standing())
            }
            Some(_) => {
                format!("{}\n\nNot saved. To save it, give --yes as well as --reason.", correction_effects(outcome))
            }
        }
    }
}
