//! Drafts: writing one, and handing it to the person's mail program or Drafts folder.

use dom::FileInfo;
use domain::event::Actor;
use domain::job::Status;
use jiff::Timestamp;
use mail::Person;
use mail::compose::{Attachment, Draft, DraftError};
use protocol::applicant::DocumentKind;
use protocol::email::DraftId;
use protocol::email::*;
use protocol::inbox::{Handling, InboxItem};

use super::{Login, failure, settings};
use crate::command::Handle;
use crate::job_documents::{self, Enclosures, WritingContext};
use crate::store::inventory::{self, DRAFTS};
use crate::store::{Home, mailbox, secrets};
use crate::workspace::Workspace;
use crate::{Result, bad_input};

pub fn unfit(error: DraftError) -> protocol::native::Failure {
    bad_input(error.to_string())
}

fn sender(home: &Home, context: &WritingContext) -> Result<Person> {
    let basics = &context.person.profile.basics;
    let address = mailbox::read(home)?.map_or(basics.email.clone(), |settings| settings.address);
    match address.is_empty() {
        true => Err(bad_input("A mail needs your address. Add it to your profile, or set your mailbox up.")),
        false => Ok(Person::new(&words::squeeze(&basics.name), &address)),
    }
}

fn enclosures(workspace: &mut Workspace, context: &WritingContext, kind: Purpose) -> Result<Enclosures> {
    if kind == Purpose::Application { job_documents::enclosures(workspace, context) } else { Ok(Enclosures::default()) }
}

fn listed(enclosed: &Enclosures) -> Vec<FileInfo> {
    let info = |it: &protocol::applicant::Document| FileInfo {
        name: it.name.clone(),
        size: it.size,
        sha256: it.sha256.clone(),
    };
    enclosed.files.iter().map(|file| info(&file.document)).collect()
}

/// A draft as it would go out now.
pub struct Built {
    pub message: Draft,
    /// The job's documents are no longer those that the draft was made with.
    pub is_stale: bool,
    notes: Vec<String>,
}

pub fn build(workspace: &mut Workspace, context: &WritingContext, mail: &Outgoing, date: Timestamp) -> Result<Built> {
    let enclosed = enclosures(workspace, context, mail.kind)?;
    let attach = |file: &std::sync::Arc<job_documents::Rendered>| Attachment {
        name: file.document.name.clone(),
        mime: file.document.mime().unwrap_or("application/octet-stream").into(),
        bytes: file.bytes.clone(),
    };
    let message = Draft {
        from: sender(&workspace.home()?, context)?,
        to: (!mail.to.is_empty()).then(|| Person::new("", &mail.to)).into_iter().collect(),
        subject: mail.subject.clone(),
        body: mail.body.clone(),
        attachments: enclosed.files.iter().map(attach).collect(),
        in_reply_to: mail.references.last().cloned(),
        references: mail.references.clone(),
        message_id: mail.message_id.clone(),
        date,
    };
    message.to_unsent_eml().map_err(unfit)?;
    Ok(Built { message, is_stale: listed(&enclosed) != mail.files, notes: enclosed.notes })
}

/// Who wrote last about a job, unless a program did.
fn last_writer(workspace: &mut Workspace, context: &WritingContext) -> Result<Option<InboxItem>> {
    let all = workspace.tracker()?.inbox(Some(context.job.id), Timestamp::now())?.into_iter();
    let is_person = |it: &InboxItem| {
        !it.mail.is_automatic && !mail::matching::is_robot(&Person::new(&it.mail.from_name, &it.mail.from))
    };
    Ok(all.filter(|it| it.handling != Handling::Proposed && is_person(it)).max_by_key(|it| it.mail.at))
}

fn write(workspace: &mut Workspace, asked: EmailDraft, actor: Actor) -> Result<MailDraft> {
    let id = job_documents::named_job(workspace, &asked.role)?;
    let (context, now) = (WritingContext::of(workspace, id)?, Timestamp::now());
    let kind = asked.kind.unwrap_or(match context.job.status {
        _ if asked.reply_to.is_some() => Purpose::Reply,
        Status::Applied => Purpose::FollowUp,
        Status::Interviewing | Status::Offer => Purpose::ThankYou,
        _ => Purpose::Application,
    });
    let answered = match asked.reply_to {
        Some(mail) => match workspace.tracker()?.mail(mail)? {
            item if item.job.id == id || item.others.iter().any(|other| other.id == id) => Some(item),
            item => return Err(bad_input(format!("That mail is about {}, and not about this job.", item.job.name()))),
        },
        None => last_writer(workspace, &context)?.filter(|_| kind != Purpose::Application),
    };
    let answered = answered.map(|item| item.mail).filter(|mail| asked.to.as_ref().is_none_or(|to| *to == mail.from));
    let contacts = workspace.tracker()?.show(id)?.contacts.into_iter().filter_map(|it| Some((it.name, it.email?)));
    let mut known = answered.iter().map(|mail| (mail.from_name.clone(), mail.from.clone())).chain(contacts);
    let reader = known.find(|(_, address)| asked.to.as_ref().is_none_or(|to| to == address));
    // "Acme Recruiting" and "Lee, Kim" would make a wrong greeting.
    let is_name = |name: &&str| {
        let is_word = |word: &str| {
            word.starts_with(char::is_uppercase) && word.chars().all(|c| c.is_alphabetic() || "-'’".contains(c))
        };
        let is_office = words::mentions(name, &context.job.company)
            || ["team", "recruiting", "talent", "careers", "jobs", "hr"].iter().any(|it| words::mentions(name, it));
        (2..=3).contains(&name.split(' ').count()) && name.split(' ').all(is_word) && !is_office
    };
    let enclosed = enclosures(workspace, &context, kind)?;
    let has_letter = enclosed.files.iter().any(|file| file.document.kind == DocumentKind::Letter);
    let name = reader.as_ref().map(|(name, _)| name.as_str()).filter(is_name);
    let (subject, body) = writing::mail(kind, &context.person, &context.posting, name, has_letter);
    let in_thread = |mail: &protocol::inbox::Incoming| {
        let is_marked = ["re:", "aw:"].iter().any(|mark| mail.subject.to_lowercase().starts_with(mark));
        words::clip(&words::squeeze(&format!("{}{}", if is_marked { "" } else { "Re: " }, mail.subject)), 200)
    };
    let author = match (&asked.body, actor) {
        (_, Actor::Agent) => "an agent",
        (Some(_), _) => "you",
        (None, _) => "jobwalk",
    };
    let mail = Outgoing {
        kind,
        to: asked.to.or(reader.map(|(_, address)| address)).unwrap_or_default().trim_matches(' ').into(),
        subject: asked.subject.or(answered.as_ref().map(in_thread)).unwrap_or(subject),
        body: words::with_unix_lines(&asked.body.unwrap_or(body)),
        files: listed(&enclosed),
        author: author.into(),
        message_id: mail::compose::message_id(&sender(&workspace.home()?, &context)?.address, &secrets::new_token()?),
        references: answered
            .map(|mail| mail.references.into_iter().chain(mail.message_id).collect())
            .unwrap_or_default(),
    };
    build(workspace, &context, &mail, now)?;
    Ok(workspace.tracker()?.keep_mail_draft(id, &mail, actor, now)?)
}

/// For `daily`.
pub fn draft_follow_ups(workspace: &mut Workspace) -> Result<()> {
    let waiting_times = workspace.waiting_times()?;
    for job in workspace.tracker()?.follow_ups_to_draft(waiting_times)? {
        write(
            workspace,
            EmailDraft { role: job.id.to_string(), kind: Some(Purpose::FollowUp), ..EmailDraft::default() },
            Actor::Jobwalk,
        )?;
    }
    Ok(())
}

fn file_of(id: DraftId) -> String {
    format!("{DRAFTS}/draft-{id}.eml")
}

/// Deletes the files of drafts that are sent, discarded or deleted with their job.
pub fn tidy_drafts(workspace: &mut Workspace) -> Result<()> {
    let (home, open) = (workspace.home()?, workspace.tracker()?.mail_drafts()?);
    let kept: Vec<String> = open.iter().filter(|it| it.state == DraftState::Drafted).map(|it| file_of(it.id)).collect();
    let is_left = |name: &str| name.starts_with(&format!("{DRAFTS}/draft-")) && !kept.iter().any(|own| own == name);
    inventory::list(&home, is_left)?.iter().try_for_each(|name| inventory::remove(&home, name))
}

impl Handle for EmailShow {
    fn handle(self, workspace: &mut Workspace) -> Result<DraftShown> {
        let (home, mut draft) = (workspace.home()?, workspace.tracker()?.mail_draft(self.id)?);
        let context = WritingContext::of(workspace, draft.job.id)?;
        let remarks = context.remarks_on_mail(&draft.mail.body);
        if draft.state != DraftState::Drafted {
            return Ok(DraftShown {
                draft,
                remarks,
                notes: Vec::new(),
                file: None,
                mailto: String::new(),
                saved_in: None,
            });
        }
        let Built { message, is_stale, mut notes } = build(workspace, &context, &draft.mail, draft.at.timestamp())?;
        if is_stale && workspace.is_person() {
            draft.mail.files = listed(&enclosures(workspace, &context, draft.mail.kind)?);
            workspace.tracker()?.edit_mail_draft(draft.id, &draft.mail, message.date)?;
            notes.push("The job's documents have changed, and the draft now has the new ones.".into());
        }
        notes.extend(draft.mail.to.is_empty().then(|| "It has no recipient yet.".into()));
        if draft.mail.kind == Purpose::Application {
            notes.extend(
                workspace
                    .rules()
                    .and_then(|rules| Ok(workspace.tracker()?.gate_of(draft.job.id, rules)?))?
                    .1
                    .into_iter()
                    .map(|it| it.message),
            );
        }
        let (eml, file) = (message.to_unsent_eml().map_err(unfit)?, home.path(file_of(draft.id)));
        if home.bytes(&file)?.as_ref() != Some(&eml) {
            home.lock()?.write(&file, &eml)?;
        }
        let save = || Login::new(&home, settings(&home)?)?.imap()?.save_draft(&eml).map_err(failure);
        let unsaved = |mut failure: protocol::native::Failure| {
            failure.message = format!("Draft {} is here, but not in your Drafts folder. {failure}", draft.id);
            failure
        };
        let saved_in = self.imap.then(save).transpose().map_err(unsaved)?;
        if self.open && !system::desktop::open_file(&file) {
            notes.push(format!("{NOT_OPENED} Open {} yourself, or use the link.", file.display()));
        }
        Ok(DraftShown {
            mailto: message.to_mailto().map_err(unfit)?,
            draft,
            remarks,
            notes,
            file: Some(file),
            saved_in,
        })
    }
}

impl Handle for EmailDraft {
    fn handle(self, workspace: &mut Workspace) -> Result<DraftShown> {
        let (imap, actor) = (self.imap, workspace.actor());
        let open = workspace.is_cli() && workspace.terminal().is_interactive() && !self.no_open && !imap;
        EmailShow { id: write(workspace, self, actor)?.id, open, imap }.handle(workspace)
    }
}

impl Handle for EmailEdit {
    fn handle(self, workspace: &mut Workspace) -> Result<DraftShown> {
        let (MailDraft { job, mail: old, .. }, now) = (workspace.tracker()?.mail_draft(self.id)?, Timestamp::now());
        let context = WritingContext::of(workspace, job.id)?;
        let body = self.body.map_or(old.body.clone(), |body| words::with_unix_lines(&body));
        let mail = Outgoing {
            to: self.to.unwrap_or(old.to),
            subject: self.subject.unwrap_or(old.subject),
            author: if body == old.body { old.author } else { "you".into() },
            files: listed(&enclosures(workspace, &context, old.kind)?),
            body,
            ..old
        };
        build(workspace, &context, &mail, now)?;
        workspace.tracker()?.edit_mail_draft(self.id, &mail, now)?;
        EmailShow { id: self.id, ..EmailShow::default() }.handle(workspace)
    }
}

impl Handle for EmailList {
    fn handle(self, workspace: &mut Workspace) -> Result<Vec<MailDraft>> {
        Ok(workspace.tracker()?.mail_drafts()?)
    }
}

impl Handle for EmailRemove {
    fn handle(self, workspace: &mut Workspace) -> Result<MailDraft> {
        let draft = workspace.tracker()?.note_unsent(self.id, DraftState::Discarded, Timestamp::now())?;
        tidy_drafts(workspace).map(|()| draft)
    }
}
