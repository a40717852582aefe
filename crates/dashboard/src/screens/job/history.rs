//! What happened to a job, and what was sent for it.

use domain::event::{Actor, Event, EventKind};
use domain::job::JobId;
use leptos::prelude::*;
use protocol::approval::{Answer, Receipt};
use ui::{List, Note, Tone, t, translated};
use words::counted;

use crate::components::Section;
use crate::text::{capital, dotted};
use crate::time;

fn title_of(event: &Event) -> String {
    let standing = event.closure.map(|closure| closure.name()).or(event.status.map(|status| status.name())).map(t);
    let what_happened = match event.kind {
        EventKind::Status => "",
        EventKind::Override => t("Went on despite a warning"),
        EventKind::Approved => t("Approved the application"),
        EventKind::Attempt => t("Sent"),
        EventKind::NotSent => t("It did not leave the form"),
        EventKind::Unapproved => t("Sent without an approval"),
        EventKind::Confirmed => t("The page confirmed it"),
        EventKind::SelfReported => t("Said that it went through"),
        EventKind::NotApplied => t("Said that it did not go through"),
        EventKind::Replied => t("The employer replied"),
        EventKind::Corrected => t("Made a rule"),
        EventKind::Interview => t("Interview recorded"),
        EventKind::TailoredCv => t("Tailored CV"),
        EventKind::Fit => t("A second opinion"),
        EventKind::Gone => t("No longer listed"),
        EventKind::Relisted => t("Listed again"),
        EventKind::Returned => t("Judged again"),
        EventKind::Unchecked => t("Needs a browser"),
        EventKind::Unmerged => t("Merge undone"),
        other => {
            let name = translated(other.name());
            return dotted([Some(capital(&name).as_str()), standing.filter(|it| *it != name)]);
        }
    };
    capital(&dotted([Some(what_happened), standing]))
}

#[component]
fn HistoryEntry(job: JobId, event: Event) -> impl IntoView {
    let actor = if event.actor == Actor::User { t("you").into() } else { translated(event.actor.name()) };
    let is_jobwalks = matches!(event.actor, Actor::Jobwalk | Actor::Sweep | Actor::Mail)
        || matches!(event.kind, EventKind::Letter | EventKind::TailoredCv | EventKind::Undone)
        || (event.kind == EventKind::Edited && event.evidence.is_none());
    let reason = event.reason.clone().map(|reason| if is_jobwalks { translated(reason) } else { reason });
    let elsewhere = (event.job != job).then_some(t("in a merged entry"));
    view! {
        <div class="words">
            <span class="strong">{title_of(&event)}</span>
            <span class="muted">{dotted([Some(&*time::day(event.at)), Some(&actor), elsewhere])}</span>
            {reason.map(|reason| view! { <span>{reason}</span> })}
            {event.evidence.as_ref().map(|evidence| view! {
                <span class="quote muted">{words::clip(evidence, 200)}</span>
            })}
        </div>
    }
}

#[component]
pub fn HistorySection(id: JobId, events: Vec<Event>) -> impl IntoView {
    view! {
        <Section title=t("History")>
            <List class="timeline" each=events.into_iter().rev().collect() let:event>
                <HistoryEntry job=id event />
            </List>
        </Section>
    }
}

#[component]
pub fn ReceiptSection(receipt: Receipt) -> impl IntoView {
    let answers: Vec<Answer> = receipt.steps.into_iter().flat_map(|step| step.answers).collect();
    let (tone, proof) = match receipt.confirmation {
        Some(words) => (Tone::Good, translated(format!("The page said: “{words}”"))),
        None => (Tone::Info, t("Recorded on your word. jobwalk saw no confirmation.").to_owned()),
    };
    view! {
        <Section title=translated(format!("Receipt of {}", time::day(receipt.at)))>
            <div class="stack">
                <Note tone>{proof}</Note>
                <details>
                    <summary>{translated(format!("What you sent: {}", counted(answers.len(), "answer")))}</summary>
                    <List each=answers let:answer>
                        <div class="words">
                            <span class="muted">{answer.label()}</span>
                            <span class="advert">
                                {if answer.answered { answer.in_words() } else { translated(answer.in_words()) }}
                            </span>
                        </div>
                    </List>
                </details>
                <details>
                    <summary>{t("The posting as it was then")}</summary>
                    <p class="advert">{receipt.posting_text}</p>
                </details>
            </div>
        </Section>
    }
}
