//! Every answer as the page now has it, before anything is sent.

use leptos::prelude::*;
use protocol::approval::{Answer, FormStep};
use ui::{button, folded, group, heading, list, note, nothing, text};
use words::counted;

use crate::app::act;
use crate::screen::Screen;

fn answer(answer: &Answer, was: Option<&[String]>) -> AnyView {
    let value = match (answer.answered, answer.values.is_empty()) {
        (false, _) => text("value blank", if answer.required { "Empty, and required" } else { "Empty" }),
        (true, true) => text("value blank", "Answered"),
        (true, false) => text("value", answer.values.join(", ")),
    };
    let was = was.map(|was| {
        text("note-line", if was.is_empty() { "Was empty".to_owned() } else { format!("Was “{}”", was.join(", ")) })
    });
    let by = answer.by_agent.then(|| text("note-line by-agent", "Filled by an agent"));
    view! { <div class="answer" data-answer=answer.question.clone()>{text("label", answer.question.clone())}{value}{was}{by}</div> }.into_any()
}

fn steps(steps: &[FormStep]) -> AnyView {
    let mut parts = Vec::new();
    for (number, step) in (1_usize..).zip(steps) {
        if steps.len() > 1 {
            parts.push(heading(format!("Step {number}: {}", step.title)));
        }
        parts.push(list("answers", step.answers.iter().map(|one| answer(one, None)).collect()));
    }
    group("", parts)
}

fn listed(tone: &'static str, class: &'static str, title: String, lines: Vec<String>) -> Option<AnyView> {
    (!lines.is_empty()).then(|| {
        note(
            tone,
            group(
                class,
                vec![text("strong", title), list("lines", lines.into_iter().map(|line| text("", line)).collect())],
            ),
        )
    })
}

pub fn review(screen: Screen) -> AnyView {
    let review = screen.review.read();
    let Some(review) = review.as_ref() else { return nothing() };
    let mut parts = Vec::new();
    if let Some(caption) = review.doubtful.clone() {
        let question = text("", format!("jobwalk cannot tell whether “{caption}” sends the application."));
        let pass = button("plain", "not-final", "It is not the final step", move || {
            act(|tab| tab.pass_button(caption.clone()))
        });
        parts.push(note("info", group("stack", vec![question, group("actions", vec![pass])])));
    }
    match screen.card.read().as_ref() {
        Some(card) if card.refusals.is_empty() => {
            parts.push(note("good", text("gate", "Your tracker has nothing against this application.")))
        }
        Some(card) => parts.extend(listed(
            "bad",
            "stack gate",
            "jobwalk advises against sending".into(),
            card.refusals.iter().map(|refusal| refusal.message.clone()).collect(),
        )),
        None => {}
    }
    match screen.card.read().as_ref().and_then(|card| card.faults.clone()) {
        Some(faults) if faults.is_empty() => {
            parts.push(note("good", text("checks", "Your documents pass jobwalk's checks.")))
        }
        faults => parts.extend(listed("warn", "stack checks", "Look at this first".into(), faults.unwrap_or_default())),
    }
    let empty: Vec<String> = review
        .steps
        .iter()
        .flat_map(|step| &step.answers)
        .filter(|answer| answer.required && !answer.answered)
        .map(|answer| words::clip(&answer.question, 90))
        .collect();
    parts.extend(listed(
        "warn",
        "stack empty-required",
        format!("{} still empty", counted(empty.len(), "required question is|required questions are")),
        empty,
    ));
    let overwritten = review.overwritten.iter().map(|one| {
        format!(
            "{}: jobwalk wrote “{}”, and it is now {}.",
            one.question,
            one.wrote,
            if one.now.is_empty() { "empty".to_owned() } else { format!("“{}”", one.now) }
        )
    });
    parts.extend(listed("warn", "stack overwritten", "The page changed your answers".into(), overwritten.collect()));
    parts.extend(listed(
        "warn",
        "stack",
        "The page objects".into(),
        review.errors.iter().map(|(question, error)| format!("{}: {error}", words::clip(question, 60))).collect(),
    ));
    match &review.changes {
        Some(changes) => {
            parts.push(heading(if changes.is_empty() {
                "Nothing changed since you approved"
            } else {
                "Changed since you approved"
            }));
            parts.push(list(
                "answers changes",
                changes.iter().map(|change| answer(&change.answer, Some(&change.was))).collect(),
            ));
            parts.push(folded("All answers", steps(&review.steps)));
        }
        None => parts.push(steps(&review.steps)),
    }
    view! {
        <section class="review stack" aria-label="Review">
            <div class="bar"><h2>{"Review"}</h2>{text("counter", "Nothing is sent until you approve")}</div>
            {parts}
        </section>
    }
    .into_any()
}
