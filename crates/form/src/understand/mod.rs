//! Gives each question its meaning: first the guards, then the rules, then a second pass over its neighbours.

mod guarded;
mod loosely;
mod neighbours;

pub use loosely::reworded;

use crate::meaning::{Guarded, Meaning};
use crate::question::{Field, Question};
use crate::rule::{Asked, Understood};
use crate::rules::name::{self, NamePart};
use crate::rules::{OPT_INS, RULES, reference};
use crate::section::{self, Topic};
use crate::value::Value;
use crate::vocab::{TaggedText, Term};
use crate::wording::Wording;

fn by_wording(question: &Question, label: &str, topic: Topic, lang: &str) -> Vec<Understood> {
    Asked::readings(question, label, topic, lang, RULES)
}

/// What its `autocomplete`, type and name say.
fn named_by_markup(question: &Question, topic: Topic, lang: &str) -> Option<Meaning> {
    let by_token = |token: &str| RULES.iter().find_map(|rule| rule.by_autocomplete(token));
    if let Some(meaning) = by_token(question.hints.autocomplete.rsplit(' ').next().unwrap_or_default()) {
        return Some(meaning);
    }
    if matches!(&question.field, Field::Text(text) if text.kind == "email") {
        return by_token("email");
    }
    let mut names: Vec<&str> = question.hints.name.split(' ').collect();
    names.dedup();
    let by_name = by_wording(question, &names.join(" "), topic, lang).into_iter().find(Understood::is_certain)?.meaning;
    (by_name != name::RULE.meaning(NamePart::Bare)).then_some(by_name)
}

/// For a field whose label says nothing that a table knows, or says with a slip what the markup says.
fn by_markup(question: &Question, whole: &TaggedText, topic: Topic, lang: &str, foreign: bool) -> Option<Meaning> {
    if topic != Topic::Own || question.is_upload() {
        return None;
    }
    let is_short_and_foreign = foreign && whole.tokens.len() <= 3 && !whole.any(&[Term::OtherPerson, Term::Company]);
    if whole.tokens.is_empty() || is_short_and_foreign {
        return named_by_markup(question, topic, lang);
    }
    let named =
        (whole.tokens.len() <= 4 && !whole.unknown().is_empty()).then(|| named_by_markup(question, topic, lang))??;
    let says_the_same = |label: String| {
        by_wording(question, &label, topic, lang).iter().any(|reading| reading.is_certain() && reading.meaning == named)
    };
    loosely::respellings(whole).any(says_the_same).then_some(named)
}

fn certain(meaning: Meaning) -> Vec<Understood> {
    vec![Understood::certain(meaning)]
}

fn by_rules(question: &Question, topic: Topic, lang: &str) -> Vec<Understood> {
    match RULES.iter().find_map(|rule| rule.by_control(question, lang)) {
        Some(meaning) if topic != Topic::Others || question.is_upload() || reference::RULE.took_as(&meaning) => {
            certain(meaning)
        }
        _ if question.is_upload() || topic == Topic::Others => Vec::new(),
        _ => by_wording(question, &question.label, topic, lang),
    }
}

fn guarded_as(why: Guarded, question: &Question, topic: Topic, lang: &str) -> Vec<Understood> {
    let mut readings = certain(Meaning::Guarded(why));
    if why == Guarded::Personal && topic != Topic::Others {
        readings.extend(OPT_INS.iter().find_map(|rule| rule.by_control(question, lang)).map(Understood::certain));
        readings.extend(Asked::readings(question, &question.label, topic, lang, OPT_INS));
    }
    readings
}

/// "Are you 18+?" and a list that offers "I prefer not to say" need have no word for personal data.
fn may_be_personal(question: &Question, label: &TaggedText, lang: &str) -> bool {
    let last_option = question.options().last().map(|option| option.label.clone());
    label.tokens.iter().any(|token| matches!(token.word.as_str(), "16" | "18"))
        || Value::Declined.is_shown_by(last_option.as_slice(), lang)
}

/// The first reading is the question's meaning.
fn of(question: &Question, topic: Topic, lang: &str, foreign: bool) -> Vec<Understood> {
    let whole = TaggedText::new(&question.label, lang);
    if let Some(why) = guarded::certainly(question, &whole, lang) {
        return guarded_as(why, question, topic, lang);
    }
    if may_be_personal(question, &whole, lang) {
        let readings = guarded_as(Guarded::Personal, question, topic, lang);
        if readings.len() > 1 {
            return readings;
        }
    }
    let found = by_rules(question, topic, lang);
    if found.first().is_some_and(Understood::is_certain) {
        return found;
    }
    let agrees = |meaning: &Meaning| found.first().is_none_or(|reading| reading.meaning == *meaning);
    if let Some(meaning) = by_markup(question, &whole, topic, lang, foreign).filter(agrees) {
        return certain(meaning);
    }
    match guarded::probably(question, &whole, lang) {
        // A doubtful claim must not pass for a consent box, which one click would tick.
        Some(Guarded::Consent) if !found.is_empty() => found,
        Some(why) => guarded_as(why, question, topic, lang),
        None => found,
    }
}

impl Question {
    fn understand(&mut self, readings: Vec<Understood>) {
        let mut readings = readings.into_iter().map(|reading| (reading.meaning, reading.wording));
        (self.meaning, self.wording) = readings.next().unwrap_or((Meaning::Unknown, Wording::default()));
        self.other_readings = readings.collect();
    }

    /// Its neighbours leave no doubt.
    fn settle(&mut self, meaning: Meaning) {
        self.understand(certain(meaning));
    }
}

/// `foreign`: the page is in a language that has no word table.
pub fn assign(questions: &mut [Question], lang: &str, foreign: bool) {
    let topics = section::topics(questions, lang);
    for (question, topic) in questions.iter_mut().zip(&topics) {
        question.understand(of(question, *topic, lang, foreign));
    }
    neighbours::correct(questions, &topics, lang);
}

#[cfg(test)]
mod tests {
    use crate::testing::page;

    #[test]
    fn clear_markup_decides_where_the_label_is_misspelt() {
        for (label, attributes, expected) in [
            ("Email Adddress", "name=email id=email", "alex.example@example.com"),
            ("Emial", "type=email", "alex.example@example.com"),
            ("Frist name", "name=firstName", "Alex"),
            ("Frist name", "autocomplete=given-name", "Alex"),
            ("Phnoe", "name=phone", "+1 512 555 0142"),
            // Without the markup a slip is only likely, and another word is no slip.
            ("Email Adddress", "name=q1", "-"),
            ("Manager", "name=email", "none"),
            ("Referee emial", "name=email", "-"),
        ] {
            page(&format!("<label>{label} <input {attributes}></label>"), &[expected]);
        }
    }
}
