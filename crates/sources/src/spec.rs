//! A source as it is stored.

use serde::{Deserialize, Serialize};

use crate::alerts::Alerts;
use crate::api::Api;
use crate::feed::Feed;
use crate::freshrss::FreshRss;
use crate::page::Page;
use crate::search::Search;
use crate::systems::*;
use crate::{Secrets, Source, address, secret};

/// Compare two with `==` and not as JSON, since the capitals in some boards' names do not count.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Spec {
    Greenhouse(Greenhouse),
    Lever(Lever),
    Ashby(Ashby),
    Workable(Workable),
    #[serde(rename = "smartrecruiters")]
    SmartRecruiters(SmartRecruiters),
    Recruitee(Recruitee),
    Personio(Personio),
    Workday(Workday),
    Teamtailor(Teamtailor),
    #[serde(rename = "bamboohr")]
    BambooHr(BambooHr),
    Search(Search),
    Feed(Feed),
    #[serde(rename = "freshrss")]
    FreshRss(FreshRss),
    Api(Box<Api>),
    Page(Page),
    Alerts(Alerts),
}

/// A spec with its secrets.
pub struct Opened<T>(pub T, pub Secrets);

/// The kinds that are described in the same way, together.
enum Family<'a> {
    System(&'a dyn System),
    Search(&'a Search),
    /// What it is called, and its URL with the secrets taken out.
    Site(&'static str, &'a str),
    Alerts(&'a Alerts),
}

/// "acme-tools" as "Acme Tools".
fn capitalised(name: &str) -> String {
    let name = address::decode(name);
    name.split(['-', '_', ' ']).filter(|word| !word.is_empty()).map(words::capital).collect::<Vec<String>>().join(" ")
}

impl Spec {
    pub fn open(&self, secrets: &Secrets) -> Box<dyn Source> {
        match self.clone() {
            Spec::Greenhouse(it) => Box::new(it),
            Spec::Lever(it) => Box::new(it),
            Spec::Ashby(it) => Box::new(it),
            Spec::Workable(it) => Box::new(it),
            Spec::SmartRecruiters(it) => Box::new(it),
            Spec::Recruitee(it) => Box::new(it),
            Spec::Personio(it) => Box::new(it),
            Spec::Workday(it) => Box::new(it),
            Spec::Teamtailor(it) => Box::new(it),
            Spec::BambooHr(it) => Box::new(it),
            Spec::Search(it) => Box::new(it),
            Spec::Feed(it) => Box::new(Opened(it, secrets.clone())),
            Spec::FreshRss(it) => Box::new(Opened(it, secrets.clone())),
            Spec::Api(it) => Box::new(Opened(*it, secrets.clone())),
            Spec::Page(it) => Box::new(Opened(it, secrets.clone())),
            Spec::Alerts(it) => Box::new(it),
        }
    }

    fn family(&self) -> Family<'_> {
        match self {
            Spec::Greenhouse(it) => Family::System(it),
            Spec::Lever(it) => Family::System(it),
            Spec::Ashby(it) => Family::System(it),
            Spec::Workable(it) => Family::System(it),
            Spec::SmartRecruiters(it) => Family::System(it),
            Spec::Recruitee(it) => Family::System(it),
            Spec::Personio(it) => Family::System(it),
            Spec::Workday(it) => Family::System(it),
            Spec::Teamtailor(it) => Family::System(it),
            Spec::BambooHr(it) => Family::System(it),
            Spec::Search(it) => Family::Search(it),
            Spec::Feed(it) => Family::Site("Feed", &it.url),
            Spec::FreshRss(it) => Family::Site("FreshRSS", &it.url),
            Spec::Api(it) => Family::Site("Careers API", &it.call.url),
            Spec::Page(it) => Family::Site("Careers page", &it.url),
            Spec::Alerts(it) => Family::Alerts(it),
        }
    }

    pub(crate) fn system(&self) -> Option<&dyn System> {
        if let Family::System(system) = self.family() { Some(system) } else { None }
    }

    pub fn kind(&self) -> &'static str {
        match self.family() {
            Family::System(system) => system.label(),
            Family::Search(search) => search.board.about().label,
            Family::Site(kind, _) => kind,
            Family::Alerts(_) => "Job alerts",
        }
    }

    pub fn address(&self) -> String {
        match self.family() {
            Family::System(system) => system.address(),
            Family::Search(search) => search.described(search.board.about().name),
            Family::Site(_, url) => secret::shown(url),
            Family::Alerts(alerts) => alerts.folder.clone(),
        }
    }

    /// For an employer's source, the best guess at the employer's name.
    pub fn name(&self) -> String {
        match (self.family(), self) {
            (_, Spec::FreshRss(FreshRss { category: Some(category), .. })) => format!("FreshRSS: {category}"),
            (_, Spec::FreshRss(_) | Spec::Alerts(_)) | (Family::Alerts(_), _) => self.kind().to_owned(),
            (Family::System(system), _) => capitalised(&system.board()),
            (Family::Search(search), _) => search.described(self.kind()),
            (Family::Site(_, url), _) => match address::parse(url).is_some_and(|url| url.domain().is_some()) {
                true if self.is_employer() => capitalised(address::site_name(&address::host(url))),
                _ => address::host(url),
            },
        }
    }

    /// URLs whose host the person set up, and which may therefore be private.
    pub fn origins(&self) -> Vec<String> {
        let url = match (self.family(), self) {
            (Family::Site(_, url), _) => Some(url),
            (_, Spec::Recruitee(Recruitee { origin }) | Spec::Teamtailor(Teamtailor { origin })) => {
                board_of(origin).is_none().then_some(origin.as_str())
            }
            _ => None,
        };
        let refresh = if let Spec::Api(api) = self { api.refresh.as_deref() } else { None };
        url.into_iter().chain(refresh).filter_map(address::origin).collect()
    }

    pub fn is_employer(&self) -> bool {
        match self {
            Spec::Api(api) => !ats::is_aggregator(&api.call.url) && !ats::is_aggregator(&api.site),
            Spec::Page(page) => !ats::is_aggregator(&page.url),
            _ => self.system().is_some(),
        }
    }

    /// A public board's search with these in place of its own. What is `None` stays as it is.
    pub fn searching(&self, keywords: Option<&str>, location: Option<&str>) -> Option<Spec> {
        let Spec::Search(own) = self else { return None };
        let (keywords, location) = (keywords.or(own.keywords.as_deref()), location.or(own.location.as_deref()));
        Some(Spec::Search(Search::new(own.board, keywords, location)))
    }

    /// A careers API's settings, as [`Wish::mapping`](crate::Wish::mapping) takes them back.
    pub fn mapping(&self) -> Vec<(String, String)> {
        if let Spec::Api(api) = self { api.mapping.pairs() } else { Vec::new() }
    }
}
