use dom::{FileInfo, NodeId};

use crate::meaning::Meaning;
use crate::vocab::TaggedText;
use crate::wording::Wording;

/// What a lone box holds when it is ticked.
pub const TICKED: &str = "Ticked";

/// One thing that a form asks. A group of radio buttons or boxes is one question.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    /// Made from its wording, so that it outlives the page replacing its inputs.
    pub id: String,
    pub label: String,
    /// The headings above it, the nearest first.
    pub headings: Vec<String>,
    pub required: bool,
    pub field: Field,
    /// The control, or the first of a group.
    pub node: NodeId,
    /// What to scroll to and outline.
    pub block: NodeId,
    /// What the page holds for it now.
    pub values: Vec<String>,
    pub files: Vec<FileInfo>,
    /// The values are the page's own default, not an answer of the person's.
    pub preset: bool,
    /// The person typed or clicked in it.
    pub touched: bool,
    /// Disabled or read-only.
    pub locked: bool,
    /// The page's complaint.
    pub error: Option<String>,
    /// Its file is chosen, and the page's own Upload button has not been pressed.
    pub awaits_upload: bool,
    /// What it is about. `wording` says whether that is certain enough to answer.
    pub meaning: Meaning,
    pub(crate) wording: Wording,
    /// What other rules make of it, for when the first has no answer. Of a guarded question, what an opt-in may answer.
    pub(crate) other_readings: Vec<(Meaning, Wording)>,
    pub hints: Hints,
    /// The nodes that hold its answer.
    pub holders: Vec<NodeId>,
}

/// What the markup says besides the label.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Hints {
    /// The label as the page has it, before a heading was put in front. Empty if it has none.
    pub own_label: String,
    pub placeholder: String,
    pub autocomplete: String,
    /// Its name and id, split into words.
    pub name: String,
    /// The text around it.
    pub nearby: String,
    /// It and the next question stand in a box of their own.
    pub paired_with_next: bool,
    /// It is locked only against typing.
    pub is_read_only: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Field {
    Text(Text),
    Select {
        options: Vec<Choice>,
        multiple: bool,
    },
    /// Radio buttons, several boxes, or a row of buttons.
    Choices {
        options: Vec<Choice>,
        multiple: bool,
    },
    Checkbox(Choice),
    File {
        accept: String,
        multiple: bool,
        /// The input is hidden and no part of a form's data, so its file counts only if the page's script takes it.
        needs_script: bool,
    },
    /// An upload that has no file input until its button is pressed.
    UploadButton,
    Combo(Combo),
    /// A date in a box for each part.
    SplitDate(Vec<(DatePart, NodeId)>),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Text {
    /// The input's `type`, or `textarea`, or `editor` for rich text.
    pub kind: String,
    pub max_length: Option<usize>,
    pub numeric: bool,
    /// It takes a date and nothing else. Some pickers show that only when they are pressed.
    pub date: bool,
    /// It may offer suggestions, though it is no combobox.
    pub suggests: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Choice {
    pub label: String,
    pub chosen: bool,
    /// What to click, in the order to try. For a `select`, the option's index.
    pub targets: Vec<NodeId>,
}

impl Choice {
    /// One that stands on no page.
    pub(crate) fn labelled(label: &str) -> Self {
        Choice { label: label.to_owned(), ..Choice::default() }
    }
}

/// A dropdown or typeahead that the page draws itself.
#[derive(Clone, Debug, PartialEq)]
pub struct Combo {
    /// Its input while it is closed, which may be read-only.
    pub input: Option<NodeId>,
    /// The hidden `select` behind it.
    pub mirror: Option<(NodeId, Vec<Choice>)>,
    /// That `select` takes several values.
    pub multiple: bool,
    /// It searches only when Enter is pressed.
    pub searches_on_enter: bool,
    /// What it opens may be a calendar.
    pub calendar: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DatePart {
    Day,
    Month,
    Year,
}

impl Question {
    /// One that stands on no page, such as that of a saved answer.
    pub(crate) fn new(label: &str, field: Field) -> Self {
        Question {
            id: String::new(),
            label: label.to_owned(),
            headings: Vec::new(),
            required: false,
            field,
            node: 0,
            block: 0,
            values: Vec::new(),
            files: Vec::new(),
            preset: false,
            touched: false,
            locked: false,
            error: None,
            awaits_upload: false,
            meaning: Meaning::Unknown,
            wording: Wording::default(),
            other_readings: Vec::new(),
            hints: Hints::default(),
            holders: Vec::new(),
        }
    }

    /// Its meaning, and then what other rules make of it.
    pub(crate) fn readings(&self) -> impl Iterator<Item = (&Meaning, &Wording)> {
        let others = self.other_readings.iter().filter(|_| self.meaning != Meaning::Unknown);
        std::iter::once((&self.meaning, &self.wording)).chain(others.map(|(meaning, wording)| (meaning, wording)))
    }

    pub fn is_answered(&self) -> bool {
        !self.values.is_empty()
    }

    /// The options, where they can be known without opening anything.
    pub fn options(&self) -> &[Choice] {
        match &self.field {
            Field::Select { options, .. }
            | Field::Choices { options, .. }
            | Field::Combo(Combo { mirror: Some((_, options)), .. }) => options,
            _ => &[],
        }
    }

    /// The words that it can be answered with. Empty if any will do, or if the page draws them only when asked.
    pub fn answers(&self) -> Vec<String> {
        match &self.field {
            Field::Checkbox(_) => vec![TICKED.to_owned()],
            _ => self.options().iter().map(|option| option.label.clone()).collect(),
        }
    }

    pub fn takes_several(&self) -> bool {
        matches!(
            self.field,
            Field::Select { multiple: true, .. }
                | Field::Choices { multiple: true, .. }
                | Field::Combo(Combo { multiple: true, .. })
        )
    }

    /// The word table that fits its label best.
    pub(crate) fn language(&self, page: &str) -> &'static str {
        TaggedText::new(&self.label, page).lang
    }

    pub fn is_text(&self) -> bool {
        matches!(self.field, Field::Text(_))
    }

    pub fn is_essay(&self) -> bool {
        matches!(&self.field, Field::Text(text) if text.kind == "textarea" || text.kind == "editor")
    }

    pub fn is_upload(&self) -> bool {
        matches!(self.field, Field::File { .. } | Field::UploadButton)
    }

    pub fn is_dropdown(&self) -> bool {
        matches!(self.field, Field::Select { .. } | Field::Combo(_))
    }
}
