//! How a client starts jobwalk, quoted for each shell.

use std::path::Path;

use crate::{Error, Machine, System};

pub const SERVER: &str = "jobwalk";
pub const HOME: &str = "JOBWALK_HOME";

const MISSING: &str = "The hook of jobwalk could not run, so this call is denied. \
    The user can install jobwalk again, or switch its plugin off with /plugin.";

pub struct Launch<'a> {
    pub system: System,
    pub program: &'a str,
    pub data: Option<&'a str>,
}

impl<'a> Launch<'a> {
    pub fn of(machine: &'a Machine) -> Result<Self, Error> {
        let data = machine.data.as_deref().map(text).transpose()?;
        Ok(Self { system: machine.system, program: text(&machine.program)?, data })
    }

    pub fn quote(&self, word: &str) -> String {
        match self.system {
            System::Windows => powershell(word),
            System::Linux | System::MacOs => posix(word),
        }
    }

    /// What the person types in their own terminal.
    pub fn command(&self, arguments: &str) -> String {
        let (program, data) = (self.quote(self.program), self.data.map(|data| self.quote(data)));
        match (self.system, data) {
            (System::Windows, Some(data)) => format!("$env:{HOME} = {data}; & {program} {arguments}"),
            (System::Windows, None) => format!("& {program} {arguments}"),
            (_, Some(data)) => format!("{HOME}={data} {program} {arguments}"),
            (_, None) => format!("{program} {arguments}"),
        }
    }

    /// Claude Code runs the tool after any exit code but 2, and a missing program gives 127.
    pub fn denying_hook(&self) -> String {
        let hook = self.command("hook");
        match self.system {
            System::Windows => format!(
                "try {{ {hook}; if ($LASTEXITCODE -eq 0) {{ exit 0 }} }} \
                 catch {{ [Console]::Error.WriteLine('{MISSING}') }}; exit 2"
            ),
            _ => format!("{hook} || {{ [ $? -eq 2 ] || echo '{MISSING}' >&2; exit 2; }}"),
        }
    }

    /// Here exit code 2 would erase the user's prompt, or keep a turn from ever ending.
    pub fn lenient_hook(&self) -> String {
        let hook = self.command("hook");
        match self.system {
            System::Windows => format!("try {{ {hook} }} catch {{ exit 1 }}; exit 0"),
            _ => format!("{hook} || exit 1"),
        }
    }

    /// Hermes splits the line itself, and starts no shell.
    pub fn hermes_hook(&self) -> String {
        match (self.system, self.data) {
            (System::Windows, _) => format!("\"{}\" hook", self.program),
            (_, Some(_)) => format!("env {}", self.command("hook")),
            (_, None) => self.command("hook"),
        }
    }
}

/// Clients expand `${…}` in their configuration, and have no escape for it.
pub fn text(path: &Path) -> Result<&str, Error> {
    let plain = path.to_str().filter(|text| !text.contains(char::is_control) && !text.contains("${"));
    plain.ok_or_else(|| Error::Path(path.to_owned()))
}

fn posix(word: &str) -> String {
    // Only a NUL cannot be quoted, and `text` refuses that.
    shlex::try_quote(word).unwrap_or_default().into_owned()
}

/// PowerShell takes typographic quotes for plain ones.
fn powershell(word: &str) -> String {
    let doubled = "'‘’‚‛".chars().fold(word.to_owned(), |word, mark| word.replace(mark, &format!("{mark}{mark}")));
    format!("'{doubled}'")
}
