//! A source as it is stored, ready to be read.

use std::cell::Cell;
use std::collections::HashSet;

use domain::posting::Posting;
use net::{Client, Request, RequestError, Visit, Web};
use protocol::sources::{Reading, Sample, Source};
use sources::{Lead, Secrets, SourceContents, Spec, Verification};
use tracker::WatchedSource;

use crate::sweep::workers::guarded;

/// Enough for a login or a token, and a few pages.
const TRIAL_REQUESTS: u32 = 5;
const SAMPLES: usize = 3;
/// Of a page, where the person judges by them whether the right list was found.
const SAMPLES_OF_A_PAGE: usize = 10;

/// Gives a source's secrets, by its stored spec.
pub type SecretsLookup<'a> = &'a (dyn Fn(&str) -> Secrets + Sync);

pub struct Feed {
    pub watched: WatchedSource,
    /// A later jobwalk may have stored a kind that this one does not know.
    pub spec: Option<Spec>,
    pub secrets: Secrets,
}

impl Feed {
    pub fn new(watched: WatchedSource, secrets_of: SecretsLookup) -> Self {
        Feed { spec: serde_json::from_str(&watched.spec).ok(), secrets: secrets_of(&watched.spec), watched }
    }

    fn spec(&self) -> net::Result<&Spec> {
        self.spec.as_ref().ok_or_else(|| RequestError::Unusable("This kind of source needs a newer jobwalk.".into()))
    }

    /// Whether reading it takes a network.
    pub fn is_remote(&self) -> bool {
        self.spec.as_ref().is_some_and(|spec| !std::path::Path::new(&spec.address()).is_absolute())
    }

    pub fn is_feed(&self) -> bool {
        matches!(self.spec, Some(Spec::Feed(_)))
    }

    pub fn describe(&self) -> Source {
        let WatchedSource { id, name, postings, read, problem, .. } = self.watched.clone();
        let kind = self.spec.as_ref().map_or("Unknown", Spec::kind).to_owned();
        let address = self.spec.as_ref().map(Spec::address).unwrap_or_default();
        Source { id, name, kind, address, health: self.watched.health(), read, postings, problem }
    }

    pub fn visit<'a>(&self, client: &'a Client) -> Visit<'a> {
        client.visit(&self.spec.as_ref().map(Spec::origins).unwrap_or_default())
    }

    /// What came before a fault is in the haul all the same. Without one, it says whether the source lists all jobs.
    pub fn list(&self, web: &dyn Web) -> (SourceContents, net::Result<bool>) {
        let mut haul = SourceContents::default();
        let outcome = guarded(|| {
            let source = self.spec()?.open(&self.secrets);
            source.list(web, &mut haul).map(|()| source.lists_all())
        });
        haul.leads.iter_mut().for_each(|lead| lead.drop_secrets(&self.secrets, self.is_feed()));
        let mut keys = HashSet::new();
        haul.leads.retain(|lead| keys.insert(lead.key.clone()));
        if self.spec.as_ref().is_some_and(Spec::is_employer) {
            let name = self.employers_name(&haul.leads);
            for lead in &mut haul.leads {
                lead.listing.company.get_or_insert_with(|| name.clone());
            }
        }
        (haul, outcome)
    }

    /// Unless the person named the source, its name comes from its address, which has no spaces.
    fn employers_name(&self, leads: &[Lead]) -> String {
        let name = self.watched.name.as_str();
        let mut spellings = leads.iter().take(SAMPLES).map(|it| words::company_as_spelt_in(&it.listing.html, name));
        spellings.find(|spelt| *spelt != name).unwrap_or(name).to_owned()
    }

    /// Reads its beginning, to show the person what it gives.
    pub fn sample(&self, client: &Client) -> (Reading, Option<RequestError>) {
        // A board's quota is better spent on the sweep.
        let most = self
            .spec
            .as_ref()
            .and_then(Spec::board)
            .and_then(|board| board.key)
            .map_or(TRIAL_REQUESTS, |key| key.requests as u32 + 1);
        let (web, asked) = (self.visit(client), Cell::new(0));
        let enough = RequestError::Refused("A sweep reads the rest.".into());
        let (haul, ending) = self.list(&|request: &Request| {
            asked.update(|asked| asked + 1);
            if asked.get() > most { Err(enough.clone()) } else { web.send(request) }
        });
        let problem = ending.as_ref().err().map(RequestError::to_string).or(haul.incomplete);
        let fault = ending.err().filter(|fault| *fault != enough);
        let sample = |lead: &Lead| {
            let posting = posting::from_listing(&lead.listing);
            let location = posting.place_line();
            Sample { title: posting.title.unwrap_or_default(), company: posting.company, location, url: posting.url }
        };
        let reading = Reading {
            source: Source { postings: haul.leads.len() as u32, problem, ..self.describe() },
            new: false,
            needs_yes: false,
            failed: fault.is_some(),
            samples: haul
                .leads
                .iter()
                .take(if matches!(self.spec, Some(Spec::Page(_))) { SAMPLES_OF_A_PAGE } else { SAMPLES })
                .map(sample)
                .collect(),
            mapping: self.spec.as_ref().map(Spec::mapping).unwrap_or_default(),
        };
        (reading, fault)
    }

    pub fn acknowledge(&self, client: &Client, keys: &[String]) -> net::Result<()> {
        guarded(|| self.spec()?.open(&self.secrets).acknowledge(&self.visit(client), keys))
    }

    pub fn verify(&self, client: &Client, lead: &Lead) -> net::Result<Verification> {
        let mut verdict = guarded(|| sources::verify(self.spec()?, &self.secrets, lead, &self.visit(client)))?;
        let (Verification::Confirmed(posting) | Verification::Unconfirmed { posting, .. }) = &mut verdict;
        name(posting, lead);
        Ok(verdict)
    }
}

/// A notice of closure, or an employer's API, may leave out what the lead said.
fn name(posting: &mut Posting, lead: &Lead) {
    posting.company = posting.company.take().or_else(|| lead.listing.company.clone());
    posting.title.get_or_insert_with(|| lead.listing.title.clone());
}
