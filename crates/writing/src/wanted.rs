//! The topics that an advert wants, each with its weight, as an interview takes them up.

use domain::fit::Fit;
use domain::posting::Posting;

use crate::topic::Topic;

const IN_THE_TITLE: usize = 8;
const IN_AN_ESSENTIAL: usize = 3;
/// An advert that says a thing more often does not want it more.
const MOST_MENTIONS: usize = 3;

/// What of an advert says what the job wants.
pub struct Wording {
    title: String,
    essentials: Vec<String>,
    lines: Vec<String>,
}

impl Wording {
    pub fn of(job: &Posting, fit: &Fit) -> Self {
        let lines = fit::about_the_work(job);
        let is_essential = |line: &&String| fit.requirements.iter().any(|it| it.essential && it.quote == **line);
        let essentials = lines.iter().filter(is_essential).cloned().collect();
        Wording { title: job.title.clone().unwrap_or_default(), essentials, lines }
    }

    fn weight(&self, is_in: impl Fn(&str) -> bool) -> usize {
        let count = |lines: &[String]| lines.iter().filter(|line| is_in(line)).take(MOST_MENTIONS).count();
        IN_THE_TITLE * usize::from(is_in(&self.title)) + IN_AN_ESSENTIAL * count(&self.essentials) + count(&self.lines)
    }

    /// The weightiest first. One of some trade counts threefold, and one of the title's trade fourfold.
    pub fn topics(&self) -> Vec<(usize, Topic)> {
        let asked: std::collections::HashMap<&str, _> =
            self.lines.iter().chain([&self.title]).map(|line| (line.as_str(), Topic::asked_in(line))).collect();
        let all: std::collections::BTreeSet<Topic> = asked.values().flatten().copied().collect();
        let of_the_trade = Topic::of_the_trade(&self.title);
        let weighed = all.into_iter().map(|topic| {
            let weight = self.weight(|line| asked.get(line).is_some_and(|topics| topics.contains(&topic)));
            let factor = if topic.is_of_any_trade() { 1 } else { 3 + usize::from(of_the_trade.contains(&topic)) };
            (weight * factor, topic)
        });
        let mut weighed: Vec<_> = weighed.collect();
        weighed.sort_by_key(|(weight, _)| std::cmp::Reverse(*weight));
        weighed
    }
}
