//! Lists of jobs, and the full-text index behind a search.

use std::collections::HashSet;

use domain::job::{Job, JobId, Status};
use protocol::jobs::{JobList, Sort};
use rusqlite::types::ToSql;
use rusqlite::{Connection, params_from_iter};

use crate::columns::{Json, Word, first, rows};
use crate::search_queue::ID_MASK;
use crate::{Result, Tracker, companies, jobs, records};

const MOST_WORDS: usize = 32;
const MOST_ENDINGS: usize = 16;
const INDEXED_PREFIX: usize = 3;
const BATCH: usize = 2000;

/// Indexing waits for the end of the transaction: between other statements, FTS5 writes a segment for every row.
pub fn flush(db: &Connection) -> Result<()> {
    let mut places: Vec<i64> = rows(db, "DELETE FROM temp.unindexed RETURNING place", [], |row| row.get(0))?;
    places.sort_unstable();
    for some in places.chunks(BATCH) {
        let texts = some
            .iter()
            .map(|place| Ok((place, words_of(db, JobId::new(place & ID_MASK))?)))
            .collect::<Result<Vec<_>>>()?;
        let sql = "INSERT OR REPLACE INTO search (rowid, words) SELECT value ->> 0, value ->> 1 FROM json_each(?1)";
        db.prepare_cached(sql)?.execute([Json(texts)])?;
    }
    Ok(())
}

fn words_of(db: &Connection, id: JobId) -> Result<String> {
    let job = jobs::entry(db, id)?;
    let mut texts = vec![job.company, job.title];
    texts.extend([job.location, job.source].into_iter().flatten());
    texts.extend(
        jobs::posting(db, id)?
            .into_iter()
            .flat_map(|posting| [posting.company, posting.title, Some(posting.text)].into_iter().flatten()),
    );
    texts.extend(records::notes(db, id)?.into_iter().map(|note| note.text));
    texts.extend(records::contacts(db, id)?.into_iter().flat_map(|who| [who.name, who.email.unwrap_or_default()]));
    let (spaced, mut seen) = (spaced(&texts.join("\n")), HashSet::new());
    Ok(spaced.split_whitespace().filter(|term| seen.insert(*term)).collect::<Vec<_>>().join(" "))
}

/// Folded words. Scripts that are written without spaces give a term for each character.
fn spaced(text: &str) -> String {
    let is_unspaced = |c: char| matches!(c, '\u{e00}'..='\u{e7f}' | '\u{3040}'..='\u{9fff}' | '\u{ac00}'..='\u{d7af}');
    domain::rule::About::Title.key(text).chars().fold(String::with_capacity(text.len()), |mut spaced, c| {
        match c {
            c if is_unspaced(c) => spaced.extend([' ', c, ' ']),
            c if c.is_alphanumeric() => spaced.push(c),
            _ => spaced.push(' '),
        }
        spaced
    })
}

fn terms(text: &str) -> Vec<String> {
    spaced(text).split_whitespace().map(str::to_owned).collect()
}

/// The indexed words that begin with `start`, unless there are many.
fn endings(db: &Connection, start: &str) -> Result<Option<Vec<String>>> {
    db.execute_batch("CREATE VIRTUAL TABLE IF NOT EXISTS temp.terms USING fts5vocab (main, search, instance)")?;
    let mut found: Vec<String> = Vec::new();
    while found.len() <= MOST_ENDINGS {
        let from = found.last().map_or_else(|| start.to_owned(), |last| format!("{last}\u{1}"));
        match first::<String>(db, "SELECT term FROM temp.terms WHERE term >= ?1", [from])? {
            Some(term) if term.starts_with(start) => found.push(term),
            _ => return Ok(Some(found).filter(|found| !found.is_empty())),
        }
    }
    Ok(None)
}

/// Every word must occur, and the last may be unfinished. Nothing in it is syntax.
fn expression(db: &Connection, search: &str) -> Result<Option<String>> {
    let mut terms: Vec<String> = terms(search).into_iter().take(MOST_WORDS).collect();
    let Some(last) = terms.pop() else { return Ok(None) };
    let quoted = |terms: &[String]| terms.iter().map(|term| format!("\"{term}\"")).collect::<Vec<_>>();
    // For a prefix that has no index of its own, FTS5 gathers every hit before it gives the first.
    let whole = if last.chars().count() > INDEXED_PREFIX { endings(db, &last)? } else { None };
    let last = whole.map_or_else(|| format!("\"{last}\"*"), |words| format!("({})", quoted(&words).join(" OR ")));
    Ok(Some([quoted(&terms), vec![last]].concat().join(" AND ")))
}

pub fn list(db: &Connection, filter: &JobList) -> Result<Vec<Job>> {
    let mut tests = vec!["merged_into IS NULL".to_owned()];
    let mut values: Vec<Box<dyn ToSql>> = Vec::new();
    let search = filter
        .search
        .as_deref()
        .filter(|search| !search.trim().is_empty())
        .map(|search| expression(db, search))
        .transpose()?;
    if let Some(words) = &search {
        let Some(words) = words else { return Ok(Vec::new()) };
        tests.push("search MATCH ?".into());
        values.push(Box::new(words.clone()));
    }
    let mut statuses = filter.status.clone();
    if statuses.is_empty() && !filter.all {
        statuses.extend(Status::ALL.into_iter().filter(|status| *status <= Status::Offer));
    }
    if !statuses.is_empty() {
        let test = format!("status IN ({})", vec!["?"; statuses.len()].join(", "));
        // A search may hit every job, and should not have to read each to learn its status.
        let sifted = format!("search.rowid & {ID_MASK} IN (SELECT id FROM roles WHERE {test} AND merged_into IS NULL)");
        tests.push(if search.is_some() && statuses.len() == 1 { sifted } else { test });
        values.extend(statuses.into_iter().map(|status| Box::new(Word(status)) as Box<dyn ToSql>));
    }
    if let Some(name) = &filter.company {
        tests.push("company_key = ?".into());
        values.push(Box::new(companies::canonical(db, &words::company_key(name))?));
    }
    if let Some(source) = &filter.source {
        tests.push("source = ?".into());
        values.push(Box::new(source.clone()));
    }
    if let Some(score) = filter.min_score {
        tests.push("+score >= ?".into());
        values.push(Box::new(score));
    }
    let order = match filter.sort {
        None if search.is_some() => "search.rowid DESC",
        None | Some(Sort::Updated) => "updated DESC, id DESC",
        Some(Sort::Added) => "added DESC, id DESC",
        Some(Sort::Applied) => "applied DESC, id DESC",
        Some(Sort::Score) => "score DESC, id DESC",
        Some(Sort::Company) => "company_key, title_key, id",
        Some(Sort::Title) => "title_key, id",
    };
    values.push(Box::new(filter.limit.map_or(-1, i64::from)));
    values.push(Box::new(filter.offset.unwrap_or(0)));
    let joined = format!("JOIN search ON id = search.rowid & {ID_MASK}");
    let joined = if search.is_some() { &joined } else { "" };
    // With a bare parameter for its limit, SQLite compiles the statement anew each time.
    let clauses = format!("{joined} WHERE {} ORDER BY {order} LIMIT +? OFFSET ?", tests.join(" AND "));
    jobs::select(db, &clauses, params_from_iter(values))
}

impl Tracker {
    pub fn list(&self, filter: &JobList) -> Result<Vec<Job>> {
        list(&self.db, filter)
    }

    /// Where jobs were found, in the order of the alphabet.
    pub fn sources(&self) -> Result<Vec<String>> {
        let sql = "WITH RECURSIVE found (name) AS (
                SELECT '' UNION ALL SELECT (SELECT min(source) FROM roles WHERE source > name) FROM found
                WHERE name IS NOT NULL LIMIT 201)
            SELECT name FROM found WHERE name <> ''";
        rows(&self.db, sql, [], |row| row.get(0))
    }
}
