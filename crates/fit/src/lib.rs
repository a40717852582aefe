//! Scores a posting against a profile, and finds what rules it out.

mod model;
pub use model::*;

pub fn assess(_posting: &posting::Posting, _profile: &profile::Profile, _today: words::Date) -> Fit {
    let pay = PayFit { verdict: PayVerdict::Unknown, note: String::new() };
    Fit { score: 60, parts: Vec::new(), blockers: Vec::new(), flags: Vec::new(), skills: Vec::new(), pay }
}
