//! What becomes of an employer's postings, from one day to the next.

use rusqlite::Connection;

use super::*;

#[test]
fn every_posting_is_stored_and_each_drop_has_its_quote_or_rule() {
    let seeker = Seeker::wishing(json!({ "deal_breakers": ["night shifts"] }));
    seeker.ok(&["pref", "set", "skip", "title", "gaming"]);
    let jobs = [
        job(
            101,
            "Senior Backend Engineer",
            "Austin, TX",
            &format!("{STRONG} The salary is $170,000 - $190,000 a year."),
        ),
        job(102, "Platform Engineer", "Austin, TX", WEAK),
        job(103, "Backend Engineer, Wards", "Austin, TX", &format!("{STRONG} You cover night shifts.")),
        job(104, "Pastry Chef", "Austin, TX", "You bake."),
        job(105, "Backend Engineer, Gaming", "Austin, TX", STRONG),
        job(106, "Junior Sales Engineer", "Austin, TX", WEAK),
    ];
    seeker.watch("acme", &jobs);
    let report = seeker.sweep();
    assert_eq!(report["headline"], "6 new postings from 1 source: 2 worth a look, 2 queued, 4 dropped.");
    assert_eq!([&report["strong_count"], &report["fair_count"], &report["weak_count"]], [1, 1, 2]);
    assert_eq!(report["audit"], json!([]));
    let best = seeker.job("Senior Backend Engineer");
    assert_eq!([&best["status"], &best["company"], &best["source"]], ["queued", "acme", "acme"]);
    for (title, reason, evidence) in [
        ("Backend Engineer, Wards", "night shifts", "You cover night shifts."),
        ("Pastry Chef", "Unlike your titles", "Pastry Chef"),
        ("Backend Engineer, Gaming", "Skip jobs with “gaming” in the title", "Gaming"),
        ("Junior Sales Engineer", "your least is 50", "/30, Title "),
    ] {
        let event = seeker.last_event(title);
        assert_eq!([&event["status"], &event["actor"]], ["dropped", "sweep"]);
        assert!(has(&event["reason"], reason) && has(&event["evidence"], evidence), "{event}");
    }

    let text = seeker.text(&["report"]);
    let parts = [
        "6 new postings",
        "Needs you\n1. Apply to Senior",
        "Above 70",
        "170,000–190,000 USD",
        "You have: ",
        "50 to 70",
    ];
    let places: Vec<usize> = [&parts[..], &["2 postings scored under 50", "Dropped", "The audit passed"]]
        .concat()
        .iter()
        .map(|words| text.find(words).unwrap_or_else(|| panic!("no {words} in {text}")))
        .collect();
    assert!(places.is_sorted() && !text.contains("Replies"), "{text}");
}

#[test]
fn a_dull_day_takes_three_lines_and_one_conditional_request() {
    let seeker = Seeker::new();
    seeker.watch("acme", &[]);
    seeker.watch("plain", &matches(201, 2));
    seeker.web.on(&board_route("acme"), |asked| match asked.headers.contains("if-none-match: \"v1\"") {
        true => Answer::status(304, ""),
        false => board_answer(&matches(101, 2)).with("ETag: \"v1\""),
    });
    seeker.sweep();
    let before = seeker.jobs();
    seeker.web.forget();
    let text = seeker.text(&["sweep"]);
    assert_eq!(
        text.lines().skip(1).collect::<Vec<_>>(),
        ["Nothing new from 2 sources.", "The audit passed."],
        "{text}"
    );
    assert!(seeker.web.asked("acme")[0].headers.contains("if-none-match"));
    assert_eq!((seeker.web.asked("").len(), seeker.jobs()), (2, before));
    assert_eq!(seeker.ok(&["source", "list"])[0]["postings"], 2);
}

#[test]
fn the_best_few_are_queued_in_a_day_however_often_it_sweeps() {
    let seeker = Seeker::new();
    let queued = || seeker.ok(&["job", "list", "--status", "queued"]).as_array().unwrap().clone();
    seeker.watch("acme", &[matches(101, 7), vec![job(120, "Platform Engineer", "Austin, TX", WEAK)]].concat());
    seeker.sweep();
    seeker.ok(&["job", "skip", &queued()[0]["id"].to_string()]);
    assert_eq!((seeker.sweep()["queued"].clone(), queued().len()), (json!(0), 4));

    // A rule made since a job was scored keeps it out of the queue, and takes the four that wait there out of it.
    seeker.ok(&["pref", "set", "skip", "title", "backend"]);
    seeker.ok(&["config", "set", "sweep.per_day", "8"]);
    let report = seeker.sweep();
    assert_eq!([&report["queued"], &report["dropped"]], [1, 2 + 4]);
    assert_eq!(seeker.job("Platform Engineer")["status"], "queued");
}

#[test]
fn a_job_is_gone_only_after_a_complete_reading_and_one_applied_to_stays() {
    let seeker = Seeker::new();
    seeker.watch("acme", &matches(101, 3));
    seeker.sweep();
    let (open, applied) = ("Backend Engineer 101", "Backend Engineer 102");
    seeker.ok(&["job", "set", &seeker.job(applied)["id"].to_string(), "--status", "applied"]);

    let short = json!({ "jobs": matches(103, 1), "meta": { "total": 3 } });
    for answer in [Answer::status(404, ""), Answer::json(short), Answer::redirect("https://www.greenhouse.io/")] {
        seeker.web.always(&board_route("acme"), answer);
        assert_eq!((&seeker.sweep()["gone"], &seeker.job(open)["status"]), (&json!(0), &json!("queued")));
    }
    seeker.list("acme", &matches(103, 1));
    assert_eq!(seeker.sweep()["gone"], 1);
    assert_eq!([&seeker.job(open)["closure"], &seeker.job(applied)["status"]], ["role_closed", "applied"]);
    assert!(has(&seeker.last_event(applied)["evidence"], "no longer lists it"));

    seeker.list("acme", &matches(101, 3));
    assert_eq!((&seeker.sweep()["new"], &seeker.job(open)["status"]), (&json!(0), &json!("queued")));
}

#[test]
fn what_the_person_tracks_or_has_deleted_is_not_new_and_what_they_applied_to_is_not_queued() {
    let seeker = Seeker::new();
    seeker.ok(&["job", "add", "--company", "acme", "--title", "Chef", "--url", &format!("{}?gh_src=x", address(101))]);
    seeker.ok(&["job", "add", "--company", "acme", "--title", "Backend Engineer 102", "--url", &address(90)]);
    seeker.ok(&["job", "set", "2", "--status", "applied", "--on", "2025-01-05"]);
    seeker.ok(&["job", "set", "2", "--closed", "rejected", "--on", "2025-01-09"]);
    seeker.watch("acme", &[vec![job(101, "Pastry Chef", "Austin, TX", "You bake.")], matches(102, 2)].concat());
    let report = seeker.sweep();
    assert_eq!([&report["new"], &report["queued"]], [2, 1]);
    assert_eq!([&seeker.job("Chef")["status"], &seeker.job("Backend Engineer 103")["status"]], ["found", "queued"]);

    seeker.ok(&["job", "rm", &seeker.job("Backend Engineer 103")["id"].to_string(), "--yes"]);
    seeker.fails(&["report"], "not_found");
    seeker.list("acme", &matches(102, 3));
    assert_eq!((&seeker.sweep()["new"], seeker.jobs().len()), (&json!(1), 4));
}

#[test]
fn a_dry_run_stores_nothing_and_a_limit_leaves_the_rest_for_later() {
    let seeker = Seeker::new();
    seeker.watch("acme", &matches(101, 5));
    let text = seeker.text(&["sweep", "--dry-run"]);
    assert!(text.starts_with("Dry run") && text.contains("5 new postings") && !text.contains("(job"), "{text}");
    assert_eq!((seeker.jobs().len(), &seeker.ok(&["source", "list"])[0]["health"]), (0, &json!("new")));
    assert_eq!([&seeker.ok(&["sweep", "--limit", "2"])["new"], &seeker.sweep()["new"]], [2, 3]);
}

#[test]
fn the_report_has_applications_replies_and_interviews_since_the_last_and_daily_adds_the_chores() {
    let seeker = Seeker::new();
    seeker.watch("acme", &[]);
    seeker.sweep();
    for company in ["Globex", "Initech", "Hooli"] {
        seeker.ok(&["job", "add", "--company", company, "--title", "Nurse"]);
    }
    seeker.ok(&[
        "job",
        "set",
        "1",
        "--status",
        "applied",
        "--evidence",
        "Thank you for applying",
        "--on",
        "2025-03-01",
    ]);
    seeker.ok(&["job", "set", "2", "--closed", "rejected", "--evidence", "We chose another"]);
    let soon = jiff::Timestamp::now() + jiff::SignedDuration::from_hours(30);
    seeker.ok(&["interview", "add", "3", "--at", &format!("{soon:.0}")]);
    let text = seeker.text(&["daily"]);
    for words in [
        "1. Follow up on Nurse at Globex.",
        "Interviews\n- ",
        "Applied\n- Nurse at Globex: “Thank you for applying”",
        "Replies\n- Nurse at Initech: Rejected: “We chose another”\n- Nurse at Hooli: An interview",
    ] {
        assert!(text.contains(words), "no {words} in {text}");
    }
    let next = seeker.ok(&["daily"]);
    assert_eq!([&next["applied"], &next["replies"], &next["is_news"]], [&json!([]), &json!([]), &json!(false)]);
}

#[test]
fn words_from_a_posting_stay_words_in_markdown_and_in_a_terminal() {
    let seeker = Seeker::new();
    seeker.watch("acme", &[job(101, "Backend Engineer ![x](http://x.example) *now* \u{1b}[2J", "Austin, TX", STRONG)]);
    assert!(!seeker.text(&["sweep"]).contains('\u{1b}'));
    let markdown = seeker.text(&["report", "--markdown"]);
    assert!(markdown.contains(r"\!\[x\](http://x.example) \*now\*") && markdown.contains("## Needs you"), "{markdown}");
    assert!(markdown.contains(&format!("](<{}>)", address(101))));
}

/// Each trigger does what a fault in the sweep's own code might.
#[test]
fn the_audit_fails_a_run_whose_records_do_not_hold() {
    let after_event = |test: &str, action: &str| {
        format!("CREATE TRIGGER fault AFTER INSERT ON events WHEN {test} BEGIN {action}; END")
    };
    for (fault, words) in [
        ("CREATE TRIGGER fault BEFORE INSERT ON events BEGIN SELECT RAISE(IGNORE); END".to_owned(), "has no event"),
        (
            "CREATE TRIGGER fault BEFORE INSERT ON events WHEN new.status = 'dropped' BEGIN SELECT RAISE(IGNORE); END"
                .into(),
            "was dropped without evidence",
        ),
        (
            after_event("new.kind = 'queued'", "UPDATE roles SET company = 'Evil Corp' WHERE id = new.role"),
            "was queued, yet is ruled out: You have excluded Evil Corp",
        ),
        (
            after_event("new.kind = 'queued'", "UPDATE roles SET status = 'applied' WHERE status = 'dropped'"),
            "is marked applied, and has no confirmation",
        ),
    ] {
        let seeker = Seeker::wishing(json!({ "excluded_companies": ["Evil Corp"] }));
        seeker.watch("acme", &[matches(101, 1), vec![job(102, "Pastry Chef", "Austin, TX", "You bake.")]].concat());
        Connection::open(seeker.path("data/tracker.db")).unwrap().execute_batch(&fault).unwrap();
        let (exit, report) = seeker.json(&["sweep"]);
        assert!(exit == Some(1) && has(&report["audit"][0], words), "{words}: {report}");
        assert!(seeker.text(&["report"]).contains("The audit failed"));
    }
}
