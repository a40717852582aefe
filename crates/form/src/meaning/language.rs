use super::{Asked, Meaning};
use crate::vocab::Term::*;

#[derive(Clone, Debug, PartialEq)]
pub enum LanguageAsk {
    /// All that the person speaks, or all but the native ones.
    List {
        foreign: bool,
    },
    Native,
    Level(&'static places::Language),
    /// Whether the person speaks it at this level or above.
    Speaks(&'static places::Language, u8),
}

const B2: u8 = 4;
const C1: u8 = 5;

pub fn rule(asked: &Asked) -> Option<Meaning> {
    let main = &asked.main;
    let words = [Language, Level, Speak, Fluent, Tongue, Skills, Work, Current, Available, More, How, Wish];
    let ask = match main.languages[..] {
        [] if main.has(Native) && asked.plain(&[Native, Language]) => LanguageAsk::Native,
        [] if main.has(Language)
            && !main.has(Level)
            && asked.plain(&[Language, Speak, Skills, Other])
            && asked.takes_a_value() =>
        {
            let is_list = asked.question.takes_several()
                || asked.question.is_text()
                    && (main.has(Speak)
                        || main.text.trim().ends_with(['s', 'n', 'e'])
                            && main.tokens.len() == 1
                            && main.tokens[0].word.len() > 8);
            is_list.then_some(LanguageAsk::List { foreign: main.has(Other) })?
        }
        [language] if asked.is_yes_no() => {
            let named = profile::Spoken::levels_in(&asked.question.label).into_iter().max();
            let is_level = |token: &&words::Token| !profile::Spoken::levels_in(token.raw).is_empty();
            let is_plain = main.besides(&words).iter().all(is_level) && main.any(&[Speak, Fluent, Level]);
            is_plain.then_some(LanguageAsk::Speaks(
                language,
                if main.has(Fluent) { named.unwrap_or(C1).min(C1) } else { named.unwrap_or(B2) },
            ))?
        }
        [language]
            if asked.takes_a_value()
                && asked.plain(&words)
                && (main.any(&[Level, Skills, Speak, Language]) || !asked.question.is_text()) =>
        {
            LanguageAsk::Level(language)
        }
        _ => return None,
    };
    Some(Meaning::Language(ask))
}

#[cfg(test)]
mod tests {
    use crate::testing::{choose, text};

    #[test]
    fn levels() {
        choose("Deutschkenntnisse", "A1-A2|B1-B2|C1-C2|Muttersprache", "B1-B2");
        choose("Niveau d'anglais", "Débutant|Intermédiaire|Courant|Langue maternelle", "Langue maternelle");
        choose("English level", "B2|C1|C2", "C2");
        choose("French level", "None|Basic|Fluent", "-");
        text("German proficiency", "B2");
    }

    #[test]
    fn yes_only_where_the_level_is_reached() {
        choose("Are you fluent in English?", "Yes|No", "Yes");
        choose("Do you speak German at C1 level?", "Yes|No", "-");
        choose("Have you taught English?", "Yes|No", "-");
    }
}
