//! Reading new mail. A mail about a job goes to the tracker, a job alert to the sweep, and any other nowhere.

use std::fs;
use std::time::Duration;

use domain::job::Status;
use domain::time::Time;
use jiff::civil::Date;
use jiff::{Timestamp, ToSpan, ZonedDateTime};
use mail::Mail;
use mail::calendar::{self, Method, When};
use mail::imap::{Cursor, Fetched, Next};
use mail::matching::{self, Candidate, Match};
use mail::meaning::{Kind, meaning};
use protocol::inbox::{EmailSync, Incoming, MailMeaning, Meeting, Synced};
use protocol::native::{Code, Failure};
use protocol::sources::SourceAdd;
use tracker::{AllowedAction, Arrival, Expecting, Tracker};
use words::{Finding, counted};

use super::{Login, failure, settings};
use crate::command::Handle;
use crate::store::Home;
use crate::store::inventory::{ALERTS, TRACKER};
use crate::store::mailbox::{self, Settings};
use crate::store::scratch::Scratch;
use crate::workspace::Workspace;
use crate::{Result, time};

const FIRST_DAYS: i64 = 30;
const ALERTS_KEPT: Duration = Duration::from_secs(14 * 24 * 3600);

fn candidate(Expecting { job, company, advert, contacts, message_ids, attempted }: Expecting) -> Candidate {
    let requisitions = job.url.as_deref().map(ats::ids_in).unwrap_or_default();
    let domains = company.sites.into_iter().filter(|site| !site.contains(':')).chain(job.url).collect();
    let applied_at = attempted.or(job.applied.map(Time::timestamp));
    Candidate {
        id: job.id,
        company: job.company,
        aliases: company.aliases,
        title: job.title,
        place: job.location.unwrap_or_default(),
        advert,
        requisitions,
        domains,
        contacts,
        message_ids,
        is_applied: applied_at.is_some(),
        is_closed: job.status > Status::Offer,
        applied_at,
    }
}

fn sense_of(kind: Kind) -> MailMeaning {
    match kind {
        Kind::Acknowledgement => MailMeaning::Acknowledgement,
        Kind::Rejection => MailMeaning::Rejection,
        Kind::Invitation => MailMeaning::Invitation,
        Kind::BookingLink => MailMeaning::BookingLink,
        Kind::Question => MailMeaning::Question,
        Kind::Offer => MailMeaning::Offer,
    }
}

/// The one event that a mail is about. Several, or a series, are left to the person.
fn meeting(mail: &Mail) -> Option<Meeting> {
    let mut events: Vec<_> = mail.calendars.iter().filter_map(|ics| calendar::events(ics).ok()).flatten().collect();
    events.retain(|event| event.method != Method::Other && !event.uid.is_empty());
    let event = events.first()?.clone();
    let is_single =
        events.iter().all(|other| other.uid == event.uid && !other.repeats && other.recurrence_id.is_none());
    let period = if let When::Exact { period, .. } = event.when { Some(period).filter(|_| is_single) } else { None };
    Some(Meeting {
        uid: event.uid,
        version: (event.sequence, event.stamp.or(mail.date).map_or(0, Timestamp::as_second)),
        is_cancelled: event.is_cancelled && is_single,
        at: period.map(|period| Time::from(period.start)),
        minutes: period.map_or(0, |period| period.end.duration_since(period.start).as_mins().try_into().unwrap_or(0)),
        summary: event.summary,
        place: event.meeting_link.unwrap_or(event.location),
        organiser: event.organiser.map(|it| if it.name.is_empty() { it.address } else { it.name }).unwrap_or_default(),
    })
}

struct Reader<'a> {
    home: &'a Home,
    tracker: Tracker,
    candidates: Vec<Candidate>,
    own: Vec<String>,
    name: String,
    synced: Synced,
}

impl Reader<'_> {
    fn arrival(&self, mail: &Mail) -> Result<Option<Arrival>> {
        let (meant, meeting) = (meaning(mail), meeting(mail));
        let own: Vec<&str> = self.own.iter().map(String::as_str).collect();
        let is_own = own.iter().any(|own| own.eq_ignore_ascii_case(&mail.from.address));
        // An event's UID is known only to those who were invited, so it threads as a Message-ID does.
        let invited =
            meeting.as_ref().filter(|_| !is_own).map(|it| self.tracker.invited_by(&it.uid)).transpose()?.flatten();
        let matched = match invited {
            Some(job) => {
                let ground = "It is about the calendar event of an interview".into();
                let by_event = Match { ids: vec![job], ground, is_about_the_only_job: false };
                Finding::unless(
                    by_event,
                    [(!mail.is_authenticated, "your mail provider does not vouch for its sender")],
                )
            }
            None => matching::find(mail, &self.candidates, &own, &self.name),
        };
        let Some(job) = matched.value() else { return Ok(None) };
        let is_update = invited.is_some() && meant.kind.value() != Some(&Kind::Rejection);
        let meant_sense = if is_update { Finding::Certain(MailMeaning::Invitation) } else { meant.kind.map(sense_of) };
        let is_beside_event = !matches!(meant_sense.value(), Some(MailMeaning::Invitation | MailMeaning::Rejection));
        let meant_sense = meant_sense.doubted_if(meeting.is_some() && is_beside_event, "it also has a calendar event");
        let sense = meant_sense.value().copied().unwrap_or(MailMeaning::Other);
        let is_news = matches!(sense, MailMeaning::Acknowledgement | MailMeaning::Rejection) && !meant.is_routine;
        let leave = match matched.is_certain() || job.is_about_the_only_job {
            true if matched.is_certain() && meant_sense.is_certain() => AllowedAction::Move,
            true if !is_news => AllowedAction::File,
            _ => AllowedAction::Ask,
        };
        let doubt = matched.doubt().or(meant_sense.doubt()).map(|doubt| format!(", but {doubt}")).unwrap_or_default();
        let sender = mail.reply_to.as_ref().unwrap_or(&mail.from);
        let incoming = Incoming {
            message_id: mail.message_id.clone(),
            references: mail.references.clone(),
            at: Time::from(mail.date.unwrap_or(Timestamp::MAX).min(Timestamp::now())),
            from_name: sender.name.clone(),
            from: sender.address.clone(),
            // A bounce says that the application did not arrive, which the person must hear.
            is_automatic: mail.is_automatic && !mail.is_bounce,
            subject: mail.subject.clone(),
            text: mail.text.clone(),
            sense,
            quote: meant.quote,
            why: format!("{}{doubt}.", job.ground),
            link: meant.link,
            meeting,
        };
        Ok(Some(Arrival { key: mail.key.clone(), mail: incoming, jobs: job.ids.clone(), leave }))
    }

    /// A friend's mail with a link to a job is no alert.
    fn keep_alert(&mut self, mail: &Mail, raw: &[u8]) -> Result<bool> {
        let is_robot = mail.is_bulk || mail.is_automatic || matching::is_robot(&mail.from);
        if !is_robot || sources::alert_leads(raw).is_empty() {
            return Ok(false);
        }
        let name = format!("{ALERTS}/{}.eml", crate::store::sha256(mail.key.as_bytes()));
        if !self.home.path(&name).exists() {
            self.synced.alerts += 1;
            if !self.synced.dry_run {
                self.home.lock()?.write(name, raw)?;
            }
        }
        Ok(true)
    }

    fn take(&mut self, Fetched { raw, is_cut, .. }: Fetched) -> Result<Next> {
        let mail = Mail::read(raw);
        if self.tracker.has_mail(&mail.key)? {
            return Ok(Next::Message);
        }
        let arrival = self.arrival(&mail)?;
        // An alert, too, may speak of offers.
        let is_vague = |it: &Arrival| {
            matches!(it.mail.sense, MailMeaning::Other | MailMeaning::Offer) && it.leave == AllowedAction::Ask
        };
        if arrival.as_ref().is_none_or(is_vague) && self.keep_alert(&mail, raw)? {
            return Ok(Next::Message);
        }
        // An invitation may follow a large attachment.
        if is_cut && arrival.is_some() {
            return Ok(Next::Whole);
        }
        if let Some(item) = arrival.map(|it| self.tracker.take_mail(&it, Timestamp::now())).transpose()?.flatten() {
            self.synced.items.push(item);
            // The next mail may be in this one's thread, or find its job moved.
            self.expect()?;
        }
        Ok(Next::Message)
    }

    fn expect(&mut self) -> Result<()> {
        self.candidates = self.tracker.expecting(Timestamp::now())?.into_iter().map(candidate).collect();
        Ok(())
    }

    /// The cursor is kept however it ends. A mail that is read again after a kill is known by its key.
    fn read(&mut self, login: &Login, since: Option<Date>) -> Result<()> {
        let mut imap = login.imap()?;
        let first_day = since.unwrap_or_else(|| ZonedDateTime::now().date().saturating_sub(FIRST_DAYS.days()));
        let mut withheld = 0;
        for folder in login.settings.folders() {
            let name = format!("{} {folder}", login.settings.key_name());
            let known = self.tracker.mail_cursor(&name)?;
            let cursor =
                known.filter(|_| since.is_none()).map(|(uid_validity, last_uid)| Cursor { uid_validity, last_uid });
            let (mut reached, mut taken) = (None, Ok(()));
            let each = |fetched: Fetched| {
                let next = self.take(fetched).unwrap_or_else(|failure| {
                    taken = Err(failure);
                    Next::Stop
                });
                if next == Next::Message {
                    self.synced.read += 1;
                    reached = Some(fetched.cursor);
                }
                next
            };
            let ended = imap.read_new(&folder, cursor, Some(first_day), each);
            // With a later day given, the mail between the cursor and that day is still to be read.
            let reached =
                ended.as_ref().ok().map(|it| it.cursor).or(reached).filter(|_| since.is_none() || known.is_none());
            reached.map(|it| self.tracker.keep_mail_cursor(&name, (it.uid_validity, it.last_uid))).transpose()?;
            withheld += taken.and(ended.map_err(failure))?.withheld;
        }
        imap.close();
        let problem = format!("The mail server withheld {}. The others are read.", counted(withheld, "mail"));
        if withheld == 0 { Ok(()) } else { Err(Failure::new(Code::Other, problem)) }
    }
}

/// Makes the folder a source when the first alert comes. If the person then removes that source, it stays removed.
fn tend_alerts(workspace: &mut Workspace, home: &Home, was_there: bool) -> Result<()> {
    let Ok(files) = fs::read_dir(home.path(ALERTS)) else { return Ok(()) };
    let is_old = |file: &fs::DirEntry| {
        file.metadata().and_then(|it| it.modified()).is_ok_and(|at| at.elapsed().is_ok_and(|age| age > ALERTS_KEPT))
    };
    files.flatten().filter(is_old).for_each(|file| drop(fs::remove_file(file.path())));
    if !was_there {
        let url = home.path(ALERTS).to_string_lossy().into();
        SourceAdd { url, name: Some("Job alerts by mail".into()), ..SourceAdd::default() }.handle(workspace)?;
    }
    Ok(())
}

impl Handle for EmailSync {
    fn handle(self, workspace: &mut Workspace) -> Result<Synced> {
        let (home, since) = (workspace.home()?, self.since.as_deref().map(time::parse_past_date).transpose()?);
        let synced = sync(workspace, &home, settings(&home)?, since, self.dry_run);
        if self.dry_run { synced } else { mailbox::noting(&home, synced) }
    }
}

fn sync(
    workspace: &mut Workspace,
    home: &Home,
    settings: Settings,
    since: Option<Date>,
    dry_run: bool,
) -> Result<Synced> {
    let login = Login::new(home, settings)?;
    let scratch = dry_run.then(|| Scratch::new(home)).transpose()?;
    let path = scratch.as_ref().map_or(home.path(TRACKER), |folder| folder.path().join(TRACKER));
    if dry_run {
        workspace.tracker()?.copy_to(&path)?;
    }
    let (email, name) = workspace.profile().map(|it| (it.basics.email, it.basics.name)).unzip();
    let (own, name) = ([login.settings.address.clone()].into_iter().chain(email).collect(), name.unwrap_or_default());
    let synced = Synced { dry_run, ..Synced::default() };
    let mut reader = Reader { home, tracker: Tracker::open(&path)?, candidates: Vec::new(), own, name, synced };
    let had_alerts = home.path(ALERTS).exists();
    let read = reader.expect().and_then(|()| reader.read(&login, since));
    let tended = if dry_run { Ok(()) } else { tend_alerts(workspace, home, had_alerts) };
    read.and(tended).map(|()| reader.synced)
}
