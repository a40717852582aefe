//! Readers for values as people and other tools write them: `null` for nothing, a number for a postcode.

use std::fmt;

use serde::de::{Deserialize, Deserializer, Error, Visitor};

struct Text;

impl Visitor<'_> for Text {
    type Value = String;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("text")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<String, E> {
        Ok(text.trim().chars().filter(|c| !c.is_control() || matches!(c, '\n' | '\t')).collect())
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<String, E> {
        Ok(number.to_string())
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<String, E> {
        Ok(number.to_string())
    }

    fn visit_unit<E: Error>(self) -> Result<String, E> {
        Ok(String::new())
    }
}

pub fn text<'de, D: Deserializer<'de>>(from: D) -> Result<String, D::Error> {
    from.deserialize_any(Text)
}

pub fn or_empty<'de, D: Deserializer<'de>, T: Deserialize<'de> + Default>(from: D) -> Result<T, D::Error> {
    Ok(Option::deserialize(from)?.unwrap_or_default())
}

pub fn amount<'de, D: Deserializer<'de>>(from: D) -> Result<Option<f64>, D::Error> {
    let text = text(from)?;
    match words::parse_number(&text) {
        _ if text.is_empty() => Ok(None),
        Some((number, len)) if len == text.len() => Ok(Some(number)),
        Some((number, len)) if text[len..].eq_ignore_ascii_case("k") => Ok(Some(number * 1000.0)),
        _ => Err(Error::custom(format!("\"{text}\" is no amount; write it like 80000"))),
    }
}
