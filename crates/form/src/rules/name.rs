#[cfg(test)]
use crate::rule::Example;
use crate::rule::{Answer, Asked, Context, Given, Lesson, Reading, Rule, found};
use crate::value::Value;
use crate::vocab::Term::{self, *};

pub static RULE: Rule<NamePart> = Rule {
    name: "name",
    about: "Your name, or a part of it",
    read,
    by_autocomplete,
    answer,
    learn,
    #[cfg(test)]
    examples: &[
        Example::text("Legal given name(s)", "Alex"),
        Example::text("Efternamn", "Example"),
        Example::text("Name and surname", "Alex Example"),
        Example::text("Nombre y apellidos", "Alex Example"),
        Example::text("Name (Last, First)", "Example, Alex"),
        Example::text("What's your name?", "Alex Example"),
        Example::text("Name of the person who told you about us", "-"),
        Example::text("Last name (in katakana)", "-"),
        Example::text("2. Name", "-"),
        Example::page("[Middle name][Middle initial]", &["Quinn", "Q"]).given(r#"{"middle_name":"Quinn"}"#),
        Example::text("What should we call you?", "Alex"),
        Example::text("Name (last, first, middle)", "Example, Alex"),
        // A language without a table falls back on markup.
        Example::page(
            "<html lang=pl><label>Imię <input autocomplete=given-name></label><label>Nazwisko <input name=last_name></label>",
            &["Alex", "Example"],
        ),
    ],
    ..Rule::DEFAULT
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NamePart {
    First,
    Middle,
    MiddleInitial,
    Last,
    Full,
    /// "Last name, first name"
    Reversed,
    Preferred,
    /// Just "Name". Its neighbours decide.
    Bare,
}

const NAME_WORDS: &[Term] = &[Name, FirstName, LastName, First, Last, Full, Preferred];

fn read(asked: &Asked) -> Option<Reading<NamePart>> {
    let main = &asked.main;
    if main.has(MiddleName) && asked.plain(&[MiddleName, Name]) && asked.question.is_text() && asked.takes_a_value() {
        let part = if words::mentions(main.text, "initial") { NamePart::MiddleInitial } else { NamePart::Middle };
        return Some(Reading::of_fact(part, &[MiddleName, Name]));
    }
    let part = part(asked)?;
    if !asked.question.is_text() || !asked.takes_a_value() || part == NamePart::Bare && asked.is_of_an_entry() {
        return None;
    }
    Some(
        Reading::of_fact(part, NAME_WORDS).with_remarks_of(&[Name, FirstName, LastName, MiddleName, First, Last, Full]),
    )
}

fn part(asked: &Asked) -> Option<NamePart> {
    let main = &asked.main;
    if !main.any(&[Name, FirstName, LastName])
        || !asked.plain(NAME_WORDS)
        || asked.aside.only(&[MiddleName]) && asked.aside.has(MiddleName)
    {
        return None;
    }
    // "Name (first)" says which; "Preferred name (instead of your first name)" does not.
    let said = if !main.any(&NAME_WORDS[1..]) && asked.aside.only(&[NAME_WORDS, &[MiddleName]].concat()) {
        &asked.aside
    } else {
        main
    };
    let at = |terms: [Term; 2]| terms.iter().filter_map(|term| said.at(*term)).min();
    // In "Prénom et nom", the plain word for name is the last name.
    let joined = said.text.contains(['/', '&', ',', '+']) || said.has(And);
    let plain = said.at(Name).filter(|_| joined && (said.lang != "en" || said.has(And) || said.text.contains('&')));
    Some(match (at([FirstName, First]), at([LastName, Last])) {
        (Some(first), Some(last)) if last < first && said.text.contains(',') => NamePart::Reversed,
        (Some(_), Some(_)) => NamePart::Full,
        (Some(_), None) | (None, Some(_)) if plain.is_some() => NamePart::Full,
        (None, Some(_)) => NamePart::Last,
        (_, None) if said.has(Preferred) && !said.has(Full) => NamePart::Preferred,
        (Some(_), None) => NamePart::First,
        (None, None) if said.has(Full) => NamePart::Full,
        (None, None) => NamePart::Bare,
    })
}

fn by_autocomplete(token: &str) -> Option<NamePart> {
    match token {
        "given-name" => Some(NamePart::First),
        "additional-name" => Some(NamePart::Middle),
        "family-name" => Some(NamePart::Last),
        "name" => Some(NamePart::Full),
        _ => None,
    }
}

fn answer(part: &NamePart, Context { profile, .. }: &Context) -> Answer {
    let split = || {
        profile.name().ok_or("It is unclear where your last name begins. Set first_name and last_name in your profile.")
    };
    let preferred = &profile.jobwalk.preferred_name;
    let (text, fact) = match part {
        NamePart::Full | NamePart::Bare => (profile.basics.name.clone(), "name"),
        NamePart::Preferred if !preferred.is_empty() => (preferred.clone(), "preferred name"),
        NamePart::First | NamePart::Preferred => (split()?.first, "first name"),
        NamePart::Middle => (profile.jobwalk.middle_name.clone(), "middle name"),
        NamePart::MiddleInitial => (profile.jobwalk.middle_name.chars().take(1).collect(), "middle name"),
        NamePart::Last => (split()?.last, "last name"),
        NamePart::Reversed => (split().map(|name| format!("{}, {}", name.last, name.first))?, "name"),
    };
    found(Value::text(&text), fact)
}

fn learn(part: &NamePart, given: &Given, Context { profile, lang, .. }: &Context) -> Option<Lesson> {
    let text = given.text().filter(|text| !crate::vocab::TaggedText::new(text, lang).has(NotApplicable))?;
    let is_in_the_name = words::mentions(&profile.basics.name, text) && profile.name().is_none();
    let (key, name) = match part {
        NamePart::Middle => ("middle_name", "middle name"),
        NamePart::Preferred => ("preferred_name", "preferred name"),
        NamePart::First if is_in_the_name => ("first_name", "first name"),
        NamePart::Last if is_in_the_name => ("last_name", "last name"),
        _ => return None,
    };
    Some(Lesson::standing(&[key], text, format!("Your {name} is {text}.")))
}
