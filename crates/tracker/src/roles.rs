//! Reading roles, and setting their status.

use jiff::Timestamp;
use posting::Posting;
use protocol::jobs::{JobList, JobSet, Role, RoleDetail, RoleId, Sighting, Status};
use rusqlite::{Connection, OptionalExtension, Params, params};

use crate::columns::{At, Json, Word};
use crate::events::{self, Entry};
use crate::identity::{self, Identity};
use crate::{Error, Result, Tracker, attempts, drafts};

const HISTORY: u8 = 5;

pub fn select(db: &Connection, clauses: &str, params: impl Params) -> Result<Vec<Role>> {
    let sql = format!("SELECT id, company, title, status, url, location, score, added, updated FROM roles {clauses}");
    let mut query = db.prepare_cached(&sql)?;
    let roles = query.query_map(params, |row| {
        Ok(Role {
            id: row.get(0)?,
            company: row.get(1)?,
            title: row.get(2)?,
            status: row.get::<_, Word<Status>>(3)?.0,
            url: row.get(4)?,
            location: row.get(5)?,
            score: row.get(6)?,
            added: row.get::<_, At>(7)?.rfc3339(),
            updated: row.get::<_, At>(8)?.rfc3339(),
        })
    })?;
    Ok(roles.collect::<rusqlite::Result<_>>()?)
}

pub fn get(db: &Connection, id: RoleId) -> Result<Role> {
    select(db, "WHERE id = ?1", [id])?.pop().ok_or(Error::NoRole(id))
}

pub fn posting(db: &Connection, id: RoleId) -> Result<Option<Posting>> {
    let mut query = db.prepare_cached("SELECT posting FROM postings WHERE role = ?1")?;
    Ok(query.query_row([id], |row| row.get::<_, Json<Posting>>(0)).optional()?.map(|json| json.0))
}

impl Tracker {
    pub fn list(&self, filter: &JobList) -> Result<Vec<Role>> {
        let clauses = "WHERE status = ?1 OR (?1 IS NULL AND (?2 OR status NOT IN ('dropped', 'closed')))
            ORDER BY updated DESC, id DESC";
        select(&self.db, clauses, params![filter.status.map(Word), filter.all])
    }

    pub fn show(&self, id: RoleId) -> Result<RoleDetail> {
        Ok(RoleDetail {
            role: get(&self.db, id)?,
            posting: posting(&self.db, id)?,
            events: events::of_role(&self.db, id)?,
            receipts: attempts::receipts(&self.db, id)?,
        })
    }

    pub fn find(&self, job: &Sighting) -> Result<Option<Role>> {
        Identity::of(job).role(&self.db)?.map(|id| get(&self.db, id)).transpose()
    }

    pub fn posting(&self, id: RoleId) -> Result<Option<Posting>> {
        posting(&self.db, id)
    }

    /// The posting of the role that was seen at one of these addresses. A form that several roles share names none.
    pub fn posting_at(&self, urls: &[&str]) -> Result<Option<Posting>> {
        for key in urls.iter().filter_map(|url| ats::job_key(url)) {
            if let [id] = identity::roles_with(&self.db, [key.as_str()].into_iter())?[..] {
                return self.posting(id);
            }
        }
        Ok(None)
    }

    /// The latest other roles at a company.
    pub fn history(&self, company: &str, except: Option<RoleId>) -> Result<Vec<Role>> {
        let clauses = "WHERE company_key = ?1 AND id IS NOT ?2 ORDER BY updated DESC, id DESC LIMIT ?3";
        select(&self.db, clauses, params![words::company_key(company), except, HISTORY])
    }

    pub fn set_status(&mut self, change: &JobSet, now: Timestamp) -> Result<Role> {
        self.write(|db| {
            let role = get(db, change.id)?;
            if change.status.is_live() {
                attempts::report_open_as_applied(db, role.id, now)?;
                drafts::forget(db, &Identity::of_role(db, role.id)?)?;
            }
            Entry::by_user("status").status(change.status).reason(change.reason.as_deref()).record(db, role.id, now)?;
            get(db, role.id)
        })
    }
}
