//! A CV or a letter held against the profile.

use documents::cv::draft;
use domain::profile::{Edit, Profile};
use jobwalk_writing::{disagreements, outdated_settings, with_present_contacts};
use protocol::job_documents::JobDocumentKind::{Cv, Letter};
use serde_json::json;

use crate::people::TODAY;

#[allow(clippy::unwrap_used)]
fn nurse() -> Profile {
    let written = json!({
        "basics": { "name": "Kim Lee", "email": "kim@example.org", "phone": "+44 7700 900111",
            "location": { "address": "1 Mill Lane", "postalCode": "LS6 3EJ", "city": "Leeds", "countryCode": "England" } },
        "work": [{ "name": "Dale Trust", "position": "Staff Nurse", "startDate": "2019-03" }],
    });
    Profile::parse(&written.to_string()).unwrap().0
}

#[test]
fn a_new_name_address_and_number_replace_the_old_ones() {
    let edits = [("name", "Kim Park"), ("email", "park@example.org"), ("phone", "07700 900222")];
    let mut edits = edits.map(|(key, value)| Edit::set(&["basics", key], value)).to_vec();
    edits.push(Edit::set(&["basics", "location", "city"], "York"));
    let moved = nurse().edited(&edits).unwrap();
    assert_eq!(with_present_contacts(Cv, draft::cv(&nurse(), TODAY), &moved), draft::cv(&moved, TODAY));
    let letter = "From: Kim Lee | 1 Mill Lane | Leeds LS6 3EJ | kim@example.org | +44 7700 900111\n\nI trained in Leeds.\nKim Lee";
    assert_eq!(
        with_present_contacts(Letter, letter.into(), &moved),
        "From: Kim Park | 1 Mill Lane | York LS6 3EJ | park@example.org | 07700 900222\n\nI trained in Leeds.\nKim Park"
    );
}

#[test]
fn another_spelling_a_second_number_and_other_figures_are_no_disagreement() {
    for head in [
        "KIM@example.org · (0)7700 900 111",
        "Tel. 0113 496 0000 | Mobile 07700 900111",
        "kim@example.org · 12.03.1990 · NMC PIN 12345678 · 2019-2024",
    ] {
        let cv = format!("# Kim Lee, RN\n\n{head}\n\n## References\n\nRob, rob@example.org, 0113 496 0999\n");
        assert_eq!(disagreements(Cv, &cv, &nurse(), ""), [], "{head}");
    }
}

#[test]
fn an_edited_cv_is_offered_what_the_profile_has_gained() {
    let edits = [
        Edit::set(&["work", "0", "endDate"], "2025-01"),
        Edit::add(&["work"], json!({ "name": "Fell Clinic", "position": "Sister" })),
        Edit::add(
            &["certificates"],
            json!({ "name": "NMC registration", "kind": "registration", "number": "12A3456E" }),
        ),
    ];
    let (profile, mut cv) = (nurse().edited(&edits).unwrap(), draft::cv(&nurse(), TODAY) + "\nMy own words.\n");
    let find = |cv: &str| disagreements(Cv, cv, &profile, &draft::cv(&profile, TODAY));
    assert_eq!(find(&cv).len(), 3);
    (0..3).for_each(|_| cv = find(&cv).remove(0).mended);
    assert_eq!(find(&cv), []);
    for words in
        ["March 2019 – January 2025", "My own words.", "### Sister | Fell Clinic", "- NMC registration, No. 12A3456E"]
    {
        assert!(cv.contains(words), "{cv}");
    }
}

#[test]
fn a_name_that_was_given_up_is_stale_and_another_form_of_it_is_not() {
    let mended = |name| with_present_contacts(Cv, format!("# {name}\n"), &nurse());
    for name in ["Kim Park-Lee", "Kim Lee Park", "Alex Lee"] {
        assert_eq!(mended(name), "# Kim Lee\n");
    }
    for name in [
        "Dr Kim Anne Lee",
        "Kimberly Lee BSc",
        "K. Lee",
        "LEE Kim",
        "Kim Lee Jr.",
        "Kim Lee – Nurse",
        "Kim Lee Staff Nurse",
    ] {
        assert_eq!(mended(name), format!("# {name}\n"));
    }
}

#[test]
fn edited_achievements_are_offered_a_jobs_new_dates_or_name() {
    let before =
        nurse().edited(&[Edit::set(&["work", "0", "highlights"], json!(["Led a ward", "Cut falls"]))]).unwrap();
    let own = "\n## Mine\n\n- Where: Staff Nurse at Dale Trust\n- Action: Taught\n";
    for (key, value) in [("endDate", "2025-01"), ("name", "Fell Trust")] {
        let after = before.edited(&[Edit::set(&["work", "0", key], value)]).unwrap();
        let found = outdated_settings(&(draft::achievements(&before) + own), &after, &draft::achievements(&after));
        assert_eq!(found.len(), 1);
        assert_eq!(found[0].mended, draft::achievements(&after) + own);
    }
}

#[test]
fn a_german_profile_gives_a_german_cv_with_its_stars() {
    let job = json!([{ "name": "Domstadt GmbH", "position": "Buchhalterin", "startDate": "2019-04",
        "highlights": ["Betreuung von 40 Mandant*innen und 300 Mitarbeiter*innen"] }]);
    let profile = nurse().edited(&[Edit::set(&["work"], job)]).unwrap();
    let cv = draft::cv(&profile, TODAY);
    assert!(cv.contains("## Berufserfahrung") && cv.contains("04/2019 – heute"), "{cv}");
    assert!(words::markdown::plain(&cv).contains("40 Mandant*innen und 300 Mitarbeiter*innen"), "{cv}");
}
