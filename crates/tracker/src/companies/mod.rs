//! Which names are one company, and the person's marks on it.

mod near;
mod sites;

use domain::job::{Job, JobId, Sighting};
pub use near::{namesakes, unsettled};
use protocol::companies::{Company, CompanyList, CompanySet};
use rusqlite::{Connection, params};
pub use sites::sites;
use words::{Finding, company_key};

use crate::columns::{first, given, rows, within};
use crate::names::{LONGEST_NAME, Names};
use crate::{Error, Result, Tracker, duplicates, jobs};

const MOST_LISTED: u32 = 500;
/// The keys of company `?1` under all its names.
const NAMES: &str = "(SELECT ?1 UNION SELECT key FROM companies WHERE alias_of = ?1)";

pub fn canonical(db: &Connection, key: &str) -> Result<String> {
    let alias_of: Option<String> = first(db, "SELECT alias_of FROM companies WHERE key = ?1", [key])?.flatten();
    Ok(alias_of.unwrap_or_else(|| key.to_owned()))
}

/// Whether a company's domain may list the jobs of `key` as another employer's: it is a public body's, or `key` has a
/// site of its own.
fn may_be_a_guest(db: &Connection, key: &str, owner: &str, site: &str) -> Result<bool> {
    let was_told = !sites::may_claim(owner, site);
    let shares_its_name = near::telling(owner).first().is_some_and(|word| near::telling(key).contains(word));
    let has_a_site = first::<u8>(db, "SELECT 1 FROM company_sites WHERE company = ?1", [key])?.is_some();
    Ok(!site.contains(':') && !was_told && !shares_its_name && (has_a_site || sites::hosts_others(owner, site)))
}

/// The other company that owns one of `sites`, unless the person has told the two apart.
fn owner(db: &Connection, key: &str, sites: &[String]) -> Result<Finding<String>> {
    let (own, mut found) = (canonical(db, key)?, Finding::Unknown);
    for site in sites {
        let Some(named) = first::<String>(db, "SELECT company FROM company_sites WHERE site = ?1", [site])? else {
            continue;
        };
        let owner = canonical(db, &named)?;
        if owner == own || near::are_apart(db, &own, &owner)? {
            continue;
        }
        if !may_be_a_guest(db, key, &named, site)? {
            return Ok(Finding::Certain(owner));
        }
        found = Finding::Likely(owner, "the site may list other employers' jobs");
    }
    Ok(found)
}

/// The key that a job's company would get. Writes nothing.
pub fn identify(db: &Connection, sighting: &Sighting) -> Result<Option<String>> {
    let Some(key) = Names::of(&sighting.posting).employer().map(company_key) else { return Ok(None) };
    match owner(db, &key, &sites(sighting))? {
        Finding::Certain(owner) => Ok(Some(owner)),
        _ => canonical(db, &key).map(Some),
    }
}

/// Notes that `name` was seen on `sites`, and returns its company's key.
pub fn register(db: &Connection, name: &str, sites: &[String]) -> Result<String> {
    let key = company_key(name);
    let sql = "INSERT OR IGNORE INTO companies (key, name, stem) VALUES (?1, ?2, ?3)";
    if db.prepare_cached(sql)?.execute([&key, name, &near::stem(&key)])? > 0 {
        near::propose(db, &key)?;
    }
    match owner(db, &key, sites)? {
        Finding::Certain(owner) => join(db, &canonical(db, &key)?, &owner)?,
        likely => likely.value().map_or(Ok(()), |owner| near::propose_pair(db, &key, owner))?,
    }
    for site in sites.iter().filter(|site| sites::may_claim(&key, site)) {
        db.prepare_cached("INSERT OR IGNORE INTO company_sites VALUES (?1, ?2)")?.execute([site, &key])?;
    }
    canonical(db, &key)
}

/// Gives a job another company. The sites that it was seen on go with it.
pub fn rename(db: &Connection, job: &Job, name: &str) -> Result<()> {
    let old = jobs::company_key(db, job.id)?;
    let sites = sites(&Sighting { posting: jobs::as_posting(db, job)?, form_url: None });
    for site in &sites {
        db.execute("DELETE FROM company_sites WHERE site = ?1 AND company = ?2", [site, &company_key(&job.company)])?;
    }
    let key = (!words::is_anonymous(name)).then(|| register(db, name, &sites)).transpose()?;
    db.execute("UPDATE roles SET company_key = ?2 WHERE id = ?1", params![job.id, key])?;
    old.map_or(Ok(()), |old| forget_if_unused(db, &old))
}

fn join(db: &Connection, alias: &str, company: &str) -> Result<()> {
    if alias == company {
        return Ok(());
    }
    db.execute("UPDATE companies SET alias_of = ?2 WHERE key = ?1 OR alias_of = ?1", [alias, company])?;
    let sql = "UPDATE roles SET company_key = ?2 WHERE company_key = ?1 RETURNING id";
    rows(db, sql, [alias, company], |row| row.get(0))?.into_iter().try_for_each(|job| duplicates::propose(db, job))
}

fn part(db: &Connection, one: &str, other: &str) -> Result<()> {
    let company = canonical(db, one)?;
    if one == other {
        return Err(Error::BadInput("Those two names differ only in case, accents or legal form."));
    }
    if company == canonical(db, other)? {
        let alias = if other == company { one } else { other };
        db.execute("UPDATE companies SET alias_of = NULL WHERE key = ?1", [alias])?;
        let sql = "SELECT id, company FROM roles WHERE company_key = ?1";
        for (job, name) in rows(db, sql, [&company], |row| <(JobId, String)>::try_from(row))? {
            if company_key(&name) == alias {
                db.execute("UPDATE roles SET company_key = ?2 WHERE id = ?1", params![job, alias])?;
                db.execute("DELETE FROM twins WHERE NOT apart AND (role = ?1 OR older = ?1)", [job])?;
            }
        }
    }
    near::set_apart(db, &canonical(db, one)?, &canonical(db, other)?)
}

pub fn aliases(db: &Connection, key: &str) -> Result<Vec<String>> {
    rows(db, "SELECT name FROM companies WHERE alias_of = ?1 ORDER BY key", [key], |row| row.get(0))
}

pub fn describe(db: &Connection, key: &str) -> Result<Company> {
    let mark = format!("SELECT group_concat(no_cold_apply, '; ') FROM companies WHERE key IN {NAMES}");
    let sites = format!("SELECT site FROM company_sites WHERE company IN {NAMES} ORDER BY site");
    let jobs = "SELECT count(*) FROM roles WHERE company_key = ?1 AND merged_into IS NULL";
    Ok(Company {
        name: first(db, "SELECT name FROM companies WHERE key = ?1", [key])?.unwrap_or_default(),
        no_cold_apply: first(db, &mark, [key])?.flatten(),
        aliases: aliases(db, key)?,
        sites: rows(db, &sites, [key], |row| row.get(0))?,
        jobs: first(db, jobs, [key])?.unwrap_or(0),
    })
}

/// A company that has no job left, and of which the person has said nothing.
pub fn forget_if_unused(db: &Connection, key: &str) -> Result<()> {
    let company = describe(db, key)?;
    if company.jobs == 0 && company.no_cold_apply.is_none() && company.aliases.is_empty() {
        db.execute("DELETE FROM companies WHERE key = ?1", [key])?;
        db.execute("DELETE FROM company_sites WHERE company = ?1", [key])?;
        db.execute("DELETE FROM namesakes WHERE key = ?1 OR other = ?1", [key])?;
    }
    Ok(())
}

impl Tracker {
    pub fn set_company(&mut self, change: &CompanySet) -> Result<Company> {
        let named = |name: &str| given(Some(name)).ok_or(Error::BadInput("A company needs a name."));
        self.write(|db| {
            let note = |name: &str| register(db, &words::clip(&named(name)?, LONGEST_NAME), &[]);
            let key = note(&change.name)?;
            if let Some(alias) = &change.alias {
                join(db, &note(alias)?, &key)?;
            }
            if let Some(other) = &change.apart {
                note(other)?;
                part(db, &company_key(&change.name), &company_key(other))?;
            }
            let key = canonical(db, &company_key(&change.name))?;
            if let Some(domain) = &change.domain {
                let site = sites::domain(domain).ok_or(Error::BadInput("Write a domain like acme.com."))?;
                db.execute("INSERT OR REPLACE INTO company_sites VALUES (?1, ?2)", [&site, &key])?;
            }
            if change.allow {
                db.execute(&format!("UPDATE companies SET no_cold_apply = NULL WHERE key IN {NAMES}"), [&key])?;
            } else if let Some(reason) = &change.no_cold_apply {
                // On the name that was given, which takes it along if the names are parted.
                let reason = words::squeeze(within(Some(reason))?.unwrap_or_default());
                db.execute(
                    "UPDATE companies SET no_cold_apply = ?2 WHERE key = ?1",
                    [company_key(&change.name), reason],
                )?;
            }
            describe(db, &key)
        })
    }

    pub fn companies(&self, filter: &CompanyList) -> Result<Vec<Company>> {
        let sql = "SELECT coalesce(alias_of, key) AS company, max(no_cold_apply IS NOT NULL OR alias_of IS NOT NULL) AS marked
            FROM companies GROUP BY company HAVING max(instr(key, ?1)) AND marked >= ?2 ORDER BY marked DESC, company
            LIMIT ?3";
        let wanted = filter.name.as_deref().map(company_key).unwrap_or_default();
        let keys = rows(&self.db, sql, params![wanted, filter.marked, MOST_LISTED], |row| row.get::<_, String>(0))?;
        keys.iter().map(|key| describe(&self.db, key)).collect()
    }
}
