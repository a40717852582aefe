//! The person's facts, wishes, documents and texts.

mod controls;
mod documents;
pub mod draft;
pub mod editor;
pub mod fields;
mod lines_or_none;
mod pairs;
mod texts;
mod values;

use documents::DocumentsSection;
use editor::ProfileEditor;
use leptos::prelude::*;
use protocol::onboarding::{Step, Text};
use texts::Texts;
use ui::route::{ProfileTab, Route, SetupPage};

use crate::components::{Page, Tab, Tools};
use crate::host::HostResult;
use crate::toast;

pub fn has_unsaved_edits() -> bool {
    untrack(draft::is_edited) || texts::are_edited()
}

async fn on_saved(warnings: Vec<String>) -> HostResult {
    match warnings.first() {
        Some(warning) => toast::fail(format!("Saved. Please check this: {warning}")),
        None => toast::say("Saved."),
    }
    Ok(())
}

#[component]
pub fn ProfileScreen(tab: Option<ProfileTab>) -> impl IntoView {
    let tab = tab.unwrap_or(ProfileTab::Facts);
    let route = |tab| Route::Profile(Some(tab));
    let here = route(if let ProfileTab::Texts(_) = tab { ProfileTab::Texts(None) } else { tab });
    view! {
        <Page title="Profile">
            <Tools slot>
                <a class="plain" href=Route::Setup(SetupPage::Step(Step::Cv)).href()>"Read a new CV"</a>
            </Tools>
            <ul class="tabs">
                <Tab route=route(ProfileTab::Facts) here name="Facts" />
                <Tab route=route(ProfileTab::Search) here name="What you look for" />
                <Tab route=route(ProfileTab::Forms) here name="For forms" />
                <Tab route=route(ProfileTab::Documents) here name="Documents" />
                <Tab route=route(ProfileTab::Texts(None)) here name="Texts" />
            </ul>
            <div class="narrow">
                {match tab {
                    ProfileTab::Facts => view! { <ProfileEditor parts=fields::FACTS on_saved /> }.into_any(),
                    ProfileTab::Search => view! { <ProfileEditor parts=fields::SEARCH on_saved /> }.into_any(),
                    ProfileTab::Forms => view! { <ProfileEditor parts=fields::FORMS on_saved /> }.into_any(),
                    ProfileTab::Documents => view! { <DocumentsSection /> }.into_any(),
                    ProfileTab::Texts(name) => view! { <Texts name=name.unwrap_or(Text::Cv) /> }.into_any(),
                }}
            </div>
        </Page>
    }
}
