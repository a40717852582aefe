use domain::profile::{Employment, Profile};
use words::{company_key, mentions};

use crate::Entry;

/// All that a person has written about themselves.
#[derive(Clone, Debug, Default)]
pub struct Person {
    pub profile: Profile,
    pub cv: String,
    pub achievements: String,
    pub stories: String,
}

impl Person {
    /// The stories, then the achievements. Where both tell of one action, the fuller telling stays.
    pub(crate) fn entries(&self) -> Vec<Entry> {
        let mut entries: Vec<Entry> = Vec::new();
        let mut told = std::collections::HashMap::new();
        for entry in Entry::all_in(&self.stories).into_iter().chain(Entry::all_in(&self.achievements)) {
            let deed = words::key(&if entry.action.is_empty() { entry.text() } else { entry.action.clone() });
            let at = *told.entry(deed).or_insert(entries.len());
            match entries.get_mut(at) {
                Some(earlier) if earlier.text().len() < entry.text().len() => *earlier = entry,
                Some(_) => {}
                None => entries.push(entry),
            }
        }
        entries
    }

    /// Empty where that is not known.
    pub(crate) fn employer_of(&self, entry: &Entry) -> &str {
        let mut causes = self.profile.volunteer.iter().map(|role| role.organization.as_str());
        let cause = || causes.find(|name| !name.is_empty() && mentions(&entry.setting, name));
        self.job_of(entry).map(|job| job.name.as_str()).or_else(cause).unwrap_or_default()
    }

    pub(crate) fn is_of_the_present_job(&self, entry: &Entry) -> bool {
        self.job_of(entry).is_some_and(|job| job.is_current() && self.profile.latest_job() == Some(job))
    }

    /// The job in which an entry is set.
    pub(crate) fn job_of(&self, entry: &Entry) -> Option<&Employment> {
        let is_there = |job: &&Employment| {
            mentions(&entry.setting, &company_key(&job.name)) || mentions(&entry.setting, &job.name)
        };
        self.profile.work.iter().filter(is_there).min_by_key(|job| !mentions(&entry.setting, &job.position))
    }
}
