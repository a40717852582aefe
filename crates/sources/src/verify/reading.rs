//! Reading what lies behind one link: through its system's API if it has one, or else as a page.

use dom::Snapshot;
use domain::posting::Posting;
use net::{Request, RequestError, Result, Web};
use posting::from_listing;

use crate::address;
use crate::systems::{Answer, EmployerBoard, System};

/// With less, a page is a shell that a script has yet to fill.
const LEAST_TEXT: usize = 200;

pub enum Finding {
    Job(Box<Posting>),
    /// A sentence that says it has closed, with no job to go with it.
    Gone(String),
    /// A sentence that says why there is nothing.
    Nothing(String),
}

pub struct Reading {
    pub finding: Finding,
    /// After redirects.
    pub url: String,
    /// Empty if an API answered.
    pub html: String,
    pub is_on_ats: bool,
    /// The site has no page there, or leads on to another.
    pub is_missing: bool,
}

/// `None` leaves it to the page. `suspicion` is the system's unproven word that the job has gone.
fn ask(
    system: &dyn System,
    web: &dyn Web,
    id: &str,
    url: &str,
    suspicion: &mut Option<String>,
) -> Result<Option<Reading>> {
    let finding = match system.job(web, id, url) {
        Ok(Answer::Has(job)) if !job.html.trim().is_empty() || job.closed.is_some() => {
            Finding::Job(from_listing(&job).into())
        }
        Ok(Answer::Gone(why)) => Finding::Gone(why),
        Ok(Answer::SeemsGone(why)) => {
            *suspicion = Some(why);
            return Ok(None);
        }
        Err(error) if error.is_passing() => return Err(error),
        _ => return Ok(None),
    };
    Ok(Some(Reading { finding, url: url.to_owned(), html: String::new(), is_on_ats: true, is_missing: false }))
}

fn is_on_ats(url: &str) -> bool {
    ats::AtsJob::from_url(url).is_some_and(|job| !job.board.is_empty())
}

/// `known` is the job's system and id, where the source knows them better than the URL does.
pub fn read(web: &dyn Web, request: &Request, known: Option<(&dyn System, &str)>) -> Result<Reading> {
    let url = &request.url;
    let (board, job) = (EmployerBoard::at(url), ats::AtsJob::from_url(url));
    let id = board.as_ref().and_then(|board| board.job_at(url));
    let known = known.or_else(|| Some((board.as_deref()?, id.as_deref()?)));
    let mut suspicion = None;
    if let Some((system, id)) = known
        && let Some(reading) = ask(system, web, id, url, &mut suspicion)?
    {
        return Ok(reading);
    }
    let reply = web.send(request)?;
    let html = reply.text();
    // A short link leads to the board, and an employer's own page embeds it.
    if let Some(job) = ats::AtsJob::from_url(&reply.url).or(job.clone()).filter(|_| known.is_none()) {
        let mut boards = EmployerBoard::at(&reply.url).into_iter().chain(EmployerBoard::all_in(&html));
        let board = boards.find(|board| board.name() == job.system);
        if let Some(system) = board.as_deref()
            && let Some(reading) = ask(system, web, &job.id, &reply.url, &mut suspicion)?
        {
            return Ok(reading);
        }
    }
    let is_missing = matches!(reply.status, 404 | 410);
    let reply = if is_missing { reply } else { reply.ok()? };
    let frames = [Snapshot::from_html(&html, &reply.url)];
    let is_described = |job: &Posting| !is_missing && (job.text.len() >= LEAST_TEXT || job.closed.is_some());
    let host = address::host(&reply.url);
    let has_moved = ats::job_key(&reply.url) != ats::job_key(url);
    let finding = match posting::read(&frames).filter(is_described) {
        Some(job) => Finding::Job(job.into()),
        None => match posting::read_anyway(&frames).closed.or(suspicion.filter(|_| is_missing || has_moved)) {
            Some(why) => Finding::Gone(why),
            None if is_missing => {
                Finding::Nothing(format!("{host} has no page at that link ({}), so it may have closed.", reply.status))
            }
            None if matches!(reply.not_data(), RequestError::Login(_)) => return Err(RequestError::Login(host)),
            None if has_moved => Finding::Nothing(format!(
                "The link leads on to a page of {host} that does not show the job, so it may have closed."
            )),
            None => Finding::Nothing(format!("{host} shows the job only in a browser.")),
        },
    };
    let stayed = address::origin(&reply.url) == address::origin(url);
    let is_on_ats = is_on_ats(&reply.url) || (stayed && (known.is_some() || is_on_ats(url)));
    Ok(Reading { finding, url: reply.url, html, is_on_ats, is_missing: is_missing || has_moved })
}
