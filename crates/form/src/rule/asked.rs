//! Cuts a label into the clause that asks, and the rest.

use std::cell::OnceCell;

use super::{AnyRule, Understood, condition};
use crate::question::{Field, Question};
use crate::section::Topic;
use crate::vocab::{RuleWords, TaggedText, Term};

pub struct Asked<'a> {
    pub question: &'a Question,
    pub topic: Topic,
    /// The clause under test.
    pub main: TaggedText<'a>,
    /// Brackets, other sentences, and the other side of a colon.
    pub aside: TaggedText<'a>,
    /// The "If …," that it begins with, if any.
    pub condition: TaggedText<'a>,
    page_lang: &'a str,
    is_yes_no: OnceCell<bool>,
}

/// The text outside brackets, and the text inside, with a line for each pair.
pub fn split_brackets(label: &str) -> (String, String) {
    let (mut outside, mut inside, mut depth) = (String::new(), String::new(), 0usize);
    for c in label.chars() {
        match c {
            '(' | '[' => depth += 1,
            ')' | ']' if depth > 0 => {
                depth -= 1;
                inside.push(if depth == 0 { '\n' } else { ' ' });
            }
            _ if depth > 0 => inside.push(c),
            _ => outside.push(c),
        }
    }
    (outside, inside)
}

/// Without its place in a list of questions. In "2. Name", which asks nothing, the number counts people.
fn without_number(label: &str) -> &str {
    let rest = label.trim_start_matches(|c: char| c.is_ascii_digit());
    rest.strip_prefix(". ").or(rest.strip_prefix(") ")).filter(|rest| rest.contains('?')).unwrap_or(label)
}

/// The sentence that asks: the first with a question mark, or else the first.
pub fn asking<'a>(sentences: &[&'a str]) -> &'a str {
    sentences.iter().find(|sentence| sentence.ends_with('?')).or(sentences.first()).copied().unwrap_or_default()
}

/// The clauses that could be the question, the likeliest first.
fn clauses<'a>(sentences: &[&'a str], first: &'a str, lang: &str) -> Vec<&'a str> {
    let opening = TaggedText::new(first, lang);
    let mut clauses = vec![first];
    // "To avoid conflicts of interest, is any relative employed here?"
    let is_a_lead_in =
        opening.is_at(&[Term::Hired, Term::To, Term::Purpose, Term::Reason], 0) || first.starts_with("For ");
    if is_a_lead_in {
        clauses.extend(first.split_once(',').map(|(_, rest)| rest));
    }
    if let Some((before, after)) = [":", " - ", " – ", " — ", " | "].iter().find_map(|mark| first.split_once(mark))
    {
        let is_known = |part| TaggedText::new(part, lang).unknown().is_empty();
        // A long lead-in is small talk, where a short one names whose fact it is: "Spouse: name".
        let is_small_talk =
            before.split(' ').count() > 3 && after.ends_with('?') && TaggedText::new(after, lang).has(Term::Own);
        clauses.extend((is_known(before) || is_small_talk).then_some(after));
        clauses.extend((is_known(after) || !after.ends_with('?') && after.split(' ').count() > 4).then_some(before));
    }
    // "Since we are hybrid, please share your city."
    let after_preamble = opening
        .hits
        .iter()
        .filter(|hit| hit.tag == Term::Request)
        .map(|hit| first.split_at(opening.tokens[hit.start].start));
    let requests =
        after_preamble.filter(|(preamble, _)| preamble.trim_end().ends_with(',') && !opening.has(Term::Explain));
    clauses.extend(
        requests
            .map(|(_, request)| request)
            .filter(|request| TaggedText::new(request, lang).any(&[Term::Own, Term::Residence]))
            .take(1),
    );
    if let Some(at) = opening.at(Term::Purpose).filter(|_| opening.any(&[Term::Email, Term::Phone, Term::Postcode])) {
        let (wanted, purpose) = first.split_at(opening.tokens[at].start);
        // "…that we can reach your landlord on" is not the applicant's.
        let said = TaggedText::new(purpose, lang);
        let is_own = said.hits.iter().all(|hit| match hit.tag {
            Term::Own => said.tokens[hit.start].word == "you",
            tag => !matches!(tag, Term::Company | Term::School | Term::Work | Term::Previous | Term::If | Term::Not),
        });
        clauses.extend(is_own.then_some(wanted));
    }
    if !first.ends_with('?') {
        clauses.extend(
            sentences
                .iter()
                .skip(1)
                .take(3)
                .filter(|later| !opening.has(Term::Explain) && TaggedText::new(later, lang).has(Term::Own)),
        );
    }
    clauses
}

impl Asked<'_> {
    /// What `rules` make of a label, the certain readings first. Each is tried on each clause that could be the question.
    pub fn readings(
        question: &Question,
        label: &str,
        topic: Topic,
        lang: &str,
        rules: &[&dyn AnyRule],
    ) -> Vec<Understood> {
        let (outside, inside) = split_brackets(without_number(label));
        let sentences = words::sentences(&outside);
        let opening = sentences.first().and_then(|first| condition::split(first, lang));
        let (condition, first) = match (opening, asking(&sentences)) {
            (Some((condition, rest)), first) if first == sentences[0] => (condition, rest),
            (_, first) => condition::split(first, lang).unwrap_or((opening.map_or("", |(it, _)| it), first)),
        };
        let mut found: Vec<Understood> = Vec::new();
        for clause in clauses(&sentences, first, lang) {
            let aside = format!("{}\n{inside}", outside.replacen(condition, "", 1).replacen(clause, "\n", 1));
            let [main, aside, condition] = [clause, &aside, condition].map(|text| TaggedText::new(text, lang));
            let asked = Asked { question, topic, main, aside, condition, page_lang: lang, is_yes_no: OnceCell::new() };
            for reading in rules.iter().filter_map(|rule| rule.read(&asked)) {
                // With a name left over, another rule may be the one: "Have you worked with Ansible?"
                let settles_it = reading.is_certain() && reading.wording.unexplained.is_empty();
                found.push(reading);
                if settles_it {
                    break;
                }
            }
            if found.iter().any(|reading| reading.is_certain() && !reading.takes_any_words) {
                break;
            }
        }
        found.sort_by_key(|reading| !reading.is_certain());
        found
    }

    /// The same, tagged with a rule's own words as well. `None` if it has none of them.
    pub(super) fn with_rule_words(&self, words: &'static RuleWords) -> Option<Self> {
        let has_them = |said: &&TaggedText| said.any(words.anchors()) || words.occur_in(&said.tokens);
        [&self.main, &self.aside, &self.condition].iter().find(|said| has_them(said))?;
        let tagged = |text| TaggedText::with_rule_words(text, self.page_lang, Some(words));
        Some(Asked {
            main: tagged(self.main.text),
            aside: tagged(self.aside.text),
            condition: tagged(self.condition.text),
            is_yes_no: OnceCell::new(),
            ..*self
        })
    }

    /// Each bracket, and each sentence or part of one, besides the clause under test.
    pub fn remarks(&self) -> Vec<TaggedText<'_>> {
        let all = words::sentences(self.aside.text).into_iter().map(|remark| self.main.tag_alike(remark));
        all.filter(|remark| !remark.tokens.is_empty()).collect()
    }

    /// Whether the clause has only `terms` and fillers, and the rest does not turn it to something else.
    pub fn plain(&self, terms: &[Term]) -> bool {
        use Term::*;
        let turns = |vetoes: &[Term]| vetoes.iter().any(|veto| self.aside.has(*veto) && !terms.contains(veto));
        let is_brief = self.aside.tokens.len() <= 4 && self.aside.at(Not) != Some(0);
        let is_turned = turns(&[OtherPerson, Alternate, Script, Source, Challenge])
            || is_brief
                && turns(&[Company, School, Education, Work, Job, Previous, Tongue, If, Line2, Other, Count, Named]);
        self.main.only(terms) && !is_turned
    }

    /// It stands in the section of a job or a degree, and does not say "your".
    pub fn is_of_an_entry(&self) -> bool {
        self.topic != Topic::Own && !self.main.has(Term::Own)
    }

    pub fn anywhere(&self, terms: &[Term]) -> bool {
        self.main.any(terms) || self.aside.any(terms)
    }

    /// It wants a fact, as opposed to a tick or a yes. "May we contact your current employer?" does not want a name.
    pub fn takes_a_value(&self) -> bool {
        use Term::*;
        let main = &self.main;
        let is_open = main.any(&[What, How, Where, When, Request])
            || main.at(Company) == Some(0)
            || main.at(And) == Some(0)
            || main.tokens.first().is_some_and(|first| words::is_among("who whom wer qui quien", &first.word));
        let first_word = main.tokens.first().map(|token| TaggedText::new(token.raw, main.lang));
        // "Availability to start with us?"
        let begins_with_a_noun = first_word.is_some_and(|word| word.any(&[Available, Notice, Earliest]))
            && self.question.options().len() > 2;
        let is_closed = main.is_question() && main.tokens.len() > 3 && !is_open && !begins_with_a_noun;
        !matches!(self.question.field, Field::Checkbox(_)) && !is_closed && !self.is_yes_no()
    }

    /// It is answered with a yes or a no: by its options or, where it shows none, by how it begins.
    pub fn wants_yes_or_no(&self) -> bool {
        let main = &self.main;
        let first_word = main.tokens.first().map(|token| TaggedText::new(token.raw, main.lang));
        let offers_one = |option: &crate::Choice| {
            TaggedText::new(&option.label, main.lang).any(&[Term::Yes, Term::No, Term::Not, Term::NotApplicable])
        };
        let options = self.question.options();
        let opens_so = first_word.is_some_and(|word| word.has(Term::Opener) || word.tokens[0].word == "any")
            && !main.any(&[Term::Request, Term::Explain])
            && (options.is_empty() || options.iter().take(8).any(offers_one));
        let is_a_box = matches!(self.question.field, Field::Checkbox(_));
        let goes_on_with_a_claim =
            |at: usize| main.tokens.get(at + 1).is_some_and(|next| words::is_among("you that if whether", &next.word));
        let is_to_confirm = options.is_empty() && main.at(Term::Confirm).is_some_and(goes_on_with_a_claim);
        self.is_yes_no()
            || is_a_box
            || opens_so
            || is_to_confirm
            || self.question.options().is_empty() && !self.takes_a_value()
    }

    pub fn is_yes_no(&self) -> bool {
        let options = self.question.options();
        let offers = |yes: bool| {
            options.iter().any(|option| TaggedText::new(&option.label, self.main.lang).polarity() == Some(yes))
        };
        *self.is_yes_no.get_or_init(|| options.len() <= 8 && offers(true) && offers(false))
    }
}
