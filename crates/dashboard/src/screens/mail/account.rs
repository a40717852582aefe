//! Setting the mailbox up.

use leptos::prelude::*;
use protocol::email::{EmailAccount, EmailCheck, EmailOff, EmailSetup, Mailbox, Provider, ProviderGet};
use ui::{button, folded, group, note, text};

use crate::host::{Task, act, load, slow, task};
use crate::kit::form::{Control, Field, Values, field, line};
use crate::kit::{self, dialog, dotted, item, prose, toast, web};

fn advice(all: Vec<Provider>) -> AnyView {
    let one = |it: Provider| {
        let words = vec![text("", format!("{}: {}", it.name, it.advice)), web("", &it.help_url, "Its help page")];
        note(if it.works { "info" } else { "warn" }, group("stack", words))
    };
    group("stack wide", all.into_iter().map(one).collect())
}

fn setup(values: &Values) -> Task {
    let [imap, user, folders, password] = ["imap", "user", "folders", "password"].map(|name| values.given(name));
    let (smtp, certificate) =
        (values.given("sends").map(|_| values.text("smtp")), values.given("certificate").map(Into::into));
    task(EmailSetup {
        address: values.text("address"),
        imap,
        smtp,
        user,
        folders,
        password,
        certificate,
        password_command: None,
    })
}

fn ask(old: Option<Mailbox>) {
    dialog::open("Your mailbox", move || {
        let had = |field: Field, get: fn(&Mailbox) -> Option<String>| field.maybe(&old.as_ref().and_then(get));
        let address = RwSignal::new(old.as_ref().map(|it| it.address.clone()).unwrap_or_default());
        let more = [
            had(line("imap", "IMAP server").hint("Such as imap.example.org:993. Common providers' are known."), |it| {
                Some(it.imap.clone())
            }),
            had(line("user", "User name").hint("If it is not the address."), |it| it.user.clone()),
            had(line("folders", "Folders to read").hint("With commas. By default the inbox."), |it| {
                Some(it.folders.join(", "))
            }),
            had(line("certificate", "Certificate file").hint("For your own server or Proton Mail Bridge."), |it| {
                it.certificate.as_ref().map(|file| file.display().to_string())
            }),
            had(field("sends", "Allow “jobwalk email send” in a terminal", Control::Check), |it| it.smtp.clone()),
            had(line("smtp", "SMTP server"), |it| it.smtp.clone()),
        ];
        let body = vec![
            field("address", "Your e-mail address", Control::Input("email"))
                .value(address.get_untracked())
                .required()
                .live(move |new| address.set(new)),
            field("password", "App password", Control::Input("password"))
                .hint("A second password for mail programs, which you make in your mail account's security settings. It is kept in the system's keyring.")
                .view(),
            load(move || ProviderGet { address: Some(address.get()) }, advice),
            group(
                "wide",
                vec![folded(
                    "Other providers, folders and sending",
                    group("stack", more.into_iter().map(Field::view).collect()),
                )],
            ),
        ];
        dialog::closing(body, "main", "Test and save", Box::new(setup))
    });
}

fn present(mailbox: Option<Mailbox>) -> AnyView {
    let Some(own) = mailbox else {
        let closed = |all: Vec<Provider>| {
            let names: Vec<String> = all.into_iter().map(|it| it.name).collect();
            prose(
                "muted",
                format!(
                    "These let no program in with a password (they allow only OAuth, or no IMAP), and cannot be read: {}.",
                    names.join("; ")
                ),
            )
        };
        let about = "jobwalk can read replies to your applications, and job alerts. It marks nothing as read, and keeps no other mail.";
        let start = button("plain", "set-up-mail", "Set up my mailbox", || ask(None));
        return group(
            "stack",
            vec![prose("", about), load(|| ProviderGet { address: None }, closed), group("actions", vec![start])],
        );
    };
    let test =
        || -> Task { Box::pin(async { task(EmailCheck {}).await.map(|()| toast::say("Your mailbox answers.")) }) };
    let (name, about) =
        (own.address.clone(), dotted([Some(&*own.folders.join(", ")), Some("read with each daily sweep")]));
    let tools = vec![
        slow("test-mail", "Test", test),
        button("link", "edit-mail", "Edit", move || ask(Some(own.clone()))),
        act("link", "mail-off", "Switch off", EmailOff {}),
    ];
    item(text("strong", name), about, tools)
}

pub fn section() -> AnyView {
    kit::section("Your mailbox", vec![], load(|| EmailAccount {}, present))
}
