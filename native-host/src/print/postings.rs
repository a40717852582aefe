//! A posting, its fit and what speaks against it.

use app::plain_text::or_else;
use domain::fit::{Finding, Fit, Standing};
use domain::requirement::Requirement;
use protocol::agents::{CheckPay, GateCheck, GateResult, PayChecked};
use protocol::card::{PostingRead, PostingReport};

use super::Show;
use super::layout::facts;

fn fit_rows(fit: &Fit) -> Vec<(&'static str, String)> {
    let held = fit.skills.iter().filter(|skill| skill.standing == Standing::Held).map(|skill| skill.name.as_str());
    let quoted = |finding: &Finding| match finding.quotes.first() {
        Some(quote) => format!("{}: “{}”", finding.summary, words::clip(quote, 120)),
        None => finding.summary.clone(),
    };
    let mut rows = vec![("Score", format!("{} of 100", fit.score)), ("You have", held.collect::<Vec<_>>().join(", "))];
    rows.extend(fit.commute.as_ref().map(|commute| ("Commute", commute.words())));
    rows.extend(fit.blockers.iter().map(|finding| ("Blocker", quoted(finding))));
    rows.extend(fit.flags.iter().map(|finding| ("Note", quoted(finding))));
    rows.extend(fit.merits.iter().map(|finding| ("Good", quoted(finding))));
    let in_words = |requirement: &Requirement| {
        let evidence = requirement.evidence.as_ref().map(|evidence| format!(" ({})", words::clip(evidence, 80)));
        let need = if requirement.essential { "" } else { ", desirable" };
        format!("{}{need}{}", requirement.name, evidence.unwrap_or_default())
    };
    rows.extend(fit.requirements.iter().map(|requirement| (requirement.status.name(), in_words(requirement))));
    rows
}

impl Show for PostingRead {
    fn show(PostingReport { vacancy, posting, fit, .. }: &PostingReport) -> String {
        if !vacancy {
            return "This does not look like a job posting.".into();
        }
        let read = [
            ("Title", posting.title.clone()),
            ("Company", posting.company.clone()),
            ("Place", posting.place_line()),
            ("Mode", posting.mode.map(|mode| mode.name().to_owned())),
            ("Pay", posting.pay.as_ref().map(ToString::to_string)),
            ("Posted", posting.posted.map(|day| day.to_string())),
            ("Closed", posting.closed.clone()),
        ];
        let unscored = || vec![("Score", "needs a working profile: see `jobwalk profile show`".to_owned())];
        let read = read.into_iter().map(|(label, value)| (label, value.unwrap_or_default()));
        facts(read.chain(fit.as_ref().map_or_else(unscored, fit_rows)))
    }
}

impl Show for GateCheck {
    fn show(GateResult { job, refusals, .. }: &GateResult) -> String {
        let all: Vec<&str> = refusals.iter().map(|refusal| refusal.message.as_str()).collect();
        or_else(all.join("\n"), &format!("Nothing is against applying for {}.", job.name()))
    }

    fn succeeded(gated: &GateResult) -> bool {
        gated.allowed
    }
}

impl Show for CheckPay {
    fn show(PayChecked { pay, fit }: &PayChecked) -> String {
        match pay.as_ref().map(ToString::to_string) {
            None => "That states no pay.".into(),
            Some(pay) if fit.note.contains(&pay) => format!("{}.", fit.note),
            Some(pay) => format!("{pay}. {}.", fit.note),
        }
    }
}
