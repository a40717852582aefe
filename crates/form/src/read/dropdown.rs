//! What a dropdown that the page draws itself shows as chosen, and which parts it has.

use dom::{El, flag};
use words::squeeze;

use super::Slot;
use super::controls::{is_for_machines, is_native};
use super::label::{Label, is_noise};
use crate::vocab::widgets::{REMOVE, is_called};
use crate::vocab::{TaggedText, Term};

/// How far above its input a widget's box may be.
const LEVELS: usize = 4;

/// "Select…", "--" and the like.
pub fn is_prompt(text: &str, lang: &str) -> bool {
    let said = TaggedText::new(text, lang);
    !text.contains(char::is_alphanumeric)
        || (said.tokens.len() <= 7 && said.hits.iter().any(|hit| hit.tag == Term::Prompt && hit.start <= 1))
}

pub fn is_placeholder(el: El) -> bool {
    let is_named = el.named_like(&["placeholder"]) && !el.attr("class").contains("placeholder:");
    (is_named || el.has("data-placeholder")) && !el.is("label") && !is_native(el)
}

fn is_picked(el: El) -> bool {
    el.flagged(flag::PICKED)
}

/// Text that a dropdown draws in place of an input's value.
pub fn shows_value(el: El) -> bool {
    let is_value = is_placeholder(el) || el.role() == "option" || !el.is("label") && el.children().any(is_picked);
    is_value && !el.descendants().any(is_native)
}

pub fn is_text_input(el: El) -> bool {
    el.is("input") && matches!(el.attr("type"), "" | "text" | "search" | "tel")
}

/// Where one types into it while it is closed: in it, or in a box beside it that only the dropdown gives the focus.
pub fn input_of(control: El) -> Option<El> {
    let takes_keys = |el: &El| is_text_input(*el) && el.is_rendered() && !is_for_machines(*el);
    let beside = control.next_sibling().into_iter().flat_map(|next| std::iter::once(next).chain(next.descendants()));
    let own = std::iter::once(control).chain(control.descendants());
    own.chain(beside.filter(|el| el.attr("tabindex") == "-1" && el.is_visible())).find(takes_keys)
}

/// The lists that ARIA ties to a control.
pub fn owned_by(control: El) -> Vec<El> {
    let parts = control.upwards().take(2).chain(control.descendants().filter(|inner| inner.is("input")));
    parts.flat_map(|el| el.references("aria-controls").chain(el.references("aria-owns"))).collect()
}

/// Whether it floats on its own, and not only with the control, as all of a dialog does.
pub fn floats_beside(el: El, control: El) -> bool {
    el.upwards().take_while(|above| !above.contains(control)).any(|above| above.flagged(flag::FLOATS))
}

/// By its words or its name, it takes a value out.
pub fn is_remover(el: El) -> bool {
    let is_cross = el.children().any(|inner| matches!(inner.node().text.trim(), "×" | "✕" | "✖" | "x"));
    !el.is_text()
        && el.role() != "option"
        && !el.descendants().any(is_native)
        && !is_native(el)
        && (is_cross || is_called(el, REMOVE) || el.named_like(&["clear", "remove", "delete"]))
}

/// The closed dropdown as the eye sees it.
struct Face<'a, 's> {
    slot: &'s Slot<'a>,
    label: Option<El<'a>>,
    owned: Vec<El<'a>>,
}

impl<'a> Face<'a, '_> {
    fn control(&self) -> El<'a> {
        self.slot.found.el
    }

    /// Chips may stand in a `listbox` too, but that neither floats nor is tied to the control.
    fn is_list(&self, el: El) -> bool {
        let has_role = matches!(el.role(), "listbox" | "menu" | "grid" | "tree" | "dialog");
        let is_menu =
            el.flagged(flag::FLOATS) && el.descendants().filter(|it| it.is_text() && it.is_visible()).count() > 2;
        let offers_more =
            || el.descendants().any(|it| it.attr("aria-selected") == "false") && el.index > self.control().index;
        !el.contains(self.control())
            && (self.owned.contains(&el) || is_menu || has_role && (floats_beside(el, self.control()) || offers_more()))
    }

    fn is_left_out(&self, el: El) -> bool {
        let is_label =
            el.is("label") && !el.contains(self.control()) || Some(el) == self.label && !el.contains(self.control());
        let is_ligature = el.is("i") || el.role() == "img";
        !el.is_visible() && !el.descendants().any(El::is_visible)
            || is_native(el)
            || is_label
            || is_ligature
            || self.is_list(el)
    }

    fn is_shown(&self, el: El) -> bool {
        el.is_visible() && !el.upwards().take_while(|it| *it != self.slot.block).any(|it| self.is_left_out(it))
    }

    fn text(&self, of: El<'a>) -> String {
        let holds_a_pick = |el: El| el.descendants().any(is_picked);
        let is_part = |el: El| el.is_button() || is_remover(el) && !holds_a_pick(el);
        of.text_without(|el| self.is_left_out(el) || is_part(el) || is_placeholder(el) && !holds_a_pick(el))
    }

    /// What stands before the input in the widget's own box. That box ends below the label's, or holds a floating label.
    fn leading(&self) -> Vec<El<'a>> {
        let reach = if self.label.is_some() { LEVELS } else { 2 };
        let is_inside = |above: El| self.slot.block.contains(above) && !self.label.is_some_and(|it| above.contains(it));
        let levels = self.control().upwards().take(reach).take_while(|level| level.parent().is_some_and(is_inside));
        let before =
            levels.flat_map(|level| std::iter::successors(level.previous_sibling(), |el| el.previous_sibling()));
        let hints: Vec<El> = self.control().references("aria-describedby").collect();
        let is_value = |el: &El<'a>| self.is_shown(*el) && !is_placeholder(*el) && !hints.contains(el);
        let mut found: Vec<El> =
            before.filter(is_value).filter(|el| el.role() == "listbox" || !is_noise(*el)).collect();
        found.reverse();
        found
    }

    /// The values that stand each on its own: as an option, with a button that removes it, or as it was picked.
    fn chips(&self, leading: &[El<'a>]) -> Vec<El<'a>> {
        let is_in_box = |el: El| leading.iter().any(|lead| lead.contains(el));
        let is_apart =
            |el: &El| !el.contains(self.control()) && !el.descendants().any(is_native) && *el != self.slot.block;
        let chip_of = |el: El<'a>| {
            if is_picked(el) {
                return el.parent();
            }
            let removes = || is_remover(el) || is_in_box(el) && (el.is_button() || el.is("svg"));
            match el.role() {
                "option" => Some(el),
                _ if el.is_rendered() && removes() => {
                    let around = el.ancestors().take(LEVELS).take_while(is_apart).find(|it| !self.text(*it).is_empty());
                    around.filter(|it| !is_remover(*it) || it.descendants().any(is_picked))
                }
                _ => None,
            }
        };
        let mut chips: Vec<El> = Vec::new();
        for chip in self.slot.block.descendants().filter(|el| el.is_rendered()).filter_map(chip_of) {
            let is_blank = is_placeholder(chip) && !chip.descendants().any(is_picked);
            if self.is_shown(chip) && !is_blank && !chips.iter().any(|other| other.contains(chip)) {
                chips.retain(|inner| !chip.contains(*inner));
                chips.push(chip);
            }
        }
        chips
    }

    /// A flag has no text, but says its country in a title.
    fn caption(&self) -> String {
        let control = self.control();
        let titles = std::iter::once(control).chain(control.descendants().filter(|el| self.is_shown(*el)));
        let title =
            titles.filter(|el| !el.is_button() || *el == control).map(|el| el.attr("title")).find(|it| !it.is_empty());
        let spoken = Some(control.attr("aria-label")).filter(|label| label.contains('+'));
        Some(self.text(control))
            .filter(|it| !it.is_empty())
            .unwrap_or_else(|| squeeze(title.or(spoken).unwrap_or_default()))
    }

    /// A combobox may be an empty box that lies over the text of its value.
    fn beneath(&self) -> Vec<El<'a>> {
        let control = self.control();
        let is_bare = !control.is("input") && control.descendants().next().is_none() && control.flagged(flag::FLOATS);
        control.parent().filter(|above| is_bare && self.slot.block.contains(*above)).into_iter().collect()
    }
}

/// What it shows as chosen, and where.
pub fn shown<'a>(slot: &Slot<'a>, label: &Label<'a>, lang: &str) -> Vec<(String, El<'a>)> {
    let control = slot.found.el;
    let face = Face { slot, label: label.el, owned: owned_by(control) };
    let leading = face.leading();
    let texts = |all: Vec<El<'a>>| all.into_iter().map(|el| (face.text(el), el)).collect();
    let typed = |input: El<'a>| Some((input.control()?.value.trim().to_owned(), input));
    let is_a_prompt = |el: El| el.is_visible() && is_placeholder(el) && el.text().contains(char::is_alphabetic);
    let shows_prompt = || slot.block.descendants().any(is_a_prompt);
    let places: [&dyn Fn() -> Vec<(String, El<'a>)>; 5] = [
        &|| texts(face.chips(&leading)),
        // An input that is kept out of sight may still hold what the face no longer shows.
        &|| {
            input_of(control)
                .filter(|input| input.is_visible() || !shows_prompt())
                .and_then(typed)
                .into_iter()
                .collect()
        },
        &|| {
            if control.is("input") || is_placeholder_itself(control) {
                Vec::new()
            } else {
                vec![(face.caption(), control)]
            }
        },
        &|| texts(face.beneath()),
        &|| texts(leading.clone()),
    ];
    let is_value = |(text, _): &(String, El)| !is_prompt(text, lang) && words::key(text) != words::key(&label.text);
    let values = places.iter().map(|place| place().into_iter().filter(is_value).collect::<Vec<_>>());
    values.into_iter().find(|values| !values.is_empty()).unwrap_or_default()
}

fn is_placeholder_itself(control: El) -> bool {
    control.has("data-placeholder") && control.attr("data-placeholder").len() <= "true".len()
}
