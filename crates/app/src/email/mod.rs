//! The person's mailbox, and how its commands reach it.

mod account;
mod draft;
mod inbox;
mod microsoft;
mod refresh_token;
mod send;
mod servers;
mod sign_in;
mod sync;

pub use account::forget;
pub use draft::{draft_follow_ups, tidy_drafts};
pub use inbox::inbox_line;

use mail::imap::Mailbox as Imap;
use mail::{Account, MailServerError, SecretKind, Security};
use protocol::email::Mailbox;
use protocol::native::{Code, Failure};

use crate::store::mailbox::{self, Settings};
use crate::store::{Home, brought, config};
use crate::{Result, bad_input};

pub const NO_MAILBOX: &str =
    "No mailbox is set up. The dashboard's Mail page, or `jobwalk email setup ADDRESS`, sets one up.";
const STARTTLS_PORTS: [u16; 5] = [25, 143, 587, 1025, 1143];

fn failure(fault: MailServerError) -> Failure {
    let is_passing =
        matches!(fault, MailServerError::Dropped | MailServerError::TimedOut | MailServerError::Unreachable { .. });
    Failure::new(if is_passing { Code::Other } else { Code::BadInput }, fault.to_string())
}

fn unkept(error: system::keys::Error) -> Failure {
    Failure::new(Code::Storage, format!("{error} Without a keyring, use `jobwalk email setup --password-command`."))
}

fn settings(home: &Home) -> Result<Settings> {
    mailbox::read(home)?.ok_or(Failure::new(Code::NotFound, NO_MAILBOX))
}

/// `server` is a host, perhaps with a port. The port tells TLS from STARTTLS, unless `tls://` or `starttls://` does.
fn address_of(server: &str, usual_port: u16) -> Result<(&str, u16, Security)> {
    let (scheme, rest) = server.trim().split_once("://").unwrap_or(("", server.trim()));
    let (host, port) = rest.rsplit_once(':').map_or((rest, Some(usual_port)), |(host, port)| (host, port.parse().ok()));
    let is_host = !host.is_empty() && host.chars().all(|c| c.is_alphanumeric() || ".-_".contains(c));
    match (port.filter(|_| is_host), scheme) {
        (Some(port), "starttls") => Ok((host, port, Security::StartTls)),
        (Some(port), "") if STARTTLS_PORTS.contains(&port) => Ok((host, port, Security::StartTls)),
        (Some(port), "" | "tls") => Ok((host, port, Security::Tls)),
        _ => Err(bad_input(format!(
            "\"{}\" is no server. Write it like mail.example.org:{usual_port}.",
            words::clip(server, 80)
        ))),
    }
}

fn shown(settings: Settings) -> Mailbox {
    let folders = settings.folders();
    let Settings { address, user, imap, smtp, certificate, microsoft, client_id, .. } = settings;
    Mailbox { address, user, imap, smtp, folders, certificate, microsoft, client_id, problem: None }
}

/// The settings with their password, or with the access token of their sign-in.
struct Login<'a> {
    home: &'a Home,
    settings: Settings,
    secret: String,
}

impl<'a> Login<'a> {
    fn new(home: &'a Home, settings: Settings) -> Result<Self> {
        let secret = match &settings.password_command {
            _ if settings.microsoft => microsoft::access_token(home, &settings)?.ok_or_else(microsoft::signed_out)?,
            Some(command) => system::keys::from_command(command).map_err(|error| bad_input(error.to_string()))?,
            None => system::keys::get(&settings.key_name()).map_err(unkept)?.ok_or(Failure::new(
                Code::NotFound,
                "The keyring has no password for your mailbox. Set it up again.",
            ))?,
        };
        Ok(Login { home, settings, secret })
    }

    fn account(&self, server: &str, usual_port: u16) -> Result<Account> {
        let (host, port, security) = address_of(server, usual_port)?;
        let mut account = Account::new(host, port, security, self.settings.user(), &self.secret);
        if self.settings.microsoft {
            microsoft::check_server(server)?;
            account.secret_kind = SecretKind::AccessToken;
        }
        account.certificate =
            self.settings.certificate.as_ref().map(|file| brought::text(file, 1 << 20)).transpose()?;
        account.timeout = std::time::Duration::from_secs(config::TIMEOUT.read(self.home)?.into());
        Ok(account)
    }

    fn imap(&self) -> Result<Imap> {
        Imap::connect(&self.account(&self.settings.imap, 993)?).map_err(failure)
    }

    fn smtp(&self) -> Result<Option<Account>> {
        self.settings.smtp.as_ref().map(|server| self.account(server, 465)).transpose()
    }

    fn check(&self) -> Result<Mailbox> {
        let mut imap = self.imap()?;
        let there: Vec<String> = imap.folders().map_err(failure)?.into_iter().map(|folder| folder.name).collect();
        imap.close();
        let folders = self.settings.folders();
        if let Some(lacking) = folders.iter().find(|name| !name.eq_ignore_ascii_case("inbox") && !there.contains(name))
        {
            return Err(bad_input(format!(
                "The mailbox has no folder \"{lacking}\". It has {}.",
                words::clip(&there.join(", "), 500)
            )));
        }
        let of_smtp = |fault: MailServerError| bad_input(format!("Reading works, but not sending. {fault}"));
        self.smtp()?.map(|account| mail::smtp::test(&account)).transpose().map_err(of_smtp)?;
        Ok(shown(self.settings.clone()))
    }
}
