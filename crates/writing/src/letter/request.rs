//! What a line of an advert asks for, in its own words and in a form that fits into a sentence.

use std::sync::LazyLock;

use words::{Hit, Lexicon, Sentence};

use super::introduction::with_article;
use crate::terms::{is_small, stem};
use crate::voice::{is_a_verb, is_surely_a_verb, recased};

const FEWEST_WORDS: usize = 3;
const MOST_WORDS: usize = 16;

words::tags! { enum Cue { Thing, Opener, Doing, Task, Ding, End, Unfit, General } }

static CUES: LazyLock<Lexicon<Cue>> =
    LazyLock::new(|| Lexicon::from_table(include_str!("../../words/needs.txt"), Cue::parse));

pub fn is_general(word_stem: &str) -> bool {
    static STEMS: LazyLock<Vec<String>> = LazyLock::new(|| {
        let lines = words::entries(include_str!("../../words/needs.txt")).filter(|(label, _)| *label == "General");
        lines.flat_map(|(_, all)| all).map(|word| stem(&words::fold(word))).collect()
    });
    STEMS.iter().any(|general| general == word_stem)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    /// "experience of leading a team"
    Thing,
    /// The same in jobwalk's words, which are not put into the employer's mouth.
    Topic,
    /// "lead a team"
    Task,
    /// "leads a team"
    Habit,
    /// "led a team"
    Deed,
    /// "leading a team"
    Activity,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    pub form: Form,
    pub words: String,
}

/// Where it begins.
fn start(sentence: &Sentence, cues: &[Hit<Cue>], is_german: bool) -> Option<(usize, Form)> {
    let is_a_gerund = |at: usize| {
        let word = sentence.word(at);
        let base = word.strip_suffix("ing").unwrap_or_default();
        let undoubled = base.strip_suffix(|_| true).unwrap_or_default();
        [base, &format!("{base}e"), undoubled].into_iter().any(is_a_verb)
    };
    let is_a_task = |at: usize| crate::voice::opens_with_a_verb(&sentence.tokens[at.min(sentence.tokens.len())..]);
    // In "lending experience with a record of …", what is wanted stands first.
    let is_narrowed = |at: usize| {
        sentence.word(at + 1) == "with"
            && at > 0
            && crate::terms::is_telling(sentence.word(at - 1))
            && !CUES.tags(sentence.word(at - 1)).contains(&Cue::Opener)
    };
    let cued = cues.iter().find_map(|hit| match hit.tag {
        Cue::Ding if is_german => Some((hit.start, Form::Thing)),
        _ if is_german => None,
        Cue::Thing if !is_narrowed(hit.start) => Some((hit.start, Form::Thing)),
        Cue::Doing if is_a_gerund(hit.range().end) && sentence.gap(hit.range().end) == " " => {
            Some((hit.start, Form::Thing))
        }
        Cue::Task if is_a_task(hit.range().end) => Some((hit.range().end, Form::Task)),
        _ => None,
    });
    if cued.is_some() || is_german {
        return cued;
    }
    let has = |cue| cues.iter().any(|hit| hit.tag == cue);
    // "Responds to calls" and "Supervises and trains" would not stand alone.
    let has_an_object = !words::is_among("in to with as and or", sentence.word(1));
    let first = sentence.word(0);
    let form = match () {
        // "Confident in presenting" has no noun.
        () if has(Cue::Opener) && is_small(sentence.word(1)) && sentence.word(1) != "to" => return None,
        () if has(Cue::Opener) && (has(Cue::Doing) || !is_a_gerund(0)) => Form::Thing,
        () if has(Cue::Doing) || sentence.word(1) == "skills" => return None,
        () if is_a_task(0) => Form::Task,
        () if is_a_gerund(0) => Form::Activity,
        () if has_an_object && first.strip_suffix('s').is_some_and(is_surely_a_verb) => Form::Habit,
        () if words::is_among("built worked managed led delivered designed", first) => Form::Deed,
        () => return None,
    };
    Some((0, form))
}

impl Request {
    /// `None` unless a part of the line is sure to be a whole phrase.
    pub fn in_line(line: &str, is_german: bool) -> Option<Request> {
        let sentence = Sentence::new(line);
        let (tokens, cues) = (&sentence.tokens, CUES.all(&sentence.tokens));
        let (start, form) = start(&sentence, &cues, is_german)?;
        let is_cue = |cue, at: usize| cues.iter().any(|hit| hit.tag == cue && hit.start == at);
        let is_denied = tokens.iter().any(|token| words::is_among("no not keine nicht", &token.word));
        // A clause that "that" begins is needed for the sense, unlike one after a comma.
        let is_needed = |at: usize| words::is_among("that who which", sentence.word(at)) && sentence.gap(at) == " ";
        let ends_before = |at: &usize| {
            let (gap, word) = (sentence.gap(*at), sentence.word(*at));
            let opens_a_clause = match is_german {
                true => !tokens[*at].is_capitalised(),
                false => word != "and" && word != "or" && is_small(word) || form == Form::Task && word.ends_with("ing"),
            };
            gap.contains([';', ':', '(', '–', '—'])
                || gap == " - "
                || is_cue(Cue::End, *at)
                || gap == ", " && opens_a_clause
        };
        let mut end = (start + 1..tokens.len()).find(ends_before).unwrap_or(tokens.len());
        let is_cut_short = is_needed(end)
            || (form != Form::Thing || start == 0 && is_small(sentence.word(0)))
                && words::is_among("is are will", sentence.word(end));
        while end > start && (is_small(sentence.word(end - 1)) || is_german && !tokens[end - 1].is_capitalised()) {
            end -= 1;
        }
        let is_unfit = (start..end).any(|at| is_cue(Cue::Unfit, at));
        if is_denied || is_cut_short || is_unfit || !(FEWEST_WORDS..=MOST_WORDS).contains(&(end - start)) {
            return None;
        }
        let words = &line[tokens[start].start..tokens[end - 1].end()];
        let is_an_open_list =
            words.contains(',') && ![" and ", " or ", " und ", " oder "].iter().any(|it| words.contains(it));
        let is_set_as_a_title =
            !is_german && tokens[start..end].iter().all(|it| it.is_capitalised() || is_small(&it.word));
        let words = if is_german { words.to_owned() } else { recased(words, false).replace(" our ", " your ") };
        let words = if words.starts_with("understanding") || words.starts_with("background") {
            with_article(&words)
        } else {
            words
        };
        (!is_an_open_list && !words.contains(" ,") && !is_set_as_a_title).then_some(Request { form, words })
    }

    /// `turn` is how many the letter has taken up before.
    pub fn sentence(&self, turn: usize, is_german: bool) -> String {
        let openings = match self.form {
            Form::Topic if is_german => ["Ich habe", "Ich habe auch", "Außerdem habe ich"],
            Form::Topic => ["I bring", "I also have", "I also bring"],
            _ if is_german => ["Sie wünschen sich", "Wichtig ist Ihnen auch", "Sie legen ebenso Wert auf"],
            Form::Thing => ["You ask for", "You are also looking for", "You also want"],
            Form::Task => ["You need someone to", "You are also looking for someone to", "You also want someone to"],
            Form::Habit => {
                ["You need someone who", "You are also looking for someone who", "You also want someone who"]
            }
            Form::Deed => [
                "You need someone who has",
                "You are also looking for someone who has",
                "You also want someone who has",
            ],
            Form::Activity => {
                ["The role you describe involves", "The role you describe also involves", "You also mention"]
            }
        };
        let is_plural = ["Kenntnisse", "Erfahrungen"].iter().any(|noun| self.words.starts_with(noun));
        let opening = openings[turn % openings.len()];
        format!("{} {}.", if is_plural { opening.replace(" ist ", " sind ") } else { opening.into() }, self.words)
    }
}

#[test]
fn only_a_whole_phrase_is_taken_up() {
    for (line, expected) in [
        ("At least 2 years' experience of running a bar is essential.", "You ask for experience of running a bar."),
        ("Experience hiring chefs, ideally in a hotel", "You ask for experience hiring chefs."),
        ("Prepare our monthly payroll (400 staff)", "You need someone to prepare your monthly payroll."),
        ("You will be expected to lead the night team.", "You need someone to lead the night team."),
        ("Ordering and recording medicines", "The role you describe involves ordering and recording medicines."),
        ("Sie bringen Erfahrung in der Lohnabrechnung mit", "Sie wünschen sich Erfahrung in der Lohnabrechnung."),
        ("Strong fault finding skills", "You ask for strong fault finding skills."),
        ("Makes patient assignments by acuity", "You need someone who makes patient assignments by acuity."),
        ("A uniform and boots are provided", ""),
        ("Consumer lending experience with a record of meeting goals", ""),
        ("Confident in presenting to a committee", ""),
        ("Prepare bids and be encouraged to sell", ""),
        ("No experience of care work is needed", ""),
        ("Build tools that our nurses love", ""),
        ("Grow your own career with us", ""),
        ("Training for all staff is provided", ""),
        ("Design reviews", ""),
    ] {
        let is_german = line.starts_with("Sie");
        let said = Request::in_line(line, is_german).map(|request| request.sentence(0, is_german));
        assert_eq!(said.unwrap_or_default(), expected, "{line}");
    }
}
