use crate::testing::{at_initech, check, facts_given, select, yes_or_no};

const HYBRID: &str = r#"{"modes":["remote","hybrid"],"max_office_days":3}"#;

#[test]
fn office_days_are_held_against_the_limit_and_the_distance() {
    yes_or_no(
        HYBRID,
        &[
            ("Are you able to work from our Austin office two days a week?", "Yes"),
            ("This role is on site Tuesday to Thursday. Does that work for you?", "Yes"),
            ("Can you work in the office five days per week?", "No"),
            ("Can you come to the office 3-4 days a week?", "No?"),
            ("Are you able to work on site in Denver, CO?", "No"),
            ("Do you live near Round Rock or are you willing to relocate?", "Yes"),
            ("Will you be able to reliably commute to Austin, TX 78701 for this job?", "Yes"),
            ("The job is in Denver: do you live there and have the right to work?", "No"),
        ],
    );
    yes_or_no("{}", &[("Can you work in the office two days a week?", "none")]);
}

#[test]
fn a_distance_that_only_the_person_can_judge_is_suggested_with_its_ground() {
    let (facts, form) = (
        at_initech(facts_given(HYBRID)),
        crate::testing::read(&select("Can you commute to Georgetown, TX?", "Yes|No")),
    );
    let crate::Plan::Suggest(suggestion) = facts.plan(&form.questions[0], &form) else { panic!("it is not suggested") };
    assert_eq!(
        (suggestion.answer, suggestion.ground.as_str()),
        (vec!["Yes".to_owned()], "Georgetown is 40 km from you.")
    );
}

#[test]
fn a_yes_needs_every_term_and_one_that_fails_makes_a_no() {
    yes_or_no(
        r#"{"shifts":{"evenings":true,"weekends":true,"nights":false},"contracts":["full_time"],"travel_percent":25}"#,
        &[
            ("Can you work evenings and weekends?", "Yes"),
            ("Can you work evenings, nights and weekends?", "No"),
            ("Can you work weekends and overtime?", "none"),
            ("Are you willing to work weekends and lift heavy boxes?", "none"),
            ("This is a part-time job. Is that acceptable?", "No"),
            ("Are you willing to travel up to 20% of the time?", "Yes"),
            ("Are you willing to travel 50% of the time?", "No"),
            ("Are you willing to travel to Europe 20% of the time?", "Yes?"),
        ],
    );
}

#[test]
fn what_only_looks_like_a_term_is_not_answered_by_it() {
    yes_or_no(
        r#"{"modes":["remote"],"travel_percent":50,"shifts":{"weekends":true}}"#,
        &[
            ("Can you travel and spend time on site with customers?", "-"),
            ("If you live more than 30 miles from our office, are you prepared to relocate?", "No?"),
            ("Have you worked weekends before?", "none"),
            ("Do you mind working weekends?", "-"),
            ("Are you only open to remote work?", "none"),
        ],
    );
}

#[test]
fn a_pay_range_is_judged_by_the_target_so_that_no_write_shows_the_floor() {
    yes_or_no(
        "{}",
        &[
            ("The range is $160,000-$190,000. Does that meet your expectations?", "Yes"),
            ("Are you comfortable with the posted salary range?", "Yes"),
            ("The range is $140,000-$160,000. Does that meet your expectations?", "Yes?"),
            ("The range is $90,000-$110,000. Does that meet your expectations?", "No?"),
            ("The range is €160,000-€190,000. Does that meet your expectations?", "none"),
        ],
    );
}

#[test]
fn of_options_in_sentences_the_true_one_is_chosen() {
    let options = "Yes, I live nearby|No, but I would relocate|No, and I would not relocate";
    let asked = |town| select(&format!("Can you work from our {town} office?"), options);
    let facts = at_initech(facts_given(HYBRID));
    check(&facts, &select("Can you commute to Austin?", options), &["Yes, I live nearby"]);
    check(&facts, &asked("Seattle"), &["No, and I would not relocate?"]);
}
