//! What is written for one job.

mod attach;
mod check;
mod cv;
mod essay;
mod follow;
mod letter;
mod lint;
mod opinion;
mod prep;
mod prompts;
mod statement;
mod story;

pub use attach::{Enclosures, Rendered, attachments, cv_as_word, enclosures, rendered};
pub use check::faults;
pub use essay::ai_ban;
pub use opinion::{StrongFindWriter, opinion_lines};

use std::path::{Path, PathBuf};

use base64::Engine;
use domain::event::Actor;
use domain::fit::Fit;
use domain::job::{Job, JobId, Status};
use domain::posting::Posting;
use domain::time::Time;
use jiff::Timestamp;
use protocol::file::Download;
use protocol::job_documents::{
    FactsGet, FileFormat, JobDocument, JobDocumentDownload, JobDocumentKind, JobDocumentOpen, JobDocumentRemove,
    JobDocumentSave, OpenDocument, OwnWords,
};
use protocol::jobs::JobList;
use protocol::native::{Code, Failure};
use protocol::onboarding::Text;
use protocol::writing::{Remark, Severity};
use writing::{Kind, LintRules, Person};

use crate::command::Handle;
use crate::store::{self, Home, config, saving, texts};
use crate::time::today;
use crate::workspace::Workspace;
use crate::{Result, bad_input};

/// The person's facts. A text that they have not got yet is drafted from the profile.
pub fn person(home: &Home) -> Result<Person> {
    let profile = store::profile::read(home)?.ok_or_else(store::profile::missing)?.0;
    let text = |name| texts::or_draft(home, name, &profile);
    Ok(Person { cv: text(Text::Cv)?, achievements: text(Text::Achievements)?, stories: text(Text::Stories)?, profile })
}

pub fn lint_rules(home: &Home) -> Result<LintRules> {
    let rules: LintRules = config::table(home, "lint")?;
    rules.check().map_err(|problem| config::needs_mending(home, problem))?;
    Ok(rules)
}

/// The errors of a short text that is no job's document, such as a mail.
pub fn lint_errors(home: &Home, text: &str) -> Result<Vec<String>> {
    Ok(writing::lint(text, Kind::Answer, &lint_rules(home)?)
        .iter()
        .filter(|it| is_error(it))
        .map(Remark::in_words)
        .collect())
}

/// What a model's text claims beyond the person's own facts, in words for them.
pub fn cautions(home: &Home, text: &str, posting: &Posting) -> Result<String> {
    let claims = writing::ground_on(text, &person(home)?, posting, today());
    Ok(claims.iter().map(|claim| format!("Careful: {}", claim.in_words())).collect::<Vec<_>>().join(" "))
}

/// A job, and all that writing for it starts from.
pub struct WritingContext {
    pub job: Job,
    pub posting: Posting,
    fit: Fit,
    pub person: Person,
    rules: LintRules,
    home: Home,
    /// Other companies that the person has written to.
    addressees: Vec<String>,
}

impl WritingContext {
    pub fn of(workspace: &mut Workspace, id: JobId) -> Result<WritingContext> {
        let job = workspace.tracker()?.job(id)?;
        let posting = workspace.tracker()?.as_posting(&job)?;
        let context = WritingContext::at(workspace, job, posting)?;
        follow::follow_profile(workspace, &context).map(|()| context)
    }

    /// For a job that is not tracked, and so has no documents.
    fn untracked(workspace: &mut Workspace, posting: &Posting) -> Result<WritingContext> {
        let (company, title) = (posting.company.clone().unwrap_or_default(), posting.title.clone().unwrap_or_default());
        WritingContext::at(workspace, Job { company, title, ..Job::default() }, posting.clone())
    }

    fn at(workspace: &mut Workspace, job: Job, posting: Posting) -> Result<WritingContext> {
        let (home, matcher, tracker) = (workspace.home()?, workspace.strict_matcher()?, workspace.tracker()?);
        let (fit, addressees) = (matcher.fit(&posting, &tracker.match_rules()?), tracker.addressees()?);
        Ok(WritingContext { job, posting, fit, person: person(&home)?, rules: lint_rules(&home)?, home, addressees })
    }

    fn plan(&self) -> writing::Plan {
        writing::plan(&self.person, &self.posting, &self.fit, today())
    }

    fn lint(&self, kind: JobDocumentKind, text: &str) -> Vec<Remark> {
        writing::lint(text, if kind == JobDocumentKind::Letter { Kind::Letter } else { Kind::Cv }, &self.rules)
    }

    fn ground(&self, text: &str) -> Vec<Remark> {
        writing::ground_on(text, &self.person, &self.posting, today())
    }

    pub fn remarks_on_mail(&self, text: &str) -> Vec<Remark> {
        // Unlike a letter, it need not name the company.
        let misaddressed = self.misaddressed(text).into_iter().filter(|remark| !remark.excerpt.is_empty()).collect();
        [self.ground(text), writing::lint(text, Kind::Answer, &self.rules), misaddressed].concat()
    }

    fn misaddressed(&self, letter: &str) -> Vec<Remark> {
        writing::wrong_company(letter, &self.job.company, &self.addressees, &self.person)
    }

    fn show(&self, job_document: JobDocument) -> OpenDocument {
        let mut remarks = [self.ground(&job_document.text), self.lint(job_document.kind, &job_document.text)].concat();
        let (mut gaps, mut notes, mut difference, mut motives, mut citations) = Default::default();
        let (mut key_terms, mut word_offers) = Default::default();
        let WritingContext { person, posting, fit, .. } = self;
        match job_document.kind {
            JobDocumentKind::Letter => {
                remarks.extend(self.misaddressed(&job_document.text));
                let plan = self.plan();
                if !job_document.accepted && job_document.author != "jobwalk" {
                    let settled = letter::frame(self, &plan);
                    let marked;
                    (citations, marked) = writing::citations(&job_document.text, &settled, person, posting);
                    remarks.extend(marked);
                }
                motives = writing::motive::questions(&person.profile, posting);
                writing::Plan { gaps, notes, .. } = plan;
            }
            JobDocumentKind::Cv => {
                difference = writing::difference(&person.cv, &job_document.text);
                key_terms = writing::key_terms(&person.cv, &job_document.text, posting, fit);
                word_offers = writing::word_offers(&job_document.text, posting, fit);
            }
        }
        if self.posting.text.is_empty() {
            notes.push("This job has no advert yet, so this is not fitted to it.".into());
        }
        notes.extend(attach::trouble(&self.person.profile, &self.posting, &job_document));
        let version = store::sha256(job_document.text.as_bytes());
        OpenDocument {
            job: self.job.clone(),
            document: job_document,
            version,
            remarks,
            gaps,
            notes,
            difference,
            file: None,
            motives,
            citations,
            key_terms,
            word_offers,
        }
    }
}

fn new_document(kind: JobDocumentKind, text: String, author: &str, accepted: bool) -> JobDocument {
    JobDocument { kind, text, author: author.into(), accepted, at: Time::from(Timestamp::now()) }
}

pub fn is_error(remark: &Remark) -> bool {
    remark.severity == Severity::Error
}

/// By its number, or by words of its names. Of several, `prefers` may single one out.
fn named(workspace: &mut Workspace, words: &str, prefers: fn(&Job) -> u8) -> Result<JobId> {
    let tracker = workspace.tracker()?;
    if let Ok(id) = words.trim().parse() {
        return Ok(tracker.job(id)?.id);
    }
    let mut jobs =
        tracker.list(&JobList { all: true, search: Some(words.into()), limit: Some(2000), ..JobList::default() })?;
    let has_words = |job: &Job| words.split_whitespace().all(|word| words::mentions(&job.name(), word));
    jobs.retain(has_words);
    let best = jobs.iter().map(prefers).max();
    jobs.retain(|job| Some(prefers(job)) == best);
    match &jobs[..] {
        [] => Err(Failure::new(Code::NotFound, format!("No job is called \"{}\".", words::clip(words, 60)))),
        [only] => Ok(only.id),
        _ => Err(bad_input(format!(
            "Several jobs fit. Give one's number:\n{}",
            workspace.terminal().describe_jobs(&jobs[..jobs.len().min(10)])
        ))),
    }
}

/// For writing, a job that is still to be applied to comes first.
pub fn named_job(workspace: &mut Workspace, words: &str) -> Result<JobId> {
    named(workspace, words, |job| u8::from(job.status.is_open()) + u8::from(job.status < Status::Dropped))
}

/// `to` is a file, whose ending says the format, or a folder in which it becomes a PDF with its own name.
fn export(
    workspace: &mut Workspace,
    job: Option<JobId>,
    kind: JobDocumentKind,
    to: &Path,
    force: bool,
) -> Result<PathBuf> {
    let format = match to.extension().map(|ending| ending.to_string_lossy().to_lowercase()).as_deref() {
        _ if to.is_dir() => FileFormat::Pdf,
        Some("pdf") => FileFormat::Pdf,
        Some("docx") => FileFormat::Word,
        _ => return Err(bad_input(format!("{} must end in .pdf or .docx.", to.display()))),
    };
    let file = attach::file_of(workspace, job, kind, None, format)?;
    let path = if to.is_dir() { to.join(&file.document.name) } else { to.to_owned() };
    saving::save_bytes(&path, (force, saving::DELETE), &file.bytes)
}

impl Handle for FactsGet {
    fn handle(self, workspace: &mut Workspace) -> Result<OwnWords> {
        let home = workspace.home()?;
        let Person { cv, achievements, stories, profile } = person(&home)?;
        Ok(OwnWords { cv, achievements, stories, wishes: texts::or_draft(&home, Text::Profile, &profile)? })
    }
}

impl Handle for JobDocumentOpen {
    fn handle(self, workspace: &mut Workspace) -> Result<Option<OpenDocument>> {
        let context = WritingContext::of(workspace, self.job)?;
        Ok(workspace.tracker()?.document(context.job.id, self.kind)?.map(|job_document| context.show(job_document)))
    }
}

impl Handle for JobDocumentSave {
    fn handle(self, workspace: &mut Workspace) -> Result<OpenDocument> {
        let context = WritingContext::of(workspace, self.job)?;
        let old = workspace.tracker()?.document(context.job.id, self.kind)?;
        if old.as_ref().is_some_and(|old| store::sha256(old.text.as_bytes()) != self.version) {
            return Err(store::changed("That text"));
        }
        let author = old.filter(|old| old.text.trim() == self.text.trim()).map_or("you".into(), |old| old.author);
        let new = new_document(self.kind, self.text, &author, true);
        workspace.tracker()?.keep_document(context.job.id, &new, Actor::User, Timestamp::now())?;
        Ok(context.show(new))
    }
}

impl Handle for JobDocumentRemove {
    fn handle(self, workspace: &mut Workspace) -> Result<()> {
        Ok(workspace.tracker()?.remove_document(self.job, self.kind)?)
    }
}

impl Handle for JobDocumentDownload {
    fn handle(self, workspace: &mut Workspace) -> Result<Download> {
        let Rendered { document, bytes } = &*attach::file_of(workspace, self.job, self.kind, self.text, self.format)?;
        Ok(Download { name: document.name.clone(), base64: base64::engine::general_purpose::STANDARD.encode(bytes) })
    }
}
