//! Another service's board: how it differs from the tracker, and its clean-up.

use leptos::prelude::*;
use protocol::triage::Step;
use ui::{button, group, heading, list, note, nothing, text};

use super::toggle;
use crate::app::{Tab, act};
use crate::screen::Screen;

fn step(kind: &'static str, action: &'static str, label: &'static str, step: Step) -> AnyView {
    button(kind, action, label, move || act(|tab| tab.on_board(step)))
}

pub fn offer(screen: Screen) -> AnyView {
    let is_moot =
        move || screen.page.with(|page| page.is_application || page.unreadable) || screen.board.read().is_some();
    let open = || act(|tab| tab.on_board(Step::Look));
    view! { <div class="manual" hidden=is_moot>{button("link", "triage", "Triage a board of saved jobs", open)}</div> }
        .into_any()
}

pub fn board(screen: Screen) -> AnyView {
    let Some(board) = screen.board.get() else { return nothing() };
    let news = if board.news.is_empty() {
        nothing()
    } else {
        note(if board.is_alarm { "warn" } else { "info" }, text("news", board.news))
    };
    let title = view! { <h2>{"This board"}</h2> }.into_any();
    let mut parts = vec![title, news, list("lines", board.lines.into_iter().map(|line| text("", line)).collect())];
    let is_cleaning = !board.plan.is_empty();
    if !is_cleaning && !board.saved.is_empty() {
        let card = |(key, known): (String, String)| {
            let (own, label) = (key.clone(), key.clone());
            let set = move |is_on: bool| {
                screen.ticked.update(|all| {
                    all.retain(|other| *other != key);
                    all.extend(is_on.then(|| key.clone()));
                })
            };
            let is_on = move || screen.ticked.read().contains(&own);
            group("answer", vec![toggle("card", label, Box::new(is_on), Box::new(set)), text("note-line", known)])
        };
        parts.extend([
            group("actions", vec![step("plain", "import-saved", "Bring the saved cards in as leads", Step::Import)]),
            heading("Clean up: choose up to 20 to delete there"),
            list("answers", board.saved.into_iter().map(card).collect()),
            group("actions", vec![step("plain", "tick-cards", "Tick them on the board", Step::Begin)]),
        ]);
    }
    let close =
        button("link", "close-board", if is_cleaning { "Stop, and release the board" } else { "Close" }, || {
            act(Tab::close_board)
        });
    parts.push(group("actions", vec![close]));
    group("board stack", parts)
}
