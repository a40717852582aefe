//! Loading from the host, changing through it, and following what other processes change.

use std::collections::BTreeMap;
use std::pin::Pin;

use leptos::prelude::*;
use protocol::Command;
use protocol::native::Failure;
use protocol::overview::ChangesGet;
use ui::browser::{self, sleep};
use ui::{Host, button, group, nothing};
use wasm_bindgen_futures::spawn_local;

use crate::kit::toast;

const POLL_MS: u32 = 1000;
const RETRY_MS: u32 = 3000;

pub type Task<T = ()> = Pin<Box<dyn Future<Output = Result<T, Failure>>>>;

thread_local! {
    static HOST: Host = Host::default();
    static CHANGED: ArcTrigger = ArcTrigger::new();
}

pub async fn call<C: Command>(command: C) -> Result<C::Output, Failure> {
    HOST.with(Host::clone).call(&command).await
}

/// Loads all that is on screen anew.
pub fn reload() {
    CHANGED.with(ArcTrigger::notify);
}

pub fn follow() {
    spawn_local(async {
        let mut last = None;
        loop {
            let mark = call(ChangesGet {}).await;
            let pause = if mark.is_ok() { POLL_MS } else { RETRY_MS };
            if last.replace(mark.clone()).is_some_and(|last| last != mark) {
                reload();
            }
            sleep(pause).await;
            while document().hidden() {
                sleep(POLL_MS / 4).await;
            }
        }
    });
}

/// Runs one of the person's actions, and says why if it fails.
pub fn run(task: Task) {
    spawn_local(async move {
        task.await.unwrap_or_else(|failure| toast::fail(failure.message));
        reload();
    });
}

/// A command whose result does not matter.
pub fn task<C: Command + 'static>(command: C) -> Task {
    Box::pin(async move { call(command).await.map(drop) })
}

/// A button that sends a command.
pub fn act<C: Command + Clone + 'static>(
    kind: &'static str,
    action: &'static str,
    label: impl Into<String>,
    command: C,
) -> AnyView {
    button(kind, action, label, move || run(task(command.clone())))
}

/// A button for what takes a while, such as asking another server.
pub fn slow(action: &'static str, label: &'static str, start: impl Fn() -> Task + 'static) -> AnyView {
    let busy = RwSignal::new(false);
    let press = move || {
        if !busy.get_untracked() {
            busy.set(true);
            let task = start();
            run(Box::pin(async move {
                let done = task.await;
                busy.try_set(false);
                done
            }));
        }
    };
    let waiting = move || busy.get().then_some("Working…");
    view! { <span class="muted" role="status">{waiting}</span>{button("plain", action, label, press)} }.into_any()
}

/// The last results of the loads inside another, by command and arguments. Drawing the outer one makes them anew; if
/// they began empty, all below them would jump away from under the pointer.
#[derive(Clone, Copy, Default)]
struct Inner(StoredValue<BTreeMap<(&'static str, String), String>>);

/// Draws a command's result, and again whenever that result changes. The one place for loading and failure.
pub fn load<C: Command + 'static>(
    command: impl Fn() -> C + 'static,
    draw: impl Fn(C::Output) -> AnyView + Send + 'static,
) -> AnyView {
    let outer = use_context::<Inner>();
    let key = |command: &C| (C::NAME, browser::json(command));
    let last = outer.and_then(|outer| outer.0.read_value().get(&key(&untrack(&command))).cloned());
    let resource = LocalResource::new(move || {
        CHANGED.with(ArcTrigger::track);
        let command = command();
        async move {
            let result = HOST.with(Host::clone).call_for_json(&command).await?;
            outer.and_then(|outer| outer.0.try_update_value(|all| all.insert(key(&command), result.clone())));
            Ok::<_, Failure>(result)
        }
    });
    let answer = Memo::new(move |_| resource.get().or_else(|| last.clone().map(Ok)));
    let inner = outer.unwrap_or_default();
    let draw = move |result: &str| {
        provide_context(inner);
        Host::read::<C>(result).map(&draw)
    };
    let shown = move || match answer.get().map(|answer| untrack(|| draw(&answer?))) {
        None => view! { <p class="loading" role="status">"Loading…"</p> }.into_any(),
        Some(Ok(view)) => view,
        Some(Err(failure)) => {
            let again = if failure.code == protocol::native::Code::NotFound {
                nothing()
            } else {
                button("link", "retry", "Try again", reload)
            };
            ui::failure(&failure, group("actions", vec![again]))
        }
    };
    shown.into_any()
}
