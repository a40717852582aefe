//! The table of licences that go by several names.

use std::sync::LazyLock;

use words::{Hit, Lexicon, Sentence};

/// In one sentence.
const MOST_BRANCHES: usize = 8;

/// An index into [`LicenceTable::licences`].
pub type LicenceId = usize;

pub struct Licence {
    pub name: &'static str,
    /// It takes days to get.
    pub is_short: bool,
    /// The employer has it made for whoever it hires, so nobody lacks it.
    pub is_a_check: bool,
    pub implies: Vec<LicenceId>,
}

#[derive(Default)]
pub struct LicenceTable {
    pub licences: Vec<Licence>,
    /// With whether the name counts only in capitals.
    names: Lexicon<(LicenceId, bool)>,
    /// The short names of branches: "Adult" and "Child" in "Registered Nurse (Adult or Child)".
    branches: Lexicon<LicenceId>,
    /// Posts that show the licence of whoever has held them.
    pub posts: Lexicon<LicenceId>,
    /// The branch of a licence that goes without saying, with its other branches.
    pub usual_branches: Vec<(LicenceId, Vec<LicenceId>)>,
}

pub static TABLE: LazyLock<LicenceTable> = LazyLock::new(|| {
    let rows = |name| words::entries(words::section(include_str!("../../../words/licences.txt"), name));
    let mut table = LicenceTable::default();
    for section in ["licences", "short", "checks"] {
        for (name, aliases) in rows(section) {
            for alias in aliases {
                table.names.add_pattern(alias.trim_start_matches('!'), (table.licences.len(), alias.starts_with('!')));
            }
            let (is_short, is_a_check) = (section != "licences", section == "checks");
            table.licences.push(Licence { name, is_short, is_a_check, implies: Vec::new() });
        }
    }
    let names: Vec<&str> = table.licences.iter().map(|licence| licence.name).collect();
    let id = |name: &str| names.iter().position(|known| *known == name).expect("the table names only its own licences");
    for (name, implied) in rows("implies") {
        table.licences[id(name)].implies = implied.into_iter().map(id).collect();
    }
    table.usual_branches =
        rows("usual").map(|(name, others)| (id(name), others.into_iter().map(id).collect())).collect();
    for (name, words) in rows("branches") {
        words.into_iter().for_each(|word| table.branches.add_pattern(word, id(name)));
    }
    for (name, posts) in rows("posts") {
        posts.into_iter().for_each(|post| table.posts.add_pattern(post, id(name)));
    }
    table
});

impl LicenceTable {
    pub fn named_in(&self, sentence: &Sentence) -> Vec<Hit<LicenceId>> {
        let hits = self.names.find(&sentence.tokens).into_iter();
        let written_so = hits.filter(|hit| !hit.tag.1 || sentence.tokens[hit.start].is_all_caps());
        let mut named: Vec<_> = written_so.map(|hit| hit.with_tag(hit.tag.0)).collect();
        let mut branches = if named.is_empty() { Vec::new() } else { self.branches.find(&sentence.tokens) };
        branches.retain(|branch| !named.iter().any(|hit| hit.range().contains(&branch.start)));
        branches.truncate(MOST_BRANCHES);
        while let Some(at) =
            branches.iter().position(|it| named.iter().any(|hit| self.is_listed_with(it, hit, sentence)))
        {
            named.push(branches.remove(at));
        }
        named.sort_by_key(|hit| hit.start);
        named
    }

    /// Whether the word names a branch, as the start of a bracket after its licence or as a choice beside another.
    /// In "Registered nurse, mental health experience" it names none.
    fn is_listed_with(&self, branch: &Hit<LicenceId>, named: &Hit<LicenceId>, sentence: &Sentence) -> bool {
        let (first, second) = if branch.start < named.start { (branch, named) } else { (named, branch) };
        let between = first.range().end..second.start;
        let is_a_sibling = self.licences[named.tag].implies == self.licences[branch.tag].implies;
        let is_its_licence = self.with_implied(branch.tag).contains(&named.tag) && named.start < branch.start;
        let is_in_brackets =
            sentence.text[..sentence.tokens[second.start].start].rsplit(')').next().is_some_and(|it| it.contains('('));
        let (gap, end) = (sentence.gap(second.start), branch.range().end);
        let is_whole = branch.start < named.start
            || end == sentence.tokens.len()
            || sentence.gap(end) != " "
            || sentence.word(end) == "or";
        let is_a_choice = match between.len() {
            0 => gap.contains('/') || gap.contains(',') && is_in_brackets,
            length => length == 1 && sentence.word(between.start) == "or",
        };
        let opens_a_bracket = gap.contains('(') && between.into_iter().all(|at| sentence.word(at) == "registration");
        is_whole && (is_a_sibling && is_a_choice || is_its_licence && opens_a_bracket)
    }

    /// Itself, and what whoever has it also has.
    pub fn with_implied(&self, id: LicenceId) -> Vec<LicenceId> {
        let implied = self.licences[id].implies.iter().flat_map(|other| self.with_implied(*other));
        implied.chain([id]).collect()
    }
}
