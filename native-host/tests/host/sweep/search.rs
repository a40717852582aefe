//! Searching on demand, and the trial of set-up.

use std::io::Write;
use std::process::Stdio;

use super::*;

fn seeker() -> Seeker {
    let seeker = Seeker::wishing(json!({ "deal_breakers": ["night shifts"] }));
    let jobs = [
        job(101, "Platform Engineer", "Austin, TX", WEAK),
        job(102, "Backend Engineer, Advertising", "Austin, TX", STRONG),
        job(103, "Backend Engineer, Wards", "Remote", &format!("{STRONG} You cover night shifts.")),
        job(104, "Pastry Chef", "Dallas, TX", "You bake."),
    ];
    seeker.watch("acme", &jobs);
    seeker
}

#[test]
fn a_search_is_ranked_sifted_and_stores_only_what_it_is_told_to() {
    let seeker = seeker();
    seeker.watch("broken", &[]);
    seeker.web.always(&board_route("broken"), Answer::status(404, ""));
    let ids = |arguments: &[&str]| -> Vec<String> {
        let found = seeker.ok(&[&["search"], arguments].concat());
        assert_eq!(found["failures"][0]["source"], "broken");
        found["hits"]
            .as_array()
            .unwrap()
            .iter()
            .map(|hit| hit["posting"]["ats"]["id"].as_str().unwrap().into())
            .collect()
    };
    assert_eq!(ids(&[]), ["102", "101", "103", "104"]);
    assert_eq!(ids(&["backend", "rust"]), ["102", "103"]);
    assert_eq!([ids(&["--location", "dallas"]), ids(&["--location", "Remote"])], [["104"], ["103"]]);
    assert_eq!(ids(&["--hide-mismatches"]), ["102", "101"]);
    assert!(seeker.jobs().is_empty());
    for _ in 0..2 {
        ids(&["--add", "--limit", "1"]);
    }
    let jobs = seeker.jobs();
    assert_eq!((jobs.len(), &jobs[0]["status"], &jobs[0]["source"]), (1, &json!("verified"), &json!("acme")));
    assert!(seeker.text(&["search", "backend"]).contains("(job 1, verified)"));
}

#[test]
fn set_up_adds_a_source_and_turns_a_reason_from_the_trial_into_a_rule() {
    let seeker = seeker();
    seeker.ok(&["source", "rm", "acme"]);
    let done = ["cv", "facts", "titles", "places", "pay", "rights", "screening", "limits", "writing"];
    seeker.write("data/setup.json", json!({ "done": done }).to_string());
    let piped = || Stdio::piped();
    let mut setup = seeker.command(&["setup"]).stdin(piped()).stdout(piped()).stderr(piped()).spawn().unwrap();
    let answers = "https://boards.greenhouse.io/acme\n\n\nno\nno\nNo advertising for me\n\nyes\n";
    setup.stdin.take().unwrap().write_all(answers.as_bytes()).unwrap();
    let output = setup.wait_with_output().unwrap();
    assert!(output.stdout.starts_with(b"Set-up is done"), "{output:?}");
    let rule = &seeker.ok(&["pref", "list"])[0];
    assert_eq!([&rule["effect"], &rule["reason"]], ["skip", "No advertising for me"]);
    assert!(rule["value"].as_str().unwrap().eq_ignore_ascii_case("advertising"), "{rule}");

    seeker.list("acme", &[job(105, "Platform Engineer, Advertising", "Austin, TX", STRONG)]);
    assert_eq!(seeker.sweep()["dropped"], 1);
}
