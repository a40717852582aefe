//! Finds the options of an open dropdown: by ARIA where it has any, and otherwise by what has just appeared.

use dom::{El, NodeId, Snapshot, Tree};

use crate::read::is_prompt;

#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub node: NodeId,
    pub text: String,
    /// It opens a list of its own.
    pub branch: bool,
    pub selected: bool,
}

/// The elements that could be seen before the dropdown was touched.
pub struct Seen(Vec<NodeId>);

impl Seen {
    pub fn new(snapshot: &Snapshot) -> Self {
        let visible = snapshot.nodes.iter().filter(|node| node.flags & (dom::flag::HIDDEN | dom::flag::UNSEEN) == 0);
        let mut ids: Vec<NodeId> = visible.map(|node| node.id).collect();
        ids.sort();
        Self(ids)
    }

    pub fn has(&self, el: El) -> bool {
        self.0.binary_search(&el.id()).is_ok()
    }
}

fn has_option_role(el: El) -> bool {
    matches!(el.role(), "option" | "treeitem" | "menuitem" | "menuitemradio" | "menuitemcheckbox")
}

fn is_named_option(el: El) -> bool {
    let class = el.attr("class").to_ascii_lowercase();
    let is_item =
        |name: &str| ["option", "item", "suggestion", "result", "location"].iter().any(|end| name.ends_with(end));
    el.is("li") || el.has("aria-selected") || class.split_whitespace().any(is_item)
}

/// "Loading…" and "No results" are drawn like options.
fn is_notice(el: El, text: &str) -> bool {
    let text = words::key(text);
    el.upwards().take(2).any(|el| {
        el.named_like(&["loading", "no-result", "noresult", "no-option", "nooption", "message", "notice", "empty"])
    }) || ["loading", "searching", "no results", "no options", "no items", "no matches"]
        .iter()
        .any(|start| text.starts_with(start))
}

/// Whether the page says that it is still fetching.
pub fn is_busy(snapshot: &Snapshot, before: &Seen) -> bool {
    let tree = Tree::new(snapshot);
    let is_new_sign =
        |el: El| !before.has(el) && (el.role() == "progressbar" || el.named_like(&["loading", "spinner"]));
    tree.all().any(|el| el.is_visible() && (el.attr("aria-busy") == "true" || is_new_sign(el)))
}

pub fn items(snapshot: &Snapshot, trigger: NodeId, before: &Seen, lang: &str) -> Vec<Item> {
    let tree = Tree::new(snapshot);
    let trigger = tree.node(trigger);
    let parts = trigger
        .into_iter()
        .flat_map(|el| el.upwards().take(2).chain(el.descendants().filter(|inner| inner.is("input"))));
    let owned: Vec<El> =
        parts.flat_map(|el| el.references("aria-controls").chain(el.references("aria-owns"))).collect();
    let is_open = trigger.is_some_and(|el| el.attr("aria-expanded") == "true");
    let is_new = |el: &El| !el.is_text() && el.is_visible() && !before.has(*el);
    let in_owned = |el: &El| el.is_visible() && (is_open || is_new(el)) && owned.iter().any(|list| list.contains(*el));
    let is_chip = |el: &El| {
        el.upwards()
            .take(4)
            .any(|el| el.named_like(&["selecteditem", "multivalue", "multi-value", "chip", "selection-item"]))
    };
    let is_line = |el: &El| {
        !el.is_inline()
            && el.children().all(El::is_inline)
            && el.attr("role").is_empty()
            && !el.is("label")
            && !el.has("aria-live")
    };
    let tiers: [&dyn Fn(&El) -> bool; 4] = [
        &|el| has_option_role(*el) && in_owned(el),
        &|el| has_option_role(*el) && is_new(el),
        &|el| is_new(el) && is_named_option(*el),
        &|el| {
            is_new(el)
                && is_line(el)
                && el
                    .ancestors()
                    .take(3)
                    .any(|above| above.named_like(&["result", "suggest", "dropdown", "menu", "list"]))
        },
    ];
    let found = tiers
        .iter()
        .map(|tier| tree.all().filter(|el| tier(el) && !is_chip(el)).collect::<Vec<El>>())
        .find(|found| !found.is_empty())
        .unwrap_or_default();
    let item = |(at, el): (usize, &El)| {
        let holds_another = found.get(at + 1).is_some_and(|next| el.contains(*next));
        let text = Some(el.text()).filter(|text| !text.is_empty()).unwrap_or_else(|| el.attr("aria-label").to_owned());
        let branch = el.has("aria-haspopup")
            || el.has("aria-expanded")
            || el.descendants().any(|inner| inner.named_like(&["chevron", "sidecharm"]));
        let usable =
            !holds_another && el.attr("aria-disabled") != "true" && !is_notice(*el, &text) && !is_prompt(&text, lang);
        // A real click lands on the innermost element, and some libraries listen only there.
        let words = el
            .descendants()
            .find(|inner| inner.is_text() && inner.is_visible() && !inner.node().text.trim().is_empty());
        usable.then(|| Item {
            node: words.and_then(El::parent).unwrap_or(*el).id(),
            text,
            branch,
            selected: el.attr("aria-selected") == "true",
        })
    };
    found.iter().enumerate().filter_map(item).collect()
}
