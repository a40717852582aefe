//! Whether a field can take an answer, and how it would show it.

use crate::question::{Field, Question, TICKED, Text};
use domain::profile::Rights;

use crate::rule::{Answer, Found, likely};
use crate::value::Value;
use crate::vocab::TaggedText;
use crate::vocab::Term::*;

/// Whether an option only says the question again: "Yes, I am able to travel".
fn restates(option: &TaggedText, label: &str) -> bool {
    let asked = words::tokens(label);
    let is_asked = |word: &str| asked.iter().any(|token| words::stem(&token.word) == words::stem(word));
    let own = option.besides(&[Yes, No, Not, Willing, Available, Wish, Current, Previous]);
    own.iter().all(|token| is_asked(&token.word)) && !option.any(&[But, If, Unsure])
}

/// The one option that says this yes or no in a sentence, and whether it says nothing more.
fn sentence_for(yes: bool, question: &Question, lang: &str) -> Option<(String, bool)> {
    let options: Vec<TaggedText> = question.options().iter().map(|it| TaggedText::new(&it.label, lang)).collect();
    let denies = |option: &TaggedText| option.has(Not) && !option.has(Unsure);
    let says = |option: &TaggedText| match option.polarity() {
        None if denies(option) => Some(false),
        None if options.len() == 2 && options.iter().any(denies) && !option.has(Unsure) => Some(true),
        polarity => polarity,
    };
    let saying: Vec<&TaggedText> = options.iter().filter(|option| says(option) == Some(yes)).collect();
    match saying[..] {
        [only] => Some((only.text.to_owned(), restates(only, &question.label) && (!yes || !only.has(Not)))),
        // A bare "No" beside "No, but I would like to learn".
        _ => saying.iter().find(|option| option.tokens.len() == 1).map(|option| (option.text.to_owned(), false)),
    }
}

/// For a citizen, the one option that says so. It tells a nationality, so only the person may choose it.
fn as_a_citizen(found: &Found, question: &Question, lang: &str) -> Option<Found> {
    let Value::Rights { rights: Rights { citizen: Some(true), .. }, .. } = found.value else { return None };
    let options = || question.options().iter().map(|option| TaggedText::new(&option.label, lang));
    let says_so = |option: &TaggedText| {
        option.starts(&[Standing]).iter().any(|at| option.is_at(&[Personal], *at)) && !option.has(Not)
    };
    let [only] = &options().filter(says_so).collect::<Vec<_>>()[..] else { return None };
    let has_a_bare_answer = options().any(|option| option.tokens.len() == 1 && option.polarity() == found.value.yes());
    (!has_a_bare_answer).then(|| likely(Value::Text(vec![only.text.to_owned()]), "You are a citizen there."))
}

fn into_options(found: Found, question: &Question, lang: &str) -> Option<Found> {
    if let Some(citizen) = as_a_citizen(&found, question, lang) {
        return Some(citizen);
    }
    if found.value.choose_among(question.options(), question.takes_several(), lang).is_some() {
        return Some(found);
    }
    let labels: Vec<&str> = question.options().iter().map(|option| option.label.as_str()).collect();
    let (option, says_no_more) = match found.value.yes() {
        Some(yes) => sentence_for(yes, question, lang)?,
        None => (labels[found.value.choose_loosely(&labels, lang)?].to_owned(), false),
    };
    // What an option adds about a right to work is held against the profile where it is rated.
    let is_certain = says_no_more && !matches!(found.value, Value::Rights { .. });
    Some(Found { value: Value::Text(vec![option]), ..found }.certain_if(is_certain))
}

/// Keeps an answer only if the field can take it, so far as that shows without opening it. An option that merely comes
/// close makes it a likely one.
pub fn into_field(found: Found, question: &Question, lang: &str) -> Answer {
    let refusal = |problem| format!("Your {} {problem}.", found.fact).into();
    match &question.field {
        Field::Text(text) if found.value.spell(question, text, question.language(lang)).is_empty() => {
            Err(refusal("does not fit this field"))
        }
        Field::Checkbox(_) if found.value.yes().is_none() && !matches!(found.value, Value::Given(_)) => {
            Err(refusal("is no yes or no"))
        }
        Field::Select { .. } | Field::Choices { .. } => {
            let refusal = format!("None of its options follows from your {}.", found.fact).into();
            into_options(found, question, lang).ok_or(refusal)
        }
        _ => Ok(found),
    }
}

/// A value as its field would show it. A dropdown that the page draws itself has no options yet, so it gets plain text.
pub fn shown(value: &Value, question: &Question, lang: &str) -> Option<Vec<String>> {
    let spelled = |text: &Text| Some(vec![value.spell(question, text, question.language(lang)).into_iter().next()?]);
    match (value, &question.field) {
        (Value::Documents(all), _) => Some(all.iter().map(|it| it.name.clone()).collect()),
        (_, Field::Text(text)) => spelled(text),
        (_, Field::Checkbox(_)) => (value.yes() != Some(false)).then(|| vec![TICKED.to_owned()]),
        (_, Field::SplitDate(parts)) => {
            Some(vec![parts.iter().map(|(part, _)| value.date_part(*part)).collect::<Option<Vec<_>>>()?.join("/")])
        }
        _ if question.options().is_empty() => spelled(&Text { kind: "text".into(), ..Text::default() }),
        _ => {
            let chosen = value.choose_among(question.options(), question.takes_several(), lang)?;
            Some(chosen.into_iter().map(|choice| choice.label).collect())
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::choose;

    #[test]
    fn an_option_that_only_repeats_the_question_is_a_plain_yes() {
        choose("Have you used Kafka?", "Yes, I have used Kafka|No, I have not", "Yes, I have used Kafka");
        choose("Have you used Kafka?", "Yes, every day|No", "Yes, every day?");
        choose("Have you used Kafka?", "Yes, daily|Yes, rarely|No", "none");
    }
}
