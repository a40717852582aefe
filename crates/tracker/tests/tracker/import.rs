//! Rows are one job only where nothing about them disagrees.
#![allow(clippy::unwrap_used)]

use import::{Contents, File, Options};
use jiff::tz::{Offset, TimeZone};
use jobwalk_tracker::Tracker;
use protocol::import::{ImportChoices, ReadingChoice};
use protocol::transfer::ImportReport;

const HEADER: &str = "Company,Role,Link,Location,Status,Date applied,Job ID,Interview date";

struct Search {
    tracker: Tracker,
    folder: tempfile::TempDir,
    zone: TimeZone,
}

fn contents(name: &str, rows: &str) -> Contents {
    import::read(&[File { name: name.into(), bytes: format!("{HEADER}\n{rows}").into() }], &Options::default()).unwrap()
}

impl Search {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Search { tracker: Tracker::open(&folder.path().join("tracker.db")).unwrap(), folder, zone: TimeZone::UTC }
    }

    fn take(&mut self, contents: &Contents, apply: bool) -> ImportReport {
        contents.complete(
            self.tracker
                .import(
                    &contents.jobs,
                    &contents.preferences,
                    apply,
                    &self.zone,
                    "2026-12-31T15:00:00Z".parse().unwrap(),
                )
                .unwrap(),
        )
    }

    /// How many were added, updated and unchanged.
    fn import(&mut self, name: &str, rows: &str) -> [u32; 3] {
        let report = self.take(&contents(name, rows), true);
        [report.added, report.updated, report.unchanged]
    }

    /// A whole sheet, with corrections as text and reading.
    fn import_sheet(&mut self, sheet: &str, corrections: &[(&str, &str)]) -> [u32; 3] {
        let choice = |(text, reading): &(&str, &str)| ReadingChoice {
            column: None,
            text: (*text).into(),
            reading: (*reading).into(),
        };
        let choices = ImportChoices { readings: corrections.iter().map(choice).collect(), ..ImportChoices::default() };
        let files = [File { name: "a.csv".into(), bytes: sheet.into() }];
        let report = self.take(&import::read(&files, &Options { choices, ..Options::default() }).unwrap(), true);
        [report.added, report.updated, report.unchanged]
    }

    fn standings(&self) -> Vec<&'static str> {
        let jobs = self.tracker.export(&self.zone).unwrap();
        jobs.iter().map(|job| job.ending.map_or(job.status.name(), |ending| ending.name())).collect()
    }
}

const APART: [(&str, &str); 9] = [
    ("Tern,Driver,,Leeds,Rejected,2026-11-20", "Tern,Driver,,York,Interview,2026-11-20"),
    ("Tern,Driver,,\"Portland, OR\",Rejected", "Tern,Driver,,\"Portland, ME\",Interview"),
    ("Tern,Driver,,,Rejected,2026-11-20,R-1", "Tern,Driver,,,Interview,2026-11-20,R-2"),
    ("Tern,Driver,,,Rejected,2026-01-20", "Tern,Driver,,,Interview,2026-11-20"),
    ("Tern,Driver,,,Rejected,2026-01-20", "Tern,Driver,,,Interview"),
    ("Tern,Driver,https://a.test/1,,Rejected,2026-01-20", "Tern,Driver,https://a.test/1,,Interview,2026-11-20"),
    ("Tern,Driver,https://a.test/1,,Rejected,2026-11-20", "Tern,Driver,https://a.test/2,,Interview,2026-11-20"),
    ("Confidential,Cook,,,Rejected,2026-11-20", "Confidential,Cook,,,Interview,2026-11-20"),
    ("Tern,,,,Rejected,2026-11-20", "Tern,,,,Interview,2026-11-20"),
];

const APART_UNDER_ONE_LINK: [(&str, &str); 4] = [
    (
        "Heron,Nurse,https://a.test/saved?tab=1,,Rejected,2026-11-20",
        "Kestrel,Midwife,https://a.test/saved?tab=1,,Interview,2026-11-20",
    ),
    (
        "Heron,Nurse,https://a.test/saved?tab=1,,Rejected,2026-11-20",
        "Kestrel,Nurse,https://a.test/saved?tab=1,,Interview,2026-11-20",
    ),
    (
        "Tern,Driver,https://a.test/1,Leeds,Rejected,2026-11-20",
        "Tern,Driver,https://a.test/1,York,Interview,2026-11-20",
    ),
    (
        "Tern,Planner,https://a.test/v?ref=1,,Rejected,2026-11-20",
        "Tern,Surveyor,https://a.test/v?ref=2,,Interview,2026-11-20",
    ),
];

#[track_caller]
fn check_in_two_files(pairs: &[(&str, &str)]) {
    for (one, other) in pairs {
        let mut search = Search::new();
        search.import("a.csv", one);
        assert_eq!(search.import("b.csv", other), [1, 0, 0], "{other}");
        assert_eq!(search.standings(), ["rejected", "interviewing"], "{other}");
    }
}

#[test]
fn rows_of_one_file_that_disagree_stay_two_jobs_in_any_order() {
    for (one, other) in APART.iter().chain(&APART_UNDER_ONE_LINK) {
        let mut search = Search::new();
        assert_eq!(search.import("a.csv", &format!("{one}\n{other}")), [2, 0, 0], "{other}");
        assert_eq!(search.import("a.csv", &format!("{other}\n{one}")), [0, 0, 2], "{other}");
        assert_eq!(search.standings(), ["rejected", "interviewing"], "{other}");
    }
}

#[test]
fn rows_of_two_files_that_disagree_stay_two_jobs() {
    check_in_two_files(&APART);
}

#[test]
fn a_shared_link_does_not_join_rows_of_two_files() {
    check_in_two_files(&APART_UNDER_ONE_LINK);
}

#[test]
fn a_new_row_on_top_does_not_take_an_old_rows_job() {
    let mut search = Search::new();
    let old = "Tern,Driver,,Leeds,Applied,2026-11-20";
    search.import("a.csv", old);
    assert_eq!(search.import("a.csv", &format!("Tern,Driver,,,Rejected,2026-11-20\n{old}")), [1, 0, 1]);
    assert_eq!(search.standings(), ["applied", "rejected"]);
}

#[test]
fn a_row_that_fits_two_jobs_alike_changes_neither() {
    let mut search = Search::new();
    search.import("a.csv", "Tern,Driver,,Leeds,Applied,2026-11-20\nTern,Driver,,York,Applied,2026-11-20");
    assert_eq!(search.import("b.csv", "Tern,Driver,,,Rejected,2026-11-20"), [1, 0, 0]);
    assert_eq!(search.import("b.csv", "Tern,Driver,,\"York, UK\",Offer,2026-11-20"), [0, 1, 0]);
    assert_eq!(search.standings(), ["applied", "offer", "rejected"]);
}

#[test]
fn a_repeated_row_is_one_job_and_the_preview_says_so() {
    let report = Search::new().take(&contents("a.csv", &"Tern,Driver,,,Applied,2026-11-20\n".repeat(2)), false);
    assert_eq!((report.added, report.jobs[1].remark.as_deref()), (1, Some("It is the job of line 2 again.")));
}

#[test]
fn an_answer_reopens_what_silence_closed() {
    let mut search = Search::new();
    let row = |status| format!("Tern,Driver,,,{status},2026-11-20");
    for (status, standing) in [
        ("Ghosted", "no response"),
        ("Applied", "no response"),
        ("Interview", "interviewing"),
        ("Ghosted", "interviewing"),
        ("Rejected", "rejected"),
    ] {
        search.import("a.csv", &row(status));
        assert_eq!(search.standings(), [standing], "{status}");
    }
    let report = search.take(&contents("a.csv", &row("Offer")), true);
    assert_eq!(report.jobs[0].remark.as_deref(), Some("It stays rejected, although the row says offer."));
}

#[test]
fn a_date_that_comes_later_replaces_the_stand_in() {
    for interview in ["", "2026-12-10", "2027-01-10"] {
        let mut search = Search::new();
        let row = |day| format!("Tern,Driver,,,Applied,{day},,{interview}");
        search.import("a.csv", &row(""));
        assert_eq!(search.import("a.csv", &row("2026-10-20")), [0, 1, 0]);
        assert_eq!([search.import("a.csv", &row("2026-10-20")), search.import("a.csv", &row(""))], [[0, 0, 1]; 2]);
        assert_eq!(
            search.tracker.export(&search.zone).unwrap()[0].dates.applied,
            Some(jiff::civil::date(2026, 10, 20))
        );
    }
}

#[test]
fn a_day_stays_the_same_in_another_zone() {
    let zones = [-10, -8, 0, 9, 13].map(|hours| TimeZone::fixed(Offset::constant(hours)));
    for home in &zones {
        let mut search = Search { zone: home.clone(), ..Search::new() };
        search.import("a.csv", "Tern,Driver,,,Applied,2026-11-20");
        for away in &zones {
            search.zone = away.clone();
            assert_eq!(search.tracker.export(away).unwrap()[0].dates.applied, Some(jiff::civil::date(2026, 11, 20)));
            assert_eq!(search.import("a.csv", "Tern,Driver,,,Applied,2026-11-20"), [0, 0, 1]);
        }
    }
}

#[test]
fn an_import_that_is_cut_short_anywhere_ends_the_same_when_run_again() {
    let rows: Vec<&str> = APART.iter().chain(&APART_UNDER_ONE_LINK).flat_map(|(one, other)| [*one, *other]).collect();
    let (whole, mut unbroken) = (contents("a.csv", &rows.join("\n")), Search::new());
    unbroken.take(&whole, true);
    let expected = unbroken.tracker.export(&TimeZone::UTC).unwrap();
    for stored in 1..=rows.len() {
        let mut search = Search::new();
        search.take(&Contents { jobs: whole.jobs[..stored].to_vec(), ..Contents::default() }, true);
        search.take(&whole, true);
        assert_eq!(search.tracker.export(&TimeZone::UTC).unwrap(), expected, "after {stored} rows");
    }
}

#[test]
fn many_rows_of_the_same_names_are_all_recognised() {
    let rows: String = (0..120).map(|at| format!("Tern,Driver,,,Applied,2026-11-20,R-{at}\n")).collect();
    let mut search = Search::new();
    assert_eq!([search.import("a.csv", &rows), search.import("a.csv", &rows)], [[120, 0, 0], [0, 0, 120]]);
    let rows: String =
        (0..40).map(|at| format!("Confidential,Cook,https://a.test/saved?tab=1,Town {at},Applied\n")).collect();
    assert_eq!([search.import("b.csv", &rows), search.import("b.csv", &rows)], [[40, 0, 0], [0, 0, 40]]);
}

#[test]
fn a_preview_needs_no_write_lock() {
    let mut search = Search::new();
    search.import("a.csv", "Tern,Driver,,,Applied,2026-11-20");
    let writer = rusqlite::Connection::open(search.folder.path().join("tracker.db")).unwrap();
    writer.execute_batch("BEGIN IMMEDIATE").unwrap();
    let report = search.take(&contents("a.csv", "Tern,Driver,,,Offer,2026-11-20\nHeron,Cook"), false);
    assert_eq!((report.added, report.updated, search.standings()), (1, 1, vec!["applied"]));
}

#[test]
fn a_noted_column_tells_jobs_apart_unless_it_changes_over_time() {
    let sheet = |rows| format!("Company,Role,Status,Depot,Next step,Notes\n{rows}");
    let mut search = Search::new();
    search.import_sheet(&sheet("Tern,Driver,Applied,North,Wait,Ask Kim"), &[]);
    assert_eq!(search.import_sheet(&sheet("Tern,Driver,Applied,South"), &[]), [1, 0, 0]);
    let later = sheet("Tern,Driver,Rejected,East\nTern,Driver,Interview,north,Prepare,Asked Kim");
    assert_eq!([search.import_sheet(&later, &[]), search.import_sheet(&later, &[])], [[1, 1, 0], [0, 0, 2]]);
    assert_eq!(search.standings(), ["interviewing", "applied", "rejected"]);
}

#[test]
fn a_job_goes_to_the_row_that_fits_it_best_and_to_none_of_equals() {
    let sheet = |rows| format!("Company,Role,Status,Notes\n{rows}");
    for (rows, expected) in [
        ("Tern,Driver,Rejected,Days\nTern,Driver,Interview,Nights", &["interviewing", "rejected"][..]),
        ("Tern,Driver,Rejected,\nTern,Driver,Interview,Nights", &["interviewing", "rejected"]),
        ("Tern,Driver,Rejected,Days\nTern,Driver,Interview,Late", &["applied", "rejected", "interviewing"]),
    ] {
        let mut search = Search::new();
        search.import_sheet(&sheet("Tern,Driver,Applied,Nights"), &[]);
        search.import_sheet(&sheet(rows), &[]);
        assert_eq!(search.import_sheet(&sheet(rows), &[]), [0, 0, 2], "{rows}");
        assert_eq!(search.standings(), expected, "{rows}");
    }
}

#[test]
fn a_corrected_reading_takes_a_status_back_for_good() {
    for (words, reading) in [("Offer", "interviewing"), ("Rejected", "applied"), ("Hired", "withdrawn")] {
        let (mut search, sheet) = (Search::new(), format!("Company,Role,Status\nTern,Driver,{words}"));
        search.import_sheet(&sheet, &[]);
        assert_eq!(search.import_sheet(&sheet, &[(words, reading)]), [0, 1, 0]);
        assert_eq!(
            [search.import_sheet(&sheet, &[(words, reading)]), search.import_sheet(&sheet, &[])],
            [[0, 0, 1]; 2]
        );
        assert_eq!(search.standings(), [reading]);
        assert!(search.tracker.export(&search.zone).unwrap()[0].reached < domain::job::Status::Offer);
    }
    let mut search = Search::new();
    search.import_sheet("Company,Role,Status\nTern,Driver,Offer", &[]);
    search.import_sheet("Company,Role,Status\nTern,Driver,On reserve", &[("On reserve", "applied")]);
    assert_eq!(search.standings(), ["offer"]);
}

#[test]
fn corrected_names_rename_the_job() {
    let (mut search, sheet) = (Search::new(), "Card Name,List Name\nWeekends - Clerk,Applied");
    let correction = [("Weekends - Clerk", "Weekend Clerk @ Tern")];
    search.import_sheet(sheet, &[]);
    assert_eq!(search.import_sheet(sheet, &correction), [0, 1, 0]);
    assert_eq!([search.import_sheet(sheet, &correction), search.import_sheet(sheet, &[])], [[0, 0, 1]; 2]);
    let jobs = search.tracker.export(&search.zone).unwrap();
    assert!(matches!(&jobs[..], [only] if only.company == "Tern" && only.title == "Weekend Clerk"));
}

#[test]
fn a_large_import_lets_others_write_between_its_turns() {
    const ROWS: u32 = 6000;
    let rows: String = (0..ROWS).map(|at| format!("Firm {at},Cook,,,Applied,2026-11-20\n")).collect();
    let mut search = Search::new();
    let other = rusqlite::Connection::open(search.folder.path().join("tracker.db")).unwrap();
    other.busy_timeout(std::time::Duration::from_secs(60)).unwrap();
    let import = std::thread::spawn(move || (search.import("a.csv", &rows), search));
    let mut was_between = false;
    while !was_between && !import.is_finished() {
        other.execute_batch("BEGIN IMMEDIATE").unwrap();
        let stored: u32 = other.query_row("SELECT count(*) FROM roles", [], |row| row.get(0)).unwrap();
        other.execute_batch("COMMIT").unwrap();
        was_between = (1..ROWS).contains(&stored);
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    assert_eq!((import.join().unwrap().0[0], was_between), (ROWS as _, true));
}

#[test]
fn a_stage_that_was_imported_without_a_date_is_exported_without_one() {
    let mut search = Search::new();
    search.import("a.csv", "Tern,Driver,,,Interview,2026-11-20\nWren,Cook,,,Interview,2026-11-20,,2026-12-01");
    let days: Vec<_> = search.tracker.export(&search.zone).unwrap().iter().map(|job| job.dates.interviewed).collect();
    assert_eq!(days, [None, Some(jiff::civil::date(2026, 12, 1))]);
}
