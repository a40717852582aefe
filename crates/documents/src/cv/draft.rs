//! First drafts of the person's texts. They say only what the profile says, and ask for the rest in comments.

mod german;
mod stories;
mod wishes;

use domain::profile::{Certificate, Profile};
use german::worded;
use jiff::civil::Date;
pub use stories::{achievements, stories};
pub use wishes::wishes;
use words::{Month, month_name, squeeze};

/// `cv.md`
pub fn cv(profile: &Profile, today: Date) -> String {
    let (basics, place) = (&profile.basics, &profile.basics.location);
    let period = |start: &str, end: &str| period_for(profile, start, end);
    let country = profile.country().map_or(place.country_code.as_str(), |country| country.name_in(profile.language()));
    let home = joined([place.city.as_str(), &place.region, country], ", ");
    let links = basics.profiles.iter().map(|link| &link.url).chain([&basics.url]);
    let contact = joined([&basics.email, &basics.phone, &home].into_iter().chain(links), " · ");
    let born = joined([worded(profile, "Born"), &profile.jobwalk.born], ": ");
    let mut blocks = vec![format!("# {}", squeeze(&basics.name)), squeeze(&basics.label), contact];
    blocks.extend((!profile.jobwalk.born.is_empty()).then_some(born));
    let mut section = |title: &'static str, body: Vec<String>| {
        if body.iter().any(|block| !block.is_empty()) {
            blocks.push(format!("## {}", worded(profile, title)));
            blocks.extend(body);
        }
    };
    section("Summary", vec![squeeze(&basics.summary)]);
    let certificates = |of_practice: bool| {
        let is_of_practice =
            move |it: &&Certificate| matches!(it.kind.as_str(), "registration" | "licence") == of_practice;
        profile.certificates.iter().filter(is_of_practice).map(|one| certificate(profile, one))
    };
    section("Registrations and licences", vec![bullets(certificates(true))]);
    let jobs = profile.work.iter().flat_map(|job| {
        let facts = joined([&period(&job.start_date, &job.end_date), &job.location], " · ");
        [heading([&job.position, &job.name]), facts, squeeze(&job.summary), bullets(&job.highlights)]
    });
    section("Experience", jobs.collect());
    let studies = profile.education.iter().flat_map(|study| {
        let grade = if study.score.is_empty() {
            String::new()
        } else {
            format!("{}: {}", worded(profile, "Grade"), study.score)
        };
        let is_to_come = Month::parse(&study.end_date).is_some_and(|end| !end.has_passed(today));
        let expected = if is_to_come { format!("({})", worded(profile, "expected")) } else { String::new() };
        let facts = joined([joined([period(&study.start_date, &study.end_date), expected], " "), grade], " · ");
        [heading([&joined([&study.study_type, &study.area], ", "), &study.institution]), facts, bullets(&study.courses)]
    });
    section("Education", studies.collect());
    let projects = profile.projects.iter();
    let projects = projects.flat_map(|one| [heading([&one.name]), squeeze(&one.description), bullets(&one.highlights)]);
    section("Projects", projects.collect());
    let skills = profile.skills.iter().map(|group| joined([&group.name, &joined(&group.keywords, ", ")], ": "));
    section("Skills", vec![bullets(skills)]);
    section("Certificates", vec![bullets(certificates(false))]);
    let spoken = profile.languages.iter().map(|spoken| joined([&spoken.language, &spoken.fluency], ": "));
    section("Languages", vec![bullets(spoken)]);
    let roles = profile.volunteer.iter().flat_map(|role| {
        let dates = period(&role.start_date, &role.end_date);
        [heading([&role.position, &role.organization]), dates, squeeze(&role.summary), bullets(&role.highlights)]
    });
    section("Volunteering", roles.collect());
    section(
        "Awards",
        vec![bullets(profile.awards.iter().map(|award| joined([&award.title, &period("", &award.date)], ", ")))],
    );
    section("Interests", vec![joined(profile.interests.iter().map(|interest| &interest.name), ", ")]);
    document(blocks)
}

fn certificate(profile: &Profile, Certificate { name, issuer, number, date, expires, .. }: &Certificate) -> String {
    let period = |start, end| period_for(profile, start, end);
    let labelled = |label, value: &str| {
        if value.is_empty() { String::new() } else { format!("{} {value}", worded(profile, label)) }
    };
    let issuer = if words::mentions(name, issuer) { "" } else { issuer };
    joined(
        [name, issuer, &labelled("No.", number), &period("", date), &labelled("valid until", &period("", expires))],
        ", ",
    )
}

/// "March 2021 – present". A date that is not understood stays as it was written.
pub fn period(start: &str, end: &str) -> String {
    period_with([start, end], "present", |year, month| format!("{} {year}", month_name(month)))
}

/// In German, "03/2021 – heute".
fn period_for(profile: &Profile, start: &str, end: &str) -> String {
    match profile.language() {
        "de" => period_with([start, end], "heute", |year, month| format!("{month:02}/{year}")),
        _ => period(start, end),
    }
}

fn period_with([start, end]: [&str; 2], present: &str, spell: fn(u16, u8) -> String) -> String {
    let spelled = |date: &str| match Month::parse(date) {
        Some(Month { year, month: Some(month), .. }) => spell(year, month),
        _ => date.to_owned(),
    };
    let end = if end.is_empty() && !start.is_empty() { present } else { end };
    joined([spelled(if start == end { "" } else { start }), spelled(end)], " – ")
}

/// The parts that are not empty, on one line.
fn joined(parts: impl IntoIterator<Item = impl AsRef<str>>, mark: &str) -> String {
    let parts = parts.into_iter().map(|part| squeeze(part.as_ref()));
    parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(mark)
}

fn heading<const N: usize>(parts: [&str; N]) -> String {
    let title = joined(parts, " | ");
    if title.is_empty() { title } else { format!("### {title}") }
}

fn bullets(items: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let items = items.into_iter().map(|item| squeeze(item.as_ref())).filter(|item| !item.is_empty());
    items.map(|item| format!("- {item}")).collect::<Vec<_>>().join("\n")
}

fn document(mut blocks: Vec<String>) -> String {
    blocks.retain(|block| !block.is_empty());
    words::markdown::escaped(&blocks.join("\n\n")) + "\n"
}
