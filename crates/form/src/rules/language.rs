use domain::profile::{Edit, Spoken};

#[cfg(test)]
use crate::rule::Example;
use crate::rule::{Answer, Asked, Context, Given, Lesson, Reading, Rule, certain, found, likely};
use crate::value::Value;
use crate::vocab::Term::{self, *};
use crate::vocab::{RuleWords, rule_tags};

pub static RULE: Rule<LanguageAsk> = Rule {
    name: "language",
    about: "The languages that you speak, or how well you speak one",
    words: Some(&WORDS),
    read,
    answer,
    learn,
    #[cfg(test)]
    examples: &[
        Example::choice("Deutschkenntnisse", "A1-A2|B1-B2|C1-C2|Muttersprache", "B1-B2"),
        Example::choice("Niveau d'anglais", "Débutant|Intermédiaire|Courant|Langue maternelle", "Langue maternelle"),
        Example::choice("English level", "B2|C1|C2", "C2"),
        Example::choice("French level", "None|Basic|Fluent", "-"),
        Example::text("German proficiency", "B2"),
        // Yes only where the level is reached.
        Example::choice("Are you fluent in English?", "Yes|No", "Yes"),
        Example::choice("Do you speak German at C1 level?", "Yes|No", "-"),
        Example::choice("Have you taught English?", "Yes|No", "-"),
    ],
    ..Rule::DEFAULT
};

rule_tags! {
    /// A word for languages that is in the plural.
    SEVERAL,
    /// One that is not the person's first, or not the form's.
    SECOND,
}

static WORDS: RuleWords = RuleWords::new(&["[en]
SEVERAL: languages, language s
SECOND: second|2nd|other|additional|another language|languages, bilingual, multilingual
Native: natively
Each: all
Level: knowledge of
Fluent: business fluent, fluency, proficient in, professional|business|working proficiency|fluency, comfortable, confident
Speak: communicating, read, reading, writing, communicating, understand, know, do you know, converse
Level: suits, cefr, abilities, skill, well, good, oral, verbally, describe, best describes, most accurately
[de]
SEVERAL: sprachen, sprachkenntnisse
[fr]
SEVERAL: langues
[es]
SEVERAL: idiomas, lenguas
[pt]
SEVERAL: idiomas, línguas
[nl]
SEVERAL: talen, talenkennis
[it]
SEVERAL: lingue
[sv]
SEVERAL: språkkunskaper
"]);

#[derive(Clone, Debug, PartialEq)]
pub enum LanguageAsk {
    /// All that the person speaks, or all but the native ones.
    List {
        foreign: bool,
        with_levels: bool,
    },
    /// "…other than English"
    Besides(&'static places::Language),
    /// Those at this level or above.
    AtLeast(u8),
    /// Whether there are two of them.
    HasSecond(u8),
    Level(&'static places::Language),
    /// Whether the person speaks each of them, or with `true` one, at this level or above.
    Speaks(Vec<&'static places::Language>, bool, u8),
}

const LIST_WORDS: [Term; 7] = [Language, Speak, Skills, Foreign, Level, Include, Each];

/// Levels as [`Spoken::level`] counts them.
const B1: u8 = 3;
const B2: u8 = 4;
const C1: u8 = 5;
const C2: u8 = 6;
const NATIVE: u8 = 7;

const LEVEL_WORDS: [Term; 13] =
    [Language, Level, Speak, Fluent, Tongue, Skills, Work, Current, Available, More, How, Wish, Minimum];

/// The tokens of a label that name a level, and the least level that they ask for.
fn levels_in(asked: &Asked) -> (Vec<String>, Option<u8>) {
    let label = asked.main.tag_alike(&asked.question.label);
    let besides_fluent = (0..label.tokens.len()).filter(|at| !label.is_at(&[Fluent, SECOND], *at));
    let rest: Vec<&str> = besides_fluent.map(|at| label.tokens[at].raw).collect();
    let named = Spoken::levels_in(&rest.join(" ")).into_iter().max();
    let tokens =
        label.tokens.iter().filter(|token| !Spoken::levels_in(token.raw).is_empty() || token.word == "limited");
    (tokens.map(|token| token.word.clone()).collect(), named.or(label.has(Fluent).then_some(C1)))
}

fn read(asked: &Asked) -> Option<Reading<LanguageAsk>> {
    let main = &asked.main;
    if main.languages.is_empty() && !main.any(&[Language, SECOND, Native]) {
        return None;
    }
    let (levels, least) = levels_in(asked);
    let is_plain = |words: &[Term]| main.besides(words).iter().all(|token| levels.contains(&token.word));
    let list_words = [&LIST_WORDS[..], &[Fluent, Native, More, Minimum, Work]].concat();
    let is_a_list = asked.question.takes_several() || asked.question.is_text() && main.any(&[Speak, Foreign, SEVERAL]);
    let asks_for_levels = asked.anywhere(&[Level])
        && asked.question.options().is_empty()
        && (least.is_none() || asked.anywhere(&[Each]) || asked.aside.text.contains(','));
    let ask = match main.languages[..] {
        [] if asked.wants_yes_or_no() && main.has(SECOND) => LanguageAsk::HasSecond(least.unwrap_or(B2)),
        [] if asked.wants_yes_or_no() => return None,
        [] if main.has(Native) && asked.plain(&[Native, Language]) => LanguageAsk::AtLeast(NATIVE),
        // "Language" alone may be the one that the person wants mail in.
        [] if is_a_list && is_plain(&[&list_words[..], &[SECOND]].concat()) => match least {
            Some(least) if !asks_for_levels => LanguageAsk::AtLeast(least),
            _ => LanguageAsk::List { foreign: main.any(&[Foreign, SECOND]), with_levels: asks_for_levels },
        },
        [] => return None,
        [language]
            if main.has(Language)
                && main.has(Not)
                && !asked.wants_yes_or_no()
                && main.only(&[&list_words[..], &[SECOND, Not, Tongue]].concat()) =>
        {
            return Some(Reading::of_fact(
                LanguageAsk::Besides(language),
                &[&list_words[..], &[SECOND, Not, Tongue]].concat(),
            ));
        }
        [..] if asked.wants_yes_or_no() && main.any(&[Speak, Fluent, Level, Native]) => {
            LanguageAsk::Speaks(main.languages.clone(), main.has(Or), least.unwrap_or(B2))
        }
        [language]
            if is_plain(&LEVEL_WORDS)
                && (main.any(&[Level, Skills, Speak, Language, Fluent]) || !asked.question.is_text()) =>
        {
            LanguageAsk::Level(language)
        }
        _ => return None,
    };
    let words = [&LEVEL_WORDS[..], &list_words, &[SECOND, Can, Hold]].concat();
    let reading = match ask {
        LanguageAsk::Speaks(..) | LanguageAsk::HasSecond(_) => Reading::of_claim(ask, &words)
            .joining_claims()
            .tolerating(4)
            .doubted_if(main.has(Work) && !main.any(&[Level, Fluent]), "it may ask what you speak at work"),
        _ => Reading::of_fact(ask, &words),
    };
    let means_others = main.has(SECOND) && !asked.wants_yes_or_no() && asked.question.options().is_empty();
    Some(
        reading
            .with_remarks_of(&[Level, Speak, Language, Fluent, More, Minimum, Native, Work, Full, SECOND])
            .taking(levels)
            .unsure_if(means_others, "it may mean others than those asked for above"),
    )
}

/// A bare "Do you speak French?" may be content with little.
fn asks_for_a_level(question: &crate::Question) -> bool {
    !Spoken::levels_in(&question.label).is_empty()
}

fn answer(ask: &LanguageAsk, Context { profile, question, .. }: &Context) -> Answer {
    let spoken = || {
        profile.languages.iter().filter_map(|own| Some((places::Language::named(&own.language)?, own.level()?, own)))
    };
    let at_levels = |levels: std::ops::RangeInclusive<u8>| -> Vec<_> {
        spoken().filter(|(_, level, _)| levels.contains(level)).map(|(language, ..)| language).collect()
    };
    let listed = |all: Vec<_>| found((!all.is_empty()).then_some(Value::Languages(all)), "languages");
    let own = |language: &places::Language| spoken().find(|(own, ..)| *own == language);
    match ask {
        LanguageAsk::List { foreign, with_levels: true } => {
            let all = profile.languages.iter().filter(|own| !own.language.is_empty());
            let all: Vec<_> = all.filter(|own| !foreign || own.level() != Some(NATIVE)).cloned().collect();
            found((!all.is_empty()).then_some(Value::LanguageLevels(all)), "languages")
        }
        LanguageAsk::List { foreign, .. } => listed(at_levels(B1..=if *foreign { C2 } else { NATIVE })),
        LanguageAsk::Besides(language) => {
            listed(at_levels(B1..=NATIVE).into_iter().filter(|own| own != language).collect())
        }
        LanguageAsk::AtLeast(least) => listed(at_levels(*least..=NATIVE)),
        LanguageAsk::HasSecond(least) => match at_levels(*least..=NATIVE).len() {
            1 if profile.languages.len() == 1 => Ok(likely(Value::Yes(false), "Your profile has one language.")),
            0 | 1 => Err("Your profile does not show a second language at that level.".into()),
            _ => Ok(likely(Value::Yes(true), "You speak more than one language at that level.")),
        },
        LanguageAsk::Level(language) => found(
            own(language).map(|(_, level, own)| Value::Level(level, own.fluency.clone())),
            &format!("level of {}", language.name()),
        ),
        LanguageAsk::Speaks(languages, is_a_choice, least) => {
            let reaches = |language: &&&places::Language| own(language).is_some_and(|(_, level, _)| level >= *least);
            let short = languages
                .iter()
                .find(|it| !reaches(it))
                .filter(|_| !is_a_choice || !languages.iter().any(|it| reaches(&it)));
            match short.map(|language| (language.name(), own(language))) {
                None => Ok(certain(Value::Yes(true), "languages")),
                Some((name, Some((_, level, own)))) if level + 1 < *least && !is_a_choice => {
                    let no = certain(Value::Yes(false), format!("level of {name}"));
                    Ok(no.because(format!("Your {name} is {}.", own.fluency)).certain_if(asks_for_a_level(question)))
                }
                // People list all their languages, as they do not all their skills.
                Some((_, None)) if languages.iter().all(|it| own(it).is_none()) && spoken().next().is_some() => {
                    let names: Vec<&str> = spoken().map(|(language, ..)| language.name()).collect();
                    Ok(likely(Value::Yes(false), format!("Your languages are: {}.", names.join(", "))))
                }
                Some((name, _)) => Err(format!("Your profile does not show {name} at that level.").into()),
            }
        }
    }
}

fn learn(ask: &LanguageAsk, given: &Given, Context { profile, .. }: &Context) -> Option<Lesson> {
    const NAMES: [&str; 7] = ["A1", "A2", "B1", "B2", "C1", "C2", "Native"];
    let (language, level) = match ask {
        LanguageAsk::Level(language) => (*language, Spoken::levels_in(given.text()?).into_iter().min()?),
        LanguageAsk::Speaks(languages, _, least) if languages.len() == 1 && given.yes? => (languages[0], *least),
        _ => return None,
    };
    let name = *NAMES.get(usize::from(level).checked_sub(1)?)?;
    let edit = match profile.languages.iter().position(|own| places::Language::named(&own.language) == Some(language)) {
        Some(at) => Edit::set(&["languages", &at.to_string(), "fluency"], name),
        None => Edit::add(&["languages"], serde_json::json!({ "language": language.name(), "fluency": name })),
    };
    Some(Lesson::of(edit, format!("Your level of {} is {name}.", language.name())))
}

#[cfg(test)]
mod tests {
    use crate::testing::{check, facts_with, select};

    #[test]
    fn a_list_has_levels_and_every_language_where_it_asks_for_them() {
        let facts = facts_with(
            r#"{"languages":[{"language":"Deutsch","fluency":"Muttersprache"},{"language":"Englisch","fluency":"C1"},
            {"language":"Spanisch","fluency":"A2"}]}"#,
        );
        let with_levels = "German (Native), English (C1), Spanish (A2)";
        for (label, expected) in [
            ("Languages spoken", "German, English"),
            ("Languages spoken (with level)", with_levels),
            ("List your languages and your level in each", with_levels),
            ("Foreign languages and levels", "English (C1), Spanish (A2)"),
            ("Other languages", "-"),
        ] {
            check(&facts, &format!("[{label}]"), &[expected]);
        }
        let select = |label| select(label, "Yes|No");
        check(&facts, &select("Are you fluent in English?"), &["Yes"]);
        check(&facts, &select("Are you fluent in English (C2)?"), &["-"]);
    }
}
