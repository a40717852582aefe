//! What needs the person.

use domain::job::{Closure, Job, Status};
use leptos::prelude::*;
use protocol::approval::{AttemptEnd, OpenAttempt, Outcome};
use protocol::companies::{CompanySet, Namesakes};
use protocol::jobs::JobSet;
use protocol::onboarding::{SetupGet, SetupState};
use protocol::overview::{Brief, BriefGet, Caution, Count, Shortlist};
use ui::language::job_name;
use ui::route::{Route, SetupPage, SweepTab};
use ui::{Button, ButtonKind, Note, Tone, t, translated};
use words::counted;

use super::answers::ProposedAnswers;
use super::interviews::InterviewItem;
use super::job::merge::DuplicateItem;
use super::mail::MailboxProblemNote;
use super::mail::drafts::DraftItem;
use super::mail::inbox::MailItem;
use super::rules::RuleItem;
use super::setup;
use super::sweep::refusal;
use super::sweep::report::LatestSweepNote;
use crate::components::{
    CommandButton, CustomItem, EmptyState, Item, JobLink, ListSection, Load, Page, Points, PostingLink, Section, Tools,
};
use crate::moves::{AddJobButton, MoveButton, ask_move};
use crate::text::dotted;
use crate::time;

#[component]
fn Figure(number: u32, name: &'static str) -> impl IntoView {
    view! {
        <div class="figure">
            <span class="number">{number}</span>
            <span class="muted">{name}</span>
        </div>
    }
}

#[component]
fn Figures(counts: Vec<Count>, applied_in_7_days: u32) -> impl IntoView {
    let count = |status: Status| counts.iter().find(|it| it.name == status.name()).map_or(0, |it| it.count);
    view! {
        <div class="figures">
            <Figure number=applied_in_7_days name=t("Applied in 7 days") />
            <Figure number=count(Status::Queued) name=t("Queued") />
            <Figure number=count(Status::Applied) name=t("Awaiting a reply") />
            <Figure number=count(Status::Interviewing) name=t("Interviewing") />
            <Figure number=count(Status::Offer) name=t("Offers") />
        </div>
    }
}

/// The first few jobs of a kind, and a link to all that have their status.
#[component]
fn ShortlistSection<Row, RowView>(title: &'static str, status: Status, list: Shortlist, children: Row) -> impl IntoView
where
    Row: Fn(Job) -> RowView + 'static,
    RowView: IntoView + 'static,
{
    let has_more = list.count as usize > list.jobs.len();
    view! {
        <ListSection title=format!("{title} ({})", list.count) each=list.jobs children>
            <Tools slot>
                {has_more.then(|| view! { <a href=Route::jobs_with(status).href()>{t("Show all")}</a> })}
            </Tools>
        </ListSection>
    }
}

#[component]
fn JobItem(job: Job, about: String, children: Children) -> impl IntoView {
    view! { <Item title=job.title job=job.id about=dotted([Some(&*job.company), Some(&about)]) children /> }
}

#[component]
fn FollowUp(job: Job) -> impl IntoView {
    let about = format!("{} {}", t("applied"), time::ago(job.applied.unwrap_or(job.updated)));
    let command = JobSet { id: job.id, followed_up: true, ..JobSet::default() };
    let to = (Status::Closed, Some(Closure::NoResponse));
    view! {
        <JobItem job=job.clone() about>
            <CommandButton action="followed-up" command>{t("I followed up")}</CommandButton>
            <MoveButton action="no-response" job to>{t("No response")}</MoveButton>
        </JobItem>
    }
}

#[component]
fn JobToApplyFor(about: String, job: Job, cautions: StoredValue<Vec<Caution>>) -> impl IntoView {
    let id = job.id;
    let caution = cautions.read_value().iter().find(|it| it.job == id).map(|it| translated(&it.words));
    let refuse = move || refusal::ask(move || async move { Ok(id) }, || ());
    let heading = view! {
        <JobLink id name=job.title />
        {caution.map(|words| view! { <span class="caution">{words}</span> })}
    };
    view! {
        <CustomItem heading about=dotted([Some(&*job.company), Some(&about)])>
            <Points score=job.score />
            <PostingLink url=job.url />
            <Button kind=ButtonKind::Link action="refuse" on_press=refuse>{t("Not for me…")}</Button>
        </CustomItem>
    }
}

#[component]
fn StaleJob(job: Job) -> impl IntoView {
    view! {
        <JobItem job=job.clone() about=format!("{} {}", t("added"), time::ago(job.added))>
            <MoveButton action="keep" job=job.clone() to=(Status::Queued, None)>{t("Keep")}</MoveButton>
            <MoveButton action="drop" job to=(Status::Dropped, None)>{t("Drop")}</MoveButton>
        </JobItem>
    }
}

#[component]
fn Offer(job: Job) -> impl IntoView {
    view! {
        <JobItem job=job.clone() about=time::ago(job.updated)>
            <Button action="decide" on_press=move || ask_move(&job, (Status::Closed, Some(Closure::Hired)))>
                {t("Decide…")}
            </Button>
        </JobItem>
    }
}

#[component]
fn NamesakesItem(namesakes: Namesakes) -> impl IntoView {
    let Namesakes { name, other } = namesakes;
    let company = CompanySet { name: other.clone(), ..CompanySet::default() };
    let same = CompanySet { alias: Some(name.clone()), ..company.clone() };
    let apart = CompanySet { apart: Some(name.clone()), ..company };
    view! {
        <Item title=format!("“{name}” {} “{other}”", t("and")) about=t("Are these one company?")>
            <CommandButton action="same-company" command=same>{t("Same company")}</CommandButton>
            <CommandButton action="other-company" command=apart>{t("Different")}</CommandButton>
        </Item>
    }
}

#[component]
fn AttemptItem(open: OpenAttempt) -> impl IntoView {
    let attempt = open.attempt;
    let end = move |outcome| AttemptEnd { attempt, outcome };
    let about = translated(format!("You approved it {}, and jobwalk saw no confirmation.", time::ago(open.begun)));
    view! {
        <Item title=job_name(&open.job) job=open.job.id about>
            <CommandButton action="did-apply" command=end(Outcome::Applied)>{t("Yes, I applied")}</CommandButton>
            <CommandButton action="did-not-apply" command=end(Outcome::NotApplied)>{t("No")}</CommandButton>
        </Item>
    }
}

#[component]
fn Needs(brief: Brief) -> impl IntoView {
    let Brief { twins, namesakes, .. } = brief;
    let cautions = StoredValue::new(brief.cautions);
    view! {
        <div class="columns">
            <ListSection title=t("Did you apply?") each=brief.attempts let:open>
                <AttemptItem open />
            </ListSection>
            <ListSection title=t("Needs you: mail") each=brief.mail let:item>
                <MailItem item />
            </ListSection>
            <ListSection title=t("Drafts") each=brief.drafts let:draft>
                <DraftItem draft />
            </ListSection>
            <ShortlistSection title=t("Offers") status=Status::Offer list=brief.offers let:job>
                <Offer job />
            </ShortlistSection>
            <ListSection title=t("Interviews") each=brief.interviews let:interview>
                <InterviewItem interview names_job=true />
            </ListSection>
            <ListSection title=t("Closing soon") each=brief.closing let:closing>
                <JobToApplyFor about=translated(closing.when()) job=closing.job cautions />
            </ListSection>
            <ShortlistSection title=t("Follow-ups due") status=Status::Applied list=brief.follow_ups let:job>
                <FollowUp job />
            </ShortlistSection>
            <ShortlistSection title=t("Ready to apply") status=Status::Queued list=brief.queue let:job>
                <JobToApplyFor about=job.location.as_deref().map(ui::language::place).unwrap_or_default() job cautions />
            </ShortlistSection>
            {(!twins.is_empty() || !namesakes.is_empty()).then(|| view! {
                <Section title=t("Possible duplicates")>
                    <ul class="items">
                        {twins.into_iter().map(|pair| view! {
                            <li><DuplicateItem job=pair.newer other=pair.older /></li>
                        }).collect_view()}
                        {namesakes.into_iter().map(|namesakes| view! {
                            <li><NamesakesItem namesakes /></li>
                        }).collect_view()}
                    </ul>
                </Section>
            })}
            <ListSection title=t("Proposed rules") each=brief.proposals let:rule>
                <RuleItem rule />
            </ListSection>
            <ProposedAnswers proposals=brief.proposed_answers />
            <ShortlistSection title=t("Stale in the queue") status=Status::Queued list=brief.stale let:job>
                <StaleJob job />
            </ShortlistSection>
        </div>
    }
}

/// Whether [`Needs`] would be empty.
fn needs_nothing(brief: &Brief) -> bool {
    [&brief.offers, &brief.follow_ups, &brief.queue, &brief.stale].iter().all(|list| list.jobs.is_empty())
        && brief.attempts.is_empty()
        && brief.mail.is_empty()
        && brief.drafts.is_empty()
        && brief.interviews.is_empty()
        && brief.closing.is_empty()
        && brief.twins.is_empty()
        && brief.namesakes.is_empty()
        && brief.proposals.is_empty()
        && brief.proposed_answers.is_empty()
}

#[component]
fn Overview(brief: Brief) -> impl IntoView {
    if needs_nothing(&brief) && brief.counts.iter().all(|it| it.count == 0) {
        let advice =
            t("Open a posting and press jobwalk's toolbar button, or bring along the list that you kept so far.");
        return view! {
            <EmptyState title=t("No jobs yet") advice>
                <a class="plain" href=Route::Sweep(SweepTab::Sources).href()>{t("Have jobwalk look for jobs")}</a>
                <a class="plain" href=Route::Import.href()>{t("Import a spreadsheet")}</a>
            </EmptyState>
        }
        .into_any();
    }
    view! {
        <div class="flow">
            <Figures counts=brief.counts.clone() applied_in_7_days=brief.applied_in_7_days />
            {if needs_nothing(&brief) {
                let advice = t("Follow-ups and interviews show here when they are due.");
                view! { <EmptyState title=t("Nothing needs you today") advice /> }.into_any()
            } else {
                view! { <Needs brief /> }.into_any()
            }}
        </div>
    }
    .into_any()
}

#[component]
fn SetupReminder(state: SetupState) -> impl IntoView {
    let words = match setup::steps_left(&state) {
        _ if !state.has_profile => t("Give jobwalk your CV, and it can fill forms for you.").to_owned(),
        0 => return None,
        left => translated(format!("Set-up has {} left. Your answers make matches more exact.", counted(left, "step"))),
    };
    Some(view! {
        <Note tone=Tone::Info>
            <div class="actions">
                <span>{words}</span>
                <a href=Route::Setup(SetupPage::Resume).href()>{t("Go on with set-up")}</a>
            </div>
        </Note>
    })
}

#[component]
pub fn TodayScreen() -> impl IntoView {
    view! {
        <Page title=t("Today")>
            <Tools slot>
                <AddJobButton />
            </Tools>
            <Load command=|| SetupGet {} let:state>
                <SetupReminder state />
            </Load>
            <MailboxProblemNote />
            <LatestSweepNote />
            <Load command=|| BriefGet {} let:brief>
                <Overview brief />
            </Load>
        </Page>
    }
}
