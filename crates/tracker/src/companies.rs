use protocol::jobs::Company;
use rusqlite::{Connection, OptionalExtension, params};

use crate::{Error, Result, Tracker};

impl Tracker {
    /// Marks a company as one not to apply to without a contact, or with `None` lifts the mark.
    pub fn set_company(&mut self, name: &str, no_cold_apply: Option<&str>) -> Result<Company> {
        let company = Company { name: words::squeeze(name), no_cold_apply: no_cold_apply.map(words::squeeze) };
        if company.name.is_empty() {
            return Err(Error::BadInput("A company needs a name."));
        }
        self.db.execute(
            "INSERT OR REPLACE INTO companies (key, name, no_cold_apply) VALUES (?1, ?2, ?3)",
            params![words::company_key(name), company.name, company.no_cold_apply],
        )?;
        Ok(company)
    }
}

pub fn get(db: &Connection, key: &str) -> Result<Option<Company>> {
    let mut query = db.prepare_cached("SELECT name, no_cold_apply FROM companies WHERE key = ?1")?;
    Ok(query.query_row([key], |row| Ok(Company { name: row.get(0)?, no_cold_apply: row.get(1)? })).optional()?)
}
