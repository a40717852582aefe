//! Which buttons the footer shows.

use form::Kind;
use leptos::prelude::*;
use session::{Doubt, Standing};

use crate::screen::{Screen, State};

/// All that the buttons depend on. They are drawn again only when it changes, so that a click is never lost.
#[derive(Clone, PartialEq)]
pub enum FooterState {
    Nothing,
    Walking,
    /// `is_blocked`: the gate refuses. `is_answerable`: the host is there to ask.
    Review {
        doubt: Option<Doubt>,
        is_blocked: bool,
        is_answerable: bool,
    },
    Disputed,
    Approved,
    Fill {
        is_enabled: bool,
        standing: Standing,
    },
    /// Some required question is open.
    Answer,
    /// `is_whole`: the optional questions are answered too.
    Finish {
        doubt: Option<Doubt>,
        is_whole: bool,
    },
    Anyway,
    Released,
    Sent,
}

pub fn footer_state(screen: Screen) -> FooterState {
    let (page, rows, card) = (screen.page.read(), screen.rows.read(), screen.card.read());
    let is_open = rows.iter().any(|row| row.required && row.status.is_open() || row.error.is_some());
    match (&page.standing, screen.review.read().as_ref()) {
        _ if page.state == State::Walking => FooterState::Walking,
        _ if screen.is_chatting.get() || screen.board.read().is_some() => FooterState::Nothing,
        (_, Some(_)) if screen.dispute.read().is_some() => FooterState::Disputed,
        (_, Some(review)) => FooterState::Review {
            doubt: review.doubt.clone(),
            is_blocked: card.as_ref().is_some_and(|card| !card.refusals.is_empty()),
            is_answerable: card.is_some(),
        },
        (Standing::Confirmed { .. } | Standing::Reported, _) => FooterState::Nothing,
        (Standing::Approved, _) => FooterState::Approved,
        (Standing::Sent, _) if page.has_form => FooterState::Sent,
        (Standing::Sent, _) => FooterState::Nothing,
        (Standing::Held, _) if page.fillable == 0 && is_open => FooterState::Answer,
        (Standing::Held, _) if page.fillable == 0 => FooterState::Finish {
            doubt: page.way_on.clone().filter(|_| page.is_application && screen.dispute.read().is_none()),
            is_whole: rows.iter().all(|row| !row.status.is_open()),
        },
        (Standing::Released, _) if page.fillable == 0 => FooterState::Released,
        (standing, _) if page.is_application => {
            FooterState::Fill { is_enabled: page.can_fill, standing: standing.clone() }
        }
        _ if page.has_form && page.can_fill && page.kind != Kind::SignIn => FooterState::Anyway,
        _ => FooterState::Nothing,
    }
}
