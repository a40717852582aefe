//! A fact on its way into a field: spelled out for a text box, or matched to an option by meaning.

mod channel;
mod choose;
mod date_format;
mod day;
mod decline;
mod loosely;
mod place;
mod range;
mod rights;
mod spell;

pub use channel::Channel;
pub use date_format::{DateFormat, dates_in, shows_date};
pub use day::day_in;
use domain::profile::{Notice, Rights};
use jiff::civil::Date;
pub use place::{Home, dial_in};
use places::{Country, Language};
use protocol::applicant::Document;
pub use range::Range;
pub use spell::{hinted_format, usual_format};
use words::{Month, Period};

use crate::question::DatePart;

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// The first of these spellings that the field takes.
    Text(Vec<String>),
    /// Exactly these, as the person gave them.
    Given(Vec<String>),
    /// As many of these as the field offers.
    Any(Vec<String>),
    Languages(Vec<&'static Language>),
    LanguageLevels(Vec<domain::profile::Spoken>),
    Yes(bool),
    /// A yes or no about where one lives, which options may spell out.
    LivesThere(bool),
    /// `yes` is the answer to the question as worded; sentences are checked against `rights`.
    Rights {
        yes: Option<bool>,
        rights: Rights,
    },
    /// `exact`: only the city will do. Otherwise the region, country or continent is true too.
    Place {
        home: Home,
        exact: bool,
    },
    Region(Home),
    Country(&'static Country),
    DialCode(&'static Country),
    School(String),
    Degree(String),
    Number {
        number: f64,
        text: String,
    },
    /// A level of language, and the person's own word for it.
    Level(u8, String),
    Date {
        date: Month,
        part: Option<DatePart>,
        month_first: bool,
    },
    Start {
        notice: Notice,
        today: Date,
        asks_notice: bool,
        unit: Option<Period>,
        month_first: bool,
    },
    /// A first day that does not hang on an offer.
    StartOn {
        day: Date,
        today: Date,
        month_first: bool,
    },
    /// Where one heard of the job.
    Channel(Channel),
    /// The option that declines to answer.
    Declined,
    /// `implied`: the field's own currency is known to be this one, so a bare number is safe.
    Pay {
        amount: f64,
        currency: String,
        per: Period,
        implied: bool,
        bare: bool,
    },
    Period(Period),
    Currency(String),
    Documents(Vec<Document>),
}

impl Value {
    /// It is a No, and the question a lone box.
    pub fn leaves_unticked(&self, question: &crate::Question) -> bool {
        matches!(question.field, crate::Field::Checkbox(_)) && self.yes() == Some(false)
    }

    pub(crate) fn text(text: &str) -> Option<Value> {
        (!text.is_empty()).then(|| Value::Text(vec![text.to_owned()]))
    }

    pub(crate) fn yes(&self) -> Option<bool> {
        match self {
            Value::Yes(yes) | Value::LivesThere(yes) => Some(*yes),
            Value::Rights { yes, .. } => *yes,
            _ => None,
        }
    }

    /// The several values of a list, each on its own.
    pub(crate) fn each(&self) -> Vec<Value> {
        match self {
            Value::Given(all) | Value::Any(all) => all.iter().map(|one| Value::Given(vec![one.clone()])).collect(),
            Value::Languages(all) => all.iter().map(|one| Value::Languages(vec![one])).collect(),
            one => vec![one.clone()],
        }
    }

    /// What to type into a dropdown's search box, in the order to try.
    pub(crate) fn searches(&self, lang: &str) -> Vec<String> {
        let mut searches = match self {
            Value::Place { home, .. } => vec![home.city.clone()],
            Value::Region(home) => vec![home.region_name().to_owned()],
            Value::Country(country) | Value::DialCode(country) => {
                vec![country.name_in(lang).to_owned(), country.name().to_owned(), country.code3.to_owned()]
            }
            Value::Degree(name) => vec![name.chars().take_while(|c| c.is_alphabetic()).collect()],
            Value::School(name) => vec![name.clone(), name.split(" at ").next().unwrap_or(name).to_owned()],
            Value::Text(all) | Value::Given(all) => all.iter().take(1).cloned().collect(),
            Value::Languages(all) => all.iter().map(|language| language.name().to_owned()).collect(),
            Value::Channel(channel) => vec![channel.name.clone()],
            _ => Vec::new(),
        };
        searches.dedup();
        searches.retain(|search| !search.is_empty());
        searches
    }
}
