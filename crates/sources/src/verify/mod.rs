//! Checks a lead on the employer's own posting.

mod likeness;
mod reading;

use domain::posting::{Posting, Source, Speaker};
pub use likeness::is_named_after;
use likeness::{is_short_for, titles_agree};
use net::{Request, RequestError, Result, Web};
use posting::from_listing;
use reading::{Finding, Reading};

use crate::address::{self, Unconditional};
use crate::secret::{AUTHORIZATION, COOKIE, LOGIN};
use crate::{Lead, Secrets, Spec};

/// Of the links in one text or on one page.
const MOST_TRIED: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub enum Verification {
    /// Read on the employer's own posting. One that has closed has `closed` set.
    Confirmed(Posting),
    Unconfirmed {
        /// The best that is known.
        posting: Posting,
        /// A whole sentence.
        why: String,
        needs_login: bool,
    },
}

/// How sure it is that a link is to this very job, before its title has been seen.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Link {
    /// One of several in a text, or on a page.
    Found,
    /// Given for this job, or the only one in its text.
    Named,
    /// The employer's own source gave it.
    Own,
}

struct Check<'a> {
    spec: &'a Spec,
    secrets: &'a Secrets,
    lead: &'a Lead,
    web: &'a dyn Web,
    best: Posting,
    tried: Vec<Option<String>>,
    /// The first reason why a link did not confirm it.
    why: Option<String>,
    needs_login: bool,
    passing: Option<RequestError>,
    /// The last page that was not the employer's.
    html: String,
}

/// Fails only with an error that may have passed by tomorrow.
pub fn verify(spec: &Spec, secrets: &Secrets, lead: &Lead, web: &dyn Web) -> Result<Verification> {
    let web = &Unconditional(web);
    let fuller = match (spec, spec.system()) {
        (Spec::Search(search), _) => search.with_key(secrets).in_full(lead, web)?,
        (_, Some(system)) => system.completed(lead, web)?,
        _ => None,
    };
    let lead = fuller.as_ref().unwrap_or(lead);
    let best = from_listing(&lead.listing);
    if lead.is_final {
        return Ok(Verification::Confirmed(best));
    }
    let (tried, html) = (Vec::new(), String::new());
    let mut check = Check { spec, secrets, lead, web, best, tried, why: None, needs_login: false, passing: None, html };
    if let Some(posting) = check.search() {
        return Ok(Verification::Confirmed(check.completed(posting)));
    }
    let host = address::host(&lead.listing.url);
    let why = check.why.unwrap_or_else(|| match check.best.is_excerpt {
        true => format!("{host} gives only the start of the advert. Open it, and the panel reads the rest."),
        false => format!("It was seen only on {host}, and the employer's own posting was not found."),
    });
    check
        .passing
        .map_or(Ok(Verification::Unconfirmed { posting: check.best, why, needs_login: check.needs_login }), Err)
}

impl Check<'_> {
    fn search(&mut self) -> Option<Posting> {
        let Lead { listing, employer_url, .. } = self.lead;
        let url = &listing.url;
        if self.spec.is_employer() {
            return self.follow(url, Link::Own);
        }
        let is_ats = ats::AtsJob::from_url(url).is_some();
        if let Spec::Alerts(_) = self.spec {
            // Any other link in an e-mail may unsubscribe, or apply.
            if crate::alerts::may_be_fetched(url) || net::is_never_fetched(url) {
                return self.follow(url, Link::Named);
            }
            self.why =
                Some(format!("It came by e-mail, and jobwalk does not follow such a link to {}.", address::host(url)));
            return None;
        }
        let named = employer_url.iter().chain(is_ats.then_some(url));
        let in_text = self.links_in(&listing.html);
        let trust = if in_text.len() == 1 { Link::Named } else { Link::Found };
        let mut links = named.map(|url| (url, Link::Named)).chain(in_text.iter().map(|url| (url, trust)));
        links.find_map(|(url, trust)| self.follow(url, trust)).or_else(|| {
            if matches!(self.spec, Spec::Search(search) if !search.board.has_readable_pages) {
                return None;
            }
            self.html.clear();
            self.follow(url, Link::Named).or_else(|| {
                let on_page = self.links_in(&self.html);
                // A page also links to other employers' jobs.
                let is_theirs =
                    |url| ats::AtsJob::from_url(url).is_some_and(|job| is_short_for(&job.board, self.company()));
                let trust = if matches!(&on_page[..], [only] if is_theirs(only)) { Link::Named } else { Link::Found };
                on_page.iter().find_map(|url| self.follow(url, trust))
            })
        })
    }

    fn company(&self) -> &str {
        self.best.company.as_deref().unwrap_or_default()
    }

    /// Those that may be the employer's posting, the likeliest first.
    fn links_in(&self, html: &str) -> Vec<String> {
        let rank = |url: &str| match ats::AtsJob::from_url(url) {
            Some(job) => Some(usize::from(!is_short_for(&job.board, self.company()))),
            None => (address::is_job_like(url) && is_named_after(&address::host(url), self.company())).then_some(2),
        };
        let links = address::all_in(html)
            .into_iter()
            .map(|url| address::wrapped_in(&url).filter(|it| rank(it).is_some()).unwrap_or(url));
        let mut links: Vec<(usize, String)> = links.filter_map(|url| Some((rank(&url)?, url))).collect();
        links.sort_by_key(|(rank, _)| *rank);
        let mut seen = std::collections::HashSet::new();
        links.into_iter().map(|(_, url)| url).filter(|url| seen.insert(ats::job_key(url))).take(MOST_TRIED).collect()
    }

    /// A page behind the same login as its source gets that login.
    fn request(&self, url: &str) -> Request {
        let (source, header, secret) = match self.spec {
            Spec::Page(page) => (&page.url, AUTHORIZATION, LOGIN),
            Spec::Api(api) => (&api.call.url, COOKIE, COOKIE),
            _ => return Request::get(url),
        };
        let value = self.secrets.get(secret).filter(|_| address::origin(source) == address::origin(url));
        value.into_iter().fold(Request::get(url), |request, value| request.header(header, value))
    }

    fn follow(&mut self, url: &str, link: Link) -> Option<Posting> {
        let key = ats::job_key(url);
        if self.tried.contains(&key) {
            return None;
        }
        self.tried.push(key);
        let known = self.spec.system().map(|system| (system, self.lead.key.as_str()));
        let read = match net::is_never_fetched(url) {
            true => {
                self.needs_login = true;
                Err(RequestError::Refused(format!(
                    "It is on {}, which jobwalk never fetches. Open it to check it.",
                    address::host(url)
                )))
            }
            false => reading::read(self.web, &self.request(url).for_page(), known),
        };
        let why = match read.map(|reading| self.judge(reading, url, link)) {
            Ok(Ok(posting)) => return Some(posting),
            Ok(Err(why)) => why,
            Err(error) => {
                self.needs_login |= link > Link::Found && matches!(error, RequestError::Login(_));
                self.passing = self.passing.take().or(error.is_passing().then(|| error.clone()));
                Some(error.to_string())
            }
        };
        self.why = self.why.take().or(why.filter(|_| link > Link::Found));
        None
    }

    /// The employer's posting, or else why this is not it.
    fn judge(&mut self, reading: Reading, asked: &str, link: Link) -> std::result::Result<Posting, Option<String>> {
        let Reading { finding, url, html, is_on_ats, is_missing } = reading;
        let host = address::host(&url);
        let finding = match finding {
            Finding::Nothing(why) if is_missing && self.lead.is_withdrawn => Finding::Gone(why),
            other => other,
        };
        let title = &self.lead.listing.title;
        let last_segment = |url| ats::Address::parse(url).and_then(|address| address.path.last().copied());
        // A careers page's link may have said no more than "Details".
        let is_own = link == Link::Own && last_segment(&url) == last_segment(asked);
        let job = if let Finding::Job(job) = &finding { Some(job) } else { None };
        let agrees = job.is_some_and(|job| is_own || titles_agree(title, job.title.as_deref().unwrap_or_default()));
        // Without markup, a job board's own name is easily taken for the company's.
        let marked = job.filter(|job| agrees && matches!(job.source, Source::JsonLd | Source::Microdata));
        let company = self.best.company.as_deref().or(marked.and_then(|job| job.company.as_deref()));
        let is_theirs = link == Link::Own || company.is_some_and(|company| is_named_after(&host, company));
        if !is_on_ats && (!is_theirs || ats::is_aggregator(&url)) {
            self.html = html;
            return Err(match finding {
                Finding::Job(job) if agrees && job.text.len() > self.best.text.len() => {
                    self.best = Posting {
                        url: self.best.url.clone(),
                        credit: self.best.credit.clone(),
                        ..self.completed(second_hand(*job))
                    };
                    None
                }
                Finding::Job(_) => None,
                Finding::Gone(why) => Some(format!("{host}, which is not the employer's site, says: {why}")),
                Finding::Nothing(why) => Some(why).filter(|_| self.best.text.is_empty()),
            });
        }
        match finding {
            Finding::Job(job) if agrees => Ok(*job),
            Finding::Job(job) => {
                Err(Some(format!("Its link leads to another job, \"{}\".", job.title.unwrap_or_default())))
            }
            Finding::Gone(why) if link > Link::Found => {
                let ats = ats::AtsJob::from_url(asked).or(self.best.ats.clone());
                let mode_claims =
                    self.best.mode_claims.iter().filter(|it| it.voice != Speaker::Aggregator).cloned().collect();
                Ok(Posting { url: asked.to_owned(), ats, mode_claims, closed: Some(why), ..self.best.clone() })
            }
            Finding::Gone(why) | Finding::Nothing(why) => {
                self.html = html;
                Err(Some(why))
            }
        }
    }

    /// With what only the lead says. Its claim of a work mode comes last, and counts only where there is no other.
    fn completed(&self, mut posting: Posting) -> Posting {
        let lead = &self.best;
        let is_silent = posting.mode_claims.is_empty();
        let claims = lead.mode_claims.iter().filter(|claim| is_silent || claim.voice == Speaker::Aggregator);
        let voice = if self.lead.listing.is_second_hand { Speaker::Aggregator } else { Speaker::Advert };
        posting.mode_claims.extend(claims.map(|claim| domain::posting::ModeClaim { voice, ..claim.clone() }));
        if is_silent {
            (posting.mode, posting.office_days, posting.remote_in) =
                (lead.mode, lead.office_days, lead.remote_in.clone());
        }
        if posting.location.is_none() && posting.places.is_empty() {
            (posting.location, posting.places) = (lead.location.clone(), lead.places.clone());
        }
        posting.ats = posting.ats.or(lead.ats.clone());
        posting.title = posting.title.or(lead.title.clone());
        // The name on an employer's list is the one that its other jobs have.
        let listed = self.lead.listing.company.clone().filter(|_| self.spec.is_employer());
        posting.company = listed.or(posting.company).or(lead.company.clone());
        posting.posted = posting.posted.or(lead.posted);
        // An employer's list may have a band that the job's own page lacks.
        posting.pay = posting.pay.or(lead.pay.clone().filter(|_| self.spec.is_employer()));
        posting
    }
}

/// The page of a board that the table of aggregators lacks was read as if it were the employer's.
fn second_hand(mut posting: Posting) -> Posting {
    let text = &posting.text;
    for claim in posting.mode_claims.iter_mut().filter(|claim| !text.contains(&claim.quote)) {
        claim.voice = Speaker::Aggregator;
    }
    posting.mode_claims.sort_by_key(|claim| std::cmp::Reverse(claim.voice));
    posting::add_screening(&mut posting, &[]);
    posting
}
