//! An advert's reference number.

/// The code by which an advert asks to be named, as in "Ref: AC5582".
pub fn reference(job: &domain::posting::Posting) -> Option<String> {
    let text = format!("{}\n{}", job.title.as_deref().unwrap_or_default(), job.text);
    let all: Vec<&str> =
        text.split_whitespace().map(|word| word.trim_matches(|c: char| !c.is_alphanumeric())).collect();
    let is_a_label = |word: &str| {
        words::is_among("ref reference req requisition kennziffer referenz referenznummer", &words::fold(word))
    };
    let is_a_filler = |word: &&&str| words::is_among("no number id code nr", &words::fold(word));
    let is_a_code =
        |word: &&&str| word.len() <= 20 && word.matches(|c: char| c.is_ascii_digit()).count() >= 2 && word.len() >= 4;
    let mut labelled = all.iter().enumerate().filter(|(_, word)| is_a_label(word));
    labelled
        .find_map(|(at, _)| all[at + 1..].iter().take(2).find(|word| !is_a_filler(word)).filter(is_a_code))
        .map(|code| (*code).to_owned())
}

#[test]
fn a_reference_is_a_labelled_code() {
    let found = |text| reference(&posting::from_text(text, ""));
    assert_eq!(found("Cook\nPlease quote reference no. AC-5582.").as_deref(), Some("AC-5582"));
    assert_eq!(found("Cook\nWe need a reference from 2024, and 2 others."), None);
}
