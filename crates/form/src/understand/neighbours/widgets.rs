//! Controls whose part shows only once the questions are understood.

use protocol::applicant::DocumentKind;

use crate::question::{Combo, Field, Question, Text};
use crate::rules::job::JobFact;
use crate::rules::study::StudyFact;
use crate::rules::{cv_parser, document, job, start, study};
use crate::vocab::{TaggedText, Term};

impl Question {
    /// Whether its answer may be a date, so that its field may be a picker.
    pub(crate) fn may_ask_for_a_date(&self, lang: &str) -> bool {
        start::RULE.detail(self).is_some_and(start::StartAsk::may_be_a_day)
            || matches!(job::RULE.detail(self), Some((_, JobFact::Start(None) | JobFact::End(None))))
            || matches!(study::RULE.detail(self), Some((_, StudyFact::Start(None) | StudyFact::End(None))))
            || TaggedText::new(&self.label, lang).has(Term::Date)
    }
}

/// A field that asks for a date has a picker if it cannot be typed into, or opens something that is no list.
pub fn date_picker(question: &mut Question, lang: &str) {
    let may_be = question.hints.is_read_only || matches!(question.field, Field::Combo(Combo { calendar: true, .. }));
    if !may_be || !question.may_ask_for_a_date(lang) {
        return;
    }
    match &mut question.field {
        Field::Text(text) => (text.date, question.locked) = (true, false),
        field => *field = Field::Text(Text { kind: "text".to_owned(), date: true, ..Text::default() }),
    }
}

/// An uploader that reads the CV is also the way to send it, where the form has no other.
pub fn lone_parser(questions: &mut [Question], lang: &str) {
    let has_another_way = |question: &Question| {
        question.is_upload()
            && !cv_parser::RULE.took(question)
            && question.document_kind().is_none_or(|kind| kind == DocumentKind::Cv)
    };
    if questions.iter().any(has_another_way) {
        return;
    }
    let names_the_cv = |question: &&mut Question| {
        let mut texts = [&question.label, &question.hints.nearby].into_iter().chain(question.headings.first());
        cv_parser::RULE.took(question) && texts.any(|text| TaggedText::new(text, lang).has(Term::Cv))
    };
    if let Some(parser) = questions.iter_mut().find(names_the_cv) {
        parser.settle(document::RULE.meaning(DocumentKind::Cv));
    }
}

#[cfg(test)]
mod tests {
    use crate::Kind;
    use crate::testing::{page, read};

    #[test]
    fn an_uploader_that_reads_the_cv_gets_it_if_no_other_does() {
        let parser = "<div><label>1. Import Resume (or CV) and Populate Fields <input type=file></label></div>";
        page(&format!("{parser}[First name]"), &["cv.pdf", "Alex"]);
        assert_eq!(read(&format!("{parser}[First name]")).kind, Kind::Application);
        page(&format!("{parser}<div><label>CV <input type=file></label></div>"), &["-", "cv.pdf"]);
    }

    #[test]
    fn a_step_that_asks_only_for_the_cv_is_an_application() {
        for heading in ["Autofill with Resume", "Resume/CV", "Upload your resume"] {
            let html = format!(
                "<h2>{heading}</h2><p>Upload either DOC, DOCX, HTML, PDF, or TXT file types (5MB max)</p>
                <div><div>Drop file here</div>or <button type=button>Select file</button><input type=file hidden></div>
                <button>Continue</button>"
            );
            assert_eq!(read(&html).kind, Kind::Application, "{heading}");
            page(&html, &["cv.pdf"]);
        }
    }

    #[test]
    fn a_date_that_cannot_be_typed_has_a_picker() {
        let form = read("<label>Earliest start date <input readonly></label><label>Email <input readonly></label>");
        assert_eq!(form.questions.iter().map(|it| it.locked).collect::<Vec<_>>(), [false, true]);
        page("<label>Start date <input role=combobox aria-haspopup=dialog></label>", &["22 January 2027"]);
        page("<label>When can you start? <input placeholder='e.g. Dec 31, 2027'></label>", &["Jan 22, 2027"]);
    }
}
