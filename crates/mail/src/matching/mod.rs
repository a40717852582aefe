//! Which job a mail is about.

mod dates;
mod greeting;
mod names;
mod sender;
mod strange_names;
mod titles;

pub use sender::is_robot;

use domain::job::JobId;
use jiff::{SignedDuration, Timestamp};
use names::MailText;
use titles::TitleEvidence;
use words::Finding;

use crate::Mail;
use crate::vocabulary::Tag;

/// An acknowledgement can arrive before the application is recorded, and clocks differ.
const EARLY: SignedDuration = SignedDuration::from_mins(30);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Candidate {
    pub id: JobId,
    pub company: String,
    pub aliases: Vec<String>,
    pub title: String,
    pub place: String,
    /// Empty if none is kept.
    pub advert: String,
    /// The job's ids, as its address has them.
    pub requisitions: Vec<String>,
    /// The employer's hosts or URLs. Those of freemail providers, job boards and ATSs are ignored.
    pub domains: Vec<String>,
    /// Addresses of the people who deal with this application.
    pub contacts: Vec<String>,
    /// Of the mail sent and received for this job.
    pub message_ids: Vec<String>,
    pub is_applied: bool,
    pub is_closed: bool,
    pub applied_at: Option<Timestamp>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    /// One, if the match is certain.
    pub ids: Vec<JobId>,
    /// What speaks for it, as a sentence without its full stop.
    pub ground: String,
    /// It is surely from the employer, and names no job but the only one there. It belongs with that job, though it may
    /// not move it.
    pub is_about_the_only_job: bool,
}

/// What ties a mail's sender to an employer, the weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum SenderLink {
    /// Somebody else names the company.
    Mention,
    /// The sender's domain is a contact's, or looks like the company's name. Anyone can register such a one.
    LikelyDomain,
    /// A recruiting system names the company, but writes in another's name.
    VendorOfAnother,
    Vendor,
    Domain,
    Contact,
}

impl SenderLink {
    fn ground(self) -> &'static str {
        match self {
            SenderLink::Mention => "It names the company",
            SenderLink::LikelyDomain => "It seems to come from the company",
            SenderLink::VendorOfAnother | SenderLink::Vendor => {
                "It comes from a recruiting system and names the company"
            }
            SenderLink::Domain => "It comes from the company's domain",
            SenderLink::Contact => "It comes from your contact",
        }
    }
}

/// A job of the employer that the mail is from, and what points to it.
struct JobEvidence<'a> {
    job: &'a Candidate,
    sender_link: Option<SenderLink>,
    is_in_thread: bool,
    naming: TitleEvidence,
}

impl JobEvidence<'_> {
    fn is_pointed_at(&self) -> bool {
        self.is_in_thread || self.naming.by_requisition || self.naming.by_title
    }

    fn is_live(&self) -> bool {
        self.job.is_applied && !self.job.is_closed
    }

    fn ground(&self) -> String {
        let sender = self.sender_link.unwrap_or(SenderLink::Mention).ground();
        match self.naming {
            _ if self.is_in_thread => "It answers a mail about this job".into(),
            TitleEvidence { by_requisition: true, .. } => format!("{sender}, and has the job's number"),
            TitleEvidence { by_title: true, .. } => format!("{sender}, and has the job's title"),
            _ => sender.into(),
        }
    }
}

fn evidence_by_job<'a>(mail: &Mail, mail_text: &MailText, candidates: &'a [Candidate]) -> Vec<JobEvidence<'a>> {
    // A signature may be all that names the company, which the job's number makes enough.
    let has_its_number = |job: &Candidate| {
        sender::names(job).iter().any(|name| mail_text.mentions(name))
            && TitleEvidence::of(mail_text, job, &mail.links).by_requisition
    };
    let link =
        |job| sender::sender_link(mail, mail_text, job).or_else(|| has_its_number(job).then_some(SenderLink::Mention));
    let tied = |job| (sender::is_in_thread(mail, job), link(job));
    let all: Vec<_> = candidates.iter().map(|job| (tied(job), job)).collect();
    let Some(best) = all.iter().map(|(sender_link, _)| *sender_link).max().filter(|best| *best != (false, None)) else {
        return vec![];
    };
    // A contact or a thread of one job may speak of another at the same company.
    let company = |job: &Candidate| words::company_key(&job.company);
    let companies: Vec<_> =
        all.iter().filter(|(sender_link, _)| *sender_link == best).map(|(_, job)| company(job)).collect();
    let there = all.into_iter().filter(|(_, job)| companies.contains(&company(job)));
    there
        .map(|((is_in_thread, _), job)| JobEvidence {
            job,
            sender_link: best.1,
            is_in_thread,
            naming: TitleEvidence::of(mail_text, job, &mail.links),
        })
        .collect()
}

/// `own` are the person's own addresses, and `name` their name, if it is known.
pub fn find(mail: &Mail, candidates: &[Candidate], own: &[&str], name: &str) -> Finding<Match> {
    if own.iter().any(|own| sender::mailbox(own) == sender::mailbox(&mail.from.address)) {
        return Finding::Unknown;
    }
    let mail_text = MailText::of(mail);
    let all = evidence_by_job(mail, &mail_text, candidates);
    let those = |test: &dyn Fn(&JobEvidence) -> bool| -> Vec<&JobEvidence> {
        all.iter().filter(|evidence| test(evidence)).collect()
    };
    let is_mentioned = all.iter().any(|evidence| evidence.naming.is_mentioned);
    let is_expected =
        all.iter().any(|evidence| evidence.is_in_thread || evidence.sender_link == Some(SenderLink::Contact));
    if !all
        .first()
        .is_some_and(|evidence| is_expected || is_about_applying(mail, &mail_text, evidence.sender_link, is_mentioned))
    {
        return Finding::Unknown;
    }
    // A number tells apart the jobs of one title, and so does a thread.
    let choices = [
        those(&|evidence| evidence.naming.by_requisition),
        those(&|evidence| evidence.is_in_thread && evidence.naming.by_title),
        those(&|evidence| evidence.is_pointed_at()),
        those(&|evidence| evidence.is_live()),
        those(&|_| is_expected || mail_text.has(Tag::Personal)),
    ];
    let Some(mut chosen) = choices.into_iter().find(|choice| !choice.is_empty()) else { return Finding::Unknown };
    chosen.sort_by_key(|evidence| (!evidence.is_live(), !evidence.naming.is_mentioned));
    let evidence = chosen[0];
    let rivals = those(&|other| other.job.id != evidence.job.id && is_rival(other, evidence));
    let doubt = match chosen.len() + rivals.len() {
        1 => doubt(mail, &mail_text, evidence, name),
        _ => Some("more than one job fits"),
    };
    let unchosen = rivals.iter().filter(|rival| chosen.iter().all(|evidence| evidence.job.id != rival.job.id));
    let found = Match {
        ids: chosen.iter().chain(unchosen).map(|evidence| evidence.job.id).collect(),
        ground: evidence.ground(),
        is_about_the_only_job: doubt.is_none() && evidence.is_live(),
    };
    let unnamed = (!evidence.is_pointed_at()).then_some("it does not name the job");
    Finding::unless(found, doubt.or(unnamed).map(|doubt| (true, doubt)))
}

/// Whether a mail that points at `evidence` may mean `other` all the same.
fn is_rival(other: &JobEvidence, evidence: &JobEvidence) -> bool {
    let (own_title, other_title) = (words::key(&evidence.job.title), words::key(&other.job.title));
    if evidence.naming.by_requisition || evidence.is_in_thread {
        other.naming.by_title && other_title != own_title
    } else if evidence.naming.by_title {
        // Employers leave out what follows a title's comma.
        other.job.is_applied && other_title.starts_with(&format!("{own_title} "))
    } else {
        other.job.is_applied
    }
}

fn is_about_applying(mail: &Mail, mail_text: &MailText, sender_link: Option<SenderLink>, is_named: bool) -> bool {
    let is_personal = mail_text.has(Tag::Personal);
    let is_circular = mail_text.subject_has(Tag::Circular) && !mail_text.subject_has(Tag::Personal);
    if is_circular || (mail_text.has(Tag::Customer) && !(is_named && is_personal) && !mail_text.has(Tag::Job)) {
        return false;
    }
    let is_from_person = !mail.is_bulk && !mail.is_automatic && !sender::is_robot(&mail.from);
    let is_event = !mail.calendars.is_empty() && !mail.is_bulk;
    match sender_link {
        None | Some(SenderLink::Mention) => (is_personal && (is_named || is_from_person)) || (is_named && is_event),
        _ if is_personal => true,
        _ if mail.is_bulk || mail_text.has(Tag::Circular) => false,
        Some(SenderLink::VendorOfAnother) => is_named || is_event,
        _ => is_named || is_from_person || is_event,
    }
}

fn doubt(mail: &Mail, mail_text: &MailText, evidence: &JobEvidence, name: &str) -> Option<&'static str> {
    let JobEvidence { job, sender_link, is_in_thread, naming } = evidence;
    let is_early = mail.date.zip(job.applied_at).is_some_and(|(sent, applied)| sent.duration_until(applied) > EARLY);
    let is_from_contact = *sender_link == Some(SenderLink::Contact);
    let is_hiring =
        mail_text.has(Tag::Personal) || (is_from_contact || evidence.is_pointed_at()) && !mail_text.has(Tag::Circular);
    let is_for_a_client = is_from_contact && !is_in_thread && !sender::speaks_for(mail, mail_text, job);
    let has_strange_name = !naming.by_requisition && strange_names::has_strange_name(mail_text, job, name);
    [
        (!mail.is_authenticated, "your mail provider does not vouch for its sender"),
        (
            sender_link.is_none_or(|sender_link| sender_link < SenderLink::Vendor),
            "its sender is not known to be the employer's",
        ),
        (is_early, "it is older than your application"),
        (mail.date.is_none() && !is_in_thread, "it has no date"),
        (naming.has_other_requisition, "it has another job's number"),
        (naming.has_other_title && !naming.by_requisition, "it seems to name another job"),
        (has_strange_name, "it seems to name another place"),
        (
            job.applied_at.zip(mail.date).is_some_and(|(at, sent)| dates::has_earlier_date(mail_text, at, sent)),
            "it speaks of an earlier application",
        ),
        (greeting::greets_another(mail_text, name), "it greets someone else"),
        (
            !mail.calendars.is_empty() && !greeting::addresses_the_person(mail_text, name),
            "it may be meant for someone else",
        ),
        (is_for_a_client, "it does not name the company"),
        (!is_in_thread && !job.is_applied && !mail_text.has(Tag::Personal), "no application is recorded"),
        (!evidence.is_pointed_at() && mail_text.has(Tag::Customer), "it may be meant for a customer"),
        (!is_in_thread && !is_hiring, "it does not speak of your application"),
    ]
    .into_iter()
    .find_map(|(holds, doubt)| holds.then_some(doubt))
}
