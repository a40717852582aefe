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
