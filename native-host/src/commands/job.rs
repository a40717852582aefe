use jiff::Timestamp;
use protocol::approval::{Answer, Receipt};
use protocol::jobs::{Added, Event, JobAdd, JobList, JobSave, JobSet, JobShow, Role, RoleDetail};

use crate::host::{Host, local_date};
use crate::table::{Handle, Show};
use crate::{Result, terminal};

fn named(role: &Role) -> String {
    format!("{} at {}", role.title, role.company)
}

fn day(rfc3339: &str) -> String {
    rfc3339.parse().map_or_else(|_| rfc3339.to_owned(), |at| local_date(at).to_string())
}

impl Handle for JobAdd {
    fn handle(self, host: &mut Host) -> Result<Added> {
        Ok(host.tracker()?.add(&self, Timestamp::now())?)
    }
}

impl Show for JobAdd {
    fn show(Added { role, new }: &Added) -> String {
        match new {
            true => format!("Added job {}: {}.", role.id, named(role)),
            false => format!("You track this already as job {}: {} ({}).", role.id, named(role), role.status.name()),
        }
    }
}

impl Handle for JobSave {
    fn handle(self, host: &mut Host) -> Result<Added> {
        let score = host.score(&self.job.posting);
        Ok(host.tracker()?.save(&self.job, score, Timestamp::now())?)
    }
}

impl Handle for JobList {
    fn handle(self, host: &mut Host) -> Result<Vec<Role>> {
        Ok(host.tracker()?.list(&self)?)
    }
}

impl Show for JobList {
    fn show(roles: &Vec<Role>) -> String {
        if roles.is_empty() {
            return "No jobs to show. Add one in the panel, or with `jobwalk job add`.".into();
        }
        let row = |role: &Role| {
            [
                role.id.to_string(),
                role.status.name().to_owned(),
                role.score.map(|score| score.to_string()).unwrap_or_default(),
                words::clip(&role.company, 28),
                words::clip(&role.title, 44),
                day(&role.updated),
            ]
        };
        let head = ["Job", "Status", "Score", "Company", "Title", "Updated"].map(String::from);
        terminal::columns([head].into_iter().chain(roles.iter().map(row)))
    }
}

impl Handle for JobShow {
    fn handle(self, host: &mut Host) -> Result<RoleDetail> {
        Ok(host.tracker()?.show(self.id)?)
    }
}

impl Show for JobShow {
    fn show(RoleDetail { role, posting, events, receipts }: &RoleDetail) -> String {
        let pay = posting.as_ref().and_then(|posting| posting.pay.as_ref());
        let facts = terminal::facts([
            ("Status", role.status.name().to_owned()),
            ("Place", role.location.clone().unwrap_or_default()),
            ("Pay", pay.map(ToString::to_string).unwrap_or_default()),
            ("Score", role.score.map(|score| score.to_string()).unwrap_or_default()),
            ("Address", role.url.clone().unwrap_or_default()),
        ]);
        let history = terminal::columns(events.iter().map(event_row));
        let head = [format!("Job {}: {}\n{facts}", role.id, named(role)), format!("History\n{history}")];
        head.into_iter().chain(receipts.iter().map(receipt)).collect::<Vec<_>>().join("\n\n")
    }
}

fn event_row(event: &Event) -> [String; 4] {
    [
        day(&event.at),
        event.kind.replace('_', " "),
        event.status.map(|status| format!("→ {}", status.name())).unwrap_or_default(),
        words::clip(event.reason.as_ref().or(event.evidence.as_ref()).map_or("", String::as_str), 100),
    ]
}

fn receipt(receipt: &Receipt) -> String {
    let proof =
        receipt.confirmation.as_ref().map_or("self-reported".into(), |said| format!("“{}”", words::squeeze(said)));
    let answers = receipt.steps.iter().flat_map(|step| &step.answers);
    let rows =
        terminal::columns(answers.map(|answer| [words::clip(&answer.question, 50), words::clip(&given(answer), 100)]));
    format!("Receipt of {}: {proof}\n{rows}", day(&receipt.at))
}

fn given(answer: &Answer) -> String {
    let files = answer.files.iter().map(|file| format!("{} ({:.8})", file.name, file.sha256));
    match answer {
        Answer { answered: false, .. } => "(not answered)".into(),
        Answer { personal: true, .. } => "(answered)".into(),
        Answer { files: attached, values, .. } if attached.is_empty() => values.join(", "),
        _ => files.collect::<Vec<_>>().join(", "),
    }
}

impl Handle for JobSet {
    fn handle(self, host: &mut Host) -> Result<Role> {
        Ok(host.tracker()?.set_status(&self, Timestamp::now())?)
    }
}

impl Show for JobSet {
    fn show(role: &Role) -> String {
        format!("Job {}, {}, is now marked {}.", role.id, named(role), role.status.name())
    }
}
