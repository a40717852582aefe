//! Setting the model up, and waiting for it.

use leptos::prelude::*;
use protocol::model::{ModelFind, ModelOff, ModelServer, ModelSet, ModelSetting, ModelShow, ModelStop, ModelTest};
use protocol::native::Failure;
use ui::{button, group, list, note, text};

use crate::host::{Task, act, call, load, reload, slow, task};
use crate::kit::form::{Control, field, line};
use crate::kit::{dialog, dotted, item, prose, section, toast};

/// Shows that the model is at work, with a way to stop it, and `then` once it is done.
pub fn working(doing: &'static str, work: Task, then: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    let outcome = RwSignal::new(None::<Result<(), Failure>>);
    wasm_bindgen_futures::spawn_local(async move {
        outcome.try_set(Some(work.await));
        reload();
    });
    let shown = move || match outcome.get() {
        None => {
            let words = text("", format!("{doing}. A model can take a minute or two."));
            group(
                "late",
                vec![note("info", group("actions", vec![words, act("link", "stop-model", "Stop", ModelStop {})]))],
            )
        }
        Some(Ok(())) => untrack(&then),
        Some(Err(failure)) => note("warn", failure.message),
    };
    shown.into_any()
}

fn test() -> Task {
    Box::pin(async {
        let trial = call(ModelTest {}).await?;
        toast::say(format!("{} answered in {} s.", trial.name, trial.milliseconds.div_ceil(1000)));
        Ok(())
    })
}

fn ask_address() {
    let fields = || {
        vec![
            line("url", "Its address").hint("Any that is OpenAI-compatible.").required(),
            line("name", "The model's name").hint("By default, the server's first."),
            field("key", "Its key", Control::Input("password")).hint("It is kept in the system's keyring."),
            field("remote", "It may be on another machine. My CV, texts, jobs and chat go there.", Control::Check),
        ]
    };
    dialog::ask("Another model", "Use it", fields, |values| {
        let (name, key, allow_remote) = (values.given("name"), values.given("key"), values.given("remote").is_some());
        task(ModelSet { url: values.text("url"), name, key, allow_remote, asks_key: false })
    });
}

fn present(setting: Option<ModelSetting>) -> AnyView {
    let Some(ModelSetting { url, name, is_local, .. }) = setting else {
        return prose(
            "muted",
            "None. A model writes letters from your facts, gives second opinions and chats. All else works without one.",
        );
    };
    let place = if is_local { "on this computer" } else { "on another machine" };
    let tools = vec![slow("test-model", "Test", test), act("link", "model-off", "Switch off", ModelOff {})];
    item(text("strong", name.unwrap_or("The server's first model".into())), dotted([Some(&*url), Some(place)]), tools)
}

fn found(servers: Vec<ModelServer>) -> AnyView {
    let row = |server: &ModelServer, name: &String| {
        let set = ModelSet { url: server.url.clone(), name: Some(name.clone()), ..ModelSet::default() };
        item(text("", name.clone()), format!("Found in {}", server.kind), vec![act("plain", "use-model", "Use", set)])
    };
    let rows: Vec<AnyView> =
        servers.iter().flat_map(|server| server.models.iter().map(|name| row(server, name))).collect();
    if rows.is_empty() {
        return prose(
            "muted",
            "No model runs on this computer. Install Ollama or LM Studio, load a model there, and look again.",
        );
    }
    list("items", rows)
}

pub fn settings() -> AnyView {
    let servers = RwSignal::new(None);
    let look =
        move || -> Task { Box::pin(async move { call(ModelFind {}).await.map(|it| drop(servers.try_set(Some(it)))) }) };
    let tools = vec![
        slow("find-model", "Look on this computer", look),
        button("link", "other-model", "Another address…", ask_address),
    ];
    let body =
        vec![load(|| ModelShow {}, present), (move || servers.get().map(found)).into_any(), group("actions", tools)];
    section("Language model", vec![], group("stack", body))
}
