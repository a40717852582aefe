use protocol::forms::{FormRead, FormReport, QuestionReport};

use super::{Show, layout};

impl Show for FormRead {
    fn show(report: &FormReport) -> String {
        if report.questions.is_empty() {
            return "This page has no questions.".into();
        }
        let filled = report.questions.iter().filter(|question| question.value.is_some()).count();
        let asked = words::counted(report.questions.len(), "question");
        let mut lines = vec![format!("{asked}, {filled} with an answer. A * marks those that are required.")];
        if !report.application {
            lines.push("This does not look like a job application, so the panel would not fill it.".into());
        }
        if !report.has_profile {
            lines.push("You have no profile yet: see `jobwalk setup`.".into());
        }
        let questions = if report.explained {
            layout::sections(report.questions.iter().map(|question| (title(question, 200), explanation(question))))
        } else {
            layout::columns(report.questions.iter().map(|question| [title(question, 60), answer(question)]))
        };
        format!("{}\n\n{questions}", lines.join("\n"))
    }
}

fn title(question: &QuestionReport, longest: usize) -> String {
    let label = if question.label.is_empty() { "(no label)".into() } else { words::clip(&question.label, longest) };
    if question.required { format!("{label} *") } else { label }
}

fn answer(question: &QuestionReport) -> String {
    let short = |text: &String| words::clip(&words::squeeze(text), 60);
    let likely = || question.suggestion.as_ref().map(|likely| format!("(suggested: {})", short(likely)));
    question.value.as_ref().map(short).or_else(likely).unwrap_or("(left to you)".into())
}

fn explanation(question: &QuestionReport) -> String {
    let rule = question.rule.as_ref().zip(question.rule_purpose.as_ref());
    let filled = question.fact.as_ref().map(|fact| format!("{}, from: {fact}", answer(question)));
    layout::facts([
        ("Rule", rule.map(|(name, purpose)| format!("{name}: {purpose}")).unwrap_or_default()),
        ("Answer", filled.unwrap_or_default()),
        ("Suggested", question.suggestion.as_deref().map(words::squeeze).unwrap_or_default()),
        ("Left", question.left_because.clone().unwrap_or_default()),
        ("Unknown words", words::clip(&question.unexplained_words.join(", "), 200)),
    ])
}
