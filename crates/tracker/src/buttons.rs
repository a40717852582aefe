//! Buttons that proved not to be the final one, each on one step of one employer's form.

use ats::Address;
use protocol::approval::{ButtonPass, StepOfForm};

use crate::columns::rows;
use crate::{Error, Result, Tracker};

/// The site, the company and the step.
fn key(url: &str, step: Option<&StepOfForm>) -> Option<[String; 3]> {
    let (company, step) = step.map(|step| (words::company_key(&step.company), step.key.clone())).unwrap_or_default();
    Some([Address::parse(url)?.site, company, step])
}

impl Tracker {
    pub fn pass_button(&mut self, button: &ButtonPass) -> Result<Vec<String>> {
        let [site, company, step] = key(&button.url, button.step.as_ref())
            .ok_or(Error::BadInput("Buttons are remembered for web pages only."))?;
        let sql = match button.forget {
            false => "INSERT OR IGNORE INTO passing_buttons VALUES (?1, ?2, ?3, ?4)",
            true => "DELETE FROM passing_buttons WHERE (site, company_key, step, caption) = (?1, ?2, ?3, ?4)",
        };
        self.db.execute(sql, [&site, &company, &step, &button.caption])?;
        self.passing_buttons(&button.url, button.step.as_ref())
    }

    pub fn passing_buttons(&self, url: &str, step: Option<&StepOfForm>) -> Result<Vec<String>> {
        let Some(key) = key(url, step) else { return Ok(Vec::new()) };
        let sql = "SELECT caption FROM passing_buttons WHERE (site, company_key, step) = (?1, ?2, ?3) ORDER BY caption";
        rows(&self.db, sql, key, |row| row.get(0))
    }
}
