//! What a command works with.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use posting::Posting;
use tracker::{Rules, Tracker};
use words::Date;

use crate::Result;
use crate::store::{Home, config, profile};

/// Only the tracker's connection is kept between commands. Files are read anew, so that edits by hand apply at once.
#[derive(Default)]
pub struct Host {
    tracker: Option<Tracker>,
    /// Work that goes on after a command's result is printed.
    pub afterwards: Option<Box<dyn FnOnce() -> Result<()>>>,
}

impl Host {
    pub fn home(&self) -> Result<Home> {
        Home::locate()
    }

    pub fn tracker(&mut self) -> Result<&mut Tracker> {
        let tracker = match self.tracker.take() {
            Some(open) => open,
            None => Tracker::open(&self.home()?.create()?.path("tracker.db"))?,
        };
        Ok(self.tracker.insert(tracker))
    }

    pub fn rules(&self) -> Result<Rules> {
        Ok(Rules { now: Timestamp::now(), live_days: config::LIVE_DAYS.read(&self.home()?)? })
    }

    /// `None` without a usable profile. `applicant get` and `doctor` are where a broken one is reported.
    pub fn fit(&self, posting: &Posting) -> Option<fit::Fit> {
        let (profile, _) = profile::read(&self.home().ok()?).ok()??;
        Some(fit::assess(posting, &profile, today()))
    }

    pub fn score(&self, posting: &Posting) -> Option<u8> {
        self.fit(posting).map(|fit| fit.score)
    }
}

pub fn today() -> Date {
    local_date(Timestamp::now())
}

pub fn local_date(at: Timestamp) -> Date {
    let local = at.to_zoned_datetime(TimeZone::system());
    Date { year: local.year().unsigned_abs(), month: local.month().unsigned_abs(), day: local.day().unsigned_abs() }
}
