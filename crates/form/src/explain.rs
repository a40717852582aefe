//! What would be written into each question of a form, and why the others would be left.

use protocol::forms::QuestionReport;

use crate::Form;
use crate::facts::Facts;
use crate::meaning::Guarded;
use crate::plan::{Plan, Suggestion, shown};
use crate::question::{Field, Question};
use crate::rule::NoAnswer;
use crate::rules::{rule_of, sets_a_neighbours_spelling};
use crate::value::Value;
use crate::vocab::TaggedText;

/// A saved answer is in the person's own words, and may hold their pay floor or anything else. It is never quoted.
const SAVED_ANSWER: &str = "(your saved answer)";

fn written(value: &Value, question: &Question, lang: &str) -> Option<String> {
    match shown(value, question, lang) {
        None if matches!(question.field, Field::Checkbox(_)) => Some("Not ticked".into()),
        shown => shown.map(|all| all.join(", ")),
    }
}

fn why_guarded(why: Guarded) -> &'static str {
    match why {
        Guarded::Personal => "It asks for personal data, which is yours to give.",
        Guarded::Consent => "It asks for consent, which only you can give.",
        Guarded::Signature => "It is a signature, which is never filled.",
        Guarded::Secret => "It asks for a password or a card number, which is never filled.",
        Guarded::Challenge => "It is a CAPTCHA or a one-time code, which is never filled.",
    }
}

impl Facts {
    pub fn explain(&self, form: &Form) -> Vec<QuestionReport> {
        // The walk sets these lists first, and their neighbours are spelled by what they then show.
        let mut form = form.clone();
        for at in 0..form.questions.len() {
            let list = &form.questions[at];
            if sets_a_neighbours_spelling(list)
                && let Plan::Fill { value, .. } = self.plan(list, &form)
                && let Some(shown) = written(&value, list, form.lang)
            {
                form.questions[at].values = vec![shown];
            }
        }
        form.questions.iter().map(|question| self.report(question, &form)).collect()
    }

    fn report(&self, question: &Question, form: &Form) -> QuestionReport {
        let rule = rule_of(question);
        let mut report = QuestionReport {
            label: question.label.clone(),
            required: question.required,
            rule: rule.map(|rule| rule.name().to_owned()),
            rule_purpose: rule.map(|rule| rule.about().to_owned()),
            ..QuestionReport::default()
        };
        match self.plan(question, form) {
            Plan::Guarded(why) => report.left_because = Some(why_guarded(why).into()),
            Plan::Fill { .. } if question.locked => report.left_because = Some("The page has locked it.".into()),
            Plan::Fill { value: Value::Given(_), fact } => {
                (report.value, report.fact) = (Some(SAVED_ANSWER.into()), Some(fact))
            }
            Plan::Fill { value, fact } => match written(&value, question, form.lang) {
                Some(text) => (report.value, report.fact) = (Some(text), Some(fact)),
                None => report.left_because = Some(format!("Your {fact} was not found to fit this field.")),
            },
            Plan::Unneeded => report.left_because = Some("By the answer before it, it does not apply.".into()),
            Plan::Suggest(Suggestion { answer, ground, is_saved_answer }) => {
                report.suggestion = Some(if is_saved_answer { SAVED_ANSWER.into() } else { answer.join(", ") });
                report.left_because = Some(format!("It is only likely. {ground}"));
                report.unexplained_words = self.unexplained_words(question, form.lang);
            }
            Plan::Open(_) => {
                report.left_because = Some(self.why_left(question, form));
                report.unexplained_words = self.unexplained_words(question, form.lang);
            }
        }
        report
    }

    fn why_left(&self, question: &Question, form: &Form) -> String {
        let reason = match self.by_rules(question, form) {
            Some(Err(NoAnswer::Shown(reason))) => reason,
            Some(Err(NoAnswer::Quiet(reason))) => reason.to_owned(),
            _ => "No rule takes it.".to_owned(),
        };
        match self.recall(question) {
            Some(_) => format!("{reason} Your saved answer does not fit this field."),
            None => reason,
        }
    }

    /// The words that its rule does not account for or, with no rule, those that no shared table knows.
    fn unexplained_words(&self, question: &Question, lang: &str) -> Vec<String> {
        let all: Vec<String> = match rule_of(question) {
            Some(_) => self.strange_words(&question.wording),
            None => TaggedText::new(&question.label, lang).unknown().iter().map(|token| token.word.clone()).collect(),
        };
        let mut distinct = Vec::new();
        for word in all {
            if !distinct.contains(&word) {
                distinct.push(word);
            }
        }
        distinct
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{facts, facts_given, read, select};

    #[track_caller]
    fn check(html: &str, rule: Option<&str>, reason: &str, words: &[&str]) {
        let report = facts_given(r#"{"notice_period":null}"#).explain(&read(html)).remove(0);
        assert_eq!((report.rule.as_deref(), report.value), (rule, None));
        assert!(report.left_because.as_ref().is_some_and(|it| it.contains(reason)), "{:?}", report.left_because);
        assert_eq!(report.unexplained_words, words);
    }

    #[test]
    fn each_question_that_is_left_says_why() {
        let yes_no = |label| select(label, "Yes|No");
        check("[Your favourite dinosaur]", None, "No rule", &["favourite", "dinosaur"]);
        check(&yes_no("Are you willing to relocate abroad?"), Some("relocation"), "its words", &["abroad"]);
        check(&yes_no("Are you willing to relocate or work here?"), Some("relocation"), "a second thing", &["here"]);
        check(&yes_no("Have you used Angular?"), Some("has-skill"), "does not show that skill", &[]);
        check("[Notice period]", Some("start"), "no notice period", &[]);
        check("[Date of birth]", None, "personal data", &[]);
    }

    #[test]
    fn a_figure_is_shown_as_it_would_be_once_its_list_is_set() {
        let form = read("<div><label>Desired pay <input></label><select><option>EUR<option>USD</select></div>");
        let values: Vec<_> = facts().explain(&form).into_iter().filter_map(|report| report.value).collect();
        assert_eq!(values, ["175,000 USD per year", "USD"]);
    }

    #[test]
    fn a_saved_answer_is_never_quoted() {
        let facts = facts_given(r#"{"answers":[{"question":"Minimum salary","answer":["150000"]}]}"#);
        for html in ["[Minimum salary]", "[Minimum salary wanted]", &select("Minimum salary", "Low|High")] {
            let reports = format!("{:?}", facts.explain(&read(html)));
            assert!(reports.contains("saved answer") && !reports.contains("150"), "{reports}");
        }
    }
}
