//! The sweep, against a server that stands in for the boards.

mod again;
mod commute;
mod detached;
mod discovery;
mod failures;
mod finds;
mod leads;
mod queue;
mod routine;
mod search;

mod sources;

use crate::server::{self, Answer, Server};
use serde_json::{Value, json};

use crate::user::{APPLICANT, User};

const STRONG: &str = "You build payment services in Rust and Go, on PostgreSQL, Kafka and Kubernetes.";
const WEAK: &str = "You must have Java, Angular, PHP, Salesforce and Oracle.";
const FILLER: &str = "We make tools for clinics, and we plan our work together each week. ";

struct Seeker {
    user: User,
    web: Server,
}

impl std::ops::Deref for Seeker {
    type Target = User;

    fn deref(&self) -> &User {
        &self.user
    }
}

impl Seeker {
    fn new() -> Self {
        Seeker::wishing(json!({}))
    }

    /// The sample applicant, a backend engineer in Austin, with these keys added to `jobwalk`.
    fn wishing(wishes: Value) -> Self {
        let (mut user, web) = (User::new(), Server::start());
        user.env = vec![("JOBWALK_STAND_IN", web.address.to_string()), ("JOBWALK_PACE", "off".into())];
        let mut profile: Value = serde_json::from_slice(&std::fs::read(APPLICANT).unwrap()).unwrap();
        profile["jobwalk"]["target_titles"] = json!(["Backend Engineer", "Platform Engineer"]);
        profile["jobwalk"].as_object_mut().unwrap().extend(wishes.as_object().unwrap().clone());
        user.write("data/profile.json", profile.to_string());
        Seeker { user, web }
    }

    fn list(&self, board: &str, jobs: &[Value]) {
        self.web.always(&board_route(board), board_answer(jobs));
    }

    fn watch(&self, board: &str, jobs: &[Value]) {
        self.list(board, jobs);
        self.ok(&["source", "add", &format!("https://boards.greenhouse.io/{board}"), "--name", board]);
    }

    /// A feed on a site of many employers. Each item is a title, a link and a text.
    fn watch_feed(&self, items: &[(&str, &str, &str)]) {
        let item = |(title, link, text): &(&str, &str, &str)| {
            format!(
                "<item><title>{title}</title><link>{link}</link><description><![CDATA[{text}]]></description></item>"
            )
        };
        let items: String = items.iter().map(item).collect();
        let feed = format!(r#"<rss version="2.0"><channel><title>Jobs</title>{items}</channel></rss>"#);
        self.web.always("board.example/jobs.rss", Answer::ok(feed));
        self.ok(&["source", "add", "https://board.example/jobs.rss", "--name", "Feed"]);
    }

    fn sweep(&self) -> Value {
        self.ok(&["sweep"])
    }

    fn jobs(&self) -> Vec<Value> {
        self.ok(&["job", "list", "--all"]).as_array().unwrap().clone()
    }

    fn job(&self, title: &str) -> Value {
        let listed = self.jobs().into_iter().find(|job| job["title"] == title).unwrap_or_else(|| panic!("no {title}"));
        self.ok(&["job", "show", &listed["id"].to_string()])
    }

    fn wish(&self, key: &str, value: Value) {
        let mut profile: Value = serde_json::from_str(&self.read("data/profile.json")).unwrap();
        profile["jobwalk"][key] = value;
        self.write("data/profile.json", profile.to_string());
    }

    fn status(&self, title: &str) -> Value {
        self.jobs().into_iter().find(|job| job["title"] == title).unwrap()["status"].clone()
    }

    fn id(&self, title: &str) -> String {
        self.jobs().into_iter().find(|job| job["title"] == title).unwrap()["id"].to_string()
    }

    fn last_event(&self, title: &str) -> Value {
        self.job(title)["events"].as_array().unwrap().last().unwrap().clone()
    }
}

fn board_route(board: &str) -> String {
    format!("boards-api.greenhouse.io/v1/boards/{board}/jobs")
}

fn board_answer(jobs: &[Value]) -> Answer {
    Answer::json(json!({ "jobs": jobs, "meta": { "total": jobs.len() } }))
}

fn address(id: u32) -> String {
    format!("https://job-boards.greenhouse.io/acme/jobs/{id}")
}

fn advert(text: &str) -> String {
    format!("<p>{}</p><h3>Requirements</h3><p>{text}</p>", FILLER.repeat(10))
}

fn job(id: u32, title: &str, place: &str, text: &str) -> Value {
    let content = advert(text).replace('<', "&lt;").replace('>', "&gt;");
    json!({ "id": id, "title": title, "absolute_url": address(id), "location": { "name": place }, "content": content })
}

/// Strong matches, numbered from `first`.
fn matches(first: u32, count: u32) -> Vec<Value> {
    (first..first + count).map(|id| job(id, &format!("Backend Engineer {id}"), "Austin, TX", STRONG)).collect()
}

fn has(value: &Value, words: &str) -> bool {
    value.as_str().is_some_and(|text| text.contains(words))
}
