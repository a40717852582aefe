//! Loading from the host, changing through it, and following what other processes change.

use std::collections::BTreeMap;
use std::pin::Pin;

use leptos::prelude::*;
use protocol::Command;
use protocol::native::Failure;
use protocol::overview::ChangesGet;
use ui::browser::{self, sleep};
use ui::{Host, button, group, nothing};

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
    spawn(Box::pin(async {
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
    }));
}

pub fn spawn(work: Pin<Box<dyn Future<Output = ()>>>) {
    wasm_bindgen_futures::spawn_local(work);
}

/// Runs one of the person's actions, and says why if it fails.
pub fn run(task: Task) {
    spawn(Box::pin(async move {
        task.await.unwrap_or_else(|failure| toast::fail(failure.message));
        reload();
    }));
}

/// A command whose result does not matter.
pub fn task<C: Command>(command: C) -> Task {
    send(C::NAME, browser::json(&command))
}

fn send(name: &'static str, args: String) -> Task {
    Box::pin(async move { HOST.with(Host::clone).send(name, browser::object(&args)).await.map(drop) })
}

/// A button that sends a command.
pub fn act<C: Command>(kind: &'static str, action: &'static str, label: impl Into<String>, command: C) -> AnyView {
    fn build(kind: &'static str, action: &'static str, label: String, name: &'static str, args: String) -> AnyView {
        button(kind, action, label, move || run(send(name, args.clone())))
    }
    build(kind, action, label.into(), C::NAME, browser::json(&command))
}

/// A button for what takes a while, such as asking another server.
pub fn slow(action: &'static str, label: &'static str, start: impl Fn() -> Task + 'static) -> AnyView {
    fn build(action: &'static str, label: &'static str, start: Box<dyn Fn() -> Task>) -> AnyView {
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
    build(action, label, Box::new(start))
}

type Args = Box<dyn Fn() -> String>;
type Draw = Box<dyn Fn(&str) -> Result<AnyView, Failure> + Send>;

/// The last results of the loads inside another, by command and arguments. Drawing the outer one makes them anew; if
/// they began empty, all below them would jump away from under the pointer.
#[derive(Clone, Copy, Default)]
struct Inner(StoredValue<BTreeMap<(&'static str, String), String>>);

/// Draws a command's result, and again whenever that result changes. The one place for loading and failure.
pub fn load<C: Command + 'static>(
    command: impl Fn() -> C + 'static,
    draw: impl Fn(C::Output) -> AnyView + Send + 'static,
) -> AnyView {
    load_text(
        C::NAME,
        Box::new(move || browser::json(&command())),
        Box::new(move |text| Host::read::<C>(browser::object(text)).map(&draw)),
    )
}

fn load_text(name: &'static str, args: Args, draw: Draw) -> AnyView {
    let outer = use_context::<Inner>();
    let last = outer.and_then(|outer| outer.0.read_value().get(&(name, untrack(&args))).cloned());
    let resource = LocalResource::new(move || {
        CHANGED.with(ArcTrigger::track);
        let args = args();
        async move {
            let result = browser::stringify(&HOST.with(Host::clone).send(name, browser::object(&args)).await?);
            outer.and_then(|outer| outer.0.try_update_value(|all| all.insert((name, args), result.clone())));
            Ok::<_, Failure>(result)
        }
    });
    let answer = Memo::new(move |_| resource.get().or_else(|| last.clone().map(Ok)));
    let inner = outer.unwrap_or_default();
    let draw = move |result: &str| {
        provide_context(inner);
        draw(result)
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
