//! Questions that are a word or a clause away from one that the profile answers.

use places::Country;

use crate::testing::{all_open, check, choose, choose_as, facts, page, read, select, text};
use crate::{Facts, Plan};

const ON_A_PERMIT: &str = r#"{"work_rights":{"US":{"authorized":true,"needs_sponsorship":true}}}"#;

#[test]
fn an_unknown_word_leaves_a_question_open() {
    all_open(&[
        "Is your right to work in the US time limited?",
        "Are you authorized to work nights in the US?",
        "Do you need sponsorship for your studies?",
        "Would you need sponsorship to work in toronto?",
        "Are you willing to relocate abroad?",
        "I solemnly affirm that I am authorized to work in the US",
    ]);
    text("Expected salary increase", "-");
    text("Expected salary for a short week", "-");
}

#[test]
fn a_known_word_that_the_rule_does_not_expect_does_too() {
    all_open(&[
        "Were you authorized to work in the US?",
        "Are you only authorized to work in the US?",
        "Do you have restrictions on your right to work in the US?",
        "Can you obtain authorization to work in the US?",
        "Do you need to renew your visa?",
        "Are you legally employed in the US?",
        "Do you have the legal right to be in the US?",
        "Can you be based in the US?",
        "Is your main experience with Python?",
        "Is a bachelor's your highest degree?",
    ]);
    for label in ["Where did you live?", "Which country are you from?", "What is our website?", "Current role with us"]
    {
        text(label, "-");
    }
    text("Which visa do you need to work in the US?", "-");
}

#[test]
fn a_second_clause_leaves_a_question_open() {
    all_open(&[
        "The job is in Boston: do you study there and have the right to work?",
        "Can you legally work in the US & do you have a job?",
        "Are you in the US and authorized to work?",
        "Are you authorized to work in the US and available?",
        "Do you need sponsorship or are you authorized to work in the US?",
        "Do you require sponsorship or hold a work permit?",
        "Are you authorized to work in the US? Will you need a visa?",
        "Are you willing to relocate or work here?",
        "Benötigen Sie ein Visum oder haben Sie eine Arbeitserlaubnis?",
        "¿Necesitas visado o tienes permiso de trabajo?",
    ]);
    for label in ["Your LinkedIn and GitHub", "Address and email", "School and degree"] {
        text(label, "-");
    }
}

#[test]
fn a_question_about_someone_else_stays_open() {
    all_open(&[
        "Is your company authorized to work in the US?",
        "Does this role require visa sponsorship?",
        "Are you permitted by your employer to work in the US?",
        "Is this based in the US?",
        "Benötigt Ihr Unternehmen ein Visum?",
    ]);
}

#[test]
fn a_remark_is_read_too() {
    all_open(&[
        "Are you authorized to work in the US (excluding student permits)?",
        "Are you authorized to work in the US? Note: it must last five years.",
        "Do you need sponsorship (e.g. tuition)?",
        "Do you need sponsorship (e.g. for Canada)?",
        "Do you live in the US (Ohio)?",
        "Do you have experience with Python (5+ years)?",
    ]);
    for label in ["Phone (we will call your landlord)", "City (where you studied)", "Salary expectation (k)"] {
        text(label, "-");
    }
}

#[test]
fn some_kinds_of_remark_change_nothing() {
    for label in [
        "3. Will you need US visa sponsorship (e.g. H-1B or O-1)?",
        "Will you need US sponsorship (now or later)? We do not sponsor visas.",
        "Will you need US sponsorship? If yes, please explain.",
    ] {
        choose(label, "Yes|No", "No");
    }
    choose("May you lawfully work in the US? Proof will be required.", "Yes|No", "Yes");
    text("Email (we will never share it)", "alex.example@example.com");
    text("Email (e.g. kim@mail.example)", "alex.example@example.com");
}

#[test]
fn an_unclear_country_leaves_a_question_open() {
    all_open(&[
        "Are you authorized to work in any country?",
        "Are you authorized to work for a US company?",
        "Are you authorized to work in the US from Peru?",
        "Are you eligible to work for us?",
        "Do you live in Ohio, USA?",
        "Are you willing to relocate to the US?",
    ]);
}

#[test]
fn a_name_must_be_the_jobs_own() {
    let at_initech = Facts {
        company: "Initech Ltd".into(),
        job_cities: vec!["Austin".into()],
        job_country: Country::by_code("US"),
        ..facts()
    };
    for (label, expected) in [
        ("Will you need Initech to sponsor a visa?", "No"),
        ("Have you ever needed visa sponsorship in the US?", "-"),
        ("Will you need Globex to sponsor a visa?", "-"),
        ("Are you authorized to work in Austin?", "Yes"),
        ("Are you authorized to work in Dublin?", "-"),
    ] {
        check(&at_initech, &select(label, "Yes|No"), &[expected]);
    }
}

#[test]
fn what_hangs_on_a_permits_terms_is_answered_only_for_someone_who_needs_none() {
    for label in [
        "Are you authorized to work full time in the US?",
        "Are you currently authorized to work in the US without sponsorship?",
    ] {
        choose(label, "Yes|No", "Yes");
        choose_as(ON_A_PERMIT, label, "Yes|No", "-");
    }
    choose("Will you need an H-1B in the US?", "Yes|No", "No");
    choose_as(ON_A_PERMIT, "Will you need an H-1B in the US?", "Yes|No", "-");
}

#[test]
fn an_option_must_be_understood_as_well() {
    let label = "Are you authorized to work in the US?";
    for options in ["Yes, until next June|No", "Yes, with restrictions|No", "Yes, for my current employer|No"] {
        choose(label, options, "-");
    }
    choose_as(ON_A_PERMIT, label, "Yes|Yes, as a trainee|No", "-");
    choose(label, "Yes, I work in the US|No", "-");
    choose_as(ON_A_PERMIT, "Will you need US sponsorship?", "Yes, now|Not now, but later|No", "-");
    choose("Have you used Python?", "Yes, every day|No", "-");
}

#[test]
fn a_declaration_is_the_persons_own() {
    page(&format!("<h2>Declaration</h2>{}", select("I am authorized to work in the US", "Yes|No")), &["-"]);
    all_open(&["I am authorized to work in the US. I certify that this is so."]);
}

#[test]
fn a_doubtful_claim_is_no_consent_box_and_its_row_says_why() {
    let form = read("<label><input type=checkbox required> I am authorized to work in the US and own a van</label>");
    let plan = Facts { consent_allowed: true, ..facts() }.plan(&form.questions[0], &form);
    assert_eq!(plan, Plan::Open(Some("Left to you, since it asks a second thing as well.".into())));
}
