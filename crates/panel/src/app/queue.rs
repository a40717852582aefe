//! The person's way through the questions that Autofill left.

use std::rc::Rc;

use leptos::prelude::*;
use protocol::page::{Order, Step};
use session::{Course, Event};
use ui::timer::sleep;
use wasm_bindgen_futures::spawn_local;

use super::Tab;
use crate::screen::{Focus, Row, Way, required_first, show};

/// How long a question stays outlined after the person has come to its row.
const SHOWN_MS: u32 = 1800;

/// The open rows, as the queue has them: those after `at`, and then those up to it.
fn open_around(rows: &[Row], at: Option<&String>) -> [Vec<Row>; 2] {
    let mut before = required_first(rows.iter().cloned());
    let after = before.split_off(before.iter().position(|row| Some(&row.id) == at).map_or(0, |at| at + 1));
    [after, before].map(|rows| rows.into_iter().filter(Row::is_open).collect())
}

impl Tab {
    fn row(&self, id: &str) -> Option<Row> {
        self.app.screen.rows.read_untracked().iter().find(|row| row.id == id).cloned()
    }

    fn has_a_queue(&self) -> bool {
        self.app.screen.page.read_untracked().is_filled
    }

    fn focus(&self, focus: Focus) {
        if self.is_in_view() {
            self.app.screen.focus.set(focus);
        }
    }

    /// Scrolls the page to a question and outlines it for a moment.
    fn reveal(self: &Rc<Self>, id: &str) {
        let view = self.session.borrow().reading().chosen().view.clone();
        let (Some(frame), Some(question)) = (self.chosen(), view.form.question(id)) else { return };
        let (tab, id, url) = (self.clone(), id.to_owned(), view.form.url.clone());
        let steps = vec![Step::Mark { node: question.block, smooth: true }];
        frame.send(Order::Act { url: url.clone(), steps, report: Vec::new() });
        spawn_local(async move {
            sleep(SHOWN_MS).await;
            if tab.app.screen.at.get_untracked().is_none_or(|at| at == id) && !tab.session.borrow().is_walking() {
                frame.send(Order::Act { url, steps: vec![Step::Unmark], report: Vec::new() });
            }
        });
    }

    pub async fn autofill(self: Rc<Self>) -> Result<(), String> {
        self.clone().run(Course::Fill).await?;
        if self.session.borrow().is_filled() && !self.session.borrow().is_walking() {
            self.focus(Focus::Queue);
            self.ask_for_suggestions().await;
        }
        Ok(())
    }

    /// Opens a dropdown that the page draws itself, to see what it offers.
    pub async fn list_options(self: Rc<Self>, question: String) -> Result<(), String> {
        if !self.session.borrow().is_busy() {
            let options = self.walk(Course::ListOptions { question: question.clone(), scrolls: true }, false).await;
            // One that shows nothing may still take what is typed.
            self.send(Event::Listed { question, options: options.unwrap_or_default() });
            self.focus(Focus::Row);
        }
        Ok(())
    }

    pub async fn move_to(self: Rc<Self>, id: String) -> Result<(), String> {
        if self.session.borrow().is_walking() || !self.is_in_view() {
            return Ok(());
        }
        show(self.app.screen.at, Some(id.clone()));
        self.focus(Focus::Row);
        let asked = self.row(&id).and_then(|row| row.asked).filter(|_| self.has_a_queue());
        if asked.is_some_and(|asked| asked.way == Way::Unlisted && asked.suggestion.is_none()) {
            self.clone().list_options(id.clone()).await?;
        }
        self.reveal(&id);
        Ok(())
    }

    /// To the open question after `from`. At the end it goes back only for a required one.
    pub async fn move_on(self: Rc<Self>, from: Option<String>) -> Result<(), String> {
        let [after, before] = open_around(&self.app.screen.rows.read_untracked(), from.as_ref());
        match after.into_iter().chain(before.into_iter().filter(|row| row.required)).next() {
            Some(next) => self.move_to(next.id).await,
            None => {
                self.focus(Focus::Footer);
                Ok(())
            }
        }
    }

    pub async fn move_back(self: Rc<Self>, from: String) -> Result<(), String> {
        let rows = self.app.screen.rows.get_untracked();
        let queue = required_first(rows.into_iter().filter(|row| row.is_for_the_person));
        match queue.into_iter().take_while(|row| row.id != from).last() {
            Some(row) => self.move_to(row.id).await,
            None => Ok(()),
        }
    }

    /// For the footer's button, which goes round and round.
    pub async fn next_open(self: Rc<Self>) -> Result<(), String> {
        let at = self.app.screen.at.get_untracked();
        let open = open_around(&self.app.screen.rows.read_untracked(), at.as_ref());
        match open.into_iter().flatten().next() {
            Some(next) => self.move_to(next.id).await,
            None => Ok(()),
        }
    }

    /// Writes, and moves on from the question `from` if that has settled it.
    pub async fn answer(self: Rc<Self>, course: Course, from: Option<String>) -> Result<(), String> {
        if self.session.borrow().is_busy() {
            return Ok(());
        }
        // The queue stays, even if this answer gives Autofill more to do.
        if self.has_a_queue() {
            self.send(Event::Filled);
        }
        self.walk(course, false).await?;
        if !self.has_a_queue() || !self.is_in_view() {
            return Ok(());
        }
        self.publish();
        match from {
            Some(id) if self.row(&id).is_some_and(|row| row.is_open()) => self.move_to(id).await,
            from => self.move_on(from).await,
        }
    }
}
