//! Helpers for the rules' examples: each checks what the sample applicant would answer, with "-" for nothing
//! written, and a question mark after a suggestion.

use dom::Snapshot;
use domain::profile::Profile;
use jiff::civil::Date;
use places::Country;
use protocol::applicant::Document;

use crate::{Facts, Field, Form, Plan, Question, Value};

pub fn facts() -> Facts {
    let (profile, _) = Profile::parse(include_str!("../../../native-host/demo/applicant.json")).unwrap();
    let cv = Document { name: "cv.pdf".into(), size: 32_000, default: true, ..Document::default() };
    Facts::new(profile.into(), vec![cv], Date::constant(2026, 12, 25))
}

/// With a job at Initech in the applicant's own town.
pub fn at_initech(mut facts: Facts) -> Facts {
    let posting = serde_json::json!({
        "title": "Staff Backend Engineer", "company": "Initech Ltd",
        "places": [{ "city": "Austin", "region": "Texas", "country": "US" }],
        "pay": { "min": 160_000, "max": 190_000, "currency": "USD", "per": "year", "quote": "" },
    });
    facts.set_job(&serde_json::from_value(posting).unwrap());
    facts
}

fn answer(facts: &Facts, question: &Question, form: &Form) -> String {
    let options: Vec<&str> = question.options().iter().map(|option| option.label.as_str()).collect();
    match (facts.plan(question, form), &question.field) {
        (Plan::Fill { value: Value::Documents(all), .. }, _) => all[0].name.clone(),
        (Plan::Fill { value, .. }, Field::Text(text)) => {
            value.spell(question, text, question.language(form.lang))[0].clone()
        }
        (Plan::Fill { value, .. }, _) => {
            let pick = value.choose(&options, question.takes_several(), true, form.lang).unwrap();
            pick.options.iter().map(|at| options[*at]).collect::<Vec<_>>().join("|")
        }
        (Plan::Suggest(suggestion), _) => format!("{}?", suggestion.answer.join("|")),
        (Plan::Unneeded, _) => "(unneeded)".to_owned(),
        (Plan::Guarded(why), _) => format!("({why:?})").to_lowercase(),
        (Plan::Open(_), _) => "-".to_owned(),
    }
}

/// What each question gets, one after the other.
pub fn plans(facts: &Facts, html: &str) -> Vec<String> {
    let mut form = read(html);
    let mut plans = Vec::new();
    for at in 0..form.questions.len() {
        let planned = answer(facts, &form.questions[at], &form);
        if !planned.ends_with('?') && !planned.starts_with(['-', '(']) {
            form.questions[at].values = vec![planned.clone()];
        }
        plans.push(planned);
    }
    plans
}

/// What each question would get while the form stays as it is.
pub fn answers(facts: &Facts, form: &Form) -> Vec<String> {
    let written = |planned: String| if planned.ends_with('?') { "-".to_owned() } else { planned };
    form.questions.iter().map(|question| written(answer(facts, question, form))).collect()
}

/// `[Label]` in `html` stands for a labelled text field.
pub fn html_of(html: &str) -> String {
    html.replace('[', "<div><label>").replace(']', " <input></label></div>")
}

pub fn read(html: &str) -> Form {
    Form::read(&Snapshot::from_html(&html_of(html), "https://jobs.example/apply"))
}

/// "-" only says that nothing is written. Where nothing may be suggested either, expect "none".
#[track_caller]
pub fn check(facts: &Facts, html: &str, expected: &[&str]) {
    let as_expected = |(planned, expected): (String, &&str)| match *expected {
        "-" if planned.ends_with('?') || planned == "(unneeded)" => "-".to_owned(),
        "none" if planned == "-" => "none".to_owned(),
        _ => planned,
    };
    let padded = expected.iter().chain(std::iter::repeat(&""));
    assert_eq!(plans(facts, html).into_iter().zip(padded).map(as_expected).collect::<Vec<_>>(), expected, "{html}");
}

#[track_caller]
pub fn page(html: &str, expected: &[&str]) {
    check(&facts(), html, expected);
}

#[track_caller]
pub fn page_in(country: Option<&str>, html: &str, expected: &[&str]) {
    check(&Facts { job_country: country.and_then(Country::by_code), ..facts() }, html, expected);
}

#[track_caller]
pub fn text(label: &str, expected: &str) {
    page(&format!("[{label}]"), &[expected]);
}

pub fn select(label: &str, options: &str) -> String {
    format!(
        "<label for=s>{label}</label><select id=s><option value=''><option>{}</select>",
        options.replace('|', "<option>")
    )
}

#[track_caller]
pub fn choose(label: &str, options: &str, expected: &str) {
    page(&select(label, options), &[expected]);
}

pub fn boxes(label: &str, options: &str) -> String {
    let boxes: String =
        options.split('|').map(|it| format!("<label><input type=checkbox name=a>{it}</label>")).collect();
    format!("<fieldset><legend>{label}</legend>{boxes}</fieldset>")
}

/// With another `jobwalk` key in the profile.
#[track_caller]
pub fn choose_as(extras: &str, label: &str, options: &str, expected: &str) {
    let mut facts = facts();
    std::rc::Rc::make_mut(&mut facts.profile).jobwalk = serde_json::from_str(extras).unwrap();
    check(&facts, &select(label, options), &[expected]);
}

/// With these facts under the profile's `jobwalk` key, beside the sample applicant's own.
pub fn facts_given(standing: &str) -> Facts {
    let mut all = serde_json::to_value(&facts().profile.jobwalk).unwrap();
    for (key, value) in serde_json::from_str::<serde_json::Map<_, _>>(standing).unwrap() {
        all[key] = value;
    }
    facts_with(&serde_json::json!({ "jobwalk": all }).to_string())
}

/// With these keys of the profile replaced.
pub fn facts_with(keys: &str) -> Facts {
    let mut json = serde_json::to_value(&*facts().profile).unwrap();
    for (key, value) in serde_json::from_str::<serde_json::Map<_, _>>(keys).unwrap() {
        json[key] = value;
    }
    Facts { profile: Profile::parse(&json.to_string()).unwrap().0.into(), ..facts() }
}

/// None of these is filled with a yes or a no, though the job is in the applicant's country.
#[track_caller]
pub fn all_open(labels: &[&str]) {
    for label in labels {
        page_in(Some("US"), &select(label, "Yes|No"), &["-"]);
    }
}

/// The answers to yes-or-no questions on a form of Initech's, with these standing facts.
#[track_caller]
pub fn yes_or_no(standing: &str, cases: &[(&str, &str)]) {
    let facts = at_initech(facts_given(standing));
    cases.iter().for_each(|(label, expected)| check(&facts, &select(label, "Yes|No"), &[expected]));
}
