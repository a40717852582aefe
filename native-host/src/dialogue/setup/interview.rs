//! Questions on standard error, answers from standard input, each saved into the profile at once.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use app::plain_text::harmless;
use app::store::{Home, editor};
use protocol::native::{Code, Failure};
use protocol::onboarding::ProfileFile;
use serde_json::{Value, json};

use crate::terminal::note;

const MAX_LINE_BYTES: u64 = 1 << 20;
const NONE: &str = "none";

pub enum Stop {
    EndOfInput,
    Failed(Failure),
}

impl From<Failure> for Stop {
    fn from(failure: Failure) -> Self {
        Stop::Failed(failure)
    }
}

pub type Asked<T = ()> = Result<T, Stop>;

#[derive(Clone, Copy)]
pub enum Kind {
    Line,
    /// Items with this mark between them.
    List(char),
    /// The same, or "none" for a list that is known to be empty.
    ListOrNone(char),
    YesNo,
}

pub struct Interview<'a> {
    pub home: &'a Home,
    file: ProfileFile,
}

impl<'a> Interview<'a> {
    pub fn open(home: &'a Home) -> app::Result<Self> {
        app::store::profile::read(home)?;
        Ok(Interview { home, file: editor::open(home)? })
    }

    pub fn tree(&self) -> &Value {
        &self.file.tree
    }

    pub fn save(&mut self, tree: Value) -> app::Result<()> {
        let saved = editor::save(self.home, tree, &self.file.version)?;
        saved.warnings.iter().filter(|new| !self.file.warnings.contains(new)).for_each(|new| note(new));
        self.file = saved;
        Ok(())
    }

    /// Asks for the value at a JSON pointer, until the profile takes the answer.
    pub fn ask(&mut self, question: &str, pointer: &str, kind: Kind) -> Asked {
        loop {
            let answer = line(question, &shown(self.tree().pointer(pointer).unwrap_or(&Value::Null), kind))?;
            let value = match (answer.as_str(), kind) {
                ("", _) => return Ok(()),
                ("-", _) => Value::Null,
                (_, Kind::Line) => json!(answer),
                (_, Kind::List(mark)) => json!(items(&answer, mark)),
                (_, Kind::ListOrNone(mark)) => match list_or_none(&answer, mark) {
                    Some(list) => json!(list),
                    None => {
                        note("Name them, or type none.");
                        continue;
                    }
                },
                (_, Kind::YesNo) => domain::profile::yes_or_no(&answer).map_or(json!(answer), Value::Bool),
            };
            let mut tree = self.tree().clone();
            set(&mut tree, pointer, value);
            match self.save(tree) {
                Err(failure) if failure.code == Code::BadInput => note(&failure.message),
                outcome => return Ok(outcome?),
            }
        }
    }
}

pub fn line(question: &str, present: &str) -> Asked<String> {
    let present = if present.is_empty() { String::new() } else { format!(" [{}]", words::clip(present, 200)) };
    let _ = write!(io::stderr(), "{}: ", harmless(&format!("{question}{present}")));
    let mut bytes = Vec::new();
    let read = io::stdin().lock().take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes).unwrap_or(0);
    if read == 0 || !io::stdin().is_terminal() {
        note("");
    }
    if read == 0 { Err(Stop::EndOfInput) } else { Ok(words::squeeze(&words::decode(&bytes))) }
}

pub fn items(answer: &str, mark: char) -> Vec<&str> {
    answer.split([mark, ';']).map(str::trim).filter(|item| !item.is_empty()).collect()
}

/// `None` for an answer that neither lists anything nor says that there is nothing, such as "yes".
fn list_or_none(answer: &str, mark: char) -> Option<Vec<&str>> {
    match domain::profile::yes_or_no(answer) {
        Some(true) => None,
        Some(false) => Some(Vec::new()),
        None if words::key(answer) == NONE => Some(Vec::new()),
        None => Some(items(answer, mark)).filter(|list| !list.is_empty()),
    }
}

fn shown(value: &Value, kind: Kind) -> String {
    match (value, kind) {
        (Value::Null, _) => String::new(),
        (Value::Bool(yes), _) => (if *yes { "yes" } else { "no" }).into(),
        (Value::String(text), _) => text.clone(),
        (Value::Array(items), Kind::ListOrNone(_)) if items.is_empty() => NONE.into(),
        (Value::Array(items), Kind::List(mark) | Kind::ListOrNone(mark)) => {
            items.iter().map(|item| shown(item, kind)).collect::<Vec<_>>().join(&format!("{mark} "))
        }
        _ => value.to_string(),
    }
}

/// Makes what is missing on the way. A number in `pointer` is a place in a list, at most one past its end.
pub fn set(tree: &mut Value, pointer: &str, value: Value) {
    let mut at = tree;
    for key in pointer.split('/').skip(1) {
        at = match key.parse::<usize>() {
            Ok(index) => {
                let mut list = at.as_array().cloned().unwrap_or_default();
                let index = index.min(list.len());
                list.resize(list.len().max(index + 1), Value::Null);
                *at = list.into();
                &mut at[index]
            }
            Err(_) => {
                if !at.is_object() {
                    *at = json!({});
                }
                &mut at[key]
            }
        };
    }
    *at = value;
}
