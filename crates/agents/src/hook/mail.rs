//! Other tools that send mail or write on LinkedIn, and their drafts.

use std::sync::LazyLock;

use serde_json::Value;
use words::Lexicon;

use super::call::{Call, spaced, strings, values};
use super::{World, list};

pub const NO_SENDING: &str = "Only the user sends mail. Write it with jobwalk's email_draft, and tell the user \
    that it is ready to send. Do not try another way.";
const NO_LINKEDIN: &str = "Only the user sends messages, invitations and posts on LinkedIn. Show them your text.";

words::tags! {
    enum Word { Mail, LinkedIn, Read, Send, Answer, Draft, Publish, Discard }
}

static WORDS: LazyLock<Lexicon<Word>> =
    LazyLock::new(|| Lexicon::from_table(include_str!("../../words/mail.txt"), Word::parse));

pub fn judge(call: &Call, world: &dyn World) -> Result<(), String> {
    // One tool may do many things, and take the verb as an argument.
    let actions: Vec<_> = call.texts(&["action", "operation", "toolslug", "toolname"]).map(spaced).collect();
    let action = actions.join(" ");
    let platforms = call.texts(&["target", "platform", "provider", "channeltype"]);
    let platforms: Vec<_> = platforms.filter_map(|target| target.split(':').next()).collect();
    let topics = WORDS.tags(&format!("{} {action} {}", call.full_name(), platforms.join(" ")));
    let is_mail = topics.contains(&Word::Mail) || is_addressed(call);
    let is_linkedin = topics.contains(&Word::LinkedIn);
    if !is_mail && !is_linkedin {
        return Ok(());
    }
    // In "get send as" and "list posts" the first verb decides; "find and reply" has two.
    for deed in format!("{action} {}", call.tool).split(" and ") {
        let mut verbs = WORDS.tags(deed);
        verbs.retain(|word| !matches!(word, Word::Mail | Word::LinkedIn));
        let has = |word| verbs.contains(&word);
        if matches!(verbs.first(), None | Some(Word::Read | Word::Discard)) {
            continue;
        }
        let is_draft = has(Word::Draft) && !has(Word::Send) && !call.is_set(&["send", "sendnow", "sendimmediately"]);
        if is_draft {
            lint(call, world)?;
        } else if is_linkedin {
            return Err(NO_LINKEDIN.to_owned());
        } else if has(Word::Send) || has(Word::Answer) || has(Word::Draft) {
            return Err(NO_SENDING.to_owned());
        }
    }
    Ok(())
}

/// A connector's server may be named by an id that says nothing.
fn is_addressed(call: &Call) -> bool {
    let mut recipients = call.texts(&["to", "cc", "bcc", "recipient", "recipients", "torecipients", "recipientemail"]);
    recipients.any(words::is_mail_address) || call.values(&["draftid", "replyall", "replytomessageid"]).next().is_some()
}

fn lint(call: &Call, world: &dyn World) -> Result<(), String> {
    let errors: Vec<_> = prose(call.input).into_iter().flat_map(|text| world.lint(&without_markup(text))).collect();
    if errors.is_empty() { Ok(()) } else { Err(format!("Correct the draft and try again:{}", list(&errors))) }
}

fn prose(input: &Value) -> Vec<&str> {
    const PROSE: &[&str] =
        &["subject", "body", "text", "content", "html", "htmlbody", "bodyhtml", "textbody", "bodytext", "comment"];
    let mut found: Vec<_> = values(input, PROSE).flat_map(strings).collect();
    for inner in values(input, &["message", "draft", "email", "params"]) {
        found.extend(inner.as_str().map_or_else(|| prose(inner), |text| vec![text]));
    }
    found
}

fn without_markup(text: &str) -> String {
    if !text.contains("</") && !text.contains("<br") {
        return text.to_owned();
    }
    let mut parts = text.split('<');
    let first = parts.next().into_iter();
    let plain: Vec<_> = first.chain(parts.map(|part| part.split_once('>').map_or(part, |(_, rest)| rest))).collect();
    words::unescape(&plain.join(" "))
}
