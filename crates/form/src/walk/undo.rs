//! Takes back what a walk wrote. An answer that has changed since is the person's, and stays.

use dom::{El, NodeId, Tree};
use protocol::page::Step;

use super::{Miss, News, View, Walk, Written};
use crate::question::Combo;
use crate::read::dropdown::{input_of, is_remover};
use crate::{Field, Question, Value};

/// A year has four digits, and each Backspace takes one.
const LONGEST_PART: usize = 4;

fn backspaces(node: NodeId, count: usize) -> Vec<Step> {
    let keys = std::iter::repeat_n(Step::Key { node, key: "Backspace".into() }, count);
    std::iter::once(Step::Focus { node }).chain(keys).chain([Step::Blur { node }]).collect()
}

/// To write into a read-only input would empty what it shows, and not what its library holds.
fn emptying(el: El) -> Vec<Step> {
    let node = el.id();
    let write = [Step::Focus { node }, Step::Write { node, text: String::new() }, Step::Blur { node }];
    if el.has("readonly") { Vec::new() } else { write.to_vec() }
}

/// The ways to empty a question, in the order to try.
fn ways_to_clear(question: &Question, tree: &Tree, may_press: &dyn Fn(El) -> bool) -> Vec<Vec<Step>> {
    let (Some(control), Some(block)) = (tree.node(question.node), tree.node(question.block)) else { return Vec::new() };
    let node = question.node;
    let remover =
        block.descendants().rfind(|el| el.is_rendered() && !el.contains(control) && is_remover(*el) && may_press(*el));
    let by_button: Vec<Step> = remover.map(|el| Step::Click { node: el.id() }).into_iter().collect();
    let input = input_of(control);
    let by_key = input.map(|input| backspaces(input.id(), 1)).unwrap_or_default();
    match &question.field {
        Field::Text(text) if text.date || control.has("readonly") || remover.is_some() => {
            vec![emptying(input.unwrap_or(control)), by_button, by_key]
        }
        Field::Text(_) => vec![emptying(control)],
        Field::SplitDate(parts) => {
            let inputs = parts.iter().filter_map(|(_, node)| tree.node(*node)).filter(|el| el.is("input"));
            vec![
                inputs.flat_map(emptying).collect(),
                parts.iter().flat_map(|(_, node)| backspaces(*node, LONGEST_PART)).collect(),
                by_button,
            ]
        }
        Field::Select { multiple, .. } => {
            vec![vec![Step::Select { node, options: if *multiple { Vec::new() } else { vec![0] } }]]
        }
        Field::Checkbox(choice) => {
            vec![choice.targets.last().map(|node| Step::Click { node: *node }).into_iter().collect()]
        }
        Field::Choices { options, .. } => {
            let chosen = options.iter().filter(|option| option.chosen).filter_map(|option| option.targets.last());
            vec![chosen.map(|node| Step::Uncheck { node: *node }).collect()]
        }
        Field::File { .. } => vec![by_button, vec![Step::Attach { node, files: Vec::new() }]],
        Field::UploadButton => vec![by_button],
        // Behind a list that is drawn, a hidden one would be emptied alone.
        Field::Combo(Combo { mirror: Some((node, _)), .. }) if tree.snapshot.scriptless => {
            vec![vec![Step::Select { node: *node, options: vec![0] }]]
        }
        Field::Combo(_) => vec![by_button, by_key, input.map(emptying).unwrap_or_default()],
    }
}

impl Walk<'_> {
    /// A way that takes out one of several values is gone again.
    async fn clear(&mut self, id: &str) -> Result<(), Miss> {
        let mut way = 0;
        loop {
            let view = self.view.clone();
            let Some(question) = view.form.question(id).filter(|question| question.is_answered()) else {
                return Ok(());
            };
            let ways = ways_to_clear(question, &Tree::new(&view.snapshot), &|el| self.may_press(el));
            match (ways.get(way), &question.field) {
                (Some(steps), _) if steps.is_empty() => {}
                (Some(steps), _) => {
                    let mut widget = self.grasp(question, None).await?;
                    self.act_on(&mut widget, steps.clone()).await?;
                    self.glance(&mut widget).await?;
                    self.dismiss(&mut widget).await?;
                }
                (None, Field::Combo(combo)) if way == ways.len() => self.unpick(question, combo).await?,
                (None, _) => return Err(Miss::NotKept),
            }
            let length = |question: &Question| question.values.concat().len();
            let mut is_less = |view: &View| view.form.question(id).is_none_or(|now| length(now) < length(question));
            let helps = ways.get(way).is_none_or(|steps| !steps.is_empty()) && self.wait_for(150, &mut is_less).await?;
            way += usize::from(!helps);
        }
    }

    /// Restores a question after a write that failed. Returns what to tell: `miss` only if it is truly as it was.
    pub(super) async fn fail(&mut self, question: &Question, miss: Miss) -> Miss {
        match self.restore(question).await {
            Err(Miss::Gone) => Miss::Gone,
            _ => match self.view.form.question(&question.id).filter(|now| now.values != question.values) {
                Some(now) => Miss::LeftWrong(now.values.join(", ")),
                None => miss,
            },
        }
    }

    async fn restore(&mut self, question: &Question) -> Result<(), Miss> {
        self.refresh().await?;
        let is_as_it_was = |now: &Question| now.values == question.values;
        match &question.values[..] {
            _ if self.view.form.question(&question.id).is_none_or(is_as_it_was) => Ok(()),
            [before] if question.is_text() && !question.hints.is_read_only => {
                let node = question.node;
                self.act(vec![Step::Write { node, text: before.clone() }, Step::Blur { node }], Vec::new()).await?;
                self.read_back(question, 200, &is_as_it_was).await.map(drop)
            }
            _ => self.clear(&question.id).await,
        }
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
