//! The plain files of the data folder.

use std::fs;
use std::process::Stdio;

use serde_json::json;

use crate::user::*;

#[test]
fn a_setting_changes_and_comments_stay() {
    let user = User::new();
    user.write("data/config.toml", "# Mine\n[walk]\n# Slow\npause_ms = 900 # for now\n");
    user.ok(&["config", "set", "walk.pause_ms", "0"]);
    user.ok(&["config", "set", "gate.live_days", "30"]);
    let expected = "# Mine\n[walk]\n# Slow\npause_ms = 0 # for now\n\n[gate]\nlive_days = 30\n";
    for (key, value) in [("walk.pause_ms", "5001"), ("walk.pause_ms", "-1"), ("walk.speed", "1")] {
        user.fails(&["config", "set", key, value], "bad_input");
    }
    assert_eq!(user.read("data/config.toml"), expected);
}

#[test]
fn a_broken_file_is_named_with_its_line_and_left_alone() {
    let user = User::new();
    let cases = [
        ("config.toml", "[walk]\npause_ms = = 1\n", &["config", "set", "walk.pause_ms", "1"][..]),
        ("config.toml", "[walk]\npause_ms = \"fast\"\n", &["config", "get"]),
        ("config.toml", "\nwalk = 3\n", &["config", "set", "walk.pause_ms", "1"]),
        ("profile.json", "{\n\"basics\": oops}", &["answer", "set", "Why?", "Because"]),
    ];
    for (name, content, command) in cases {
        let file = format!("data/{name}");
        user.write(&file, content);
        let message = user.fails(command, "storage");
        assert!(message.contains(name) && message.contains("line 2"), "{message}");
        assert_eq!(user.read(&file), content);
    }
}

#[test]
fn saving_an_answer_keeps_unknown_keys_and_their_order() {
    let user = User::new();
    user.write("data/profile.json", r#"{"zoo": 1, "basics": {"name": "Kim Lee", "image": "me.png"}, "awards": []}"#);
    user.ok(&["answer", "set", "How did you hear about this job?", "A friend"]);
    user.ok(&["answer", "set", "How did you learn about this role", "A meetup"]);
    let text = user.read("data/profile.json");
    let places = ["zoo", "name", "image", "awards", "A meetup"].map(|word| text.find(word).unwrap());
    assert!(places.is_sorted() && !text.contains("A friend"), "{text}");
    user.fails(&["answer", "rm", "0"], "not_found");
    user.ok(&["answer", "rm", "1"]);
    assert_eq!(user.ok(&["answer", "list"]), json!([]));
}

#[test]
fn answers_saved_at_the_same_time_are_all_kept() {
    let user = User::with_profile();
    let save = |question| user.command(&["answer", "set", question, "Yes"]).stdout(Stdio::null()).spawn().unwrap();
    for mut process in ["One?", "Two?", "Three?", "Four?", "Five?"].map(save) {
        assert!(process.wait().unwrap().success());
    }
    assert_eq!(user.ok(&["answer", "list"]).as_array().unwrap().len(), 5);
}

#[test]
fn an_import_keeps_saved_answers_and_a_backup() {
    let user = User::with_profile();
    user.ok(&["answer", "set", "Can you travel?", "Yes"]);
    let before = user.read("data/profile.json");
    user.write("bad.json", "{}");
    user.fails(&["profile", "import", "bad.json"], "bad_input");
    let utf16 = "\u{feff}{\"basics\":{\"name\":\"Zoë Müller\"}}".encode_utf16().flat_map(u16::to_le_bytes);
    user.write("new.json", utf16.collect::<Vec<u8>>());
    let profile = &user.ok(&["profile", "import", "new.json"])["profile"];
    assert_eq!(profile["basics"]["name"], "Zoë Müller");
    assert_eq!(profile["jobwalk"]["answers"][0]["question"], "Can you travel?");
    let backup = fs::read_dir(user.path("data/backups")).unwrap().next().unwrap().unwrap();
    assert_eq!(fs::read_to_string(backup.path()).unwrap(), before);
}

#[test]
fn each_kind_of_document_has_one_default() {
    let user = User::new();
    user.write("en/cv.pdf", "English");
    user.write("de/cv.pdf", "Deutsch");
    let english = user.ok(&["cv", "add", "en/cv.pdf"]);
    let german = user.ok(&["cv", "add", "de/cv.pdf", "--language", "de-CH"]);
    assert_eq!(
        [&english["default"], &german["default"], &german["language"]],
        [&json!(true), &json!(false), &json!("de")]
    );
    user.write("en/cv.pdf", "English, improved");
    let improved = user.ok(&["cv", "add", "en/cv.pdf"]);
    assert_eq!(user.ok(&["cv", "rm", "cv (2).pdf"])["sha256"], english["sha256"]);
    assert_eq!(user.ok(&["cv", "files"]), json!([improved, german]));
    user.fails(&["cv", "rm", "cv.pdf"], "bad_input");
    user.ok(&["cv", "rm", &improved["sha256"].as_str().unwrap()[..8]]);
    assert_eq!(user.ok(&["cv", "files"])[0]["default"], true);
    assert_eq!(fs::read_dir(user.path("data/documents")).unwrap().count(), 1);
}

#[test]
fn empty_oversized_and_unknown_documents_are_refused() {
    let user = User::new();
    user.write("empty.pdf", "");
    user.write("cv.exe", "MZ");
    fs::File::create(user.path("huge.pdf")).unwrap().set_len(protocol::applicant::MAX_DOCUMENT_BYTES + 1).unwrap();
    for (file, code) in [("empty.pdf", "bad_input"), ("cv.exe", "bad_input"), ("huge.pdf", "too_large")] {
        assert!(user.fails(&["cv", "add", file], code).contains(file));
    }
}

#[cfg(unix)]
#[test]
fn everything_stored_is_private() {
    use std::os::unix::fs::PermissionsExt;
    let user = User::with_profile();
    user.ok(&["cv", "add", CV]);
    user.ok(&["config", "set", "walk.pause_ms", "0"]);
    let mut panel = user.panel();
    panel.ok("button pass", json!({ "url": "https://acme.example", "caption": "Go" }));
    let mut paths = vec![user.path("data")];
    while let Some(path) = paths.pop() {
        assert_eq!(path.metadata().unwrap().permissions().mode() & 0o077, 0, "{path:?}");
        paths.extend(fs::read_dir(&path).into_iter().flatten().map(|entry| entry.unwrap().path()));
    }
}

#[test]
fn a_folder_in_the_place_of_a_file_is_called_one() {
    let user = User::new();
    user.write("cvs/cv.txt", "Kim Lee");
    assert!(user.fails(&["cv", "add", "cvs"], "bad_input").contains("cvs is a folder"));
}
