//! From what the person gave to a mailbox's settings, with its provider's servers for what they left out.

use mail::Security;
use mail::providers::{self, MICROSOFT_365, Provider, Server};
use protocol::email::EmailSetup;
use protocol::native::{Code, Failure};

use super::{address_of, microsoft};
use crate::store::mailbox::Settings;
use crate::{Result, bad_input};

fn written(server: Server) -> String {
    format!("{}://{}:{}", if server.security == Security::Tls { "tls" } else { "starttls" }, server.host, server.port)
}

/// A server that was given counts for more than the address.
fn provider(setup: &EmailSetup) -> Result<Option<&'static Provider>> {
    let own = providers::for_address(&setup.address);
    let microsoft = own.filter(|own| own.is_microsoft()).unwrap_or(&MICROSOFT_365);
    if setup.microsoft
        || (setup.client_id.is_some() && setup.password.is_none() && own.is_some_and(Provider::is_microsoft))
    {
        return Ok(Some(microsoft));
    }
    let Some(imap) = &setup.imap else { return Ok(own) };
    match (providers::for_host(address_of(imap, 993)?.0), own) {
        (Some(given), own) if given.is_microsoft() && own.is_none_or(Provider::is_microsoft) => Ok(Some(microsoft)),
        (Some(given), Some(own)) if given.name != own.name => Err(bad_input(format!(
            "That IMAP server is {}'s, and the address is with {}. Leave the server empty.",
            given.name, own.name
        ))),
        (given, _) => Ok(given),
    }
}

fn unknown_provider(kind: &str) -> Failure {
    bad_input(format!("jobwalk does not know that provider. Give its {kind} server, which its help pages name."))
}

pub fn settings_for(setup: &EmailSetup) -> Result<Settings> {
    let address = setup.address.trim().to_owned();
    mail::compose::check_address(&address).map_err(|error| bad_input(error.to_string()))?;
    let provider = provider(setup)?;
    let closed = |it: &Provider| Failure::new(Code::Refused, format!("{}: {}", it.name, it.advice));
    let known = provider.map(|it| it.servers().ok_or_else(|| closed(it))).transpose()?;
    let imap = setup.imap.clone().or(known.map(|it| written(it.imap))).ok_or_else(|| unknown_provider("IMAP"))?;
    let smtp = match &setup.smtp {
        Some(given) if given.trim().is_empty() => Some(written(known.ok_or_else(|| unknown_provider("SMTP"))?.smtp)),
        given => given.clone(),
    };
    let folders = setup.folders.iter().flat_map(|list| list.split(',')).map(|name| name.trim().to_owned());
    let is_microsoft = provider.is_some_and(Provider::is_microsoft);
    let takes_local_part = setup.imap.is_none() && known.is_some_and(|it| it.takes_local_part);
    let local_part = address.rsplit_once('@').filter(|_| takes_local_part).map(|(name, _)| name.to_owned());
    let settings = Settings {
        address,
        user: setup.user.clone().or(local_part),
        imap,
        smtp,
        folders: folders.filter(|name| !name.is_empty()).collect(),
        password_command: setup.password_command.clone(),
        certificate: setup.certificate.clone().map(|file| std::path::absolute(&file).unwrap_or(file)),
        microsoft: is_microsoft,
        client_id: setup.client_id.as_ref().filter(|_| is_microsoft).map(|id| id.trim().to_owned()),
    };
    if is_microsoft {
        microsoft::check_settings(&settings)?;
    }
    Ok(settings)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(address: &str, imap: Option<&str>, microsoft: bool, expected: &str) {
        let client_id = Some("00001111-aaaa-2222-bbbb-3333cccc4444".into());
        let (address, imap, smtp) = (address.into(), imap.map(str::to_owned), Some(String::new()));
        let found = match settings_for(&EmailSetup { address, imap, smtp, microsoft, client_id, ..Default::default() })
        {
            Ok(it) => format!("{} {}", if it.microsoft { "sign-in" } else { "password" }, it.smtp.unwrap_or_default()),
            Err(failure) => failure.message,
        };
        assert!(found.contains(expected), "{found}");
    }

    #[test]
    fn the_login_is_in_the_providers_form() {
        let user = |address: &str| {
            settings_for(&EmailSetup { address: address.into(), ..Default::default() }).map(|it| it.user().to_owned())
        };
        assert_eq!([user("sam@free.fr"), user("sam@yahoo.fr")], [Ok("sam".into()), Ok("sam@yahoo.fr".into())]);
    }

    #[test]
    fn the_address_the_server_or_the_flag_tells_microsoft() {
        check("sam@hotmail.fr", None, false, "sign-in starttls://smtp-mail.outlook.com:587");
        check("sam@live.nl", Some("outlook.office365.com"), false, "sign-in starttls://smtp-mail.outlook.com:587");
        check("sam@acme.example", Some("outlook.office365.com"), false, "sign-in starttls://smtp.office365.com:587");
        check("sam@acme.example", None, true, "sign-in starttls://smtp.office365.com:587");
        check("sam@orange.fr", None, false, "password tls://smtp.orange.fr:465");
        check("sam@gmail.com", Some("outlook.office365.com"), false, "Leave the server empty");
        check("sam@acme.example", Some("imap.acme.example"), true, "only to Microsoft's own servers");
        check("sam@acme.example", None, false, "Give its IMAP server");
    }
}
