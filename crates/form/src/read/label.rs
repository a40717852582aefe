//! Finds each question's wording: a real label first, then ARIA, then the text that stands near it.

use dom::{El, Tree, flag};
use words::{clip, squeeze};

use super::Slot;
use super::controls::{Shape, is_combo, is_native, is_toggle_role};
use super::dropdown::shows_value;
use super::groups::is_group;
use super::nearby;
use super::state::is_error;
use super::uploads::file_names;
use crate::vocab::{TaggedText, Term};

pub const STARS: [char; 5] = ['*', '✱', '＊', '∗', '⁎'];
const LONGEST: usize = 1000;

#[derive(Clone, Default)]
pub struct Label<'a> {
    /// With its asterisk, if it has one.
    pub text: String,
    /// Where it stands, unless it is an attribute.
    pub el: Option<El<'a>>,
}

impl<'a> Label<'a> {
    pub fn of(el: El<'a>) -> Self {
        Self { text: wording(el), el: Some(el) }
    }

    fn attribute(el: El, name: &str) -> Self {
        Self { text: squeeze(el.attr(name)), el: None }
    }

    pub fn is_empty(&self) -> bool {
        !self.text.contains(char::is_alphanumeric)
    }

    /// Without the marks that say whether it is required.
    pub fn clean(&self, lang: &str) -> String {
        let text = squeeze(&self.text.replace(STARS, " "));
        let (rest, last) = text.rsplit_once(['(', ' ']).unwrap_or_default();
        let said = TaggedText::new(last, lang);
        let marked = last.ends_with(')') && text[rest.len()..].starts_with('(')
            || self.text.contains(STARS) && said.has(Term::Required) && !last.ends_with('?');
        let is_mark =
            said.tokens.len() == 1 && said.any(&[Term::Required, Term::Optional]) && marked && !rest.is_empty();
        clip(if is_mark { rest } else { &text }.trim_end_matches([':', ' ']), LONGEST)
    }
}

/// What never belongs to a label, wherever it stands.
pub fn is_noise(el: El) -> bool {
    !el.is_text()
        && (is_native(el)
            || is_combo(el)
            || matches!(el.role(), "listbox" | "menu" | "tooltip" | "status" | "log" | "dialog" | "img")
            || el.has("aria-live")
            || el.named_like(&["material-icons", "material-symbols"])
            || is_error(el))
}

/// Words for a screen reader alone, unless they say whether an answer is required.
fn is_spoken_hint(el: El) -> bool {
    el.is_text() && el.flagged(flag::UNSEEN) && !is_required_mark(el)
}

fn is_required_mark(text: El) -> bool {
    TaggedText::new(&text.node().text, "").outside(&[Term::Required, Term::Optional]).is_empty()
}

fn wording(label: El) -> String {
    // ARIA may point at hidden text, and then all of it counts.
    let is_left_out = |el: El| is_noise(el) || (label.is_rendered() && !el.is_rendered());
    // A section that folds has its heading's words inside a button.
    let is_left_out = |el: El| is_left_out(el) || (el.is("button") && !label.is_heading());
    let for_the_eye = label.text_without(|el| is_left_out(el) || is_spoken_hint(el));
    if label.is_visible() && for_the_eye.contains(char::is_alphabetic) {
        for_the_eye
    } else {
        label.text_without(is_left_out)
    }
}

pub struct Labels<'a> {
    /// `label` elements at the index of the element that they are for.
    by_target: Vec<Vec<El<'a>>>,
    pub lang: &'a str,
}

impl<'a> Labels<'a> {
    pub fn new(tree: &'a Tree<'a>, lang: &'a str) -> Self {
        let mut by_target = vec![Vec::new(); tree.snapshot.nodes.len()];
        for label in tree.all().filter(|el| el.is("label")) {
            if let Some(target) = label.find_id(label.attr("for")) {
                by_target[target.index].push(label);
            }
        }
        Self { by_target, lang }
    }

    pub fn linked(&self, el: El<'a>) -> impl Iterator<Item = El<'a>> {
        self.by_target[el.index].iter().copied()
    }

    fn by_aria(el: El<'a>) -> Label<'a> {
        let mut named: Vec<El> = el
            .references("aria-labelledby")
            .filter(|named| {
                (is_group(el) || !el.contains(*named) || named.is("label")) && *named != el && !shows_value(*named)
            })
            .collect();
        if named.iter().any(|it| it.is_visible() && wording(*it).contains(char::is_alphabetic)) {
            named.retain(|it| {
                it.is_visible() || !it.descendants().any(|text| text.is_text() && !is_required_mark(text))
            });
        }
        let text = named.iter().map(|named| wording(*named)).collect::<Vec<_>>().join(" ");
        Label { text: squeeze(&text), el: named.last().copied() }
    }

    /// A label that holds its control: the text before the control, or else all of it.
    fn around(label: El<'a>, control: El<'a>) -> Label<'a> {
        let before = label
            .text_without(|el| is_noise(el) || !el.is_rendered() || el.contains(control) || el.index > control.index);
        let first = label.children().find(|el| !el.contains(control) && !el.text().is_empty());
        let before = Label { text: before, el: first };
        if before.is_empty() {
            Label {
                text: label.text_without(|el| is_noise(el) || !el.is_rendered() || shows_value(el)),
                el: Some(label),
            }
        } else {
            before
        }
    }

    /// The caption of a group: its legend, or what ARIA calls it.
    pub fn of_group(group: El<'a>) -> Option<Label<'a>> {
        let leads =
            |el: &El| el.is("label") && el.find_id(el.attr("for")).is_none() && !el.descendants().any(is_native);
        let first = group.children().find(|el| !el.is_text()).filter(leads);
        let legend = group.children().find(|el| el.is("legend")).or(first).map(Label::of);
        [legend.unwrap_or_default(), Self::by_aria(group), Label::attribute(group, "aria-label")]
            .into_iter()
            .find(|label| !label.is_empty())
    }

    /// The text of one radio button or box.
    pub fn of_option(&self, el: El<'a>) -> String {
        self.option_label(el).clean(self.lang)
    }

    fn option_label(&self, el: El<'a>) -> Label<'a> {
        let drawn = el.upwards().take(4).find(|el| is_toggle_role(*el) || el.is_button());
        let wrapping = el.ancestors().take(6).find(|el| el.is("label"));
        let found = |label: Label<'a>| Some(label).filter(|label| !label.is_empty());
        (self.linked(el).chain(wrapping).chain(drawn).map(Label::of).find_map(found))
            .or_else(|| found(Self::by_aria(el)))
            .or_else(|| found(Self::by_aria(drawn?)))
            .or_else(|| found(Label::attribute(el, "aria-label")))
            .or_else(|| nearby::after_toggle(el))
            .unwrap_or_else(|| Label::attribute(el, "value"))
    }

    /// A group's `label` points at its first field, and only ARIA adds which part that is: "Name", then "First".
    fn under_group_label(&self, control: El<'a>) -> Option<Label<'a>> {
        let (group, joined) = (wording(self.linked(control).next()?), Self::by_aria(control));
        let part = TaggedText::new(joined.text.strip_prefix(group.trim())?, self.lang);
        let names_a_part = part.unknown().is_empty() && !part.only(&[Term::Prompt, Term::Search, Term::Upload]);
        (names_a_part && part.tokens.len() <= 4 && control.is("input") && !is_combo(control)).then(|| joined.clone())
    }

    /// What the markup itself ties to a control, the most trusted first.
    fn tied(&self, slot: &Slot<'a>) -> Vec<Label<'a>> {
        let el = slot.found.el;
        let inner = el.descendants().filter(|inner| is_native(*inner)).take(3);
        let hosts =
            el.ancestors().take_while(|above| slot.block.contains(*above)).filter(|above| above.flagged(flag::HOST));
        let mut tied = Vec::new();
        for control in std::iter::once(el).chain(slot.found.mirror).chain(inner).chain(hosts) {
            let wrapping = control.ancestors().take(8).find(|above| above.is("label") && slot.block.contains(*above));
            tied.extend(self.under_group_label(control));
            let labels = self.linked(control).chain(wrapping);
            tied.extend(
                labels.map(|label| if label.contains(el) { Self::around(label, el) } else { Label::of(label) }),
            );
            tied.extend([Self::by_aria(control), Label::attribute(control, "label")]);
        }
        tied.extend(Self::orphan(slot).map(Label::of));
        tied
    }

    /// A label in the question's own box whose field a widget has hidden or replaced.
    fn orphan(slot: &Slot<'a>) -> Option<El<'a>> {
        let is_orphan = |label: &El| {
            let target = label.find_id(label.attr("for"));
            label.has("for") && target.is_none_or(|it| !it.is_visible() && slot.block.contains(it) || !is_native(it))
        };
        let before = slot.block.descendants().take_while(|el| el.index < slot.found.el.index);
        before.filter(|el| el.is("label") && el.is_visible()).filter(is_orphan).last()
    }

    /// The `aria-label`. On a dropdown's button it also says the value, and whether one is required: "Country Peru Required".
    fn spoken(&self, el: El) -> Label<'a> {
        let spoken = squeeze(el.attr("aria-label"));
        let (lead, last) = spoken.rsplit_once(' ').unwrap_or_default();
        let is_mark = el.is_button() && TaggedText::new(last, self.lang).has(Term::Required);
        let text = if is_mark { lead } else { &spoken };
        let text = text.strip_suffix(&el.text()).filter(|_| el.is_button()).unwrap_or(text);
        Label { text: squeeze(&format!("{text}{}", if is_mark { " *" } else { "" })), el: None }
    }

    /// Captions of the groups that hold this question and no other.
    fn own_groups(slot: &Slot<'a>) -> impl Iterator<Item = Label<'a>> {
        let inside = slot.found.span().upwards().take_while(|el| slot.block.contains(*el));
        inside.filter(|el| is_group(*el)).filter_map(Self::of_group)
    }

    /// "Search" or "Choose a file": it says what to do, and not what is asked.
    fn is_instruction(&self, label: &Label) -> bool {
        let said = TaggedText::new(label.text.split('(').next().unwrap_or_default(), self.lang);
        let instruction = [Term::Prompt, Term::Search, Term::Upload, Term::Count, Term::Less];
        label.is_empty()
            || said.has(Term::Prompt) && said.only(&[Term::Prompt, Term::Date])
            || (said.any(&instruction[..3])
                && said.besides(&instruction).len() <= usize::from(said.has(Term::Upload))
                && !names_document(&said))
    }

    pub fn of(&self, slot: &Slot<'a>) -> Label<'a> {
        let el = slot.found.el;
        let mut candidates = Vec::new();
        match slot.found.shape {
            Shape::Checkbox | Shape::Radio if slot.found.more.is_empty() => {
                // A lone box under a question says only "Yes" or "I agree".
                let own = self.option_label(el);
                let said = TaggedText::new(&own.text, self.lang);
                let is_reply = said.tokens.len() <= 5
                    && (said.polarity().is_some() || said.has(Term::Consent) || own.el.is_none());
                if is_reply {
                    candidates.extend(
                        Self::own_groups(slot)
                            .filter(|group| group.text != own.text)
                            .chain(nearby::before(slot, self, own.el)),
                    );
                }
                candidates.push(own);
            }
            Shape::Checkbox | Shape::Radio | Shape::Buttons | Shape::Spinner => {
                let first_option = self.option_label(el).el.filter(|_| slot.found.shape != Shape::Spinner);
                candidates.extend(Self::own_groups(slot).take(1).chain(nearby::before(slot, self, first_option)));
            }
            Shape::File | Shape::UploadButton => {
                let tied = match slot.found.shape {
                    Shape::File => self.tied(slot),
                    _ => Vec::from_iter(Self::orphan(slot).map(Label::of)),
                };
                candidates
                    .extend(tied.into_iter().chain(Self::own_groups(slot)).chain(nearby::before(slot, self, None)));
                candidates.extend(slot.block.descendants().find(|inner| inner.is_heading()).map(Label::of));
                candidates.extend([Label::attribute(el, "aria-label"), Label::of(slot.block)]);
                // "Import Resume" on the button beside a hidden input says more than a heading far above it.
                let names_one = |label: &Label| names_document(&TaggedText::new(&label.text, self.lang));
                if !candidates.iter().take(candidates.len() - 1).any(names_one) {
                    let buttons = slot.block.descendants().filter(|inner| inner.is_button() && inner.is_visible());
                    candidates.splice(0..0, buttons.map(Label::of).find(names_one));
                }
                // A label that holds the upload also holds the name of its file.
                for (name, _) in file_names(slot.block) {
                    candidates.iter_mut().for_each(|label| label.text = squeeze(&label.text.replace(&name, "")));
                }
            }
            Shape::Text | Shape::Select | Shape::Combo => {
                if let Some(label) = self.tied(slot).into_iter().find(|label| !label.is_empty()) {
                    return label;
                }
                candidates.push(self.spoken(el));
                candidates.extend(
                    nearby::before(slot, self, None)
                        .into_iter()
                        .chain(Self::own_groups(slot))
                        .chain(nearby::after(slot)),
                );
                let prompt = el.control().and_then(|control| control.options.first()).filter(|option| option.blank);
                let prompt = Label { text: prompt.map(|option| option.text.clone()).unwrap_or_default(), el: None };
                candidates.extend([
                    nearby::column(el).unwrap_or_default(),
                    Label::attribute(el, "placeholder"),
                    Label::attribute(el, "title"),
                    prompt,
                ]);
            }
        }
        let telling = candidates.iter().position(|label| !self.is_instruction(label));
        let any = || candidates.iter().position(|label| !label.is_empty());
        telling.or_else(any).map(|at| candidates[at].clone()).unwrap_or_default()
    }
}

fn names_document(said: &TaggedText) -> bool {
    use Term::*;
    said.any(&[Cv, Letter, Certificate, Transcript, Testimonial, Picture, Portfolio, Other, Parse])
}
