//! What the person's keys and clicks do with one question.

use form::TICKED;
use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use session::{Action, Course, Typed};
use web_sys::Element;

use crate::app::{act, choose};
use crate::screen::{Asked, Screen, Status, Way};

/// As many options as there are digits to pick them with.
pub const MOST_SHOWN: usize = 9;

#[derive(Clone, Copy)]
pub struct Answering {
    screen: Screen,
    pub id: StoredValue<String>,
    pub asked: StoredValue<Option<Asked>>,
    status: Status,
    pub ticked: RwSignal<Vec<String>>,
    /// What narrows a long list, or the answer to a personal question. Nothing stores it.
    pub jotted: RwSignal<String>,
}

impl Answering {
    pub fn new(screen: Screen, id: String, status: Status, asked: Option<Asked>) -> Self {
        let (id, asked) = (StoredValue::new(id), StoredValue::new(asked));
        Answering { screen, id, asked, status, ticked: RwSignal::default(), jotted: RwSignal::default() }
    }

    fn way(self) -> Option<Way> {
        self.asked.read_value().as_ref().map(|asked| asked.way.clone())
    }

    /// Other text is the session's, so that it outlasts the row, the tab and the panel.
    fn jots(self) -> bool {
        let is_text = |asked: &Asked| matches!(asked.way, Way::Line | Way::Essay { .. }) && !asked.is_private;
        !self.asked.read_value().as_ref().is_some_and(is_text)
    }

    pub fn typed(self) -> Typed {
        match self.jots() {
            true => Typed { text: self.jotted.get(), ..Typed::default() },
            false => self.screen.typed.read().get(&*self.id.read_value()).cloned().unwrap_or_default(),
        }
    }

    pub fn type_in(self, text: String) {
        match self.jots() {
            true => self.jotted.set(text),
            false => choose(Action::Type { question: self.id.get_value(), typed: Typed { text, ..self.typed() } }),
        }
    }

    /// The options that have what was typed, with those that begin with it first.
    pub fn matching(self) -> Vec<String> {
        let mut options = match self.way() {
            Some(Way::One(options) | Way::Several(options)) => options,
            Some(Way::Tick) => vec![TICKED.to_owned()],
            _ => Vec::new(),
        };
        let sought = words::key(&self.jotted.read());
        if !sought.is_empty() {
            options.retain(|option| words::key(option).contains(&sought));
            options
                .sort_by_cached_key(|option| (words::key(option) != sought, !words::key(option).starts_with(&sought)));
        }
        options
    }

    /// Not in a long list of years or sums, where a digit narrows it.
    pub fn picks_by_digit(self) -> bool {
        match self.way() {
            Some(Way::One(all) | Way::Several(all)) if all.len() > MOST_SHOWN => {
                all.iter().filter(|option| option.contains(|c: char| c.is_ascii_digit())).count() * 2 < all.len()
            }
            way => matches!(way, Some(Way::One(_) | Way::Several(_) | Way::Tick)),
        }
    }

    pub fn give(self, answer: Vec<String>) {
        let id = self.id.get_value();
        act(|tab| tab.answer(Course::Give(vec![(id.clone(), answer)]), Some(id)));
    }

    pub fn pick(self, option: String) {
        if !matches!(self.way(), Some(Way::Several(_))) {
            return self.give(vec![option]);
        }
        self.ticked.update(|ticked| match ticked.iter().position(|other| *other == option) {
            Some(at) => drop(ticked.remove(at)),
            None => ticked.push(option),
        });
    }

    /// Gives what is typed or ticked, and says whether there was any.
    pub fn give_what_is_entered(self) -> bool {
        let text = self.typed().text.trim().to_owned();
        let answer = match self.way() {
            Some(Way::Several(_)) => self.ticked.get(),
            _ if text.is_empty() => Vec::new(),
            // A long dropdown may have more than it has shown.
            _ => vec![self.matching().into_iter().next().unwrap_or(text)],
        };
        (!answer.is_empty()).then(|| self.give(answer)).is_some()
    }

    /// It never ticks a box that nothing suggests, so that no run of Enters gives consent.
    fn enter(self) {
        let id = self.id.get_value();
        let is_narrowing = matches!(self.way(), Some(Way::Several(_))) && !self.jotted.read().is_empty();
        if is_narrowing {
            self.matching().into_iter().take(1).for_each(|option| self.pick(option));
            return self.jotted.set(String::new());
        }
        if self.give_what_is_entered() {
            return;
        }
        match self.asked.get_value() {
            _ if self.status == Status::Ready => act(|tab| tab.answer(Course::FillOne(id.clone()), Some(id))),
            Some(Asked { suggestion: Some(suggestion), .. }) => self.give(suggestion.answer),
            Some(Asked { way: Way::Unlisted, .. }) => act(|tab| tab.list_options(id)),
            _ => act(|tab| tab.move_on(Some(id))),
        }
    }

    pub fn on_key(self, event: KeyboardEvent) {
        let target = event_target::<Element>(&event);
        let is = |selector| target.matches(selector).unwrap_or_default();
        let (is_in_a_box, has_command_key) = (is("textarea, [type=search]"), event.ctrl_key() || event.meta_key());
        let is_writing = is_in_a_box && !self.typed().text.is_empty();
        let is_essay = matches!(self.way(), Some(Way::Essay { .. }));
        let id = self.id.get_value();
        let deed: Box<dyn FnOnce()> = match event.key().as_str() {
            _ if !event.is_trusted() || event.is_composing() || event.alt_key() => return,
            "Enter" if is("button:not(.row)") || is_writing && is_essay && !has_command_key => return,
            "Enter" => Box::new(move || self.enter()),
            _ if has_command_key => return,
            "ArrowDown" | "ArrowUp" if is_writing => return,
            "ArrowDown" => Box::new(|| act(|tab| tab.move_on(Some(id)))),
            "ArrowUp" => Box::new(|| act(|tab| tab.move_back(id))),
            key => {
                let place =
                    key.parse::<usize>().ok().and_then(|digit| digit.checked_sub(1)).filter(|_| self.picks_by_digit());
                let Some(option) = place.and_then(|at| self.matching().into_iter().nth(at)) else { return };
                Box::new(move || self.pick(option))
            }
        };
        event.prevent_default();
        // A key that is held down would answer the next question unseen.
        if !event.repeat() {
            deed();
        }
    }
}
