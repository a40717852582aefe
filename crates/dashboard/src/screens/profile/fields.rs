//! Which sections of the profile each form shows. `domain::profile` declares their fields.

use domain::profile::fact::Section::{self, *};

pub const FACTS: &[Section] = &[About, Work, Education, Skills, Languages, Links];
pub const SEARCH: &[Section] = &[Titles, Places, Pay, Rights, Limits, Writing];
pub const FORMS: &[Section] = &[Screening, MoreFacts];
