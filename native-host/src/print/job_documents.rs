//! A job's letter and CV, and their checks.

use std::path::PathBuf;

use app::job_documents::{is_error, opinion_lines};
use app::plain_text::or_else;
use app::time::day;
use protocol::job_documents::{
    Check, Checked, CoverLetter, CvExport, CvList, CvLog, CvTailor, DocumentVerdict, FactsGet, JobCheck, JobFit,
    JobReview, Judgement, Lint, OpenDocument, Opinion, OwnWords, Sent, StatementDraft, Tailoring,
};
use protocol::writing::{Citation, KeyTerm, LineChange, Motive, MotiveQuestion, Remark, Statement, WordOffer};

use super::Show;
use super::layout::{columns, sections};

fn points(lines: &[String]) -> String {
    lines.iter().map(|line| format!("- {}\n", words::squeeze(line))).collect()
}

fn citation(Citation { sentence, entry }: &Citation) -> String {
    format!("- {sentence}\n    {}\n", entry.as_deref().unwrap_or("Nothing."))
}

fn open_question(MotiveQuestion { motive, question, answer, advert_says }: &MotiveQuestion) -> Option<String> {
    let flag = if *motive == Motive::Employer { "--why-employer" } else { "--why-job" };
    let said: String = advert_says.iter().take(1).map(|quote| format!("    The advert says: {quote}\n")).collect();
    answer.is_empty().then(|| format!("- {question} ({flag} TEXT)\n{said}"))
}

fn coverage(terms: &[KeyTerm]) -> String {
    let count = |has: fn(&&KeyTerm) -> bool| terms.iter().filter(has).count();
    let named =
        |is_had| terms.iter().filter(|it| it.after == is_had).map(|it| it.term.as_str()).collect::<Vec<_>>().join(", ");
    let tally =
        format!("cv.md has {} of {}, and this CV {}.", count(|it| it.before), terms.len(), count(|it| it.after));
    let lines =
        [("It has: ", named(true)), ("It lacks: ", named(false))].into_iter().filter(|(_, names)| !names.is_empty());
    if terms.is_empty() {
        String::new()
    } else {
        lines.fold(tally, |text, (label, names)| text + "\n" + label + &names)
    }
}

impl Show for StatementDraft {
    fn show(Statement { text, gaps, left_out }: &Statement) -> String {
        let about = sections([
            ("Your profile does not show all of this:", points(gaps)),
            ("There was no room for this:", points(left_out)),
        ]);
        let text = or_else(text.clone(), "jobwalk found nothing in your profile for its criteria.");
        if about.is_empty() { text } else { format!("{text}\n\n----\n{about}") }
    }
}

impl Show for CoverLetter {
    fn show(shown: &OpenDocument) -> String {
        let OpenDocument { job, document, remarks, gaps, notes, file, motives, citations, .. } = shown;
        let unread =
            format!("{} wrote this. Once you have read it: jobwalk cover-letter {} --accept", document.author, job.id);
        let ends =
            [(!document.accepted).then_some(unread), file.as_ref().map(|file| format!("Saved as {}.", file.display()))];
        let notes: Vec<String> = notes.iter().cloned().chain(ends.into_iter().flatten()).collect();
        let about = sections([
            ("Look at this:", remark_rows(remarks)),
            ("The job also asks for this. It is not in the letter:", points(gaps)),
            ("What its sentences rest on:", citations.iter().map(citation).collect()),
            (
                "Only you can say this. The letter stands without it:",
                motives.iter().filter_map(open_question).collect(),
            ),
            ("Notes:", notes.join("\n")),
        ]);
        let rule = if about.is_empty() { "" } else { "\n\n----\n" };
        format!("{}{rule}{about}", document.text.trim_end())
    }
}

impl Show for CvTailor {
    fn show(shown: &Option<OpenDocument>) -> String {
        let Some(OpenDocument { job, document, notes, difference, key_terms, word_offers, .. }) = shown else {
            return "That job gets your usual CV.".into();
        };
        let in_words = |(change, text): (LineChange, String)| match change {
            LineChange::Heading => format!("{text}\n"),
            _ => format!("  {}: {}\n", change.name(), text.trim_start_matches("- ")),
        };
        let changes: String = LineChange::all_in(difference).into_iter().map(in_words).collect();
        let difference = if changes.is_empty() { "None: cv.md suits it as it is.".into() } else { changes };
        let end = match document.accepted {
            true => format!("It is attached for {}. `jobwalk cv export {}` saves it.", job.name(), job.id),
            false => "Nothing was saved.".into(),
        };
        let offer = |WordOffer { theirs, yours, .. }: &WordOffer| format!("- \"{theirs}\" for your \"{yours}\"\n");
        let about = sections([
            ("Difference from cv.md:", difference),
            ("Why:", notes.join("\n")),
            ("The advert's key terms:", coverage(key_terms)),
            (
                "The advert has other words for what you have. --use-word WORD adds one:",
                word_offers.iter().map(offer).collect(),
            ),
        ]);
        format!("{about}\n\n{end}")
    }
}

impl Show for CvList {
    fn show(all: &Vec<Tailoring>) -> String {
        let rows = all.iter().map(|it| [it.job.id.to_string(), day(it.at), words::clip(&it.job.name(), 80)]);
        or_else(columns(rows), "No CV is tailored yet. `jobwalk cv files` lists the files that you added.")
    }
}

impl Show for CvExport {
    fn show(path: &PathBuf) -> String {
        format!("Saved as {}.", path.display())
    }
}

impl Show for CvLog {
    fn show(all: &Vec<Sent>) -> String {
        let row = |it: &Sent| [day(it.at), words::clip(&it.job_name, 60), it.name.clone(), format!("{:.8}", it.sha256)];
        or_else(columns(all.iter().map(row)), "No file is known to have gone out.")
    }
}

pub fn remark_rows(remarks: &[Remark]) -> String {
    let row = |remark: &Remark| {
        let weight = if is_error(remark) { "error" } else { "warning" };
        format!("Line {}, {weight} ({}): {}", remark.line, remark.rule, words::squeeze(&remark.in_words()))
    };
    remarks.iter().map(row).collect::<Vec<_>>().join("\n")
}

impl Show for Lint {
    fn show(remarks: &Vec<Remark>) -> String {
        or_else(remark_rows(remarks), "Nothing to remark on.")
    }

    fn succeeded(remarks: &Vec<Remark>) -> bool {
        !remarks.iter().any(is_error)
    }
}

impl Show for JobCheck {
    fn show(checked: &Checked) -> String {
        let check = |Check { name, faults }: &Check| {
            let listed: String = faults.iter().map(|fault| format!("\n        {}", words::squeeze(fault))).collect();
            format!("{}  {name}{listed}", if faults.is_empty() { "ok    " } else { "FAILED" })
        };
        checked
            .checks
            .iter()
            .map(check)
            .chain(checked.verdict.iter().map(JobReview::show))
            .collect::<Vec<_>>()
            .join("\n")
    }

    fn succeeded(checked: &Checked) -> bool {
        checked.passed
    }
}

impl Show for JobReview {
    fn show(verdict: &DocumentVerdict) -> String {
        let outcome = if verdict.verdict == Judgement::Pass { "passed" } else { "failed" };
        let end = if verdict.is_void {
            "They have changed since, so that is void."
        } else {
            "That holds until one is edited."
        };
        format!("The documents {outcome} a review on {}. {end}", app::time::day(verdict.at))
    }
}

impl Show for JobFit {
    fn show(opinion: &Opinion) -> String {
        opinion_lines(opinion).join("\n")
    }
}

impl Show for FactsGet {
    fn show(OwnWords { cv, achievements, stories, wishes }: &OwnWords) -> String {
        [cv, achievements, stories, wishes].map(|text| text.trim()).join("\n\n")
    }
}
