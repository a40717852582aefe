use jobwalk_writing::*;
use protocol::writing::Mark;

use crate::people::*;

fn tailored(cv: &str) -> String {
    let Case { person, job, fit } = engineer();
    tailor(cv, &person, &job, &fit).text
}

fn too_long(cv: &str) -> String {
    format!("{cv}## Interests\n\n{}\n", "Walks. ".repeat(800))
}

#[test]
fn a_measured_result_stays_near_the_top() {
    assert_eq!(
        tailored("## Experience\n### Cook\n- Cut waste by 30%\n- Used Kafka\n- Ran Kafka\n"),
        "## Experience\n### Cook\n- Used Kafka\n- Cut waste by 30%\n- Ran Kafka\n"
    );
}

#[test]
fn a_drafted_cv_stays_grounded_and_keeps_its_headings() {
    for Case { person, job, fit } in all() {
        let tailored = tailor(&person.cv, &person, &job, &fit);
        let headings = |text: &str| text.lines().filter(|line| line.starts_with('#')).collect::<String>();
        assert_eq!(headings(&tailored.text), headings(&person.cv));
        assert_eq!(ground(&tailored.text, &person, &job), []);
        assert_eq!(lint(&tailored.text, Kind::Cv, &LintRules::default()), []);
    }
}

#[test]
fn what_the_job_asks_for_comes_first() {
    let Case { person, job, fit } = nurse();
    assert!(tailor(&person.cv, &person, &job, &fit).text.contains("canteen"));
    let long = too_long(&person.cv);
    let tailored = tailor(&long, &person, &job, &fit);
    let lines = difference(&long, &tailored.text);
    assert!(
        tailored.text.contains("present\n\n- Wrote care plans") && tailored.text.contains("Clinical: Wound care, ")
    );
    assert!(lines.iter().any(|line| line.mark == Mark::Removed && line.text.contains("canteen")));
    assert!(tailored.changes.iter().any(|change| change.contains("left out \"Sat on the canteen committee\"")));
}

#[test]
fn jobs_that_are_bullets_keep_their_order() {
    let flat = "## Experience\n- Barista, Bean\n- Cook, Pan\n- Guide, Zoo\n- Porter, Inn\n- Kafka engineer, Acme\n";
    assert_eq!(tailored(flat), flat);
    assert_eq!(
        tailored(
            "EXPERIENCE\r\n* Bean, 2020\r\n  * Made tea\r\n  * Ran Kafka\r\n    at night\r\n* Kafka Ltd, 2019\r\n"
        ),
        "EXPERIENCE\r\n* Bean, 2020\r\n  * Ran Kafka\r\n    at night\r\n  * Made tea\r\n* Kafka Ltd, 2019\r\n"
    );
}

#[test]
fn projects_are_picked_and_schools_are_not() {
    let schools = "## Education\n\n- Art\n- Kafka studies\n";
    assert_eq!(
        tailored(&too_long(&format!(
            "## Projects\n\n### Kites\n\nPaper.\n\n### Bees\n\n### Bus\n\nOn Kafka.\n\n{schools}"
        ))),
        too_long(&format!("## Projects\n\n### Bus\n\nOn Kafka.\n\n### Kites\n\nPaper.\n\n{schools}"))
    );
}

#[test]
fn the_adverts_word_is_offered_only_for_the_same_thing_and_then_counts() {
    let Case { job, fit, .. } = engineer().with_advert("Analyst\nRequirements\nPostgres\nKaizen\nKafka");
    let cv = "# Kim\n\n## Skills\n\n- PostgreSQL, Six Sigma, Kafka\n";
    let offers = jobwalk_writing::word_offers(cv, &job, &fit);
    assert_eq!(offers.iter().map(|it| (&*it.theirs, &*it.yours)).collect::<Vec<_>>(), [("Postgres", "PostgreSQL")]);
    assert!(offers[0].mended.contains("- PostgreSQL (Postgres), Six"));
    let terms = jobwalk_writing::key_terms(cv, &offers[0].mended, &job, &fit);
    let mut covered: Vec<_> = terms.iter().map(|it| (&*it.term, it.before, it.after)).collect();
    covered.sort();
    assert_eq!(covered, [("Kafka", true, true), ("Kaizen", false, false), ("Postgres", false, true)]);
}

#[test]
fn a_moved_line_is_told_once_under_its_own_heading() {
    use protocol::writing::LineChange::{self, *};
    let before = "## Ward\n- a\n- b\n- c\n- d\n## Home\n- e\n## Skills\nx, y";
    let after = "## Ward\n- c\n- a\n- b\n## Home\n- e\n## Skills\ny, x";
    let expected = [(Heading, "## Ward"), (MovedUp, "- c"), (Cut, "- d"), (Heading, "## Skills"), (Reordered, "y, x")];
    assert_eq!(LineChange::all_in(&difference(before, after)), expected.map(|(change, text)| (change, text.into())));
}
