use super::NO_TIES;
use crate::Facts;
use crate::testing::{at_initech, check, facts_given, select, yes_or_no};

#[test]
fn someone_without_ties_has_none_of_any_kind() {
    yes_or_no(
        NO_TIES,
        &[
            ("Has Initech or one of its subsidiaries ever employed you?", "No"),
            ("Do you have relatives or close friends who work here?", "No"),
            ("Did a current employee refer you? If so, who?", "No"),
            ("Have you applied to this company in the last 12 months?", "No"),
            ("Is this your first time applying to Initech?", "Yes"),
            ("Haben Sie schon einmal bei Initech gearbeitet?", "No"),
        ],
    );
}

#[test]
fn a_tie_to_anyone_else_is_not_known() {
    let labels = [
        "Have you worked for Globex?",
        "Have you worked in Austin?",
        "Have you ever been employed?",
        "Do you have family members who work for a competitor?",
        "Have you worked with Initech products?",
        "Would you work for us again?",
        "Are you related to a government official?",
    ];
    yes_or_no(NO_TIES, &labels.map(|label| (label, "none")));
}

#[test]
fn the_list_does_not_say_which_tie_it_is() {
    yes_or_no(r#"{"ties":["Initech"]}"#, &[("Were you referred?", "none"), ("Have you worked here?", "none")]);
    yes_or_no(r#"{"ties":["Globex"]}"#, &[("Were you referred?", "No")]);
    yes_or_no("{}", &[("Were you referred?", "none"), ("Have you worked here?", "No?")]);
    yes_or_no(r#"{"ties":[],"heard_through":"A friend"}"#, &[("Were you referred?", "none")]);
}

#[test]
fn the_work_history_and_the_tracker_go_before_the_list() {
    let at = |company: &str| Facts { company: company.into(), ..at_initech(facts_given(NO_TIES)) };
    for (company, label, expected) in [
        ("Harbor Freightworks, Inc.", "Have you ever worked for us?", "Yes"),
        ("Harbor Freightworks", "Do you currently work for us?", "No"),
        ("Harbor Freightworks", "Worked here before?", "Yes"),
        ("Harbor Freightworks", "Have you worked for us in the past 12 months?", "none"),
        ("Harbor Group", "Have you ever worked for us?", "Yes?"),
        ("Harbor Dental", "Have you ever worked for us?", "none"),
        ("HF", "Have you ever worked for us?", "Yes?"),
        ("Northgate Payments", "Are you a current employee?", "Yes"),
        ("Harbor Freightworks", "Do you know anyone who works here?", "none"),
    ] {
        check(&at(company), &select(label, "Yes|No"), &[expected]);
    }
    let again = Facts { has_applied_before: true, ..at("Initech") };
    check(&again, &select("Have you applied here before?", "Yes|No"), &["Yes?"]);
}

#[test]
fn a_body_that_one_s_own_employer_belongs_to_is_never_denied() {
    use crate::testing::{check, facts_with, select};
    let mut nurse = facts_with(r#"{"work":[{"name":"Aire Valley NHS Trust","startDate":"2020-03"}]}"#);
    nurse.company = "Wharfedale NHS Foundation Trust".into();
    check(&nurse, &select("Are you currently employed by the NHS?", "Yes|No"), &["Yes?"]);
}
