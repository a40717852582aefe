//! Checks that a text claims nothing but what the person wrote about themselves.

mod citation;
mod company;
mod degree;
mod employer;
mod facts;
mod name;
mod number;
mod numeral;
mod quantity;
mod skill;
mod standing;

use std::collections::HashSet;
use std::ops::Range;
use std::sync::LazyLock;

pub use citation::citations;
pub use company::wrong_company;
use domain::posting::Posting;
use domain::profile::Profile;
pub(crate) use facts::Facts;
use jiff::civil::Date;
use places::Country;
use protocol::writing::{Remark, Severity};
use words::{Hit, Lexicon, Sentence, tokens};

use crate::Person;
use crate::job_title::{own_form, short_title};
use crate::prose::{Prose, before};
use crate::terms::{language_of, stem};
use domain::letter::{Field, Letter, head};

words::tags! {
    enum Cue {
        Me, You, Offer, Unclaimed, Learn, Pay, Notice, Meeting, Wish, AtLeast, Nearly, Knows, Uses, Tool, Speaks,
        Spelling,
        Worked, WorkedLast, Joins, Body, School, NoName, Being, Hires, Told, Interest, Ability
    }
}

static CUES: LazyLock<Lexicon<Cue>> =
    LazyLock::new(|| Lexicon::from_table(include_str!("../../words/claims.txt"), Cue::parse));

#[derive(Clone, Copy, PartialEq)]
enum NameKind {
    Title,
    Company,
    Person,
}

/// What every sentence is held against.
struct GroundingContext<'a> {
    facts: Facts,
    profile: &'a Profile,
    today: Option<Date>,
    /// The stems of the advert.
    advert: HashSet<String>,
    tenure: Vec<number::Employment>,
    /// The key of the job's company.
    company: String,
    job_country: Option<&'static Country>,
    stated: Vec<standing::Standing>,
}

/// A sentence of the text.
struct CheckedSentence<'a> {
    sentence: Sentence<'a>,
    cues: Vec<Hit<Cue>>,
    skills: Vec<Hit<&'static str>>,
    named: Vec<Hit<NameKind>>,
    is_german: bool,
}

struct Claim<'a> {
    rule: &'static str,
    at: usize,
    words: &'a str,
    hint: &'static str,
}

impl CheckedSentence<'_> {
    fn all(&self, cue: Cue) -> impl Iterator<Item = &Hit<Cue>> {
        self.cues.iter().filter(move |hit| hit.tag == cue)
    }

    fn has(&self, cue: Cue) -> bool {
        self.all(cue).next().is_some()
    }

    fn is(&self, cue: Cue, at: usize) -> bool {
        self.all(cue).any(|hit| hit.range().contains(&at))
    }

    fn ends_at(&self, cue: Cue, at: usize) -> bool {
        self.all(cue).any(|hit| hit.range().end == at)
    }

    /// Whether token `at` only names the job, its company or the person. "I am a …" does more than name a title.
    fn only_names(&self, at: usize) -> bool {
        self.named.iter().filter(|hit| hit.range().contains(&at)).any(|hit| {
            let is_link = |back: &usize| matches!(before(&self.sentence, hit.start, *back), "a" | "an" | "as" | "als");
            let links = (1..4).take_while(is_link).count();
            let is_held = match hit.start.checked_sub(links + 1) {
                Some(verb) => self.is(Cue::Being, verb) && !self.has(Cue::Wish),
                None => links > 0 && !self.has(Cue::Wish),
            };
            let is_used =
                self.ends_at(Cue::Knows, hit.start) || (self.ends_at(Cue::Uses, hit.start) && !self.has(Cue::Wish));
            !is_used && (hit.tag != NameKind::Title || !is_held)
        })
    }

    /// Whether `name` is one of the advert's, in a clause that tells of the person's interest in it.
    fn only_wants(&self, name: Range<usize>, context: &GroundingContext) -> bool {
        let ends_a_clause = |at: &usize| {
            let is_of_me = self.sentence.word(*at) == "i" || self.is(Cue::Worked, *at) || self.is(Cue::Knows, *at);
            is_of_me || self.sentence.gap(*at).contains([',', ';'])
        };
        let start = (0..=name.start).rfind(ends_a_clause).unwrap_or(0);
        let end = (name.end..self.sentence.tokens.len()).find(ends_a_clause).unwrap_or(self.sentence.tokens.len());
        let is_had = (start..name.start).any(|at| self.sentence.word(at) == "my" && !self.is(Cue::Interest, at + 1));
        !is_had
            && !(start..end).any(|at| self.is(Cue::Ability, at))
            && (start..end).any(|at| self.is(Cue::Interest, at))
            && name.into_iter().all(|at| context.advert.contains(&stem(self.sentence.word(at))))
    }

    /// Whether what stands at token `at` is said of the employer, hoped for or denied.
    fn is_unclaimed(&self, at: usize) -> bool {
        let is_one_clause = |range: Range<usize>| {
            range.len() < 8
                && !range.into_iter().any(|at| {
                    self.is(Cue::Me, at)
                        || self.sentence.word(at) == "but"
                        || self.sentence.gap(at).contains([';', ','])
                })
        };
        let is_wished = |range: Range<usize>| self.is(Cue::Wish, range.start) && range.len() < 6;
        (self.has(Cue::You) && !self.has(Cue::Me) && !self.has(Cue::Offer))
            || self.all(Cue::Unclaimed).any(|cue| cue.range().end <= at && is_one_clause(cue.range().end..at + 1))
            || self
                .all(Cue::Learn)
                .any(|cue| cue.start > at && (is_one_clause(at + 1..cue.start) || is_wished(at + 1..cue.start)))
    }
}

/// Addresses and phone numbers have digits and names that are neither claims nor evidence.
fn blank_contacts(prose: &mut Prose, profile: &Profile) {
    let (basics, text) = (&profile.basics, &prose.flat);
    let own = [&basics.phone, &basics.location.address, &basics.location.postal_code].into_iter();
    let is_whole = |(at, part): &(usize, &str)| {
        !text[..*at].ends_with(char::is_alphanumeric) && !text[at + part.len()..].starts_with(char::is_alphanumeric)
    };
    let own = own.filter(|own| own.len() > 4).flat_map(|own| text.match_indices(own.as_str())).filter(is_whole);
    let links = text
        .split([' ', '\n', '(', ')'])
        .filter(|word| word.contains("://") || word.starts_with("www.") || words::is_mail_address(word));
    let starts = links.map(|link| (link.as_ptr().addr() - text.as_ptr().addr(), link));
    let ranges: Vec<_> = own.chain(starts).map(|(at, part)| at..at + part.len()).collect();
    ranges.into_iter().for_each(|range| prose.blank(range));
}

fn date_in(text: &str) -> Option<Date> {
    let tokens = tokens(text);
    let year = tokens.iter().rfind(|token| token.word.len() == 4 && token.is_number())?.word.parse().ok()?;
    let month = tokens.iter().rev().find_map(|token| words::month_number(&token.word));
    words::parse_date(text).or_else(|| words::plausible_date(year, month.unwrap_or(1), 1))
}

/// As [`ground_on`], with the letter's date or else the posting's for today.
pub fn ground(text: &str, person: &Person, job: &Posting) -> Vec<Remark> {
    check(text, person, job, date_in(&Letter::parse(text).date).or(job.posted))
}

/// The numbers, employers, degrees, skills and standing in `text` that the person's own facts do not bear out.
/// `today` ends the present job, for a claim of so many years.
pub fn ground_on(text: &str, person: &Person, job: &Posting, today: Date) -> Vec<Remark> {
    check(text, person, job, Some(today))
}

fn check(text: &str, person: &Person, job: &Posting, today: Option<Date>) -> Vec<Remark> {
    let profile = &person.profile;
    let advert = tokens(&job.text).iter().map(|token| stem(&token.word)).collect();
    let context = GroundingContext {
        facts: Facts::of(person).with_own_sentences(&crate::letter::motive::paragraph(profile, job)),
        profile,
        today,
        advert,
        tenure: number::Employment::all(person),
        company: words::company_key(job.company.as_deref().unwrap_or_default()),
        job_country: job.places.iter().find_map(|site| Country::by_code(site.country.as_deref()?)),
        stated: standing::stated_by(person),
    };
    let mut prose = Prose::new(text, text.trim_start().starts_with('#'));
    for (_, value) in head(text).0.into_iter().filter(|(field, _)| *field != Field::Subject) {
        let start = value.as_ptr().addr() - text.as_ptr().addr();
        prose.blank(start..start + value.len());
    }
    blank_contacts(&mut prose, profile);
    let (title, company) = (job.title.as_deref().unwrap_or_default(), job.company.as_deref().unwrap_or_default());
    let short = short_title(title);
    let mut names = Lexicon::default();
    let mut name = |name: &str, tag| names.add(&words::clip(name, 200).replace('*', " "), tag);
    // "Band 6" is a part of the title. The "Scala" of "Engineer, Scala" stays a skill.
    let parts = short.split([',', '(']).take(4).enumerate();
    let parts = parts.filter(|(at, part)| (*at == 0 && part.trim().contains(' ')) || part.contains(char::is_numeric));
    [title, &short, &own_form(title, profile)]
        .into_iter()
        .chain(parts.map(|(_, part)| part))
        .for_each(|title| name(title, NameKind::Title));
    [company, &words::company_key(company)].iter().for_each(|company| name(company, NameKind::Company));
    let in_its_field = crate::letter::values::field(job).map(|field| format!("{short} in {field}"));
    in_its_field.iter().for_each(|title| name(title, NameKind::Title));
    crate::job_title::reference(job).iter().for_each(|code| name(code, NameKind::Title));
    name(&profile.basics.name, NameKind::Person);
    let is_german = language_of(text) == Some("de");
    let mut remarks = Vec::new();
    for sentence in prose.sentences() {
        let own_from = context.facts.own_from(&sentence).unwrap_or(usize::MAX);
        let checked = CheckedSentence {
            cues: CUES.all(&sentence.tokens),
            skills: fit::skills_in(&sentence),
            named: names.all(&sentence.tokens),
            is_german: language_of(sentence.text).map_or(is_german, |language| language == "de"),
            sentence,
        };
        let mut claims = [degree::check, employer::check, number::check, skill::check, name::check]
            .iter()
            .flat_map(|check| check(&checked, &context))
            .collect::<Vec<_>>();
        claims.retain(|claim| claim.at < own_from);
        claims.extend(standing::check(&checked, &context, own_from));
        // Any other rule has a more helpful hint than the one for names.
        claims.sort_by_key(|claim| (claim.at, claim.rule == "name"));
        claims.dedup_by_key(|claim| claim.at);
        remarks.extend(claims.iter().map(|claim| prose.remark(claim.rule, Severity::Error, claim.words, claim.hint)));
    }
    remarks
}
