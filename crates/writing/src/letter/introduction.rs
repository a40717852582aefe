//! Who the person is, in a whole sentence.

use domain::profile::Profile;
use words::{mentions, squeeze};

use crate::entry::closed;
use crate::terms::language_of;

/// In words.
const LONGEST_ROLE: usize = 10;

pub fn with_article(words: &str) -> String {
    let first = words.split([' ', '-']).next().unwrap_or_default();
    let is_spelled_out = first.chars().take(2).filter(char::is_ascii_uppercase).count() == 2 && first.len() <= 4;
    let is_vowel = match first.to_lowercase() {
        _ if is_spelled_out => first.starts_with(['A', 'E', 'F', 'H', 'I', 'L', 'M', 'N', 'O', 'R', 'S', 'X']),
        word => {
            word.starts_with(['a', 'e', 'i', 'o', 'u'])
                && !["uni", "use", "uti", "eu"].iter().any(|start| word.starts_with(start))
        }
    };
    format!("{} {words}", if is_vowel { "an" } else { "a" })
}

/// The summary's first sentence, if it is one or is a title "with" so much experience.
pub fn about_me(profile: &Profile, is_german: bool) -> Option<String> {
    let summary = squeeze(&profile.basics.summary);
    let first = *words::sentences(&summary).first().filter(|first| (language_of(first) == Some("de")) == is_german)?;
    let tokens = words::tokens(first);
    if matches!(tokens.first()?.word.as_str(), "i" | "ich") {
        return Some(closed(first));
    }
    let is_a_joint =
        |token: &words::Token| words::is_among("with mit who seeking specialising specializing", &token.word);
    let with = tokens.iter().take(LONGEST_ROLE).position(is_a_joint)?;
    let titles = profile.work.iter().map(|job| &job.position).chain([&profile.basics.label]);
    let has_an_article = !is_german && words::is_among("a an", &tokens[0].word);
    let named = &tokens[usize::from(has_an_article)..with];
    // What stands in brackets is no part of the role.
    let role = named.iter().take_while(|token| !first[..token.start].contains('(')).last()?;
    let is_a_role = titles.into_iter().any(|title| mentions(title, role.raw))
        || ["er", "or", "ist", "ian", "ant", "professional", "graduate"].iter().any(|end| role.word.ends_with(end));
    let is_a_small_word =
        |token: &words::Token| crate::terms::is_small(&token.word) && !words::is_among("and und", &token.word);
    if !is_a_role || named.iter().any(is_a_small_word) || first.contains('|') {
        return None;
    }
    if has_an_article {
        return Some(closed(&format!("I am {}", crate::voice::recased(first, false))));
    }
    let is_a_title_case = with > 1 && named.iter().all(|token| token.is_capitalised() || is_a_small_word(token));
    let keeps_its_capital = if is_german { with == 1 } else { tokens[0].is_all_caps() || is_a_title_case };
    let lowered = if keeps_its_capital { first.to_owned() } else { crate::voice::recased(first, false) };
    Some(closed(&if is_german { format!("Ich bin {lowered}") } else { format!("I am {}", with_article(&lowered)) }))
}
