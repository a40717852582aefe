//! Names, phone numbers and addresses, given the questions around them.

use crate::meaning::{Guarded, Meaning};
use crate::question::Question;
use crate::rules::address::{self, AddressAsk, Part, WHOLE};
use crate::rules::name::{self, NamePart};
use crate::rules::{dial_code, email, phone};
use crate::vocab::{TaggedText, Term};

/// A bare "Name" this many questions after the first and last name is somebody else's.
const FAR_BELOW: usize = 12;

fn asks_for_name(question: &Question, part: NamePart) -> bool {
    name::RULE.detail(question) == Some(&part)
}

fn find_name(questions: &[Question], part: NamePart) -> Option<usize> {
    questions.iter().position(|question| asks_for_name(question, part))
}

/// A dropdown that shares a box with the phone number is its dial code, whatever it is labelled.
pub fn dial_codes(questions: &mut [Question], lang: &str) {
    for at in 1..questions.len() {
        let [code, number] = &mut questions[at - 1..=at] else { continue };
        let said = TaggedText::new(&code.label, lang);
        let fits = said.only(&[Term::Phone, Term::Number, Term::Country, Term::DialCode, Term::Prompt, Term::Search]);
        let of_phone = code.headings.first().is_some_and(|heading| TaggedText::new(heading, lang).has(Term::Phone));
        let is_address = said.has(Term::Country) && !said.has(Term::Prompt) && !of_phone;
        let shows_code = crate::value::dial_in(&code.label).is_some() && code.label.contains('+')
            || said.has(Term::DialCode) && said.has(Term::Named);
        let is_code = dial_code::RULE.took(code)
            || ((fits && !is_address || shows_code) && code.is_dropdown() && code.hints.paired_with_next);
        if is_code
            && number.is_text()
            && number.meaning == Meaning::Unknown
            && number.hints.own_label.is_empty()
            && said.has(Term::Phone)
        {
            (number.label, number.required, number.meaning) =
                (code.label.clone(), code.required, phone::RULE.meaning(()));
        }
        if is_code && phone::RULE.took(number) {
            code.required |= number.required;
            // A label that shows the chosen country changes with it, and the question's id must not.
            if shows_code || !said.has(Term::DialCode) && (!said.has(Term::Country) || said.has(Term::Prompt)) {
                code.label = format!("{}: country code", number.label);
            }
            code.settle(dial_code::RULE.meaning(()));
        }
    }
}

pub fn bare_names(questions: &mut [Question], lang: &str) {
    let Some(at) = find_name(questions, NamePart::Bare) else { return };
    let language = questions[at].language(lang);
    let is_one_word = !questions[at].label.contains(' ');
    let word_means_first_name = matches!(language, "es" | "pt" | "it");
    let word_means_last_name = language == "fr";
    let part = match (find_name(questions, NamePart::First), find_name(questions, NamePart::Last)) {
        (None, Some(last)) if word_means_first_name || last == at + 1 && is_one_word && !word_means_last_name => {
            NamePart::First
        }
        (Some(first), None) if word_means_last_name || language != "en" && first.abs_diff(at) == 1 => NamePart::Last,
        _ => NamePart::Full,
    };
    questions[at].meaning = name::RULE.meaning(part);
    // A second "Name" is someone else's, or a signature.
    for later in questions.iter_mut().filter(|question| asks_for_name(question, NamePart::Bare)) {
        later.meaning = Meaning::Unknown;
    }
}

pub fn bare_addresses(questions: &mut [Question]) {
    let asks = |part: Part| questions.iter().any(|question| address::parts_asked_by(question).contains(&part));
    let (has_town, has_number) = (asks(Part::City) || asks(Part::Postcode), asks(Part::HouseNumber));
    for question in questions {
        let parts = match address::parts_asked_by(question) {
            [Part::Bare] if !has_town => WHOLE.to_vec(),
            [Part::Bare | Part::StreetName] => vec![if has_number { Part::StreetName } else { Part::Street }],
            _ => continue,
        };
        question.meaning = address::RULE.meaning(AddressAsk::Parts(parts));
    }
}

/// Where a form asks for several numbers, the profile's one is not the home number.
pub fn home_phones(questions: &mut [Question], lang: &str) {
    let is_home = |question: &Question| TaggedText::new(&question.label, lang).has(Term::Home);
    if questions.iter().any(|question| phone::RULE.took(question) && !is_home(question)) {
        for home in questions.iter_mut().filter(|question| phone::RULE.took(question) && is_home(question)) {
            home.meaning = Meaning::Unknown;
        }
    }
}

/// A form asks for the applicant's phone or city once. Asked again without "your", it is somebody else's.
pub fn repeats(questions: &mut [Question], lang: &str) {
    let mut seen: Vec<Meaning> = Vec::new();
    let last_name_at = find_name(questions, NamePart::Last).unwrap_or(0);
    let split_name_at = find_name(questions, NamePart::First).map(|first| first.max(last_name_at));
    let asked_once = [name::RULE.name, email::RULE.name, phone::RULE.name, address::RULE.name];
    for (at, question) in questions.iter_mut().enumerate() {
        if !question.meaning.rule_name().is_some_and(|rule| asked_once.contains(&rule)) {
            continue;
        }
        let said = TaggedText::new(&question.label, lang);
        let is_own =
            said.any(&[Term::Own, Term::Current, Term::Confirm, Term::Reside, Term::Residence, Term::Preferred]);
        let is_signed = |heading: &String| TaggedText::new(heading, lang).any(&[Term::Signature, Term::Consent]);
        let has_named = seen.iter().any(|meaning| meaning.rule_name() == Some(name::RULE.name));
        if asks_for_name(question, NamePart::Full) && has_named && question.headings.first().is_some_and(is_signed) {
            question.meaning = Meaning::Guarded(Guarded::Signature);
            continue;
        }
        let is_late_name = said.only(&[Term::Name, Term::Full])
            && asks_for_name(question, NamePart::Full)
            && split_name_at.is_some_and(|split| at > split + FAR_BELOW);
        if !seen.contains(&question.meaning) && !is_late_name {
            seen.push(question.meaning.clone());
        } else if !is_own {
            question.meaning = Meaning::Unknown;
        }
    }
}
