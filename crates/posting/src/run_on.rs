//! Lists that have lost their line ends, as in "Requirements:Two years of weldingOwn tools". Many boards copy adverts so.

use std::sync::LazyLock;

use words::Lexicon;

words::tags! { enum Word { Opens, Heads, Begins } }

static WORDS: LazyLock<Lexicon<Word>> =
    LazyLock::new(|| Lexicon::from_table(include_str!("../words/run-on.txt"), Word::parse));

/// One such place may be a name, such as "myWorkday".
const FEWEST_SEAMS: usize = 2;

#[derive(Clone, Copy, PartialEq)]
enum Seam {
    Sure,
    /// Only in a text that has sure ones. Alone, it is a name such as "QuickBooks".
    Possible,
}

/// Whether an item ends before byte `at` of a word, and another begins.
fn seam(word: &str, at: usize, next_word: &str) -> Option<Seam> {
    let (left, right) = word.split_at(at);
    let (last, first) = (left.chars().next_back()?, right.chars().next()?);
    let last_word = left.rsplit(|c: char| !c.is_alphabetic()).next()?;
    if first.is_ascii_digit() {
        let counts = right.contains('+') || next_word.starts_with(['-', '+']) || next_word.starts_with("year");
        let ends_a_sentence =
            last == '.' && left.chars().rev().skip(1).take(2).all(char::is_lowercase) && left.len() > 3;
        return match () {
            _ if counts && ends_a_sentence => Some(Seam::Sure),
            _ => (counts && last.is_lowercase() && last_word.len() >= 4).then_some(Seam::Possible),
        };
    }
    if !first.is_uppercase() {
        return None;
    }
    let tail = &right[first.len_utf8()..];
    let first_word = &right[..first.len_utf8() + tail.find(|c: char| !c.is_lowercase()).unwrap_or(tail.len())];
    let is = |tag, word: &str| WORDS.tags(word).contains(&tag);
    match last {
        '.' | '!' | ':' | ')' => {
            let ends_a_word =
                last == ')' || left.chars().rev().skip(1).take(2).filter(|c| c.is_lowercase()).count() == 2;
            let is_a_word = first_word.len() > 1 || last != '.' || tail.is_empty();
            (is_a_word && (ends_a_word || is(Word::Opens, first_word))).then_some(Seam::Sure)
        }
        _ if last.is_lowercase() && last_word.len() >= 3 && !last_word.contains(char::is_uppercase) => Some(Seam::Sure),
        _ if last.is_lowercase() && is(Word::Heads, last_word) => Some(Seam::Sure),
        _ if last.is_alphanumeric() && last_word.len() != 1 && is(Word::Opens, first_word) => Some(Seam::Possible),
        _ => None,
    }
}

/// The text with a line for each item.
pub fn parted(text: &str) -> String {
    let offset = |word: &str| word.as_ptr().addr() - text.as_ptr().addr();
    let (mut seams, mut sentence_starts) = (Vec::new(), Vec::new());
    let mut all = text.split_whitespace().peekable();
    while let Some(word) = all.next() {
        let begins = |next: &&&str| {
            word.chars().all(char::is_lowercase)
                && next.starts_with(char::is_uppercase)
                && next.len() <= 4
                && WORDS.tags(next).contains(&Word::Begins)
        };
        sentence_starts
            .extend(all.peek().filter(begins).map(|next| offset(next)).filter(|at| !text[..*at].ends_with('\n')));
        let has_seam = word.chars().skip(1).any(|c| c.is_uppercase() || c.is_ascii_digit());
        if has_seam && word.len() < 100 && !word.contains(['@', '=']) && !word.contains("://") {
            let next = all.peek().copied().unwrap_or_default();
            seams.extend(word.char_indices().filter_map(|(at, _)| Some((offset(word) + at, seam(word, at, next)?))));
        }
    }
    // The same name, said twice, is no second seam.
    let mut sure: Vec<&str> =
        seams.iter().filter(|(_, seam)| *seam == Seam::Sure).map(|(at, _)| &text[*at..]).collect();
    sure.dedup_by_key(|rest| rest.split(|c: char| !c.is_alphabetic()).next());
    if sure.len() < FEWEST_SEAMS {
        seams.clear();
    }
    let bullets = text.match_indices(['•', '·', '●']).chain(text.match_indices(" * ")).chain(text.match_indices("**"));
    let ends_a_sentence = |at: usize| text[..at].trim_end_matches(' ').ends_with(['.', ':']);
    let mut cuts: Vec<usize> =
        bullets.filter(|(at, sign)| *sign == " * " || ends_a_sentence(*at)).map(|(at, _)| at).collect();
    cuts.extend(seams.iter().map(|(at, _)| at));
    cuts.extend(
        sentence_starts
            .into_iter()
            .filter(|at| text[*at..].split(' ').nth(1).is_some_and(|word| word.starts_with(char::is_lowercase))),
    );
    cuts.sort_unstable();
    let (starts, ends) = (std::iter::once(0).chain(cuts.clone()), cuts.into_iter().chain([text.len()]));
    starts.zip(ends).map(|(start, end)| text[start..end].trim_matches(' ')).collect::<Vec<_>>().join("\n")
}

#[test]
fn items_are_parted_and_names_stay_whole() {
    for (text, expected) in [
        ("Needs:Two years of weldingOwn tools", "Needs:¶Two years of welding¶Own tools"),
        (
            "QualificationsQuickBooks and ExcelStrong nerves.Patience3+ years",
            "Qualifications¶QuickBooks and Excel¶Strong nerves.¶Patience¶3+ years",
        ),
        (
            "Some travel We do not sponsor, says the book What We Do",
            "Some travel¶We do not sponsor, says the book What We Do",
        ),
        ("Duties: · Cook meals. · Wash up.", "Duties:¶· Cook meals.¶· Wash up."),
        (
            "Use myWorkday, then myWorkday again, on iOS or ASP.NET · Leeds",
            "Use myWorkday, then myWorkday again, on iOS or ASP.NET · Leeds",
        ),
    ] {
        assert_eq!(parted(text).replace('\n', "¶"), expected);
    }
}
