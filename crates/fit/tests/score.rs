#[allow(dead_code)]
mod people;

use domain::fit::{PayVerdict, Standing};
use people::*;

const BACKEND: &str =
    "Senior Backend Developer\nRemote (US)\nAbout us\nWe make Excel add-ins for florists.\nRequirements
    5+ years of experience building services in Go or Java\nPostgreSQL and Kafka in production\nDocker and Google Cloud
    Nice to have\nRust\nBenefits\nA salary of $165,000 - $190,000\nFree Photoshop for all";
const PRODUCT: &str = "Product Owner (m/w/d)\nStandort: München\nDeine Aufgaben\nDu pflegst das Backlog und die Roadmap für unsere App.
    Dein Profil\nErfahrung mit Scrum und Jira\nDu schreibst User Stories für das Team\nSehr gute Deutschkenntnisse\nFigma ist von Vorteil";
const WARD: &str = "Staff Nurse, Band 5\nLocation: Bradford\nSalary: £31,000 to £37,500 a year\nPerson specification
    Current NMC registration\nExperience of acute care and medicines management\nYou are confident with wound care and with care planning
    Desirable\nVenepuncture";
const PRESALES: &str =
    "Sales Engineer\nRemote (US)\nRequirements\nEnterprise sales and Salesforce\nCold calling\nSome Python";
const MARKETING: &str = "Product Marketing Manager\nStandort: München\nDein Profil\nSEO, Google Ads und Copywriting";
const WELDING: &str = "Welder\nLocation: Leeds\nPay: £18 per hour\nRequirements\nYou will do MIG and TIG welding, and read the engineering drawings.";

#[test]
fn fitting_jobs_score_above_70() {
    for (person, advert) in [(ENGINEER, BACKEND), (OWNER, PRODUCT), (NURSE, WARD)] {
        let fit = fit(person, advert);
        assert!(fit.score > 70 && fit.blockers.is_empty(), "{fit:#?}");
        assert_eq!(fit.parts.iter().map(|part| part.out_of).sum::<u8>(), 100);
    }
}

#[test]
fn unfitting_jobs_score_under_50() {
    for (person, adverts) in [
        (ENGINEER, [PRESALES, PRODUCT, WARD]),
        (OWNER, [MARKETING, BACKEND, WELDING]),
        (NURSE, [WELDING, BACKEND, PRODUCT]),
    ] {
        for advert in adverts {
            let fit = fit(person, advert);
            assert!(fit.score < 50, "{advert}: {fit:#?}");
        }
    }
}

#[test]
fn unknown_is_neutral() {
    let fit = fit(ENGINEER, "");
    assert_eq!(fit.score, 50);
    assert!(fit.parts.iter().all(|part| !part.known) && fit.blockers.is_empty() && fit.flags.is_empty());
}

fn skills(advert: &str) -> Vec<String> {
    let show = |skill: domain::fit::Skill| {
        let through = skill.through.map(|name| format!(" by {name}")).unwrap_or_default();
        format!("{}{} {:?}{through}", skill.name, if skill.must_have { "!" } else { "" }, skill.standing)
    };
    fit(ENGINEER, advert).skills.into_iter().map(show).collect()
}

#[test]
fn skills_are_held_implied_adjacent_or_missing() {
    let expected = [
        "Go! Held",
        "PostgreSQL! Held",
        "Kafka! Held",
        "Docker! Held by Kubernetes",
        "Google Cloud! Adjacent by AWS",
        "Rust Adjacent by Go",
    ];
    assert_eq!(skills(BACKEND), expected);
    assert_eq!(skills("You need SQL, ideally Tableau."), ["SQL! Held by PostgreSQL", "Tableau Missing"]);
}

#[test]
fn a_missing_must_have_costs_more_than_a_missing_extra() {
    let score =
        |needed, extra| fit(ENGINEER, &format!("Requirements\nPython and {needed}\nNice to have\n{extra}")).score;
    assert!(score("Kafka", "Figma") > score("Figma", "Kafka"));
}

#[test]
fn the_persons_own_skills_count_though_the_table_lacks_them() {
    assert_eq!(skills("You know Valhalla routing."), ["Valhalla routing! Held"]);
}

#[test]
fn a_skill_in_the_work_history_is_no_gap() {
    let standings: Vec<_> =
        fit(ENGINEER, "You know gRPC and Kafka.").skills.iter().map(|skill| skill.standing).collect();
    assert_eq!(standings, [Standing::Held; 2]);
}

/// The verdict, then how many blockers and flags.
fn pay(line: &str) -> (PayVerdict, usize, usize) {
    let fit = fit(OWNER, &format!("Product Owner\nSalary: {line}"));
    (fit.pay.verdict, fit.blockers.len(), fit.flags.len())
}

#[test]
fn a_floor_of_80k() {
    assert_eq!(pay("€42–78K"), (PayVerdict::Under, 1, 0));
    assert_eq!(pay("€79–97K"), (PayVerdict::Flagged, 0, 1));
    assert_eq!(pay("€80–97K"), (PayVerdict::Meets, 0, 0));
    assert_eq!(pay("up to €75K").0, PayVerdict::Under);
    assert_eq!(pay("up to €95K").0, PayVerdict::Flagged);
}

#[test]
fn from_70k_is_not_the_top_of_the_band() {
    assert_eq!(pay("from €70K"), (PayVerdict::Flagged, 0, 1));
}

#[test]
fn pay_is_compared_by_the_year() {
    for (under, over) in [
        ("6,600 a month", "6,700 a month"),
        ("1,530 a week", "1,540 a week"),
        ("307 a day", "364 a day"),
        ("38 an hour", "46 an hour"),
    ] {
        assert_eq!(
            [under, over].map(|line| pay(&format!("€{line}")).0),
            [PayVerdict::Under, PayVerdict::Meets],
            "{under}"
        );
    }
}

#[test]
fn a_rate_counts_for_the_stated_hours_and_else_falls_short_only_if_a_full_year_does() {
    assert_eq!(["€308 a day", "€363 a day", "€39 an hour", "€45 an hour"].map(pay), [(PayVerdict::Flagged, 0, 1); 4]);
    assert_eq!(pay("€39 an hour, 40 hours a week").0, PayVerdict::Meets);
    assert_eq!(pay("€35 an hour\nYou work 45 hours per week.").0, PayVerdict::Meets);
    assert_eq!(pay("€60 an hour\nThis is a part-time role, 20 hours a week.").0, PayVerdict::Under);
    assert_eq!(pay("€60 an hour\nYou get 4 hours a week for study.").0, PayVerdict::Meets);
    assert_eq!(fit(NURSE, "Pay: £15.90 an hour").pay.verdict, PayVerdict::Under);
    assert_eq!(fit(NURSE, "Pay: £26,000 a year\nHours: 30 hours per week").pay.verdict, PayVerdict::Meets);
}

#[test]
fn immediate_life_support_is_not_advanced() {
    let standing = |held: &str, asked| {
        let person = NURSE.replace("Basic Life Support", held);
        fit(&person, &format!("Requirements\n{asked}")).skills[0].standing
    };
    assert_eq!(standing("Immediate Life Support", "Advanced Life Support"), Standing::Adjacent);
    assert_eq!(standing("Advanced Life Support", "Immediate Life Support"), Standing::Held);
}

#[test]
fn no_pay_or_no_rate_never_rules_a_job_out() {
    assert_eq!([pay("competitive"), pay("£30,000")], [(PayVerdict::Unknown, 0, 0); 2]);
    assert_eq!([pay("CHF 75'000").0, pay("CHF 77'000").0], [PayVerdict::Under, PayVerdict::Meets]);
}

#[test]
fn what_may_rule_a_job_out_ranks_it_lower_and_does_not_sink_it() {
    let (plain, doubted) =
        (fit(NURSE, WARD), fit(NURSE, &WARD.replace("£31,000 to £37,500 a year", "£21,000 a year plus commission")));
    assert!(doubted.blockers.is_empty() && (50..plain.score).contains(&doubted.score), "{doubted:#?}");
    assert!(plain.nudges.is_empty() && doubted.nudges[0].points < 0);
}
