//! What a rule makes of a label, and the one test of whether that is certain.

use words::Token;

use super::{Asked, condition, remark};
use crate::meaning::Meaning;
use crate::vocab::TaggedText;
use crate::vocab::Term::{self, *};
use crate::wording::{SECOND_CLAUSE, UNKNOWN_WORDS, Wording};

/// Fillers that a rule must expect by name: "Where did you live?" is not "Where do you live?".
const TURNING_FILLERS: [Term; 9] = [Past, Our, We, Can, Narrowing, Hold, Required, From, What];
/// These change an answer, so one that the rule has not seen inside a compound is not explained.
const MEASURES: [Term; 6] = [Yearly, Monthly, Weekly, Daily, Hourly, Minimum];
/// What any remark may say about how to answer.
const INSTRUCTIONS: &[Term] = &[Prompt, Required, Optional, Format, Include, Example, Hired, Note];
/// Left over in the clause that asks, one of these makes it another question, whose answer is not worth suggesting.
const TURNING: &[Term] =
    &[Not, No, Past, Previous, OtherPerson, Alternate, Script, Explain, Without, Restriction, Minimum];
/// How many words of the clause that asks may be unexplained in a reading that is suggested, unless its rule says.
const MOST_UNEXPLAINED: usize = 2;
/// An "and" may join two of a kind, as in "now and in future". Any other begins a second claim.
const KINDS: [&[Term]; 4] = [&[Named], &[Current, Future], &[Sponsor, Visa, Assist, Obtain], &[Speak]];

const IS_CONDITIONAL: &str = "it is only for some applicants";

/// What a rule notes of a label, and the words of the label that this explains.
pub struct Reading<D = ()> {
    detail: D,
    words: Vec<Term>,
    /// A remark may have these, and those of the clause that asks.
    remark_words: Vec<Term>,
    /// Words that the detail itself holds, such as a skill's name.
    taken: Vec<String>,
    /// Whether a remark, beside this clause, changes nothing although its words are unknown.
    passes: fn(&TaggedText, &TaggedText) -> bool,
    is_claim: bool,
    allows_the_jobs_names: bool,
    /// The rule weighs each claim that an "and" joins.
    joins_claims: bool,
    /// The sentence may be about the person without a "you".
    has_any_subject: bool,
    most_unexplained: usize,
    doubt: Option<&'static str>,
    may_ask_otherwise: bool,
}

/// A reading that was held against its label.
pub struct Understood {
    pub meaning: Meaning,
    pub wording: Wording,
    /// It has taken unknown words for a name, so another clause may be read better.
    pub takes_any_words: bool,
}

impl Understood {
    pub fn certain(meaning: Meaning) -> Self {
        Understood { meaning, wording: Wording::default(), takes_any_words: false }
    }

    /// But for names, which the job's company or town may explain.
    pub fn is_certain(&self) -> bool {
        self.wording.doubt.is_none()
    }
}

fn joins_two_claims(clause: &TaggedText) -> bool {
    let text = clause.text.replace(" & ", " and ").replace(" + ", " and ");
    let said = clause.tag_alike(&text);
    let is_filler = |at: usize| said.hits.iter().any(|hit| hit.start == at && hit.tag.is_filler());
    let telling = || said.hits.iter().filter(|hit| !is_filler(hit.start));
    let joins_two_of_a_kind = |joint: usize| {
        let before = telling().rfind(|hit| hit.start < joint);
        let after = telling().find(|hit| hit.start > joint);
        before.zip(after).is_some_and(|(before, after)| {
            KINDS.iter().any(|kind| said.is_at(kind, before.start) && said.is_at(kind, after.start))
        })
    };
    // "And/or" is an "or".
    said.hits.iter().any(|hit| {
        hit.tag == And && !said.is_at(&[Or], hit.start + 1) && hit.start > 0 && !joins_two_of_a_kind(hit.start)
    })
}

impl<D> Reading<D> {
    /// The answer is a value, such as a town, which the employer can see for what it is.
    pub fn of_fact(detail: D, words: &[Term]) -> Self {
        let words = [words, &[We, Can, Narrowing, Hold, Required, From, What]].concat();
        Self { words, passes: remark::is_small_print, is_claim: false, ..Self::of_claim(detail, &[]) }
    }

    /// The answer is a yes or no, which takes on all that the label says.
    pub fn of_claim(detail: D, words: &[Term]) -> Self {
        let (remark_words, taken) = Default::default();
        Self {
            detail,
            words: words.to_vec(),
            remark_words,
            taken,
            passes: |_, _| false,
            is_claim: true,
            allows_the_jobs_names: false,
            joins_claims: false,
            has_any_subject: false,
            most_unexplained: MOST_UNEXPLAINED,
            doubt: None,
            may_ask_otherwise: false,
        }
    }

    /// Brackets and other sentences may have these words too.
    pub fn with_remarks_of(self, words: &[Term]) -> Self {
        Self { remark_words: words.to_vec(), ..self }
    }

    /// These very words are explained, though no table knows them.
    pub fn taking(mut self, words: impl IntoIterator<Item = String>) -> Self {
        self.taken.extend(words);
        self
    }

    /// A remark that `passes` changes nothing, whatever its words.
    pub fn passing(self, passes: fn(&TaggedText, &TaggedText) -> bool) -> Self {
        Self { passes, ..self }
    }

    /// The employer's name or town changes no terms of work. Elsewhere it says whose fact is meant: "E-mail (Acme)".
    pub fn allowing_the_jobs_names(self) -> Self {
        Self { allows_the_jobs_names: true, ..self }
    }

    pub fn joining_claims(self) -> Self {
        Self { joins_claims: true, ..self }
    }

    pub fn with_any_subject(self) -> Self {
        Self { has_any_subject: true, ..self }
    }

    /// The answer is still suggested with so many words of the clause unexplained.
    pub fn tolerating(self, most_unexplained: usize) -> Self {
        Self { most_unexplained, ..self }
    }

    /// It may well ask something else, so nothing is suggested. `doubt` must read well after "Left to you, since".
    pub fn doubted_if(self, holds: bool, doubt: &'static str) -> Self {
        let doubt = if holds && !self.may_ask_otherwise { Some(doubt) } else { self.doubt };
        Self { doubt, may_ask_otherwise: self.may_ask_otherwise || holds, ..self }
    }

    /// The answer is only suggested. `doubt` must read well after "but".
    pub fn unsure_if(self, holds: bool, doubt: &'static str) -> Self {
        Self { doubt: self.doubt.or(holds.then_some(doubt)), ..self }
    }

    pub(super) fn map<T>(self, change: impl FnOnce(D) -> T) -> Reading<T> {
        Reading {
            detail: change(self.detail),
            words: self.words,
            remark_words: self.remark_words,
            taken: self.taken,
            passes: self.passes,
            is_claim: self.is_claim,
            allows_the_jobs_names: self.allows_the_jobs_names,
            joins_claims: self.joins_claims,
            has_any_subject: self.has_any_subject,
            most_unexplained: self.most_unexplained,
            doubt: self.doubt,
            may_ask_otherwise: self.may_ask_otherwise,
        }
    }
}

impl Reading<Meaning> {
    fn left_over<'a>(&self, said: &'a TaggedText<'a>, words: &[Term]) -> Vec<&'a Token<'a>> {
        let unexpected: Vec<Term> =
            TURNING_FILLERS.into_iter().filter(|term| !self.words.contains(term) && !words.contains(term)).collect();
        let is_guessed = |at: usize| said.hits.iter().all(|hit| !hit.exact || !hit.range().contains(&at));
        let parts_at = |at: usize| -> Vec<Term> {
            words.iter().copied().filter(|term| !MEASURES.contains(term) || said.is_at(&[*term], at)).collect()
        };
        let turning = said.tokens.iter().enumerate().filter(|(at, token)| {
            said.is_at(&unexpected, *at) || is_guessed(*at) && !said.is_compound_of(&token.word, &parts_at(*at))
        });
        let all = said.besides(words).into_iter().chain(turning.map(|(_, token)| token));
        // A label in two languages may have a compound of the other: "Desired pay / Gehaltswunsch".
        let is_translation = |token: &Token| {
            let alone =
                (token.word.len() > 10 && said.text.contains(['/', '|'])).then(|| TaggedText::new(token.raw, ""));
            alone.is_some_and(|alone| {
                alone.lang != said.lang && !alone.hits.is_empty() && alone.hits.iter().all(|hit| said.has(hit.tag))
            })
        };
        all.filter(|token| !self.taken.contains(&token.word) && !is_translation(token)).collect()
    }

    fn remark_words(&self, remark: &TaggedText, main: &TaggedText) -> Vec<Term> {
        let mut words: Vec<Term> = main.hits.iter().map(|hit| hit.tag).filter(|tag| self.words.contains(tag)).collect();
        // "Do you live in the US (Ohio)?" does not repeat itself.
        let is_the_same = |tag: &Term| match tag {
            Named => remark.places.iter().all(|place| main.places.contains(place)),
            Tongue => remark.languages == main.languages,
            _ => true,
        };
        words.retain(is_the_same);
        // Beside a claim, a second question may only repeat the first.
        if !remark.is_question() || !self.is_claim {
            words.extend(self.remark_words.iter().chain(INSTRUCTIONS));
        }
        if remark.at(Hired) == Some(0) {
            words.extend([Offer, Attended, Work, Job, Past]);
        }
        words
    }

    /// The words of a remark that are not explained.
    fn left_in_remark<'a>(&self, remark: &'a TaggedText<'a>, asked: &Asked) -> Vec<&'a Token<'a>> {
        let main = &asked.main;
        let is_harmless = || {
            (self.passes)(remark, main)
                || remark::is_about_answering(remark)
                || remark::is_an_abbreviation(remark, &asked.question.label)
                || remark::sets_a_scene(remark, main, &asked.question.label)
        };
        if !remark.is_question() && is_harmless() {
            return Vec::new();
        }
        let purpose = remark::purpose_at(remark).filter(|_| !self.is_claim).unwrap_or(usize::MAX);
        let mut left = self.left_over(remark, &self.remark_words(remark, main));
        left.retain(|token| token.start < purpose);
        left
    }

    /// Certain only if every word of the clause that asks is explained, and every remark beside it.
    pub(super) fn account_for(self, asked: &Asked) -> Understood {
        let (main, condition) = (&asked.main, &asked.condition);
        let (follow_ups, remarks): (Vec<_>, Vec<_>) = asked
            .remarks()
            .into_iter()
            .partition(|remark| self.is_claim && remark::wants_details_after(remark).is_some());
        let remarks = remark::besides_follow_ups(remarks, &follow_ups, &asked.question.label);
        let in_main = self.left_over(main, &self.words);
        let mut left: Vec<(&TaggedText, &Token)> = in_main.iter().map(|token| (main, *token)).collect();
        for remark in &remarks {
            left.extend(self.left_in_remark(remark, asked).into_iter().map(|token| (remark, token)));
        }
        let is_name = |(said, token): &(&TaggedText, &Token)| {
            token.is_capitalised() && (said.unknown().contains(token) || places::Language::named(token.raw).is_some())
        };
        let is_turning =
            |token: &&Token| main.tokens.iter().position(|own| own == *token).is_some_and(|at| main.is_at(TURNING, at));
        let is_sworn = |heading: &String| TaggedText::new(heading, main.lang).any(&[Consent, Signature]);
        let is_of_someone_else = self.is_claim
            && !self.has_any_subject
            && main.lang == "en"
            && main.tokens.len() > 4
            && !main.has(Status)
            && !main.is_at(&[Willing, Available, Authorized], 0)
            && !main.tokens.iter().any(|token| TaggedText::new(token.raw, "en").has(Applicant));
        let has_condition = !condition.tokens.is_empty() && !self.words.contains(&If);
        let has_strange_words = !left.iter().all(is_name) || !self.allows_the_jobs_names && !left.is_empty();
        let is_far_off = in_main.iter().filter(|token| !token.is_capitalised()).count() > self.most_unexplained;
        let has_second_claim = !self.joins_claims && joins_two_claims(main);
        let is_claim = self.is_claim;
        let reading = self
            .doubted_if(is_claim && (remarks.iter().any(TaggedText::is_question) || has_second_claim), SECOND_CLAUSE)
            .doubted_if(
                is_claim && asked.question.headings.first().is_some_and(is_sworn),
                "it is part of a declaration",
            )
            .unsure_if(is_of_someone_else, "it may not be about you")
            .doubted_if(is_far_off || in_main.iter().any(is_turning), UNKNOWN_WORDS)
            .doubted_if(has_condition && condition::may_turn(condition, main), IS_CONDITIONAL)
            .unsure_if(has_strange_words, UNKNOWN_WORDS)
            .unsure_if(has_condition && !condition::changes_nothing(condition, main), IS_CONDITIONAL);
        // Of a choice, "If yes, please explain" asks nothing more.
        let asks_more = |follow_up: &&TaggedText| asked.question.is_text() || follow_up.is_question();
        let wording = Wording {
            doubt: reading.doubt,
            unexplained: left.iter().map(|(_, token)| token.word.clone()).collect(),
            may_ask_otherwise: reading.may_ask_otherwise,
            wants_details_after: follow_ups.iter().filter(asks_more).find_map(remark::wants_details_after),
        };
        Understood { meaning: reading.detail, wording, takes_any_words: !reading.taken.is_empty() }
    }
}

#[cfg(test)]
mod tests;
