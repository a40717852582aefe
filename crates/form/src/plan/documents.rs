//! Which files go into an upload.

use protocol::applicant::{Document, DocumentKind};

use super::{Facts, Found};
use crate::question::{Field, Question};
use crate::value::Value;

/// The limit that the text around an upload states, in bytes.
fn size_limit(text: &str) -> Option<f64> {
    words::tokens(text).iter().find_map(|token| {
        let (number, len) = words::parse_number(&text[token.start..])?;
        match words::tokens(text.get(token.start + len..)?).first()?.word.as_str() {
            "mb" | "mo" | "mib" => Some(number * 1024.0 * 1024.0),
            "kb" | "ko" | "kib" => Some(number * 1024.0),
            _ => None,
        }
    })
}

fn is_accepted(document: &Document, accept: &str) -> bool {
    let (extension, mime) = (document.extension(), document.mime().unwrap_or_default());
    let takes = |rule: &str| {
        rule.trim_start_matches('.') == extension
            || rule == mime
            || rule.strip_suffix('*').is_some_and(|start| start == "*/" || mime.starts_with(start))
    };
    accept.trim().is_empty() || accept.split([',', ' ']).any(takes)
}

impl Facts {
    /// The documents of a kind, the best first: the person's choice, then the posting's language, then the default.
    pub fn ranked(&self, kind: DocumentKind) -> Vec<&Document> {
        let chosen = self.chosen.iter().find(|(of, _)| *of == kind).map(|(_, hash)| hash.as_ref());
        let mut all: Vec<&Document> = self.documents.iter().filter(|document| document.kind == kind).collect();
        all.retain(|document| chosen.is_none_or(|hash| hash == Some(&document.sha256)));
        all.sort_by_key(|document| {
            (document.language.is_none() || document.language != self.job_language, !document.default)
        });
        all
    }

    pub(super) fn documents_for(&self, kind: DocumentKind, question: &Question) -> Found {
        let Field::File { accept, multiple } = &question.field else {
            return Err("This upload opens the browser's own file chooser, which only you can use.".to_owned());
        };
        let ranked = self.ranked(kind);
        let best = *ranked.first().ok_or_else(|| format!("No {} is set to be attached.", kind.name()))?;
        let takes_all = *multiple && !matches!(kind, DocumentKind::Cv | DocumentKind::Letter);
        // The same CV in another format will do; one in another language will not.
        let usable = ranked
            .into_iter()
            .filter(|other| is_accepted(other, accept) && (takes_all || other.language == best.language));
        let documents: Vec<Document> = usable.take(if takes_all { 10 } else { 1 }).cloned().collect();
        let limit = size_limit(&format!("{} {}", question.label, question.hints.nearby));
        match documents.iter().find(|document| limit.is_some_and(|limit| f64::from(document.size) > limit)) {
            Some(large) => Err(format!("{} is larger than this page allows.", large.name)),
            None if documents.is_empty() => Err(format!("This page does not take .{} files.", best.extension())),
            None => Ok((Value::Documents(documents), kind.name().to_owned())),
        }
    }
}
