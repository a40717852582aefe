//! The table of real journey times.

use leptos::prelude::*;
use protocol::commute::{CommuteBuild, CommuteList, CommuteRemove, CommuteSet, CommuteUpload, Journey, Journeys};
use protocol::setup::ConfigGet;
use ui::{button, group, text};
use words::counted;

use crate::host::{Task, act, call, load, task};
use crate::kit::files::{Pick, picker};
use crate::kit::form::{Control, field, line};
use crate::kit::{dialog, item, items, prose, section, toast};
use crate::screens::settings::settings;

fn ask_time(place: String) {
    let fields = move || {
        let minutes = line("minutes", "Minutes").hint("One way, door to door.").required();
        vec![line("place", "Town").value(place.clone()).required(), minutes]
    };
    dialog::ask("How long does it take you?", "Save", fields, |values| {
        task(CommuteSet { place: values.text("place"), minutes: values.text("minutes") })
    });
}

fn say(Journeys { added, unknown, start, problem }: Journeys) {
    let mut words = format!("Added {}", counted(added.len(), "time"));
    words += &start.map_or(".".into(), |start| format!(", from {start}."));
    words.extend(
        (!unknown.is_empty()).then(|| format!(" No time was found for {}.", words::clip(&unknown.join("; "), 200))),
    );
    match problem {
        Some(problem) => toast::fail(format!("{words} {problem}")),
        None => toast::say(words),
    }
}

fn ask_planner() {
    let fields = || {
        let hint = "A MOTIS server of your own, or a public one such as https://api.transitous.org. It is told where you start.";
        vec![
            field("server", "Journey planner", Control::Input("url")).hint(hint).required(),
            line("from", "Start").hint("By default, the address in your profile."),
            field("arrive", "Be there by", Control::Input("time")).value("09:00"),
        ]
    };
    dialog::ask("Times by public transport to your jobs' towns", "Look them up", fields, |values| -> Task {
        let (server, from, arrive) = (values.text("server"), values.given("from"), values.given("arrive"));
        Box::pin(async { call(CommuteBuild { places: Vec::new(), server, from, arrive }).await.map(say) })
    });
}

fn row(journey: &Journey) -> AnyView {
    let (place, own) = (journey.name(), journey.name());
    let tools = vec![
        text("strong", format!("{} min", journey.minutes)),
        button("link", "change-time", "Change", move || ask_time(own.clone())),
        act("link", "remove-time", "Remove", CommuteRemove { place: place.clone() }),
    ];
    item(text("strong", place), journey.source.clone(), tools)
}

pub fn screen() -> AnyView {
    let import = picker("link", "journeys", "Import CSV…", ".csv,.tsv,.txt", Pick::One, |mut files| {
        Box::pin(async move {
            let Some(file) = files.pop() else { return Ok(()) };
            call(CommuteUpload { file }).await.map(say)
        })
    });
    let tools = vec![
        button("link", "add-time", "Add…", || ask_time(String::new())),
        import,
        button("link", "plan", "Ask a journey planner…", ask_planner),
    ];
    let none = "None yet. jobwalk never estimates a commute, so it is “unknown” until it stands here.";
    let table = load(|| CommuteList {}, move |all| items(all.iter().map(row).collect(), none));
    let most = load(|| ConfigGet { key: Some("commute.max_minutes".into()) }, settings);
    let limit =
        group("flow", vec![most, prose("muted", "A job that is further away is ruled out, unless it is remote.")]);
    group("split", vec![section("Your journey times", tools, table), section("Your limit", vec![], limit)])
}
