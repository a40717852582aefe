//! The walk: one question at a time, each shown, written and read back.

mod calendar;
mod closing;
mod combo;
mod date;
mod list;
mod search;
mod undo;
mod upload;
mod widget;
mod write;

use std::collections::HashSet;
use std::rc::Rc;

use dom::{NodeId, Snapshot};
use futures::future::{LocalBoxFuture, join_all};
use protocol::applicant::Document;
use protocol::page::{Acted, ActionFailure, PartialReading, Step, Upload};
pub use write::{Miss, Written};

use crate::rules::entry::Entry;
use crate::rules::{address, dial_code, job, sets_a_neighbours_spelling, study};
use crate::section::Topic;
use crate::{Facts, Field, Form, Question, Value};

/// A frame as it was at one moment.
#[derive(Debug, Default)]
pub struct View {
    pub snapshot: Snapshot,
    pub form: Form,
}

impl View {
    pub fn new(snapshot: Snapshot) -> Self {
        Self { form: Form::read(&snapshot), snapshot }
    }
}

/// The one frame that a walk may touch, and the person who watches it.
pub trait Page {
    /// `None` once the frame is gone.
    fn read(&self) -> LocalBoxFuture<'_, Option<Rc<View>>>;
    fn act(&self, steps: Vec<Step>, report: Vec<NodeId>) -> LocalBoxFuture<'_, Acted>;
    /// Waits at most this long for a change, then reads the widget in hand. `None` once the frame is gone.
    fn look(&self, wait_ms: u32) -> LocalBoxFuture<'_, Option<PartialReading>>;
    /// Lets the page script catch a file chooser whose input is in no document.
    fn expose_choosers(&self) -> LocalBoxFuture<'_, ()>;
    /// Ends early on Stop.
    fn sleep(&self, ms: u32) -> LocalBoxFuture<'_, ()>;
    fn upload<'a>(&'a self, document: &'a Document) -> LocalBoxFuture<'a, Result<Upload, String>>;
    fn is_stopped(&self) -> bool;
    fn tell(&self, news: News);
}

pub enum News {
    /// The walk is at this question.
    At(String),
    Wrote(Written),
    Missed {
        id: String,
        why: Miss,
    },
}

pub struct Walk<'a> {
    page: &'a dyn Page,
    facts: &'a Facts,
    view: Rc<View>,
    /// The page's structure changed since `view`.
    stale: bool,
    pause_ms: u32,
    /// It writes what the person has just chosen with their own key or click.
    is_by_hand: bool,
}

/// A page that answers every entry with a new one must not keep the walk going.
const MOST_ADDED: usize = 24;

/// The fact behind a write of the person's own answer.
pub const GIVEN: &str = "answer";

const MOST_AT_ONCE: usize = 24;

impl<'a> Walk<'a> {
    pub fn new(page: &'a dyn Page, facts: &'a Facts, view: Rc<View>, pause_ms: u32) -> Self {
        Self { page, facts, view, stale: false, pause_ms, is_by_hand: false }
    }

    /// No agent has a part in it, so it may answer a personal question or give consent.
    #[must_use]
    pub fn by_hand(self, is_by_hand: bool) -> Self {
        Self { is_by_hand, ..self }
    }

    async fn refresh(&mut self) -> Result<(), Miss> {
        self.view = self.page.read().await.filter(|view| view.form.url == self.view.form.url).ok_or(Miss::Gone)?;
        self.stale = false;
        Ok(())
    }

    async fn act(&mut self, steps: Vec<Step>, report: Vec<NodeId>) -> Result<Acted, Miss> {
        let acted = self.page.act(steps, report).await;
        self.stale |= acted.changed;
        match acted.fault {
            None => Ok(acted),
            Some(ActionFailure::NotFound) => Err(Miss::NotFound),
            Some(ActionFailure::Changed) => Err(Miss::Changed),
            Some(ActionFailure::NotFillable) => Err(Miss::NotFillable),
            Some(ActionFailure::Navigated) => Err(Miss::Gone),
        }
    }

    /// Reads the page after each change until `test` holds, for about `ms`.
    async fn wait_for(&mut self, ms: u32, test: &mut dyn FnMut(&View) -> bool) -> Result<bool, Miss> {
        let mut waited = 0;
        loop {
            self.refresh().await?;
            let holds = test(&self.view);
            if holds || waited >= ms || self.page.is_stopped() || self.view.snapshot.scriptless {
                return Ok(holds);
            }
            // A value that a script sets is no change that the page tells of, so no wait is long.
            waited += self.page.look((ms - waited).min(150)).await.ok_or(Miss::Gone)?.waited_ms.max(15);
        }
    }

    /// One order writes it, and no other question's value depends on what it then shows.
    fn is_plain(&self, question: &Question, value: &Value) -> bool {
        let is_direct = match &question.field {
            Field::Text(text) => {
                text.kind != "editor" && !self.may_suggest(question, value) && !self.may_be_picker(question, value)
            }
            Field::File { needs_script, .. } => !needs_script,
            Field::Select { .. } | Field::Choices { multiple: false, .. } => true,
            _ => false,
        };
        is_direct && !sets_a_neighbours_spelling(question)
    }

    /// What to write into a question, unless it holds the person's own answer or the right one already.
    fn wanted(&self, question: &Question) -> Option<(Value, String)> {
        // A country, dial code or unit of pay that the page chose for everyone is no answer of the person's.
        let is_for_everyone = sets_a_neighbours_spelling(question) || !address::parts_asked_by(question).is_empty();
        let is_first = question.options().first().is_some_and(|option| option.chosen);
        let is_default = question.is_dropdown()
            && !question.touched
            && (question.preset && (is_for_everyone || is_first) || dial_code::RULE.took(question));
        if question.locked || question.is_answered() && !is_default {
            return None;
        }
        let (value, fact) = self.facts.certain_answer(question, &self.view.form)?;
        let is_right = value.is_shown_by(&question.values, self.view.form.lang);
        (!is_right && !value.leaves_unticked(question)).then_some((value, fact))
    }

    /// Presses Add where the profile has more jobs or degrees than the form has sections.
    async fn add_entry(&mut self, tried: &mut Vec<(Topic, usize)>) -> Result<bool, Miss> {
        let count = |form: &Form, topic| {
            let index = |question: &Question| match (topic, job::RULE.detail(question), study::RULE.detail(question)) {
                (Topic::Job, Some((Entry::Nth(index), _)), _) | (Topic::Study, _, Some((Entry::Nth(index), _))) => {
                    index + 1
                }
                _ => 0,
            };
            form.questions.iter().map(index).max().unwrap_or(0)
        };
        let view = self.view.clone();
        let known = |topic| {
            if topic == Topic::Job { self.facts.profile.work.len() } else { self.facts.profile.education.len() }
        };
        let is_short = |topic: Topic| {
            count(&view.form, topic) < known(topic) && !tried.contains(&(topic, count(&view.form, topic)))
        };
        let Some(&(topic, button)) =
            view.form.adders.iter().find(|(topic, _)| is_short(*topic)).filter(|_| tried.len() < MOST_ADDED)
        else {
            return Ok(false);
        };
        let before = count(&view.form, topic);
        tried.push((topic, before));
        if self.act(vec![Step::Click { node: button }], Vec::new()).await.is_ok() {
            self.wait_for(if self.stale { 2000 } else { 500 }, &mut |view| count(&view.form, topic) > before).await?;
        }
        Ok(true)
    }

    async fn walk(&mut self) -> Result<(), Miss> {
        let (mut done, mut tries) = (HashSet::new(), 0);
        let mut added = Vec::new();
        let mut since_read = 0;
        let mut view = self.view.clone();
        let mut from = 0;
        let most = view.form.questions.len() * 2 + 500;
        while !self.page.is_stopped() && tries < most {
            // Reading a very long form after every answer would take the square of its length.
            if self.stale && since_read > view.form.questions.len() / 100 {
                self.refresh().await?;
            }
            if !Rc::ptr_eq(&view, &self.view) {
                (view, from, since_read) = (self.view.clone(), 0, 0);
            }
            let mut open =
                view.form.questions.iter().enumerate().skip(from).filter(|(_, question)| !done.contains(&question.id));
            let next = open.find_map(|(at, question)| Some((at, question, self.wanted(question)?)));
            let adder_first = |question: &Question| {
                view.form.adders.iter().any(|(_, button)| position(&view, *button) < position(&view, question.node))
            };
            if next.as_ref().is_none_or(|(_, question, _)| adder_first(question)) && self.add_entry(&mut added).await? {
                continue;
            }
            let Some((at, question, (value, fact))) = next else {
                if !self.stale {
                    break;
                }
                self.refresh().await?;
                continue;
            };
            let mut batch = vec![(at, question, (value, fact))];
            // With no pause to keep, plain fields in a row need not each wait for the page's reply.
            if self.pause_ms == 0 && self.is_plain(question, &batch[0].2.0) && view.form.adders.is_empty() {
                let more = open.filter_map(|(at, question)| Some((at, question, self.wanted(question)?)));
                batch.extend(
                    more.take_while(|(_, question, (value, _))| self.is_plain(question, value)).take(MOST_AT_ONCE),
                );
            }
            for (at, question, _) in &batch {
                (from, since_read, tries) = (at + 1, since_read + 1, tries + 1);
                done.insert(question.id.clone());
            }
            let answers = batch.iter().map(|(_, question, (value, fact))| async {
                let mut own = Walk { view: view.clone(), stale: false, ..*self };
                own.answer(question, value, fact).await.map(|()| (own.view, own.stale))
            });
            let ends: Vec<_> = join_all(answers).await.into_iter().collect::<Result<_, _>>()?;
            match &ends[..] {
                [(read, is_stale)] if !Rc::ptr_eq(read, &view) => (self.view, self.stale) = (read.clone(), *is_stale),
                _ => self.stale |= ends.iter().any(|(read, is_stale)| *is_stale || !Rc::ptr_eq(read, &view)),
            }
            self.stale |= sets_a_neighbours_spelling(question);
            if self.pause_ms > 0 {
                self.page.sleep(self.pause_ms).await;
                self.stale = true;
            }
        }
        Ok(())
    }

    /// Writes one question and tells how it went. Fails only if the page is gone.
    async fn answer(&mut self, question: &Question, value: &Value, fact: &str) -> Result<(), Miss> {
        self.page.tell(News::At(question.id.clone()));
        let mut result = self.write(question, value, fact).await;
        // The page replaced the input, so find the same question anew.
        if matches!(result, Err(Miss::NotFound)) {
            self.refresh().await?;
            let view = self.view.clone();
            if let Some(again) = view.form.question(&question.id).filter(|again| again.values == question.values) {
                result = self.write(again, value, fact).await;
            }
        }
        match result {
            // Like what is typed into the page, it is the person's alone, and nothing of it is kept.
            Ok(_) if self.is_by_hand && question.meaning.guarded().is_some() => {}
            Ok(written) => self.page.tell(News::Wrote(written)),
            Err(Miss::Gone) => return Err(Miss::Gone),
            Err(why) => self.page.tell(News::Missed { id: question.id.clone(), why }),
        }
        Ok(())
    }

    async fn unmark(&self) {
        if self.pause_ms > 0 {
            self.page.act(vec![Step::Unmark], Vec::new()).await;
        }
    }

    /// Fills all that the facts answer. Fails if the page went away meanwhile.
    pub async fn run(mut self) -> Result<(), Miss> {
        let walked = self.walk().await;
        self.unmark().await;
        walked
    }

    /// Fills one question, if the facts answer it.
    pub async fn run_one(mut self, id: &str) -> Result<(), Miss> {
        let view = self.view.clone();
        let question = view.form.question(id).ok_or(Miss::NotFound)?;
        let Some((value, fact)) = self.wanted(question) else { return Ok(()) };
        let filled = self.answer(question, &value, &fact).await;
        self.unmark().await;
        filled
    }

    /// Writes answers that the person gave or accepted, each with its question's id.
    pub async fn give(mut self, answers: Vec<(String, Vec<String>)>) -> Result<(), Miss> {
        let given = self.give_each(answers).await;
        self.unmark().await;
        given
    }

    async fn give_each(&mut self, answers: Vec<(String, Vec<String>)>) -> Result<(), Miss> {
        let is_only_one = answers.len() == 1;
        for (id, answer) in answers {
            if self.page.is_stopped() {
                break;
            }
            if self.stale {
                self.refresh().await?;
            }
            let view = self.view.clone();
            match view.form.question(&id) {
                Some(question) => self.answer(question, &Value::Given(answer), GIVEN).await?,
                None if is_only_one => return Err(Miss::NotFound),
                // An earlier answer has taken it out of the form.
                None => {}
            }
        }
        Ok(())
    }
}

fn position(view: &View, node: NodeId) -> Option<usize> {
    view.snapshot.nodes.iter().position(|other| other.id == node)
}
