//! Questions that hang on the answer before them: "If yes, which one?"

use super::{Plan, Suggestion};
use crate::Form;
use crate::facts::Facts;
use crate::question::{Field, Question};
use crate::rule::condition::{earlier_answer, split};
use crate::rules;
use crate::vocab::{TaggedText, Term};
use crate::wording::Condition;

/// How many follow-ups in a row one question may have.
const MOST_IN_A_ROW: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub enum Need {
    Asked,
    /// The answer that it hangs on is still open.
    Unknown,
    Waived,
}

pub fn condition_of(question: &Question, lang: &str) -> Option<Condition> {
    // Its first words are enough to tell.
    let opening = &question.label[..question.label.floor_char_boundary(120)];
    earlier_answer(&TaggedText::new(split(opening, lang)?.0, lang))
}

impl Facts {
    /// What the question holds or, if it is still empty, what Autofill will give it.
    fn answer_to(&self, question: &Question, form: &Form) -> Option<Vec<String>> {
        if question.is_answered() {
            return Some(question.values.clone());
        }
        super::shown(&self.certain_answer(question, form)?.0, question, form.lang)
    }

    pub(super) fn need_of(&self, question: &Question, form: &Form) -> Need {
        let Some(condition) = condition_of(question, form.lang) else { return Need::Asked };
        let before = form.questions.iter().rev().skip_while(|other| other.id != question.id).skip(1);
        let parent = before.take(MOST_IN_A_ROW).find(|other| condition_of(other, form.lang).is_none());
        let Some((parent, answer)) = parent.and_then(|it| Some((it, self.answer_to(it, form)?))) else {
            return Need::Unknown;
        };
        let said = |text| TaggedText::new(text, form.lang);
        let holds = match condition {
            Condition::Answered(yes) if matches!(parent.field, Field::Checkbox(_)) => Some(yes),
            Condition::Answered(yes) => answer.first().and_then(|it| said(it).polarity()).map(|given| given == yes),
            Condition::ChoseOther => {
                let offers_it = parent.options().iter().any(|option| said(&option.label).has(Term::Other));
                offers_it.then(|| answer.iter().any(|it| said(it).has(Term::Other)))
            }
        };
        // "If no, may you work here?" after a No on citizenship is answered. What a No waives needs a known parent.
        match holds {
            Some(true) => Need::Asked,
            Some(false) if parent.is_answered() || rules::rule_of(parent).is_some() => Need::Waived,
            _ => Need::Unknown,
        }
    }
}

/// A form may still insist on an answer.
pub fn waived(question: &Question, lang: &str) -> Plan {
    let says_so = |label: &&String| TaggedText::new(label, lang).has(Term::NotApplicable);
    let answer = match &question.field {
        _ if !question.required => return Plan::Unneeded,
        Field::Text(text) if matches!(text.kind.as_str(), "text" | "textarea") => Some("N/A".to_owned()),
        _ => question.options().iter().map(|option| &option.label).find(says_so).cloned(),
    };
    let ground = "By your answer above, it does not apply.".to_owned();
    answer.map_or(Plan::Open(None), |it| Plan::Suggest(Suggestion { answer: vec![it], ground, is_saved_answer: false }))
}

#[cfg(test)]
mod tests {
    use crate::testing::{facts, plans, select};

    #[track_caller]
    fn check(first: &str, second: &str, expected: [&str; 2]) {
        assert_eq!(plans(&facts(), &(select(first, "Yes|No") + second)), expected, "{second}");
    }

    #[test]
    fn a_follow_up_is_answered_only_if_its_condition_holds() {
        let (degree, visa) = ("Do you have a bachelor's degree?", "Will you need US visa sponsorship?");
        check(degree, "[If yes, from which university?]", ["Yes", "University of Texas at Austin"]);
        check("Do you like tea?", "[If yes, what is your city?]", ["-", "Austin?"]);
        check(visa, "[If yes, what is your city?]", ["No", "(unneeded)"]);
        check(visa, "<label>If so, which visa? <input required></label>", ["No", "N/A?"]);
        check(degree, "<label>If yes, please describe your thesis <input required></label>", ["Yes", "-"]);
    }
}
