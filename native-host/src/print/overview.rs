//! The brief and the status.

use app::plain_text::or_else;
use protocol::email::EmailList;
use protocol::overview::{Brief, BriefGet, Count, Shortlist, Standing, StatusGet};

use super::Show;
use super::answers::proposal_rows;
use super::email::inbox_rows;
use super::interviews::interview_rows;
use super::jobs::job_rows;
use super::layout::{columns, sections};
use super::preferences::{PROPOSED, rule_rows};

fn in_a_line(counts: &[Count]) -> String {
    let some = counts.iter().filter(|it| it.count > 0).map(|it| format!("{} {}", it.count, it.name));
    or_else(some.collect::<Vec<_>>().join(", "), "No jobs yet")
}

impl Show for BriefGet {
    fn show(brief: &Brief) -> String {
        let listed = |title: &str, list: &Shortlist| (format!("{title}: {}", list.count), job_rows(&list.jobs));
        let unsure: Vec<_> = brief.attempts.iter().map(|open| open.job.clone()).collect();
        let twins = brief
            .twins
            .iter()
            .map(|it| [it.newer.name(), format!("jobwalk job merge {} {}", it.newer.id, it.older.id)]);
        let namesakes = brief.namesakes.iter().map(|it| [it.name.clone(), it.other.clone()]);
        let closing = brief.closing.iter().map(|it| [it.job.id.to_string(), it.job.name(), it.when()]);
        let needs = sections([
            ("Did you apply? No confirmation was seen".to_owned(), job_rows(&unsure)),
            ("Your mailbox could not be read".into(), brief.mail_problem.clone().unwrap_or_default()),
            ("Mail (`jobwalk email inbox`)".into(), inbox_rows(&brief.mail)),
            ("Drafts".into(), if brief.drafts.is_empty() { String::new() } else { EmailList::show(&brief.drafts) }),
            listed("Offers", &brief.offers),
            ("Interviews".into(), interview_rows(&brief.interviews)),
            ("Closing soon".into(), columns(closing)),
            listed("Follow-ups due", &brief.follow_ups),
            listed("Ready to apply", &brief.queue),
            (
                "Before you apply".into(),
                columns(brief.cautions.iter().map(|it| [it.job.to_string(), it.words.clone()])),
            ),
            listed("Stale in the queue", &brief.stale),
            ("The same job? (--apart if not)".into(), columns(twins)),
            ("The same company? (`jobwalk company set NAME --alias OTHER`, or --apart)".into(), columns(namesakes)),
            (PROPOSED.into(), rule_rows(&brief.proposals)),
            (
                "Proposed answers (`jobwalk answer accept N`, or with --no)".into(),
                proposal_rows(&brief.proposed_answers),
            ),
        ]);
        let (counts, week) = (in_a_line(&brief.counts), brief.applied_in_7_days);
        format!("{counts}. Applied to {week} in the last 7 days.\n\n{}", or_else(needs, "Nothing needs you."))
    }
}

impl Show for StatusGet {
    fn show(standing: &Standing) -> String {
        let profile = if standing.has_profile { "" } else { "\nThere is no profile yet. `jobwalk setup` makes one." };
        format!("{}.\nYour data is in {}.{profile}", in_a_line(&standing.counts), standing.folder.display())
    }
}
