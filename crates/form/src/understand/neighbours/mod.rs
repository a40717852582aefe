//! The second pass: what a question means given the others.

mod contact;
mod history;
mod widgets;

use crate::question::Question;
use crate::rules::{pay, pay_unit};
use crate::section::Topic;

/// Each step builds on those before it.
pub fn correct(questions: &mut [Question], topics: &[Topic], lang: &str) {
    contact::dial_codes(questions, lang);
    history::runs(questions, topics, lang);
    history::lone_start_dates(questions, topics, lang);
    contact::bare_names(questions, lang);
    contact::bare_addresses(questions);
    contact::home_phones(questions, lang);
    contact::repeats(questions, lang);
    history::school_levels(questions, topics, lang);
    history::bare_degrees(questions, lang);
    history::count_entries(questions);
    history::summaries(questions, lang);
    pay_units(questions, lang);
    widgets::lone_parser(questions, lang);
    questions.iter_mut().for_each(|question| widgets::date_picker(question, lang));
}

/// Lists of periods and currencies right beside the pay say what its figure means, whatever they are labelled.
fn pay_units(questions: &mut [Question], lang: &str) {
    for at in 0..questions.len() {
        if !pay::RULE.took(&questions[at]) || pay_unit::listed_in(&questions[at], lang).is_some() {
            continue;
        }
        for side in [[at + 1, at + 2], [at.wrapping_sub(1), at.wrapping_sub(2)]] {
            for beside in side {
                let Some(list) = questions.get_mut(beside).filter(|list| list.meaning.guarded().is_none()) else {
                    break;
                };
                let Some(unit) = pay_unit::listed_in(list, lang) else { break };
                list.settle(pay_unit::RULE.meaning(unit));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::page;

    #[test]
    fn a_bare_name_is_what_the_other_fields_lack() {
        page("<html lang=de>[Vorname][Name]", &["Alex", "Example"]);
        page("<html lang=fr>[Nom][Prénom]", &["Example", "Alex"]);
        page("<html lang=es>[Nombre][Apellidos]", &["Alex", "Example"]);
        page("[Name][Email]", &["Alex Example", "alex.example@example.com"]);
    }

    #[test]
    fn a_form_in_the_style_of_paper() {
        page("[Home phone][Cell phone]", &["-", "+1 512 555 0142"]);
        page(
            "<h2>Education</h2>[High school][From][Diploma][College][From][Degree][Other][From]",
            &["-", "-", "-", "University of Texas at Austin", "08/2013", "Bachelor of Science", "-", "-"],
        );
        page("[First name][Last name]<h2>Signature</h2>[Full name]", &["Alex", "Example", "(signature)"]);
    }

    #[test]
    fn a_second_name_and_phone_are_someone_elses() {
        page("[Name][Phone][Name][Phone]", &["Alex Example", "+1 512 555 0142", "-", "-"]);
    }

    #[test]
    fn the_number_leaves_out_a_dial_code_that_has_its_own_box() {
        page(
            "<div><label for=p>Phone</label><select><option value=''>…<option>+44<option>+1</select><input id=p></div>[Email]",
            &["+1", "5125550142", "alex.example@example.com"],
        );
    }

    #[test]
    fn a_summary_without_a_job_beside_it_is_of_the_whole_career() {
        let summary = crate::testing::facts().profile.basics.summary.clone();
        page("<h2>Experience</h2>[Summary]", &[&summary]);
        page("<h2>Experience</h2>[Employer][Summary of experience]", &["Northgate Payments", &summary]);
    }

    #[test]
    fn a_groups_label_before_a_fields_own_names_only_the_part() {
        let part = |group: &str, id: &str, label: &str| {
            format!("<div><input id={id} aria-labelledby='{group} {id}-label'><span id={id}-label>{label}</span></div>")
        };
        let html = [
            "<label id=name for=given>Name</label>".to_owned(),
            part("name", "given", "First"),
            part("name", "family", "Last"),
            "<label id=home for=street>Address</label>".to_owned(),
            part("home", "street", "Street Address"),
            part("home", "town", "Town"),
            part("home", "zip", "ZIP"),
        ];
        page(&html.concat(), &["Alex", "Example", "1200 Sample Street", "Austin", "78701"]);
    }
}
