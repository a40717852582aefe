//! The domains and boards that stand for one company.

use ats::Address;
use domain::job::Sighting;

use super::near::telling;

const CAREERS: &str = "jobs job careers career karriere stellen apply work join recruiting";
const PUBLIC_BODIES: &str = "university college universitat hochschule council county chamber edu ac gov nhs";

/// The host without a first label such as `careers`. Other subdomains stay: `docs.google.com` is not Google's own.
pub fn domain(text: &str) -> Option<String> {
    let url = if text.contains("://") { text.to_owned() } else { format!("https://{}", text.trim()) };
    let host = Address::parse(&url)?.host;
    let inner =
        host.split_once('.').filter(|(label, rest)| rest.contains('.') && CAREERS.split(' ').any(|it| it == *label));
    Some(inner.map_or(host.as_str(), |(_, rest)| rest).to_owned()).filter(|domain| domain.contains('.'))
}

/// A board is `system:name`.
pub fn sites(sighting: &Sighting) -> Vec<String> {
    let url = &sighting.posting.url;
    let urls = [url].into_iter().chain(&sighting.form_url);
    let jobs = sighting.posting.ats.clone().into_iter().chain(urls.filter_map(|url| ats::AtsJob::from_url(url)));
    let boards = jobs
        .filter(|sighting| !sighting.board.is_empty())
        .map(|sighting| format!("{}:{}", sighting.system, sighting.board).to_lowercase());
    let own = domain(url).filter(|_| !ats::is_aggregator(url));
    boards.filter(|_| !ats::is_aggregator(url)).chain(own).collect()
}

/// Many companies post on one job board, so a domain is claimed only by the company that it is named after.
pub fn may_claim(key: &str, site: &str) -> bool {
    let label = site.split('.').next().unwrap_or_default().replace('-', "");
    let words = telling(key);
    site.contains(':')
        || label == key.replace(' ', "")
        || label == words.concat()
        || words.first() == Some(&label.as_str())
}

/// A college lists jobs for its students, and a council those of its schools.
pub fn hosts_others(key: &str, domain: &str) -> bool {
    key.split(' ').chain(domain.split('.').skip(1)).any(|word| words::is_among(PUBLIC_BODIES, word))
}
