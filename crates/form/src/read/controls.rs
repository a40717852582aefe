//! Finds the controls that a person could answer, and leaves out mirrors and honeypots.

use dom::{El, Tree, flag};

use super::dropdown::{is_prompt, is_text_input};
use super::inner_parts::{attach_mirrors, drop_inner_parts};
use super::uploads::is_upload_button;
use crate::vocab::{Cue, Cued, TaggedText, Term};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Text,
    Select,
    Radio,
    Checkbox,
    Buttons,
    File,
    UploadButton,
    Combo,
    Spinner,
}

/// A control, or after grouping a whole question's controls.
#[derive(Clone)]
pub struct Found<'a> {
    pub shape: Shape,
    pub el: El<'a>,
    /// The rest of a group.
    pub more: Vec<El<'a>>,
    /// The hidden `select` behind a dropdown.
    pub mirror: Option<El<'a>>,
}

impl<'a> Found<'a> {
    pub fn new(shape: Shape, el: El<'a>) -> Self {
        Self { shape, el, more: Vec::new(), mirror: None }
    }

    pub fn members(&self) -> impl Iterator<Item = El<'a>> + Clone {
        std::iter::once(self.el).chain(self.more.iter().copied())
    }

    pub fn last(&self) -> El<'a> {
        self.more.last().copied().unwrap_or(self.el)
    }

    /// The smallest element that holds all of it.
    pub fn span(&self) -> El<'a> {
        self.el.around(self.last())
    }
}

pub fn is_native(el: El) -> bool {
    matches!(el.tag(), "select" | "textarea") || (el.is("input") && !el.is_button() && el.attr("type") != "hidden")
}

pub fn is_toggle_role(el: El) -> bool {
    !el.is("input") && matches!(el.role(), "radio" | "checkbox" | "switch")
}

/// A `listbox` that is the closed dropdown itself, as ARIA had it before `combobox` could be one.
fn is_closed_listbox(el: El) -> bool {
    let shows_options =
        || el.children().flat_map(|it| it.children().chain([it])).any(|it| it.role() == "option" && it.is_visible());
    el.role() == "listbox"
        && (el.has("aria-haspopup")
            || (el.has("aria-expanded") || el.attr("tabindex") == "0" && !el.text().is_empty()) && !shows_options())
        && !el.upwards().take(3).any(|above| above.flagged(flag::FLOATS))
}

pub fn is_combo(el: El) -> bool {
    el.role() == "combobox"
        || is_closed_listbox(el)
        || el.attr("aria-haspopup") == "listbox"
        || (el.is("input")
            && (matches!(el.attr("aria-autocomplete"), "list" | "both")
                || el.attr("data-uxi-widget-type") == "selectinput"))
        || (el.has("aria-haspopup") && el.named_like(&["selected-country", "selected-flag", "country-select"]))
}

/// It shows a prompt such as "Select…", or else the option that was picked.
fn shows_prompt_or_pick(el: El, lang: &str) -> bool {
    let text = el.text_without(|inner| !inner.is_visible());
    let prompts = || {
        let is_short = text.contains(char::is_alphabetic) && text.split(' ').count() <= 4;
        is_short
            && is_prompt(&text, lang)
            && !TaggedText::new(&text, lang).has(Term::Upload)
            && !Cued::new(&text, lang).says_send()
    };
    el.descendants().any(|it| it.flagged(flag::PICKED) && it.is_visible()) || prompts()
}

fn label_near<'a>(el: El<'a>, levels: usize) -> impl Iterator<Item = El<'a>> {
    let beside = el.ancestors().take(levels).flat_map(|above| above.descendants().take(3));
    beside.filter(move |it| it.is("label") && it.index < el.index)
}

/// With no role to say so: an input that only takes presses, a labelled button that opens something, or a box under a
/// label that takes the focus and prompts for a value.
fn opens_like_a_dropdown(el: El, lang: &str) -> bool {
    if el.is("input") {
        return el.has("readonly") && el.flagged(flag::PRESSABLE);
    }
    if el.is_button() {
        let is_labelled = || label_near(el, 4).any(|label| label.has("for") && label.attr("for") == el.attr("id"));
        let has_popup = !matches!(el.attr("aria-haspopup"), "" | "false");
        return has_popup && (is_labelled() && !is_upload_button(el, lang) || shows_prompt_or_pick(el, lang));
    }
    let is_box = el.attr("tabindex") == "0"
        && matches!(el.tag(), "div" | "span")
        && el.role().is_empty()
        && !el.has("contenteditable");
    let is_its_own = |it: El| is_text_input(it) && (it.attr("tabindex") == "-1" || !it.is_visible());
    let holds_a_field = |el: El| el.descendants().any(|it| is_native(it) && !is_its_own(it));
    let face = || el.upwards().take(3).find(|it| !it.text().is_empty()).filter(|face| !holds_a_field(*face));
    is_box && face().is_some_and(|face| shows_prompt_or_pick(face, lang)) && label_near(el, 7).next().is_some()
}

/// Taken out of both the tab order and the accessibility tree: there for scripts and robots.
pub fn is_for_machines(el: El) -> bool {
    el.attr("tabindex") == "-1" && el.upwards().take(3).any(|el| el.attr("aria-hidden") == "true")
}

fn is_honeypot(el: El) -> bool {
    let name = el.attr("name").to_ascii_lowercase();
    let named = ["honeypot", "honey_pot", "bot-field", "bot_field", "beecatcher"];
    name.starts_with("hp_")
        || named.iter().any(|part| name.contains(part))
        || el.upwards().take(3).any(|el| el.named_like(&named))
}

/// Styled boxes, uploads and dropdowns hide the real control and show something close by in its place.
fn has_visible_stand_in(el: El) -> bool {
    el.upwards().take(3).any(El::is_visible) && (el.is_rendered() || el.parent().is_some_and(El::is_rendered))
}

fn shape_of(el: El, lang: &str) -> Option<Shape> {
    let shown = |shape| el.is_visible().then_some(shape);
    let stood_in_for = |shape| has_visible_stand_in(el).then_some(shape);
    match (el.tag(), el.attr("type")) {
        ("input", "hidden") => None,
        // A script keeps it there for a button elsewhere.
        ("input", "file")
            if !el.is_visible() && el.parent().is_some_and(|parent| parent.is("body")) && !el.has("id") =>
        {
            None
        }
        ("input", "file") => stood_in_for(Shape::File),
        ("input", kind @ ("radio" | "checkbox")) => {
            let is_mirror =
                is_for_machines(el) && !el.ancestors().take(3).any(|above| is_toggle_role(above) || above.is("label"));
            stood_in_for(if kind == "radio" { Shape::Radio } else { Shape::Checkbox }).filter(|_| !is_mirror)
        }
        ("select", _) => stood_in_for(Shape::Select),
        _ if is_toggle_role(el) && !el.descendants().any(is_native) => {
            shown(if el.role() == "radio" { Shape::Radio } else { Shape::Checkbox })
        }
        _ if is_for_machines(el) => None,
        _ if is_combo(el) => (el.is_rendered() && el.upwards().take(4).any(El::is_visible)).then_some(Shape::Combo),
        _ if el.role() == "spinbutton" && is_date_part(el) => {
            // The parts of an empty date may stay transparent under a label until they have the focus.
            (el.is_rendered() && el.upwards().take(5).any(El::is_visible)).then_some(Shape::Spinner)
        }
        _ if opens_like_a_dropdown(el, lang) => shown(Shape::Combo),
        _ if is_native(el) => shown(Shape::Text),
        _ if el.has("contenteditable") && el.attr("contenteditable") != "false" => shown(Shape::Text),
        _ => None,
    }
}

fn is_date_part(el: El) -> bool {
    super::state::date_part(el).is_some()
}

const COMMANDS: &[Cue] = &[
    Cue::Submit,
    Cue::Apply,
    Cue::Next,
    Cue::Back,
    Cue::Save,
    Cue::Fetch,
    Cue::Add,
    Cue::Inert,
    Cue::Close,
    Cue::Signup,
];

/// A row of buttons that stand for answers, such as Yes and No.
fn answer_buttons<'a>(parent: El<'a>, lang: &str) -> Option<Vec<El<'a>>> {
    let button_in = |child: El<'a>| std::iter::once(child).chain(child.children().take(1)).find(|el| el.is_button());
    let buttons: Vec<El> = parent.children().filter_map(button_in).take(9).collect();
    let is_plain =
        |el: &El| el.is_visible() && !el.has("aria-haspopup") && !is_toggle_role(*el) && !el.text().is_empty();
    if !(2..=8).contains(&buttons.len()) || !buttons.iter().all(is_plain) || parent.role() == "toolbar" {
        return None;
    }
    let says = |yes| buttons.iter().any(|el| TaggedText::new(&el.text(), lang).polarity() == Some(yes));
    // "Yes, submit" in a dialog is a decision, not an answer.
    let in_dialog = parent.upwards().take(4).any(|el| el.is("dialog") || el.role().ends_with("dialog"));
    let commands = buttons.iter().any(|el| Cued::new(&el.text(), lang).any(COMMANDS));
    (buttons.iter().all(|el| el.has("aria-pressed")) || (says(true) && says(false) && !in_dialog && !commands))
        .then_some(buttons)
}

pub fn find<'a>(tree: &'a Tree<'a>, lang: &str) -> Vec<Found<'a>> {
    let mut found: Vec<Found> = Vec::new();
    let mut skip_to = 0;
    for el in tree.all().filter(|el| !el.is_text()) {
        if el.index < skip_to {
            continue;
        }
        let holds_no_question = matches!(el.role(), "listbox" | "menu" | "search" | "toolbar") || el.is("search");
        if holds_no_question && !is_native(el) && !is_closed_listbox(el) {
            skip_to = el.end();
        } else if let Some(shape) = shape_of(el, lang).filter(|_| !is_honeypot(el)) {
            let mirror = el.descendants().find(|inner| inner.is("select"));
            found.push(Found { mirror, ..Found::new(shape, el) });
            skip_to = el.end();
        } else if is_upload_button(el, lang) {
            found.push(Found::new(Shape::UploadButton, el));
            skip_to = el.end();
        } else if let Some(buttons) = answer_buttons(el, lang) {
            found.push(Found { more: buttons[1..].to_vec(), ..Found::new(Shape::Buttons, buttons[0]) });
            let only_mirrors =
                el.descendants().filter(|el| is_native(*el)).all(|el| matches!(el.attr("type"), "checkbox" | "radio"));
            skip_to = if only_mirrors { el.end() } else { buttons[buttons.len() - 1].end() };
        }
    }
    drop_inner_parts(attach_mirrors(found, lang), lang)
}

/// Whether the two stand in a box that holds no other control.
pub fn are_paired(found: &[Found], first: usize) -> bool {
    let (Some(a), Some(b)) = (found.get(first), found.get(first + 1)) else { return false };
    let both = a.el.around(b.el);
    let others = [first.checked_sub(1).map(|before| found[before].last()), found.get(first + 2).map(|after| after.el)];
    !both.is("form") && !both.is("body") && others.into_iter().flatten().all(|other| !both.contains(other))
}
