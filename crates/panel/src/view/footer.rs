//! The one primary action, and the ways out.

use form::Kind;
use leptos::prelude::*;
use session::{Action, Course, Doubt, Escape, Standing, Tone};
use ui::{button, note, text};
use words::counted;

use crate::app::{Tab, act, choose};
use crate::screen::{Screen, State, Status};

/// All that the buttons depend on. They are drawn again only when it changes, so that a click is never lost.
#[derive(Clone, PartialEq)]
enum Moment {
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

fn moment(screen: Screen) -> Moment {
    let (page, rows, card) = (screen.page.read(), screen.rows.read(), screen.card.read());
    let is_open = rows.iter().any(|row| row.required && row.status != Status::Answered || row.error.is_some());
    match (&page.standing, screen.review.read().as_ref()) {
        _ if page.state == State::Walking => Moment::Walking,
        _ if screen.is_chatting.get() || screen.board.read().is_some() => Moment::Nothing,
        (_, Some(_)) if screen.dispute.read().is_some() => Moment::Disputed,
        (_, Some(review)) => Moment::Review {
            doubt: review.doubt.clone(),
            is_blocked: card.as_ref().is_some_and(|card| !card.refusals.is_empty()),
            is_answerable: card.is_some(),
        },
        (Standing::Confirmed { .. } | Standing::Reported, _) => Moment::Nothing,
        (Standing::Approved, _) => Moment::Approved,
        (Standing::Sent, _) if page.has_form => Moment::Sent,
        (Standing::Sent, _) => Moment::Nothing,
        (Standing::Held, _) if page.fillable == 0 && is_open => Moment::Answer,
        (Standing::Held, _) if page.fillable == 0 => Moment::Finish {
            doubt: page.way_on.clone().filter(|_| page.is_application && screen.dispute.read().is_none()),
            is_whole: rows.iter().all(|row| row.status == Status::Answered),
        },
        (Standing::Released, _) if page.fillable == 0 => Moment::Released,
        (standing, _) if page.is_application => Moment::Fill { is_enabled: page.can_fill, standing: standing.clone() },
        _ if page.has_form && page.can_fill && page.kind != Kind::SignIn => Moment::Anyway,
        _ => Moment::Nothing,
    }
}

fn choice(kind: &'static str, name: &'static str, label: &'static str, action: Action) -> AnyView {
    button(kind, name, label, move || choose(action.clone()))
}

fn autofill(kind: &'static str, name: &'static str, label: &'static str) -> AnyView {
    button(kind, name, label, || act(|tab| tab.run(Course::Fill)))
}

fn release() -> AnyView {
    choice("link", "release", "Release the form", Action::Release)
}

fn review(kind: &'static str) -> AnyView {
    choice(kind, "review", "Review answers", Action::OpenReview)
}

fn go_on(kind: &'static str) -> AnyView {
    choice(kind, "not-final", "Go on to the next step", Action::GoOn)
}

fn next_open(kind: &'static str) -> AnyView {
    button(kind, "next-open", "Next open question", || act(Tab::next_open))
}

#[component]
fn Decision(doubt: Option<Doubt>, is_blocked: bool, is_answerable: bool) -> impl IntoView {
    let (kind, label) = match (&doubt, is_blocked) {
        (Some(_), true) => ("primary risky", "Override and submit"),
        (Some(Doubt::NotLast), false) => ("plain wide", "Approve and submit"),
        (Some(_), false) => ("primary", "Approve and submit"),
        (None, true) => ("primary risky", "Override and approve"),
        (None, false) => ("primary", "Approve"),
    };
    let and_submit = doubt.is_some();
    let approve = match is_answerable {
        true => {
            choice(kind, if and_submit { "approve-submit" } else { "approve" }, label, Action::Approve { and_submit })
        }
        false => text("muted", "Approving needs the jobwalk program."),
    };
    let approve_only = || choice("link", "approve", "Approve only", Action::Approve { and_submit: false });
    view! {
        {(doubt == Some(Doubt::NotLast)).then(|| go_on("primary"))}
        {approve}
        {matches!(doubt, Some(Doubt::Unknown(_))).then(|| go_on("plain wide"))}
        {matches!(doubt, Some(Doubt::Beside(_))).then(|| choice("plain wide", "not-final", "It sends nothing: go on", Action::GoOn))}
        <div class="actions">
            {choice("link", "back", "Back", Action::CloseReview)}
            {(doubt == Some(Doubt::LikelyLast)).then(|| go_on("link"))}
            {(is_answerable && and_submit && !is_blocked).then(approve_only)}
            {release()}
        </div>
    }
}

#[component]
fn Finish(doubt: Option<Doubt>, is_whole: bool) -> impl IntoView {
    let is_step = matches!(doubt, Some(Doubt::NotLast));
    view! {
        {is_step.then(|| text("muted", "This step is ready. Press the page's own button to go on."))}
        {(!is_step).then(|| review("primary"))}
        {matches!(doubt, Some(Doubt::Unknown(_))).then(|| go_on("plain wide"))}
        <div class="actions">
            {(!is_whole).then(|| next_open("link"))}
            {autofill("link", "autofill", "Autofill again")}
            {is_step.then(|| review("link"))}
            {release()}
        </div>
    }
}

#[component]
fn Released() -> impl IntoView {
    view! {
        <span class="muted">"Released: this step's button sends at once. Your answers are still recorded."</span>
        <div class="actions">
            {choice("link", "hold-again", "Hold it again", Action::HoldAgain)}
            {choice("link", "i-applied", "I applied", Action::SayApplied)}
        </div>
    }
}

fn buttons(moment: Moment) -> AnyView {
    match moment {
        Moment::Nothing => ().into_any(),
        Moment::Walking => choice("primary stop", "stop", "Stop", Action::StopWalk),
        Moment::Review { doubt, is_blocked, is_answerable } => view! { <Decision doubt is_blocked is_answerable /> }.into_any(),
        Moment::Disputed => view! {
            <span class="muted">"Not sent. First say which job this form is for."</span>
            <div class="actions">{choice("link", "back", "Back", Action::CloseReview)}{release()}</div>
        }
        .into_any(),
        Moment::Approved => view! {
            {note("good", "Approved. Press the page's own button within two hours, with this panel open.")}
            <div class="actions">{release()}</div>
        }
        .into_any(),
        Moment::Fill { is_enabled: false, .. } => {
            view! { <button type="button" class="primary" data-action="autofill" disabled>"Autofill"</button> }.into_any()
        }
        Moment::Fill { standing, .. } => view! {
            {autofill("primary", "autofill", "Autofill")}
            {(standing == Standing::Held).then(|| view! { <div class="actions">{next_open("link")}{review("link")}{release()}</div> })}
            {(standing == Standing::Released).then(|| view! { <Released /> })}
        }
        .into_any(),
        Moment::Answer => view! {
            {next_open("primary")}
            <div class="actions">{autofill("link", "autofill", "Autofill again")}{review("link")}{release()}</div>
        }
        .into_any(),
        Moment::Finish { doubt, is_whole } => view! { <Finish doubt is_whole /> }.into_any(),
        Moment::Anyway => autofill("plain wide", "autofill-anyway", "Fill anyway"),
        Moment::Released => view! { <Released /> }.into_any(),
        Moment::Sent => view! { <div class="actions">{release()}</div> }.into_any(),
    }
}

fn warning(escape: Escape) -> &'static str {
    match escape {
        Escape::NoButton => "This form shows no button yet. If the page sends it by itself, jobwalk cannot hold that.",
        Escape::NewWindow => {
            "This form answers in a new window. Its button is held, but a script that sends it is not."
        }
    }
}

fn class_of(tone: Tone) -> &'static str {
    match tone {
        Tone::Good => "good",
        Tone::Info => "info",
        Tone::Warn => "warn",
        Tone::Bad => "bad",
    }
}

#[component]
pub fn Footer(screen: Screen) -> impl IntoView {
    let moment = Memo::new(move |_| moment(screen));
    let escape = Memo::new(move |_| screen.page.read().escape);
    let promise = Memo::new(move |_| {
        let (Moment::Fill { standing, .. }, fillable) = (moment.get(), screen.page.read().fillable) else {
            return None;
        };
        let answers = (fillable > 0).then(|| format!("Your profile answers {}.", counted(fillable, "question")));
        let hold =
            (standing == Standing::Untouched).then(|| "The form is held only once jobwalk has filled it.".to_owned());
        Some(answers.into_iter().chain(hold).collect::<Vec<_>>().join(" ")).filter(|words| !words.is_empty())
    });
    let is_empty =
        move || moment.get() == Moment::Nothing && screen.notice.read().is_none() && screen.asking.get() == 0;
    view! {
        <footer hidden=is_empty aria-busy=move || (screen.page.read().is_busy && screen.review.read().is_some()).to_string()>
            {move || screen.notice.get().map(|notice| note(class_of(notice.tone), text("message", notice.words)))}
            {move || escape.get().map(|escape| note("warn", text("escape", warning(escape))))}
            <Show when=move || screen.asking.get() != 0>
                <div class="actions">{text("muted", "Working on it…")}{button("link", "stop-model", "Stop", || act(Tab::stop_model))}</div>
            </Show>
            {move || promise.get().map(|words| text("muted", words))}
            {move || buttons(moment.get())}
        </footer>
    }
}
