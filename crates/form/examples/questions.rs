//! Prints how a saved page's form is read: `cargo run -p jobwalk-form --example questions PAGE.html`.

use dom::Snapshot;
use jobwalk_form::Form;

fn main() -> std::io::Result<()> {
    for path in std::env::args().skip(1) {
        let form = Form::read(&Snapshot::from_html(&std::fs::read_to_string(&path)?, ""));
        println!("{path}: {:?}", form.kind);
        for question in &form.questions {
            let (star, label) = (if question.required { '*' } else { ' ' }, words::clip(&question.label, 70));
            let headings: Vec<String> = question.headings.iter().map(|heading| words::clip(heading, 30)).collect();
            println!(
                "{star} {label:?} {} {:?} under {headings:?}",
                words::clip(&format!("{:?}", question.meaning), 50),
                question.values
            );
        }
    }
    Ok(())
}
