//! The kinds of remark that change no answer, whatever words they are in.

use words::Token;

use super::condition;
use crate::vocab::TaggedText;
use crate::vocab::Term::{self, *};
use crate::wording::Condition;

/// With one of these, a remark may set a condition, or turn the question to another fact or person.
const TURNING: &[Term] = &[If, OtherPerson, Alternate, Script, Variable, Minimum, Without, Previous, Total, Yes, No];

/// "e.g. H-1B or TN": samples of an answer or a visa, and no prose that could say what is meant.
pub fn is_an_example(remark: &TaggedText, main: &TaggedText) -> bool {
    let mut words = vec![Example, Format, Count, Other, Visa, Sponsor, Permit, Status, Work, Reside, Personal];
    words.extend(main.hits.iter().map(|hit| hit.tag));
    let is_an_address = |token: &Token| {
        let mut pieces = remark.text.split_whitespace();
        pieces.any(|piece| piece.contains(token.raw) && piece.trim_end_matches('.').contains(['@', '/', '.']))
    };
    let is_a_sample = |token: &&Token| !token.raw.starts_with(char::is_lowercase) || is_an_address(token);
    remark.at(Example) == Some(0)
        && remark.besides(&words).iter().all(is_a_sample)
        && !remark.any(&[If, Not, OtherPerson])
}

/// The answer after which a remark asks for more: "If yes, please give details", "Please explain".
pub fn wants_details_after(remark: &TaggedText) -> Option<bool> {
    let Some((condition, rest)) = condition::split(remark.text, remark.lang) else {
        let asks_for_details = remark.any(&[Explain, Request]) && remark.only(&[Explain, Contact, Experience]);
        return asks_for_details.then_some(true);
    };
    // "If yes, it must last five years" sets a condition.
    let rest = remark.tag_alike(rest);
    let asks = rest.any(&[Request, What, Explain, Contact, When, Where, How, Name]) || rest.is_question();
    match condition::earlier_answer(&remark.tag_alike(condition)) {
        Some(Condition::Answered(yes)) if asks => Some(yes),
        _ => None,
    }
}

/// Drops what only goes on with a follow-up: "If so, who (name and team)? If not, put N/A."
pub fn besides_follow_ups<'a>(
    mut remarks: Vec<TaggedText<'a>>,
    follow_ups: &[TaggedText],
    label: &str,
) -> Vec<TaggedText<'a>> {
    let opening = |said: &TaggedText| label.find(&said.text[..said.text.floor_char_boundary(12)]);
    let Some(first) = follow_ups.iter().filter_map(opening).min() else { return remarks };
    let rest = &label[first..];
    let goes_on = |remark: &TaggedText| {
        rest.contains(&format!("({}", remark.text)) && !remark.has(Instructs)
            || rest.contains(remark.text) && remark.has(NotApplicable)
    };
    remarks.retain(|remark| !goes_on(remark));
    remarks
}

/// "right to work (RTW)", "Washington (WA)"
pub fn is_an_abbreviation(remark: &TaggedText, label: &str) -> bool {
    let [short] = &remark.tokens[..] else { return false };
    let Some((before, _)) = label.split_once(&format!("({})", short.raw)).filter(|_| short.is_all_caps()) else {
        return false;
    };
    let before = remark.tag_alike(before);
    let initials: String = before.tokens.iter().filter_map(|token| token.word.chars().next()).collect();
    let region = places::Region::named(short.raw, None).map(places::Place::Region);
    short.word.len() > 2 && initials.ends_with(&short.word)
        || region.is_some() && region == before.places.last().copied()
}

/// "Yes or No"
pub fn is_about_answering(remark: &TaggedText) -> bool {
    remark.has(Yes) && remark.has(No) && remark.only(&[Yes, No, NotApplicable])
}

/// The employer says why it asks, and speaks neither of the person nor of another place than the question does.
pub fn is_a_reason(remark: &TaggedText, main: &TaggedText) -> bool {
    remark.is_at(&[Reason], 0)
        && !remark.any(TURNING)
        && !remark.any(&[Own, Count, Not, Include])
        && remark.places.iter().all(|place| main.places.contains(place))
        && remark.unknown().iter().all(|token| !token.is_capitalised())
}

/// An example, a privacy note, or the employer's word on itself or on what it wants the answer for.
pub fn is_small_print(remark: &TaggedText, main: &TaggedText) -> bool {
    let says_why = remark.is_at(&[Reason, Purpose], 0) && !remark.has(Request) || remark.has(Consent);
    let start = remark.hits.first().filter(|hit| hit.tag == Note).map_or(0, |note| note.range().end);
    let mut words = vec![Note, Not, Wish, How, Contact, Purpose, Applying, Job, Description, Future];
    words.extend(main.hits.iter().map(|hit| hit.tag));
    let is_of_itself = remark.is_at(&[We], start) && remark.only(&words);
    is_an_example(remark, main)
        || (says_why || is_of_itself) && !remark.any(&[Need, Count, Unit]) && !remark.any(TURNING)
}

/// A whole sentence of the employer's about a fact that it asks for, with nothing that could change a figure or a date.
pub fn is_commentary(remark: &TaggedText, main: &TaggedText) -> bool {
    let changes_it =
        remark.any(&[OtherPerson, Alternate, Script, Minimum, Previous, Total, Count, Unit, Current, Instructs])
            && !remark.only(&[Instructs, Plain, Number, Format]);
    let is_about_the_answer = remark.any(&[We, Our, NotApplicable, Note, Format, Date, Notice, Currency])
        || remark.only(&[Instructs, Plain, Number, Format]);
    let is_of_the_employer = remark.is_at(&[We], 0)
        && remark.tokens.len() > 8
        && !remark.any(&[Minimum, Count, Unit, Current, Previous, Total]);
    is_small_print(remark, main)
        || (remark.tokens.len() > 3 && is_about_the_answer && !changes_it || is_of_the_employer)
            && !remark.has(Variable)
}

/// A sentence before the question that sets a scene: "Our patients are very sick." The question does not point back at
/// it, and it has no name, number, condition or instruction, and no word of the question's own subject.
pub fn sets_a_scene(remark: &TaggedText, main: &TaggedText, label: &str) -> bool {
    let comes_first = label.find(remark.text).zip(label.find(main.text)).is_some_and(|(remark, main)| remark < main);
    let is_of_the_subject = |tag: Term| {
        main.has(tag)
            && !matches!(
                tag,
                OfRule("GLUE" | "NEUTRAL")
                    | Own
                    | Applicant
                    | Filler
                    | Work
                    | Job
                    | We
                    | Our
                    | Hold
                    | Opener
                    | To
                    | Towards
                    | From
                    | And
                    | Or
            )
    };
    let has_a_name = remark.unknown().iter().any(|token| token.is_capitalised() && token.start > 0);
    let has_a_subject = remark.hits.iter().any(|hit| is_of_the_subject(hit.tag));
    comes_first
        && remark.tokens.len() > 3
        && !main.has(Pointer)
        && !words::mentions(main.text, "this")
        && !has_a_name
        && !has_a_subject
        && !remark.any(TURNING)
        && !remark.any(&[Named, Count, Instructs, Not, Personal, Consent, Tongue])
}

/// Where in its text a remark goes on to say what the answer is for: "Give a number so we can compare".
pub fn purpose_at(remark: &TaggedText) -> Option<usize> {
    let start = remark.tokens[remark.at(Purpose)?].start;
    (!remark.tag_alike(&remark.text[start..]).any(TURNING)).then_some(start)
}
