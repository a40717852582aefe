//! Makes one control of each widget: ties hidden lists to what is drawn in their place, and drops a widget's inner parts.

use dom::{El, flag};

use super::calendar;
use super::controls::{Found, Shape, is_native};
use super::dropdown::{floats_beside, input_of, is_prompt, is_text_input};
use crate::vocab::{TaggedText, Term};

/// What a script has drawn in place of a hidden `select`, with no role to say so. It repeats the options, or prompts for one.
fn drawn_for<'a>(select: El<'a>, lang: &str) -> Option<El<'a>> {
    let options = &select.control()?.options;
    let is_an_option = |text: El| options.iter().any(|it| !it.text.is_empty() && it.text == text.node().text.trim());
    let repeats = |el: El| el.descendants().any(|inner| inner.is_text() && is_an_option(inner));
    let prompts = |el: El| !el.text().is_empty() && is_prompt(&el.text(), lang);
    let holds_a_list = |el: El| el.descendants().any(|inner| inner.is("ul") && !inner.is_visible());
    let is_own = |el: &El| {
        el.is_visible() && !el.descendants().any(|inner| inner.is("label") || inner.is("select") && inner != select)
    };
    let next = std::iter::successors(select.next_sibling(), |el| el.next_sibling()).find(|el| !el.is_text());
    let around = select.parent().filter(|parent| is_own(parent) && repeats(*parent));
    let takes_presses = |el: &El| el.has("tabindex") || el.flagged(flag::PRESSABLE);
    let after = next.filter(|el| is_own(el) && !el.is("label") && (repeats(*el) || prompts(*el) || holds_a_list(*el)));
    around.filter(takes_presses).or(after).or(around)
}

fn is_arrow(el: El) -> bool {
    !el.is("input") && el.role() != "combobox" && !el.text().contains(char::is_alphanumeric)
}

pub fn attach_mirrors<'a>(found: Vec<Found<'a>>, lang: &str) -> Vec<Found<'a>> {
    let is_behind =
        |one: &Found| one.shape == Shape::Select && (!one.el.is_visible() || one.el.attr("tabindex") == "-1");
    let beside = |select: El, combo: &Found| {
        combo.shape == Shape::Combo
            && combo.mirror.is_none()
            && combo
                .el
                .ancestors()
                .take(6)
                .any(|el| Some(el) == select.ancestors().take(2).find(|it| it.is_visible()).or(select.parent()))
    };
    let mut kept: Vec<Found> = Vec::new();
    let mut rest = found.into_iter().peekable();
    while let Some(one) = rest.next() {
        if !is_behind(&one) {
            kept.push(one);
        } else if let Some(combo) = rest
            .next_if(|next| {
                beside(one.el, next) && !(is_arrow(next.el) && kept.last().is_some_and(|last| beside(one.el, last)))
            })
            .or_else(|| kept.pop_if(|last| beside(one.el, last)))
        {
            kept.push(Found { mirror: Some(one.el), ..combo });
        } else if one.el.is_rendered() {
            kept.push(one);
        } else if let Some(drawn) = drawn_for(one.el, lang) {
            while rest.next_if(|inner| drawn.contains(inner.el)).is_some() {}
            while kept.pop_if(|inner| drawn.contains(inner.el)).is_some() {}
            kept.push(Found { mirror: Some(one.el), ..Found::new(Shape::Combo, drawn) });
        }
    }
    kept
}

fn is_search(el: El, lang: &str) -> bool {
    let words = format!("{} {}", el.attr("aria-label"), el.attr("placeholder"));
    el.attr("type") == "search" || el.role() == "searchbox" || TaggedText::new(&words, lang).at(Term::Search) == Some(0)
}

/// The month and year of a calendar, or the search box of an open list: it floats with those, and with no other question.
fn is_in_popup(one: &Found, found: &[Found]) -> bool {
    let Some(popup) = one.el.ancestors().take(8).find(|el| el.flagged(flag::FLOATS)) else { return false };
    let mut fellows = found.iter().filter(|other| popup.contains(other.el));
    let has_options = || popup.descendants().any(|el| el.role() == "option" && el.is_visible());
    match fellows.nth(3) {
        Some(_) => false,
        None if popup.descendants().filter(|el| is_native(*el) && el.is_visible()).count() == 1 && has_options() => {
            is_text_input(one.el) && !popup.descendants().any(|el| el.is("label") && el.is_visible())
        }
        None => calendar::sheets(popup).iter().any(|sheet| !floats_beside(sheet.cells[0], one.el)),
    }
}

/// Drops a dropdown's own search box and arrow button, a calendar's fields, and the buttons of an upload.
pub fn drop_inner_parts<'a>(found: Vec<Found<'a>>, lang: &str) -> Vec<Found<'a>> {
    let close = |a: El<'a>, b: El<'a>, levels: usize| a.ancestors().take(levels).any(|el| el.contains(b));
    let is_upload = |one: &Found| matches!(one.shape, Shape::File | Shape::UploadButton);
    let serves = |part: &Found<'a>, other: &Found<'a>, follows: bool| match (part.shape, other.shape) {
        // The input has nothing to show of its own.
        (Shape::UploadButton, Shape::File)
            if !other.el.is_visible() && other.el.ancestors().take(2).all(|it| it.text().is_empty()) =>
        {
            true
        }
        (Shape::UploadButton, _) if is_upload(other) && (follows || other.shape == Shape::File) => {
            let both = part.el.around(other.el);
            found
                .iter()
                .filter(|one| both.contains(one.el))
                .all(|one| is_upload(one) && (one.shape != Shape::File || one.el.parent() == other.el.parent()))
                && (other.shape == Shape::File || close(part.el, other.el, 2))
        }
        // One for files, and one for a folder or the camera.
        (Shape::File, Shape::File) => follows && !part.el.is_rendered() && other.el.next_sibling() == Some(part.el),
        (Shape::Combo, Shape::Combo | Shape::Text) if !part.el.is("input") => {
            follows && other.el.is("input") && close(part.el, other.el, 3) && is_arrow(part.el)
        }
        (Shape::Text, Shape::Combo) if input_of(other.el) == Some(part.el) => true,
        (Shape::Text | Shape::Combo, Shape::Combo) => {
            let is_in_list = || {
                floats_beside(part.el, other.el)
                    || part.el.ancestors().take(5).any(|el| el.role() == "dialog" && !el.contains(other.el))
            };
            follows
                && part.el.is("input")
                && close(part.el, other.el, 5)
                && is_search(part.el, lang)
                && (is_in_list() || part.el.attr("id").is_empty())
        }
        _ => false,
    };
    let is_part = |at: usize| {
        let before = at.checked_sub(1).is_some_and(|before| serves(&found[at], &found[before], true));
        before
            || found.get(at + 1).is_some_and(|after| serves(&found[at], after, false))
            || is_in_popup(&found[at], &found)
    };
    (0..found.len()).filter(|&at| !is_part(at)).map(|at| found[at].clone()).collect()
}
