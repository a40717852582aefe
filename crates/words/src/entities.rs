//! HTML's entities, for text that no parser reads.

const ENTITIES: &str = include_str!("../data/entities.txt");

fn entity(name: &str) -> Option<char> {
    match name {
        "lt" => Some('<'),
        "gt" => Some('>'),
        "amp" => Some('&'),
        "quot" => Some('"'),
        "nbsp" | "thinsp" | "ensp" | "emsp" => Some(' '),
        _ => match name.strip_prefix('#') {
            Some(number) => char::from_u32(match number.strip_prefix(['x', 'X']) {
                Some(hex) => u32::from_str_radix(hex, 16).ok()?,
                None => number.parse().ok()?,
            }),
            None => ENTITIES.split_once(&format!(" {name}="))?.1.chars().next(),
        },
    }
}

pub fn unescape(text: &str) -> String {
    let mut pieces = text.split('&');
    let mut plain = String::with_capacity(text.len());
    plain.extend(pieces.next());
    for piece in pieces {
        let known = piece.split_once(';').filter(|(name, _)| name.len() <= 8);
        let (c, rest) = known.and_then(|(name, rest)| Some((entity(name)?, rest))).unwrap_or(('&', piece));
        plain.push(c);
        plain.push_str(rest);
    }
    plain
}
