//! Takes back what a walk wrote. An answer that has changed since is the person's, and stays.

use protocol::page::Step;

use super::{Miss, News, Walk, Written};
use crate::{Field, Question, Value};

impl Walk<'_> {
    pub(super) async fn clear(&mut self, id: &str) -> Result<(), Miss> {
        let view = self.view.clone();
        let Some(question) = view.form.question(id).filter(|question| question.is_answered()) else { return Ok(()) };
        let node = question.node;
        let empty = |node| [Step::Focus { node }, Step::Write { node, text: String::new() }, Step::Blur { node }];
        let steps: Vec<Step> = match &question.field {
            Field::Text(_) => empty(node).to_vec(),
            Field::SplitDate(parts) => parts.iter().flat_map(|(_, node)| empty(*node)).collect(),
            Field::Select { multiple, .. } => {
                vec![Step::Select { node, options: if *multiple { Vec::new() } else { vec![0] } }]
            }
            Field::Checkbox(choice) => {
                choice.targets.last().map(|node| Step::Click { node: *node }).into_iter().collect()
            }
            Field::Choices { options, .. } => options
                .iter()
                .filter(|option| option.chosen)
                .filter_map(|option| option.targets.last())
                .map(|node| Step::Uncheck { node: *node })
                .collect(),
            Field::File { .. } | Field::UploadButton => vec![Step::Attach { node, files: Vec::new() }],
            Field::Combo(combo) => match (combo.clearers.last(), combo.input, &combo.mirror) {
                (Some(node), ..) => vec![Step::Click { node: *node }],
                (None, _, Some((node, _))) => vec![Step::Select { node: *node, options: vec![0] }],
                (None, Some(node), _) => {
                    [vec![Step::Key { node, key: "Backspace".into() }; question.values.len()], empty(node).to_vec()]
                        .concat()
                }
                (None, None, None) => Vec::new(),
            },
        };
        self.act(steps, Vec::new()).await?;
        self.read_back(question, 200, &|now| !now.is_answered()).await.map(drop)
    }

    async fn take_back(&mut self, question: &Question, written: &Written) -> Result<(), Miss> {
        match written.before.is_empty() {
            true => self.clear(&question.id).await,
            false => self.write(question, &Value::Given(written.before.clone()), "").await.map(drop),
        }
    }

    /// Returns the questions that the page would not let go of.
    pub async fn undo(mut self, written: &[Written]) -> Result<Vec<String>, Miss> {
        let mut kept = Vec::new();
        self.pause_ms = 0;
        for one in written.iter().rev() {
            self.refresh().await?;
            let view = self.view.clone();
            let Some(question) = view.form.question(&one.id).filter(|now| now.values == one.values) else { continue };
            if self.take_back(question, one).await.is_err() {
                self.page.tell(News::Missed {
                    id: one.id.clone(),
                    why: Miss::Other("The page offers no way to empty this field.".to_owned()),
                });
                kept.push(one.id.clone());
            }
        }

        Ok(kept)
    }
}
