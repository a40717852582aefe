use domain::profile::Employment;

use super::address::{self, PLACE_WORDS, Part};
use super::entry::{DATE_WORDS, Entry, TWO_FACTS, asks_for_two_facts, date_asked, date_value, number_of};
use crate::question::{DatePart, Field};
#[cfg(test)]
use crate::rule::Example;
use crate::rule::{Answer, Asked, Context, Reading, Rule, found};
use crate::section::Topic;
use crate::value::{Home, Value};
use crate::vocab::TaggedText;
use crate::vocab::Term::{self, *};

pub static RULE: Rule<(Entry, JobFact)> = Rule {
    name: "job",
    about: "A fact about one of your jobs",
    read,
    answer,
    #[cfg(test)]
    examples: &[
        // The latest job.
        Example::text("Aktueller Arbeitgeber", "Northgate Payments"),
        Example::text("Most recent job title", "Senior Backend Engineer"),
        Example::text("Previous employer", "-"),
        Example::text("Position", "-"),
        Example::page("<h2>Limited company details</h2>[Company name]", &["-"]),
        Example::text("May we contact your current employer?", "-"),
        Example::text("How long have you been in your current role?", "-"),
        Example::text("Tell us about your current position", "-"),
        Example::text("Employer contact name", "-"),
        Example::text("Why are you interested in this position?", "-"),
        // Having a job is not having one here.
        Example::choice("Are you currently employed?", "Yes|No", "Yes"),
        Example::choice("Are you currently employed?", "Yes, happily|Yes, and looking|No", "-"),
        Example::text("Current employer (only if it is a partner)", "-"),
        Example::choice("Are you currently employed by us?", "Yes|No", "-"),
    ],
    ..Rule::DEFAULT
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum JobFact {
    Company,
    Title,
    /// On a pay scale, as far as the title tells.
    Band,
    /// All of it, or one part.
    Location(Option<Part>),
    /// The profile has only its town.
    Address,
    Start(Option<DatePart>),
    End(Option<DatePart>),
    IsCurrent,
    Description,
}

const WORDS: &[Term] = &[
    Current,
    Recent,
    Previous,
    Work,
    Experience,
    Job,
    Company,
    Name,
    Where,
    Title,
    Grade,
    PayBand,
    StillThere,
    Employed,
    Description,
    Summary,
    Past,
];

/// In "your title at the company" the company only says where. In "your current company title" it may be asked for too.
fn has_company_apart_from_your(said: &TaggedText) -> bool {
    let Some(company) = said.at(Company) else { return false };
    said.at(Own).is_none_or(|your| company > your + 2)
}

/// "Limited company details" is of the applicant's own firm.
fn is_under_a_heading_on_a_company(asked: &Asked) -> bool {
    let heading = asked.question.headings.first().map(|heading| TaggedText::new(heading, asked.main.lang));
    heading.is_some_and(|said| said.has(Company) && !said.any(&[Current, Recent, Work, Experience, Job]))
}

fn which_job(asked: &Asked) -> Option<Entry> {
    let main = &asked.main;
    if let Some(number) = number_of(main) {
        Some(Entry::Numbered(number))
    } else if asked.topic == Topic::Job {
        Some(Entry::Nth(0))
    } else if main.has(Recent) || main.has(Current) && asked.anywhere(&[Recent, Previous]) {
        Some(Entry::Latest)
    } else if main.any(&[Current, StillThere]) {
        Some(Entry::Current)
    } else if main.has(Previous) || asked.topic != Topic::Own || is_under_a_heading_on_a_company(asked) {
        None
    } else {
        Some(Entry::Nth(0))
    }
}

fn what_is_asked(asked: &Asked) -> Option<(Entry, JobFact)> {
    let (main, entry) = (&asked.main, which_job(asked)?);
    let in_section = asked.topic == Topic::Job;
    let names_no_job = !in_section && entry == Entry::Nth(0);
    let numbered: &[Term] = if number_of(main).is_some() { &[Count, Number] } else { &[] };
    let only =
        |terms: &[Term]| asked.plain(&[terms, &[Current, Recent, Previous, Work, Experience, Job], numbered].concat());
    let is_all_about_being_employed = main.only(&[Employed, Work, Current])
        && (main.has(Employed) || main.has(Work) && main.has(Current) && main.has(Applicant))
        && !main.any(&[We, Can, Past, FullTime]);
    if is_all_about_being_employed && asked.wants_yes_or_no() && !in_section {
        return Some((Entry::Current, JobFact::IsCurrent));
    }
    if matches!(asked.question.field, Field::Checkbox(_)) {
        let says_still_there = main.has(StillThere) || main.has(Current) && only(&[]);
        return (in_section && says_still_there).then_some((entry, JobFact::IsCurrent));
    }
    if !asked.takes_a_value() {
        return None;
    }
    let names_the_company = main.has(Company) || main.has(Where) && main.has(Work) && !names_no_job;
    let asks_for_company = names_the_company && only(&[Company, Name, Where]) && !main.has(Job)
        || in_section && main.has(Name) && only(&[Name]);
    let is_title_at_company =
        !names_no_job && has_company_apart_from_your(main) && only(&[Title, Company]) && !main.any(&[And, Or]);
    let asks_for_title = main.any(&[Title, Job, StillThere])
        && (only(&[Title, StillThere, Name]) || is_title_at_company)
        && (asked.question.is_text() || in_section);
    let asks_for_date = main.any(DATE_WORDS)
        && only(&[DATE_WORDS, &[Company, StillThere]].concat())
        && (in_section || main.any(&[Company, Job, StillThere]) && !main.has(When));
    let asks_for_place = main.any(&[City, Region, Country, Location])
        && !main.any(&[Own, Current])
        && only(&[PLACE_WORDS, &[Company]].concat());
    let asks_for_band =
        (main.has(PayBand) && !names_no_job || main.has(Grade) && in_section) && only(&[PayBand, Grade]);
    let fact = if asks_for_band {
        JobFact::Band
    } else if asks_for_company {
        JobFact::Company
    } else if asks_for_title {
        JobFact::Title
    } else if asks_for_date && !names_no_job {
        date_asked(asked).map(|(is_end, part)| if is_end { JobFact::End(part) } else { JobFact::Start(part) })?
    } else if (in_section || !numbered.is_empty())
        && main.any(&[Description, Summary])
        && only(&[Description, Summary, Company])
    {
        JobFact::Description
    } else if in_section && main.has(Address) && only(&[Address, Company]) && !main.any(&[Own, Current]) {
        JobFact::Address
    } else if in_section && asks_for_place {
        let mut parts = address::parts(main);
        // In "Company Address City" the address only heads the rest.
        parts.retain(|part| *part != Part::Street || main.has(Street));
        match parts[..] {
            [] | [Part::City, Part::Region | Part::Country] => JobFact::Location(None),
            [part @ (Part::City | Part::Region | Part::Country)] => JobFact::Location(Some(part)),
            _ => return None,
        }
    } else {
        return None;
    };
    Some((entry, fact))
}

fn read(asked: &Asked) -> Option<Reading<(Entry, JobFact)>> {
    let (entry, fact) = what_is_asked(asked)?;
    let reading = if fact == JobFact::IsCurrent {
        Reading::of_claim((entry, fact), &[WORDS, &[We]].concat())
    } else {
        // "Current employer (or the last, if you are not employed)"
        let fallback: &[Term] = if entry == Entry::Latest { &[If, Not, Work, Current] } else { &[] };
        Reading::of_fact((entry, fact), &[WORDS, DATE_WORDS, PLACE_WORDS, &[Count]].concat())
            .with_remarks_of(&[&[Recent, Previous, Current, Experience, Work, Name, Job, Unit], fallback].concat())
            .doubted_if(asked.main.has(We), "it may mean a job with this employer")
    };
    Some(reading.doubted_if(asks_for_two_facts(&asked.main), TWO_FACTS))
}

/// "Band 5", and its number alone. The grade of a "Grade 5 Teacher" is none.
fn band_in(title: &str) -> Option<Value> {
    let tokens = words::tokens(title);
    let is_one =
        |pair: &&[words::Token]| pair[0].word == "band" && pair[1].raw.starts_with(|c: char| c.is_ascii_digit());
    let step = tokens.windows(2).find(is_one)?[1].raw;
    Some(Value::Text(vec![format!("Band {step}"), step.to_owned()]))
}

fn answer(&(entry, fact): &(Entry, JobFact), Context { facts, profile, .. }: &Context) -> Answer {
    let job: &Employment = match entry {
        Entry::Nth(index) | Entry::Numbered(index) => profile.work.get(index),
        Entry::Current if fact == JobFact::IsCurrent => profile.latest_job(),
        Entry::Current => profile.latest_job().filter(|job| job.is_current()),
        _ => profile.latest_job(),
    }
    .ok_or("Your profile has no such job.")?;
    let site = Home::parse(&job.location);
    let (value, name) = match fact {
        JobFact::Company => (Value::text(&job.name), "employer"),
        JobFact::Title => (Value::text(&job.position), "title"),
        JobFact::Band => (band_in(&job.position), "band"),
        JobFact::Location(Some(Part::Region)) => ((!site.region.is_empty()).then_some(Value::Region(site)), "region"),
        JobFact::Location(Some(Part::Country)) => (site.country.map(Value::Country), "country"),
        JobFact::Location(Some(_)) => (site.town(true), "city"),
        JobFact::Location(None) | JobFact::Address => (Value::text(&job.location), "place"),
        JobFact::Start(part) => (date_value(job.start(), part, facts), "start date"),
        JobFact::End(part) => (date_value(job.end(), part, facts), "end date"),
        JobFact::IsCurrent => (job.start().map(|_| Value::Yes(job.is_current())), "dates"),
        JobFact::Description => {
            let lines: Vec<&str> = std::iter::once(&job.summary)
                .chain(&job.highlights)
                .map(String::as_str)
                .filter(|line| !line.is_empty())
                .collect();
            (Value::text(&lines.join("\n")), "description")
        }
    };
    Ok(found(value, &format!("{name} ({})", job.name))?.certain_if(fact != JobFact::Address))
}

#[cfg(test)]
mod tests {
    use crate::testing::page;

    #[test]
    fn a_number_says_which_job_or_school() {
        page("[Employer #2][Job title][Termination date]", &["Harbor Freightworks", "Software Engineer", "02/2021"]);
        page("<h2>Employment</h2>[Company 2][End date][Company 3]", &["Harbor Freightworks", "02/2021", "none"]);
        page("[School 1 name][School 2 name]", &["University of Texas at Austin", "none"]);
    }

    #[test]
    fn repeated_sections_take_the_jobs_in_order() {
        let entry = "[Company][Title][From (MM/YYYY)][To (MM/YYYY)]";
        page(
            &format!("<h2>Work experience</h2>{entry}{entry}{entry}"),
            &[
                "Northgate Payments",
                "Senior Backend Engineer",
                "03/2021",
                "-",
                "Harbor Freightworks",
                "Software Engineer",
                "06/2017",
                "02/2021",
                "-",
                "-",
                "-",
                "-",
            ],
        );
    }
}

#[test]
fn a_brief_description_of_duties_is_the_jobs() {
    let plans = |label| {
        crate::testing::plans(
            &crate::testing::facts(),
            &format!("<h2>Current or most recent employer</h2>[Employer name][{label}]"),
        )
    };
    assert!(plans("Duties")[1].len() > 20);
    assert_eq!(plans("Brief description of your duties"), plans("Duties"));
}

#[test]
fn a_pay_band_comes_from_the_title() {
    use crate::testing::{check, facts_with, select};
    let holding =
        |title| facts_with(&format!(r#"{{"work":[{{"name":"Aire","position":"{title}","startDate":"2020-03"}}]}}"#));
    let (nurse, teacher) = (holding("Staff Nurse (Band 5)"), holding("Grade 5 Teacher"));
    let in_history = format!("<h2>Employment history</h2>{}", select("Grade/Band", "Band 4|Band 5|Band 6"));
    check(&nurse, &in_history, &["Band 5"]);
    check(&nurse, "[Current pay band][Band]", &["Band 5", "-"]);
    check(&nurse, "<h2>Employment history</h2>[Pay band][Grade]", &["Band 5", "Band 5"]);
    check(&nurse, "[Desired pay band]", &["-"]);
    check(&teacher, &in_history, &["none"]);
}
