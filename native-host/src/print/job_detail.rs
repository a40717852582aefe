//! Everything about one job.

use app::job_documents::opinion_lines;
use app::time::day;
use domain::event::Event;
use protocol::approval::Receipt;
use protocol::jobs::{JobDetail, JobShow};

use super::Show;
use super::interviews::interview_rows;
use super::jobs::job_rows;
use super::layout::{columns, facts, sections};

impl Show for JobShow {
    fn show(detail: &JobDetail) -> String {
        let JobDetail { job, posting, fit, .. } = detail;
        let pay = posting.as_ref().and_then(|posting| posting.pay.as_ref());
        let blockers = fit.iter().flat_map(|fit| &fit.blockers).map(|blocker| ("Against it", blocker.summary.clone()));
        let known = [
            ("Status", job.standing().to_owned()),
            ("Place", job.location.clone().unwrap_or_default()),
            ("Pay", pay.map(ToString::to_string).unwrap_or_default()),
            ("Score", job.score.map(|score| score.to_string()).unwrap_or_default()),
            ("Source", job.source.clone().unwrap_or_default()),
            (
                "Note",
                [
                    app::sweep::write::notes(
                        detail.fit.as_ref().is_some_and(|fit| fit.provisional),
                        &detail.posting.as_ref().and_then(|it| it.credit.clone()),
                    ),
                    Vec::from_iter(detail.reposts.clone()),
                ]
                .concat()
                .join(" · "),
            ),
            ("Address", job.url.clone().unwrap_or_default()),
            ("Company also called", detail.employer.aliases.join(", ")),
            ("No cold apply", detail.employer.no_cold_apply.clone().unwrap_or_default()),
        ];
        let notes = detail.notes.iter().map(|note| [note.id.to_string(), day(note.at), note.text.clone()]);
        let contacts = detail.contacts.iter().map(|who| {
            let [position, email, phone] =
                [&who.position, &who.email, &who.phone].map(|it| it.clone().unwrap_or_default());
            [who.id.to_string(), who.name.clone(), position, email, phone]
        });
        let files = detail.files.iter().map(|file| [file.id.to_string(), file.name.clone()]);
        let parts = sections([
            (format!("Job {}: {}", job.id, job.name()), facts(known.into_iter().chain(blockers))),
            (
                "A second opinion".into(),
                detail.opinion.iter().flat_map(opinion_lines).map(|line| line + "\n").collect(),
            ),
            ("May be the same job".into(), job_rows(&detail.twins)),
            ("Merged into it".into(), job_rows(&detail.merged)),
            ("History".into(), columns(detail.events.iter().map(event_row))),
            ("Interviews".into(), interview_rows(&detail.interviews)),
            ("Notes".into(), columns(notes)),
            ("Contacts".into(), columns(contacts)),
            ("Files".into(), columns(files)),
        ]);
        [parts].into_iter().chain(detail.receipts.iter().map(receipt)).collect::<Vec<_>>().join("\n\n")
    }
}

fn event_row(event: &Event) -> [String; 5] {
    let standing = event.closure.map(|closure| closure.name()).or(event.status.map(|status| status.name()));
    [
        day(event.at),
        event.actor.name(),
        event.kind.name(),
        standing.map(|standing| format!("→ {standing}")).unwrap_or_default(),
        words::clip(event.reason.as_ref().or(event.evidence.as_ref()).map_or("", String::as_str), 100),
    ]
}

fn receipt(receipt: &Receipt) -> String {
    let proof =
        receipt.confirmation.as_ref().map_or("self-reported".into(), |said| format!("“{}”", words::squeeze(said)));
    let answers = receipt.steps.iter().flat_map(|step| &step.answers);
    let rows = columns(answers.map(|answer| [words::clip(&answer.label(), 50), words::clip(&answer.in_words(), 100)]));
    format!("Receipt of {}: {proof}\n{rows}", day(receipt.at))
}
