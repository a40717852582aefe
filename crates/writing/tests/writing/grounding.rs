use jobwalk_writing::{ground, ground_on};

use crate::people::*;

/// A line of the table is a person, what must be marked (`-` for nothing), and a sentence.
fn check(table: &str) {
    let [engineer, nurse, clerk] = all();
    let mover = mover();
    let rows = table.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let wrong = rows.filter_map(|row| {
        let [who, expected, text] = row.split(" | ").collect::<Vec<_>>()[..] else { panic!("{row}") };
        let case = match who {
            "engineer" => &engineer,
            "nurse" => &nurse,
            "mover" => &mover,
            _ => &clerk,
        };
        let remarks = ground_on(text, &case.person, &case.job, TODAY);
        let found: Vec<String> = remarks.iter().map(|remark| format!("{} {}", remark.rule, remark.excerpt)).collect();
        let is_right =
            if expected == "-" { found.is_empty() } else { found.iter().any(|one| one.starts_with(expected)) };
        (!is_right).then(|| format!("{row} => {found:?}"))
    });
    let wrong: Vec<String> = wrong.collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

/// The engineer, with the facts that he lacks.
fn mover() -> Case {
    let mut case = engineer();
    let facts = serde_json::json!({
        "work_rights": { "Germany": { "citizen": true }, "US": { "authorized": true, "needs_sponsorship": true } },
        "visas": { "US": "H-1B" }, "clearances": ["Secret"], "willing_to_relocate": true, "notice_period": "none",
        "driving": { "licence": true, "vehicle": false },
    });
    case.person.profile.jobwalk = serde_json::from_value(facts).expect("sound facts");
    case
}

#[test]
fn the_table_of_claims() {
    check(include_str!("claims.txt"));
}

#[test]
fn the_table_of_claims_that_facts_decide() {
    check(include_str!("standing.txt"));
}

#[test]
fn the_cv_counts_only_where_the_profile_is_silent() {
    let Case { mut person, job, .. } = engineer();
    person.cv += "\n\nUS citizen. Willing to relocate.\n";
    let remarks = ground_on("I am an American citizen. I am willing to relocate.", &person, &job, TODAY);
    assert_eq!(remarks.iter().map(|remark| remark.rule.as_str()).collect::<Vec<_>>(), ["moving"]);
}

#[test]
fn a_skill_in_the_jobs_title_or_company_is_no_evidence() {
    let Case { person, mut job, .. } = engineer();
    (job.title, job.company) = (Some("Backend Engineer (Scala)".into()), Some("Salesforce".into()));
    assert_eq!(ground("I would join Salesforce as Backend Engineer (Scala).", &person, &job), []);
    assert_eq!(ground("I write Scala, and have experience with Salesforce.", &person, &job).len(), 2);
}

#[test]
fn of_a_letters_head_only_the_subject_counts() {
    let Case { person, job, .. } = engineer();
    let text = "From: A | 9 Elm Road\nDate: 1 June 2026\nSubject: My PhD\n\nIn my five years at Northgate I saved 40\npercent.";
    let found: Vec<_> = ground(text, &person, &job).into_iter().map(|remark| (remark.line, remark.excerpt)).collect();
    assert_eq!(found, [(3, "PhD".into()), (5, "40\npercent".into())]);
}

#[test]
fn the_adverts_names_may_be_wanted_but_not_claimed() {
    let advert = "Staff Nurse\nJoin Gate A2, the Hyper Acute Stroke Unit at Pinderfields Hospital. We use SystmOne and \
        follow the Magnet Pathway. Our Fresh Start Programme supports you.";
    let Case { person, job, .. } = nurse().with_advert(advert);
    let marked = |text: &str| Vec::from_iter(ground(text, &person, &job).into_iter().map(|remark| remark.excerpt));
    for wanted in [
        "I am applying for the post on Gate A2 at Pinderfields Hospital.",
        "I am drawn to the Hyper Acute Stroke Unit.",
        "The Fresh Start Programme appeals to me.",
        "I thank you, and I look forward to the Magnet Pathway.",
        "My interest in Pinderfields Hospital is long-standing.",
    ] {
        assert_eq!(marked(wanted), [""; 0], "{wanted}");
    }
    for claimed in [
        "I worked at Pinderfields Hospital.",
        "I am applying because I led the Magnet Pathway.",
        "I am keen to bring my SystmOne skills.",
        "I am applying with strong SystmOne skills.",
        "I am drawn to the Lakeside Burns Unit.",
        "I completed the Fresh Start Programme, and want more.",
    ] {
        assert_ne!(marked(claimed), [""; 0], "{claimed}");
    }
}

fn rules_broken(text: &str, case: &Case) -> Vec<String> {
    let remarks = jobwalk_writing::ground_on(text, &case.person, &case.job, jiff::civil::date(2026, 6, 1));
    remarks.into_iter().map(|remark| remark.rule).collect()
}

#[test]
fn a_certificate_that_has_expired_is_not_held() {
    let mut case = engineer();
    let certificates = serde_json::json!([
        { "name": "Advanced Life Support (ALS)", "expires": "2025-09" },
        { "name": "NMC registration", "expires": "2025-09" },
        { "name": "First Aid", "expires": "2024-01" },
        { "name": "First Aid certificate", "expires": "2027-01" },
    ]);
    case.person.profile.certificates = serde_json::from_value(certificates).unwrap();
    for (text, is_false) in [
        ("I hold a current ALS certificate.", true),
        ("I am registered with the NMC.", true),
        ("I hold First Aid and Advanced Life Support.", true),
        ("My NMC registration is current.", true),
        ("As an ALS-certified nurse, I respond to arrests.", true),
        ("I have let my ALS certificate lapse.", false),
        ("I hold a First Aid certificate.", false),
        ("I held ALS until it lapsed, and I am renewing it.", false),
        ("I do not hold NMC registration now.", false),
        ("I taught on the ALS course.", false),
        ("NMC registration", false),
    ] {
        assert_eq!(rules_broken(text, &case).contains(&"expired".to_owned()), is_false, "{text}");
    }
}

#[test]
fn the_notice_period_is_a_whole_answer() {
    let mut case = engineer();
    case.person.profile.jobwalk = serde_json::from_value(serde_json::json!({ "notice_period": "4 weeks" })).unwrap();
    for (text, is_grounded) in [("Four weeks.", true), ("Two weeks.", false), ("I shipped it in four weeks.", false)] {
        assert_eq!(rules_broken(text, &case).is_empty(), is_grounded, "{text}");
    }
}
