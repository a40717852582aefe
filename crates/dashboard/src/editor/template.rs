//! What letters start from: fields for its fixed words, and all of it under Advanced.

use leptos::prelude::*;
use ui::{Advanced, t};
use words::markdown::without_comments;

use super::Editing;
use crate::components::TextArea;

const PLACEHOLDERS: [(&str, &str); 20] = [
    ("name", "Full name"),
    ("address", "Address"),
    ("city", "City"),
    ("email", "E-mail"),
    ("phone", "Phone"),
    ("website", "Website"),
    ("company", "Employer"),
    ("employer", "Employer"),
    ("title", "Title"),
    ("reference", "The advert's reference"),
    ("addressee", "The person whom the advert names"),
    ("field", "The job's field"),
    ("date", "Date"),
    ("current_job", "Your present job"),
    ("about_me", "Who you are"),
    ("qualifications", "Your qualifications"),
    ("skills", "Skills"),
    ("summary", "Summary"),
    ("notice", "Notice period"),
    ("middle", "What the advert asks, and what you have done"),
];

/// Keeps one of each `[this|that]`.
fn chosen(text: &str, choose: fn(&str) -> Option<&str>) -> String {
    let mut groups = text.split('[');
    let start = groups.next().unwrap_or_default().to_owned();
    groups.fold(start, |text, group| {
        let (choices, rest) = group.split_once(']').unwrap_or((group, ""));
        text + choose(choices).unwrap_or_default() + rest
    })
}

/// The letter with the first of each choice, and a name in place of each value.
pub fn sample(template: &str) -> String {
    let text = chosen(&without_comments(template), |choices| choices.split('|').next());
    let named = |text: String, (key, name)| text.replace(&format!("{{{key}}}"), &format!("‹{}›", t(name)));
    PLACEHOLDERS.into_iter().fold(text, named).trim().to_owned()
}

/// The numbers of the body's lines that end in words of their own, and where those begin.
fn fixed_words(template: &str) -> Vec<(usize, usize)> {
    let template = without_comments(template);
    let lines = template.lines().enumerate().skip_while(|(_, line)| line.trim().is_empty());
    let body = lines.skip_while(|(_, line)| !line.trim().is_empty());
    let own_words = |(number, line): (usize, &str)| {
        // A greeting of one's own takes the place of the advert's addressee too.
        let start = line.rfind([']', '}']).filter(|_| !line.contains("{addressee}")).map_or(0, |at| at + 1);
        line[start..].contains(char::is_alphabetic).then_some((number, start))
    };
    body.filter_map(own_words).collect()
}

#[component]
fn FixedWords(editing: Editing) -> impl IntoView {
    let first = editing.text.get_untracked();
    let (places, lines) = (fixed_words(&first), StoredValue::new(first.lines().map(String::from).collect::<Vec<_>>()));
    let last = places.len().saturating_sub(1);
    let field = |(at, (number, start)): (usize, (usize, usize))| {
        let line = first.lines().nth(number)?;
        let (kept, value) = line.split_at_checked(start)?;
        let (kept, value) = (kept.to_owned(), chosen(value, |choices| choices.rsplit('|').next()));
        let (label, rows) = match at {
            0 if start == 0 => (t("Greeting"), 1),
            _ if at == last && start == 0 => (t("Sign-off"), 1),
            _ => (t("Closing words"), 4),
        };
        let on_change = move |typed: String| {
            lines.update_value(|lines| {
                lines[number] = kept.clone() + &typed.replace(['{', '['], "(").replace(['}', ']'], ")")
            });
            editing.type_in(lines.get_value().join("\n") + "\n");
        };
        Some(view! { <TextArea name=format!("line/{at}") label rows value on_change /> })
    };
    view! { <div class="part wide fields">{places.into_iter().enumerate().map(field).collect_view()}</div> }
}

#[component]
pub fn TemplateFields(editing: Editing) -> impl IntoView {
    let raw_edits = RwSignal::new(0);
    let on_input = move |event| {
        editing.type_in(event_target_value(&event));
        *raw_edits.write() += 1;
    };
    view! {
        <For each=move || [raw_edits.get()] key=|edits| *edits let:_>
            <FixedWords editing />
        </For>
        <div class="wide raw">
            <Advanced>
                <label class="field">
                    <span>{t("Template")}</span>
                    <textarea name="text" rows=26 prop:value=move || editing.text.get() on:input=on_input></textarea>
                </label>
            </Advanced>
        </div>
    }
}
