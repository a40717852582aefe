//! What the sentences around one do to its meaning.

use posting::{Certainty, Posting, Sentence, has};

use crate::advert::{Advert, Line};

posting::table!(CUES: Cue = "context.txt" { Help, Turn, Though, Exception, Firm, Condition, Fit, Choice, For, ThisJob });

/// How many lines a heading is taken to govern.
const HEADING_REACH: usize = 8;

fn is_a_heading(line: &Line) -> bool {
    let (text, words) = (line.sentence.text, &line.sentence.tokens);
    let is_an_open_condition = || {
        !text.ends_with(['.', '!', '?'])
            && words.len() <= 10
            && words.iter().any(|token| ["if", "wenn", "falls"].contains(&token.word.as_str()))
    };
    text.ends_with([':', '…']) || text.ends_with("...") || line.opens().is_some() || is_an_open_condition()
}

/// "For interns:" and "One of the following:" govern the lines under them.
fn limits_its_lines(heading: &Line) -> bool {
    let cues = CUES.find(&heading.sentence.tokens);
    let is_for_some = cues.first().is_some_and(|cue| cue.tag == Cue::For && cue.start == 0);
    // "You will fit in if you have:" is a list of demands.
    let has_condition = has(&cues, Cue::Condition) && !has(&cues, Cue::Fit);
    is_for_some || has_condition || has(&cues, Cue::Choice)
}

impl Advert<'_> {
    /// `read` is how well `quote` is understood by itself.
    pub fn in_context(&self, quote: &str, read: Certainty) -> Certainty {
        let Some(at) = self.lines.iter().position(|line| line.sentence.text == quote) else { return read };
        let mut above = self.lines[..at].iter().rev().take(HEADING_REACH);
        let heading = above.find(|line| is_a_heading(line));
        let takes_back = |(distance, line): (usize, &Line)| {
            let cues = CUES.find(&line.sentence.tokens);
            let is_a_turn = |cue: &words::Hit<Cue>| {
                (cue.tag == Cue::Turn && cue.start == 0) || (cue.tag == Cue::Though && cue.start < 5)
            };
            let turns = distance == 0 && (cues.iter().any(is_a_turn) || has(&cues, Cue::Help));
            turns || has(&cues, Cue::Exception)
        };
        let is_taken_back = self.lines[at + 1..].iter().take(2).enumerate().any(takes_back);
        let is_answered_no =
            self.lines.get(at + 1).is_some_and(|next| posting::is_a_labels_denial(quote, next.sentence.text));
        read.doubted_if(is_answered_no, "it may be only a label, with its value below")
            .doubted_if(heading.is_some_and(limits_its_lines), "its heading may limit it")
            .doubted_if(is_taken_back, "what follows may take it back")
    }
}

/// The title, the location line and the advert's sentences.
pub fn all_sentences(posting: &Posting) -> Vec<Sentence<'_>> {
    let fields = [&posting.title, &posting.location].into_iter().flatten().map(|field| Sentence::new(field));
    fields.chain(Sentence::split(&posting.text)).collect()
}
