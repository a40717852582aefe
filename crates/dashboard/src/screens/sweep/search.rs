//! Searching the sources now, and the trial of set-up.

use domain::job::{Job, Status};
use leptos::prelude::*;
use protocol::jobs::JobSet;
use protocol::sources::{Found, Hit, HitAdd, Search};
use ui::route::Route;
use ui::{Button, List, Note, Tone};
use ui::{PROVISIONAL, t, translated};
use words::counted;

use super::refusal;
use crate::components::{BoardCredit, Checkbox, CustomItem, Form, FormValues, Input, Notes, Points, Section, WebLink};
use crate::host::{HostResult, call, run};
use crate::text::{capital, dotted};

#[component]
fn Searching() -> impl IntoView {
    view! {
        <Note tone=Tone::Info>
            {t("Asking your sources. jobwalk is polite to them, so this can take a minute.")}
            <progress aria-label=t("Searching")></progress>
        </Note>
    }
}

/// What the person can do with a posting that was found.
#[derive(Clone, Copy)]
enum HitTools {
    Track,
    Rate,
}

async fn track(hit: Hit, tracked: RwSignal<Option<Job>>) -> HostResult {
    tracked.try_set(Some(call(HitAdd { hit }).await?));
    Ok(())
}

#[component]
fn TrackButton(hit: Hit) -> impl IntoView {
    let tracked = RwSignal::new(hit.job.clone());
    let hit = StoredValue::new(hit);
    let on_press = move || run(track(hit.get_value(), tracked));
    move || match tracked.get() {
        Some(job) => view! { <a href=Route::job(job.id).href()>{capital(t(job.standing()))}</a> }.into_any(),
        None => view! { <Button action="track" on_press>{t("Track")}</Button> }.into_any(),
    }
}

/// What became of a rated posting.
type Rating = RwSignal<Option<&'static str>>;

async fn want(hit: Hit, rating: Rating) -> HostResult {
    let mut job = call(HitAdd { hit }).await?;
    if job.status < Status::Queued {
        job = call(JobSet { id: job.id, status: Some(Status::Queued), ..JobSet::default() }).await?;
    }
    rating.try_set(Some(t(job.standing())));
    Ok(())
}

fn ask_why_not(hit: Hit, rating: Rating) {
    let track = move || {
        let hit = hit.clone();
        async move { Ok(call(HitAdd { hit }).await?.id) }
    };
    refusal::ask(track, move || _ = rating.try_set(Some(t(Status::Dropped.name()))));
}

#[component]
fn RateButtons(hit: Hit) -> impl IntoView {
    let decided = hit.job.as_ref().filter(|job| job.status >= Status::Queued);
    let rating = Rating::new(decided.map(|job| t(job.standing())));
    let hit = StoredValue::new(hit);
    move || match rating.get() {
        Some(rating) => view! { <span class="muted">{capital(rating)}</span> }.into_any(),
        None => view! {
            <div class="actions">
                <Button action="want" on_press=move || run(want(hit.get_value(), rating))>{t("Suits me")}</Button>
                <Button action="refuse" on_press=move || ask_why_not(hit.get_value(), rating)>
                    {t("Not for me…")}
                </Button>
            </div>
        }
        .into_any(),
    }
}

fn describe(hit: &Hit) -> String {
    let (posting, pay) = (&hit.posting, hit.posting.pay.as_ref().map(|pay| translated(pay.to_string())));
    let (place, mode) =
        (posting.place_with_state().as_deref().map(ui::language::place), posting.mode.map(|mode| mode.name()));
    let origin = format!("{} {}{}", t("from"), hit.source, if hit.verified { "" } else { t(", not verified") });
    let place = if place.as_deref() == mode { None } else { place.as_deref() };
    let facts = dotted([posting.company.as_deref(), place, mode.map(t), pay.as_deref(), Some(&origin)]);
    let blockers = hit.fit.blockers.iter().map(|blocker| translated(format!("Ruled out: {}", blocker.summary)));
    [facts]
        .into_iter()
        .chain(hit.fit.provisional.then(|| t(PROVISIONAL).to_owned()))
        .chain(blockers)
        .chain(hit.fit.likely_blocker().map(|flag| translated(&flag.summary)))
        .collect::<Vec<_>>()
        .join("\n")
}

#[component]
fn HitItem(hit: Hit, tools: HitTools) -> impl IntoView {
    let title = hit.posting.title.clone().unwrap_or_default();
    let heading = view! { <WebLink class="strong" url=hit.posting.url.clone()>{title}</WebLink> };
    view! {
        <CustomItem heading about=describe(&hit)>
            <BoardCredit credit=hit.posting.credit.clone() url=Some(hit.posting.url.clone()) />
            <Points score=hit.fit.score is_provisional=hit.fit.provisional />
            {match tools {
                HitTools::Track => view! { <TrackButton hit /> }.into_any(),
                HitTools::Rate => view! { <RateButtons hit /> }.into_any(),
            }}
        </CustomItem>
    }
}

#[component]
fn Results(found: Found, tools: HitTools) -> impl IntoView {
    let Found { failures, count, hits } = found;
    let messages = failures
        .iter()
        .map(|failure| format!("{}: {}", failure.source, ui::problem_in_words(&failure.problem)))
        .collect();
    let title = match hits.len() {
        shown if shown == count as usize => translated(counted(shown, "posting")),
        shown => translated(format!("The best {shown} of {count} postings")),
    };
    view! {
        <div class="flow">
            <Notes tone=Tone::Warn messages />
            <Section title>
                <List each=hits if_empty=t("No posting matches. Try fewer words, or add a source.") let:hit>
                    <HitItem hit tools />
                </List>
            </Section>
        </div>
    }
}

/// A form with its children as fields, and what its last search found.
#[component]
fn Searcher(
    verb: &'static str,
    command: fn(&FormValues) -> Search,
    tools: HitTools,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let found = RwSignal::new(None::<Found>);
    let is_searching = RwSignal::new(false);
    let on_send = async move |values: FormValues| {
        is_searching.set(true);
        let outcome = call(command(&values)).await;
        is_searching.try_set(false);
        found.try_set(outcome.as_ref().ok().cloned());
        outcome.map(drop)
    };
    let results = move || {
        if is_searching.get() {
            return view! { <Searching /> }.into_any();
        }
        found.get().map(|found| view! { <Results found tools /> }).into_any()
    };
    view! {
        <div class="flow">
            <Form verb on_send>{children.map(|children| children())}</Form>
            {results}
        </div>
    }
}

#[component]
pub fn SearchTab() -> impl IntoView {
    let command = |values: &FormValues| Search {
        words: values.given("words").into_iter().collect(),
        location: values.given("location"),
        hide_mismatches: values.is_checked("hide"),
        ..Search::default()
    };
    view! {
        <div class="narrow">
            <Searcher verb=t("Search") command tools=HitTools::Track>
                <Input name="words" label=t("Title or keywords") kind="search" />
                <Input name="location" label=t("Place, or “remote”") />
                <Checkbox name="hide" label=t("Hide jobs that do not suit me") checked=true />
            </Searcher>
        </div>
    }
}

#[component]
pub fn Trial() -> impl IntoView {
    let command = |_: &FormValues| Search { hide_mismatches: true, limit: Some(10), ..Search::default() };
    view! {
        <div class="flow">
            <p>
                {t("These are postings that the sweep would let through. \
                Say why one is wrong for you, and that becomes a rule.")}
            </p>
            <Searcher verb=t("Show me ten postings") command tools=HitTools::Rate />
        </div>
    }
}

/// Searches as soon as it is shown.
#[component]
pub fn BestJobs() -> impl IntoView {
    let outcome = RwSignal::new(None);
    leptos::task::spawn_local(async move {
        outcome.try_set(Some(call(Search { hide_mismatches: true, limit: Some(10), ..Search::default() }).await));
    });
    move || match outcome.get() {
        None => view! { <Searching /> }.into_any(),
        Some(Ok(found)) => view! { <Results found tools=HitTools::Rate /> }.into_any(),
        Some(Err(failure)) => {
            view! { <Note tone=Tone::Bad><ui::Explanation message=failure.message /></Note> }.into_any()
        }
    }
}
