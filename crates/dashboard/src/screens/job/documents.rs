//! A job's letter and tailored CV: where they stand, and their editor.

use domain::job::JobId;
use leptos::prelude::*;
use protocol::job_documents::{
    Checked, CoverLetter, CvTailor, JobCheck, JobDocumentKind, JobDocumentOpen, JobDocumentRemove, JobReview,
    Judgement, OpenDocument,
};
use protocol::writing::{DiffLine, LineChange, Remark, Severity};
use ui::route::{JobPage, Route};
use ui::{Button, ButtonKind, List, Note, TextList, Tone, t, translated};
use words::markdown::plain;

use super::advert::ask_advert;
use super::key_terms::KeyTerms;
use super::letter_notes::{Citations, Motives};
use crate::components::{CommandButton, Item, Load, Notes, Page, Section, TextSection, Tools, dialog};
use crate::editor::{Editing, Editor, Source};
use crate::host::{HostResult, call, send};
use crate::navigation::{go, redirect};
use crate::screens::model::ModelAtWork;
use crate::text::dotted;
use crate::{drafts, time, toast};

fn forget_edits(job: JobId, kind: JobDocumentKind) {
    drafts::forget(&Source::OfJob(job, kind).draft_key());
}

fn title_of(kind: JobDocumentKind) -> &'static str {
    match kind {
        JobDocumentKind::Letter => t("Cover letter"),
        JobDocumentKind::Cv => t("Tailored CV"),
    }
}

async fn draft(job: JobId, kind: JobDocumentKind, again: bool) -> HostResult {
    let role = job.to_string();
    let shown = match kind {
        JobDocumentKind::Letter => Some(call(CoverLetter { role, again, ..CoverLetter::default() }).await?),
        JobDocumentKind::Cv => call(CvTailor { role, again, ..CvTailor::default() }).await?,
    };
    forget_edits(job, kind);
    let lasting = call(JobDocumentOpen { job, kind }).await?.map(|document| document.notes).unwrap_or_default();
    let passing = shown.into_iter().flat_map(|document| document.notes).filter(|note| !lasting.contains(note));
    toast::say(passing.take(3).map(translated).collect::<Vec<_>>().join(" "));
    Ok(())
}

fn ask_remove(job: JobId, kind: JobDocumentKind) {
    dialog::confirm(
        t("Delete this text?"),
        t("The job then gets your usual documents."),
        t("Delete"),
        async move || {
            forget_edits(job, kind);
            go(Route::job(job));
            send(JobDocumentRemove { job, kind }).await
        },
    );
}

fn ask_draft_anew(job: JobId, kind: JobDocumentKind) {
    dialog::confirm(t("Draft it anew?"), t("The present text is lost."), t("Draft anew"), async move || {
        go(Route::Job(job, JobPage::NewDocument(kind)));
        Ok(())
    });
}

#[component]
fn RemarkNote(remark: Remark) -> impl IntoView {
    let Remark { severity, excerpt, hint, .. } = remark;
    let tone = if severity == Severity::Error { Tone::Bad } else { Tone::Warn };
    view! {
        <Note tone>
            <div class="stack remark">
                {(!excerpt.is_empty()).then(|| view! { <mark>{excerpt}</mark> })}
                <span>{translated(hint)}</span>
            </div>
        </Note>
    }
}

#[component]
fn DifferenceLine(line: (LineChange, String)) -> impl IntoView {
    let (change, text) = line;
    let point = plain(text.trim_start_matches(['-', '#'])).replace(" | ", ", ");
    let name = format!("{}: ", translated(change.name()));
    match change {
        LineChange::Heading => view! { <span class="strong">{point}</span> }.into_any(),
        LineChange::Cut => view! { <span><del>{name}</del>{point}</span> }.into_any(),
        _ => view! { <span><ins>{name}</ins>{point}</span> }.into_any(),
    }
}

#[component]
fn Difference(lines: Vec<DiffLine>) -> impl IntoView {
    if lines.is_empty() {
        return None;
    }
    let shown = LineChange::all_in(&lines);
    Some(view! {
        <Section title=t("Difference from your CV")>
            <List class="lines difference" each=shown if_empty=t("None. Your CV suits this job as it is.") let:line>
                <DifferenceLine line />
            </List>
        </Section>
    })
}

fn written_by(author: &str) -> String {
    if author == "you" { t("Written by you").into() } else { translated(format!("Written by {author}")) }
}

/// What is known of the text as it was last saved.
#[component]
fn DocumentNotes(opened: OpenDocument, editing: Editing) -> impl IntoView {
    let OpenDocument { job, document, remarks, notes, motives, key_terms, word_offers, .. } = opened;
    let about = dotted([
        Some(&*ui::language::job_name(&job)),
        Some(&written_by(&document.author)),
        Some(&time::ago(document.at)),
    ]);
    view! {
        <p class="muted">{about}</p>
        {(!document.accepted).then(|| view! {
            <Note tone=Tone::Warn>{t("This was drafted for you. Read it: it is attached only once you use it.")}</Note>
        })}
        {remarks.is_empty().then(|| view! {
            <Note tone=Tone::Good>{t("Each claim in it is in your CV, profile or achievements.")}</Note>
        })}
        {remarks.into_iter().map(|remark| view! { <RemarkNote remark /> }).collect_view()}
        <Notes tone=Tone::Info messages=notes.iter().map(translated).collect() />
        <Motives job=job.id editing questions=motives />
        <KeyTerms job=job.id editing terms=key_terms offers=word_offers />
    }
}

#[component]
fn DocumentEditor(job: JobId, kind: JobDocumentKind) -> impl IntoView {
    let (editing, stored) = (Editing::of(Source::OfJob(job, kind)), RwSignal::new(None::<OpenDocument>));
    let follow = move |opened: Option<OpenDocument>| {
        opened.iter().for_each(|opened| editing.follow(opened.document.text.clone()));
        stored.set(opened);
    };
    let is_unread = move || stored.read().as_ref().is_some_and(|opened| !opened.document.accepted);
    let verb = Signal::derive(move || if is_unread() { t("Use this letter") } else { t("Save") });
    view! {
        <Load command=move || JobDocumentOpen { job, kind } children=follow />
        <Editor editing verb>
            <Tools slot>
                <Button kind=ButtonKind::Link action="again" on_press=move || ask_draft_anew(job, kind)>
                    {t("Draft it anew…")}
                </Button>
                <Button kind=ButtonKind::LinkDanger action="remove-paper" on_press=move || ask_remove(job, kind)>
                    {t("Delete…")}
                </Button>
            </Tools>
            {move || stored.get().map(|opened| view! { <DocumentNotes opened editing /> })}
        </Editor>
        {move || stored.get().map(|OpenDocument { gaps, difference, citations, .. }| view! {
            <Citations citations />
            <TextSection title=t("The job also asks for") lines=gaps />
            <Difference lines=difference />
        })}
    }
}

async fn draft_if_needed(job: JobId, kind: JobDocumentKind, again: bool) -> HostResult {
    if again || call(JobDocumentOpen { job, kind }).await?.is_none() {
        draft(job, kind, again).await?;
    }
    if again {
        redirect(Route::Job(job, JobPage::Document(kind)));
    }
    Ok(())
}

/// Drafts the document first, if there is none or `again`.
#[component]
pub fn DocumentScreen(job: JobId, kind: JobDocumentKind, again: bool) -> impl IntoView {
    view! {
        <Page title=title_of(kind)>
            <Tools slot>
                <a class="plain" href=Route::job(job).href()>{t("Back to the job")}</a>
            </Tools>
            <ModelAtWork doing=t("Drafting") work=draft_if_needed(job, kind, again)>
                <DocumentEditor job kind />
            </ModelAtWork>
        </Page>
    }
}

#[component]
fn DocumentItem(job: JobId, kind: JobDocumentKind, needs_advert: bool) -> impl IntoView {
    let about = |opened: &OpenDocument| {
        let unread = (!opened.document.accepted).then_some(t("Waits for you to read it"));
        dotted([unread, Some(&written_by(&opened.document.author))])
    };
    view! {
        <Load command=move || JobDocumentOpen { job, kind } let:opened>
            <Item title=title_of(kind) about=opened.as_ref().map_or(t("None yet").into(), about)>
                {if opened.is_none() && needs_advert {
                    let on_press = move || ask_advert(job, String::new());
                    view! { <Button action="add-advert" on_press>{t("Add the advert first")}</Button> }.into_any()
                } else {
                    let href = Route::Job(job, JobPage::Document(kind)).href();
                    view! {
                        <a class="plain" href=href>{if opened.is_some() { t("Open") } else { t("Draft") }}</a>
                    }.into_any()
                }}
            </Item>
        </Load>
    }
}

#[component]
fn Checks(job: JobId, checked: Checked) -> impl IntoView {
    let Checked { passed, checks, verdict } = checked;
    let faults = checks.into_iter().flat_map(|check| check.faults).map(translated).collect();
    let (review, needs_review) = match verdict {
        Some(verdict) if verdict.is_void => (Some(t("They have changed since their review.").to_owned()), true),
        Some(verdict) if verdict.verdict == Judgement::Pass => {
            (Some(translated(format!("Reviewed {}.", time::ago(verdict.at)))), false)
        }
        _ => (None, true),
    };
    let command = JobReview { id: job, verdict: Judgement::Pass, notes: None };
    view! {
        <div class="stack">
            {if passed {
                view! { <Note tone=Tone::Good>{t("What Autofill would attach passes every check.")}</Note> }.into_any()
            } else {
                view! { <Note tone=Tone::Warn><TextList lines=faults /></Note> }.into_any()
            }}
            <div class="actions">
                {review.map(|review| view! { <span class="muted">{review}</span> })}
                {needs_review.then(|| view! {
                    <CommandButton kind=ButtonKind::Link action="reviewed" command>
                        {t("I have read them")}
                    </CommandButton>
                })}
            </div>
        </div>
    }
}

#[component]
pub fn DocumentsSection(job: JobId, has_advert: bool) -> impl IntoView {
    view! {
        <Section title=t("Documents")>
            <div class="stack">
                <ul class="items">
                    <li><DocumentItem job kind=JobDocumentKind::Letter needs_advert=false /></li>
                    <li><DocumentItem job kind=JobDocumentKind::Cv needs_advert=!has_advert /></li>
                    {has_advert.then(|| view! {
                        <li>
                            <Item title=t("Supporting statement") about=t("For a form that asks for one")>
                                <a class="plain" href=Route::Job(job, JobPage::Statement).href()>{t("Open")}</a>
                            </Item>
                        </li>
                    })}
                </ul>
                <Load command=move || JobCheck { id: job } let:checked>
                    <Checks job checked />
                </Load>
            </div>
        </Section>
    }
}
