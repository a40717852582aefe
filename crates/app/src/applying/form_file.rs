//! A saved page's questions, and what would be filled in.

use std::rc::Rc;

use dom::Snapshot;
use form::{Facts, Form, Kind};
use protocol::forms::{FormRead, FormReport};
use protocol::native::{Code, Failure};

use crate::Result;
use crate::command::Handle;
use crate::store::{brought, documents, profile};
use crate::time::today;
use crate::workspace::Workspace;

const MAX_PAGE_BYTES: u64 = 20 << 20;

impl Handle for FormRead {
    fn handle(self, workspace: &mut Workspace) -> Result<FormReport> {
        let page = Snapshot::from_html(&brought::text(&self.file, MAX_PAGE_BYTES)?, "");
        if page.too_large {
            let limits = format!("more than {} nodes, or is nested more than {} deep", dom::MAX_NODES, dom::MAX_DEPTH);
            return Err(Failure::new(Code::TooLarge, format!("{} has {limits}.", self.file.display())));
        }
        let home = workspace.home()?;
        let profile = profile::read(&home)?.map(|(profile, _)| profile);
        let has_profile = profile.is_some();
        let facts = Facts::new(Rc::new(profile.unwrap_or_default()), documents::list(&home)?, today());
        let mut facts = facts.with_saved_answers_as_facts();
        let form = Form::read(&page);
        if let Some(posting) = posting::read(&[page]) {
            facts.set_job(&posting);
        }
        let application = form.kind == Kind::Application;
        Ok(FormReport { application, has_profile, explained: self.explain, questions: facts.explain(&form) })
    }
}
