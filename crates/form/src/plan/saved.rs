//! Which questions a saved answer may serve.

use domain::profile::Recalled;

use super::{Suggestion, fit, follow_up};
use crate::facts::Facts;
use crate::question::Question;
use crate::rule::certain;
use crate::rules::{self, pay_unit, work_rights};
use crate::section::{Topic, topic_of};
use crate::value::Value;
use crate::vocab::{TaggedText, Term};

impl Facts {
    pub(crate) fn recall(&self, question: &Question) -> Option<Recalled<'_>> {
        let is_from_here =
            |company: &str| !company.is_empty() && words::company_key(company) == words::company_key(&self.company);
        match self.profile.recall(&question.label, &self.company).filter(|_| question.can_be_remembered())? {
            Recalled::Same(saved) if !is_from_here(&saved.company) && question.depends_on_the_country() => {
                Some(Recalled::Similar(saved))
            }
            recalled => Some(recalled),
        }
    }

    /// A saved answer that is not written, if the field could take it.
    pub(super) fn similar_answer(&self, question: &Question, lang: &str) -> Option<Suggestion> {
        let (Recalled::Similar(saved) | Recalled::Same(saved)) = self.recall(question)?;
        let found = fit::into_field(certain(Value::Given(saved.answer.clone()), ""), question, lang).ok()?;
        let ground = format!("You answered so to “{}”", words::clip(&saved.question, 160));
        Some(Suggestion { answer: fit::shown(&found.value, question, lang)?, ground, is_saved_answer: true })
    }
}

impl Question {
    /// Personal data and consent are never stored, and an answer about one job, one degree or an earlier answer
    /// is not the next one's.
    pub fn can_be_remembered(&self) -> bool {
        let in_entry =
            self.headings.iter().any(|heading| topic_of(heading, "").is_some_and(|topic| topic != Topic::Own));
        self.meaning.guarded().is_none()
            && !pay_unit::RULE.took(self)
            && !self.is_upload()
            && !self.label.is_empty()
            && !in_entry
            && self.id.ends_with("#1")
            && follow_up::condition_of(self, "").is_none()
    }

    /// Whether its answer may differ at another company: "this country", "us", "the company", or the pay.
    pub(super) fn is_about_this_job(&self) -> bool {
        self.differs_by_job() || domain::profile::points_at_the_employer(&self.label)
    }

    pub(super) fn differs_by_job(&self) -> bool {
        self.depends_on_the_country() || rules::rule_of(self).is_some_and(|rule| rule.differs_by_company())
    }

    /// It asks about the right to work, and does not say where.
    fn depends_on_the_country(&self) -> bool {
        let said = TaggedText::new(&self.label, "");
        let is_of_rights = work_rights::RULE.took(self) || said.any(&[Term::Sponsor, Term::Visa]);
        is_of_rights && said.places.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{check, facts_with, read};

    #[test]
    fn an_answer_on_rights_travels_only_if_its_question_names_the_country() {
        let mut facts = facts_with(
            r#"{"jobwalk":{"answers":[{"question":"Which visa do you hold?","answer":["None"],"company":"Initech"},
            {"question":"Which visa do you hold for Peru?","answer":["None"],"company":"Initech"}]}}"#,
        );
        let html = "[Which visa do you hold?][Which visa do you hold for Peru?]";
        facts.company = "Globex".into();
        check(&facts, html, &["-", "None"]);
        facts.company = "Initech".into();
        check(&facts, html, &["None", "None"]);
    }

    #[test]
    fn always_is_offered_only_for_what_holds_everywhere() {
        let form = read("[Could you travel inside the US?][Did the company ever employ you?][Which visa do you hold?]");
        let about_this_job: Vec<bool> = form.questions.iter().map(|it| it.is_about_this_job()).collect();
        assert_eq!(about_this_job, [false, true, true]);
    }
}
