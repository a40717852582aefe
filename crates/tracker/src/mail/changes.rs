//! What a mail does to its job, and taking that back.

use domain::event::{Actor, EventKind};
use domain::job::{Closure, Job, JobId, Status};
use domain::time::Time;
use jiff::Timestamp;
use protocol::approval::AttemptId;
use protocol::inbox::{Handling, Incoming, MailMeaning, Meeting};
use protocol::records::{Interview, InterviewDetails, InterviewId, Progress};
use rusqlite::{Connection, params};
use serde::{Deserialize, Serialize};

use crate::columns::{Json, first, rows};
use crate::events::NewEvent;
use crate::family::FAMILY;
use crate::state::State;
use crate::{Error, Result, attempts, interviews};

#[derive(Serialize, Deserialize)]
pub struct Change {
    pub words: String,
    #[serde(rename = "role")]
    job: JobId,
    /// The event that moved the job, and the state that it left.
    moved: Option<(i64, State)>,
    /// Those that it showed to have gone through.
    attempts: Vec<AttemptId>,
    invited: Option<Invited>,
}

#[derive(Serialize, Deserialize)]
struct Invited {
    uid: String,
    interview: InterviewId,
    version: (u32, i64),
    /// `None` if the mail made the interview.
    before: Option<(Interview, (u32, i64))>,
}

fn last_move(db: &Connection, job: JobId) -> Result<Option<i64>> {
    Ok(first(db, "SELECT max(id) FROM events WHERE role = ?1 AND status IS NOT NULL", [job])?.flatten())
}

pub fn would_move(db: &Connection, job: &Job, mail: &Incoming) -> Result<bool> {
    Ok(match mail.sense {
        _ if mail.meeting.is_some() => true,
        MailMeaning::Rejection => job.status != Status::Closed,
        MailMeaning::Offer => job.status != Status::Offer,
        MailMeaning::Acknowledgement => job.applied.is_none() || !attempts::open_on(db, job.id)?.is_empty(),
        _ => false,
    })
}

fn invitation(db: &Connection, uid: &str) -> Result<Option<(Interview, (u32, i64))>> {
    let sql = "SELECT interview, version FROM invitations WHERE uid = ?1";
    let found = rows(db, sql, [uid], |row| <(InterviewId, Json<(u32, i64)>)>::try_from(row))?.pop();
    found.map(|(id, Json(version))| Ok((interviews::get(db, id)?, version))).transpose()
}

/// Whether the event's cancellation was read first, as happens across folders.
fn is_called_off(db: &Connection, job: &Job, meeting: &Meeting) -> Result<bool> {
    let sql = format!("SELECT mail -> 'meeting' FROM mails WHERE role IN {FAMILY} AND mail ->> '$.meeting.uid' = ?2");
    let told = rows(db, &sql, params![job.id, meeting.uid], |row| row.get::<_, Json<Meeting>>(0))?;
    let is_cancelled = told.iter().any(|Json(it)| it.is_cancelled && it.version >= meeting.version);
    Ok(is_cancelled && !meeting.is_cancelled)
}

fn keep_invitation(db: &Connection, uid: &str, interview: InterviewId, version: (u32, i64)) -> Result<()> {
    Ok(db
        .execute("INSERT OR REPLACE INTO invitations VALUES (?1, ?2, ?3)", params![uid, interview, Json(version)])
        .map(drop)?)
}

/// Makes, moves or cancels the interview. `None` if the event says nothing new, or nothing exact.
fn follow(db: &Connection, job: &Job, meeting: &Meeting) -> Result<Option<(&'static str, Invited)>> {
    let (before, at) = (invitation(db, &meeting.uid)?, meeting.at.map(Time::timestamp));
    let given = |text: &String| Some(words::clip(text, 500)).filter(|text| !text.is_empty());
    let details = InterviewDetails {
        minutes: Some(meeting.minutes.clamp(1, 24 * 60)),
        kind: given(&meeting.summary),
        with: given(&meeting.organiser),
        place: given(&meeting.place),
        notes: None,
    };
    let (words, interview) = match (&before, at) {
        (Some((_, known)), _) if *known >= meeting.version => return Ok(None),
        (Some((old, _)), _) if meeting.is_cancelled => {
            interviews::change(db, old.id, None, Some(Progress::Cancelled), &InterviewDetails::default())?;
            ("The interview is cancelled", old.id)
        }
        (Some((old, known)), Some(at)) => {
            // One that is only sent again must not reopen an interview that was held or called off.
            let is_revised = known.0 < meeting.version.0 || old.at.timestamp() != at;
            interviews::change(db, old.id, Some(at), is_revised.then_some(Progress::Planned), &details)?;
            ("The interview is updated", old.id)
        }
        (None, Some(at)) if !meeting.is_cancelled => {
            // The person may have entered it by hand already.
            let is_same = |it: &Interview| it.status == Progress::Planned && it.at.timestamp() == at;
            if let Some(known) = interviews::of_job(db, job.id)?.into_iter().find(is_same) {
                return keep_invitation(db, &meeting.uid, known.id, meeting.version).map(|()| None);
            }
            ("An interview is planned", interviews::insert(db, job.id, at, &details)?)
        }
        _ => return Ok(None),
    };
    keep_invitation(db, &meeting.uid, interview, meeting.version)?;
    Ok(Some((words, Invited { uid: meeting.uid.clone(), interview, version: meeting.version, before })))
}

/// On its own a mail moves only an application that is out, or shows that it is. The person's yes moves any job.
pub fn make(
    db: &Connection,
    job: &Job,
    mail: &Incoming,
    actor: Actor,
    now: Timestamp,
) -> Result<(Handling, Option<Change>)> {
    let (at, is_told) = (mail.at.timestamp().min(now), actor == Actor::User);
    let (before, sent_by) = (State::of(db, job.id)?, format!("Mail from {}", mail.from));
    let open: Vec<AttemptId> = attempts::open_on(db, job.id)?.into_iter().map(|(id, _)| id).collect();
    let is_out = job.status.is_live() || !open.is_empty();
    let entry = |kind| NewEvent::by(actor, kind).reason(sent_by.as_str()).evidence(mail.quote.as_str());
    let meeting = mail.meeting.as_ref().filter(|_| !matches!(mail.sense, MailMeaning::Rejection | MailMeaning::Offer));
    let (words, entry, invited, status) = match (mail.sense, meeting) {
        (_, Some(meeting)) if !is_told && is_called_off(db, job, meeting)? => return Ok((Handling::Filed, None)),
        (_, Some(_)) if !is_out && !is_told => return Ok((Handling::Proposed, None)),
        (_, Some(meeting)) => {
            let Some((words, invited)) = follow(db, job, meeting)? else {
                let is_known = invitation(db, &meeting.uid)?.is_some_and(|(_, known)| known >= meeting.version);
                return Ok((if is_known { Handling::Filed } else { Handling::NeedsYou }, None));
            };
            let moves = !meeting.is_cancelled && !matches!(job.status, Status::Interviewing | Status::Offer);
            (words, entry(EventKind::Interview), Some(invited), moves.then_some(Status::Interviewing))
        }
        (MailMeaning::Rejection, _) if job.status == Status::Closed && !is_told => return Ok((Handling::Filed, None)),
        (MailMeaning::Rejection, _)
            if !is_told && (!is_out || matches!(job.status, Status::Interviewing | Status::Offer)) =>
        {
            return Ok((Handling::Proposed, None));
        }
        (MailMeaning::Rejection, _) => (
            "Closed as rejected",
            entry(EventKind::Status).closure(Some(Closure::Rejected)),
            None,
            Some(Status::Closed),
        ),
        (MailMeaning::Offer, _) if job.status != Status::Offer && !is_told => return Ok((Handling::Proposed, None)),
        (MailMeaning::Offer, _) if job.status != Status::Offer => {
            ("Recorded as an offer", entry(EventKind::Status), None, Some(Status::Offer))
        }
        (MailMeaning::Acknowledgement, _) if job.applied.is_some() && open.is_empty() => {
            ("The application is confirmed", entry(EventKind::Confirmed), None, None)
        }
        (MailMeaning::Acknowledgement, _) if !job.status.is_open() && !is_out && !is_told => {
            return Ok((Handling::Proposed, None));
        }
        (MailMeaning::Acknowledgement, _) => {
            ("Marked as applied", entry(EventKind::Confirmed), None, (!job.status.is_live()).then_some(Status::Applied))
        }
        (MailMeaning::Other, _) if mail.is_automatic => return Ok((Handling::Filed, None)),
        _ => {
            entry(EventKind::Replied).record(db, job.id, at)?;
            // Someone has answered, so the wait for a follow-up starts again.
            db.execute(
                "UPDATE roles SET since = max(since, ?2) WHERE id = ?1 AND status = 'applied'",
                params![job.id, Time::from(at)],
            )?;
            return Ok((Handling::NeedsYou, None));
        }
    };
    let confirmation = Some(mail.quote.as_str()).filter(|_| mail.sense == MailMeaning::Acknowledgement);
    open.iter().try_for_each(|id| attempts::Attempt::get(db, *id)?.close_as_applied(db, confirmation, at))?;
    entry.status(status).record(db, job.id, at)?;
    let moved = last_move(db, job.id)?.filter(|_| status.is_some()).map(|event| (event, before));
    Ok((Handling::Acted, Some(Change { words: words.into(), job: job.id, moved, attempts: open, invited })))
}

pub fn undo(db: &Connection, change: Change, now: Timestamp) -> Result<()> {
    let job = change.job;
    if let Some(Invited { uid, interview, version, before }) = change.invited {
        if invitation(db, &uid)?.is_some_and(|(_, known)| known != version) {
            return Err(Error::BadInput("A later mail has changed that interview. Undo that one first."));
        }
        match before {
            None => drop(db.execute("DELETE FROM interviews WHERE id = ?1", [interview])?),
            Some((Interview { at, status, minutes, kind, with, place, .. }, version)) => {
                let [kind, with, place] = [kind, with, place].map(|text| Some(text.unwrap_or_default()));
                let details = InterviewDetails { minutes: Some(minutes), kind, with, place, notes: None };
                interviews::change(db, interview, Some(at.timestamp()), Some(status), &details)?;
                keep_invitation(db, &uid, interview, version)?;
            }
        }
    }
    change.attempts.into_iter().try_for_each(|attempt| attempts::reopen(db, attempt))?;
    let undone = NewEvent::by_user(EventKind::Undone).reason(change.words.as_str());
    let Some((event, before)) = change.moved else { return undone.record(db, job, now) };
    let is_settled = "SELECT count(*) = 0 OR (SELECT kind = 'undone' AND status = ?3 FROM events WHERE id = ?4)
        FROM events WHERE role = ?1 AND id > ?2 AND status IS NOT NULL";
    let then: Option<String> = first(db, "SELECT status FROM events WHERE id = ?1", [event])?;
    if first(db, is_settled, params![job, event, then, last_move(db, job)?])? != Some(true) {
        return Err(Error::BadInput("That job has moved since. Change its status instead."));
    }
    undone.status(before.status).closure(before.closure).record(db, job, now)?;
    before.write_progress(db, job)
}
