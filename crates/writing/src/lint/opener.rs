use protocol::writing::Severity;

use super::{Phrase, Rule, Text};

pub const RULE: Rule = Rule {
    name: "opener",
    about: "\"I am writing to apply\" and its kin",
    severity: Severity::Error,
    hint: "The reader knows that. Begin with the job, or with what you bring.",
    find,
};

fn find<'a>(text: &Text<'a>) -> Vec<&'a str> {
    text.said.iter().filter_map(|said| said.all(Phrase::Opener).next().map(|hit| said.quote(hit))).collect()
}

#[test]
fn examples() {
    super::check(
        &RULE,
        &["I am writing to apply for it.", "Sehr geehrte Frau Ott,\n\nhiermit bewerbe ich mich als Koch."],
        &["I am writing a book.", "Subject: Bewerbung als Koch"],
    );
}
