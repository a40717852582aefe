use ats::Address;

use super::*;
use crate::Spec;

/// What stands where an employer's name would, in the vendors' own addresses.
const VENDORS_OWN: &str = "www analytics api app apply assets blog careers-cdn cdn docs developers embed \
    external-referrals help \
    images j jobs media oneclick-ui resources s scripts static status support tt v0 v1 favicon.ico robots.txt";

fn name(text: &str) -> Option<String> {
    let is_plain = text.len() <= 100 && text.bytes().all(|b| b.is_ascii_alphanumeric() || b"-_.%".contains(&b));
    let is_own = VENDORS_OWN.split_whitespace().any(|own| own.eq_ignore_ascii_case(text));
    (is_plain && text.starts_with(char::is_alphanumeric) && !is_own).then(|| text.to_owned())
}

fn lower(text: &str) -> Option<String> {
    name(text).map(|name| name.to_lowercase())
}

fn is_locale(segment: &str) -> bool {
    matches!(segment.as_bytes(), [a, b, b'-', _, _] if a.is_ascii_lowercase() && b.is_ascii_lowercase())
}

fn workday(host: &str, tenant: Option<&str>, path: &[&str]) -> Option<Spec> {
    let path = if path.first().is_some_and(|first| is_locale(first)) { &path[1..] } else { path };
    let (tenant, site) = match path {
        ["wday", "cxs", tenant, site, ..] | ["recruiting", tenant, site, ..] if *site != "job" => (*tenant, *site),
        [site, ..] if !["wday", "job"].contains(site) => (tenant?, *site),
        _ => return None,
    };
    // A site may well be called "jobs".
    let site = if site.eq_ignore_ascii_case("jobs") { site.to_owned() } else { name(site)? };
    Some(Spec::Workday(Workday { host: host.to_owned(), tenant: lower(tenant)?, site: Name(site) }))
}

/// The board behind a posting's, an application's, an embed's or a board's URL.
pub fn board_of(url: &str) -> Option<Spec> {
    let address = Address::parse(url)?;
    let host = address.host.as_str();
    if !host.bytes().all(|b| b.is_ascii_alphanumeric() || b"-_.".contains(&b)) {
        return None;
    }
    let labels: Vec<&str> = host.split('.').collect();
    let origin = |board| name(board).map(|_| format!("https://{host}"));
    Some(match (&labels[..], &address.path[..]) {
        (["boards-api" | "api", .., "greenhouse", "io"], ["v1", "boards", board, ..]) => {
            Spec::Greenhouse(Greenhouse { board: lower(board)? })
        }
        (["boards" | "job-boards", .., "greenhouse", "io"], [first, ..]) => {
            Spec::Greenhouse(Greenhouse { board: lower(address.parameter("for").unwrap_or(first))? })
        }
        (["jobs", .., "lever", "co"], [site, ..]) | (["api", .., "lever", "co"], ["v0", "postings", site, ..]) => {
            Spec::Lever(Lever { site: name(site)?, eu: labels.contains(&"eu") })
        }
        (["jobs", "ashbyhq", "com"], [board, ..]) | (["api", "ashbyhq", "com"], [_, "job-board", board, ..]) => {
            Spec::Ashby(Ashby { board: Name(name(board)?) })
        }
        (["apply", "workable", "com"] | ["workable", "com"], ["api", rest @ ..]) => {
            let account = rest.iter().skip_while(|segment| **segment != "accounts").nth(1)?;
            Spec::Workable(Workable { account: lower(account)? })
        }
        (["apply", "workable", "com"], [account, ..]) | ([account, "workable", "com"], _) => {
            Spec::Workable(Workable { account: lower(account)? })
        }
        ([_, "smartrecruiters", "com"], ["oneclick-ui", "company", company, ..] | ["v1", "companies", company, ..])
        | (["jobs" | "careers", "smartrecruiters", "com"], [company, ..]) => {
            Spec::SmartRecruiters(SmartRecruiters { company: Name(name(company)?) })
        }
        (["smartrecruiters", "com"], [company, id, ..]) if id.starts_with(|c: char| c.is_ascii_digit()) => {
            Spec::SmartRecruiters(SmartRecruiters { company: Name(name(company)?) })
        }
        ([company, "recruitee", "com"], _) => Spec::Recruitee(Recruitee { origin: origin(company)? }),
        ([company, "jobs", "personio", "de" | "com"], _) => Spec::Personio(Personio { company: lower(company)? }),
        ([tenant, _, "myworkdayjobs", "com"], path) => workday(host, Some(tenant), path)?,
        ([_, "myworkdaysite", "com"], path) => workday(host, None, path)?,
        ([company, "teamtailor", "com"] | [company, "na", "teamtailor", "com"], _) => {
            Spec::Teamtailor(Teamtailor { origin: origin(company)? })
        }
        ([company, "bamboohr", "com"], _) => Spec::BambooHr(BambooHr { company: lower(company)? }),
        _ => return None,
    })
}

/// The first few boards that a page embeds or links to.
pub fn boards_in(html: &str) -> Vec<Spec> {
    let mut boards = Vec::new();
    for board in crate::address::all_in(html).iter().filter_map(|url| board_of(url)) {
        if boards.len() < 20 && !boards.contains(&board) {
            boards.push(board);
        }
    }
    boards
}
