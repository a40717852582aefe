//! Is this form a job application? Writing needs strong evidence.

use dom::{El, Tree};

use crate::Kind;
use crate::question::Question;
use crate::rule::AnyRule;
use crate::rules::{self, email, job, name, phone, study};
use crate::vocab::{Cue, Cued};

/// Classes and ids that applicant tracking systems give their forms.
const MARKUP: &[&str] = &[
    "job-application",
    "job_application",
    "jobapplication",
    "ashby-application-form",
    "offer-application",
    "applyflow",
    "jv-apply",
    "application-question",
    "application--questions",
];

/// How strongly a question suggests an application. Two points are enough.
fn weight(question: &Question) -> usize {
    let weight = rules::rule_of(question).map_or(0, |rule| rule.evidence(question));
    if question.wording.doubt.is_some() { weight.min(1) } else { weight }
}

/// `is_staged`: it comes in a dialog or in steps, and so may begin by asking very little.
pub fn judge(
    tree: &Tree,
    questions: &[Question],
    root: Option<El>,
    captions: &[String],
    is_staged: bool,
    lang: &str,
) -> Kind {
    let asks = |rule: &dyn AnyRule| questions.iter().any(|question| question.meaning.rule_name() == Some(rule.name()));
    let asks_history = asks(&job::RULE) && asks(&study::RULE);
    let (asks_name, asks_how_to_reach) = (asks(&name::RULE), asks(&email::RULE) || asks(&phone::RULE));
    let (asks_who, asks_contact) = (asks_name && asks_how_to_reach, asks_name || asks_how_to_reach);
    let said: Vec<Cue> = captions.iter().flat_map(|caption| Vec::from_iter(Cued::new(caption, lang).all())).collect();
    let job = ats::AtsJob::from_url(&tree.snapshot.url);
    let has_posting = || job.is_some() || tree.all().any(|el| el.is("script") && el.node().text.contains("JobPosting"));
    let marked = || root.is_some_and(|root| root.upwards().chain(root.descendants()).any(|el| el.named_like(MARKUP)));
    let is_application = questions.iter().map(weight).sum::<usize>() + usize::from(asks_history) * 2 >= 2
        || job.as_ref().is_some_and(|job| job.applying)
        || (asks_who && (said.contains(&Cue::Hiring) || said.contains(&Cue::Apply) && has_posting()))
        || (is_staged && asks_contact && said.iter().any(|cue| matches!(cue, Cue::Apply | Cue::Hiring)))
        || marked();
    if is_application && !questions.is_empty() { Kind::Application } else { Kind::Other }
}
