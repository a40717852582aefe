//! The plugin's texts, laid out for Claude Code and for Hermes.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use serde_json::json;

use crate::System;
use crate::config::json::snippet;
use crate::launch::Launch;

/// Every tool of jobwalk's that the plugin's texts name.
pub const TOOLS_NAMED: &[&str] = &[
    "answer_list",
    "answer_set",
    "attach_cv",
    "audit",
    "autofill",
    "brief",
    "check_pay",
    "combobox_open",
    "combobox_options",
    "combobox_select",
    "combobox_verify",
    "correct",
    "cover_letter",
    "cv_files",
    "cv_tailor",
    "doctor",
    "email_draft",
    "email_show",
    "fill",
    "funnel",
    "gate_check",
    "interview_list",
    "job_add",
    "job_check",
    "job_fit",
    "job_list",
    "job_review",
    "job_set",
    "job_show",
    "learn_add",
    "more",
    "pref_list",
    "pref_set",
    "prep",
    "profile_show",
    "read_cv",
    "read_form",
    "read_page",
    "render_report",
    "request_approval",
    "request_consent",
    "session_log",
    "source_list",
    "stats",
    "status",
    "sweep",
    "triage_clean",
    "triage_import",
    "triage_read",
];

/// How Claude Code names a tool of the plugin's own server.
pub const TOOL_PREFIX: &str = "mcp__plugin_jobwalk_jobwalk__";

macro_rules! embed {
    ($($path:literal),* $(,)?) => { &[$(($path, include_str!(concat!("../../../manifest/plugin/", $path)))),*] };
}

const TEXTS: &[(&str, &str)] = embed![
    "commands/allow-consent.md",
    "commands/apply.md",
    "commands/approve.md",
    "commands/correct.md",
    "commands/cover-letter.md",
    "commands/import.md",
    "commands/prep.md",
    "commands/setup.md",
    "commands/status.md",
    "commands/sweep.md",
    "commands/triage.md",
    "skills/forms/SKILL.md",
    "skills/rules/SKILL.md",
    "skills/writing/SKILL.md",
    "agents/auditor.md",
    "agents/scorer.md",
    "agents/sourcer.md",
];

const MANIFESTS: &[(&str, &str)] =
    embed![".claude-plugin/marketplace.json", ".claude-plugin/plugin.json", "hooks/hooks.json"];
const SERVERS: &str = ".mcp.json";

pub fn claude_code_paths(folder: &Path) -> Vec<PathBuf> {
    TEXTS.iter().chain(MANIFESTS).map(|(path, _)| *path).chain([SERVERS]).map(|path| folder.join(path)).collect()
}

/// The folder is both the plugin and a marketplace that offers it.
pub fn claude_code(folder: &Path, launch: &Launch) -> Vec<(PathBuf, String)> {
    let (denying, lenient) = (launch.denying_hook(), launch.lenient_hook());
    // Claude Code renews its copy only when the version differs, and the copy holds the program's path.
    let mut hasher = DefaultHasher::new();
    (TEXTS, MANIFESTS, &denying).hash(&mut hasher);
    let version = format!("{}-{:016x}", env!("CARGO_PKG_VERSION"), hasher.finish());
    let shell = if launch.system == System::Windows { "powershell" } else { "bash" };
    let values = [("version", version.as_str()), ("shell", shell), ("denying", &denying), ("lenient", &lenient)];
    let filled = |text: &str| {
        let fill = |text: String, (name, value): &(&str, &str)| {
            text.replace(&format!("\"{{{name}}}\""), &json!(value).to_string())
        };
        values.iter().fold(text.to_owned(), fill)
    };
    let texts = TEXTS.iter().map(|(_, text)| text.lines().map(|line| with_full_tool_names(line) + "\n").collect());
    let contents = texts.chain(MANIFESTS.iter().map(|(_, text)| filled(text))).chain([snippet(launch)]);
    claude_code_paths(folder).into_iter().zip(contents).collect()
}

fn with_full_tool_names(line: &str) -> String {
    let Some(tools) = line.strip_prefix("tools: ") else { return line.to_owned() };
    let full = |tool: &str| if TOOLS_NAMED.contains(&tool) { format!("{TOOL_PREFIX}{tool}") } else { tool.to_owned() };
    format!("tools: {}", tools.split(", ").map(full).collect::<Vec<_>>().join(", "))
}

/// Hermes has only skills. Each is a slash command too, and all share one namespace.
pub fn hermes(home: &Path) -> Vec<(PathBuf, String)> {
    let skill = |(path, text): &(&str, &str)| {
        let name = format!("jobwalk-{}", path.split('/').nth(1)?.trim_end_matches(".md"));
        let description = text.lines().find(|line| line.starts_with("description: "))?;
        let body = text.splitn(3, "---").nth(2)?;
        let body = body.replace("jobwalk:", "jobwalk-").replace("$ARGUMENTS", "the words after the command, if any");
        let path = home.join("skills").join("jobwalk").join(&name).join("SKILL.md");
        Some((path, format!("---\nname: {name}\n{description}\n---{body}")))
    };
    TEXTS.iter().filter_map(skill).collect()
}
