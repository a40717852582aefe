//! Draws the screen. Pages' and postings' words only ever become text nodes.

pub mod agents;
pub mod board;
pub mod card;
pub mod chat;
pub mod checklist;
mod footer;
mod outcome;
pub mod review;
mod status;

use leptos::prelude::*;
use ui::button;

use crate::app::{Tab, act, open_dashboard};
use crate::screen::{Screen, State};

pub fn panel(screen: Screen) -> impl IntoView {
    let state = move || match screen.page.read().state {
        State::Reading => "reading",
        State::Ready => "ready",
        State::Walking => "walking",
    };
    let reviewing = Memo::new(move |_| screen.review.read().is_some());
    let is_asked = Memo::new(move |_| {
        !screen.proposals.read().is_empty() || screen.asks_consent.get() || screen.dispute.read().is_some()
    });
    // What needs the person is at the top, and the walk has left the list scrolled down.
    Effect::new(move || {
        if reviewing.get() | is_asked.get() {
            screen.is_chatting.set(false);
            document().query_selector(".content").ok().flatten().inspect(|content| content.set_scroll_top(0));
        }
    });
    // For the benchmark, and for the browser's profiler.
    let is_listing = Memo::new(move |_| !screen.rows.read().is_empty());
    Effect::new(move || {
        if is_listing.get() {
            request_animation_frame(|| drop(ui::browser::invoke("performance.mark", &["checklist".into()])));
        }
    });
    let tab = move |action: &'static str, label: &'static str, is_chat: bool| {
        let choose = move |_| {
            screen.is_chatting.set(is_chat);
            if is_chat {
                act(Tab::open_chat);
            }
        };
        let is_shown = move || (screen.is_chatting.get() == is_chat).to_string();
        view! { <button type="button" class="tab" data-action=action aria-pressed=is_shown on:click=choose>{label}</button> }.into_any()
    };
    view! {
        <main data-url=move || screen.page.read().url.clone() data-state=move || state().to_owned() data-walks=move || screen.walks.get().to_string()>
            <div class="masthead"><h1>{"jobwalk"}</h1>{tab("show-job", "This job", false)}{tab("show-chat", "Chat", true)}{button("link", "dashboard", "Open dashboard", || open_dashboard(""))}</div>
            {chat::chat(screen)}
            <div class="content" hidden=move || screen.is_chatting.get()>
                {move || status::setup(screen)}
                <outcome::DidYouApply screen />
                <outcome::Dispute screen />
                {move || agents::proposals(screen)}
                {move || board::board(screen)}
                {card::card(screen, reviewing)}
                <outcome::Outcome screen />
                {move || status::page(screen)}
                {move || screen.review.get().map(|review| view! { <review::Answers screen review /> })}
                <div hidden=move || reviewing.get() || screen.board.read().is_some()>{checklist::checklist(screen)}</div>
                {board::offer(screen)}
                {agents::switch(screen)}
            </div>
            <footer::Footer screen />
        </main>
    }
}

/// A labelled text box whose text is kept in `value`.
fn field(label: &'static str, value: RwSignal<String>, lines: u32) -> AnyView {
    let keep = move |event| value.set(event_target_value(&event));
    let control = match lines {
        1 => view! { <input type="text" value=value.get_untracked() on:input=keep /> }.into_any(),
        _ => view! { <textarea rows=lines.to_string() prop:value=move || value.get() on:input=keep></textarea> }
            .into_any(),
    };
    view! { <label class="field"><span>{label}</span>{control}</label> }.into_any()
}

/// A checkbox that only a person's own click or key press changes.
fn toggle(name: &'static str, label: String, is_on: Box<dyn Fn() -> bool + Send>, set: Box<dyn Fn(bool)>) -> AnyView {
    let pressed = move |event: leptos::ev::MouseEvent| match event.is_trusted() {
        true => set(ui::browser::get(&event, "target.checked").is_truthy()),
        false => event.prevent_default(),
    };
    view! { <label class="toggle"><input type="checkbox" name=name prop:checked=is_on on:click=pressed />{label}</label> }.into_any()
}

/// A labelled list. `options` are values and their words.
fn choice(label: String, options: Vec<(String, String)>, chosen: String, on_pick: Box<dyn Fn(String)>) -> AnyView {
    let option = |(value, words): (String, String)| {
        view! { <option selected=value == chosen value=value.clone()>{words}</option> }.into_any()
    };
    let options: Vec<_> = options.into_iter().map(option).collect();
    view! { <label class="field"><span>{label}</span><select on:change=move |event| on_pick(event_target_value(&event))>{options}</select></label> }.into_any()
}
