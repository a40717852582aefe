//! The person's Markdown files.

use domain::profile::Profile;
use protocol::native::{Code, Failure};
use protocol::onboarding::{Text, TextFile};

use super::{Home, changed, sha256};
use crate::Result;

const MAX_BYTES: usize = 1 << 20;

pub fn open(home: &Home, name: Text) -> Result<TextFile> {
    let file = |bytes: Vec<u8>| TextFile { text: words::decode(&bytes), version: sha256(&bytes) };
    Ok(home.bytes(name.file())?.map(file).unwrap_or_default())
}

pub fn draft(name: Text, profile: &Profile) -> String {
    match name {
        Text::Cv => documents::cv::draft::cv(profile, crate::time::today()),
        Text::Profile => documents::cv::draft::wishes(profile),
        Text::Achievements => documents::cv::draft::achievements(profile),
        Text::Stories => documents::cv::draft::stories(profile),
        Text::LetterEn => writing::template("en").into(),
        Text::LetterDe => writing::template("de").into(),
    }
}

/// The person's text, or a draft from today's profile while they have not written or edited one.
pub fn or_draft(home: &Home, name: Text, profile: &Profile) -> Result<String> {
    let TextFile { text, version } = open(home, name)?;
    if text.len() > MAX_BYTES {
        return Err(super::broken(&home.path(name.file()), "it is larger than the limit of 1 MB"));
    }
    let is_a_draft = text.trim().is_empty() || super::setup::is_as_drafted(home, name, &version);
    Ok(if is_a_draft { draft(name, profile) } else { words::with_unix_lines(&text) })
}

pub fn save(home: &Home, name: Text, text: &str, version: &str) -> Result<TextFile> {
    if text.len() > MAX_BYTES {
        let message = format!("{} would be larger than the limit of {} MB.", name.file(), MAX_BYTES >> 20);
        return Err(Failure::new(Code::TooLarge, message));
    }
    let lock = home.lock()?;
    if open(home, name)?.version != version {
        return Err(changed(name.file()));
    }
    lock.write(name.file(), text.as_bytes())?;
    open(home, name)
}
