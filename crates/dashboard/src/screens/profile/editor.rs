//! The form that edits and saves the profile's draft.

use domain::profile::fact::Section as ProfileSection;
use leptos::prelude::*;
use protocol::onboarding::{ProfileFile, ProfileOpen};
use ui::{Button, ButtonKind, Tone};

use super::controls::Controls;
use super::draft;
use crate::components::{Form, FormValues, Load, Notes, Section, Tools};
use crate::host::{HostResult, call, run};

/// Also hands the stored file to the draft.
#[component]
fn StoredWarnings(file: ProfileFile) -> impl IntoView {
    let messages = file.warnings.clone();
    draft::follow(file);
    view! {
        <div class="stack wide warnings">
            <Notes tone=Tone::Warn messages />
        </div>
    }
}

/// A form for some parts of the profile. Its children stand beside the button that saves.
#[component]
pub fn ProfileEditor(
    parts: &'static [ProfileSection],
    #[prop(default = "Save")] verb: &'static str,
    /// Gets what in the saved profile was not understood.
    on_saved: impl AsyncFn(Vec<String>) -> HostResult + 'static,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let section = |section: &ProfileSection| {
        let (title, facts) = (section.title(), Vec::from_iter(section.facts()));
        view! {
            <Section title>
                <div class="fields">
                    <Controls facts />
                </div>
            </Section>
        }
    };
    let sections = move || {
        draft::track();
        parts.iter().map(section).collect_view()
    };
    let on_send = async move |_: FormValues| on_saved(draft::save().await?).await;
    let discard = || run(async { call(ProfileOpen {}).await.map(draft::discard) });
    view! {
        <div class="editor">
            <Form verb on_send>
                <Load command=|| ProfileOpen {} let:file>
                    <StoredWarnings file />
                </Load>
                {sections}
                <Tools slot>
                    {children.map(|children| children())}
                    <Show when=draft::is_edited>
                        <Button kind=ButtonKind::Link action="discard" on_press=discard>"Discard changes"</Button>
                    </Show>
                </Tools>
            </Form>
        </div>
    }
}
