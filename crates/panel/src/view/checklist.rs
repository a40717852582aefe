//! Every question of the form.

use leptos::prelude::*;
use ui::{button, group, note, nothing, text};
use words::counted;

use super::{choice, toggle};
use crate::app::{Tab, act, choose};
use crate::screen::{Asked, Offer, Picker, Row, Screen, State, Status};
use session::{Action, Course, Typed};

fn give(question: &str, answer: Vec<String>) {
    act(|tab| tab.run(Course::Give { question: question.to_owned(), answer }));
}

/// Its text is the session's, so that it outlasts the row, the tab and the panel.
#[component]
fn AnswerBox(screen: Screen, id: String, offers_draft: bool) -> impl IntoView {
    let id = StoredValue::new(id);
    let typed = Memo::new(move |_| screen.typed.read().get(&*id.read_value()).cloned().unwrap_or_default());
    let keep = move |event| {
        let typed = Typed { text: event_target_value(&event), ..typed.get_untracked() };
        choose(Action::Type { question: id.get_value(), typed });
    };
    let fill = move || {
        let answer = typed.get_untracked().text.trim().to_owned();
        if !answer.is_empty() {
            give(&id.get_value(), vec![answer]);
        }
    };
    let draft = move || act(|tab| tab.draft(id.get_value()));
    let warning = Memo::new(move |_| Some(typed.get().warning).filter(|warning| !warning.is_empty()));
    view! {
        <div class="stack">
            <label class="field">
                <span>"Your answer"</span>
                <textarea rows="2" prop:value=move || typed.get().text on:input=keep></textarea>
            </label>
            {move || warning.get().map(|words| note("warn", text("claims", words)))}
            <div class="actions">
                {button("plain", "give", "Put it in the form", fill)}
                {offers_draft.then(|| button("link", "draft", "Draft it from my facts", draft))}
            </div>
        </div>
    }
}

/// A box for each option.
fn several(id: String, options: Vec<String>) -> AnyView {
    let ticked = StoredValue::new(vec![false; options.len()]);
    let option = |(at, label): (usize, &String)| {
        let tick = move |is_on| ticked.write_value()[at] = is_on;
        toggle("option", label.clone(), Box::new(|| false), Box::new(tick))
    };
    let mut all: Vec<AnyView> = options.iter().enumerate().map(option).collect();
    let fill = move || {
        let picked = options.iter().zip(ticked.get_value()).filter(|(_, is_on)| *is_on);
        let answer: Vec<String> = picked.map(|(option, _)| option.clone()).collect();
        if !answer.is_empty() {
            give(&id, answer);
        }
    };
    all.push(group("actions", vec![button("plain", "give", "Put it in the form", fill)]));
    group("stack", all)
}

fn answer(screen: Screen, id: String, Asked { options, takes_several, suggestion, offers_draft }: Asked) -> AnyView {
    let asked = id.clone();
    let give = move |answer: Vec<String>| give(&id, answer);
    let suggested = suggestion.map(|saved| {
        let give = give.clone();
        button("plain", "use-suggestion", "Use that answer", move || give(saved.clone()))
    });
    let editor = if options.is_empty() {
        view! { <AnswerBox screen id=asked offers_draft /> }.into_any()
    } else if takes_several {
        several(asked, options)
    } else {
        let options = std::iter::once((String::new(), "Choose…".to_owned()))
            .chain(options.into_iter().map(|option| (option.clone(), option)));
        choice("Your answer".into(), options.collect(), String::new(), Box::new(move |option| give(vec![option])))
    };
    group("offer stack", vec![suggested.unwrap_or_else(nothing), editor])
}

fn remember(id: &str, everywhere: bool) -> AnyView {
    let offer = |action, label, company_only| {
        let id = id.to_owned();
        button("link", action, label, move || act(|tab| tab.remember(id.clone(), company_only)))
    };
    let all = if everywhere { offer("remember", "always", false) } else { nothing() };
    group("offer actions", vec![text("muted", "Remember"), all, offer("remember-here", "for this company", true)])
}

fn row(screen: Screen, row: Row, at: Selector<Option<String>>) -> AnyView {
    let (class, sign, spoken) = match row.status {
        _ if row.error.is_some() => ("error", "!", "Has an error"),
        Status::Answered => ("answered", "✓", "Answered"),
        Status::Ready => ("ready", "→", "Autofill will answer"),
        Status::Open => ("open", "", "Open"),
        Status::Yours => ("yours", "•", "Yours to answer"),
    };
    let key = Some(row.id.clone());
    let is_current = Memo::new(move |_| at.selected(&key));
    let own = row.id.clone();
    let is_open =
        Memo::new(move |_| is_current.get() || screen.typed.read().get(&own).is_some_and(|it| !it.text.is_empty()));
    let (id, reveal) = (row.id.clone(), row.id.clone());
    let offer = move || match &row.offer {
        Offer::Answer(asked) if is_open.get() => answer(screen, id.clone(), asked.clone()),
        Offer::Remember { everywhere } => remember(&id, *everywhere),
        _ => nothing(),
    };
    let lines = [("value", row.value), ("note-line", row.note), ("error-line", row.error.unwrap_or_default())];
    let lines: Vec<AnyView> =
        lines.into_iter().filter(|(_, line)| !line.is_empty()).map(|(class, line)| text(class, line)).collect();
    view! {
        <li class=class data-question=row.label.clone() data-required=row.required.to_string() aria-current=move || is_current.get().then_some("true")>
            <button type="button" class="row" on:click=move |_| act(|tab| tab.reveal(reveal.clone()))>
                <span class="sign" role="img" aria-label=spoken>{sign}</span>
                <span class="words">
                    <span class="label">{words::clip(&row.label, 160)}{(!row.required).then(|| text("optional", " (optional)"))}</span>
                    {lines}
                </span>
            </button>
            {offer}
        </li>
    }
    .into_any()
}

fn picker(picker: &Picker) -> AnyView {
    let Picker { kind, mut options, chosen } = picker.clone();
    options.push((String::new(), "None".to_owned()));
    let pick = move |hash: String| choose(Action::PickDocument(kind, Some(hash).filter(|hash| !hash.is_empty())));
    choice(format!("Attach as {}", kind.name()), options, chosen.unwrap_or_default(), Box::new(pick))
}

pub fn checklist(screen: Screen) -> impl IntoView {
    let at = Selector::new(move || screen.at.get());
    // Keeps the row that the walk is at in view.
    Effect::new(move || {
        if screen.at.read().is_some() {
            request_animation_frame(|| {
                let current = document().query_selector("li[aria-current]").ok().flatten();
                current.inspect(|row| {
                    drop(ui::browser::invoke_on(
                        row,
                        "scrollIntoView",
                        &[ui::browser::object(r#"{"block":"nearest"}"#)],
                    ))
                });
            });
        }
    });
    let progress = Memo::new(move |_| {
        let rows = screen.rows.read();
        let required = || rows.iter().filter(|row| row.required);
        (required().filter(|row| row.status == Status::Answered).count(), required().count(), rows.len())
    });
    let counter = move || match progress.get() {
        (_, 0, all) => format!("{}, none required", counted(all, "question")),
        (done, required, _) => format!("{done} of {required} required"),
    };
    let title = move || match screen.page.read().earlier_steps {
        0 => "Checklist".to_owned(),
        earlier => format!("Checklist, step {}", earlier + 1),
    };
    let extras = move || {
        let page = screen.page.read();
        let mut all = Vec::new();
        if page.state == State::Ready && page.offers_consent {
            all.push(button("link", "allow-consent", "Allow consent boxes here", || act(Tab::allow_consent)));
        }
        if page.state == State::Ready && page.can_undo {
            all.push(button("link", "undo", "Undo autofill", || act(|tab| tab.run(Course::Undo))));
        }
        group("actions", all)
    };
    view! {
        <section class="checklist" aria-label="Checklist" hidden=move || progress.get().2 == 0>
            <div class="bar"><h2>{move || title().into_any()}</h2>{move || text("counter", counter())}</div>
            <progress aria-label="Required questions answered" max=move || progress.get().1.to_string() value=move || progress.get().0.to_string()></progress>
            {move || screen.pickers.read().iter().map(picker).collect::<Vec<_>>().into_any()}
            <ol><For each=move || screen.rows.get() key=Row::clone children=move |one| row(screen, one, at.clone()) /></ol>
            {extras}
        </section>
    }
}
