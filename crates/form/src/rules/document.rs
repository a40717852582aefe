use protocol::applicant::{Document, DocumentKind};

use crate::Facts;
use crate::question::{Field, Question};
#[cfg(test)]
use crate::rule::Example;
use crate::rule::{Answer, Context, Rule, certain, split_brackets};
use crate::value::Value;
use crate::vocab::TaggedText;
use crate::vocab::Term::*;

pub static RULE: Rule<DocumentKind> = Rule {
    name: "document",
    about: "An upload for your CV, letter or another document",
    by_control,
    answer,
    evidence: |kind| if matches!(kind, DocumentKind::Cv | DocumentKind::Letter) { 2 } else { 0 },
    #[cfg(test)]
    examples: &[
        Example::page("<label>Resume <input type=file></label>", &["cv.pdf"]),
        // The page's limits are kept.
        Example::page("<div><label>CV <input type=file accept='.doc,.docx'></label></div>", &["-"]),
        Example::page("<div><label>CV <input type=file></label><p>At most 10 KB</p></div>", &["-"]),
    ],
    ..Rule::DEFAULT
};

impl Question {
    /// The kind of document that this upload is for.
    pub fn document_kind(&self) -> Option<DocumentKind> {
        RULE.detail(self).copied()
    }

    pub fn asks_for_cv(&self) -> bool {
        self.document_kind() == Some(DocumentKind::Cv)
    }
}

fn kind(said: &TaggedText) -> Option<DocumentKind> {
    let kinds = [
        (Cv, DocumentKind::Cv),
        (Letter, DocumentKind::Letter),
        (Testimonial, DocumentKind::Reference),
        (Transcript, DocumentKind::Transcript),
        (Certificate, DocumentKind::Certificate),
        (Portfolio, DocumentKind::Portfolio),
    ];
    kinds.into_iter().find(|(term, _)| said.has(*term)).map(|(_, kind)| kind)
}

pub fn first_sentence(question: &Question) -> String {
    let (outside, _) = split_brackets(&question.label);
    words::sentences(&outside).first().copied().unwrap_or_default().to_owned()
}

pub fn heading<'a>(question: &'a Question, lang: &str) -> TaggedText<'a> {
    TaggedText::new(question.headings.first().map_or("", String::as_str), lang)
}

/// "Choose a file"
pub fn says_only_upload(said: &TaggedText) -> bool {
    said.besides(&[Upload, Prompt, Count, Less]).len() <= 1 && kind(said).is_none()
}

fn by_control(question: &Question, lang: &str) -> Option<DocumentKind> {
    if !question.is_upload() {
        return None;
    }
    let sentence = first_sentence(question);
    let (main, heading) = (TaggedText::new(&sentence, lang), heading(question, lang));
    let is_generic = says_only_upload(&main);
    // "Other documents (not your CV)", "Photo for your CV", "A certificate in first aid".
    let is_other = |kind| match kind {
        DocumentKind::Cv | DocumentKind::Letter => {
            main.any(&[Other, Picture, Not, OtherPerson, Tongue]) && main.at(Cv) != Some(0)
        }
        _ => main.unknown().len() > 1,
    };
    match kind(&main).or_else(|| {
        kind(&TaggedText::new(&question.label, lang)).filter(|kind| *kind != DocumentKind::Cv || is_generic)
    }) {
        Some(kind) => (!is_other(kind)).then_some(kind),
        None if is_generic && !main.any(&[Other, Picture]) => kind(&TaggedText::new(&question.hints.name, lang))
            .or_else(|| kind(&heading).filter(|_| heading.tokens.len() <= 4)),
        None => None,
    }
}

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

pub fn is_accepted(document: &Document, accept: &str) -> bool {
    let (extension, mime) = (document.extension(), document.mime().unwrap_or_default());
    let takes = |rule: &str| {
        rule.trim_start_matches('.') == extension
            || rule == mime
            || rule.strip_suffix('*').is_some_and(|start| start == "*/" || mime.starts_with(start))
    };
    // A browser ignores what is neither an ending nor a type, such as "null".
    !accept.contains(['.', '/']) || accept.split([',', ' ']).any(takes)
}

fn answer(&kind: &DocumentKind, Context { facts, question, .. }: &Context) -> Answer {
    let accept = if let Field::File { accept, .. } = &question.field { accept } else { "" };
    let documents = documents_for(question, kind, accept, facts)?;
    let is_from_the_text = documents.first() == facts.cv_as_word.as_ref();
    Ok(certain(Value::Documents(documents), if is_from_the_text { "CV's text, as a Word file" } else { kind.name() }))
}

/// The files for an upload that takes the types `accept`, or why there are none.
pub fn documents_for(
    question: &Question,
    kind: DocumentKind,
    accept: &str,
    facts: &Facts,
) -> Result<Vec<Document>, String> {
    let ranked = facts.ranked(kind);
    let best = *ranked.first().ok_or_else(|| format!("No {} is set to be attached.", kind.name()))?;
    let takes_all = matches!(question.field, Field::File { multiple: true, .. })
        && !matches!(kind, DocumentKind::Cv | DocumentKind::Letter);
    // The same CV in another format will do; one in another language will not, nor another than the person picked.
    let is_picked = facts.chosen.iter().any(|(of, _)| *of == kind);
    let as_word = facts
        .cv_as_word
        .iter()
        .filter(|word| word.kind == kind && !is_picked && (best.language.is_none() || best.language == word.language));
    let own = ranked.into_iter().filter(|other| takes_all || other.language == best.language);
    let usable = own.chain(as_word).filter(|other| is_accepted(other, accept));
    let documents: Vec<Document> = usable.take(if takes_all { 10 } else { 1 }).cloned().collect();
    let limit = size_limit(&format!("{} {}", question.label, question.hints.nearby));
    match documents.iter().find(|document| limit.is_some_and(|limit| f64::from(document.size) > limit)) {
        Some(large) => Err(format!("{} is larger than this page allows.", large.name)),
        None if documents.is_empty() => Err(format!("This page does not take .{} files.", best.extension())),
        None => Ok(documents),
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::page;

    #[test]
    fn the_cv_goes_into_the_cv_field_alone() {
        let upload = |label| format!("<div><label>{label} <input type=file></label></div>");
        let labels =
            ["Autofill from your resume", "Lebenslauf", "Cover letter", "Anything other than your CV", "Photo"];
        page(&labels.map(upload).concat(), &["-", "cv.pdf", "-", "-", "-"]);
    }
}
