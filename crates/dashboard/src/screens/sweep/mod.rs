//! The sweep: its report, a search, its sources, its schedule and the journey times.

mod board_keys;
mod commute;
mod employer;
pub mod first_search;
mod new_source;
pub mod refusal;
pub mod report;
pub mod schedule;
pub mod search;
pub mod sources;

use commute::CommuteTab;
use leptos::prelude::*;
use report::ReportTab;
use schedule::{ChannelsSection, ScheduleSection};
use search::SearchTab;
use sources::Sources;
use ui::route::{Route, SweepTab};
use ui::t;

use crate::components::{Page, Tab};

#[component]
fn ScheduleTab() -> impl IntoView {
    view! {
        <div class="split even">
            <ScheduleSection />
            <ChannelsSection />
        </div>
    }
}

#[component]
pub fn SweepScreen(tab: SweepTab) -> impl IntoView {
    let here = Route::Sweep(if let SweepTab::Report(_) = tab { SweepTab::Report(None) } else { tab });
    view! {
        <Page title=t("Sweep")>
            <ul class="tabs">
                <Tab route=Route::Sweep(SweepTab::Report(None)) here name=t("Report") />
                <Tab route=Route::Sweep(SweepTab::Search) here name=t("Search") />
                <Tab route=Route::Sweep(SweepTab::Sources) here name=t("Sources") />
                <Tab route=Route::Sweep(SweepTab::Schedule) here name=t("Schedule") />
                <Tab route=Route::Sweep(SweepTab::Commute) here name=t("Commute") />
            </ul>
            {match tab {
                SweepTab::Report(number) => view! { <ReportTab number /> }.into_any(),
                SweepTab::Search => view! { <SearchTab /> }.into_any(),
                SweepTab::Sources => view! { <Sources /> }.into_any(),
                SweepTab::Schedule => view! { <ScheduleTab /> }.into_any(),
                SweepTab::Commute => view! { <CommuteTab /> }.into_any(),
            }}
        </Page>
    }
}
