//! A private feed often repeats its token in its items' links. The tracker is exported and backed up, so it gets none.

use crate::secret::{LOGIN, is_secret_name};
use crate::{Lead, Secrets};

/// A shorter value may stand in a link by chance.
const SHORTEST: usize = 8;

/// Removes each parameter whose value is `token`. `&amp;` is how a link has it in HTML.
fn without_parameters(text: &str, token: &str, is_dropped: impl Fn(&str) -> bool) -> String {
    let (mut kept, mut rest) = (String::new(), text);
    while let Some((before, after)) = rest.split_once(&format!("={token}")) {
        let name = before.rsplit(|c: char| !c.is_ascii_alphanumeric() && !"_-.".contains(c)).next().unwrap_or_default();
        let start = &before[..before.len() - name.len()];
        let mark = ["&amp;", "&", "?"].into_iter().find(|mark| start.ends_with(mark)).filter(|_| is_dropped(name));
        let next = ["&amp;", "&"].into_iter().find_map(|mark| after.strip_prefix(mark));
        match (mark, next) {
            (Some(_), Some(next)) => (kept, rest) = (kept + start, next),
            (Some(mark), None) => (kept, rest) = (kept + &start[..start.len() - mark.len()], after),
            (None, _) => (kept, rest) = (kept + before + "=" + token, after),
        }
    }
    kept + rest
}

/// A value was taken for a secret by its name, or else because it looks random. One of the second kind may as well be a
/// board's public id, which its links need, so it goes only from a feed, or where a link calls it a secret.
pub fn without_secrets(text: &str, secrets: &Secrets, is_feed: bool) -> String {
    let tokens =
        secrets.iter().filter(|(name, token)| *name != LOGIN && token.len() >= SHORTEST && text.contains(*token));
    tokens.fold(text.to_owned(), |text, (name, token)| {
        let is_uuid = token.len() == 36 && token.matches('-').count() == 4;
        let is_private =
            is_secret_name(name.split('-').next().unwrap_or(name)) || is_secret_name(name) || (is_feed && !is_uuid);
        let text = without_parameters(&text, token, |parameter| is_private || is_secret_name(parameter));
        if is_private { text.replace(token, "private") } else { text }
    })
}

impl Lead {
    pub fn drop_secrets(&mut self, secrets: &Secrets, is_feed: bool) {
        let own = [&mut self.key, &mut self.listing.url, &mut self.listing.html, &mut self.listing.title];
        for text in own.into_iter().chain(&mut self.employer_url) {
            *text = without_secrets(text, secrets, is_feed);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const UUID: &str = "0a1b2c3d-0000-4000-8000-123456789abc";

    fn cleaned(text: &str, name: &str, token: &str) -> String {
        without_secrets(&text.replace('*', token), &[(name.to_owned(), token.to_owned())].into(), true)
    }

    #[test]
    fn a_token_leaves_links_wherever_it_stands() {
        for (link, left) in [
            ("https://a.example/7?u=*", "https://a.example/7"),
            ("https://a.example/job?token=*&id=7", "https://a.example/job?id=7"),
            ("<a href=\"/job?id=7&amp;k=*\">", "<a href=\"/job?id=7\">"),
            ("https://a.example/*/7", "https://a.example/private/7"),
        ] {
            assert_eq!(cleaned(link, "token-1a2b", "s3cr3tT0ken"), left);
        }
    }

    #[test]
    fn a_boards_public_id_stays() {
        assert_eq!(cleaned("https://a.example/*/7?key=*", "path-1a2b", UUID), format!("https://a.example/{UUID}/7"));
    }
}
