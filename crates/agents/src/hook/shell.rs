//! Shell commands that send mail or use jobwalk. This reads ordinary spellings, and is no sandbox.

use super::Use;
use super::call::Call;
use super::mail::NO_SENDING;
use super::script::{self, Dialect};

const TABLE: &str = include_str!("../../words/shell.txt");
const MAX_DEPTH: usize = 16;
/// Bounds the work that scripts within scripts can cause, since a hook that times out denies nothing.
const MAX_BYTES: usize = 8 << 20;
const MAX_DOCUMENTS: usize = 200;
const TOO_DEEP: &str = "This command is too involved to check. Split it up.";

/// `None` for a tool that runs no commands.
pub fn judge(call: &Call) -> Option<Result<Use, String>> {
    let is_in = |tag| entries(tag).any(|name| call.tool == name || call.tool.ends_with(&format!(" {name}")));
    if call.name == "execute_code" {
        return Some(call.texts(&["code"]).try_for_each(code).map(|()| Use::None).map_err(str::to_owned));
    }
    if !is_in("Tool") {
        return None;
    }
    let dialect = if call.tool.ends_with("power shell") { Dialect::Windows } else { Dialect::Posix };
    let scripts: Vec<_> = call.texts(&["command", "cmd", "data", "input"]).collect();
    if scripts.is_empty() {
        let needs_one = matches!(call.name.as_str(), "Bash" | "PowerShell" | "terminal");
        return needs_one.then(|| Err("The hook cannot find this call's command.".to_owned()));
    }
    let mut walk = Walk { used: Use::None, budget: MAX_BYTES };
    Some(walk.script(&scripts.join(" "), dialect, 0).map(|()| walk.used).map_err(str::to_owned))
}

/// What jobwalk does with these arguments.
pub fn use_of(arguments: &[&str]) -> Use {
    let is_idle = arguments.iter().any(|word| matches!(*word, "--dry-run" | "--help" | "-h"));
    if !is_idle && matches!(operands(arguments).next(), Some("sweep" | "daily")) { Use::Sweep } else { Use::Some }
}

fn entries(tag: &'static str) -> impl Iterator<Item = &'static str> {
    TABLE.lines().filter_map(move |line| line.strip_prefix(tag)?.strip_prefix(": ")).flat_map(|line| line.split(", "))
}

/// For each entry of that program, the words after its name.
fn rows(tag: &'static str, program: &str) -> impl Iterator<Item = Vec<&'static str>> {
    entries(tag).filter_map(move |entry| {
        let mut words = entry.split(' ');
        (words.next() == Some(program)).then(|| words.collect())
    })
}

fn operands<'a>(arguments: &[&'a str]) -> impl Iterator<Item = &'a str> {
    arguments.iter().copied().filter(|word| !word.starts_with('-'))
}

fn program(word: &str) -> String {
    let name = word.rsplit(['/', '\\']).next().unwrap_or(word).to_lowercase();
    let name = name.trim_end_matches(".exe");
    if name.starts_with("python") { "python".to_owned() } else { name.to_owned() }
}

fn is_assignment(word: &str) -> bool {
    word.split_once('=')
        .is_some_and(|(name, _)| !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || c == '_'))
}

fn sends(arguments: &[&str]) -> bool {
    let mut words = operands(arguments);
    words.next() == Some("email") && words.next().is_some_and(|word| word == "send" || word.starts_with('$'))
}

fn code(text: &str) -> Result<(), &'static str> {
    let words = format!(" {} ", words::key(text)).replace(" json ", " ").replace(" exe ", " ");
    if entries("Code").any(|phrase| words.contains(&format!(" {phrase} "))) { Err(NO_SENDING) } else { Ok(()) }
}

struct Walk {
    used: Use,
    budget: usize,
}

impl Walk {
    fn spend(&mut self, bytes: usize, depth: usize) -> Result<(), &'static str> {
        self.budget = self.budget.checked_sub(bytes).filter(|_| depth <= MAX_DEPTH).ok_or(TOO_DEEP)?;
        Ok(())
    }

    fn script(&mut self, text: &str, dialect: Dialect, depth: usize) -> Result<(), &'static str> {
        // Each here-document may be searched for its end through all the rest.
        self.spend(text.len() * (1 + text.matches("<<").count() / MAX_DOCUMENTS * MAX_DOCUMENTS), depth)?;
        let commands = script::commands(text, dialect).ok_or(TOO_DEEP)?;
        for command in &commands {
            let mut input = command.input.clone();
            if let Some(source) = command.source.map(|at| &commands[at]) {
                input += &source.input;
                if source.words.first().is_some_and(|name| name == "echo" || name == "printf") {
                    let words: Vec<_> = source.words[1..].iter().map(String::as_str).collect();
                    let printed: Vec<_> = words.into_iter().skip_while(|word| word.starts_with(['-', '%'])).collect();
                    input += &printed.join(" ").replace("\\n", "\n");
                }
            }
            let words: Vec<_> = command.words.iter().map(String::as_str).collect();
            self.command(&words, &input, dialect, depth)?;
        }
        Ok(())
    }

    fn command(&mut self, words: &[&str], input: &str, dialect: Dialect, depth: usize) -> Result<(), &'static str> {
        let Some(at) = words.iter().position(|word| !is_assignment(word)) else { return Ok(()) };
        self.spend(words.len() + 100, depth)?;
        let (name, arguments) = (program(words[at]), &words[at + 1..]);
        let is = |tag| rows(tag, &name).next().is_some();
        if let (Dialect::Windows, ["=", assigned @ ..]) = (dialect, arguments) {
            return self.command(assigned, input, dialect, depth + 1);
        }
        if name == "jobwalk" || name.starts_with(['$', '%']) {
            if name == "jobwalk" {
                self.used = self.used.max(use_of(arguments));
            }
            return if sends(arguments) { Err(NO_SENDING) } else { Ok(()) };
        }
        if is_mailer(&name, arguments) {
            return Err(NO_SENDING);
        }
        if let Some(valued) = rows("Prefix", &name).next() {
            if name == "command" && matches!(arguments.first(), Some(&"-v" | &"-V")) {
                return Ok(());
            }
            let mut rest = arguments;
            while let [first, after @ ..] = rest
                && first.starts_with(|c: char| c == '-' || c.is_ascii_digit())
            {
                rest = if valued.contains(first) { after.get(1..).unwrap_or_default() } else { after };
            }
            return match rest {
                [line] if line.contains(' ') => self.script(line, dialect, depth + 1),
                _ => self.command(rest, input, dialect, depth + 1),
            };
        }
        if is("Interpreter") {
            code(&format!("{} {input}", arguments.join(" ")))?;
            // A script of a mail skill, such as `python google_api.py gmail send`.
            let words: Vec<_> = operands(arguments).skip(1).take(2).collect();
            return if matches!(words[..], ["gmail", "send" | "reply" | "forward"]) { Err(NO_SENDING) } else { Ok(()) };
        }
        if is("Shell") || is("WindowsShell") {
            let dialect = if is("WindowsShell") { Dialect::Windows } else { Dialect::Posix };
            return self.runner(arguments, input, dialect, depth + 1);
        }
        Ok(())
    }

    /// Where such a program takes its command differs, so each likely place is tried.
    fn runner(&mut self, arguments: &[&str], input: &str, dialect: Dialect, depth: usize) -> Result<(), &'static str> {
        self.script(input, dialect, depth)?;
        for (at, word) in arguments.iter().enumerate() {
            let line = word.strip_prefix("--command=").unwrap_or(word);
            if line.contains(char::is_whitespace) {
                self.script(line, dialect, depth)?;
            }
            let before = at.checked_sub(1).map(|at| arguments[at].to_lowercase()).unwrap_or_default();
            if program(word) == "jobwalk" && at + 1 < arguments.len() || entries("Before").any(|flag| flag == before) {
                self.command(&arguments[at..], "", dialect, depth)?;
            }
        }
        let rest: Vec<_> = operands(arguments).flat_map(|word| word.split([' ', ','])).collect();
        let program_at = rest.iter().position(|word| matches!(program(word).as_str(), "jobwalk" | "run"));
        if program_at.is_some_and(|at| sends(&rest[at + 1..])) { Err(NO_SENDING) } else { Ok(()) }
    }
}

fn is_mailer(name: &str, arguments: &[&str]) -> bool {
    let is_question = matches!(arguments, ["--help" | "--version" | "-V"]);
    let is_smtp = matches!(name, "curl" | "wget" | "invoke-restmethod")
        && arguments.iter().any(|word| entries("Address").any(|part| word.to_lowercase().contains(part)));
    // A value such as a search's words comes later than a subcommand.
    let leading: Vec<_> = operands(arguments).take(4).collect();
    let is_reading = leading
        .iter()
        .take_while(|word| !word.ends_with("send"))
        .any(|word| matches!(*word, "search" | "list" | "log" | "help"));
    is_smtp
        || !is_question
            && rows("Mailer", name)
                .any(|needed| needed.is_empty() || !is_reading && needed.iter().all(|word| leading.contains(word)))
}
