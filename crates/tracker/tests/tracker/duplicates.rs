//! Which companies and jobs are one, and merging them.
#![allow(clippy::unwrap_used)]

use domain::job::Status;
use protocol::approval::Outcome;
use protocol::approval::RefusalCode::*;
use protocol::companies::CompanySet;
use protocol::jobs::{JobList, JobSet};

use crate::fixture::*;

fn alias(name: &str) -> CompanySet {
    CompanySet { alias: Some(name.into()), ..CompanySet::default() }
}

fn apart(name: &str) -> CompanySet {
    CompanySet { apart: Some(name.into()), ..CompanySet::default() }
}

#[test]
fn two_jobs_with_one_title_are_only_proposed() {
    let mut fixture = Fixture::new();
    let first = fixture.mark(&nurse(), Status::Applied);
    let again = job("ACME Ltd", "Nurse", "https://acme.example/jobs/9");
    assert!(fixture.gate(&again).contains(&AlreadyApplied));
    let second = fixture.save(&again);
    assert_ne!(first, second);
    assert_eq!(
        fixture.brief().twins.iter().map(|it| (it.newer.id, it.older.id)).collect::<Vec<_>>(),
        [(second, first)]
    );
    fixture.tracker.keep_apart(first, second).unwrap();
    assert_eq!(fixture.brief().twins, []);
    assert_eq!(fixture.gate(&again), [LiveApplication]);
}

#[test]
fn a_merge_keeps_both_histories_and_is_undone_exactly() {
    let mut fixture = Fixture::new();
    let again = job("Acme", "Nurse", "https://acme.example/jobs/9");
    let granted = fixture.attempt(&again);
    fixture.end(&granted, Outcome::Confirmed("Thanks".into())).unwrap();
    fixture.wait_days(2);
    let (gone, kept) = (granted.job, fixture.save(&nurse()));
    fixture.tracker.add_note(gone, "Kim referred me", fixture.now).unwrap();
    fixture.tracker.add_note(kept, "Ward 7", fixture.now).unwrap();
    let before = [gone, kept].map(|id| fixture.tracker.show(id).unwrap());

    assert_eq!(fixture.tracker.merge(gone, kept, fixture.now).unwrap().status, Status::Applied);
    let one = fixture.tracker.show(gone).unwrap();
    assert_eq!((one.job.id, one.notes.len(), one.receipts.len()), (kept, 2, 1));
    assert_eq!(one.job.applied, before[0].job.applied);
    assert_eq!(one.events.len(), before[0].events.len() + before[1].events.len() + 1);
    assert_eq!(fixture.tracker.list(&JobList::default()).unwrap().len(), 1);
    assert_eq!((fixture.save(&again), fixture.search("referred")), (kept, vec![kept]));
    assert_eq!(fixture.gate(&nurse()), [AlreadyApplied]);

    let parted = fixture.tracker.unmerge(gone, fixture.now).unwrap();
    assert_eq!(parted, before.map(|detail| detail.job));
    assert_eq!((fixture.save(&again), fixture.search("referred")), (gone, vec![gone]));
    assert_eq!(fixture.tracker.show(kept).unwrap().notes.len(), 1);
}

#[test]
fn undoing_a_merge_keeps_a_later_move_and_merges_cannot_loop() {
    let mut fixture = Fixture::new();
    let (one, two) = (fixture.mark(&nurse(), Status::Applied), fixture.save(&cook()));
    fixture.tracker.merge(one, two, fixture.now).unwrap();
    assert!(fixture.tracker.merge(two, one, fixture.now).is_err());
    fixture.set(two, Status::Offer);
    assert_eq!(
        fixture.tracker.unmerge(one, fixture.now).unwrap().map(|job| job.status),
        [Status::Applied, Status::Offer]
    );
}

#[test]
fn a_near_name_is_proposed_and_becomes_an_alias_once_confirmed() {
    let mut fixture = Fixture::new();
    fixture.mark(&job("The Flex", "Host", "https://board.example/1"), Status::Applied);
    let other = job("Flex Living", "Cleaner", "https://board.example/2");
    fixture.save(&other);
    assert_eq!(fixture.gate(&other), []);
    assert_eq!(fixture.gate(&job("Flex Living", "Host", "https://board.example/3")), [AlreadyApplied]);
    let asked = fixture.brief().namesakes;
    assert_eq!((asked[0].name.as_str(), asked[0].other.as_str(), asked.len()), ("Flex Living", "The Flex", 1));

    assert_eq!(fixture.company("The Flex", alias("Flex Living")).jobs, 2);
    fixture.no_cold_apply("Flex Living", Some("Ask Kim"));
    assert_eq!((fixture.gate(&other), fixture.brief().namesakes), (vec![NoColdApply, LiveApplication], vec![]));

    assert_eq!(fixture.company("The Flex", apart("Flex Living")).jobs, 1);
    assert!(!fixture.gate(&other).contains(&LiveApplication) && fixture.brief().namesakes.is_empty());
}

#[test]
fn a_board_or_an_own_domain_makes_one_company_and_a_shared_site_does_not() {
    let same = |one: (&str, &str), two: (&str, &str)| {
        let mut fixture = Fixture::new();
        fixture.mark(&job(one.0, "Host", one.1), Status::Applied);
        fixture.gate(&job(two.0, "Cook", two.1)).contains(&LiveApplication)
    };
    let lever = |id| format!("https://jobs.lever.co/initech/0f9a1c2e-1111-2222-3333-44445555666{id}");
    assert!(same(("Initech", &lever(1)), ("Swingline Labs", &lever(2))));
    assert!(same(("Initech GmbH", "https://jobs.initech.de/1"), ("Swingline", "https://www.initech.de/2")));
    assert!(!same(("Initech", "https://stellen.example/1"), ("Swingline", "https://stellen.example/2")));
    assert!(!same(("Google", "https://www.google.com/careers/1"), ("Bakery", "https://docs.google.com/forms/2")));
    assert!(!same(("楽天", "https://stellen.example/1"), ("Яндекс", "https://stellen.example/2")));
}

#[test]
fn jobs_that_share_a_careers_page_stay_apart() {
    let mut fixture = Fixture::new();
    let seen = [("Nurse", "careers"), ("Cook", "careers#cook"), ("Nurse", "careers?utm_source=x")];
    assert_eq!(
        seen.map(|(title, path)| fixture.save(&job("Acme", title, &format!("https://acme.example/{path}"))).number()),
        [1, 2, 1]
    );
}

#[test]
fn a_repost_is_known_by_a_merged_title_and_without_its_gender_mark() {
    let mut fixture = Fixture::new();
    let (gone, kept) = (fixture.mark(&nurse(), Status::Applied), fixture.save(&cook()));
    fixture.tracker.merge(gone, kept, fixture.now).unwrap();
    assert!(fixture.gate(&job("Acme", "Nurse (m/w/d)", "https://acme.example/jobs/9")).contains(&AlreadyApplied));
    assert!(fixture.tracker.remove(gone).unwrap_err().to_string().contains("Undo that first"));
    fixture.tracker.unmerge(gone, fixture.now).unwrap();
    assert_eq!(fixture.brief().twins.len(), 1, "undoing a merge does not say that they differ");
}

#[test]
fn the_later_application_speaks_for_a_merged_job() {
    let mut fixture = Fixture::new();
    let old = fixture.mark(&nurse(), Status::Applied);
    fixture.wait_days(60);
    let new = fixture.mark(&cook(), Status::Interviewing);
    fixture.wait_days(1);
    fixture.set(old, Status::Closed);
    assert_eq!(fixture.tracker.merge(new, old, fixture.now).unwrap().status, Status::Interviewing);
}

#[test]
fn a_corrected_name_takes_its_board_along() {
    let mut fixture = Fixture::new();
    let lever = |id| format!("https://jobs.lever.co/initech/0f9a1c2e-1111-2222-3333-44445555666{id}");
    let id = fixture.save(&job("Intech", "Host", &lever(1)));
    fixture.change(JobSet { id, company: Some("Initech".into()), ..JobSet::default() });
    fixture.save(&job("Initech", "Cook", &lever(2)));
    let all = fixture.tracker.companies(&Default::default()).unwrap();
    assert_eq!(all.iter().map(|it| (it.name.as_str(), it.jobs)).collect::<Vec<_>>(), [("Initech", 2)]);
}

#[test]
fn a_name_on_a_site_that_may_list_other_employers_is_only_proposed_as_its_owners() {
    let mut fixture = Fixture::new();
    fixture.mark(&job("Marlow College", "Tutor", "https://careers.marlow.example/jobs/1"), Status::Applied);
    let of_another = job("Kestrel Robotics", "Engineer", "https://careers.marlow.example/jobs/2");
    fixture.save(&of_another);
    assert_eq!(fixture.gate(&of_another), []);
    assert_eq!(fixture.company("Marlow College", CompanySet::default()).jobs, 1);
    assert_eq!(fixture.brief().namesakes.len(), 1);
    fixture.save(&job("Marlow Research Park", "Porter", "https://careers.marlow.example/jobs/3"));
    assert_eq!(fixture.company("Marlow College", CompanySet::default()).aliases, ["Marlow Research Park"]);

    fixture.save(&job("Initech", "Clerk", "https://initech.example/jobs/1"));
    fixture.save(&job("Swingline", "Clerk", "https://swingline.example/jobs/1"));
    fixture.save(&job("Swingline", "Cook", "https://initech.example/jobs/2"));
    assert_eq!((fixture.company("Initech", CompanySet::default()).jobs, fixture.brief().namesakes.len()), (1, 2));
}
