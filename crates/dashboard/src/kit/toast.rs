//! A line that says what an action did, or why it failed.

use std::sync::Arc;

use leptos::prelude::*;
use ui::{button, group, text};

use crate::host::{Task, run};

const SHOWN_MS: u32 = 8000;

type Undo = Arc<dyn Fn() -> Task + Send + Sync>;

#[derive(Clone, Default)]
struct Toast {
    turn: u32,
    words: String,
    failed: bool,
    undo: Option<Undo>,
}

thread_local!(static TOAST: ArcRwSignal<Toast> = ArcRwSignal::default());

fn show(words: String, failed: bool, undo: Option<Undo>) {
    let toast = TOAST.with(Clone::clone);
    let (turn, fades) = (toast.read_untracked().turn + 1, !failed && !words.is_empty());
    toast.set(Toast { turn, words, failed, undo });
    wasm_bindgen_futures::spawn_local(async move {
        ui::browser::sleep(SHOWN_MS).await;
        if fades && toast.read_untracked().turn == turn {
            say("");
        }
    });
}

pub fn say(words: impl Into<String>) {
    show(words.into(), false, None);
}

pub fn say_with_undo(words: String, undo: impl Fn() -> Task + Send + Sync + 'static) {
    show(words, false, Some(Arc::new(undo)));
}

/// Stays until it is closed.
pub fn fail(words: String) {
    show(words, true, None);
}

pub fn area() -> AnyView {
    let shown = || {
        let Toast { words, failed, undo, .. } = TOAST.with(Get::get);
        let undo = undo.map(|undo| {
            button("link", "undo", "Undo", move || {
                say("");
                run(undo());
            })
        });
        let close = button("link", "dismiss", "Close", || say(""));
        let parts = [text("", words.clone())].into_iter().chain(undo).chain([close]).collect();
        (!words.is_empty()).then(|| group(if failed { "toast failed" } else { "toast" }, parts))
    };
    view! { <div class="toasts" role="status">{shown}</div> }.into_any()
}
