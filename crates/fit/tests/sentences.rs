//! Adverts that rule a person out, and adverts that only seem to.

#[allow(dead_code)]
mod people;

use people::*;

fn check(table: &'static str) {
    let remote_only = ENGINEER.replace("\"max_office_days\": 2", "\"modes\": [\"remote\"]");
    let in_person = NURSE.replace("\"clearances\"", "\"modes\": [\"onsite\", \"hybrid\"], \"clearances\"");
    let (mut person, mut head, mut wrong) = (ENGINEER, "", String::new());
    for line in words::rows(table) {
        let (verdict, text) = line.split_once(' ').expect("a verdict and a text");
        let chosen = match verdict {
            "[engineer]" => Some(ENGINEER),
            "[owner]" => Some(OWNER),
            "[planner]" => Some(PLANNER),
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

#[test]
fn only_what_is_understood_rules_a_job_out() {
    check(include_str!("sentences.txt"));
}

#[test]
fn its_heading_and_its_neighbours_must_be_understood_too() {
    check(include_str!("contexts.txt"));
}

#[test]
fn an_essential_lack_rules_a_job_out_and_a_mention_does_not() {
    check(include_str!("requirements.txt"));
}

#[test]
fn a_doubted_sentence_costs_points_only_if_it_leans_against_the_person() {
    let costs_points = |sentence: &str| {
        let fit =
            fit(ENGINEER, &format!("Senior Backend Engineer\nLocation: Denver, CO\nYou use Go and AWS.\n{sentence}"));
        assert!(fit.blockers.is_empty() && !fit.flags.is_empty(), "{sentence}");
        !fit.nudges.is_empty()
    };
    for sentence in [
        "Visa sponsorship is no obstacle.",
        "Needing visa sponsorship will not count against you.",
        "Don't let the need for visa sponsorship stop you from applying.",
        "Fluent German is no precondition.",
    ] {
        assert!(!costs_points(sentence), "{sentence}");
    }
    for sentence in ["Our board has decided that we will not sponsor visas.", "Fluent German is vital for our audits."]
    {
        assert!(costs_points(sentence), "{sentence}");
    }
}
