use dom::Snapshot;
use form::Form;
use form::walk::Written;
use posting::Posting;
use protocol::jobs::Sighting;

use crate::{Arrival, Session};

const FIRST: &str =
    "<label>CV <input type=file></label><label>Name <input value=Kim></label><label>Gender <input value=x></label>";
const SECOND: &str = "<label>Favourite tool <input></label><label>Shoe size <input></label><button>Submit</button>";

fn form(html: &str, url: &str) -> Form {
    Form::read(&Snapshot::from_html(html, url))
}

fn begun() -> Session {
    let mut session = Session::default();
    session.arrive("https://a.example/1", Arrival::Typed);
    session.job =
        Some(Sighting { posting: Posting { title: Some("Cook".into()), ..Posting::default() }, form_url: None });
    session.begin(&form(FIRST, "https://a.example/1"));
    session
}

#[test]
fn a_later_step_counts_only_after_next() {
    let second = form(SECOND, "https://a.example/2");
    let mut wandered = begun();
    wandered.arrive(&second.url, Arrival::ByPage);
    assert!(!wandered.holds(&second) && !wandered.is_application(&second));

    let mut session = begun();
    session.stepped(true);
    session.arrive(&second.url, Arrival::ByPage);
    assert!(session.holds(&second) && session.observe(&second));
    assert_eq!(session.all_steps().iter().map(|step| step.answers.len()).collect::<Vec<_>>(), [3, 2]);
}

#[test]
fn a_typed_address_ends_the_application() {
    let mut session = begun();
    session.stepped(true);
    session.arrive("https://a.example/2", Arrival::Typed);
    assert!(!session.begun && session.job.is_none() && session.came_from.is_none());
}

#[test]
fn a_sign_in_is_never_held_and_the_application_survives_it() {
    let mut session = begun();
    session.stepped(true);
    let wall =
        form("<label>Email <input></label><label>Password <input type=password></label>", "https://id.example/login");
    session.arrive(&wall.url, Arrival::ByPage);
    session.observe(&wall);
    assert!(!session.holds(&wall));
    session.arrive("https://a.example/2", Arrival::ByPage);
    assert!(session.holds(&form(SECOND, "https://a.example/2")) && session.job.is_some());
}

#[test]
fn a_draft_keeps_personal_data_only_as_answered() {
    let mut session = begun();
    session.observe(&form(SECOND, "https://a.example/1"));
    let gender = &session.draft().unwrap().steps[0].answers[2];
    assert!(gender.answered && gender.values.is_empty());
}

#[test]
fn the_digest_follows_answers_and_ignores_codes() {
    let mut session = begun();
    let (approved, binding) = (session.all_steps(), session.binding(1, "salt"));
    session
        .observe(&form(&format!("{FIRST}<label>Verification code <input value=123></label>"), "https://a.example/1"));
    assert_eq!(session.binding(1, "salt"), binding);
    session.observe(&form(&FIRST.replace("Kim", "Jo"), "https://a.example/1"));
    assert_ne!(session.binding(1, "salt"), binding);
    assert_eq!(session.changes_since(&approved).iter().map(|change| change.was.concat()).collect::<Vec<_>>(), ["Kim"]);
}

#[test]
fn an_answer_that_the_page_overwrote_is_reported() {
    let mut session = begun();
    session.wrote(Written {
        by_agent: false,
        id: "name#1".into(),
        label: "Name".into(),
        fact: String::new(),
        values: vec!["Kim".into()],
        before: Vec::new(),
        files: Vec::new(),
    });
    session.observe(&form(&FIRST.replace("Kim", "Curriculum"), "https://a.example/1"));
    assert_eq!(session.overwritten()[0].now, "Curriculum");
}

#[test]
fn another_job_in_the_same_tab_starts_afresh() {
    let page = form(FIRST, "https://a.example/1");
    let mut session = begun();
    assert!(!session.check_job(&page, Some("Cook")) && !session.check_job(&page, None) && session.begun);
    assert!(session.check_job(&page, Some("Waiter")) && !session.begun && session.job.is_none());
}

#[test]
fn one_press_of_next_explains_one_page() {
    let mut session = begun();
    session.stepped(true);
    session.arrive("https://a.example/jobs", Arrival::ByPage);
    session.arrive("https://a.example/contact", Arrival::ByPage);
    assert!(!session.begun && session.job.is_none());
}
