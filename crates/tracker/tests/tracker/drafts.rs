use protocol::approval::{Draft, Outcome};

use crate::desk::*;

fn desk_with_draft() -> Desk {
    let mut desk = Desk::new();
    assert_eq!(desk.tracker.save_draft(&Draft { job: nurse(), steps: steps() }, desk.now).ok(), Some(1));
    desk
}

fn has_draft(desk: &Desk) -> bool {
    matches!(desk.tracker.draft_of(&nurse(), desk.now), Ok(Some(_)))
}

#[test]
fn a_draft_is_found_by_its_job_or_a_steps_address_and_holds_no_personal_values() {
    let desk = desk_with_draft();
    let by_step = desk.tracker.draft_at(&["https://acme.example/apply/step-1?utm_source=mail"], desk.now).unwrap();
    assert_eq!(by_step.unwrap().job, nurse());
    assert_eq!(desk.tracker.draft_of(&cook(), desk.now).unwrap(), None);
    assert!(has_draft(&desk) && !desk.is_on_disk(SECRET));
}

#[test]
fn it_lasts_thirty_days() {
    let mut desk = desk_with_draft();
    desk.wait_days(30);
    assert!(has_draft(&desk));
    desk.wait_days(1);
    assert!(!has_draft(&desk));
}

#[test]
fn no_steps_forget_it() {
    let mut desk = desk_with_draft();
    desk.tracker.save_draft(&Draft { job: nurse(), steps: Vec::new() }, desk.now).unwrap();
    assert!(!has_draft(&desk));
}

#[test]
fn applying_forgets_it() {
    let mut desk = desk_with_draft();
    let sent = desk.attempt(&nurse());
    assert!(has_draft(&desk));
    desk.end(&sent, Outcome::Applied).unwrap();
    assert!(!has_draft(&desk));
}
