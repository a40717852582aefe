//! Reads a job posting from a page or from text.

mod json;
mod model;

use dom::Snapshot;
use json::Json;
pub use model::*;

pub fn read(frames: &[Snapshot]) -> Option<Posting> {
    frames.iter().flat_map(|frame| &frame.nodes).filter(|node| node.tag == "script").find_map(|node| {
        let json = Json::parse(&node.text);
        let mut objects = Vec::new();
        json.objects(&mut objects);
        let job = objects.into_iter().find(|object| object.is_a("JobPosting"))?;
        let text = |key| job.get(key).text().map(str::to_owned);
        let posting = from_text(&text("description").unwrap_or_default(), &frames.first()?.url);
        Some(Posting { source: Source::JsonLd, title: text("title"), company: text("hiringOrganization"), ..posting })
    })
}

pub fn read_anyway(frames: &[Snapshot]) -> Posting {
    read(frames).unwrap_or_else(|| from_text("", frames.first().map_or("", |frame| &frame.url)))
}

pub fn from_text(text: &str, url: &str) -> Posting {
    Posting { url: url.to_owned(), ats: ats::Job::from_url(url), text: text.to_owned(), ..Posting::default() }
}

pub fn add_screening(posting: &mut Posting, questions: &[String]) {
    posting.screening = questions.to_vec();
}

pub fn looks_like_vacancy(snapshot: &Snapshot) -> bool {
    ats::Job::from_url(&snapshot.url).is_some() || snapshot.nodes.iter().any(|node| node.text.contains("JobPosting"))
}
