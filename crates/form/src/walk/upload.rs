//! Attaches files as a person would: through the input, the chooser that a button opens, or a drop. Where a script must
//! take the file, it counts only once the page shows it.

use dom::{El, NodeId, Tree};
use protocol::applicant::Document;
use protocol::page::{Step, Upload};

use super::hand::{Hand, Patience, innermost};
use super::{Miss, Walk};
use crate::question::{Field, Question};
use crate::read::is_error;
use crate::read::uploads::{is_upload_button, shows_file};
use crate::rules::document::is_accepted;

/// How long a page that has begun with a file may take to show it.
const UPLOAD_MS: u32 = 8000;
/// A page that has not stirred by then does not listen.
const NOTICE_MS: u32 = 400;

/// Whether the widget shows the files, or else complains. `None` while it does neither.
fn verdict(hand: &Hand, documents: &[Document]) -> Option<Result<(), Miss>> {
    let tree = Tree::new(&hand.sight);
    let root = tree.all().next()?;
    let complaint = tree.all().find(|el| {
        hand.is_new(*el) && is_error(*el) && el.named_like(&["error", "invalid"]) && el.text().contains(' ')
    });
    match complaint {
        Some(complaint) => Some(Err(Miss::Other(format!("The page says: {}", words::clip(&complaint.text(), 200))))),
        None => documents.iter().all(|document| shows_file(root, &document.name)).then_some(Ok(())),
    }
}

impl Walk<'_> {
    /// The label of a hidden input, and any other button that opens its chooser.
    fn openers(&self, question: &Question) -> (Option<NodeId>, Option<NodeId>) {
        let tree = Tree::new(&self.view.snapshot);
        let (Some(control), Some(block)) = (tree.node(question.node), tree.node(question.block)) else {
            return (None, None);
        };
        if question.field == Field::UploadButton {
            return (None, Some(innermost(control)));
        }
        let is_label =
            |el: &El| el.is("label") && el.is_visible() && control.has("id") && el.attr("for") == control.attr("id");
        let button = block.descendants().find(|el| is_upload_button(*el, self.view.form.lang));
        (block.descendants().rfind(is_label).map(El::id), button.map(innermost))
    }

    /// Returns whether the press opened a chooser.
    async fn choose(
        &mut self,
        hand: &mut Hand,
        node: NodeId,
        documents: &[Document],
        files: &[Upload],
    ) -> Result<bool, Miss> {
        let Some(accept) = self.poke(hand, vec![Step::OpenChooser { node }]).await?.chooser else { return Ok(false) };
        if let Some(refused) = documents.iter().find(|document| !is_accepted(document, &accept.to_ascii_lowercase())) {
            return Err(Miss::Other(format!("This page does not take .{} files.", refused.extension())));
        }
        self.watch(hand, Patience::of(0), &|_| true).await?;
        self.poke(hand, vec![Step::Choose { files: files.to_vec() }]).await.map(|_| true)
    }

    async fn await_verdict(
        &mut self,
        hand: &mut Hand,
        documents: &[Document],
        patience: Patience,
    ) -> Result<Option<()>, Miss> {
        self.watch(hand, patience, &|hand| verdict(hand, documents).is_some()).await?;
        verdict(hand, documents).transpose()
    }

    pub(super) async fn attach(&mut self, question: &Question, documents: &[Document]) -> Result<Vec<String>, Miss> {
        let mut files = Vec::new();
        for document in documents {
            files.push(self.page.upload(document).await.map_err(Miss::Other)?);
        }
        let (node, names) = (question.node, documents.iter().map(|document| document.name.clone()).collect());
        let is_kept =
            |acted: protocol::page::Acted| acted.controls.first().is_some_and(|it| it.files.len() == documents.len());
        let unshown =
            || Miss::Other("The page does not show the file, so it may not have taken it. Please check.".to_owned());
        if let Field::File { needs_script: false, .. } = question.field {
            let mut steps = self.approach(question);
            steps.push(Step::Attach { node, files });
            // Many uploaders take the file out of the input, send it, and then show its name.
            let mut shows_all = |view: &super::View| {
                let tree = Tree::new(&view.snapshot);
                tree.all().next().is_some_and(|root| documents.iter().all(|document| shows_file(root, &document.name)))
            };
            let is_taken =
                is_kept(self.act(steps, vec![node]).await?) || self.wait_for(UPLOAD_MS, &mut shows_all).await?;
            return if is_taken { Ok(names) } else { Err(unshown()) };
        }
        let (label, button) = self.openers(question);
        let mut hand = self.take(question, None).await?;
        let mut patience = Patience { first_ms: NOTICE_MS, quiet_ms: UPLOAD_MS };
        if question.field != Field::UploadButton {
            let is_chosen = match label {
                Some(label) => self.choose(&mut hand, label, documents, &files).await?,
                None => false,
            };
            if !is_chosen {
                self.poke(&mut hand, vec![Step::Attach { node, files: files.clone() }]).await?;
            }
            let was_taken_out = !is_kept(self.act(Vec::new(), vec![node]).await?);
            if self
                .await_verdict(
                    &mut hand,
                    documents,
                    if was_taken_out {
                        Patience::of(UPLOAD_MS)
                    } else {
                        Patience { quiet_ms: UPLOAD_MS / 4, ..patience }
                    },
                )
                .await?
                .is_some()
            {
                return Ok(names);
            }
            if is_chosen || was_taken_out || hand.has_reacted || hand.sight.scriptless {
                return Err(unshown());
            }
        }
        let Some(button) = button else { return Err(unshown()) };
        self.page.expose_choosers().await;
        if self.choose(&mut hand, button, documents, &files).await? {
            patience.first_ms = UPLOAD_MS;
        } else {
            self.watch(&mut hand, Patience::of(0), &|_| true).await?;
            let came = Tree::new(&hand.sight)
                .all()
                .find(|el| {
                    el.attr("type") == "file"
                        && el.id() != node
                        && self.view.snapshot.nodes.iter().all(|it| it.id != el.id())
                })
                .map(El::id);
            let step = match came {
                Some(node) => Step::Attach { node, files },
                None => Step::Drop { node: button, files },
            };
            self.poke(&mut hand, vec![step]).await?;
        }
        if self.await_verdict(&mut hand, documents, patience).await?.is_some() {
            return Ok(names);
        }
        self.close(&mut hand).await?;
        Err(unshown())
    }
}
