//! The browsers on this machine, and what connects them to this program.

pub mod launch;
pub mod manifest;
pub mod probe;

use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use protocol::native::{Code, Failure, HOST_NAME};
use protocol::setup::Registration;

use crate::store::cannot;
use crate::{Result, bad_input};

/// Name, then its folder under `~/.config` on Linux and under `~/Library/Application Support` on macOS.
const BROWSERS: &[(&str, &str, &str)] = &[
    ("Chrome", "google-chrome", "Google/Chrome"),
    ("Chrome Beta", "google-chrome-beta", "Google/Chrome Beta"),
    ("Chrome Dev", "google-chrome-unstable", "Google/Chrome Dev"),
    ("Chrome Canary", "google-chrome-canary", "Google/Chrome Canary"),
    ("Chrome for Testing", "google-chrome-for-testing", "Google/Chrome for Testing"),
    ("Chromium", "chromium", "Chromium"),
    ("Edge", "microsoft-edge", "Microsoft Edge"),
    ("Edge Beta", "microsoft-edge-beta", "Microsoft Edge Beta"),
    ("Edge Dev", "microsoft-edge-dev", "Microsoft Edge Dev"),
    ("Edge Canary", "microsoft-edge-canary", "Microsoft Edge Canary"),
    ("Brave", "BraveSoftware/Brave-Browser", "BraveSoftware/Brave-Browser"),
    ("Brave Beta", "BraveSoftware/Brave-Browser-Beta", "BraveSoftware/Brave-Browser-Beta"),
    ("Brave Nightly", "BraveSoftware/Brave-Browser-Nightly", "BraveSoftware/Brave-Browser-Nightly"),
    ("Vivaldi", "vivaldi", "Vivaldi"),
    ("Vivaldi Snapshot", "vivaldi-snapshot", "Vivaldi Snapshot"),
];

/// Browsers that, on macOS, read Chrome's manifests and not their own.
const READ_CHROMES_ON_MACOS: &[(&str, &str)] = &[("Arc", "Arc"), ("Brave", "BraveSoftware")];

fn registration(browser: &str, user_data: &Path) -> Registration {
    let manifest = user_data.join("NativeMessagingHosts").join(format!("{HOST_NAME}.json"));
    Registration { browser: browser.to_owned(), manifest }
}

/// Where manifests belong: in the given browser profile, or else with every browser that has been run.
pub fn registrations(user_data_dir: Option<&Path>) -> Result<Vec<Registration>> {
    if cfg!(windows) {
        return Err(bad_input("Connecting jobwalk to a browser is not supported on Windows yet."));
    }
    if let Some(folder) = user_data_dir {
        let folder = std::path::absolute(folder).map_err(|error| cannot("find", folder, error))?;
        return Ok(vec![registration("Browser profile", &folder)]);
    }
    let platform = etcetera::base_strategy::choose_native_strategy()
        .map_err(|_| Failure::new(Code::NotFound, "Cannot find your home folder. Use --user-data-dir."))?;
    let macos = cfg!(target_os = "macos");
    let base = if macos { platform.data_dir() } else { platform.config_dir() };
    let found = found_in(&base, macos);
    if found.is_empty() {
        let message = format!(
            "Found no Chrome, Chromium, Edge, Brave or Vivaldi in {}. Start your browser once, or name its folder \
            with --user-data-dir. Snap and Flatpak browsers are not supported.",
            base.display()
        );
        return Err(Failure::new(Code::NotFound, message));
    }
    Ok(found)
}

fn found_in(base: &Path, macos: bool) -> Vec<Registration> {
    let own = BROWSERS.iter().map(|(name, linux, mac)| (name, base.join(if macos { mac } else { linux })));
    let mut found: Vec<_> =
        own.filter(|(_, folder)| folder.is_dir()).map(|(name, folder)| registration(name, &folder)).collect();
    let chrome = base.join("Google/Chrome");
    if macos && !chrome.is_dir() {
        let guest = READ_CHROMES_ON_MACOS.iter().find(|(_, folder)| base.join(folder).is_dir());
        found.extend(guest.map(|(name, _)| registration(name, &chrome)));
    }
    found
}

/// This program's own file, with links resolved.
fn program() -> Result<PathBuf> {
    std::env::current_exe()
        .and_then(std::fs::canonicalize)
        .map_err(|error| Failure::new(Code::Other, format!("Cannot tell where the jobwalk program is: {error}")))
}

pub fn extension_folder() -> Option<PathBuf> {
    Some(program().ok()?.with_file_name("chrome")).filter(|folder| folder.join("manifest.json").is_file())
}

pub fn loading_steps(extension: Option<&Path>) -> String {
    let folder = extension.map_or("the chrome folder that came with jobwalk".into(), |path| path.display().to_string());
    format!(
        "  1. Open chrome://extensions and turn on Developer mode.\n  \
        2. Click \"Load unpacked\" and choose {folder}\n  \
        3. Pin jobwalk to the toolbar, and click it on a job page."
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arc_gets_chromes_folder_on_macos() {
        let base = tempfile::tempdir().unwrap();
        std::fs::create_dir(base.path().join("Arc")).unwrap();
        let found = found_in(base.path(), true);
        assert_eq!(found.len(), 1);
        assert!(found[0].manifest.starts_with(base.path().join("Google/Chrome/NativeMessagingHosts")));
        assert!(found_in(base.path(), false).is_empty());
    }
}
