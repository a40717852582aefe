//! An advert's requirements, the person's standing with each, and the facts that a reason states.

#[allow(dead_code)]
mod people;

use domain::profile::Profile;
use domain::requirement::{Requirement, RequirementKind, RequirementStatus};
use domain::rule::{About, Effect, Rule};
use jiff::civil::Date;
use jobwalk_fit::{assess, rules};
use people::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;

const TODAY: Date = Date::constant(2026, 6, 1);
const ADVERT: &str = "Senior Planner\nLocation: Dayton, OH\nResponsibilities\nAttend the morning meeting\nRequirements
Bachelor's degree in Logistics or equivalent experience\n2+ years of experience with Epicor\nCPIM certification
Experience with heijunka boards\nExperience in a foundry setting\nMust hold a valid CDL\nFluent Spanish
You must work weekends.\nTravel 25% of the time\nYou must live in Ohio.\nNice to have\nExperience with kanban
Benefits\nFree yoga and 5 years of parking\nWe are an equal opportunity employer.";

fn profile(person: &str) -> Profile {
    Profile::parse(person).expect("a sound profile").0
}

#[test]
fn a_language_that_is_a_plus_is_listed_as_desirable() {
    let fit = fit(PLANNER, "Planner\nRequirements\nFrench is a plus.");
    let french = fit.requirements.iter().find(|it| it.name == "French").expect("it is listed");
    assert!(!french.essential && fit.blockers.is_empty());
}

#[test]
fn each_requirement_has_its_kind_and_standing_and_the_gaps_come_first() {
    let line =
        |it: &Requirement| format!("{:?} {:?} {}{}", it.status, it.kind, it.name, if it.essential { "" } else { "?" });
    let all = fit(PLANNER, ADVERT).requirements;
    let expected = [
        "Missing Licence Commercial driving licence",
        "Missing Language Spanish",
        "Missing Travel Travel, 25% of the time",
        "Missing Skill Heijunka boards",
        "Partly Degree Bachelor's degree: Logistics",
        "Met Licence CPIM certification",
        "Met Years 2 years: Epicor",
        "Met Specialty Foundry",
        "Met Shifts Weekends",
        "Met Residence Where you live",
        "Met Skill Kanban?",
    ];
    assert_eq!(all.iter().map(line).collect::<Vec<_>>(), expected);
    assert!(all.iter().all(|it| ADVERT.contains(&it.quote)));
    assert_eq!(all[4].alternatives, ["equivalent experience"]);
    assert_eq!(all[10].evidence.as_deref(), Some("Ran the weekly kanban review with purchasing."));
}

#[test]
fn each_claim_meets_its_requirement() {
    let more = "Planner\nRequirements\n12 years of experience\n6 years of experience in welding\nOhio boiler license
Valid driver's license\nYou will work nights.";
    let neonatal = "Staff Nurse, Neonatal Unit\nYou must be an RMN.\nFluent Welsh is essential.";
    for (person, advert) in [(PLANNER, ADVERT), (PLANNER, more), (NURSE, neonatal)] {
        let (profile, posting) = (profile(person), posting::from_text(advert, ""));
        let gaps = assess(&posting, &profile, TODAY).requirements.into_iter().filter(|it| it.status.name() != "Met");
        for gap in gaps {
            let edited = profile.edited(&gap.claims.first().expect(&gap.name).edits).unwrap();
            let after = assess(&posting, &edited, TODAY).requirements;
            let same = after.iter().find(|it| it.kind == gap.kind && it.quote == gap.quote).unwrap();
            assert_eq!(same.status.name(), "Met", "{same:#?}");
        }
    }
}

#[test]
fn a_profile_that_is_not_filled_in_lacks_nothing() {
    let fit = fit(r#"{"basics": {"name": "Kim"}}"#, ADVERT);
    assert!(fit.blockers.is_empty() && fit.requirements.iter().all(|it| it.status.name() == "Unknown"), "{fit:#?}");
}

#[test]
fn a_licence_under_a_name_that_no_table_has_may_be_the_one_asked() {
    let fit = fit(&PLANNER.replace("APICS CPIM", "State board no. 104233"), "Planner\nMust hold a valid CDL.");
    assert!(fit.blockers.is_empty() && fit.flags[0].summary.contains("another name"), "{fit:#?}");
}

#[test]
fn a_thin_advert_does_not_beat_a_detailed_one() {
    let score =
        |needs: &str| fit(PLANNER, &format!("Production Planner\nLocation: Dayton, OH\nRequirements\n{needs}")).score;
    let detailed = "Capacity planning in Epicor\nKanban and cycle counts\nPurchasing in a foundry\nExperience with SAP";
    assert!(score(detailed) > score("Excel\nPlanning"));
}

#[test]
fn a_title_keeps_its_specialty_and_its_level() {
    let fit_for =
        |title: &str| fit(NURSE, &format!("{title}\nLocation: Leeds\nYou give wound care and write care plans."));
    let own = fit_for("Staff Nurse, Acute Medical Ward").score;
    for title in ["Staff Nurse, Endoscopy", "Staff Nurse, Neonatal Unit", "Nursing Assistant", "Nurse, Band 8a"] {
        assert!(fit_for(title).score + 5 <= own, "{title}");
    }
    let neonatal = fit_for("Staff Nurse, Neonatal Unit");
    assert!(neonatal.score <= 70 && neonatal.requirements[0].kind == RequirementKind::Specialty);
}

#[test]
fn german_compounds_match() {
    let person = r#"{"basics": {"name": "Uta"}, "work": [{"position": "Finanzbuchhalterin", "highlights": ["Erstellung der Monatsabschlüsse"]}]}"#;
    let advert = "Mitarbeiter/in Finanzbuchhaltung (m/w/d)\nWir suchen Sie für die Arbeit in der Zentrale und das Team.
Ihr Profil\nErfahrung mit dem Monatsabschluss";
    let fit = fit(person, advert);
    assert_eq!((fit.parts[1].points, fit.requirements[0].status.name()), (30, "Met"), "{fit:#?}");
}

#[test]
fn an_old_posting_is_ruled_out() {
    let blockers =
        |posted| fit_of(PLANNER, &domain::posting::Posting { posted: Some(posted), ..Default::default() }).blockers;
    assert_eq!([Date::constant(2026, 4, 30), Date::constant(2026, 5, 2)].map(|day| blockers(day).len()), [1, 0]);
}

#[test]
fn a_reason_proposes_the_facts_that_it_states() {
    let posting = posting::from_text("Staff Nurse (Part-time)\nLocation: Huddersfield\nYou will work nights.", "");
    for (reason, expected) in [
        ("I can't do nights", "You will not work nights"),
        ("Keine Nachtschichten oder Wochenenden", "You will not work nights; You will not work weekends"),
        ("I don't drive", "You have no driving licence"),
        ("too far", "You work within 10 miles"),
        ("It is part time", "You take full time, temporary, contract, internship work, and no part time"),
        ("too much travel", "You do not travel for work"),
        ("Nights are fine but I can't do weekends", "You will not work weekends"),
        ("No more than 10% travel", "You travel 10% of the time at most"),
        ("I won't go more than 20 miles", "You work within 20 miles"),
        ("I don't want to drive that far", "You work within 10 miles"),
        ("I can't work Sundays", ""),
        ("I only want weekends", ""),
        ("I won't relocate", ""),
        ("The ward has a bad name", ""),
    ] {
        let facts = rules::facts_stated(reason, &posting, &profile(NURSE), TODAY);
        let summaries: Vec<String> = facts.into_iter().map(|fact| fact.summary.replace('-', " ")).collect();
        assert_eq!(summaries.join("; "), expected, "{reason}");
    }
}

#[test]
fn a_rule_on_a_phrase_fits_its_other_wordings() {
    let fits = |phrase, text: &str| {
        let posting = posting::from_text(&format!("Nurse\n{text}"), "");
        rules::quote(&Rule::new(Effect::Skip, About::Phrase, phrase), &posting).is_some()
    };
    assert!(fits("night shifts", "This is a night shift post.") && fits("night shift", "You work nightshifts."));
    assert!(
        !fits("night shifts", "There is no night shift.") && !fits("sales", "You see to the sale of the old beds.")
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(7), ..ProptestConfig::default() })]

    #[test]
    fn any_order_of_an_adverts_words_is_read_and_quoted(
        picked in prop::collection::vec(prop::sample::select(
            include_str!("requirements.txt").split([' ', '¶']).chain(["Führerschein", "Jahre", "oder", "/", "(", "**"]).collect::<Vec<_>>()
        ), 0..40),
    ) {
        let posting = posting::from_text(&format!("Planner\nRequirements\n{}", picked.join(" ")), "");
        for person in [PLANNER, NURSE] {
            let fit = fit_of(person, &posting);
            prop_assert!(fit.score <= 100 && fit.requirements.iter().all(|it| posting.text.contains(&it.quote)));
        }
    }
}

#[test]
fn the_requirements_end_where_the_advert_gives_a_contact() {
    for contact in
        ["Questions go to jo@rye.example", "Ring Jo on 0113 496 0000", "Jo Rye (614) 555-0142", "Jo: +49 89 1234567"]
    {
        let advert = format!("Planner\nRequirements\nKanban\nISO 9001/14001 2015\n{contact}\nRye House, Mill Lane");
        let quotes: Vec<_> = fit(PLANNER, &advert).requirements.into_iter().map(|it| it.quote).collect();
        assert!(quotes.iter().any(|quote| quote.starts_with("ISO")), "{quotes:?}");
        assert!(quotes.iter().all(|quote| !quote.contains("Jo") && !quote.contains("Mill")), "{quotes:?}");
    }
}

#[test]
fn a_long_heading_and_the_employers_pledge_end_the_requirements() {
    for end in ["Who We Are And What We Believe In", "Rye is an equal opportunity employer."] {
        let advert =
            format!("Planner\nRequired Knowledge, Skills And Experience\nKanban\n{end}\nRye has baked since 1924.");
        let quotes: Vec<_> = fit(PLANNER, &advert).requirements.into_iter().map(|it| it.quote).collect();
        assert_eq!(quotes, ["Kanban"]);
    }
}

#[test]
fn a_lower_level_of_the_same_qualification_meets_it_in_part() {
    let cook =
        r#"{"basics":{"name":"Kim"},"education":[{"studyType":"NVQ Level 2","area":"Cookery","endDate":"2016"}]}"#;
    let status =
        |level| fit(cook, &format!("Cook\nRequirements\n1. NVQ Level {level} in Cookery")).requirements.remove(0);
    assert_eq!([status(2).status.name(), status(3).status.name()], ["Met", "Partly met"]);
    assert_eq!(status(2).quote, "NVQ Level 2 in Cookery");
}

#[test]
fn studies_under_way_are_held_against_a_date_and_cannot_be_claimed_twice() {
    let student = r#"{"basics": {"name": "A B"}, "work": [{"name": "U", "position": "Graduate Assistant"}],
        "education": [{"studyType": "Master of Science", "area": "Physics", "endDate": "2027-05"}]}"#;
    let standing = |line: &str| {
        let all = fit(student, &format!("Analyst\nRequirements\n{line}")).requirements;
        Vec::from_iter(all.iter().map(|it| format!("{:?} {:?} {}", it.status, it.kind, it.claims.len())))
    };
    assert_eq!(standing("Must have graduated by December 2026 and be able to start in January."), ["Missing Degree 0"]);
    assert_eq!(standing("You graduate by June 2027."), ["Met Degree 0"]);
    assert_eq!(standing("Master's degree in Physics"), ["Partly Degree 0"]);
}

#[test]
fn a_certificate_that_is_also_a_skill_is_listed_once() {
    let all = fit(NURSE, "Nurse\nDesirable\nAdvanced Life Support (ALS)").requirements;
    assert_eq!(all.iter().filter(|it| it.name == "Advanced life support").count(), 1);
}

fn nurse_with(certificates: serde_json::Value) -> String {
    let mut nurse: serde_json::Value = serde_json::from_str(NURSE).expect("a sound profile");
    nurse["certificates"] = certificates;
    nurse.to_string()
}

#[test]
fn a_licence_that_has_expired_is_partly_met_and_flagged() {
    let expired = |name| json!({ "name": name, "expires": "2025-09" });
    for (certificates, line, is_valid) in [
        (json!([expired("NMC registration")]), "Current NMC registration", false),
        (json!([expired("NMC registration")]), "Registered nurse with NMC registration", false),
        (json!([expired("NMC registration"), { "name": "NMC", "expires": "2028-09" }]), "NMC registration", true),
        (json!([expired("ALS")]), "Basic life support", false),
        (json!([expired("ALS"), { "name": "ILS" }]), "ALS or ILS", true),
        (json!([expired("BLS"), { "name": "ALS" }]), "Basic life support", true),
        (json!([expired("Venepuncture certificate")]), "Must hold a venepuncture certificate", false),
    ] {
        let fit = fit(&nurse_with(certificates), &format!("Staff Nurse\nRequirements\n{line}"));
        let asked = fit.requirements.iter().find(|it| it.quote == line).expect(line);
        let is_flagged = fit.flags.iter().any(|flag| flag.summary.contains("has expired"));
        let expected = if is_valid { RequirementStatus::Met } else { RequirementStatus::Partly };
        assert_eq!((asked.status, is_flagged, fit.blockers.len()), (expected, !is_valid, 0), "{line}");
        assert_eq!(asked.evidence.as_ref().unwrap().ends_with("expired 2025-09"), !is_valid, "{line}");
    }
}

#[test]
fn a_check_of_ones_record_is_met_by_one_in_hand_and_is_never_missing() {
    let standing = |certificate: &str| {
        let nurse = nurse_with(json!([{ "name": certificate }]));
        let all = fit(&nurse, "Staff Nurse\nRequirements\nEnhanced DBS check").requirements;
        Vec::from_iter(all.iter().filter(|it| it.quote.contains("DBS")).map(|it| it.status))
    };
    assert_eq!(standing("Enhanced DBS on the Update Service"), [RequirementStatus::Met]);
    assert_eq!(standing("Basic DBS"), [RequirementStatus::Unknown]);
}

#[test]
fn a_nurse_of_another_field_is_no_adult_nurse() {
    for (certificate, is_one) in [
        ("NMC Registered Nurse (Child)", false),
        ("Registered Mental Health Nurse", false),
        ("NMC Registered Nurse (Adult)", true),
        ("Registered Nurse", true),
    ] {
        for line in ["Current NMC registration as a Registered Nurse (Adult)", "RGN with a valid NMC PIN"] {
            let mut nurse: serde_json::Value =
                serde_json::from_str(&nurse_with(json!([{ "name": certificate }]))).unwrap();
            nurse["basics"]["label"] = "Nurse".into();
            nurse["basics"]["summary"] = "".into();
            let fit = fit(&nurse.to_string(), &format!("Staff Nurse\nRequirements\n{line}"));
            let asked = fit.requirements.iter().find(|it| it.quote == line).expect(line);
            assert_eq!(asked.status == RequirementStatus::Met, is_one, "{certificate}: {line}");
            assert_eq!(fit.caution().is_none(), is_one, "{certificate}: {line}");
        }
    }
}

#[test]
fn the_facts_of_a_job_below_its_requirements_are_none_of_them() {
    for heading in ["Salary\n£31,049 to £37,796\nJob locations", "Location", "Address"] {
        let advert = format!("Staff Nurse\nEssential criteria\nExperience of wound care\n{heading}\nDerby, DE22 3NE");
        let all = fit(NURSE, &advert).requirements;
        assert_eq!(Vec::from_iter(all.iter().map(|it| it.quote.as_str())), ["Experience of wound care"], "{heading}");
    }
}

#[test]
fn the_fields_in_a_list_after_a_registration_are_a_choice() {
    let [adult, child] =
        ["NMC registration (Adult)", "Registered Nurse (Child)"].map(|name| nurse_with(json!([{ "name": name }])));
    for (title, line, meet_it) in [
        ("Staff Nurse", "Registered Nurse (Adult or Child)", [true, true]),
        ("Staff Nurse", "Registered Nurse (Child/Adult)", [true, true]),
        ("Staff Nurse", "Registered Adult or Children's Nurse", [true, true]),
        ("Staff Nurse", "NMC registration (Adult)", [true, false]),
        ("Staff Nurse", "NMC registration (Child)", [false, true]),
        ("Staff Nurse", "NMC registration (Adult, Mental Health or Learning Disability)", [true, false]),
        ("Staff Nurse", "NMC registration (mental health experience is useful)", [true, true]),
        ("Paediatric Nurse", "Registered Nurse (Adult or Child)", [true, true]),
    ] {
        let meets_it = |nurse: &String| {
            let all = fit(nurse, &format!("{title}\nRequirements\n{line}")).requirements;
            all.iter().filter(|it| it.kind == RequirementKind::Licence).all(|it| it.status == RequirementStatus::Met)
        };
        assert_eq!([&adult, &child].map(meets_it), meet_it, "{title}: {line}");
    }
}

#[test]
fn a_licence_that_is_met_is_no_missing_skill() {
    let fit = fit(
        &nurse_with(json!([{ "name": "Registered Nurse (Adult)" }])),
        "Nurse\nRequirements\nCurrent NMC registration",
    );
    assert!(fit.skills.iter().all(|skill| skill.standing == domain::fit::Standing::Held), "{:?}", fit.skills);
}
