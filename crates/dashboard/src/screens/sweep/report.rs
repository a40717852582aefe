//! A sweep's report, and the sweep that is under way.

use domain::job::{JobId, Status};
use leptos::prelude::*;
use protocol::sources::Trouble;
use protocol::sweep::{Cut, Find, Report, ReportGet, ReportedEvent, SweepGet, SweepStart, SweepState, Unchecked};
use ui::language::job_name;
use ui::route::{Route, SweepTab};
use ui::{Button, ButtonKind, List, Note, Tone, t, translated};
use words::counted;

use super::refusal;
use crate::components::{
    BoardCredit, CommandButton, EmptyState, Item, ListSection, Load, Points, PostingLink, TextSection, Tools,
};
use crate::host::{HostResult, call, run};
use crate::moves::MoveButton;
use crate::screens::interviews::InterviewItem;
use crate::text::{dotted, shown_fact};
use crate::{files, time};

fn describe(find: &Find, is_detailed: bool) -> String {
    let standing = [find.queued.then_some(t("Queued")), (!find.verified).then_some(t("Not verified"))];
    let facts: Vec<String> = find.facts.iter().map(|fact| shown_fact(fact)).collect();
    let mut lines = vec![dotted(standing.into_iter().chain(facts.iter().map(|fact| Some(fact.as_str()))))];
    for (label, entries) in [(t("You have: "), &find.held), (t("Missing: "), &find.missing)] {
        if is_detailed && !entries.is_empty() {
            lines.push(label.to_owned() + &entries.join(", "));
        }
    }
    lines.extend(find.notes(is_detailed).iter().map(|note| t("Note: ").to_owned() + &translated(note)));
    lines.extend(find.provisional.then(|| t(ui::PROVISIONAL).to_owned()));
    lines.extend(find.written.iter().map(translated));
    lines.join("\n")
}

/// The report's jobs that can still be turned down.
#[derive(Clone)]
struct OpenJobs(Vec<JobId>);

/// `otherwise` stands in its place for a job that was dropped or applied for.
#[component]
fn RefuseButton(job: JobId, #[prop(optional_no_strip)] otherwise: Option<&'static str>) -> impl IntoView {
    let refuse = move || refusal::ask(move || async move { Ok(job) }, || ());
    match use_context::<OpenJobs>().is_some_and(|open| open.0.contains(&job)) {
        true => view! { <Button kind=ButtonKind::Link action="refuse" on_press=refuse>{t("Not for me…")}</Button> }
            .into_any(),
        false => otherwise.map(|words| view! { <span class="muted">{words}</span> }).into_any(),
    }
}

#[component]
fn Finds(title: &'static str, finds: Vec<Find>, count: u32, #[prop(optional)] is_detailed: bool) -> impl IntoView {
    let has_more = count as usize > finds.len();
    view! {
        <ListSection title=format!("{title} ({count})") each=finds let:find>
            <Tools slot>
                {has_more.then(|| view! { <a href=Route::jobs_with(Status::Scored).href()>{t("Show all")}</a> })}
            </Tools>
            <Item title=find.name.clone() job=find.job about=describe(&find, is_detailed)>
                <BoardCredit credit=find.credit url=find.url.clone() />
                <Points score=find.score is_provisional=find.provisional />
                <PostingLink url=find.url />
                <RefuseButton job=find.job otherwise=Some(t("Dealt with")) />
            </Item>
        </ListSection>
    }
}

#[component]
fn Events(title: &'static str, events: Vec<ReportedEvent>) -> impl IntoView {
    view! {
        <ListSection title each=events let:event>
            <Item title=event.name job=event.job about=event.words>
                <RefuseButton job=event.job />
            </Item>
        </ListSection>
    }
}

#[component]
fn DropReason(cut: Cut) -> impl IntoView {
    let Cut { reason, count, example } = cut;
    let about = format!("{}{}: “{}”", if count > 1 { t("Such as ") } else { "" }, example.name, example.words);
    view! {
        <Item title=format!("{} ({count})", translated(reason)) about>
            <a href=Route::job(example.job).href()>{t("Look")}</a>
        </Item>
    }
}

#[component]
fn SourceTroubles(tone: Tone, state: &'static str, troubles: Vec<Trouble>) -> impl IntoView {
    let note = |trouble: Trouble| {
        view! {
            <Note tone>
                <div class="actions">
                    <span class="strong">{format!("{} {state}:", trouble.source)}</span>
                    <span>{ui::problem_in_words(trouble.problem)}</span>
                </div>
            </Note>
        }
    };
    troubles.into_iter().map(note).collect_view()
}

async fn save_as_markdown(number: i64) -> HostResult {
    let written = call(ReportGet { number: Some(number), markdown: true }).await?;
    files::save_text(&format!("sweep-{}.md", written.report.at.timestamp().strftime("%Y-%m-%d")), &written.text);
    Ok(())
}

#[component]
fn WholeReport(report: Report) -> impl IntoView {
    let Report { id, needs, weak_count, .. } = report;
    provide_context(OpenJobs(report.still_open));
    let queued = report.strong.iter().chain(&report.fair).filter(|find| find.queued).map(|find| find.job);
    let queued = StoredValue::new(Vec::from_iter(queued));
    let once_dealt_with = move |job| queued.read_value().contains(&job).then(|| t("Dealt with"));
    let has_passed_audit = report.audit.is_empty();
    view! {
        <div class="flow report">
            <SourceTroubles tone=Tone::Bad state=t("failed") troubles=report.failures />
            <SourceTroubles tone=Tone::Warn state=t("is incomplete") troubles=report.incomplete />
            <div class="head">
                <div class="words">
                    <span class="headline">{translated(report.headline)}</span>
                    <span class="muted">{time::minute(report.at)}</span>
                </div>
                <Button kind=ButtonKind::Link action="markdown" on_press=move || run(save_as_markdown(id))>
                    {t("Save as a file")}
                </Button>
            </div>
            {(!needs.is_empty()).then(|| view! {
                <div class="numbered">
                    <ListSection title=t("Needs you") each=needs let:need>
                        <Item title=translated(&need.text) job=need.job>
                            <PostingLink url=need.url />
                            {need.job.map(|job| view! { <RefuseButton job otherwise=once_dealt_with(job) /> })}
                        </Item>
                    </ListSection>
                </div>
            })}
            <ListSection title=t("Interviews") each=report.interviews let:interview>
                <InterviewItem interview names_job=true />
            </ListSection>
            <Finds title=t("Above 70") finds=report.strong count=report.strong_count is_detailed=true />
            <Finds title=t("50 to 70") finds=report.fair count=report.fair_count />
            {(weak_count > 0).then(|| view! {
                <p class="muted">{translated(format!("{} scored under 50.", counted(weak_count, "posting")))}</p>
            })}
            <Events title=t("Applied") events=report.applied />
            <Events title=t("Replies") events=report.replies />
            <ListSection title=t("Gone from your queue") each=report.gone_from_the_queue let:event>
                <Item title=event.name job=event.job about=translated(event.words) />
            </ListSection>
            <Events title=t("Back after an earlier drop") events=report.returned />
            <ListSection title=t("Dropped") each=report.drops let:cut>
                <Tools slot>
                    <a href=Route::jobs_with(Status::Dropped).href()>{t("Show all")}</a>
                </Tools>
                <DropReason cut />
            </ListSection>
            <TextSection
                title=t("Sources")
                lines=report.health.iter().map(|change| translated(change.words())).collect()
            />
            <TextSection title=t("The audit failed") lines=report.audit.iter().map(translated).collect() />
            <TextSection title=t("Not delivered") lines=report.undelivered.iter().map(translated).collect() />
            {has_passed_audit.then(|| view! { <p class="muted">{t("The audit passed.")}</p> })}
        </div>
    }
}

#[component]
fn SweepControl(progress: Option<String>, stopped: Option<String>, sources: u32) -> impl IntoView {
    if let Some(progress) = progress {
        let words = translated(format!("Sweeping. {progress}. It goes on if you close this page."));
        return view! { <Note tone=Tone::Info>{words} <progress aria-label=t("Sweeping")></progress></Note> }
            .into_any();
    }
    view! {
        <div class="flow">
            {stopped.map(|why| view! {
                <Note tone=Tone::Warn>{translated(format!("The last sweep did not end. {why}"))}</Note>
            })}
            <div class="actions">
                <CommandButton kind=ButtonKind::Main action="sweep" command=SweepStart {}>
                    {t("Sweep now")}
                </CommandButton>
                <a href=Route::Sweep(SweepTab::Sources).href()>{translated(counted(sources, "source"))}</a>
            </div>
        </div>
    }
    .into_any()
}

#[component]
fn Sidebar(state: SweepState) -> impl IntoView {
    let SweepState { sources, progress, stopped, reports, unchecked, unchecked_count } = state;
    if sources == 0 && reports.is_empty() {
        return None;
    }
    let title = translated(format!("Open these with the panel ({unchecked_count})"));
    Some(view! {
        <div class="flow">
            <SweepControl progress stopped sources />
            <ListSection title each=unchecked let(Unchecked { job, why })>
                <Item title=job_name(&job) job=job.id about=translated(why)>
                    <PostingLink url=job.url.clone() />
                    <MoveButton action="drop" job to=(Status::Dropped, None)>{t("Drop")}</MoveButton>
                </Item>
            </ListSection>
            {(reports.len() > 1).then(|| view! {
                <details>
                    <summary>{t("All reports")}</summary>
                    <List class="lines" each=reports let((number, at))>
                        <a href=Route::Sweep(SweepTab::Report(Some(number))).href()>{time::minute(at)}</a>
                    </List>
                </details>
            })}
        </div>
    })
}

#[component]
fn NoReport(sources: u32) -> impl IntoView {
    if sources > 0 {
        let advice = t("Press “Sweep now”, or have it run by itself each morning.");
        return view! { <EmptyState title=t("No report yet") advice /> }.into_any();
    }
    let advice = t("Each morning, jobwalk can collect new postings, check them at the employer and queue the best. \
        It never applies.");
    view! {
        <EmptyState title=t("Tell jobwalk where to look") advice>
            <a class="main" href=Route::Sweep(SweepTab::Sources).href()>{t("Add a source")}</a>
        </EmptyState>
    }
    .into_any()
}

/// Draws its children with a report, by default the latest.
#[component]
fn LoadReport<Draw, Drawn>(
    number: Option<i64>,
    /// Say what to do while there is no report at all.
    #[prop(optional)]
    explains_none: bool,
    children: Draw,
) -> impl IntoView
where
    Draw: Fn(Report) -> Drawn + Copy + Send + 'static,
    Drawn: IntoView + 'static,
{
    // A memo, so that a running sweep's progress does not draw the report anew.
    let latest = RwSignal::new(None);
    let known = Memo::new(move |_| latest.get());
    let keep = move |state: SweepState| latest.set(Some((state.reports.is_empty(), state.sources)));
    let report = move || match known.get() {
        None => ().into_any(),
        Some((true, sources)) => explains_none.then(|| view! { <NoReport sources /> }).into_any(),
        Some((false, _)) => view! {
            <Load command=move || ReportGet { number, markdown: false } let:written>
                {children(written.report)}
            </Load>
        }
        .into_any(),
    };
    view! {
        <Load command=|| SweepGet {} children=keep />
        {report}
    }
}

#[component]
pub fn ReportTab(number: Option<i64>) -> impl IntoView {
    view! {
        <div class="split">
            <LoadReport number explains_none=true let:report>
                <WholeReport report />
            </LoadReport>
            <Load command=|| SweepGet {} let:state>
                <Sidebar state />
            </Load>
        </div>
    }
}

#[component]
fn Headline(report: Report) -> impl IntoView {
    const MOST_NAMED: usize = 3;
    let mut words = translated(format!("Sweep of {}: {}", time::day(report.at), report.headline));
    if !report.failures.is_empty() {
        let named: Vec<String> = report.failures.iter().take(MOST_NAMED).map(|it| translated(&it.source)).collect();
        let more = if report.failures.len() > MOST_NAMED { ", …" } else { "" };
        words = format!("{} {}{more}. {words}", t("Failed:"), named.join(", "));
    }
    let tone = if report.failures.is_empty() && report.audit.is_empty() { Tone::Info } else { Tone::Warn };
    view! {
        <Note tone>
            <div class="actions">
                <span>{words}</span>
                <a href=Route::Sweep(SweepTab::Report(None)).href()>{t("Read the report")}</a>
            </div>
        </Note>
    }
}

/// For the day's first screen.
#[component]
pub fn LatestSweepNote() -> impl IntoView {
    view! {
        <LoadReport number=None let:report>
            <Headline report />
        </LoadReport>
    }
}
