//! Which job `card get` takes a page to be about.

use dom::Snapshot;
use serde_json::{Value, json};

use crate::user::*;

const POSTING: &str = "https://job-boards.greenhouse.io/acme/jobs/4012345";
const FORM: &str = "https://boards.greenhouse.io/embed/job_app?for=acme&token=4012345";
const OTHER_FORM: &str = "https://boards.greenhouse.io/embed/job_app?for=acme&token=4099999";
const BARE: &str = "<form><label>Name <input></label></form>";

fn long_text() -> String {
    "You will care for patients on our night ward. ".repeat(12)
}

fn card(panel: &mut Panel, html: &str, url: &str, has_form: bool, came_from: &Value) -> Value {
    let page = json!({ "frames": [Snapshot::from_html(html, url)], "came_from": came_from, "insist": false });
    panel.ok(
        "card get",
        json!({ "subject": { "page": page }, "form_url": has_form.then_some(url), "screening": ["Why?"] }),
    )
}

fn nurse(panel: &mut Panel) -> Value {
    card(panel, &advert("Nurse", &long_text()), POSTING, false, &Value::Null)["posting"].clone()
}

#[test]
fn a_posting_gets_a_card_and_nothing_is_stored() {
    let user = User::with_profile();
    let mut panel = user.panel();
    let shown = card(&mut panel, &advert("Nurse", &long_text()), POSTING, false, &Value::Null);
    assert!(shown["fit"]["score"].is_u64());
    assert_eq!(
        [&shown["role"], &shown["refusals"], &shown["posting"]["screening"]],
        [&json!(null), &json!([]), &json!(["Why?"])]
    );
    assert_eq!(card(&mut panel, "<p>News</p>", "https://news.example/", false, &Value::Null), Value::Null);
    assert_eq!(user.ok(&["job", "list", "--all"]), json!([]));
}

#[test]
fn broken_files_cost_the_score_but_not_the_card() {
    let user = User::new();
    user.write("data/profile.json", "{");
    user.write("data/config.toml", "[");
    let mut panel = user.panel();
    let shown = card(&mut panel, &advert("Nurse", &long_text()), POSTING, false, &Value::Null);
    assert_eq!((&shown["posting"]["title"], &shown["fit"]), (&json!("Nurse"), &Value::Null));
    assert_eq!(panel.ask("applicant get", json!({}))["error"]["code"], "storage");
}

#[test]
fn a_form_belongs_to_the_job_that_led_there_unless_it_is_another() {
    let user = User::new();
    let mut panel = user.panel();
    let nurse = nurse(&mut panel);
    for (html, url, is_nurse) in [
        (BARE.to_owned(), FORM, true),
        (BARE.to_owned(), "https://acme.example/apply", true),
        (advert("Nurse", "Apply below."), "https://acme.example/apply", true),
        (BARE.to_owned(), OTHER_FORM, false),
        (advert("Nurse", "Apply below."), OTHER_FORM, false),
        (advert("Cook", "Apply below."), "https://acme.example/apply", false),
    ] {
        assert_eq!(
            card(&mut panel, &html, url, true, &nurse)["posting"]["text"] == nurse["text"],
            is_nurse,
            "{url} {html}"
        );
    }
}

#[test]
fn a_tracked_job_is_found_from_its_form_and_fills_in_a_poorer_page() {
    let user = User::new();
    let mut panel = user.panel();
    let nurse = nurse(&mut panel);
    panel.ok("job save", json!({ "job": { "posting": nurse } }));
    user.ok(&["job", "add", "--company", "ACME Inc.", "--title", "Cook"]);
    for html in [BARE.to_owned(), advert("Nurse", "Apply below.")] {
        let shown = card(&mut panel, &html, FORM, true, &Value::Null);
        assert_eq!((&shown["role"]["id"], &shown["posting"]["text"]), (&json!(1), &nurse["text"]));
        assert_eq!((shown["history"].as_array().unwrap().len(), &shown["history"][0]["title"]), (1, &json!("Cook")));
    }
}

#[test]
fn a_draft_names_the_job_of_a_later_step() {
    let user = User::new();
    let mut panel = user.panel();
    let step = "https://acme.example/apply/2";
    assert_eq!(card(&mut panel, BARE, step, true, &Value::Null)["refusals"][0]["code"], "unknown_role");
    let draft = json!({ "job": { "posting": nurse(&mut panel) }, "steps": [{ "url": step }] });
    panel.ok("draft save", json!({ "draft": draft }));
    panel.ok("button pass", json!({ "url": step, "caption": "Onward" }));
    let shown = card(&mut panel, BARE, step, true, &Value::Null);
    assert_eq!(
        [&shown["posting"]["title"], &shown["draft"]["steps"][0]["url"], &shown["passing"][0]],
        ["Nurse", step, "Onward"]
    );
}
