//! Keeps the current row in sight, and the keyboard on it.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{FocusOptions, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};

use crate::screen::{Focus, Screen};

const CURRENT_ROW: &str = "li[aria-current]";

pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()??.dyn_into().ok()
}

fn scroll_to(selector: &str, position: ScrollLogicalPosition) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(position);
    find(selector).inspect(|element| element.scroll_into_view_with_scroll_into_view_options(&options));
}

fn focus_on(selectors: &[&str]) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    selectors.iter().find_map(|selector| find(selector)).map(|element| element.focus_with_options(&options));
}

fn focus_on_the_row() {
    let within = |part| format!("{CURRENT_ROW} {part}");
    focus_on(&[&within(":is(textarea, [type=search])"), &within(".row"), "footer .primary"]);
}

fn move_focus(focus: Focus, screen: Screen) {
    match focus {
        Focus::Nowhere => {}
        Focus::Footer => focus_on(&["footer .primary"]),
        Focus::Row => {
            scroll_to(CURRENT_ROW, ScrollLogicalPosition::Nearest);
            focus_on_the_row();
        }
        // A question above the queue comes first.
        Focus::Queue if screen.dispute.read_untracked().is_some() => {}
        Focus::Queue => {
            scroll_to(".checklist", ScrollLogicalPosition::Start);
            focus_on_the_row();
        }
    }
}

pub fn follow(screen: Screen) {
    Effect::new(move || {
        if screen.at.read().is_some() {
            request_animation_frame(|| scroll_to(CURRENT_ROW, ScrollLogicalPosition::Nearest));
        }
    });
    Effect::new(move || {
        let focus = screen.focus.get();
        request_animation_frame(move || move_focus(focus, screen));
    });
    // A row that changes is drawn anew, and its focus falls to the body.
    Effect::new(move || {
        screen.rows.track();
        request_animation_frame(move || {
            let is_lost =
                document().has_focus() == Ok(true) && document().active_element() == document().body().map(Into::into);
            if is_lost
                && matches!(screen.focus.get_untracked(), Focus::Row | Focus::Queue)
                && find(CURRENT_ROW).is_some()
            {
                focus_on_the_row();
            }
        });
    });
}
