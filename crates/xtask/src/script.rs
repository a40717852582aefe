//! The page script: its types and constants come from Rust, and its modules are joined into one injectable file.

use std::fs;

use anyhow::Result;
use dom::flag;
use protocol::page;
use ts_rs::TS;

/// Each comes after those whose constants it needs as it loads.
const MODULES: &[&str] = &[
    "constants",
    "nodes",
    "watch",
    "notice",
    "covers",
    "popups",
    "flags",
    "snapshot",
    "events",
    "typing",
    "seal",
    "rulings",
    "hold",
    "presses",
    "widget",
    "files",
    "act",
    "main",
];

pub fn generate() -> Result<()> {
    let config = ts_rs::Config::default();
    macro_rules! declarations {
        ($($type:ty),*) => { [$(format!("export {}\n", <$type>::decl(&config))),*].concat() };
    }
    let types = declarations!(
        dom::Snapshot,
        dom::Node,
        dom::Control,
        dom::SelectOption,
        dom::FileInfo,
        page::Envelope,
        page::Order,
        page::Step,
        page::Upload,
        page::Guard,
        page::Mode,
        page::Ruling,
        page::ButtonPolicy,
        page::Press,
        page::How,
        page::Hold,
        page::Reading,
        page::Acted,
        page::PartialReading,
        page::ActionFailure,
        page::FromPage
    );
    fs::write("extension/page/protocol.d.ts", types)?;
    let flags = [
        ("HIDDEN", flag::HIDDEN),
        ("UNSEEN", flag::UNSEEN),
        ("STARRED", flag::STARRED),
        ("HOST", flag::HOST),
        ("TOUCHED", flag::TOUCHED),
        ("POPUP", flag::POPUP),
        ("PRESSABLE", flag::PRESSABLE),
        ("FLOATS", flag::FLOATS),
        ("PICKED", flag::PICKED),
    ];
    let constants = [
        ("PORT", format!("'{}'", page::PORT)),
        ("MAX_NODES", dom::MAX_NODES.to_string()),
        ("MAX_DEPTH", dom::MAX_DEPTH.to_string()),
        ("FLAG", format!("{{ {} }}", flags.map(|(name, bit)| format!("{name}: {bit}")).join(", "))),
    ];
    fs::write(
        "extension/page/constants.js",
        constants.map(|(name, value)| format!("export const {name} = {value};\n")).concat(),
    )?;
    Ok(())
}

/// Injected scripts cannot be modules. In one block, a name that two modules share is a syntax error, not a silent bug.
/// The script runs once in a frame however often it is injected, and anew after the extension is reloaded.
pub fn bundle() -> Result<String> {
    let mut script = String::from(
        "'use strict';\nif (!globalThis.jobwalkRuntime?.id) {\nglobalThis.jobwalkRuntime = chrome.runtime;\n",
    );
    for module in MODULES {
        for line in fs::read_to_string(format!("extension/page/{module}.js"))?
            .lines()
            .filter(|line| !line.starts_with("import "))
        {
            script.push_str(line.strip_prefix("export ").unwrap_or(line));
            script.push('\n');
        }
    }
    Ok(script + "}\n")
}
