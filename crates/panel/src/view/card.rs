//! The job: what it is, and how it suits the person.

use std::sync::Arc;

use domain::fit::{Concern, Fit, PayVerdict};
use domain::job::Job;
use domain::posting::Posting;
use domain::terms::Mode;
use leptos::prelude::*;
use protocol::approval::RefusalCode;
use protocol::card::Card;
use session::{Action, Standing};
use ui::language::date;
use ui::{Button, ButtonKind, MatchDetails, MatchScore, Note, TextList, Tone, t, translated};
use words::counted;

use super::card_actions::{CardEditor, Editing};
use super::controls::TextArea;
use crate::app::{act, choose};
use crate::screen::{Screen, State};

fn way_of_working(posting: &Posting) -> Option<String> {
    let mode = posting.mode?;
    Some(match (posting.office_days, &posting.remote_in) {
        (Some(days), _) => translated(format!(
            "{}, {} days a week in the office",
            t(mode.name()),
            words::grouped(f64::from(days), "").trim_end_matches(if days.fract() == 0.0 { ' ' } else { '0' })
        )),
        (None, Some(limit)) if mode == Mode::Remote => {
            translated(format!("Remote in {}", words::clip(&limit.value.join(", "), 60)))
        }
        _ => t(mode.name()).to_owned(),
    })
}

fn facts(Card { posting, today, .. }: &Card, with_pay: bool) -> Vec<String> {
    let pay = if with_pay { posting.pay.as_ref().map(|pay| translated(pay.to_string())) } else { None };
    let contract = posting.contract.first().map(|contract| t(contract.name()).to_owned());
    let age = posting.posted.map(|posted| match usize::try_from((*today - posted).get_days()).unwrap_or(0) {
        0 => t("Posted today").to_owned(),
        days => translated(format!("Posted {} ago", counted(days, "day"))),
    });
    let closes = posting.closes.map(|day| translated(format!("Closes {}", date(&day.to_string()))));
    [
        posting.place_with_state().as_deref().map(ui::language::place),
        way_of_working(posting),
        pay,
        contract,
        age,
        closes,
    ]
    .into_iter()
    .flatten()
    .collect()
}

/// Without the posting's text, a score would be a guess.
fn shown_fit(card: &Card) -> Option<&Fit> {
    if card.posting.text.is_empty() { None } else { card.fit.as_ref() }
}

fn find_quote(words: String) {
    act(|tab| tab.find_quote(words));
}

/// The commute, the job's own files and the model's review.
#[component]
fn Extras(card: Arc<Card>, editing: RwSignal<Editing>) -> impl IntoView {
    let commute = card.fit.as_ref().and_then(|fit| fit.commute.as_ref());
    view! {
        <div class="stack extras">
            {commute.map(|commute| view! {
                <div class="line">
                    <span class="name">{t("Commute")}</span>
                    <div class="actions">
                        <span class="commute">{translated(commute.words())}</span>
                        <Button kind=ButtonKind::Link action="commute" on_press=move || editing.set(Editing::Commute)>
                            {t("Enter the time")}
                        </Button>
                    </div>
                </div>
            })}
            {(!card.documents.is_empty()).then(|| view! {
                <div class="line">
                    <span class="name">{t("Files")}</span>
                    <div class="actions">
                        {card.documents.iter().filter(|file| file.extension() == "pdf").map(|file| view! {
                            <span>{file.name.clone()}</span>
                        }).collect_view()}
                    </div>
                </div>
            })}
            {card.document_notes.iter().cloned().map(|words| view! {
                <Note tone=Tone::Info>
                    <span>{translated(words)}</span>
                </Note>
            }).collect_view()}
            {card.opinion.split_first().map(|(headline, details)| view! {
                <details>
                    <summary>{translated(headline)}</summary>
                    <TextList class="lines opinion" lines=details.to_vec() />
                </details>
            })}
        </div>
    }
}

#[component]
fn CompanyHistory(jobs: Vec<Job>) -> impl IntoView {
    let line = |job: &Job| format!("{}: {}, {}", job.title, t(job.status.name()), date(&job.updated.to_string()));
    (!jobs.is_empty()).then(|| {
        view! {
            <details>
                <summary>{translated(format!("{} at this company", counted(jobs.len(), "other job")))}</summary>
                <TextList lines=jobs.iter().map(line).collect() />
            </details>
        }
    })
}

#[component]
fn CardBody(card: Arc<Card>, is_applied: bool, editing: RwSignal<Editing>) -> impl IntoView {
    let fit = shown_fit(&card);
    let with_pay = is_applied || fit.is_none_or(|fit| fit.pay.verdict != PayVerdict::Meets);
    let fit_says_closed = fit.is_some_and(|fit| fit.blockers.iter().any(|blocker| blocker.kind == Concern::Closed));
    let refusals = card.refusals.iter().filter(|refusal| match refusal.code {
        RefusalCode::UnknownRole => false,
        RefusalCode::Closed => !fit_says_closed,
        _ => true,
    });
    view! {
        <TextList class="facts" lines=facts(&card, with_pay) />
        {(!is_applied).then(|| view! {
            {refusals.map(|refusal| refusal.message.clone()).map(|message| view! {
                <Note tone=Tone::Warn>
                    <span class="refusal">{translated(message)}</span>
                </Note>
            }).collect_view()}
            {fit.cloned().map(|fit| view! {
                <MatchDetails fit on_quote=find_quote on_claim=super::card_actions::claim />
            })}
            <Extras card=card.clone() editing />
        })}
        <CompanyHistory jobs=card.history.clone() />
    }
}

#[component]
fn FoundJob(card: Arc<Card>, is_brief: bool, is_applied: bool) -> impl IntoView {
    let posting = &card.posting;
    let is_unnamed = card.job.is_none() && (posting.title.is_none() || posting.company.is_none());
    let asks_for_names = is_unnamed && (is_brief || !posting.text.is_empty());
    let editing = RwSignal::new(if asks_for_names { Editing::Names } else { Editing::Nothing });
    let (title, company) = match &card.job {
        Some(job) => (job.title.clone(), job.company.clone()),
        None => (
            posting.title.clone().unwrap_or(t("Unnamed job").into()),
            posting.company.clone().unwrap_or(t("Company not stated").into()),
        ),
    };
    view! {
        <section class="card" aria-label=t("The job")>
            <div class="top">
                <div>
                    <h2>{title}</h2>
                    <p class="company">{company}</p>
                </div>
                {shown_fit(&card).map(|fit| view! {
                    <MatchScore score=fit.score is_blocked=!fit.blockers.is_empty() />
                })}
            </div>
            {(!is_brief).then(|| view! { <CardBody card=card.clone() is_applied editing /> })}
            <CardEditor card=card.clone() is_brief editing />
        </section>
    }
}

/// For a page in which no job was found.
#[component]
fn AddByHand() -> impl IntoView {
    let pasted = RwSignal::new(String::new());
    let add = move || choose(Action::InsistOnJob(pasted.get_untracked()));
    view! {
        <div class="manual">
            <details>
                <summary>{t("Is this a job after all?")}</summary>
                <div class="stack">
                    <TextArea label=t("Paste the posting, or leave this empty to use the page") value=pasted rows=5 />
                    <Button action="add-anyway" on_press=add>{t("Add anyway")}</Button>
                </div>
            </details>
        </div>
    }
}

#[component]
pub fn JobCard(screen: Screen, is_reviewing: Memo<bool>) -> impl IntoView {
    let is_applied =
        Memo::new(move |_| matches!(screen.page.read().standing, Standing::Confirmed { .. } | Standing::Reported));
    let may_add = Memo::new(move |_| {
        screen.page.with(|page| page.state == State::Ready && !page.unreadable && !page.is_application)
            && screen.setup.read().is_none()
    });
    move || match screen.card.get() {
        Some(card) => view! { <FoundJob card is_brief=is_reviewing.get() is_applied=is_applied.get() /> }.into_any(),
        None if may_add.get() => view! { <AddByHand /> }.into_any(),
        None => ().into_any(),
    }
}
