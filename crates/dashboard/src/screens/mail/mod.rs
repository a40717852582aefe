//! Mail: what came in, what is drafted, and the mailbox.

mod account;
pub mod drafts;
pub mod inbox;
mod proposals;

use leptos::prelude::*;
use proposals::{Proposals, Ticked};
use protocol::email::{EmailAccount, EmailList};
use protocol::inbox::{EmailInbox, EmailSync, Handling, InboxItem};
use ui::{group, nothing};
use words::counted;

use crate::host::{Task, call, load, slow};
use crate::kit::{block, empty, page, section, toast};

fn sync() -> Task {
    Box::pin(async {
        let synced = call(EmailSync::default()).await?;
        let (read, alerts) = (counted(synced.read, "new mail"), counted(synced.alerts, "job alert"));
        toast::say(format!("Read {read}: {} about your jobs, {alerts}.", synced.items.len()));
        Ok(())
    })
}

fn incoming(items: Vec<InboxItem>, ticked: Ticked) -> AnyView {
    if items.is_empty() {
        return empty("No mail needs you", "With a mailbox set up, replies to your applications show here.", vec![]);
    }
    let titles = [
        (Handling::NeedsYou, "Needs you"),
        (Handling::Proposed, "Is this right?"),
        (Handling::Acted, "Changed by mail"),
    ];
    let part = |(handling, title)| {
        let items: Vec<InboxItem> = items.iter().filter(|it| it.handling == handling).cloned().collect();
        if handling == Handling::Proposed && !items.is_empty() {
            return Some(section(title, vec![], view! { <Proposals items ticked /> }.into_any()));
        }
        block(title, vec![], items.iter().map(inbox::row).collect())
    };
    group("flow", titles.into_iter().filter_map(part).collect())
}

pub fn screen(draft: &str) -> AnyView {
    if let Ok(id) = draft.parse() {
        return drafts::screen(id);
    }
    let drafted = load(
        || EmailList {},
        |all| block("Drafts", vec![], all.iter().map(drafts::row).collect()).unwrap_or_else(nothing),
    );
    let tool =
        load(|| EmailAccount {}, |mailbox| mailbox.map_or_else(nothing, |_| slow("sync", "Read new mail", sync)));
    let ticked = Ticked::default();
    let columns = vec![
        load(EmailInbox::default, move |items| incoming(items, ticked)),
        group("flow", vec![drafted, account::section()]),
    ];
    page("Mail", vec![tool], vec![group("split", columns)])
}
