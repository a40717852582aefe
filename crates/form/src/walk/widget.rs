//! The widget in hand: opens it, watches it and what it brings up, and closes it. All waits end on the page's own changes.

use dom::{El, NodeId, Snapshot, Tree, flag};
use protocol::page::{Acted, Step};

use super::list::{self, Item};
use super::{Miss, Walk};
use crate::read::calendar::{self, Sheet};
use crate::read::dropdown::is_remover;
use crate::read::is_dialog;
use crate::vocab::widgets::{CALENDAR, is_called};
use crate::{ButtonRole, Question};

/// How long to wait for a page that shows no change.
#[derive(Clone, Copy)]
pub struct Patience {
    /// Until its first change.
    pub first_ms: u32,
    /// After each one.
    pub quiet_ms: u32,
}

impl Patience {
    /// For what a script does on an event, with no timer of its own.
    pub const BRIEF: Self = Self { first_ms: 30, quiet_ms: 90 };
    /// For what was promised: a list that says it is open, a value that was picked.
    pub const AMPLE: Self = Self::of(600);

    pub const fn of(ms: u32) -> Self {
        Self { first_ms: ms, quiet_ms: ms }
    }
}

/// How long a page may show that it is loading.
const BUSY_MS: u32 = 8000;
/// A page that never stands still is given this much more than the patience.
const RESTLESS_MS: u32 = 700;
/// Stop is noticed between two looks.
const LONGEST_LOOK_MS: u32 = 200;

pub struct Widget {
    pub control: NodeId,
    pub block: NodeId,
    /// Where keys go: its input, or else the control.
    pub keys: NodeId,
    /// A spot close by, on which a press does nothing but close a popup.
    pub outside: Option<NodeId>,
    /// What could be seen before it was touched, sorted.
    before: Vec<NodeId>,
    /// It and what came up, as last seen.
    pub snapshot: Snapshot,
    /// The page reacted to something, and to the last move.
    pub is_alive: bool,
    pub has_reacted: bool,
    /// Since the last move it has shown that it was loading.
    pub was_busy: bool,
    /// It was seen to say that it is open.
    pub tells_when_open: bool,
}

impl Widget {
    pub fn is_new(&self, el: El) -> bool {
        !el.is_text() && el.is_visible() && self.before.binary_search(&el.id()).is_err()
    }

    pub fn items(&self) -> Vec<Item> {
        list::items(self)
    }

    pub fn key(&self, key: &str) -> Step {
        Step::Key { node: self.keys, key: key.to_owned() }
    }

    pub fn says_open(&self) -> bool {
        let tree = Tree::new(&self.snapshot);
        tree.node(self.block).is_some_and(|block| {
            block.descendants().chain([block]).any(|el| el.is_visible() && el.attr("aria-expanded") == "true")
        })
    }

    /// What its input holds.
    pub fn typed(&self) -> String {
        let control =
            self.snapshot.nodes.iter().find(|node| node.id == self.keys).and_then(|node| node.control.as_ref());
        control.map(|control| control.value.trim().to_owned()).unwrap_or_default()
    }

    /// The calendar that came up: the box that holds it, and its sheets.
    pub fn calendar<'a>(&self, tree: &'a Tree<'a>) -> Option<(El<'a>, Vec<Sheet<'a>>)> {
        let control = tree.node(self.control);
        let is_popup = |el: El| self.is_new(el) && !control.is_some_and(|control| el.contains(control));
        let outermost = tree.all().filter(|el| is_popup(*el) && !el.ancestors().any(is_popup));
        outermost.map(|popup| (popup, calendar::sheets(popup))).find(|(_, sheets)| !sheets.is_empty())
    }

    pub fn shows_calendar(&self) -> bool {
        self.calendar(&Tree::new(&self.snapshot)).is_some()
    }
}

/// A real click lands on the innermost element, and some libraries listen only there.
pub fn innermost(el: El) -> NodeId {
    let words =
        el.descendants().find(|inner| inner.is_text() && inner.is_visible() && !inner.node().text.trim().is_empty());
    let only_child = |outer: &El<'_>| outer.children().filter(|it| it.is_visible() && !it.is_text()).count() == 1;
    let mut deepest = el;
    while words.is_none() && only_child(&deepest) && !deepest.is("button") {
        deepest = deepest.children().find(|it| it.is_visible() && !it.is_text()).unwrap_or(deepest);
    }
    words.and_then(El::parent).unwrap_or(deepest).id()
}

/// An icon font draws a word as a picture.
pub fn has_words(el: El) -> bool {
    let is_icon = |el: El| el.is("i") || el.attr("aria-hidden") == "true" || el.role() == "img";
    !is_icon(el) && el.text_without(|inner| !inner.is_visible() || is_icon(inner)).contains(char::is_alphanumeric)
}

/// Outside a dialog that holds the form, a press would close the dialog.
fn spot_outside(block: El, control: El) -> Option<NodeId> {
    let around = block.parent().filter(|_| !control.upwards().take_while(|el| block.contains(*el)).any(is_dialog))?;
    let takes_presses =
        |el: El| el.is_button() || el.is("a") || el.is("label") || el.is("summary") || el.flagged(flag::PRESSABLE);
    (!around.upwards().any(takes_presses)).then(|| around.id())
}

impl Walk<'_> {
    /// Shows the question, makes sure that nobody has answered it meanwhile, and begins to watch it.
    pub(super) async fn grasp(&mut self, question: &Question, input: Option<NodeId>) -> Result<Widget, Miss> {
        let mut steps = self.approach(question);
        steps.push(Step::Grasp { node: question.block });
        self.act(steps, Vec::new()).await?;
        let tree = Tree::new(&self.view.snapshot);
        let mut before: Vec<NodeId> = tree.all().filter(|el| el.is_visible()).map(El::id).collect();
        before.sort_unstable();
        let outside = tree
            .node(question.block)
            .zip(tree.node(question.node))
            .and_then(|(block, control)| spot_outside(block, control));
        Ok(Widget {
            control: question.node,
            block: question.block,
            keys: input.unwrap_or(question.node),
            outside,
            before,
            snapshot: Snapshot::default(),
            is_alive: false,
            has_reacted: false,
            was_busy: false,
            tells_when_open: false,
        })
    }

    /// The hold lets the walk's presses through, so the walk keeps off all that the hold would stop.
    pub(super) fn may_press(&self, el: El) -> bool {
        let mut buttons = el.upwards().chain(el.descendants()).filter_map(|it| self.view.form.button(it.id()));
        buttons.all(|button| matches!(button.role, ButtonRole::Widget | ButtonRole::PostsBack))
    }

    /// The arrow or icon beside its input.
    pub(super) fn toggle(&self, widget: &Widget) -> Option<NodeId> {
        let tree = Tree::new(&widget.snapshot);
        let (control, block) = (tree.node(widget.control)?, tree.node(widget.block)?);
        let own_box = control.upwards().take(5).take_while(|el| block.contains(*el)).last()?;
        let is_inner = |el: &El| {
            el.is_visible()
                && !widget.is_new(*el)
                && !el.contains(control)
                && !el.ancestors().any(|it| it.is("label") && !it.contains(control))
        };
        let tells = |el: &El| el.has("aria-haspopup") || is_called(*el, CALENDAR);
        let is_icon = |el: &El| (el.is_button() || el.flagged(flag::PRESSABLE)) && !has_words(*el);
        let removes = |el: &El| el.upwards().take(3).take_while(|it| !it.contains(control)).any(|it| is_remover(it));
        let parts: Vec<El> = own_box
            .descendants()
            .filter(is_inner)
            .filter(|el| (tells(el) || is_icon(el)) && !removes(el) && self.may_press(*el))
            .collect();
        let toggle = parts.iter().copied().find(tells).or(parts.last().copied())?;
        Some(innermost(toggle))
    }

    /// One look, with no wait.
    pub(super) async fn glance(&mut self, widget: &mut Widget) -> Result<(), Miss> {
        self.watch(widget, Patience::of(0), &|_| true).await.map(drop)
    }

    /// A list may have drawn its options anew since they were seen, as after a scroll.
    pub(super) async fn act_on_item(
        &mut self,
        widget: &mut Widget,
        item: &Item,
        step: impl Fn(NodeId) -> Step,
    ) -> Result<Acted, Miss> {
        match self.act_on(widget, vec![step(item.node)]).await {
            Err(Miss::NotFound) => {
                self.glance(widget).await?;
                let items = widget.items();
                let again = items.iter().find(|now| now.text == item.text).ok_or(Miss::NotFound)?;
                self.act_on(widget, vec![step(again.node)]).await
            }
            acted => acted,
        }
    }

    pub(super) async fn act_on(&mut self, widget: &mut Widget, steps: Vec<Step>) -> Result<Acted, Miss> {
        (widget.has_reacted, widget.was_busy) = (false, false);
        self.act(steps, Vec::new()).await
    }

    /// Looks until `test` holds, or until the page has stood still for as long as the patience lasts.
    pub(super) async fn watch(
        &mut self,
        widget: &mut Widget,
        patience: Patience,
        test: &dyn Fn(&Widget) -> bool,
    ) -> Result<bool, Miss> {
        let (mut wait_ms, mut quiet_ms, mut spent_ms) = (0, 0, 0);
        loop {
            let seen =
                self.page.look(wait_ms).await.filter(|it| it.snapshot.url == self.view.form.url).ok_or(Miss::Gone)?;
            // What stirs in the rest of the page is not in the look.
            let is_news = seen.changed && seen.snapshot != widget.snapshot;
            self.stale |= seen.changed;
            widget.has_reacted |= is_news;
            widget.is_alive |= is_news;
            widget.snapshot = seen.snapshot;
            widget.tells_when_open |= widget.says_open();
            if test(widget) {
                return Ok(true);
            }
            spent_ms += seen.waited_ms.max(1);
            quiet_ms = if is_news { 0 } else { quiet_ms + seen.waited_ms };
            let is_busy = list::is_busy(widget);
            widget.was_busy |= is_busy;
            let limit_ms = match () {
                () if widget.snapshot.scriptless && !widget.is_alive => 0,
                () if is_busy => BUSY_MS.max(patience.quiet_ms),
                () if widget.has_reacted => patience.quiet_ms,
                () => patience.first_ms,
            };
            let most_ms = if widget.was_busy { BUSY_MS + limit_ms } else { RESTLESS_MS + limit_ms };
            if quiet_ms >= limit_ms || spent_ms >= most_ms || self.page.is_stopped() {
                return Ok(false);
            }
            wait_ms = (limit_ms - quiet_ms).min(LONGEST_LOOK_MS);
        }
    }
}
