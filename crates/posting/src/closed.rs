use crate::prose::{Sentence, has};
use crate::table;

table!(CUES: Cue = "closed.txt" { Closed, Job, Gone, If });

/// Whether it says that the job has closed, rather than when it will.
pub fn says_so(sentence: &Sentence) -> bool {
    if sentence.tokens.len() > 30 || sentence.text.ends_with('?') {
        return false;
    }
    let hits = CUES.find(&sentence.tokens);
    let job = hits.iter().find(|hit| hit.tag == Cue::Job);
    let is_gone = job.is_some_and(|job| hits.iter().any(|hit| hit.tag == Cue::Gone && hit.start > job.start));
    (is_gone || has(&hits, Cue::Closed)) && !has(&hits, Cue::If)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn notices_and_conditions() {
        let check = |text| says_so(&Sentence::new(text));
        assert!(check("Sorry, this vacancy has now been filled.") && check("Die Stelle ist leider bereits besetzt."));
        assert!(!check("We read applications until the position has been filled."));
        assert!(!check("We are not accepting applications from agencies."));
    }
}
