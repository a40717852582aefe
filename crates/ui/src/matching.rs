//! How the job suits the person: blockers first, then its requirements, pay and the score's parts.

use domain::fit::{Finding, Fit, PayVerdict, Skill, Standing};
use domain::requirement::ProposedFact;
use leptos::prelude::*;

use crate::button::{Button, ButtonKind};
use crate::list::List;
use crate::note::{Note, Tone};
use crate::requirements::Requirements;
use crate::{t, translated};

pub type OnQuote = Option<fn(String)>;

#[component]
pub fn Quote(words: String, on_quote: OnQuote) -> impl IntoView {
    let shown = format!("“{}”", words::clip(&words, 220));
    let Some(find) = on_quote else {
        return view! { <span class="quote">{shown}</span> }.into_any();
    };
    view! {
        <Button kind=ButtonKind::Quote action="find-quote" on_press=move || find(words.clone())>{shown}</Button>
    }
    .into_any()
}

#[component]
fn FindingNote(tone: Tone, finding: Finding, on_quote: OnQuote) -> impl IntoView {
    view! {
        <Note tone>
            <div class="stack finding">
                <span class="strong">{translated(finding.summary)}</span>
                {finding.quotes.into_iter().map(|words| view! { <Quote words on_quote /> }).collect_view()}
            </div>
        </Note>
    }
}

#[component]
fn HeldSkills(skills: Vec<Skill>) -> impl IntoView {
    let chip = |skill: Skill| view! { <span class="chip">{skill.name}</span> };
    (!skills.is_empty()).then(|| {
        view! {
            <div class="line held">
                <span class="name">{t("You have")}</span>
                <div class="chips">{skills.into_iter().map(chip).collect_view()}</div>
            </div>
        }
    })
}

struct ScoreLine {
    name: String,
    points: String,
    note: Option<String>,
}

fn score_lines(fit: &Fit) -> Vec<ScoreLine> {
    let parts = fit.parts.iter().map(|part| ScoreLine {
        name: translated(&part.name),
        points: translated(format!("{} of {}", part.points, part.out_of))
            + if part.known { "" } else { t(", neutral") },
        note: Some(translated(&part.note)),
    });
    let nudges = fit.nudges.iter().map(|nudge| ScoreLine {
        name: translated(&nudge.summary),
        points: format!("{:+}", nudge.points),
        note: None,
    });
    parts.chain(nudges).collect()
}

#[component]
pub fn MatchDetails(
    fit: Fit,
    /// What a press on a quote does, where its page is at hand.
    #[prop(optional)]
    on_quote: Option<fn(String)>,
    on_claim: fn(ProposedFact),
) -> impl IntoView {
    let findings = |tone, findings: &[Finding]| {
        findings.iter().cloned().map(|finding| view! { <FindingNote tone finding on_quote /> }).collect_view()
    };
    let skills = fit.skills.iter().filter(|skill| skill.standing == Standing::Held).cloned().collect();
    let pay = matches!(fit.pay.verdict, PayVerdict::Meets | PayVerdict::Unknown).then(|| translated(&fit.pay.note));
    view! {
        <div class="stack">
            {fit.provisional.then(|| view! { <Note tone=Tone::Info>{t(PROVISIONAL)}</Note> })}
            {findings(Tone::Bad, &fit.blockers)}
            {findings(Tone::Warn, &fit.flags)}
            {findings(Tone::Good, &fit.merits)}
            <Requirements requirements=fit.requirements.clone() on_quote on_claim />
            <HeldSkills skills />
            {pay.map(|pay| view! {
                <div class="line pay">
                    <span class="name">{t("Pay")}</span>
                    <span>{pay}</span>
                </div>
            })}
            <details>
                <summary>{t("How the score adds up")}</summary>
                <List class="lines" each=score_lines(&fit) let:line>
                    <div class="part">
                        <span class="strong">{line.name}</span>
                        <span class="points">{line.points}</span>
                        {line.note.map(|note| view! { <span class="muted">{note}</span> })}
                    </div>
                </List>
            </details>
        </div>
    }
}

/// The class that colours a score.
pub fn score_band(score: u8) -> &'static str {
    match score {
        71.. => "high",
        50.. => "middle",
        _ => "low",
    }
}

#[component]
pub fn MatchScore(score: u8, is_blocked: bool) -> impl IntoView {
    let band = if is_blocked { "blocked" } else { score_band(score) };
    view! {
        <div class=format!("score {band}") data-score=score>
            <b>{score}</b>
            <span>{t("match")}</span>
        </div>
    }
}

pub const PROVISIONAL: &str = "The score is provisional: the job board gave only the start of the advert.";
