//! Cover letters.

use domain::event::Actor;
use domain::job::JobId;
use domain::profile::SavedAnswer;
use jiff::Timestamp;
use llm::Model;
use protocol::job_documents::{CoverLetter, JobDocument, JobDocumentKind, OpenDocument};
use protocol::native::{Code, Failure};
use protocol::onboarding::Text;
use protocol::writing::Motive;
use writing::{Plan, motive};

use super::prompts::WritingBrief;
use super::{WritingContext, export, is_error, named_job, new_document};
use crate::command::Handle;
use crate::model::{connect, failure, is_set_up};
use crate::store::profile::edit_answers;
use crate::store::{self, brought, texts};
use crate::time::today;
use crate::workspace::Workspace;
use crate::{Result, bad_input};

const MOST_BYTES: u64 = 1 << 20;

fn fill(context: &WritingContext, plan: &Plan, middle: Option<&str>) -> Result<String> {
    let home = &context.home;
    let name = if plan.language == "de" { Text::LetterDe } else { Text::LetterEn };
    let template = texts::or_draft(home, name, &context.person.profile)?;
    let filled = writing::letter(&template, &context.person, &context.posting, plan, middle, today());
    filled.map_err(|problem| store::broken(&home.path(name.file()), problem))
}

/// What the template writes around a model's paragraphs.
pub fn frame(context: &WritingContext, plan: &Plan) -> String {
    fill(context, plan, Some("…")).unwrap_or_default()
}

/// Keeps the answers, and puts them into the job's letter. One that only fills the template is fitted around them.
fn answer_motives(workspace: &mut Workspace, id: JobId, answers: [(Motive, Option<String>); 2]) -> Result<()> {
    let before = WritingContext::of(workspace, id)?;
    edit_answers(&before.home, |saved| {
        for (motive, answer) in
            answers.into_iter().filter_map(|(motive, answer)| Some((motive, words::squeeze(&answer?))))
        {
            let (question, company) = (motive::question(motive, &before.posting), before.job.company.clone());
            let new = SavedAnswer { question, answer: vec![answer], company, company_only: true };
            saved.retain(|old| !old.is_replaced_by(&new));
            saved.extend(Some(new).filter(|new| !new.answer[0].is_empty()));
        }
        Ok(())
    })?;
    let Some(letter) = workspace.tracker()?.document(id, JobDocumentKind::Letter)? else { return Ok(()) };
    let after = WritingContext::of(workspace, id)?;
    let [old, new] = [&before, &after].map(|context| motive::sentences(&context.person.profile, &context.posting));
    let text = match letter.author.as_str() {
        "jobwalk" => fill(&after, &after.plan(), None)?,
        _ => motive::with_changes(&letter.text, &old, &new),
    };
    Ok(workspace.tracker()?.amend_document(id, &letter, &text).map(drop)?)
}

fn middle(model: &Model, context: &WritingContext, plan: &Plan) -> Result<String> {
    let language = if plan.language == "de" { "German" } else { "English" };
    let brief = WritingBrief {
        // Asked for a cover letter, a small model writes a second opening, and the clichés of the kind.
        task: format!(
            "Retell each numbered fact in {language}, in its own paragraph of one or two sentences, as the applicant \
             would tell it to this employer. Begin with what the applicant did, and keep every figure. Where it \
             meets a need of the job, say which. Write no introduction, no feelings and no self-praise."
        ),
        setting: format!("{}. It needs:\n{}", context.job.name(), plan.requirements.join("\n")),
        entries: &plan.entries(),
        summary: "",
        own_rules: &context.person.profile.jobwalk.writing_rules,
        faults: &|text| [context.ground(text), writing::lint(text, writing::Kind::Answer, &context.rules)].concat(),
        // Only sentences in the first person are held against the entries, so any other text would pass unmarked.
        has_right_voice: &|text| !writing::citations(text, "", &context.person, &context.posting).0.is_empty(),
    };
    brief.letter(model).map_err(failure)
}

/// Drafts and stores a letter, and returns it with a note if the model's was not to be had, or rests on a cut prompt.
/// With nobody there to read it, a letter that claims too much is not stored.
pub fn draft(
    workspace: &mut Workspace,
    context: &WritingContext,
    model: Option<Result<&Model>>,
    actor: Actor,
) -> Result<(JobDocument, Option<String>)> {
    let plan = context.plan();
    if plan.evidence.is_empty() {
        return Err(bad_input(
            "A letter is made of your achievements, and you have none yet. Write one or two under Profile, Texts.",
        ));
    }
    let is_unattended = actor == Actor::Sweep;
    let grounded = |text: String| match context.ground(&text).iter().find(|remark| is_unattended && is_error(remark)) {
        Some(claim) => Err(bad_input(format!("The draft claimed too much. {}", claim.in_words()))),
        None => Ok(text),
    };
    let by_model = model.map(|model| {
        let model = model?;
        let text = fill(context, &plan, Some(&middle(model, context, &plan)?)).and_then(grounded)?;
        let note = model.omission().map(|omission| omission.to_string());
        Ok::<_, Failure>((new_document(JobDocumentKind::Letter, text, model.name(), false), note))
    });
    let old = workspace.tracker()?.document(context.job.id, JobDocumentKind::Letter)?;
    let has_a_written_letter = old.is_some_and(|old| old.author != "jobwalk");
    let (letter, note) = match by_model {
        Some(Ok(drafted)) => drafted,
        Some(Err(stopped)) if stopped.code == Code::Refused => return Err(stopped),
        Some(Err(failure)) if has_a_written_letter => {
            return Err(Failure {
                message: format!("{} The job's letter stays as it was.", failure.message),
                ..failure
            });
        }
        failed => {
            let why = failed.and_then(Result::err).map(|failure| failure.message);
            if let Some(why) = &why {
                workspace.tracker()?.note_model_failure(context.job.id, why, actor, Timestamp::now())?;
            }
            let text = fill(context, &plan, None).and_then(grounded)?;
            (
                new_document(JobDocumentKind::Letter, text, "jobwalk", actor == Actor::User),
                why.map(|why| {
                    format!("{} So this is the template.", if why.ends_with(['.', '!', '?']) { why } else { why + "." })
                }),
            )
        }
    };
    workspace.tracker()?.keep_document(context.job.id, &letter, actor, Timestamp::now())?;
    Ok((letter, note))
}

impl Handle for CoverLetter {
    fn handle(self, workspace: &mut Workspace) -> Result<OpenDocument> {
        let id = named_job(workspace, &self.role)?;
        if self.why_employer.is_some() || self.why_job.is_some() {
            answer_motives(workspace, id, [(Motive::Employer, self.why_employer), (Motive::Job, self.why_job)])?;
        }
        let (home, context, actor) = (workspace.home()?, WritingContext::of(workspace, id)?, workspace.actor());
        let old = workspace.tracker()?.document(id, JobDocumentKind::Letter)?;
        if (self.again || self.text.is_some()) && actor == Actor::Agent && old.as_ref().is_some_and(|old| old.accepted)
        {
            return Err(Failure::new(Code::Forbidden, "Only the user can replace a letter that is in use."));
        }
        let own = self.from.map(|file| brought::text(&file, MOST_BYTES)).transpose()?.or(self.text);
        let author = if actor == Actor::User { "you" } else { "an agent" };
        let own = own.map(|text| {
            new_document(JobDocumentKind::Letter, words::with_unix_lines(&text), author, actor == Actor::User)
        });
        let accepted = old.clone().filter(|_| self.accept).map(|old| JobDocument { accepted: true, ..old });
        let (letter, note) = match (own.or(accepted), old.filter(|_| !self.again)) {
            (Some(new), _) => {
                workspace.tracker()?.keep_document(id, &new, actor, Timestamp::now()).map(|()| (new, None))?
            }
            (None, Some(old)) => (old, None),
            (None, None) => {
                let model = (!self.no_model && is_set_up(&home)).then(|| connect(&home));
                draft(workspace, &context, model.as_ref().map(|model| model.as_ref().map_err(Failure::clone)), actor)?
            }
        };
        let mut shown = context.show(letter);
        shown.notes.extend(note);
        if let Some(to) = self.pdf {
            shown.file = Some(export(workspace, Some(id), JobDocumentKind::Letter, &to, to.is_dir())?);
        }
        Ok(shown)
    }
}
