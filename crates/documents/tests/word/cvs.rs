use domain::profile::Profile;
use jobwalk_documents::cv::{draft, read};
use jobwalk_documents::pdf::{Error, PaperSize};
use jobwalk_documents::word::cv;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::{file, keep, part, text, values};

const DOCUMENT: &str = "word/document.xml";

fn set(markdown: &str) -> Vec<u8> {
    cv(markdown, "en", PaperSize::A4).unwrap()
}

#[track_caller]
fn assert_reads_back(resume: &Value, language: &str, heading: &str) {
    let profile = Profile::parse(&resume.to_string()).unwrap().0;
    let docx = keep(
        &format!("cv-{language}"),
        cv(&draft::cv(&profile, jiff::civil::date(2026, 6, 1)), language, PaperSize::A4).unwrap(),
    );
    assert!(text(&docx).contains(heading), "{}", text(&docx));
    let again = Profile::parse(&read(&docx).unwrap().resume.to_string()).unwrap().0;
    let contacts = |Profile { basics, .. }: &Profile| {
        [&basics.name, &basics.email, &basics.phone, &basics.location.city].map(String::clone)
    };
    assert_eq!(contacts(&again), contacts(&profile));
    assert_eq!((&again.work, &again.education), (&profile.work, &profile.education));
    let certificates =
        |of: &Profile| -> Vec<_> { of.certificates.iter().map(|it| (it.name.clone(), it.date.clone())).collect() };
    assert_eq!(certificates(&again), certificates(&profile));
}

#[test]
fn an_english_cv_reads_back_as_the_profile() {
    let mut resume: Value = serde_json::from_str(&file("../../native-host/demo/applicant.json")).unwrap();
    resume["certificates"] = json!([{ "name": "Certified Kubernetes Administrator", "date": "2022-05" }]);
    assert_reads_back(&resume, "en", "Experience");
}

#[test]
fn a_german_cv_reads_back_as_the_profile() {
    let resume = json!({
        "basics": {
            "name": "Jürgen Weiß", "label": "Elektroniker", "email": "j.weiss@example.org", "phone": "+49 30 23125 042",
            "location": { "city": "Berlin", "countryCode": "DE" }
        },
        "work": [
            { "position": "Elektroniker", "name": "Müller & Söhne GmbH", "location": "Berlin", "startDate": "2021-03",
              "highlights": ["Wartung von 40 Schaltanlagen.", "Anleitung von zwei Auszubildenden."] },
            { "position": "Servicetechniker", "name": "Hafenkost AG", "startDate": "2017-09", "endDate": "2021-02" }
        ],
        "education": [{
            "institution": "Technische Universität Berlin", "studyType": "Bachelor of Science", "area": "Elektrotechnik",
            "startDate": "2013-10", "endDate": "2017-08"
        }],
        "certificates": [{ "name": "Schaltberechtigung", "date": "2022-05" }],
        "languages": [{ "language": "Deutsch", "fluency": "Muttersprache" }]
    });
    assert_reads_back(&resume, "de", "Berufserfahrung");
}

#[test]
fn the_parts_of_a_cv_have_words_own_styles() {
    let docx = set("# Ada\n\nCook\n\nada@example.org\n\n## Work\n\n### Cook | Inn\n\n2020\n\nCooked.\n\n- Soup");
    let styles = ["Title", "Subtitle", "Details", "Heading1", "Heading2", "Details", "Normal", "ListParagraph"];
    assert_eq!(values(&docx, DOCUMENT, "pStyle", "val"), styles);
    let defined = values(&docx, "word/styles.xml", "style", "styleId");
    assert!(styles.iter().all(|style| defined.iter().any(|id| id == style)));
    assert_eq!(values(&docx, "word/styles.xml", "keepNext", "val"), ["0", "1", "0", "1", "1", "0", "0"]);
    assert_eq!(values(&docx, DOCUMENT, "hyperlink", "id"), ["link1"]);
    assert!(part(&docx, "word/_rels/document.xml.rels").contains(r#"Target="mailto:ada@example.org""#));
}

#[test]
fn lists_nest_and_count_from_their_first_number() {
    let docx = set("3. Three\n   - Inner\n4. Four\n\nThen\n\n1. One");
    assert_eq!(values(&docx, DOCUMENT, "numId", "val"), ["1", "2", "1", "3"]);
    assert_eq!(values(&docx, DOCUMENT, "ilvl", "val"), ["0", "1", "0", "0"]);
    assert_eq!(values(&docx, "word/numbering.xml", "start", "val")[0], "3");
}

#[test]
fn the_same_text_gives_the_same_bytes() {
    for name in ["long", "odd", "cyrillic"] {
        let markdown = file(&format!("tests/samples/{name}.md"));
        let docx = keep(name, set(&markdown));
        assert!(docx == set(&markdown.replace('\n', "\r\n")) && !text(&docx).contains("private"));
        assert_eq!(part(&docx, DOCUMENT).contains("footerReference"), name == "long");
    }
}

#[test]
fn any_script_stays_text() {
    let words = ["王伟", "👩\u{200d}🔬", "می\u{200c}خواهم", "שלום עולם", "नमस्ते", "R&amp;D"];
    let docx = keep("scripts", set(&format!("# A\0\u{1b}\u{ffff} & \"B\"\n\n{}", words.join(", "))));
    let xml = part(&docx, DOCUMENT);
    assert!(words.iter().all(|word| xml.contains(word)) && xml.contains("<w:rtl/>"), "{xml}");
    assert!(text(&docx).contains("& \"B\""));
}

#[test]
fn the_limits_are_those_of_a_pdf() {
    let refusal = |markdown: &str| cv(markdown, "en", PaperSize::A4).unwrap_err();
    assert_eq!(refusal(" \n<!-- nothing -->\n#\n"), Error::Empty);
    assert_eq!(refusal("# Ada\n\n<!-- private"), Error::OpenComment { line: 3 });
    assert_eq!(refusal(&"word ".repeat(20_001)), Error::TooLong);
    assert_eq!(refusal(&"a\n\n".repeat(2000)), Error::TooLong);
}

proptest! {
    #[test]
    fn any_text_gives_well_formed_parts(any in "(?s).{0,40}") {
        if let Ok(docx) = cv(&format!("# Ada {any}\n\n- [a](https://example.org/{any})\n\n{any}"), &any, PaperSize::A4) {
            prop_assert!(text(&docx).contains("Ada"));
        }
    }
}

/// The text is set smaller only where that saves a page, and then for every length up to the longest that it helps.
#[test]
fn a_few_lines_too_many_are_set_tighter_whatever_section_they_end() {
    let size = |points: usize| {
        let markdown =
            format!("# Ada\n\n## Work\n\n{}\n## Skills\n\n{}", "- A point\n".repeat(points), "- A skill\n".repeat(6));
        values(&set(&markdown), "word/styles.xml", "sz", "val")
    };
    let designed = size(1);
    let is_tighter: Vec<bool> = (30..70).map(|points| size(points) != designed).collect();
    assert_eq!(is_tighter.chunk_by(PartialEq::eq).map(|run| run[0]).collect::<Vec<_>>(), [false, true, false]);
}
