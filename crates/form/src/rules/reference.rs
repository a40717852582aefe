//! The people who will speak for the applicant.

use domain::profile::Reference;

use crate::question::Question;
#[cfg(test)]
use crate::rule::Example;
use crate::rule::{Answer, Asked, Context, Reading, Rule, found, likely, split_brackets};
use crate::value::Value;
use crate::vocab::Term::{self, *};
use crate::vocab::{RuleWords, TaggedText, rule_tags};

pub static RULE: Rule<ReferenceAsk> = Rule {
    name: "reference",
    about: "Your references",
    words: Some(&WORDS),
    read,
    by_control,
    answer,
    #[cfg(test)]
    examples: &[
        Example::page("[Reference #2 - Name][Reference #2 - Phone][Reference 3: Name]", &["Lee Park", "-", "-"])
            .given(TWO),
        Example::page(
            "<h2>References</h2>[Name][Relationship][Email][Name][Company]",
            &["Kim Roe", "Manager", "kim@roe.example", "Lee Park", "Globex"],
        )
        .given(TWO),
        Example::text("Please list two references", "Kim Roe, Manager, kim@roe.example; Lee Park, Globex?").given(TWO),
        Example::choice("Can you provide references?", "Yes|No", "Yes?").given(TWO),
        Example::page("<h2>Referee 2</h2>[First name][Surname]", &["Lee", "Park"]).given(TWO),
        Example::page("<h2>Referee 1 (current line manager)</h2>[Surname][Email]", &["Roe?", "kim@roe.example?"])
            .given(TWO),
        // Others who are named in a form.
        Example::page("<h2>Emergency contact</h2>[Name]", &["none"]).given(TWO),
        Example::text("Job reference number", "none").given(TWO),
        Example::text("Reference", "none").given(TWO),
    ],
    ..Rule::DEFAULT
};

#[cfg(test)]
const TWO: &str = r#"{"references":[{"name":"Kim Roe","relationship":"Manager","email":"kim@roe.example"},
    {"name":"Lee Park","company":"Globex"}]}"#;

rule_tags!(REFERENCE, SEVERAL, RELATIONSHIP, GLUE);

static WORDS: RuleWords = RuleWords::anchored(
    &["[en]
REFERENCE: reference, referee, references, referees
SEVERAL: references, referees
RELATIONSHIP: relationship, relation, how do|does ~2 know, capacity
GLUE: professional, work, contact, details, first, second, third, 1st, 2nd, 3rd, one, two, three, upon|on request, at least, their
[de]
REFERENCE: referenz, referenzen, referenzperson, referenzgeber
SEVERAL: referenzen
RELATIONSHIP: beziehung, verhältnis
[fr]
REFERENCE: référence, références, référent
SEVERAL: références
RELATIONSHIP: relation, lien
[es]
REFERENCE: referencia, referencias
SEVERAL: referencias
RELATIONSHIP: relación
[nl]
REFERENCE: referent, referenten, referenties
SEVERAL: referenten, referenties
RELATIONSHIP: relatie
"],
    &[REFERENCE],
);

#[derive(Debug, PartialEq)]
pub enum ReferenceAsk {
    /// One fact, by its word, and the number that the form gives the reference.
    Part(Term, Option<usize>),
    All,
    Whether,
}

const PARTS: [Term; 9] = [RELATIONSHIP, Email, Phone, Company, Title, Job, FirstName, LastName, Name];

fn number_in(said: &TaggedText) -> Option<usize> {
    let ordinals = [["first", "1st"], ["second", "2nd"], ["third", "3rd"]];
    said.tokens.iter().find_map(|token| {
        let by_word = ordinals.iter().position(|words| words.contains(&token.word.as_str())).map(|at| at + 1);
        by_word.or(words::count(token).map(usize::from)).filter(|number| (1..=9).contains(number))
    })
}

fn by_control(question: &Question, lang: &str) -> Option<ReferenceAsk> {
    let has_the_word = |text: &&String| text.len() < 80 && WORDS.occur_in(&words::tokens(text));
    let naming = std::iter::once(&question.label)
        .chain(question.headings.first())
        .find(has_the_word)
        .filter(|_| question.is_text())?;
    let (naming, _) = split_brackets(naming);
    let (naming, label) = (
        TaggedText::with_rule_words(&naming, lang, Some(&WORDS)),
        TaggedText::with_rule_words(&question.label, lang, Some(&WORDS)),
    );
    let words = [&PARTS[..], &[REFERENCE, GLUE, Count, Number, Full, Address]].concat();
    let part = PARTS.into_iter().find(|part| label.has(*part))?;
    let is_one_fact =
        PARTS[..4].iter().filter(|it| label.has(**it)).count() <= 1 && !label.has(And) && !label.text.contains(',');
    let is_of_the_job = naming.has(Job) && naming.before(Job, REFERENCE);
    (is_one_fact && !is_of_the_job && label.only(&words) && naming.only(&words)).then(|| {
        ReferenceAsk::Part(
            part,
            number_in(&naming).filter(|_| !naming.has(FirstName) || naming.has(Count)).filter(|_| !naming.has(SEVERAL)),
        )
    })
}

fn read(asked: &Asked) -> Option<Reading<ReferenceAsk>> {
    let main = &asked.main;
    let words = [
        &PARTS[..],
        &[REFERENCE, GLUE, Count, Number, Full, Include, Contact, Address, Willing, Available, Can, Hold, Hired],
    ]
    .concat();
    if !main.has(SEVERAL) || !main.only(&words) {
        return None;
    }
    match asked.wants_yes_or_no() {
        true => (!main.has(We)).then(|| Reading::of_claim(ReferenceAsk::Whether, &words).joining_claims()),
        false => asked.question.is_text().then(|| Reading::of_fact(ReferenceAsk::All, &words)),
    }
}

fn in_a_line(it: &Reference) -> String {
    let parts = [&it.name, &it.relationship, &it.position, &it.company, &it.email, &it.phone];
    parts.into_iter().filter(|part| !part.is_empty()).map(String::as_str).collect::<Vec<_>>().join(", ")
}

/// With no numbers in the form, a fact that is asked again begins the next reference.
fn counted(context: &Context) -> usize {
    let (mut index, mut seen) = (0, Vec::new());
    for question in &context.questions[..=context.position()] {
        let Some(ReferenceAsk::Part(part, _)) = RULE.detail(question) else { continue };
        if seen.contains(part) {
            (index, seen) = (index + 1, Vec::new());
        }
        seen.push(*part);
    }
    index
}

fn answer(ask: &ReferenceAsk, context: &Context) -> Answer {
    let all = &context.profile.jobwalk.references;
    match *ask {
        _ if all.is_empty() => found(None, "references"),
        ReferenceAsk::Whether => Ok(likely(Value::Yes(true), "Your profile has references.")),
        ReferenceAsk::All => {
            let lines: Vec<String> = all.iter().map(in_a_line).collect();
            Ok(likely(
                Value::Text(vec![lines.join(if context.question.is_essay() { "\n" } else { "; " })]),
                "They are your profile's references.",
            ))
        }
        ReferenceAsk::Part(part, number) => {
            let one = all
                .get(number.map_or_else(|| counted(context), |number| number - 1))
                .ok_or("Your profile has no further reference.")?;
            let is_a_title = |word: &&str| words::is_among("dr mr mrs ms miss prof herr frau", &words::key(word));
            let names: Vec<&str> = one.name.split_whitespace().skip_while(is_a_title).collect();
            let (first, last) = names.split_last().map_or(Default::default(), |(last, first)| (first.join(" "), *last));
            let text = match part {
                RELATIONSHIP => &one.relationship,
                Email => &one.email,
                Phone => &one.phone,
                Company => &one.company,
                Title | Job => &one.position,
                FirstName => &first,
                LastName => last,
                _ => &one.name,
            };
            // "Referee 1 (current line manager)" may want another than the first.
            let says_who = context
                .question
                .headings
                .first()
                .is_some_and(|it| it.contains('(') && WORDS.occur_in(&words::tokens(it)));
            let is_plain = !says_who && (names.len() == 2 || !matches!(part, FirstName | LastName));
            let fact = found(Value::text(text), &format!("reference {}", one.name));
            let fact = fact.map_err(|_| format!("Your profile lacks this of {}.", one.name))?.certain_if(is_plain);
            Ok(match says_who && !one.relationship.is_empty() {
                true => fact.because(format!("Your profile has {} as “{}”.", one.name, one.relationship)),
                false => fact,
            })
        }
    }
}
