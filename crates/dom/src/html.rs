//! Snapshots of saved HTML. With no layout to ask, visibility comes from attributes and inline styles alone.

use ego_tree::iter::Edge;
use html5ever::tendril::TendrilSink;
use scraper::{ElementRef, Html, HtmlTreeSink};

use crate::{Control, MAX_DEPTH, MAX_NODES, Node, SelectOption, Snapshot, flag};

const SKIPPED: &[&str] = &["style", "noscript", "link", "title", "option", "optgroup"];
const LEAVES: &[&str] = &["script", "svg", "select", "textarea", "iframe"];

fn flags(element: ElementRef) -> u16 {
    let style = element.attr("style").unwrap_or_default().replace(' ', "").to_lowercase();
    let declares = |rule: &str| style.split(';').any(|declared| declared.trim_end_matches("!important") == rule);
    let closed_dialog = element.value().name() == "dialog" && element.attr("open").is_none();
    let inert = element.value().name() == "template" && element.attr("shadowrootmode").is_none();
    if element.attr("hidden").is_some()
        || closed_dialog
        || inert
        || declares("display:none")
        || declares("visibility:hidden")
    {
        flag::HIDDEN
    } else if declares("opacity:0") || style.contains("left:-99") {
        flag::UNSEEN
    } else {
        0
    }
}

fn control(element: ElementRef) -> Option<Control> {
    let text = |element: ElementRef| words::squeeze(&element.text().collect::<String>());
    match element.value().name() {
        "input" => {
            let value = element.attr("value").filter(|_| element.attr("type") != Some("password")).unwrap_or_default();
            Some(Control { value: value.to_owned(), checked: element.attr("checked").is_some(), ..Control::default() })
        }
        "textarea" | "button" => Some(Control { value: text(element), ..Control::default() }),
        "select" => {
            let option = |option: ElementRef| {
                let preset = option.attr("selected").is_some();
                let blank = option.attr("disabled").is_some() || option.attr("value") == Some("");
                SelectOption { text: text(option), selected: preset, preset, blank }
            };
            let mut options: Vec<_> =
                element.descendent_elements().filter(|el| el.value().name() == "option").map(option).collect();
            if element.attr("multiple").is_none()
                && !options.iter().any(|option| option.selected)
                && let Some(first) = options.first_mut()
            {
                (first.selected, first.preset) = (true, true);
            }
            Some(Control { options, ..Control::default() })
        }
        _ => None,
    }
}

/// In pieces, so that a page past the limits is given up early. The parser's time grows with the square of the nesting.
fn parse(mut html: &str) -> Option<Html> {
    let mut parser = html5ever::parse_document(HtmlTreeSink::new(Html::new_document()), Default::default());
    while !html.is_empty() {
        let piece;
        (piece, html) = html.split_at(html.floor_char_boundary(4096));
        parser.process(piece.into());
        let so_far = parser.tokenizer.sink.sink.0.borrow();
        let mut nodes = so_far.tree.nodes();
        // Options and drawings are parsed, and are no nodes of a snapshot.
        if nodes.len() > 4 * MAX_NODES || nodes.next_back()?.ancestors().nth(2 * MAX_DEPTH).is_some() {
            return None;
        }
    }
    Some(parser.finish())
}

impl Snapshot {
    pub fn from_html(html: &str, url: &str) -> Snapshot {
        let too_large = || Snapshot { url: url.to_owned(), too_large: true, ..Snapshot::default() };
        let Some(document) = parse(html) else { return too_large() };
        let root = document.root_element();
        let title = root.descendent_elements().find(|el| el.value().name() == "title");
        let mut nodes = Vec::new();
        // The flags of each open element; `None` for one whose content is left out.
        let mut open: Vec<Option<u16>> = Vec::new();
        for edge in root.traverse() {
            let node = match edge {
                Edge::Open(node) => node,
                Edge::Close(node) => {
                    open.pop_if(|_| node.value().is_element());
                    continue;
                }
            };
            if nodes.len() > MAX_NODES || open.len() > MAX_DEPTH {
                return too_large();
            }
            let depth = open.len() as u16;
            let inherited = open.last().copied().unwrap_or(Some(0));
            if let Some(element) = ElementRef::wrap(node) {
                let tag = element.value().name();
                let is_data = element.attr("type").is_some_and(|kind| kind.to_lowercase().contains("ld+json"));
                let kept = inherited
                    .filter(|_| !SKIPPED.contains(&tag) && (tag != "script" || is_data))
                    .map(|above| above | flags(element));
                open.push(kept.filter(|_| !LEAVES.contains(&tag)));
                let Some(flags) = kept else { continue };
                let attr = |(name, value): (&str, &str)| {
                    [name.to_owned(), if name == "type" { value.to_lowercase() } else { value.to_owned() }]
                };
                nodes.push(Node {
                    depth,
                    id: nodes.len() as u32 + 1,
                    tag: tag.to_owned(),
                    text: if tag == "script" { element.text().collect() } else { String::new() },
                    attrs: element.value().attrs().flat_map(attr).collect(),
                    flags,
                    control: control(element).map(Box::new),
                });
            } else if let (Some(text), Some(flags)) = (node.value().as_text(), inherited)
                && (!text.trim().is_empty() || node.prev_sibling().is_some())
            {
                nodes.push(Node { depth, text: text.to_string(), flags, ..Node::default() });
            }
        }
        Snapshot {
            url: url.to_owned(),
            title: words::squeeze(&title.iter().flat_map(ElementRef::text).collect::<String>()),
            lang: root.attr("lang").unwrap_or_default().to_owned(),
            nodes,
            ..Snapshot::default()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Tree;

    #[test]
    fn blocks_become_lines_and_inline_markup_does_not() {
        let html = "<p>Pay<b>ments</b> &amp; <i>more</i></p><ul><li>a<li>b<br>c</ul>d<script>x</script>";
        let snapshot = Snapshot::from_html(html, "");
        let lines = Tree::new(&snapshot).all().next().unwrap().lines_without(|_| false);
        assert_eq!(lines, ["Payments & more", "a", "b", "c", "d"]);
    }

    #[test]
    fn the_tree_links_siblings_and_inherits_hiding() {
        let snapshot = Snapshot::from_html("<p id=a>one</p><div hidden><p id=b>two</p></div><p id=c>three</p>", "");
        let tree = Tree::new(&snapshot);
        let root = tree.all().next().unwrap();
        let [a, b, c] = ["a", "b", "c"].map(|id| root.find_id(id).unwrap());
        assert_eq!(root.text(), "one three");
        assert!(!b.is_rendered() && a.next_sibling() == b.parent() && c.previous_sibling() == b.parent());
        assert!(a.previous_sibling().is_none() && c.next_sibling().is_none());
    }

    #[test]
    fn pages_past_the_limits_are_refused() {
        assert!(Snapshot::from_html(&"<div>".repeat(600), "").too_large);
        assert!(Snapshot::from_html(&"<div>".repeat(200_000), "").too_large);
        assert!(Snapshot::from_html(&"<p>x".repeat(MAX_NODES), "").too_large);
    }

    #[test]
    fn what_the_person_entered_can_be_left_out() {
        let snapshot =
            Snapshot::from_html("<input value=secret><div contenteditable><p>private</p></div><p>public</p>", "")
                .without_values(&[]);
        assert!(snapshot.nodes.iter().all(|node| node.control.is_none() && node.text != "private"));
        assert!(snapshot.nodes.iter().any(|node| node.text == "public"));
    }
}
