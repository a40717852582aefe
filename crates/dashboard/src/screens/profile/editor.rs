//! Controls for the profile's draft, drawn from a table of fields.

use domain::profile::fact::{Fact, Kind, Section as ProfileSection};
use leptos::prelude::*;
use protocol::onboarding::{ProfileFile, ProfileOpen};
use serde_json::{Map, Value};
use ui::{Button, ButtonKind, Tone};

use super::draft::{self, get, set};
use crate::components::dialog::{self, DialogForm};
use crate::components::{
    Checkbox, Form, FormValues, Input, Load, Notes, Options, Section, Select, TextArea, Tools, options,
};
use crate::host::{HostResult, call, run};

const YES_OR_NO: &[(&str, &str)] = &[("", "Not said"), ("true", "Yes"), ("false", "No")];

fn shown(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}

fn texts(value: &Value) -> Vec<String> {
    value.as_array().into_iter().flatten().map(shown).collect()
}

fn split(text: &str, mark: char) -> Value {
    text.split(mark).map(str::trim).filter(|part| !part.is_empty()).collect()
}

fn as_text(text: &str) -> Value {
    if text.trim().is_empty() { Value::Null } else { text.trim().into() }
}

fn as_json(text: &str) -> Value {
    serde_json::from_str(text).unwrap_or_default()
}

fn days_of_a_week() -> Options {
    let mut all = options(&[("", "Any")]);
    all.extend((0..=5).map(|days| (days.to_string(), days.to_string())));
    all
}

/// For a change that adds or removes controls.
fn set_and_redraw(pointer: &str, value: Value) {
    set(pointer, value);
    draft::redraw();
}

fn edit_list(pointer: &str, edit: impl FnOnce(&mut Vec<Value>)) {
    let mut records = get(pointer).as_array().cloned().unwrap_or_default();
    edit(&mut records);
    set_and_redraw(pointer, records.into());
}

#[component]
fn Several(pointer: String, label: &'static str, choices: &'static [(&'static str, &'static str)]) -> impl IntoView {
    let chosen = texts(&get(&pointer));
    let checkbox = |&(name, label): &(&'static str, &'static str)| {
        let pointer = pointer.clone();
        let on_change = move |is_checked: bool| {
            let mut chosen = texts(&get(&pointer));
            chosen.retain(|other| other != name);
            if is_checked {
                chosen.push(name.to_owned());
            }
            set(&pointer, chosen.into());
        };
        view! { <Checkbox name label checked=chosen.iter().any(|it| it == name) on_change /> }
    };
    view! {
        <fieldset class="wide">
            <legend>{label}</legend>
            <div class="actions">{choices.iter().map(checkbox).collect_view()}</div>
        </fieldset>
    }
}

#[component]
fn Record(noun: &'static str, on_remove: impl Fn() + 'static, children: Children) -> impl IntoView {
    view! {
        <div class="record wide">
            <div class="fields">{children()}</div>
            <Button kind=ButtonKind::Link action="remove-record" on_press=on_remove>
                {format!("Remove this {noun}")}
            </Button>
        </div>
    }
}

#[component]
fn Records(pointer: String, noun: &'static str, facts: &'static [Fact]) -> impl IntoView {
    let count = get(&pointer).as_array().map_or(0, Vec::len);
    let pointer = StoredValue::new(pointer);
    let add = move || edit_list(&pointer.get_value(), |records| records.push(Map::new().into()));
    let remove = move |index| edit_list(&pointer.get_value(), |records| drop(records.remove(index)));
    view! {
        <div class="stack wide">
            {(0..count).map(|index| view! {
                <Record noun on_remove=move || remove(index)>
                    <Controls base=format!("{}/{index}", pointer.get_value()) facts=Vec::from_iter(facts) />
                </Record>
            }).collect_view()}
            <div class="actions">
                <Button kind=ButtonKind::Link action="add-record" on_press=add>{format!("Add a {noun}")}</Button>
            </div>
        </div>
    }
}

#[component]
fn CountryForm(pointer: String) -> impl IntoView {
    let on_send = async move |values: FormValues| {
        let own = format!("{pointer}/{}", values.text("country").replace(['/', '~'], " "));
        let known = get(&own);
        set_and_redraw(&own, if known.is_object() { known } else { Map::new().into() });
        Ok(())
    };
    view! {
        <DialogForm verb="Add" on_send>
            <Input name="country" label="Country" hint="Or EU, for all its members." required=true />
        </DialogForm>
    }
}

fn ask_country(pointer: String) {
    dialog::open("Add a country", move || view! { <CountryForm pointer /> });
}

/// The country is a key, so it is typed once, in a dialog.
#[component]
fn Countries(pointer: String, facts: &'static [Fact]) -> impl IntoView {
    let record = |country: String| {
        let base = format!("{pointer}/{country}");
        let own = base.clone();
        view! {
            <Record noun="country" on_remove=move || set_and_redraw(&own, Value::Null)>
                <h3 class="wide">{country}</h3>
                <Controls base facts=Vec::from_iter(facts) />
            </Record>
        }
    };
    let records = get(&pointer).as_object().into_iter().flat_map(Map::keys).cloned().map(record).collect_view();
    view! {
        <div class="stack wide">
            {records}
            <p class="muted">"A question about a country that is not here is left for you to answer."</p>
            <div class="actions">
                <Button kind=ButtonKind::Link action="add-country" on_press=move || ask_country(pointer.clone())>
                    "Add a country"
                </Button>
            </div>
        </div>
    }
}

/// A control's name is its JSON pointer.
#[component]
fn Control(name: String, fact: &'static Fact) -> impl IntoView {
    let &Fact { label, ref kind, help: hint, .. } = fact;
    let stored = get(&name);
    let value = match kind {
        Kind::Lines => texts(&stored).join("\n"),
        Kind::Words => texts(&stored).join(", "),
        _ => shown(&stored),
    };
    let read: fn(&str) -> Value = match kind {
        Kind::Lines => |text| split(text, '\n'),
        Kind::Words => |text| split(text, ','),
        Kind::YesNo | Kind::Days => as_json,
        _ => as_text,
    };
    let pointer = name.clone();
    let on_change = move |text: String| set(&pointer, read(&text));
    match *kind {
        Kind::Line(kind) => view! { <Input name label kind value hint on_change /> }.into_any(),
        Kind::Words | Kind::Number => view! { <Input name label value hint on_change /> }.into_any(),
        Kind::Paragraph | Kind::Lines => view! { <TextArea name label rows=3 value hint on_change /> }.into_any(),
        Kind::YesNo => view! { <Select name label options=options(YES_OR_NO) value hint on_change /> }.into_any(),
        Kind::Days => view! { <Select name label options=days_of_a_week() value hint on_change /> }.into_any(),
        Kind::One(choices) => view! { <Select name label options=options(choices) value hint on_change /> }.into_any(),
        Kind::Several(choices) => view! { <Several pointer=name label choices /> }.into_any(),
        Kind::Records(noun, facts) => view! { <Records pointer=name noun facts /> }.into_any(),
        Kind::Group(facts) => view! { <Controls base=name facts=Vec::from_iter(facts) /> }.into_any(),
        Kind::LinesOrNone | Kind::Pairs(..) => ().into_any(),
        Kind::Countries(facts) => view! { <Countries pointer=name facts /> }.into_any(),
    }
}

#[component]
fn Controls(#[prop(optional)] base: String, facts: Vec<&'static Fact>) -> impl IntoView {
    let control = |fact: &'static Fact| view! { <Control name=format!("{base}{}", fact.pointer) fact /> };
    facts.into_iter().map(control).collect_view().into_any()
}

/// Also hands the stored file to the draft.
#[component]
fn StoredWarnings(file: ProfileFile) -> impl IntoView {
    let messages = file.warnings.clone();
    draft::follow(file);
    view! {
        <div class="stack wide warnings">
            <Notes tone=Tone::Warn messages />
        </div>
    }
}

/// A form for some parts of the profile. Its children stand beside the button that saves.
#[component]
pub fn ProfileEditor(
    parts: &'static [ProfileSection],
    #[prop(default = "Save")] verb: &'static str,
    /// Gets what in the saved profile was not understood.
    on_saved: impl AsyncFn(Vec<String>) -> HostResult + 'static,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let section = |section: &ProfileSection| {
        let (title, facts) = (section.title(), Vec::from_iter(section.facts()));
        view! {
            <Section title>
                <div class="fields">
                    <Controls facts />
                </div>
            </Section>
        }
    };
    let sections = move || {
        draft::track();
        parts.iter().map(section).collect_view()
    };
    let on_send = async move |_: FormValues| on_saved(draft::save().await?).await;
    let discard = || run(async { call(ProfileOpen {}).await.map(draft::discard) });
    view! {
        <div class="editor">
            <Form verb on_send>
                <Load command=|| ProfileOpen {} let:file>
                    <StoredWarnings file />
                </Load>
                {sections}
                <Tools slot>
                    {children.map(|children| children())}
                    <Show when=draft::is_edited>
                        <Button kind=ButtonKind::Link action="discard" on_press=discard>"Discard changes"</Button>
                    </Show>
                </Tools>
            </Form>
        </div>
    }
}
