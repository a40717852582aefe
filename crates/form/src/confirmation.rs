use dom::{Snapshot, Tree};

use crate::vocab::{Cue, cues, table_for};

/// The page's visible sentences that say an application has arrived.
pub fn confirmations(snapshot: &Snapshot) -> Vec<String> {
    let tree = Tree::new(snapshot);
    let lang = table_for(&snapshot.lang).unwrap_or_default();
    let body = tree.all().find(|el| el.is("body"));
    let lines = body
        .map(|body| body.lines_without(|el| !el.is_visible() || el.is("button") || el.is("label")))
        .unwrap_or_default();
    if lines.iter().any(|line| cues(line, lang).contains(&Cue::Pending)) {
        return Vec::new();
    }
    let confirms = |sentence: &&str| {
        let cues = cues(sentence, lang);
        sentence.len() < 300 && cues.contains(&Cue::Confirmed) && !cues.contains(&Cue::Doubt)
    };
    lines.iter().flat_map(|line| words::sentences(line)).filter(confirms).map(str::to_owned).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(html: &str) -> Vec<String> {
        confirmations(&Snapshot::from_html(html, ""))
    }

    #[test]
    fn confirmations_in_several_languages() {
        assert_eq!(check("<h1>Done! We have received your application.</h1>"), ["We have received your application."]);
        assert_eq!(check("<p>Vielen Dank für Ihre Bewerbung!</p>").len(), 1);
    }

    #[test]
    fn promises_denials_and_hidden_text_confirm_nothing() {
        assert!(check("<p>Once we have received your application we will write.</p>").is_empty());
        assert!(check("<p>Error: application submitted without a CV.</p>").is_empty());
        assert!(check("<p>Thanks for applying!</p><p>Please verify your email.</p>").is_empty());
        assert!(check("<p hidden>Thank you for applying.</p>").is_empty());
    }
}
