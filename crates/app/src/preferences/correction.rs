//! Making a rule, or a fact about the person, of a wrong match.

use domain::rule::About;
use jiff::Timestamp;
use protocol::onboarding::FactSet;
use protocol::rules::{Correct, Correction};

use crate::command::Handle;
use crate::matcher::Matcher;
use crate::time::today;
use crate::workspace::Workspace;
use crate::{Result, bad_input};

/// Shows what the fact with this number would rule out, and keeps it on a yes.
fn with_fact(
    asked: &Correct,
    number: u32,
    before: &Matcher,
    shown: Correction,
    workspace: &mut Workspace,
) -> Result<Correction> {
    let fact = (number as usize).checked_sub(1).and_then(|at| shown.facts.get(at)).cloned();
    let edited = fact.and_then(|fact| Some((before.profile.edited(&fact.edits)?, fact)));
    let (profile, fact) = edited.ok_or_else(|| bad_input(format!("That reason states no fact number {number}.")))?;
    let after = Matcher::new(&workspace.home()?, profile)?;
    let mut changes = workspace
        .tracker()?
        .newly_ruled_out(&|posting, rules| before.fit(posting, rules), &|posting, rules| after.fit(posting, rules))?;
    let own = changes.extract_if(.., |(job, _)| job.id == asked.job).next().map(|(_, blocker)| blocker);
    if asked.yes {
        FactSet { edits: fact.edits.clone() }.handle(workspace)?;
        let others = changes.iter().filter(|_| asked.all).map(|(job, blocker)| (job.id, Some(blocker)));
        let all = [(asked.job, own.as_ref())].into_iter().chain(others);
        let quoted: Vec<_> =
            all.map(|(job, blocker)| (job, blocker.and_then(|it| it.quotes.first()).map(String::as_str))).collect();
        workspace.tracker()?.drop_for_a_fact(&fact.summary, &quoted, Timestamp::now())?;
    }
    Ok(Correction {
        job: workspace.tracker()?.job(asked.job)?,
        fact: Some(fact),
        changed: changes.len() as u32,
        changes: changes.into_iter().take(tracker::MOST_CHANGES_SHOWN).map(|(job, _)| job).collect(),
        saved: asked.yes,
        ..shown
    })
}

impl Handle for Correct {
    fn handle(self, workspace: &mut Workspace) -> Result<Correction> {
        let own = workspace.matcher();
        let has_a_profile = own.is_some();
        let matcher = own.unwrap_or_else(|| Matcher::without_journeys(Default::default()));
        let fit = |posting: &_, rules: &_| matcher.fit(posting, rules);
        let asked = Correct { yes: self.yes && workspace.is_person(), ..self.clone() };
        let mut outcome = workspace.tracker()?.correct(&asked, &fit, Timestamp::now())?;
        if let Some(reason) = self.reason.as_deref().filter(|_| !self.keep && has_a_profile) {
            let posting = workspace.tracker()?.as_posting(&outcome.job)?;
            outcome.facts = fit::rules::facts_stated(reason, &posting, &matcher.profile, today());
        }
        // Nobody means to skip the title that they look for.
        outcome
            .suggestions
            .retain(|rule| rule.about != About::Title || fit::rules::contrary_wish(rule, &matcher.profile).is_none());
        if let Some(number) = self.fact.filter(|_| self.about.is_none()) {
            outcome = with_fact(&asked, number, &matcher, outcome, workspace)?;
        }
        outcome
            .conflicts
            .extend(outcome.rule.as_ref().and_then(|rule| fit::rules::contrary_wish(rule, &matcher.profile)));
        if outcome.saved {
            workspace.rescore();
        } else if self.yes {
            outcome.rule = outcome.rule.map(|rule| super::set(workspace, rule)).transpose()?;
        } else if workspace.is_cli()
            && (outcome.rule.is_some() || outcome.fact.is_some())
            && self.reason.is_some()
            && workspace
                .terminal()
                .confirm(&format!("{}\n\nSave it?", workspace.terminal().describe_correction(&outcome)))
        {
            return Correct { yes: true, ..self }.handle(workspace);
        }
        Ok(outcome)
    }
}
