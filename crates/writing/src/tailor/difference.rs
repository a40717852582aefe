use protocol::writing::{DiffLine, Mark};
use similar::{Algorithm, ChangeTag, capture_diff_slices};

/// Comparing takes the square of the lines at worst. Texts longer than any CV are compared piece by piece.
const PIECE: usize = 1000;

pub fn difference(before: &str, after: &str) -> Vec<DiffLine> {
    let (before, after): (Vec<&str>, Vec<&str>) = (before.lines().collect(), after.lines().collect());
    let (mut olds, mut news) = (before.chunks(PIECE), after.chunks(PIECE));
    let mut lines = Vec::new();
    for _ in 0..before.len().max(after.len()).div_ceil(PIECE) {
        let (old, new) = (olds.next().unwrap_or_default(), news.next().unwrap_or_default());
        for step in capture_diff_slices(Algorithm::Myers, old, new) {
            lines.extend(step.iter_changes(old, new).map(|change| {
                let mark = match change.tag() {
                    ChangeTag::Equal => Mark::Same,
                    ChangeTag::Insert => Mark::Added,
                    ChangeTag::Delete => Mark::Removed,
                };
                DiffLine { mark, text: change.value().to_owned() }
            }));
        }
    }
    lines
}
