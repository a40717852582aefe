//! Messages in a box.

use leptos::prelude::*;
use protocol::native::{Code, Failure};

use crate::explain::{Explained, explain};
use crate::route::Route;
use crate::{t, translated};

/// The style sheet gives each a sign as well as a colour.
#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Info,
    Good,
    Warn,
    Bad,
}

#[component]
pub fn Note(tone: Tone, children: Children) -> impl IntoView {
    let (class, role) = match tone {
        Tone::Info => ("note info", "status"),
        Tone::Good => ("note good", "status"),
        Tone::Warn => ("note warn", "status"),
        Tone::Bad => ("note bad", "alert"),
    };
    view! {
        <div class=class role=role>
            <div>{children()}</div>
        </div>
    }
}

/// What few need, folded away.
#[component]
pub fn Advanced(children: Children) -> impl IntoView {
    view! {
        <details class="advanced">
            <summary>{t("Advanced")}</summary>
            {children()}
        </details>
    }
}

/// A failure's message in plain words, with a way to the next step.
#[component]
pub fn Explanation(message: String) -> impl IntoView {
    let Explained { words, technical, next_step } = explain(&message);
    let target = (!location().pathname().unwrap_or_default().ends_with("dashboard.html")).then_some("_blank");
    let is_elsewhere = |route: &Route| target.is_some() || location().hash().is_ok_and(|hash| hash != route.href());
    let next_step = next_step.filter(|(_, route)| is_elsewhere(route));
    view! {
        <div class="explanation">
            <span>{translated(words)}</span>
            {next_step.map(|(label, route)| view! {
                <a class="plain" href=format!("dashboard.html{}", route.href()) target=target>{t(label)}</a>
            })}
            {technical.map(|message| view! { <Advanced>{message}</Advanced> })}
        </div>
    }
}

/// Why the host did not do something. When it cannot be reached at all, a title says which way.
#[component]
pub fn FailureNote(failure: Failure, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    let title = match failure.code {
        Code::HostMissing => Some("The jobwalk program is not installed for this browser"),
        Code::HostForbidden => Some("The jobwalk program does not know this extension"),
        Code::HostCrashed => Some("The jobwalk program stopped"),
        Code::HostOutdated => Some("The jobwalk program is out of date"),
        Code::ExtensionOutdated => Some("This extension is out of date"),
        _ => None,
    };
    view! {
        <Note tone=Tone::Warn>
            <div class="stack setup">
                {title.map(|title| view! { <span class="strong">{t(title)}</span> })}
                <Explanation message=failure.message />
                {children.map(|children| children())}
            </div>
        </Note>
    }
}
