//! Checks all that jobwalk needs, and says how to mend what fails.

use std::io::Write;
use std::path::Path;

use protocol::applicant::DocumentKind;
use protocol::native::{Code, Failure};
use protocol::setup::{Check, Diagnosis, Doctor};
use system::browser::{self, Family, Link, probe};
use system::failure::cannot;
use system::install::AppFolder;
use system::install::extension::{self, Extension, WHERE_TO_GET};
use system::platform::System;
use words::counted;

use crate::Result;
use crate::store::{Home, config, documents, journeys, profile, secrets};
use crate::workspace::Workspace;

const SET_UP: &str = "Go through set-up. It opens in your browser once the extension is added.";
const VERSION: &str = env!("CARGO_PKG_VERSION");

/// `embedded` is the zip of the extension inside the program, if it was built with one.
pub fn diagnose(asked: Doctor, workspace: &mut Workspace, embedded: Option<&[u8]>) -> Result<Diagnosis> {
    let home = workspace.home()?;
    let is_new = !home.path(profile::FILE).exists();
    let mut checks = vec![
        check("Data folder", folder(&home), "Free some space there, or set JOBWALK_HOME to another folder."),
        check("Tracker", tracker(workspace), "Mend the data folder first. If the file is damaged, restore a backup."),
        check("Settings", settings(&home), "Correct that line, or delete it to get the default."),
        check("Profile", applicant(&home), if is_new { SET_UP } else { "Correct the file, or run `jobwalk setup`." }),
        check("CV", cv(&home), if is_new { SET_UP } else { "Add one under Profile, or run `jobwalk cv add FILE`." }),
    ];
    let mail_problem = crate::store::mailbox::problem(&home).ok().flatten();
    let mut notes = Vec::from_iter(mail_problem.map(|problem| format!("Your mailbox could not be read. {problem}")));
    match asked.user_data_dir {
        Some(folder) => {
            let install = format!("jobwalk install --user-data-dir {}", folder.display());
            checks.push(connection(&Link::in_profile(&folder)?, None, &install));
        }
        None => {
            if let Err(failure) = browsers(embedded, &mut checks, &mut notes) {
                checks.push(check("Browser", Err(failure), "Then run `jobwalk install`."));
            }
        }
    }
    Ok(Diagnosis { ok: checks.iter().all(|check| check.ok), checks, notes })
}

fn browsers(embedded: Option<&[u8]>, checks: &mut Vec<Check>, notes: &mut Vec<String>) -> Result<()> {
    let system = System::here()?;
    let (found, app) = (browser::find(&system)?, AppFolder::of(&system));
    notes.extend(found.warnings);
    checks.extend(found.links.iter().map(|link| connection(link, Some(&app), "jobwalk install")));
    for (family, name) in [(Family::Chromium, "Chrome extension"), (Family::Firefox, "Firefox extension")] {
        if !found.links.iter().any(|link| link.family == family) {
            continue;
        }
        let (folder, carried) = (app.extension(family), Extension::carried(embedded, family)?);
        if carried.is_some() || folder.exists() {
            let mend = carried.as_ref().map_or(WHERE_TO_GET, |_| "Run `jobwalk install`, then restart the browser.");
            checks.push(check(name, unpacked(&folder, carried.as_ref()), mend));
        } else if !notes.iter().any(|note| note == WHERE_TO_GET) {
            // No fault, as the extension may have come from a store.
            notes.push(WHERE_TO_GET.into());
        }
    }
    Ok(())
}

fn connection(link: &Link, app: Option<&AppFolder>, install: &str) -> Check {
    let reply = link.check().and_then(|program| {
        let version = probe::start(&program, link)?;
        if version == VERSION && system::install::is_this_program(&program, app)? {
            return Ok(format!("jobwalk {version} starts and answers"));
        }
        let (manifest, program, this) = (link.manifest.display(), program.display(), system::program::running()?);
        let message =
            format!("{manifest} names {program} ({version}), but this program is {} ({VERSION}).", this.display());
        Err(Failure::new(Code::HostOutdated, message))
    });
    let mend = match reply.as_ref().map_err(|failure| failure.code) {
        Err(Code::HostCrashed) => {
            format!("Run `{install}`. If that does not help, see whether a virus scanner blocks it.")
        }
        Err(Code::HostOutdated) => format!("Run `{install}` with the jobwalk that you want to keep."),
        _ => format!("Run `{install}`."),
    };
    check(&link.browser, reply, &mend)
}

fn unpacked(folder: &Path, carried: Option<&Extension>) -> Result<String> {
    let problem = match (extension::version_in(folder), carried.and_then(|it| it.differs_in(folder))) {
        (None, _) => "is missing or broken".into(),
        (Some(version), _) if version != VERSION => format!("holds version {version}, but this jobwalk is {VERSION}"),
        (_, Some(file)) => format!("does not have the {} that came with this jobwalk", file.display()),
        _ => return Ok(format!("{VERSION} in {}", folder.display())),
    };
    Err(Failure::new(Code::Storage, format!("{} {problem}.", folder.display())))
}

fn check(name: &str, found: Result<String>, mend: &str) -> Check {
    let ok = found.is_ok();
    let detail = found.unwrap_or_else(|failure| failure.message);
    Check { name: name.to_owned(), ok, detail, mend: (!ok).then(|| mend.to_owned()) }
}

fn folder(home: &Home) -> Result<String> {
    let folder = home.create()?.folder();
    tempfile::tempfile_in(folder)
        .and_then(|mut file| file.write_all(&[1; 1 << 16]))
        .map_err(|error| cannot("write to", folder, error))?;
    Ok(folder.display().to_string())
}

fn tracker(workspace: &mut Workspace) -> Result<String> {
    Ok(counted(workspace.tracker()?.check()? as usize, "job"))
}

fn settings(home: &Home) -> Result<String> {
    config::KEYS.iter().try_for_each(|key| key.read(home).map(drop))?;
    journeys::read(home)?;
    secrets::read(home)?;
    crate::store::model::read(home)?;
    crate::store::mailbox::read(home)?;
    crate::job_documents::lint_rules(home)?;
    config::check_names(home)?;
    Ok("readable".into())
}

fn applicant(home: &Home) -> Result<String> {
    let (profile, warnings) = profile::read(home)?.ok_or_else(profile::missing)?;
    Ok(match warnings.len() {
        0 => profile.basics.name,
        count => format!("{}, with {} in `jobwalk profile show`", profile.basics.name, counted(count, "warning")),
    })
}

fn cv(home: &Home) -> Result<String> {
    let documents = documents::list(home)?;
    documents.iter().try_for_each(|document| documents::read(home, &document.sha256).map(drop))?;
    let cv = documents.into_iter().filter(|document| document.kind == DocumentKind::Cv).max_by_key(|cv| cv.default);
    cv.map(|cv| cv.name).ok_or_else(|| Failure::new(Code::NotFound, "There is no CV to attach yet."))
}
