//! Whether one has a degree, or is still studying for one.

use domain::profile::Education;
use jiff::civil::Date;
use words::Month;

#[cfg(test)]
use crate::rule::Example;
use crate::rule::{Answer, Asked, Context, NoAnswer, Reading, Rule, certain};
use crate::value::Value;
use crate::vocab::Term::{self, *};
use crate::vocab::{DEGREE_LEVELS, RuleWords, TaggedText, degree_level, rule_tags};

pub static RULE: Rule<DegreeAsk> = Rule {
    name: "degree-held",
    about: "Whether you have a degree, or are a student",
    words: Some(&WORDS),
    read,
    answer,
    #[cfg(test)]
    examples: &[
        Example::choice("Do you have at least a high school diploma or GED?", "Yes|No", "Yes"),
        Example::choice("Did you graduate from college?", "Yes|No", "Yes"),
        Example::choice("Do you have a master's degree?", "Yes|No", "No?"),
        Example::choice("Are you currently a student?", "Yes|No", "No?"),
        // A yes only for the very subject and level.
        Example::choice("Do you have a degree in Physics, Computer Science or a related field?", "Yes|No", "Yes"),
        Example::choice("Do you have a bachelor's in Education or a related field?", "Yes|No", "none"),
        Example::choice("Do you have a degree in Theoretical Computer Science?", "Yes|No", "none"),
        Example::choice("Do you have a master's degree in Computer Science?", "Yes|No", "-"),
        Example::choice("Do you have an advanced degree in Computer Science?", "Yes|No", "-"),
        Example::choice("Do you have a degree in Computer Science, accredited by ABET?", "Yes|No", "-"),
    ],
    ..Rule::DEFAULT
};

rule_tags! {
    ENROLLED,
    /// "or higher"
    OR_MORE,
    GLUE,
}

static WORDS: RuleWords = RuleWords::anchored(
    &["[en]
ENROLLED: enrolled, enroled, student, studying, pursuing, in school, attending, matriculated
OR_MORE: or higher|above|equivalent|greater|more, at least, minimum, equivalent, or ~1 related|similar|relevant|comparable field|discipline|subject|area
GLUE: already, yet, at the moment, program, programme, course, still, full time, four|4 year, level, successfully, educational, time, internship, during
Master: advanced degree
[de]
ENROLLED: eingeschrieben*, immatrikuliert*, student, studentin, studierst, studieren
OR_MORE: oder höher|vergleichbar*, mindestens
GLUE: noch, über, vollzeit
[fr]
ENROLLED: étudiant, étudiante, inscrit, inscrite
[es]
ENROLLED: estudiante, matriculad*, estudiando, cursando
[nl]
ENROLLED: ingeschreven, studeer, studeert, student
"],
    &[ENROLLED, Degree, Graduation, School, HighSchool, Associate, Bachelor, Master, Doctor, Education],
);

#[derive(Debug, PartialEq)]
pub struct DegreeAsk {
    is_about_now: bool,
    level: Option<Term>,
    /// A higher one will do.
    is_a_minimum: bool,
    /// The keys of the subjects of which one will do.
    subjects: Vec<String>,
    /// It asks only whether one went there.
    is_about_attending: bool,
    names_a_country: bool,
}

const FRAME: &[Term] =
    &[ENROLLED, OR_MORE, GLUE, Degree, Attended, Education, School, Major, Past, Hold, Graduation, Current, From];

fn subjects_in(said: &TaggedText) -> Option<(Vec<String>, Vec<String>)> {
    let degree = said.starts(&[&[Degree][..], &DEGREE_LEVELS].concat()).into_iter().max()?;
    let first = (degree + 1..said.tokens.len())
        .find(|at| said.tokens[*at - 1].word == "in" && !said.is_at(&[School, Current], *at))?;
    let end = (first..said.tokens.len()).find(|at| said.is_at(&[OR_MORE], *at)).unwrap_or(said.tokens.len());
    let list = &said.text[said.tokens[first].start..said.tokens.get(end).map_or(said.text.len(), |token| token.start)];
    // Without an "or", a comma may go on to say more of one subject.
    let list = if said.has(Or) || said.has(OR_MORE) { list.replace(" or ", ",") } else { list.replace(',', " ") };
    let taken = said.tokens[first..end].iter().map(|token| token.word.clone()).collect();
    Some((list.split(',').map(words::key).filter(|it| !it.is_empty()).collect(), taken))
}

fn read(asked: &Asked) -> Option<Reading<DegreeAsk>> {
    let main = &asked.main;
    let (subjects, taken) = subjects_in(main).unwrap_or_default();
    let words = [FRAME, &DEGREE_LEVELS, if main.has(ENROLLED) { &[Named] } else { &[] }].concat();
    let is_about_studies =
        main.any(&[ENROLLED, Degree, Graduation]) || main.any(&DEGREE_LEVELS) || main.has(School) && main.has(Attended);
    let strange = main.besides(&words).iter().filter(|token| !taken.contains(&token.word)).count();
    if !is_about_studies || !asked.wants_yes_or_no() || strange > 1 || main.any(&[Highest, Experience, Visa, Narrowing])
    {
        return None;
    }
    let ask = DegreeAsk {
        is_about_now: main.has(ENROLLED) || main.has(Ongoing) && !main.has(Past),
        level: DEGREE_LEVELS.into_iter().filter(|level| main.has(*level)).min(),
        is_a_minimum: asked.anywhere(&[OR_MORE]),
        subjects,
        is_about_attending: main.has(Ongoing),
        names_a_country: !main.places.is_empty(),
    };
    let is_one_of_several =
        asked.topic != crate::section::Topic::Own || main.only(&[Graduation, Past]) && main.tokens.len() <= 3;
    Some(
        Reading::of_claim(ask, &words)
            .with_remarks_of(&[&[Attended, OR_MORE][..], &DEGREE_LEVELS].concat())
            .taking(taken)
            .unsure_if(is_one_of_several, "it may mean one school of several"),
    )
}

/// "Mechanical Engineering" is not "Engineering", unless a related subject will do.
fn is_the_subject(asked: &str, study: &Education, allows_related: bool) -> bool {
    asked == words::key(&study.area) || allows_related && words::mentions(&study.area, asked)
}

pub fn level_of(study: &Education) -> Option<Term> {
    degree_level(&TaggedText::new(&study.study_type, ""))
}

pub fn is_finished(study: &Education, today: Date) -> bool {
    Month::parse(&study.end_date).is_some_and(|end| end.first_day() <= today)
}

pub fn is_under_way(study: &Education, today: Date) -> bool {
    let has_begun = Month::parse(&study.start_date).is_none_or(|start| start.first_day() <= today);
    !is_finished(study, today) && has_begun && !(study.start_date.is_empty() && study.end_date.is_empty())
}

/// In a form in the style of paper, a bare "Did you graduate?" is of the school above it.
fn is_in_another_row(context: &Context) -> bool {
    let said = |question: &'_ crate::Question| {
        [HighSchool, Other, School].into_iter().find(|it| TaggedText::new(&question.label, context.lang).has(*it))
    };
    let before = context.questions[..context.position()].iter().rev().take(6);
    said(context.question).is_none() && before.filter_map(said).next().is_some_and(|row| row != School)
}

fn answer(ask: &DegreeAsk, context: &Context) -> Answer {
    let Context { facts, profile, .. } = context;
    if ask.level.is_none() && !ask.is_about_now && ask.subjects.is_empty() && is_in_another_row(context) {
        return Err(NoAnswer::Quiet("It is about a school that your profile does not have."));
    }
    let counts = |study: &&Education| match ask.is_about_now {
        true => is_under_way(study, facts.today),
        false => is_finished(study, facts.today) || ask.is_about_attending,
    };
    let is_of_the_subject = |study: &&Education| {
        ask.subjects.is_empty() || ask.subjects.iter().any(|it| is_the_subject(it, study, ask.is_a_minimum))
    };
    let least = ask.level.unwrap_or(Associate);
    let fitting = profile
        .education
        .iter()
        .filter(counts)
        .filter(is_of_the_subject)
        .filter(|study| level_of(study) >= Some(least));
    let is_the_level = |study: &Education| ask.level.is_none() || level_of(study) == ask.level || ask.is_a_minimum;
    if let Some(study) =
        fitting.max_by_key(|study| is_the_level(study)).filter(|it| is_the_level(it) || !ask.is_about_now)
    {
        let ground = format!("{} at {}.", study.study_type, study.institution);
        let may_want_more = ask.level.is_none() && !ask.is_about_now && level_of(study) == Some(Associate);
        let is_plain = (is_the_level(study) || least == HighSchool) && !ask.names_a_country && !may_want_more;
        return Ok(certain(Value::Yes(true), "education").because(ground).certain_if(is_plain));
    }
    let are_all_known = !profile.education.is_empty()
        && profile.education.iter().all(|it| level_of(it).is_some() && !it.end_date.is_empty());
    let has_none =
        !profile.education.iter().filter(counts).any(|study| ask.is_about_now || level_of(study) >= Some(least));
    match are_all_known && has_none {
        true => {
            let is_still_studying = |study: &Education| {
                is_under_way(study, facts.today) && ask.level.is_some() && level_of(study) == ask.level
            };
            let is_told = !ask.is_about_now && profile.education.iter().any(is_still_studying);
            Ok(certain(Value::Yes(false), "education").because("Your profile has no such studies.").certain_if(is_told))
        }
        false => Err(NoAnswer::Quiet("Your profile does not show such studies.")),
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{check, facts_with, select};

    #[test]
    fn a_student_is_enrolled_and_has_not_earned_that_degree() {
        let student = facts_with(
            r#"{"education":[{"institution":"North","studyType":"Bachelor of Arts","startDate":"2024-09","endDate":"2027-05"}]}"#,
        );
        for (label, expected) in [
            ("Are you currently enrolled at a university?", "Yes"),
            ("Are you enrolled in a PhD program?", "none"),
            ("Do you have a bachelor's degree?", "No"),
            ("Did you attend college?", "Yes"),
        ] {
            check(&student, &select(label, "Yes|No"), &[expected]);
        }
        check(&student, &select("Expected graduation date", "Fall 2026|Spring 2027|Fall 2027"), &["Spring 2027?"]);
    }
}
