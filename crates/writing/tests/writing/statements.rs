use jobwalk_writing::{ground, statement};

use crate::people::*;

const ADVERT: &str = "Senior Staff Nurse\nPerson specification\nCurrent NMC registration\nExperience of wound care
    Fluent Welsh\nExperience of medicines management\nDesirable\nTracheostomy care
    We are an equal opportunities employer.";

#[test]
fn a_statement_goes_through_the_essential_criteria_and_keeps_the_gaps_out() {
    let Case { person, job, fit } = nurse().with_advert(ADVERT);
    let whole = statement(&person, &job, &fit, TODAY, |_| true);
    let headings: Vec<&str> = whole.text.lines().filter(|line| line.starts_with(char::is_numeric)).collect();
    assert_eq!(
        headings,
        ["1. Current NMC registration", "2. Experience of wound care", "3. Experience of medicines management"]
    );
    assert_eq!(whole.gaps, ["Fluent Welsh"]);
    let answers: Vec<&str> = whole.text.lines().filter(|line| !headings.contains(line)).collect();
    assert_eq!(ground(&answers.join("\n"), &person, &job), []);

    let short = statement(&person, &job, &fit, TODAY, |text| text.split_whitespace().count() <= 20);
    assert!(short.text.starts_with("1. Current NMC registration\nI hold") && short.left_out.len() == 2, "{short:?}");
}

#[test]
fn what_the_match_card_finds_met_is_answered() {
    let mut case = nurse();
    let profile = &mut case.person.profile;
    profile.certificates =
        vec![domain::profile::Certificate { name: "NMC".into(), kind: "registration".into(), ..Default::default() }];
    profile.work[0].highlights =
        vec!["Assessed 14 students as Practice Assessor".into(), "Cut falls by 30% through an audit".into()];
    (case.person.achievements, case.person.stories) = (documents::cv::draft::achievements(profile), String::new());
    let Case { person, job, fit } = case.with_advert(
        "Sister\nEssential\nRegistered Nurse (Adult) with current NMC registration
        Practice Assessor or mentorship qualification\nExperience of audit and quality improvement",
    );
    let written = jobwalk_writing::statement(&person, &job, &fit, TODAY, |_| true);
    assert!(
        ["I hold NMC registration.", "assessed 14", "cut falls"].iter().all(|it| written.text.contains(it)),
        "{}",
        written.text
    );
    assert_eq!(written.gaps, [""; 0]);
}
