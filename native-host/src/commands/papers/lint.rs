use protocol::papers::Lint;
use protocol::writing::Remark;
use writing::{Kind, Letter};

use super::{is_error, lint_rules};
use crate::Result;
use crate::host::Host;
use crate::store::brought;
use crate::table::{Handle, Show};
use crate::terminal::or_else;

const MOST_BYTES: u64 = 1 << 20;

impl Handle for Lint {
    fn handle(self, host: &mut Host) -> Result<Vec<Remark>> {
        let text = words::with_unix_lines(&brought::text(&self.file, MOST_BYTES)?);
        let name = self.file.file_stem().unwrap_or_default().to_string_lossy();
        let is_cv = ["cv", "resume", "lebenslauf"].iter().any(|word| words::mentions(&name, word));
        let kind = if is_cv && Letter::parse(&text).subject.is_empty() { Kind::Cv } else { Kind::Letter };
        Ok(writing::lint(&text, kind, &lint_rules(&host.home()?)?))
    }
}

pub fn rows(remarks: &[Remark]) -> String {
    let row = |remark: &Remark| {
        let weight = if is_error(remark) { "error" } else { "warning" };
        format!("Line {}, {weight} ({}): {}", remark.line, remark.rule, words::squeeze(&remark.in_words()))
    };
    remarks.iter().map(row).collect::<Vec<_>>().join("\n")
}

impl Show for Lint {
    fn show(remarks: &Vec<Remark>) -> String {
        or_else(rows(remarks), "Nothing to remark on.")
    }

    fn succeeded(remarks: &Vec<Remark>) -> bool {
        !remarks.iter().any(is_error)
    }
}
