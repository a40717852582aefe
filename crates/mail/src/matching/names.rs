//! Companies and job titles in a mail's words.

use std::ops::Range;

use words::Token;

use super::Candidate;
use crate::Mail;
use crate::phrases::Words;
use crate::vocabulary::{Host, Tag, VOCABULARY, is_host};

/// Endings that make a German title fit everyone, and the letters of "(m/w/d)".
const GENDERED: [&str; 7] = ["in", "innen", "m", "w", "d", "f", "x"];

pub struct Page<'a> {
    pub is_relayed: bool,
    pub is_freemail: bool,
    sender: Text<'a>,
    subject: Text<'a>,
    body: Text<'a>,
}

struct Text<'a> {
    raw: &'a str,
    words: Words<'a>,
}

impl<'a> Text<'a> {
    fn of(raw: &'a str) -> Self {
        let raw = crate::start_of(raw, 20_000);
        let mut words = Words::of(raw);
        words
            .0
            .retain(|word| !(GENDERED.contains(&word.raw) && raw[..word.start].ends_with([':', '*', '/', '_', '('])));
        // A company's key has no "&", and no full stops or apostrophes.
        words.0.retain(|word| !["and", "und"].contains(&word.word.as_str()));
        Self { raw, words }
    }

    /// The word at `other`, if nothing but a space lies between it and its neighbour at `at`.
    fn beside(&self, at: usize, other: Option<usize>) -> Option<&Token<'a>> {
        let (own, word) = (self.words.0.get(at)?, self.words.0.get(other?)?);
        (self.raw.get(own.end().min(word.end())..own.start.max(word.start))? == " ").then_some(word)
    }

    fn neighbours(&self, place: &Range<usize>) -> [Option<&Token<'a>>; 2] {
        [self.beside(place.start, place.start.checked_sub(1)), self.beside(place.end - 1, Some(place.end))]
    }

    /// "Data Engineer" is not named by "Senior Data Engineer".
    fn titles(&self, title: &Words) -> Vec<Range<usize>> {
        let mut places = self.words.places(title);
        places.retain(|place| !self.neighbours(place).iter().flatten().any(|word| VOCABULARY.is_word(Tag::Rank, word)));
        places
    }

    /// Where the company is named, and is not the start of a longer name.
    fn companies(&self, name: &str) -> Vec<Range<usize>> {
        let mut places = self.words.places(&Text::of(name).words);
        places.retain(|place| {
            let is_plain = |word: &Token| {
                !word.is_capitalised()
                    || [Tag::AfterCompany, Tag::Filler].iter().any(|&tag| VOCABULARY.is_word(tag, word))
                    || words::company_key(&format!("x {}", word.raw)) == "x"
            };
            self.neighbours(place)[1].is_none_or(is_plain)
        });
        places
    }
}

/// A title without its brackets.
fn core(title: &str) -> String {
    let mut depth = 0_usize;
    let outside = title.chars().filter(|&c| {
        depth += usize::from(c == '(');
        let is_outside = depth == 0;
        depth = depth.saturating_sub(usize::from(c == ')'));
        is_outside
    });
    outside.collect()
}

impl<'a> Page<'a> {
    pub fn of(mail: &'a Mail) -> Self {
        Self {
            is_relayed: is_host(Host::Relay, mail.from.domain()),
            is_freemail: is_host(Host::Freemail, mail.from.domain()),
            sender: Text::of(&mail.from.name),
            subject: Text::of(&mail.subject),
            body: Text::of(&mail.text),
        }
    }

    pub fn subject_has(&self, tag: Tag) -> bool {
        VOCABULARY.has(tag, &self.subject.words)
    }

    pub fn has(&self, tag: Tag) -> bool {
        self.subject_has(tag) || VOCABULARY.has(tag, &self.body.words)
    }

    /// The sender's name or the subject has the company.
    pub fn is_headed_by(&self, name: &str) -> bool {
        let is_whole = self.subject.companies(name).iter().any(|place| match self.subject.neighbours(place) {
            // "Next steps" is not from Next.
            [None, Some(after)] => VOCABULARY.is_word(Tag::AfterCompany, after) || name.contains(' '),
            [Some(before), _] => VOCABULARY.is_word(Tag::BeforeCompany, before) || name.contains(' '),
            [None, None] => true,
        });
        let opens = |place: &Range<usize>| {
            self.sender.neighbours(place)[0].is_none_or(|word| {
                [Tag::BeforeCompany, Tag::AfterCompany, Tag::Filler].iter().any(|&tag| VOCABULARY.is_word(tag, word))
            })
        };
        is_whole || self.sender.companies(name).iter().any(opens)
    }

    pub fn mentions(&self, name: &str) -> bool {
        [&self.sender, &self.subject, &self.body].iter().any(|text| !text.companies(name).is_empty())
    }

    /// The text has "at Acme" or "the Acme team".
    pub fn speaks_for(&self, name: &str) -> bool {
        self.body.companies(name).iter().any(|place| {
            let [before, after] = self.body.neighbours(place);
            let is = |tag, word: Option<&Token>| word.is_some_and(|word| VOCABULARY.is_word(tag, word));
            self.body.words.0[place.start].raw.contains(char::is_uppercase)
                && (is(Tag::BeforeCompany, before) || is(Tag::AfterCompany, after))
        })
    }

    /// The roles whose titles occur, other than as a part of another's.
    pub fn named<'r>(&self, roles: &[&'r Candidate]) -> Vec<&'r Candidate> {
        let places = |role: &Candidate| {
            let core = core(&role.title);
            let titles = [Text::of(&role.title), Text::of(&core)];
            [&self.subject, &self.body]
                .map(|text| titles.iter().flat_map(|it| text.titles(&it.words)).collect::<Vec<_>>())
        };
        let all: Vec<_> = roles.iter().map(|role| places(role)).collect();
        let is_inside = |part: usize, place: &Range<usize>| {
            let mut others = all.iter().flat_map(|places| &places[part]);
            others.any(|other| other != place && other.start <= place.start && place.end <= other.end)
        };
        let stands_alone =
            |own: &[Vec<Range<usize>>; 2]| (0..2).any(|part| own[part].iter().any(|it| !is_inside(part, it)));
        roles.iter().zip(&all).filter(|(_, own)| stands_alone(own)).map(|(role, _)| *role).collect()
    }

    /// Whether a capitalised word stands where a title would. The person may have applied for a job that is not tracked.
    pub fn names_a_job(&self, role: &Candidate) -> bool {
        let company = super::sender::names(role).join(" ");
        let company = Words::of(&company);
        let is_title = |word: &Token| {
            word.is_capitalised()
                && !VOCABULARY.is_word(Tag::Filler, word)
                && company.0.iter().all(|own| own.word != word.word)
        };
        [&self.subject, &self.body].into_iter().any(|Text { raw, words }| {
            let ends_between = |a: &Token, b: &Token| {
                raw.get(a.end()..b.start).is_some_and(|it| it.contains(['.', '!', '?', '\n', ',']))
            };
            let follows = VOCABULARY.find(Tag::BeforeTitle, words).any(|place| {
                let pairs =
                    words.0[place.end - 1..].windows(2).take(4).take_while(|pair| !ends_between(&pair[0], &pair[1]));
                let mut next =
                    pairs.map(|pair| &pair[1]).take_while(|word| !VOCABULARY.is_word(Tag::BeforeCompany, word));
                next.find(|word| !VOCABULARY.is_word(Tag::Filler, word)).is_some_and(is_title)
            });
            follows
                || VOCABULARY.find(Tag::AfterTitle, words).any(|place| {
                    let before = place.start.checked_sub(1).map(|at| &words.0[at]);
                    before.is_some_and(|word| is_title(word) && !ends_between(word, &words.0[place.start]))
                })
        })
    }
}
