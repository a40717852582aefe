//! Leads from feeds and alerts, which only the employer's posting confirms.

use dom::Snapshot;

use super::*;

fn employer_has(seeker: &Seeker, job: Value) {
    seeker.web.always(&format!("{}/{}", board_route("acme"), job["id"]), Answer::json(job));
}

fn linking(id: u32) -> String {
    format!(r#"<p>Location: Remote</p><p>{STRONG}</p><a href="{}">Apply</a>"#, address(id))
}

#[test]
fn the_employers_hybrid_beats_an_aggregators_remote() {
    let seeker = Seeker::wishing(json!({ "modes": ["remote"] }));
    let lead = |id: u32, title: &str| {
        let url = format!("https://remotive.com/remote-jobs/software-dev/engineer-{id}");
        json!({ "id": id, "url": url, "title": title, "company_name": "Acme", "candidate_required_location": "USA", "description": linking(id) })
    };
    let leads = [lead(101, "Backend Engineer"), lead(102, "Backend Engineer, Billing")];
    seeker.web.always("remotive.com/api/remote-jobs", Answer::json(json!({ "job-count": 2, "jobs": leads })));
    seeker.ok(&["source", "add", "remotive", "--keywords", "backend"]);
    employer_has(&seeker, job(101, "Backend Engineer", "Austin, TX", &format!("{STRONG}</p><p>Hybrid (8 days/month)")));
    employer_has(&seeker, job(102, "Backend Engineer, Billing", "Remote, US", STRONG));
    let report = seeker.sweep();
    let event = seeker.last_event("Backend Engineer");
    assert_eq!([&event["status"], &event["evidence"]], ["dropped", "Hybrid (8 days/month)"]);
    assert_eq!(report["drops"][0]["example"]["words"], "Hybrid (8 days/month)");
    let confirmed = seeker.job("Backend Engineer, Billing");
    assert_eq!([&confirmed["status"], &confirmed["url"]], [&json!("queued"), &json!(address(102))]);
}

#[test]
fn a_limit_in_the_last_paragraph_drops_a_remote_job() {
    let seeker = Seeker::new();
    let limit = "You must be based in Canada for this role.";
    seeker.watch("acme", &[job(101, "Backend Engineer", "Remote", &format!("{STRONG}</p><p>{limit}"))]);
    seeker.sweep();
    assert_eq!(seeker.last_event("Backend Engineer")["evidence"], limit);
}

#[test]
fn one_job_from_a_feed_and_from_its_board_counts_once() {
    let seeker = Seeker::new();
    let jobs =
        [job(101, "Backend Engineer", "Austin, TX", STRONG), job(102, "Platform Engineer", "Austin, TX", STRONG)];
    seeker.watch("acme", &jobs);
    employer_has(&seeker, jobs[0].clone());
    seeker.watch_feed(&[
        ("Acme: Backend Engineer", "https://board.example/jobs/1", &linking(101)),
        ("Acme: Platform Engineer", "https://board.example/jobs/2", &advert(STRONG)),
    ]);
    let report = seeker.sweep();
    assert_eq!([&report["strong_count"], &report["queued"]], [2, 2]);
    assert_eq!((&report["drops"][0]["reason"], &report["drops"][0]["count"]), (&json!("Seen before"), &json!(2)));
    assert_eq!(seeker.ok(&["brief"])["twins"], json!([]));
}

#[test]
fn a_closed_posting_is_not_live_because_its_header_says_apply() {
    let seeker = Seeker::new();
    let url = "https://acme.teamtailor.com/jobs/556677-backend-engineer";
    let page = crate::user::advert("Backend Engineer", &advert(STRONG));
    let page =
        page.replace("<h1>", "<header><a href=apply>Apply</a></header><p>This position is no longer active</p><h1>");
    seeker.web.always(&url["https://".len()..], Answer::html(page));
    seeker.watch_feed(&[("Acme: Backend Engineer", url, STRONG)]);
    let report = seeker.sweep();
    assert_eq!([&report["queued"], &report["dropped"]], [0, 1]);
    let event = seeker.last_event("Backend Engineer");
    assert_eq!([&event["closure"], &event["evidence"]], ["role_closed", "This position is no longer active"]);
}

#[test]
fn a_posting_that_cannot_be_fetched_today_is_tried_again_and_at_last_left_to_a_browser() {
    let seeker = Seeker::new();
    seeker.watch_feed(&[
        ("Acme: Backend Engineer", &address(101), STRONG),
        ("Acme: Platform Engineer", &address(102), STRONG),
    ]);
    let down = Answer::status(503, "").with("Retry-After: 0");
    [101, 102].iter().for_each(|id| seeker.web.always(&format!("{}/{id}", board_route("acme")), down.clone()));
    assert!(has(&seeker.sweep()["headline"], "2 still to be checked"));
    employer_has(&seeker, job(101, "Backend Engineer", "Austin, TX", STRONG));
    assert_eq!(seeker.sweep()["queued"], 1);
    let last = seeker.sweep();
    assert!(last["later"] == 0 && has(&last["needs"][0]["text"], "Open Platform Engineer at Acme"), "{last}");
}

const ALERT: &str = "From: LinkedIn Job Alerts <jobalerts-noreply@linkedin.com>\r\nSubject: backend engineer\r\n\
Content-Type: text/plain\r\n\r\nYour job alert for backend engineer\r\n\r\n\
Backend Engineer\r\nGlobex\r\nAustin, TX\r\n\
View job: https://www.linkedin.com/comm/jobs/view/4000000001/?midToken=SECRET1&otpToken=SECRET2\r\n\r\n\
---------------------------------------------------------\r\n\r\n\
Platform Engineer\r\nInitech\r\nAustin, TX\r\n\
View job: https://www.linkedin.com/comm/jobs/view/4000000002/?midToken=SECRET1\r\n\r\n\
---------------------------------------------------------\r\n\r\n\
Unsubscribe: https://mailer.example/unsubscribe?id=SECRET3\r\n";

#[test]
fn an_alert_waits_for_a_browser_and_the_panel_completes_it() {
    let seeker = Seeker::wishing(json!({ "deal_breakers": ["night shifts"] }));
    seeker.write("alerts/one.eml", ALERT);
    seeker.ok(&["source", "add", "alerts"]);
    let report = seeker.sweep();
    assert!(report["new"] == 2 && has(&report["needs"][0]["text"], "with the panel"), "{report}");
    assert!(seeker.web.asked("").is_empty());
    let stored = ["tracker.db", "tracker.db-wal"].map(|name| std::fs::read(seeker.path(&format!("data/{name}"))));
    assert!(!stored.iter().flatten().any(|bytes| bytes.windows(6).any(|some| some == b"SECRET")));

    let mut panel = seeker.panel();
    let mut open = |slug: &str, title: &str, text: &str| {
        let html = crate::user::advert(title, &advert(text)).replace("Zürich", "Austin").replace("CH", "US");
        let frames = [Snapshot::from_html(&html, &format!("https://www.linkedin.com/jobs/view/{slug}/?refId=x"))];
        panel.ok("card get", json!({ "subject": { "page": { "frames": frames, "insist": false } }, "screening": [] }))
    };
    let fitting = open("backend-engineer-at-globex-4000000001", "Backend Engineer", STRONG);
    assert!(fitting["role"]["score"].as_u64() > Some(70) && fitting["role"]["status"] == "found", "{fitting}");
    let blocked = open("4000000002", "Platform Engineer", "You cover night shifts.");
    assert!(blocked["role"]["status"] == "dropped" && blocked["refusals"].to_string().contains("The sweep dropped"));
    assert_eq!(panel.ok("sweep get", json!({}))["unchecked_count"], 0);
    assert_eq!(seeker.text(&["sweep"]).lines().count(), 3);
}

#[test]
fn no_link_or_redirect_reaches_a_private_address_that_was_not_set_up() {
    let mut seeker = Seeker::new();
    seeker.user.env.clear();
    let (own, other) = (seeker.web.address, Server::start());
    let item = |title: &str, link: String| format!("<item><title>Acme: {title}</title><link>{link}</link></item>");
    let items = [
        item("Backend Engineer", format!("http://{}/direct", other.address)),
        item("Platform Engineer", format!("http://{own}/hop")),
        item("Senior Backend Engineer", format!("http://localhost:{}/named", other.address.port())),
    ];
    let feed = format!(r#"<rss version="2.0"><channel><title>Jobs</title>{}</channel></rss>"#, items.concat());
    seeker.web.always(&format!("{own}/feed"), Answer::ok(feed));
    seeker.web.always(&format!("{own}/hop"), Answer::redirect(&format!("http://{}/redirected", other.address)));
    seeker.ok(&["source", "add", &format!("http://{own}/feed")]);
    assert_eq!(seeker.sweep()["new"], 3);
    assert_eq!((seeker.web.asked("hop").len(), other.asked("").len()), (1, 0));
}

#[test]
fn a_redirect_to_linkedin_is_not_followed() {
    let seeker = Seeker::new();
    seeker.web.always("board.example/jobs/1", Answer::redirect("https://www.linkedin.com/jobs/view/4000000001"));
    seeker.watch_feed(&[("Acme: Backend Engineer", "https://board.example/jobs/1", STRONG)]);
    seeker.sweep();
    assert_eq!((seeker.web.asked("jobs/1").len(), seeker.web.asked("linkedin").len()), (1, 0));
    assert!(seeker.fails(&["source", "add", "https://www.linkedin.com/jobs/search"], "bad_input").contains("alert"));
}
