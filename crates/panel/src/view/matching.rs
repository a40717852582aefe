//! How the job suits the person: blockers first, then skills, pay and the score's parts.

use fit::{Finding, Fit, PayVerdict, Skill, Standing};
use leptos::prelude::*;
use ui::{button, group, note, text};

use super::{folded, list};
use crate::app::act;

fn finding(tone: &'static str, finding: &Finding) -> AnyView {
    let quote = |words: &String| {
        let whole = words.clone();
        button("quote", "find-quote", format!("“{}”", words::clip(words, 220)), move || {
            act(|tab| tab.find_quote(whole.clone()))
        })
    };
    note(
        tone,
        group(
            "stack finding",
            std::iter::once(text("strong", finding.summary.clone())).chain(finding.quotes.iter().map(quote)).collect(),
        ),
    )
}

fn skills(all: &[Skill], standing: Standing, name: &'static str, class: &'static str) -> Option<AnyView> {
    let chip = |skill: &Skill| {
        let through = skill.through.as_ref().map(|own| format!(" (you have {own})")).unwrap_or_default();
        text(
            if skill.must_have { "chip" } else { "chip optional" },
            format!("{}{through}{}", skill.name, if skill.must_have { "" } else { " · a plus" }),
        )
    };
    let chips: Vec<AnyView> = all.iter().filter(|skill| skill.standing == standing).map(chip).collect();
    (!chips.is_empty()).then(|| group(class, vec![text("name", name), group("chips", chips)]))
}

pub fn fit(fit: &Fit) -> AnyView {
    let mut all: Vec<AnyView> = fit.blockers.iter().map(|blocker| finding("bad", blocker)).collect();
    all.extend(fit.flags.iter().map(|flag| finding("warn", flag)));
    let kinds = [
        (Standing::Held, "You have", "line held"),
        (Standing::Adjacent, "Close to", "line adjacent"),
        (Standing::Missing, "Missing", "line missing"),
    ];
    all.extend(kinds.into_iter().filter_map(|(standing, name, class)| skills(&fit.skills, standing, name, class)));
    if matches!(fit.pay.verdict, PayVerdict::Meets | PayVerdict::Unknown) {
        all.push(group("line pay", vec![text("name", "Pay"), text("", fit.pay.note.clone())]));
    }
    let part = |part: &fit::Part| {
        let points = format!("{} of {}{}", part.points, part.out_of, if part.known { "" } else { ", neutral" });
        group("part", vec![text("strong", part.name.clone()), text("points", points), text("muted", part.note.clone())])
    };
    all.push(folded("How the score adds up", list("lines", fit.parts.iter().map(part).collect())));
    group("stack", all)
}
