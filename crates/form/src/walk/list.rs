//! Finds the options of an open dropdown: by ARIA where it has any, and otherwise by what has just appeared.

use dom::{El, NodeId, Tree, flag};

use super::widget::{Widget, innermost};
use crate::read::dropdown::{floats_beside, is_prompt, is_text_input, owned_by};
use crate::read::is_error;
use crate::vocab::widgets::{NOTHING, WAITING, begins_with};

#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub node: NodeId,
    pub text: String,
    /// It opens a list of its own.
    pub branch: bool,
    pub selected: bool,
}

/// A longer text is no notice, and a longer list has none among its options.
const LONGEST_NOTICE: usize = 80;
const MOST_BESIDE_A_NOTICE: usize = 3;

fn has_option_role(el: El) -> bool {
    matches!(el.role(), "option" | "treeitem" | "menuitem" | "menuitemradio" | "menuitemcheckbox")
}

/// "Loading…" and "No results" are drawn like options.
fn is_notice(text: &str) -> bool {
    text.len() < LONGEST_NOTICE && [WAITING, NOTHING].iter().any(|term| begins_with(text, *term))
}

/// Whether the page says that it is still fetching.
pub fn is_busy(widget: &Widget) -> bool {
    let tree = Tree::new(&widget.snapshot);
    let says_so = |el: El| {
        let text = el.children().next().map_or("", |first| first.node().text.trim());
        (text.ends_with(['.', '…'])
            || el.parent().is_some_and(|it| it.children().filter(|it| it.is_visible()).count() == 1))
            && text.len() < LONGEST_NOTICE
            && begins_with(text, WAITING)
    };
    let is_sign =
        |el: El| el.role() == "progressbar" || el.named_like(&["spinner"]) || el.end() == el.index + 2 && says_so(el);
    tree.all().any(|el| el.is_visible() && el.attr("aria-busy") == "true" || widget.is_new(el) && is_sign(el))
}

/// Where to type a search: a box that came with the list, or else the dropdown's own input.
pub fn search_box(widget: &Widget) -> Option<NodeId> {
    let tree = Tree::new(&widget.snapshot);
    let (control, block) = (tree.node(widget.control), tree.node(widget.block));
    let takes_text = |el: &El| {
        is_text_input(*el)
            && !el.has("readonly")
            && el.attr("aria-readonly") != "true"
            && el.attr("inputmode") != "none"
    };
    let came_with_it = |el: &El| {
        let is_of_the_list = control.is_some_and(|control| floats_beside(*el, control));
        widget.is_new(*el) && (is_of_the_list || block.is_some_and(|block| block.contains(*el)))
    };
    let own = tree.node(widget.keys).filter(|el| el.is_rendered());
    tree.all().filter(takes_text).find(came_with_it).or(own.filter(takes_text)).map(El::id)
}

/// A block of text with no other block of text inside.
fn is_line(el: El) -> bool {
    let has_words =
        |el: El| el.descendants().any(|it| it.is_text() && it.is_visible() && !it.node().text.trim().is_empty());
    let is_one_of_several = || {
        el.parent().is_some_and(|parent| {
            parent.children().all(|it| it.tag() == el.tag() || it.is_text() && it.node().text.trim().is_empty())
        })
    };
    let is_block = !el.is_inline() || el.is("a") && is_one_of_several();
    is_block && has_words(el) && !el.descendants().any(|inner| !inner.is_inline() && has_words(inner))
}

/// All that is drawn as an option, by the surest sign that any of it has.
fn rows<'a>(widget: &Widget, tree: &'a Tree<'a>) -> Vec<El<'a>> {
    let control = tree.node(widget.control);
    let owned = control.map(owned_by).unwrap_or_default();
    let is_owned = |el: &El| owned.iter().any(|list| list.contains(*el));
    let floats = |el: &El| control.is_none_or(|control| floats_beside(*el, control));
    // What was picked comes back as a chip, which may have an option's role too.
    let stands_alone = |el: &El| {
        let floating = el.upwards().find(|it| it.flagged(flag::FLOATS));
        let is_in_block = tree.node(widget.block).is_some_and(|block| block.contains(*el));
        is_in_block && !has_option_role(*el) && floating.is_some_and(|it| it.text() == el.text())
    };
    let is_chip = |el: &El| {
        el.descendants().any(|it| it.flagged(flag::PICKED)) && !is_owned(el) && (!floats(el) || stands_alone(el))
    };
    let is_new = |el: &El| widget.is_new(*el) && !is_chip(el) && !control.is_some_and(|control| el.contains(control));
    let is_told = |el: &El| {
        el.upwards().take(4).any(|it| {
            it.is("label") && !control.is_some_and(|control| it.contains(control))
                || is_error(it)
                || matches!(it.role(), "tooltip" | "status")
        })
    };
    let is_in_chip = |el: &El| !floats(el) && el.upwards().take_while(|it| widget.is_new(*it)).any(|it| is_chip(&it));
    let is_told = |el: &El| is_told(el) || is_in_chip(el);
    let is_open = widget.says_open();
    // One line alone may be a label that has moved, or a value.
    let is_listed = |el: &El| {
        let box_of = el.ancestors().take_while(|it| widget.is_new(*it)).last();
        box_of.is_some()
            && (floats(el)
                || box_of.is_some_and(|it| it.descendants().filter(|it| it.is_visible() && is_line(*it)).count() > 1))
    };
    let tiers: [&dyn Fn(&El) -> bool; 5] = [
        &|el| has_option_role(*el) && el.is_visible() && is_owned(el) && (is_open || is_new(el)),
        &|el| has_option_role(*el) && is_new(el),
        &|el| el.role() == "row" && is_new(el) && !el.descendants().any(|it| it.role() == "columnheader"),
        &|el| el.is("li") && is_new(el) && !is_told(el),
        &|el| is_new(el) && is_line(*el) && !is_told(el) && is_listed(el),
    ];
    let found = tiers.iter().map(|tier| tree.all().filter(tier).collect::<Vec<El>>()).find(|found| !found.is_empty());
    found.unwrap_or_default()
}

/// The option that stands for no answer.
pub fn prompt(widget: &Widget) -> Option<NodeId> {
    let tree = Tree::new(&widget.snapshot);
    rows(widget, &tree).first().copied().filter(|first| is_prompt(&first.text(), "")).map(innermost)
}

pub fn items(widget: &Widget) -> Vec<Item> {
    let tree = Tree::new(&widget.snapshot);
    let found = rows(widget, &tree);
    let item = |(at, el): (usize, &El)| {
        let holds_another = found.get(at + 1).is_some_and(|next| el.contains(*next));
        // An option may say itself once to the eye, and again to a screen reader.
        let seen = el.text_without(|inner| !inner.is_visible() || inner.is("i"));
        let text = if seen.is_empty() { el.attr("aria-label").to_owned() } else { seen };
        let branch = matches!(el.attr("aria-haspopup"), "true" | "menu" | "listbox")
            || el.has("aria-expanded")
            || el.descendants().any(|inner| inner.named_like(&["chevron", "sidecharm"]));
        let is_no_answer = at == 0 && is_prompt(&text, "") || found.len() <= MOST_BESIDE_A_NOTICE && is_notice(&text);
        let usable = !holds_another && !text.is_empty() && el.attr("aria-disabled") != "true" && !is_no_answer;
        let is_marked = |it: El| {
            ["aria-selected", "aria-checked"].iter().any(|name| it.attr(name) == "true")
                || it.is("input") && it.control().is_some_and(|it| it.checked)
        };
        usable.then(|| Item {
            node: innermost(*el),
            text,
            branch,
            selected: el.descendants().chain([*el]).any(is_marked),
        })
    };
    found.iter().enumerate().filter_map(item).collect()
}
