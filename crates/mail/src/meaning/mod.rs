//! What a reply says. That is certain only if a sentence states it outright, and every other sentence is accounted for.

mod sentence;

use std::ops::Range;

use sentence::Sentence;
use words::Finding;

use crate::Mail;
use crate::calendar::{self, Event, Method, When};
use crate::spelling::respelt_words;
use crate::vocabulary::{Tag, is_booking_link};

const MOST_SENTENCES: usize = 300;
const SAYS_MORE: &str = "it says more than that";
const UNCLEAR: &str = "its wording is not clear";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Acknowledgement,
    Rejection,
    Invitation,
    BookingLink,
    Question,
    Offer,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Meaning {
    /// Unknown also for a cancellation, a bounce and an out-of-office reply.
    pub kind: Finding<Kind>,
    /// An acknowledgement that hides no news. It may confirm what is on record, even if it is not certain enough to
    /// put an application there.
    pub is_routine: bool,
    /// A part of the mail's text, or else its subject.
    pub quote: String,
    /// Where to book.
    pub link: Option<String>,
}

struct MailSentences<'a> {
    mail: &'a Mail,
    subject: Sentence<'a>,
    sentences: Vec<Sentence<'a>>,
    events: Vec<Event>,
}

pub fn meaning(mail: &Mail) -> Meaning {
    let text = crate::start_of(&mail.text, 20_000);
    let reading = MailSentences {
        mail,
        subject: Sentence::new(crate::start_of(&mail.subject, 1000)),
        sentences: words::sentences(text).into_iter().take(MOST_SENTENCES).map(Sentence::new).collect(),
        events: mail.calendars.iter().flat_map(calendar::events).flatten().collect(),
    };
    let steps = [
        MailSentences::no_reply,
        MailSentences::rejection,
        MailSentences::offer,
        MailSentences::event,
        MailSentences::booking,
        MailSentences::invitation,
        MailSentences::question,
        MailSentences::bad_news,
        MailSentences::acknowledgement,
    ];
    let mut found = steps.iter().find_map(|step| step(&reading)).unwrap_or_else(|| reading.other(None));
    let is_retracted = reading.subject.has(Tag::Retracted) || reading.first(|it| it.states(Tag::Retracted)).is_some();
    let is_retracted = is_retracted && found.kind.value() != Some(&Kind::Question);
    found.is_routine &= !is_retracted;
    Meaning { kind: found.kind.doubted_if(is_retracted, "it takes something back, or waits for more"), ..found }
}

fn finding(kind: Finding<Kind>, sentence: &Sentence) -> Meaning {
    Meaning { kind, is_routine: false, quote: sentence.text.into(), link: None }
}

fn verdict(kind: Kind, is_clear: bool, sentence: &Sentence) -> Meaning {
    finding(Finding::unless(kind, [(!is_clear, UNCLEAR)]), sentence)
}

impl<'a> MailSentences<'a> {
    fn first(&self, is_it: impl Fn(&Sentence) -> bool) -> Option<&Sentence<'a>> {
        self.sentences.iter().find(|sentence| is_it(sentence))
    }

    fn states(&self, tag: Tag) -> bool {
        self.first(|it| it.states(tag)).is_some()
    }

    fn other(&self, sentence: Option<&Sentence>) -> Meaning {
        finding(Finding::Unknown, sentence.unwrap_or(&self.subject))
    }

    /// The sentences between the greeting, or a board's heading, and the sign-off.
    fn letter(&self) -> Range<usize> {
        let is_heading = |it: &&Sentence| !it.is_prose() || (it.has(Tag::Greeting) && it.words.len() <= 5);
        let end = self.sentences.iter().position(|it| it.has(Tag::SignOff)).unwrap_or(self.sentences.len());
        self.sentences[..end].iter().take(5).take_while(is_heading).count()..end
    }

    fn is_about_no_application(&self) -> bool {
        let says_so = |it: &Sentence| it.has(Tag::NotApplied) && !it.has_any(&[Tag::Future, Tag::Courtesy]);
        self.subject.has(Tag::NotApplied) || self.first(|it| says_so(it) || it.has(Tag::Referral)).is_some()
    }

    fn upcoming(&self) -> Option<&Event> {
        self.events.iter().find(|event| !event.is_cancelled && event.method != Method::Other)
    }

    fn booking_link(&self) -> Option<&String> {
        self.mail.links.iter().find(|link| is_booking_link(link))
    }

    fn no_reply(&self) -> Option<Meaning> {
        let is_away = self.subject.has(Tag::Away) || (self.mail.is_automatic && self.states(Tag::Away));
        (self.mail.is_bounce || is_away).then(|| self.other(None))
    }

    fn rejection(&self) -> Option<Meaning> {
        let names = format!("{} {}", self.subject.text, crate::start_of(&self.mail.from.name, 200));
        let names = respelt_words(&names);
        let at = self.sentences.iter().position(|it| it.rejects(&names))?;
        let goes_on = |it: &Sentence| {
            let is_promise = it.has_any(&[Tag::Pending, Tag::Reopened]) || it.states(Tag::Promise);
            it.asks() || it.affirms(Tag::Invited) || it.affirms(Tag::Offer) || (is_promise && !it.has(Tag::Future))
        };
        // What follows a rejection is courtesy, or else it may take the rejection back.
        let is_news = |it: &Sentence| {
            let is_name = it.words.len() <= 5 && !it.text.ends_with(['.', '!']);
            !is_name && !it.doubts(Tag::Courtesy) && !it.has_any(&[Tag::Future, Tag::Regret, Tag::Rhetorical])
        };
        let supposes = |it: &Sentence| it.text.ends_with(['?', ':']) || it.has(Tag::Silence);
        // What leads up to it is thanks or the review, or else it may make an example or a warning of it.
        let prepares = |it: &Sentence| {
            let is_known =
                it.doubts(Tag::Courtesy) || it.has_any(&[Tag::Thanks, Tag::Judged, Tag::Regret]) || it.is_all_plain();
            is_known && it.is_prose() && !it.is_conditional && !supposes(it)
        };
        let letter = self.letter();
        let doubts = [
            (
                self.first(goes_on).is_some() || self.upcoming().is_some() || self.booking_link().is_some(),
                "something else may follow",
            ),
            (self.first(|it| it.has(Tag::Referral)).is_some(), "it may be about someone else"),
            (at >= letter.end || self.sentences[..at].last().is_some_and(|it| supposes(it) || it.is_status()), UNCLEAR),
            (!self.sentences[letter.start.min(at)..at].iter().all(prepares), SAYS_MORE),
            (self.sentences[at + 1..letter.end.max(at + 1)].iter().any(is_news), SAYS_MORE),
            (self.first(|it| it.has(Tag::Postscript) && is_news(it)).is_some(), SAYS_MORE),
        ];
        Some(finding(Finding::unless(Kind::Rejection, doubts), &self.sentences[at]))
    }

    /// The mail promises to look at the application before it speaks of any outcome, which is then only supposed.
    fn is_pending(&self) -> bool {
        let first = self.first(|it| !it.is_conditional && it.has_any(&[Tag::Pending, Tag::Rejected, Tag::Regret]));
        first.is_some_and(|it| it.affirms(Tag::Pending) && !it.has_any(&[Tag::Future, Tag::Regret]))
    }

    /// It is never certain, since an offer may have conditions, or be for another post.
    fn offer(&self) -> Option<Meaning> {
        let sentence = self.first(|it| it.affirms(Tag::Offer))?;
        if self.states(Tag::Retracted) || sentence.has(Tag::Regret) {
            return Some(self.other(Some(sentence)));
        }
        Some(finding(Finding::Likely(Kind::Offer, "only you record an offer"), sentence))
    }

    fn event(&self) -> Option<Meaning> {
        let Some(event) = self.upcoming() else {
            return self.events.first().map(|_| self.other(self.first(|it| it.has(Tag::CalledOff))));
        };
        let (summary, invited) = (Sentence::new(&event.summary), self.first(|it| it.affirms(Tag::Invited)));
        let is_titled = |tag| summary.has(tag) || self.subject.has(tag);
        let is_clear = (is_titled(Tag::Interview) || invited.is_some())
            && !(is_titled(Tag::Gathering) || is_titled(Tag::CalledOff) || self.states(Tag::Rejected))
            && ![Tag::Gathering, Tag::Regret, Tag::Referral].into_iter().any(|tag| self.states(tag))
            && matches!(event.when, When::Exact { .. })
            && !event.is_tentative
            && summary.has_no_strange_label();
        Some(self.invites(is_clear, invited.unwrap_or(&self.subject)))
    }

    fn invites(&self, is_clear: bool, sentence: &Sentence) -> Meaning {
        let says_more = self.sentences[self.letter()].iter().any(Sentence::may_unsettle_a_meeting);
        finding(Finding::unless(Kind::Invitation, [(!is_clear, UNCLEAR), (says_more, SAYS_MORE)]), sentence)
    }

    fn is_doubtful_meeting(&self) -> bool {
        self.subject.has(Tag::Gathering) || [Tag::Gathering, Tag::Rejected].into_iter().any(|tag| self.states(tag))
    }

    fn booking(&self) -> Option<Meaning> {
        // Recruiters keep such a link in their signatures.
        let mut letter = self.sentences.iter().take_while(|it| !it.has(Tag::SignOff));
        let asked = letter.find(|it| it.has(Tag::Book) && (!it.is_conditional || it.has(Tag::You)));
        let (link, is_known) = match (self.booking_link(), self.mail.links.as_slice()) {
            (Some(link), _) => (link, true),
            (None, [only]) if asked.is_some_and(|it| !it.is_conditional) => (only, false),
            _ => return None,
        };
        let sentence = asked.or_else(|| self.first(|it| it.affirms(Tag::Invited)))?;
        let is_clear = is_known && !sentence.is_conditional && !self.is_doubtful_meeting();
        Some(Meaning { link: Some(link.clone()), ..verdict(Kind::BookingLink, is_clear, sentence) })
    }

    fn invitation(&self) -> Option<Meaning> {
        let Some(sentence) = self.first(|it| it.affirms(Tag::Invited)) else {
            return self.subject.affirms(Tag::Invited).then(|| verdict(Kind::Invitation, false, &self.subject));
        };
        // An acknowledgement may list the steps that could follow.
        if self.is_pending() {
            return sentence.has(Tag::Wish).then(|| verdict(Kind::Invitation, false, sentence));
        }
        let is_doubtful = self.is_doubtful_meeting() || self.states(Tag::CalledOff) || self.states(Tag::Regret);
        Some(self.invites(!is_doubtful && !sentence.has(Tag::Future), sentence))
    }

    fn question(&self) -> Option<Meaning> {
        let sentence = self.first(|it| it.asks())?;
        Some(verdict(Kind::Question, !self.mail.is_bulk && !sentence.is_conditional, sentence))
    }

    /// Wording that no table knows must not pass for an acknowledgement because it begins with thanks.
    fn bad_news(&self) -> Option<Meaning> {
        if self.is_pending() {
            return None;
        }
        if let Some(sentence) = self.first(|it| it.states(Tag::Rejected)) {
            return Some(verdict(Kind::Rejection, false, sentence));
        }
        let sentence = self.first(|it| it.states(Tag::Regret))?;
        let is_thanked = self.states(Tag::Thanks) || self.states(Tag::Received);
        let is_rejection = is_thanked && !sentence.doubts(Tag::Limited);
        Some(if is_rejection { verdict(Kind::Rejection, false, sentence) } else { self.other(Some(sentence)) })
    }

    fn acknowledgement(&self) -> Option<Meaning> {
        let received = self.first(|it| it.affirms(Tag::Received));
        let titled = self.subject.affirms(Tag::Received).then_some(&self.subject);
        let sentence = received.or_else(|| self.first(|it| it.states(Tag::Thanks))).or(titled)?;
        let is_promised = self.first(|it| it.has(Tag::Promise)).is_some();
        let is_mixed = |it: &Sentence| match it.is_conditional {
            true => !is_promised && it.has(Tag::Rejected) && !it.has(Tag::Silence),
            false => it.doubts(Tag::Negation) || it.has(Tag::Judged),
        };
        let is_plain = (received.is_some() || is_promised) && self.first(is_mixed).is_none();
        let is_routine = (self.is_pending() || is_plain) && !self.is_about_no_application();
        let is_usual = |it: &Sentence| {
            let kinds = [Tag::Received, Tag::Thanks, Tag::Pending, Tag::Promise, Tag::Courtesy, Tag::Rhetorical];
            it.has_any(&kinds) || (it.is_conditional && !it.has(Tag::Received)) || !it.is_prose() || it.is_all_plain()
        };
        let is_stated = received.is_some() || titled.is_some() || self.states(Tag::ThanksForApplying);
        let doubts =
            [(!is_routine || !is_stated, UNCLEAR), (!self.sentences[self.letter()].iter().all(is_usual), SAYS_MORE)];
        Some(Meaning { is_routine, ..finding(Finding::unless(Kind::Acknowledgement, doubts), sentence) })
    }
}
