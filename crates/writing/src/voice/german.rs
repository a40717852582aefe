//! A line of a German CV as a sentence.

use words::{Token, tokens};

use super::{Word, is, recased};
use crate::terms::is_small;

/// A sentence in parts, since the verb comes second whatever stands first.
struct Clause {
    /// What stands first if nothing else does, such as "ich".
    opening: &'static str,
    verb: String,
    /// With its space.
    rest: String,
}

impl Clause {
    fn after(&self, lead: &str) -> String {
        let Clause { opening, verb, rest } = self;
        if lead.is_empty() {
            format!("{} {verb}{rest}", words::capital(opening))
        } else {
            format!("{lead} {verb} {opening}{rest}")
        }
    }
}

fn ends(token: &Token, endings: &str) -> bool {
    endings.split(' ').any(|ending| token.word.ends_with(ending))
}

/// Of a noun that names an activity.
fn article(noun: &Token) -> Option<&'static str> {
    match () {
        () if !noun.is_capitalised() || noun.is_all_caps() || ends(noun, "ungen ionen") => None,
        () if ends(noun, "ung ion nahme pflege kontrolle analyse abgabe arbeit annahme suche montage") => Some("die"),
        () if ends(noun, "bau abschluss kauf versand entwurf betrieb transport verkehr abgleich einsatz vertrieb") => {
            Some("der")
        }
        () if ends(noun, "wesen ment ieren stellen fuhren buchen prufen arbeiten planen pflegen treuen") => Some("das"),
        () => None,
    }
}

/// "Senkung der offenen Posten um 5 %" as " die offenen Posten um 5 % gesenkt.", where gender and number are certain.
fn as_done(text: &str, words: &[Token]) -> Option<String> {
    let mut done = words::entries(include_str!("../../words/participles.txt"));
    let (participle, _) = done.find(|(_, nouns)| nouns.iter().any(|noun| words::fold(noun) == words[0].word))?;
    let at = words.iter().skip(2).take(2).position(Token::is_capitalised)? + 2;
    let (noun, adjective, rest) = (&words[at], words[2..at].first().map(|it| it.raw), &text[words[at].end()..]);
    let is_simple = rest.starts_with([' ', '.'])
        && !rest.contains([',', ':', '('])
        && !rest.contains(" und ")
        && !rest.contains(" sowie ");
    let singular =
        |noun: &str| adjective.map_or(Some(noun.to_owned()), |it| Some(format!("{}e {noun}", it.strip_suffix("en")?)));
    let as_it_is = |noun: &str| Some(adjective.map_or(noun.to_owned(), |it| format!("{it} {noun}")));
    let object = match words[1].word.as_str() {
        "der" if ends(noun, "ungen kosten zeiten posten ionen") => format!("die {}", as_it_is(noun.raw)?),
        "der" if article(noun) == Some("die") || ends(noun, "zeit quote dauer gabe") => {
            format!("die {}", singular(noun.raw)?)
        }
        "des" => {
            let stems = [noun.raw.strip_suffix("es"), noun.raw.strip_suffix('s')];
            match stems.into_iter().flatten().find_map(|stem| Some((article(tokens(stem).last()?)?, stem)))? {
                ("der", stem) => format!("den {}", as_it_is(stem)?),
                (article, stem) => format!("{article} {}", singular(stem)?),
            }
        }
        _ => return None,
    };
    is_simple.then(|| format!(" {object}{} {participle}.", rest.trim_end_matches('.')))
}

/// "Ansprechpartnerin für …"
fn is_a_role(words: &[Token]) -> bool {
    matches!(words, [role, next, ..] if ends(role, "partner partnerin erin beauftragte beauftragter") && role.is_capitalised() && is_small(&next.word))
}

/// "Senkung der Kosten" and "Laufende Buchhaltung", as a success or a task.
fn of_nouns(text: &str, is_over: bool, has_a_lead: bool) -> Option<Clause> {
    let words = tokens(text);
    let tense = |now: &str, then: &str| if is_over { then } else { now }.to_owned();
    if is_a_role(&words) {
        return Some(Clause { opening: "ich", verb: tense("bin", "war"), rest: format!(" {text}") });
    }
    let and_a_role = (1..words.len()).find(|at| words[at - 1].word == "und" && is_a_role(&words[*at..]));
    if let Some(at) = and_a_role {
        let mut clause = of_nouns(text[..words[at - 1].start].trim_end(), is_over, has_a_lead)?;
        clause.rest.truncate(clause.rest.trim_end_matches('.').len());
        clause.rest += &format!(". Ich {} auch {}", tense("bin", "war"), &text[words[at].start..]);
        return Some(clause);
    }
    let (first, second) = (words.first().filter(|first| first.start == 0)?, words.get(1)?);
    // Training may have been given or taken.
    if first.word.ends_with("bildung") && !words::is_among("von der des neuer", &second.word) {
        return None;
    }
    if let Some(rest) = as_done(text, &words) {
        return Some(Clause { opening: "ich", verb: "habe".into(), rest });
    }
    let has_adjective =
        ends(first, "ende liche ige ische ete ierte") && article(second) == Some("die") && article(first).is_none();
    let (noun, phrase) = if has_adjective { (second, recased(text, false)) } else { (first, text.to_owned()) };
    let phrase = format!(" {} {phrase}", article(noun)?);
    let head =
        &text[..words.iter().find(|it| is_small(&it.word) && it.word != "und").map_or(text.len(), |it| it.start)];
    let is_several = head.contains(',') || head.contains(" und ");
    let (opening, verb, rest) = match noun.word.as_str() {
        "verantwortung" if !is_several => ("ich", tense("trage", "trug"), phrase),
        _ if is_several && has_a_lead => ("ich", tense("bin", "war"), format!(" zuständig für {}", &phrase[5..])),
        _ if is_several => ("zu meinen Aufgaben", tense("gehören", "gehörten"), format!(" {}", &phrase[5..])),
        _ if is(noun, Word::Gain) => ("mir", "gelang".into(), phrase),
        _ if is(noun, Word::Project) => ("zu meinen Erfolgen", "zählt".into(), phrase),
        _ if has_a_lead => {
            let object = phrase.strip_prefix(" der ").map_or(phrase.clone(), |noun| format!(" den {noun}"));
            ("ich", tense("bin", "war"), format!(" zuständig für{object}"))
        }
        _ => ("zu meinen Aufgaben", tense("gehört", "gehörte"), phrase),
    };
    Some(Clause { opening, verb, rest })
}

/// A second task after a comma gets its "sowie", and any other loose end goes into brackets.
fn with_its_end_joined(text: &str) -> String {
    let Some((head, tail)) = text.trim_end_matches('.').rsplit_once(", ") else { return text.to_owned() };
    let words = tokens(tail);
    let is_whole = tokens(head).iter().any(|token| is_small(&token.word) && token.word != "und");
    let Some(first) = words.first().filter(|first| is_whole && (first.is_capitalised() || first.is_number())) else {
        return text.to_owned();
    };
    match article(first) {
        _ if words.get(1).is_none_or(|second| second.word == "und") || tail.contains(['(', ')']) => text.to_owned(),
        Some("die") => format!("{head} sowie die {tail}."),
        _ => format!("{head} ({tail})."),
    }
}

/// `lead` stands first, unless it is empty. `is_over`: the job has ended.
pub fn sentence(text: &str, lead: &str, is_over: bool) -> Option<String> {
    let own = with_subject(text).map(|(verb, rest)| {
        let is_still_so = !is_over && tokens(text).first().is_some_and(|first| is(first, Word::Adjective));
        Clause { opening: "ich", verb: if is_still_so { "bin".into() } else { verb }, rest }
    });
    let has_a_loose_end = text.contains(';')
        || text.contains(", 20")
        || [", dadurch ", ", dabei ", ", damit "].iter().any(|it| text.contains(it));
    let of_nouns = || {
        of_nouns(&with_its_end_joined(text), is_over, lead.contains(' '))
            .filter(|_| !super::has_subject(text) && !has_a_loose_end)
    };
    own.or_else(of_nouns).map(|clause| clause.after(lead))
}

/// So that "zu meinen Aufgaben" does not stand in sentence after sentence.
pub fn as_one_more_task(sentence: String) -> String {
    let verbs = [("gehört", "kommt"), ("gehören", "kommen"), ("gehörte", "kam"), ("gehörten", "kamen")];
    let reworded = verbs.into_iter().find_map(|(old, new)| {
        Some(format!("Hinzu {new} {}", sentence.strip_prefix(&format!("Zu meinen Aufgaben {old} "))?))
    });
    reworded.unwrap_or(sentence)
}

/// Within prose, a sentence that begins with a noun has a verb of its own.
pub fn within_prose(text: &str) -> Option<String> {
    with_subject(text).map(|(verb, rest)| format!("Ich {verb}{rest}"))
}

/// The verb, and what follows "ich".
fn with_subject(text: &str) -> Option<(String, String)> {
    let tokens = tokens(text);
    let (first, second) = (tokens.first().filter(|first| first.start == 0)?, tokens.get(1)?);
    let last = tokens.last()?;
    let is_participle = !last.is_capitalised()
        && (last.word.ends_with("iert")
            || (last.word.ends_with(['t', 'n'])
                && (last.word.contains("ge")
                    || ["ver", "be", "er", "ent", "uber"].iter().any(|start| last.word.starts_with(start)))));
    let has_verb = tokens.iter().any(|token| {
        matches!(
            token.word.as_str(),
            "wurde"
                | "wurden"
                | "ist"
                | "sind"
                | "hat"
                | "haben"
                | "habe"
                | "war"
                | "waren"
                | "wird"
                | "werden"
                | "ich"
                | "wir"
        )
    });
    let is_past = ["ete", "ierte", "uhrte", "ellte", "aute", "eute", "elte", "erte", "nkte", "ulte", "ahm"]
        .iter()
        .any(|ending| first.word.ends_with(ending))
        && !["werte", "pakete", "gebiete"].iter().any(|noun| first.word.ends_with(noun));
    match () {
        () if first.word == "ich" => Some((second.raw.into(), text[second.end()..].into())),
        () if is(first, Word::First) => Some((recased(first.raw, false), text[first.end()..].into())),
        () if has_verb => None,
        () if is(first, Word::Adjective) => Some(("war".into(), format!(" {}", recased(text, false)))),
        () if is_participle && (is_small(&first.word) || first.word.ends_with("lich") || is(first, Word::Small)) => {
            Some(("habe".into(), format!(" {}", recased(text, false))))
        }
        // A lone noun needs its article, which a plural does without.
        () if is_participle
            && is_small(&second.word)
            && (!ends(first, "en e er s") || ends(first, "quote rate dauer"))
            && !first.is_number() =>
        {
            let gender = if ends(first, "quote rate dauer zeit") { Some("die") } else { article(first) };
            gender.map(|gender| ("habe".into(), format!(" {} {text}", gender.replace("der", "den"))))
        }
        () if is_participle => Some(("habe".into(), format!(" {text}"))),
        // "Integrierte Sprachbildung" has an adjective.
        () if is_past && article(second).is_none() => Some((recased(first.raw, false), text[first.end()..].into())),
        () => None,
    }
}
