//! Messages about the set-up and the page.

use form::Kind;
use leptos::prelude::*;
use session::Standing;
use ui::{button, group, note, nothing, text};

use crate::app::{ask_for_sites, open_dashboard};
use crate::screen::{Lack, Screen, State};

pub fn setup(screen: Screen) -> AnyView {
    match &*screen.setup.read() {
        None => nothing(),
        Some(Lack::Host(failure)) => ui::failure(failure, nothing()),
        Some(Lack::Profile) => {
            let said = text("setup", "jobwalk has no profile of yours yet. Give it your CV, and it can fill forms.");
            let start = button("plain", "set-up", "Set up jobwalk", || open_dashboard("#/setup"));
            note("info", group("stack", vec![said, group("actions", vec![start])]))
        }
    }
}

pub fn page(screen: Screen) -> AnyView {
    let page = screen.page.read();
    let has_card = screen.card.read().is_some();
    let say = |tone, title: &'static str, more: String| {
        note(tone, group("stack", vec![text("strong", title), text("", more)]))
    };
    let empty = |title: &'static str, more: &'static str| group("empty", vec![text("strong", title), text("", more)]);
    match (&page.standing, page.kind) {
        (Standing::Confirmed { .. } | Standing::Reported | Standing::Sent, _) => nothing(),
        _ if page.withheld && !page.is_application => {
            let title = if page.unreadable {
                "jobwalk may not read this site"
            } else {
                "jobwalk may not read a part of this page"
            };
            let more =
                "Your browser withholds its access to sites. jobwalk reads a page only while this panel is open on it.";
            let allow = group("actions", vec![button("plain", "allow-sites", "Allow access", ask_for_sites)]);
            note("warn", group("stack", vec![text("strong", title), text("", more), allow]))
        }
        _ if page.unreadable => empty(
            "jobwalk cannot read this page",
            "Browsers keep extensions out of their own pages, their add-on stores and PDFs. Open a job posting or an application.",
        ),
        _ if page.state == State::Reading && screen.rows.read().is_empty() => empty("Reading the page…", ""),
        (_, Kind::TooLarge) => say(
            "warn",
            "This page is too large to read",
            "jobwalk stops at 100,000 elements, or 500 levels, so that your tab stays responsive.".into(),
        ),
        _ if page.is_application => nothing(),
        (_, Kind::SignIn) => say(
            "info",
            "Sign in, then go on",
            "jobwalk never fills or holds a sign-in, so its button is not stopped. It keeps your place in the application.".into(),
        ),
        (_, Kind::Signup) => say(
            "info",
            "This form is a signup, not the application",
            "If the page has an Apply button, press it first.".into(),
        ),
        (Standing::Held, _) => nothing(),
        _ if screen.board.read().is_some() => nothing(),
        _ if page.crowded => empty(
            "No application form found",
            "jobwalk reads 40 frames, and this page has more. If it shows a form, open that in a tab of its own.",
        ),
        _ if has_card => empty("No application form here", "Press the page's Apply button, and the checklist appears."),
        _ if page.has_form && !screen.rows.read().is_empty() => say(
            "info",
            "This does not look like a job application",
            "It asks for no CV, and nothing that only applications ask.".into(),
        ),
        _ => empty("No job on this page", "Open a job posting or an application, and jobwalk reads it."),
    }
}
