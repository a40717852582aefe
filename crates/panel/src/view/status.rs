//! Messages about the set-up, the page, and attempts with no outcome.

use form::Kind;
use leptos::prelude::*;
use protocol::approval::{OpenAttempt, Outcome};
use ui::{button, group, note, nothing, text};

use crate::app::{act, ask_for_sites, open_dashboard};
use crate::screen::{Lack, Screen, Stage, State};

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

pub fn attempts(screen: Screen) -> AnyView {
    let ask = |&OpenAttempt { attempt, ref role, .. }| {
        let reply = |kind, action, label, outcome: Outcome| {
            button(kind, action, label, move || act(|tab| tab.end_attempt(attempt, outcome.clone())))
        };
        let replies = vec![
            reply("plain", "did-apply", "Yes, I applied", Outcome::Applied),
            reply("plain", "did-not-apply", "No", Outcome::NotApplied),
        ];
        let about = format!("You approved {} at {}, and jobwalk saw no confirmation.", role.title, role.company);
        note("warn", group("stack", vec![text("strong", "Did you apply?"), text("", about), group("actions", replies)]))
    };
    screen.attempts.read().first().filter(|_| screen.review.read().is_none()).map_or_else(nothing, ask)
}

pub fn page(screen: Screen) -> AnyView {
    let page = screen.page.read();
    let has_card = screen.card.read().is_some();
    let say = |tone, title: &'static str, more: String| {
        note(tone, group("stack", vec![text("strong", title), text("", more)]))
    };
    let empty = |title: &'static str, more: &'static str| group("empty", vec![text("strong", title), text("", more)]);
    match (&page.stage, page.kind) {
        (Stage::Applied(words), _) if words.is_empty() => say("good", "Applied", "Recorded on your word.".into()),
        (Stage::Applied(words), _) => {
            say("good", "Applied", format!("The page said: “{words}” A receipt with your answers is in your tracker."))
        }
        (Stage::Sent, _) if screen.attempts.read().is_empty() => say(
            "info",
            "Sending",
            "Waiting for the page to confirm. If it asks for a code or a CAPTCHA, go ahead.".into(),
        ),
        (Stage::Sent, _) => nothing(),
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
        (_, Kind::SignIn) => say(
            "info",
            "Sign in, then go on",
            "jobwalk never fills or holds a sign-in. It keeps your place in the application.".into(),
        ),
        (_, Kind::Signup) => say(
            "info",
            "This form is a signup, not the application",
            "If the page has an Apply button, press it first.".into(),
        ),
        _ if page.is_application => nothing(),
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
