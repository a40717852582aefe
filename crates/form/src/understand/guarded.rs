//! Questions that are the person's alone.

use crate::meaning::Guarded;
use crate::question::{Field, Question};
use crate::rule::{asking, split_brackets};
use crate::vocab::{TaggedText, Term};

fn by_terms(said: &TaggedText) -> Option<Guarded> {
    let kinds = [
        (Term::Challenge, Guarded::Challenge),
        (Term::Secret, Guarded::Secret),
        (Term::Signature, Guarded::Signature),
        (Term::Personal, Guarded::Personal),
        (Term::Consent, Guarded::Consent),
    ];
    // A privacy notice may well mention gender, and is still a consent.
    let is_notice = said.tokens.len() > 25 && said.before(Term::Consent, Term::Personal);
    kinds.into_iter().find(|(term, _)| said.has(*term) && !(is_notice && *term == Term::Personal)).map(|(_, why)| why)
}

/// From the markup, the sentence that asks, or the options. No other rule gets a say then.
pub fn certainly(question: &Question, whole: &TaggedText, lang: &str) -> Option<Guarded> {
    let autocomplete = question.hints.autocomplete.as_str();
    if autocomplete == "one-time-code" || question.hints.name.contains("captcha") {
        return Some(Guarded::Challenge);
    }
    if matches!(&question.field, Field::Text(text) if text.kind == "password") || autocomplete.starts_with("cc-") {
        return Some(Guarded::Secret);
    }
    if autocomplete.starts_with("bday") || autocomplete == "sex" {
        return Some(Guarded::Personal);
    }
    let (outside, _) = split_brackets(&question.label);
    let main = TaggedText::new(asking(&words::sentences(&outside)), lang);
    // "Authorized to work here, as a citizen or otherwise" asks for the right, not for the nationality.
    let asks_rights = main.any(&[Term::Authorized, Term::Sponsor])
        && main.has(Term::Work)
        && main.at(Term::Personal) == main.at(Term::Standing);
    let own = match &question.field {
        Field::Checkbox(choice) => by_terms(&TaggedText::new(&choice.label, lang)),
        _ => None,
    };
    let options = || question.options().iter().take(12).map(|option| TaggedText::new(&option.label, lang));
    let by_options = || {
        let gendered = options().filter(|option| option.has(Term::Sex) && option.tokens.len() <= 3).count() >= 2;
        let agrees = question.options().len() <= 3 && options().any(|option| option.has(Term::Consent));
        (gendered.then_some(Guarded::Personal)).or(agrees.then_some(Guarded::Consent))
    };
    let by_label = by_terms(&main).filter(|why| *why != Guarded::Personal || !asks_rights);
    by_label.or(own).or_else(|| whole.has(Term::Signature).then_some(Guarded::Signature)).or_else(by_options)
}

/// From the rest of the label, the options and the headings, for a question that no rule understood.
pub fn probably(question: &Question, whole: &TaggedText, lang: &str) -> Option<Guarded> {
    let personal = |text: &str| TaggedText::new(text, lang).has(Term::Personal);
    let personal_options = question.options().iter().take(12).filter(|option| personal(&option.label)).count() >= 2;
    let is_statement = matches!(question.field, Field::Checkbox(_)) && question.required;
    by_terms(whole)
        .or_else(|| {
            (personal_options
                || super::loosely::without_typos(&question.label, lang).is_some_and(|mended| personal(&mended))
                || !whole.any(&[Term::OtherPerson, Term::Source])
                    && question.headings.first().is_some_and(|heading| personal(heading)))
            .then_some(Guarded::Personal)
        })
        .or(is_statement.then_some(Guarded::Consent))
        .filter(|_| !question.is_upload() || whole.has(Term::Personal))
}

#[cfg(test)]
mod tests {
    use crate::testing::{choose, text};

    #[test]
    fn personal_data_consent_and_secrets_are_the_persons() {
        text("Which ethnic group describes you best?", "(personal)");
        text("Have you been charged with a DUI?", "(personal)");
        text("Geburtsdatum", "(personal)");
        choose("Title", "Mr|Mrs|Dr", "(personal)");
        choose("May we keep your details?", "I agree|I decline", "(consent)");
        text("Full name (this counts as your signature)", "(signature)");
        text("Website password", "(secret)");
        text("Account PIN", "(secret)");
        text("NMC PIN", "-");
    }

    #[test]
    fn small_print_does_not_guard_a_plain_question() {
        text("Email (see our privacy notice)", "alex.example@example.com");
    }
}
