//! Buttons that the person marked as not the final step, by site.

use ats::Address;

use crate::{Error, Result, Tracker};

impl Tracker {
    pub fn pass_button(&mut self, url: &str, caption: &str) -> Result<Vec<String>> {
        let address = Address::parse(url).ok_or(Error::BadInput("Buttons are remembered for web pages only."))?;
        self.db.execute("INSERT OR IGNORE INTO passing_buttons VALUES (?1, ?2)", [address.site.as_str(), caption])?;
        self.passing_buttons(url)
    }

    pub fn passing_buttons(&self, url: &str) -> Result<Vec<String>> {
        let Some(address) = Address::parse(url) else { return Ok(Vec::new()) };
        let mut query =
            self.db.prepare_cached("SELECT caption FROM passing_buttons WHERE site = ?1 ORDER BY caption")?;
        Ok(query.query_map([address.site], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?)
    }
}
