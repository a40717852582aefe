use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::{Value, json};

use crate::user::*;

pub const SHEET: &str = "Date,Company,Title,URL,Source,Score,Status,Applied date,Response,Salary,Notes
2026-03-01,Acme,Dev,https://acme.test/jobs/1,Otta,4.2/5,No offer,2026-03-02,2026-03-20,70k,Ask Kim
2026-04-01,Globex,Dev,,,,Applied,,,,=1+1
2026-06-01,Globex,Dev,,,,offer declined,,,,
,Hooli,Lead,,,,Saved,,,,
2026-04-02,Initech,Dev,https://initech.test/careers,,,Interview,,,,
2026-04-02,Initech,Lead,https://initech.test/careers,,,Skip,,,,
";

fn counts(report: &Value) -> [u64; 3] {
    ["added", "updated", "unchanged"].map(|count| report[count].as_u64().unwrap())
}

fn import(user: &User, sheet: &str) -> [u64; 3] {
    user.write("jobs.csv", sheet);
    counts(&user.ok(&["import", "jobs.csv", "--yes"]))
}

fn show(user: &User, id: u32) -> Value {
    user.ok(&["job", "show", &id.to_string()])
}

#[test]
fn no_offer_is_no_offer_and_a_second_import_doubles_nothing() {
    let user = User::new();
    assert_eq!(import(&user, SHEET), [6, 0, 0]);
    let all = || (1..=6).map(|id| show(&user, id)).collect::<Vec<_>>();
    let first = all();
    assert_eq!([&first[0]["status"], &first[0]["closure"]], ["closed", "rejected"]);
    assert_eq!(first[0]["notes"][0]["text"], "Salary: 70k\n\nAsk Kim");
    let event = |event: &Value| ["at", "actor", "kind", "evidence"].map(|key| event[key].as_str().unwrap()).join(" ");
    assert_eq!(
        first[0]["events"].as_array().unwrap().iter().map(|each| event(each)[..10].to_owned()).collect::<Vec<_>>(),
        ["2026-03-01", "2026-03-02", "2026-03-20", "2026-03-20"]
    );
    assert!(event(&first[0]["events"][1]).ends_with(" import status jobs.csv, line 2"));
    assert_eq!(import(&user, SHEET), [0, 0, 6]);
    assert_eq!(all(), first);
}

#[test]
fn a_preview_tells_the_same_and_keeps_nothing() {
    let user = User::new();
    user.write("jobs.csv", SHEET);
    assert!(user.text(&["import", "jobs.csv"]).contains("only a preview"));
    let mut preview = user.ok(&["import", "jobs.csv"]);
    assert_eq!(user.ok(&["job", "list", "--all"]), json!([]));
    assert_eq!(std::mem::replace(&mut preview["applied"], json!(true)), false);
    assert_eq!(user.ok(&["import", "jobs.csv", "--yes"]), preview);
}

#[test]
fn a_row_moves_a_job_only_forwards_and_never_against_the_user() {
    let user = User::new();
    let sheet = |a: &str, b: &str| {
        format!(
            "Company,Title,URL,Date,Status\nAcme,Dev,https://a.test/1?utm_source={},2026-03-01,{a}\nGlobex,Dev,,2026-03-01,{b}",
            a.len()
        )
    };
    import(&user, &sheet("Applied", "Applied"));
    user.ok(&["job", "set", "2", "--status", "queued", "--title", "Developer"]);
    assert_eq!(import(&user, &sheet("Interview", "Rejected")), [0, 1, 1]);
    assert_eq!(import(&user, &sheet("Skip", "Applied")), [0, 0, 2]);
    assert_eq!([&show(&user, 1)["status"], &show(&user, 2)["status"]], ["interviewing", "queued"]);
}

#[test]
fn a_row_that_gains_a_date_or_an_address_stays_one_job() {
    let user = User::new();
    assert_eq!(import(&user, "Company,Title,Applied,URL\nAcme,Dev,,\nGlobex,Dev,2026-03-01,"), [2, 0, 0]);
    let later = "Company,Title,Applied,URL\nAcme Inc.,Dev,2026-03-01,\nGlobex,Dev,2026-03-01,https://a.test/1
        Globex,Dev,2026-03-01,https://a.test/2";
    assert_eq!(import(&user, later), [1, 2, 0]);
    assert_eq!(import(&user, later), [0, 0, 3]);
}

#[test]
fn an_ambiguous_date_is_asked_about() {
    let user = User::new();
    let sheet = "Company,Title,Applied\nAcme,Dev,03/04/2026";
    user.write("jobs.csv", sheet);
    let message = user.fails(&["import", "jobs.csv", "--yes"], "bad_input");
    assert!(["line 2", "03/04/2026", "--date-order"].iter().all(|part| message.contains(part)), "{message}");
    let files = json!([{ "name": "jobs.csv", "base64": STANDARD.encode(sheet) }]);
    let mut panel = user.panel();
    let asked = panel.ok("import files", json!({ "files": files, "apply": true }));
    assert_eq!([&asked["ambiguous_date"], &asked["applied"]], [&json!("03/04/2026"), &json!(false)]);
    let done = panel.ok("import files", json!({ "files": files, "apply": true, "date_order": "day_first" }));
    assert_eq!([&done["jobs"][0]["date"], &done["jobs"][0]["change"]], ["2026-04-03", "added"]);
}

#[test]
fn a_folder_brings_rules_answers_and_texts_once() {
    let user = User::new();
    user.write(
        "old/applied-log.md",
        "| date | company | role | source | action | status |\n|--|\n| 2026-03-01 | Acme | Dev | HN | Applied | Sent |",
    );
    user.write("old/queue/DROPPED-globex.md", "# Globex · Dev");
    user.write("old/outreach-preferences.md", "- Never apply to Initech\n- No cold apply: Hooli\n- Keep letters short");
    user.write("old/reusable-answers.md", "## Favourite editor?\nvi");
    user.write("old/profile.md", "Small teams.");
    user.write("data/profile.md", "Mine.");
    let first = user.ok(&["import", "old", "--yes"]);
    assert_eq!((counts(&first), &first["rules"], &first["texts"]), ([2, 0, 0], &json!(3), &json!(["profile.md"])));
    assert!(first["unread"][0]["reason"].as_str().unwrap().contains("need a profile"));
    user.ok(&["profile", "import", APPLICANT]);
    for answers in [1, 0] {
        let again = user.ok(&["import", "old", "--yes"]);
        assert_eq!((counts(&again), &again["rules"], &again["answers"]), ([0, 0, 2], &json!(0), &json!(answers)));
    }
    assert_eq!(user.read("data/profile.md"), "Mine.\n\nSmall teams.");
}

#[test]
fn an_export_imports_back_to_the_same_jobs() {
    let user = User::new();
    import(&user, SHEET);
    user.ok(&["export", "first.csv"]);
    assert!(user.read("first.csv").contains(",'=1+1\r\n"));
    user.fails(&["export", "first.csv"], "bad_input");
    user.fails(&["export", "data/tracker.db", "--format", "csv", "--force"], "bad_input");
    for name in ["out.csv", "out.xlsx"] {
        user.ok(&["export", name]);
        assert_eq!(counts(&user.ok(&["import", name, "--yes"])), [0, 0, 6]);
        let other = User::new();
        other.ok(&["import", user.path(name).to_str().unwrap(), "--yes"]);
        let download = other.panel().ok("export get", json!({ "format": "csv" }));
        let csv = STANDARD.decode(download["base64"].as_str().unwrap()).unwrap();
        assert_eq!(String::from_utf8(csv).unwrap(), user.read("first.csv"));
    }
}

fn sample(name: &str) -> String {
    format!("{}/tests/sheets/{name}", env!("CARGO_MANIFEST_DIR"))
}

fn jobs(user: &User) -> Vec<String> {
    let mut all = user.ok(&["job", "list", "--all"]).as_array().unwrap().clone();
    all.sort_by_key(|job| job["id"].as_u64());
    all.iter().map(|job| ["company", "title", "status"].map(|key| job[key].as_str().unwrap()).join("/")).collect()
}

#[test]
fn sheets_of_other_tools_and_habits() {
    for (name, expected) in [
        ("tick-columns.csv", "Tern/Driver/closed, Heron/Driver/offer, Kestrel/Driver/found"),
        ("trello.csv", "Tern Freight/Backend Engineer/applied, Heron Health/Data Analyst/interviewing"),
        ("notion-name-is-title.csv", "Tern Freight/Backend Engineer/applied, Tern Freight/Data Analyst/closed"),
        (
            "notion-name-is-company.csv",
            "Tern Freight/Backend Engineer/applied, Heron Health/Data Analyst/interviewing, Kestrel/PM/queued",
        ),
        ("two-cities.csv", "Tern Freight/Driver/closed, Tern Freight/Driver/interviewing"),
        ("same-link-two-companies.csv", "Heron Health/Nurse/applied, Kestrel/Midwife/offer"),
        ("ref-is-the-id.csv", "Tern Council/Planner/closed, Tern Council/Surveyor/interviewing"),
    ] {
        let user = User::new();
        let added = counts(&user.ok(&["import", &sample(name), "--yes"]))[0];
        assert_eq!(counts(&user.ok(&["import", &sample(name), "--yes"])), [0, 0, added], "{name}");
        assert_eq!(jobs(&user).join(", "), expected);
    }
}

#[test]
fn no_reply_is_an_open_application() {
    let user = User::new();
    for (name, expected) in [("no-reply-1.csv", "Tern/Driver/applied"), ("no-reply-2.csv", "Tern/Driver/interviewing")]
    {
        user.ok(&["import", &sample(name), "--yes", "--accept-likely"]);
        assert_eq!(jobs(&user), [expected]);
    }
}

#[test]
fn a_workbook_keeps_its_places_interviews_and_one_spelling_of_a_source() {
    let mut user = User::new();
    user.env.push(("TZ", "UTC".into()));
    assert_eq!(counts(&user.ok(&["import", &sample("own-sheet.xlsx"), "--yes"])), [30, 0, 0]);
    let (junior, matron) = (show(&user, 5), show(&user, 12));
    assert_eq!([&junior["location"], &junior["source"]], ["Harrogate", "NHS Jobs"]);
    assert_eq!(matron["interviews"][0]["at"], "2027-01-06T10:30:00Z");
    assert_eq!(counts(&user.ok(&["import", &sample("own-sheet.xlsx"), "--yes"])), [0, 0, 30]);
    let corrected =
        ["import", &sample("own-sheet.xlsx"), "--yes", "--read", "No=rejected", "--read", "20 Oct=2026-10-20"];
    assert_eq!(counts(&user.ok(&corrected)), [0, 2, 28]);
    assert_eq!(show(&user, 15)["closure"], "rejected");
    assert!(show(&user, 5)["applied"].as_str().unwrap().starts_with("2026-10-20"));
}

#[test]
fn linkedins_personal_answers_are_left_out_with_a_reason() {
    let user = User::new();
    let told = user.text(&["import", &sample("linkedin-personal.csv"), "--yes", "--cells"]);
    assert!(told.contains("Left out: answers to a form can be personal"), "{told}");
    let stored = show(&user, 1).to_string();
    assert!(stored.contains("CV.pdf"));
    for secret in ["Female", "disability", "sam@example.com", "555-0100"] {
        assert!(!stored.contains(secret) && !told.contains(secret), "{secret}");
    }
}

#[test]
fn columns_are_picked_by_flag_and_a_flag_that_fits_nothing_is_refused() {
    let user = User::new();
    user.write("jobs.csv", "Kto;Co\nOrlen;Kierowca");
    assert!(user.fails(&["import", "jobs.csv", "--yes"], "bad_input").contains("--column \"Kto=company\""));
    let picked = ["import", "jobs.csv", "--yes", "--column", "Kto=company", "--column", "Co=title"];
    for (flag, value, cause) in [
        ("--column", "Kto=boss", "The meanings are: company"),
        ("--column", "Gdzie=location", "No column is headed \"Gdzie\""),
        ("--read", "odmowa=rejected", "No cell \"odmowa\""),
    ] {
        assert!(user.fails(&[&picked[..], &[flag, value]].concat(), "bad_input").contains(cause), "{value}");
    }
    user.ok(&picked);
    assert_eq!(jobs(&user), ["Orlen/Kierowca/found"]);
}

#[test]
fn journey_times_never_grow_past_what_can_be_read_again() {
    let user = User::new();
    let places: String = (0..20_000).map(|at| format!("Place {at},30\n")).collect();
    user.write("times.csv", format!("place,minutes\n{places}"));
    user.ok(&["commute", "import", "times.csv"]);
    assert!(user.fails(&["commute", "set", "Ely", "12"], "too_large").contains("20000 places"));
    assert_eq!(user.ok(&["commute", "list"]).as_array().unwrap().len(), 20_000);
}
