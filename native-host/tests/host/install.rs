#![cfg(unix)]

use std::fs;

use serde_json::{Value, json};

use crate::user::*;

const MANIFEST: &str = "browser/NativeMessagingHosts/io.jobwalk.host.json";
const INSTALL: [&str; 3] = ["install", "--user-data-dir", "browser"];

fn failing_checks(user: &User) -> Vec<String> {
    let (exit, diagnosis) = user.json(&["doctor", "--user-data-dir", "browser"]);
    let failing: Vec<_> = diagnosis["checks"].as_array().unwrap().iter().filter(|check| check["ok"] == false).collect();
    assert_eq!(exit, Some(i32::from(!failing.is_empty())));
    assert!(failing.iter().all(|check| check["mend"].is_string()));
    failing.iter().map(|check| check["name"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn doctor_says_what_is_missing_until_all_is_set_up() {
    let user = User::new();
    assert_eq!(failing_checks(&user), ["Profile", "CV", "Browser profile"]);
    user.ok(&["profile", "import", APPLICANT]);
    user.ok(&["cv", "add", CV]);
    user.ok(&INSTALL);
    assert_eq!(failing_checks(&user), [""; 0]);
    user.write("data/tracker.db", "not a database ".repeat(100));
    assert_eq!(failing_checks(&user), ["Tracker"]);
}

#[test]
fn a_moved_program_or_another_extension_is_noticed_and_mended() {
    let user = User::new();
    user.ok(&INSTALL);
    let written: Value = serde_json::from_str(&user.read(MANIFEST)).unwrap();
    let id = include_str!("../../../manifest/chrome-id.txt").trim();
    assert_eq!(written["allowed_origins"], json!([format!("chrome-extension://{id}/")]));
    for (key, value) in
        [("path", json!(user.path("old/jobwalk"))), ("allowed_origins", json!(["chrome-extension://abc/"]))]
    {
        let mut changed = written.clone();
        changed[key] = value;
        user.write(MANIFEST, changed.to_string());
        assert_eq!(failing_checks(&user), ["Profile", "CV", "Browser profile"]);
        user.ok(&INSTALL);
        assert_eq!(failing_checks(&user), ["Profile", "CV"]);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn every_browser_that_is_there_is_registered_and_no_other() {
    let user = User::new();
    assert!(user.fails(&["install"], "not_found").contains("--user-data-dir"));
    let folders = [".config/BraveSoftware/Brave-Browser", ".config/google-chrome-beta", ".config/vivaldi"];
    for folder in folders {
        fs::create_dir_all(user.path(folder)).unwrap();
    }
    assert_eq!(user.ok(&["install"])["registered"].as_array().unwrap().len(), 3);
    assert!(folders.iter().all(|folder| user.path(folder).join("NativeMessagingHosts/io.jobwalk.host.json").is_file()));
}

#[test]
fn a_folder_that_cannot_be_written_is_named() {
    let user = User::new();
    fs::write(user.path("browser"), "a file").unwrap();
    assert!(user.fails(&INSTALL, "storage").contains(MANIFEST));
}

#[test]
fn one_profile_gets_this_program_and_nothing_else_is_touched() {
    let user = User::new();
    let program = user.ok(&INSTALL)["program"].take();
    assert_eq!(program, json!(fs::canonicalize(env!("CARGO_BIN_EXE_jobwalk")).unwrap()));
    assert_eq!(fs::read_dir(user.path("")).unwrap().count(), 1);
    user.ok(&["uninstall", "--user-data-dir", "browser"]);
    assert!(!user.path(MANIFEST).exists());
}

#[test]
fn chromiums_arguments_on_windows_start_the_host() {
    let user = User::new();
    for arguments in [["chrome-extension://a/", "--parent-window=7"], ["--parent-window=7", "chrome-extension://a/"]] {
        user.host(&arguments).ok("cv files", json!({}));
    }
}

#[cfg(target_os = "linux")]
mod everywhere {
    use std::os::unix::fs::PermissionsExt;
    use std::process::Command;

    use super::*;

    const APP: &str = ".local/share/jobwalk-app";
    const CHROMIUM: &str = ".config/chromium/NativeMessagingHosts/io.jobwalk.host.json";
    const FIREFOX: &str = ".mozilla/native-messaging-hosts/io.jobwalk.host.json";

    fn with_browsers() -> User {
        let user = User::with_profile();
        user.ok(&["cv", "add", CV]);
        user.write(".config/chromium/Local State", "");
        user.write(".zen/profiles.ini", "");
        user
    }

    /// The program in `folder`, with a made-up extension beside it.
    fn download(user: &User, folder: &str, file: &str) {
        for family in ["chrome", "firefox"] {
            let manifest = json!({ "version": env!("CARGO_PKG_VERSION") });
            user.write(&format!("{folder}/{family}/manifest.json"), manifest.to_string());
            user.write(&format!("{folder}/{family}/{file}"), "");
        }
        // A file that this process had open for writing could be busy in another test's child.
        let mut copy = Command::new("cp");
        assert!(copy.arg(env!("CARGO_BIN_EXE_jobwalk")).arg(user.path(folder)).status().unwrap().success());
    }

    fn run(user: &User, folder: &str, command: &str) -> Value {
        let mut jobwalk = Command::new(user.path(folder).join("jobwalk"));
        jobwalk.env_clear().env("HOME", user.path("")).env("JOBWALK_HOME", user.path("data"));
        serde_json::from_slice(&jobwalk.args([command, "--json"]).output().unwrap().stdout).unwrap()
    }

    fn failing(diagnosis: &Value) -> Vec<&str> {
        let checks = diagnosis["checks"].as_array().unwrap().iter();
        checks.filter(|check| check["ok"] == false).map(|check| check["name"].as_str().unwrap()).collect()
    }

    fn manifest(user: &User, name: &str) -> Value {
        serde_json::from_str(&user.read(name)).unwrap()
    }

    #[test]
    fn doctor_tells_a_forbidding_firefox_manifest_from_a_missing_one() {
        let user = with_browsers();
        user.ok(&["install"]);
        let says = |words: &str| {
            let diagnosis = user.json(&["doctor"]).1;
            assert_eq!(failing(&diagnosis), ["Zen"]);
            assert!(diagnosis.to_string().contains(words), "{diagnosis}");
        };
        let mut other = manifest(&user, FIREFOX);
        other["allowed_extensions"] = json!(["other@example.com"]);
        user.write(FIREFOX, other.to_string());
        says("must allow jobwalk's extension");
        fs::remove_file(user.path(FIREFOX)).unwrap();
        says("io.jobwalk.host.json is missing");
    }

    #[test]
    fn a_browser_that_was_never_started_is_found_by_its_program() {
        let user = User::new();
        user.write("programs/firefox-esr", "");
        let output = user.command(&["install"]).env("PATH", user.path("programs")).output().unwrap();
        assert!(String::from_utf8(output.stdout).unwrap().contains("`make install`"), "where to get the extension");
        let written = manifest(&user, FIREFOX);
        assert_eq!(written["allowed_extensions"], json!(["panel@jobwalk.io"]));
        assert!(written.get("allowed_origins").is_none() && !user.path(".config").exists());
    }

    #[test]
    fn an_unwritable_folder_does_not_stop_the_other_browsers() {
        let user = with_browsers();
        user.write(".config/chromium/NativeMessagingHosts", "a file");
        assert!(user.fails(&["install"], "storage").contains(CHROMIUM));
        assert_eq!(failing(&user.json(&["doctor"]).1), ["Chromium"]);
    }

    #[test]
    fn it_outlives_its_download_and_an_upgrade_leaves_nothing_stale() {
        let user = with_browsers();
        download(&user, "one", "old.js");
        assert_eq!(run(&user, "one", "install")["extension"], json!(user.path(APP).join("chrome")));
        fs::remove_dir_all(user.path("one")).unwrap();
        assert_eq!(failing(&run(&user, APP, "doctor")), [""; 0]);
        assert!(user.read(&format!("{APP}/steps.html")).contains(user.path(APP).join("chrome").to_str().unwrap()));

        download(&user, "two", "new.js");
        user.write(&format!("{APP}/.leftover-killed/new/panel.js"), "");
        assert_eq!(failing(&run(&user, "two", "doctor")), ["Chrome extension", "Firefox extension"]);
        run(&user, "two", "install");
        assert_eq!(failing(&run(&user, "two", "doctor")), [""; 0]);
        assert!(!user.path(APP).join("chrome/old.js").exists() && !user.path(APP).join(".leftover-killed").exists());

        download(&user, ".local/bin", "new.js");
        assert_eq!(failing(&run(&user, ".local/bin", "doctor")), [""; 0], "the copy is the same program");
        run(&user, ".local/bin", "install");
        assert_eq!(manifest(&user, CHROMIUM)["path"], json!(user.path(".local/bin/jobwalk")));
        assert!(!user.path(APP).join("jobwalk").exists());
        fs::rename(user.path(".local/bin"), user.path("moved")).unwrap();
        assert_eq!(failing(&run(&user, "moved", "doctor")), ["Chromium", "Zen"]);
        run(&user, "moved", "install");
        assert_eq!(failing(&run(&user, "moved", "doctor")), [""; 0]);
    }

    #[test]
    fn doctor_starts_the_host_and_install_mends_it() {
        let user = with_browsers();
        user.ok(&["install"]);
        fs::set_permissions(user.path(APP).join("jobwalk"), fs::Permissions::from_mode(0o600)).unwrap();
        let diagnosis = user.json(&["doctor"]).1;
        assert_eq!(failing(&diagnosis), ["Chromium", "Zen"]);
        assert!(diagnosis.to_string().contains("does not answer"));
        user.ok(&["install"]);
        user.ok(&["doctor"]);
    }

    #[test]
    fn a_sandbox_is_named_and_left_alone() {
        let user = User::new();
        user.write(".var/app/com.brave.Browser/config/a", "");
        user.write("snap/chromium/common/a", "");
        let message = user.fails(&["install"], "not_found");
        assert!(["Brave is a Flatpak", "Chromium is a Snap", "maker's site"].iter().all(|it| message.contains(it)));
        assert!(!user.path(".local").exists() && !user.path(".config").exists());
        user.write(".config/vivaldi/Local State", "");
        let installed = user.ok(&["install"]);
        assert_eq!(installed["registered"].as_array().unwrap().len(), 1);
        assert!(installed["notes"].to_string().contains("Flatpak"));
        assert!(user.json(&["doctor"]).1["notes"].to_string().contains("Snap"));
    }

    #[test]
    fn uninstall_keeps_the_data_and_other_programs_hosts() {
        let user = with_browsers();
        user.write(".mozilla/native-messaging-hosts/other.json", "{}");
        download(&user, "one", "panel.js");
        run(&user, "one", "install");
        user.ok(&["erase", "--yes"]);
        user.ok(&["profile", "import", APPLICANT]);
        assert!(user.path(APP).join("chrome/panel.js").exists());
        assert_eq!(run(&user, APP, "uninstall")["data"], json!(user.path("data")));
        assert!([APP, CHROMIUM, FIREFOX].iter().all(|name| !user.path(name).exists()));
        assert!(user.path("data/profile.json").exists() && user.path(FIREFOX).with_file_name("other.json").exists());
        assert_eq!(user.ok(&["uninstall"])["removed"], json!([]));
    }

    #[test]
    fn a_double_click_installs_only_after_a_yes_and_a_shell_gets_help() {
        let user = with_browsers();
        let script = |name: &str, body: &str| {
            user.write("script", format!("#!/bin/sh\n{body}\n"));
            fs::create_dir_all(user.path("programs")).unwrap();
            let mut copy = Command::new("install");
            assert!(copy.arg(user.path("script")).arg(user.path("programs").join(name)).status().unwrap().success());
        };
        let desktop = |mut command: Command| {
            command.env("HOME", user.path("")).env("DISPLAY", "none").env("PATH", user.path("programs"));
            command.output().unwrap()
        };
        script("xdg-open", "");
        script("zenity", "exit 1");
        assert!(desktop(user.command(&[])).status.success() && !user.path(APP).exists());
        script("zenity", "exit 0");
        let mut shell = Command::new("/bin/sh");
        shell.env_clear().args(["-c", "\"$0\"; true", env!("CARGO_BIN_EXE_jobwalk")]);
        assert!(String::from_utf8(desktop(shell).stderr).unwrap().contains("Usage") && !user.path(APP).exists());
        assert!(desktop(user.command(&[])).status.success() && user.path(CHROMIUM).exists());
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_browser_that_is_the_only_one_gets_its_manifest() {
    for folder in
        ["BraveSoftware/Brave-Browser", "vivaldi", "microsoft-edge", "microsoft-edge-beta", "google-chrome-beta"]
    {
        let user = User::new();
        user.write(&format!(".config/{folder}/Local State"), "");
        assert_eq!(user.ok(&["install"])["registered"].as_array().unwrap().len(), 1, "{folder}");
        assert!(user.path(&format!(".config/{folder}/NativeMessagingHosts/io.jobwalk.host.json")).is_file());
    }
}
