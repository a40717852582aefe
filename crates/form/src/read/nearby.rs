//! Text that stands near a control without being tied to it.

use dom::El;

use super::Slot;
use super::controls::{Shape, is_native};
use super::dropdown::shows_value;
use super::label::{Label, Labels, STARS, is_noise};
use super::uploads::file_name_in;
use crate::vocab::{TaggedText, Term};

/// How many pieces of text before a control may be its label.
const REACH: usize = 8;

/// The pieces of text in `el`, the last first. A run of inline content is one piece.
fn pieces<'a>(el: El<'a>, found: &mut Vec<Label<'a>>) {
    if found.len() >= REACH
        || !el.is_rendered()
        || is_noise(el)
        || shows_value(el)
        || matches!(el.tag(), "button" | "nav")
    {
        return;
    }
    let is_block_of_text = |child: El| !child.is_inline() && !child.is("br") && child.descendants().any(El::is_text);
    if el.is("label") || el.is("legend") || el.is_heading() || !el.children().any(is_block_of_text) {
        let is_attached_file =
            |label: &Label| file_name_in(&label.text) == Some(&label.text) && !label.text.contains('(');
        found.extend(Some(Label::of(el)).filter(|label| !label.text.is_empty() && !is_attached_file(label)));
    } else {
        el.children().collect::<Vec<_>>().into_iter().rev().for_each(|child| pieces(child, found));
    }
}

/// "Name", then "*" in an element of its own, is one label.
fn join_fragments(pieces: Vec<Label>) -> Vec<Label> {
    let mut joined: Vec<Label> = Vec::new();
    for piece in pieces {
        let runs_on = |later: &Label| {
            let inline_neighbours = piece
                .el
                .zip(later.el)
                .is_some_and(|(a, b)| a.is_inline() && b.is_inline() && a.next_sibling() == Some(b));
            later.is_empty() || piece.is_empty() || inline_neighbours
        };
        match joined.last_mut().filter(|later| runs_on(later)) {
            Some(later) => {
                *later = Label {
                    text: format!("{} {}", piece.text, later.text),
                    el: if piece.is_empty() { later.el } else { piece.el },
                }
            }
            None => joined.push(piece),
        }
    }
    joined
}

fn likeness(label: &Label, lang: &str) -> i32 {
    let said = TaggedText::new(&label.text, lang);
    let Some(el) = label.el.filter(|_| !label.is_empty() && !said.has(Term::Legend)) else { return -10 };
    let marked = |parts: &[&str]| el.upwards().take(2).any(|el| el.named_like(parts));
    let text = label.text.trim_end_matches(STARS).trim_end();
    let signs = [
        (text.len() < label.text.len() || label.text.starts_with(STARS), 5),
        (el.is("label") || el.is("legend") || marked(&["label"]), 4),
        (text.ends_with(['?', ':']), 3),
        (said.tokens.len() <= 6 && !text.ends_with('.'), 2),
        (marked(&["hint", "help", "descr", "instruct", "note", "filetype"]) || text.starts_with('('), -4),
        (said.has(Term::Upload) && !said.any(&[Term::Cv, Term::Letter]), -4),
    ];
    signs.iter().filter(|(holds, _)| *holds).map(|(_, points)| points).sum()
}

/// The likeliest label among the text between the question before and this one. `own` is not a candidate.
pub fn before<'a>(slot: &Slot<'a>, labels: &Labels<'a>, own: Option<El<'a>>) -> Option<Label<'a>> {
    let mut found = Vec::new();
    'levels: for level in slot.found.el.upwards().take_while(|el| !el.is("form") && !el.is("body")) {
        // Text beyond the question's own box counts only where the box has none.
        if level.contains(slot.block) && found.iter().any(|label| likeness(label, labels.lang) >= 0) {
            break;
        }
        // What stands before a box of several questions heads them all.
        if level != slot.block && level.contains(slot.block) && !slot.leads_pair(level) {
            break;
        }
        for sibling in std::iter::successors(level.previous_sibling(), |el| el.previous_sibling()) {
            if slot.previous.is_some_and(|previous| sibling.index <= previous.index) || found.len() >= REACH {
                break 'levels;
            }
            let is_anothers = sibling.is("label")
                && sibling
                    .find_id(sibling.attr("for"))
                    .is_some_and(|target| is_native(target) && !slot.block.contains(target));
            let is_upload = matches!(slot.found.shape, Shape::File | Shape::UploadButton);
            if !is_anothers
                && !own.is_some_and(|own| sibling.contains(own) || own.contains(sibling))
                && (is_upload || !sibling.is_button())
            {
                pieces(sibling, &mut found);
            }
        }
    }
    let rated = join_fragments(found).into_iter().map(|label| (likeness(&label, labels.lang), label));
    // Of equals the nearest wins, but what stands nearest to a dropdown's input is its value.
    let is_first_best =
        |label: &Label| slot.found.shape == Shape::Combo && label.el.is_some_and(|el| slot.block.contains(el));
    let rank = |(at, (rating, label)): &(usize, (i32, Label))| {
        (*rating, is_first_best(label).then_some(*at), std::cmp::Reverse(*at))
    };
    let (_, (rating, label)) = rated.enumerate().max_by_key(rank)?;
    let outside = label.el.is_some_and(|el| !slot.block.contains(el));
    let placeholder = TaggedText::new(slot.found.el.attr("placeholder"), labels.lang);
    // In a form labelled by placeholders, the text above the first field is a title.
    let names_itself = !placeholder.tokens.is_empty()
        && placeholder.unknown().is_empty()
        && !placeholder.only(&[Term::Prompt, Term::Search, Term::Count]);
    (rating > -4 && !(outside && rating <= 2 && names_itself)).then_some(label)
}

/// A floating label, which follows its input within their box.
pub fn after<'a>(slot: &Slot<'a>) -> Option<Label<'a>> {
    let mut following = slot.block.tree.between(slot.found.el.end(), slot.block.end());
    following
        .find(|el| el.is_rendered() && !shows_value(*el) && (el.is("label") || el.named_like(&["label"])))
        .map(Label::of)
}

/// The text that follows a radio button or box, up to the next control or line.
pub fn after_toggle(el: El) -> Option<Label> {
    let holds_control = |el: El| is_native(el) || el.descendants().any(is_native);
    el.upwards()
        .take(3)
        .take_while(|level| *level == el || level.descendants().filter(|el| is_native(*el)).count() <= 1)
        .find_map(|level| {
            let siblings = std::iter::successors(level.next_sibling(), |el| el.next_sibling());
            let mut parts = siblings
                .take_while(|el| !holds_control(*el) && !el.is("br"))
                .map(Label::of)
                .filter(|label| !label.is_empty());
            let first = parts.next()?;
            let rest = parts.take_while(|label| label.el.is_some_and(El::is_inline));
            Some(rest.fold(first, |label, more| Label { text: format!("{} {}", label.text, more.text), ..label }))
        })
}

/// The head of the table column that a control stands in.
pub fn column(el: El) -> Option<Label> {
    let cell = el.ancestors().take(4).find(|el| el.is("td"))?;
    let is_cell = |el: &El| el.is("td") || el.is("th");
    let position = cell.parent()?.children().filter(is_cell).position(|other| other == cell)?;
    let head = cell.ancestors().find(|el| el.is("table"))?.descendants().find(|el| el.is("tr"))?;
    (!head.descendants().any(is_native)).then(|| head.children().filter(is_cell).nth(position).map(Label::of))?
}
