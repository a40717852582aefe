//! British postcodes, which tell the town where a line names only a building.

use words::Token;

/// Whether a word has this shape, in which `A` is a capital and `9` a digit.
fn has_shape(word: &str, shape: &str) -> bool {
    let fits =
        |(own, wanted): (char, char)| if wanted == 'A' { own.is_ascii_uppercase() } else { own.is_ascii_digit() };
    word.len() == shape.len() && word.chars().zip(shape.chars()).all(fits)
}

/// Where the first postcode begins, and the town that its area is named after.
pub fn british_post_town(tokens: &[Token]) -> Option<(usize, &'static str)> {
    tokens.iter().enumerate().find_map(|(at, token)| {
        let is_parted = tokens.get(at + 1).is_some_and(|next| has_shape(next.raw, "9AA"));
        let outward = match token.raw.split_at_checked(token.raw.len().saturating_sub(3)) {
            Some((outward, inward)) if !is_parted && has_shape(inward, "9AA") => outward,
            _ if is_parted => token.raw,
            _ => return None,
        };
        if !["A9", "A99", "A9A", "AA9", "AA99", "AA9A"].iter().any(|shape| has_shape(outward, shape)) {
            return None;
        }
        let area = outward.split(|c: char| c.is_ascii_digit()).next()?;
        let mut towns = words::entries(include_str!("../data/postcode_areas.txt"));
        towns.find(|(_, areas)| areas.contains(&area)).map(|(town, _)| (at, town))
    })
}

#[test]
fn each_area_has_a_known_town() {
    for (town, _) in words::entries(include_str!("../data/postcode_areas.txt")) {
        assert!(!crate::City::british_named(town).is_empty(), "{town}");
    }
    let town = |line| british_post_town(&words::tokens(line)).map(|(_, town)| town);
    assert_eq!(["Ward 4, LS9 7TF", "EC1A1BB", "Toronto M5V 2T6"].map(town), [Some("Leeds"), Some("London"), None]);
}
