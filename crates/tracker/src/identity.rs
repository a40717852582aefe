//! Whether two sightings are of one role.

use posting::{JobNames, Posting, Source};
use protocol::jobs::{RoleId, Sighting};
use rusqlite::{Connection, params};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::columns::{Word, rows};
use crate::{Result, merge};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Kind {
    /// A job's id on an applicant tracking system.
    Ats,
    /// The posting's own address.
    Page,
    /// The address of a form or of a list of jobs, which may serve every job of the company.
    Form,
}

#[derive(Serialize, Deserialize)]
pub struct Identity {
    keys: Vec<(String, Kind)>,
    title: Option<String>,
    /// What a page calls the job, if the sighting comes from one.
    #[serde(default)]
    shown: JobNames,
}

const GENDER_MARKS: &str = "m w d, w m d, d m w, m f d, f m d, m f x, f m x, m w x, w m x, m v x, m w, w m, m f, f m, h f, f h, all genders, gn";
const LISTINGS: &str =
    "jobs job careers career karriere stellen stellenangebote vacancies openings about company en de";

/// Whether it is the address of a whole site or of its list of jobs, which many jobs share.
pub fn is_listing(url: &str) -> bool {
    let is_listed = |part: &str| part.is_empty() || LISTINGS.split(' ').any(|word| part.eq_ignore_ascii_case(word));
    ats::Address::parse(url)
        .map(|it| it.key())
        .is_some_and(|key| !key.contains(['?', '#']) && key.split('/').skip(1).all(is_listed))
}

pub fn title_key(title: &str) -> String {
    let key = fit::About::Title.key(title);
    let key = GENDER_MARKS.split(", ").fold(format!("{key} "), |key, mark| key.replace(&format!(" {mark} "), " "));
    let key = key.trim_end().to_owned();
    if key.is_empty() { words::squeeze(title) } else { key }
}

/// Identifies a pasted advert that has no address.
fn text_key(posting: &Posting) -> String {
    let named = [posting.company.as_deref(), posting.title.as_deref(), Some(&posting.text)];
    let hash = Sha256::digest(named.map(Option::unwrap_or_default).join("\n"));
    format!("text:{}", words::hex(&hash))
}

impl Identity {
    pub fn of(job: &Sighting) -> Self {
        let posting = &job.posting;
        let keyed = |url: &str, plain| match ats::Job::from_url(url) {
            Some(job) => Some((job.key(), Kind::Ats)),
            None => ats::job_key(url).map(|key| (key, plain)),
        };
        let pasted = || (!posting.text.is_empty()).then(|| (text_key(posting), Kind::Page));
        let keys = [
            posting.ats.as_ref().map(|job| (job.key(), Kind::Ats)),
            keyed(&posting.url, if is_listing(&posting.url) { Kind::Form } else { Kind::Page }).or_else(pasted),
            job.form_url.as_deref().and_then(|url| keyed(url, Kind::Form)),
        ];
        let title = posting.title.as_deref().map(title_key).filter(|key| !key.is_empty());
        let shown = if posting.source != Source::Manual { posting.names() } else { JobNames::default() };
        Identity { keys: keys.into_iter().flatten().collect(), title, shown }
    }

    /// A source's names for a job often differ from its page's, so they tell nothing apart.
    pub fn of_listing(job: &Sighting) -> Self {
        Identity { shown: JobNames::default(), ..Identity::of(job) }
    }

    pub fn of_role(db: &Connection, role: RoleId) -> Result<Self> {
        let mut query = db.prepare_cached("SELECT key, kind FROM role_keys WHERE role = ?1")?;
        let keys = query.query_map([role], |row| Ok((row.get(0)?, row.get::<_, Word<Kind>>(1)?.0)))?;
        let keys = keys.collect::<rusqlite::Result<_>>()?;
        let title =
            db.prepare_cached("SELECT title_key FROM roles WHERE id = ?1")?.query_row([role], |row| row.get(0))?;
        // The stored posting has the page's names, whatever the person has called the job since.
        let sql = "SELECT posting ->> 'title', posting ->> 'company' FROM postings
            WHERE role = ?1 AND posting ->> 'source' <> 'manual' AND NOT EXISTS (SELECT 1 FROM listings WHERE role = ?1)";
        let shown = rows(db, sql, [role], |row| Ok(JobNames { title: row.get(0)?, company: row.get(1)? }))?.pop();
        Ok(Identity { keys, title, shown: shown.unwrap_or_default() })
    }

    fn of_kind(&self, wanted: Kind) -> impl Iterator<Item = &str> {
        self.keys.iter().filter(move |(_, kind)| *kind == wanted).map(|(key, _)| key.as_str())
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.keys.iter().map(|(key, _)| key.as_str())
    }

    fn has_own_key_besides(&self, form: &str) -> bool {
        self.keys.iter().any(|(key, kind)| *kind != Kind::Form && key != form)
    }

    pub fn is_same(&self, other: &Identity) -> bool {
        let share = |kind| self.of_kind(kind).any(|key| other.of_kind(kind).any(|known| known == key));
        // One careers page can embed many jobs, so ids outrank addresses.
        if self.of_kind(Kind::Ats).next().is_some() && other.of_kind(Kind::Ats).next().is_some() {
            return share(Kind::Ats);
        }
        // So can a board show one job after another at one address.
        if self.shown.disagree(&other.shown) {
            return false;
        }
        let titles_agree = self.title.is_none() || other.title.is_none() || self.title == other.title;
        let mut shared = self.keys().filter(|key| other.keys().any(|known| known == *key));
        let by_form = shared.any(|form| !self.has_own_key_besides(form) || !other.has_own_key_besides(form));
        share(Kind::Page) || (by_form && titles_agree)
    }

    /// The tracked role that this is. `None` too if it has no title and could be any of several.
    pub fn role(&self, db: &Connection) -> Result<Option<RoleId>> {
        let mut same = Vec::new();
        for role in roles_with(db, self.keys())? {
            let known = Identity::of_role(db, role)?;
            if self.is_same(&known) {
                let by_id = self.of_kind(Kind::Ats).any(|key| known.keys().any(|other| other == key));
                same.push((by_id, known.title == self.title, merge::survivor(db, role)?));
            }
        }
        let is_unclear = same.iter().any(|(.., role)| *role != same[0].2)
            && same.iter().all(|(by_id, by_title, _)| !by_id && !by_title);
        Ok(same.into_iter().max().filter(|_| !is_unclear).map(|(.., role)| role))
    }

    pub fn attach(&self, db: &Connection, role: RoleId) -> Result<()> {
        // A key of a role that was merged into this one stays there, and leaves with it.
        let mut insert = db.prepare_cached(&format!(
            "INSERT INTO role_keys (role, key, kind) SELECT ?1, ?2, ?3
            WHERE NOT EXISTS (SELECT 1 FROM role_keys WHERE key = ?2 AND kind = ?3 AND +role IN {})",
            merge::FAMILY
        ))?;
        for (key, kind) in &self.keys {
            insert.execute(params![role, key, Word(kind)])?;
        }
        Ok(())
    }
}

pub fn roles_with<'a>(db: &Connection, keys: impl Iterator<Item = &'a str>) -> Result<Vec<RoleId>> {
    let mut query = db.prepare_cached("SELECT role FROM role_keys WHERE key = ?1")?;
    let mut roles = Vec::new();
    for key in keys {
        for role in query.query_map([key], |row| row.get(0))? {
            roles.push(role?);
        }
    }
    roles.sort_unstable();
    roles.dedup();
    Ok(roles)
}
