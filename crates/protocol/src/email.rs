//! The person's mailbox, and the mail that is written for them.

use std::path::PathBuf;

use dom::FileInfo;
use domain::id::Id;
use domain::job::Job;
use domain::time::Time;
use serde::{Deserialize, Serialize};

use crate::Command;
use crate::inbox::MailId;
use crate::writing::Remark;

pub type DraftId = Id<MailDraft>;

/// Set your mailbox up. The password, or the sign-in with Microsoft, is asked for and kept in the system's keyring
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::Args))]
pub struct EmailSetup {
    pub address: String,
    /// Its IMAP server, such as imap.example.org:993. Common providers' are known
    #[cfg_attr(feature = "cli", arg(long, value_name = "SERVER"))]
    pub imap: Option<String>,
    /// Allow `email send`, through this SMTP server or else the provider's
    #[cfg_attr(feature = "cli", arg(long, value_name = "SERVER", num_args = 0..=1, default_missing_value = ""))]
    pub smtp: Option<String>,
    /// The name to log in with, if it is not the address
    #[cfg_attr(feature = "cli", arg(long))]
    pub user: Option<String>,
    /// The folders to read, with commas; INBOX unless you say
    #[cfg_attr(feature = "cli", arg(long, value_name = "NAMES"))]
    pub folders: Option<String>,
    /// A command that prints the password, in place of the keyring
    #[cfg_attr(feature = "cli", arg(long, value_name = "COMMAND"))]
    #[serde(skip)]
    pub password_command: Option<String>,
    /// A PEM file to trust, for a server of your own or Proton Mail Bridge
    #[cfg_attr(feature = "cli", arg(long, value_name = "FILE"))]
    pub certificate: Option<PathBuf>,
    /// Sign in with Microsoft, for a domain of your own at Microsoft 365. Outlook's addresses need no flag
    #[cfg_attr(feature = "cli", arg(long))]
    #[serde(default)]
    pub microsoft: bool,
    /// The client ID of your own registration with Microsoft, in place of the publisher's
    #[cfg_attr(feature = "cli", arg(long, value_name = "ID"))]
    pub client_id: Option<String>,
    #[cfg_attr(feature = "cli", arg(skip))]
    pub password: Option<String>,
}

impl Command for EmailSetup {
    const NAME: &str = "email setup";
    type Output = Mailbox;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Mailbox {
    pub address: String,
    pub user: Option<String>,
    pub imap: String,
    /// `None` while sending is off.
    pub smtp: Option<String>,
    pub folders: Vec<String>,
    pub certificate: Option<PathBuf>,
    /// It is opened by a sign-in with Microsoft, and not by a password.
    #[serde(default)]
    pub microsoft: bool,
    /// The person's own, if they gave one.
    #[serde(default)]
    pub client_id: Option<String>,
    /// Why it could not be read at the last try.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub problem: Option<String>,
}

/// Begins a sign-in with Microsoft, in place of any that waits. It gives `None` if [`EmailSetup`] needs none: the
/// mailbox takes a password, or its sign-in still holds.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct EmailSignInStart {
    /// Without one, it signs in anew to the mailbox that is set up.
    pub setup: Option<EmailSetup>,
}

impl Command for EmailSignInStart {
    const NAME: &str = "email sign-in start";
    type Output = Option<SignInCode>;
}

/// The person types `code` in at `url`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct SignInCode {
    pub code: String,
    pub url: String,
}

/// Gives `None` until the person has signed in, and then tests and keeps the set-up. Nothing else carries a sign-in on,
/// so to stop asking is to cancel it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct EmailSignInPoll {
    pub code: String,
}

impl Command for EmailSignInPoll {
    const NAME: &str = "email sign-in poll";
    type Output = Option<Mailbox>;
}

/// Show which mailbox is set up
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::Args))]
pub struct EmailAccount {}

impl Command for EmailAccount {
    const NAME: &str = "email account";
    type Output = Option<Mailbox>;
}

/// Log in and open the folders. Nothing is sent
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::Args))]
pub struct EmailCheck {}

impl Command for EmailCheck {
    const NAME: &str = "email check";
    type Output = Mailbox;
}

/// Forget the mailbox and its password
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::Args))]
pub struct EmailOff {}

impl Command for EmailOff {
    const NAME: &str = "email off";
    type Output = ();
}

/// With an address, its provider if that is known. Without, those that cannot be read.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ProviderGet {
    pub address: Option<String>,
}

impl Command for ProviderGet {
    const NAME: &str = "email providers";
    type Output = Vec<Provider>;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Provider {
    pub name: String,
    pub works: bool,
    /// It takes a sign-in with Microsoft, and no password.
    #[serde(default)]
    pub microsoft: bool,
    pub advice: String,
    pub help_url: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "snake_case")]
pub enum Purpose {
    Application,
    FollowUp,
    ThankYou,
    Reply,
}

impl Purpose {
    pub const ALL: [Purpose; 4] = [Purpose::Application, Purpose::FollowUp, Purpose::ThankYou, Purpose::Reply];

    pub fn name(self) -> &'static str {
        match self {
            Purpose::Application => "application",
            Purpose::FollowUp => "follow-up",
            Purpose::ThankYou => "thank-you",
            Purpose::Reply => "reply",
        }
    }
}

/// Write a mail about a job as a draft. Nothing is sent
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::Args))]
pub struct EmailDraft {
    /// Its number, or words of its title or company
    pub role: String,
    /// By default an application, a follow-up or a thank-you, as the job stands
    #[cfg_attr(feature = "cli", arg(long, value_enum))]
    pub kind: Option<Purpose>,
    /// By default the job's contact, or who last wrote about it
    #[cfg_attr(feature = "cli", arg(long, value_name = "ADDRESS"))]
    pub to: Option<String>,
    #[cfg_attr(feature = "cli", arg(long))]
    pub subject: Option<String>,
    /// The whole text, in place of the usual one
    #[cfg_attr(feature = "cli", arg(long, value_name = "TEXT"))]
    pub body: Option<String>,
    /// The number of the mail in the inbox that it answers
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    pub reply_to: Option<MailId>,
    /// Also put it into the mailbox's Drafts folder
    #[cfg_attr(feature = "cli", arg(long))]
    #[serde(default)]
    pub imap: bool,
    /// Do not open it in your mail program
    #[cfg_attr(feature = "cli", arg(long))]
    #[serde(default)]
    pub no_open: bool,
}

impl Command for EmailDraft {
    const NAME: &str = "email draft";
    type Output = DraftShown;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Outgoing {
    pub kind: Purpose,
    /// Empty until it is known.
    pub to: String,
    pub subject: String,
    pub body: String,
    pub files: Vec<FileInfo>,
    /// "jobwalk", "you" or "an agent".
    pub author: String,
    pub message_id: String,
    /// The thread, with the mail that it answers last.
    pub references: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum DraftState {
    Drafted,
    /// Sending began, and how it ended is not known. It is never tried again.
    Unsure,
    Sent,
    Discarded,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct MailDraft {
    pub id: DraftId,
    pub job: Job,
    pub state: DraftState,
    /// When it was last changed.
    pub at: Time,
    #[serde(flatten)]
    pub mail: Outgoing,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct DraftShown {
    #[serde(flatten)]
    pub draft: MailDraft,
    pub remarks: Vec<Remark>,
    pub notes: Vec<String>,
    /// The .eml, while it is a draft.
    pub file: Option<PathBuf>,
    pub mailto: String,
    /// The folder from which it has just been read back.
    pub saved_in: Option<String>,
}

/// Show a draft
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::Args))]
pub struct EmailShow {
    pub id: DraftId,
    /// Open it in your mail program
    #[cfg_attr(feature = "cli", arg(long))]
    #[serde(default)]
    pub open: bool,
    /// Put it into the mailbox's Drafts folder
    #[cfg_attr(feature = "cli", arg(long))]
    #[serde(default)]
    pub imap: bool,
}

impl Command for EmailShow {
    const NAME: &str = "email show";
    type Output = DraftShown;
}

/// List the drafts that are not sent
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::Args))]
pub struct EmailList {}

impl Command for EmailList {
    const NAME: &str = "email list";
    type Output = Vec<MailDraft>;
}

/// Change a draft. An application gets the job's present documents
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::Args))]
pub struct EmailEdit {
    pub id: DraftId,
    #[cfg_attr(feature = "cli", arg(long, value_name = "ADDRESS"))]
    pub to: Option<String>,
    #[cfg_attr(feature = "cli", arg(long))]
    pub subject: Option<String>,
    #[cfg_attr(feature = "cli", arg(long, value_name = "TEXT"))]
    pub body: Option<String>,
}

impl Command for EmailEdit {
    const NAME: &str = "email edit";
    type Output = DraftShown;
}

/// Record that you sent a draft yourself
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::Args))]
pub struct EmailSent {
    pub id: DraftId,
}

impl Command for EmailSent {
    const NAME: &str = "email sent";
    type Output = MailDraft;
}

/// Discard a draft
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::Args))]
pub struct EmailRemove {
    pub id: DraftId,
}

impl Command for EmailRemove {
    const NAME: &str = "email rm";
    type Output = MailDraft;
}

/// Send a draft, once. It needs SMTP, and you at a terminal
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::Args))]
pub struct EmailSend {
    pub id: DraftId,
    /// You have read it, and it may go
    #[cfg_attr(feature = "cli", arg(long))]
    pub yes: bool,
    /// Send an application despite this refusal of the gate: unverified, no_cold_apply or live_application
    #[cfg_attr(feature = "cli", arg(long, value_name = "REFUSAL"))]
    pub despite: Vec<String>,
}

impl Command for EmailSend {
    const NAME: &str = "email send";
    type Output = MailDraft;
}

/// Send a short mail to yourself. It needs SMTP, and you at a terminal
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::Args))]
pub struct EmailTest {}

impl Command for EmailTest {
    const NAME: &str = "email test";
    type Output = String;
}

/// How the note begins that says a draft did not open.
pub const NOT_OPENED: &str = "No mail program could be started.";
