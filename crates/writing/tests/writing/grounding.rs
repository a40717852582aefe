use jobwalk_writing::{ground, ground_on};

use crate::people::*;

/// A line of the table is a person, what must be marked (`-` for nothing), and a sentence.
#[test]
fn the_table_of_claims() {
    let [engineer, nurse, clerk] = all();
    let rows = include_str!("claims.txt").lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let wrong = rows.filter_map(|row| {
        let [who, expected, text] = row.split(" | ").collect::<Vec<_>>()[..] else { panic!("{row}") };
        let case = match who {
            "engineer" => &engineer,
            "nurse" => &nurse,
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
