//! The checks before an application goes out, and the verdict on its documents.

use dom::FileInfo;
use domain::event::Actor;
use domain::job::JobId;
use domain::posting::Posting;
use jiff::Timestamp;
use protocol::applicant::{Document, DocumentKind};
use protocol::job_documents::{
    Check, Checked, DocumentVerdict, JobCheck, JobDocument, JobDocumentKind, JobReview, Judgement,
};
use protocol::native::{Code, Failure};
use protocol::writing::Remark;

use super::attach::{self, Rendered};
use super::{WritingContext, follow, is_error};
use crate::command::Handle;
use crate::store::sha256;
use crate::workspace::Workspace;
use crate::{Result, bad_input};

/// What would go out for a job: its own documents, and the usual files for a kind that it has none of.
struct Outgoing {
    job_documents: Vec<JobDocument>,
    files: Vec<Rendered>,
    certificates: Vec<Document>,
}

impl Outgoing {
    fn of(workspace: &mut Workspace, context: &WritingContext) -> Result<Self> {
        let (mut job_documents, mut files) = (Vec::new(), Vec::new());
        for (own, usual) in [(JobDocumentKind::Cv, DocumentKind::Cv), (JobDocumentKind::Letter, DocumentKind::Letter)] {
            match workspace.tracker()?.document(context.job.id, own)? {
                Some(job_document) => job_documents.push(job_document),
                None => files.extend(attach::usual(&workspace.home()?, usual, &context.posting)?),
            }
        }
        Ok(Outgoing { job_documents, files, certificates: attach::certificates(&workspace.home()?)? })
    }

    fn hashes(&self) -> Vec<String> {
        let texts = self.job_documents.iter().map(|job_document| sha256(job_document.text.as_bytes()));
        let files = self.files.iter().map(|file| &file.document).chain(&self.certificates);
        texts.chain(files.map(|file| file.sha256.clone())).collect()
    }

    fn lacks(&self) -> Vec<String> {
        let has_cv = self.job_documents.iter().any(|job_document| job_document.kind == JobDocumentKind::Cv)
            || self.files.iter().any(|file| file.document.kind == DocumentKind::Cv);
        let unread = self.job_documents.iter().any(|job_document| !job_document.accepted);
        let lacks = [
            (!has_cv, "There is no CV to attach."),
            (unread, "The letter is not attached until you have read and accepted it."),
        ];
        lacks.into_iter().filter(|(holds, _)| *holds).map(|(_, words)| words.to_owned()).collect()
    }

    /// The job's own letter, or the text of the file that stands in for it.
    fn letter(&self) -> Option<String> {
        let own = self
            .job_documents
            .iter()
            .find(|job_document| job_document.kind == JobDocumentKind::Letter)
            .map(|job_document| job_document.text.clone());
        let usual = self.files.iter().find(|file| file.document.kind == DocumentKind::Letter);
        own.or_else(|| documents::cv::text(&usual?.bytes).ok())
    }
}

fn errors(remarks: impl IntoIterator<Item = Remark>) -> Vec<String> {
    remarks.into_iter().filter(is_error).map(|remark| remark.in_words()).collect()
}

fn run(workspace: &mut Workspace, context: WritingContext) -> Result<Checked> {
    let out = Outgoing::of(workspace, &context)?;
    let letter = out.letter();
    let cv = out
        .job_documents
        .iter()
        .find(|job_document| job_document.kind == JobDocumentKind::Cv)
        .map(|job_document| &job_document.text);
    let unprintable = out
        .job_documents
        .iter()
        .filter_map(|job_document| attach::trouble(&context.person.profile, &context.posting, job_document));
    let scans = out
        .files
        .iter()
        .filter(|file| file.document.extension() == "pdf" && !documents::cv::pdf::has_text(&file.bytes));
    let scans = scans.map(|file| format!("{} has no text that a program can read.", file.document.name));
    let verdict = workspace
        .tracker()?
        .verdict(context.job.id)?
        .map(|it| DocumentVerdict { is_void: it.hashes != out.hashes(), ..it });
    let failed = verdict.iter().filter(|it| !it.is_void && it.verdict == Judgement::Fail);
    let failed =
        failed.map(|it| format!("A review failed these documents. {}", it.notes.as_deref().unwrap_or_default()));
    let profile = &context.person.profile;
    let stale = out.job_documents.iter().flat_map(|document| follow::stale_contacts(document, profile));
    let stale = stale.chain(out.files.iter().flat_map(|file| follow::stale_contacts_in_file(file, profile)));
    let checks = [
        ("Documents present", out.lacks()),
        ("Grounded", errors(letter.iter().chain(cv).flat_map(|text| context.ground(text)))),
        ("Linted", errors(letter.iter().flat_map(|text| context.lint(JobDocumentKind::Letter, text)))),
        ("The right company", errors(letter.iter().flat_map(|text| context.misaddressed(text)))),
        ("PDFs have text", unprintable.chain(scans).collect()),
        ("No blocker", context.fit.blockers.iter().map(|blocker| blocker.summary.clone()).collect()),
        ("No failed review", failed.collect()),
        ("Contact details", stale.collect()),
    ];
    let checks: Vec<Check> = checks.into_iter().map(|(name, faults)| Check { name: name.into(), faults }).collect();
    Ok(Checked { passed: checks.iter().all(|check| check.faults.is_empty()), checks, verdict })
}

/// For the panel's review, which also knows what the form holds.
pub fn faults(
    workspace: &mut Workspace,
    id: Option<JobId>,
    posting: &Posting,
    attached: &[FileInfo],
) -> Result<Vec<String>> {
    let (own, context) = match id {
        Some(id) => (attach::attachments(workspace, id, attached.len() == 1)?.0, WritingContext::of(workspace, id)?),
        None => (Vec::new(), WritingContext::untracked(workspace, posting)?),
    };
    let is_old = |file: &&FileInfo| own.iter().any(|own| own.name == file.name && own.sha256 != file.sha256);
    let old = attached.iter().filter(is_old).map(|file| format!("{} has changed since it was attached.", file.name));
    Ok(run(workspace, context)?.checks.into_iter().flat_map(|check| check.faults).chain(old).collect())
}

impl Handle for JobCheck {
    fn handle(self, workspace: &mut Workspace) -> Result<Checked> {
        WritingContext::of(workspace, self.id).and_then(|context| run(workspace, context))
    }
}

impl Handle for JobReview {
    fn handle(self, workspace: &mut Workspace) -> Result<DocumentVerdict> {
        let (context, actor, now) = (WritingContext::of(workspace, self.id)?, workspace.actor(), Timestamp::now());
        let hashes = Outgoing::of(workspace, &context)?.hashes();
        if hashes.is_empty() {
            return Err(bad_input("That job has no CV or letter to review."));
        }
        let is_users = |old: DocumentVerdict| old.actor == Actor::User && old.hashes == hashes;
        if actor != Actor::User && workspace.tracker()?.verdict(self.id)?.is_some_and(is_users) {
            return Err(Failure::new(
                Code::Forbidden,
                "The user has reviewed these documents, and that verdict stands.",
            ));
        }
        let by = if actor == Actor::User { Actor::User } else { Actor::Agent };
        let verdict = DocumentVerdict {
            verdict: self.verdict,
            actor: by,
            at: now.into(),
            notes: self.notes,
            hashes,
            is_void: false,
        };
        workspace.tracker()?.keep_verdict(self.id, &verdict, actor, now)?;
        Ok(verdict)
    }
}
