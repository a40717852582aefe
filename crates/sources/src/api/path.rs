//! Places in JSON, written as `data.jobs.0.title`. A name after a list applies to each of its items.

use serde_json::Value;

const MOST_DEPTH: usize = 6;
const MOST_PATHS: usize = 2000;

fn steps(path: &str) -> impl Iterator<Item = &str> {
    path.split('.').filter(|step| !step.is_empty())
}

pub fn all<'a>(json: &'a Value, path: &str) -> Vec<&'a Value> {
    steps(path).fold(vec![json], |found, step| {
        let within = |json: &'a Value| match (json, step.parse::<usize>()) {
            (Value::Array(items), Ok(index)) => Vec::from_iter(items.get(index)),
            (Value::Array(items), Err(_)) => items.iter().filter_map(|item| item.get(step)).collect(),
            _ => Vec::from_iter(json.get(step)),
        };
        found.into_iter().flat_map(within).collect()
    })
}

fn scalar(json: &Value) -> Option<String> {
    match json {
        Value::String(text) => crate::json::some(text),
        Value::Number(number) => Some(number.to_string()),
        _ => None,
    }
}

/// An empty path has none.
pub fn texts(json: &Value, path: &str) -> Vec<String> {
    let found = if path.is_empty() { Vec::new() } else { all(json, path) };
    let items = found.into_iter().flat_map(|json| json.as_array().map_or(std::slice::from_ref(json), Vec::as_slice));
    items.filter_map(scalar).collect()
}

pub fn text(json: &Value, path: &str) -> Option<String> {
    texts(json, path).into_iter().next()
}

/// Every path in it with its value, the shallowest first. Of a list, only the first item is looked into.
pub fn every(json: &Value) -> Vec<(String, &Value)> {
    let mut found = vec![(String::new(), json)];
    let mut at = 0;
    while let Some((path, json)) = found.get(at).filter(|_| found.len() < MOST_PATHS).cloned() {
        let object = json.as_array().and_then(|items| items.first()).unwrap_or(json).as_object();
        let members = object.filter(|_| steps(&path).count() < MOST_DEPTH).into_iter().flatten().take(MOST_PATHS);
        found.extend(
            members.map(|(name, value)| (if path.is_empty() { name.clone() } else { format!("{path}.{name}") }, value)),
        );
        at += 1;
    }
    found
}

/// `None` takes the member out.
pub fn set(json: &mut Value, path: &str, value: Option<Value>) -> Option<()> {
    let (folder, name) = path.rsplit_once('.').unwrap_or(("", path));
    let parent = steps(folder).try_fold(json, |json, step| first_of(json)?.get_mut(step))?;
    let members = first_of(parent)?.as_object_mut()?;
    match value {
        Some(value) => members.insert(name.to_owned(), value),
        None => members.remove(name),
    };
    Some(())
}

fn first_of(json: &mut Value) -> Option<&mut Value> {
    if json.is_array() { json.get_mut(0) } else { Some(json) }
}

/// `jobTitle`, `job_title` and `job.title` are spelt alike.
pub fn plain(name: &str) -> String {
    name.chars().filter(char::is_ascii_alphanumeric).collect::<String>().to_lowercase()
}

/// The path that best fits one of `names`, of which the first is the likeliest.
pub fn named<'a>(paths: impl IntoIterator<Item = &'a str>, names: &str) -> Option<&'a str> {
    let rank = |path: &str| {
        let steps: Vec<String> = steps(path).map(plain).collect();
        let skipped = |name| (0..steps.len()).find(|skip| steps[*skip..].concat() == name);
        names.split_whitespace().enumerate().filter_map(|(order, name)| Some((skipped(name)?, order))).min()
    };
    paths.into_iter().filter_map(|path| Some((rank(path)?, path))).min_by_key(|(rank, _)| *rank).map(|(_, path)| path)
}
