//! The match card: which job a page is about, and all that is known of it.

use dom::Snapshot;
use domain::job::{Job, Sighting};
use domain::posting::Posting;
use jiff::Timestamp;
use protocol::card::{Card, CardGet, Subject};
use tracker::{Rules, Tracker};

use crate::command::Handle;
use crate::store::config::LIVE_DAYS;
use crate::time::today;
use crate::workspace::Workspace;
use crate::{Result, job_documents, model, source};

impl Handle for CardGet {
    fn handle(self, workspace: &mut Workspace) -> Result<Option<Card>> {
        let CardGet { subject, form_url, screening, attempt, as_one, attached, step } = self;
        // A broken config.toml is reported by `applicant get`, and should not cost the card.
        let rules = workspace.rules().unwrap_or(Rules { now: Timestamp::now(), live_days: LIVE_DAYS.default_value() });
        let is_page = matches!(subject, Subject::Page { .. });
        let frames: Vec<String> = match &subject {
            Subject::Page { frames, .. } => frames.iter().map(|frame| frame.url.clone()).collect(),
            _ => Vec::new(),
        };
        let mut ban = match &subject {
            Subject::Page { frames, .. } if form_url.is_some() => job_documents::ai_ban(frames, &Posting::default()),
            _ => None,
        };
        let posting = match subject {
            Subject::Page { frames, came_from, insist } => {
                let page = Page { frames: &frames, form_url: form_url.as_deref() };
                page.job(workspace, came_from.map(|posting| *posting), insist)?
            }
            Subject::Pasted { url, text } => Some(posting::from_text(&text, &url)),
            Subject::Known(posting) => Some(*posting),
        };
        let Some(posting) = posting else { return Ok(None) };

        let mut sighting = Sighting { posting, form_url };
        if is_page {
            crate::screening::complete_check(workspace, &sighting)?;
        }
        let job = workspace.tracker()?.find(&sighting)?;
        let id = job.as_ref().map(|job| job.id);
        // A broken file of the person's should cost its part of the card, and not the card.
        let files = id.map(|id| job_documents::attachments(workspace, id, as_one)).transpose();
        let (documents, document_notes) =
            files.map_or_else(|failure| (Vec::new(), vec![failure.message]), Option::unwrap_or_default);
        let cv_as_word =
            sighting.form_url.as_ref().and_then(|_| job_documents::cv_as_word(workspace, &sighting.posting).ok()?);
        let has_model = model::is_set_up(&workspace.home()?);
        let tracker = workspace.tracker()?;
        let opinion = id.map(|id| tracker.opinion(id)).transpose()?.flatten();
        if let Some(job) = job.as_ref().filter(|_| is_page) {
            sighting.posting = filled_in(tracker, job, sighting.posting)?;
        }
        posting::add_screening(&mut sighting.posting, &screening);
        // Kept among the form's questions, it is remembered once the page is no longer sent.
        sighting.posting.screening.extend(ban.take_if(|ban| !sighting.posting.screening.contains(ban)));
        Ok(Some(Card {
            documents,
            document_notes,
            cv_as_word,
            has_model,
            opinion: opinion.as_ref().map(job_documents::opinion_lines).unwrap_or_default(),
            bans_ai: sighting.form_url.is_some() && job_documents::ai_ban(&[], &sighting.posting).is_some(),
            refusals: tracker.gate(&sighting, attempt, rules)?,
            history: tracker.history(&sighting, job.as_ref().map(|job| job.id))?,
            draft: tracker.draft_of(&sighting, rules.now)?,
            passing: tracker
                .passing_buttons(sighting.form_url.as_deref().unwrap_or(&sighting.posting.url), step.as_ref())?,
            fit: workspace.fit(&sighting.posting),
            faults: attached.map(|files| {
                job_documents::faults(workspace, id, &sighting.posting, &files)
                    .unwrap_or_else(|failure| vec![failure.message])
            }),
            watchable: source::unwatched(
                workspace,
                [&sighting.posting.url].into_iter().chain(&sighting.form_url).chain(&frames).map(String::as_str),
            )
            .map(str::to_owned),
            posting: sighting.posting,
            job,
            today: today(),
        }))
    }
}

struct Page<'a> {
    frames: &'a [Snapshot],
    form_url: Option<&'a str>,
}

impl Page<'_> {
    fn job(&self, workspace: &mut Workspace, came_from: Option<Posting>, insist: bool) -> Result<Option<Posting>> {
        if let Some(own) = posting::read(self.frames) {
            let drafted = workspace.tracker()?.draft_at(&self.urls(), Timestamp::now())?.map(|draft| draft.job.posting);
            return Ok(Some(match drafted.filter(|draft| self.continues(&own, draft)).or(came_from) {
                Some(earlier) if self.continues(&own, &earlier) && earlier.text.len() > own.text.len() => {
                    Posting { closed: own.closed, maybe_closed: own.maybe_closed, ..earlier }
                }
                _ => own,
            }));
        }
        if self.form_url.is_none() && !insist {
            return Ok(came_from);
        }
        if let Some(earlier) = came_from.filter(|earlier| !self.is_another_job_than(earlier)) {
            return Ok(Some(earlier));
        }
        let (tracker, urls) = (workspace.tracker()?, self.urls());
        let fits = |posting: &Posting| !self.is_another_job_than(posting);
        if let Some(stored) = tracker.posting_at(&urls)?.filter(fits) {
            return Ok(Some(stored));
        }
        let drafted = tracker.draft_at(&urls, Timestamp::now())?.map(|draft| draft.job.posting).filter(fits);
        Ok(Some(drafted.unwrap_or_else(|| posting::read_anyway(self.frames))))
    }

    /// The form's first: the page around it may be the same for every job.
    fn urls(&self) -> Vec<&str> {
        self.form_url.into_iter().chain(self.frames.first().map(|top| top.url.as_str())).collect()
    }

    fn continues(&self, own: &Posting, earlier: &Posting) -> bool {
        let names = |posting: &Posting| {
            Some((words::key(posting.title.as_deref()?), words::company_key(posting.company.as_deref()?)))
        };
        let by_key = own.key().is_some() && own.key() == earlier.key();
        let by_names = self.form_url.is_some() && names(own).is_some() && names(own) == names(earlier);
        by_key || (by_names && !self.is_another_job_than(earlier))
    }

    fn is_another_job_than(&self, posting: &Posting) -> bool {
        let here = self.urls().into_iter().find_map(ats::AtsJob::from_url);
        let there = posting.ats.clone().or_else(|| ats::AtsJob::from_url(&posting.url));
        here.zip(there).is_some_and(|(here, there)| here.key() != there.key())
    }
}

/// Whether it has closed is always the page's to say.
fn filled_in(tracker: &Tracker, job: &Job, own: Posting) -> Result<Posting> {
    let Some(stored) = tracker.posting(job.id)? else { return Ok(own) };
    Ok(if tracker::is_poorer(&own, &stored) {
        Posting {
            closed: own.closed,
            maybe_closed: own.maybe_closed,
            title: stored.title.or(own.title),
            company: stored.company.or(own.company),
            ..stored
        }
    } else {
        Posting { title: own.title.or(stored.title), company: own.company.or(stored.company), ..own }
    })
}
