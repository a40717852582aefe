/// What a reader makes of a question, an advert, a mail or a row. Only a certain finding acts by itself.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Finding<T> {
    /// Nothing is left unexplained: no unknown word, second clause or rival.
    Certain(T),
    /// With the doubt, as a clause that can follow "but".
    Likely(T, &'static str),
    #[default]
    Unknown,
}

impl<T> Finding<T> {
    /// Certain, unless one of the doubts holds.
    pub fn unless(value: T, doubts: impl IntoIterator<Item = (bool, &'static str)>) -> Self {
        match doubts.into_iter().find(|(holds, _)| *holds) {
            Some((_, doubt)) => Finding::Likely(value, doubt),
            None => Finding::Certain(value),
        }
    }

    /// The same, but only likely if `holds`.
    #[must_use]
    pub fn doubted_if(self, holds: bool, doubt: &'static str) -> Self {
        match self {
            Finding::Certain(value) if holds => Finding::Likely(value, doubt),
            other => other,
        }
    }

    pub fn is_certain(&self) -> bool {
        matches!(self, Finding::Certain(_))
    }

    pub fn certain(self) -> Option<T> {
        match self {
            Finding::Certain(value) => Some(value),
            _ => None,
        }
    }

    /// Certain or likely.
    pub fn value(&self) -> Option<&T> {
        match self {
            Finding::Certain(value) | Finding::Likely(value, _) => Some(value),
            Finding::Unknown => None,
        }
    }

    pub fn doubt(&self) -> Option<&'static str> {
        match self {
            Finding::Likely(_, doubt) => Some(doubt),
            _ => None,
        }
    }

    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Finding<U> {
        match self {
            Finding::Certain(value) => Finding::Certain(change(value)),
            Finding::Likely(value, doubt) => Finding::Likely(change(value), doubt),
            Finding::Unknown => Finding::Unknown,
        }
    }
}
