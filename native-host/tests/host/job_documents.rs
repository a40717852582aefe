//! Letters, CVs, reviews and checks, with no model and with a scripted one.

use serde_json::{Value, json};

use crate::server::{Answer, Server};
use crate::user::*;

const ADVERT: &str = "Senior Backend Engineer\nYou will build the services that move freight for our 3,500 customers.\n\
Requirements\nRust and PostgreSQL in production\nKubernetes\nExperience with Elixir\nThe salary is $170,000 a year.";
const GERMAN: &str = "Backend Engineer (m/w/d)\nWir suchen dich für unser Team in Köln, und du entwickelst mit uns die \
Dienste für unsere Kunden.\nDein Profil\nDu hast Erfahrung mit Rust und mit PostgreSQL.\nDu kennst dich mit Kubernetes aus.";

fn track(user: &User, company: &str, text: &str) {
    let (mut panel, url) = (user.panel(), format!("https://jobs.example/{}", company.replace(' ', "-")));
    let card = panel.ok("card get", json!({ "subject": { "pasted": { "url": url, "text": text } }, "screening": [] }));
    let mut posting = card["posting"].clone();
    posting["company"] = company.into();
    panel.ok("job save", json!({ "job": { "posting": posting } }));
}

fn writer() -> User {
    let user = User::with_profile();
    user.ok(&["cv", "add", CV]);
    track(&user, "Tern Freight", ADVERT);
    user
}

/// It says each of these in turn, and then the last for good.
pub fn with_model(user: &User, replies: &[&str]) -> Server {
    let server = Server::start();
    server.always(&format!("{}/v1/models", server.address), Answer::json(json!({ "data": [{ "id": "scripted" }] })));
    let reply =
        |text| Answer::json(json!({ "choices": [{ "message": { "content": text }, "finish_reason": "stop" }] }));
    server.in_turn(&format!("{}/v1/chat/completions", server.address), replies.iter().map(reply).collect());
    user.ok(&["model", "set", &server.address.to_string()]);
    server
}

fn failed(user: &User) -> Vec<String> {
    let (exit, checked) = user.json(&["job", "check", "1"]);
    let checks = checked["checks"].as_array().unwrap_or_else(|| panic!("{checked}")).iter();
    let names: Vec<String> =
        checks.filter(|it| it["faults"] != json!([])).map(|it| it["name"].as_str().unwrap().into()).collect();
    assert_eq!(exit, Some(i32::from(!names.is_empty())));
    names
}

fn rewrite(user: &User, from: &str, to: &str) {
    user.write("mine.txt", user.ok(&["cover-letter", "1"])["text"].as_str().unwrap().replace(from, to));
    user.ok(&["cover-letter", "1", "--from", "mine.txt"]);
}

#[test]
fn with_no_model_the_template_is_filled_in_the_postings_language() {
    let user = writer();
    let letter = user.ok(&["cover-letter", "tern", "--pdf"]);
    let text = letter["text"].as_str().unwrap();
    assert!(
        text.contains("900 ms to 120 ms") && !text.contains("Elixir") && letter["gaps"].to_string().contains("Elixir"),
        "{letter}"
    );
    assert!(
        letter["remarks"] == json!([]) && user.path("Alex-Example-Cover-letter-Tern-Freight.pdf").exists(),
        "{letter}"
    );
    assert!(failed(&user).is_empty());

    track(&user, "Rheinwerk", GERMAN);
    assert!(user.text(&["cover-letter", "2"]).contains("Mit freundlichen Grüßen"));
    assert!(user.fails(&["cover-letter", "engineer"], "bad_input").contains("Several jobs"));
    user.write("data/templates/letter-de.txt", "Guten Tag,\n\n{wetter}\n");
    assert!(user.fails(&["cover-letter", "2", "--again"], "storage").contains("letter-de.txt"));
    assert!(user.text(&["cover-letter", "2"]).contains("Mit freundlichen Grüßen"));
}

#[test]
fn each_check_fails_for_its_own_cause_and_an_edit_voids_a_verdict() {
    let user = writer();
    track(&user, "Globex Shipping", ADVERT);
    user.ok(&["cover-letter", "2"]);
    for (from, to, check) in [
        ("900 ms", "3,500 customers", "Grounded"),
        ("900 ms", "900 ms \u{2014} passionately \u{2014}", "Linted"),
        ("Tern Freight", "Globex Shipping", "The right company"),
    ] {
        user.ok(&["cover-letter", "1", "--again"]);
        rewrite(&user, from, to);
        assert!(failed(&user).contains(&check.to_owned()), "{check}");
    }
    user.ok(&["cover-letter", "1", "--again"]);
    user.ok(&["job", "review", "1", "fail", "--notes", "Too dry"]);
    assert_eq!(failed(&user), ["No failed review"]);
    rewrite(&user, "Dear", "Hello");
    assert_eq!(user.ok(&["job", "check", "1"])["verdict"]["is_void"], true);
    user.ok(&["job", "review", "1", "pass"]);
    user.write("diploma.pdf", "%PDF-1.4\n% A diploma\n%%EOF");
    user.ok(&["cv", "add", "diploma.pdf", "--kind", "certificate"]);
    assert_eq!(user.ok(&["job", "check", "1"])["verdict"]["is_void"], true);

    user.ok(&["pref", "set", "skip", "phrase", "Elixir"]);
    user.ok(&["cv", "rm", "cv.pdf"]);
    assert_eq!(failed(&user), ["Documents present", "No blocker"]);
    user.write("scan.pdf", "%PDF-1.4\n%%EOF");
    user.ok(&["cv", "add", "scan.pdf"]);
    assert_eq!(failed(&user), ["PDFs have text", "No blocker"]);
}

#[test]
fn lint_exits_with_1_on_an_error_and_its_rules_are_adjustable() {
    let user = User::new();
    user.write("letter.txt", b"Sehr geehrte Frau M\xfcller,\r\n\r\nhiermit bewerbe ich mich als Koch.\r\n");
    let (exit, remarks) = user.json(&["lint", "letter.txt"]);
    assert_eq!((exit, &remarks[0]["line"]), (Some(1), &json!(3)));
    user.write("data/config.toml", format!("[lint]\noff = [{}]\n", remarks[0]["rule"]));
    assert_eq!(user.json(&["lint", "letter.txt"]).0, Some(0));
    user.write("data/config.toml", "[lint]\n\nof = []\n");
    assert!(user.fails(&["lint", "letter.txt"], "storage").contains("line 3"));
}

#[test]
fn a_cv_is_tailored_listed_exported_and_logged() {
    let user = writer();
    assert!(
        user.ok(&["cv", "tailor", "1", "--dry-run"])["difference"].is_array() && user.ok(&["cv", "list"]) == json!([])
    );
    user.ok(&["cv", "tailor", "tern"]);
    assert_eq!(user.ok(&["cv", "list"])[0]["job"]["id"], 1);
    user.ok(&["cv", "export", "1", "--to", "mine.pdf"]);
    assert!(user.fails(&["cv", "export", "--to", "mine.pdf"], "bad_input").contains("exists"));
    assert_eq!(user.ok(&["cv", "scan", "mine.pdf"])["resume"]["work"][0]["name"], "Northgate Payments");
    assert!(
        user.fails(&["cv", "log", "1", "other.pdf"], "bad_input")
            .contains("Freight.pdf, Alex-Example-CV-Tern-Freight.docx, cv.pdf")
    );
    user.ok(&["cv", "log", "1", "cv.pdf"]);
    assert_eq!(user.ok(&["cv", "log"])[0]["name"], "cv.pdf");
    user.ok(&["cv", "tailor", "1", "--undo"]);
    assert_eq!(user.ok(&["cv", "list"]), json!([]));
    user.ok(&["cover-letter", "1"]);
    user.ok(&["job", "rm", "1", "--yes"]);
}

#[test]
fn prep_has_questions_weak_spots_and_logistics() {
    let user = writer();
    user.ok(&["interview", "add", "1", "--at", "2031-07-01 14:00", "--with", "Kim Lee"]);
    let sheet = user.text(&["prep", "Tern"]);
    for words in
        ["Likely questions", "Tell “", "Weak spots", "Elixir", "Questions to ask", "2031-07-01 14:00", "Kim Lee"]
    {
        assert!(sheet.contains(words), "no {words} in {sheet}");
    }
    user.fails(&["prep", "Initech"], "not_found");
}

#[test]
fn an_outside_review_is_stored_only_if_its_quotes_and_evidence_occur() {
    let user = writer();
    let review = |quote: &str, evidence: &str| {
        json!({ "score": 61, "summary": "Close.", "requirements": [{ "quote": quote, "met": "yes", "evidence": evidence }] }).to_string()
    };
    let computed = user.ok(&["job", "show", "1"])["score"].clone();
    for wrong in [
        review("Ten years of Haskell", "Led a team of 5"),
        review("Kubernetes", "Led a team of 50"),
        "Looks good!".into(),
    ] {
        user.fails(&["job", "fit", "1", "--review", &wrong], "bad_input");
    }
    assert_eq!(user.ok(&["job", "show", "1"])["opinion"], Value::Null);
    user.ok(&["job", "fit", "1", "--review", &review("Kubernetes", "Led a team of 5")]);
    let job = user.ok(&["job", "show", "1"]);
    assert_eq!([&job["opinion"]["review"]["score"], &job["score"]], [&json!(61), &computed]);
}

#[test]
fn prose_is_tried_once_more_and_then_recorded_as_a_failure() {
    let user = writer();
    let server = with_model(&user, &["This job looks like a great fit!"]);
    user.fails(&["job", "fit", "1"], "other");
    let opinion = user.ok(&["job", "show", "1"])["opinion"].to_string();
    assert!(
        opinion.contains("failure") && !opinion.contains("great fit") && server.asked("completions").len() == 2,
        "{opinion}"
    );
    let letter = user.ok(&["cover-letter", "1"]);
    assert!(letter["author"] == "jobwalk" && letter["notes"].to_string().contains("no usable answer"), "{letter}");
}

#[test]
fn a_models_letter_is_sent_back_once_for_an_invention_and_waits_to_be_read() {
    let user = writer();
    let (boast, truth) =
        (r#"{"paragraphs":["I raised revenue by 40%."]}"#, r#"{"paragraphs":["I moved a ledger to Rust."]}"#);
    let _server = with_model(&user, &[boast, truth]);
    let letter = user.ok(&["cover-letter", "1"]);
    assert_eq!(
        [&letter["author"], &letter["accepted"], &letter["remarks"]],
        [&json!("scripted"), &json!(false), &json!([])]
    );
    assert_eq!(failed(&user), ["Documents present"]);
    user.ok(&["cover-letter", "1", "--accept"]);
    assert!(failed(&user).is_empty());
}

#[test]
fn the_sweep_writes_for_strong_finds_and_keeps_no_draft_with_an_invention() {
    let mut user = User::with_profile();
    let server = with_model(&user, &[r#"{"paragraphs":["I raised revenue by 40%."]}"#]);
    user.env.push(("JOBWALK_STAND_IN", server.address.to_string()));
    let job = |id: u32, title: &str, needs: &str| {
        let url = format!("https://job-boards.greenhouse.io/acme/jobs/{id}");
        json!({ "id": id, "title": title, "absolute_url": url, "location": { "name": "Austin, TX" }, "content": needs })
    };
    let jobs = [
        job(101, "Senior Backend Engineer", "You need Rust, PostgreSQL and Kubernetes."),
        job(102, "Software Engineer", "You need Java and PHP."),
    ];
    server.always("boards-api.greenhouse.io/v1/boards/acme/jobs", Answer::json(json!({ "jobs": jobs })));
    user.ok(&["source", "add", "https://boards.greenhouse.io/acme"]);
    let report = user.ok(&["sweep"]);
    let (written, id) = (report["strong"][0]["written"].to_string(), report["strong"][0]["job"].clone());
    assert!(written.contains("No review.") && written.contains("claimed too much"), "{written}");
    let mut panel = user.panel();
    let mut letter = |job: &Value| panel.ok("paper open", json!({ "job": job, "kind": "letter" }));
    assert!(letter(&id)["author"] == "jobwalk" && !letter(&id).to_string().contains("40%"));
    assert_eq!(letter(&report["fair"][0]["job"]), Value::Null);
}

#[test]
fn another_machine_needs_a_yes_which_holds_for_that_address_alone() {
    let user = writer();
    assert!(user.fails(&["model", "test"], "not_found").contains("No model is set up"));
    assert!(user.fails(&["model", "set", "https://models.example"], "refused").contains("another machine"));
    assert_eq!(user.ok(&["model", "set", "https://models.example", "--allow-remote"])["is_local"], false);
    let config = user.read("data/config.toml");
    user.write("data/config.toml", config.replace("url = \"https://models.example", "url = \"https://other.example"));
    assert!(user.fails(&["model", "test"], "refused").contains("not said yes"));
    user.ok(&["model", "off"]);
    assert_eq!(user.ok(&["model", "show"]), Value::Null);
}

#[test]
fn a_slow_call_does_not_keep_the_panels_others_waiting() {
    let user = writer();
    let server = with_model(&user, &[""]);
    server.always(&format!("{}/v1/chat/completions", server.address), Answer::Never);
    let mut panel = user.panel();
    panel.post(json!({ "protocol": 1, "id": 1, "command": "job fit", "args": { "id": 1 } }).to_string().as_bytes());
    while server.asked("completions").is_empty() {
        assert_eq!(panel.ok("job list", json!({}))[0]["id"], 1);
    }
    let replies = [panel.ask("model stop", json!({})), panel.receive()];
    assert!(replies.iter().any(|reply| reply["id"] == 1 && reply["error"]["message"] == "Stopped."), "{replies:?}");
    assert_eq!(user.ok(&["job", "show", "1"])["opinion"], Value::Null);
}

#[test]
fn a_word_file_reads_back_with_the_same_facts() {
    let user = User::with_profile();
    let [word, pdf] = ["cv.docx", "cv.pdf"].map(|name| {
        let file = user.path(name).display().to_string();
        user.ok(&["cv", "export", "--to", &file]);
        user.ok(&["cv", "scan", &file])["resume"].clone()
    });
    assert_eq!([&word["basics"]["phone"], &word["work"]], [&pdf["basics"]["phone"], &pdf["work"]]);
    assert_eq!(word["work"][0]["name"], "Northgate Payments");
}

#[test]
fn ones_own_letter_is_held_against_today_though_neither_it_nor_the_posting_has_a_date() {
    let user = User::with_profile();
    let mut profile: Value = serde_json::from_str(&user.read("data/profile.json")).unwrap();
    profile["certificates"] = json!([{ "name": "First Aid", "expires": "2020-06-30" }]);
    user.write("data/profile.json", profile.to_string());
    user.ok(&["job", "add", "--company", "Acme", "--title", "Engineer"]);
    let written = user.ok(&["cover-letter", "1", "--text", "Dear team,\n\nI hold a current First Aid certificate."]);
    assert!(written.to_string().contains("this has expired"), "{written}");
}
