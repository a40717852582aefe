use protocol::writing::Severity;

use super::rules::occurrences;
use super::{Rule, Text};

pub const RULE: Rule = Rule {
    name: "banned",
    about: "A phrase from your own list",
    severity: Severity::Error,
    hint: "You banned this phrase in config.toml.",
    find,
};

fn find<'a>(text: &Text<'a>) -> Vec<&'a str> {
    occurrences(text.whole, &text.rules.banned)
}
