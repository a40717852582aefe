//! Whether the receiving server vouches for the address in From (RFC 8601).

use crate::is_within;

/// A comment may quote another server's results, and a quoted reason anything at all.
fn without_asides(header: &str) -> String {
    let (mut depth, mut is_quoted, mut kept) = (0_usize, false, String::new());
    for c in header.to_lowercase().chars() {
        match c {
            '"' if depth == 0 => is_quoted = !is_quoted,
            '(' if !is_quoted => depth += 1,
            ')' if !is_quoted => depth = depth.saturating_sub(1),
            ';' | '=' | ' ' if is_quoted => {}
            _ if depth == 0 => kept.push(c),
            _ => {}
        }
    }
    kept
}

/// The last two labels of the name of the server that wrote the header.
fn author(header: &str) -> Vec<&str> {
    let name = header.split([';', ' ']).find(|word| !word.is_empty()).unwrap_or_default();
    name.rsplit('.').take(2).collect()
}

/// `headers` are the values of Authentication-Results, from the top. The sender can write any but the receiver's, which
/// come first.
pub fn vouches_for<'a>(from: &str, headers: impl Iterator<Item = &'a str>) -> bool {
    let headers: Vec<String> = headers.take(10).map(without_asides).collect();
    let own = headers.iter().take_while(|header| author(header) == author(&headers[0]));
    let results: Vec<Vec<&str>> =
        own.flat_map(|header| header.split(';')).map(|result| result.split_whitespace().collect()).collect();
    let is_aligned = |value: &str| {
        let domain = value.rsplit('@').next().unwrap_or_default();
        domain.contains('.') && (is_within(from, domain) || is_within(domain, from))
    };
    let passes = |outcome: &str, properties: &[&str]| {
        let is_for_sender = |word: &&str| {
            word.split_once('=').is_some_and(|(name, value)| properties.contains(&name) && is_aligned(value))
        };
        results.iter().any(|words| words.first() == Some(&outcome) && words.iter().any(is_for_sender))
    };
    let is_refuted = results.iter().any(|words| words.first() == Some(&"dmarc=fail"));
    !is_refuted
        && (passes("dmarc=pass", &["header.from"])
            || passes("dkim=pass", &["header.d", "header.i"])
            || passes("spf=pass", &["smtp.mailfrom"]))
}

#[cfg(test)]
mod tests {
    fn vouches(headers: &[&str]) -> bool {
        super::vouches_for("mail.acme.example", headers.iter().copied())
    }

    #[test]
    fn a_pass_for_the_senders_domain_counts() {
        assert!(vouches(&["mx.home.example;\r\n dkim=pass (2048-bit key (ok)) header.i=@acme.example header.b=x"]));
        assert!(vouches(&["mx.home.example; spf=pass smtp.mailfrom=\"b+1@out.mail.acme.example\"; dmarc=none"]));
        assert!(vouches(&[
            "spf.home.example; spf=softfail",
            "dmarc.home.example; dmarc=pass header.from=mail.acme.example"
        ]));
    }

    #[test]
    fn no_other_does() {
        let pass = "dmarc=pass header.from=mail.acme.example";
        assert!(!vouches(&[]));
        assert!(!vouches(&["mx.home.example; spf=fail smtp.mailfrom=acme.example; dkim=fail; dmarc=none"]));
        assert!(!vouches(&["mx.home.example; dkim=pass header.d=notacme.example; spf=pass smtp.mailfrom=example"]));
        assert!(!vouches(&["mx.home.example; dkim=pass header.d=acme.example; dmarc=fail"]));
        assert!(!vouches(&["mx.home.example; spf=none", &format!("mx.sender.example; {pass}")]));
        assert!(!vouches(&[&format!("mx.home.example; arc=pass (i=1; {pass}); spf=none reason=\"; {pass} \"")]));
    }
}
