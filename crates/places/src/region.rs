use std::sync::LazyLock;

use crate::{Country, Place, rows};

/// A state, province or the like.
#[derive(Debug, PartialEq)]
pub struct Region {
    pub country: &'static str,
    pub code: &'static str,
    pub(crate) names: &'static str,
}

pub(crate) static REGIONS: LazyLock<Vec<Region>> = LazyLock::new(|| {
    let region = |row: Vec<&'static str>| Some(Region { country: row.first()?, code: row.get(1)?, names: row.get(2)? });
    rows(include_str!("../data/regions.tsv")).filter_map(region).collect()
});

impl Region {
    /// The region that all of `text` names. Without a country, a code is taken as American, Canadian or Australian.
    pub fn named(text: &str, country: Option<&Country>) -> Option<&'static Region> {
        let by_name = Place::named(text).into_iter().find_map(|place| match place {
            Place::Region(region) if country.is_none_or(|country| country.code == region.country) => Some(region),
            _ => None,
        });
        let in_country = |region: &Region| {
            country.map_or(matches!(region.country, "US" | "CA" | "AU"), |c| c.code == region.country)
        };
        by_name.or_else(|| REGIONS.iter().find(|region| region.code == text.trim() && in_country(region)))
    }

    pub fn name(&self) -> &'static str {
        self.names.split('|').next().unwrap_or_default()
    }
}
