//! The one primary action, and the ways out.

use form::Kind;
use leptos::prelude::*;
use ui::{button, group, note, nothing, text};
use words::counted;

use crate::app::{Tab, act};
use crate::screen::{Screen, Stage, State, Status};

/// All that the buttons depend on. They are drawn again only when it changes, so that a click is never lost.
#[derive(Clone, Copy, PartialEq)]
enum Step {
    Nothing,
    Walking,
    /// `blocked`: the gate refuses. `answerable`: the host is there to ask.
    Review {
        can_press: bool,
        blocked: bool,
        answerable: bool,
    },
    Approved,
    Fill {
        enabled: bool,
        held: bool,
    },
    Finish {
        open: bool,
        last: bool,
        /// The optional questions are answered too.
        is_whole: bool,
    },
    Anyway,
    Released,
    Sent,
}

fn step(screen: Screen) -> Step {
    let page = screen.page.read();
    let open =
        screen.rows.read().iter().any(|row| row.required && row.status != Status::Answered || row.error.is_some());
    match (&page.stage, screen.review.read().as_ref()) {
        _ if page.state == State::Walking => Step::Walking,
        _ if screen.is_chatting.get() || screen.board.read().is_some() => Step::Nothing,
        (_, Some(review)) => {
            let card = screen.card.read();
            Step::Review {
                can_press: review.can_press,
                blocked: card.as_ref().is_some_and(|card| !card.refusals.is_empty()),
                answerable: card.is_some(),
            }
        }
        (Stage::Applied(_), _) => Step::Nothing,
        (Stage::Approved, _) => Step::Approved,
        (Stage::Sent, _) => Step::Sent,
        (Stage::Held, _) if page.fillable == 0 => Step::Finish {
            open,
            last: page.is_last_step,
            is_whole: !open && screen.rows.read().iter().all(|row| row.status == Status::Answered),
        },
        (Stage::Released, _) if page.fillable == 0 => Step::Released,
        (stage, _) if page.is_application => Step::Fill { enabled: page.can_fill, held: *stage == Stage::Held },
        _ if page.has_form && page.can_fill && page.kind != Kind::SignIn => Step::Anyway,
        _ => Step::Nothing,
    }
}

fn buttons(step: Step) -> Vec<AnyView> {
    let release = || button("link", "release", "Release the form", || act(Tab::release));
    let review = |kind| button(kind, "review", "Review answers", || act(|tab| tab.set_reviewing(true)));
    let next = |kind| match step {
        Step::Finish { is_whole: true, .. } => nothing(),
        _ => button(kind, "next-open", "Next open question", || act(Tab::next_open)),
    };
    let links = |all| group("actions", all);
    match step {
        Step::Nothing => Vec::new(),
        Step::Walking => vec![button("primary stop", "stop", "Stop", || act(Tab::stop))],
        Step::Review { can_press, blocked, answerable } => {
            let back = button("link", "back", "Back", || act(|tab| tab.set_reviewing(false)));
            let approve = |kind, label| button(kind, "approve", label, || act(|tab| tab.approve(false)));
            let submit = |kind, label| button(kind, "approve-submit", label, || act(|tab| tab.approve(true)));
            match (answerable, can_press, blocked) {
                (false, ..) => {
                    vec![text("muted", "Approving needs the jobwalk program."), links(vec![back, release()])]
                }
                (_, true, false) => vec![
                    submit("primary", "Approve and submit"),
                    links(vec![back, approve("link", "Approve only"), release()]),
                ],
                (_, true, true) => vec![submit("primary risky", "Override and submit"), links(vec![back, release()])],
                (_, false, _) => vec![
                    approve("primary", if blocked { "Override and approve" } else { "Approve" }),
                    links(vec![back, release()]),
                ],
            }
        }
        Step::Approved => vec![
            note("good", "Approved. Press the page's own button within two hours, with this panel open."),
            links(vec![release()]),
        ],
        Step::Fill { enabled: false, .. } => vec![
            view! { <button type="button" class="primary" data-action="autofill" disabled>{"Autofill"}</button> }
                .into_any(),
        ],
        Step::Fill { held, .. } => {
            let more = held.then(|| links(vec![next("link"), review("link"), release()]));
            std::iter::once(button("primary", "autofill", "Autofill", || act(Tab::autofill))).chain(more).collect()
        }
        Step::Finish { open, last, .. } => {
            let again = button("link", "autofill", "Autofill again", || act(Tab::autofill));
            match (open, last) {
                (true, _) => vec![next("primary"), links(vec![again, review("link"), release()])],
                (false, true) => vec![review("primary"), links(vec![next("link"), again, release()])],
                (false, false) => vec![
                    text("muted", "This step is ready. Press the page's own button to go on."),
                    links(vec![next("link"), again, review("link"), release()]),
                ],
            }
        }
        Step::Anyway => vec![button("plain wide", "autofill-anyway", "Fill anyway", || act(Tab::autofill))],
        Step::Released => {
            vec![text("muted", "Released: the page's button sends at once. Afterwards, press “I applied”.")]
        }
        Step::Sent => vec![links(vec![release()])],
    }
}

pub fn footer(screen: Screen) -> impl IntoView {
    let step = Memo::new(move |_| step(screen));
    let message = move || screen.message.get().map_or_else(nothing, |(tone, words)| note(tone, text("message", words)));
    let asking = move || match screen.asking.get() {
        0 => nothing(),
        _ => group(
            "actions",
            vec![text("muted", "Working on it…"), button("link", "stop-model", "Stop", || act(Tab::stop_model))],
        ),
    };
    let promise = move || {
        let fillable = screen.page.read().fillable;
        match matches!(step.get(), Step::Fill { .. }) && fillable > 0 {
            true => text("muted", format!("Your profile answers {}.", counted(fillable, "question"))),
            false => nothing(),
        }
    };
    view! {
        <footer hidden=move || step.get() == Step::Nothing && screen.message.read().is_none() && screen.asking.get() == 0 aria-busy=move || screen.review.read().as_ref().is_some_and(|review| review.busy).to_string()>
            {message}
            {asking}
            {promise}
            {move || buttons(step.get()).into_any()}
        </footer>
    }
}
