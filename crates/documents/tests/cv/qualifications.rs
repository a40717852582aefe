use serde_json::{Value, json};

use crate::{fixture, read};

fn resume(file: &str) -> Value {
    read(fixture(file)).unwrap().resume
}

fn below_a_name(text: &str) -> jobwalk_documents::cv::Reading {
    read(format!("Kim Lee\nkim@example.com\n{text}")).unwrap()
}

#[test]
fn a_registration_that_is_named_twice_is_one() {
    assert_eq!(
        resume("nurse-2.pdf")["certificates"],
        json!([
            { "name": "NMC Registered Nurse (Adult)", "kind": "registration", "number": "14B0372E" },
            { "name": "Immediate Life Support (ILS)", "kind": "certificate", "date": "2025" },
            { "name": "Safeguarding Adults Level 3", "kind": "certificate", "expires": "2024" },
            { "name": "Manual handling", "kind": "training", "date": "2026" },
        ])
    );
    assert_eq!(resume("nurse.docx")["certificates"][0]["expires"], "2027-09");
    assert_eq!(resume("nurse.docx")["certificates"][1]["issuer"], "Resuscitation Council UK");
}

#[test]
fn licences_are_found_outside_their_section() {
    let licence = json!({ "name": "CDL Class A", "kind": "licence", "number": "TN4471902", "expires": "2028-08" });
    assert_eq!(resume("plain-driver.txt")["certificates"], json!([licence]));
    assert_eq!(resume("year-first.txt")["certificates"][0]["number"], "140233");
    let listed = below_a_name("\nSKILLS\nTools: Excel\nCertifications: PMP, PRINCE2").resume;
    assert_eq!(listed["certificates"][1]["name"], "PRINCE2");
}

#[test]
fn a_certificate_that_is_not_yet_held_is_none() {
    let resume = below_a_name("\nCertificates\nPMP (in progress)").resume;
    assert_eq!((&resume["certificates"], &resume["notPlaced"]), (&Value::Null, &json!(["PMP (in progress)"])));
}

#[test]
fn a_skill_that_could_be_a_heading_is_a_skill() {
    let resume = below_a_name("\nSkills\nExcel\nTraining\nStock control").resume;
    assert_eq!(resume["skills"][0]["keywords"], json!(["Excel", "Training", "Stock control"]));
}

#[test]
fn studies_keep_their_grades_and_subjects() {
    let studies = &resume("nurse.docx")["education"];
    assert_eq!((&studies[0]["area"], &studies[0]["score"]), (&json!("Adult Nursing"), &json!("2:1")));
    assert_eq!(studies[1]["courses"], json!(["Biology (B)", "Psychology (B)", "English (C)"]));
    assert_eq!(resume("word-table.docx")["education"][0]["score"], "78%");
    assert_eq!(resume("year-first.txt")["education"][1]["score"], "First Class Honours");
}

#[test]
fn a_grades_scale_is_no_day_of_the_month_after_it() {
    let reading = below_a_name("EDUCATION\nNorth University\nB.Tech in Physics, CGPA: 8.7/10 Aug 2019 – May 2023");
    assert_eq!(reading.resume["education"][0]["score"], "8.7/10");
}

#[test]
fn voluntary_posts_awards_and_interests_have_fields() {
    let resume = resume("four-corners.pdf");
    let post = json!({
        "organization": "Engineers Without Borders", "position": "Chapter Treasurer", "startDate": "2016",
        "endDate": "2018", "highlights": ["Raised $12,000 for a water project"],
    });
    assert_eq!(resume["volunteer"], json!([post]));
    assert_eq!(resume["awards"], json!([{ "title": "Young Engineer of the Year", "date": "2023" }]));
    assert_eq!(resume["interests"][2], json!({ "name": "chess" }));
}

#[test]
fn a_driving_licence_is_a_fact_only_where_the_cv_is_plain() {
    for (text, expected) in [
        ("Full clean driving licence with no points", Some(true)),
        ("Führerschein: Klasse B", Some(true)),
        ("\nLicenses\nDriver's License", Some(true)),
        ("I do not hold a driving licence.", Some(false)),
        ("Driving licence: none", Some(false)),
        ("Provisional driving licence", None),
        ("Forklift driver's licence", None),
        ("\nExperience\nClerk, Hertz\t2019 - 2020\n- Checked each customer's driving licence", None),
    ] {
        assert_eq!(below_a_name(text).facts["driving"]["licence"].as_bool(), expected, "{text}");
    }
}

#[test]
fn referees_are_facts_in_the_profiles_shape_and_not_in_the_resume() {
    let reading = read(fixture("plain-driver.txt")).unwrap();
    let first = json!({
        "name": "Loretta Banks", "position": "Fleet Manager", "company": "Bluff City Hauling",
        "email": "lbanks@example.com", "phone": "(901) 555-0101",
    });
    assert_eq!(reading.facts["references"][0], first);
    assert!(reading.resume.get("jobwalk").is_none() && !reading.resume.to_string().contains("Loretta"));
    let profile = json!({ "basics": reading.resume["basics"], "jobwalk": reading.facts });
    assert_eq!(domain::profile::Profile::parse(&profile.to_string()).unwrap().0.jobwalk.references.len(), 2);
    assert_eq!(read(fixture("dates-above.docx")).unwrap().facts["references"][1]["phone"], "902-555-0190");
    assert_eq!(below_a_name("\nReferences\nAvailable On Request").facts, json!({}));
}

#[test]
fn letters_after_a_name_are_no_part_of_it() {
    for (line, name) in [("Ada Obi RGN BSc", "Ada Obi"), ("ADA OBI CPA", "Ada Obi"), ("Li Na Meng", "Li Na Meng")] {
        assert_eq!(read(format!("{line}\nme@example.com")).unwrap().resume["basics"]["name"], name);
    }
}

#[test]
fn a_heading_for_the_rest_ends_the_skills() {
    let resume = below_a_name("\nSKILLS\nExcel\nOther: Sage\n\nFURTHER INFORMATION\nAway in May").resume;
    assert_eq!(resume["skills"][1]["keywords"], json!(["Sage"]));
    assert_eq!(resume["notPlaced"], json!(["Away in May"]));
}

#[test]
fn each_school_exam_keeps_its_own_subjects() {
    let lines = "A levels: Art (B), Law (C), Hill School, 2010 - 2012\n8 GCSEs (9-4) including Maths and French";
    let resume = below_a_name(&format!("\nEDUCATION\n{lines}")).resume;
    assert_eq!(resume["education"][0]["courses"], json!(["Art (B)", "Law (C)"]));
    assert_eq!(
        resume["education"][1],
        json!({ "studyType": "8 GCSEs", "score": "9-4", "courses": ["Maths", "French"] })
    );
    assert_eq!(resume["notPlaced"], Value::Null);
}

#[test]
fn a_post_that_the_tables_lack_is_cut_from_its_organisation() {
    for (post, body) in [("Bell Ringer", "All Saints"), ("Platzpate", "SV Blau-Weiß e.V.")] {
        let resume = below_a_name(&format!(
            "\nEXPERIENCE\nCook, Inn Ltd, 2019 - 2020\n\nVOLUNTEERING\n{post}, {body}, 2016 - 2018"
        ))
        .resume;
        let read = &resume["volunteer"][0];
        assert_eq!([&read["position"], &read["organization"]], [post, body]);
    }
}

#[test]
fn a_german_trade_is_in_the_nominative() {
    for (written, trade) in [
        ("zur Medizinischen Fachangestellten", "Medizinische Fachangestellte"),
        ("zum Chemielaboranten", "Chemielaborant"),
        ("zum Kaufmann für Versicherungen", "Kaufmann für Versicherungen"),
    ] {
        let resume = below_a_name(&format!("\nAusbildung\n2010 - 2013 Ausbildung {written}, Nord GmbH")).resume;
        assert_eq!((&resume["education"][0]["area"], &resume["notPlaced"]), (&json!(trade), &Value::Null));
    }
}

#[test]
fn a_mark_in_brackets_is_no_part_of_the_school() {
    for mark in ["1,9", "Note 1,9"] {
        let resume = below_a_name(&format!("\nAusbildung\n2009 Abitur, Kant-Gymnasium ({mark})")).resume;
        let study = &resume["education"][0];
        assert_eq!([&study["institution"], &study["score"]], ["Kant-Gymnasium", "1,9"]);
    }
}

#[test]
fn a_course_under_a_heading_on_registrations_is_none() {
    let lines =
        "REGISTRATION AND TRAINING\nNMC Registered Nurse (Child), PIN 20H1234E\nSafeguarding Children Level 3, 2025";
    let all = &below_a_name(lines).resume["certificates"];
    assert_eq!([&all[0]["kind"], &all[1]["kind"]], ["registration", "certificate"]);
}
