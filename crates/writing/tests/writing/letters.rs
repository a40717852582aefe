use domain::letter::Letter;
use jobwalk_writing::*;

use crate::people::*;

fn written(Case { person, job, fit }: &Case) -> String {
    let plan = plan(person, job, fit, TODAY);
    letter(template(&plan.language), person, job, &plan, None, TODAY).expect("a sound template")
}

#[test]
fn letters_pass_every_check() {
    for case in all() {
        let text = written(&case);
        assert_eq!(lint(&text, Kind::Letter, &LintRules::default()), []);
        assert_eq!(ground(&text, &case.person, &case.job), []);
        assert_eq!(wrong_company(&text, case.job.company.as_ref().unwrap(), &[], &case.person), []);
    }
}

#[test]
fn a_german_letter_has_the_parts_of_din_5008() {
    let letter = Letter::parse(&written(&clerk()));
    assert_eq!(letter.sender[..3], ["Jana Köhler", "Lindenweg 40", "04109 Leipzig"]);
    assert_eq!([letter.date, letter.subject], ["Leipzig, 1. Juni 2026", "Bewerbung als Finanzbuchhalterin"]);
    assert!(letter.body.starts_with("Sehr geehrte Damen und Herren,\n\ngern "));
}

#[test]
fn a_letter_names_the_registration_and_the_best_result_and_gives_no_orders() {
    let mut case = nurse();
    let profile = &mut case.person.profile;
    let certificate = |name: &str, expires: &str| domain::profile::Certificate {
        name: name.into(),
        expires: expires.into(),
        ..Default::default()
    };
    profile.certificates =
        vec![certificate("NMC registration, Registered Nurse", ""), certificate("First Aid", "2020-01")];
    profile.work[0].highlights =
        ["Care for 8 patients a shift.", "Nurse of the year.", "Cut falls by 35% in a year.", "Two night rotas."]
            .map(String::from)
            .to_vec();
    case.person.achievements = documents::cv::draft::achievements(profile);
    let text = written(&case);
    for words in [
        "I hold NMC registration as a Registered Nurse.",
        ", I cut falls by 35%",
        "care for 8 patients",
        "following:\n- Nurse of the year\n- Two night rotas",
    ] {
        assert!(text.contains(words), "{words}: {text}");
    }
    assert!(!text.contains("First Aid") && !text.contains(". Care"), "{text}");
}

#[test]
fn gaps_are_told_to_the_person_only() {
    let case = clerk();
    assert_eq!(plan(&case.person, &case.job, &case.fit, TODAY).gaps, ["SAP"]);
    assert!(!written(&case).contains("SAP"));
}

#[test]
fn entries_in_another_language_are_noted() {
    let (person, Case { job, fit, .. }) = (engineer().person, clerk());
    assert!(plan(&person, &job, &fit, TODAY).notes[0].contains("are in English"));
}

#[test]
fn what_is_unknown_leaves_no_hole() {
    let text = written(&Case { person: Person::default(), job: Default::default(), ..nurse() });
    assert!(
        Letter::parse(&text).body.starts_with("Dear hiring team,\n\nI would like to apply for a role.\n\nI would"),
        "{text}"
    );
}

#[test]
fn a_value_is_never_read_as_a_placeholder() {
    let mut case = nurse();
    case.job.company = Some("{phone} [x|{email}]\nSubject: y".into());
    let letter = Letter::parse(&written(&case));
    assert_eq!(letter.recipient, ["{phone} [x/{email}] Subject: y"]);
    assert!(letter.body.contains("at {phone} [x|{email}] Subject: y."));
}

#[test]
fn an_unknown_placeholder_is_named_with_its_line() {
    let Case { person, job, .. } = nurse();
    let error = letter("<!-- {a}\n-->\nDear {boss},", &person, &job, &Plan::default(), None, TODAY).unwrap_err();
    assert!(error.starts_with("Line 3 of the template: {boss}"), "{error}");
}

#[test]
fn another_tracked_company_is_caught() {
    let others = ["Acme Inc.", "Next", "Rowan House", "Wharfe"].map(String::from);
    let excerpts = |text| -> Vec<String> {
        let remarks = wrong_company(text, "Wharfe Health Ltd", &others, &nurse().person);
        remarks.into_iter().map(|remark| remark.excerpt).collect()
    };
    assert_eq!(excerpts("After Rowan House, my next step is Wharfe Health."), [""; 0]);
    assert_eq!(excerpts("I admire Acme's work."), ["", "Acme"]);
}

#[test]
fn a_short_name_names_the_company_unless_it_may_be_anothers() {
    let others = ["Brightwell Foods".to_owned()];
    for (company, text, is_named) in [
        ("Fernhill Care Group Ltd", "I want to join Fernhill.", true),
        ("Leeds Teaching Hospitals NHS Trust", "I want to join Leeds Teaching Hospitals.", true),
        ("Leeds Teaching Hospitals NHS Trust", "I live in Leeds.", false),
        ("Mid Coast Water Authority", "I want to join MCWA.", true),
        ("Brightwell Health", "I want to join Brightwell.", false),
        ("Green Valley Farms", "I like green fields.", false),
    ] {
        assert_eq!(wrong_company(text, company, &others, &nurse().person).is_empty(), is_named, "{text}");
    }
}

#[test]
fn each_letter_takes_up_what_its_advert_wants_in_other_words() {
    let mut case = nurse();
    let highlights = [
        "Supervised 6 staff on nights.",
        "Cut falls by 35% in a year.",
        "Taught 4 students.",
        "Ran a leg ulcer clinic.",
    ];
    case.person.profile.work[0].highlights = highlights.map(String::from).to_vec();
    case.person.achievements = documents::cv::draft::achievements(&case.person.profile);
    let with = |needs: &str| written(&case.with_advert(&format!("Ward Lead\nRequirements\n{needs}")));
    let (leading, teaching) = (with("Line management"), with("You mentor juniors.\nWe have a budget."));
    assert!(leading.contains("experience in leading a team. In my current role, I supervised 6"), "{leading}");
    assert!(
        teaching.contains("experience in training and supporting colleagues. In my current role, I taught"),
        "{teaching}"
    );
    assert!(!teaching.contains("leading a team") && teaching.contains("35%"), "{teaching}");
}

#[test]
fn a_motive_is_only_ever_the_persons_own() {
    let mut case = nurse();
    let plain = written(&case);
    let asked = motive::questions(&case.person.profile, &case.job).remove(0);
    let answer = vec!["because your 3 wards are near Otley".into()];
    let saved = domain::profile::SavedAnswer {
        question: asked.question,
        answer,
        company: "Wharfe Health Trust".into(),
        company_only: true,
    };
    case.person.profile.jobwalk.answers.push(saved);
    let (text, sentence) = (written(&case), "I am applying because your 3 wards are near Otley.");
    assert_eq!(Letter::parse(&text).body.split("\n\n").nth(2), Some(sentence));
    assert_eq!(ground(&text, &case.person, &case.job), []);
    let [none, both, one] = [["", ""], [sentence, "I like it."], ["", "I like it."]].map(|them| them.map(String::from));
    let with_both = motive::with_changes(&plain, &none, &both);
    assert_eq!(motive::with_changes(&with_both, &both, &none), plain);
    assert_eq!(motive::with_changes(&with_both.replace("Otley", "home"), &both, &one).matches("I like it.").count(), 1);
    assert_eq!(answer_to_why(&case).as_deref(), Some(sentence));
    case.job.company = Some("Dale Trust".into());
    assert!(!written(&case).contains("Otley") && answer_to_why(&case).is_none());
}

fn answer_to_why(case: &Case) -> Option<String> {
    jobwalk_writing::answer("Why do you want to join us?", &case.person, &case.job, None)
}

#[test]
fn each_sentence_of_a_draft_cites_an_entry_or_is_marked() {
    let Case { person, job, .. } = engineer();
    let sentences = [
        "At Northgate Payments I led a team of 5 through the migration of 40 services.",
        "I led a team of 5 through a migration, which delighted auditors and won a national prize.",
        "I volunteer at a soup kitchen.",
    ];
    let text = format!("Your shop is growing. {} I thank you.", sentences.join(" "));
    let (cited, marked) = citations(&text, "I thank you.", &person, &job);
    let entries: Vec<_> =
        cited.iter().map(|it| it.entry.as_ref().is_some_and(|entry| entry.starts_with("Led a team"))).collect();
    assert_eq!(entries, [true, true, false]);
    assert_eq!(marked.iter().map(|it| &it.excerpt).collect::<Vec<_>>(), sentences[1..].iter().collect::<Vec<_>>());
}

#[test]
fn a_letter_names_the_field_that_the_job_is_in_and_claims_no_skill_in_it() {
    let case =
        nurse().with_advert("Staff Nurse\nJoin our emergency department.\nRequirements\nExperience of wound care");
    let text = written(&case);
    assert!(text.contains("the role of Staff Nurse in emergency care at"), "{text}");
    assert_eq!(ground(&text, &case.person, &case.job), []);
}

#[test]
fn a_request_is_repeated_in_its_own_words_and_only_before_what_answers_it() {
    let mut case = nurse();
    let highlights = ["Cut readmissions by 9%.", "Operated a hoist.", "Titrate heparin infusions for 4 patients."];
    case.person.profile.work[0].highlights = highlights.map(String::from).to_vec();
    case.person.achievements = documents::cv::draft::achievements(&case.person.profile);
    let text = written(&case.with_advert(
        "Nurse - NIGHTS - £2,000 Bonus\nDuties\nManages admissions and transfers with the site supervisor
        Implement operational plans\nRequirements\nCompetence in titration of infusions is essential",
    ));
    let answered = "You ask for competence in titration of infusions. In my current role, I titrate heparin";
    assert!(text.contains(answered) && text.contains("the role of Nurse at Wharfe"), "{text}");
    assert!(!text.contains("transfers") && !text.contains("operational") && !text.contains("Bonus"), "{text}");
}

#[test]
fn a_registration_is_named_once_and_a_project_by_its_name() {
    let mut case = nurse();
    let profile = &mut case.person.profile;
    profile.basics.summary = "NMC-registered nurse with five years on the wards.".into();
    let highlights = vec!["Audited wound care on 3 wards.".into()];
    profile.projects = vec![domain::profile::Project { name: "Skin First".into(), highlights, ..Default::default() }];
    case.person.achievements = documents::cv::draft::achievements(profile);
    let text = written(&case);
    assert!(text.matches("NMC").count() == 1 && text.contains("In my project “Skin First”, I audited"), "{text}");
}

#[test]
fn a_students_letter_passes_with_the_grade_so_far() {
    let mut case = nurse();
    let study = &mut case.person.profile.education[0];
    (study.end_date, study.score) = ("2027-05".into(), "3.82/4.0".into());
    let text = written(&case);
    assert!(text.contains("finish in May 2027 (grade: 3.82/4.0)."), "{text}");
    assert_eq!(ground(&text, &case.person, &case.job), []);
}
