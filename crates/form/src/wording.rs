//! How well a rule's reading accounts for a question's label.

/// Two doubts that any rule may have.
pub const UNKNOWN_WORDS: &str = "some of its words may change what it asks";
pub const SECOND_CLAUSE: &str = "it asks a second thing as well";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Wording {
    /// Why the reading is only likely, as a clause that can follow "since" or "but".
    pub doubt: Option<&'static str>,
    /// The words that are left over. If there is no `doubt`, they are names, which may be the job's own.
    pub unexplained: Vec<String>,
    /// Something in it speaks for another question, so the rule's answer is not even suggested.
    pub may_ask_otherwise: bool,
    /// After this answer the label asks for more: "If yes, please explain".
    pub wants_details_after: Option<bool>,
}

/// What a question that begins with "If" hangs on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Condition {
    /// This answer to the question before.
    Answered(bool),
    /// "Other" was chosen in the question before.
    ChoseOther,
}
