//! The one way to the MIME parser. Left to itself, it follows mail within mail until the stack overflows, and keeps
//! forty times the size of short headers and parts.

use std::borrow::Cow;

use mail_parser::parsers::MessageStream;
use mail_parser::{Message, MessageParser, MessagePart, MimeHeaders, PartType};

/// Enough for the text of a mail, which comes before its attachments.
pub(crate) const START_BYTES: usize = 2 << 20;
const MOST_THINNED_BYTES: usize = 3 << 20;
const MOST_TYPES: usize = 300;
const MOST_TYPE_BYTES: usize = 4000;
/// Put before the type of an enclosed mail, so that the parser takes it for an attachment.
const ENCLOSED: &str = "x-enclosed";

pub enum Text {
    Plain(String),
    Html(String),
}

/// Where the value of each Content-Type begins. The parser allows spaces anywhere in a header's name.
fn types(raw: &[u8]) -> impl Iterator<Item = usize> {
    let is_named = |before: &[u8]| {
        let name = before.iter().rev().filter(|byte| !byte.is_ascii_whitespace());
        name.take(12).map(u8::to_ascii_lowercase).eq("content-type".bytes().rev())
    };
    (0..raw.len()).filter(move |&at| raw[at] == b':' && is_named(&raw[..at])).map(|at| at + 1)
}

/// Of a mail with more parts, only the headers are read.
pub fn has_few_parts(raw: &[u8]) -> bool {
    types(raw).nth(MOST_TYPES).is_none()
}

/// The same mail, with no type at which the parser would begin another. `None` if it has too many parts.
fn flattened(raw: &[u8]) -> Option<Cow<'_, [u8]>> {
    let (mut flat, mut copied) = (Vec::new(), 0);
    for (count, at) in types(raw).enumerate() {
        if count == MOST_TYPES {
            return None;
        }
        let mut stream = MessageStream::new(&raw[at..raw.len().min(at + MOST_TYPE_BYTES)]);
        let value = stream.parse_content_type();
        let (kind, subtype) = match value.as_content_type().map(|it| (it.ctype(), it.subtype())) {
            _ if stream.offset() >= MOST_TYPE_BYTES => ("application", "octet-stream"),
            Some(("message", Some("rfc822" | "global"))) => ("message", ENCLOSED),
            Some(("multipart", Some("digest"))) => ("multipart", "mixed"),
            _ => continue,
        };
        flat.extend_from_slice(&raw[copied..at]);
        flat.extend_from_slice(format!(" {kind}/{subtype};").as_bytes());
        copied = at;
    }
    Some(if copied == 0 { raw.into() } else { [&flat, &raw[copied..]].concat().into() })
}

pub(crate) fn parse<T>(raw: &[u8], read: impl FnOnce(&Message) -> T) -> Option<T> {
    let parser = MessageParser::default();
    match flattened(raw) {
        Some(flat) => parser.parse(&flat).as_ref().map(read),
        None => parser.parse_headers(raw).as_ref().map(read),
    }
}

/// A large mail's start, and of the rest only its calendars and the headers of its parts.
pub(crate) fn thinned(raw: &[u8]) -> Cow<'_, [u8]> {
    if raw.len() <= START_BYTES {
        return raw.into();
    }
    let (mut kept, mut is_head, mut is_calendar) = (Vec::new(), true, false);
    for line in raw.split_inclusive(|byte| *byte == b'\n') {
        let has = |word: &str| line.windows(word.len()).any(|bytes| bytes.eq_ignore_ascii_case(word.as_bytes()));
        if line.starts_with(b"--") {
            (is_head, is_calendar) = (true, false);
        }
        is_calendar |= is_head && ["/calendar", "/ics", ".ics"].into_iter().any(has);
        if is_head || is_calendar || kept.len() < START_BYTES {
            kept.extend_from_slice(&line[..line.len().min(MOST_THINNED_BYTES - kept.len())]);
        }
        is_head &= !line.trim_ascii().is_empty();
    }
    kept.into()
}

/// The first texts of a mail and of the mails that it encloses, whole.
pub fn texts(raw: &[u8], most: usize) -> Vec<Text> {
    let text = |part: &MessagePart| match &part.body {
        PartType::Text(text) => Some(Text::Plain(text.to_string())),
        PartType::Html(markup) => Some(Text::Html(markup.to_string())),
        _ => None,
    };
    let own = |message: &Message| message.parts.iter().filter_map(text).take(most).collect::<Vec<_>>();
    let within = |part: &MessagePart| match part.content_type().and_then(|kind| kind.subtype()) {
        Some(ENCLOSED) => parse(part.contents(), own).unwrap_or_default(),
        _ => text(part).into_iter().collect(),
    };
    parse(raw, |message| message.parts.iter().flat_map(within).take(most).collect()).unwrap_or_default()
}
