//! Three made-up people, each with a job that suits them.

use domain::fit::Fit;
use domain::posting::Posting;
use domain::profile::Profile;
use jiff::civil::Date;
use jobwalk_writing::Person;

pub const TODAY: Date = Date::constant(2026, 6, 1);

pub struct Case {
    pub person: Person,
    pub job: Posting,
    pub fit: Fit,
}

impl Case {
    pub fn with_advert(&self, advert: &str) -> Case {
        let job = Posting {
            company: self.job.company.clone(),
            language: self.job.language.clone(),
            ..posting::from_text(advert, "")
        };
        Case { person: self.person.clone(), fit: fit::assess(&job, &self.person.profile, TODAY), job }
    }
}

fn case(json: &str, company: &str, language: &str, advert: &str) -> Case {
    let (profile, _) = Profile::parse(json).expect("a sound profile");
    let job =
        Posting { company: Some(company.into()), language: Some(language.into()), ..posting::from_text(advert, "") };
    let (cv, achievements) = (documents::cv::draft::cv(&profile, TODAY), documents::cv::draft::achievements(&profile));
    let (stories, fit) = (documents::cv::draft::stories(&profile), fit::assess(&job, &profile, TODAY));
    Case { person: Person { profile, cv, achievements, stories }, job, fit }
}

pub fn engineer() -> Case {
    let advert = "Staff Scala Engineer\nAbout us\nWe serve 3 million shops and grew 40% last year.\nRequirements
        8+ years of building backend services\nKafka and PostgreSQL in production\nScala\nYou have led a team
        Nice to have\nTerraform\nTemporal";
    case(include_str!("../../../../native-host/demo/applicant.json"), "Brightwell Commerce, Inc.", "en", advert)
}

pub fn nurse() -> Case {
    let advert = "Senior Staff Nurse, Band 6\nPerson specification\nCurrent NMC registration
        Experience of acute care and medicines management\nYou are confident with wound care and with care planning
        Venepuncture\nDesirable\nTracheostomy care";
    let mut case = case(include_str!("../people/nurse.json"), "Wharfe Health Trust", "en", advert);
    case.person.achievements = include_str!("../people/nurse-achievements.md").into();
    case.person.stories = include_str!("../people/nurse-stories.md").into();
    case
}

pub fn clerk() -> Case {
    let advert = "Finanzbuchhalter (m/w/d)\nIhre Aufgaben\nSie betreuen 300 Lieferanten.\nIhr Profil
        Erfahrung in der Buchhaltung und im Mahnwesen\nSicherer Umgang mit DATEV und Excel\nKenntnisse in SAP
        Mitarbeit bei Monatsabschlüssen";
    case(include_str!("../people/clerk.json"), "Elbtal Energie AG", "de", advert)
}

pub fn all() -> [Case; 3] {
    [engineer(), nurse(), clerk()]
}
