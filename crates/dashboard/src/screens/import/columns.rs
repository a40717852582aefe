//! What each column is read as, and the readings that the person can correct.

use leptos::prelude::*;
use protocol::import::{
    AS_NOTE, ColumnChoice, ColumnMeaning, ImportedColumn, ImportedTable, ImportedValue, ReadingChoice, STATUS_READINGS,
};
use ui::{button, folded, group, list, note, text};
use words::counted;

use super::Import;
use crate::kit::{capital, dotted, section, table};

/// An empty value chooses nothing.
#[component]
fn Choice(label: String, options: Vec<(String, String)>, chosen: String, on_choose: Callback<String>) -> impl IntoView {
    let option = |(value, words): (String, String)| {
        view! { <option prop:selected=value == chosen value=value.clone()>{words}</option> }
    };
    let choose = move |event| {
        let value = event_target_value(&event);
        if !value.is_empty() {
            on_choose.run(value);
        }
    };
    view! { <select name=label.clone() aria-label=label on:change=choose>{options.into_iter().map(option).collect_view()}</select> }
}

fn meaning_picker(import: Import, file: &str, column: &ImportedColumn) -> (AnyView, Callback<String>) {
    let (file, name) = (file.to_owned(), column.name.clone());
    let on_choose = Callback::new(move |meaning: String| {
        let Some(meaning) = ColumnMeaning::named(&meaning) else { return };
        let choice = ColumnChoice { file: Some(file.clone()), column: name.clone(), meaning };
        import.correct(|choices| choices.columns.push(choice));
    });
    let options = ColumnMeaning::ALL.map(|(_, name, label)| (name.to_owned(), capital(label))).into();
    let (label, chosen) = (format!("{} holds", column.name), column.meaning.name().to_owned());
    (view! { <Choice label options chosen on_choose /> }.into_any(), on_choose)
}

fn column_row(import: Import, file: &str, column: &ImportedColumn) -> Vec<AnyView> {
    let (picker, on_choose) = meaning_picker(import, file, column);
    let counts = [
        (column.read, "read|read"),
        (column.noted, "kept as a note|kept as notes"),
        (column.left_out, "left out|left out"),
    ];
    let counts = counts.map(|(count, fate)| (count > 0).then(|| counted(count, fate)));
    let mut fate = vec![text("", dotted(counts.iter().map(Option::as_deref)))];
    let reason = column.reason.as_deref().unwrap_or_default();
    match column.likely {
        Some(likely) => fate.extend([
            text("muted", format!("Likely {}, but {reason}.", likely.label())),
            button("link", "accept-column", format!("Read as {}", likely.label()), move || {
                on_choose.run(likely.name().to_owned());
            }),
        ]),
        None => fate.push(text("muted", capital(reason))),
    }
    let name = group("words", vec![text("strong", column.name.clone()), text("muted", column.example.clone())]);
    vec![name, picker, group("words", fate)]
}

fn reading_controls(column: &ImportedColumn, value: &ImportedValue, on_choose: Callback<String>) -> Vec<AnyView> {
    let meaning = column.meaning;
    let usual: &[&str] = match meaning {
        _ if meaning.holds_status() => &STATUS_READINGS,
        _ if meaning.is_step() => &["yes", "no"],
        _ => &[],
    };
    let chosen = value.reading.clone().unwrap_or_default();
    let mut options = Vec::new();
    if chosen != AS_NOTE && !usual.contains(&chosen.as_str()) {
        options.push((chosen.clone(), if chosen.is_empty() { "Choose…".to_owned() } else { capital(&chosen) }));
    }
    options.extend(usual.iter().map(|reading| ((*reading).to_owned(), capital(reading))));
    options.push((AS_NOTE.to_owned(), "Only a note".to_owned()));
    let mut controls = Vec::new();
    if let Some(likely) = value.likely.clone() {
        controls.push(button("plain", "accept", format!("Read as {likely}"), move || on_choose.run(likely.clone())));
    }
    let label = format!("{}: {}", column.name, value.text);
    let typed = move |event| on_choose.run(event_target_value(&event));
    let placeholder = match meaning {
        _ if meaning.holds_dates() => Some("YYYY-MM-DD"),
        _ if meaning.holds_both_names() => Some("Title @ Company"),
        ColumnMeaning::Score => Some("80%"),
        _ => None,
    };
    if let Some(placeholder) = placeholder {
        let label = format!("{label}, written clearly");
        controls.push(
            view! { <input type="text" name=label.clone() aria-label=label placeholder=placeholder on:change=typed /> }
                .into_any(),
        );
    }
    controls.push(view! { <Choice label options chosen on_choose /> }.into_any());
    controls
}

fn value_item(import: Import, column: &ImportedColumn, value: &ImportedValue) -> AnyView {
    let (name, written) = (column.name.clone(), value.text.clone());
    let on_choose = Callback::new(move |reading: String| {
        let choice = ReadingChoice { column: Some(name.clone()), text: written.clone(), reading };
        import.correct(|choices| {
            choices.readings.retain(|earlier| (&earlier.column, &earlier.text) != (&choice.column, &choice.text));
            choices.readings.extend((!choice.reading.trim().is_empty()).then_some(choice));
        });
    });
    let more = if value.count > 1 { format!(" and {} more", value.count - 1) } else { String::new() };
    let place = format!("{}, line {}{more}", column.name, value.line);
    let doubt = match (&value.likely, &value.doubt) {
        (Some(likely), Some(doubt)) => Some(format!("Likely {likely}, but {doubt}")),
        _ => value.is_open().then(|| "Not understood".to_owned()),
    };
    let words = vec![
        text("strong", words::clip(&value.text, 120)),
        text("muted", dotted([Some(place.as_str()), doubt.as_deref()])),
    ];
    group("item", vec![group("words", words), group("actions", reading_controls(column, value, on_choose))])
}

pub fn account(import: Import, sheet: &ImportedTable) -> AnyView {
    let items = |is_open: bool| -> Vec<AnyView> {
        let values = sheet.columns.iter().flat_map(|column| column.values.iter().map(move |value| (column, value)));
        values
            .filter(|(_, value)| value.is_open() == is_open)
            .map(|(column, value)| value_item(import, column, value))
            .collect()
    };
    let mut all = Vec::new();
    if sheet.needs_columns {
        all.push(note("warn", "Choose which column holds the company, and which the job title."));
    }
    let (open, settled) = (items(true), items(false));
    if !open.is_empty() {
        all.extend([text("muted", "These count for nothing until you say what they mean."), list("items", open)]);
    }
    let filled = sheet.columns.iter().filter(|column| column.read + column.noted + column.left_out > 0);
    let head = ["Column", "Holds", "Its cells"].map(|name| text("", name)).into();
    all.push(table("import-columns", head, filled.map(|column| column_row(import, &sheet.file, column)).collect()));
    if !settled.is_empty() {
        all.push(folded(
            format!("How {} read", counted(settled.len(), "other text was|other texts were")),
            list("items", settled),
        ));
    }
    section(format!("{}, {}", sheet.file, counted(sheet.rows, "row")), vec![], group("import-account", all))
}
