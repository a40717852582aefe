//! HTML as the plain text that a mail program would have written. One pass and no tree, so nesting costs nothing.

use mail_parser::decoders::html::html_to_text;

/// Stands on both sides of a link's target, so that the link is kept or dropped with the words around it.
pub const LINK: char = '\u{1}';
const MOST_BYTES: usize = 1 << 20;
const BLOCKS: &str = "p div tr td li ul ol table h1 h2 h3 h4 h5 h6 hr blockquote section footer";
const UNSEEN: [&str; 3] = ["style", "script", "title"];
const QUOTES: [&str; 3] = ["gmail_quote", "yahoo_quoted", "protonmail_quote"];
const VOID: [&str; 6] = ["img", "br", "hr", "input", "meta", "link"];

pub fn to_text(html: &str) -> String {
    let html = crate::start_of(html, MOST_BYTES);
    let lower = html.to_ascii_lowercase();
    let past = |from: usize, mark: &str| lower[from..].find(mark).map_or(lower.len(), |at| from + at + mark.len());
    let opens_tag = |at: usize| lower[at + 1..].starts_with(|c: char| c.is_ascii_alphabetic() || "/!?".contains(c));
    let (mut text, mut at) = (String::new(), 0);
    // The element that is being left out, and how many of its name are open.
    let mut skipped: Option<(&str, usize)> = None;
    while at < html.len() {
        let mut brackets = lower[at..].match_indices('<').map(|(offset, _)| at + offset);
        let open = brackets.find(|&at| opens_tag(at)).unwrap_or(html.len());
        if skipped.is_none() {
            text += &decoded(&html[at..open]).replace(|c: char| c.is_control(), " ");
        }
        at = past(open, if lower[open..].starts_with("<!--") { "-->" } else { ">" });
        let tag = &lower[open..at];
        let closes = tag.starts_with("</");
        let name = tag.trim_start_matches(['<', '/']).split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or("");
        if let Some((outer, depth)) = skipped {
            if name == outer {
                skipped = Some((outer, if closes { depth - 1 } else { depth + 1 })).filter(|(_, depth)| *depth > 0);
            }
            continue;
        }
        if name == "br" {
            text.push('\n');
        } else if BLOCKS.split(' ').any(|block| block == name) {
            text.push_str("\n\n");
        }
        if closes || name.is_empty() || VOID.contains(&name) || tag.ends_with("/>") {
            continue;
        }
        if UNSEEN.contains(&name) {
            at = past(past(at, &format!("</{name}")), ">");
        } else if name == "blockquote" || QUOTES.iter().any(|class| tag.contains(class)) {
            text.push_str(">\n\n");
            skipped = Some((name, 1));
        } else if tag.replace(' ', "").contains("display:none") {
            skipped = Some((name, 1));
        } else if let Some(start) = tag.find("href=").filter(|_| name == "a") {
            let value = html[open + start + 5..at].trim_start_matches(['"', '\'']);
            let target = value.split(['"', '\'', ' ', '>']).next().unwrap_or_default();
            text += &format!("{LINK}{}{LINK}", decoded(target).replace(char::is_control, ""));
        }
    }
    text
}

fn decoded(text: &str) -> String {
    let mut parts = text.split('&');
    let mut plain = parts.next().unwrap_or_default().to_owned();
    let is_entity = |name: &str| name.len() <= 10 && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '#');
    for part in parts {
        plain += &match part.split_once(';').filter(|(name, _)| is_entity(name)) {
            Some((name, rest)) => html_to_text(&format!("&{name};")) + rest,
            None => format!("&{part}"),
        };
    }
    plain
}
