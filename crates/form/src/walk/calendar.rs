//! Drives a calendar: opens it, turns to a month, and presses a day.

use dom::{El, NodeId, Tree, flag};
use protocol::page::Step;
use words::Month;

use super::widget::{Patience, Widget, has_words, innermost};
use super::{Miss, Walk};
use crate::read::calendar::Sheet;
use crate::value::shows_date;
use crate::vocab::widgets::{BACKWARD, CONFIRM, FORWARD, says};

const MOST_TURNS: usize = 400;

/// How many sheets on the date is. A calendar of months has a sheet for each year.
pub fn distance(from: Month, to: Month) -> i32 {
    let years = i32::from(to.year) - i32::from(from.year);
    from.month.map_or(years, |month| years * 12 + i32::from(to.month.unwrap_or(1)) - i32::from(month))
}

/// What the calendar in hand shows: its first sheet, and how many it has.
pub fn shown(widget: &Widget) -> Option<(Month, usize)> {
    let tree = Tree::new(&widget.snapshot);
    widget.calendar(&tree).map(|(_, sheets)| (sheets[0].shows, sheets.len()))
}

/// A button above the days, and how many sheets it seems to turn.
struct Arrow {
    node: NodeId,
    guess: i32,
}

fn arrows(popup: El, sheets: &[Sheet]) -> Vec<Arrow> {
    let last_days = sheets.last().map_or(0, |sheet| sheet.cells[0].index);
    let mut found: Vec<El> = Vec::new();
    for el in popup.descendants().take_while(|el| el.index < last_days).filter(|el| el.is_visible()) {
        let is_pressable = el.is_button() || el.is("a") || el.flagged(flag::PRESSABLE);
        let is_inner = found.last().is_some_and(|outer| outer.contains(el));
        let holds_fields = el.descendants().any(|it| it.is("select") || it.is("input") || it.is_button());
        if is_pressable && !is_inner && !holds_fields && !el.text().contains(|c: char| c.is_ascii_digit()) {
            found.push(el);
        }
    }
    let named = |el: &El| {
        let names =
            el.descendants().chain([*el]).flat_map(|it| [it.attr("aria-label"), it.attr("title"), &it.node().text]);
        let name = names.collect::<Vec<_>>().join(" ");
        let names_a_year =
            words::tokens(&name).iter().any(|it| words::time_unit(&it.word) == Some(words::Period::Year));
        let length = if names_a_year && sheets[0].shows.month.is_some() { 12 } else { 1 };
        match (says(&name, FORWARD), says(&name, BACKWARD)) {
            (true, false) => Some(length),
            (false, true) => Some(-length),
            _ => (!has_words(*el)).then_some(0),
        }
    };
    let mut arrows: Vec<Arrow> =
        found.iter().filter_map(|el| Some(Arrow { node: innermost(*el), guess: named(el)? })).collect();
    if arrows.iter().any(|arrow| arrow.guess != 0) {
        arrows.retain(|arrow| arrow.guess != 0);
    }
    // Without names, those on the left turn back, and of four the outer ones turn a year.
    let count = arrows.len();
    for (at, arrow) in arrows.iter_mut().enumerate().filter(|(_, arrow)| arrow.guess == 0) {
        let length = if count == 4 && (at == 0 || at == 3) { 12 } else { 1 };
        arrow.guess = if at < count / 2 { -length } else { length };
    }
    arrows
}

/// A list or a box for the year, which saves twelve presses for each.
fn set_year(popup: El, shown: u16, wanted: u16) -> Option<Step> {
    let (shown, wanted) = (shown.to_string(), wanted.to_string());
    let step = |el: El| match el.control()? {
        control if el.is("input") && control.value == shown => Some(Step::Type { node: el.id(), text: wanted.clone() }),
        control => {
            let index = (0..).zip(&control.options).find(|(_, option)| option.text == wanted)?.0;
            Some(Step::Select { node: el.id(), options: vec![index] })
        }
    };
    popup.descendants().filter(|el| el.is_rendered()).find_map(step)
}

fn is_barred(cell: El) -> bool {
    cell.upwards().take(3).any(|el| el.has("disabled") || el.attr("aria-disabled") == "true")
}

impl Walk<'_> {
    pub(super) async fn open_calendar(&mut self, widget: &mut Widget, is_announced: bool) -> Result<bool, Miss> {
        let (control, keys) = (widget.control, widget.keys);
        for way in 0..3 {
            let steps = match way {
                0 => vec![Step::Focus { node: keys }, Step::Click { node: control }],
                1 => self.toggle(widget).map(|node| Step::Click { node }).into_iter().collect(),
                _ if is_announced || widget.is_alive => vec![widget.key("Alt+ArrowDown")],
                _ => Vec::new(),
            };
            if steps.is_empty() {
                continue;
            }
            self.act_on(widget, steps).await?;
            let mut is_open = self.watch(widget, Patience::BRIEF, &Widget::shows_calendar).await?;
            // The first calendar of a page is often loaded only now.
            if !is_open && (widget.says_open() || way == 1 && is_announced) {
                is_open = self.watch(widget, Patience::AMPLE, &Widget::shows_calendar).await?;
            }
            if is_open {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Presses the arrows until a sheet has the date. What each arrow does is learnt from pressing it.
    async fn turn_to(&mut self, widget: &mut Widget, when: Month) -> Result<(), Miss> {
        let (mut learnt, mut may_set_year): (Vec<(usize, i32)>, bool) = (Vec::new(), true);
        for _ in 0..MOST_TURNS {
            let (from, step, arrow) = {
                let tree = Tree::new(&widget.snapshot);
                let (popup, sheets) = widget.calendar(&tree).ok_or(Miss::NotKept)?;
                let (from, left) = (sheets[0].shows, distance(sheets[0].shows, when));
                if sheets.iter().any(|sheet| distance(sheet.shows, when) == 0) || self.page.is_stopped() {
                    break;
                }
                let by_year = set_year(popup, from.year, when.year)
                    .filter(|_| left.abs() > 12 && std::mem::take(&mut may_set_year));
                let turns = |at: usize, arrow: &Arrow| {
                    learnt.iter().rfind(|(known, _)| *known == at).map_or(arrow.guess, |it| it.1)
                };
                let arrows = arrows(popup, &sheets);
                let rests =
                    arrows.iter().enumerate().map(|(at, arrow)| ((left - turns(at, arrow)).abs(), at, arrow.node));
                match (by_year, rests.filter(|(rest, ..)| *rest < left.abs()).min()) {
                    (Some(step), _) => (from, step, None),
                    (None, Some((_, at, node))) => (from, Step::Click { node }, Some(at)),
                    (None, None) if arrows.is_empty() => return Err(Miss::WouldNotOpen),
                    (None, None) => return Err(Miss::DayNotOffered),
                }
            };
            self.act_on(widget, vec![step]).await?;
            let has_turned = |widget: &Widget| shown(widget).is_some_and(|(now, _)| now != from);
            self.watch(widget, Patience { first_ms: 60, quiet_ms: 500 }, &has_turned).await?;
            let (now, _) = shown(widget).ok_or(Miss::NotKept)?;
            learnt.extend(arrow.map(|at| (at, distance(from, now))));
        }
        Ok(())
    }

    /// Fails with `WouldNotOpen` if the day is on another sheet, and there are no arrows.
    pub(super) async fn pick_day(&mut self, widget: &mut Widget, when: Month) -> Result<(), Miss> {
        if !widget.shows_calendar() && !self.open_calendar(widget, true).await? {
            return Err(Miss::NotKept);
        }
        let first = shown(widget);
        self.turn_to(widget, when).await?;
        // While one sheet slides out and another in, both are there.
        self.watch(widget, Patience::of(400), &|widget| {
            shown(widget).zip(first).is_some_and(|(now, then)| now.1 <= then.1)
        })
        .await?;
        let cell_of = |widget: &Widget| {
            let tree = Tree::new(&widget.snapshot);
            let (_, sheets) = widget.calendar(&tree)?;
            let sheet = sheets.iter().rfind(|sheet| distance(sheet.shows, when) == 0)?;
            let number = if sheet.shows.month.is_some() { when.day.unwrap_or(1) } else { when.month? };
            sheet.cells.get(usize::from(number) - 1).filter(|cell| !is_barred(**cell)).map(|cell| cell.id())
        };
        // The days may slide in after their heading has changed.
        let cell = cell_of(widget);
        self.watch(widget, Patience::of(30), &|widget| cell_of(widget) != cell).await?;
        let node = cell_of(widget).ok_or(Miss::DayNotOffered)?;
        self.act_on(widget, vec![Step::Click { node }]).await?;
        let is_taken = |widget: &Widget| !widget.shows_calendar() || shows_date(&widget.typed(), when, None);
        if self.watch(widget, Patience::BRIEF, &is_taken).await? {
            return Ok(());
        }
        let confirm = {
            let tree = Tree::new(&widget.snapshot);
            let confirms =
                |el: &El| el.is_button() && el.is_visible() && says(&el.text(), CONFIRM) && !el.text().contains(' ');
            widget.calendar(&tree).and_then(|(popup, _)| popup.descendants().rfind(confirms)).map(El::id)
        };
        self.act_on(widget, confirm.map(|node| Step::Click { node }).into_iter().collect()).await.map(drop)
    }
}
