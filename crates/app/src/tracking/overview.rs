//! What needs the person, and where their jobs stand.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};

use protocol::overview::{Brief, BriefGet, Caution, ChangesGet, Standing, StatusGet};

use super::caution::caution;
use crate::command::Handle;
use crate::workspace::Workspace;
use crate::{Result, preferences};

impl Handle for BriefGet {
    fn handle(self, workspace: &mut Workspace) -> Result<Brief> {
        let waiting_times = workspace.waiting_times()?;
        let brief = workspace.tracker()?.brief(waiting_times)?;
        let cautions = cautions(workspace, &brief)?;
        let mail_problem = crate::store::mailbox::problem(&workspace.home()?)?;
        Ok(Brief { proposals: preferences::unopposed(workspace, brief.proposals), cautions, mail_problem, ..brief })
    }
}

/// They are worked out anew, as a closing date passes and the person's limits change while a job waits.
fn cautions(workspace: &mut Workspace, brief: &Brief) -> Result<Vec<Caution>> {
    let closing = brief.closing.iter().map(|closing| &closing.job).filter(|job| !brief.queue.jobs.contains(job));
    let jobs: Vec<_> = brief.queue.jobs.iter().chain(closing).collect();
    if jobs.is_empty() {
        return Ok(Vec::new());
    }
    let (matcher, rules, tracker) = (workspace.matcher(), workspace.rules()?, workspace.tracker()?);
    let (match_rules, mut cautions) = (tracker.match_rules()?, Vec::new());
    for job in jobs {
        let posting = tracker.as_posting(job)?;
        let fit = matcher.as_ref().map(|matcher| matcher.fit(&posting, &match_rules));
        cautions.extend(caution(tracker, job.id, fit.as_ref(), rules)?.map(|words| Caution { job: job.id, words }));
    }
    Ok(cautions)
}

impl Handle for StatusGet {
    fn handle(self, workspace: &mut Workspace) -> Result<Standing> {
        let (folder, has_profile) = (workspace.home()?.folder().to_owned(), workspace.profile().is_some());
        let tracker = workspace.tracker()?;
        Ok(Standing { counts: tracker.counts()?, sources: tracker.sources()?, has_profile, folder })
    }
}

impl Handle for ChangesGet {
    fn handle(self, workspace: &mut Workspace) -> Result<String> {
        let mut mark = DefaultHasher::new();
        (workspace.tracker()?.edition()?, crate::store::sweep_lock::is_taken(&workspace.home()?)).hash(&mut mark);
        for entry in fs::read_dir(workspace.home()?.folder()).into_iter().flatten().flatten() {
            if !entry.file_name().to_string_lossy().starts_with("tracker.db") {
                fs::metadata(entry.path()).map(|file| (file.len(), file.modified().ok())).ok().hash(&mut mark);
            }
        }
        Ok(format!("{:x}", mark.finish()))
    }
}
