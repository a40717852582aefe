mod interview;
mod steps;
mod sweeping;

use protocol::onboarding::{Setup, SetupDone, SetupGet, SetupState, Step};
use words::counted;

use self::interview::{Interview, Stop};
use crate::Result;
use crate::host::Host;
use crate::store::setup;
use crate::table::{Handle, Show};
use crate::terminal::note;

impl Handle for SetupGet {
    fn handle(self, host: &mut Host) -> Result<SetupState> {
        setup::state(&host.home()?)
    }
}

impl Handle for SetupDone {
    fn handle(self, host: &mut Host) -> Result<SetupState> {
        setup::finish(&host.home()?, self.step)
    }
}

impl Handle for Setup {
    fn handle(self, host: &mut Host) -> Result<SetupState> {
        let home = host.home()?;
        let before = setup::state(&home)?;
        let is_revisit = before.done.len() == Step::ALL.len();
        let needs_cv = self.cv_file.is_some() || !before.has_profile;
        let is_due = |step: &Step| match step {
            Step::Cv => needs_cv,
            Step::Facts => needs_cv || is_revisit,
            _ => is_revisit || !before.done.contains(step),
        };
        let mut interview = Interview::open(&home)?;
        note("Enter keeps what is in brackets, or skips. A dash clears it. Each answer is saved, so stop at any time.");
        for step in Step::ALL.into_iter().filter(is_due) {
            match steps::ask(host, &mut interview, step, self.cv_file.as_deref()) {
                Ok(()) => drop(setup::finish(&home, step)?),
                Err(Stop::EndOfInput) => break,
                Err(Stop::Failed(failure)) => return Err(failure),
            }
        }
        host.rescore();
        // Answers to a step that was left halfway belong in the drafts too.
        if setup::state(&home)?.has_profile { setup::finish(&home, Step::Cv) } else { setup::state(&home) }
    }
}

impl Show for Setup {
    fn show(state: &SetupState) -> String {
        let drafts = "Your cv.md, profile.md, achievements.md and stories.md are in the data folder.";
        match Step::ALL.len() - state.done.len() {
            _ if !state.has_profile => "There is no profile yet. Run `jobwalk setup CV_FILE` to make one.".into(),
            0 => format!("Set-up is done. {drafts}"),
            left => format!(
                "Your profile is saved, and forms can be filled. {drafts}\n`jobwalk setup` goes on with {}.",
                counted(left, "more step")
            ),
        }
    }
}
