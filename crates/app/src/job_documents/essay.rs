//! Drafts for a form's essay questions.

use dom::{Snapshot, Tree};
use domain::job::Sighting;
use domain::letter::Letter;
use domain::posting::Posting;
use protocol::job_documents::{AnswerDraft, Essay, JobDocumentKind};
use protocol::native::{Code, Failure};
use protocol::writing::Remark;
use writing::Kind;

use super::prompts::WritingBrief;
use super::{WritingContext, lint_rules, person, statement};
use crate::command::Handle;
use crate::model::{connect, failure, is_set_up};
use crate::workspace::Workspace;
use crate::{Result, bad_input};

const LETTERS: [&str; 5] =
    ["cover letter", "covering letter", "motivation letter", "anschreiben", "motivationsschreiben"];
const STATEMENTS: [&str; 6] = [
    "supporting information",
    "supporting statement",
    "personal statement",
    "person specification",
    "essential criteria",
    "statement of suitability",
];

/// The sentence in which the form or the posting asks for no AI.
pub fn ai_ban(frames: &[Snapshot], posting: &Posting) -> Option<String> {
    let shown =
        frames.iter().filter_map(|frame| Some(Tree::new(frame).all().next()?.lines_without(|_| false).join("\n")));
    let texts = [posting.text.clone(), posting.screening.join("\n")].into_iter().chain(shown);
    texts.into_iter().find_map(|text| writing::forbids_ai(&text))
}

fn own_letter(workspace: &mut Workspace, sighting: &Sighting) -> Result<Option<String>> {
    let tracker = workspace.tracker()?;
    let Some(job) = tracker.find(sighting)? else { return Ok(None) };
    Ok(tracker.document(job.id, JobDocumentKind::Letter)?.map(|letter| Letter::parse(&letter.text).body))
}

impl Handle for AnswerDraft {
    fn handle(self, workspace: &mut Workspace) -> Result<Essay> {
        let AnswerDraft { job, question, hints, max_length, page } = self;
        let (home, job) = (workspace.home()?, job.unwrap_or_default());
        if let Some(ban) = ai_ban(&[page], &job.posting) {
            return Err(Failure::new(Code::Refused, format!("This form asks for your own words: “{ban}”")));
        }
        let (person, rules, posting) = (person(&home)?, lint_rules(&home)?, &job.posting);
        let most = max_length.into_iter().chain(writing::length_limit(&format!("{question} {hints}"))).min();
        let faults = |text: &str| {
            [
                writing::ground_on(text, &person, posting, crate::time::today()),
                writing::lint(text, Kind::Answer, &rules),
            ]
            .concat()
        };
        if STATEMENTS.iter().any(|name| words::mentions(&question, name)) {
            let tracked = workspace.tracker()?.find(&job)?;
            let context = match tracked {
                Some(tracked) => WritingContext::of(workspace, tracked.id)?,
                None => WritingContext::untracked(workspace, posting)?,
            };
            return statement::as_an_answer(&context, most);
        }
        let entries = writing::entries_for(&question, &person, posting);
        let wants_letter = LETTERS.iter().any(|name| words::mentions(&question, name));
        if entries.is_empty() && !wants_letter && !writing::asks_for_a_wish(&question) {
            return Err(Failure::new(Code::NotFound, "Nothing in your achievements or stories answers this."));
        }
        let (mut marked, mut omission) = (Vec::new(), None);
        let text = match if wants_letter { own_letter(workspace, &job)? } else { None } {
            Some(letter) => Some(letter),
            None if is_set_up(&home) => {
                let limit = most.map(|most| format!(" Use {most} characters at most.")).unwrap_or_default();
                let brief = WritingBrief {
                    task: format!("Answer this question of the application form, in its language.{limit}\n{question}"),
                    setting: [posting.title.as_deref(), posting.company.as_deref(), Some(&posting.text)]
                        .map(Option::unwrap_or_default)
                        .join("\n"),
                    entries: &entries,
                    summary: &person.profile.basics.summary,
                    own_rules: &person.profile.jobwalk.writing_rules,
                    faults: &faults,
                    // A form may ask in any language, and for an opinion.
                    has_right_voice: &|_| true,
                };
                let model = connect(&home)?;
                let text = brief.answer(&model, most).map_err(failure)?;
                omission = model.omission().map(|omission| omission.to_string());
                marked = writing::citations(&text, "", &person, posting).1;
                Some(text)
            }
            None => writing::answer(&question, &person, posting, most),
        };
        let text = text.and_then(|text| writing::fit_length(&text, most.unwrap_or(usize::MAX)));
        let none = match wants_letter {
            true => "Your cover letter for this job would answer this. Press Cover letter on the card, then try again.",
            false => "Nothing in your achievements or stories answers this. It needs your own words.",
        };
        let text = text.ok_or_else(|| bad_input(none))?;
        Ok(Essay {
            warnings: faults(&text).iter().chain(&marked).map(Remark::in_words).chain(omission).collect(),
            text,
        })
    }
}
