//! "I have this": a requirement becomes a fact of the profile, and the jobs are judged again.

use protocol::onboarding::{ClaimAdd, Claimed, FactSet};

use crate::Result;
use crate::command::Handle;
use crate::screening::with_screener_and_basis;
use crate::workspace::Workspace;

/// The person waits for these. The next sweep judges the earlier ones.
const MOST_DROPS: usize = 3000;

impl Handle for ClaimAdd {
    fn handle(self, workspace: &mut Workspace) -> Result<Claimed> {
        FactSet { edits: self.edits }.handle(workspace)?;
        if !workspace.has_tracker() {
            return Ok(Claimed { returned: 0 });
        }
        with_screener_and_basis(workspace, |workspace, screener, basis| {
            let tracker = workspace.tracker()?;
            tracker.rescore(&|posting, _| (screener.assess)(posting), None)?;
            Ok(Claimed { returned: crate::sweep::judge_latest_drops(screener, basis, tracker, MOST_DROPS)? })
        })
    }
}
