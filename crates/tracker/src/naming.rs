//! What a sighting calls its job, and whether that can be what another calls theirs.

use places::may_be_one_place;
use posting::{JobNames, Posting, Source};
use serde::{Deserialize, Serialize};
use words::is_anonymous;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Author {
    Page,
    /// A source that the sweep reads.
    List,
    Person,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Naming {
    pub by: Author,
    pub names: JobNames,
    pub place: Option<String>,
    /// Its id in full, of which a key may have only the end.
    pub reference: Option<String>,
}

/// What two sightings have in common, the weakest first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Link {
    /// An address that could serve several jobs.
    Plain,
    /// An address with a number in it, or with the job's title.
    Telling,
    /// An id on an applicant tracking system.
    Id,
}

impl Naming {
    pub fn of(posting: &Posting, by: Option<Author>) -> Naming {
        let is_typed = posting.source == Source::Manual && posting.text.is_empty();
        let by = by.unwrap_or(if is_typed { Author::Person } else { Author::Page });
        Naming { by, names: posting.names(), place: posting.place_line(), reference: ats::whole_id(&posting.url) }
    }

    /// A person, a list and a page each have their own words for one job. Under a link that names one job, they agree
    /// unless both the title and the employer differ. One author's words must agree in all.
    pub fn agrees_with(&self, other: &Naming, link: Link) -> bool {
        let names = |naming: &Naming| {
            let title = JobNames { title: naming.names.title.clone(), company: None };
            (title, JobNames { title: None, company: naming.names.company.clone().filter(|it| !is_anonymous(it)) })
        };
        let ((title, company), (other_title, other_company)) = (names(self), names(other));
        let (titles_differ, companies_differ) = (title.disagree(&other_title), company.disagree(&other_company));
        let is_typed = [self.by, other.by].contains(&Author::Person);
        let is_one_author = self.by == other.by && self.by != Author::List;
        let references = self.reference.as_ref().zip(other.reference.as_ref());
        if references.is_some_and(|(one, other)| !one.ends_with(other) && !other.ends_with(one)) {
            return false;
        }
        if link == Link::Id && !is_typed {
            return true;
        }
        if link >= Link::Telling && !is_one_author {
            return !(titles_differ && companies_differ);
        }
        // Whoever types two titles beside a link that says nothing means two jobs.
        let keys = |it: &Naming| it.names.title.as_deref().map(crate::identity::title_key);
        let is_retitled = keys(self).zip(keys(other)).is_some_and(|(one, other)| one != other);
        let titles_differ = titles_differ || (is_typed && is_one_author && link == Link::Plain && is_retitled);
        // A page and its form often give the place differently.
        let counts_places = self.by == other.by && (self.by != Author::Page || link == Link::Plain);
        let places = self.place.as_ref().zip(other.place.as_ref()).filter(|_| counts_places);
        !titles_differ && !companies_differ && places.is_none_or(|(one, other)| may_be_one_place(one, other))
    }
}
