//! What a person does in the browser, and sees in the panel.

use std::rc::Rc;

use form::Facts;
use jobwalk_session::{Action, Arrival, Event, Session};
use protocol::approval::OpenAttempt;

use crate::browser::{Browser, Run};
use crate::site::{self, Page};

impl Browser {
    pub fn session(&self) -> &Session {
        &self.tabs[self.active].session
    }

    pub fn page(&self) -> Page {
        self.tabs[self.active].page
    }

    pub fn go(&mut self, page: Page, how: Arrival) {
        self.tabs[self.active].run = Run::default();
        self.show(self.active, page, Some(how));
    }

    pub fn open_in_background(&mut self, page: Page) -> usize {
        let inheritance = Box::new(self.session().inheritance());
        let tab = self.add_tab(page);
        self.send(tab, Event::OpenedFrom { url: site::url(&self.jobs, page), inheritance });
        self.send(tab, Event::Navigated(Arrival::ByPage));
        tab
    }

    pub fn switch_to(&mut self, tab: usize) {
        self.send(self.active, Event::Hidden);
        (self.active, self.tabs[tab].is_dirty) = (tab, true);
        self.send(tab, Event::Shown);
    }

    pub fn close_tab(&mut self, tab: usize) {
        (self.tabs[tab].is_closed, self.tabs[tab].coming) = (true, None);
        self.tabs[tab].orders.clear();
        self.send(tab, Event::Closed);
    }

    pub fn click(&mut self, id: &str) {
        if let Some(node) = self.node(self.active, id) {
            self.press(self.active, node);
        }
    }

    pub fn choose(&mut self, action: Action) {
        let allows = matches!(action, Action::Approve { .. } | Action::GoOn | Action::Release);
        self.tabs[self.active].run.is_allowed |= allows;
        self.send(self.active, Event::Action(action));
    }

    pub fn autofill(&mut self) {
        if self.session().shows_application() && self.session().walk_refusal().is_none() {
            self.send(self.active, Event::WalkBegins { by_agent: false });
        }
    }

    /// The company whose saved answers and documents a walk would use.
    pub fn company_of_facts(&self, tab: usize) -> String {
        let facts = Facts::new(Rc::default(), Vec::new(), jiff::civil::date(2026, 3, 2));
        self.tabs[tab].session.facts(facts).company
    }

    /// Each value names its employer, so that one on the wrong receipt shows.
    pub fn enter(&mut self, tab: usize, mark: &str) {
        let Page::Step(job, step) = self.tabs[tab].page else { return };
        let own = &mut self.tabs[tab];
        own.run.values.resize(own.run.values.len().max(step + 1), String::new());
        (own.run.values[step], own.is_dirty) = (format!("{}-{step}{mark}", self.jobs[job].company), true);
    }

    pub fn walk(&mut self, tab: usize) {
        let is_there = self.tabs[tab].session.reading().url() == Some(&site::url(&self.jobs, self.tabs[tab].page));
        if let (Page::Step(job, step), false) =
            (self.tabs[tab].page, self.tabs[tab].session.is_walk_stopped() || !is_there)
        {
            let company = self.company_of_facts(tab);
            assert!(
                ["", self.jobs[job].company].contains(&company.as_str()),
                "{company}'s facts\n{}",
                self.log.join("\n")
            );
            if self.value(tab).is_empty() && self.tabs[tab].coming.is_none() {
                self.enter(tab, "");
                self.tabs[tab].run.is_followed |= step == 0;
            }
        }
        self.read(tab);
        self.send(tab, Event::WalkEnded);
    }

    /// Those that "Did you apply?" is asked about.
    pub fn questions(&self) -> Vec<OpenAttempt> {
        let is_in_hand = |attempt| self.tabs.iter().any(|tab| tab.session.attempt_in_hand() == Some(attempt));
        let open = self.host.tracker.open_attempts().unwrap().into_iter();
        open.filter(|open| !is_in_hand(open.attempt)).collect()
    }
}
