//! Every answer as the page now has it, before anything is sent.

use leptos::prelude::*;
use protocol::approval::{Answer, FormStep};
use session::{Change, Doubt, Overwritten, Review};
use ui::{folded, note, text};
use words::counted;

use crate::screen::Screen;

#[component]
fn Line(answer: Answer, #[prop(optional)] was: Option<Vec<String>>) -> impl IntoView {
    let value = match (&answer.not_uploaded, answer.answered, answer.values.is_empty()) {
        (Some(name), ..) => text("value blank", format!("{name}, not uploaded")),
        (_, false, _) => text("value blank", if answer.required { "Empty, and required" } else { "Empty" }),
        (_, true, true) => text("value blank", "Answered"),
        (_, true, false) => text("value", answer.values.join(", ")),
    };
    let was = was.map(|was| if was.is_empty() { "Was empty".to_owned() } else { format!("Was “{}”", was.join(", ")) });
    view! {
        <li>
            <div class="answer" data-answer=answer.question.clone()>
                <span class="label">{answer.question.clone()}</span>
                {value}
                {was.map(|was| text("note-line", was))}
                {answer.by_agent.then(|| text("note-line by-agent", "Filled by an agent"))}
            </div>
        </li>
    }
}

#[component]
fn Steps(steps: Vec<FormStep>) -> impl IntoView {
    let are_several = steps.len() > 1;
    let step = |(number, step): (usize, FormStep)| {
        view! {
            {are_several.then(|| view! { <h3>{format!("Step {number}: {}", step.title)}</h3> })}
            <ul class="answers">{step.answers.into_iter().map(|answer| view! { <Line answer /> }).collect_view()}</ul>
        }
    };
    view! { <div>{(1..).zip(steps).map(step).collect_view()}</div> }
}

/// Nothing, if it has no lines.
#[component]
fn Listed(
    #[prop(default = "warn")] tone: &'static str,
    name: &'static str,
    #[prop(into)] title: String,
    lines: Vec<String>,
) -> impl IntoView {
    (!lines.is_empty()).then(|| {
        let lines = lines.into_iter().map(|line| view! { <li>{line}</li> }).collect_view();
        note(tone, view! { <div class=format!("stack {name}")><span class="strong">{title}</span><ul class="lines">{lines}</ul></div> })
    })
}

/// What the tracker and the documents' checks say.
#[component]
fn Checks(screen: Screen) -> impl IntoView {
    move || {
        let card = screen.card.get().filter(|_| screen.dispute.read().is_none())?;
        let refusals: Vec<String> = card.refusals.iter().map(|refusal| refusal.message.clone()).collect();
        let lacks_cv = screen.review.read().as_ref().is_some_and(|review| review.lacks_cv);
        let passes = card.faults.as_ref().is_some_and(Vec::is_empty) && !lacks_cv;
        Some(view! {
            {refusals.is_empty().then(|| note("good", text("gate", "Your tracker has nothing against this application.")))}
            <Listed tone="bad" name="gate" title="jobwalk advises against sending" lines=refusals />
            {passes.then(|| note("good", text("checks", "Your documents pass jobwalk's checks.")))}
            <Listed name="checks" title="Look at this first" lines=card.faults.clone().unwrap_or_default() />
        })
    }
}

fn overwritten(Overwritten { question, wrote, now }: &Overwritten) -> String {
    let now = if now.is_empty() { "empty".to_owned() } else { format!("“{now}”") };
    format!("{question}: jobwalk wrote “{wrote}”, and it is now {now}.")
}

#[component]
fn Changes(changes: Vec<Change>) -> impl IntoView {
    let title = if changes.is_empty() { "Nothing changed since you approved" } else { "Changed since you approved" };
    let lines = changes.into_iter().map(|Change { answer, was }| view! { <Line answer was /> }).collect_view();
    view! { <h3>{title}</h3><ul class="answers changes">{lines}</ul> }
}

#[component]
pub fn Answers(screen: Screen, review: Review) -> impl IntoView {
    let Review { job, steps, changes, errors, lacks_cv, doubt, was_sent, .. } = review;
    let answers = || steps.iter().flat_map(|step| &step.answers);
    let unanswered = answers().filter(|answer| answer.required && !answer.answered && answer.not_uploaded.is_none());
    let empty: Vec<String> = unanswered.map(|answer| words::clip(&answer.question, 90)).collect();
    let empty_title = format!("{} still empty", counted(empty.len(), "required question is|required questions are"));
    let not_uploaded: Vec<String> = answers()
        .filter_map(|answer| {
            Some(format!("{} is only chosen. Press the page's own Upload button.", answer.not_uploaded.as_ref()?))
        })
        .collect();
    let is_repeat = changes.as_ref().is_some_and(Vec::is_empty) && errors.is_empty() && was_sent;
    let errors = errors.iter().map(|(question, error)| format!("{}: {error}", words::clip(question, 60))).collect();
    let doubt = match doubt {
        Some(Doubt::Unknown(caption) | Doubt::Beside(caption)) if caption.is_empty() => Some("that button".to_owned()),
        Some(Doubt::Unknown(caption) | Doubt::Beside(caption)) => Some(format!("“{caption}”")),
        _ => None,
    };
    view! {
        <section class="review stack" aria-label="Review">
            <h2 class="lead" hidden=move || screen.dispute.read().is_some()>{format!("You are applying to {job}")}</h2>
            {doubt.map(|button| note("info", text("doubt", format!("jobwalk cannot tell whether {button} sends the application."))))}
            {is_repeat.then(|| note("warn", text("strong repeat", "You have sent these answers once. Sending them again may apply twice.")))}
            <Checks screen />
            {lacks_cv.then(|| note("warn", text("strong no-cv", "No CV is attached.")))}
            <Listed name="not-uploaded" title="A file is not uploaded" lines=not_uploaded />
            <Listed name="empty-required" title=empty_title lines=empty />
            <Listed name="overwritten" title="The page changed your answers" lines=review.overwritten.iter().map(overwritten).collect() />
            <Listed name="objections" title="The page objects" lines=errors />
            {match changes {
                Some(changes) => view! { <Changes changes />{folded("All answers", view! { <Steps steps /> }.into_any())} }.into_any(),
                None => view! { <Steps steps /> }.into_any(),
            }}
        </section>
    }
}
