//! Installing, checking and removing jobwalk, and the demo.

use std::path::Path;

use app::plain_text::or_else;
use protocol::agents::Connected;
use protocol::setup::{Demo, DemoRun, Diagnosis, Doctor, Install, Installed, Registration, Uninstall, Uninstalled};
use system::browser::{Family, loading_steps};

use super::Show;
use super::layout::{columns, facts, sections};

pub fn install_summary(installed: &Installed) -> String {
    let row = |place: &Registration| [place.browser.clone(), place.manifest.display().to_string()];
    let steps = |family, folder: Option<&Path>| folder.map(|it| loading_steps(family, it)).unwrap_or_default();
    let guide = installed.guide.as_ref().map(|page| format!("  {}", page.display()));
    let sections = sections([
        ("Registered jobwalk with:", columns(installed.registered.iter().map(row))),
        ("What remains, in Chrome and browsers like it:", steps(Family::Chromium, installed.extension.as_deref())),
        ("What remains, in Firefox:", steps(Family::Firefox, installed.firefox_extension.as_deref())),
        ("The steps with pictures:", guide.unwrap_or_default()),
        ("Please note:", installed.notes.iter().map(|note| format!("  {note}")).collect::<Vec<_>>().join("\n")),
    ]);
    format!(
        "{sections}\n\nYour browser starts {}\nIf a terminal does not know `jobwalk`, type that path in its place.\n\
        Set-up opens once the extension is loaded. After an upgrade, restart the browser.",
        installed.program.display()
    )
}

impl Show for Install {
    fn show(installed: &Installed) -> String {
        installed.agent.as_ref().map_or_else(|| install_summary(installed), connection_summary)
    }
}

pub fn connection_summary(Connected { client, written, configuration, steps }: &Connected) -> String {
    if written.is_empty() && steps.is_empty() {
        return configuration.clone();
    }
    let files = match &written[..] {
        [first, _, _, _, ..] => format!("  {}, and {} more files", first.display(), written.len() - 1),
        few => few.iter().map(|path| format!("  {}\n", path.display())).collect(),
    };
    sections([
        (format!("The configuration for {client}:"), configuration.clone()),
        ("Wrote:".into(), files),
        ("What remains:".into(), steps.iter().map(|step| format!("  {step}\n")).collect()),
    ])
}

impl Show for Doctor {
    fn show(diagnosis: &Diagnosis) -> String {
        let lines = diagnosis.checks.iter().map(|check| {
            let mend = check.mend.as_ref().map(|mend| format!("     {mend}\n")).unwrap_or_default();
            format!("{:5}{}: {}\n{mend}", if check.ok { "ok" } else { "FIX" }, check.name, check.detail)
        });
        let notes = diagnosis.notes.iter().map(|note| format!("note {note}\n"));
        lines.chain(notes).chain(diagnosis.ok.then(|| "\nAll is well.".to_owned())).collect()
    }

    fn succeeded(diagnosis: &Diagnosis) -> bool {
        diagnosis.ok
    }
}

impl Show for Uninstall {
    fn show(gone: &Uninstalled) -> String {
        let removed = sections([("Removed:", gone.removed.iter().map(|it| format!("  {it}\n")).collect())]);
        let program =
            gone.program.as_ref().map(|path| format!("\nThe program stays until you delete {}", path.display()));
        format!(
            "{}\nYour data is kept in {}\nRemove the extension on your browser's extensions page.{}",
            or_else(removed, "There was nothing to remove.\n"),
            gone.data.display(),
            program.unwrap_or_default()
        )
    }
}

impl Show for Demo {
    fn show(run: &DemoRun) -> String {
        let facts = facts([("Demo site", run.url.clone()), ("Data folder", run.home.display().to_string())]);
        format!("{facts}\n\nOpen a job, then click jobwalk in the toolbar. Ctrl-C ends the demo and deletes its data.")
    }
}
