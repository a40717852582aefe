//! The `[lint]` table of `config.toml`.

use protocol::writing::Severity;
use serde::{Deserialize, Serialize};
use words::{Lexicon, tokens};

use super::{RULES, Rule};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LintRules {
    pub off: Vec<String>,
    pub warn: Vec<String>,
    pub error: Vec<String>,
    /// For letters and answers.
    pub max_words: Option<usize>,
    pub banned: Vec<String>,
    pub allowed: Vec<String>,
}

/// Each rule's name, and what it catches.
pub const LINT_RULES: &[(&str, &str)] = &{
    let mut all = [("", ""); RULES.len()];
    let mut at = 0;
    while at < all.len() {
        all[at] = (RULES[at].name, RULES[at].about);
        at += 1;
    }
    all
};

/// Where any of the phrases stands in a text, in order, none within another.
pub(super) fn occurrences<'a>(text: &'a str, phrases: &[String]) -> Vec<&'a str> {
    if phrases.is_empty() {
        return Vec::new();
    }
    let mut lexicon = Lexicon::default();
    phrases.iter().for_each(|phrase| lexicon.add(phrase, ()));
    let tokens = tokens(text);
    let mut hits = lexicon.find(&tokens);
    hits.dedup_by_key(|hit| hit.start);
    hits.iter().map(|hit| &text[tokens[hit.start].start..tokens[hit.range().end - 1].end()]).collect()
}

impl LintRules {
    pub fn check(&self) -> Result<(), String> {
        let names: Vec<&str> = LINT_RULES.iter().map(|(name, _)| *name).collect();
        match self.off.iter().chain(&self.warn).chain(&self.error).find(|name| !names.contains(&name.as_str())) {
            Some(name) => Err(format!("There is no lint rule \"{name}\". The rules are: {}.", names.join(", "))),
            None => Ok(()),
        }
    }

    pub(super) fn severity(&self, rule: &Rule) -> Option<Severity> {
        let names = |list: &[String]| list.iter().any(|name| name == rule.name);
        match () {
            () if names(&self.off) => None,
            () if names(&self.error) => Some(Severity::Error),
            () if names(&self.warn) => Some(Severity::Warning),
            () => Some(rule.severity),
        }
    }

    /// Tells whether a slice of `text` touches an allowed phrase.
    pub(super) fn allowed_in<'a>(&self, text: &'a str) -> impl Fn(&str) -> bool + 'a {
        let allowed = occurrences(text, &self.allowed);
        move |part| {
            let part = part.as_bytes().as_ptr_range();
            let next = allowed.partition_point(|phrase| phrase.as_bytes().as_ptr_range().end <= part.start);
            allowed.get(next).is_some_and(|phrase| phrase.as_ptr() < part.end)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Kind, lint};

    fn remarks(json: &str, text: &str) -> Vec<(String, Severity)> {
        let found = lint(text, Kind::Answer, &serde_json::from_str(json).unwrap());
        found.into_iter().map(|remark| (remark.excerpt, remark.severity)).collect()
    }

    #[test]
    fn rules_can_be_adjusted() {
        let text = "I am passionate about Cutting Edge Ltd.";
        assert_eq!(remarks(r#"{"off":["cliche"]}"#, text), []);
        assert_eq!(
            remarks(r#"{"warn":["cliche"],"allowed":["cutting edge ltd"]}"#, text),
            [("passionate".into(), Severity::Warning)]
        );
        assert_eq!(remarks(r#"{"banned":["leverag*"]}"#, "I Leveraged it."), [("Leveraged".into(), Severity::Error)]);
    }

    #[test]
    fn mistakes_in_the_table_are_named() {
        assert!(serde_json::from_str::<LintRules>(r#"{"of":[]}"#).is_err());
        assert!(
            LintRules { off: vec!["dashes".into()], ..LintRules::default() }.check().unwrap_err().contains("dashes")
        );
    }
}
