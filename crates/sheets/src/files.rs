//! Reading a set of files, each as its name and content say.

use protocol::transfer::DateOrder;

use crate::columns::Field;
use crate::date::{self, Written};
use crate::log::Jobs;
use crate::report::Report;
use crate::row::{DATED, Reader};
use crate::table::{self, Grid, Table};
use crate::text::file_text;
use crate::{Contents, Error, File, MOST_BYTES, MOST_FILES, MOST_ROWS, Origin, Result, Text};
use crate::{answers, delimited, markdown, preferences, queue, status, workbook};

/// Whether a file in a folder is worth reading.
pub fn is_readable(name: &str) -> bool {
    let (_, base) = place(name);
    let is_hidden = base.starts_with('.') || base.starts_with("~$");
    !is_hidden
        && [".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods", ".md", ".markdown"].iter().any(|end| base.ends_with(end))
}

/// Whether it is a note of `queue/`, and its own name in lower case.
fn place(name: &str) -> (bool, String) {
    let name = name.to_lowercase();
    let mut parts = name.rsplit(['/', '\\']);
    let base = parts.next().unwrap_or_default().replace(['_', ' '], "-");
    let is_queued = parts.next().map_or_else(|| queue::state(&base).is_some(), |folder| folder == "queue");
    (is_queued && base.ends_with(".md") && base != "readme.md", base)
}

#[derive(Default)]
struct Reading {
    contents: Contents,
    jobs: Jobs,
    report: Report,
    order: Option<DateOrder>,
}

/// `order` counts for the files whose own dates do not settle it. A file that cannot be read at all is an error if it
/// is the only one, and is listed as unread among others.
pub fn read(files: &[File], order: Option<DateOrder>) -> Result<Contents> {
    if files.len() > MOST_FILES {
        return Err(Error::past("The import", MOST_FILES, "files"));
    }
    if files.iter().map(|file| file.bytes.len() as u64).sum::<u64>() > MOST_BYTES {
        return Err(Error::past("The import", (MOST_BYTES >> 20) as usize, "MB"));
    }
    let mut sorted: Vec<&File> = files.iter().collect();
    sorted.sort_by_cached_key(|file| (place(&file.name).0, file.name.clone()));
    let mut reading = Reading { order, ..Reading::default() };
    for file in sorted {
        match reading.file(file) {
            Err(Error::Unreadable { file, problem }) if files.len() > 1 => {
                reading.report.unread(Origin::new(&file, 1).unread("", format!("It {problem}.")));
            }
            done => done?,
        }
        if reading.jobs.all.len() > MOST_ROWS {
            return Err(Error::past("The import", MOST_ROWS, "rows"));
        }
    }
    let Reading { contents, jobs, mut report, .. } = reading;
    report.unread.sort_by(|a, b| (&a.file, a.line).cmp(&(&b.file, b.line)));
    Ok(Contents { jobs: jobs.all, warnings: report.warnings(), unread: report.unread, ..contents })
}

impl Reading {
    fn file(&mut self, File { name, bytes }: &File) -> Result<()> {
        if bytes.starts_with(b"PK\x03\x04") {
            return self.grids(name, workbook::grids(name, bytes)?);
        }
        if bytes.starts_with(b"\xd0\xcf\x11\xe0") {
            return Err(Error::unreadable(name, "is an old or encrypted Excel file. Save it as xlsx or CSV"));
        }
        let text = file_text(bytes);
        if text.starts_with("%PDF-") || text.matches('\0').count() > 1 + text.len() / 1000 {
            return Err(Error::unreadable(name, "is not text. Save it as CSV in UTF-8, or as xlsx"));
        }
        let text = text.replace('\0', "");
        if text.trim().is_empty() {
            return Err(Error::unreadable(name, "is empty"));
        }
        let (is_queued, base) = place(name);
        match base.as_str() {
            _ if is_queued => self.tables(&[queue::table(name, &base, &text)], true)?,
            "profile.md" => self.contents.texts.push(Text { name: "profile.md", text }),
            "interview-stories.md" | "stories.md" => self.contents.texts.push(Text { name: "stories.md", text }),
            "outreach-preferences.md" => self.contents.preferences.extend(preferences::read(name, &text)),
            "reusable-answers.md" => {
                self.contents.answers.extend(answers::from_markdown(name, &text, &mut self.report));
                let tables = self.find(markdown::grids(name, &text)?);
                self.tables(&tables, false)?;
            }
            _ if base.ends_with(".md") || base.ends_with(".markdown") || text.starts_with('|') => {
                self.grids(name, markdown::grids(name, &text)?)?;
            }
            _ => self.grids(name, vec![delimited::grid(name, &text)?])?,
        }
        Ok(())
    }

    fn find(&mut self, grids: Vec<Grid>) -> Vec<Table> {
        grids.into_iter().flat_map(|grid| table::find(grid, &mut self.report)).collect()
    }

    fn grids(&mut self, name: &str, grids: Vec<Grid>) -> Result<()> {
        let before = self.report.unread.len();
        let tables = self.find(grids);
        if tables.is_empty() {
            self.report.unread.truncate(before);
            let problem = "has no header row with Company and Title, or Question and Answer. \
                Call the employer's column Company and the job's Title, save it, and try again";
            return Err(Error::unreadable(name, problem));
        }
        self.tables(&tables, false)
    }

    fn tables(&mut self, tables: &[Table], is_queued: bool) -> Result<()> {
        let order = settle(tables, self.order)?;
        for table in tables {
            if table.header.is_answers() {
                self.contents.answers.extend(answers::from_table(table, &mut self.report));
                continue;
            }
            let is_log = table.header.column(Field::Action).is_some();
            let mut reader = Reader::new(table, order, &mut self.report);
            let mut unread = Vec::new();
            for row in &table.rows {
                match reader.job(row) {
                    Ok(job) if is_queued => self.jobs.queue(job),
                    Ok(job) if is_log => {
                        let action = table.header.cell(&row.cells, Field::Action);
                        let is_application = action.is_none_or(|cell| status::is_application(&cell.text));
                        self.jobs.log(job, is_application);
                    }
                    Ok(job) => self.jobs.all.push(job),
                    Err(row) => unread.push(row),
                }
            }
            self.report.unread.extend(unread);
        }
        Ok(())
    }
}

/// The order of day and month in one file.
fn settle(tables: &[Table], given: Option<DateOrder>) -> Result<Option<DateOrder>> {
    let (mut told, mut doubtful, mut is_linkedins) = (Vec::new(), None, true);
    for table in tables.iter().filter(|table| !table.header.is_answers()) {
        for (line, cell) in DATED.into_iter().flat_map(|field| table.column(field)) {
            match date::read(&cell.text) {
                Some(Written::Telling(_, order)) if !told.contains(&order) => told.push(order),
                Some(Written::Either { .. }) => {
                    // A spreadsheet that saved LinkedIn's file anew has respelled its dates.
                    is_linkedins &= table.header.is_linkedins() && cell.text.to_uppercase().ends_with('M');
                    doubtful = doubtful.or(Some((table, line, cell)));
                }
                _ => {}
            }
        }
    }
    match (told.as_slice(), doubtful) {
        (_, None) => Ok(None),
        ([order], _) => Ok(Some(*order)),
        ([], _) if is_linkedins => Ok(Some(DateOrder::MonthFirst)),
        _ if given.is_some() => Ok(given),
        (_, Some((table, line, cell))) => {
            Err(Error::AmbiguousDate { file: table.name.clone(), line, value: cell.text.clone() })
        }
    }
}
