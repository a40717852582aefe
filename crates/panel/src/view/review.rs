//! Every answer as the page now has it, before anything is sent.

use leptos::prelude::*;
use protocol::approval::{Answer, FormStep};
use session::{Change, Doubt, Overwritten, Review};
use ui::language::job_names;
use ui::{Note, Tone, t, translated};
use words::counted;

use super::offers::ReviewOffers;
use crate::screen::Screen;

#[component]
fn AnswerLine(answer: Answer, #[prop(optional)] was: Option<Vec<String>>) -> impl IntoView {
    let (class, value) = match &answer.not_uploaded {
        Some(name) => ("value blank", translated(format!("{name}, not uploaded"))),
        None if !answer.answered && answer.required => ("value blank", t("Empty, and required").to_owned()),
        None if !answer.answered => ("value blank", t("Empty").to_owned()),
        None if answer.values.is_empty() => ("value blank", t("Answered").to_owned()),
        None => ("value", answer.values.join(", ")),
    };
    let was = was.map(|was| {
        if was.is_empty() { t("Was empty").to_owned() } else { translated(format!("Was “{}”", was.join(", "))) }
    });
    view! {
        <li>
            <div class="answer" data-answer=answer.question.clone()>
                <span class="label">{answer.label()}</span>
                <span class=class>{value}</span>
                {was.map(|was| view! { <span class="note-line">{was}</span> })}
                {answer.by_agent.then(|| view! { <span class="note-line by-agent">{t("Filled by an agent")}</span> })}
            </div>
        </li>
    }
}

#[component]
fn Steps(steps: Vec<FormStep>) -> impl IntoView {
    let are_several = steps.len() > 1;
    view! {
        <div>
            {(1..).zip(steps).map(|(number, step)| view! {
                {are_several.then(|| view! { <h3>{translated(format!("Step {number}: {}", step.title))}</h3> })}
                <ul class="answers">
                    {step.answers.into_iter().map(|answer| view! { <AnswerLine answer /> }).collect_view()}
                </ul>
            }).collect_view()}
        </div>
    }
}

#[component]
fn Remark(tone: Tone, class: &'static str, children: Children) -> impl IntoView {
    view! {
        <Note tone>
            <span class=class>{children()}</span>
        </Note>
    }
}

/// Nothing, if it has no lines.
#[component]
fn Problems(
    #[prop(default = Tone::Warn)] tone: Tone,
    name: &'static str,
    #[prop(into)] title: String,
    lines: Vec<String>,
) -> impl IntoView {
    (!lines.is_empty()).then(|| {
        view! {
            <Note tone>
                <div class=format!("stack {name}")>
                    <span class="strong">{title}</span>
                    <ul class="lines">
                        {lines.into_iter().map(|line| view! { <li>{line}</li> }).collect_view()}
                    </ul>
                </div>
            </Note>
        }
    })
}

/// What the tracker and the documents' checks say.
#[component]
fn Checks(screen: Screen) -> impl IntoView {
    move || {
        let card = screen.card.get()?;
        if screen.dispute.read().is_some() {
            return None;
        }
        let refusals: Vec<String> = card.refusals.iter().map(|refusal| translated(&refusal.message)).collect();
        let lacks_cv = screen.review.read().as_ref().is_some_and(|review| review.lacks_cv);
        let passes = card.faults.as_ref().is_some_and(Vec::is_empty) && !lacks_cv;
        Some(view! {
            {refusals.is_empty().then(|| view! {
                <Remark tone=Tone::Good class="gate">{t("Your tracker has nothing against this application.")}</Remark>
            })}
            <Problems tone=Tone::Bad name="gate" title=t("jobwalk advises against sending") lines=refusals />
            {passes.then(|| view! {
                <Remark tone=Tone::Good class="checks">{t("Your documents pass jobwalk's checks.")}</Remark>
            })}
            <Problems
                name="checks"
                title=t("Look at this first")
                lines=card.faults.iter().flatten().map(translated).collect()
            />
        })
    }
}

fn overwritten_line(Overwritten { question, wrote, now }: &Overwritten) -> String {
    let now = if now.is_empty() { t("empty").to_owned() } else { format!("“{now}”") };
    translated(format!("{question}: jobwalk wrote “{wrote}”, and it is now {now}."))
}

#[component]
fn Changes(changes: Vec<Change>, steps: Vec<FormStep>) -> impl IntoView {
    let title =
        if changes.is_empty() { t("Nothing changed since you approved") } else { t("Changed since you approved") };
    view! {
        <h3>{title}</h3>
        <ul class="answers changes">
            {changes.into_iter().map(|Change { answer, was }| view! { <AnswerLine answer was /> }).collect_view()}
        </ul>
        <details>
            <summary>{t("All answers")}</summary>
            <Steps steps />
        </details>
    }
}

#[component]
pub fn ReviewAnswers(screen: Screen, review: Review) -> impl IntoView {
    let Review { job, steps, changes, errors, lacks_cv, doubt, was_sent, overwritten, .. } = review;
    let answers = || steps.iter().flat_map(|step| &step.answers);
    let unanswered = answers().filter(|answer| answer.required && !answer.answered && answer.not_uploaded.is_none());
    let empty: Vec<String> = unanswered.map(|answer| words::clip(&answer.label(), 90)).collect();
    let empty_title =
        translated(format!("{} still empty", counted(empty.len(), "required question is|required questions are")));
    let not_uploaded: Vec<String> = answers()
        .filter_map(|answer| answer.not_uploaded.as_ref())
        .map(|name| translated(format!("{name} is only chosen. Press the page's own Upload button.")))
        .collect();
    let overwritten = overwritten.iter().map(overwritten_line).collect();
    let is_repeat = changes.as_ref().is_some_and(Vec::is_empty) && errors.is_empty() && was_sent;
    let errors = errors.iter().map(|(question, error)| format!("{}: {error}", words::clip(question, 60))).collect();
    let doubtful_button = match doubt {
        Some(Doubt::Unknown(caption) | Doubt::Beside(caption)) if caption.is_empty() => {
            Some(t("that button").to_owned())
        }
        Some(Doubt::Unknown(caption) | Doubt::Beside(caption)) => Some(format!("“{caption}”")),
        _ => None,
    };
    view! {
        <section class="review stack" aria-label=t("Review")>
            <h2 class="lead" hidden=move || screen.dispute.read().is_some()>
                {translated(format!("You are applying to {}", job_names(&job)))}
            </h2>
            {doubtful_button.map(|button| view! {
                <Remark tone=Tone::Info class="doubt">
                    {translated(format!("jobwalk cannot tell whether {button} sends the application."))}
                </Remark>
            })}
            {is_repeat.then(|| view! {
                <Remark tone=Tone::Warn class="strong repeat">
                    {t("You have sent these answers once. Sending them again may apply twice.")}
                </Remark>
            })}
            <Checks screen />
            {lacks_cv.then(|| view! {
                <Remark tone=Tone::Warn class="strong no-cv">{t("No CV is attached.")}</Remark>
            })}
            <Problems name="not-uploaded" title=t("A file is not uploaded") lines=not_uploaded />
            <Problems name="empty-required" title=empty_title lines=empty />
            <Problems name="overwritten" title=t("The page changed your answers") lines=overwritten />
            <Problems name="objections" title=t("The page objects") lines=errors />
            <ReviewOffers screen />
            {match changes {
                Some(changes) => view! { <Changes changes steps /> }.into_any(),
                None => view! { <Steps steps /> }.into_any(),
            }}
        </section>
    }
}
