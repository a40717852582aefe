//! What becomes of a posting.

use domain::fit::{Concern, Finding, Fit};
use domain::job::Sighting;
use domain::posting::Posting;
use sources::Verification;
use tracker::{LOW_SCORE, Ruling, Seen, UNLIKE_TITLE};

/// A posting above this is worth a look whatever its title.
pub const STRONG: u8 = 70;

pub struct Screener<'a> {
    pub assess: &'a (dyn Fn(&Posting) -> Fit + Sync),
    /// With 0, neither a score nor a title drops a job.
    pub min_score: u8,
}

fn blocked(blocker: &Finding) -> Ruling {
    let evidence = blocker.quotes.first().unwrap_or(&blocker.summary).clone();
    let name = blocker.kind.name();
    let cut = match blocker.kind {
        Concern::Closed => return Ruling::Closed(evidence),
        Concern::Rule => blocker.summary.trim_start_matches("Your rule: ").to_owned(),
        _ => words::capital(name),
    };
    Ruling::Dropped { cut, reason: blocker.summary.clone(), evidence }
}

impl Screener<'_> {
    pub fn fit(&self, posting: &Posting) -> Fit {
        (self.assess)(posting)
    }

    fn by_title(&self, posting: &Posting, fit: &Fit) -> Option<Ruling> {
        let is_preferred = fit.nudges.iter().any(|nudge| nudge.points > 0);
        let reason = fit::unlike_title(fit).filter(|_| self.min_score > 0 && !is_preferred)?.to_owned();
        Some(Ruling::Dropped { cut: UNLIKE_TITLE.into(), reason, evidence: posting.title.clone()? })
    }

    fn by_score(&self, fit: &Fit) -> Option<Ruling> {
        (fit.score < self.min_score).then(|| {
            let parts = fit.parts.iter().map(|part| format!("{} {}/{}", part.name, part.points, part.out_of));
            let reason = format!("It scores {}, and your least is {}", fit.score, self.min_score);
            Ruling::Dropped { cut: LOW_SCORE.into(), reason, evidence: parts.collect::<Vec<_>>().join(", ") }
        })
    }

    /// For a posting that is read as far as it will be.
    pub fn ruling(&self, posting: &Posting, fit: &Fit) -> Ruling {
        let by_title = || self.by_title(posting, fit).filter(|_| fit.score <= STRONG);
        fit.blockers.first().map(blocked).or_else(by_title).or_else(|| self.by_score(fit)).unwrap_or(Ruling::Fits)
    }

    pub fn ruled_out(&self, posting: &Posting) -> Option<Ruling> {
        self.fit(posting).blockers.first().map(blocked)
    }

    /// `None` for a job that is likely ruled out. That drops nothing, but it is not urged on the person either.
    pub fn for_the_queue(&self, posting: &Posting) -> Option<Ruling> {
        let fit = self.fit(posting);
        Some(self.ruling(posting, &fit)).filter(|it| !matches!(it, Ruling::Fits) || fit.likely_blocker().is_none())
    }

    /// What the title and the company alone rule out. A board's tags are not the employer's word, and drop nothing.
    pub fn by_names(&self, posting: &Posting) -> Option<Ruling> {
        let names = Posting { title: posting.title.clone(), company: posting.company.clone(), ..Posting::default() };
        let fit = self.fit(&names);
        // A link's caption may be no title at all, such as "Read more".
        let is_title = posting.title.as_ref().is_some_and(|it| posting::names_a_job(it) || it.split(' ').count() > 3);
        fit.blockers.first().map(blocked).or_else(|| self.by_title(&names, &fit).filter(|_| is_title))
    }

    /// For a job whose posting has been read.
    pub fn read(&self, job: Sighting, verified: bool) -> Seen {
        let fit = self.fit(&job.posting);
        Seen { ruling: self.ruling(&job.posting, &fit), job, fit, verified }
    }

    /// For a job that the person has opened. A board's page or a bare form drops it no sooner than a board's entry.
    pub fn opened(&self, job: Sighting, verified: bool) -> Seen {
        if verified && job.posting.text.len() >= LEAST_ADVERT {
            return self.read(job, true);
        }
        let seen = self.checked(Verification::Unconfirmed {
            posting: job.posting.clone(),
            why: String::new(),
            needs_login: false,
        });
        let ruling = if matches!(seen.ruling, Ruling::ToOpen(_)) { Ruling::Fits } else { seen.ruling };
        Seen { ruling, job, verified, fit: seen.fit }
    }

    pub fn checked(&self, verdict: Verification) -> Seen {
        let (posting, why) = match verdict {
            Verification::Confirmed(posting) => return self.read(Sighting { posting, form_url: None }, true),
            Verification::Unconfirmed { posting, why, .. } => (posting, why),
        };
        let fit = self.fit(&posting);
        // A board's tag for the work mode may be wrong, and a teaser has no fair score. Neither rules it out.
        let is_advert = posting.text.len() >= LEAST_ADVERT;
        let is_tag = |quote: &String| {
            posting
                .mode_claims
                .iter()
                .any(|claim| claim.voice == domain::posting::Speaker::Aggregator && claim.quote == *quote)
        };
        let blocker = fit.blockers.iter().find(|blocker| !blocker.quotes.iter().any(is_tag));
        let ruling = blocker.map(blocked).or_else(|| self.by_score(&fit).filter(|_| is_advert));
        Seen {
            ruling: ruling.unwrap_or(Ruling::ToOpen(why)),
            job: Sighting { posting, form_url: None },
            fit,
            verified: false,
        }
    }
}

/// A shorter text is a teaser.
pub const LEAST_ADVERT: usize = 600;
