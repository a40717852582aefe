//! What Autofill has left, required first.

use leptos::ev;
use leptos::prelude::*;
use session::Course;
use ui::{Button, t, translated};
use wasm_bindgen::JsCast;
use web_sys::Element;
use words::counted;

use super::focus::find;
use super::row::QuestionRow;
use crate::app::act;
use crate::screen::{Row, Screen, show};

/// The questions whose row is in sight from its label to the end of its suggestion.
fn suggestions_in_sight() -> Option<Vec<String>> {
    // Measuring forces a layout, which a page without suggestions is spared.
    let rows = document().query_selector_all(".queue [data-suggestion]").ok().filter(|rows| rows.length() > 0)?;
    let top = find(".queue .bar")?.get_bounding_client_rect().bottom();
    let bottom = find(".content")?.get_bounding_client_rect().bottom();
    let in_sight = |at| {
        let row: Element = rows.item(at)?.dyn_into().ok()?;
        let (from, to) =
            (row.get_bounding_client_rect(), row.query_selector(".suggestion").ok()??.get_bounding_client_rect());
        row.get_attribute("data-id").filter(|_| to.height() > 0.0 && from.top() >= top - 1.0 && to.bottom() <= bottom)
    };
    Some((0..rows.length()).filter_map(in_sight).collect())
}

#[component]
fn AcceptTogether(screen: Screen, rows: Memo<Vec<Row>>) -> impl IntoView {
    let in_sight = RwSignal::new(Vec::new());
    let look = move || {
        request_animation_frame(move || {
            if !in_sight.is_disposed() {
                show(in_sight, suggestions_in_sight().unwrap_or_default());
            }
        });
    };
    Effect::new(move || {
        rows.track();
        screen.at.track();
        screen.scrolled.track();
        // These change the height of the footer.
        screen.page.track();
        screen.notice.track();
        look();
    });
    let resizes = window_event_listener(ev::resize, move |_| look());
    on_cleanup(move || resizes.remove());
    let accept = move || {
        let (counted, now) = (in_sight.get_untracked(), suggestions_in_sight().unwrap_or_default());
        let seen = rows.get_untracked().into_iter().filter(|row| counted.contains(&row.id) && now.contains(&row.id));
        let answers = seen.filter_map(|row| Some((row.id, row.asked?.suggestion?.answer))).collect();
        act(|tab| tab.answer(Course::Give(answers), None));
    };
    view! {
        <Show when=move || { in_sight.read().len() > 1 }>
            <Button action="accept-suggestions" on_press=accept>
                {move || translated(format!("Use these {}", counted(in_sight.read().len(), "suggestion")))}
            </Button>
        </Show>
    }
}

#[component]
pub fn Queue(screen: Screen, rows: Memo<Vec<Row>>, current: Selector<Option<String>>) -> impl IntoView {
    let open = Memo::new(move |_| rows.read().iter().filter(|row| row.is_open()).count());
    let title = move || match open.get() {
        0 => t("Nothing left").to_owned(),
        open => translated(format!("{open} left for you")),
    };
    view! {
        <div class="queue" hidden=move || rows.read().is_empty()>
            <div class="bar">
                <h3>{title}</h3>
                <AcceptTogether screen rows />
            </div>
            <p class="keys" hidden=move || open.get() == 0>
                <kbd>{t("Enter")}</kbd>{t(" accepts or skips, ")}<kbd>"1"</kbd>"–"<kbd>"9"</kbd>{t(" picks, ")}
                <kbd>"↑"</kbd><kbd>"↓"</kbd>{t(" move")}
            </p>
            <ol>
                <For each=move || rows.get() key=Row::clone let:row>
                    <QuestionRow screen row current=current.clone() is_queued=true />
                </For>
            </ol>
        </div>
    }
}
