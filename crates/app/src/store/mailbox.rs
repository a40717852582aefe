//! The `[mail]` table of `config.toml`. No password or token is ever in it.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::inventory::{self, MAIL_PROBLEM};
use super::{Home, config};
use crate::Result;

const TABLE: &str = "mail";

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub address: String,
    pub user: Option<String>,
    pub imap: String,
    /// Sending is off without it.
    pub smtp: Option<String>,
    pub folders: Vec<String>,
    pub password_command: Option<String>,
    pub certificate: Option<PathBuf>,
    /// A sign-in with Microsoft takes the password's place.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub microsoft: bool,
    /// In place of the publisher's.
    pub client_id: Option<String>,
}

impl Settings {
    pub fn user(&self) -> &str {
        self.user.as_deref().unwrap_or(&self.address)
    }

    /// A password belongs to its user and server, so that it never goes to another.
    pub fn key_name(&self) -> String {
        format!("{} {} {}", if self.microsoft { "mail-sign-in" } else { "mail" }, self.user(), self.imap)
    }

    pub fn folders(&self) -> Vec<String> {
        if self.folders.is_empty() { vec!["INBOX".into()] } else { self.folders.clone() }
    }
}

pub fn read(home: &Home) -> Result<Option<Settings>> {
    Ok(Some(config::table::<Settings>(home, TABLE)?).filter(|settings| !settings.address.is_empty()))
}

pub fn write(home: &Home, settings: Option<&Settings>) -> Result<()> {
    let new =
        settings.map(toml_edit::ser::to_document).transpose().map_err(|error| crate::bad_input(error.to_string()))?;
    config::edit(home, TABLE, |table| {
        table.clear();
        new.iter().flat_map(|new| new.iter()).for_each(|(key, value)| drop(table.insert(key, value.clone())));
    })?;
    inventory::remove(home, MAIL_PROBLEM)
}

/// Why it could not be read at the last try.
pub fn problem(home: &Home) -> Result<Option<String>> {
    home.text(MAIL_PROBLEM)
}

/// Notes how a try to read it has ended, and hands that on.
pub fn noting<T>(home: &Home, outcome: Result<T>) -> Result<T> {
    let noted = match &outcome {
        Ok(_) => inventory::remove(home, MAIL_PROBLEM),
        Err(failure) => home.lock().and_then(|lock| lock.write(MAIL_PROBLEM, failure.message.as_bytes())),
    };
    outcome.and_then(|result| noted.map(|()| result))
}
