//! What a question asks for. Each file holds one family of rules, with its examples.
//!
//! Most rules demand that every word of the question is known and expected. "Company size" is not the company, since
//! "size" is no word that a question for the company would have.

mod address;
mod asked;
mod contact;
mod document;
mod guarded;
mod history;
mod language;
mod link;
mod neighbours;
mod pay;
mod relocation;
mod rights;
mod section;
mod skills;
mod start;

pub use address::Part;
use asked::Asked;

pub use contact::NamePart;
pub use guarded::Guarded;
pub use history::{Entry, JobFact, StudyFact, degree_level};
pub use language::LanguageAsk;
pub use link::Site;
pub use pay::{PayAsk, currencies_in, periods_in};
use places::Place;
use protocol::applicant::DocumentKind;
pub use rights::{RightsAsk, RightsKind};
pub use section::{Topic, topic_of};
pub use start::StartAsk;

use crate::question::Question;
use crate::vocab::Said;

#[derive(Clone, Debug, PartialEq)]
pub enum Meaning {
    Unknown,
    /// Never filled.
    Guarded(Guarded),
    Name(NamePart),
    Email,
    Phone,
    DialCode,
    /// These parts of the home address, in this order.
    Address(Vec<Part>),
    /// Where the person lives, as exactly as the field allows.
    Location,
    LivesIn(Vec<Place>),
    /// Where the person will work from: home, for someone who will not move.
    WorksFrom(Vec<Part>),
    /// The first of these that the profile has.
    Link {
        sites: Vec<Site>,
        username: bool,
    },
    Headline,
    Summary,
    /// `at_work`: only those that one of the person's jobs names.
    Skills {
        at_work: bool,
    },
    /// Whether the person has one of these skills.
    HasSkill {
        names: Vec<String>,
        at_work: bool,
    },
    /// With the words that narrow it, such as "engineering".
    YearsOfWork(Vec<String>),
    Job(Entry, JobFact),
    Study(Entry, StudyFact),
    Language(LanguageAsk),
    Start(StartAsk),
    Pay(PayAsk),
    /// `named`: it names somewhere to move to.
    Relocate {
        named: bool,
    },
    Rights(RightsAsk),
    Document(DocumentKind),
    /// An uploader that would fill the form from a CV, and overwrite what is there.
    CvParser,
}

impl Meaning {
    pub fn guarded(&self) -> Option<Guarded> {
        match self {
            Meaning::Guarded(why) => Some(*why),
            _ => None,
        }
    }
}

const RULES: &[fn(&Asked) -> Option<Meaning>] = &[
    rights::rule,
    pay::rule,
    history::rule,
    start::rule,
    relocation::rule,
    contact::rule,
    address::rule,
    link::rule,
    language::rule,
    skills::rule,
];

fn by_wording(question: &Question, label: &str, topic: Topic, lang: &str) -> Option<Meaning> {
    Asked::readings(question, label, topic, lang, |asked| RULES.iter().find_map(|rule| rule(asked)))
}

fn of(question: &Question, topic: Topic, lang: &str, foreign: bool) -> Meaning {
    let whole = Said::new(&question.label, lang);
    if let Some(why) = guarded::certainly(question, &whole, lang) {
        return Meaning::Guarded(why);
    }
    let found = match topic {
        _ if question.is_upload() => document::rule(question, &whole, lang),
        Topic::Others => None,
        _ => contact::dial_code(question, lang)
            .or_else(|| by_wording(question, &question.label, topic, lang))
            .or_else(|| contact::by_markup(question, &whole, topic, lang, foreign)),
    };
    found.or_else(|| guarded::probably(question, &whole, lang).map(Meaning::Guarded)).unwrap_or(Meaning::Unknown)
}

/// Gives each question its meaning. `foreign`: the page is in a language that has no word table.
pub fn assign(questions: &mut [Question], lang: &str, foreign: bool) {
    let topics = section::topics(questions, lang);
    for (question, topic) in questions.iter_mut().zip(&topics) {
        question.meaning = of(question, *topic, lang, foreign);
    }
    neighbours::correct(questions, &topics, lang);
}
