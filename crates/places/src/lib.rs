//! Cities, countries, their regions, groups of countries and languages, by any of their names.

mod city;
mod country;
mod language;
mod line;
mod mention;
mod postcode;
mod region;

pub use city::City;
pub use country::{Area, Country};
pub use language::Language;
pub use line::{are_different_towns, may_be_one_place};
pub use mention::{Mention, Place, mentions};
pub use postcode::british_post_town;
pub use region::Region;

fn rows(table: &'static str) -> impl Iterator<Item = Vec<&'static str>> {
    words::rows(table).map(|line| line.split('\t').collect())
}
