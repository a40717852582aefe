//! Finds the option for a value in an open dropdown: among those drawn, by searching, by scrolling, or in a category.

use protocol::page::Step;

use super::combo::Dropdown;
use super::list::{self, Item};
use super::widget::{Patience, Widget};
use super::{Miss, Walk};
use crate::value::Value;

/// How long a search may take to answer: among options, and among all places or schools.
const SEARCH_MS: u32 = 500;
const LOOKUP_MS: u32 = 3000;
/// For a text field that does not say that it suggests.
const UNANNOUNCED_MS: u32 = 900;
/// How long a list may take to draw what was scrolled into view.
const REDRAW_MS: u32 = 150;
const MOST_SCROLLS: usize = 80;
const MOST_BRANCHES: usize = 12;
/// No library draws only a part of a list this short.
const FEWEST_DRAWN: usize = 8;
/// A list that shows fewer holds back none for a search, if the search is the page's own.
const FEWEST_CUT_OFF: usize = 20;

fn pick(value: &Value, items: &[Item], complete: bool, lang: &str) -> Option<(Item, bool)> {
    let leaves: Vec<&Item> = items.iter().filter(|item| !item.branch).collect();
    let texts: Vec<&str> = leaves.iter().map(|item| item.text.as_str()).collect();
    value.choose(&texts, false, complete, lang).map(|pick| (leaves[pick.options[0]].clone(), pick.sure))
}

pub fn sure_pick(value: &Value, items: &[Item], lang: &str) -> Option<Item> {
    pick(value, items, false, lang).filter(|(_, sure)| *sure).map(|(item, _)| item)
}

pub fn is_looked_up(value: &Value) -> bool {
    matches!(value, Value::Place { .. } | Value::School(_))
}

fn texts(items: &[Item]) -> Vec<&str> {
    items.iter().map(|item| item.text.as_str()).collect()
}

pub fn add_new(all: &mut Vec<Item>, shown: &[Item]) {
    let new: Vec<Item> =
        shown.iter().filter(|item| !all.iter().any(|known| known.text == item.text)).cloned().collect();
    all.extend(new);
}

impl Walk<'_> {
    /// Scrolls on, and returns what is then drawn. `None` at the end, and if scrolling draws nothing new.
    async fn scroll(&mut self, widget: &mut Widget, shown: &[Item], to_top: bool) -> Result<Option<Vec<Item>>, Miss> {
        let Some(last) = shown.last().filter(|_| shown.len() >= FEWEST_DRAWN / 2 && !self.page.is_stopped()) else {
            return Ok(None);
        };
        let is_redrawn = |widget: &Widget| !widget.items().is_empty() && texts(&widget.items()) != texts(shown);
        let has_moved = self.act_on_item(widget, last, |node| Step::Scroll { node, to_top }).await?.moved;
        Ok((has_moved && self.watch(widget, Patience::of(REDRAW_MS), &is_redrawn).await?).then(|| widget.items()))
    }

    /// Goes through a list that draws only what is scrolled into view, until `visit` finds something.
    pub(super) async fn scan<T>(
        &mut self,
        widget: &mut Widget,
        visit: &mut dyn FnMut(&[Item]) -> Option<T>,
    ) -> Result<Option<T>, Miss> {
        let shown = widget.items();
        let mut shown = self.scroll(widget, &shown, true).await?.unwrap_or(shown);
        for _ in 0..MOST_SCROLLS {
            if let Some(found) = visit(&shown) {
                return Ok(Some(found));
            }
            let Some(next) = self.scroll(widget, &shown, false).await? else { break };
            shown = next;
        }
        Ok(None)
    }

    /// The option that says just the value, or else the best of all.
    async fn scan_for(&mut self, dropdown: &mut Dropdown, value: &Value) -> Result<Option<Item>, Miss> {
        let (widget, lang) = (&mut dropdown.widget, self.view.form.lang);
        if dropdown.all.is_none() {
            let mut all = Vec::new();
            let mut gather = |shown: &[Item]| {
                add_new(&mut all, shown);
                sure_pick(value, shown, lang)
            };
            if let Some(item) = self.scan(widget, &mut gather).await? {
                return Ok(Some(item));
            }
            dropdown.all = Some(all);
        }
        let Some((best, _)) = pick(value, dropdown.all.as_deref().unwrap_or_default(), true, lang) else {
            return Ok(None);
        };
        let mut find = |shown: &[Item]| shown.iter().find(|item| item.text == best.text).cloned();
        match find(&widget.items()) {
            Some(item) => Ok(Some(item)),
            None => self.scan(widget, &mut find).await,
        }
    }

    pub(super) async fn search(
        &mut self,
        dropdown: &mut Dropdown,
        value: &Value,
        top: &[Item],
    ) -> Result<Option<Item>, Miss> {
        let lang = self.view.form.lang;
        let search_box = list::search_box(&dropdown.widget);
        dropdown.has_no_search = search_box.is_none();
        let Some(node) = search_box else { return Ok(None) };
        for text in value.searches(lang) {
            let widget = &mut dropdown.widget;
            let mut steps = vec![Step::Focus { node }, Step::Search { node, text }];
            steps.extend(dropdown.searches_on_enter.then(|| widget.key("Enter")));
            dropdown.searched_in = Some(node);
            self.act_on(widget, steps).await?;
            let patience = match () {
                () if dropdown.is_unannounced => Patience { first_ms: UNANNOUNCED_MS, quiet_ms: UNANNOUNCED_MS },
                () if dropdown.is_local => Patience::BRIEF,
                () if is_looked_up(value) => Patience::of(LOOKUP_MS),
                () => Patience::of(SEARCH_MS),
            };
            let is_found = |widget: &Widget| pick(value, &widget.items(), false, lang).is_some();
            let is_answered = |widget: &Widget| {
                let items = widget.items();
                let has_loaded = widget.was_busy && !list::is_busy(widget);
                is_found(widget) || has_loaded || !items.is_empty() && texts(&items) != texts(top)
            };
            // What comes first may be an offer to add the text itself.
            if self.watch(widget, patience, &is_answered).await? && !is_found(widget) {
                let more_ms = if widget.was_busy { REDRAW_MS } else { patience.quiet_ms.min(SEARCH_MS) };
                self.watch(widget, Patience::of(more_ms), &is_found).await?;
            }
            let items = widget.items();
            if let Some((item, _)) = pick(value, &items, false, lang) {
                return Ok(Some(item));
            }
            let is_narrowed = items.iter().all(|item| texts(top).contains(&item.text.as_str()));
            dropdown.is_local = !top.is_empty() && is_narrowed && !widget.was_busy && !dropdown.searches_on_enter;
            if !widget.is_alive || self.page.is_stopped() {
                break;
            }
        }
        self.end_search(dropdown).await?;
        Ok(None)
    }

    pub(super) async fn end_search(&mut self, dropdown: &mut Dropdown) -> Result<(), Miss> {
        let Some(node) = dropdown.searched_in.take() else { return Ok(()) };
        let before = dropdown.widget.items();
        self.act_on(&mut dropdown.widget, vec![Step::Write { node, text: String::new() }]).await?;
        self.watch(&mut dropdown.widget, Patience::BRIEF, &|widget| widget.items().len() > before.len()).await.map(drop)
    }

    /// Opens each category in turn.
    async fn explore(&mut self, dropdown: &mut Dropdown, value: &Value, top: &[Item]) -> Result<Option<Item>, Miss> {
        for category in top.iter().filter(|item| item.branch).take(MOST_BRANCHES) {
            self.dismiss(&mut dropdown.widget).await?;
            let shown = self.open(dropdown, false).await?;
            let Some(branch) = shown.iter().find(|item| item.text == category.text) else { continue };
            self.act_on(&mut dropdown.widget, vec![Step::Click { node: branch.node }]).await?;
            let is_inner = |widget: &Widget| !widget.items().is_empty() && texts(&widget.items()) != texts(&shown);
            self.watch(&mut dropdown.widget, Patience::AMPLE, &is_inner).await?;
            if let Some((item, _)) = pick(value, &dropdown.widget.items(), false, self.view.form.lang) {
                return Ok(Some(item));
            }
        }
        Ok(None)
    }

    /// The option for one value. `first` is what the list showed when it was first opened.
    pub(super) async fn find(
        &mut self,
        dropdown: &mut Dropdown,
        value: &Value,
        first: &[Item],
    ) -> Result<Option<Item>, Miss> {
        let lang = self.view.form.lang;
        let has_branches = first.iter().any(|item| item.branch);
        let lacks_it = |all: &Vec<Item>| {
            (dropdown.has_no_search || dropdown.is_local && all.len() < FEWEST_CUT_OFF)
                && pick(value, all, true, lang).is_none()
        };
        if !has_branches && dropdown.all.as_ref().is_some_and(lacks_it) {
            return Ok(None);
        }
        let mut shown = dropdown.widget.items();
        if shown.is_empty() && !first.is_empty() {
            shown = self.open(dropdown, false).await?;
        }
        let mut item = sure_pick(value, &shown, lang);
        let is_short = (1..FEWEST_DRAWN).contains(&first.len());
        if item.is_none() && is_short && !has_branches {
            item = self.scan_for(dropdown, value).await?;
        }
        if item.is_none() {
            item = self.search(dropdown, value, &shown).await?;
        }
        // Other values may be worded otherwise than they were searched for.
        let is_ruled_out = matches!(value, Value::Given(_)) && dropdown.is_local && first.len() >= FEWEST_CUT_OFF;
        if item.is_none() && first.len() >= FEWEST_DRAWN && !is_ruled_out {
            if dropdown.widget.items().is_empty() {
                self.open(dropdown, false).await?;
            }
            item = self.scan_for(dropdown, value).await?;
        }
        match item {
            None if has_branches => self.explore(dropdown, value, first).await,
            item => Ok(item),
        }
    }
}
