//! One question of the form.

use leptos::prelude::*;
use ui::{t, translated};

use super::answer::{AnswerControls, Suggested};
use super::answering::{Answering, MOST_SHOWN};
use super::offers::OfferButtons;
use crate::app::act;
use crate::screen::{Row, Screen, Status, Way};

/// In characters. What is to be answered here, consent above all, is shown whole.
const LONGEST_LABEL: usize = 160;
const LONGEST_IN_THE_QUEUE: usize = 4000;

#[component]
fn RowLine(class: &'static str, text: String) -> impl IntoView {
    (!text.is_empty()).then(|| view! { <span class=class>{text}</span> })
}

/// Stands in for a row that is out of sight.
#[component]
pub fn SketchedRow(row: Row) -> impl IntoView {
    let text = words::clip(&row.label, LONGEST_LABEL);
    view! {
        <li class="sketched" data-question=row.label data-required=if row.required { "true" } else { "false" }>
            {text}
        </li>
    }
}

#[component]
pub fn QuestionRow(screen: Screen, row: Row, current: Selector<Option<String>>, is_queued: bool) -> impl IntoView {
    let Row { id, label, required, status, value, note, error, asked, offer, .. } = row;
    let (class, sign, spoken) = match status {
        _ if error.is_some() => ("error", "!", t("Has an error")),
        Status::Answered => ("answered", "✓", t("Answered")),
        Status::Unneeded => ("unneeded", "–", t("Needs no answer")),
        Status::Ready => ("ready", "→", t("Autofill will answer")),
        Status::Open => ("open", "", t("open")),
        Status::Yours => ("yours", "•", t("Yours to answer")),
    };
    let (way, suggestion) = asked.clone().map(|asked| (asked.way, asked.suggestion)).unzip();
    let suggestion = suggestion.flatten();
    let answering = Answering::new(screen, id.clone(), status, asked);
    let is_current = Memo::new({
        let id = Some(id.clone());
        move |_| current.selected(&id)
    });
    let is_short = match &way {
        Some(Way::One(options) | Way::Several(options)) => options.len() <= MOST_SHOWN,
        way => way == &Some(Way::Tick),
    };
    let shows_options = is_queued && status.is_open() && is_short && suggestion.is_none();
    let is_unfolded = Memo::new(move |_| shows_options || is_current.get() || !answering.typed().text.is_empty());
    let longest = move || if is_unfolded.get() { LONGEST_IN_THE_QUEUE } else { LONGEST_LABEL };
    let controls =
        move || way.clone().filter(|_| is_unfolded.get()).map(|way| view! { <AnswerControls answering way /> });
    view! {
        <li
            class=class
            data-id=id
            data-question=label.clone()
            data-required=required.to_string()
            data-suggestion=suggestion.as_ref().map(|suggestion| suggestion.answer.join("\n"))
            aria-current=move || is_current.get().then_some("true")
            on:keydown=move |event| untrack(|| answering.on_key(event))
        >
            <button type="button" class="row" on:click=move |_| act(|tab| tab.move_to(answering.id.get_value()))>
                <span class="sign" role="img" aria-label=words::capital(spoken)>{sign}</span>
                <span class="words">
                    <span class="label">
                        {let label = label.clone(); move || words::clip(&label, longest())}
                        {(!required).then(|| view! { <span class="optional">{t(" (optional)")}</span> })}
                    </span>
                    <RowLine class="value" text=value />
                    <RowLine class="note-line" text=translated(note) />
                    <RowLine class="error-line" text=error.unwrap_or_default() />
                </span>
            </button>
            {suggestion.clone().map(|suggestion| view! { <Suggested answering suggestion /> })}
            {controls}
            {offer.map(|offer| view! { <div class="offer"><OfferButtons offer /></div> })}
        </li>
    }
}
