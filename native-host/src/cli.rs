//! The command line.

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{Arg, ArgAction, ArgMatches, Command};
use protocol::native::{Code, Failure};

use crate::host::Host;
use crate::table::{self, Caller, Entry, FAMILIES, Flags, TABLE};
use crate::{Result, bad_input, terminal};

type Face = (&'static str, &'static str, fn() -> ExitCode);

/// These speak a protocol of their own on standard input and output, and print no result.
const FACES: [Face; 2] = [
    ("mcp", "Serve an agent over MCP, on standard input and output", crate::mcp::stdio::run),
    ("hook", "Judge an event of an agent's hook, read from standard input", crate::hook::run),
];

pub fn run(arguments: Vec<OsString>) -> ExitCode {
    if let Some((.., face)) = FACES.iter().find(|(name, ..)| arguments.len() == 2 && arguments[1] == *name) {
        return face();
    }
    // Read before parsing, so that a usage error is JSON too.
    let json = arguments.iter().take_while(|argument| *argument != "--").any(|argument| argument == "--json");
    let outcome = match parser().try_get_matches_from(arguments) {
        Ok(matches) => execute(&matches, json),
        Err(usage) if json && usage.use_stderr() => Err(bad_input(usage.to_string().trim())),
        Err(usage) => Ok(usage.print().is_ok() && !usage.use_stderr()),
    };
    match outcome {
        Ok(true) => return ExitCode::SUCCESS,
        Ok(false) => {}
        Err(failure) if json => drop(terminal::print(&serde_json::json!({ "error": failure }).to_string())),
        Err(failure) => terminal::note(&format!("jobwalk: {failure}")),
    }
    ExitCode::FAILURE
}

pub fn parser() -> Command {
    let json = Arg::new("json").long("json").global(true).action(ArgAction::SetTrue).help("Print the result as JSON");
    let group = |name: &'static str| Command::new(name).subcommand_required(true).arg_required_else_help(true);
    let mut root = group("jobwalk")
        .version(env!("CARGO_PKG_VERSION"))
        .about(env!("CARGO_PKG_DESCRIPTION"))
        .after_help("New here? `jobwalk demo` shows it at work, and `jobwalk install` sets it up.")
        .arg(json.display_order(100));
    for entry in TABLE {
        let Some(flags) = entry.flags() else { continue };
        let Some((family, verb)) = entry.name.split_once(' ') else {
            root = root.subcommand((flags.declare)(Command::new(entry.name)));
            continue;
        };
        if root.find_subcommand(family).is_none() {
            let about = FAMILIES.iter().find(|(name, _)| *name == family).map_or("", |(_, about)| about);
            root = root.subcommand(group(family).about(about));
        }
        root = root.mut_subcommand(family, |family| family.subcommand((flags.declare)(Command::new(verb))));
    }
    root.subcommands(FACES.map(|(name, about, _)| Command::new(name).about(about)))
}

fn named(mut matches: &ArgMatches) -> Result<(&'static Entry, &'static Flags, &ArgMatches)> {
    let mut words = Vec::new();
    while let Some((word, inner)) = matches.subcommand() {
        words.push(word);
        matches = inner;
    }
    let name = words.join(" ");
    let found = TABLE.iter().find(|entry| entry.name == name).and_then(|entry| Some((entry, entry.flags()?, matches)));
    found.ok_or_else(|| Failure::new(Code::Forbidden, format!("\"{name}\" runs only by itself, with no flags.")))
}

/// Runs an argument list for a caller who has no terminal, with that caller's rights. Returns JSON, or the help.
pub fn run_for(host: &mut Host, arguments: Vec<String>) -> Result<String> {
    let own_name = usize::from(arguments.first().is_some_and(|first| first == "jobwalk"));
    let arguments = ["jobwalk".into()].into_iter().chain(arguments.into_iter().skip(own_name));
    match parser().try_get_matches_from(arguments) {
        Ok(matches) => {
            let (entry, flags, matches) = named(&matches)?;
            Ok(table::call(host, entry.name, &(flags.to_json)(matches)?)?.get().into())
        }
        Err(usage) if usage.use_stderr() => Err(bad_input(usage.to_string().trim())),
        Err(help) => Ok(help.to_string()),
    }
}

/// Returns whether the command succeeded.
fn execute(matches: &ArgMatches, json: bool) -> Result<bool> {
    let (_, flags, matches) = named(matches)?;
    let mut host = Host::of(Caller::Cli);
    let printed = (flags.run)(&mut host, matches, json)?;
    terminal::print(&printed.text)?;
    host.afterwards.take().map_or(Ok(()), |work| work())?;
    Ok(printed.succeeded)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_is_well_formed_and_explained() {
        let parser = parser();
        for command in parser.get_subcommands().flat_map(|family| family.get_subcommands().chain([family])) {
            assert!(command.get_about().is_some_and(|about| !about.to_string().is_empty()), "{command}");
        }
        parser.debug_assert();
    }
}
