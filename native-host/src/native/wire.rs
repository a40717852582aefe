//! Messages on the pipes: a 32-bit length in the machine's byte order, then that much JSON.

use std::io::{self, Read, Write};

use protocol::native::{MAX_REPLY_BYTES, MAX_REQUEST_BYTES, PROTOCOL, Part, Reply};
use serde_json::value::RawValue;

use crate::Result;

/// JSON text has no raw control characters, so escaping it again at most doubles it. The rest is for the envelope.
const PART_BYTES: usize = (MAX_REPLY_BYTES - 1024) / 2;

pub enum Incoming {
    Message(Vec<u8>),
    TooLarge,
}

pub fn receive(input: &mut impl Read) -> io::Result<Incoming> {
    let mut length = [0; 4];
    input.read_exact(&mut length)?;
    let length = u32::from_ne_bytes(length);
    if length as usize > MAX_REQUEST_BYTES {
        io::copy(&mut input.take(length.into()), &mut io::sink())?;
        return Ok(Incoming::TooLarge);
    }
    let mut bytes = vec![0; length as usize];
    input.read_exact(&mut bytes)?;
    Ok(Incoming::Message(bytes))
}

pub fn send(output: &mut impl Write, json: &str) -> io::Result<()> {
    let length = u32::try_from(json.len()).map_err(io::Error::other)?;
    output.write_all(&[&length.to_ne_bytes(), json.as_bytes()].concat())?;
    output.flush()
}

pub fn reply(output: &mut impl Write, id: u32, outcome: Result<Box<RawValue>>) -> io::Result<()> {
    let envelope = |result: Option<Box<RawValue>>, error, part| {
        let host = env!("CARGO_PKG_VERSION").to_owned();
        serde_json::to_string(&Reply { protocol: PROTOCOL, host, id, result, error, part })
    };
    let whole = match outcome {
        Ok(result) => envelope(Some(result), None, None)?,
        Err(failure) => envelope(None, Some(failure), None)?,
    };
    if whole.len() <= MAX_REPLY_BYTES {
        return send(output, &whole);
    }
    let mut rest = whole.as_str();
    while !rest.is_empty() {
        let (text, after) = rest.split_at(rest.floor_char_boundary(PART_BYTES));
        send(output, &envelope(None, None, Some(Part { text: text.to_owned(), last: after.is_empty() }))?)?;
        rest = after;
    }
    Ok(())
}
