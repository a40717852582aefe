#[cfg(test)]
use crate::rule::Example;
use crate::rule::{Answer, Asked, Context, Given, Lesson, NoAnswer, Reading, Rule, found};
use crate::value::Value;
use crate::vocab::Term::{self, *};
use crate::vocab::{RuleWords, rule_tags};
use crate::wording::UNKNOWN_WORDS;

pub static RULE: Rule<Scope> = Rule {
    name: "non-compete",
    about: "Whether a non-compete binds you",
    words: Some(&WORDS),
    read,
    answer,
    learn,
    #[cfg(test)]
    examples: &[
        Example::choice("Are you bound by a non-compete agreement?", "Yes|No", "Yes").given(r#"{"non_compete":true}"#),
        Example::choice("Are you bound by a non-compete agreement?", "Yes|No", "-"),
        Example::choice("Unterliegen Sie einem Wettbewerbsverbot?", "Ja|Nein", "Nein")
            .given(r#"{"non_compete":false}"#),
        Example::text("Do you have a non-compete?", "No").given(r#"{"non_compete":false}"#),
    ],
    ..Rule::DEFAULT
};

/// How the agreements that a question asks about compare with those of the fact.
#[derive(Debug, PartialEq)]
pub struct Scope {
    /// Only some of them, so being bound is no yes: "…that would keep you from this job".
    is_narrower: bool,
    /// Others too, so being free is no no: "…or any other agreement".
    is_wider: bool,
}

rule_tags! {
    ARE_YOU_BOUND,
    /// It may have run out since.
    HAVE_YOU_SIGNED,
    NON_COMPETE, NON_SOLICIT,
    /// It takes in non-competes, and for some employers NDAs as well.
    COVENANT,
    SIMILAR, AGREEMENT,
    /// Stands in for the shared fillers, of which too many turn this question: "had", "to be", "for".
    GLUE,
    /// Begins to say which agreements count.
    CONDITION,
    IN_CONDITION,
    /// An agreement that hinders one's work is like a non-compete, whatever it is called.
    HINDERS,
}

static WORDS: RuleWords = RuleWords::anchored(
    &[include_str!("../../words/rules/non_compete.txt")],
    &[NON_COMPETE, NON_SOLICIT, COVENANT, AGREEMENT],
);

const KINDS: &[Term] = &[NON_COMPETE, NON_SOLICIT, COVENANT, SIMILAR];

fn read(asked: &Asked) -> Option<Reading<Scope>> {
    let main = &asked.main;
    let opening = main.hits.iter().find(|hit| matches!(hit.tag, ARE_YOU_BOUND | HAVE_YOU_SIGNED) && hit.start == 0)?;
    let end = main.tokens.len();
    let condition = main.at(CONDITION).filter(|at| *at > opening.len).unwrap_or(end);
    let mut agreements = opening.len..condition;
    let names = |kinds: &[Term]| agreements.clone().any(|at| main.is_at(kinds, at));
    let is_named = names(&[NON_COMPETE, NON_SOLICIT, COVENANT]) || main.has(HINDERS) && asked.aside.has(NON_COMPETE);
    if !(is_named || main.has(HINDERS) && names(&[AGREEMENT])) {
        return None;
    }
    let has_any_agreement = agreements.clone().any(|at| main.is_at(&[AGREEMENT], at) && !main.is_at(KINDS, at - 1));
    // An unknown word in the condition may be the employer's name, which the reading checks.
    let unknown = main.unknown();
    let is_plain = agreements.all(|at| main.is_at(KINDS, at) || main.is_at(&[AGREEMENT, GLUE], at));
    let has_plain_condition = (condition..end)
        .all(|at| main.is_at(&[CONDITION, IN_CONDITION, HINDERS, GLUE], at) || unknown.contains(&&main.tokens[at]));
    let names_others = has_any_agreement || main.has(COVENANT) || asked.aside.any(&[AGREEMENT, COVENANT]);
    let scope = Scope {
        is_narrower: condition < end || !main.any(&[NON_COMPETE, COVENANT]),
        is_wider: names_others && !main.has(HINDERS) || !is_named,
    };
    let own = [ARE_YOU_BOUND, HAVE_YOU_SIGNED, AGREEMENT, GLUE, CONDITION, IN_CONDITION, HINDERS];
    let reading = Reading::of_claim(scope, &[KINDS, &own, &[We, Our, Can, From, What]].concat())
        .with_remarks_of(KINDS)
        .tolerating(5)
        .doubted_if(!is_plain && main.any(&[No, Not, To]) && condition == end, UNKNOWN_WORDS)
        .unsure_if(!is_plain || !has_plain_condition, UNKNOWN_WORDS)
        .unsure_if(!is_named, "it may mean other agreements too")
        .unsure_if(opening.tag == HAVE_YOU_SIGNED && !main.has(HINDERS), "it may ask about one that has run out");
    Some(if condition < end { reading.allowing_the_jobs_names() } else { reading })
}

fn answer(scope: &Scope, context: &Context) -> Answer {
    let is_bound = context.profile.jobwalk.non_compete;
    let found = found(is_bound.map(Value::Yes), "answer on non-competes")?;
    match is_bound {
        Some(true) if scope.is_narrower => Err(NoAnswer::Quiet("Your agreement may not be one that it asks about.")),
        Some(false) if scope.is_wider => {
            Ok(found.because("You have no non-compete, but it asks about other agreements too.").certain_if(false))
        }
        _ => Ok(found),
    }
}

fn learn(scope: &Scope, given: &Given, _: &Context) -> Option<Lesson> {
    let yes = given.yes.filter(|yes| if *yes { !scope.is_wider } else { !scope.is_narrower })?;
    Some(Lesson::flag(
        &["non_compete"],
        yes,
        ["You are bound by a non-compete.", "You are bound by no non-compete or like agreement."],
    ))
}

#[cfg(test)]
mod tests {
    use crate::Facts;
    use crate::testing::{check, facts_given, select};

    /// What someone answers who is bound, and someone who is not, when they apply at Initech.
    #[track_caller]
    fn answers(options: &str, if_bound: &str, if_free: &str, labels: &[&str]) {
        for (fact, expected) in [(r#"{"non_compete":true}"#, if_bound), (r#"{"non_compete":false}"#, if_free)] {
            let facts = Facts { company: "Initech".into(), ..facts_given(fact) };
            labels.iter().for_each(|label| check(&facts, &select(label, options), &[expected]));
        }
    }

    #[test]
    fn a_plain_question_is_answered_either_way() {
        let english = [
            "Are you bound by a non-compete agreement?",
            "Are you currently subject to any non-compete or non-solicitation agreements?",
            "Are you under a noncompete or similar agreement?",
            "Do you have a non-competition clause in place? If yes, please explain.",
        ];
        answers("Yes|No", "Yes", "No", &english);
        let german = [
            "Unterliegen Sie einem Wettbewerbsverbot?",
            "Bist du derzeit an ein nachvertragliches Wettbewerbsverbot gebunden?",
            "Besteht für Sie eine Konkurrenzklausel?",
        ];
        answers("Ja|Nein", "Ja", "Nein", &german);
    }

    #[test]
    fn a_narrower_question_gets_only_a_no() {
        let labels = [
            "Are you bound by a non-compete that would prevent you from working for us?",
            "Are you subject to a non-compete which may restrict your employment with Initech?",
            "Do you have a non-compete with your current employer?",
            "Are you subject to a non-solicitation agreement?",
            "Are you bound by a non-compete or other agreement that would limit your work?",
        ];
        answers("Yes|No", "-", "No", &labels);
        answers("Ja|Nein", "-", "Nein", &["Haben Sie ein Wettbewerbsverbot mit Ihrem aktuellen Arbeitgeber?"]);
    }

    #[test]
    fn a_wider_question_gets_only_a_yes() {
        let labels =
            ["Are you bound by a non-compete or any other agreement?", "Are you subject to any restrictive covenants?"];
        answers("Yes|No", "Yes", "-", &labels);
    }

    #[test]
    fn what_the_fact_does_not_settle_stays_open() {
        let english = [
            "Would you be willing to sign a non-compete?",
            "Have you ever been bound by a non-compete?",
            "Have you ever signed a non-compete?",
            "Were you subject to a non-compete?",
            "Will you be bound by a non-compete?",
            "Are you bound by an NDA?",
            "Are you bound by a non-compete or NDA?",
            "Are you subject to a non-compete or non-disclosure agreement?",
            "Are you bound by a non-compete and a non-solicitation agreement?",
            "Are you free of any non-compete agreement?",
            "Are you not bound by a non-compete?",
            "Do you have no non-compete?",
            "Do you have a problem with a non-compete?",
            "Do you have any restrictions with a non-compete?",
            "Do you have to have a non-compete?",
            "Is there a non-compete?",
            "Are you bound by any other non-compete?",
            "Are you bound by a non-compete with your employer or any other agreement?",
            "Are you bound by a non-compete with your employer, or are you working for us?",
            "Are you bound by a non-compete (or an NDA)?",
            "Are you bound by a non-compete? Have you been?",
            "Non-compete agreement",
        ];
        answers("Yes|No", "-", "-", &english);
        let german = [
            "Sind Sie frei von einem Wettbewerbsverbot?",
            "Unterliegen Sie keinem Wettbewerbsverbot?",
            "Würden Sie ein Wettbewerbsverbot unterschreiben?",
            "Unterliegen Sie einem Wettbewerbsverbot oder einer Geheimhaltungsvereinbarung?",
        ];
        answers("Ja|Nein", "-", "-", &german);
        answers("Yes, until June|No", "-", "No", &["Are you bound by a non-compete?"]);
    }
}
