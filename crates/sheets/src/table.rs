//! Finding the tables among a file's rows.

use crate::cell::Cell;
use crate::columns::{Field, Header};
use crate::report::Report;
use crate::{Error, MOST_BYTES, MOST_CELLS, MOST_ROWS, Origin, Result};

#[derive(Debug, Default)]
pub struct Row {
    pub line: u32,
    pub cells: Vec<Cell>,
    /// Why it cannot be trusted.
    pub fault: Option<&'static str>,
}

impl Row {
    pub fn new(line: u32, cells: Vec<Cell>) -> Self {
        Row { line, cells, fault: None }
    }

    fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().filter(|cell| !cell.is_empty()).map(|cell| cell.text.as_str())
    }

    pub fn text(&self) -> String {
        self.filled().collect::<Vec<_>>().join(" | ")
    }
}

/// What has been read of one file, held against the limits as it grows.
pub struct Tally<'a> {
    pub name: &'a str,
    rows: usize,
    cells: usize,
    bytes: usize,
}

impl<'a> Tally<'a> {
    pub fn new(name: &'a str) -> Self {
        Tally { name, rows: 0, cells: 0, bytes: 0 }
    }

    /// A workbook can repeat one long text in every cell, so the bytes are counted too.
    pub fn add(&mut self, rows: usize, cells: usize, bytes: usize) -> Result<()> {
        (self.rows, self.cells, self.bytes) = (self.rows + rows, self.cells + cells, self.bytes + bytes);
        let most_text = 2 * (MOST_BYTES >> 20) as usize;
        let limits = [
            (self.rows, MOST_ROWS, "rows"),
            (self.cells, MOST_CELLS, "cells"),
            (self.bytes >> 20, most_text, "MB of text"),
        ];
        let past = limits.into_iter().find(|(count, most, _)| count > most);
        past.map_or(Ok(()), |(_, most, things)| Err(Error::past(self.name, most, things)))
    }
}

/// A CSV file, a worksheet or a Markdown table.
pub struct Grid {
    pub name: String,
    pub rows: Vec<Row>,
}

pub struct Table {
    pub name: String,
    pub header: Header,
    pub rows: Vec<Row>,
}

impl Table {
    pub fn column(&self, field: Field) -> impl Iterator<Item = (u32, &Cell)> {
        let at = self.header.column(field);
        self.rows.iter().filter_map(move |row| Some((row.line, row.cells.get(at?).filter(|cell| !cell.is_empty())?)))
    }
}

/// A header may come again, or a new one follow. One cell alone above the first is a title.
pub fn find(grid: Grid, report: &mut Report) -> Vec<Table> {
    let mut tables: Vec<Table> = Vec::new();
    let mut above = Vec::new();
    for row in grid.rows.into_iter().filter(|row| row.filled().next().is_some()) {
        let origin = || Origin::new(&grid.name, row.line);
        if let Some(fault) = row.fault {
            report.unread(origin().unread(&row.text(), fault));
            continue;
        }
        match (Header::of(&row.cells), tables.last_mut()) {
            (Some(header), Some(table)) if header.names == table.header.names => {}
            (Some(header), _) => tables.push(Table { name: grid.name.clone(), header, rows: Vec::new() }),
            (None, Some(table)) if row.cells.iter().skip(table.header.names.len()).any(|cell| !cell.is_empty()) => {
                let reason = "It has more cells than the header, so its columns may have slipped.";
                report.unread(origin().unread(&row.text(), reason));
            }
            (None, Some(table)) => table.rows.push(row),
            (None, None) => above.push(row),
        }
    }
    if let (Some(first), true) = (above.first(), tables.is_empty()) {
        let reason = format!("No row of these {} names the columns, such as Company and Title.", above.len());
        report.unread(Origin::new(&grid.name, first.line).unread(&first.text(), reason));
        return tables;
    }
    for row in above.iter().filter(|row| row.filled().count() > 1) {
        report.unread(Origin::new(&grid.name, row.line).unread(&row.text(), "It stands above the header."));
    }
    tables
}
