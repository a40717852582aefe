//! Names that may be one company's. They are only ever proposed.

use protocol::companies::Namesakes;
use rusqlite::{Connection, params};

use crate::Result;
use crate::columns::{first, rows};

const UNTELLING: &str = "the der die das la le el and of group gruppe holding holdings international global";
/// How many names on either side in the alphabet a new one is compared with.
const NEIGHBOURS: u32 = 12;

pub fn telling(key: &str) -> Vec<&str> {
    let words: Vec<&str> = key.split(' ').filter(|word| !UNTELLING.split(' ').any(|known| known == *word)).collect();
    if words.is_empty() { key.split(' ').collect() } else { words }
}

pub fn stem(key: &str) -> String {
    telling(key).concat()
}

/// One begins the other word for word, or they differ by spacing or by one slip in a long name.
fn are_near(one: &str, other: &str) -> bool {
    let (words, others) = (telling(one), telling(other));
    let (stem, other_stem) = (words.concat(), others.concat());
    let digits = |stem: &str| stem.chars().filter(char::is_ascii_digit).collect::<String>();
    let is_slip = stem.len().min(other_stem.len()) >= 7
        && stem.len().abs_diff(other_stem.len()) <= 1
        && digits(&stem) == digits(&other_stem)
        && strsim::osa_distance(&stem, &other_stem) == 1;
    words.starts_with(&others) || others.starts_with(&words) || stem == other_stem || is_slip
}

/// The known names near `key`, which need not be known itself.
fn near(db: &Connection, key: &str) -> Result<Vec<String>> {
    let sql = "SELECT * FROM (SELECT key FROM companies WHERE stem >= ?1 ORDER BY stem LIMIT ?3)
        UNION SELECT * FROM (SELECT key FROM companies WHERE stem < ?1 ORDER BY stem DESC LIMIT ?3)
        UNION SELECT key FROM companies WHERE stem = ?2";
    let mut keys = rows(db, sql, params![stem(key), telling(key).first(), NEIGHBOURS], |row| row.get::<_, String>(0))?;
    keys.retain(|other| other != key && are_near(key, other));
    Ok(keys)
}

pub fn propose(db: &Connection, key: &str) -> Result<()> {
    near(db, key)?.iter().take(3).try_for_each(|other| propose_pair(db, key, other))
}

pub fn propose_pair(db: &Connection, key: &str, other: &str) -> Result<()> {
    let sql = "INSERT OR IGNORE INTO namesakes (key, other) VALUES (?1, ?2)";
    Ok(db.prepare_cached(sql)?.execute([key, other]).map(drop)?)
}

pub fn set_apart(db: &Connection, one: &str, other: &str) -> Result<()> {
    let sql = "INSERT OR REPLACE INTO namesakes VALUES (?1, ?2, 1), (?2, ?1, 1)";
    Ok(db.execute(sql, [one, other]).map(drop)?)
}

pub fn are_apart(db: &Connection, one: &str, other: &str) -> Result<bool> {
    Ok(first(db, "SELECT apart FROM namesakes WHERE key = ?1 AND other = ?2", [one, other])?.unwrap_or(false))
}

/// The other companies that `key` may be, as long as the person has not said.
pub fn unsettled(db: &Connection, key: &str) -> Result<Vec<String>> {
    let mut keys = Vec::new();
    for other in near(db, key)? {
        let other = super::canonical(db, &other)?;
        if other != key && !are_apart(db, key, &other)? {
            keys.push(other);
        }
    }
    Ok(keys)
}

/// The latest first.
pub fn namesakes(db: &Connection, most: u32) -> Result<Vec<Namesakes>> {
    // A sweep meets many companies that the person never has to do with.
    let is_stray = |name: &str| {
        let jobs = format!("SELECT 1 FROM roles WHERE company_key = {name}.key");
        format!(
            "({name}.no_cold_apply IS NULL AND EXISTS ({jobs}) AND NOT EXISTS ({jobs}
                AND (reached > 2 OR NOT EXISTS (SELECT 1 FROM listings WHERE role = roles.id))))"
        )
    };
    let sql = format!(
        "SELECT one.name, two.name FROM namesakes pair
        JOIN companies one ON one.key = pair.key JOIN companies two ON two.key = pair.other
        WHERE NOT apart AND coalesce(one.alias_of, one.key) <> coalesce(two.alias_of, two.key) AND NOT EXISTS (
            SELECT 1 FROM namesakes said WHERE said.apart
                AND said.key = coalesce(one.alias_of, one.key) AND said.other = coalesce(two.alias_of, two.key))
            AND NOT ({} OR {})
        ORDER BY pair.rowid DESC LIMIT ?1",
        is_stray("one"),
        is_stray("two")
    );
    rows(db, &sql, [most], |row| Ok(Namesakes { name: row.get(0)?, other: row.get(1)? }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn near_names() {
        let check = |one, other| are_near(&words::company_key(one), &words::company_key(other));
        let near = [("The Flex", "Flex Living"), ("Delivery Hero", "DeliveryHero"), ("Northgate", "Nortghate")];
        let far =
            [("Deutsche Bank", "Deutsche Bahn"), ("Flex", "Flexport"), ("The Flex", "The Gym"), ("楽天", "Яндекс")];
        assert!(near.iter().all(|(one, other)| check(one, other)));
        assert!(!far.iter().any(|(one, other)| check(one, other)));
    }
}
