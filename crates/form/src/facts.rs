use std::rc::Rc;

use domain::posting::Posting;
use domain::profile::Profile;
use jiff::civil::Date;
use places::Country;
use protocol::applicant::{Document, DocumentKind};

use crate::wording::{UNKNOWN_WORDS, Wording};

/// All that answers may come from.
#[derive(Clone, Debug, PartialEq)]
pub struct Facts {
    pub profile: Rc<Profile>,
    pub documents: Vec<Document>,
    /// For an upload that takes none of the person's own CVs.
    pub cv_as_word: Option<Document>,
    /// The person's choice for this application, by kind: a document's hash, or `None` to attach none.
    pub chosen: Vec<(DocumentKind, Option<String>)>,
    pub today: Date,
    pub company: String,
    pub job_country: Option<&'static Country>,
    pub job_cities: Vec<String>,
    pub job_language: Option<String>,
    /// Its posting, without the text.
    pub job: Posting,
    /// Where the tracker says that the job was found.
    pub source: Option<String>,
    /// The tracker has an earlier application to the company.
    pub has_applied_before: bool,
    /// The person allowed consent boxes for this job and page.
    pub consent_allowed: bool,
}

/// Of a name as [`words::company_key`] gives it.
pub(crate) fn initials(company_key: &str) -> String {
    company_key.split(' ').filter_map(|word| word.chars().next()).collect()
}

impl Facts {
    pub fn new(profile: Rc<Profile>, documents: Vec<Document>, today: Date) -> Self {
        let (chosen, company, job_cities) = Default::default();
        Self {
            profile,
            documents,
            cv_as_word: None,
            chosen,
            today,
            company,
            job_country: None,
            job_cities,
            job_language: None,
            job: Posting::default(),
            source: None,
            has_applied_before: false,
            consent_allowed: false,
        }
    }

    pub fn set_job(&mut self, posting: &Posting) {
        self.company = posting.company.clone().unwrap_or_default();
        self.job_cities = posting.cities().into_iter().map(str::to_owned).collect();
        (self.job_country, self.job_language) = (posting.country(), posting.language.clone());
        self.job = Posting { text: String::new(), screening: Vec::new(), ..posting.clone() };
    }

    /// Why a reading is too uncertain to write its answer, given the job.
    pub(crate) fn doubt(&self, wording: &Wording) -> Option<&'static str> {
        wording.doubt.or((!self.strange_words(wording).is_empty()).then_some(UNKNOWN_WORDS))
    }

    /// The words of a label that neither its rule nor the job explains.
    pub(crate) fn strange_words(&self, wording: &Wording) -> Vec<String> {
        wording.unexplained.iter().filter(|word| !self.is_of_the_job(word)).cloned().collect()
    }

    /// Whether a word is in the name of the job's company or town, or is its country's adjective.
    pub(crate) fn is_of_the_job(&self, word: &str) -> bool {
        let is_adjective = self.job_country.is_some_and(|country| {
            // "Canadian" begins with all of "Canada" but its last letter.
            let mut stem = words::key(country.name());
            stem.pop();
            word.strip_prefix(&stem).is_some_and(|ending| matches!(ending, "" | "an" | "ian"))
        });
        is_adjective || self.is_of_the_company(word) || self.job_cities.iter().any(|name| words::mentions(name, word))
    }

    /// Whether a word is in the name of the job's company, or is its initials.
    pub(crate) fn is_of_the_company(&self, word: &str) -> bool {
        let initials = initials(&words::company_key(&self.company));
        words::mentions(&self.company, word) || initials.len() > 2 && initials == word
    }

    /// Whether dates with no pattern given are written the American way.
    pub(crate) fn month_first(&self) -> bool {
        self.job_country.is_some_and(|country| country.code == "US")
    }

    /// The documents of a kind, the best first: the person's choice, then the posting's language, then the default.
    pub fn ranked(&self, kind: DocumentKind) -> Vec<&Document> {
        let chosen = self.chosen.iter().find(|(of, _)| *of == kind).map(|(_, hash)| hash.as_ref());
        let mut all: Vec<&Document> = self.documents.iter().filter(|document| document.kind == kind).collect();
        all.retain(|document| chosen.is_none_or(|hash| hash == Some(&document.sha256)));
        all.sort_by_key(|document| {
            (document.language.is_none() || document.language != self.job_language, !document.default)
        });
        all
    }
}
