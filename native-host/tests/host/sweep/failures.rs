//! Sources that fail, and sweeps that are killed.

use std::process::Stdio;
use std::time::{Duration, Instant};

use super::*;

fn until(condition: impl Fn() -> bool) {
    let begun = Instant::now();
    while !condition() {
        assert!(begun.elapsed() < Duration::from_secs(60), "waited in vain");
        std::thread::sleep(Duration::from_millis(20));
    }
}

/// Returns the seeker, and the report's first line.
fn sweep_with(bad: Answer) -> (Seeker, String) {
    let seeker = Seeker::new();
    seeker.watch("bad", &[]);
    seeker.list("good", &matches(101, 2));
    seeker.web.always("api.lever.co/v0/postings/other", Answer::json(json!([])));
    seeker.ok(&["source", "add", "https://jobs.lever.co/other"]);
    seeker.watch_feed(&[("Globex: Backend Engineer", "https://board.example/jobs/1", &advert(STRONG))]);
    seeker.ok(&["config", "set", "sweep.timeout_s", "2"]);
    seeker.web.always(&board_route("bad"), bad);
    seeker.web.forget();
    let text = seeker.text(&["sweep"]);
    assert!(text.contains("1 new posting from 2 of 3 sources") && seeker.jobs().len() == 1, "{text}");
    (seeker, text.lines().next().unwrap().to_owned())
}

#[test]
fn a_time_out_leads_the_report() {
    assert_eq!(sweep_with(Answer::Never).1, "bad failed: boards-api.greenhouse.io did not answer in time.");
}

#[test]
fn a_server_error_is_tried_three_times_and_leads_the_report() {
    let (seeker, first) = sweep_with(Answer::status(500, ""));
    assert_eq!(first, "bad failed: boards-api.greenhouse.io answered with the error 500.");
    assert_eq!(seeker.web.asked("bad").len(), 3);
}

#[test]
fn a_server_that_wants_a_long_rest_is_not_asked_again() {
    let (seeker, first) = sweep_with(Answer::status(429, "Slow down").with("Retry-After: 3600"));
    assert_eq!(first, "bad failed: boards-api.greenhouse.io asks for fewer requests (429).");
    assert_eq!(seeker.web.asked("bad").len(), 1);
}

#[test]
fn a_short_rest_is_kept() {
    let seeker = Seeker::new();
    seeker.watch("acme", &[]);
    let answers = vec![Answer::status(429, "").with("Retry-After: 2"), board_answer(&matches(101, 1))];
    seeker.web.in_turn(&board_route("acme"), answers);
    seeker.web.forget();
    assert_eq!(seeker.sweep()["new"], 1);
    let asked = seeker.web.asked("acme");
    assert!(asked[1].at - asked[0].at >= Duration::from_secs(2));
}

#[test]
fn a_login_page_served_as_200_is_a_failure() {
    let page = Answer::html(r#"<html><form><input name="user"><input type="password"></form></html>"#);
    assert_eq!(sweep_with(page).1, "bad failed: boards-api.greenhouse.io asks for a login.");
}

#[test]
fn a_cut_off_body_is_a_failure_with_or_without_a_length() {
    for head in ["Content-Length: 9000\r\n", "Connection: close\r\n"] {
        let cut = Answer::Raw(format!("HTTP/1.1 200 OK\r\n{head}\r\n{{\"jobs\": [{{\"id\": 1, \"title\": \"Ba").into());
        assert_eq!(sweep_with(cut).1, "bad failed: The answer of boards-api.greenhouse.io was cut off.");
    }
}

#[test]
fn sizes_and_redirects_are_capped() {
    let endless = Answer::Raw([&b"HTTP/1.1 200 OK\r\nConnection: close\r\n\r\n"[..], &vec![b' '; 33 << 20]].concat());
    assert!(sweep_with(endless).1.ends_with("is larger than 32 MB."));
    let deep = format!("{{\"jobs\": {}{}}}", "[".repeat(100_000), "]".repeat(100_000));
    let first = sweep_with(Answer::ok(deep)).1;
    assert!(first.starts_with("bad failed: None of the jobs"), "{first}");
    assert!(sweep_with(Answer::redirect("/v1/boards/bad/jobs")).1.ends_with("redirects more than 5 times."));
}

#[test]
fn a_board_that_pages_without_end_is_incomplete_and_nothing_of_it_is_gone() {
    let seeker = Seeker::new();
    seeker.watch("good", &matches(101, 2));
    let route = "acme.wd1.myworkdayjobs.com/wday/cxs/acme/Jobs/jobs";
    let page = |first: u64, count: u64, total: u64| {
        let one = |id| json!({ "title": format!("Cook {id}"), "externalPath": format!("/job/Leeds/Cook_R{id}") });
        Answer::json(json!({ "total": total, "jobPostings": (first..first + count).map(one).collect::<Vec<_>>() }))
    };
    seeker.web.always(route, page(9000, 1, 1));
    seeker.ok(&["source", "add", "https://acme.wd1.myworkdayjobs.com/Jobs", "--name", "Endless"]);
    seeker.sweep();
    seeker.ok(&["job", "set", &seeker.job("Cook 9000")["id"].to_string(), "--status", "queued"]);

    seeker.web.on(route, move |asked| {
        let offset = serde_json::from_str::<Value>(&asked.body).unwrap()["offset"].as_u64().unwrap();
        page(offset % 60, 20, if offset == 0 { 2000 } else { 0 })
    });
    seeker.list("good", &matches(101, 3));
    let text = seeker.text(&["sweep"]);
    assert!(text.starts_with("Endless is incomplete: ") && text.contains("61 new postings"), "{text}");
    assert_eq!(seeker.job("Cook 9000")["status"], "queued");
}

#[test]
fn three_failures_in_a_row_degrade_a_source_until_it_works_again() {
    let seeker = Seeker::new();
    seeker.watch("acme", &[]);
    seeker.web.always(&board_route("acme"), Answer::status(404, ""));
    let changes = || seeker.sweep()["health"].clone();
    let to = |health| json!([{ "source": "acme", "health": health }]);
    assert_eq!([changes(), changes(), changes(), changes()], [json!([]), json!([]), to("degraded"), json!([])]);
    assert!(seeker.text(&["report"]).contains("1. Mend or remove the source acme."));
    seeker.list("acme", &[]);
    assert_eq!([changes(), changes()], [to("working"), json!([])]);
}

#[test]
fn a_killed_sweep_is_taken_up_without_loss_or_repeats_and_none_runs_beside_it() {
    let seeker = Seeker::new();
    seeker.watch("quick", &matches(101, 3));
    seeker.watch("broken", &[]);
    seeker.watch("slow", &[]);
    seeker.web.always(&board_route("broken"), Answer::status(404, ""));
    seeker.web.always(&board_route("slow"), Answer::Never);
    let mut sweep = seeker.command(&["sweep"]).stdout(Stdio::null()).spawn().unwrap();
    let mut panel = seeker.panel();
    until(|| seeker.ok(&["source", "list"]).as_array().unwrap().iter().filter(|it| it["health"] != "new").count() == 2);
    assert!(seeker.fails(&["sweep"], "conflict").contains("A sweep is running"));
    seeker.fails(&["erase", "--yes"], "conflict");
    assert_eq!(panel.ok("sweep get", json!({}))["progress"], "Reading sources: 2 of 3");
    sweep.kill().unwrap();
    sweep.wait().unwrap();
    assert!(has(&panel.ok("sweep get", json!({}))["stopped"], "interrupted"));

    seeker.list("slow", &matches(201, 2));
    seeker.web.forget();
    let text = seeker.text(&["sweep"]);
    assert!(text.starts_with("broken failed: ") && text.contains("5 new postings from 2 of 3 sources"), "{text}");
    assert_eq!((seeker.web.asked("quick").len(), seeker.jobs().len()), (0, 5));
    let events = seeker.job("Backend Engineer 101")["events"].clone();
    let kinds: Vec<_> = events.as_array().unwrap().iter().map(|event| event["kind"].as_str().unwrap()).collect();
    assert_eq!(kinds, ["added", "status", "queued", "letter"]);
}

#[test]
fn kills_at_any_moment_cost_nothing() {
    let seeker = Seeker::new();
    for board in 0..3 {
        seeker.watch(&format!("board{board}"), &matches(1000 * (board + 1), 150));
    }
    let mut wait = Duration::from_millis(40);
    while seeker.json(&["report"]).0 != Some(0) {
        let mut sweep = seeker.command(&["sweep"]).stdout(Stdio::null()).spawn().unwrap();
        std::thread::sleep(wait);
        sweep.kill().unwrap();
        sweep.wait().unwrap();
        wait = wait * 3 / 2;
    }
    let report = seeker.ok(&["report"]);
    assert_eq!(
        [&report["id"], &report["new"], &report["queued"], &report["audit"]],
        [&json!(1), &json!(450), &json!(5), &json!([])]
    );
    let db = rusqlite::Connection::open(seeker.path("data/tracker.db")).unwrap();
    let sql = "SELECT count(*), (SELECT count(*) FROM events WHERE kind <> 'letter'),
        (SELECT count(*) - count(DISTINCT role) FROM events WHERE kind = 'letter') FROM roles";
    assert_eq!(db.query_row(sql, [], |row| row.try_into()).ok(), Some((450, 905, 0)));
}

#[test]
fn requests_to_one_site_keep_their_distance() {
    let mut seeker = Seeker::new();
    ["one", "two", "three"].iter().for_each(|board| seeker.watch(board, &[]));
    seeker.user.env.retain(|(name, _)| *name != "JOBWALK_PACE");
    let begun = Instant::now();
    seeker.sweep();
    assert!(seeker.web.asked("").last().unwrap().at - begun >= Duration::from_millis(500));
}
