//! The pages of the demo's careers site.

use std::io;

use tiny_http::{Header, Method, Request, Response};

use super::jobs::JOBS;

const PAGE: &str = include_str!("../../../demo/page.html");
const INDEX: &str = include_str!("../../../demo/index.html");
const CARD: &str = include_str!("../../../demo/card.html");
const JOB: &str = include_str!("../../../demo/job.html");
const THANKS: &str = include_str!("../../../demo/thanks.html");
const MISSING: &str = include_str!("../../../demo/missing.html");
const STYLE: &str = include_str!("../../../demo/site.css");

pub fn answer(mut request: Request) {
    // A browser that is still uploading takes an early reply for a broken connection.
    let _ = io::copy(request.as_reader(), &mut io::sink());
    let path = request.url().split('?').next().unwrap_or_default();
    let (status, kind, body) = match path {
        "/site.css" => (200, "css", STYLE.to_owned()),
        _ => match route(request.method(), path) {
            Some(page) => (200, "html", page),
            None => (404, "html", page("Not found", MISSING)),
        },
    };
    let mut response = Response::from_data(body).with_status_code(status);
    if let Ok(header) = Header::from_bytes("Content-Type", format!("text/{kind}; charset=utf-8")) {
        response.add_header(header);
    }
    let _ = request.respond(response);
}

fn route(method: &Method, path: &str) -> Option<String> {
    let job = |slug: &str| JOBS.iter().find(|job| job.slug == slug);
    let segments: Vec<&str> = path.split('/').filter(|segment| !segment.is_empty()).collect();
    match (method, segments.as_slice()) {
        (Method::Get | Method::Head, []) => {
            let cards: String = JOBS.iter().map(|job| job.render(CARD)).collect();
            Some(page("Fieldstone Careers", &INDEX.replace("{{cards}}", &cards)))
        }
        (Method::Get | Method::Head, ["jobs", slug]) => {
            job(slug).map(|job| page(&format!("{} at {}", job.title, job.company), &job.render(JOB)))
        }
        (Method::Post, ["jobs", slug, "thanks"]) => job(slug).map(|_| page("Thank you", THANKS)),
        _ => None,
    }
}

fn page(title: &str, main: &str) -> String {
    PAGE.replace("{{page_title}}", title).replace("{{main}}", main)
}
