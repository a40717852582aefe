//! Words that are nearly the same: by their ending, or by a slip of the hand.

const ENDINGS: [&str; 15] =
    ["ements", "ement", "ions", "ion", "ings", "ing", "ers", "er", "ies", "ied", "ed", "es", "s", "e", "y"];
const SHORTEST_STEM: usize = 4;

/// A folded word without its English ending, so that "nurse" and "nursing" are equal. It need not be a word.
pub fn stem(word: &str) -> &str {
    let without = |ending: &&str| word.strip_suffix(ending).filter(|stem| stem.len() >= SHORTEST_STEM);
    let stem = ENDINGS.iter().find_map(without).unwrap_or(word);
    // "Engineering" is of an "engineer", and "reconciliation" of "reconcile".
    let mut shorter = ["er", "iat", "at"].iter().filter_map(|ending| stem.strip_suffix(ending));
    shorter.find(|rest| rest.len() >= SHORTEST_STEM).unwrap_or(stem)
}

/// Whether one letter is added, dropped or changed, or two neighbours are swapped.
pub fn differ_by_a_typo(a: &str, b: &str) -> bool {
    let (a, b) = (a.as_bytes(), b.as_bytes());
    let start = a.iter().zip(b).take_while(|(a, b)| a == b).count();
    let (a, b) = (&a[start..], &b[start..]);
    let end = a.iter().rev().zip(b.iter().rev()).take_while(|(a, b)| a == b).count();
    match (&a[..a.len() - end], &b[..b.len() - end]) {
        ([], [_]) | ([_], []) | ([_], [_]) => true,
        ([first, second], [third, fourth]) => first == fourth && second == third,
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn forms_of_one_word_share_a_stem() {
        for (a, b) in [("nurse", "nursing"), ("engineer", "engineering"), ("manager", "management"), ("go", "go")] {
            assert_eq!(stem(a), stem(b));
        }
        assert_ne!(stem("java"), stem("javascript"));
    }

    #[test]
    fn a_typo_is_one_slip() {
        assert!(["salry", "sallary", "salery", "slaary"].iter().all(|typo| differ_by_a_typo(typo, "salary")));
        assert!(!["salary", "celery", "salaries"].iter().any(|word| differ_by_a_typo(word, "salary")));
    }
}
