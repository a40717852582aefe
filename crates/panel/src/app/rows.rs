//! Turns the tab's state into what the screen shows.

use form::walk::{View, Written};
use form::{Facts, Field, Form, Guarded, Meaning, Plan};
use protocol::page::{Hold, How};
use protocol::tab::Errand;
use session::Session;

use super::Tab;
use super::tab::Busy;
use crate::screen::{Asked, Offer, Page, Picker, Review, Row, Stage, State, Status, show};

fn why_guarded(why: Guarded) -> &'static str {
    match why {
        Guarded::Personal => "Personal data: yours to answer",
        Guarded::Consent => "Consent: yours to give",
        Guarded::Signature => "A signature: yours to give",
        Guarded::Secret => "A secret: yours to type",
        Guarded::Challenge => "A check that you are you",
    }
}

fn row(
    form: &Form,
    at: usize,
    facts: Option<&Facts>,
    written: Option<&Written>,
    miss: Option<&String>,
    may_draft: bool,
) -> Row {
    let question = &form.questions[at];
    let is_own = |written: &&Written| written.values == question.values && written.fact != "answer";
    let answer = |suggestion| {
        let (options, takes_several) = (question.answers(), question.takes_several());
        if question.is_upload() || question.locked || facts.is_none() {
            Offer::Nothing
        } else {
            Offer::Answer(Asked { options, takes_several, suggestion, offers_draft: may_draft && question.is_essay() })
        }
    };
    let (status, note, offer) = match (written.filter(is_own), question.meaning.guarded()) {
        (Some(written), _) => {
            let by = if written.by_agent { ", at an agent's request" } else { "" };
            (Status::Answered, format!("From your {}{by}", written.fact), Offer::Nothing)
        }
        (None, Some(_)) if question.is_answered() => (Status::Answered, String::new(), Offer::Nothing),
        (None, Some(why)) => (Status::Yours, why_guarded(why).to_owned(), Offer::Nothing),
        (None, None) => {
            match (facts.map_or(Plan::Open(None), |facts| facts.plan(question, form)), question.is_answered()) {
                (plan, true) => {
                    let by_page = written.filter(|written| !question.touched && written.values != question.values);
                    let is_new = !matches!(plan, Plan::Fill { .. })
                        && question.can_be_remembered()
                        && (question.touched || written.is_some())
                        && facts.is_some();
                    let note = by_page.map(|written| {
                        format!("The page changed this. jobwalk wrote “{}”.", written.values.join(", "))
                    });
                    let is_agents = written.is_some_and(|written| written.by_agent && !question.touched);
                    let note = note.or(is_agents.then(|| "An agent's answer, which you accepted".to_owned()));
                    let note = note.or(question.preset.then(|| "The page's default".to_owned()));
                    (
                        Status::Answered,
                        note.unwrap_or_default(),
                        if is_new {
                            Offer::Remember { everywhere: !question.is_about_this_job() }
                        } else {
                            Offer::Nothing
                        },
                    )
                }
                _ if miss.is_some() => (Status::Open, String::new(), answer(None)),
                (Plan::Fill { value: form::Value::Yes(false), .. }, _)
                    if matches!(question.field, Field::Checkbox(_)) =>
                {
                    (Status::Open, "Stays unticked".to_owned(), Offer::Nothing)
                }
                (Plan::Fill { fact, .. }, _) if !question.locked => {
                    (Status::Ready, format!("Your {fact}"), Offer::Nothing)
                }
                (Plan::Suggest { question, answer: saved }, _) => (
                    Status::Open,
                    format!("To “{question}” you answered “{}”.", words::clip(&saved.join(", "), 200)),
                    answer(Some(saved)),
                ),
                (Plan::Open(why), _) => (Status::Open, why.unwrap_or_default(), answer(None)),
                _ => (Status::Open, String::new(), Offer::Nothing),
            }
        }
    };
    Row {
        id: question.id.clone(),
        label: if question.label.is_empty() { "(no label)".to_owned() } else { form.title_of(at) },
        required: question.required,
        status,
        value: if question.meaning.guarded().is_some_and(|why| why != Guarded::Consent) && question.is_answered() {
            "Answered".to_owned()
        } else {
            words::clip(&question.values.join(", "), 140)
        },
        note: miss.cloned().unwrap_or(note),
        error: question.error.clone(),
        offer,
    }
}

fn pickers(form: &Form, facts: &Facts) -> Vec<Picker> {
    let mut pickers: Vec<Picker> = Vec::new();
    for question in &form.questions {
        let Meaning::Document(kind) = question.meaning else { continue };
        let options: Vec<_> = facts
            .documents
            .iter()
            .filter(|document| document.kind == kind)
            .map(|document| (document.sha256.clone(), document.name.clone()))
            .collect();
        let is_a_choice = options.len() > usize::from(kind == protocol::applicant::DocumentKind::Cv);
        if is_a_choice && !question.is_answered() && pickers.iter().all(|picker| picker.kind != kind) {
            pickers.push(Picker {
                kind,
                options,
                chosen: facts.ranked(kind).first().map(|document| document.sha256.clone()),
            });
        }
    }
    pickers
}

fn review(session: &Session, view: &View, hold: &Hold, busy: bool) -> Review {
    let form = &view.form;
    let held = hold.held.as_ref().filter(|held| held.how == How::Click);
    let caption = held
        .and_then(|held| form.guard.buttons.iter().find(|button| button.node == held.node))
        .map(|button| button.caption.clone());
    Review {
        steps: session.all_steps(),
        changes: session.sent.as_ref().map(|sent| session.changes_since(&sent.steps)),
        overwritten: session.overwritten(),
        errors: form
            .questions
            .iter()
            .filter_map(|question| Some((question.label.clone(), question.error.clone()?)))
            .collect(),
        doubtful: caption.filter(|caption| !caption.is_empty() && !form.surely_sends(caption)),
        can_press: hold.held.is_some() || form.submit.is_some(),
        busy,
    }
}

impl Tab {
    pub(super) fn publish(&self) {
        if self.state.left.get() {
            return;
        }
        self.save();
        let (screen, busy) = (self.app.screen, self.state.busy.get());
        let (hold, view) = self.chosen().map(|(frame, view)| (frame.hold.borrow().clone(), view)).unwrap_or_default();
        let form = &view.form;
        let facts = self.facts(form);
        let (session, misses) = (self.session.borrow(), self.state.misses.borrow());
        let is_application = session.is_application(form) && session.applied.is_none();
        let listed = if (is_application || form.is_worth_listing()) && session.applied.is_none() {
            form.questions.as_slice()
        } else {
            &[]
        };
        let written: std::collections::HashMap<_, _> = session.written.iter().map(|it| (&it.id, it)).collect();
        let may_draft = self.state.card.borrow().as_ref().is_some_and(|card| !card.bans_ai);
        let usable = facts.as_ref().filter(|_| is_application);
        let rows: Vec<Row> = listed
            .iter()
            .enumerate()
            .map(|(at, question)| {
                let written = written.get(&question.id).copied();
                let miss = misses.iter().find(|(id, _)| *id == question.id).map(|(_, why)| why);
                row(form, at, usable, written, miss, may_draft)
            })
            .collect();
        let holds = session.holds(form) || hold.armed && hold.held.is_some();
        let reviewing = session.reviewing && holds;
        let stage = match &session.applied {
            Some(words) => Stage::Applied(words.clone()),
            None if session.released => Stage::Released,
            None if session.approved.is_some() => Stage::Approved,
            None if session.sent.is_some() && (hold.lifted || !holds) => Stage::Sent,
            None if holds => Stage::Held,
            None => Stage::Untouched,
        };
        let unreadable = self.state.unreadable.borrow();
        let page = Page {
            url: unreadable.clone().or_else(|| self.top().map(|top| top.snapshot.url.clone())).unwrap_or_default(),
            state: match busy {
                Some(Busy::Walking) => State::Walking,
                _ if self.is_loading() || !self.app.asked.get() => State::Reading,
                _ => State::Ready,
            },
            unreadable: unreadable.is_some(),
            withheld: self.state.withheld.get(),
            crowded: self.state.crowded.get(),
            kind: form.kind,
            is_application,
            has_form: !form.questions.is_empty(),
            can_fill: facts.is_some(),
            fillable: rows.iter().filter(|row| row.status == Status::Ready).count(),
            stage,
            is_last_step: form.submit.is_some() || hold.held.is_some(),
            sharing: session.is_shared().then(|| self.state.is_linked.get()),
            earlier_steps: session.steps.len(),
            can_undo: !session.written.is_empty(),
            offers_consent: usable.is_some()
                && !session.allows_consent(form)
                && form.questions.iter().any(|question| question.is_consent_box() && !question.is_answered()),
        };
        // An attempt that the page sent back is being mended, not waited for.
        let is_in_hand = |attempt| {
            session.sent.as_ref().is_some_and(|sent| sent.attempt == attempt)
                && (self.state.waiting.get() || reviewing || busy.is_some())
        };
        show(
            screen.attempts,
            self.state.attempts.borrow().iter().filter(|open| !is_in_hand(open.attempt)).cloned().collect(),
        );
        show(screen.pickers, usable.map(|facts| pickers(form, facts)).unwrap_or_default());
        show(
            screen.review,
            reviewing.then(|| review(&session, &view, &hold, busy.is_some() || self.state.card_loading.get())),
        );
        show(screen.card, self.state.card.borrow().clone().filter(|_| unreadable.is_none()));
        let labelled = |it: &Errand| Some((form.question(&it.question)?.label.clone(), it.clone()));
        show(screen.proposals, session.proposals.iter().filter_map(labelled).collect());
        show(screen.rows, rows);
        show(screen.page, page);
    }
}
