use std::fs;
use std::path::Path;

use protocol::native::Failure;
use protocol::setup::{Install, Installed, Registration};

use crate::app::extension::{self, Extension, WHERE_TO_GET};
use crate::app::{self, App, guide};
use crate::browser::system::System;
use crate::browser::{self, Family, Found, Link, loading_steps};
use crate::host::Host;
use crate::table::{Handle, Show};
use crate::{Result, terminal};

impl Handle for Install {
    fn handle(self, host: &mut Host) -> Result<Installed> {
        if let Some(name) = self.agent {
            let agent = Some(super::agent::connect(host, &name, self.print)?);
            return Ok(Installed { agent, program: app::running()?, ..Installed::default() });
        }
        match self.user_data_dir {
            Some(folder) => in_profile(&folder),
            None => everywhere()?.result(),
        }
    }
}

fn registration(link: &Link) -> Registration {
    Registration { browser: link.browser.clone(), manifest: link.manifest.clone(), registry_key: link.key.clone() }
}

/// Writes one manifest, and nothing else.
fn in_profile(folder: &Path) -> Result<Installed> {
    let (link, program) = (Link::in_profile(folder)?, app::running()?);
    link.write(&program)?;
    let unpacked = System::here().ok().map(|system| App::of(&system).extension(Family::Chromium));
    let extension = extension::beside(Family::Chromium).or(unpacked.filter(|folder| folder.is_dir()));
    let note = match extension {
        Some(_) => None,
        None if Extension::carried(Family::Chromium)?.is_none() => Some(WHERE_TO_GET),
        None => Some("To unpack the extension, run `jobwalk install` without --user-data-dir."),
    };
    let notes = note.map(str::to_owned).into_iter().collect();
    Ok(Installed { registered: vec![registration(&link)], extension, program, notes, ..Installed::default() })
}

pub struct Outcome {
    pub installed: Installed,
    /// The browsers that could not be registered with.
    failures: Vec<Failure>,
}

impl Outcome {
    pub fn result(self) -> Result<Installed> {
        let Some(first) = self.failures.first() else { return Ok(self.installed) };
        let mut lines: Vec<_> = self.failures.iter().map(|failure| failure.message.clone()).collect();
        lines.dedup();
        lines.push("Make that place writable for you, then run `jobwalk install` again.".into());
        lines.extend((!self.installed.registered.is_empty()).then(|| format!("\n{}", summary(&self.installed))));
        Err(Failure::new(first.code, lines.join("\n")))
    }
}

pub fn everywhere() -> Result<Outcome> {
    let system = System::here()?;
    let Found { links, warnings: mut notes } = browser::find(&system)?;
    let app = App::of(&system);
    let _lock = app.lock()?;
    let mut is_carried = false;
    for family in Family::ALL {
        if let Some(extension) = Extension::carried(family)? {
            app.replace(&app.extension(family), |new| extension.write(new))?;
            is_carried = true;
        }
    }
    notes.extend((!is_carried).then(|| WHERE_TO_GET.to_owned()));
    let program = app.keep_program(&system)?;

    // One browser's locked folder must not keep the host from the others.
    let (mut linked, mut failures) = (Vec::new(), Vec::new());
    for link in &links {
        match link.write(&program) {
            Ok(()) => linked.push(link),
            Err(failure) => failures.push(failure),
        }
    }
    // A browser that was not reached may still name the old copy.
    if failures.is_empty() {
        app.tidy(&program);
    }
    let troubles: Vec<_> = failures.iter().map(|failure| failure.message.clone()).chain(notes.clone()).collect();
    app.replace(&app.guide(), |new| fs::write(new, guide::page(&app, &program, &linked, &troubles)))?;
    let folder = |family| {
        let is_wanted = linked.iter().any(|link| link.family == family);
        Some(app.extension(family)).filter(|folder| is_wanted && folder.is_dir())
    };
    let installed = Installed {
        registered: linked.iter().copied().map(registration).collect(),
        extension: folder(Family::Chromium),
        firefox_extension: folder(Family::Firefox),
        program,
        guide: Some(app.guide()),
        notes,
        agent: None,
    };
    Ok(Outcome { installed, failures })
}

pub fn summary(installed: &Installed) -> String {
    let row = |place: &Registration| [place.browser.clone(), place.manifest.display().to_string()];
    let steps = |family, folder: Option<&Path>| folder.map(|it| loading_steps(family, it)).unwrap_or_default();
    let guide = installed.guide.as_ref().map(|page| format!("  {}", page.display()));
    let sections = terminal::sections([
        ("Registered jobwalk with:", terminal::columns(installed.registered.iter().map(row))),
        ("What remains, in Chrome and browsers like it:", steps(Family::Chromium, installed.extension.as_deref())),
        ("What remains, in Firefox:", steps(Family::Firefox, installed.firefox_extension.as_deref())),
        ("The steps with pictures:", guide.unwrap_or_default()),
        ("Please note:", installed.notes.iter().map(|note| format!("  {note}")).collect::<Vec<_>>().join("\n")),
    ]);
    format!(
        "{sections}\n\nYour browser starts {}\nSet-up opens once the extension is loaded. After an upgrade, restart \
        the browser.",
        installed.program.display()
    )
}

impl Show for Install {
    fn show(installed: &Installed) -> String {
        installed.agent.as_ref().map_or_else(|| summary(installed), super::agent::summary)
    }
}
