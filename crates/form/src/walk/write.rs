//! The one write path. It keeps guarded questions from Autofill and from agents, and counts a write only once it has read it back.

use std::fmt;

use dom::{FileInfo, NodeId};
use protocol::applicant::Document;
use protocol::page::Step;
use serde::{Deserialize, Serialize};

use super::{View, Walk};
use crate::question::{Choice, DatePart, Field, Question, Text};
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
            Miss::WouldNotOpen => "Its list would not open.",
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

/// A picker that understood a date with its month in words shows it again in digits, in its own order.
fn is_same_date(written: &str, shown: &str) -> bool {
    let numbers = |text: &str| {
        let number = |token: words::Token| token.word.parse().ok().or(words::month_number(&token.word).map(u16::from));
        let mut all: Vec<Option<u16>> = words::tokens(text).into_iter().map(number).collect();
        all.sort();
        all
    };
    match written.contains(char::is_alphabetic) {
        true => shown != written && numbers(shown) == numbers(written),
        false => is_kept(written, shown),
    }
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
            (Field::File { .. }, Value::Documents(documents)) => {
                files = documents
                    .iter()
                    .map(|one| FileInfo { name: one.name.clone(), size: one.size, sha256: one.sha256.clone() })
                    .collect();
                self.attach(question, documents).await?
            }
            (Field::File { .. } | Field::UploadButton, _) => return Err(Miss::NotFillable),
            (Field::Text(text), Value::Place { .. }) if text.suggests => match self.suggested(question, value).await? {
                Some(values) => values,
                None => self.text(question, text, value, Vec::new()).await?,
            },
            (Field::Text(text), _) => self.text(question, text, value, self.approach(question)).await?,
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

    /// Tries each spelling as a paste, then key by key, which masks need.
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
                ("date" | "month", _) => "a date, written as 2027-03-31".to_owned(),
                ("email", _) => "an e-mail address".to_owned(),
                ("url", _) => "a link that begins with https://".to_owned(),
                (_, Some(most)) => format!("at most {most} characters"),
                _ => return Err(Miss::NotKept),
            };
            return Err(Miss::Other(format!("The field takes {wanted}.")));
        }
        let pasted = spellings.iter().map(|text| (text, Step::Write { node, text: text.clone() }));
        let typed =
            spellings.iter().filter(|text| text.len() < 40).map(|text| (text, Step::Type { node, text: text.clone() }));
        let before = self
            .view
            .snapshot
            .nodes
            .iter()
            .find(|other| other.id == node)
            .and_then(|own| own.control.as_ref())
            .map(|control| control.value.clone());
        for (text, step) in pasted.chain(typed) {
            let mut steps = std::mem::take(&mut first);
            let needs_caret = field.kind == "editor" || matches!(step, Step::Type { .. });
            steps.extend([if needs_caret { Step::Focus { node } } else { Step::Enter { node } }, step]);
            // A date picker's calendar stays open until Tab leaves the field.
            steps.extend(field.date.then(|| Step::Key { node, key: "Tab".into() }));
            steps.push(Step::Blur { node });
            let acted = self.act(steps, vec![node]).await?;
            if let Some(control) = acted.controls.first().filter(|control| {
                control.invalid.is_empty()
                    && if field.date { is_same_date(text, &control.value) } else { is_kept(text, &control.value) }
            }) {
                return Ok(vec![control.value.trim().to_owned()]);
            }
        }
        self.act(vec![Step::Write { node, text: before.unwrap_or_default() }, Step::Blur { node }], Vec::new()).await?;
        Err(Miss::NotKept)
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

    async fn attach(&mut self, question: &Question, documents: &[Document]) -> Result<Vec<String>, Miss> {
        let mut files = Vec::new();
        for document in documents {
            files.push(self.page.upload(document).await.map_err(Miss::Other)?);
        }
        let names: Vec<String> = documents.iter().map(|document| document.name.clone()).collect();
        let mut steps = self.approach(question);
        steps.push(Step::Attach { node: question.node, files });
        let acted = self.act(steps, vec![question.node]).await?;
        if acted.controls.first().is_some_and(|control| control.files.len() == names.len()) {
            return Ok(names);
        }
        // Many uploaders take the file out of the input, send it, and then show its name.
        let mut shows_all =
            |view: &View| names.iter().all(|name| view.form.shown_files.iter().any(|shown| shown.ends_with(name)));
        match self.wait_for(8000, &mut shows_all).await? {
            true => Ok(names),
            false => Err(Miss::Other("The page took the file but does not show it. Please check.".to_owned())),
        }
    }

    async fn split_date(
        &mut self,
        question: &Question,
        parts: &[(DatePart, NodeId)],
        value: &Value,
    ) -> Result<Vec<String>, Miss> {
        let given = |at: usize| match value {
            Value::Given(all) => all.first()?.split(['/', '.', '-']).nth(at).map(str::to_owned),
            _ => value.date_part(parts[at].0),
        };
        let texts: Vec<String> = (0..parts.len())
            .map(given)
            .collect::<Option<_>>()
            .ok_or(Miss::Other("Your profile does not have this date so exactly.".to_owned()))?;
        let numbers = |text: &str| text.split('/').map(|part| part.parse::<u16>().ok()).collect::<Vec<_>>();
        let mut steps = self.approach(question);
        let enter = |node, text: &String, typed| {
            [
                Step::Focus { node },
                if typed { Step::Type { node, text: text.clone() } } else { Step::Write { node, text: text.clone() } },
                Step::Blur { node },
            ]
        };
        for typed in [false, true] {
            // Each part goes in a message of its own, so that the page has drawn the one before.
            for ((_, node), text) in parts.iter().zip(&texts) {
                steps.extend(enter(*node, text, typed));
                self.act(std::mem::take(&mut steps), Vec::new()).await?;
            }
            if let Ok(shown) =
                self.read_back(question, 100, &|now| numbers(&now.values.concat()) == numbers(&texts.join("/"))).await
            {
                return Ok(shown);
            }
        }
        self.act(parts.iter().flat_map(|(_, node)| enter(*node, &String::new(), false)).collect(), Vec::new()).await?;
        Err(Miss::NotKept)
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
