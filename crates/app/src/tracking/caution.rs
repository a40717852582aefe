//! What speaks against applying for a job that is on the person's list.

use domain::fit::Fit;
use domain::job::JobId;
use protocol::approval::RefusalCode;
use tracker::{Result, Rules, Tracker};

/// The first of what its fit and the gate say. That it is not verified yet shows elsewhere, and is no reason against it.
pub fn caution(tracker: &Tracker, job: JobId, fit: Option<&Fit>, rules: Rules) -> Result<Option<String>> {
    if let Some(caution) = fit.and_then(Fit::caution) {
        return Ok(Some(caution));
    }
    let mut refusals = tracker.gate_of(job, rules)?.1.into_iter();
    Ok(refusals.find(|refusal| refusal.code != RefusalCode::Unverified).map(|refusal| refusal.message))
}
