use std::fs::{self, File};
use std::io::{Read, Write};
use std::time::Duration;

use serde_json::json;

use crate::user::*;

#[test]
fn the_data_is_in_appdata_unless_another_folder_is_named() {
    let user = User::new();
    let output = user.command(&["profile", "import", APPLICANT]).env_remove("JOBWALK_HOME").output().unwrap();
    assert!(output.status.success() && user.path("AppData/Roaming/jobwalk/profile.json").is_file(), "{output:?}");
}

#[test]
fn an_export_does_not_overwrite_a_stored_document() {
    let user = User::new();
    let hash = user.ok(&["cv", "add", CV])["sha256"].take();
    let stored = user.path(&format!("data/documents/{}/cv.pdf", &hash.as_str().unwrap()[..12]));
    for path in [stored.clone(), user.path("DATA/Tracker.DB")] {
        user.ok(&["job", "list"]);
        let export = ["export", path.to_str().unwrap(), "--format", "csv", "--force"];
        assert!(user.fails(&export, "bad_input").contains("jobwalk's own files"));
    }
    assert!(fs::read(stored).unwrap() == fs::read(CV).unwrap());
}

/// As a virus scanner does, or another jobwalk.
#[test]
fn a_file_that_is_being_read_is_replaced_once_it_is_free() {
    let user = User::with_profile();
    let mut panel = user.panel();
    panel.ok("cv files", json!({}));
    user.write("other.json", user.read("data/profile.json").replace("Alex", "Zoë"));
    let reader = File::open(user.path("data/profile.json")).unwrap();
    std::thread::scope(|scope| {
        let import = scope.spawn(|| user.ok(&["profile", "import", "other.json"]));
        let is_staged = || {
            let mut names = fs::read_dir(user.path("data")).unwrap().flatten().map(|entry| entry.file_name());
            names.any(|name| name.to_string_lossy().starts_with(".tmp"))
        };
        while !is_staged() && !import.is_finished() {
            std::thread::sleep(Duration::from_millis(5));
        }
        std::thread::sleep(Duration::from_millis(300));
        drop(reader);
    });
    assert!(user.read("data/profile.json").contains("Zoë"));
}

#[test]
fn a_document_whose_name_windows_forbids_is_restored_and_backed_up_under_that_name() {
    const NAME: &str = "CV: final?.pdf";
    let user = User::new();
    let hash = user.ok(&["cv", "add", CV])["sha256"].take();
    user.ok(&["export", "plain.zip"]);
    let mut plain = zip::ZipArchive::new(File::open(user.path("plain.zip")).unwrap()).unwrap();
    let mut from_linux = zip::ZipWriter::new(File::create(user.path("linux.zip")).unwrap());
    let stored = format!("documents/{}/cv.pdf", &hash.as_str().unwrap()[..12]);
    for name in ["jobwalk-backup.json", "documents.json", "tracker.db", &stored] {
        let mut bytes = Vec::new();
        plain.by_name(name).unwrap().read_to_end(&mut bytes).unwrap();
        if name.ends_with(".json") {
            bytes = String::from_utf8(bytes).unwrap().replace("cv.pdf", NAME).into();
        }
        from_linux.start_file(name.replace("cv.pdf", NAME), zip::write::SimpleFileOptions::default()).unwrap();
        from_linux.write_all(&bytes).unwrap();
    }
    from_linux.finish().unwrap();

    user.ok(&["restore", "linux.zip", "--yes"]);
    assert_eq!(user.ok(&["cv", "files"])[0]["name"], NAME);
    user.ok(&["export", "again.zip"]);
    let mut again = zip::ZipArchive::new(File::open(user.path("again.zip")).unwrap()).unwrap();
    assert_eq!(again.by_name(&stored.replace("cv.pdf", NAME)).unwrap().size(), fs::metadata(CV).unwrap().len());
    user.ok(&["erase", "--yes"]);
    assert!(!user.path("data/documents").exists());
}

#[test]
fn a_name_that_windows_forbids_is_refused_with_its_character() {
    let user = User::new();
    assert!(user.fails(&["export", "jobs:old.csv", "--format", "csv"], "bad_input").contains("no : in a file's name"));
    assert!(user.fails(&["cv", "add", "*.pdf"], "bad_input").contains("no * in a file's name"));
}

/// As a spreadsheet program does.
#[test]
fn an_export_over_a_file_that_is_held_open_says_so_and_leaves_it() {
    use std::os::windows::fs::OpenOptionsExt;
    const SHARE_ONLY_READING: u32 = 1;
    let user = User::new();
    user.write("jobs.csv", "mine");
    let _held = File::options().read(true).share_mode(SHARE_ONLY_READING).open(user.path("jobs.csv")).unwrap();
    let export = ["export", "jobs.csv", "--format", "csv", "--force"];
    assert!(user.fails(&export, "storage").contains("another program has it open"));
    assert_eq!(user.read("jobs.csv"), "mine");
}
