//! Every cell of a row that its job's fields do not hold.

use protocol::jobs::Status;

use crate::cell::Cell;
use crate::columns::{Field, Header};
use crate::report::Report;
use crate::status::{self, Said};
use crate::table::Row;
use crate::{Job, date, paragraphs};

enum Fate {
    Held,
    Noted,
    /// Noted, and reported as not understood as this.
    Unclear(&'static str),
}

pub fn of(header: &Header, row: &Row, job: &Job, status: Said, report: &mut Report) -> Vec<String> {
    let mut notes = Vec::new();
    let columns = row.cells.iter().zip(&header.fields).zip(&header.names);
    for ((cell, field), name) in columns.filter(|((cell, _), _)| !cell.is_empty()) {
        match fate(*field, cell, job, status) {
            Fate::Held => continue,
            Fate::Noted => {}
            Fate::Unclear(what) => {
                let text = words::clip(&words::squeeze(&cell.text), 60);
                report.warn(&job.origin, format!("The {what} \"{text}\" was not understood, and is kept as a note."));
            }
        }
        let is_bare = name.is_empty() || *field == Some(Field::Notes);
        let note = if is_bare { cell.with_link() } else { format!("{name}: {}", cell.with_link()) };
        notes.extend(paragraphs(&note).map(str::to_owned));
    }
    notes
}

fn fate(field: Option<Field>, cell: &Cell, job: &Job, status: Said) -> Fate {
    let held_if = |is_held| if is_held { Fate::Held } else { Fate::Noted };
    let read_if = |is_read: bool, what| if is_read || cell.mark().is_some() { Fate::Held } else { Fate::Unclear(what) };
    let dated = |held: Option<_>| match held {
        None if date::read(&cell.text).is_some() => Fate::Noted,
        held => read_if(held.is_some(), "date"),
    };
    match field {
        Some(Field::Company | Field::Title | Field::Location | Field::Source) => {
            held_if(cell.link.is_none() || cell.link == job.url)
        }
        Some(Field::Counter) => held_if(cell.text.parse::<u32>().is_ok()),
        Some(Field::Url) => read_if(cell.url().is_some(), "address"),
        Some(Field::Score) => read_if(job.score.is_some(), "score"),
        Some(Field::Status) => {
            let is_vague = status == Said { open: true, ..Said::default() } && job.status == Status::Found;
            let is_lost = (status == Said::default() || is_vague) && job.words.is_some();
            if is_lost { Fate::Unclear("status") } else { Fate::Held }
        }
        Some(Field::Outcome) if status::read(&cell.text) == Said::default() && cell.mark().is_none() => {
            Fate::Unclear("outcome")
        }
        Some(Field::Outcome) => held_if(job.ending.is_some_and(|ending| cell.text.eq_ignore_ascii_case(ending.name()))),
        Some(Field::Reached) => held_if(cell.text == job.reached.name()),
        Some(Field::Added) => dated(job.dates.added),
        Some(Field::Applied) => dated(job.dates.applied),
        Some(Field::Responded) => dated(job.dates.responded),
        Some(Field::Interviewed) => dated(job.dates.interviewed),
        Some(Field::Offered) => dated(job.dates.offered),
        Some(Field::Ended) => dated(job.dates.ended),
        Some(Field::Response) => {
            let is_only_a_date = date::read(&cell.text).is_some() && cell.text.len() <= 25;
            held_if(is_only_a_date && status::read(&cell.text) == Said::default())
        }
        _ => held_if(cell.link.is_none() && cell.text.chars().all(|c| "-–—".contains(c))),
    }
}
