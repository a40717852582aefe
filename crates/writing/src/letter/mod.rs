//! Plans a letter, and fills a template with it.

mod addressee;
mod evidence;
mod fill;
pub mod introduction;
mod middle;
pub mod motive;
mod needs;
mod plan;
pub mod qualifications;
mod request;
pub mod values;

pub use fill::letter;
pub use plan::{Plan, plan};
pub(crate) use plan::{gaps, language};

pub const LANGUAGES: [&str; 2] = ["en", "de"];

/// The built-in template. English stands in for any language that has none.
pub fn template(language: &str) -> &'static str {
    if language == "de" { include_str!("../../templates/de.txt") } else { include_str!("../../templates/en.txt") }
}
