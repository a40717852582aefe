//! What reading and filling a form do not need: the review, the chat, agents, boards, drafts, undo, saving an answer and
//! the card's actions. Their code is a module of its own, loaded on first use. It holds what is reached through here alone.

use std::rc::Rc;

use leptos::prelude::*;
use protocol::card::Card;

use crate::app::{self, JobAction, Tab, act};
use crate::screen::Screen;
use crate::view;

#[derive(Clone, Copy)]
pub struct Extras {
    pub review: fn(Screen) -> AnyView,
    /// Whether to submit too.
    pub approve: fn(bool),
    pub chat: fn(Screen) -> AnyView,
    /// Agents' proposals, and a board.
    pub asides: fn(Screen) -> AnyView,
    pub open_chat: fn(),
    pub open_board: fn(),
    pub job_action: fn(JobAction),
    pub undo: fn(),
    /// A question's answer, and whether for this company alone.
    pub remember: fn(String, bool),
    /// For a question's id, into a text and a warning.
    pub draft: fn(String, RwSignal<String>, RwSignal<String>),
    /// The boxes for a question's id and options.
    pub several: fn(String, Vec<String>) -> AnyView,
    pub own_skills: fn(&Card) -> AnyView,
    /// Keeps the relay and a clean-up going.
    pub tend: fn(&Rc<Tab>),
}

#[wasm_split_helpers::wasm_split(extras)]
fn unpack() -> Extras {
    Extras {
        review: |screen| ui::live(move || view::review::review(screen)),
        approve: |and_submit| act(|tab| tab.approve(and_submit)),
        chat: view::chat::chat,
        asides: |screen| {
            vec![ui::live(move || view::agents::proposals(screen)), ui::live(move || view::board::board(screen))]
                .into_any()
        },
        open_chat: || act(Tab::open_chat),
        open_board: || act(|tab| tab.on_board(protocol::triage::Step::Look)),
        job_action: |action| act(|tab| tab.job_action(action)),
        undo: || act(Tab::undo),
        remember: |id, company_only| act(|tab| tab.remember(id, company_only)),
        draft: |id, typed, warning| act(|tab| tab.draft(id, typed, warning)),
        several: view::checklist::several,
        own_skills: view::card::own_skills,
        tend: |tab| {
            tab.keep_cleaning();
            tab.keep_relay();
        },
    }
}

pub fn with(then: Box<dyn FnOnce(Extras)>) {
    let Some(screen) = app::screen() else { return };
    if let Some(extras) = screen.extras.get_untracked() {
        return then(extras);
    }
    app::spawn(async move {
        let extras = unpack().await;
        if screen.extras.with_untracked(Option::is_none) {
            screen.extras.set(Some(extras));
        }
        then(extras);
    });
}

/// Empty until the module has loaded.
pub fn drawn(draw: Box<dyn Fn(Extras) -> AnyView + Send + Sync>) -> AnyView {
    let Some(screen) = app::screen() else { return ui::nothing() };
    with(Box::new(drop));
    ui::live(move || screen.extras.get().map_or_else(ui::nothing, |extras| untrack(|| draw(extras))))
}
