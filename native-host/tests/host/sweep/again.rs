//! The sweep's drops, judged again.

use super::*;

fn underpaid(id: u32, title: &str, salary: &str) -> Value {
    job(id, title, "Austin, TX", &format!("{STRONG} The salary is {salary} a year."))
}

#[test]
fn a_lower_floor_brings_back_the_sweeps_drops_and_not_the_users() {
    let seeker = Seeker::new();
    let [back, mine, low, gone] =
        ["Backend Engineer, Maps", "Backend Engineer, Ads", "Backend Engineer, Mail", "Backend Engineer, Old"];
    let jobs = [
        underpaid(101, back, "$130,000"),
        underpaid(102, mine, "$130,000"),
        underpaid(103, low, "$90,000"),
        underpaid(104, gone, "$130,000"),
    ];
    seeker.watch("acme", &jobs);
    assert_eq!(seeker.sweep()["dropped"], 4);
    seeker.ok(&["job", "set", &seeker.id(mine), "--status", "dropped", "--reason", "Not for me"]);
    seeker.list("acme", &jobs[..3]);
    assert_eq!(seeker.sweep()["returned_count"], 0);

    seeker.wish("pay", json!({ "floor": 120000, "currency": "USD" }));
    assert_eq!(seeker.ok(&["sweep", "--dry-run"])["returned_count"], 1);
    assert_eq!(seeker.status(back), "dropped");
    let text = seeker.text(&["sweep"]);
    assert!(text.contains("1 back after an earlier drop") && text.contains("The audit passed"), "{text}");
    assert!(text.contains("No longer holds: 130,000 USD per year is under your floor of 150,000"), "{text}");
    assert_eq!([back, mine, low, gone].map(|title| seeker.status(title)), ["queued", "dropped", "dropped", "dropped"]);
    let next = seeker.sweep();
    assert_eq!((&next["returned_count"], &next["is_news"]), (&json!(0), &json!(false)));
}

#[test]
fn a_claim_brings_back_the_jobs_that_asked_for_it_at_once() {
    let (seeker, title) = (Seeker::new(), "Backend Engineer, Vault");
    seeker.watch("acme", &[job(101, title, "Austin, TX", &format!("{STRONG} You must hold the CISSP."))]);
    assert_eq!(seeker.sweep()["dropped"], 1);
    let asked = &seeker.ok(&["job", "show", &seeker.id(title)])["fit"]["requirements"][0];
    assert_eq!([&asked["name"], &asked["status"]], ["CISSP", "missing"]);
    let claimed = seeker.panel().ok("claim add", json!({ "edits": asked["claims"][0]["edits"] }));
    assert_eq!(claimed["returned"], 1);
    assert_eq!(seeker.status(title), "scored");
}

#[test]
fn a_job_comes_back_when_its_rule_goes_or_stays_for_the_reason_that_holds() {
    let seeker = Seeker::new();
    let rule = seeker.ok(&["pref", "set", "skip", "title", "maps"]);
    let (back, far) = ("Backend Engineer, Maps", "Platform Engineer, Maps");
    seeker.watch(
        "acme",
        &[
            job(101, back, "Austin, TX", STRONG),
            job(102, far, "Austin, TX", &format!("{STRONG} You join the on-call rota.")),
        ],
    );
    assert_eq!(seeker.sweep()["dropped"], 2);
    seeker.ok(&["pref", "rm", &rule["id"].to_string()]);
    seeker.wish("deal_breakers", json!(["on-call"]));
    assert_eq!(seeker.sweep()["returned"][0]["job"].to_string(), seeker.id(back));
    assert_eq!(seeker.status(far), "dropped");
    assert!(has(&seeker.last_event(far)["reason"], "deal-breakers"));
}

#[test]
fn a_lead_that_was_dropped_by_its_title_is_checked_at_the_employer_when_it_comes_back() {
    let seeker = Seeker::new();
    let title = "Database Administrator";
    seeker.web.always(&format!("{}/101", board_route("acme")), Answer::json(job(101, title, "Austin, TX", STRONG)));
    seeker.watch_feed(&[(title, &address(101), "A teaser")]);
    assert_eq!(seeker.sweep()["dropped"], 1);
    seeker.wish("target_titles", json!([title]));
    let report = seeker.sweep();
    assert_eq!((&report["returned_count"], &report["audit"]), (&json!(1), &json!([])));
    assert_eq!(seeker.status(title), "queued");
}

#[test]
fn what_an_earlier_release_misread_comes_back() {
    let seeker = Seeker::new();
    let (notice, closed) = ("We are not accepting applications from people in Utah.", "This job has expired.");
    let jobs = [
        job(101, "Backend Engineer, Open", "Austin, TX", &format!("{STRONG} {notice}")),
        job(102, "Backend Engineer, Shut", "Austin, TX", &format!("{STRONG} {closed}")),
    ];
    seeker.ok(&["config", "set", "sweep.per_day", "0"]);
    seeker.watch("acme", &jobs);
    seeker.sweep();
    let db = rusqlite::Connection::open(seeker.path("data/tracker.db")).unwrap();
    let open = seeker.id("Backend Engineer, Open");
    db.execute_batch(&format!(
        "UPDATE postings SET posting = json_set(json_remove(posting, '$.maybe_closed'), '$.closed', '{notice}')
            WHERE role = {open};
        INSERT INTO events (role, at, actor, kind, status, closure, evidence)
            VALUES ({open}, unixepoch(), 'sweep', 'status', 'closed', 'role_closed', '{notice}');
        UPDATE roles SET status = 'closed', closure = 'role_closed' WHERE id = {open};
        DELETE FROM judged_drops"
    ))
    .unwrap();
    assert_eq!(seeker.sweep()["returned_count"], 1);
    assert_eq!(["Backend Engineer, Open", "Backend Engineer, Shut"].map(|it| seeker.status(it)), ["scored", "closed"]);
    let fit = &seeker.job("Backend Engineer, Open")["fit"];
    assert_eq!((&fit["blockers"], &fit["flags"][0]["quotes"]), (&json!([]), &json!([notice])));
}
