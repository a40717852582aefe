//! Steps that are in the page already, hidden until their turn, and the buttons that form builders give to middle steps.

use dom::El;

use super::controls::is_native;
use super::dialog::is_dialog;
use crate::vocab::{Cue, Cued};

/// Each of these builders draws another button, without the mark, on the last step.
const NEXT_BUTTONS: &[&str] = &[
    "gform_next_button",       // Gravity Forms
    "wpforms-page-next",       // WPForms
    "form-pagebreak-next",     // Jotform
    "sd-navigation__next-btn", // SurveyJS
    "btn-wizard-nav-next",     // Form.io
    "webform-button--next",    // Drupal's Webform
];
const LINKEDIN_BUTTONS: &[&str] = &["data-easy-apply-next-button", "data-live-test-easy-apply-review-button"];
const SECTION_NAMES: &[&str] = &["step", "tab", "page", "pane", "wizard"];

pub fn is_vendors_next(button: El) -> bool {
    button.attr("class").split_whitespace().any(|class| NEXT_BUTTONS.contains(&class))
        || LINKEDIN_BUTTONS.iter().any(|name| button.has(name))
}

fn first_class(el: El<'_>) -> &str {
    el.attr("class").split_whitespace().next().unwrap_or_default()
}

fn sends_once_shown(el: El, lang: &str) -> bool {
    let caption = || el.control().map(|control| control.value.as_str()).unwrap_or_default();
    el.is_button() && !el.is_rendered() && (el.attr("type") == "submit" || Cued::new(caption(), lang).says_send())
}

/// Whether `later` is a hidden twin of `section`, and not a dialog, a note of thanks or a trap for robots.
fn is_later_step(later: El, section: El, lang: &str) -> bool {
    let has = |test: &dyn Fn(El) -> bool| later.descendants().any(test);
    let is_twin = later.tag() == section.tag()
        && first_class(later) == first_class(section)
        && (!first_class(later).is_empty() || later.ancestors().any(|el| el.is("form")));
    if later.is_rendered() || !is_twin || is_dialog(later) || has(&is_dialog) {
        return false;
    }
    let lines = later.lines_without(|_| false);
    let is_aside =
        crate::outcome::thanks_in(&lines, lang) || lines.first().is_some_and(|it| Cued::new(it, lang).has(Cue::Signup));
    let asks = has(&is_native) && has(&|el| el.is_heading() || el.is("legend") || el.is_button());
    !is_aside && (asks || has(&|el| sends_once_shown(el, lang)))
}

/// Whether a hidden step follows the one that `button` ends. `questions` holds all that this one asks.
pub fn has_later_section(button: El, questions: El, lang: &str) -> bool {
    let whole = questions.around(button);
    questions.upwards().take_while(|el| !el.is("body")).any(|section| {
        // Before its button, a hidden section may also be one that only some answers bring up.
        let is_plainly_a_step = section.contains(button)
            || section.named_like(SECTION_NAMES)
            || whole.descendants().any(|el| sends_once_shown(el, lang));
        let mut siblings = std::iter::successors(section.next_sibling(), |el| el.next_sibling());
        is_plainly_a_step && siblings.any(|later| is_later_step(later, section, lang))
    })
}
