//! No input panics a reader. Inputs are strung from the pieces that the readers look for, and from any others.

use dom::{Node, Snapshot};
use jobwalk_posting::{add_screening, from_text, looks_like_vacancy, read_anyway};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const PAY: &str = "$|€|£|Kč|US$|CAD|kr|k|K|T|M|LPA| | |-|–|,|.|,-|+|%|/|(|1|20|000|45,000|99999999999999|to|and|up to|per|hour|salary|OTE|bonus|\n";
const TEXT: &str = "Location: |Posted |Salary|Remote|hybrid|3|days|a week|office|not|must be based in|US|CA|Berlin|Georgia| or |, | - |(|)|\
    2026|/|.|\n| | |é|İ|Engineer| at |Jobs|:|?";
const JSON: &str = r#"{|}|[|]|"|'|\|\u|\ud83d|,|:|/*|//|null|1e999|&lt;|&#|;|<p|>|"@id":"a"|"title":|"description":|"baseSalary":|"value":|"jobLocation":|"address":|"addressLocality":|"datePosted":|"é"|"5""#;
const HTML: &str = "<h1>|</h1>|<h2>|<title>|</title>|<div class=location>|</div>|<a href=/jobs/12345>|</a>|<li>|<form>|<span>|\
    <div itemscope itemtype=JobPosting>|<b itemprop=title>|Similar jobs|Engineer| at | - |Careers|hiring|Apply|Location|:|é| ";
const URL: &str =
    "https://|jobs.lever.co|boards.greenhouse.io|a.wd1.myworkdayjobs.com|/|job|jobs|_|?|&|=|#|@|:|gh_jid|123|é|%";

fn strung(pieces: &'static str) -> impl Strategy<Value = String> {
    let known = proptest::sample::select(pieces.split('|').collect::<Vec<_>>()).prop_map(str::to_owned);
    let piece = prop_oneof![12 => known, 1 => any::<char>().prop_map(String::from)];
    proptest::collection::vec(piece, 0..40).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn pay(text in strung(PAY)) {
        if let Some(pay) = from_text(&text, "").pay {
            prop_assert!(pay.min.or(pay.max).is_some_and(|amount| amount > 0.0) && pay.max.is_none_or(|max| pay.min <= Some(max)));
        }
    }

    #[test]
    fn text(text in strung(TEXT)) {
        add_screening(&mut from_text(&text, ""), &[text]);
    }

    #[test]
    fn json_ld(json in strung(JSON)) {
        let script = Node { tag: "script".into(), text: format!(r#"{{"@type":"JobPosting","name":"Cook",{json}"#), ..Node::default() };
        read_anyway(&[Snapshot { nodes: vec![script], ..Snapshot::default() }]);
    }

    #[test]
    fn pages_and_urls(html in strung(HTML), url in strung(URL)) {
        let frames = [Snapshot::from_html(&html, &format!("https://{url}"))];
        looks_like_vacancy(&frames[0]);
        read_anyway(&frames);
        from_text("", &url).key();
    }
}
