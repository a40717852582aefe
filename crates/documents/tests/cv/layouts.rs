use proptest::prelude::*;
use serde_json::{Value, json};

use crate::{demo, fixture, read};

fn column(list: &Value, key: &str) -> Value {
    let mut values: Vec<&Value> = list.as_array().unwrap().iter().filter_map(|entry| entry.get(key)).collect();
    values.dedup();
    json!(values)
}

#[test]
fn each_layout_gives_its_labels() {
    for file in [
        "left-sidebar.pdf",
        "margin-headings.pdf",
        "sidebar-nurse.pdf",
        "tabular-german.pdf",
        "table-teacher.docx",
        "markdown-designer.md",
        "plain-electrician.txt",
    ] {
        let resume = read(fixture(file)).unwrap().resume;
        let found = json!({
            "name": resume["basics"]["name"], "email": resume["basics"]["email"], "phone": resume["basics"]["phone"],
            "employers": column(&resume["work"], "name"), "schools": column(&resume["education"], "institution"),
        });
        let labels = fixture(&format!("{}.json", file.split('.').next().unwrap()));
        assert_eq!(found, serde_json::from_slice::<Value>(&labels).unwrap(), "{file}");
    }
}

#[test]
fn the_demos_cv_gives_the_demos_profile() {
    let reading = read(demo("cv.pdf")).unwrap();
    let applicant: Value = serde_json::from_slice(&demo("applicant.json")).unwrap();
    for fact in
        ["/basics/name", "/basics/label", "/basics/phone", "/basics/location/city", "/work", "/education/0/area"]
    {
        assert_eq!(reading.resume.pointer(fact), applicant.pointer(fact), "{fact}");
    }
    assert_eq!(reading.notes, [""; 0]);
}

#[test]
fn a_table_of_personal_details_gives_the_home_and_no_birthplace() {
    let resume = read(fixture("tabular-german.pdf")).unwrap().resume;
    let home = json!({ "address": "Lindenstraße 14", "postalCode": "34117", "city": "Kassel", "countryCode": "DE" });
    assert_eq!(resume["basics"]["location"], home);
    assert_eq!(resume["work"][0]["position"], "Schichtleiter Wareneingang");
    assert_eq!(resume["skills"], json!([{ "name": "EDV", "keywords": ["SAP EWM", "Excel", "Outlook"] }]));
    assert_eq!(resume["languages"][1], json!({ "language": "Englisch", "fluency": "B1" }));
    assert!(!resume.to_string().contains("1988"));
}

/// Each job as `position|employer|start|end`.
fn check(work: &str, expected: &[&str]) {
    let resume = read(format!("Kim Lee\nkim@example.com\n\nExperience\n{work}")).unwrap().resume;
    let line =
        |job: &Value| ["position", "name", "startDate", "endDate"].map(|key| job[key].as_str().unwrap_or("")).join("|");
    assert_eq!(resume["work"].as_array().unwrap().iter().map(line).collect::<Vec<_>>(), expected);
}

#[test]
fn titles_and_employers_come_in_either_order() {
    check("Growth at Tesco\t2019 - 2021", &["Growth|Tesco|2019|2021"]);
    check("Ocado | Buyer | 2019 - 2021", &["Buyer|Ocado|2019|2021"]);
    check("2019 - 2021\nBuyer at Ocado, Hatfield, UK", &["Buyer|Ocado|2019|2021"]);
    check("- Buyer, Ocado (2019-2021)\n- Cook, Nando's (2018)", &["Buyer|Ocado|2019|2021", "Cook|Nando's|2018|2018"]);
    check("Ocado, Buyer\t2019-2021\nTesco, Growth\t2017-2019", &["Buyer|Ocado|2019|2021", "Growth|Tesco|2017|2019"]);
    check("Buyer\nOcado\n- Bought\n\nCook\nNando's\n- Cooked", &["Buyer|Ocado||", "Cook|Nando's||"]);
}

#[test]
fn an_employer_above_several_titles_holds_for_each_but_not_for_freelancing() {
    check(
        "Ocado Ltd\t2015 - now\nBuyer\t2018 - now\n- Bought\nClerk\t2015 - 2018\n- Filed\n\
        Freelance writer\t2014 - 2015",
        &["Buyer|Ocado Ltd|2018|", "Clerk|Ocado Ltd|2015|2018", "Freelance writer||2014|2015"],
    );
}

#[test]
fn a_gap_is_no_job_but_covering_one_is() {
    check("Parental leave\t2020 - 2021\nBuyer, Ocado\t2018 - 2020", &["Buyer|Ocado|2018|2020"]);
    check("Maternity leave cover | Ocado Ltd\t2018 - 2020", &["Maternity leave cover|Ocado Ltd|2018|2020"]);
}

#[test]
fn a_title_without_known_words_follows_the_order_of_the_others() {
    check(
        "Buyer\tLeeds, UK\nOcado\t2019 - 2021\n- Bought\n\nGrowth\tYork, UK\nTesco\t2017 - 2019",
        &["Buyer|Ocado|2019|2021", "Growth|Tesco|2017|2019"],
    );
    check("2010 - 2018\tGalvaniseur bei Nordkorn", &["Galvaniseur|Nordkorn|2010|2018"]);
}

#[test]
fn dates_beside_the_first_bullet_are_the_jobs() {
    check(
        "Buyer, Ocado\tLeeds\n- Bought\t2019 - 2021\n- Sold\nClerk, Tesco\tYork\n- Filed\t2017 - 2019",
        &["Buyer|Ocado|2019|2021", "Clerk|Tesco|2017|2019"],
    );
}

#[test]
fn a_title_may_follow_the_place_and_the_dates() {
    check("Ocado Ltd\nSalem, OR\n2018 - 2021\nBuyer", &["Buyer|Ocado Ltd|2018|2021"]);
}

#[test]
fn a_cvs_other_dates_say_which_number_is_the_day() {
    check("Buyer, Ocado\t01/03/2019 - 28/02/2021", &["Buyer|Ocado|2019-03|2021-02"]);
    check("Buyer, Ocado\t01/03/2019 - 02/28/2021", &["Buyer|Ocado|2019-01|2021-02"]);
    check("Buyer, Ocado\t01/03/2019 - 02/04/2021", &["Buyer|Ocado|2019|2021"]);
}

#[test]
fn linkedins_lengths_end_a_group_where_no_sizes_do() {
    check(
        "Ocado\n3 años\nGrowth\nenero de 2020 - diciembre de 2021 (2 años)\nPricing\n\
        enero de 2019 - diciembre de 2019 (1 año)\nTesco\nStock\n2017 - 2018 (1 año)",
        &["Growth|Ocado|2020-01|2021-12", "Pricing|Ocado|2019-01|2019-12", "Stock|Tesco|2017|2018"],
    );
}

#[test]
fn a_referee_a_fax_and_a_birth_date_are_no_contact_details() {
    let text = "Kim Lee\nBorn 03.11.1988\nFax: 030 5550 1234\n\nEducation\nRice University, 2010\n\n\
        References\nJo Doe\njo@example.com\nPhone: +1 512 555 0100";
    let reading = read(text).unwrap();
    assert_eq!(reading.resume["basics"], json!({ "name": "Kim Lee" }));
    assert!(reading.notes[0].contains("e-mail address, phone number"));
}

fn scraps() -> impl Strategy<Value = String> {
    let known = "Experience;Education;Skills:;Languages;Projects;\n;\n;\n;\n\n;\t; | ;, ; - ;–;(;);**;## ;• ;2019;\
        03/2020;May;since;present;Nurse;at;GmbH;BSc;University;of;in;Berlin;TX;10115;a@b.de;+49 30 555 0100;\
        Kim Lee;ß;İ;e\u{301};German;C1;:;PIN;No.;#;14B0372E;expires;(2 years);2 years;01/02/2020;\
        Employer;From;To;GCSEs;including;2:1;78%;driving licence;Mc;Street;US;bei;www.;Level 3;.";
    let known = prop::sample::select(known.split(';').collect::<Vec<_>>()).prop_map(String::from);
    let scrap = prop_oneof![9 => known, 1 => ".{0,3}"];
    prop::collection::vec((scrap, any::<bool>()), 0..80)
        .prop_map(|scraps| scraps.into_iter().map(|(scrap, spaced)| scrap + if spaced { " " } else { "" }).collect())
}

proptest! {
    #[test]
    fn no_list_is_a_crash(list in scraps()) {
        for heading in ["CERTIFICATES", "AWARDS", "INTERESTS", "REFERENCES", "VOLUNTEERING", "PROJECTS", "LANGUAGES"] {
            let _ = read(format!("a@b.de\n\n{heading}\n{list}"));
        }
    }

    #[test]
    fn no_text_is_a_crash(head in scraps(), work in scraps(), education in scraps()) {
        let _ = read(format!("{head}\nEXPERIENCE\n{work}\nEDUCATION\n{education}"));
    }
}

#[test]
fn a_date_of_birth_has_a_field_and_is_on_the_drafted_cv() {
    for (line, born) in [
        ("Geboren am 03.11.1988 in Kassel", "03.11.1988 in Kassel"),
        ("Geburtsdatum:\t3. November 1988", "3. November 1988"),
        ("Date of birth: 3 November 1988 | Leeds", "3 November 1988"),
    ] {
        let reading = read(format!("Kim Lee\nkim@example.org\n{line}\n\nEducation\nRice University, 2010")).unwrap();
        assert_eq!((&reading.facts["born"], &reading.resume["notPlaced"]), (&json!(born), &json!(null)));
        let profile = json!({ "basics": reading.resume["basics"], "jobwalk": reading.facts }).to_string();
        let cv = jobwalk_documents::cv::draft::cv(
            &domain::profile::Profile::parse(&profile).unwrap().0,
            jiff::civil::date(2026, 6, 1),
        );
        assert!(cv.contains(&format!("Born: {born}")), "{cv}");
    }
}
