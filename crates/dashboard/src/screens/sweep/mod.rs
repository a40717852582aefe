//! The sweep: its report, a search, its sources, its schedule and the journey times.

mod commute;
mod report;
pub mod routine;
pub mod search;
pub mod sources;

use leptos::prelude::*;
pub use report::summary;
use ui::group;

use crate::kit::{page, tabs};

const TABS: [(&str, &str); 5] =
    [("", "Report"), ("search", "Search"), ("sources", "Sources"), ("schedule", "Schedule"), ("commute", "Commute")];

fn route(tab: &str) -> String {
    if tab.is_empty() { "sweep".into() } else { format!("sweep/{tab}") }
}

/// `inner` is a tab, or a report's number.
pub fn screen(inner: &str) -> AnyView {
    let (here, body) = match inner {
        "search" => (inner, search::screen()),
        "sources" => (inner, sources::all("split")),
        "schedule" => (inner, group("split even", vec![routine::schedule(), routine::channels()])),
        "commute" => (inner, commute::screen()),
        number => ("", report::screen(number.parse().ok())),
    };
    let all = TABS.iter().map(|(tab, name)| (route(tab), *name, "")).collect();
    page("Sweep", vec![], vec![tabs("tabs", &route(here), all), body])
}
