//! A restore that is cut short, one that comes in pieces, and a data folder that takes no writes.

use std::fs;
use std::process::Stdio;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::{Value, json};

use crate::user::*;

/// `old.zip` has one job and "old" in `cv.md`. The data has two, and "new".
fn user_with_a_backup() -> User {
    let user = User::with_profile();
    for (title, text) in [("Nurse", "old"), ("Cook", "new")] {
        user.ok(&["job", "add", "--company", "Acme", "--title", title]);
        user.write("data/cv.md", text);
        user.ok(&["backup", &format!("{text}.zip")]);
    }
    user
}

fn state(user: &User) -> (usize, String) {
    (user.ok(&["job", "list"]).as_array().unwrap().len(), user.read("data/cv.md"))
}

fn leftovers(user: &User) -> Vec<String> {
    let names = fs::read_dir(user.path("data")).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    names.filter(|name| name.starts_with('.') && !name.ends_with(".lock")).collect()
}

#[test]
fn a_restore_killed_at_any_stage_leaves_all_of_the_old_or_all_of_the_new() {
    let user = user_with_a_backup();
    for sign in [".scratch-", ".tmp", ".restoring"].repeat(3) {
        user.ok(&["restore", "new.zip", "--yes"]);
        let mut restore = user.command(&["restore", "old.zip", "--yes"]).stdout(Stdio::null()).spawn().unwrap();
        while restore.try_wait().unwrap().is_none() && !leftovers(&user).iter().any(|name| name.starts_with(sign)) {}
        restore.kill().and_then(|()| restore.wait()).unwrap();
        let was_planned = user.path("data/.restoring").exists();
        let said = String::from_utf8(user.command(&["job", "list"]).output().unwrap().stderr).unwrap();
        let after = state(&user);
        assert!(after == (1, "old".into()) || (after == (2, "new".into()) && !was_planned), "{sign}: {after:?}");
        assert_eq!((said.contains("now finished"), leftovers(&user)), (was_planned, vec![]), "{sign}");
    }
}

#[test]
fn a_backup_comes_from_the_dashboard_in_pieces() {
    let user = user_with_a_backup();
    let (bytes, mut panel) = (fs::read(user.path("old.zip")).unwrap(), user.panel());
    let piece = |bytes: &[u8]| json!({ "name": "old.zip", "base64": STANDARD.encode(bytes) });
    let last = |apply| json!({ "file": piece(&bytes[2000..]), "after": 2000, "apply": apply });
    assert_eq!(panel.ask("restore file", last(true))["error"]["code"], "malformed");
    for after in [0, 1000] {
        panel.ok("restore part", json!({ "file": piece(&bytes[after..after + 1000]), "after": after }));
    }
    assert_eq!((&panel.ok("restore file", last(false))["jobs"], state(&user).0), (&Value::from(1), 2));
    panel.ok("restore file", last(true));
    assert_eq!(state(&user), (1, "old".into()));
}

/// Folders in the place of its lock files refuse even root, as a read-only disk does.
#[test]
fn data_is_got_out_of_a_folder_that_takes_no_writes() {
    let user = user_with_a_backup();
    let mut panel = user.panel();
    panel.ok("job add", json!({ "company": "Acme", "title": "Only in the log" }));
    for lock in [".lock", ".scratch.lock", "tracker.db.lock"].map(|name| user.path("data").join(name)) {
        fs::remove_file(&lock).and_then(|()| fs::create_dir(&lock)).unwrap();
    }
    user.fails(&["job", "list"], "storage");
    assert_eq!([&user.ok(&["export", "all.csv"])["jobs"], &user.ok(&["backup", "all.zip"])["jobs"]], [3, 3]);
    assert!(user.read("all.csv").contains("Only in the log"));
    let other = User::new();
    other.ok(&["restore", user.path("all.zip").to_str().unwrap(), "--yes"]);
    assert_eq!(state(&other), (3, "new".into()));
}

#[test]
fn a_plain_resume_keeps_what_it_has_no_place_for() {
    let user = User::with_profile();
    let wishes =
        |user: &User| serde_json::from_str::<Value>(&user.read("data/profile.json")).unwrap()["jobwalk"].take();
    let (before, mut resume) = (wishes(&user), serde_json::from_str::<Value>(&user.read("data/profile.json")).unwrap());
    resume.as_object_mut().unwrap().remove("jobwalk");
    user.write("resume.json", resume.to_string());
    assert!(user.text(&["profile", "import", "resume.json"]).contains("Kept from your earlier profile"));
    assert_eq!(wishes(&user), before);
    resume["jobwalk"] = json!({ "notice_period": "1 week" });
    user.write("resume.json", resume.to_string());
    assert!(user.text(&["profile", "import", "resume.json"]).contains("No longer set"));
}

#[test]
fn a_document_never_takes_the_place_of_its_namesake() {
    let user = User::new();
    for (name, kind, content) in [
        ("scan.pdf", "certificate", "a"),
        ("scan.pdf", "certificate", "b"),
        ("cv.pdf", "cv", "c"),
        ("cv.pdf", "cv", "dd"),
    ] {
        user.write(name, content);
        user.ok(&["cv", "add", name, "--kind", kind]);
    }
    let files = user.ok(&["cv", "files"]);
    let listed: Vec<_> =
        files.as_array().unwrap().iter().map(|it| json!([it["name"], it["size"], it["default"]])).collect();
    let expected =
        json!([["scan.pdf", 1, true], ["scan (2).pdf", 1, false], ["cv.pdf", 2, true], ["cv (2).pdf", 1, false]]);
    assert_eq!(json!(listed), expected);
    let checks = user.json(&["doctor"]).1["checks"].take();
    assert!(checks.as_array().unwrap().iter().any(|check| check["name"] == "CV" && check["ok"] == true), "{checks}");
}

#[test]
fn doctor_names_a_mistyped_setting() {
    let user = User::with_profile();
    for (settings, words) in [
        (
            "[sweep]\n\nper_days = 3",
            "sweep.per_days at line 3 is no setting, and does nothing. Did you mean sweep.per_day?",
        ),
        ("[swep]\nmin_score = 3", "sweep.min_score?"),
        ("live_days = 3", "gate.live_days?"),
        ("[mail]\nadress = 'x'", "adress"),
        ("[serve]\nallowed_hosts = []\n[notify]\ndesktop = 1", "readable"),
    ] {
        user.write("data/config.toml", settings);
        let check = user.json(&["doctor"]).1["checks"][2].take();
        assert!(check["detail"].as_str().unwrap().contains(words) && check["ok"] == (words == "readable"), "{check}");
    }
}
