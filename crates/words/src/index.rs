use rustc_hash::FxHashMap;

/// Positions in a list, filed under texts. One type for all such uses, since each kind of map adds to the panel.
#[derive(Default)]
pub struct Index(FxHashMap<String, Vec<usize>>);

impl Index {
    pub fn add(&mut self, key: String, position: usize) {
        self.0.entry(key).or_default().push(position);
    }

    /// In the order in which they were added.
    pub fn get(&self, key: &str) -> &[usize] {
        self.0.get(key).map_or(&[], Vec::as_slice)
    }

    pub fn has(&self, key: &str) -> bool {
        !self.get(key).is_empty()
    }
}

impl<'a> FromIterator<&'a String> for Index {
    fn from_iter<I: IntoIterator<Item = &'a String>>(keys: I) -> Self {
        let mut index = Index::default();
        for (position, key) in keys.into_iter().enumerate() {
            index.add(key.clone(), position);
        }
        index
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_repeated_key_keeps_each_position() {
        let index: Index = ["city", "name", "city"].map(String::from).iter().collect();
        assert_eq!(index.get("city"), [0, 2]);
        assert!(index.has("name") && !index.has("phone"));
    }
}
