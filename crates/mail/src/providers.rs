//! What an address says about its provider's servers.

use crate::Security::{self, StartTls, Tls};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Server {
    pub host: &'static str,
    pub port: u16,
    pub security: Security,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Password { imap: Server, smtp: Server },
    OauthOnly,
    NoImap,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Provider {
    pub name: &'static str,
    /// Separated by spaces.
    pub domains: &'static str,
    pub access: Access,
    /// How to get a password that works, or what to do instead.
    pub advice: &'static str,
    pub help_url: &'static str,
}

pub fn for_address(address: &str) -> Option<&'static Provider> {
    let domain = address.trim().rsplit('@').next()?.to_lowercase();
    let domain = if crate::is_within(&domain, "onmicrosoft.com") { "onmicrosoft.com" } else { &domain };
    PROVIDERS.iter().find(|provider| provider.domains.split_whitespace().any(|known| known == domain))
}

/// For a domain of the person's own, whose provider shows only in the server that they enter.
pub fn for_host(host: &str) -> Option<&'static Provider> {
    let host = host.trim().to_lowercase();
    if ["office365.com", "outlook.com"].iter().any(|domain| crate::is_within(&host, domain)) {
        return for_address("outlook.com");
    }
    let serves = |access| matches!(access, Access::Password { imap, smtp } if imap.host == host || smtp.host == host);
    PROVIDERS.iter().find(|provider| host != LOOPBACK && serves(provider.access))
}

const LOOPBACK: &str = "127.0.0.1";

const fn servers(imap: &'static str, smtp: &'static str, smtp_port: u16) -> Access {
    Access::Password {
        imap: Server { host: imap, port: 993, security: Tls },
        smtp: Server { host: smtp, port: smtp_port, security: if smtp_port == 465 { Tls } else { StartTls } },
    }
}

const SWITCH_ON: &str = "In the webmail's settings, allow access by POP3 and IMAP. Then use your usual password, or an \
    app password if you log in with two factors.";
const USUAL: &str = "Use your mailbox's usual password.";
const FORWARD: &str = "This provider has no IMAP. Forward your job mail to a mailbox that has.";

#[rustfmt::skip]
pub const PROVIDERS: &[Provider] = &[
    Provider { name: "Gmail", domains: "gmail.com googlemail.com",
        access: servers("imap.gmail.com", "smtp.gmail.com", 465),
        advice: "Turn on 2-Step Verification in your Google Account, then create an app password there.",
        help_url: "https://support.google.com/mail/answer/185833" },
    Provider { name: "Outlook.com and Microsoft 365",
        domains: "outlook.com outlook.de hotmail.com hotmail.co.uk hotmail.de live.com live.co.uk live.de msn.com onmicrosoft.com",
        access: Access::OauthOnly,
        advice: "Microsoft lets programs in only with OAuth, so no password works. Forward your job mail to another mailbox.",
        help_url: "https://learn.microsoft.com/en-us/exchange/clients-and-mobile-in-exchange-online/deprecation-of-basic-authentication-exchange-online" },
    Provider { name: "Yahoo Mail", domains: "yahoo.com yahoo.co.uk yahoo.de yahoo.ca ymail.com rocketmail.com",
        access: servers("imap.mail.yahoo.com", "smtp.mail.yahoo.com", 465),
        advice: "Create an app password on your account's security page.",
        help_url: "https://help.yahoo.com/kb/SLN15241.html" },
    Provider { name: "AOL Mail", domains: "aol.com aol.co.uk aol.de aim.com verizon.net",
        access: servers("imap.aol.com", "smtp.aol.com", 465),
        advice: "Create an app password on your account's security page.",
        help_url: "https://help.aol.com/articles/Create-and-manage-app-password" },
    Provider { name: "iCloud Mail", domains: "icloud.com me.com mac.com",
        access: servers("imap.mail.me.com", "smtp.mail.me.com", 587),
        advice: "Create an app-specific password in your Apple Account, under Sign-In and Security.",
        help_url: "https://support.apple.com/en-us/102654" },
    Provider { name: "Fastmail", domains: "fastmail.com fastmail.fm fastmail.co.uk fastmail.de",
        access: servers("imap.fastmail.com", "smtp.fastmail.com", 465),
        advice: "Create an app password in the settings, under Privacy & Security. The Basic plan has no IMAP.",
        help_url: "https://www.fastmail.help/hc/en-us/articles/360058752854-App-passwords" },
    Provider { name: "Proton Mail", domains: "proton.me protonmail.com protonmail.ch pm.me",
        access: Access::Password {
            imap: Server { host: LOOPBACK, port: 1143, security: StartTls },
            smtp: Server { host: LOOPBACK, port: 1025, security: StartTls } },
        advice: "Run Proton Mail Bridge, which needs a paid plan. Use the password that it shows, and add the certificate that its settings export.",
        help_url: "https://proton.me/mail/bridge" },
    Provider { name: "Zoho Mail", domains: "zoho.com zohomail.com",
        access: servers("imap.zoho.com", "smtp.zoho.com", 465),
        advice: "Switch on IMAP in the settings, if your plan has it. With two factors, create an app password.",
        help_url: "https://www.zoho.com/mail/help/imap-access.html" },
    Provider { name: "AT&T", domains: "att.net sbcglobal.net bellsouth.net pacbell.net currently.com",
        access: servers("imap.mail.att.net", "smtp.mail.att.net", 465),
        advice: "Create a secure mail key in your AT&T profile, and use it as the password.",
        help_url: "https://www.att.com/support/article/email-support/KM1010523/" },
    Provider { name: "Xfinity", domains: "comcast.net",
        access: servers("imap.comcast.net", "smtp.comcast.net", 587),
        advice: "In the webmail's security settings, allow other programs. A mailbox that has moved to Yahoo needs Yahoo's servers.",
        help_url: "https://www.xfinity.com/support/articles/email-client-programs-with-xfinity-email" },
    Provider { name: "BT Mail", domains: "btinternet.com btopenworld.com talk21.com",
        access: servers("mail.btinternet.com", "mail.btinternet.com", 465),
        advice: USUAL, help_url: "https://www.bt.com/help/email" },
    Provider { name: "Sky", domains: "sky.com",
        access: servers("imap.tools.sky.com", "smtp.tools.sky.com", 465),
        advice: "Create an app password in your Sky Yahoo Mail account.", help_url: "https://www.sky.com/help" },
    Provider { name: "Virgin Media", domains: "virginmedia.com ntlworld.com blueyonder.co.uk virgin.net",
        access: servers("imap.virginmedia.com", "smtp.virginmedia.com", 465),
        advice: "Create an app password in My Virgin Media.", help_url: "https://www.virginmedia.com/help" },
    Provider { name: "GMX", domains: "gmx.de gmx.net gmx.at gmx.ch gmx.eu gmx.org",
        access: servers("imap.gmx.net", "mail.gmx.net", 465),
        advice: SWITCH_ON, help_url: "https://hilfe.gmx.net/pop-imap/einschalten.html" },
    Provider { name: "GMX.com", domains: "gmx.com gmx.co.uk gmx.us",
        access: servers("imap.gmx.com", "mail.gmx.com", 587),
        advice: SWITCH_ON, help_url: "https://support.gmx.com/pop-imap/toggle.html" },
    Provider { name: "WEB.DE", domains: "web.de",
        access: servers("imap.web.de", "smtp.web.de", 587),
        advice: SWITCH_ON, help_url: "https://hilfe.web.de/pop-imap/einschalten.html" },
    Provider { name: "Telekom", domains: "t-online.de magenta.de",
        access: servers("secureimap.t-online.de", "securesmtp.t-online.de", 465),
        advice: "Set a password for e-mail programs in your Telekom account. The webmail's password does not work.",
        help_url: "https://www.telekom.de/hilfe/apps-dienste/e-mail/programme/passwort-verwalten" },
    Provider { name: "freenet", domains: "freenet.de",
        access: servers("mx.freenet.de", "mx.freenet.de", 465),
        advice: "In the webmail's settings, switch on POP3, IMAP and SMTP. Then use your usual password.",
        help_url: "https://kundenservice.freenet.de/faq/e-mail-client-mail/pop3-imap-und-smtp-aktivieren/" },
    Provider { name: "Posteo", domains: "posteo.de posteo.net posteo.eu posteo.org",
        access: servers("posteo.de", "posteo.de", 465),
        advice: "Use your usual password, or an app password if you have made one.", help_url: "https://posteo.de/hilfe" },
    Provider { name: "mailbox.org", domains: "mailbox.org",
        access: servers("imap.mailbox.org", "smtp.mailbox.org", 465),
        advice: "Use your usual password, or an app password if you log in with two factors.",
        help_url: "https://kb.mailbox.org/" },
    Provider { name: "Tuta", domains: "tuta.com tuta.io tutanota.com tutanota.de tutamail.com keemail.me",
        access: Access::NoImap,
        advice: "Tuta has no IMAP. Apply with another address if replies are to be tracked.", help_url: "https://tuta.com/support" },
    Provider { name: "HEY", domains: "hey.com", access: Access::NoImap, advice: FORWARD, help_url: "https://www.hey.com/faqs/" },
];
