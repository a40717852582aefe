//! Setting the mailbox up.

use leptos::prelude::*;
use protocol::email::{EmailAccount, EmailCheck, EmailOff, EmailSetup, Mailbox, Provider, ProviderGet};
use ui::{Button, ButtonKind, Explanation, Note, Tone, t, translated};

use super::sign_in::set_up_or_sign_in;
use crate::components::dialog::{self, DialogForm};
use crate::components::{Checkbox, CommandButton, FormValues, Input, Item, Load, Section, SlowButton, WebLink};
use crate::host::{HostResult, call, send};
use crate::text::dotted;
use crate::toast;

#[component]
fn ProviderAdvice(provider: Provider) -> impl IntoView {
    let tone = if provider.works { Tone::Info } else { Tone::Warn };
    view! {
        <Note tone>
            <div class="stack">
                <span>{format!("{}: {}", provider.name, translated(&provider.advice))}</span>
                <WebLink url=provider.help_url>{t("Its help page")}</WebLink>
            </div>
        </Note>
    }
}

async fn set_up(values: FormValues) -> HostResult {
    set_up_or_sign_in(Some(EmailSetup {
        address: values.text("address"),
        imap: values.given("imap"),
        smtp: values.is_checked("sends").then(|| values.text("smtp")),
        user: values.given("user"),
        folders: values.given("folders"),
        password: values.given("password"),
        certificate: values.given("certificate").map(Into::into),
        microsoft: values.is_checked("microsoft"),
        client_id: values.given("client-id"),
        password_command: None,
    }))
    .await
}

#[component]
fn ServerFields(old: Option<Mailbox>, names_a_server: RwSignal<bool>) -> impl IntoView {
    let [imap, user, folders, certificate, smtp, client_id] = match old {
        None => Default::default(),
        Some(old) => [
            old.imap,
            old.user.unwrap_or_default(),
            old.folders.join(", "),
            old.certificate.map(|file| file.display().to_string()).unwrap_or_default(),
            old.smtp.unwrap_or_default(),
            old.client_id.unwrap_or_default(),
        ],
    };
    view! {
        <Input
            name="imap"
            label=t("Incoming mail server (IMAP)")
            value=imap
            on_change=move |new: String| names_a_server.set(!new.trim().is_empty())
            hint=t("Such as imap.example.org:993. Common providers' are known.")
        />
        <Input name="user" label=t("User name") value=user hint=t("If it is not the address.") />
        <Input name="folders" label=t("Folders to read") value=folders hint=t("With commas. By default the inbox.") />
        <Input
            name="certificate"
            label=t("Certificate file")
            value=certificate
            hint=t("For your own server or Proton Mail Bridge.")
        />
        <Checkbox
            name="sends"
            label=t("Allow sending, which only you can start, in a terminal")
            checked=!smtp.is_empty()
        />
        <Input name="smtp" label=t("Outgoing mail server (SMTP)") value=smtp />
        <Input
            name="client-id"
            label=t("Microsoft client ID")
            value=client_id
            hint=t("Only if you have registered jobwalk with Microsoft yourself.")
        />
    }
}

#[component]
fn MailboxForm(old: Option<Mailbox>) -> impl IntoView {
    let address = RwSignal::new(old.as_ref().map(|old| old.address.clone()).unwrap_or_default());
    let is_ticked = RwSignal::new(old.as_ref().is_some_and(|old| old.microsoft));
    let found = LocalResource::new(move || call(ProviderGet { address: Some(address.get()) }));
    let provider = Memo::new(move |_| found.get()?.ok()?.into_iter().next());
    // A bridge to a Microsoft mailbox is a server of one's own, with a password.
    let names_a_server = RwSignal::new(old.as_ref().is_some_and(|old| !old.microsoft));
    let takes_password =
        move || !provider.get().map_or(is_ticked.get(), |provider| provider.microsoft && !names_a_server.get());
    // A domain of one's own does not tell its provider.
    let advice_or_question = move || match provider.get() {
        Some(provider) => view! { <ProviderAdvice provider /> }.into_any(),
        None => view! {
            <Checkbox
                name="microsoft"
                label=t("This mailbox is with Microsoft 365, as at many workplaces and schools")
                checked=is_ticked.get_untracked()
                on_change=move |new| is_ticked.set(new)
            />
        }
        .into_any(),
    };
    view! {
        <DialogForm verb=t("Test and save") on_send=set_up>
            <Input
                name="address"
                label=t("Your e-mail address")
                kind="email"
                value=address.get_untracked()
                required=true
                on_change=move |new| address.set(new)
            />
            <Show when=takes_password>
                <Input
                    name="password"
                    label=t("App password")
                    kind="password"
                    hint=t("A second password for mail programs, which you make in your mail account's security \
                        settings. It is kept in the system's keyring.")
                />
            </Show>
            <div class="stack wide">{advice_or_question}</div>
            <div class="wide">
                <details class="advanced">
                    <summary>{t("Advanced: other providers, folders and sending")}</summary>
                    <div class="stack">
                        <ServerFields old names_a_server />
                    </div>
                </details>
            </div>
        </DialogForm>
    }
}

fn ask_mailbox(old: Option<Mailbox>) {
    dialog::open(t("Your mailbox"), move || view! { <MailboxForm old /> });
}

#[component]
fn UnreadableProviders(providers: Vec<Provider>) -> impl IntoView {
    let lacks_client_id = providers.iter().any(|provider| provider.microsoft);
    let names: Vec<String> = providers.into_iter().filter(|it| !it.microsoft).map(|it| it.name).collect();
    let closed = format!("These let no program in with a password, and cannot be read: {}.", names.join("; "));
    view! {
        <p class="muted">{translated(closed)}</p>
        {lacks_client_id.then(|| view! {
            <p class="muted">
                {t("This copy of jobwalk is not registered with Microsoft, so it cannot read Outlook.com or Microsoft 365.")}
            </p>
        })}
    }
}

#[component]
fn NoMailbox() -> impl IntoView {
    view! {
        <div class="stack">
            <p>
                {t("jobwalk can read replies to your applications, and job alerts. \
                It marks nothing as read, and keeps no other mail.")}
            </p>
            <Load command=|| ProviderGet { address: None } let:providers>
                <UnreadableProviders providers />
            </Load>
            <div class="actions">
                <Button action="set-up-mail" on_press=|| ask_mailbox(None)>{t("Set up my mailbox")}</Button>
            </div>
        </div>
    }
}

async fn test() -> HostResult {
    send(EmailCheck {}).await?;
    toast::say(t("Your mailbox answers."));
    Ok(())
}

#[component]
fn MailboxItem(mailbox: Mailbox) -> impl IntoView {
    let about = dotted([Some(&*mailbox.folders.join(", ")), Some(t("read with each daily sweep"))]);
    let sign_in_again = mailbox.microsoft.then(|| {
        let on_press = async || set_up_or_sign_in(None).await;
        view! { <SlowButton action="sign-in-again" on_press>{t("Sign in again")}</SlowButton> }
    });
    view! {
        <Item title=mailbox.address.clone() about>
            <SlowButton action="test-mail" on_press=test>{t("Test")}</SlowButton>
            {sign_in_again}
            <Button kind=ButtonKind::Link action="edit-mail" on_press=move || ask_mailbox(Some(mailbox.clone()))>
                {t("Edit")}
            </Button>
            <CommandButton kind=ButtonKind::Link action="mail-off" command=EmailOff {}>{t("Switch off")}</CommandButton>
        </Item>
    }
}

/// It stands until mail is read again, as an empty inbox would otherwise pass for no news.
#[component]
pub fn MailboxProblemNote() -> impl IntoView {
    view! {
        <Load command=|| EmailAccount {} let:mailbox>
            {mailbox.and_then(|mailbox| mailbox.problem).map(|message| view! {
                <Note tone=Tone::Warn>
                    <div class="stack">
                        <span class="strong">{t("Your mailbox could not be read, so replies may be missing")}</span>
                        <Explanation message />
                    </div>
                </Note>
            })}
        </Load>
    }
}

#[component]
pub fn MailboxSection() -> impl IntoView {
    view! {
        <Section title=t("Your mailbox")>
            <Load command=|| EmailAccount {} let:mailbox>
                {match mailbox {
                    Some(mailbox) => view! { <MailboxItem mailbox /> }.into_any(),
                    None => view! { <NoMailbox /> }.into_any(),
                }}
            </Load>
        </Section>
    }
}
