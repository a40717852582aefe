//! What the extension's pages share: the browser's API, the typed host client, and small components.

pub mod browser;
mod host;
mod matching;

pub use host::Host;
use leptos::prelude::*;
pub use matching::{band, matching, score};
use protocol::native::{Code, Failure};

/// A message with a tone: `info`, `good`, `warn` or `bad`. The tone is also a sign, never colour alone.
pub fn note(tone: &'static str, content: impl IntoView + 'static) -> AnyView {
    view! { <div class=format!("note {tone}") role=if tone == "bad" { "alert" } else { "status" }><div>{content}</div></div> }.into_any()
}

/// A button that only a person's own click or key press works: `kind` is `primary`, `plain` or `link`.
pub fn button(
    kind: &'static str,
    action: &'static str,
    label: impl Into<String>,
    on_press: impl Fn() + 'static,
) -> AnyView {
    let pressed = move |event: leptos::ev::MouseEvent| {
        if event.is_trusted() {
            on_press();
        }
    };
    view! { <button type="button" class=kind data-action=action on:click=pressed>{label.into()}</button> }.into_any()
}

/// Text in an element of one class.
pub fn text(class: &'static str, text: impl Into<String>) -> AnyView {
    view! { <span class=class>{text.into()}</span> }.into_any()
}

pub fn group(class: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{children}</div> }.into_any()
}

pub fn nothing() -> AnyView {
    ().into_any()
}

pub fn list(class: &'static str, items: Vec<AnyView>) -> AnyView {
    if items.is_empty() {
        return nothing();
    }
    let items: Vec<AnyView> = items.into_iter().map(|item| view! { <li>{item}</li> }.into_any()).collect();
    view! { <ul class=class>{items}</ul> }.into_any()
}

pub fn folded(summary: impl Into<String>, content: AnyView) -> AnyView {
    view! { <details><summary>{summary.into()}</summary>{content}</details> }.into_any()
}

pub fn heading(text: impl Into<String>) -> AnyView {
    view! { <h3>{text.into()}</h3> }.into_any()
}

/// Why the host did not do something. When it cannot be reached at all, a title says which way.
pub fn failure(failure: &Failure, tools: AnyView) -> AnyView {
    let title = match failure.code {
        Code::HostMissing => "The jobwalk program is not installed for this browser",
        Code::HostForbidden => "The jobwalk program does not know this extension",
        Code::HostCrashed => "The jobwalk program stopped",
        Code::HostOutdated => "The jobwalk program is out of date",
        Code::ExtensionOutdated => "This extension is out of date",
        _ => "",
    };
    let title = (!title.is_empty()).then(|| text("strong", title));
    note("warn", group("stack setup", title.into_iter().chain([text("", failure.message.clone()), tools]).collect()))
}
