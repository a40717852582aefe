//! Which tools there are, and running one.

use protocol::native::{Code, Failure};
use serde_json::{Value, json};

use super::pages;
use super::relay::Relay;
use crate::host::Host;
use crate::tab::{self, Tab, TabTool};
use crate::table::{self, Caller, Entry, TABLE};
use crate::tool::{Tool, object};
use crate::{Result, cli};

fn commands() -> impl Iterator<Item = &'static Entry> {
    TABLE.iter().filter(|entry| entry.admits(Caller::Agent))
}

fn declare(entry: &Entry) -> Option<Tool> {
    Tool::of(entry, &|flag| !entry.withheld.contains(&flag))
}

fn in_tab() -> impl Iterator<Item = &'static TabTool> {
    tab::TOOLS.iter().chain(tab::AGENTS_TOOLS)
}

fn run() -> Tool {
    let list = json!({ "args": { "type": "array", "items": { "type": "string" } } });
    let about = "Run jobwalk with these arguments, such as [\"job\", \"list\", \"--all\"] or [\"--help\"]. \
        What is not for agents is refused";
    Tool { name: "run".into(), about: about.into(), parameters: object(list, &["args"]) }
}

fn more() -> Tool {
    let parameters = object(json!({ "cursor": { "type": "string" } }), &["cursor"]);
    Tool { name: "more".into(), about: "The next page of a long result".into(), parameters }
}

pub fn all() -> Vec<Tool> {
    commands().filter_map(declare).chain(in_tab().map(TabTool::declare)).chain([run(), more()]).collect()
}

/// The result's first page, and a word on how to get the next.
pub fn call(name: &str, given: Value) -> Result<Vec<String>> {
    let mut host = Host::of(Caller::Agent);
    let command = TABLE.iter().find(|entry| entry.tool_name() == name);
    let text = match (name, command, in_tab().find(|tool| tool.name == name)) {
        ("more", ..) => return pages::next(more().check(given)?.text("cursor").unwrap_or_default()),
        ("run", ..) => cli::run_for(&mut host, run().check(given)?.texts("args"))?,
        (_, _, Some(tool)) => {
            let home = host.home()?;
            tool.call(&mut Tab { link: &mut Relay(&home), home: &home }, given)?.to_string()
        }
        (_, Some(entry), _) => {
            entry.admit(Caller::Agent)?;
            let given = declare(entry).map_or(Ok(String::new()), |tool| tool.check(given).map(|it| it.json()))?;
            table::call(&mut host, entry.name, &given)?.get().to_owned()
        }
        _ => {
            return Err(Failure::new(Code::UnknownCommand, format!("There is no tool \"{}\".", words::clip(name, 60))));
        }
    };
    Ok(pages::first(text))
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_plugin_names_only_tools_that_there_are() {
        let all = super::all();
        let missing: Vec<_> =
            agents::TOOLS_NAMED.iter().filter(|name| all.iter().all(|tool| tool.name != **name)).collect();
        assert!(missing.is_empty(), "{missing:?}");
    }
}
