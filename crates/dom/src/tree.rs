use std::collections::HashMap;
use std::iter::successors;

use crate::{Control, Node, NodeId, Snapshot, flag};

/// A snapshot with the links that walking it needs.
pub struct Tree<'a> {
    pub snapshot: &'a Snapshot,
    parents: Vec<Option<usize>>,
    /// One past each node's last descendant.
    ends: Vec<usize>,
    by_id: HashMap<&'a str, Vec<usize>>,
}

fn attr<'a>(node: &'a Node, name: &str) -> Option<&'a str> {
    node.attrs.chunks_exact(2).find(|pair| pair[0] == name).map(|pair| pair[1].as_str())
}

impl<'a> Tree<'a> {
    pub fn new(snapshot: &'a Snapshot) -> Self {
        let nodes = &snapshot.nodes;
        let mut tree =
            Self { snapshot, parents: Vec::new(), ends: vec![nodes.len(); nodes.len()], by_id: HashMap::new() };
        let mut open: Vec<usize> = Vec::new();
        for (index, node) in nodes.iter().enumerate() {
            while let Some(closed) = open.pop_if(|last| nodes[*last].depth >= node.depth) {
                tree.ends[closed] = index;
            }
            tree.parents.push(open.last().copied());
            open.push(index);
            if let Some(id) = attr(node, "id") {
                tree.by_id.entry(id).or_default().push(index);
            }
        }
        tree
    }

    /// Every node, text too, in document order.
    pub fn all(&'a self) -> impl DoubleEndedIterator<Item = El<'a>> + Clone {
        self.between(0, self.parents.len())
    }

    pub fn between(&'a self, start: usize, end: usize) -> impl DoubleEndedIterator<Item = El<'a>> + Clone {
        (start..end.min(self.parents.len())).map(|index| El { tree: self, index })
    }

    pub fn node(&'a self, id: NodeId) -> Option<El<'a>> {
        self.all().find(|el| !el.is_text() && el.id() == id)
    }

    /// The content of `<meta name=…>` or `<meta property=…>`.
    pub fn meta(&'a self, name: &str) -> Option<&'a str> {
        let named = |el: &El| el.is("meta") && (el.attr("property") == name || el.attr("name") == name);
        self.all().find(named).map(|el| el.attr("content").trim()).filter(|content| !content.is_empty())
    }
}

/// A node in its tree.
#[derive(Clone, Copy)]
pub struct El<'a> {
    pub tree: &'a Tree<'a>,
    /// Its place in document order.
    pub index: usize,
}

impl PartialEq for El<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl<'a> El<'a> {
    pub fn node(self) -> &'a Node {
        &self.tree.snapshot.nodes[self.index]
    }

    pub fn id(self) -> NodeId {
        self.node().id
    }

    pub fn tag(self) -> &'a str {
        &self.node().tag
    }

    pub fn is(self, tag: &str) -> bool {
        self.tag() == tag
    }

    pub fn is_text(self) -> bool {
        self.tag().is_empty()
    }

    pub fn is_heading(self) -> bool {
        matches!(self.tag(), "h1" | "h2" | "h3" | "h4" | "h5" | "h6") || self.role() == "heading"
    }

    /// Empty if it is absent.
    pub fn attr(self, name: &str) -> &'a str {
        attr(self.node(), name).unwrap_or_default()
    }

    pub fn has(self, name: &str) -> bool {
        attr(self.node(), name).is_some()
    }

    pub fn role(self) -> &'a str {
        self.attr("role")
    }

    /// Whether its class or id contains one of `parts`, which are lower case.
    pub fn named_like(self, parts: &[&str]) -> bool {
        let contains = |name: &str, part: &str| {
            name.as_bytes().windows(part.len()).any(|w| w.eq_ignore_ascii_case(part.as_bytes()))
        };
        let names = [self.attr("class"), self.attr("id"), self.attr("data-automation-id")];
        names.iter().any(|name| !name.is_empty() && parts.iter().any(|part| contains(name, part)))
    }

    pub fn flagged(self, flags: u16) -> bool {
        self.node().flags & flags != 0
    }

    pub fn is_rendered(self) -> bool {
        !self.flagged(flag::HIDDEN)
    }

    pub fn is_visible(self) -> bool {
        !self.flagged(flag::HIDDEN | flag::UNSEEN)
    }

    pub fn is_button(self) -> bool {
        let is_input = self.is("input") && matches!(self.attr("type"), "submit" | "button" | "image" | "reset");
        self.is("button") || self.role() == "button" || is_input
    }

    pub fn control(self) -> Option<&'a Control> {
        self.node().control.as_deref()
    }

    /// One past its last descendant, in document order.
    pub fn end(self) -> usize {
        self.tree.ends[self.index]
    }

    /// Itself too.
    pub fn contains(self, other: El) -> bool {
        (self.index..self.end()).contains(&other.index)
    }

    pub fn parent(self) -> Option<El<'a>> {
        self.tree.parents[self.index].map(|index| El { index, ..self })
    }

    pub fn ancestors(self) -> impl Iterator<Item = El<'a>> + Clone {
        successors(self.parent(), |el| el.parent())
    }

    /// Itself, then its ancestors.
    pub fn upwards(self) -> impl Iterator<Item = El<'a>> + Clone {
        successors(Some(self), |el| el.parent())
    }

    pub fn descendants(self) -> impl DoubleEndedIterator<Item = El<'a>> + Clone {
        self.tree.between(self.index + 1, self.end())
    }

    pub fn children(self) -> impl Iterator<Item = El<'a>> {
        successors(self.descendants().next(), |el| el.next_sibling())
    }

    pub fn next_sibling(self) -> Option<El<'a>> {
        self.tree.between(self.end(), self.end() + 1).find(|next| next.parent() == self.parent())
    }

    pub fn previous_sibling(self) -> Option<El<'a>> {
        let before = El { index: self.index.checked_sub(1)?, ..self };
        before.upwards().take_while(|el| !el.contains(self)).last()
    }

    /// The lowest element that holds both.
    pub fn around(self, other: El<'a>) -> El<'a> {
        self.upwards().find(|el| el.contains(other)).unwrap_or(self)
    }

    /// The element with this id. Shadow trees repeat ids, so of several the closest is meant.
    pub fn find_id(self, id: &str) -> Option<El<'a>> {
        let all = self.tree.by_id.get(id)?;
        let after = all.partition_point(|&index| index < self.index);
        let neighbours = all[after.saturating_sub(1)..].iter().take(2).map(|&index| El { index, ..self });
        neighbours.max_by_key(|el| self.around(*el).node().depth)
    }

    /// The elements that an attribute such as `aria-labelledby` names.
    pub fn references(self, name: &str) -> impl Iterator<Item = El<'a>> + use<'a> {
        self.attr(name).split_whitespace().filter_map(move |id| self.find_id(id))
    }
}
