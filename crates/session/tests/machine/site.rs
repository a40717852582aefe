//! Made-up employers, and the markup of their pages.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use dom::Snapshot;
use form::walk::View;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Thanks,
    Vague,
    Failure,
}

#[derive(Clone, Debug)]
pub struct Job {
    pub company: &'static str,
    /// One for each step's button.
    pub captions: Vec<&'static str>,
    pub has_counter: bool,
    /// Each step is a page of its own.
    pub loads_pages: bool,
    pub ending: Ending,
}

impl Job {
    pub fn new(company: &'static str, captions: &[&'static str]) -> Job {
        Job { company, captions: captions.to_vec(), has_counter: false, loads_pages: false, ending: Ending::Thanks }
    }
}

/// By the job's place in the list.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Page {
    Posting(usize),
    Step(usize, usize),
    Outcome(usize),
    /// A contact form, which is no application.
    Elsewhere,
}

pub fn url(jobs: &[Job], page: Page) -> String {
    let path = match page {
        Page::Posting(job) => format!("{job}"),
        Page::Step(job, step) if jobs[job].loads_pages => format!("{job}/apply/{step}"),
        Page::Outcome(job) if jobs[job].loads_pages => format!("{job}/done"),
        Page::Step(job, _) | Page::Outcome(job) => format!("{job}/apply"),
        Page::Elsewhere => "contact".into(),
    };
    format!("https://careers.example/{path}")
}

/// The steps after the first all ask the same, under the same heading.
fn step(job: &Job, at: usize, value: &str) -> String {
    let count =
        if job.has_counter { format!("<p>Step {} of {}</p>", at + 1, job.captions.len()) } else { String::new() };
    let town = if value.is_empty() { String::new() } else { format!("{}{at}", job.company) };
    let (head, fields) = match at {
        0 => (
            format!("<title>Job Application for Nurse at {}</title>", job.company),
            format!(
                "<label>Name <input value='{value}'></label><label>Town <input value='{town}'></label><label>CV <input type=file></label>"
            ),
        ),
        _ => (
            String::new(),
            format!("<label>Referee <input value='{value}'></label><label>Firm <input value='{town}'></label>"),
        ),
    };
    let back = if at > 0 { "<button id=back type=button>Back</button>" } else { "" };
    let heading = if at > 0 { "Reference" } else { "About you" };
    format!("{head}{count}<form><h2>{heading}</h2>{fields}{back}<button id=go>{}</button></form>", job.captions[at])
}

fn html(jobs: &[Job], page: Page, value: &str) -> String {
    let body = match page {
        Page::Posting(job) => format!(
            r#"<script type="application/ld+json">{{"@type":"JobPosting","title":"Nurse","description":"Ward work.",
            "hiringOrganization":{{"name":"{}"}}}}</script><h1>Nurse</h1>"#,
            jobs[job].company
        ),
        Page::Step(job, at) => step(&jobs[job], at, value),
        Page::Outcome(job) => match jobs[job].ending {
            Ending::Thanks => "<h1>We have received your application.</h1>".into(),
            Ending::Vague => "<h1>All set!</h1>".into(),
            Ending::Failure => "<h1>Thank you for applying.</h1><p>Your application was not saved.</p>".into(),
        },
        Page::Elsewhere => {
            "<form><label>Topic <input></label><label>Message <input></label><button id=go>Send</button></form>".into()
        }
    };
    format!("<html lang=en><nav><a id=away href=/contact>Contact</a></nav>{body}")
}

pub fn view(jobs: &[Job], page: Page, value: &str) -> Rc<View> {
    thread_local!(static READ: RefCell<HashMap<(String, String), Rc<View>>> = RefCell::default());
    let read = |(html, url): &(String, String)| Rc::new(View::new(Snapshot::from_html(html, url)));
    READ.with_borrow_mut(|known| {
        known.entry((html(jobs, page, value), url(jobs, page))).or_insert_with_key(read).clone()
    })
}
