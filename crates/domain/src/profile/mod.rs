//! The applicant's facts, filters and saved answers: JSON Resume plus a `jobwalk` key.

mod alike;
mod answers;
mod edit;
mod employer;
pub mod fact;
mod lenient;
mod name;
mod notice;
mod pay;
mod phone;
mod reach;
mod resume;
mod rights;
mod screening;
mod sections;
mod standing;
mod stored;

pub use answers::{Recalled, SavedAnswer};
pub use edit::Edit;
pub use employer::points_at_the_employer;
use jiff::civil::Date;
pub use lenient::yes_or_no;
pub use name::Name;
pub use notice::{Notice, NoticeEnd};
pub use pay::{PayWish, Rate};
pub use phone::Phone;
use places::Country;
pub use reach::{AcceptedPlaces, COMMUTE_KM, KM_IN_A_MILE};
pub use resume::{Basics, Certificate, Education, Employment, Link, Location, Profile, Project, SkillGroup, Spoken};
pub use rights::{RIGHTS_FACTS, Rights, rights_place};
pub use screening::{Driving, Reference, Shifts};
pub use sections::{JOB_FACTS, STUDY_FACTS};
pub use standing::Extras;
pub use stored::{Amount, Share};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{problem} (at {path})")]
    Json { path: String, problem: serde_json::Error },
    #[error("it has no name under basics.name, so it is no JSON Resume")]
    NoName,
}

impl Error {
    /// The problem for someone who sees a form, and no JSON.
    pub fn advice(&self) -> String {
        let Error::Json { path, problem } = self else { return "Your name is missing. A profile needs it.".into() };
        let problem = problem.to_string();
        let problem = problem.rsplit_once(" at line ").map_or(problem.as_str(), |(problem, _)| problem);
        let problem = match problem {
            _ if problem.starts_with("unknown field") => "jobwalk has no such setting",
            _ if problem.starts_with("invalid type") => "this kind of value does not fit here",
            _ => problem,
        };
        format!("{}: {}.", place_in_words(path), words::clip(problem, 200))
    }
}

/// `work[0].startDate` is "Work 1, start date".
fn place_in_words(path: &str) -> String {
    let mut place = String::new();
    for part in path.split(['.', '[']).filter(|part| !matches!(*part, "" | "jobwalk" | "basics")) {
        if let Some(index) = part.strip_suffix(']').and_then(|index| index.parse::<usize>().ok()) {
            place += &format!(" {}", index + 1);
            continue;
        }
        place += if place.is_empty() { "" } else { ", " };
        place += &part.replace('_', " ").replace("Date", " date").replace("Code", " code").replace("Type", " type");
    }
    if place.is_empty() { "The profile".into() } else { words::capital(&place) }
}

impl Profile {
    /// Reads a profile, and says what in it could not be understood.
    pub fn parse(json: &str) -> Result<(Profile, Vec<String>), Error> {
        let mut reader = serde_json::Deserializer::from_str(json);
        let mut profile: Profile = serde_path_to_error::deserialize(&mut reader)
            .map_err(|error| Error::Json { path: error.path().to_string(), problem: error.into_inner() })?;
        reader.end().map_err(|problem| Error::Json { path: "the end".into(), problem })?;
        if profile.basics.name.is_empty() {
            return Err(Error::NoName);
        }
        let written: serde_json::Value = serde_json::from_str(json).unwrap_or_default();
        profile.jobwalk.pay.settle_currency(&written["jobwalk"]["pay"])?;
        profile.jobwalk.settle_choices()?;
        let complaints = profile.complaints();
        Ok((profile, complaints))
    }

    fn complaints(&self) -> Vec<String> {
        let mut found = Vec::new();
        if self.name().is_none() {
            found.push(
                "It is unclear where the last name begins. Set jobwalk.first_name and jobwalk.last_name.".to_owned(),
            );
        }
        let country = &self.basics.location.country_code;
        let notice = &self.jobwalk.notice_period;
        let mut unread = |path: &str, text: &str, example: &str| {
            found.push(format!("{path}: \"{text}\" was not understood. Write it like {example}."))
        };
        if !country.is_empty() && self.country().is_none() {
            unread("basics.location.countryCode", country, "\"DE\"");
        }
        if !notice.is_empty() && self.notice().is_none() {
            unread("jobwalk.notice_period", notice, "\"4 weeks\"");
        }
        if !self.jobwalk.radius.is_empty() && self.radius_km().is_none() {
            unread("jobwalk.radius", &self.jobwalk.radius, "\"30 km\" or \"20 miles\"");
        }
        if !self.jobwalk.earliest_start.is_empty() && self.earliest_start().is_none() {
            unread("jobwalk.earliest_start", &self.jobwalk.earliest_start, "\"2027-06-01\"");
        }
        for place in self.jobwalk.visas.keys().filter(|place| Country::named(place).is_none()) {
            unread("jobwalk.visas", place, "\"US\"");
        }
        if !self.jobwalk.pay.currency.is_empty() && self.jobwalk.pay.currency().is_none() {
            unread("jobwalk.pay.currency", &self.jobwalk.pay.currency, "\"EUR\"");
        }
        for place in self.jobwalk.work_rights.keys().filter(|place| rights_place(place).is_none()) {
            unread("jobwalk.work_rights", place, "\"US\" or \"EU\"");
        }
        let work = self.work.iter().flat_map(|job| [("work", &job.start_date), ("work", &job.end_date)]);
        let education =
            self.education.iter().flat_map(|study| [("education", &study.start_date), ("education", &study.end_date)]);
        for (path, date) in
            work.chain(education).filter(|(_, date)| !resume::is_ongoing(date) && words::Month::parse(date).is_none())
        {
            unread(path, date, "\"2021-03\"");
        }
        found
    }

    pub fn country(&self) -> Option<&'static Country> {
        Country::named(&self.basics.location.country_code)
    }

    pub fn notice(&self) -> Option<Notice> {
        Notice::parse(&self.jobwalk.notice_period)
    }

    /// The job that has not ended, or else the one that ended last.
    pub fn latest_job(&self) -> Option<&Employment> {
        self.work.iter().rev().max_by_key(|job| (job.is_current(), job.end(), job.start()))
    }

    /// Whole years in work. `None` if a job lacks its dates.
    pub fn years_of_work(&self, today: Date) -> Option<u16> {
        years_in(&self.work, today).map(|years| years as u16)
    }

    /// A group's keywords, or its name where it has none.
    pub fn skill_names(&self) -> impl Iterator<Item = &str> {
        let names = self.skills.iter().flat_map(|group| {
            if group.keywords.is_empty() { std::slice::from_ref(&group.name) } else { &group.keywords }
        });
        names.map(String::as_str).filter(|name| !name.is_empty())
    }
}

/// The years that some jobs took, with overlaps counted once. `None` if there is none, or one lacks its dates.
pub fn years_in<'a>(jobs: impl IntoIterator<Item = &'a Employment>, today: Date) -> Option<f64> {
    let span = |job: &Employment| {
        Some((job.start()?.first_day(), if job.is_current() { today } else { job.end()?.first_day().last_of_month() }))
    };
    let mut spans = jobs.into_iter().map(span).collect::<Option<Vec<_>>>()?;
    spans.sort();
    let mut counted_to = spans.first()?.0;
    let mut days = 0;
    for (start, end) in spans {
        days += (end - start.max(counted_to)).get_days().max(0);
        counted_to = counted_to.max(end);
    }
    Some(f64::from(days) / 365.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nulls_numbers_and_stray_spaces_are_ordinary() {
        let json = r#"{"basics":{"name":" Kim Lee ","phone":null,"location":{"postalCode":10115}},"work":null,
            "jobwalk":{"pay":{"floor":"80,000","currency":"eur"}}}"#;
        let (profile, complaints) = Profile::parse(json).unwrap();
        assert_eq!((profile.basics.name.as_str(), profile.basics.location.postal_code.as_str()), ("Kim Lee", "10115"));
        assert_eq!((profile.jobwalk.pay.floor, profile.jobwalk.pay.currency()), (Some(80000.0), Some("EUR".into())));
        assert!(complaints.is_empty());
    }

    #[test]
    fn errors_name_the_line_and_the_path() {
        let error =
            Profile::parse("{\"basics\":{\"name\":\"A B\"},\n\"work\":[{\"name\":[]}]}").unwrap_err().to_string();
        assert!(error.contains("line 2") && error.contains("work[0].name"), "{error}");
        assert!(matches!(Profile::parse("{}"), Err(Error::NoName)));
    }

    #[test]
    fn what_is_not_understood_is_said() {
        let json =
            r#"{"basics":{"name":"A B"},"work":[{"startDate":"01/02/2020"}],"jobwalk":{"notice_period":"soonish"}}"#;
        assert_eq!(Profile::parse(json).unwrap().1.len(), 2);
    }

    #[test]
    fn overlapping_jobs_count_once() {
        let json = r#"{"basics":{"name":"A B"},"work":[{"name":"Old","startDate":"2018-01","endDate":"2021-12"},
            {"name":"New","startDate":"2020-01","endDate":"Present"}]}"#;
        let (profile, _) = Profile::parse(json).unwrap();
        assert_eq!(profile.years_of_work(Date::constant(2024, 2, 1)), Some(6));
        assert_eq!(profile.latest_job().unwrap().name, "New");
    }
}
