use domain::profile::Profile;
use jobwalk_documents::cv::pdf::has_text;
use jobwalk_documents::pdf::{Error, PaperSize, Pdf};
use pdf_extract::Document;
use unicode_normalization::UnicodeNormalization;

use crate::{assert_in_order, file, keep, sample, text};

fn set(markdown: &str) -> Pdf {
    jobwalk_documents::pdf::cv(markdown, "en", PaperSize::A4).unwrap()
}

fn links(pdf: &Pdf) -> Vec<String> {
    let document = Document::load_mem(&pdf.bytes).unwrap();
    let annotations = document.page_iter().flat_map(|page| document.get_page_annotations(page).unwrap());
    let actions = annotations.map(|link| link.get_deref(b"A", &document).unwrap().as_dict().unwrap());
    actions.map(|action| String::from_utf8_lossy(action.get(b"URI").unwrap().as_str().unwrap()).into()).collect()
}

#[test]
fn the_applicants_cv_reads_back_as_the_profile() {
    let profile = Profile::parse(&String::from_utf8(file("../../native-host/demo/applicant.json")).unwrap()).unwrap().0;
    let pdf = keep(
        "applicant",
        jobwalk_documents::pdf::cv(
            &jobwalk_documents::cv::draft::cv(&profile, jiff::civil::date(2026, 6, 1)),
            "en",
            PaperSize::Letter,
        )
        .unwrap(),
    );
    assert!(pdf.pages == 1 && has_text(&pdf.bytes));
    let again = Profile::parse(&jobwalk_documents::cv::read(&pdf.bytes).unwrap().resume.to_string()).unwrap().0;
    assert_eq!((&again.basics.name, &again.basics.email), (&profile.basics.name, &profile.basics.email));
    assert_eq!((&again.work, &again.education), (&profile.work, &profile.education));
}

#[test]
fn every_word_comes_out_in_order() {
    for (name, pages) in [("long", 2), ("cyrillic", 1)] {
        let markdown = sample(&format!("{name}.md"));
        let pdf = keep(name, set(&markdown));
        let printed = markdown.lines().filter(|line| !line.starts_with("<!--")).flat_map(str::split_whitespace);
        let words = printed.filter(|word| !word.contains("](")).flat_map(|word| word.split('*'));
        let words: Vec<&str> = words.filter(|word| word.contains(char::is_alphanumeric)).collect();
        assert_in_order(&text(&pdf), &words);
        assert_eq!(pdf.pages, pages);
    }
}

#[test]
fn the_same_text_gives_the_same_bytes_however_its_accents_and_line_ends_are_stored() {
    let markdown = sample("long.md");
    assert!(set(&markdown) == set(&markdown.nfd().collect::<String>().replace('\n', "\r\n")));
}

#[test]
fn addresses_are_links() {
    let expected = [
        "mailto:m.weiss@example.org",
        "https://www.linkedin.com/in/malgorzata-weiss-example",
        "https://weiss.example",
        "https://github.com/example/open-pallet",
    ];
    assert_eq!(links(&set(&sample("long.md"))), expected);
    assert!(links(&set("Node.js/React, ASP.NET/C#, @ada, [notes](file:///notes), [x](javascript:x)")).is_empty());
}

#[test]
fn other_markdown_stays_readable() {
    let text = text(&keep("odd", set(&sample("odd.md"))));
    let table = "Rust · 5 · Vec<String> and Option<T> SQL · daily";
    assert_in_order(&text, &["Zoë O’Neill", "Cork", table, "Yorùbá, office profile", "Deeper", "work();", "and=more"]);
    assert!(
        !["layout", "color", "align", "private", "note ", "portrait"].iter().any(|word| text.contains(word)),
        "{text}"
    );
}

#[test]
fn no_heading_or_lone_line_is_stranded() {
    let entry = format!(
        "## Section\n### Title\n2020\n\n- Opening {}closing\n- Second\n- Third\n- Last\n",
        "middle ".repeat(45)
    );
    for filler in 31..41 {
        let pdf = set(&format!("# Name\n{}{entry}{}", "Filler\n\n".repeat(filler), "\nTail\n".repeat(20)));
        let pages = pdf_extract::extract_text_from_mem_by_pages(&pdf.bytes).unwrap();
        let page_of = |word| pages.iter().position(|page| page.contains(word)).unwrap();
        assert_eq!(page_of("Section"), page_of("Opening"), "{filler}");
        assert_eq!(page_of("Third"), page_of("Last"), "{filler}");
        assert!(pages.iter().all(|page| !(1..18).contains(&page.matches("middle").count())), "{filler}");
    }
}

#[test]
fn a_few_lines_too_many_do_not_get_a_page() {
    assert_eq!(set(&"A line\n\n".repeat(44)).pages, 1);
}

#[test]
fn refusals_name_their_cause() {
    let refusal = |markdown: &str| jobwalk_documents::pdf::cv(markdown, "en", PaperSize::A4).unwrap_err();
    assert_eq!(refusal(" \n<!-- nothing\n\nyet -->\n#\n"), Error::Empty);
    assert_eq!(refusal("# Ada\n\n<!-- private\n\n## Work"), Error::OpenComment { line: 3 });
    assert_eq!(refusal(&"word ".repeat(20_001)), Error::TooLong);
    assert_eq!(refusal(&"a\n\n".repeat(2000)), Error::TooLong);
    assert_eq!(
        refusal("# Wei 王\n<!-- 🙂\n-->\n\nFast 🚀").to_string(),
        "The PDF's font lacks 王 (U+738B) in line 1; 🚀 (U+1F680) in line 5. \
         Remove these, or write them in Latin, Greek or Cyrillic letters."
    );
}

#[test]
fn paper_follows_the_country() {
    assert_eq!(
        [Some("us"), Some("DE"), None].map(PaperSize::of_country),
        [PaperSize::Letter, PaperSize::A4, PaperSize::A4]
    );
}
