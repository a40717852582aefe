//! The HTML inside markup's strings, as text. It is often escaped twice and rarely well formed, so no parser is used.

use words::unescape;

const BLOCKS: &[&str] = &[
    "p", "div", "br", "li", "ul", "ol", "h1", "h2", "h3", "h4", "h5", "h6", "tr", "td", "th", "dt", "dd", "section",
    "hr",
];

fn without_tags(html: &str) -> String {
    let mut pieces = html.split('<');
    let mut text = String::with_capacity(html.len());
    // Where tags make the lines, a newline in the source is only a space.
    let newline = if html.contains("</p>") || html.contains("</li>") { " " } else { "\n" };
    text.extend(pieces.next());
    for piece in pieces {
        let is_tag = piece.starts_with(|c: char| c.is_ascii_alphabetic() || c == '/' || c == '!');
        let Some((tag, rest)) = piece.split_once('>').filter(|_| is_tag) else {
            text.push('<');
            text.push_str(piece);
            continue;
        };
        let name = tag.trim_start_matches('/').split([' ', '/', '\n']).next().unwrap_or_default();
        if BLOCKS.iter().any(|block| name.eq_ignore_ascii_case(block)) {
            text.push('\n');
        }
        if tag.starts_with('/') || !matches!(name, "style" | "script") {
            text.push_str(&rest.replace('\n', newline));
        }
    }
    text
}

/// With a line for each block.
pub fn text(html: &str) -> String {
    let mut html = html.replace("\\n", "\n");
    for _ in 0..2 {
        if html.contains("&lt;/") || html.contains("&lt;br") || html.contains("&amp;lt;") || !html.contains('<') {
            html = unescape(&html);
        }
    }
    tidy(&unescape(&without_tags(&html)))
}

pub fn line(html: &str) -> String {
    text(html).replace('\n', " ")
}

/// Single spaces, and no empty lines.
pub fn tidy(text: &str) -> String {
    text.split(['\n', '\r']).map(words::squeeze).filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escaped_html_is_text_at_any_depth() {
        assert_eq!(text("&lt;p&gt;R&amp;amp;D f&amp;uuml;r &lt;b&gt;alle&lt;/b&gt;&lt;/p&gt;x"), "R&D für alle\nx");
        assert_eq!(text("<style>p{}</style><p>a &lt; b\n&#8211; c < d</p><li>AT&T"), "a < b – c < d\nAT&T");
    }
}
