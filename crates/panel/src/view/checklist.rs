//! Every question of the form.

use leptos::prelude::*;
use session::{Action, Course};
use ui::{Button, ButtonKind, t, translated};
use words::counted;

use super::controls::Select;
use super::focus;
use super::queue::Queue;
use super::row::{QuestionRow, SketchedRow};
use crate::app::{Tab, act, choose};
use crate::screen::{Picker, Row, Screen, State, Status, required_first, show};

/// Drawing takes most of the time that a long form needs, so rows far out of sight wait until the list is moved.
const FEWEST_DRAWN: usize = 30;
/// In pixels.
const LOWEST_ROW: f64 = 40.0;

#[component]
fn DocumentPicker(picker: Picker) -> impl IntoView {
    let Picker { kind, mut options, chosen } = picker;
    options.push((String::new(), t("None").to_owned()));
    let on_pick = move |hash: String| choose(Action::PickDocument(kind, Some(hash).filter(|hash| !hash.is_empty())));
    view! {
        <Select
            label=translated(format!("Attach as {}", kind.name()))
            options
            chosen=chosen.unwrap_or_default()
            on_pick
        />
    }
}

#[derive(Clone, Copy, PartialEq)]
struct Progress {
    questions: usize,
    required: usize,
    required_answered: usize,
}

impl Progress {
    fn of(rows: &[Row]) -> Self {
        let required = || rows.iter().filter(|row| row.required);
        Progress {
            questions: rows.len(),
            required: required().count(),
            required_answered: required().filter(|row| row.status == Status::Answered).count(),
        }
    }

    fn in_words(self) -> String {
        match self.required {
            0 => translated(format!("{}, none required", counted(self.questions, "question"))),
            required => translated(format!("{} of {required} required", self.required_answered)),
        }
    }
}

/// More than the window holds, as the list begins below the card.
fn rows_in_sight() -> usize {
    let height = window().inner_height().ok().and_then(|height| height.as_f64()).unwrap_or_default();
    FEWEST_DRAWN.max((height / LOWEST_ROW) as usize)
}

/// Whether the list has been scrolled, or a question has been gone to, since this page was first shown.
fn has_moved_on_this_page(screen: Screen) -> RwSignal<bool> {
    let (has_moved, url) = (RwSignal::new(false), Memo::new(move |_| screen.page.read().url.clone()));
    // Asking for the position forces a layout, so it is asked only after it has changed.
    let is_scrolled = Memo::new(move |_| {
        screen.scrolled.track();
        focus::find(".content").is_some_and(|content| content.scroll_top() > 0)
    });
    Effect::new(move |shown: Option<String>| {
        let is_scrolled = is_scrolled.get();
        let has_moved_before = shown == Some(url.get()) && has_moved.get_untracked();
        let is_at_a_row = screen.at.read().is_some();
        let is_long = untrack(|| screen.rows.read().len()) > FEWEST_DRAWN;
        show(has_moved, has_moved_before || is_at_a_row || (is_long && is_scrolled));
        url.get()
    });
    has_moved
}

#[component]
pub fn Checklist(screen: Screen) -> impl IntoView {
    let is_filled = Memo::new(move |_| screen.page.read().is_filled);
    let rows_in = move |queue: bool| {
        let is_filled = is_filled.get();
        screen.rows.get().into_iter().filter(move |row| (is_filled && row.is_for_the_person) == queue)
    };
    let (queue, rest) =
        (Memo::new(move |_| required_first(rows_in(true))), Memo::new(move |_| rows_in(false).collect::<Vec<_>>()));
    let first_open = move || queue.read().iter().find(|row| row.is_open()).map(|row| row.id.clone());
    let current = Selector::new(move || screen.at.get().or_else(first_open));
    focus::follow(screen);
    let has_moved = has_moved_on_this_page(screen);
    let sketched_or_drawn = move || {
        let drawn = if has_moved.get() { usize::MAX } else { rows_in_sight() };
        Vec::from_iter(rest.get().into_iter().enumerate().map(|(at, row)| (row, at < drawn)))
    };
    let progress = Memo::new(move |_| Progress::of(&screen.rows.read()));
    let title = move || match screen.page.read().earlier_steps {
        0 => t("Checklist").to_owned(),
        earlier => translated(format!("Checklist, step {}", earlier + 1)),
    };
    let is_ready = move || screen.page.read().state == State::Ready;
    view! {
        <section class="checklist" aria-label=t("Checklist") hidden=move || progress.get().questions == 0>
            <div class="bar">
                <h2>{title}</h2>
                <span class="counter">{move || progress.get().in_words()}</span>
            </div>
            <progress
                aria-label=t("Required questions answered")
                max=move || progress.get().required
                value=move || progress.get().required_answered
            ></progress>
            {move || screen.pickers.get().into_iter().map(|picker| view! { <DocumentPicker picker /> }).collect_view()}
            <Queue screen rows=queue current=current.clone() />
            <h3 hidden=move || queue.read().is_empty() || rest.read().is_empty()>{t("Done")}</h3>
            <ol hidden=move || rest.read().is_empty()>
                <For each=sketched_or_drawn key=Clone::clone let((row, is_drawn))>
                    {match is_drawn {
                        true => view! { <QuestionRow screen row current=current.clone() is_queued=false /> }.into_any(),
                        false => view! { <SketchedRow row /> }.into_any(),
                    }}
                </For>
            </ol>
            <div class="actions">
                <Show when=move || is_ready() && screen.page.read().offers_consent>
                    <Button kind=ButtonKind::Link action="allow-consent" on_press=|| act(Tab::allow_consent)>
                        {t("Allow consent boxes here")}
                    </Button>
                </Show>
                <Show when=move || is_ready() && screen.page.read().can_undo>
                    <Button kind=ButtonKind::Link action="undo" on_press=|| act(|tab| tab.run(Course::Undo))>
                        {t("Undo autofill")}
                    </Button>
                </Show>
            </div>
        </section>
    }
}
