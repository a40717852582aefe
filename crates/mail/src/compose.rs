//! A draft as an .eml file or a mailto link.

use std::time::{Duration, UNIX_EPOCH};

use jiff::Timestamp;
use lettre::message::header::{ContentTransferEncoding, ContentType};
use lettre::message::{Body, Mailbox, MultiPart, SinglePart};
use lettre::{Address, Message};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_encode};

use crate::Person;

/// Of a whole message. Few providers take more.
pub const MOST_BYTES: usize = 25 << 20;
const MOST_HEADER_CHARACTERS: usize = 500;
const MOST_REFERENCES: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub from: Person,
    /// May be empty in an unsent draft.
    pub to: Vec<Person>,
    pub subject: String,
    pub body: String,
    pub attachments: Vec<Attachment>,
    /// Ids are without angle brackets, as in `Mail`.
    pub in_reply_to: Option<String>,
    pub references: Vec<String>,
    pub message_id: String,
    pub date: Timestamp,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attachment {
    pub name: String,
    pub mime: String,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DraftError {
    #[error("The {0} has a line break or another control character in it. Write it on one line.")]
    LineBreak(&'static str),
    #[error("The {0} is too long. Shorten it to {MOST_HEADER_CHARACTERS} characters.")]
    TooLong(&'static str),
    #[error("\"{0}\" is not an e-mail address. Write it like name@example.com.")]
    Address(String),
    #[error("The mail has no recipient. Add an address.")]
    NoRecipient,
    #[error("The {0} is not valid. Make the draft again.")]
    Invalid(&'static str),
    #[error("The mail would be larger than 25 MB. Attach smaller files.")]
    TooLarge,
}

/// An id at the sender's domain, the same for the same `seed`.
pub fn message_id(from: &str, seed: &str) -> String {
    let domain = from.rsplit_once('@').map(|(_, domain)| domain).filter(|domain| is_id(domain));
    format!("{}@{}", crate::digest(&[from.as_bytes(), seed.as_bytes()]), domain.unwrap_or("mail.invalid"))
}

impl Draft {
    /// For sending. The same draft gives the same bytes.
    pub fn to_eml(&self) -> Result<Vec<u8>, DraftError> {
        if self.to.is_empty() { Err(DraftError::NoRecipient) } else { self.build() }
    }

    /// For opening in a mail program, or for the Drafts folder.
    pub fn to_unsent_eml(&self) -> Result<Vec<u8>, DraftError> {
        Ok([b"X-Unsent: 1\r\n".as_slice(), &self.build()?].concat())
    }

    /// RFC 6068. A link cannot carry attachments.
    pub fn to_mailto(&self) -> Result<String, DraftError> {
        let to = self.to.iter().map(|to| Ok(escape(mailbox(to)?.email.to_string().as_bytes()).replace("%40", "@")));
        let to = to.collect::<Result<Vec<_>, DraftError>>()?.join(",");
        let (subject, body) = (line("subject", &self.subject)?, with_crlf(self.body.as_bytes()));
        let mut link = format!("mailto:{to}?subject={}&body={}", escape(subject.as_bytes()), escape(&body));
        if let Some(id) = self.in_reply_to.as_deref().and_then(bracketed) {
            link += &format!("&in-reply-to={}", escape(id.as_bytes()));
        }
        Ok(link)
    }

    fn build(&self) -> Result<Vec<u8>, DraftError> {
        if self.body.len() + self.attachments.iter().map(|file| file.bytes.len()).sum::<usize>() > MOST_BYTES {
            return Err(DraftError::TooLarge);
        }
        let seconds = u64::try_from(self.date.as_second()).map_err(|_| DraftError::Invalid("date"))?;
        let (from, id) = (mailbox(&self.from)?, bracketed(&self.message_id).ok_or(DraftError::Invalid("message id"))?);
        // The envelope is not written. Without one, lettre wants a recipient.
        let envelope = lettre::address::Envelope::new(None, vec![from.email.clone()]);
        let mut message = Message::builder()
            .envelope(envelope.map_err(|_| DraftError::NoRecipient)?)
            .from(from)
            .subject(line("subject", &self.subject)?)
            .date(UNIX_EPOCH + Duration::from_secs(seconds))
            .message_id(Some(id));
        for to in &self.to {
            message = message.to(mailbox(to)?);
        }
        // Others' ids may be malformed, which is no reason to refuse a reply.
        let parent = self.in_reply_to.as_deref().and_then(bracketed);
        let mut thread: Vec<_> = self.references.iter().filter_map(|id| bracketed(id)).collect();
        if let Some(parent) = parent {
            thread.retain(|id| *id != parent);
            thread.push(parent.clone());
            message = message.in_reply_to(parent);
        }
        if thread.len() > MOST_REFERENCES {
            thread.drain(1..=thread.len() - MOST_REFERENCES);
        }
        if !thread.is_empty() {
            message = message.references(thread.join(" "));
        }
        let body = String::from_utf8_lossy(&with_crlf(self.body.as_bytes())).replace('\0', "");
        let text = SinglePart::plain(body);
        let message =
            if self.attachments.is_empty() { message.singlepart(text) } else { message.multipart(self.parts(text)?) };
        let eml = message.map_err(|_| DraftError::Invalid("sender"))?.formatted();
        if eml.len() > MOST_BYTES { Err(DraftError::TooLarge) } else { Ok(eml) }
    }

    fn parts(&self, text: SinglePart) -> Result<MultiPart, DraftError> {
        let boundary = crate::digest(&[self.message_id.as_bytes(), self.body.as_bytes()]);
        self.attachments.iter().try_fold(MultiPart::mixed().boundary(boundary).singlepart(text), |parts, file| {
            let invalid = DraftError::Invalid("attachment's type");
            let mime = ContentType::parse(line("attachment's type", &file.mime)?).map_err(|_| invalid.clone())?;
            let body = Body::new_with_encoding(file.bytes.clone(), ContentTransferEncoding::Base64);
            let named = lettre::message::Attachment::new(line("attachment's name", &file.name)?.into());
            Ok(parts.singlepart(named.body(body.map_err(|_| invalid)?, mime)))
        })
    }
}

fn line<'a>(what: &'static str, text: &'a str) -> Result<&'a str, DraftError> {
    if text.contains(|c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}')) {
        return Err(DraftError::LineBreak(what));
    }
    if text.chars().count() > MOST_HEADER_CHARACTERS { Err(DraftError::TooLong(what)) } else { Ok(text.trim()) }
}

pub fn check_address(text: &str) -> Result<(), DraftError> {
    address(text).map(drop)
}

pub(crate) fn address(text: &str) -> Result<Address, DraftError> {
    let text = line("address", text)?;
    let is_usual = |address: &Address| address.domain().contains('.') && !text.contains(['"', '[', ' ']);
    text.parse().ok().filter(is_usual).ok_or_else(|| DraftError::Address(words::clip(text, 80)))
}

fn mailbox(person: &Person) -> Result<Mailbox, DraftError> {
    let name = line("name", &person.name)?;
    Ok(Mailbox::new((!name.is_empty()).then(|| name.into()), address(&person.address)?))
}

fn is_id(id: &str) -> bool {
    (1..=250).contains(&id.len()) && id.bytes().all(|byte| byte.is_ascii_graphic() && !b"<>".contains(&byte))
}

fn bracketed(id: &str) -> Option<String> {
    let id = id.trim_start_matches('<').trim_end_matches('>');
    is_id(id).then(|| format!("<{id}>"))
}

fn escape(bytes: &[u8]) -> String {
    const RESERVED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');
    percent_encode(bytes, RESERVED).collect()
}

/// Servers disagree about a lone CR or LF, and some would take one before a dot for the message's end.
pub(crate) fn with_crlf(bytes: &[u8]) -> Vec<u8> {
    let mut mended = Vec::with_capacity(bytes.len());
    let mut previous = 0;
    for &byte in bytes {
        match (previous, byte) {
            (b'\r', b'\n') => {}
            (_, b'\r' | b'\n') => mended.extend(b"\r\n"),
            _ => mended.push(byte),
        }
        previous = byte;
    }
    mended
}
