use domain::profile::{self, NoticeEnd};
use words::Period;

use super::degree_held::is_under_way;
use crate::facts::Facts;

#[cfg(test)]
use crate::rule::Example;
use crate::rule::{Answer, Asked, Context, Given, Lesson, Reading, Rule, certain, found, remark};
use crate::section::Topic;
use crate::value::{Value, day_in};
use crate::vocab::Term::{self, *};

pub static RULE: Rule<StartAsk> = Rule {
    name: "start",
    about: "Your notice period, or when you can start",
    read,
    answer,
    learn,
    evidence: |ask| if ask.notice { 2 } else { 1 },
    #[cfg(test)]
    examples: &[
        // Notice in the unit asked.
        Example::text("Notice period (months)", "1"),
        Example::text("Notice period in days", "28"),
        Example::text("Kündigungsfrist", "4 Wochen"),
        Example::choice("Notice period", "Immediately|1-2 weeks|3-4 weeks|More than 1 month", "3-4 weeks"),
        Example::choice("Opzegtermijn", "Geen|1 maand|2 maanden", "1 maand"),
        Example::choice("When can you start?", "Within 2 weeks|Within 3-4 weeks|30 days or later", "Within 3-4 weeks"),
        Example::choice("Notice period", "2 weeks|3 months", "-"),
        // A date where the field takes one.
        Example::page(
            "<label>Earliest start date <input type=date></label><label>Verfügbar ab <input placeholder=TT.MM.JJJJ></label>",
            &["2027-01-22", "22.01.2027"],
        ),
        Example::text("When could you start?", "4 weeks after an offer"),
        Example::text("Start date", "4 weeks after an offer"),
        // Other dates stay empty.
        Example::page("[Start date][End date]", &["none", "none"]),
        Example::text("How much notice do you need for an interview?", "-"),
        Example::text("When did you start looking for a job?", "-"),
        Example::text("Date on which you gave notice", "-"),
        Example::text("By how much can your notice period be shortened?", "-"),
        Example::text("When are you available for an interview?", "-"),
        Example::text("What is your availability?", "-"),
    ],
    ..Rule::DEFAULT
};

#[derive(Clone, Debug, PartialEq)]
pub struct StartAsk {
    /// It asks for the notice period, for when one can start, or for either.
    notice: bool,
    start: bool,
    unit: Option<Period>,
}

impl StartAsk {
    pub fn may_be_a_day(&self) -> bool {
        self.start && self.unit.is_none()
    }
}

pub const FIRST_DAY: StartAsk = StartAsk { notice: false, start: true, unit: None };

const WORDS: &[Term] = &[
    Offer, After, Applying, Notice, Start, Available, Earliest, When, Date, From, Work, Job, Company, Preferred,
    Expect, Willing, Unit, Need, Current, Number, Hired, How, Wish,
];

fn read(asked: &Asked) -> Option<Reading<StartAsk>> {
    let main = &asked.main;
    if !asked.takes_a_value()
        || asked.question.takes_several() && !main.has(Notice)
        || main.any(&[Explain, OtherPerson, Pay, End, Previous])
    {
        return None;
    }
    let notice = main.has(Notice) && main.only(WORDS) && (!main.has(Date) || main.any(&[Start, Available]));
    // A bare "Start date" may be a past job's, and a bare "Availability" the shifts one can work.
    let looks_ahead = (main.any(&[Available, Earliest, When, Preferred, Expect])
        || main.has(Wish) && main.has(Date)
        || main.has(How) && main.has(Unit) && main.has(Can))
        && !main.has(Current);
    let names_a_start = main.has(Start)
        || main.has(Available)
            && (main.any(&[Earliest, When, Date, From]) || !asked.question.is_text() || main.lang != "en");
    let starts = looks_ahead && names_a_start && main.only(WORDS) && (asked.topic == Topic::Own || !main.has(Expect));
    let units =
        [main.units(), if asked.aside.any(&[Count, Format]) { Vec::new() } else { asked.aside.units() }].concat();
    let unit = match units[..] {
        [unit @ (Period::Day | Period::Week | Period::Month)] => Some(unit),
        [Period::Hour, ..] => return None,
        _ => None,
    };
    let is_a_wish = notice && main.any(&[Expect, Preferred, We]) && !main.any(&[Start, Available]);
    let is_of_shifts = !notice
        && (main.has(Work) && !main.any(&[Start, Earliest, Date, From])
            || main.before(Unit, Available) && main.has(How));
    let is_bare =
        !notice && !starts && main.has(Available) && main.only(&[Available, Date]) && !asked.question.takes_several();
    (notice || starts || is_bare).then(|| {
        Reading::of_fact(
            StartAsk { notice, start: starts || main.any(&[Start, Available]), unit },
            &[WORDS, &[Our]].concat(),
        )
        .with_remarks_of(&[WORDS, &[Plain, Can, What]].concat())
        .passing(remark::is_commentary)
        .allowing_the_jobs_names()
        .doubted_if(is_a_wish, "it may ask what notice you would like")
        .unsure_if(is_bare, "it may ask for your hours")
        .doubted_if(is_of_shifts, "it may ask for your hours")
    })
}

pub struct FirstDay {
    pub day: jiff::civil::Date,
    /// It does not move with the day of an offer.
    pub is_fixed: bool,
    /// The person has said so. Otherwise it follows from their studies, or from their having no job.
    pub is_certain: bool,
}

pub fn first_day(Facts { profile, today, .. }: &Facts) -> Option<FirstDay> {
    let after_notice = profile.notice().map(|notice| notice.earliest_start(*today));
    if let Some(day) = profile.earliest_start().filter(|day| Some(*day) > after_notice) {
        return Some(FirstDay { day: day.max(*today), is_fixed: day > *today, is_certain: true });
    }
    if let Some(day) = after_notice {
        return Some(FirstDay { day, is_fixed: false, is_certain: true });
    }
    let studies = profile.education.iter().filter(|study| is_under_way(study, *today));
    let graduation =
        studies.filter_map(|study| words::Month::parse(&study.end_date)).map(words::Month::first_day).max();
    let is_between_jobs =
        profile.latest_job().is_some_and(|job| job.end().is_some_and(|end| end.first_day() <= *today));
    match graduation.and_then(|month| month.last_of_month().tomorrow().ok()) {
        Some(day) if (day - *today).get_days() < 366 => Some(FirstDay { day, is_fixed: true, is_certain: false }),
        _ => (is_between_jobs && graduation.is_none()).then_some(FirstDay {
            day: *today,
            is_fixed: false,
            is_certain: false,
        }),
    }
}

fn answer(ask: &StartAsk, Context { facts, profile, .. }: &Context) -> Answer {
    let (today, month_first) = (facts.today, facts.month_first());
    let after = |notice| Value::Start { notice, today, asks_notice: ask.notice, unit: ask.unit, month_first };
    let at_once = profile::Notice { count: 0, unit: Period::Day, end: NoticeEnd::AnyDay };
    match (first_day(facts), profile.notice()) {
        (Some(FirstDay { day, is_fixed: true, is_certain }), _) if ask.start => {
            let start = certain(Value::StartOn { day, today, month_first }, "earliest start");
            Ok(if is_certain { start } else { start.because("Your studies end then.").certain_if(false) })
        }
        (Some(FirstDay { is_fixed: false, is_certain, .. }), None) => {
            let start = certain(after(at_once), "earliest start");
            Ok(if is_certain && ask.start {
                start
            } else {
                start.because("Your last job has ended.").certain_if(false)
            })
        }
        (_, notice) => found(notice.map(after), "notice period"),
    }
}

fn learn(ask: &StartAsk, given: &Given, Context { facts, .. }: &Context) -> Option<Lesson> {
    let text = given.text()?;
    let in_the_unit = ask.unit.zip(given.number()).map(|(unit, count)| format!("{count} {}s", unit.name()));
    let length = std::iter::once(text.to_owned()).chain(in_the_unit).find(|it| profile::Notice::parse(it).is_some());
    match (length, words::parse_date(text).or_else(|| day_in(text, facts.today))) {
        (Some(length), _) => {
            Some(Lesson::standing(&["notice_period"], length.as_str(), format!("Your notice period is: {length}.")))
        }
        (None, Some(day)) if ask.start && day > facts.today => Some(Lesson::standing(
            &["earliest_start"],
            day.to_string(),
            format!("You can start on {} at the earliest.", day.strftime("%-d %B %Y")),
        )),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{check, facts_with, select};

    #[test]
    fn a_student_starts_on_the_day_given_or_after_the_studies() {
        let html = "<label>When can you start? <input type=date></label>[Notice period]";
        check(&facts_with(r#"{"jobwalk":{"earliest_start":"2027-06-01"}}"#), html, &["2027-06-01", "none"]);
        let studies = r#"{"jobwalk":{},"work":[],"education":[{"startDate":"2023-09","endDate":"2027-05"}]}"#;
        check(&facts_with(studies), html, &["2027-06-01?", "none"]);
    }

    #[test]
    fn someone_between_jobs_can_likely_start_at_once() {
        let facts =
            facts_with(r#"{"jobwalk":{},"work":[{"name":"Globex","startDate":"2020-01","endDate":"2026-09"}]}"#);
        let html = "[Notice period][Current employer][Last employer]".to_owned()
            + &select("Are you currently employed?", "Yes|No");
        check(&facts, &html, &["Immediately?", "none", "Globex", "No"]);
    }

    #[test]
    fn notice_is_in_the_language_of_the_question() {
        let facts = facts_with(r#"{"jobwalk":{"notice_period":"6 Wochen zum Monatsende"}}"#);
        check(&facts, "[Préavis]", &["6 semaines pour la fin d'un mois"]);
        check(&facts, "[Notice period]", &["6 weeks to the end of a month"]);
        check(&facts, "[When can you start?]", &["2027-03-01"]);
        check(&facts, "[Kündigungsfrist]", &["6 Wochen zum Monatsende"]);
    }
}
