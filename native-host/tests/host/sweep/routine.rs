//! Running by itself, and sending the report.

use super::*;

const TOKEN: &str = "123456789:AAhush-hush-hush-hush-hush-hush-hush";

fn connect_telegram(seeker: &Seeker) {
    let answer = |method: &str, result| {
        seeker.web.always(
            &format!("api.telegram.org/bot{TOKEN}/{method}"),
            Answer::json(json!({ "ok": true, "result": result })),
        );
    };
    answer("getMe", json!({ "id": 1, "is_bot": true, "first_name": "Jobs", "username": "kims_jobs_bot" }));
    answer("getUpdates", json!([]));
    answer("sendMessage", json!({ "message_id": 1 }));
    let (mut panel, asked) = (seeker.panel(), json!({ "channel": "telegram", "token": TOKEN }));
    assert!(has(&panel.ask("notify on", asked.clone())["error"]["message"], "press Start"));
    let chat = json!({ "id": 77, "type": "private", "first_name": "Kim" });
    answer("getUpdates", json!([{ "update_id": 1, "message": { "message_id": 1, "chat": chat, "text": "/start" } }]));
    assert!(has(&panel.ok("notify on", asked)["telegram"], "Kim"));
}

fn sent(seeker: &Seeker) -> Vec<String> {
    let text = |asked: &server::Asked| {
        let message: Value = serde_json::from_str(&asked.body).unwrap();
        assert_eq!(message["chat_id"], 77);
        message["text"].as_str().unwrap().to_owned()
    };
    let all = seeker.web.asked("sendMessage").iter().map(text).collect();
    seeker.web.forget();
    all
}

#[test]
fn telegram_gets_what_is_new_or_broken_and_nothing_else() {
    let seeker = Seeker::new();
    connect_telegram(&seeker);
    seeker.watch("acme", &matches(101, 20));
    seeker.ok(&["sweep", "--dry-run"]);
    assert!(sent(&seeker).is_empty());
    seeker.ok(&["config", "set", "sweep.per_day", "20"]);
    seeker.sweep();
    let parts = sent(&seeker);
    assert!(parts.len() > 1 && parts.iter().all(|part| part.encode_utf16().count() <= 4096), "{}", parts.len());
    let words = |text: &str| text.split_whitespace().collect::<String>();
    assert_eq!(words(&parts.concat()), words(&seeker.text(&["report"])));

    seeker.sweep();
    assert!(sent(&seeker).is_empty());
    seeker.web.always(&board_route("acme"), Answer::status(404, ""));
    seeker.sweep();
    assert!(sent(&seeker)[0].starts_with("acme failed: "));

    seeker.web.always(&format!("api.telegram.org/bot{TOKEN}/sendMessage"), Answer::status(502, ""));
    seeker.sweep();
    let text = seeker.text(&["report"]);
    assert!(
        text.contains("Not delivered\n- Telegram: ") && !text.contains("hush") && sent(&seeker).len() == 1,
        "{text}"
    );
}

#[test]
fn a_scheduled_sweep_that_cannot_run_says_so_once() {
    let seeker = Seeker::new();
    connect_telegram(&seeker);
    seeker.write("data/profile.json", "{ oops");
    let data = seeker.path("data");
    for _ in 0..2 {
        seeker.fails(&["daily", "--data", data.to_str().unwrap()], "storage");
    }
    let told = sent(&seeker);
    assert!(told.len() == 1 && told[0].contains("profile.json"), "{told:?}");
    assert!(has(&seeker.panel().ok("sweep get", json!({}))["stopped"], "profile.json"));
}

/// Puts a program of that name on the seeker's PATH, which has no other.
#[cfg(target_os = "linux")]
fn provide(seeker: &Seeker, name: &str, script: &str) {
    seeker.write("script", format!("#!/bin/sh\nPATH=/bin:/usr/bin\n{script}\n"));
    // Copied by another process: a file that a forking test still holds open for writing cannot be started.
    let mut install = std::process::Command::new("install");
    assert!(
        install.arg("-D").arg(seeker.path("script")).arg(seeker.path("bin").join(name)).status().unwrap().success()
    );
}

#[cfg(target_os = "linux")]
#[test]
fn the_crontabs_entry_sweeps_once_when_it_is_due_and_can_be_removed() {
    let seeker = Seeker::new();
    seeker.watch("acme", &matches(101, 1));
    seeker.write("crontab", "0 3 * * * my-own-backup\n");
    provide(
        &seeker,
        "crontab",
        r#"if [ "$1" = -l ]; then cat "$HOME/crontab"; else cat "$1" > "$HOME/new" && mv "$HOME/new" "$HOME/crontab"; fi"#,
    );
    assert!(seeker.fails(&["schedule", "set", "sometimes"], "bad_input").contains("weekdays 07:30"));
    let set = seeker.ok(&["schedule", "set", "weekdays", "at", "7:30"]);
    assert_eq!([&set["when"], &set["scheduler"]], ["weekdays at 07:30", "cron"]);
    assert_eq!([seeker.ok(&["schedule", "show"]), seeker.ok(&["schedule", "test"])], [set.clone(), set]);

    seeker.write("data/config.toml", "[mail]\naddress = 'a@b.example'\nimap = '127.0.0.1:9'\n");
    assert!(seeker.fails(&["schedule", "test"], "other").contains("no keyring"));
    seeker.write("data/config.toml", "");

    let table = seeker.read("crontab");
    let command = table.lines().find(|line| line.starts_with("30 ")).unwrap().splitn(6, ' ').last().unwrap();
    for _ in 0..2 {
        let mut cron = std::process::Command::new("/bin/sh");
        assert!(cron.args(["-c", command]).env_clear().envs(seeker.env.clone()).output().unwrap().status.success());
    }
    assert_eq!([&seeker.ok(&["report"])["id"], &seeker.ok(&["report"])["new"]], [1, 1]);
    seeker.ok(&["uninstall"]);
    assert_eq!(
        (seeker.ok(&["schedule", "show"]), seeker.read("crontab")),
        (Value::Null, "0 3 * * * my-own-backup\n".into())
    );
}

#[cfg(target_os = "linux")]
#[test]
fn the_desktop_gets_the_headline() {
    let seeker = Seeker::new();
    seeker.watch("acme", &matches(101, 1));
    provide(&seeker, "notify-send", r#"echo "$@" >> "$HOME/shown""#);
    seeker.fails(&["notify", "test", "desktop"], "bad_input");
    seeker.ok(&["notify", "on", "desktop"]);
    seeker.sweep();
    seeker.sweep();
    assert_eq!(seeker.read("shown").matches("from 1 source").count(), 1);
}

#[test]
fn a_sweep_by_a_clock_that_was_ahead_stops_none_that_follow() {
    let seeker = Seeker::new();
    seeker.watch("acme", &matches(1, 1));
    let due = || !seeker.ok(&["daily", "--if-due", "daily 00:00"]).is_null();
    assert_eq!([due(), due()], [true, false]);
    let db = rusqlite::Connection::open(seeker.path("data/tracker.db")).unwrap();
    db.execute("UPDATE sweeps SET ended = ended + 400 * 86400", []).unwrap();
    assert_eq!([due(), due()], [true, false]);
}
