//! The words that open an advert's sections, and that tell how much a skill is wanted.

use std::sync::LazyLock;

use words::Lexicon;

words::tags! {
    pub enum Cue {
        Needs, Must, Nice, Duties, Aside, Term, Fact, Foot, Pledge, Gives, Or, Before, After, Verb, Label, Asks, Idle, Boilerplate, Own, Seeks,
    }
}

pub static CUES: LazyLock<Lexicon<Cue>> =
    LazyLock::new(|| Lexicon::from_table(include_str!("../words/requirements.txt"), Cue::parse));
