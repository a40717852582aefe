//! A sheet for an interview: what they may ask, and which of the person's stories answers it.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use domain::fit::{Fit, Standing};
use domain::posting::{Pay, Posting};
use domain::requirement::{RequirementKind, RequirementStatus};
use domain::terms::Mode;
use protocol::approval::Receipt;
use protocol::writing::{Likely, Motive, Prep, Story};
use words::Lexicon;

use crate::bearing::Asked as Criterion;
use crate::essay::{Theme, tells_of};
use crate::letter::introduction::about_me;
use crate::letter::{gaps, language, motive};
use crate::terms::{JobWants, Terms};
use crate::topic::Topic;
use crate::wanted::Wording;
use crate::{Entry, Person};

words::tags! { enum Asked { Terms, Private } }

static ASKED: LazyLock<Lexicon<Asked>> =
    LazyLock::new(|| Lexicon::from_table(include_str!("../words/sent.txt"), Asked::parse));

/// An answer of so many words is an essay.
const ESSAY: usize = 12;
const THEMES: [Theme; 6] =
    [Theme::Proud, Theme::Mistake, Theme::Conflict, Theme::Pressure, Theme::Learning, Theme::Leaving];
const MOST_OF_THE_TRADE: usize = 6;
const MOST_REQUIREMENTS: usize = 4;
/// A longer one is prose about the job.
const LONGEST_REQUIREMENT: usize = 160;

struct InterviewSheet {
    wordings: &'static str,
    entries: Vec<(Entry, Terms)>,
    questions: Vec<Likely>,
}

impl InterviewSheet {
    fn say(&self, key: &str, words: &str) -> Vec<String> {
        let lines = self.wordings.lines().filter_map(|line| line.split_once(' ')).filter(|(name, _)| *name == key);
        lines.map(|(_, wording)| wording.replace("{}", words.trim_end_matches(['.', ';', ',']))).collect()
    }

    /// The entry that scores best, of those that are not on the sheet yet.
    fn story(&mut self, score: impl Fn(&Entry, &Terms) -> usize) -> Option<Story> {
        let scored = self.entries.iter().enumerate().rev().map(|(at, (entry, terms))| (score(entry, terms), at));
        let (_, at) = scored.filter(|(score, _)| *score > 1).max_by_key(|(score, _)| *score)?;
        let (entry, _) = self.entries.remove(at);
        Some(Story { title: entry.title.clone(), text: entry.text() })
    }

    /// The story that the person wrote for this very question comes before any other.
    fn ask(&mut self, question: String, why: &str, score: impl Fn(&Entry, &Terms) -> usize) {
        let asked = Criterion::new(&question, Terms::default());
        let is_anothers = |entry: &Entry| entry.title.ends_with('?');
        let story = self.story(|entry, terms| match () {
            () if asked.is_answered_by(entry) => usize::MAX,
            () if is_anothers(entry) => 0,
            () => score(entry, terms),
        });
        self.questions.push(Likely { question, why: why.into(), wants_a_story: story.is_none(), story });
    }

    fn open_with(&mut self, person: &Person, job: &Posting) {
        let told = |title: &str, text: String| (!text.is_empty()).then(|| Story { title: title.into(), text });
        let company = job.company.as_deref().unwrap_or_default();
        let reasons = [Motive::Employer, Motive::Job].map(|motive| motive::answer(motive, &person.profile, job));
        let first = [
            (
                "self",
                "Most interviews open with it. Take two minutes, and end at this job.",
                about_me(&person.profile, language(job) == "de").unwrap_or_default(),
            ),
            (
                if company.is_empty() { "why-here" } else { "why" },
                "Nearly always asked, and only you can answer it.",
                reasons.join(" "),
            ),
        ];
        for (key, why, text) in first {
            let (question, story) = (self.say(key, company).concat(), told("", text.trim().to_owned()));
            self.questions.push(Likely { question, why: why.into(), story, wants_a_story: false });
        }
    }

    /// What the title's trade always asks, and what the advert dwells on.
    fn ask_of_the_trade(&mut self, job: &Posting, fit: &Fit) -> BTreeSet<Topic> {
        let (of_the_trade, mut topics) =
            (Topic::of_the_trade(job.title.as_deref().unwrap_or_default()), Wording::of(job, fit).topics());
        topics.extend(of_the_trade.iter().map(|topic| (0, *topic)));
        // A food bank's advert has food safety, and still no kitchen.
        let is_theirs = |topic: &Topic| {
            topic.is_of_any_trade() || self.entries.iter().any(|(entry, _)| entry.topics().contains(topic))
        };
        topics.retain(|(weight, topic)| (*weight > 3 && is_theirs(topic)) || of_the_trade.contains(topic));
        topics.sort_by_key(|(_, topic)| !of_the_trade.contains(topic));
        let mut seen = BTreeSet::new();
        for (_, topic) in topics.into_iter().filter(|(_, topic)| seen.insert(*topic)).take(MOST_OF_THE_TRADE) {
            let why = if of_the_trade.contains(&topic) {
                "Interviews in this trade ask it."
            } else {
                "The advert names this kind of work."
            };
            let shows = |entry: &Entry, _: &Terms| {
                // A bare duty is no story.
                let tells_something = entry.strength() > 0 || !entry.result.is_empty();
                usize::from(tells_something && entry.topics().contains(&topic)) * (2 + entry.strength())
            };
            self.ask(topic.question(language(job) == "de").into(), why, shows);
        }
        seen
    }
}

/// The essential ones that name a skill or a kind of work, which the law's wording and "a team player" do not.
fn requirements<'a>(job: &Posting, fit: &'a Fit) -> Vec<&'a String> {
    let (work, mut seen) = (fit::about_the_work(job), std::collections::HashSet::new());
    let asked = fit.requirements.iter().rev().filter(|it| {
        let is_of_work =
            matches!(it.kind, RequirementKind::Skill | RequirementKind::Years | RequirementKind::Specialty);
        let is_particular = it.kind != RequirementKind::Skill || !Terms::of(&it.quote).skills.is_empty();
        it.essential && is_of_work && is_particular && it.status != RequirementStatus::Missing
    });
    let quotes = asked.map(|it| &it.quote).filter(|quote| quote.len() <= LONGEST_REQUIREMENT && work.contains(quote));
    quotes.filter(|quote| seen.insert(*quote)).take(MOST_REQUIREMENTS).collect()
}

/// The floor stays off a sheet that may be printed.
fn pay_talk(person: &Person, job: &Posting) -> Vec<String> {
    let band = job.pay.as_ref().map_or("The advert names no pay. Ask for their range first.".into(), |pay| {
        format!("The advert offers {pay}.")
    });
    let wish = &person.profile.jobwalk.pay;
    let (Some(amount), Some(currency)) =
        (wish.target, wish.currency().or(job.pay.as_ref().map(|pay| pay.currency.clone())))
    else {
        return vec![band, "Your profile does not say what you ask for.".into()];
    };
    let target = Pay { min: Some(amount), max: Some(amount), currency, per: wish.per, quote: String::new() };
    let is_comparable = |pay: &&Pay| pay.currency == target.currency && pay.per == target.per;
    let advice = job.pay.as_ref().filter(is_comparable).map(|pay| match (pay.min, pay.max) {
        (_, Some(most)) if amount > most => "That is above their range. Decide beforehand what would make up for it.",
        (Some(least), _) if amount < least => "That is below their range. Do not name it first.",
        _ => "That is within their range. Give your best result as the reason.",
    });
    [band, format!("You ask for {target}.")].into_iter().chain(advice.map(String::from)).collect()
}

fn sent(receipts: &[Receipt]) -> Vec<(String, String)> {
    let answers = receipts.iter().flat_map(|receipt| &receipt.steps).flat_map(|step| &step.answers);
    let mut seen = std::collections::HashSet::new();
    let told =
        answers.filter(|answer| answer.answered && !answer.personal && answer.files.is_empty()).filter_map(|answer| {
            let (asked, value) = (ASKED.tags(&answer.question), answer.values.join(", "));
            let matters = asked.contains(&Asked::Terms) || value.split_whitespace().count() >= ESSAY;
            (matters && !asked.contains(&Asked::Private) && !value.is_empty()).then(|| (answer.question.clone(), value))
        });
    told.filter(|told| seen.insert(told.clone())).collect()
}

fn to_ask(sheet: &InterviewSheet, job: &Posting, requirement: Option<&String>) -> Vec<String> {
    let mut questions = sheet.say("ask", "");
    questions.extend(requirement.into_iter().flat_map(|text| sheet.say("ask-requirement", text)));
    let open = [
        ("ask-pay", job.pay.is_none()),
        ("ask-days", job.mode == Some(Mode::Hybrid) && job.office_days.is_none()),
        ("ask-last", true),
    ];
    questions.extend(open.iter().filter(|(_, is_open)| *is_open).flat_map(|(key, _)| sheet.say(key, "")));
    questions
}

pub fn prep(person: &Person, job: &Posting, fit: &Fit, receipts: &[Receipt]) -> Prep {
    let entries = person.entries().into_iter().map(|entry| (entry.clone(), entry.terms())).collect();
    let wordings = words::section(include_str!("../words/interview.txt"), language(job));
    let mut sheet = InterviewSheet { wordings, entries, questions: Vec::new() };
    let mut weak_spots = Vec::new();
    sheet.open_with(person, job);
    let (gaps, requirements) = (gaps(person, fit), requirements(job, fit));
    let asked_about = sheet.ask_of_the_trade(job, fit);
    for text in requirements.iter().filter(|text| Topic::asked_in(text).is_disjoint(&asked_about)) {
        let asked = Criterion::new(text, Terms::of(text));
        let bears = |entry: &Entry, terms: &Terms| asked.bearing(entry, terms).map_or(0, |worth| worth + 1);
        sheet.ask(sheet.say("requirement", text).concat(), "It is among the posting's top requirements.", bears);
    }
    let as_written = crate::tailor::skills_as_written(&job.text);
    for gap in gaps.iter().take(MOST_REQUIREMENTS) {
        let near = gap.through.as_deref().filter(|_| gap.standing == Standing::Adjacent);
        let is_near = |_: &Entry, terms: &Terms| 2 * usize::from(near.is_some_and(|near| terms.skills.contains(near)));
        sheet.ask(
            sheet
                .say("gap", as_written.iter().find(|(name, _)| *name == gap.name).map_or(&gap.name, |(_, words)| words))
                .concat(),
            "It is a must-have that your CV does not show.",
            is_near,
        );
        weak_spots.push(match near {
            Some(near) => {
                format!("{} is a must-have that your CV does not show. The nearest that you have is {near}.", gap.name)
            }
            None => format!("{} is a must-have that your CV does not show. Say how you would get there.", gap.name),
        });
    }
    weak_spots.extend(fit.blockers.iter().chain(&fit.flags).map(|finding| crate::entry::closed(&finding.summary)));
    let wanted = JobWants::new(job, &fit.skills);
    for theme in THEMES {
        let tells = |entry: &Entry, terms: &Terms| tells_of(entry, theme) * (10 + wanted.score(terms).min(9));
        sheet.ask(sheet.say(&format!("{theme:?}"), "").concat(), "It is asked in any trade.", tells);
    }
    Prep {
        language: language(job).into(),
        to_ask: to_ask(&sheet, job, requirements.first().copied()),
        questions: sheet.questions,
        weak_spots,
        pay: pay_talk(person, job),
        sent: sent(receipts),
    }
}
