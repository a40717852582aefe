//! A table's label and its value, which arrive as two lines.

const YES: [&str; 5] = ["yes", "y", "true", "ja", "oui"];
const NO: &str = "no n none false na not optional preferred desirable nein kein keine nicht non";

/// Whether `line` may be a label, such as "Clearance required:", to which `next` says anything but yes.
pub fn is_a_labels_denial(line: &str, next: &str) -> bool {
    let (line, answer) = (line.trim_end(), words::tokens(next));
    let Some(first) = answer.first().filter(|_| answer.len() <= 3 && !line.ends_with(['.', '!'])) else { return false };
    let is_open = line.ends_with([':', '?']) && !YES.contains(&first.word.as_str());
    is_open || NO.split(' ').any(|word| word == first.word)
}
