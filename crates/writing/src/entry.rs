//! The entries of `achievements.md` and `stories.md`, as drafted or as people write their own.

use std::sync::LazyLock;

use words::Lexicon;

use crate::terms::Terms;
use crate::topic::Topic;
use words::markdown::{bullet, heading, plain, without_comments};

/// One thing that the person did, in their words. A story's lesson ends its result.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entry {
    pub title: String,
    pub setting: String,
    pub situation: String,
    pub action: String,
    pub result: String,
    pub tags: Vec<String>,
}

words::tags! { enum Label { Setting, Situation, Action, Result, Tags } }

static LABELS: LazyLock<Lexicon<Label>> =
    LazyLock::new(|| Lexicon::from_table(include_str!("../words/labels.txt"), Label::parse));

fn labelled(line: &str) -> Option<(Label, &str)> {
    let (name, value) = line.split_once(':').filter(|(name, _)| name.len() < 30)?;
    let tokens = words::tokens(name);
    LABELS.find(&tokens).iter().find(|hit| hit.len == tokens.len()).map(|hit| (hit.tag, value.trim()))
}

/// With a full stop, unless it has a mark of its own.
pub fn closed(text: &str) -> String {
    let text = text.trim().trim_end_matches([',', ';', ':']);
    let is_closed = text.is_empty() || text.trim_end_matches(['"', '”', '“']).ends_with(['.', '!', '?', '…']);
    let is_an_aside = text.ends_with(".)")
        && text.rsplit_once('(').is_some_and(|(before, _)| before.is_empty() || before.ends_with(". "));
    if is_closed || is_an_aside { text.to_owned() } else { format!("{text}.") }
}

/// 2 for a change that was measured, 1 for any figure.
pub fn strength(text: &str) -> usize {
    let tokens = words::tokens(text);
    let is_before_a_figure =
        |word| tokens.windows(2).any(|pair| pair[0].word == word && pair[1].word.starts_with(char::is_numeric));
    let is_measured = text.contains('%') || ["by", "um", "from", "auf", "saving"].into_iter().any(is_before_a_figure);
    let is_a_multiple =
        tokens.iter().any(|token| words::is_among("doubled tripled halved verdoppelt halbiert", &token.word));
    if is_a_multiple {
        return 2;
    }
    usize::from(text.contains(|c: char| c.is_ascii_digit())) * (1 + usize::from(is_measured))
}

impl Entry {
    /// Situation, action and result, as they were written.
    pub fn text(&self) -> String {
        let parts = [&self.situation, &self.action, &self.result].into_iter().filter(|part| !part.is_empty());
        parts.map(|part| closed(part)).collect::<Vec<_>>().join(" ")
    }

    pub(crate) fn terms(&self) -> Terms {
        let text = [self.title.as_str(), &self.text(), &self.tags.join(", ")].join("\n");
        Terms::held(&text, self.tags.iter().map(String::as_str))
    }

    pub(crate) fn topics(&self) -> std::collections::BTreeSet<Topic> {
        Topic::shown_in(&[self.text(), self.tags.join(". ")].join("\n"))
    }

    /// 2 for a change that was measured, 1 for any figure.
    pub(crate) fn strength(&self) -> usize {
        strength(&self.text())
    }

    fn add(&mut self, label: Label, text: &str, is_new: bool) {
        let field = match label {
            Label::Setting => &mut self.setting,
            Label::Situation => &mut self.situation,
            Label::Action => &mut self.action,
            Label::Result => &mut self.result,
            Label::Tags => {
                let tags = text.split([',', ';']).map(str::trim).filter(|tag| !tag.is_empty());
                return self.tags.extend(tags.map(String::from));
            }
        };
        if !field.is_empty() && !text.is_empty() {
            field.push_str(if is_new && !field.ends_with(['.', '!', '?', ':', ',']) { ". " } else { " " });
        }
        field.push_str(text);
    }

    /// The entries that say something.
    pub(crate) fn all_in(markdown: &str) -> Vec<Entry> {
        let text = without_comments(markdown);
        let mut sections = vec![(0, String::new(), Vec::new())];
        for line in text.lines() {
            match (heading(line), sections.last_mut()) {
                (Some((level, title)), _) => sections.push((level, plain(title), Vec::new())),
                (None, Some((_, _, lines))) => lines.push(line),
                (None, None) => {}
            }
        }
        let has_entries = sections.iter().any(|(level, ..)| *level > 1);
        let is_preface = |level: usize, lines: &[&str]| {
            has_entries && level <= 1 && !lines.iter().any(|line| bullet(line).is_some())
        };
        let kept = sections.iter().filter(|(level, _, lines)| !is_preface(*level, lines));
        let entries = kept.flat_map(|(level, title, lines)| section(if *level > 1 { title } else { "" }, lines));
        entries.filter(|entry| entry.text().contains(char::is_alphanumeric)).collect()
    }
}

/// One entry if it has labels or a title over prose; otherwise one for each bullet or paragraph.
fn section(title: &str, lines: &[&str]) -> Vec<Entry> {
    let words_of = |line: &str| plain(bullet(line).unwrap_or(line));
    let has_labels = lines.iter().any(|line| labelled(&words_of(line)).is_some());
    let is_list = !has_labels && (title.is_empty() || lines.iter().any(|line| bullet(line).is_some()));
    let title = words::clip(title, 200);
    let fresh = || match is_list {
        true => Entry { setting: title.clone(), ..Entry::default() },
        false => Entry { title: title.clone(), ..Entry::default() },
    };
    let (mut entries, mut entry) = (Vec::new(), fresh());
    let (mut label, mut after_gap) = (Label::Action, false);
    for line in lines {
        let text = words_of(line);
        if !text.contains(char::is_alphanumeric) {
            after_gap = true;
            continue;
        }
        let is_new = std::mem::take(&mut after_gap) || bullet(line).is_some();
        if is_list && is_new && !line.starts_with("  ") {
            entries.push(std::mem::replace(&mut entry, fresh()));
        }
        match labelled(&text) {
            Some((named, value)) => {
                label = named;
                entry.add(label, value, true);
            }
            None => {
                label = if is_new && matches!(label, Label::Tags | Label::Setting) { Label::Action } else { label };
                entry.add(label, &text, is_new);
            }
        }
    }
    entries.push(entry);
    for entry in entries.iter_mut().filter(|entry| entry.title.is_empty()) {
        entry.title = words::clip(entry.text().trim_end_matches('.'), 70);
    }
    entries
}

#[cfg(test)]
mod tests {
    use super::*;

    fn texts(markdown: &str) -> Vec<String> {
        Entry::all_in(markdown).iter().map(Entry::text).collect()
    }

    #[test]
    fn prompts_and_empty_entries_are_no_facts() {
        let draft = "# Stories\n\nMy notes.\n\n## A\n\n- Where: Ward 4\n- Situation: <!-- Why\nso? -->\n- Action: Ran it\n\
            - **Result:** It\n  worked\n- Tags: x, y\n\n## B\n\n- Where:\n- Action:\n";
        assert_eq!(texts(draft), ["Ran it. It worked."]);
        assert_eq!(Entry::all_in(draft)[0].tags, ["x", "y"]);
    }

    #[test]
    fn lists_and_prose_are_entries_too() {
        assert_eq!(
            texts("## Acme\n- Did one\n- Did two\n## Tale\nIt began.\n\nIt ended."),
            ["Did one.", "Did two.", "It began. It ended."]
        );
    }
}
