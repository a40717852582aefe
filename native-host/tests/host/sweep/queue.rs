//! What enters the queue, what leaves it, and what is said beside a job that waits there.

use super::*;

fn caution_of(seeker: &Seeker, title: &str) -> Value {
    let (brief, id) = (seeker.ok(&["brief"]), seeker.job(title)["id"].clone());
    let mut cautions = brief["cautions"].as_array().unwrap().iter();
    cautions.find(|it| it["job"] == id).map(|it| it["words"].clone()).unwrap_or_default()
}

#[test]
fn a_job_that_is_likely_ruled_out_is_neither_queued_nor_dropped_and_its_line_says_why() {
    let (seeker, title) = (Seeker::new(), "Backend Engineer, Vault");
    seeker
        .watch("acme", &[job(101, title, "Austin, TX", &format!("{STRONG} The salary is $90,000 a year. It varies."))]);
    let report = seeker.sweep();
    assert_eq!(seeker.status(title), "scored");
    let find = if report["strong_count"] == 1 { &report["strong"][0] } else { &report["fair"][0] };
    assert!(has(&find["caution"], "under your floor"), "{report}");
    assert!(seeker.text(&["report"]).contains("under your floor"));
}

#[test]
fn a_queued_job_that_is_ruled_out_later_is_dropped_or_marked_if_the_person_has_taken_it_up() {
    let seeker = Seeker::new();
    let [untouched, mine] = ["Backend Engineer, Maps", "Backend Engineer, Ads"];
    let paid = |id, title| job(id, title, "Austin, TX", &format!("{STRONG} The salary is $160,000 a year."));
    seeker.watch("acme", &[paid(101, untouched), paid(102, mine)]);
    assert_eq!(seeker.sweep()["queued"], 2);
    assert_eq!(caution_of(&seeker, mine), Value::Null);
    seeker.ok(&["job", "note", &seeker.id(mine), "Ask Kim about it"]);

    seeker.wish("pay", json!({ "floor": 200000, "currency": "USD" }));
    assert!(has(&caution_of(&seeker, untouched), "Ruled out: "));
    let report = seeker.sweep();
    assert_eq!(report["headline"], "Nothing new from 1 source. With earlier finds: 1 dropped.");
    assert!(has(&report["gone_from_the_queue"][0]["words"], "under your floor"));
    assert_eq!([untouched, mine].map(|title| seeker.status(title)), ["dropped", "queued"]);
    assert!(has(&caution_of(&seeker, mine), "Ruled out: ") && report["audit"] == json!([]));

    seeker.wish("pay", json!({ "floor": 150000, "currency": "USD" }));
    assert_eq!(seeker.sweep()["returned_count"], 1);
}

#[test]
fn what_the_gate_holds_back_says_so_in_the_report_and_in_the_queue() {
    let seeker = Seeker::new();
    seeker.watch("acme", &matches(101, 2));
    seeker.sweep();
    seeker.ok(&["job", "set", &seeker.id("Backend Engineer 101"), "--status", "applied"]);
    seeker.list("acme", &matches(101, 3));
    assert!(has(&seeker.sweep()["strong"][0]["caution"], "another application open"));
    assert!(has(&caution_of(&seeker, "Backend Engineer 102"), "another application open"));
}

#[test]
fn a_job_that_leaves_a_careers_page_is_closed_only_if_its_own_page_has_gone() {
    let seeker = Seeker::new();
    let titles = ["Backend Engineer, Maps", "Backend Engineer, Ads", "Backend Engineer, Mail"];
    let list = |count: usize| {
        let link = |(at, title)| format!(r#"<li><a href="/jobs/{at}">{title}</a></li>"#);
        let links: String = titles.iter().enumerate().take(count).map(link).collect();
        let page = format!("<title>Careers</title><h1>Open positions</h1><ul>{links}</ul>");
        seeker.web.always("acme.example/careers", Answer::html(page));
    };
    for (at, title) in titles.iter().enumerate() {
        let page = format!("<title>{title}</title><h1>{title}</h1><p>Location: Austin, TX</p>{}", advert(STRONG));
        seeker.web.always(&format!("acme.example/jobs/{at}"), Answer::html(page));
    }
    list(3);
    seeker.ok(&["source", "add", "https://acme.example/careers", "--name", "Acme", "--yes"]);
    assert_eq!(seeker.sweep()["queued"], 3);

    list(1);
    seeker.web.always("acme.example/jobs/2", Answer::status(404, ""));
    let report = seeker.sweep();
    assert_eq!(titles.map(|title| seeker.status(title)), ["queued", "queued", "closed"]);
    assert!(has(&report["gone_from_the_queue"][0]["words"], "its own page"));
    assert!(has(&report["gone_from_the_queue"][0]["name"], titles[2]) && report["is_news"] == true, "{report}");
}
