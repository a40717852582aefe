//! Opens a browser with the extension loaded, for the demo.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use protocol::setup::DemoRun;

use super::{extension_folder, loading_steps};
use crate::terminal::note;

/// Names on the PATH, then places on macOS.
const LOAD_EXTENSIONS: &[&str] = &[
    "chromium",
    "chromium-browser",
    "brave-browser",
    "brave",
    "microsoft-edge",
    "microsoft-edge-stable",
    "vivaldi",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Brave Browser.app/Contents/MacOS/Brave Browser",
    "/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
    "/Applications/Vivaldi.app/Contents/MacOS/Vivaldi",
];

/// Google's own builds ignore `--load-extension`.
const GOOGLE_CHROME: &[&str] =
    &["google-chrome", "google-chrome-stable", "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"];

fn variable(name: &str) -> Option<OsString> {
    env::var_os(name).filter(|value| !value.is_empty())
}

fn first_of(names: &[&str]) -> Option<PathBuf> {
    let folders: Vec<PathBuf> = env::split_paths(&variable("PATH").unwrap_or_default()).collect();
    names.iter().flat_map(|name| folders.iter().map(move |folder| folder.join(name))).find(|path| path.is_file())
}

fn flag(name: &str, path: &Path) -> OsString {
    [name.as_ref(), path.as_os_str()].join("=".as_ref())
}

/// Says why, if it opens none.
pub fn open(run: &DemoRun, profile: &Path) -> Option<Child> {
    if cfg!(target_os = "linux") && variable("DISPLAY").or_else(|| variable("WAYLAND_DISPLAY")).is_none() {
        note("There is no display, so no browser opens. The site is served all the same.");
        return None;
    }
    let loading = variable("CHROMIUM").map(PathBuf::from).or_else(|| first_of(LOAD_EXTENSIONS));
    let Some(program) = loading.clone().or_else(|| first_of(GOOGLE_CHROME)) else {
        note("Found no Chromium, Brave, Edge, Vivaldi or Chrome. Install one, or name it in CHROMIUM.");
        return None;
    };
    let extension = extension_folder();
    if loading.is_none() || extension.is_none() {
        let why = match extension {
            Some(_) => "Google Chrome does not let a program load an extension",
            None => "There is no chrome folder beside this program",
        };
        note(&format!("\n{why}, so in the window that opens:\n{}", loading_steps(extension.as_deref())));
    }
    Command::new(&program)
        .arg(flag("--user-data-dir", profile))
        .args(extension.map(|folder| flag("--load-extension", &folder)))
        .args(["--no-first-run", "--no-default-browser-check"])
        // Chromium refuses to start as root with its sandbox on.
        .args(is_ours_as_root(profile).then_some("--no-sandbox"))
        .arg(&run.url)
        .env("JOBWALK_HOME", &run.home)
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .inspect_err(|error| note(&format!("Cannot start {}: {error}", program.display())))
        .ok()
}

/// The owner of a folder that this process made is this process's user.
#[cfg(unix)]
fn is_ours_as_root(made: &Path) -> bool {
    made.metadata().is_ok_and(|metadata| std::os::unix::fs::MetadataExt::uid(&metadata) == 0)
}

#[cfg(not(unix))]
fn is_ours_as_root(_made: &Path) -> bool {
    false
}

/// Ctrl-C reaches the browser too. It gets a moment to finish writing to its profile, which is deleted next.
pub fn close(mut browser: Child) {
    for _ in 0..20 {
        if !matches!(browser.try_wait(), Ok(None)) {
            return;
        }
        std::thread::sleep(Duration::from_millis(100));
    }
    let _ = browser.kill().and_then(|()| browser.wait());
}
