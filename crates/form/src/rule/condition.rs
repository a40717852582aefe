//! Questions that begin with "If".

use crate::vocab::TaggedText;
use crate::vocab::Term::*;
use crate::wording::Condition;

/// The condition that a sentence begins with, and the rest. Without a comma the condition ends before what is asked.
pub fn split<'a>(sentence: &'a str, lang: &str) -> Option<(&'a str, &'a str)> {
    let said = TaggedText::new(sentence, lang);
    let opening = said.hits.iter().find(|hit| hit.tag == If && hit.start == 0)?;
    let start_of = |at: usize| said.tokens.get(at).map(|token| token.start);
    let is_whole =
        opening.len > 1 && earlier_answer(&said.tag_alike(&sentence[..said.tokens[opening.len - 1].end()])).is_some();
    let asking = said.hits.iter().find(|hit| hit.start > 1 && matches!(hit.tag, Request | What | Opener));
    let is_after_a_comma = |at: &usize| sentence[..*at].trim_end().ends_with([',', ':']);
    let end = if is_whole {
        start_of(opening.len)
    } else {
        let asks = asking.and_then(|hit| start_of(hit.start));
        asks.filter(is_after_a_comma).or(sentence.find(", ").map(|comma| comma + 2)).or(asks)
    };
    Some(sentence.split_at(end.unwrap_or(sentence.len())))
}

/// The earlier answer that a condition names: "If so", "If you answered no above".
pub fn earlier_answer(condition: &TaggedText) -> Option<Condition> {
    let words = || condition.tokens.iter().skip(1).map(|token| condition.tag_alike(token.raw));
    let is_bare = condition.tokens.len() <= 2;
    if !is_bare && !condition.has(Chosen) && !condition.only(&[If, Yes, No, More, Previous]) {
        None
    } else if words().any(|word| word.has(No) || is_bare && word.has(Not)) {
        Some(Condition::Answered(false))
    } else if words().any(|word| word.has(Other)) {
        Some(Condition::ChoseOther)
    } else {
        let says_so = condition.tokens.get(1).is_some_and(|second| second.word == "so");
        (says_so || words().any(|word| word.has(Yes))).then_some(Condition::Answered(true))
    }
}

/// A condition on the job or on where one lives. The answer to what follows is true whether or not it holds.
pub fn changes_nothing(condition: &TaggedText, main: &TaggedText) -> bool {
    let words = [If, Reside, Named, Current, Job, Work, Applying, Permanent, FullTime, Offer, Becomes];
    earlier_answer(condition).is_some()
        || condition.only(&words) && condition.places.iter().all(|place| main.places.contains(place))
}

/// "If you are in Peru, do you need a visa?" asks about Peru.
pub fn may_turn(condition: &TaggedText, main: &TaggedText) -> bool {
    let names_the_place = !condition.places.is_empty() && main.places.is_empty() && !condition.has(Not);
    names_the_place || condition.any(&[OtherPerson, Personal, Previous, Past, Source, Visa]) && !condition.has(Chosen)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_condition_ends_where_the_question_begins() {
        use Condition::*;
        for (sentence, rest, condition) in [
            ("If so, when?", "when?", Some(Answered(true))),
            ("If yes please give dates", "please give dates", Some(Answered(true))),
            ("If you answered “No” above, what visa do you hold?", "what visa do you hold?", Some(Answered(false))),
            ("If you picked Other, please specify", "please specify", Some(ChoseOther)),
            ("Falls ja, wann?", "wann?", Some(Answered(true))),
            ("If you live in Ohio, USA, can you drive?", "can you drive?", None),
            ("If your car fails, how will you come?", "how will you come?", None),
        ] {
            let (first, second) = split(sentence, "").unwrap();
            assert_eq!((second, earlier_answer(&TaggedText::new(first, ""))), (rest, condition), "{sentence}");
        }
    }
}
