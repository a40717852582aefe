//! A workbook's tab that is named after a status, as one more column of its table.

use protocol::import::ColumnMeaning as Meaning;
use words::Finding;

use crate::cell::Cell;
use crate::choices::Choices;
use crate::columns::Column;
use crate::report::Report;
use crate::table::Table;
use crate::{Origin, status};

const HEADING: &str = "Tab name";

pub fn add_as_status(table: &mut Table, choices: &Choices, report: &mut Report) {
    let Table { name, tab, header, rows } = table;
    let Some(tab) = tab.as_deref().filter(|tab| status::read(tab).value().is_some()) else { return };
    if header.is_answers() || header.needs_columns() {
        return;
    }
    let width = header.columns.len();
    let mut is_used = false;
    for row in rows {
        if header.cell(&row.cells, Meaning::Status).is_some() {
            let message = format!("The row has its own status, so the tab's name \"{tab}\" does not count.");
            report.warn(&Origin::new(name, row.line), message);
        } else if row.cells.iter().filter(|cell| !cell.is_empty()).count() > 1 {
            row.cells.resize(width, Cell::default());
            row.cells.push(Cell::plain(tab));
            is_used = true;
        }
    }
    if is_used {
        let chosen = choices.column(name, HEADING).map(|(_, meaning)| meaning);
        header.columns.push(Column {
            label: HEADING.into(),
            name: HEADING.into(),
            heading: Finding::Unknown,
            meaning: chosen.unwrap_or(Meaning::Status),
            likely: None,
            reason: None,
            is_chosen: chosen.is_some(),
        });
    }
}
