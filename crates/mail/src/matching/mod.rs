//! Which role a mail is about.

mod names;
mod sender;

pub use sender::is_robot;

use jiff::{SignedDuration, Timestamp};
use names::Page;

use crate::Mail;
use crate::vocabulary::Tag;

/// An acknowledgement can arrive before the application is recorded, and clocks differ.
const EARLY: SignedDuration = SignedDuration::from_mins(30);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Candidate {
    pub id: i64,
    pub company: String,
    pub aliases: Vec<String>,
    pub title: String,
    /// The employer's hosts or URLs. Those of freemail providers, job boards and ATSs are ignored.
    pub domains: Vec<String>,
    /// Addresses of the people who deal with this application.
    pub contacts: Vec<String>,
    /// Of the mail sent and received for this role.
    pub message_ids: Vec<String>,
    pub is_applied: bool,
    pub is_closed: bool,
    pub applied_at: Option<Timestamp>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Match {
    /// The role may be closed, or not applied for: its thread or its title has then named it.
    Certain {
        id: i64,
        why: String,
    },
    Possible {
        ids: Vec<i64>,
        why: String,
    },
    None,
}

/// What ties a mail to an employer, the weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Tie {
    /// Somebody else names the company.
    Mention,
    /// The sender's domain is a contact's, or looks like the company's name.
    LikelyDomain,
    RelayText,
    RelayHeader,
    Domain,
    Contact,
    Thread,
}

impl Tie {
    fn why(self) -> &'static str {
        match self {
            Tie::Mention => "It names the company",
            Tie::LikelyDomain => "It seems to come from the company",
            Tie::RelayText | Tie::RelayHeader => "It comes from a recruiting system and names the company",
            Tie::Domain => "It comes from the company's domain",
            Tie::Contact => "It comes from your contact",
            Tie::Thread => "It answers a mail about this role",
        }
    }
}

/// `own` are the person's own addresses.
pub fn find(mail: &Mail, candidates: &[Candidate], own: &[&str]) -> Match {
    if own.iter().any(|own| sender::mailbox(own) == sender::mailbox(&mail.from.address)) {
        return Match::None;
    }
    let page = Page::of(mail);
    let ties: Vec<_> = candidates.iter().filter_map(|role| Some((sender::tie(mail, &page, role)?, role))).collect();
    let Some(best) = ties.iter().map(|(tie, _)| *tie).max() else { return Match::None };
    // A contact or a thread of one role may speak of another at the same company.
    let companies: Vec<_> = ties.iter().filter(|it| it.0 == best).map(|it| words::company_key(&it.1.company)).collect();
    let roles: Vec<_> = candidates.iter().filter(|it| companies.contains(&words::company_key(&it.company))).collect();
    let tied: Vec<_> = ties.iter().filter(|(tie, _)| *tie == best).map(|(_, role)| *role).collect();
    let named = page.named(&roles);
    if best < Tie::Contact && !is_about_applying(mail, &page, best, !named.is_empty()) {
        return Match::None;
    }

    let is_live = |role: &&Candidate| role.is_applied && !role.is_closed;
    let live: Vec<_> = roles.iter().copied().filter(is_live).collect();
    let chosen = match best {
        Tie::Thread => {
            let also_named = named.iter().filter(|role| tied.iter().all(|other| other.id != role.id));
            let all: Vec<_> = tied.iter().chain(also_named).copied().collect();
            let is_settled = named.len() == 1 && tied.iter().any(|role| role.id == named[0].id);
            if is_settled { named.clone() } else { all }
        }
        // The same job may have been applied for before.
        _ if named.len() > 1 && has_one_title(&named) && named.iter().any(is_live) => {
            named.iter().copied().filter(is_live).collect()
        }
        _ if !named.is_empty() => named.clone(),
        _ if !live.is_empty() => live,
        _ if page.has(Tag::Personal) || best == Tie::Contact => roles,
        _ => return Match::None,
    };
    let why = format!("{}{}", best.why(), if named.is_empty() { "" } else { ", and has the job's title" });
    let doubt = match chosen.as_slice() {
        [role] => doubt(mail, &page, role, best, !named.is_empty()),
        _ => Some("more than one role fits"),
    };
    match (doubt, chosen.as_slice()) {
        (None, [role]) => Match::Certain { id: role.id, why: format!("{why}.") },
        _ => Match::Possible {
            ids: chosen.iter().map(|role| role.id).collect(),
            why: format!("{why}, but {}.", doubt.unwrap_or_default()),
        },
    }
}

fn has_one_title(roles: &[&Candidate]) -> bool {
    let name = |role: &Candidate| (words::company_key(&role.company), words::key(&role.title));
    roles.windows(2).all(|pair| name(pair[0]) == name(pair[1]))
}

fn is_about_applying(mail: &Mail, page: &Page, tie: Tie, is_named: bool) -> bool {
    let is_personal = page.has(Tag::Personal);
    let is_circular = page.subject_has(Tag::Circular) && !page.subject_has(Tag::Personal);
    if is_circular || (page.has(Tag::Customer) && !(is_named && is_personal) && !page.has(Tag::Job)) {
        return false;
    }
    let is_from_person = !mail.is_bulk && !mail.is_automatic && !sender::is_robot(&mail.from);
    let is_event = !mail.calendars.is_empty() && !mail.is_bulk;
    match tie {
        Tie::Mention => (is_personal && (is_named || is_from_person)) || (is_named && is_event),
        _ if is_personal => true,
        _ if mail.is_bulk || page.has(Tag::Circular) => false,
        Tie::RelayText => is_named,
        _ => is_named || is_from_person || is_event,
    }
}

fn doubt(mail: &Mail, page: &Page, role: &Candidate, tie: Tie, is_named: bool) -> Option<&'static str> {
    let is_early = mail.date.zip(role.applied_at).is_some_and(|(sent, applied)| sent.duration_until(applied) > EARLY);
    let is_by_sender = tie != Tie::Thread && !is_named;
    let is_hiring = page.has(Tag::Personal) || (tie == Tie::Contact || is_named) && !page.has(Tag::Circular);
    [
        (mail.is_suspect, "its sender may be forged"),
        (is_early, "it is older than your application"),
        (mail.date.is_none() && tie != Tie::Thread, "it has no date"),
        (tie == Tie::Mention, "its sender is not known"),
        (!is_named && page.names_a_job(role), "it seems to name another job"),
        (is_by_sender && tie < Tie::RelayHeader, "it does not name the job"),
        (is_by_sender && tie == Tie::Contact && !sender::speaks_for(mail, page, role), "it does not name the company"),
        (is_by_sender && role.is_closed, "the role is closed"),
        (
            tie != Tie::Thread && !role.is_applied && !(is_named && page.has(Tag::Personal)),
            "no application is recorded",
        ),
        (is_by_sender && page.has(Tag::Customer), "it may be meant for a customer"),
        (tie != Tie::Thread && !is_hiring, "it does not speak of your application"),
    ]
    .into_iter()
    .find_map(|(holds, doubt)| holds.then_some(doubt))
}
