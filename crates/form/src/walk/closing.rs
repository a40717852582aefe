//! Closes what a widget has opened, and leaves it.

use dom::{El, NodeId, Tree, flag};
use protocol::page::Step;

use super::widget::{Patience, Widget};
use super::{Miss, Walk, list};

/// How long a popup that says it is closed may still be seen.
const FADE_MS: u32 = 350;

impl Widget {
    /// Also a list with nothing in it.
    fn shows_popup(&self) -> bool {
        let tree = Tree::new(&self.snapshot);
        let control = tree.node(self.control);
        let is_list = |el: El| {
            el.flagged(flag::FLOATS)
                && self.is_new(el)
                && el.descendants().chain([el]).any(|it| it.role() == "listbox" && it.is_visible())
        };
        let is_empty_list =
            |el: El| is_list(el) && !control.is_some_and(|control| el.contains(control)) && !el.text().is_empty();
        !self.items().is_empty() || self.shows_calendar() || tree.all().any(is_empty_list)
    }
}

impl Walk<'_> {
    /// Closes a list from which nothing was picked. Some take the option under the cursor when they are merely left.
    pub(super) async fn dismiss(&mut self, widget: &mut Widget) -> Result<(), Miss> {
        if !widget.items().is_empty() && !self.view.form.shows_dialog {
            let node = list::search_box(widget).unwrap_or(widget.keys);
            self.act_on(widget, vec![Step::Key { node, key: "Escape".into() }]).await?;
            self.watch(widget, Patience::BRIEF, &|widget| !widget.shows_popup()).await?;
        }
        self.close(widget).await
    }

    /// Leaves the widget, and tries one way after the other until nothing shows. Escape goes only to a popup that
    /// means to stay: otherwise it may close the dialog that holds the form.
    pub(super) async fn close(&mut self, widget: &mut Widget) -> Result<(), Miss> {
        let mut leave: Vec<Step> =
            list::search_box(widget).into_iter().chain([widget.keys]).map(|node| Step::Blur { node }).collect();
        leave.dedup();
        let escape = |node| vec![Step::Key { node, key: "Escape".into() }];
        let is_closed = |widget: &Widget| !widget.shows_popup();
        for way in
            [Closing::Leave, Closing::PressOutside, Closing::EscapeInside, Closing::Escape, Closing::PressControl]
        {
            let steps = match way {
                Closing::Leave => leave.clone(),
                Closing::PressOutside => widget.outside.map(|node| Step::Click { node }).into_iter().collect(),
                Closing::EscapeInside => {
                    first_day(widget).or(widget.items().first().map(|it| it.node)).map(escape).unwrap_or_default()
                }
                Closing::Escape => escape(widget.keys),
                Closing::PressControl => vec![Step::Click { node: widget.control }],
            };
            if steps.is_empty() || matches!(self.act_on(widget, steps).await, Err(Miss::NotFound)) {
                continue;
            }
            let mut is_gone = self.watch(widget, Patience { first_ms: 30, quiet_ms: 60 }, &is_closed).await?;
            let precedes_escape = way == Closing::PressOutside && self.view.form.shows_dialog;
            if !is_gone && (widget.tells_when_open && !widget.says_open() || precedes_escape) {
                is_gone = self.watch(widget, Patience::of(FADE_MS), &is_closed).await?;
            }
            if is_gone {
                // A popup that closes hands the focus back.
                return if way == Closing::Leave { Ok(()) } else { self.act_on(widget, leave).await.map(drop) };
            }
        }
        Ok(())
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Closing {
    Leave,
    PressOutside,
    EscapeInside,
    Escape,
    PressControl,
}

fn first_day(widget: &Widget) -> Option<NodeId> {
    Some(widget.calendar(&Tree::new(&widget.snapshot))?.1.first()?.cells.first()?.id())
}
