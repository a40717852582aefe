//! The mailbox, and the mail that was read.

use app::email::{NO_MAILBOX, inbox_line};
use app::plain_text::or_else;
use protocol::email::{EmailAccount, EmailCheck, EmailOff, EmailSetup, Mailbox};
use protocol::inbox::{EmailInbox, EmailSettle, EmailSync, Handling, InboxItem, Synced};
use words::counted;

use super::Show;
use super::layout::facts;

impl Show for EmailSetup {
    fn show(mailbox: &Mailbox) -> String {
        format!("It works. `jobwalk email sync` reads it.\n{}", EmailAccount::show(&Some(mailbox.clone())))
    }
}

impl Show for EmailCheck {
    fn show(mailbox: &Mailbox) -> String {
        EmailSetup::show(mailbox)
    }
}

impl Show for EmailAccount {
    fn show(mailbox: &Option<Mailbox>) -> String {
        let Some(Mailbox { address, imap, smtp, folders, microsoft, problem, .. }) = mailbox.clone() else {
            return NO_MAILBOX.into();
        };
        facts([
            ("Address", address),
            ("IMAP", if microsoft { format!("{imap}, signed in with Microsoft") } else { imap }),
            ("Folders", folders.join(", ")),
            ("Sending", smtp.unwrap_or("off".into())),
        ]) + &problem.map(|problem| format!("\nIt could not be read at the last try. {problem}")).unwrap_or_default()
    }
}

impl Show for EmailOff {
    fn show((): &()) -> String {
        "The mailbox is forgotten, with its job alerts. Mail that is tracked stays with its jobs.".into()
    }
}

pub fn inbox_rows(items: &[InboxItem]) -> String {
    let row = |item: &InboxItem| {
        let link = item.mail.link.as_ref().map(|link| format!("\n    {link}")).unwrap_or_default();
        let (quote, day) = (words::clip(&words::squeeze(&item.mail.quote), 300), app::time::day(item.mail.at));
        let why = if item.handling == Handling::Proposed { format!("\n    {}", item.mail.why) } else { String::new() };
        format!(
            "{:>3} {}\n    “{quote}” ({}, {day}){why}{link}\n",
            item.id,
            words::squeeze(&inbox_line(item)),
            item.mail.from
        )
    };
    items.iter().map(row).collect()
}

impl Show for EmailInbox {
    fn show(items: &Vec<InboxItem>) -> String {
        let hint = if items.is_empty() {
            ""
        } else {
            "\n`jobwalk email settle N accept|done|undo|unrelated` settles one, and `--and N` one more."
        };
        or_else(inbox_rows(items) + hint, "No mail needs you.")
    }
}

impl Show for EmailSettle {
    fn show(item: &Option<InboxItem>) -> String {
        item.as_ref().map_or("Forgotten.".into(), inbox_line)
    }
}

impl Show for EmailSync {
    fn show(Synced { read, alerts, items, dry_run }: &Synced) -> String {
        let counts = format!(
            "Read {}: {} about your jobs, {}.",
            counted(*read as usize, "mail"),
            items.len(),
            counted(*alerts as usize, "job alert")
        );
        format!("{counts}{}\n\n{}", if *dry_run { " Nothing was stored." } else { "" }, inbox_rows(items))
    }
}
