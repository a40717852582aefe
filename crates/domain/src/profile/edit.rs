//! A change to one fact in the profile's JSON tree, which leaves the rest of the file as it is.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::profile::Profile;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Edit {
    /// `path` has the keys from the root down. `null` removes the last.
    Set {
        path: Vec<String>,
        value: Value,
    },
    /// Puts an item at the end of the list at `path`, unless it is there.
    Add {
        path: Vec<String>,
        item: Value,
    },
    AddSkill(String),
}

fn set(tree: &mut Value, path: &[String], value: Value) {
    let Some((key, rest)) = path.split_first() else { return *tree = value };
    if let Some(item) = key.parse().ok().and_then(|at: usize| tree.get_mut(at)) {
        return set(item, rest, value);
    }
    if !tree.is_object() {
        *tree = Map::new().into();
    }
    match tree.as_object_mut() {
        Some(map) if rest.is_empty() && value.is_null() => map.retain(|other, _| other != key),
        Some(map) => set(map.entry(key).or_insert(Value::Null), rest, value),
        None => {}
    }
}

fn list_at(tree: &Value, path: &[String]) -> Vec<Value> {
    let found = path.iter().try_fold(tree, |tree, key| tree.get(key));
    found.and_then(Value::as_array).cloned().unwrap_or_default()
}

fn owned(path: &[&str]) -> Vec<String> {
    path.iter().map(|key| (*key).to_owned()).collect()
}

impl Edit {
    pub fn set(path: &[&str], value: impl Into<Value>) -> Edit {
        Edit::Set { path: owned(path), value: value.into() }
    }

    pub fn add(path: &[&str], item: impl Into<Value>) -> Edit {
        Edit::Add { path: owned(path), item: item.into() }
    }

    pub fn apply(&self, tree: &mut Value) {
        match self {
            Edit::Set { path, value } => set(tree, path, value.clone()),
            Edit::Add { path, item } => {
                let mut items = list_at(tree, path);
                if !items.contains(item) {
                    items.push(item.clone());
                }
                set(tree, path, items.into());
            }
            // To a group with no name, as no heading of the person's is known to fit.
            Edit::AddSkill(skill) => {
                let path = owned(&["skills"]);
                let mut groups = list_at(tree, &path);
                let is_unnamed = |group: &&mut Value| group["name"].as_str().is_none_or(str::is_empty);
                let mut unnamed = groups.iter_mut().filter(is_unnamed);
                match unnamed.find_map(|group| group.get_mut("keywords")?.as_array_mut()) {
                    Some(keywords) if keywords.contains(&json!(skill)) => {}
                    Some(keywords) => keywords.push(json!(skill)),
                    None => groups.push(json!({ "keywords": [skill] })),
                }
                set(tree, &path, groups.into());
            }
        }
    }
}

impl Profile {
    /// `None` if the result would be no profile.
    pub fn edited(&self, edits: &[Edit]) -> Option<Profile> {
        let mut tree = serde_json::to_value(self).ok()?;
        edits.iter().for_each(|edit| edit.apply(&mut tree));
        Profile::parse(&tree.to_string()).ok().map(|(profile, _)| profile)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_edit_makes_its_path_and_adds_nothing_twice() {
        let mut tree = json!({ "own": 1, "jobwalk": null, "skills": [{ "name": "Care", "keywords": ["Triage"] }] });
        let edits = [
            Edit::set(&["jobwalk", "skill_years", "CI/CD"], 2),
            Edit::add(&["jobwalk", "ties"], "Initech"),
            Edit::AddSkill("Excel".into()),
        ];
        edits.iter().chain(&edits).for_each(|edit| edit.apply(&mut tree));
        let expected = json!({
            "own": 1,
            "jobwalk": { "skill_years": { "CI/CD": 2 }, "ties": ["Initech"] },
            "skills": [{ "name": "Care", "keywords": ["Triage"] }, { "keywords": ["Excel"] }],
        });
        assert_eq!(tree, expected);
    }
}
