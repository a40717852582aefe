//! Connecting an agent's program.

use leptos::prelude::*;
use protocol::agents::{AgentConnect, AgentList, Connected};
use ui::{button, folded, group, list, text};

use crate::host::{call, load, run};
use crate::kit::{dialog, prose, section};

fn outcome(Connected { client, configuration, steps, .. }: Connected) {
    dialog::open(client, move || {
        let steps = list("items", steps.iter().map(|step| text("advert", step.clone())).collect());
        let close = button("main", "cancel", "Close", dialog::close);
        group(
            "stack",
            vec![
                steps,
                folded("Its configuration", text("advert", configuration.clone())),
                group("actions", vec![close]),
            ],
        )
    });
}

pub fn settings() -> AnyView {
    let connect = |(name, title): (String, String)| {
        button("plain", "connect-agent", title, move || {
            let name = name.clone();
            run(Box::pin(async { call(AgentConnect { name }).await.map(outcome) }))
        })
    };
    let about = "An agent that you connect can read and keep your tracker, and what it reads goes to its maker's model. \
        It can never submit or send. A button adds jobwalk to that program's settings.";
    let clients = load(|| AgentList {}, move |all| group("actions", all.into_iter().map(connect).collect()));
    section("Agents", vec![], group("stack", vec![prose("muted", about), clients]))
}
