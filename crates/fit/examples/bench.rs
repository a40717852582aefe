//! Times reading and scoring one posting, after parsing and with the tables warm.
//! Run it with `cargo run --release -p jobwalk-fit --example bench`.

use std::hint::black_box;
use std::time::{Duration, Instant};

use dom::Snapshot;
use domain::profile::Profile;
use jiff::civil::Date;
use serde_json::json;

const ADVERT: &str = include_str!("advert.html");

fn median(mut work: impl FnMut()) -> Duration {
    let time = |_| {
        let start = Instant::now();
        work();
        start.elapsed()
    };
    let mut times: Vec<Duration> = (0..500).map(time).collect();
    times.sort();
    times[times.len() / 2]
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (profile, _) = Profile::parse(include_str!("../tests/people/engineer.json"))?;
    let today = Date::constant(2026, 6, 1);
    let menu = "<li><a href=/about>About Tern Freight</a></li>".repeat(12);
    let page = format!(
        "<title>Senior Backend Engineer - Tern Freight</title><nav>{menu}</nav><h1>Senior Backend Engineer</h1>\
         <p>Remote (United States) · Full-time</p>{ADVERT}<a href=/apply>Apply</a><footer>{menu}</footer>"
    );
    let markup = json!({"@type": "JobPosting", "title": "Senior Backend Engineer", "hiringOrganization": "Tern Freight",
        "datePosted": "2026-05-20", "jobLocationType": "TELECOMMUTE", "description": ADVERT});
    let marked = format!("<script type=application/ld+json>{markup}</script>{page}");
    println!("An advert of {} words", ADVERT.split_whitespace().count());
    let long = page.replace(ADVERT, &ADVERT.repeat(10));
    for (name, html) in [("with JSON-LD", marked), ("without markup", page), ("ten times as long", long)] {
        let frames = [Snapshot::from_html(&html, "https://tern.example/jobs/17")];
        let posting = posting::read(&frames).ok_or("no vacancy")?;
        let reading = median(|| drop(black_box(posting::read(&frames))));
        let scoring = median(|| drop(black_box(jobwalk_fit::assess(&posting, &profile, today))));
        println!("{name}: {:.2?} (reading {reading:.0?}, scoring {scoring:.0?})", reading + scoring);
    }
    Ok(())
}
