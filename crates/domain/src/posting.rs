use std::fmt;

use jiff::civil::Date;
use places::Country;
use serde::{Deserialize, Serialize};
use words::{Period, grouped};

use crate::terms::{Mode, Seniority};

/// What a page says of one job. Whatever it does not say is `None` or empty.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Posting {
    pub url: String,
    pub ats: Option<ats::AtsJob>,
    pub source: Source,
    pub title: Option<String>,
    pub company: Option<String>,
    pub industry: Option<String>,
    pub places: Vec<Site>,
    /// The page's own words for where the job is.
    pub location: Option<String>,
    pub mode: Option<Mode>,
    pub office_days: Option<f32>,
    /// What the page says of the work mode, the most trusted statement first.
    pub mode_claims: Vec<ModeClaim>,
    /// The countries or groups of countries to which remote work is limited.
    pub remote_in: Option<Quoted<Vec<String>>>,
    pub pay: Option<Pay>,
    pub contract: Vec<Contract>,
    pub seniority: Option<Seniority>,
    /// The code of the language that it is written in.
    pub language: Option<String>,
    #[cfg_attr(feature = "schema", schemars(with = "Option<String>"))]
    pub posted: Option<Date>,
    #[cfg_attr(feature = "schema", schemars(with = "Option<String>"))]
    pub closes: Option<Date>,
    /// The sentence that says it has closed.
    pub closed: Option<String>,
    /// A sentence that seems to say so, and may mean something else.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub maybe_closed: Option<String>,
    /// The description, with a line for each paragraph.
    pub text: String,
    /// `text` is no more than the start of the advert, so a score is provisional.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_excerpt: bool,
    /// The words that the job board wants beside it, as a link to its site.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub credit: Option<String>,
    /// The application form's questions, where the page has one.
    pub screening: Vec<String>,
}

/// A job as a page of results shows it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ListedJob {
    pub url: String,
    pub title: String,
    pub company: Option<String>,
    pub place: Option<String>,
    pub pay: Option<String>,
    /// Its advert, if it has no page of its own.
    #[serde(default)]
    pub text: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Source {
    JsonLd,
    Microdata,
    /// The layout of a known applicant tracking system.
    Layout,
    /// The page's main text.
    Page,
    /// Pasted or typed by the person.
    #[default]
    Manual,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Site {
    pub city: Option<String>,
    pub region: Option<String>,
    /// A two-letter code.
    pub country: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Quoted<T> {
    pub value: T,
    pub quote: String,
}

/// Who says so, from the least trusted to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Speaker {
    Aggregator,
    Advert,
    Screening,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ModeClaim {
    pub mode: Mode,
    /// Per week.
    pub office_days: Option<f32>,
    pub voice: Speaker,
    pub quote: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Pay {
    /// `None` for "up to".
    pub min: Option<f64>,
    /// `None` for "from".
    pub max: Option<f64>,
    pub currency: String,
    pub per: Period,
    pub quote: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Contract {
    FullTime,
    PartTime,
    Temporary,
    Freelance,
    Internship,
}

impl Contract {
    pub fn name(self) -> &'static str {
        match self {
            Contract::FullTime => "Full-time",
            Contract::PartTime => "Part-time",
            Contract::Temporary => "Temporary",
            Contract::Freelance => "Contract",
            Contract::Internship => "Internship",
        }
    }
}

impl fmt::Display for Pay {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let amount = |amount| grouped(amount, ",");
        let band = match (self.min, self.max) {
            (Some(min), Some(max)) if min < max => format!("{}–{}", amount(min), amount(max)),
            (Some(min), None) => format!("from {}", amount(min)),
            (None, Some(max)) => format!("up to {}", amount(max)),
            (min, _) => amount(min.unwrap_or_default()),
        };
        write!(f, "{band} {} per {}", self.currency, self.per.name())
    }
}

impl Posting {
    /// What identifies this job: its ATS id, or else its URL without tracking.
    pub fn key(&self) -> Option<String> {
        self.ats.as_ref().map(ats::AtsJob::key).or_else(|| ats::job_key(&self.url))
    }

    pub fn cities(&self) -> Vec<&str> {
        self.places.iter().filter_map(|site| site.city.as_deref()).collect()
    }

    /// Whether fully remote work is offered. `None` if the page does not say.
    pub fn remote(&self) -> Option<bool> {
        self.mode.map(|mode| mode == Mode::Remote)
    }

    /// The job's country, if the posting names exactly one.
    pub fn country(&self) -> Option<&'static Country> {
        let limits = self.remote_in.iter().flat_map(|limit| &limit.value).map(|name| Country::named(name));
        let mut named = self.places.iter().map(|site| site.country.as_deref().and_then(Country::by_code)).chain(limits);
        let first = named.next()??;
        named.all(|other| other == Some(first)).then_some(first)
    }

    /// As [`Self::place_line`], with the state in a country where several have a town of one name.
    pub fn place_with_state(&self) -> Option<String> {
        match &self.places[..] {
            [Site { city: Some(city), region: Some(state), country: Some(country) }]
                if ["US", "CA", "AU"].contains(&country.as_str()) =>
            {
                Some(format!("{city}, {state}, {}", Country::by_code(country)?.name()))
            }
            _ => self.place_line(),
        }
    }

    /// Up to three places, for a card or a table.
    pub fn place_line(&self) -> Option<String> {
        let name = |site: &Site| {
            let country = site.country.as_deref().and_then(Country::by_code).map(Country::name);
            let wider = if self.places.len() > 1 && site.city.is_some() { None } else { country };
            let parts: Vec<&str> = site.city.as_deref().or(site.region.as_deref()).into_iter().chain(wider).collect();
            parts.join(", ")
        };
        let mut names: Vec<String> = self.places.iter().take(3).map(name).collect();
        if self.places.len() > 3 {
            names.push(format!("{} more", self.places.len() - 3));
        }
        if names.is_empty() { self.location.clone() } else { Some(names.join(" · ")) }
    }
}
