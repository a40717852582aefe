//! Notice period and start date.

use words::Period;

use super::{Asked, Meaning, Reading, Topic};
use crate::vocab::Term::{self, *};

#[derive(Clone, Debug, PartialEq)]
pub struct StartAsk {
    /// It asks for the notice period, rather than for when one can start.
    pub notice: bool,
    pub unit: Option<Period>,
}

const WORDS: &[Term] = &[
    Notice, Start, Available, Earliest, When, Date, From, Work, Job, Company, Preferred, Expect, Willing, Unit, Need,
    Current, Number, Hired, How, Wish,
];

pub fn rule(asked: &Asked) -> Option<Reading> {
    let main = &asked.main;
    if !asked.takes_a_value() || main.any(&[Explain, OtherPerson, Pay, End, Previous]) {
        return None;
    }
    let notice = main.has(Notice) && main.only(WORDS) && (!main.has(Date) || main.any(&[Start, Available]));
    // A bare "Start date" may be a past job's, and a bare "Availability" the shifts one can work.
    let looks_ahead = main.any(&[Available, Earliest, When, Preferred, Expect]) && !main.has(Current);
    let names_a_start = main.has(Start)
        || main.has(Available)
            && (main.any(&[Earliest, When, Date, From]) || !asked.question.is_text() || main.lang != "en");
    let starts = looks_ahead && names_a_start && main.only(WORDS) && (asked.topic == Topic::Own || !main.has(Expect));
    let units = [main.units(), if asked.aside.has(Count) { Vec::new() } else { asked.aside.units() }].concat();
    let unit = match units[..] {
        [unit @ (Period::Day | Period::Week | Period::Month)] => Some(unit),
        [Period::Hour, ..] => return None,
        _ => None,
    };
    let is_a_wish = notice && main.any(&[Expect, Preferred, We]) && !main.any(&[Start, Available]);
    let is_of_shifts = !notice
        && (main.has(Work) && !main.any(&[Start, Earliest, Date, From])
            || main.before(Unit, Available) && main.has(How));
    (notice || starts).then(|| {
        Reading::of_fact(Meaning::Start(StartAsk { notice, unit }), &[WORDS, &[Our]].concat())
            .with_remarks_of(&[Notice, Start, Available, Earliest, Date, Unit, Number, Plain, Current])
            .doubted_if(is_a_wish, "it may ask what notice you would like")
            .doubted_if(is_of_shifts, "it may ask for your hours")
    })
}

#[cfg(test)]
mod tests {
    use crate::testing::{choose, page, text};

    #[test]
    fn notice_in_the_unit_asked() {
        text("Notice period (months)", "1");
        text("Notice period in days", "28");
        text("Kündigungsfrist", "4 Wochen");
        choose("Notice period", "Immediately|1-2 weeks|3-4 weeks|More than 1 month", "3-4 weeks");
        choose("Opzegtermijn", "Geen|1 maand|2 maanden", "1 maand");
        choose("Notice period", "2 weeks|3 months", "-");
    }

    #[test]
    fn a_date_where_the_field_takes_one() {
        page(
            "<label>Earliest start date <input type=date></label><label>Verfügbar ab <input placeholder=TT.MM.JJJJ></label>",
            &["2027-01-22", "22.01.2027"],
        );
        text("When could you start?", "4 weeks after an offer");
    }

    #[test]
    fn other_dates_stay_empty() {
        text("Start date", "-");
        text("How much notice do you need for an interview?", "-");
        text("When did you start looking for a job?", "-");
        text("Date on which you gave notice", "-");
        text("By how much can your notice period be shortened?", "-");
        text("When are you available for an interview?", "-");
        text("What is your availability?", "-");
    }

    #[test]
    fn notice_is_in_the_language_of_the_question() {
        let facts = crate::testing::facts_with(r#"{"jobwalk":{"notice_period":"6 Wochen zum Monatsende"}}"#);
        crate::testing::check(&facts, "[Préavis]", &["6 semaines pour la fin d'un mois"]);
        crate::testing::check(&facts, "[Notice period]", &["6 weeks to the end of a month"]);
        crate::testing::check(&facts, "[When can you start?]", &["2027-03-01"]);
        crate::testing::check(&facts, "[Kündigungsfrist]", &["6 Wochen zum Monatsende"]);
    }
}
