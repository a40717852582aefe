//! The letter's middle: each thing that the advert asks for, with what the person has done of it.

use super::evidence::{Evidence, Telling};
use super::request::Form;
use crate::voice::{Narrator, setting};
use crate::{Entry, Person};

/// What has fewer words goes on in the paragraph before it.
const SHORTEST_PARAGRAPH: usize = 26;

/// Job by job, in the order of their best evidence. The present job leads if it answers anything, or has the most to tell.
fn ordered<'a>(picked: &'a [Evidence], person: &Person, is_german: bool) -> Vec<&'a Evidence> {
    let setting = |evidence: &Evidence| evidence.entries.first().map(|entry| setting(entry, person, is_german));
    let is_an_answer = |evidence: &Evidence| matches!(evidence.telling, Telling::Answer(_));
    let is_present = |evidence: &Evidence| evidence.entries.iter().any(|entry| person.is_of_the_present_job(entry));
    let told = |there: &Evidence| -> usize {
        picked.iter().filter(|it| setting(it) == setting(there)).map(|it| it.entries.len()).sum()
    };
    let has_most = |there: &Evidence| picked.iter().all(|other| told(other) <= told(there));
    let present_leads = picked.iter().any(|it| is_present(it) && (is_an_answer(it) || has_most(it)));
    let mut ordered: Vec<&Evidence> = picked.iter().collect();
    ordered.sort_by_cached_key(|evidence| {
        let first_there = picked.iter().position(|other| setting(other) == setting(evidence));
        (evidence.telling == Telling::List, !(present_leads && is_present(evidence)), first_there)
    });
    ordered
}

/// As they were written, each with its employer unless that is the present one.
fn listed(entries: &[Entry], person: &Person, is_german: bool, is_all: bool) -> String {
    let point = |entry: &Entry| {
        let employer =
            Some(person.employer_of(entry)).filter(|name| !name.is_empty() && !person.is_of_the_present_job(entry));
        format!(
            "\n- {}{}",
            entry.text().trim_end_matches('.'),
            employer.map(|name| format!(" ({name})")).unwrap_or_default()
        )
    };
    let opening = match (is_german, is_all) {
        (true, true) => "Zu meiner Erfahrung gehört Folgendes:",
        (true, false) => "Zu meiner Erfahrung gehört außerdem Folgendes:",
        (false, true) => "My experience includes the following:",
        (false, false) => "My experience also includes the following:",
    };
    entries.iter().map(point).fold(opening.to_owned(), |list, point| list + &point)
}

pub fn middle(picked: &[Evidence], person: &Person, language: &str) -> String {
    let is_german = language == "de";
    let (mut narrator, mut turns, mut paragraphs) =
        (Narrator::of_a_letter(person, language), [0, 0], Vec::<String>::new());
    for Evidence { telling, entries, .. } in ordered(picked, person, is_german) {
        let is_there = entries.first().is_some_and(|entry| narrator.is_at(entry));
        let text = match telling {
            Telling::Answer(request) => {
                // "You also ask" follows only what the employer asked.
                let turn = &mut turns[usize::from(request.form == Form::Topic)];
                *turn += 1;
                format!("{} {}", request.sentence(*turn - 1, is_german), narrator.tell(entries))
            }
            Telling::Besides => narrator.add(entries),
            Telling::List => listed(entries, person, is_german, paragraphs.is_empty()),
        };
        let goes_on = *telling == Telling::Besides && is_there && text.split(' ').count() < SHORTEST_PARAGRAPH;
        match paragraphs.last_mut().filter(|earlier| goes_on && !earlier.contains('\n')) {
            Some(earlier) => *earlier += &format!(" {text}"),
            None => paragraphs.push(text),
        }
    }
    paragraphs.join("\n\n")
}
