use domain::profile::{Education, Profile};
use words::Month;

use super::degree_held::{is_finished, is_under_way, level_of};
use super::entry::{DATE_WORDS, Entry, TWO_FACTS, asks_for_two_facts, date_asked, date_value, number_of};
use super::student::{BEST_GPA, gpa};
use crate::question::{DatePart, Question};
#[cfg(test)]
use crate::rule::Example;
use crate::rule::{Answer, Asked, Context, Reading, Rule, found};
use crate::section::Topic;
use crate::value::Value;
use crate::vocab::Term::{self, *};
use crate::vocab::{DEGREE_LEVELS, TaggedText, degree_level};

pub static RULE: Rule<(Entry, StudyFact)> = Rule {
    name: "study",
    about: "A fact about one of your degrees",
    read,
    answer,
    #[cfg(test)]
    examples: &[
        Example::page("[School 1 Degree received][Minor]", &["Bachelor of Science", "none"]),
        // The end of studies may be called expected.
        Example::page(
            "<h2>Education</h2>[School][End year (actual or expected)]",
            &["University of Texas at Austin", "2017"],
        ),
        // Degrees by level.
        Example::choice(
            "Highest level of education",
            "High school|Some college|Bachelor's degree|Master's degree",
            "Bachelor's degree",
        ),
        Example::choice(
            "Degree",
            "Bachelor of Arts|Bachelor of Science (BS)|Master of Science",
            "Bachelor of Science (BS)",
        ),
        Example::choice("Degree", "Bachelor of Arts|Master of Science", "-"),
        Example::page("<h2>Education</h2>[Subject/Qualification]", &["Bachelor of Science, Computer Science"]),
        Example::page("<h2>Education</h2>[Subject][Qualification]", &["Computer Science", "Bachelor of Science"]),
        Example::text("Degree and major", "Bachelor of Science, Computer Science"),
        Example::text("Subject", "-"),
        Example::text("Undergraduate GPA", "3.7"),
        Example::text("GPA (Master's)", "-"),
        Example::text("Name of high school", "-"),
        Example::text("Graduation year", "2017"),
        // An abbreviation names a kind of degree.
        Example::choice("Degree", "BA|BSc|MSc", "BSc"),
        Example::choice("Degree", "BA|MA", "-"),
        Example::choice("Degree", "BA/BS|MA/MS", "BA/BS"),
    ],
    ..Rule::DEFAULT
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StudyFact {
    School,
    Degree,
    Major,
    /// Both, in one box.
    DegreeAndMajor,
    Grade,
    Start(Option<DatePart>),
    End(Option<DatePart>),
}

const WORDS: &[Term] = &[
    Highest, Recent, Current, Attended, Education, School, Degree, Major, Subject, Name, Grade, Level, Title, Explain,
    Where, Past,
];

fn which_degree(asked: &Asked) -> Entry {
    let (main, aside) = (&asked.main, &asked.aside);
    let in_brief_remark = if aside.tokens.len() <= 3 { degree_level(aside) } else { None };
    if let Some(number) = number_of(main) {
        return Entry::Numbered(number);
    }
    match degree_level(main).or(in_brief_remark) {
        Some(level) => Entry::Level(level),
        None if main.has(Highest) || main.has(Recent) => Entry::Latest,
        None if main.has(Current) && !asked.anywhere(&[Recent, Attended, Previous]) => Entry::Current,
        None if main.has(Expect) && asked.topic != Topic::Study => Entry::Current,
        None if main.has(Ongoing) && !main.has(Past) && main.has(Own) => Entry::Current,
        None if asked.topic == Topic::Study => Entry::Nth(0),
        None if main.has(Ongoing) && !main.has(Past) => Entry::Current,
        None => Entry::Latest,
    }
}

/// Outside a section on studies, a short word such as "Score" or "Grade" may be of anything.
fn can_only_mean_a_grade_of_studies(asked: &Asked) -> bool {
    let main = &asked.main;
    let has_long_phrase = main.hits.iter().any(|hit| hit.tag == Grade && hit.len > 2);
    let has_long_word = main.tokens.iter().any(|token| token.word.len() > 9);
    let says_gpa = main.tokens.iter().any(|token| token.word.ends_with("gpa"));
    asked.aside.has(Grade) || has_long_phrase || has_long_word || says_gpa
}

/// "The school where you earned your degree"
fn degree_only_says_which_school(said: &TaggedText) -> bool {
    said.has(Attended) && (!said.has(School) || said.before(School, Degree) && said.any(&[Own, Where, From]))
}

fn which_fact(asked: &Asked, entry: Entry) -> Option<StudyFact> {
    let main = &asked.main;
    let is_numbered = matches!(entry, Entry::Numbered(_));
    let (in_section, names_a_level) = (asked.topic == Topic::Study || is_numbered, matches!(entry, Entry::Level(_)));
    let numbered: &[Term] = if is_numbered { &[Count, Number] } else { &[] };
    let only = |terms: &[Term]| {
        asked.plain(
            &[terms, &DEGREE_LEVELS, &[Highest, Recent, Current, Attended, Education, School, Degree], numbered]
                .concat(),
        )
    };
    let names_a_date = main.has(Graduation) && main.any(&[Unit, Date, When]) || in_section && main.any(DATE_WORDS);
    let names_the_degree = main.has(Degree) || main.has(Education) && main.any(&[Level, Highest]);
    let names_the_school = main.has(School) || in_section && main.has(Name);
    if !asked.takes_a_value() {
        None
    } else if (main.has(Major) || in_section && main.has(Subject)) && only(&[Major, Subject, Name]) {
        let names_both = main.has(Degree) && !main.has(School) && (main.has(And) || asked.question.label.contains('/'));
        Some(if names_both && asked.question.is_text() { StudyFact::DegreeAndMajor } else { StudyFact::Major })
    } else if main.has(Grade) && only(&[Grade]) && (in_section || can_only_mean_a_grade_of_studies(asked)) {
        Some(StudyFact::Grade)
    } else if names_a_date
        && only(DATE_WORDS)
        && (!names_the_school || date_asked(asked).is_some())
        && (in_section || !main.has(Expect) || main.has(Graduation))
    {
        // "Year obtained"
        let of_the_award =
            || (main.has(Completed) && main.units() == [words::Period::Year]).then_some((true, Some(DatePart::Year)));
        date_asked(asked)
            .or_else(of_the_award)
            .map(|(is_end, part)| if is_end { StudyFact::End(part) } else { StudyFact::Start(part) })
    } else if names_the_degree && only(&[Level, Title, Explain]) && (!main.has(School) || is_numbered) && !names_a_level
    {
        Some(StudyFact::Degree)
    } else if names_the_school && only(&[Name, Graduation, Where]) {
        (!main.has(Degree) || degree_only_says_which_school(main)).then_some(StudyFact::School)
    } else {
        None
    }
}

/// "Undergraduate education". A lone "Associate" or "Doctor" is a job's title.
fn level_of_the_heading(asked: &Asked) -> Option<Term> {
    let said = TaggedText::new(asked.question.headings.first()?, asked.main.lang);
    let is_of_studies = said.any(&[Bachelor, Education, School, Degree]);
    degree_level(&said)
        .filter(|_| is_of_studies && said.only(&[&DEGREE_LEVELS[..], &[Education, School, Degree]].concat()))
}

fn what_is_asked(asked: &Asked) -> Option<(Entry, StudyFact)> {
    let (main, entry) = (&asked.main, which_degree(asked));
    let fact = which_fact(asked, entry)?;
    let may_go_on = main.has(Ongoing) && main.has(Or) && !main.is_at(&[Past], main.at(Opener).unwrap_or(0));
    let is_over =
        !may_go_on && (asked.anywhere(&[Completed]) || main.has(Graduation) && main.has(Past)) || main.has(Highest);
    let entry = match entry {
        Entry::Nth(_) | Entry::Latest if let Some(level) = level_of_the_heading(asked) => Entry::Level(level),
        // "Current level of education" is the degree that one holds.
        Entry::Latest | Entry::Current if fact == StudyFact::Degree && !main.has(Ongoing) => Entry::Finished(None),
        Entry::Latest if is_over => Entry::Finished(None),
        Entry::Level(level) if is_over && asked.topic != Topic::Study => Entry::Finished(Some(level)),
        other => other,
    };
    Some((entry, fact))
}

fn read(asked: &Asked) -> Option<Reading<(Entry, StudyFact)>> {
    let (main, (entry, fact)) = (&asked.main, what_is_asked(asked)?);
    // "To (actual or expected)"
    let of_the_end: &[Term] = if matches!(fact, StudyFact::End(_)) { &[Expect, Graduation, Date] } else { &[] };
    let in_remarks = [Education, School, Degree, Name, Full, Grade, Unit, Completed];
    let reading = Reading::of_fact((entry, fact), &[WORDS, DATE_WORDS, &DEGREE_LEVELS, &[Count, Number]].concat())
        .with_remarks_of(&[&in_remarks[..], &DEGREE_LEVELS, of_the_end].concat());
    Some(reading.doubted_if(asks_for_two_facts(main) && fact != StudyFact::DegreeAndMajor, TWO_FACTS))
}

/// Only a grade on the question's own scale may be put in a range. Any other must be offered as it is.
fn grade(score: &str, question: &Question, profile: &Profile) -> Result<Option<Value>, &'static str> {
    let Some((number, _)) = words::parse_number(score) else { return Ok(None) };
    let highest_in = |text: &str| {
        let starts =
            words::tokens(text).into_iter().map(|token| token.start).filter(|at| !text[..*at].ends_with(['.', ',']));
        starts.filter_map(|at| Some(words::parse_number(&text[at..])?.0)).fold(0.0, f64::max)
    };
    let offered = question.options().iter().map(|option| highest_in(&option.label)).fold(0.0, f64::max);
    let is_a_gpa = gpa(score, profile).is_some();
    if !is_a_gpa && highest_in(&question.label) == BEST_GPA {
        return Err("Your grade is on another scale.");
    }
    let asks_for_a_gpa = words::mentions(&question.label, "gpa") && offered <= BEST_GPA;
    let is_on_its_scale = match () {
        () if is_a_gpa => offered < 2.0 * BEST_GPA,
        () => !asks_for_a_gpa && !score.contains(':') && (number <= BEST_GPA) == (offered <= BEST_GPA),
    };
    Ok(if is_on_its_scale { Some(Value::Number { number, text: score.into() }) } else { Value::text(score) })
}

fn is_an_mba(study: &Education) -> bool {
    let named = format!("{} {}", study.study_type.replace('.', ""), study.area);
    words::mentions(&named, "mba") || words::mentions(&named, "business administration")
}

/// "Master's/MBA GPA"
fn says_more_than_mba(question: &Question) -> bool {
    TaggedText::new(&question.label, "en").starts(&[Master]).len() > 1
}

fn answer(&(entry, fact): &(Entry, StudyFact), Context { facts, profile, question, .. }: &Context) -> Answer {
    let end = |study: &Education| Month::parse(&study.end_date);
    let is_done = |study: &Education| is_finished(study, facts.today);
    let mut all = profile.education.iter();
    let study = match entry {
        Entry::Nth(index) | Entry::Numbered(index) => all.nth(index),
        Entry::Current => all.find(|study| is_under_way(study, facts.today)),
        Entry::Level(wanted) => all.find(|study| level_of(study) == Some(wanted)),
        Entry::Finished(Some(wanted)) => all.find(|study| is_done(study) && level_of(study) == Some(wanted)),
        // Degrees whose level is unknown cannot be ranked.
        _ if all.len() > 1 && all.clone().any(|study| level_of(study).is_none()) => None,
        Entry::Latest | Entry::Finished(None) => all
            .filter(|study| is_done(study) || entry == Entry::Latest)
            .max_by_key(|study| (level_of(study), end(study))),
    }
    .filter(|study| !words::mentions(&question.label, "mba") || is_an_mba(study) || says_more_than_mba(question))
    .ok_or("Your profile has no such degree.")?;
    let text = |text: &String, make: fn(String) -> Value| (!text.is_empty()).then(|| make(text.clone()));
    let (value, name) = match fact {
        StudyFact::School => (text(&study.institution, Value::School), "school"),
        StudyFact::Degree => (text(&study.study_type, Value::Degree), "degree"),
        StudyFact::Major => (Value::text(&study.area), "field of study"),
        StudyFact::DegreeAndMajor => {
            let parts = [study.study_type.as_str(), &study.area].into_iter().filter(|part| !part.is_empty());
            (Value::text(&Vec::from_iter(parts).join(", ")), "degree and field of study")
        }
        StudyFact::Grade => (grade(&study.score, question, profile)?, "grade"),
        StudyFact::Start(part) => (date_value(Month::parse(&study.start_date), part, facts), "start of studies"),
        StudyFact::End(part) => (date_value(end(study), part, facts), "end of studies"),
    };
    // A bare 1.7 is a top grade in Germany, and reads as a poor GPA.
    let may_mislead = fact == StudyFact::Grade
        && words::mentions(&question.label, "gpa")
        && gpa(&study.score, profile).is_none()
        && study.score.replace(',', ".").parse().is_ok_and(|number: f64| number <= BEST_GPA);
    match may_mislead {
        true => Ok(found(value, name)?.because("Your grade may be on another scale.").certain_if(false)),
        false => found(value, name),
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{check, facts_with, select, text};

    const TWO_DEGREES: &str = r#"{"education":[
        {"institution":"North","studyType":"Master of Arts","endDate":"2027-05","score":"3.82/4.0"},
        {"institution":"South","studyType":"B.Tech","endDate":"2023-05","score":"6.1/10"}]}"#;

    #[test]
    fn a_grade_is_held_only_against_its_own_degree_and_scale() {
        let (student, ranges) = (facts_with(TWO_DEGREES), "Below 3.0|3.0-3.49|3.5 or above");
        for (html, expected) in [
            (select("Undergraduate GPA", ranges), "none"),
            (select("Graduate GPA", ranges), "3.5 or above"),
            (select("Undergraduate GPA", "Below 6|6-8|Above 8"), "6-8"),
            (select("Is your undergraduate GPA 3.5 or above?", "Yes|No"), "none"),
            (select("Is your GPA 3.5 or above?", "Yes|No"), "Yes"),
            ("[Undergraduate GPA (out of 4.0)]".into(), "none"),
            ("[Undergraduate GPA]".into(), "6.1/10"),
        ] {
            check(&student, &html, &[expected]);
        }
    }

    #[test]
    fn a_heading_or_a_kind_of_degree_says_which_studies_are_meant() {
        let student = facts_with(TWO_DEGREES);
        for heading in ["Undergraduate education", "Undergraduate", "Bachelor's degree"] {
            let html = format!("<h2>{heading}</h2>[School][Degree][GPA][Graduation date]");
            check(&student, &html, &["South", "B.Tech", "6.1/10", "05/2023"]);
        }
        check(&student, "<h1>Associate</h1>[University]", &["North"]);
        check(&student, "[MBA school][MBA GPA]", &["none", "none"]);
    }

    #[test]
    fn a_bare_grade_from_abroad_is_only_suggested_as_a_gpa() {
        let graduate = facts_with(
            r#"{"basics":{"name":"Ada Roth","location":{"countryCode":"DE"}},"education":[{"studyType":"M.Sc.","score":"1,7"}]}"#,
        );
        check(&graduate, "[GPA]", &["1,7?"]);
    }

    #[test]
    fn bare_questions_are_of_the_degree_named_before_them() {
        let student = facts_with(TWO_DEGREES);
        check(&student, "[Undergraduate university][Graduation year][GPA]", &["South", "2023", "6.1/10"]);
        check(&student, "[Undergraduate university][Graduate school][GPA]", &["South", "North", "3.82/4.0"]);
        let highest = "[Highest degree obtained][Graduation date (MM/YYYY)][Graduation year]";
        check(&student, highest, &["B.Tech", "05/2023", "2023"]);
        check(
            &student,
            "<h2>Education</h2>[Place of study][Grade/result][Year obtained]",
            &["North", "3.82/4.0", "2027"],
        );
    }

    #[test]
    fn a_degree_that_is_not_finished_is_not_one_that_was_earned() {
        let student = facts_with(
            r#"{"education":[{"institution":"North","studyType":"Master of Arts","startDate":"2026-09","endDate":"2028-06"},
            {"institution":"South","studyType":"Bachelor of Arts","startDate":"2022-09","endDate":"2026-06"}]}"#,
        );
        for (html, expected) in [
            ("[From which college did you graduate?]", &["South"][..]),
            ("[Which school do you attend or did you graduate from?]", &["North"]),
            ("[Anticipated graduation date]", &["06/2028"]),
            ("[Year graduated]", &["2026"]),
            ("[Where did you earn your master's degree?]", &["-"]),
            ("[Which college do you attend?]", &["North"]),
            ("<h2>University</h2>[Which university do you attend?]", &["North"]),
            ("[School][Highest degree completed][Expected graduation date]", &["North", "Bachelor of Arts", "06/2028"]),
            ("[School][Degree]", &["North", "Master of Arts"]),
            ("[Highest degree][School]", &["Bachelor of Arts", "South"]),
        ] {
            check(&student, html, expected);
        }
        text("Which college do you attend?", "-");
    }
}
