//! Drives a dropdown that the page draws itself: open, list, choose, verify. It goes by roles and behaviour, so it
//! does not know which library it is driving. Nothing is ever committed with Enter, which takes whatever comes first.

use dom::{NodeId, Tree};
use protocol::page::Step;

use super::list::{self, Item};
use super::search::{add_new, is_looked_up, sure_pick};
use super::widget::{Patience, Widget};
use super::{Miss, Walk};
use crate::question::{Combo, Field, Question};
use crate::value::Value;

/// How long a list that says it is open may stay empty: if it cannot be searched, and if it can.
const LOAD_MS: u32 = 1400;
const SEARCHABLE_LOAD_MS: u32 = 250;

/// One dropdown, while it is being driven.
pub(super) struct Dropdown {
    pub widget: Widget,
    pub searches_on_enter: bool,
    /// It is a text field, and may have no list at all.
    pub is_unannounced: bool,
    /// The way that opened it.
    opened_by: Option<Way>,
    /// The box that holds a search.
    pub searched_in: Option<NodeId>,
    /// A search was seen to narrow the list that it shows anyway, and to fetch nothing.
    pub is_local: bool,
    pub has_no_search: bool,
    /// All that it lists, once it has been scrolled through.
    pub all: Option<Vec<Item>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Way {
    Key,
    Mouse,
    Toggle,
}

impl Dropdown {
    pub fn new(widget: Widget, searches_on_enter: bool) -> Self {
        Self {
            widget,
            searches_on_enter,
            is_unannounced: false,
            opened_by: None,
            searched_in: None,
            is_local: false,
            has_no_search: false,
            all: None,
        }
    }
}

/// Several values may be shown as one text, with commas between them.
fn is_among(text: &str, values: &[String]) -> bool {
    let wanted = words::key(text);
    values
        .iter()
        .any(|value| words::key(value) == wanted || value.split([',', ';']).any(|part| words::key(part) == wanted))
}

impl Walk<'_> {
    /// The options that it shows. `will_search`: an empty list is no reason to try on.
    pub(super) async fn open(&mut self, dropdown: &mut Dropdown, will_search: bool) -> Result<Vec<Item>, Miss> {
        let (control, keys) = (dropdown.widget.control, dropdown.widget.keys);
        let is_input = self.view.snapshot.nodes.iter().any(|node| node.id == control && node.tag == "input");
        // react-select ignores the mouse while the page lacks the focus. On a closed button, an arrow may change the value.
        let mut ways = if is_input { [Way::Key, Way::Mouse, Way::Toggle] } else { [Way::Mouse, Way::Key, Way::Toggle] };
        ways.sort_by_key(|way| Some(*way) != dropdown.opened_by);
        for way in ways {
            let widget = &mut dropdown.widget;
            let steps = match way {
                Way::Key => vec![Step::Focus { node: keys }, widget.key("Alt+ArrowDown")],
                Way::Mouse => vec![Step::Click { node: control }],
                Way::Toggle => self.toggle(widget).map(|node| Step::Click { node }).into_iter().collect(),
            };
            if steps.is_empty() {
                continue;
            }
            self.act_on(widget, steps).await?;
            let has_items = |widget: &Widget| !widget.items().is_empty();
            let is_open = self.watch(widget, Patience::BRIEF, &has_items).await?;
            let can_search = list::search_box(widget).is_some() && !dropdown.searches_on_enter;
            let is_promised = widget.says_open() && !(can_search && will_search);
            let patience = Patience::of(if can_search { SEARCHABLE_LOAD_MS } else { LOAD_MS });
            if is_open || is_promised && self.watch(widget, patience, &has_items).await? {
                dropdown.opened_by = Some(way);
                return Ok(widget.items());
            }
            if is_promised && way == Way::Mouse || can_search && will_search && (widget.says_open() || is_input) {
                break;
            }
        }
        Ok(Vec::new())
    }

    /// Returns whether the list has marked it as chosen.
    async fn press(&mut self, dropdown: &mut Dropdown, item: &Item) -> Result<bool, Miss> {
        let widget = &mut dropdown.widget;
        self.act_on_item(widget, item, |node| Step::Pick { node }).await?;
        let is_marked =
            |widget: &Widget| widget.items().iter().any(|now| now.text == item.text && now.selected && !item.selected);
        let is_taken = |widget: &Widget| is_marked(widget) || widget.items().iter().all(|now| now.text != item.text);
        self.watch(widget, Patience::BRIEF, &is_taken).await?;
        if !widget.has_reacted {
            return Err(Miss::NotKept);
        }
        Ok(is_marked(widget))
    }

    /// Picks each value that the list offers. Returns the options, and whether each was seen to be taken.
    async fn pick_all(
        &mut self,
        dropdown: &mut Dropdown,
        question: &Question,
        value: &Value,
    ) -> Result<(Vec<String>, bool), Miss> {
        let (lang, mut values) = (self.view.form.lang, value.each());
        let first = self.open(dropdown, is_looked_up(value)).await?;
        if dropdown.widget.shows_calendar() {
            return Err(Miss::WouldNotOpen);
        }
        if values.len() > 1 {
            values.sort_by_cached_key(|one| sure_pick(one, &first, lang).is_none());
        }
        let (mut picked, mut are_marked, mut are_taken): (Vec<String>, bool, bool) = (Vec::new(), true, true);
        for (at, one) in values.iter().enumerate() {
            if self.page.is_stopped() || at > 0 && !dropdown.widget.is_alive {
                break;
            }
            let Some(item) = self.find(dropdown, one, &first).await? else { continue };
            // In a list that takes several, a second click would take the value out again.
            if !is_among(&item.text, &question.values) && !picked.contains(&item.text) {
                let is_marked = self.press(dropdown, &item).await?;
                are_marked &= is_marked;
                are_taken &= is_marked || is_on_face(&dropdown.widget, &item.text);
            }
            picked.push(item.text);
            if at + 1 < values.len() {
                // A list may stay open for a moment before it closes.
                self.watch(&mut dropdown.widget, Patience::of(50), &|widget| widget.items().is_empty()).await?;
                if picked.len() > 1 && !are_marked && !is_on_face(&dropdown.widget, &picked[0]) {
                    return Ok((picked.split_off(picked.len() - 1), false));
                }
                dropdown.searched_in = dropdown.searched_in.filter(|_| !dropdown.widget.items().is_empty());
                self.end_search(dropdown).await?;
            }
        }
        match picked.is_empty() {
            true if dropdown.widget.is_alive => Err(Miss::NoOption),
            true => Err(Miss::WouldNotOpen),
            false => Ok((picked, are_taken)),
        }
    }

    async fn drive(&mut self, mut dropdown: Dropdown, question: &Question, value: &Value) -> Result<Vec<String>, Miss> {
        let lang = self.view.form.lang;
        let picked = self.pick_all(&mut dropdown, question, value).await;
        if let (Err(Miss::WouldNotOpen), true) = (&picked, dropdown.widget.shows_calendar()) {
            return self.date_widget(dropdown.widget, question, value).await;
        }
        if picked.is_err() {
            self.end_search(&mut dropdown).await.ok();
            self.dismiss(&mut dropdown.widget).await?;
        } else {
            self.close(&mut dropdown.widget).await?;
        }
        let (picked, are_taken) = picked?;
        let shows_all = |now: &Question| {
            // "3 selected", or "Go, Rust +1"
            let is_summed_up = are_taken && now.is_answered() && now.values != question.values && picked.len() > 1;
            picked.iter().all(|text| is_among(text, &now.values))
                || picked.len() == 1 && value.is_shown_by(&now.values, lang)
                || is_summed_up
        };
        match self.read_back(question, Patience::AMPLE.quiet_ms, &shows_all).await {
            Err(Miss::NotKept) if picked.len() > 1 => {
                let are_all_picked =
                    |now: &Question| now.is_answered() && now.values.iter().all(|it| is_among(it, &picked));
                self.read_back(question, 0, &are_all_picked).await
            }
            shown => shown,
        }
    }

    pub(super) async fn combo(
        &mut self,
        question: &Question,
        combo: &Combo,
        value: &Value,
    ) -> Result<Vec<String>, Miss> {
        let dropdown = Dropdown::new(self.grasp(question, combo.input).await?, combo.searches_on_enter);
        match (self.drive(dropdown, question, value).await, &combo.mirror) {
            (Err(Miss::WouldNotOpen), Some((select, options))) => {
                let picked = value.choose_among(options, combo.multiple, self.view.form.lang).ok_or(Miss::NoOption)?;
                self.select(*select, &picked, Vec::new()).await
            }
            (Err(miss), _) if miss != Miss::Gone && self.stale || miss == Miss::NotKept => {
                Err(self.fail(question, miss).await)
            }
            (result, _) => result,
        }
    }

    /// Opens a dropdown, reads its options and closes it. Nothing is typed, as the page would read that.
    pub async fn options(mut self, id: &str, scrolls: bool) -> Result<Vec<String>, Miss> {
        let view = self.view.clone();
        let question = view.form.question(id).ok_or(Miss::NotFound)?;
        let is_open =
            question.meaning.guarded().is_none_or(|why| self.is_by_hand && why.may_be_answered_in_the_panel());
        let (Field::Combo(combo), true) = (&question.field, is_open) else {
            return Err(Miss::NotFillable);
        };
        let mut dropdown = Dropdown::new(self.grasp(question, combo.input).await?, combo.searches_on_enter);
        let mut all = self.open(&mut dropdown, false).await?;
        if dropdown.widget.shows_calendar() {
            all.clear();
        } else if scrolls {
            all.clear();
            let mut gather = |shown: &[Item]| {
                add_new(&mut all, shown);
                None::<()>
            };
            self.scan(&mut dropdown.widget, &mut gather).await?;
        }
        self.dismiss(&mut dropdown.widget).await?;
        self.unmark().await;
        if let Miss::LeftWrong(shown) = self.fail(question, Miss::NotKept).await {
            return Err(Miss::LeftWrong(shown));
        }
        Ok(all.into_iter().map(|item| item.text).collect())
    }

    /// Takes its values out through its list: by choosing the prompt, or by a second click on each.
    pub(super) async fn unpick(&mut self, question: &Question, combo: &Combo) -> Result<(), Miss> {
        let mut dropdown = Dropdown::new(self.grasp(question, combo.input).await?, combo.searches_on_enter);
        let items = self.open(&mut dropdown, false).await?;
        let chosen = items.iter().find(|item| is_among(&item.text, &question.values)).map(|item| item.node);
        if let Some(node) = list::prompt(&dropdown.widget).or(chosen) {
            self.act_on(&mut dropdown.widget, vec![Step::Click { node }]).await?;
        }
        self.close(&mut dropdown.widget).await
    }

    /// A text field that may offer suggestions. `None` if it offered none that fits, and so gets plain text.
    pub(super) async fn suggested(&mut self, question: &Question, value: &Value) -> Result<Option<Vec<String>>, Miss> {
        let mut dropdown = Dropdown { is_unannounced: true, ..Dropdown::new(self.grasp(question, None).await?, false) };
        self.glance(&mut dropdown.widget).await?;
        let item = self.search(&mut dropdown, value, &[]).await?;
        if let Some(item) = &item {
            self.press(&mut dropdown, item).await.ok();
        }
        self.close(&mut dropdown.widget).await?;
        match item {
            Some(_) => self.read_back(question, Patience::AMPLE.quiet_ms, &Question::is_answered).await.map(Some),
            None => Ok(None),
        }
    }
}

/// Whether the widget shows a value outside its list. One that holds a single value shows no earlier one.
fn is_on_face(widget: &Widget, text: &str) -> bool {
    let tree = Tree::new(&widget.snapshot);
    let listed: Vec<NodeId> = widget.items().iter().map(|item| item.node).collect();
    let says_it = |el: dom::El| match el.control().filter(|_| el.is("input")) {
        Some(control) => is_among(text, std::slice::from_ref(&control.value)),
        None => {
            el.is_text()
                && el.is_rendered()
                && el.parent().is_some_and(|it| !listed.contains(&it.id()))
                && is_among(text, std::slice::from_ref(&el.node().text))
        }
    };
    tree.node(widget.block).is_none_or(|block| block.descendants().any(says_it))
}
