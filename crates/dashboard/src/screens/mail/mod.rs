//! Mail: what came in, what is drafted, and the mailbox.

mod account;
pub mod drafts;
pub mod inbox;
mod proposals;
mod sign_in;

pub use account::MailboxProblemNote;
use account::MailboxSection;
use drafts::DraftItem;
use inbox::MailItem;
use leptos::prelude::*;
use proposals::{Proposals, Ticked};
use protocol::email::{EmailAccount, EmailList};
use protocol::inbox::{EmailInbox, EmailSync, Handling, InboxItem};
use ui::{t, translated};
use words::counted;

use crate::components::{EmptyState, ListSection, Load, Page, Section, SlowButton, Tools};
use crate::host::{HostResult, call};
use crate::toast;

async fn sync(is_reading: RwSignal<bool>) -> HostResult {
    is_reading.set(true);
    let outcome = call(EmailSync::default()).await;
    is_reading.try_set(false);
    let synced = outcome?;
    let (read, alerts) = (counted(synced.read, "new mail"), counted(synced.alerts, "job alert"));
    toast::say(translated(format!("Read {read}: {} about your jobs, {alerts}.", synced.items.len())));
    Ok(())
}

#[component]
fn Incoming(items: Vec<InboxItem>, ticked: Ticked) -> impl IntoView {
    if items.is_empty() {
        let advice = t("Replies to your applications show here, once your mailbox has been read.");
        return view! { <EmptyState title=t("No mail needs you") advice /> }.into_any();
    }
    let handled = |handling| items.iter().filter(|item| item.handling == handling).cloned().collect::<Vec<_>>();
    let proposed = handled(Handling::Proposed);
    view! {
        <div class="flow">
            <ListSection title=t("Needs you") each=handled(Handling::NeedsYou) let:item>
                <MailItem item />
            </ListSection>
            {(!proposed.is_empty()).then(|| view! {
                <Section title=t("Is this right?")>
                    <Proposals items=proposed ticked />
                </Section>
            })}
            <ListSection title=t("Changed by mail") each=handled(Handling::Acted) let:item>
                <MailItem item />
            </ListSection>
        </div>
    }
    .into_any()
}

#[component]
pub fn MailScreen() -> impl IntoView {
    let ticked = Ticked::default();
    let is_reading = RwSignal::new(false);
    view! {
        <Page title=t("Mail")>
            <Tools slot>
                <Load command=|| EmailAccount {} let:mailbox>
                    {mailbox.map(|_| view! {
                        <SlowButton action="sync" on_press=move || sync(is_reading)>{t("Read new mail")}</SlowButton>
                    })}
                </Load>
            </Tools>
            {move || is_reading.get().then(|| view! { <progress aria-label=t("Reading your mail")></progress> })}
            <MailboxProblemNote />
            <div class="split">
                <Load command=EmailInbox::default let:items>
                    <Incoming items ticked />
                </Load>
                <div class="flow">
                    <Load command=|| EmailList {} let:drafts>
                        <ListSection title=t("Drafts") each=drafts let:draft>
                            <DraftItem draft />
                        </ListSection>
                    </Load>
                    <MailboxSection />
                </div>
            </div>
        </Page>
    }
}
