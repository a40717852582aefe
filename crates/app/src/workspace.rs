//! What a command works with.

use std::path::{Path, PathBuf};

use domain::event::Actor;
use domain::fit::Fit;
use domain::posting::Posting;
use domain::profile::Profile;
use jiff::Timestamp;
use tracker::{Rules, Tracker, WaitingTimes};

use crate::matcher::Matcher;
use crate::store::inventory::TRACKER;
use crate::store::{Home, config, exports, profile, restoration, scratch};
use crate::terminal::Terminal;
use crate::{Result, bad_input};

/// How many of the latest open jobs are scored anew after a change to the profile or the rules.
const MOST_RESCORED: u32 = 500;

/// Decided by the transport, never by an argument.
#[derive(Clone, Copy, PartialEq)]
pub enum Caller {
    Cli,
    Panel,
    /// The chat's model.
    Assistant,
    /// Over MCP.
    Agent,
}

/// The tracker's connection is kept between commands. Files are read anew, so that edits by hand apply at once.
pub struct Workspace {
    caller: Caller,
    terminal: &'static dyn Terminal,
    home: Option<Home>,
    tracker: Option<Tracker>,
    /// A backup that the dashboard sends in pieces.
    pub(crate) upload: Option<std::fs::File>,
}

impl Workspace {
    pub fn new(caller: Caller, terminal: &'static dyn Terminal) -> Self {
        Workspace { caller, terminal, home: None, tracker: None, upload: None }
    }

    pub fn terminal(&self) -> &'static dyn Terminal {
        self.terminal
    }

    pub fn caller(&self) -> Caller {
        self.caller
    }

    /// Standard input is the person's, and not the browser's.
    pub fn is_cli(&self) -> bool {
        self.caller == Caller::Cli
    }

    pub fn is_person(&self) -> bool {
        matches!(self.caller, Caller::Cli | Caller::Panel)
    }

    pub fn actor(&self) -> Actor {
        if self.is_person() { Actor::User } else { Actor::Agent }
    }

    /// Where a path leads for this caller.
    pub fn place(&self, path: &Path) -> Result<PathBuf> {
        if self.is_person() { Ok(path.into()) } else { exports::place(&self.home()?, path) }
    }

    pub fn home(&self) -> Result<Home> {
        self.home.clone().map_or_else(Home::locate, Ok)
    }

    pub fn move_to(&mut self, home: Home) {
        (self.home, self.tracker) = (Some(home), None);
    }

    /// Deals with what a process that was killed has left in the data folder.
    pub fn recover(&self) -> Result<()> {
        let Ok(home) = self.home() else { return Ok(()) };
        if restoration::finish(&home)? {
            self.terminal
                .note("A restore was interrupted, and is now finished. Your earlier data is in the backups folder.");
        }
        scratch::clear_leftovers(&home).ok();
        Ok(())
    }

    pub fn standard_input(&self) -> Result<String> {
        if self.is_cli() { self.terminal.all_input() } else { Err(bad_input("Paste the text itself.")) }
    }

    /// It is asked for, since a flag would leave it in the shell's history.
    pub fn secret(&self, what: &str) -> Result<String> {
        let given = self.is_cli().then(|| self.terminal.secret(what)).flatten();
        given.ok_or_else(|| bad_input(format!("This is missing: {what}.")))
    }

    pub fn tracker(&mut self) -> Result<&mut Tracker> {
        let tracker = match self.tracker.take() {
            Some(open) => open,
            None => Tracker::open(&self.home()?.create()?.path(TRACKER))?,
        };
        Ok(self.tracker.insert(tracker))
    }

    /// Before its file may be replaced.
    pub fn close_tracker(&mut self) {
        self.tracker = None;
    }

    /// For a command that should not create one.
    pub fn has_tracker(&self) -> bool {
        self.tracker.is_some() || self.home().is_ok_and(|home| home.path(TRACKER).exists())
    }

    pub fn rules(&self) -> Result<Rules> {
        Ok(Rules { now: Timestamp::now(), live_days: config::LIVE_DAYS.read(&self.home()?)? })
    }

    pub fn waiting_times(&self) -> Result<WaitingTimes> {
        let home = self.home()?;
        let (follow_up_days, stale_days) = (config::FOLLOW_UP_DAYS.read(&home)?, config::STALE_DAYS.read(&home)?);
        Ok(WaitingTimes { now: Timestamp::now(), today: crate::time::today(), follow_up_days, stale_days })
    }

    /// `None` without a usable one. `applicant get` and `doctor` are where a broken one is reported.
    pub fn profile(&self) -> Option<Profile> {
        Some(profile::read(&self.home().ok()?).ok()??.0)
    }

    /// For work that drops jobs, and so must not go on without a file that is broken.
    pub fn strict_matcher(&self) -> Result<Matcher> {
        let home = self.home()?;
        Matcher::new(&home, profile::read(&home)?.ok_or_else(profile::missing)?.0)
    }

    /// `None` without a usable profile. `doctor` and the commute's own commands report a broken table of journeys.
    pub fn matcher(&self) -> Option<Matcher> {
        self.strict_matcher().ok().or_else(|| self.profile().map(Matcher::without_journeys))
    }

    /// `None` without a profile, or when the person's rules cannot be read.
    pub fn fit(&mut self, posting: &Posting) -> Option<Fit> {
        let matcher = self.matcher()?;
        let rules = if self.has_tracker() { self.tracker().ok()?.match_rules().ok()? } else { Vec::new() };
        Some(matcher.fit(posting, &rules))
    }

    /// After a change to the profile or the rules. That change stands even if this fails.
    pub fn rescore(&mut self) {
        if let Some(matcher) = self.matcher().filter(|_| self.has_tracker())
            && let Ok(tracker) = self.tracker()
        {
            tracker.rescore(&|posting, rules| matcher.fit(posting, rules), Some(MOST_RESCORED)).ok();
        }
    }
}
