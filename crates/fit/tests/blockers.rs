#[allow(dead_code)]
mod people;

use dom::Snapshot;
use domain::fit::Concern::{self, *};
use domain::fit::Finding;
use people::*;
use proptest::prelude::*;

fn kinds(findings: &[Finding]) -> Vec<Concern> {
    findings.iter().map(|finding| finding.kind).collect()
}

/// Each of `firing` raises that blocker alone, with a quote, and each of `quiet` raises none.
#[track_caller]
fn check(person: &str, concern: Concern, firing: &[&str], quiet: &[&str]) {
    for advert in firing {
        let blockers = fit(person, advert).blockers;
        assert_eq!(kinds(&blockers), [concern], "{advert}");
        assert!(!blockers[0].quotes.is_empty(), "{advert}");
    }
    for advert in quiet {
        assert_eq!(fit(person, advert).blockers, [], "{advert}");
    }
}

fn page(html: &str, url: &str) -> domain::posting::Posting {
    posting::read(&[Snapshot::from_html(html, url)]).expect("a vacancy")
}

#[test]
fn place() {
    let quiet = [
        "Location: Munich (hybrid)",
        "Location: Freising (hybrid)",
        "Location: Berlin or Augsburg (hybrid)",
        "Location: Berlin\nSome of us work remotely.",
    ];
    check(
        OWNER,
        Place,
        &["Location: Berlin", "Location: Hamburg (hybrid)", "Location: Lyon, France\nThis is an on-site role."],
        &quiet,
    );
    let mover = OWNER.replace("relocate\": false", "relocate\": true");
    assert_eq!(kinds(&fit(&mover, "Location: Hamburg (hybrid)").flags), [Place]);
    let within_germany = mover.replace("\"places\": [", "\"places\": [\"Germany\", ");
    check(
        &within_germany,
        Place,
        &["Location: Toronto (hybrid)"],
        &["Location: Hamburg (hybrid)", "Location: Lyon (hybrid)"],
    );
    let remote_only = OWNER.replace("\"places\"", "\"modes\": [\"remote\"], \"places\"");
    check(&remote_only, Place, &["Location: München (hybrid)"], &["Location: München or remote"]);
}

#[test]
fn office_days() {
    let firing = ["We are in the office three days a week.", "Location: Denver, CO (on-site)"];
    check(ENGINEER, OfficeDays, &firing, &["We are in the office two days a week.", "We work hybrid."]);
}

#[test]
fn remote_elsewhere() {
    let quiet = ["Location: Remote (Europe)", "Location: Remote", "Location: Remote - Germany or Spain"];
    check(OWNER, RemoteElsewhere, &["Location: Remote - US", "Product Owner (Remote, Canada)"], &quiet);
}

#[test]
fn the_limit_on_remote_is_in_the_last_paragraph() {
    let last = "Please note that you must live in Poland.";
    let blockers =
        fit(OWNER, &format!("Product Owner\nLocation: Remote\nWe are a friendly team.\nYou run the backlog.\n{last}"))
            .blockers;
    assert_eq!((kinds(&blockers), blockers[0].quotes.clone()), (vec![RemoteElsewhere], vec![last.to_owned()]));
}

#[test]
fn the_employer_outranks_a_boards_remote_tag() {
    let html = r#"<script type="application/ld+json">{"@type":"JobPosting","title":"Product Owner","jobLocationType":"TELECOMMUTE",
        "jobLocation":"Hamburg","description":"<p>Hybrid, 8 days a month</p>"}</script><h1>Product Owner</h1><p>Remote</p>"#;
    let posting = page(html, "https://www.stepstone.de/job/1");
    assert_eq!((posting.remote(), posting.office_days), (Some(false), Some(1.8)));
    let blockers = fit_of(OWNER, &posting).blockers;
    assert!(kinds(&blockers) == [Place] && blockers[0].quotes.contains(&"Hybrid, 8 days a month".to_owned()));
}

#[test]
fn an_employer_that_contradicts_itself_is_quoted_twice() {
    let [advert, question] = ["This is a fully remote role.", "Can you work in our office 4 days a week?"];
    let mut posting = posting::from_text(advert, "");
    posting::add_screening(&mut posting, &[question.to_owned()]);
    let fit = fit_of(ENGINEER, &posting);
    assert_eq!((kinds(&fit.blockers), kinds(&fit.flags)), (vec![], vec![Contradiction, OfficeDays]));
    assert_eq!([&fit.flags[0].quotes, &fit.flags[1].quotes], [&[question, advert]; 2]);
}

#[test]
fn a_screening_question_alone_can_rule_a_job_out() {
    let mut posting = posting::from_text("You run our billing.", "");
    posting::add_screening(&mut posting, &["Can you work in our office 4 days a week?".to_owned()]);
    assert_eq!(kinds(&fit_of(ENGINEER, &posting).blockers), [OfficeDays]);
}

#[test]
fn a_closed_posting_whose_header_still_says_apply() {
    let html = r#"<script type="application/ld+json">{"@type":"JobPosting","title":"Staff Nurse"}</script>
        <header><h1>Staff Nurse</h1><a href="/apply">Apply now</a></header><p>NOTICE</p>"#;
    let blockers = |notice| fit_of(NURSE, &page(&html.replace("NOTICE", notice), "")).blockers;
    assert_eq!(blockers("This vacancy has now closed.")[0].quotes, ["This vacancy has now closed."]);
    assert_eq!(blockers("We will tell you once this vacancy has closed."), []);
}

#[test]
fn sponsorship() {
    let firing = [
        "Location: Denver, CO\nWe are unable to sponsor visas for this role.",
        "Location: Denver, CO\nVisa sponsorship is not available.",
        "You must be authorized to work in the US without sponsorship, now or later.",
        "You must already have the right to work in the US; we don't sponsor.",
    ];
    let quiet = [
        "Location: Denver, CO\nWe do sponsor visas.",
        "Location: Denver, CO\nNo degree is needed, and visa sponsorship is available.",
        "Location: Denver, CO\nWe sponsor visas, but cannot guarantee sponsorship for every role.",
        "Location: Denver, CO\nWill you need visa sponsorship, or not?",
        "Location: Denver, CO\nYou must be authorized to work in the US.",
    ];
    check(ENGINEER, Sponsorship, &firing, &quiet);
    check(NURSE, Sponsorship, &[], &["Location: Leeds\nWe cannot offer visa sponsorship."]);
    assert_eq!(kinds(&fit(NURSE, "Location: Oslo\nWe cannot offer visa sponsorship.").flags), [Sponsorship]);
}

#[test]
fn a_refusal_may_name_the_visas_of_students() {
    let firing = [
        "Location: Denver, CO\nThis position is not eligible for visa sponsorship, including F-1 OPT, CPT or STEM OPT.",
        "Location: Denver, CO\nWe are unable to consider candidates on OPT or CPT.",
    ];
    let quiet = [
        "Location: Denver, CO\nWe are happy to consider candidates on OPT or CPT.",
        "Location: Denver, CO\nWe cannot consider candidates on OPT until the spring.",
    ];
    check(ENGINEER, Sponsorship, &firing, &quiet);
}

#[test]
fn a_refusal_with_a_long_subject_is_at_least_likely() {
    let line = "Individuals with temporary visas such as F-1, H-1, J-1 or TN or who need sponsorship now or in the future are not eligible for hire.";
    let caution = fit(ENGINEER, &format!("Location: Denver, CO\n{line}")).caution();
    assert!(caution.is_some_and(|words| words.contains("No visa sponsorship")));
}

#[test]
fn a_salary_pro_rata_meets_the_floor_only_if_its_share_does() {
    use domain::fit::PayVerdict::{Flagged, Meets};
    let by_the_year = NURSE.replace("\"floor\": 16", "\"floor\": 33000").replace("\"hour\"", "\"year\"");
    for (line, verdict) in [
        ("Salary: £60,000 pro rata, 15 hours a week", Flagged),
        ("Salary: £60,000 pro rata\nThis is a part-time post.", Flagged),
        ("Salary: £60,000 pro rata\nHours: 0.5 WTE", Flagged),
        ("Salary: £60,000 pro rata, term time only", Flagged),
        ("Salary: £60,000 pro rata (£24,000 actual)", Flagged),
        ("Salary: £60,000 pro rata, 0.8 FTE", Meets),
        ("Salary: £60,000 pro rata, 35 hours a week", Meets),
        ("Salary: £60,000 a year, pro rata", Meets),
    ] {
        assert_eq!(fit(&by_the_year, &format!("Staff Nurse\nLocation: Leeds\n{line}")).pay.verdict, verdict, "{line}");
    }
}

#[test]
fn an_offer_to_sponsor_is_shown_to_whoever_needs_it() {
    let said = |person, line: &str| {
        let fit = fit(person, &format!("Location: Denver, CO\n{line}"));
        [fit.merits, fit.flags, fit.blockers].map(|findings| kinds(&findings).contains(&Sponsorship))
    };
    for line in
        ["Visa sponsorship is available for this role.", "We sponsor H-1B visas.", "We can offer visa sponsorship."]
    {
        assert_eq!((said(ENGINEER, line), said(PLANNER, line)), ([true, false, false], [false; 3]), "{line}");
    }
    for line in [
        "Visa sponsorship may be available for senior roles.",
        "We sponsor visas, but cannot guarantee sponsorship for every role.",
        "Visa sponsorship is available after two years.",
        "Visa sponsorship is available. This does not apply to this post.",
        "Visa sponsorship is available. Only for existing employees.",
        "We offer visa sponsorship.\nBenefits\nFree lunch\nRequirements\nYou must already have the right to work in the US.",
        "For our Dubai office:\nVisa sponsorship is available.",
        "Visa sponsorship available\nFalse",
    ] {
        assert_eq!(said(ENGINEER, line), [false, true, false], "{line}");
    }
    assert_eq!(said(ENGINEER, "We sponsor the town's football team."), [false; 3]);
}

#[test]
fn citizenship() {
    let firing = ["You must be a U.S. citizen.", "Only US citizens or green card holders can be considered."];
    check(ENGINEER, Citizenship, &firing, &["We hire regardless of citizenship, as required by US law."]);
    assert_eq!(fit(OWNER, "EU citizenship is required.").flags, []);
    let export_rules =
        fit(ENGINEER, "Under ITAR, you must be a U.S. citizen, permanent resident, or protected individual.");
    assert!(kinds(&[export_rules.blockers, export_rules.flags].concat()).contains(&Citizenship));
}

#[test]
fn clearance() {
    let quiet = [
        "No security clearance is required.",
        "You must be able to obtain a Secret clearance.",
        "A security clearance is a plus.",
    ];
    check(ENGINEER, Clearance, &["An active TS/SCI is required."], &quiet);
    check(
        NURSE,
        Clearance,
        &["You must hold DV clearance."],
        &["You must hold SC clearance.", "An enhanced DBS clearance is required."],
    );
}

#[test]
fn language() {
    let quiet = [
        "You are fluent in English; German is a plus.",
        "You speak French, Italian or Spanish.",
        "Knowledge of the German market is required.",
        "We offer free German language classes.",
        "You must polish your work.",
        "You are fluent in Spanish.",
    ];
    check(ENGINEER, Language, &["You are fluent in English and German.", "Deutschkenntnisse auf C1-Niveau"], &quiet);
}

#[test]
fn excluded_industry() {
    let quiet = ["Some of our customers are in betting.", "We are a leading florist."];
    check(ENGINEER, Industry, &["We are a leading sports betting firm.", "Industry: Gambling"], &quiet);
}

#[test]
fn excluded_company() {
    check(ENGINEER, Company, &["Company: GRIMCORP Labs, Inc."], &["Company: Grimcorpus"]);
}

#[test]
fn deal_breaker() {
    check(ENGINEER, DealBreaker, &["You join the on call rota."], &["There is no on-call duty.", "On-call: no"]);
}

const PIECES: &str = "German|or|English|fluent|not|sponsor|citizen|US|must|Go|C|,|;|(|.|\n|Requirements|ideally|on-call|Remote|é|Salary:|$40|an hour|hours a week|0|%|Monday|office|to|Hybrid|Location:|Boston|:|?|customers pay|Offices";

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(4), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_text_gets_a_score(pieces in prop::collection::vec(prop::sample::select(PIECES.split('|').collect::<Vec<_>>()), 0..30)) {
        prop_assert!(fit_of(ENGINEER, &posting::from_text(&pieces.join(" "), "")).score <= 100);
    }
}

#[test]
fn top_secret_is_more_than_secret() {
    let mut cleared: serde_json::Value = serde_json::from_str(ENGINEER).unwrap();
    cleared["jobwalk"]["clearances"] = serde_json::json!(["Secret"]);
    let blockers = |level| {
        fit(&cleared.to_string(), &format!("Backend Engineer\nActive {level} clearance required.")).blockers.len()
    };
    assert_eq!([blockers("Secret"), blockers("Top Secret")], [0, 1]);
}

#[test]
fn remote_among_the_places_leaves_a_far_office_in_doubt() {
    let blockers = |places| {
        fit(ENGINEER, &format!("Backend Engineer\nLocation: {places}\nWe offer hybrid working.")).blockers.len()
    };
    assert_eq!([blockers("Boston, MA"), blockers("Boston, MA; Remote - US")], [1, 0]);
}
