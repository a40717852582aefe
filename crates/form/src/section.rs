//! Whose facts a part of the form asks for.

use crate::question::Question;
use crate::vocab::{TaggedText, Term};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// The applicant's own.
    Own,
    Job,
    Study,
    /// A reference, a relative, a project, a certificate: nothing that the profile answers.
    Others,
}

/// What a heading turns its questions to, if anything.
pub fn topic_of(heading: &str, lang: &str) -> Option<Topic> {
    use Term::*;
    let said = TaggedText::new(heading, lang);
    let is = |anchors: &[Term], more: &[Term]| {
        said.any(anchors) && said.only(&[anchors, more, &[Count, Current, Recent, Previous, Other, Highest]].concat())
    };
    // "Relatives employed by the Trust". Any other person at its start may be a job's title: "Manager of Sales".
    let opens_with_kin =
        said.at(OtherPerson) == Some(0) && words::is_among("relative relatives family", &said.tokens[0].word);
    if is(&[Education, School], &[Degree, Aside, Bachelor, Work, Experience, Attended]) && !said.has(Experience) {
        Some(Topic::Study)
    } else if is(&[Experience, Company], &[Work, Job])
        || is(&[Work, Job], &[]) && said.any(&[Previous, Current, Recent, Count])
        || said.has(Work) && said.tokens.len() == 1
    {
        Some(Topic::Job)
    } else if (said.has(Referee) && (said.unknown().is_empty() || said.tokens.len() > 4) && !said.has(Cv))
        || is(&[OtherPerson], &[])
        || opens_with_kin
        || is(&[Aside, Certificate, HighSchool, Master, Doctor], &[Education, School, Degree])
    {
        Some(Topic::Others)
    } else {
        is(&[Own, Skills, Social, Website, Cv, Language], &[Name, Link]).then_some(Topic::Own)
    }
}

fn by_name(name: &str) -> Option<Topic> {
    let has = |stems: &[&str]| name.split(' ').any(|word| stems.iter().any(|stem| word.starts_with(stem)));
    if has(&["referr", "reference", "referee", "emergency", "supervisor", "spouse"]) {
        Some(Topic::Others)
    } else if has(&["education"]) {
        Some(Topic::Study)
    } else {
        (name.contains("work experience") || has(&["workexperience", "employments"])).then_some(Topic::Job)
    }
}

pub fn topics(questions: &[Question], lang: &str) -> Vec<Topic> {
    let mut known: Vec<(&str, Option<Topic>)> = Vec::new();
    let mut topics = Vec::new();
    let asks_for_a_cv =
        |question: &Question| question.is_upload() && TaggedText::new(&question.label, lang).has(Term::Cv);
    for question in questions {
        known.retain(|(heading, _)| question.headings.iter().any(|own| own == heading));
        for heading in &question.headings {
            if !known.iter().any(|(other, _)| other == heading) {
                known.push((heading, topic_of(heading, lang)));
            }
        }
        let of = |heading: &String| known.iter().find(|(other, _)| other == heading).and_then(|(_, topic)| *topic);
        // The page's own title is no section: "Education Manager", "Reference Librarian".
        let is_title = |heading: &String| {
            (questions.len() > 6 || questions.iter().any(asks_for_a_cv))
                && questions[0].headings.last() == Some(heading)
                && of(heading) == Some(Topic::Others)
                && questions.iter().take(12).any(Question::is_upload)
        };
        topics.push(
            question
                .headings
                .iter()
                .filter(|heading| !is_title(heading))
                .find_map(of)
                .or_else(|| by_name(&question.hints.name))
                .unwrap_or(Topic::Own),
        );
    }
    topics
}

#[cfg(test)]
mod tests {
    use crate::testing::page;

    #[test]
    fn a_job_title_over_a_form_with_a_cv_names_no_other_person() {
        page("<h1>Supervisor</h1>[Email]<label>CV <input type=file></label>", &["alex.example@example.com", "cv.pdf"]);
    }

    #[test]
    fn a_heading_on_relatives_at_the_employer_is_of_other_people() {
        for heading in ["Relatives employed by the Trust", "Family members who work for us"] {
            page(&format!("<fieldset><legend>{heading}</legend>[Name]</fieldset>"), &["-"]);
        }
    }

    #[test]
    fn a_heading_says_whose_city_and_phone_it_is() {
        page(
            "<section><h2>About you</h2>[City]</section><section><h2>Education</h2>[School][City]</section>
             <section><h2>Work history</h2>[Employer][City][Phone]</section><section><h2>Emergency contact</h2>[Name][Phone]</section>[Email]",
            &["Austin", "University of Texas at Austin", "-", "Northgate Payments", "Austin", "-", "-", "-", "alex.example@example.com"],
        );
    }
}
