//! Adverts that rule a person out, and adverts that only seem to.

#[allow(dead_code)]
mod people;

use people::*;

#[test]
fn only_what_is_understood_rules_a_job_out() {
    let remote_only = ENGINEER.replace("\"max_office_days\": 2", "\"modes\": [\"remote\"]");
    let in_person = NURSE.replace("\"clearances\"", "\"modes\": [\"onsite\", \"hybrid\"], \"clearances\"");
    let (mut person, mut head, mut wrong) = (ENGINEER, "", String::new());
    for line in words::rows(include_str!("sentences.txt")) {
        let (verdict, text) = line.split_once(' ').unwrap();
        let chosen = match verdict {
            "[engineer]" => Some(ENGINEER),
            "[owner]" => Some(OWNER),
            "[nurse]" => Some(NURSE),
            "[remote]" => Some(remote_only.as_str()),
            "[in-person]" => Some(in_person.as_str()),
            _ => None,
        };
        if let Some(chosen) = chosen {
            (person, head) = (chosen, text);
            continue;
        }
        let fit = fit(person, &format!("{head}\n{text}").replace('¶', "\n"));
        let is_right = match verdict {
            "out" => !fit.blockers.is_empty(),
            "flag" => fit.blockers.is_empty() && !fit.flags.is_empty(),
            _ => verdict == "kept" && fit.blockers.is_empty(),
        };
        if !is_right {
            let found: Vec<&str> = fit.blockers.iter().chain(&fit.flags).map(|it| it.summary.as_str()).collect();
            wrong += &format!("{line}\n    {found:?}\n");
        }
    }
    assert!(wrong.is_empty(), "\n{wrong}");
}
