//! The modified UTF-7 of folder names (RFC 3501, section 5.1.3).

use base64::Engine;
use base64::prelude::BASE64_STANDARD_NO_PAD as BASE64;

pub fn encode(name: &str) -> String {
    let characters: Vec<char> = name.chars().collect();
    let runs = characters.chunk_by(|a, b| a.is_ascii() == b.is_ascii()).map(String::from_iter);
    let encoded = |run: String| {
        if run.is_ascii() {
            return run.replace('&', "&-");
        }
        let bytes: Vec<u8> = run.encode_utf16().flat_map(u16::to_be_bytes).collect();
        format!("&{}-", BASE64.encode(bytes).replace('/', ","))
    };
    runs.map(encoded).collect()
}

pub fn decode(name: &str) -> Option<String> {
    let mut parts = name.split('&');
    let mut decoded = parts.next()?.to_owned();
    for part in parts {
        let (run, rest) = part.split_once('-')?;
        let bytes = BASE64.decode(run.replace(',', "/")).ok()?;
        let units: Vec<u16> = bytes.as_chunks().0.iter().map(|&pair| u16::from_be_bytes(pair)).collect();
        decoded += &if run.is_empty() { "&".into() } else { String::from_utf16(&units).ok()? };
        decoded += rest;
    }
    Some(decoded)
}

#[cfg(test)]
mod tests {
    #[test]
    fn names_go_there_and_back() {
        for (name, encoded) in [("Entwürfe", "Entw&APw-rfe"), ("R&D", "R&-D"), ("台北", "&U,BTFw-")] {
            assert_eq!(super::encode(name), encoded);
            assert_eq!(super::decode(encoded).unwrap(), name);
        }
    }
}
