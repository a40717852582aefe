//! Labelled controls, and forms that are read when they are sent.

use leptos::prelude::*;
use protocol::native::Failure;
use ui::{browser, group, note, text};
use wasm_bindgen::JsValue;

use crate::host::{Task, reload};

pub type Options = Vec<(String, String)>;

pub enum Control {
    /// With the input's type.
    Input(&'static str),
    /// With the number of lines.
    Area(u8),
    Select(Options),
    Check,
}

pub struct Field {
    name: String,
    label: String,
    control: Control,
    value: String,
    hint: String,
    required: bool,
}

pub fn field(name: impl Into<String>, label: impl Into<String>, control: Control) -> Field {
    Field {
        name: name.into(),
        label: label.into(),
        control,
        value: String::new(),
        hint: String::new(),
        required: false,
    }
}

pub fn line(name: &'static str, label: &'static str) -> Field {
    field(name, label, Control::Input("text"))
}

pub fn pairs(all: &[(&str, &str)]) -> Options {
    all.iter().map(|(value, words)| (value.to_string(), words.to_string())).collect()
}

/// The variants of an enum, by their place in `all`.
pub fn numbered(names: impl IntoIterator<Item = &'static str>) -> Control {
    Control::Select(names.into_iter().enumerate().map(|(at, name)| (at.to_string(), super::capital(name))).collect())
}

impl Field {
    /// A box is ticked if this is not empty.
    pub fn value(self, value: impl Into<String>) -> Self {
        Field { value: value.into(), ..self }
    }

    pub fn maybe(self, value: &Option<String>) -> Self {
        self.value(value.clone().unwrap_or_default())
    }

    pub fn hint(self, hint: impl Into<String>) -> Self {
        Field { hint: hint.into(), ..self }
    }

    pub fn required(self) -> Self {
        Field { required: true, ..self }
    }

    pub fn view(self) -> AnyView {
        self.draw(Box::new(drop))
    }

    /// Tells `on_change` each new value. A box's is "on" or empty.
    pub fn live(self, on_change: impl Fn(String) + 'static) -> AnyView {
        self.draw(Box::new(on_change))
    }

    fn draw(self, on_change: Box<dyn Fn(String)>) -> AnyView {
        let Field { name, label, control, value, hint, required } = self;
        let changed = move |event: leptos::ev::Event| on_change(value_of(&browser::get(&event, "target")));
        let (class, control) = match control {
            Control::Input(kind) => {
                ("field", view! { <input type=kind name=name prop:value=value required=required /> }.into_any())
            }
            Control::Area(lines) => (
                "field wide",
                view! { <textarea name=name rows=lines.to_string() prop:value=value required=required /> }.into_any(),
            ),
            Control::Select(options) => {
                let option = |(own, words): (String, String)| view! { <option prop:selected=own == value value=own.clone()>{words}</option> };
                (
                    "field",
                    view! { <select name=name>{options.into_iter().map(option).collect_view()}</select> }.into_any(),
                )
            }
            Control::Check => {
                ("check", view! { <input type="checkbox" name=name prop:checked=!value.is_empty() /> }.into_any())
            }
        };
        let hint = (!hint.is_empty()).then(|| text("hint", hint));
        view! { <label class=class on:input=changed><span>{label}</span>{control}{hint}</label> }.into_any()
    }
}

fn value_of(control: &JsValue) -> String {
    let is_unticked = browser::text(control, "type") == "checkbox" && browser::get(control, "checked").is_falsy();
    if is_unticked { String::new() } else { browser::text(control, "value") }
}

/// What was in a form when it was sent.
pub struct Values(JsValue);

impl Values {
    pub fn text(&self, name: &str) -> String {
        let control = browser::invoke_on(&self.0, "elements.namedItem", &[name.into()]).unwrap_or_default();
        value_of(&control).trim().to_owned()
    }

    /// `None` if it is empty.
    pub fn given(&self, name: &str) -> Option<String> {
        Some(self.text(name)).filter(|text| !text.is_empty())
    }

    pub fn number<T: std::str::FromStr>(&self, name: &str) -> Option<T> {
        self.text(name).parse().ok()
    }

    /// The choice in a `numbered` list.
    pub fn pick<T: Copy>(&self, name: &str, all: &[T]) -> Option<T> {
        all.get(self.number::<usize>(name)?).copied()
    }
}

pub type OnSend = Box<dyn Fn(&Values) -> Task>;

/// A failure shows within the form, which keeps what was typed. `class` is that of the button that sends it.
pub fn form(
    body: Vec<AnyView>,
    class: &'static str,
    verb: &'static str,
    others: Vec<AnyView>,
    on_send: OnSend,
) -> AnyView {
    let (busy, problem) = (RwSignal::new(false), RwSignal::new(None::<Failure>));
    let send = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        if busy.get_untracked() {
            return;
        }
        busy.set(true);
        let task = on_send(&Values(browser::get(&event, "target")));
        wasm_bindgen_futures::spawn_local(async move {
            problem.try_set(task.await.err());
            busy.try_set(false);
            reload();
        });
    };
    let sender = view! { <button type="submit" class=class data-action="send">{verb}</button> }.into_any();
    let failure = move || problem.get().map(|failure| note("bad", failure.message));
    let buttons = group("actions", [sender].into_iter().chain(others).collect());
    view! { <form on:submit=send aria-busy=move || busy.get().to_string()>{body}<div class="sending">{failure}{buttons}</div></form> }.into_any()
}
