use domain::profile::Profile;
use jobwalk_documents::cv::draft;

use crate::{demo, read};

fn applicant() -> Profile {
    Profile::parse(&String::from_utf8(demo("applicant.json")).unwrap()).unwrap().0
}

#[test]
fn the_drafted_cv_reads_back_as_the_profile() {
    let profile = applicant();
    let again: Profile =
        serde_json::from_value(read(draft::cv(&profile, jiff::civil::date(2026, 6, 1))).unwrap().resume).unwrap();
    assert_eq!((&again.work, &again.education), (&profile.work, &profile.education));
    assert_eq!((&again.skills, &again.languages), (&profile.skills, &profile.languages));
    assert_eq!((&again.basics.name, &again.basics.summary), (&profile.basics.name, &profile.basics.summary));
}

#[test]
fn wishes_are_prose() {
    let text = draft::wishes(&applicant());
    assert!(
        text.contains("I aim for 175,000 USD per year. I would not take less than 150,000 USD per year."),
        "{text}"
    );
    assert!(text.contains("I may work there and need no sponsorship.") && text.contains("I would not move"), "{text}");
}

#[test]
fn an_achievement_quotes_the_cv_and_asks_for_the_rest() {
    let text = draft::achievements(&applicant());
    let entry = text.split("\n## ").nth(3).unwrap();
    let fields: Vec<&str> = entry.lines().skip(2).map(|line| line.split(" <!--").next().unwrap()).collect();
    let expected = [
        "- Where: Software Engineer, Harbor Freightworks, June 2017 – February 2021",
        "- Situation:",
        "- Action: Built a Kafka pipeline in Go and Python that tracks 2 million shipments a day.",
        "- Result:",
        "- Tags: Go, Kafka, Python",
    ];
    assert_eq!(fields, expected);
}

#[test]
fn a_bare_profile_gives_no_claims() {
    let (profile, _) = Profile::parse(r#"{"basics":{"name":"Kim Lee"}}"#).unwrap();
    assert_eq!(draft::cv(&profile, jiff::civil::date(2026, 6, 1)), "# Kim Lee\n");
    for text in [draft::wishes(&profile), draft::achievements(&profile), draft::stories(&profile)] {
        let is_frame = |line: &str| line.is_empty() || line.starts_with(['#', '<']) || line.ends_with(':');
        assert!(text.lines().all(is_frame), "{text}");
    }
}

#[test]
fn a_degree_that_is_still_to_come_is_called_expected_and_reads_back() {
    let student = r#"{"basics":{"name":"Kim Lee"},"education":[{"institution":"Ohio State University",
        "studyType":"Master of Science","area":"Statistics","startDate":"2025-08","endDate":"2027-05"}]}"#;
    let profile = Profile::parse(student).unwrap().0;
    let before = draft::cv(&profile, jiff::civil::date(2027, 1, 2));
    assert!(before.contains("August 2025 – May 2027 (expected)"), "{before}");
    let again: Profile = serde_json::from_value(read(before).unwrap().resume).unwrap();
    assert_eq!(again.education, profile.education);
    assert!(!draft::cv(&profile, jiff::civil::date(2027, 6, 1)).contains("expected"));
}
