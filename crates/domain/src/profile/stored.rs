//! How one declaration of a standing fact becomes a field of the profile, its reader and its `Fact`.

use std::collections::BTreeMap;

use serde::Deserializer;

use crate::profile::{Driving, PayWish, Reference, Rights, SavedAnswer, Shifts, lenient};
use crate::terms::{Mode, Seniority};

/// A type that a standing fact may have.
pub trait Stored: Sized {
    fn read<'de, D: Deserializer<'de>>(from: D) -> Result<Self, D::Error>;

    /// What is held against the fact's options, if it is a choice.
    fn texts(&mut self) -> &mut [String] {
        &mut []
    }
}

impl Stored for String {
    fn read<'de, D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        lenient::text(from)
    }

    fn texts(&mut self) -> &mut [String] {
        std::slice::from_mut(self)
    }
}

impl Stored for Vec<String> {
    fn read<'de, D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        lenient::texts(from)
    }

    fn texts(&mut self) -> &mut [String] {
        self
    }
}

impl Stored for Option<bool> {
    fn read<'de, D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        lenient::flag(from)
    }
}

impl Stored for Option<Vec<String>> {
    fn read<'de, D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        lenient::texts_if_said(from)
    }
}

/// A sum of money, if the person has named one.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Amount(pub Option<f64>);

impl Stored for Amount {
    fn read<'de, D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        lenient::amount(from).map(Amount)
    }
}

/// A percentage, if the person has named one.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Share(pub Option<f64>);

impl Stored for Share {
    fn read<'de, D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        lenient::share(from).map(Share)
    }
}

impl Stored for BTreeMap<String, f64> {
    fn read<'de, D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        lenient::years_by_name(from)
    }
}

impl Stored for BTreeMap<String, String> {
    fn read<'de, D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        lenient::texts_by_name(from)
    }
}

impl Stored for Option<u8> {
    fn read<'de, D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        lenient::days(from)
    }
}

impl Stored for Vec<Mode> {
    fn read<'de, D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        lenient::choices(from)
    }
}

impl Stored for Vec<Seniority> {
    fn read<'de, D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        lenient::choices(from)
    }
}

/// Types that read themselves, and are empty for `null`.
macro_rules! stored_as_they_are {
    ($($type:ty),*) => {$(
        impl Stored for $type {
            fn read<'de, D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                lenient::or_empty(from)
            }
        }
    )*};
}

stored_as_they_are!(PayWish, Driving, Shifts, Vec<Reference>, Vec<SavedAnswer>, BTreeMap<String, Rights>);

/// Takes `key: Type, in Section = fact;` for each fact, or `key: Type;` for one that has no field in the dashboard.
macro_rules! standing_facts {
    ($($(#[$doc:meta])* $key:ident: $type:ty $(, in $section:ident = $fact:expr)?;)*) => {
        /// Unknown keys are refused: a mistyped filter that did nothing would go unnoticed.
        #[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[serde(default, deny_unknown_fields)]
        pub struct Extras {
            $(
                $(#[$doc])*
                #[serde(deserialize_with = "Stored::read")]
                pub $key: $type,
            )*
        }

        pub const STANDING_FACTS: &[(Section, Fact)] =
            &[$($((Section::$section, $fact.at(concat!("/jobwalk/", stringify!($key)))),)?)*];

        impl Extras {
            fn texts_by_key(&mut self) -> Vec<(&'static str, &mut [String])> {
                vec![$((stringify!($key), self.$key.texts())),*]
            }
        }
    };
}

pub(super) use standing_facts;
