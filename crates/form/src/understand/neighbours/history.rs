//! Which job or degree a question is about, given the questions around it.

use crate::meaning::Meaning;
use crate::question::Question;
use crate::rules::entry::Entry;
use crate::rules::job::{self, JobFact};
use crate::rules::start;
use crate::rules::study::{self, StudyFact};
use crate::section::Topic;
use crate::understand::by_wording;
use crate::vocab::{TaggedText, Term, degree_level};

fn is_bare_date(said: &TaggedText) -> bool {
    said.only(&[Term::Start, Term::End, Term::From, Term::To, Term::Date, Term::Unit])
}

/// Whether the first of these questions is a date, and it or one soon after is an end.
fn begins_a_span_of_dates(questions: &[Question], lang: &str) -> bool {
    let mut labels = questions.iter().take(4).map(|question| TaggedText::new(&question.label, lang)).peekable();
    labels.peek().is_some_and(is_bare_date)
        && labels.any(|said| said.any(&[Term::End, Term::To]) && is_bare_date(&said))
}

/// With no heading, a company or a school still turns the dates and title right after it to itself.
pub fn runs(questions: &mut [Question], topics: &[Topic], lang: &str) {
    let asks_for_a_company = |other: &Question| {
        matches!(job::RULE.detail(other), Some((Entry::Nth(_) | Entry::Numbered(_), JobFact::Company)))
    };
    let mut run = None;
    for at in 0..questions.len() {
        let question = &questions[at];
        match (job::RULE.detail(question), run) {
            _ if topics[at] != Topic::Own => run = None,
            (Some((Entry::Nth(_), JobFact::Title)), _) => {
                // "Title" or "Position" alone may be a salutation, or the job applied for.
                let mut beside = [at.wrapping_sub(1), at + 1].into_iter().filter_map(|other| questions.get(other));
                if run != Some(Topic::Job) && !beside.any(asks_for_a_company) {
                    questions[at].meaning = Meaning::Unknown;
                }
            }
            (Some((Entry::Nth(_) | Entry::Numbered(_), _)), _) => run = Some(Topic::Job),
            _ if study::RULE.took(question) => run = Some(Topic::Study),
            (_, Some(topic))
                if (question.meaning == Meaning::Unknown || question.wording.doubt.is_some())
                    && begins_a_span_of_dates(&questions[at..], lang) =>
            {
                let found = by_wording(question, &question.label, topic, lang);
                questions[at].understand(found);
            }
            _ => run = None,
        }
    }
}

/// In a form that asks for no job's or degree's dates, a bare "Start date" is the first day in this job.
pub fn lone_start_dates(questions: &mut [Question], topics: &[Topic], lang: &str) {
    let is_bare_start = |question: &Question| {
        let said = TaggedText::new(&question.label, lang);
        question.meaning == Meaning::Unknown && said.has(Term::Start) && said.only(&[Term::Start, Term::Date])
    };
    let Some(at) = (0..questions.len()).find(|at| topics[*at] == Topic::Own && is_bare_start(&questions[*at])) else {
        return;
    };
    let is_of_an_entry = |question: &Question| job::RULE.took(question) || study::RULE.took(question);
    let asks_for_an_end = questions.iter().any(|question| TaggedText::new(&question.label, lang).has(Term::End));
    if !asks_for_an_end && !questions[at.saturating_sub(2)..at].iter().any(is_of_an_entry) {
        questions[at].settle(start::RULE.meaning(start::FIRST_DAY));
    }
}

/// A row of a form in the style of paper, which has one for each kind of school.
#[derive(Clone, Copy)]
enum SchoolRow {
    OfLevel(Term),
    /// "Other"
    OfNoLevel,
}

/// It does not say which studies it means. What stands in brackets is a format.
fn is_bare(question: &Question, lang: &str) -> bool {
    let (outside, _) = crate::rule::split_brackets(&question.label);
    let which = [Term::Highest, Term::Completed, Term::Recent, Term::Current, Term::Level];
    words::tokens(&outside).len() <= 3 && !TaggedText::new(&question.label, lang).any(&which)
}

/// A row's dates and degree are those of its school.
pub fn school_levels(questions: &mut [Question], topics: &[Topic], lang: &str) {
    let mut row = None;
    for (question, topic) in questions.iter_mut().zip(topics) {
        let (asked, is_unknown) = (study::RULE.detail(question).copied(), question.meaning == Meaning::Unknown);
        if *topic != Topic::Study && asked.is_none() && !is_unknown {
            row = None;
            continue;
        }
        let said = TaggedText::new(&question.label, lang);
        let heads_a_row = is_unknown
            && *topic == Topic::Study
            && said.tokens.len() <= 4
            && said.any(&[Term::HighSchool, Term::Master, Term::Other]);
        match (asked, row) {
            (Some((Entry::Level(level), StudyFact::School)), _) => row = Some(SchoolRow::OfLevel(level)),
            (Some((_, StudyFact::School)), _) => row = None,
            _ if heads_a_row => row = Some(degree_level(&said).map_or(SchoolRow::OfNoLevel, SchoolRow::OfLevel)),
            (Some((Entry::Latest, fact)), Some(SchoolRow::OfLevel(level))) if is_bare(question, lang) => {
                question.meaning = study::RULE.meaning((Entry::Level(level), fact));
            }
            (Some((Entry::Nth(_), fact)), Some(SchoolRow::OfLevel(level))) => {
                question.meaning = study::RULE.meaning((Entry::Level(level), fact));
            }
            _ if is_unknown && *topic != Topic::Study => row = None,
            (Some((Entry::Nth(_), _)), Some(SchoolRow::OfNoLevel)) => question.meaning = Meaning::Unknown,
            _ => {}
        }
    }
}

/// A bare "Degree" or "School" is of the same studies as the question beside it, finished or not.
pub fn bare_degrees(questions: &mut [Question], lang: &str) {
    let is_bare = |question: &Question| is_bare(question, lang);
    let is_of_studies =
        |question: &Question| matches!(study::RULE.detail(question), Some((Entry::Latest | Entry::Finished(None), _)));
    let is_of_the_present = |question: &Question| matches!(study::RULE.detail(question), Some((Entry::Current, _)));
    let is_in_a_run = |question: &Question| is_of_studies(question) || is_of_the_present(question);
    for run in questions.chunk_by_mut(|a, b| is_in_a_run(a) && is_in_a_run(b)).filter(|run| run.len() > 1) {
        // Beside an expected graduation, "School" is the one that it will be from.
        let is_finished = !run.iter().any(is_of_the_present)
            && run.iter().any(|it| !is_bare(it) && matches!(study::RULE.detail(it), Some((Entry::Finished(_), _))));
        let entry = if is_finished { Entry::Finished(None) } else { Entry::Latest };
        for question in run.iter_mut().filter(|question| is_bare(question) && is_of_studies(question)) {
            if let Some(&(_, fact)) = study::RULE.detail(question) {
                question.meaning = study::RULE.meaning((entry, fact));
            }
        }
    }
}

/// Counts jobs or degrees. A fact that is asked again begins the next one.
struct EntryCounter<F> {
    index: usize,
    seen: Vec<F>,
}

impl<F: PartialEq> EntryCounter<F> {
    fn entry_for(&mut self, entry: Entry, fact: F) -> Entry {
        if let Entry::Numbered(index) = entry {
            (self.index, self.seen) = (index, Vec::new());
        } else if self.seen.contains(&fact) {
            self.index += 1;
            self.seen.clear();
        }
        self.seen.push(fact);
        Entry::Nth(self.index)
    }
}

pub fn count_entries(questions: &mut [Question]) {
    let mut jobs = EntryCounter { index: 0, seen: Vec::new() };
    let mut studies = EntryCounter { index: 0, seen: Vec::new() };
    for question in questions {
        if let Some(&(entry @ (Entry::Nth(_) | Entry::Numbered(_)), fact)) = job::RULE.detail(question) {
            // "Pay band" and "Grade" are one fact, asked twice of the same job.
            let is_of_the_same = matches!((entry, fact), (Entry::Nth(_), JobFact::Band));
            let entry = if is_of_the_same { Entry::Nth(jobs.index) } else { jobs.entry_for(entry, fact) };
            question.meaning = job::RULE.meaning((entry, fact));
        } else if let Some(&(entry @ (Entry::Nth(_) | Entry::Numbered(_)), fact)) = study::RULE.detail(question) {
            // "End date" and "Year of passing" are one fact, asked twice of the same degree.
            let entry = if matches!((entry, fact), (Entry::Nth(_), StudyFact::End(_))) {
                Entry::Nth(studies.index)
            } else {
                studies.entry_for(entry, fact)
            };
            question.meaning = study::RULE.meaning((entry, fact));
        }
    }
}

/// A summary is one job's only beside that job's employer or title. Otherwise it is of the whole career.
pub fn summaries(questions: &mut [Question], lang: &str) {
    for at in 0..questions.len() {
        let question = &questions[at];
        let Some((entry, JobFact::Description)) = job::RULE.detail(question) else { continue };
        let names_the_job = |other: &Question| {
            [JobFact::Company, JobFact::Title].iter().any(|fact| job::RULE.detail(other) == Some(&(*entry, *fact)))
        };
        let said = TaggedText::new(&question.label, lang);
        if !questions.iter().any(names_the_job) || said.has(Term::Summary) && said.has(Term::Experience) {
            let found = by_wording(question, &question.label, Topic::Own, lang);
            questions[at].understand(found);
        }
    }
}
