//! A posting's text, split once into sentences that know which section they stand in.

use domain::posting::Posting;
use words::{Hit, Sentence, Token, has};

use crate::requirement_cues::{CUES, Cue};

const LONGEST_TITLE: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Section {
    Other,
    Needs,
    Nice,
    /// Benefits, and the company on itself.
    Aside,
}

pub struct Line<'a> {
    pub sentence: Sentence<'a>,
    pub cues: Vec<Hit<Cue>>,
    pub section: Section,
}

impl<'a> Line<'a> {
    pub fn new(sentence: Sentence<'a>, section: Section) -> Self {
        let mut cues = CUES.all(&sentence.tokens);
        let idle: Vec<_> = cues.iter().filter(|cue| cue.tag == Cue::Idle).map(Hit::range).collect();
        let is_idle = |cue: &Hit<Cue>| cue.len == 1 && idle.iter().any(|span| span.contains(&cue.start));
        cues.retain(|cue| !(matches!(cue.tag, Cue::Must | Cue::Needs) && is_idle(cue)));
        Line { cues, sentence, section }
    }

    /// Without the sign of a list's item.
    pub fn quote(&self) -> &'a str {
        let text = self.sentence.text.trim_start_matches(['-', '*', '•', '·', '●', '–', ' ']);
        let numbered = text.split_once(' ').filter(|(mark, _)| {
            mark.strip_suffix(['.', ')']).is_some_and(|number| number.len() < 3 && number.parse::<u8>().is_ok())
        });
        numbered.map_or(text, |(_, item)| item)
    }

    pub fn is_a_full_sentence(&self) -> bool {
        self.sentence.text.ends_with(['.', '!', '?', ';', ',']) && !self.sentence.text.ends_with("...")
    }

    /// Whether what stands at token `at` is only nice to have. "SQL, ideally Oracle" still needs SQL.
    pub fn is_optional(&self, at: usize) -> bool {
        let covers = |cue: &Hit<Cue>| {
            let opens_a_clause =
                self.sentence.gap(cue.start).contains([',', '(']) && cue.range().end < self.sentence.tokens.len();
            let is_apart = (at + 1..=cue.start).any(|index| self.sentence.gap(index).contains(';'))
                || self.cues.iter().any(|must| must.tag == Cue::Must && (at..cue.start).contains(&must.start));
            cue.start < at || !(opens_a_clause || is_apart)
        };
        // A person specification marks each item (E) or (D).
        self.section == Section::Nice
            || self.sentence.text.trim_end_matches('.').ends_with("(D)")
            || self.cues.iter().any(|cue| cue.tag == Cue::Nice && covers(cue))
    }

    /// "Salary: …" and "Gehalt 52.000 €", but not "Salary administration".
    fn is_labelled(&self, cue: Cue) -> bool {
        let states = |end: usize| {
            let rest = self.sentence.tokens.get(end - 1).map_or("", |last| &self.sentence.text[last.end()..]);
            let next = rest.split_whitespace().next().unwrap_or_default();
            next.starts_with(':') || next.contains(|c: char| c.is_ascii_digit()) || cue == Cue::Foot
        };
        !has(&self.cues, Cue::Must) && self.cues.iter().any(|hit| hit.tag == cue && hit.start == 0 && states(hit.len))
    }

    /// "Salary" or "Location", with the value on the next line.
    fn heads_a_fact(&self) -> bool {
        self.cues.iter().any(|hit| matches!(hit.tag, Cue::Term | Cue::Fact) && hit.len == self.sentence.tokens.len())
    }

    /// Whether it gives an e-mail address or a phone number. No requirement does, and none follows.
    fn gives_a_contact(&self) -> bool {
        let text = self.sentence.text;
        let is_a_number = |run: &str| {
            run.trim_start_matches([' ', '(', ')', '-', '/']).starts_with(['0', '+'])
                && run.matches(char::is_numeric).count() >= 9
                || run.split([' ', '(', ')', '-']).filter(|group| !group.is_empty()).map(str::len).eq([3, 3, 4])
        };
        let mut runs = text.split(|c: char| !c.is_ascii_digit() && !" +()-/".contains(c));
        !has(&self.cues, Cue::Must) && (text.split_whitespace().any(words::is_mail_address) || runs.any(is_a_number))
    }

    /// The section that it opens, if it is a heading.
    pub fn opens(&self) -> Option<Section> {
        let (text, words) = (self.sentence.text, self.sentence.tokens.len());
        let spare = if text.ends_with(':') { 9 } else { 2 };
        let names = |cue| self.cues.iter().any(|hit| hit.tag == cue && words <= hit.len + spare);
        // "Excel skills" and "German preferred" are items of a list.
        let leads = |cue| self.cues.iter().any(|hit| hit.tag == cue && (hit.start == 0 || spare > 2 || hit.len > 1));
        let is_item = self.cues.iter().any(|hit| hit.tag == Cue::After && hit.start > 0)
            && !leads(Cue::Needs)
            && !leads(Cue::Nice);
        // So are "Car driver essential" and "CPA required".
        let is_a_must =
            |at: usize| at > 0 && self.cues.iter().any(|hit| hit.tag == Cue::Must && hit.start == at && hit.len == 1);
        let is_item = is_item
            || (spare == 2
                && has(&self.cues, Cue::Needs)
                && self.cues.iter().all(|hit| hit.tag != Cue::Needs || is_a_must(hit.start)));
        // "Who We Are And What We Believe In", "Required Knowledge, Skills And Experience"
        let is_set_as_a_title = words <= LONGEST_TITLE && self.sentence.tokens.iter().all(Token::is_capitalised);
        let all = |cue| self.cues.iter().filter(move |hit| hit.tag == cue);
        match () {
            _ if text.ends_with('.') || (text.contains(':') && spare == 2) || is_item => None,
            // Among the benefits, "Bonus" is one of them.
            _ if self.section == Section::Aside && has(&self.cues, Cue::Nice) => None,
            _ if names(Cue::Nice)
                && (spare > 2 || self.cues.iter().any(|hit| hit.tag == Cue::Nice && hit.start == 0)) =>
            {
                (has(&self.cues, Cue::Needs) || words <= 3 || spare > 2).then_some(Section::Nice)
            }
            _ if has(&self.cues, Cue::Nice) => None,
            _ if names(Cue::Aside) => Some(Section::Aside),
            _ if self.cues.iter().any(|hit| hit.tag == Cue::Duties && hit.len == words) => Some(Section::Other),
            _ if names(Cue::Needs) => Some(Section::Needs),
            _ if is_set_as_a_title && all(Cue::Aside).any(|hit| hit.start == 0 && hit.len > 1) => Some(Section::Aside),
            _ if is_set_as_a_title && leads(Cue::Needs) && all(Cue::Needs).count() > 1 => Some(Section::Needs),
            _ => names(Cue::Duties).then_some(Section::Other),
        }
    }
}

pub struct Advert<'a> {
    pub posting: &'a Posting,
    pub lines: Vec<Line<'a>>,
    /// The sentences of the screening questions.
    pub screening: Vec<Line<'a>>,
}

impl<'a> Advert<'a> {
    pub fn new(posting: &'a Posting) -> Self {
        let mut section = Section::Other;
        let place = |sentence| {
            let line = Line::new(sentence, section);
            section = line.opens().unwrap_or(section);
            let is_among_demands = matches!(section, Section::Needs | Section::Nice);
            if is_among_demands
                && (line.is_labelled(Cue::Foot)
                    || line.heads_a_fact()
                    || line.gives_a_contact()
                    || has(&line.cues, Cue::Pledge))
            {
                section = Section::Aside;
            }
            Line {
                section: if is_among_demands && line.is_labelled(Cue::Term) { Section::Aside } else { section },
                ..line
            }
        };
        let mut lines: Vec<Line> = Sentence::split(&posting.text).into_iter().map(place).collect();
        // Where "About us" is the only heading understood, the job itself is under it.
        if lines.iter().all(|line| line.section != Section::Needs) {
            lines
                .iter_mut()
                .take_while(|line| line.opens() != Some(Section::Aside) || !has(&line.cues, Cue::Gives))
                .filter(|line| line.section == Section::Aside)
                .for_each(|line| line.section = Section::Other);
        }
        let questions = posting.screening.iter().flat_map(|question| Sentence::split(question));
        Advert { posting, lines, screening: questions.map(|sentence| Line::new(sentence, Section::Other)).collect() }
    }

    /// The most trusted first.
    pub fn statements(&self) -> impl Iterator<Item = &Line<'a>> {
        self.screening.iter().chain(&self.lines)
    }
}
