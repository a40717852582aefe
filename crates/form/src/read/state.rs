//! What kind of field a question has, what it holds now, and what the page complains of.

use dom::{El, flag};
use words::Period;

use super::Slot;
use super::controls::{Shape, is_native, is_toggle_role};
use super::dropdown::{self, is_placeholder, is_prompt};
use super::label::{Label, Labels};
use super::uploads::{file_names, needs_no_script, refusal, shows_file};
use crate::question::{Choice, Combo, DatePart, Field, TICKED, Text};
use crate::vocab::widgets::{CALENDAR, is_called, says};
use crate::vocab::{TaggedText, Term};

#[derive(Default)]
pub struct Held<'a> {
    pub values: Vec<String>,
    pub preset: bool,
    pub holders: Vec<El<'a>>,
}

pub fn is_error(el: El) -> bool {
    (el.role() == "alert" || el.named_like(&["error", "invalid-feedback", "validation-message"]))
        && !el.is("label")
        && !el.named_like(&["label", "header"])
        && el.end() - el.index < 12
        && !el.descendants().any(|inner| is_native(inner) || inner.is("label") || inner.named_like(&["label"]))
}

pub fn date_part(el: El) -> Option<DatePart> {
    let words = words::key(&format!("{} {}", el.attr("aria-label"), el.attr("placeholder")));
    words.split(' ').find_map(|word| match (word, words::time_unit(word)) {
        ("dd", _) | (_, Some(Period::Day)) => Some(DatePart::Day),
        ("mm", _) | (_, Some(Period::Month)) => Some(DatePart::Month),
        ("yyyy", _) | (_, Some(Period::Year)) => Some(DatePart::Year),
        _ => None,
    })
}

fn value_of(el: El) -> String {
    match el.control() {
        Some(control) if is_native(el) || el.is("iframe") => control.value.trim().to_owned(),
        _ if el.role() == "spinbutton" => el.text().chars().filter(char::is_ascii_digit).collect(),
        _ => el
            .lines_without(|inner| {
                is_placeholder(inner) && inner.attr("data-placeholder").is_empty()
                    || inner.attr("contenteditable") == "false"
            })
            .join("\n"),
    }
}

fn select_options(select: El, label: &str, lang: &str) -> (Vec<Choice>, bool) {
    let options = select.control().map(|control| control.options.as_slice()).unwrap_or_default();
    let is_own_name = |text: &str| {
        words::key(text) == words::key(label)
            || TaggedText::new(text, lang).only(&[Term::DialCode, Term::Country, Term::Unit])
    };
    let real = (0..).zip(options).filter(|(index, option)| {
        !option.blank
            && !option.text.is_empty()
            && (*index > 0 || !(is_prompt(&option.text, lang) || is_own_name(&option.text) && option.text.len() > 3))
    });
    let choices = real.map(|(index, option)| Choice {
        label: option.text.clone(),
        chosen: option.selected,
        targets: vec![index],
    });
    (choices.collect(), options.iter().any(|option| option.selected && option.preset) && !select.flagged(flag::TOUCHED))
}

fn is_on(el: El) -> bool {
    let by_class = || {
        let class = el.attr("class").to_ascii_lowercase();
        let mut plain = class.split_whitespace().filter(|class| !class.contains(':'));
        plain.any(|class| class.split(['-', '_']).any(|word| matches!(word, "active" | "selected" | "checked")))
    };
    match ["aria-checked", "aria-pressed", "aria-selected"].iter().find(|name| el.has(name)) {
        _ if is_native(el) => el.control().is_some_and(|control| control.checked),
        Some(name) => el.attr(name) == "true",
        None => by_class(),
    }
}

fn choice<'a>(el: El<'a>, labels: &Labels<'a>) -> Choice {
    let drawn = el.ancestors().take(4).find(|el| is_toggle_role(*el));
    let targets = drawn.into_iter().chain([el]);
    Choice { label: labels.of_option(el), chosen: targets.clone().any(is_on), targets: targets.map(El::id).collect() }
}

fn text_field(slot: &Slot) -> Text {
    let el = slot.found.el;
    let kind = match (el.tag(), el.attr("type")) {
        ("input", "") => "text",
        ("input", kind) => kind,
        ("textarea", _) => "textarea",
        _ => "editor",
    };
    let awaits_options = |after: El| matches!(after.tag(), "div" | "ul") && !after.is_rendered() && !is_error(after);
    let list_beside =
        slot.block.tree.between(el.end(), slot.block.end()).any(|it| it.role() == "listbox" || awaits_options(it));
    // A page that suggests by itself keeps the browser from doing so.
    let keeps_browser_out = matches!(el.attr("autocomplete"), "off" | "false" | "none" | "nope");
    let has_popup = !matches!(el.attr("aria-haspopup"), "" | "false");
    Text {
        kind: kind.to_owned(),
        max_length: el.attr("maxlength").parse().ok(),
        numeric: kind == "number" || matches!(el.attr("inputmode"), "numeric" | "decimal"),
        date: matches!(kind, "date" | "month") || kind == "text" && announces_a_calendar(slot),
        suggests: matches!(kind, "text" | "search") && (list_beside || keeps_browser_out || has_popup),
    }
}

/// The input or a button beside it says that a date is to be picked.
fn announces_a_calendar(slot: &Slot) -> bool {
    let el = slot.found.el;
    let own_box = el.upwards().take(4).take_while(|above| slot.block.contains(*above)).last().unwrap_or(el);
    let mut beside = own_box.descendants().filter(|inner| inner.is_rendered() && !inner.is_text() && *inner != el);
    el.attr("aria-haspopup") == "grid" && el.role() != "combobox"
        || says(el.attr("placeholder"), CALENDAR)
        || beside.any(|inner| is_called(inner, CALENDAR))
}

pub fn read<'a>(slot: &Slot<'a>, label: &Label<'a>, labels: &Labels<'a>) -> (Field, Held<'a>) {
    let (found, lang) = (&slot.found, labels.lang);
    let el = found.el;
    let mut held = Held { holders: found.members().chain(found.mirror).collect(), ..Held::default() };
    let chosen =
        |options: &[Choice]| options.iter().filter(|option| option.chosen).map(|option| option.label.clone()).collect();
    let mut shows = Vec::new();
    let field = match found.shape {
        Shape::Text => {
            let value = value_of(el);
            // An empty mask, or a phone field that starts with a dial code.
            let digits = value.chars().filter(char::is_ascii_digit).count();
            let is_dial = value.starts_with('+') && digits <= 3 && !value.contains(char::is_alphabetic);
            let is_blank = is_dial
                || (value.contains("__") && !value.contains(char::is_alphanumeric))
                || matches!(value.as_str(), "" | "http://" | "https://");
            held.values.extend((!is_blank).then_some(value));
            Field::Text(text_field(slot))
        }
        Shape::Select => {
            let options;
            (options, held.preset) = select_options(el, &label.text, lang);
            held.values = chosen(&options);
            Field::Select { options, multiple: el.has("multiple") }
        }
        Shape::Checkbox if found.more.is_empty() => {
            let choice = choice(el, labels);
            held.values.extend(choice.chosen.then(|| TICKED.to_owned()));
            Field::Checkbox(choice)
        }
        Shape::Radio | Shape::Checkbox | Shape::Buttons => {
            let options: Vec<Choice> = found.members().map(|el| choice(el, labels)).collect();
            held.values = chosen(&options);
            Field::Choices { options, multiple: found.shape == Shape::Checkbox }
        }
        Shape::File | Shape::UploadButton => {
            let is_taken = |name: &String| needs_no_script(el) || slot.is_touched() || shows_file(slot.block, name);
            let files = el.control().into_iter().flat_map(|control| &control.files);
            held.values = files.map(|file| file.name.clone()).filter(is_taken).collect();
            if held.values.is_empty() {
                shows = file_names(slot.block).collect();
            }
            match found.shape {
                Shape::File => Field::File {
                    accept: el.attr("accept").to_ascii_lowercase(),
                    multiple: el.has("multiple"),
                    needs_script: !needs_no_script(el),
                },
                _ => Field::UploadButton,
            }
        }
        Shape::Spinner => {
            let parts: Vec<String> = found.members().map(value_of).collect();
            held.values.extend(parts.iter().any(|part| !part.is_empty()).then(|| parts.join("/")));
            Field::SplitDate(found.members().filter_map(|el| Some((date_part(el)?, el.id()))).collect())
        }
        Shape::Combo => {
            let mirror = found.mirror.map(|select| (select.id(), select_options(select, &label.text, lang)));
            if let Some((_, (options, preset))) = &mirror {
                (held.values, held.preset) = (chosen(options), *preset);
            }
            // A hidden list may be filled only as the form is sent, or word its options otherwise.
            let is_mirrored = mirror.as_ref().is_some_and(|(_, (options, _))| !options.is_empty());
            if !is_mirrored || slot.block.descendants().any(|it| it.flagged(flag::PICKED) && it.is_visible()) {
                shows = dropdown::shown(slot, label, lang);
                held.values.retain(|_| shows.is_empty());
            }
            Field::Combo(Combo {
                input: dropdown::input_of(el).map(El::id),
                mirror: mirror.map(|(select, (options, _))| (select, options)),
                multiple: found.mirror.is_some_and(|select| select.has("multiple")),
                searches_on_enter: el.attr("data-uxi-widget-type") == "selectinput",
                calendar: announces_a_calendar(slot) || matches!(el.attr("aria-haspopup"), "dialog" | "grid"),
            })
        }
    };
    for (value, holder) in shows {
        if !held.values.contains(&value) {
            held.values.push(value);
        }
        held.holders.push(holder);
    }
    (field, held)
}

pub fn error(slot: &Slot) -> Option<String> {
    let el = slot.found.el;
    let invalid = slot.found.members().chain(el.ancestors().take(3)).any(|el| el.attr("aria-invalid") == "true");
    let described = el.references("aria-errormessage").chain(el.references("aria-describedby")).filter(|_| invalid);
    let beside = slot
        .block
        .descendants()
        .filter(|inner| is_error(*inner) && (invalid || inner.role() != "alert" || inner.named_like(&["error"])));
    let said = beside
        .chain(described)
        .filter(|el| el.is_visible() && !is_placeholder(*el))
        .map(El::text)
        .find(|text| text.contains(char::is_alphabetic));
    let is_an_upload = matches!(slot.found.shape, Shape::File | Shape::UploadButton);
    let said = said.or_else(|| refusal(slot.block).filter(|_| is_an_upload).map(El::text));
    let browsers = el.control().map(|control| control.invalid.clone()).filter(|message| !message.is_empty());
    said.or(browsers)
        .or_else(|| invalid.then(|| "The page marks this answer as not valid.".to_owned()))
        .map(|text| words::clip(&text, 200))
}
