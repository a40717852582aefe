//! Every message between page script, panel and host, and each command's argument and result types.

pub mod agents;
pub mod applicant;
pub mod approval;
pub mod calendar;
pub mod card;
pub mod chat;
pub mod commute;
pub mod companies;
pub mod email;
pub mod file;
pub mod import;
pub mod inbox;
pub mod jobs;
pub mod model;
pub mod native;
pub mod onboarding;
pub mod overview;
pub mod page;
pub mod papers;
pub mod records;
pub mod review;
pub mod routine;
pub mod rules;
pub mod setup;
pub mod sources;
pub mod study;
pub mod sweep;
pub mod tab;
pub mod transfer;
pub mod triage;
pub mod writing;

use serde::Serialize;
use serde::de::DeserializeOwned;

/// A command's arguments. The host has one handler for each, whoever calls it.
pub trait Command: Serialize + DeserializeOwned {
    /// Its words on the command line, and its name in a native message.
    const NAME: &'static str;
    type Output: Serialize + DeserializeOwned;

    /// Of its arguments and of its result.
    #[cfg(feature = "schema")]
    fn shapes(generator: &mut schemars::SchemaGenerator) -> [schemars::Schema; 2];
}

/// Declares a command: its arguments, which are also its flags, then its name and result.
macro_rules! command {
    ($(#[$meta:meta])* $type:ident { $($fields:tt)* } = $name:literal -> $output:ty) => {
        $crate::message! {
            #[cfg_attr(feature = "cli", derive(clap::Args))]
            $(#[$meta])* $type { $($fields)* } = $name -> $output
        }
    };
}

/// Declares a command that has no face on the command line.
macro_rules! message {
    ($(#[$meta:meta])* $type:ident { $($fields:tt)* } = $name:literal -> $output:ty) => {
        $(#[$meta])*
        #[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        pub struct $type { $($fields)* }

        impl $crate::Command for $type {
            const NAME: &'static str = $name;
            type Output = $output;

            #[cfg(feature = "schema")]
            fn shapes(generator: &mut schemars::SchemaGenerator) -> [schemars::Schema; 2] {
                [generator.subschema_for::<Self>(), generator.subschema_for::<$output>()]
            }
        }
    };
}

pub(crate) use {command, message};
