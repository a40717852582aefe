//! What a question was taken to ask.

use std::any::Any;
use std::fmt::Debug;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq)]
pub enum Meaning {
    Unknown,
    /// The person's alone.
    Guarded(Guarded),
    /// The rule of this name took it. Only that rule knows the type of the detail.
    Taken {
        rule: &'static str,
        detail: Arc<dyn Detail>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guarded {
    Personal,
    Consent,
    Signature,
    /// A password or card number.
    Secret,
    /// A CAPTCHA or one-time code. It is no part of the answers that get approved.
    Challenge,
}

impl Guarded {
    /// Secrets, codes and signatures are typed into the page itself.
    pub fn may_be_answered_in_the_panel(self) -> bool {
        matches!(self, Guarded::Personal | Guarded::Consent)
    }
}

impl Meaning {
    pub fn guarded(&self) -> Option<Guarded> {
        match self {
            Meaning::Guarded(why) => Some(*why),
            _ => None,
        }
    }

    pub fn rule_name(&self) -> Option<&'static str> {
        match self {
            Meaning::Taken { rule, .. } => Some(rule),
            _ => None,
        }
    }
}

/// What a rule notes of a question in order to answer it, such as which part of the name is wanted.
pub trait Detail: Any + Debug + Send + Sync {
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<T: Any + Debug + PartialEq + Send + Sync> Detail for T {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

impl PartialEq for dyn Detail {
    fn eq(&self, other: &Self) -> bool {
        self.equals(other)
    }
}
