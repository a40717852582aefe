//! What the model suggests for the questions that the rules have left.

use protocol::forms::{AnswerSuggest, ModelSuggestions};
use protocol::native::{Code, Failure};

use crate::command::Handle;
use crate::job_documents::ai_ban;
use crate::model::{connect, failure};
use crate::time::today;
use crate::workspace::Workspace;
use crate::{Result, store};

impl Handle for AnswerSuggest {
    fn handle(self, workspace: &mut Workspace) -> Result<ModelSuggestions> {
        let AnswerSuggest { posting, questions } = self;
        let mut asked = questions.iter().flat_map(|question| [&question.label].into_iter().chain(&question.options));
        if let Some(ban) = ai_ban(&[], &posting).or_else(|| asked.find_map(|text| writing::forbids_ai(text))) {
            return Err(Failure::new(Code::Refused, format!("This form asks for your own answers: “{ban}”")));
        }
        let home = workspace.home()?;
        let (profile, _) = store::profile::read(&home)?.ok_or_else(store::profile::missing)?;
        llm::suggest(&connect(&home)?, &profile, &posting, &questions, today()).map_err(failure)
    }
}
