//! The one write path. It keeps guarded questions from Autofill and from agents, and counts a write only once it has read it back.

use std::fmt;

use dom::{FileInfo, NodeId};
use protocol::page::Step;
use serde::{Deserialize, Serialize};

use super::Walk;
use crate::question::{Choice, Field, Question, Text};
use crate::value::Value;

/// A write that was read back.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Written {
    pub id: String,
    pub label: String,
    /// The fact behind it.
    pub fact: String,
    /// What the page showed afterwards.
    pub values: Vec<String>,
    pub before: Vec<String>,
    pub files: Vec<FileInfo>,
    /// An agent or the assistant asked for it.
    pub by_agent: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Miss {
    NotFound,
    NotFillable,
    NoOption,
    /// Someone else wrote into it first.
    Changed,
    /// The page did not keep the value.
    NotKept,
    /// It made this of the value, and would not let go of it.
    LeftWrong(String),
    /// The field takes only this.
    TakesOnly(String),
    DayNotOffered,
    WouldNotOpen,
    /// The frame navigated or closed.
    Gone,
    Other(String),
}

impl fmt::Display for Miss {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Miss::NotFound => "The field left the page before it could be filled.",
            Miss::NotFillable => "jobwalk does not fill this field.",
            Miss::NoOption => "None of its options says what your answer says, so none was chosen.",
            Miss::Changed => "It was answered meanwhile, and that answer was kept.",
            Miss::NotKept => "The page did not keep the answer, so the field was put back as it was.",
            Miss::LeftWrong(shown) => {
                return write!(f, "The page put in “{shown}”, and would not take it out. Please correct it.");
            }
            Miss::TakesOnly(what) => return write!(f, "The field takes {what}."),
            Miss::DayNotOffered => "Its calendar does not offer that day.",
            Miss::WouldNotOpen => "Its list or calendar would not open.",
            Miss::Gone => "The page changed, so filling stopped.",
            Miss::Other(why) => why,
        })
    }
}

/// Whether a field shows what was written, but for a mask's punctuation or a dropped dial code.
fn is_kept(written: &str, shown: &str) -> bool {
    let plain = |text: &str| words::fold(text).chars().filter(|c| c.is_alphanumeric()).collect::<String>();
    let (sent, kept) = (plain(written), plain(shown));
    let is_phone = sent.len() >= 7
        && kept.len() >= 7
        && sent.len().abs_diff(kept.len()) <= 3
        && sent.bytes().all(|b| b.is_ascii_digit());
    sent == kept
        || is_phone
            && (sent.ends_with(kept.trim_start_matches('0')) || kept.ends_with(&sent) && !written.starts_with('+'))
}

impl Walk<'_> {
    /// The steps before each write: show the question, and make sure that nobody has answered it since it was read.
    pub(super) fn approach(&self, question: &Question) -> Vec<Step> {
        let mark = Step::Mark { node: question.block, smooth: true };
        // With no pause nobody could see the outline, and drawing it would take most of the time.
        (self.pause_ms > 0)
            .then_some(mark)
            .into_iter()
            .chain(question.holders.iter().map(|node| Step::Untouched { node: *node }))
            .collect()
    }

    /// What the question shows once `test` holds, or `NotKept`.
    pub(super) async fn read_back(
        &mut self,
        question: &Question,
        ms: u32,
        test: &dyn Fn(&Question) -> bool,
    ) -> Result<Vec<String>, Miss> {
        let holds = self.wait_for(ms, &mut |view| view.form.question(&question.id).is_some_and(test)).await?;
        self.view.form.question(&question.id).filter(|_| holds).map(|now| now.values.clone()).ok_or(Miss::NotKept)
    }

    /// A guarded question takes only what the person has opted in to, or chooses by hand.
    fn may_write(&self, question: &Question, value: &Value) -> bool {
        let is_opted_in = || self.facts.certain_answer(question, &self.view.form).is_some_and(|(own, _)| own == *value);
        question
            .meaning
            .guarded()
            .is_none_or(|why| self.is_by_hand && why.may_be_answered_in_the_panel() || is_opted_in())
    }

    pub(super) async fn write(&mut self, question: &Question, value: &Value, fact: &str) -> Result<Written, Miss> {
        let lang = self.view.form.lang;
        if question.locked || !self.may_write(question, value) {
            return Err(Miss::NotFillable);
        }
        let choose =
            |options: &[Choice]| value.choose_among(options, question.takes_several(), lang).ok_or(Miss::NoOption);
        let mut files = Vec::new();
        let values = match (&question.field, value) {
            (Field::File { .. } | Field::UploadButton, Value::Documents(documents)) => {
                let attached = self.attach(question, documents).await?.into_iter();
                files = attached.map(|one| FileInfo { name: one.name, size: one.size, sha256: one.sha256 }).collect();
                files.iter().map(|file| file.name.clone()).collect()
            }
            (Field::File { .. } | Field::UploadButton, _) => return Err(Miss::NotFillable),
            (Field::Text(text), _) => self.text_field(question, text, value).await?,
            (Field::Select { options, .. }, _) => {
                self.select(question.node, &choose(options)?, self.approach(question)).await?
            }
            (Field::Choices { options, .. }, _) => self.tick(question, &choose(options)?).await?,
            (Field::Checkbox(choice), _) => self.tick(question, std::slice::from_ref(choice)).await?,
            (Field::SplitDate(parts), _) => self.split_date(question, parts, value).await?,
            (Field::Combo(combo), _) => self.combo(question, combo, value).await?,
        };
        Ok(Written {
            id: question.id.clone(),
            label: question.label.clone(),
            fact: fact.to_owned(),
            values,
            before: question.values.clone(),
            files,
            by_agent: false,
        })
    }

    /// Finds out first whether the field has a calendar or suggestions.
    async fn text_field(&mut self, question: &Question, field: &Text, value: &Value) -> Result<Vec<String>, Miss> {
        let as_widget = match value {
            _ if self.may_be_picker(question, value) => self.date(question, field, value).await?,
            _ if self.may_suggest(question, value) => self.suggested(question, value).await?,
            _ => return self.text(question, field, value, self.approach(question)).await,
        };
        match as_widget {
            Some(shown) => Ok(shown),
            None => self.text(question, field, value, Vec::new()).await,
        }
    }

    pub(super) fn may_suggest(&self, question: &Question, value: &Value) -> bool {
        let Field::Text(text) = &question.field else { return false };
        let may_be_listed = match value {
            Value::Place { exact: false, .. } => text.suggests || text.kind == "text",
            Value::Place { .. } | Value::School(_) => text.suggests,
            _ => false,
        };
        may_be_listed && !self.view.snapshot.scriptless
    }

    /// Tries each spelling in one go, then key by key, which masks need.
    async fn text(
        &mut self,
        question: &Question,
        field: &Text,
        value: &Value,
        mut first: Vec<Step>,
    ) -> Result<Vec<String>, Miss> {
        let node = question.node;
        let spellings = value.spell(question, field, question.language(self.view.form.lang));
        if spellings.is_empty() {
            let wanted = match (field.kind.as_str(), field.max_length) {
                ("number", _) => "a number alone".to_owned(),
                _ if field.date => "a date, written as 2027-03-31".to_owned(),
                ("email", _) => "an e-mail address".to_owned(),
                ("url", _) => "a link that begins with https://".to_owned(),
                (_, Some(most)) => format!("at most {most} characters"),
                _ => return Err(Miss::NotKept),
            };
            return Err(Miss::TakesOnly(wanted));
        }
        let is_editor = field.kind == "editor";
        let pasted =
            spellings.iter().take(is_editor.into()).map(|text| (text, Step::Paste { node, text: text.clone() }));
        let written = spellings.iter().map(|text| (text, Step::Write { node, text: text.clone() }));
        let typed =
            spellings.iter().filter(|text| text.len() < 40).map(|text| (text, Step::Type { node, text: text.clone() }));
        for (text, step) in pasted.chain(written).chain(typed) {
            let mut steps = std::mem::take(&mut first);
            let needs_caret = is_editor || matches!(step, Step::Type { .. });
            steps.extend([if needs_caret { Step::Focus { node } } else { Step::Enter { node } }, step]);
            if is_editor {
                // An editor draws its text from a model of its own, which takes a moment.
                self.act(steps, Vec::new()).await?;
                let shown = self.read_back(question, 60, &|now| is_kept(text, &now.values.concat())).await;
                self.act(vec![Step::Blur { node }], Vec::new()).await?;
                match shown {
                    Err(Miss::NotKept) => continue,
                    shown => return shown,
                }
            }
            steps.push(Step::Blur { node });
            let acted = self.act(steps, vec![node]).await?;
            if let Some(control) = acted.controls.first().filter(|it| it.invalid.is_empty() && is_kept(text, &it.value))
            {
                return Ok(vec![control.value.trim().to_owned()]);
            }
        }
        Err(self.fail(question, Miss::NotKept).await)
    }

    pub(super) async fn select(
        &mut self,
        node: NodeId,
        picked: &[Choice],
        mut steps: Vec<Step>,
    ) -> Result<Vec<String>, Miss> {
        let options = picked.iter().flat_map(|choice| choice.targets.clone()).collect();
        steps.extend([Step::Enter { node }, Step::Select { node, options }, Step::Blur { node }]);
        let acted = self.act(steps, vec![node]).await?;
        let selected = acted.controls.iter().flat_map(|control| &control.options).filter(|option| option.selected);
        let shown: Vec<String> = selected.map(|option| option.text.clone()).collect();
        if shown.iter().eq(picked.iter().map(|choice| &choice.label)) { Ok(shown) } else { Err(Miss::NotKept) }
    }

    async fn tick(&mut self, question: &Question, picked: &[Choice]) -> Result<Vec<String>, Miss> {
        let is_box = matches!(question.field, Field::Checkbox(_));
        let mut steps = self.approach(question);
        for choice in picked.iter().filter(|choice| !choice.chosen) {
            let mut kept = false;
            for node in &choice.targets {
                steps.push(Step::Click { node: *node });
                let acted = self.act(std::mem::take(&mut steps), choice.targets.clone()).await?;
                // A drawn button shows its state in a class, which only a fresh reading tells.
                let shows =
                    |now: &Question| if is_box { now.is_answered() } else { now.values.contains(&choice.label) };
                kept = acted.controls.iter().any(|control| control.checked)
                    || self.read_back(question, 100, &shows).await.is_ok();
                if kept {
                    break;
                }
            }
            if !kept {
                return Err(Miss::NotKept);
            }
        }
        Ok(if is_box {
            vec![crate::question::TICKED.to_owned()]
        } else {
            picked.iter().map(|choice| choice.label.clone()).collect()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::is_kept;

    #[test]
    fn a_mask_may_reformat_but_not_shift_a_number() {
        assert!(is_kept("+1 512 555 0142", "(512) 555-0142"));
        assert!(is_kept("5125550142", "+1 512-555-0142"));
        assert!(!is_kept("+1 512 555 0142", "(151) 255-5014"));
        assert!(!is_kept("Alex", ""));
    }
}
