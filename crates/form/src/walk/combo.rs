//! Drives a dropdown that the page draws itself: open, list, choose, verify. It goes by roles and behaviour, so it
//! does not know which library it is driving. Nothing is ever committed with Enter, which takes whatever comes first.

use dom::NodeId;
use protocol::page::Step;

use super::list::{self, Item, Seen};
use super::{Miss, View, Walk};
use crate::question::{Combo, Field, Question};
use crate::value::Value;

/// How long a list may take to open, a search to answer, and a search that says it is still loading.
const OPEN_MS: u32 = 200;
const SEARCH_MS: u32 = 700;
const SLOW_SEARCH_MS: u32 = 3000;
const BUSY_MS: u32 = 8000;
const MOST_SCROLLS: usize = 80;
const MOST_BRANCHES: usize = 12;

/// One dropdown, while it is being driven.
struct Drive<'q> {
    question: &'q Question,
    combo: &'q Combo,
    before: Seen,
    /// The page reacted to something.
    alive: bool,
}

impl Drive<'_> {
    fn keys_go_to(&self) -> NodeId {
        self.combo.input.unwrap_or(self.question.node)
    }

    fn key(&self, key: &str) -> Step {
        Step::Key { node: self.keys_go_to(), key: key.to_owned() }
    }
}

fn pick<'i>(value: &Value, items: &'i [Item], complete: bool, lang: &str) -> Option<(&'i Item, bool)> {
    let leaves: Vec<&Item> = items.iter().filter(|item| !item.branch).collect();
    let texts: Vec<&str> = leaves.iter().map(|item| item.text.as_str()).collect();
    value.choose(&texts, false, complete, lang).map(|pick| (leaves[pick.options[0]], pick.sure))
}

impl Walk<'_> {
    async fn poke(&mut self, drive: &mut Drive<'_>, steps: Vec<Step>) -> Result<bool, Miss> {
        let acted = self.act(steps, Vec::new()).await?;
        drive.alive |= acted.changed;
        Ok(acted.moved)
    }

    /// The options, once there are some that `test` likes, or else those shown after `ms`.
    async fn listed(&mut self, drive: &Drive<'_>, ms: u32, test: &dyn Fn(&[Item]) -> bool) -> Result<Vec<Item>, Miss> {
        let mut shown = Vec::new();
        let mut is_liked = |view: &View| {
            shown = list::items(&view.snapshot, drive.question.node, &drive.before, view.form.lang);
            test(&shown)
        };
        let is_busy = |view: &View| list::is_busy(&view.snapshot, &drive.before);
        if !self.wait_for(ms, &mut is_liked).await? && is_busy(&self.view) {
            self.wait_for(BUSY_MS, &mut |view| is_liked(view) || !is_busy(view)).await?;
        }
        Ok(shown)
    }

    /// react-select ignores the mouse while the page lacks the focus, so the keyboard goes first.
    async fn open(&mut self, drive: &mut Drive<'_>) -> Result<Vec<Item>, Miss> {
        let node = drive.question.node;
        let by_key = vec![Step::Focus { node: drive.keys_go_to() }, drive.key("ArrowDown")];
        let by_mouse = vec![Step::Click { node }];
        // On a closed list of buttons, an arrow key may change the value.
        let is_button = self.view.snapshot.nodes.iter().any(|other| other.id == node && other.tag != "input");
        for steps in if is_button { [by_mouse, by_key] } else { [by_key, by_mouse] } {
            self.poke(drive, steps).await?;
            let expanded =
                dom::Tree::new(&self.view.snapshot).node(node).is_some_and(|el| el.attr("aria-expanded") == "true");
            let wait = if self.stale && (drive.combo.input.is_none() || drive.combo.searches_on_enter) {
                SEARCH_MS * 2
            } else if self.stale {
                OPEN_MS
            } else {
                OPEN_MS / 4
            };
            let items = self.listed(drive, wait, &|items| !items.is_empty()).await?;
            if !items.is_empty() || expanded {
                return Ok(items);
            }
        }
        Ok(Vec::new())
    }

    /// Goes through a list that draws only what is scrolled into view.
    async fn scan(&mut self, drive: &mut Drive<'_>, value: &Value, mut shown: Vec<Item>) -> Result<Option<Item>, Miss> {
        let lang = self.view.form.lang;
        let mut all: Vec<Item> = Vec::new();
        let mut wanted: Option<String> = None;
        let mut to_top = true;
        for _ in 0..MOST_SCROLLS * 2 {
            let here = match &wanted {
                Some(text) => shown.iter().find(|item| item.text == *text),
                None => pick(value, &shown, false, lang).filter(|(_, sure)| *sure).map(|(item, _)| item),
            };
            let (None, Some(last), false) = (here, shown.last(), self.page.is_stopped()) else {
                return Ok(here.cloned());
            };
            let new: Vec<Item> =
                shown.iter().filter(|item| !all.iter().any(|known| known.text == item.text)).cloned().collect();
            all.extend(new);
            // A list that is all there has nothing more to scroll to.
            let moved = shown.len() < 60 && self.poke(drive, vec![Step::Scroll { node: last.node, to_top }]).await?;
            if moved {
                shown = self.listed(drive, 60, &|items| items != shown).await?;
            } else if !to_top || shown.len() >= 60 {
                let best = pick(value, &all, true, lang).map(|(item, _)| item.text.clone());
                if wanted.is_some() || best.is_none() {
                    return Ok(None);
                }
                (wanted, to_top) = (best, true);
                continue;
            }
            to_top = false;
        }
        Ok(None)
    }

    async fn search(&mut self, drive: &mut Drive<'_>, value: &Value) -> Result<Option<Item>, Miss> {
        let lang = self.view.form.lang;
        // Some dropdowns bring their search box only when they open.
        let tree = dom::Tree::new(&self.view.snapshot);
        let appeared = tree.all().find(|el| {
            el.is("input")
                && el.is_visible()
                && !drive.before.has(*el)
                && matches!(el.attr("type"), "" | "text" | "search")
                && el.upwards().take(6).any(|above| {
                    above.id() == drive.question.block
                        || matches!(above.role(), "searchbox" | "listbox")
                        || above.named_like(&["drop", "popover", "popup", "search"])
                })
                && self.view.form.questions.iter().all(|other| {
                    other.node != el.id() || other.id == drive.question.id || other.hints.own_label.is_empty()
                })
        });
        let Some(node) = appeared.map(dom::El::id).or(drive.combo.input) else { return Ok(None) };
        for text in value.searches(lang) {
            let mut steps = vec![Step::Focus { node }, Step::Type { node, text }];
            steps.extend(drive.combo.searches_on_enter.then(|| drive.key("Enter")));
            self.poke(drive, steps).await?;
            let is_remote = matches!(value, Value::Place { .. } | Value::School(_));
            let items = self
                .listed(drive, if is_remote { SLOW_SEARCH_MS } else { SEARCH_MS }, &|items| {
                    pick(value, items, false, lang).is_some()
                })
                .await?;
            drive.alive |= !items.is_empty();
            if let Some((item, _)) = pick(value, &items, false, lang) {
                return Ok(Some(item.clone()));
            }
            self.poke(drive, vec![Step::Write { node, text: String::new() }]).await?;
            if !drive.alive || self.page.is_stopped() {
                break;
            }
        }
        Ok(None)
    }

    /// Opens each category in turn.
    async fn explore(&mut self, drive: &mut Drive<'_>, value: &Value, top: &[Item]) -> Result<Option<Item>, Miss> {
        for category in top.iter().filter(|item| item.branch).take(MOST_BRANCHES) {
            self.close(drive).await?;
            let shown = self.open(drive).await?;
            let Some(branch) = shown.iter().find(|item| item.text == category.text) else { continue };
            self.poke(drive, vec![Step::Click { node: branch.node }]).await?;
            let inner = self.listed(drive, SEARCH_MS, &|items| !items.is_empty() && items != shown).await?;
            if let Some((item, _)) = pick(value, &inner, false, self.view.form.lang) {
                return Ok(Some(item.clone()));
            }
        }
        Ok(None)
    }

    /// Escape goes only to a list that is open: otherwise it may close the dialog that holds the form.
    async fn close(&mut self, drive: &mut Drive<'_>) -> Result<(), Miss> {
        let node = drive.keys_go_to();
        self.act(vec![Step::Blur { node }], Vec::new()).await.ok();
        if let Some(item) = self.listed(drive, if drive.alive { 250 } else { 0 }, &<[Item]>::is_empty).await?.first() {
            self.act(vec![Step::Key { node: item.node, key: "Escape".into() }], Vec::new()).await.ok();
            if !self.listed(drive, 250, &<[Item]>::is_empty).await?.is_empty() {
                self.act(vec![drive.key("Escape")], Vec::new()).await.ok();
                self.listed(drive, 250, &<[Item]>::is_empty).await?;
            }
        }
        Ok(())
    }

    async fn choose_one(&mut self, drive: &mut Drive<'_>, value: &Value) -> Result<Vec<String>, Miss> {
        let lang = self.view.form.lang;
        let top = self.open(drive).await?;
        let mut item = pick(value, &top, false, lang).filter(|(_, sure)| *sure).map(|(item, _)| item.clone());
        let is_short = (1..8).contains(&top.len()) && !top.iter().any(|item| item.branch);
        if item.is_none() && is_short {
            item = self.scan(drive, value, top.clone()).await?;
        }
        if item.is_none() {
            item = self.search(drive, value).await?;
        }
        if item.is_none() && !top.is_empty() && !is_short {
            let shown = self.listed(drive, OPEN_MS, &|items| !items.is_empty()).await?;
            item = self.scan(drive, value, shown).await?;
        }
        if item.is_none() {
            item = self.explore(drive, value, &top).await?;
        }
        let Some(item) = item else {
            self.close(drive).await?;
            return Err(if drive.alive || !top.is_empty() { Miss::NoOption } else { Miss::WouldNotOpen });
        };
        let is_chosen = |now: &Question| {
            now.values.iter().any(|text| words::key(text) == words::key(&item.text))
                || value.is_shown_by(&now.values, lang)
        };
        // In a list that takes several, a second click would take the value out again.
        if !(item.selected
            && drive.combo.input.is_none()
            && self.view.form.question(&drive.question.id).is_some_and(is_chosen))
        {
            self.poke(drive, vec![Step::Click { node: item.node }]).await?;
        }
        self.close(drive).await?;
        self.read_back(drive.question, 600, &is_chosen).await
    }

    pub(super) async fn combo(
        &mut self,
        question: &Question,
        combo: &Combo,
        value: &Value,
    ) -> Result<Vec<String>, Miss> {
        // Lists open only where there is room in the window.
        let mut steps = self.approach(question);
        steps.insert(0, Step::Mark { node: question.block, smooth: false });
        steps.extend((self.pause_ms == 0).then_some(Step::Unmark));
        self.act(steps, Vec::new()).await?;
        self.refresh().await?;
        let mut result = Err(Miss::NoOption);
        for one in value.each() {
            let view = self.view.clone();
            let Some(now @ Question { field: Field::Combo(own), .. }) = view.form.question(&question.id) else {
                return Err(Miss::NotFound);
            };
            let mut drive = Drive { question: now, combo: own, before: Seen::new(&view.snapshot), alive: false };
            match self.choose_one(&mut drive, &one).await {
                // It holds one value, and the second has just replaced the first.
                Ok(values) if result.is_ok() && values.len() == 1 => return Ok(values),
                Ok(values) => result = Ok(values),
                Err(Miss::NoOption) => {}
                Err(miss) => {
                    result = result.or(Err(miss));
                    break;
                }
            }
            if self.page.is_stopped() {
                break;
            }
        }
        match (&result, &combo.mirror) {
            (Err(Miss::WouldNotOpen), Some((select, options))) => {
                let picked = value.choose_among(options, false, self.view.form.lang).ok_or(Miss::NoOption)?;
                self.select(*select, &picked, Vec::new()).await
            }
            (Err(Miss::NotKept), _) if question.values.is_empty() => match self.clear(&question.id).await {
                Err(Miss::NotKept) => Err(Miss::Other("The page chose another answer. Please correct it.".into())),
                cleared => cleared.and(result),
            },
            _ => result,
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
        self.act(vec![Step::Mark { node: question.block, smooth: false }], Vec::new()).await?;
        let mut drive = Drive { question, combo, before: Seen::new(&view.snapshot), alive: false };
        let (mut shown, mut all) = (self.open(&mut drive).await?, Vec::new());
        for turn in 0..MOST_SCROLLS {
            for item in &shown {
                all.extend((!all.contains(&item.text)).then(|| item.text.clone()));
            }
            let Some(last) = shown.last().filter(|_| scrolls && shown.len() < 60 && !self.page.is_stopped()) else {
                break;
            };
            if self.poke(&mut drive, vec![Step::Scroll { node: last.node, to_top: turn == 0 }]).await? {
                shown = self.listed(&drive, 60, &|items| items != shown).await?;
            } else if turn > 0 {
                break;
            }
        }
        self.close(&mut drive).await?;
        self.act(vec![Step::Unmark], Vec::new()).await.map(|_| all)
    }

    /// A text field that may offer suggestions. `None` if it offered none, and so takes plain text.
    pub(super) async fn suggested(&mut self, question: &Question, value: &Value) -> Result<Option<Vec<String>>, Miss> {
        self.act(self.approach(question), Vec::new()).await?;
        let combo = Combo { input: Some(question.node), mirror: None, searches_on_enter: false, clearers: Vec::new() };
        let mut drive = Drive { question, combo: &combo, before: Seen::new(&self.view.snapshot), alive: false };
        let Some(item) = self.search(&mut drive, value).await? else { return Ok(None) };
        self.poke(&mut drive, vec![Step::Click { node: item.node }]).await?;
        self.close(&mut drive).await?;
        self.read_back(question, 600, &Question::is_answered).await.map(Some)
    }
}
