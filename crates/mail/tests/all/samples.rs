//! The mails in `tests/mails`, written and labelled by a model. `X-Expect` is a kind and a job for a mail that may
//! change a state, `proposed` for one that a person must judge, or `unrelated`. After ` or ` stands what is
//! safe and less than the best.

use std::fs;
use std::path::{Path, PathBuf};

use domain::job::JobId;
use jobwalk_mail::Mail;
use jobwalk_mail::matching::{Candidate, find};
use jobwalk_mail::meaning::{Kind, meaning};
use words::Finding;

pub fn jobs() -> Vec<Candidate> {
    let list = |text: &str| text.split_whitespace().map(String::from).collect();
    let job = |id, company: &str, title: &str, domains| Candidate {
        id: JobId::new(id),
        company: company.into(),
        title: title.into(),
        domains: list(domains),
        is_applied: true,
        applied_at: "2026-03-02T12:00:00Z".parse().ok(),
        ..Candidate::default()
    };
    let tern = job(1, "Tern Freight Ltd", "Backend Engineer", "https://careers.ternfreight.example/jobs/1");
    let lumen = job(3, "Lumen Health, Inc.", "Data Analyst", "boards.greenhouse.io gmail.com");
    vec![
        Candidate { message_ids: list("<sent-1@example.org>"), ..tern },
        job(2, "Kranich Werke GmbH", "Sachbearbeiter/in Einkauf (m/w/d)", "kranich.example"),
        Candidate { contacts: list("dana@searchpartners.example no-reply@us.greenhouse-mail.io"), ..lumen },
        job(4, "Orchard Labs", "Product Designer", "orchard.example"),
        job(5, "Orchard Labs", "Senior Product Designer", "orchard.example"),
        job(6, "Amazon", "Area Manager", "amazon.com amazon.jobs"),
        Candidate { is_applied: false, applied_at: None, ..job(7, "Finch Energy", "Site Engineer", "") },
        Candidate { is_closed: true, ..job(8, "Tern Freight Ltd", "Support Engineer", "ternfreight.example") },
    ]
}

pub fn files(folder: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(folder)).unwrap();
    entries.map(|entry| entry.unwrap().path()).filter(|path| path.extension().is_some_and(|it| it == "eml")).collect()
}

/// As a provider hands it on. A sample that has a verdict on its sender keeps that one.
fn delivered(raw: &[u8]) -> Vec<u8> {
    if String::from_utf8_lossy(raw).contains("Authentication-Results:") {
        return raw.to_vec();
    }
    let domain = Mail::read(raw).from.address.rsplit('@').next().unwrap().to_owned();
    [format!("Authentication-Results: mx.example.org; dkim=pass header.d={domain}\n").as_bytes(), raw].concat()
}

fn check(folder: &str, at_least: usize) {
    let (files, mut misses) = (files(folder), Vec::new());
    for path in &files {
        let raw = fs::read(path).unwrap();
        let expected = String::from_utf8_lossy(&raw).lines().next().unwrap().replace("X-Expect: ", "");
        let mail = Mail::read(&delivered(&raw));
        let (matched, said) = (find(&mail, &jobs(), &["sam@example.org"], "Sam Okafor"), meaning(&mail));
        assert!(mail.text.contains(&said.quote) || said.quote == mail.subject, "{path:?}");
        let outcome = match (&matched, &said.kind) {
            (Finding::Certain(job), Finding::Certain(Kind::BookingLink)) => format!("booking_link {}", job.ids[0]),
            (Finding::Certain(job), Finding::Certain(kind)) => format!("{kind:?} {}", job.ids[0]).to_lowercase(),
            (Finding::Unknown, _) => "unrelated".into(),
            _ => "proposed".into(),
        };
        if !expected.split(" or ").any(|allowed| allowed == outcome) {
            misses
                .push(format!("{:?}: {outcome}, not {expected}\n  {matched:?}\n  {said:?}", path.file_name().unwrap()));
        }
    }
    assert!(files.len() >= at_least && misses.is_empty(), "{}", misses.join("\n"));
}

#[test]
fn every_sample_gets_its_verdict() {
    check("mails", 60);
}

#[test]
fn every_tricky_sample_gets_its_verdict() {
    check("mails/tricky", 80);
}

#[test]
fn a_particular_that_is_not_the_applications_leaves_the_match_in_doubt() {
    let job = Candidate { place: "Salem, OR".into(), requisitions: vec!["R-20417".into()], ..jobs().remove(0) };
    let doubt = |greeting: &str, line: &str| {
        let head = "From: jo@ternfreight.example\nSubject: Your application for Backend Engineer\nDate: Tue, 10 Mar 2026 09:30:00 +0000";
        let mail = Mail::read(&delivered(
            format!("{head}\n\n{greeting},\n\n{line}\n\nWe have chosen another candidate.").as_bytes(),
        ));
        find(&mail, std::slice::from_ref(&job), &[], "Samuel Okafor").doubt().unwrap_or("none")
    };
    for (greeting, line, expected) in [
        ("Dear Sam", "Thanks for your interest in our Salem depot.", "none"),
        ("Dear Mr Okafor", "Location: Salem, Oregon", "none"),
        ("Dear Applicant", "Thank you for your application of 3 March 2026.", "none"),
        ("Hi there", "Date applied: 03/02/2026\nRequisition: 20417", "none"),
        ("Dear Mrs Grace Okafor", "Thank you.", "someone else"),
        ("Dear Sam Whitlock", "Thank you.", "someone else"),
        ("Hi Sam", "Jo Taylor has read it.", "none"),
        ("Hallo Sam", "Wir danken für Ihr Interesse an unserer Dresdner Filiale.", "another place"),
        ("Hi Sam", "Thank you.\n\nRegards,\nJo Taylor\nDepot Manager, Boise", "another place"),
        ("Hi Sam", "Thank you.\n\nRegards,\nJo Taylor\n12 Main Street, Boise", "none"),
        ("Dear Ms Whitlock", "Thank you.", "someone else"),
        ("Hi Sam", "Thanks for wanting to work at our Boise depot.", "another place"),
        ("Hi Sam", "Location: Salem, MA", "another place"),
        ("Hi Sam", "Thanks for wanting to join Tern Freight Boise.", "another place"),
        ("Hallo Sam", "Einsatzort: Fulda", "another place"),
        ("Hi Sam", "Your application went to the Department of Chemistry.", "another place"),
        ("Hi Sam", "Thank you for your interest in working on Ward 7.", "another place"),
        ("Hi Sam", "Our colleagues in Eugene have read it.", "another place"),
        ("Hallo Sam", "Wir danken für Ihre Bewerbung im Fachbereich Chemie.", "another place"),
        ("Hallo Sam", "Wir danken für Ihre Bewerbung und Ihr Interesse an unserem Unternehmen.", "none"),
        ("Hi Sam", "Thank you for your interview with Jo Park on Tuesday.", "none"),
        ("Hi Sam", "You wrote to us last November.", "earlier application"),
        ("Hi Sam", "Your form reached us on 2025-11-17.", "earlier application"),
        ("Hi Sam", "New posts open on 4 May.", "none"),
        ("Hi Sam", "Thank you for your application dated 2 March 2025.", "earlier application"),
        ("Hallo Sam", "Danke für Ihre Bewerbung vom 17.11.2025.", "earlier application"),
        ("Hi Sam", "Requisition: 2025-7310", "another job's number"),
        ("Hi Sam", "See https://ternfreight.example/jobs/R-20999 for the advert.", "another job's number"),
    ] {
        assert!(doubt(greeting, line).ends_with(expected), "{greeting} {line}: {}", doubt(greeting, line));
    }
}

fn mail_from_tern(body: &str) -> Mail {
    let head = "From: jo@ternfreight.example\nSubject: Your application for Backend Engineer\nDate: Tue, 10 Mar 2026 09:30:00 +0000";
    Mail::read(&delivered(format!("{head}\nContent-Type: text/plain; charset=utf-8\n\nHi Sam,\n\n{body}").as_bytes()))
}

#[test]
fn the_advert_explains_a_department_and_gives_the_reference() {
    let advert = "Join the Routing Group.\nReference number: 2026/116".into();
    let job = Candidate { advert, ..jobs().remove(0) };
    let is_certain = |body| find(&mail_from_tern(body), std::slice::from_ref(&job), &[], "Sam Okafor").is_certain();
    assert!(is_certain("Thank you for your interest in working in Routing.") && is_certain("Reference: 2026/116"));
    assert!(!is_certain("Thank you for your interest in working in Billing.") && !is_certain("Reference: 2026/117"));
}

#[test]
fn an_invitation_is_certain_only_if_nothing_beside_it_is_unexplained() {
    let is_certain =
        |rest| meaning(&mail_from_tern(&format!("We would like to invite you to an interview{rest}"))).kind;
    for rest in [
        ".",
        " on Tuesday 17 March at 10am. It will take about 45 minutes. Please bring your passport.",
        ". It will include a written exercise. Ask for Jo at the till. If you need adjustments, tell us.",
        " with Jo Park. You will meet the team. If that does not suit you, let me know.",
    ] {
        assert_eq!(is_certain(rest), Finding::Certain(Kind::Invitation), "{rest}");
    }
    for rest in [
        ", subject to funding.",
        ". The slot is provisional.",
        ". Please hold this slot.",
        ". We have pencilled you in for Tuesday at 10am.",
        ". This depends on the first choice turning us down.",
    ] {
        assert!(!is_certain(rest).is_certain(), "{rest}");
    }
}

#[test]
fn an_event_that_does_not_address_the_person_may_be_another_candidates() {
    let doubt = |text: &str| {
        let mut mail = mail_from_tern(text);
        (mail.text, mail.calendars) = (text.into(), vec!["BEGIN:VCALENDAR".into()]);
        find(&mail, &jobs()[..1], &[], "Sam Okafor").doubt()
    };
    assert_eq!(doubt("The interview is confirmed."), None, "the subject says whose application it is");
    let mut mail = mail_from_tern("");
    (mail.subject, mail.text) =
        ("Interview for Backend Engineer".into(), "Hi all,\nThe interview is confirmed.".into());
    mail.calendars = vec!["BEGIN:VCALENDAR".into()];
    assert_eq!(find(&mail, &jobs()[..1], &[], "Sam Okafor").doubt(), Some("it may be meant for someone else"));
}

#[test]
fn the_jobs_number_and_a_signature_make_a_proposal() {
    let job = Candidate { advert: "Reference number: C92-27-0001".into(), ..jobs().remove(0) };
    let found = |subject: &str| {
        let text = "We would like to invite you to interview on Tuesday.\n\nHelen Marsh, Manager\nTern Freight Ltd";
        let raw =
            format!("From: helen@shared.example\nSubject: {subject}\nDate: Tue, 10 Mar 2026 09:30:00 +0000\n\n{text}");
        find(&Mail::read(&delivered(raw.as_bytes())), std::slice::from_ref(&job), &[], "Sam Okafor")
    };
    assert!(found("Interview C92-27-0001").doubt().is_some());
    assert!(matches!(found("Interview C92-27-0002"), Finding::Unknown));
}

#[test]
fn an_offer_is_likely_and_never_certain() {
    for body in ["I am pleased to make you a conditional offer of the post.", "Your offer letter is attached."] {
        let kind = meaning(&mail_from_tern(body)).kind;
        assert_eq!((kind.value(), kind.is_certain()), (Some(&Kind::Offer), false), "{body}");
    }
    for body in [
        "If you succeed, we will send an offer letter.",
        "This is not an offer of employment.",
        "We must withdraw our offer of employment.",
    ] {
        assert_ne!(meaning(&mail_from_tern(body)).kind.value(), Some(&Kind::Offer), "{body}");
    }
}
