//! Attaches files as a person would: through the input, the chooser that a button opens, or a drop. Where a script must
//! take the file, it counts only once the page shows it.

use dom::{El, NodeId, Tree};
use protocol::applicant::Document;
use protocol::page::{Acted, Step, Upload};

use super::widget::{Patience, Widget, innermost};
use super::{Miss, View, Walk};
use crate::question::{Field, Question};
use crate::read::is_error;
use crate::read::uploads::{is_upload_button, refusal, shows_file};
use crate::rules::document::{documents_for, is_accepted};

/// How long a page that has begun with a file may take to show it.
const UPLOAD_MS: u32 = 8000;
/// A page that has not stirred by then does not listen.
const NOTICE_MS: u32 = 400;

/// Whether the widget shows the files, or else complains. `None` while it does neither.
fn verdict(widget: &Widget, documents: &[Document]) -> Option<Result<(), Miss>> {
    let tree = Tree::new(&widget.snapshot);
    let root = tree.all().next()?;
    let complaint = tree.all().find(|el| {
        widget.is_new(*el) && is_error(*el) && el.named_like(&["error", "invalid"]) && el.text().contains(' ')
    });
    match complaint.or_else(|| tree.node(widget.block).and_then(refusal).filter(|_| widget.has_reacted)) {
        Some(complaint) => Some(Err(Miss::Other(format!("The page says: {}", words::clip(&complaint.text(), 200))))),
        None => documents.iter().all(|document| shows_file(root, &document.name)).then_some(Ok(())),
    }
}

fn not_shown() -> Miss {
    Miss::Other("The page does not show the file, so it may not have taken it. Please check.".to_owned())
}

/// The files of one question, as the profile knows them and as the page gets them.
struct Files {
    documents: Vec<Document>,
    uploads: Vec<Upload>,
}

impl Files {
    fn are_shown_in(&self, view: &View) -> bool {
        let tree = Tree::new(&view.snapshot);
        tree.all().next().is_some_and(|root| self.documents.iter().all(|document| shows_file(root, &document.name)))
    }

    fn are_held(&self, acted: &Acted) -> bool {
        acted.controls.first().is_some_and(|input| input.files.len() == self.documents.len())
    }
}

impl Walk<'_> {
    /// What in the question's box opens its chooser, by this sign.
    fn opener(&self, question: &Question, opens: &dyn Fn(El, El) -> bool) -> Option<NodeId> {
        let tree = Tree::new(&self.view.snapshot);
        let (control, block) = (tree.node(question.node)?, tree.node(question.block)?);
        let mut parts = std::iter::once(block).chain(block.descendants());
        parts.find(|el| opens(*el, control) && self.may_press(*el)).map(innermost)
    }

    async fn load(&self, documents: Vec<Document>) -> Result<Files, Miss> {
        let mut uploads = Vec::new();
        for document in &documents {
            uploads.push(self.page.upload(document).await.map_err(Miss::Other)?);
        }
        Ok(Files { documents, uploads })
    }

    /// Returns whether the press opened a chooser. Only then does it show what it takes, so the files may change.
    async fn choose(
        &mut self,
        question: &Question,
        widget: &mut Widget,
        node: NodeId,
        files: &mut Files,
    ) -> Result<bool, Miss> {
        let accept = self.act_on(widget, vec![Step::OpenChooser { node }]).await?.chooser;
        self.glance(widget).await?;
        let Some(accept) = accept.map(|accept| accept.to_ascii_lowercase()) else { return Ok(false) };
        if let Some(refused) = files.documents.iter().find(|it| !is_accepted(it, &accept)) {
            let others = documents_for(question, refused.kind, &accept, self.facts).map_err(Miss::Other)?;
            *files = self.load(others).await?;
        }
        self.act_on(widget, vec![Step::Choose { files: files.uploads.clone() }]).await.map(|_| true)
    }

    async fn comes_to_show(&mut self, widget: &mut Widget, files: &Files, patience: Patience) -> Result<bool, Miss> {
        self.watch(widget, patience, &|widget| verdict(widget, &files.documents).is_some()).await?;
        match verdict(widget, &files.documents) {
            Some(verdict) => verdict.map(|()| true),
            None => Ok(self.stale && self.wait_for(0, &mut |view| files.are_shown_in(view)).await?),
        }
    }

    /// Many uploaders take the file out of the input, send it, and then show its name.
    async fn attach_plainly(&mut self, question: &Question, files: &Files) -> Result<bool, Miss> {
        let mut steps = self.approach(question);
        steps.push(Step::Attach { node: question.node, files: files.uploads.clone() });
        let acted = self.act(steps, vec![question.node]).await?;
        Ok(files.are_held(&acted) || self.wait_for(UPLOAD_MS, &mut |view| files.are_shown_in(view)).await?)
    }

    /// `None` if the page took no notice. It may listen only once its button was pressed.
    async fn attach_to_hidden(&mut self, question: &Question, files: &mut Files) -> Result<Option<bool>, Miss> {
        let is_label = |el: El, input: El| {
            el.is("label") && el.is_visible() && input.has("id") && el.attr("for") == input.attr("id")
        };
        let label = self.opener(question, &is_label);
        let mut widget = self.grasp(question, None).await?;
        let is_chosen = match label {
            Some(label) => self.choose(question, &mut widget, label, files).await?,
            None => false,
        };
        if !is_chosen {
            self.act_on(&mut widget, vec![Step::Attach { node: question.node, files: files.uploads.clone() }]).await?;
        }
        let is_held = files.are_held(&self.act(Vec::new(), vec![question.node]).await?);
        let patience =
            if is_held { Patience { first_ms: NOTICE_MS, quiet_ms: UPLOAD_MS / 4 } } else { Patience::of(UPLOAD_MS) };
        let is_shown = self.comes_to_show(&mut widget, files, patience).await?;
        let took_notice = is_shown || is_chosen || !is_held || widget.has_reacted || widget.snapshot.scriptless;
        Ok(took_notice.then_some(is_shown))
    }

    /// A press that opens no chooser may bring up an input. Otherwise the button is a zone to drop on.
    async fn attach_by_button(&mut self, question: &Question, files: &mut Files) -> Result<bool, Miss> {
        let lang = self.view.form.lang;
        let is_button = |el: El, control: El| is_upload_button(el, lang) && (el == control || control.is("input"));
        let Some(button) = self.opener(question, &is_button) else { return Ok(false) };
        let mut widget = self.grasp(&Question { holders: Vec::new(), ..question.clone() }, None).await?;
        self.page.expose_choosers().await;
        let mut patience = Patience::of(UPLOAD_MS);
        if !self.choose(question, &mut widget, button, files).await? {
            let is_new = |el: &El| self.view.snapshot.nodes.iter().all(|known| known.id != el.id());
            let input =
                Tree::new(&widget.snapshot).all().find(|el| el.attr("type") == "file" && is_new(el)).map(El::id);
            let files = files.uploads.clone();
            let step = match input {
                Some(node) => Step::Attach { node, files },
                None => Step::Drop { node: button, files },
            };
            self.act_on(&mut widget, vec![step]).await?;
            patience.first_ms = NOTICE_MS;
        }
        let is_shown = self.comes_to_show(&mut widget, files, patience).await?;
        if !is_shown {
            self.close(&mut widget).await?;
        }
        Ok(is_shown)
    }

    /// Returns what the page took.
    pub(super) async fn attach(&mut self, question: &Question, documents: &[Document]) -> Result<Vec<Document>, Miss> {
        let mut files = self.load(documents.to_vec()).await?;
        let by_input = match question.field {
            Field::File { needs_script: false, .. } => Some(self.attach_plainly(question, &files).await?),
            Field::File { .. } => self.attach_to_hidden(question, &mut files).await?,
            _ => None,
        };
        let is_taken = match by_input {
            Some(is_taken) => is_taken,
            None => self.attach_by_button(question, &mut files).await?,
        };
        if is_taken { Ok(files.documents) } else { Err(not_shown()) }
    }
}
